"""The statements about a die that the orders leave to be rolled: the roll, and each thing that modifies it.

They are reported with their odds, and refuse nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ..dataclass import dataclass
from ..logic.terms import HUGE, ONE, ZERO, Range, Term
from .clauses import Effect, Statement
from .orders import Kind
from .symbols import Fact

NATURAL, ROLLED = (Fact(name, Range(-HUGE, HUGE))() for name in ("the die", "the modified roll"))
"""What the outcomes of a roll speak of: the face that shows, and that with its modifiers."""
D10 = range(10)


@dataclass(frozen=True, eq=False)
class Quantity:
    """A number that modifiers add to, such as the DRM of one sort of roll, or the attacker's strength."""

    name: str
    base: Term = ZERO


@dataclass(frozen=True, eq=False, kw_only=True)
class Modifier(Effect):
    """Where it holds, it adds an amount to these quantities. It is listed among the effects too, if it `says` anything.

    It has the roles of the roll or the battle that reads it.
    """

    to: tuple[Quantity, ...]
    amount: Term
    name: str
    """What it is for, in a few words."""
    only: tuple[Kind, ...] = ()
    """If given, it counts only for what orders of these kinds bring about."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Diced(Statement):
    """Something that is settled by a die, where it `holds` as the turn ends."""

    holds: Term
    says: str
    """Its title."""
    kinds: tuple[Kind, ...] = ()
    """The orders that bring it about."""
    read_as: Callable[[Term], Term] = lambda subject: subject
    """In the copy for a repeated step, what each of its terms, and its modifiers', says of that step."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Roll(Diced):
    """One die. With no `kinds` it is said overall, of any place or of any unit, as an effect is.

    Otherwise each such order rolls. It then has the order's roles, and `PLACE` is the first place that the order
    enters or aims at, or else its origin.
    """

    outcomes: Mapping[str, Term]
    """Each, in words, with when it comes about: a formula over `ROLLED` or `NATURAL`."""
    drm: Quantity
    times: Term = ONE
    faces: range = D10
