"""What a rulebook says besides its clauses: what must be possible, what a limit is for, its lists and its sums."""

from __future__ import annotations

from collections.abc import Mapping

from ..dataclass import dataclass
from ..logic.terms import Plain, Term
from .clauses import Statement
from .orders import Kind
from .symbols import Mark


@dataclass(frozen=True, eq=False, kw_only=True)
class Lapse(Statement):
    """A rule that takes these marks off every piece when a turn ends."""

    marks: tuple[Mark, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Promise(Statement):
    """A claim for the audit to test: some legal order of this kind meets the condition."""

    kind: Kind
    holds: Term


@dataclass(frozen=True, eq=False, kw_only=True)
class Regardless(Statement):
    """A claim for the audit to test: where `holds`, these atoms make no difference to whether an order is legal."""

    kind: Kind
    holds: Term
    atoms: tuple[Term, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Purpose(Statement):
    """What a rule is there to prevent: legal orders, over up to so many turns, should never make `gain` positive.

    A gain that speaks of the unit is read for each, with its first place as `ORIGIN` and its last as `PLACE`.
    """

    gain: Term
    says: str
    turns: int = 1


@dataclass(frozen=True, eq=False, kw_only=True)
class Tabled(Statement):
    """Something that the book's tables hold of a subject, or that its running text says they should."""

    subject: str
    from_text: bool = False
    """It was entered for the audit alone, and is not drawn from the data that `check` reads."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Roster(Tabled):
    """A list that the book gives of some subject, perhaps with a count, and perhaps as the whole of it.

    No member should be in it twice.
    """

    members: tuple[str, ...]
    whole: bool = True
    count: int | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Datum(Tabled):
    """A number that the book gives for some subject, and may give again elsewhere."""

    value: int
    ceiling: bool = False
    """It is only the most that the subject can be."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Figure(Statement):
    """A worked example that is a sum: with these atoms given, the term is said to come to `result`."""

    subject: Term
    given: Mapping[Term, Plain]
    result: Plain
