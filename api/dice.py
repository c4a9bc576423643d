"""Exact odds: of one battle that is typed in, or of every battle that a scenario's orders bring."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from ..model.enduring_freedom.battle.combat import Afghanistan
from ..model.enduring_freedom.battle.engagement import EDGE_BOUGHT, ISR_MISSION
from ..model.enduring_freedom.board import Board
from ..model.enduring_freedom.charts import TerrainRow
from ..model.enduring_freedom.components import UNDERGROUND, Islamists, Zone
from ..model.enduring_freedom.orders import ISR, IW
from ..model.enduring_freedom.rules.setup import STARTING_JIHAD
from ..model.engine import game
from ..model.engine.combat import Force
from ..scenarios.enduring_freedom import typed_forces
from ..scenarios.enduring_freedom.bases import spellings
from ..scenarios.enduring_freedom.charts import MOOD, ROW, SIDE
from ..scenarios.schema.fields import OneOf
from ..scenarios.schema.names import Names
from ..scenarios.text.errors import InputError, Mistake
from ..solvers.check.legality import check
from . import answers, present
from .files import Scenario, load

if TYPE_CHECKING:
    from .battles import Battle

_ZONE = "the zone"
_MOST_MARKERS = 30


@dataclass
class Reveal:
    place: str | None
    markers: int
    chance: float


@dataclass(kw_only=True)
class OddsAnswer(answers.Answer):
    """The first four fields are those of the battle, if there is just one."""

    edge: float | None = None
    clear: float | None = None
    islamists_lost: list[float] | None = None
    steps_lost: list[float] | None = None
    battles: list[Battle] = field(default_factory=list)
    isr: list[Reveal] = field(default_factory=list)
    jihad: dict[str, float] = field(default_factory=dict)
    """After any IW attacks, the chance of each change in the level."""
    needs: list[answers.Need] = field(default_factory=list)


@present.within_reach
def odds(
    coalition: str | Scenario | None = None,
    islamists: str | None = None,
    /,
    *,
    terrain: str = "clear",
    buy_edge: bool = False,
    jihad: str | None = None,
    ties: str | None = None,
    isr: int = 0,
    iw: int = 0,
    using: Scenario | str | None = None,
) -> OddsAnswer:
    """Of two typed forces, perhaps `using` a file's mix and charts; or of a scenario's orders, perhaps in one zone."""
    if isinstance(coalition, Scenario):
        if (terrain, buy_edge, jihad, ties, isr, iw, using) != ("clear", False, None, None, 0, 0, None):
            raise _mistake("With a file, its own position and orders decide the odds. Leave the other options out.")
        return _of_orders(_with_battles(coalition), islamists)
    if not (0 <= isr <= _MOST_MARKERS and 0 <= iw <= _MOST_MARKERS):
        raise _mistake(f"The numbers of ISR and IW markers must be from 0 to {_MOST_MARKERS}.")
    if (coalition is None) != (islamists is None) or (coalition is None and not isr and not iw):
        raise _mistake('Give both forces, each in quotes, as in: odds "4e 3 3/2" "2 2 ?". Or give a scenario file.')
    force = typed_forces.read_coalition(coalition) if coalition is not None else ()
    enemy = typed_forces.read_islamists(islamists) if islamists is not None else Islamists()
    whole = _components(using)
    scenario = _one_zone(whole, enemy, _word(ROW, terrain, "terrain"), jihad, ties)
    extras = {EDGE_BOUGHT: int(buy_edge), ISR_MISSION: isr}
    forces = {_ZONE: (*force, *(one for one in extras.items() if one[1]))} if force else {}
    answer = _answer(scenario, forces, {_ZONE: isr} if isr else {})
    answer.jihad = _jihad(whole, iw)
    answer.needs = []
    for battle in answer.battles:
        battle.place = None
    for reveal in answer.isr:
        reveal.place = None
    if any(one.at_best for one in answer.battles):
        advice = "To narrow it, say who wins `ties`, or give the mix and charts by `using` a file or the practice set."
        answer.notes.insert(0, f"A range runs from the worst that the unknown facts can be to the best. {advice}")
    return answer


def _of_orders(scenario: game.Scenario, place: str | None) -> OddsAnswer:
    from ..solvers.chance.odds.fights import fights_of

    mistakes: list[Mistake] = []
    place = place and Names("zone", mistakes, spellings(), scenario.board.places).find(place)
    if mistakes:
        raise InputError(*mistakes)
    scenario = replace(scenario, orders=tuple(order for order in scenario.orders if not order.turn), turns=1, goals=())
    verdict = check(scenario)
    if verdict.verdict == "illegal":
        raise _mistake(
            f"Only legal orders have odds. {verdict.violations[0].message} Run `check` or `fix` on the file."
        )
    fights = fights_of(scenario, scored=True)
    forces = {
        zone: fights.muster(verdict.trace.turn, zone) for zone in fights.combat_model.fronts if place in (None, zone)
    }
    missions: Counter[str] = Counter()
    for order in scenario.orders:
        if order.kind is ISR and place in (None, order.path[-1]):
            missions[order.path[-1]] += order.count
    fought = {
        zone: force for zone, force in forces.items() if set(dict(force)) - {ISR_MISSION, *fights.combat_model.shared}
    }
    answer = _answer(scenario, fought, missions)
    answer.jihad = _jihad(scenario, sum(order.count for order in scenario.orders if order.kind is IW))
    answer.notes[:0] = filter(None, [present.catastrophe(scenario, verdict)])
    return answer


def _jihad(scenario: game.Scenario, attacks: int) -> dict[str, float]:
    shifts = Afghanistan(scenario, scored=False).jihad_shifts(attacks) if attacks else {}
    return {f"{shift:+}": chance for shift, chance in sorted(shifts.items())}


def _answer(scenario: game.Scenario, forces: dict[str, Force], missions: dict[str, int]) -> OddsAnswer:
    from .battles import battle

    worst, best = (Afghanistan(scenario, scored=True, hopeful=hopeful) for hopeful in (False, True))
    battles = [battle(worst, best, place, force) for place, force in forces.items()]
    stand_ins, notes = worst.caveats(list(forces), scored=any(one.buying_the_edge for one in battles))
    unknowns = dict.fromkeys(fact for place in forces for fact in worst.unknowns(place))
    answer = OddsAnswer(
        battles=battles,
        isr=[Reveal(at, count, worst.rolls.isr_chance(count, at == UNDERGROUND)) for at, count in missions.items()],
        needs=present.needs_of(unknowns),
        **present.caveats(scenario, *notes if battles else (), stand_ins=stand_ins),
    )
    if len(battles) == 1:
        [only] = battles
        answer.edge, answer.clear = only.edge, only.clear
        answer.islamists_lost, answer.steps_lost = only.islamists_lost, only.steps_lost
    return answer


def _components(using: Scenario | str | None) -> game.Scenario:
    if not isinstance(using, Scenario):
        base = _word(OneOf(("printed", "practice")), using or "printed", "using")
        using = load({"format": 1, "game": "enduring-freedom", "components": {"base": base}})
    return _with_battles(using)


def _with_battles(file: Scenario) -> game.Scenario:
    scenario = file._document.scenario
    if not isinstance(scenario.board, Board):
        raise _mistake(f"`odds` is for Enduring Freedom. For {scenario.game.title}, `plan` works out what odds it can.")
    return scenario


def _one_zone(
    scenario: game.Scenario, enemy: Islamists, row: str, jihad: str | None, ties: str | None
) -> game.Scenario:
    """The scenario's counters and charts, around one zone with these Islamists in it."""
    assert isinstance(scenario.board, Board)
    components, position = scenario.board.components, scenario.board.position
    charts = components.charts
    if ties is not None:
        won = _word(SIDE, ties, "ties") == "coalition"
        if won and row == "mountain":
            raise _mistake("In mountains the Islamists win a tie (23.4). Leave `ties` out.")
        charts = replace(charts, terrain={row: replace(charts.terrain.get(row, TerrainRow()), ties_won=won)})
    level = STARTING_JIHAD if position.jihad is None else position.jihad
    if jihad is not None:
        charts = replace(charts, jihad={level: replace(charts.level(level), mood=_word(MOOD, jihad, "jihad"))})
    zone = Zone(_ZONE, *((row, "clear") if row in ("city", "stronghold") else ("region", row)), np=0)
    shown = Counter(one for force in position.islamists.values() for one in force.revealed) - Counter(enemy.revealed)
    gone = (*position.islamists_eliminated, *shown.elements())
    board = Board(
        replace(components, complete=False, zones={**components.zones, _ZONE: zone}, charts=charts),
        replace(
            position,
            phase=None,
            jihad=level if charts.jihad else None,
            islamists={_ZONE: enemy},
            islamists_eliminated=gone,
        ),
    )
    return replace(scenario, board=board, orders=(), goals=(), turns=1)


def _word(choices: OneOf, word: str, what: str) -> str:
    try:
        return choices(word)
    except ValueError as error:
        raise _mistake(f"`{what}` {error}") from None


def _mistake(message: str) -> InputError:
    return InputError(Mistake("", None, message))
