"""The things that rules speak of, and the kinds of symbol that say something about them.

A rule is a term over *roles* (the unit, its origin, its target). Binding the roles to real things and looking the atoms
up gives a verdict; leaving some open gives the planner's and the auditor's questions.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import field
from enum import Enum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ..dataclass import dataclass
from ..logic.evaluate import evaluate
from ..logic.terms import ATOMS, HUGE, TRUE, Atom, Range, Symbol, Term, Texts

LARGEST = 9999
"""The largest count, price or factor that a file may state."""


class Thing(Enum):
    """The sorts of thing that a symbol can be said of."""

    UNIT = "a unit"
    PLACE = "a place"
    MOMENT = "a moment"
    NAME = "a name"
    """A fixed word, such as a nation or a row of a chart."""


A_UNIT, A_PLACE, A_NAME = (Thing.UNIT,), (Thing.PLACE,), (Thing.NAME,)
TWO_PLACES, TWO_NAMES = A_PLACE * 2, A_NAME * 2
"""What facts are most often said of."""


@dataclass(frozen=True, eq=False)
class Role:
    """A blank in a rule, to be filled with a piece or a place."""

    name: str
    thing: Thing = Thing.PLACE

    def __repr__(self) -> str:
        return self.name


UNIT = Role("unit", Thing.UNIT)
ORIGIN, TARGET, PLACE, OTHER = (Role(name) for name in ("origin", "target", "place", "other"))
_VIA: dict[int, Role] = {}

Binding: TypeAlias = Mapping[Role, Hashable]


def path_roles(length: int) -> tuple[Role, ...]:
    """The roles of the places that an order enters, ending with its target."""
    via = tuple(_VIA.setdefault(index, Role(f"via{index}")) for index in range(1, length))
    return (*via, TARGET) if length else ()


class Piece(NamedTuple):
    """A counter, with the marks that it bears just now."""

    name: str
    marks: frozenset[str] = frozenset()

    def __str__(self) -> str:
        return self.name

    def without(self, marks: frozenset[str]) -> Piece:
        return Piece(self.name, self.marks - marks)


@dataclass(frozen=True, eq=False)
class Step:
    """A part of the turn whose orders happen at once. As a moment, it means the instant before they do."""

    phase: str
    name: str

    def __repr__(self) -> str:
        return self.name


OPENING = Step("", "opening")
"""The moment before any order."""
NOW = Step("", "now")
"""The moment at which a term is read: the end of a phase for a limit, the end of the turn for a goal."""


@dataclass(frozen=True, eq=False)
class Fact(Symbol):
    """Something that one can read off the components or the table, and that may be unknown.

    `question` asks for it and `line` says how to write the answer; both take the things as {0}, {1}.
    """

    question: str = ""
    line: str = ""
    symmetric: bool = False
    """It is said of two things, whose order does not matter."""
    long_shot: bool = False
    """So seldom true where unstated that a plan hopes for it only when nothing else would help."""
    of_a_chart: bool = False
    """It is one cell of a large chart, and is not asked for among many while it is unknown which of them are read."""
    section: str = "components"
    """The part of the file where the line goes."""
    of: tuple[Thing, ...] = ()
    """What it is said of: by default nothing, as a track is. Validation refuses any other use."""

    def about(self, *names: str) -> Atom:
        """The one atom for this fact, whichever way round a symmetric one is named."""
        return self(*(sorted(names) if self.symmetric else names))


@dataclass(frozen=True, eq=False)
class Mark(Symbol):
    """A state that a piece gains or loses in play, such as having flown."""

    domain: type[bool] = bool


@dataclass(frozen=True, eq=False, kw_only=True)
class ExpiringMark(Mark):
    """A mark that comes off as a turn ends, but only if a condition on its unit then holds."""

    when: Callable[[], Term]
    """Builds the condition, which only a file of several turns needs."""


@dataclass(frozen=True, eq=False)
class Census(Symbol):
    """Said of a place (or of the whole board) and a moment: the sum of `weight` over the pieces there."""

    domain: Range = field(default=Range(0, HUGE), init=False)
    weight: Term


@dataclass(frozen=True, eq=False)
class Tally(Symbol):
    """Said of a place (or of none) and a moment: what the orders so far have added up to there."""

    domain: Range = field(default=Range(0, HUGE), init=False)
    lasting: bool = False
    """It carries over from one turn to the next."""


@dataclass(frozen=True, eq=False)
class Survey(Symbol):
    """Said of a moment: the sum of `weight`, a term over `PLACE`, across the board; or of a place too: around it.

    The weight reads no later moment.
    """

    domain: Range = field(default=Range(0, HUGE, whole=False), init=False)
    weight: Term


@dataclass(frozen=True, eq=False)
class Gauge(Symbol):
    """Said of a place and a moment: `weight`, a count over `PLACE` that the rules keep from 0 to `most`.

    It means no more than its weight, but the planner makes it one small variable, which is far quicker to solve with.
    """

    domain: Range = field(default=Range(0, HUGE), init=False)
    weight: Term
    most: int


Count: TypeAlias = Census | Tally | Survey | Gauge
"""What changes as a turn goes on."""


@dataclass(frozen=True, eq=False)
class Value(Symbol):
    """Something that the rules fix case by case. Its cases are terms over `roles`, and should cover `wanted`."""

    roles: tuple[Role, ...] = ()
    wanted: Term = TRUE
    domain: Range | Texts = field(default=Range(-HUGE, HUGE), kw_only=True)


NAME = Fact("name", Texts())
SAME = Symbol("same", bool)
"""Said of two things: they are one."""


def rebind(subject: Term, binding: Binding) -> Term:
    """Put other roles, or things, in place of roles, without looking anything up."""

    def lookup(leaf: Atom) -> Term:
        return leaf.symbol(*(binding.get(thing, thing) if isinstance(thing, Role) else thing for thing in leaf.things))

    return evaluate(subject, lookup)


@lru_cache(maxsize=20_000)
def roles_in(subject: Term) -> frozenset[Role]:
    if isinstance(subject, Atom):
        return frozenset(thing for thing in subject.things if isinstance(thing, Role))
    return frozenset().union(*map(roles_in, subject.parts)) if subject.leaves & ATOMS else frozenset()
