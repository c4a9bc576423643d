"""The odds of Enduring Freedom: of one battle that is typed in, or of every battle that the orders bring."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ....model.enduring_freedom import facts
from ....model.enduring_freedom.battle.combat import ZoneCombat
from ....model.enduring_freedom.battle.engagement import EDGE_BOUGHT, ISR_MISSION
from ....model.enduring_freedom.board import Board
from ....model.enduring_freedom.charts import TerrainRow
from ....model.enduring_freedom.components import MOODS, UNDERGROUND, Islamists
from ....model.enduring_freedom.orders import ISR, IW
from ....model.enduring_freedom.rules.setup import STARTING_JIHAD
from ....model.engine.dice.combat import Force
from ....model.engine.game import Scenario
from ....model.engine.turn import Turn
from ....model.rulebook.attributes import changed
from ....solvers.chance.odds.fights import fights_of
from ...odds_part import Chances, OddsPart, OddsWording, Reveal
from ...schema.fields import OneOf
from ...schema.names import Names
from ...text.errors import InputError, Mistake, refusal
from ..schema import spellings
from . import typed_forces
from .battles import battle

_ZONE = "the zone"
_MOST_MARKERS = 30
_SIDES = ("coalition", "islamists")


def _of_forces(whole: Scenario, coalition: str | None, islamists: str | None, options: Mapping[str, Any]) -> Chances:
    isr, iw = options["isr"], options["iw"]
    if not (0 <= isr <= _MOST_MARKERS and 0 <= iw <= _MOST_MARKERS):
        raise refusal(f"The numbers of ISR and IW markers must be from 0 to {_MOST_MARKERS}.")
    if (coalition is None) != (islamists is None) or (coalition is None and not isr and not iw):
        raise refusal('Give both forces, each in quotes, as in: odds "4e 3 3/2" "2 2 ?". Or give a scenario file.')
    force = typed_forces.read_coalition(coalition) if coalition is not None else ()
    enemy = typed_forces.read_islamists(islamists) if islamists is not None else Islamists()
    scenario = _one_zone(
        whole,
        enemy,
        _word(OneOf(facts.ROWS.names, facts.ROWS.spellings), options["terrain"], "terrain"),
        options["jihad"],
        options["ties"],
    )
    extras = {EDGE_BOUGHT: int(options["buy_edge"]), ISR_MISSION: isr}
    forces = {_ZONE: (*force, *(one for one in extras.items() if one[1]))} if force else {}
    found = _chances(scenario, forces, {_ZONE: isr} if isr else {}, _jihad(whole, iw))
    advice = "To narrow it, say who wins `ties`, or give the mix and charts by `using` a file or the practice set."
    ranged = any(one.at_best for one in found.battles)
    return replace(
        found,
        battles=[replace(one, place=None) for one in found.battles],
        reveals=[replace(one, place=None) for one in found.reveals],
        unknowns=(),
        notes=[*(_mood_taken(whole) if force and options["jihad"] is None else ()), *found.notes],
        advice=f"A range runs from the worst that the unknown facts can be to the best. {advice}" if ranged else "",
    )


def _mood_taken(scenario: Scenario) -> list[str]:
    """A typed battle takes its mood from the file's Jihad level, which the forces do not show."""
    assert isinstance(scenario.board, Board)
    charts, level = scenario.board.components.charts, scenario.board.position.jihad
    if level is None or not charts.jihad:
        return []
    return [f"The Islamists' mood is {charts.level(level).mood}, as at the file's Jihad level of {level} (23.4)."]


def _of_orders(scenario: Scenario, turn: Turn, place: str | None) -> Chances:
    mistakes: list[Mistake] = []
    place = place and Names("zone", mistakes, spellings(), scenario.board.places).find(place)
    if mistakes:
        raise InputError(*mistakes)
    fights = fights_of(scenario, scored=True, anew=True)
    forces = {zone: fights.force_at(turn, zone) for zone in fights.combat_model.fronts if place in (None, zone)}
    missions: Counter[str] = Counter()
    for order in scenario.orders:
        if order.kind is ISR and place in (None, order.path[-1]):
            missions[order.path[-1]] += order.count
    fought = {
        zone: force for zone, force in forces.items() if set(dict(force)) - {ISR_MISSION, *fights.combat_model.shared}
    }
    attacks = sum(order.count for order in scenario.orders if order.kind is IW)
    return _chances(scenario, fought, missions, _jihad(scenario, attacks))


def _jihad(scenario: Scenario, attacks: int) -> dict[str, float]:
    shifts = ZoneCombat(scenario, scored=False).jihad_shifts(attacks) if attacks else {}
    return {f"{shift:+}": chance for shift, chance in sorted(shifts.items())}


def _chances(
    scenario: Scenario, forces: dict[str, Force], missions: dict[str, int], jihad: dict[str, float]
) -> Chances:
    worst, best = fights_of(scenario, scored=True).combat_model, ZoneCombat(scenario, scored=True, hopeful=True)
    assert isinstance(worst, ZoneCombat)
    battles = [battle(worst, best, place, force) for place, force in forces.items()]
    scored = any(one.buying_the_edge for one in battles)
    stand_ins, notes = worst.caveats(list(forces), scored)
    notes += ["The counterattack leaves out this turn's new Islamists, and close air support."]
    reveals = [Reveal(at, count, worst.rolls.isr_chance(count, at == UNDERGROUND)) for at, count in missions.items()]
    unknowns = list(dict.fromkeys(fact for place in forces for fact in worst.unknowns(place)))
    return Chances(battles, reveals, jihad, unknowns, stand_ins, notes if battles else ())


def _one_zone(scenario: Scenario, enemy: Islamists, row: str, jihad: str | None, ties: str | None) -> Scenario:
    """The scenario's counters and charts, around one zone with these Islamists in it."""
    assert isinstance(scenario.board, Board)
    components, position = scenario.board.components, scenario.board.position
    charts = components.charts
    if ties is not None:
        won = _word(OneOf.of(facts.SIDE), ties, "ties") == "coalition"
        if won and row == "mountain":
            raise refusal("In mountains the Islamists win a tie (23.4). Leave `ties` out.")
        charts = changed(charts, terrain={row: replace(charts.terrain.get(row, TerrainRow()), ties_won=won)})
    level = STARTING_JIHAD if position.jihad is None else position.jihad
    if jihad is not None:
        charts = changed(
            charts, jihad={level: replace(charts.level(level), mood=_word(OneOf.of(facts.MOOD), jihad, "jihad"))}
        )
    kind, terrain = (row, "clear") if row in ("city", "stronghold") else ("region", row)
    zone = changed(facts.ZONE.blank(), book_name=_ZONE, kind=kind, terrain=terrain, np=0)
    shown = Counter(one for force in position.islamists.values() for one in force.revealed) - Counter(enemy.revealed)
    gone = (*position.islamists_eliminated, *shown.elements())
    board = Board(
        changed(components, complete=False, zones={**components.zones, _ZONE: zone}, charts=charts),
        changed(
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
        raise refusal(f"`{what}` {error}") from None


ODDS = OddsPart(
    _of_forces,
    _of_orders,
    component_sets=("printed", "practice"),
    wording=OddsWording(
        sides=("Coalition", "Islamists"),
        example=("4e 3 3/2", "2 2 ?"),
        notation="A counter is its factor, with its reduced one after a slash; ? is face down. "
        "Add e for elite, a for aircraft or air defence, d for a drone.",
        conditions={
            "terrain": ("Terrain", [(one, one) for one in ("clear", "mountain", "desert", "city", "stronghold")]),
            "jihad": ("Jihad mood", [("", "as in this file"), *((one, one) for one in MOODS)]),
            "ties": ("Ties for the edge", [("", "as on the chart"), *((one, f"to the {one}") for one in _SIDES)]),
            "buy_edge": ("Buy the edge", [("false", "no"), ("true", "yes")]),
        },
        currency="NP",
        nothing="These orders bring no battle, strike, ISR or IW.",
        labels={
            "edge": "The Coalition has the edge (23.4)",
            "clear": "No Islamist is left after the attack",
            "no_ambush": "With no ambush or spectacular",
            "collateral": "Collateral damage (22.2)",
            "islamists_lost": "Islamists lost in the attack",
            "steps_lost": "Coalition steps lost in the attack",
            "markers": "ISR marker",
            "isr": "With {markers} in {place}, the chance of a reveal is {chance} (13.1).",
            "jihad": "Change in the Jihad level (14.2)",
        },
    ),
)
