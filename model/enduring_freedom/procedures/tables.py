"""What an owner's procedure is: when it is carried out and for whom, its dice, and the results on its table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from enum import Enum
from typing import NamedTuple

from ...dataclass import dataclass
from ...logic.terms import ONE, TRUE, ZERO, Range, Symbol, Term
from ...rulebook.clauses import Statement


class Point(Enum):
    """Where in the sequence of play (7.2) a procedure can be carried out, in the order of a turn."""

    SUSTAINMENT = "sustainment"
    CIVIL_MILITARY = "civil-military"
    JIHAD_EVENTS = "jihad-events"
    MOBILIZATION = "islamist-mobilization"
    """After the Islamists have mobilized."""
    COUNTERATTACK = "counterattack"
    """After the counterattacks."""
    JIHAD_ADJUSTMENT = "jihad-adjustment"
    ADMIN = "admin"
    """Before the Islamists are concealed, and before any zones score."""


NO_ROUTE = 99
DISTANCE = Symbol("distance", Range(0, NO_ROUTE))
"""Said of `PLACE`: the steps of the shortest route that a procedure can trace from it."""

RANDOM, CHOICE = "random", "choice"
"""The ways to find a result's zone, besides naming it."""
THE_UNIT = "unit"
"""In place of a number of units: the one that is rolled for."""


class Amount(NamedTuple):
    """A number, and the total of so many dice. Dice below zero are taken away."""

    number: Term = ZERO
    dice: int = 0

    def __bool__(self) -> bool:
        return self.number is not ZERO or self.dice != 0


class Trace(NamedTuple):
    """A route `to` a place, by way of zones that it can pass `through`. Both are conditions on `PLACE`."""

    to: Term
    through: Term
    linked: Term
    """Whether a step leads from `OTHER` to `PLACE`."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Result:
    """What happens on one row of a table. Its terms are over the `UNIT` and the `PLACE` that are rolled for."""

    text: str = "no effect"
    """What it does, in a few words."""
    name: str = ""
    """That of an event, which the position then lists as having happened."""
    once: bool = False
    when: Term = TRUE
    """Where this fails, it has no effect."""
    np: Amount = field(default_factory=Amount)
    jihad: Amount = field(default_factory=Amount)
    zone: str = ""
    """Where the counters are placed, removed or hit: a zone, `RANDOM` or `CHOICE`; or else the zone rolled for."""
    among: Term | None = None
    """The zones that `RANDOM` or `CHOICE` can give. With none, `RANDOM` rolls on the placement table."""
    reduce: Amount | str = field(default_factory=Amount)
    eliminate: Amount | str = field(default_factory=Amount)
    """Each is `THE_UNIT`, or a number of units."""
    which: Term = TRUE
    """The units from which a number of them is chosen."""
    scores: bool = True
    """The losses cost NP, as those in battle do."""
    islamists: Amount = field(default_factory=Amount)
    allies: Amount = field(default_factory=Amount)
    assets: Mapping[str, Amount] = field(default_factory=dict)
    reveal: tuple[str, ...] = ()
    """Any of `islamists` and `allies`."""
    turn_on: tuple[str, ...] = ()
    turn_off: tuple[str, ...] = ()
    turns: int | None = None
    """For how many turns after this one those rules stay on; None for the rest of the game."""
    says: str = ""
    """The owner's own text, with blanks for the unit and the place. Play shows it, and waits."""
    then: tuple[str, ...] = ()
    """The procedures that follow."""


NO_EFFECT = Result()


class Row(NamedTuple):
    """The totals that give one result. None leaves an end open."""

    low: int | None
    high: int | None
    result: Result

    def has(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)


@dataclass(frozen=True, eq=False, kw_only=True)
class OwnerProcedure(Statement):
    """A procedure of the owner's. It stands among the house rules, so any `Rules` can give them all."""

    name: str
    at: Point | None
    """None if only another's result leads to it."""
    each: str = ""
    """`unit` for each one in a zone, `zone` for each zone, or nothing for once."""
    when: Term = TRUE
    times: Term = ONE
    once: bool = False
    """In the whole game."""
    asks: str = ""
    """A question for the player. It is carried out only on a yes."""
    trace: Trace | None = None
    dice: int = 0
    modifier: Term = ZERO
    result: Result = NO_EFFECT
    """What happens whatever the roll, and before it."""
    rows: tuple[Row, ...] = ()
    """They leave out no total, and none twice."""
    stand_in: bool = False

    def result_for(self, total: int) -> Result:
        return next((row.result for row in self.rows if row.has(total)), NO_EFFECT)

    @property
    def results(self) -> list[Result]:
        return [self.result, *(row.result for row in self.rows)]

    @property
    def citation(self) -> str:
        return f"{self.rule}; stand-in" if self.stand_in else self.rule

    @property
    def cited(self) -> str:
        return f"({self.citation})"
