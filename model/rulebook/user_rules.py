"""The statements and symbols that rules written by users need, beyond those of the shipped games.

The shipped rules keep to habits that let the judge and the planner take short cuts. These classes promise none of them.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from ..dataclass import dataclass
from ..logic.terms import TRUE, Range, Term
from .clauses import Case, Clause, Limit, Statement
from .orders import Weight
from .symbols import LARGEST, Census, Fact, Role, Survey, Tally, Thing

MOMENT = Role("moment", Thing.MOMENT)
"""When a count is read: in a rule about an order, as the order's phase begins; anywhere else, now."""

FIRST_TURN = Fact("turn of the position", Range(0, LARGEST))
TURNS_ELAPSED = Tally("turns since the position", lasting=True)
CHARGED = Tally("charges", lasting=True)
REFUNDED = Tally("refunds", lasting=True)
"""Both are part of what is spent, in any game."""
EARNED = Tally("income", lasting=True)
FORFEITED = Tally("negative income", lasting=True)
"""Both are part of the funds, in any game."""


@dataclass(frozen=True, eq=False)
class PlainCensus(Census):
    """A census that does not take the acting unit to be at its origin: it may have come there since the phase began."""


@dataclass(frozen=True, eq=False)
class LinkedSurvey(Survey):
    """Said of a place and a moment: the sum of `weight` over each `PLACE` that is `linked` to that one, the `OTHER`."""

    linked: Term
    near: bool
    """Only the board's own neighbours can be linked so."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Stated(Fact):
    """A fact as the components state it, whatever a `Setting` makes of it."""

    fact: Fact


@cache
def as_stated(fact: Fact) -> Stated:
    return Stated(fact.name, fact.domain, of=fact.of, fact=fact)


@dataclass(frozen=True, eq=False, kw_only=True)
class Setting(Case):
    """A case that can beat others of its value. That may be a fact too, which keeps its own value where none holds."""

    word: str = ""
    """What the rule calls the value, such as `place.capacity`."""
    overrides: tuple[str, ...] = ()
    """The numbers of the rules whose cases yield to it."""
    house_rule: bool = False
    """Every case of the game's own yields to it."""


@dataclass(frozen=True, eq=False, kw_only=True)
class StandingLimit(Limit):
    """A limit that is read everywhere and after every phase, whether or not any order was given."""

    at_turn_end: bool = False
    """It is read only after the last phase."""


@dataclass(frozen=True, eq=False, kw_only=True)
class WholePathClause(Clause):
    """A clause that may say anything of a path. The start of a legal path need not be legal itself."""


@dataclass(frozen=True, eq=False)
class PathWeight(Weight):
    """A weight that depends on the places along the way. Its `amount` is that for a path of one step."""

    along: Callable[[int], Term]
    """The amount for a path of some length."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Carry(Statement):
    """These weights are added to their tallies as each turn ends."""

    weights: tuple[Weight, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Drop(Statement):
    """The bans and limits under these numbers do not apply."""

    numbers: tuple[str, ...]
    when: Term = TRUE
    """If it is not always, this lifts only the limits, and may speak of `PLACE`. An exception lifts the bans."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Intent(Statement):
    """What a designer means legal orders to be able to bring about as a turn ends, or never to. The audit tests it."""

    holds: Term
    possible: bool
    says: str = ""
