"""What a solver thinks up for the audit: a situation in a shipped game, or a whole position in a user's."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from ..dataclass import dataclass
from ..logic.terms import Atom, Domain, Number, Plain
from ..rulebook.attributes import Attribute
from ..rulebook.orders import Order
from ..rulebook.symbols import NAME, SAME, Fact, Step, Thing
from .game import Scenario

UNNAMED = "any other"
"""How a text starts if it is none of those that the rules mention."""
OTHERWISE = "otherwise "
"""How a symbol's name starts if it stands for what a fact would have to be, for a refused order to be legal."""
DOUBLINGS = 5
MOST_ALIKE = 2**DOUBLINGS
"""How many like units one invented unit can stand for."""


@dataclass(frozen=True)
class Situation:
    """A witness for the audit: orders, and values for the facts that the rules read about them."""

    orders: tuple[Order, ...]
    origins: Mapping[str, str]
    """Where each unit starts."""
    facts: Mapping[Atom, Plain]
    """Every atom of the formula that it meets, with names in place of roles."""
    needed: tuple[Atom, ...]
    """Those that suffice to meet it, whatever the others are."""

    def in_words(self) -> list[str]:
        """A line for each thing, with what matters about it. As on a table, what is not mentioned is not there."""
        lines: dict[str, list[str]] = {}
        otherwise = []
        for atom in (atom for atom in self.needed if atom.symbol not in (SAME, NAME)):
            value, name = self.facts[atom], atom.symbol.name
            about = " and ".join(str(thing) for thing in atom.things if not isinstance(thing, Step))
            if name.startswith(OTHERWISE):
                otherwise.append(_fact_in_words(name.removeprefix(OTHERWISE), value))
            elif not about or (value and not str(value).startswith(UNNAMED)):
                lines.setdefault(about, []).append(_fact_in_words(name, value))
        found = [(f"{about}: " if about else "") + ", ".join(dict.fromkeys(said)) for about, said in lines.items()]
        return found + ([f"The order would be legal with this changed: {', '.join(otherwise)}"] if otherwise else [])


def _fact_in_words(name: str, value: Plain) -> str:
    if isinstance(value, bool):
        return name if value else f"not {name}"
    return f"{name} {'of no named sort' if str(value).startswith(UNNAMED) else value}"


@dataclass(frozen=True)
class SetsRead:
    """The ids of the house rules that read sets, or values which do. Less can be proved of those."""

    counting: frozenset[str] = frozenset()
    """All of them. Their counts are not free of each other."""
    tied: frozenset[str] = frozenset()
    """Those whose terms are right only for the file's own units and places."""
    wide: frozenset[str] = frozenset()
    """Those that count places or steps."""


class Trait(NamedTuple):
    """An attribute, a link or a mark, as two versions of a game would both know it."""

    of: tuple[Thing, ...]
    key: str
    sort: str

    @staticmethod
    def like(attribute: Attribute) -> Trait:
        return Trait(attribute.of, attribute.key, attribute.sort.name)


class SampleOrder(NamedTuple):
    """An order in a position that a solver has thought up."""

    turn: int
    """Counted from 0."""
    verb: str
    unit: str
    path: tuple[str, ...]
    by_all: bool
    """Every like unit takes it, and not just one."""


@dataclass(frozen=True)
class SamplePosition:
    """Values, links, a position and orders for a sample board."""

    places: tuple[str, ...]
    stacks: Mapping[str, tuple[str, int]]
    """For each unit that is in play, its place, and how many like units it stands for."""
    values: Mapping[tuple[Trait, tuple[str, ...]], Plain]
    turn: int
    funds: Number | None
    orders: tuple[SampleOrder, ...]


@dataclass(frozen=True)
class WitnessFile:
    """A position as a whole scenario file, and as the reader takes that file."""

    data: dict[str, Any]
    scenario: Scenario


class Size(NamedTuple):
    """So many sorts of unit, places, and steps of a path."""

    sorts: int = 0
    places: int = 0
    steps: int = 0

    @staticmethod
    def total(sizes: Iterable[Size]) -> Size:
        return Size(*map(sum, zip(*sizes, strict=True)))

    @staticmethod
    def largest(sizes: Iterable[Size]) -> Size:
        return Size(*map(max, zip(*sizes, strict=True)))

    def within(self, other: Size) -> bool:
        return Size.largest([self, other]) == other


Need: TypeAlias = Mapping[str, Size]
"""The members that each set in a rule can need at once. Rules that have a set in common share its members."""


def merged(needs: Iterable[Need]) -> Need:
    found: dict[str, Size] = {}
    for need in needs:
        found |= {key: Size.largest([size, found.get(key, size)]) for key, size in need.items()}
    return found


@dataclass(frozen=True)
class Sample:
    """A user's game, compiled for a small board on which every value and link is unknown."""

    scenario: Scenario
    named: frozenset[str]
    """The units and places that its rules name. The others are invented, and are all alike to the rules."""
    written: frozenset[tuple[str, str]]
    """The id and text of each statement that the user wrote. The others are those that every game has."""
    traits: Mapping[Fact, Trait]
    domains: Mapping[Trait, tuple[Domain, Number]]
    """The values to try. A number is one of a range of whole numbers, times this step."""
    opening_marks: frozenset[str]
    """Those that a unit can bear as a turn begins."""
    size: Size
    """Its invented units and places, and the longest path to try."""
    longest: float
    """The longest path that the game has."""
    needs: Mapping[str, Need]
    """By rule."""
    write: Callable[[SamplePosition], WitnessFile | None]
    """None if the game's reader refuses the file."""

    def size_for(self, needs: Iterable[Need]) -> Size:
        """What those rules can do together on any board, they can do on one of this size."""
        sorts, places, steps = Size.total(merged(needs).values())
        return Size(sorts, 1 + places + int(min(steps, max(self.longest, 1))), int(min(steps, self.longest)))
