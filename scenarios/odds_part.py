"""The optional part of a game that `odds` asks, and what it answers. The answers' fields are JSON keys."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..model.dataclass import dataclass
from ..model.engine.game import Scenario
from ..model.engine.turn import Turn
from ..model.logic.terms import Atom


@dataclass
class Counterattack:
    """The whole turn, to the end of the enemy's counterattack."""

    held: float
    islamists_lost: list[float]
    steps_lost: list[float]


@dataclass(kw_only=True)
class BattleOutlook:
    """How an attack may go. Each list has the chance of no loss, of one, and so on."""

    edge: float | None
    """If there is a ground battle; None if there cannot be."""
    clear: float
    islamists_lost: list[float]
    steps_lost: list[float]
    collateral: float
    counterattack: Counterattack


@dataclass
class BuyingTheEdge:
    """The odds of a battle with the tactical edge bought and without, and whether it is worth its price."""

    clear_without: float
    clear_with: float
    held_without: float
    held_with: float
    gain: float
    """The points that it gains on average over the turn, before its price."""
    worth_it: bool
    break_even: float | None
    """It pays if holding the zone is worth this many points more than is counted."""


@dataclass(kw_only=True)
class Battle(BattleOutlook):
    """Missing facts are taken at their worst. If that matters, `at_best` has the other end of the range."""

    place: str | None
    coalition: str
    islamists: str
    at_best: BattleOutlook | None
    no_ambush: BattleOutlook | None
    """The worse end if no counter that the mix lacks is an event. None if that is no different."""
    buying_the_edge: BuyingTheEdge | None


@dataclass
class Reveal:
    """The chance that some markers reveal what is hidden in a place."""

    place: str | None
    markers: int
    chance: float


@dataclass
class Chances:
    """What a game works out for `odds`."""

    battles: list[Battle]
    reveals: list[Reveal]
    level_changes: dict[str, float]
    unknowns: Sequence[Atom]
    """The missing facts that would narrow a range."""
    stand_ins: str
    notes: Sequence[str]
    advice: str = ""
    """Comes before every other note."""


@dataclass(frozen=True)
class OddsWording:
    """The game's own words for the report and the page."""

    sides: tuple[str, str]
    """Ours, then the enemy."""
    example: tuple[str, str]
    """A typed force for each side."""
    notation: str
    conditions: Mapping[str, tuple[str, Sequence[tuple[str, str]]]]
    """By keyword of `odds`, a label and a typed battle's choices: each a value and its words, the default first."""
    currency: str
    nothing: str
    """Says that the orders bring no dice."""
    labels: Mapping[str, str]
    """By the JSON key that each one heads. That of `isr` has blanks for the `markers`, `place` and `chance`."""


@dataclass(frozen=True)
class OddsPart:
    """How a game works out its odds, and the words in which it asks for and reports them."""

    of_forces: Callable[[Scenario, str | None, str | None, Mapping[str, Any]], Chances]
    """Takes a scenario for its counters and charts, each side's force as typed, and the keywords of `odds`."""
    of_orders: Callable[[Scenario, Turn, str | None], Chances]
    """Takes a scenario, the turn that its legal orders make, and perhaps a place as typed."""
    component_sets: tuple[str, ...]
    """The shipped sets that typed forces can be `using`, the default first."""
    wording: OddsWording
