"""Exact odds: of one battle that is typed in, or of every battle that a scenario's orders bring."""

from __future__ import annotations

from dataclasses import field, replace

from ...model.dataclass import dataclass
from ...model.engine import game
from ...scenarios.games import DEFAULT_GAME, find_game
from ...scenarios.load import Document, load_data
from ...scenarios.odds_part import Battle, BuyingTheEdge, OddsWording, Reveal
from ...scenarios.schema.fields import OneOf
from ...scenarios.text.errors import refusal
from ...scenarios.text.version import FORMAT
from ...solvers.check.replay import Replay, replay
from .. import answers, convert
from ..files import Scenario
from .table_odds import states_its_dice, table_odds

__all__ = ["Battle", "BuyingTheEdge", "OddsAnswer", "OddsWording", "odds", "odds_wording"]


@dataclass(kw_only=True)
class OddsAnswer(answers.Answer):
    """The first four fields are those of the battle, if there is just one."""

    edge: float | None = None
    clear: float | None = None
    islamists_lost: list[float] | None = None
    steps_lost: list[float] | None = None
    battles: list[Battle] | list[answers.Attack] = field(default_factory=list)
    """Of the second sort, in a game with a Combat Results Table."""
    dice: list[answers.Roll] = field(default_factory=list)
    isr: list[Reveal] = field(default_factory=list)
    jihad: dict[str, float] = field(default_factory=dict)
    """The chance of each change in the level of the enemy's track."""
    needs: list[answers.Need] = field(default_factory=list)


@convert.within_reach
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
            raise refusal("With a file, its own position and orders decide the odds. Leave the other options out.")
        definition, scenario = coalition._document.definition, coalition._document.scenario
        part = None if states_its_dice(scenario.game) else definition.odds()
        scenario = replace(scenario, orders=tuple(one for one in scenario.orders if not one.turn), turns=1, goals=())
        if (verdict := (played := replay(scenario, scenario.orders)).verdict).verdict == "illegal":
            raise refusal(
                f"Only legal orders have odds. {verdict.violations[0].message} Run `check` or `fix` on the file."
            )
        if part is None:
            return _on_a_table(scenario, played, islamists)
        found = part.of_orders(scenario, verdict.trace.turn, islamists)
        found.advice = convert.catastrophe(scenario, verdict)
    else:
        document = using._document if isinstance(using, Scenario) else _shipped_set(using)
        options = {"terrain": terrain, "buy_edge": buy_edge, "jihad": jihad, "ties": ties, "isr": isr, "iw": iw}
        scenario = document.scenario
        found = document.definition.odds().of_forces(scenario, coalition, islamists, options)
    answer = OddsAnswer(
        battles=found.battles,
        isr=found.reveals,
        jihad=found.level_changes,
        needs=convert.needs_of(found.unknowns),
        **convert.caveats(scenario, *found.notes, stand_ins=found.stand_ins),
    )
    answer.notes[:0] = filter(None, [found.advice])
    if len(found.battles) == 1:
        [only] = found.battles
        answer.edge, answer.clear = only.edge, only.clear
        answer.islamists_lost, answer.steps_lost = only.islamists_lost, only.steps_lost
    return answer


def _on_a_table(scenario: game.Scenario, played: Replay, place: str | None) -> OddsAnswer:
    battles, dice = table_odds(scenario, played, place)
    asking = [*(one.needs for one in battles), *(one.needs for one in dice)]
    asking += (more.needs for one in battles for more in one.one_more)
    doubt = "" if played.verdict.verdict == "legal" else "Whether these orders are legal hangs on a fact: see `check`."
    return OddsAnswer(
        battles=battles,
        dice=dice,
        needs=list(dict.fromkeys(need for some in asking for need in some)),
        **convert.caveats(scenario, doubt, *convert.on_dice(scenario, played)),
    )


def is_on_a_table(force_or_file: object) -> bool:
    """Whether `odds` answers it with attacks on a Combat Results Table, and single rolls."""
    return isinstance(force_or_file, Scenario) and states_its_dice(force_or_file._document.scenario.game)


def odds_wording(*arguments: object) -> OddsWording:
    """The words of the game that `odds` asks, when it is given these arguments."""
    files = [one._document for one in arguments if isinstance(one, Scenario)]
    return (files[0].definition if files else find_game(DEFAULT_GAME)).odds().wording


def _shipped_set(name: str | None) -> Document:
    definition = find_game(DEFAULT_GAME)
    sets = definition.odds().component_sets
    try:
        base = OneOf(sets)(name or sets[0])
    except ValueError as error:
        raise refusal(f"`using` {error}") from None
    return load_data({"format": FORMAT, "game": DEFAULT_GAME, "components": {"base": base}}, definition)
