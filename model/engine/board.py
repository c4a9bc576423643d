"""The board: what the engine asks of a game's components and position, and one that answers from its attributes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Protocol, TypeAlias, runtime_checkable

from ..logic.terms import Plain
from ..rulebook.attributes import Attribute, Declarations, Derived, Links, Members, Values
from ..rulebook.orders import Order
from ..rulebook.symbols import Fact, Piece, Step

Lookups: TypeAlias = dict[Fact, Callable[..., Any]]
"""How to work out each of some facts from the names of the things that it is said of."""


class Board(Protocol):
    """The components and the position, as far as they are known."""

    @property
    def places(self) -> Sequence[str]:
        """The places that an order may name."""

    @property
    def pieces(self) -> Mapping[Piece, str]:
        """Each counter, and where it is."""

    @property
    def turn(self) -> int:
        """The number of the game turn."""

    @property
    def last_turn(self) -> int:
        """The number of the turn after which the game ends."""

    @property
    def past(self) -> frozenset[Step]:
        """The steps of that turn which are already over."""

    @property
    def open_world(self) -> bool:
        """Places may be joined although nobody has said so."""

    def fact(self, fact: Fact, names: tuple[str, ...]) -> Plain | None:
        """Its value for these things, or None if that is unknown."""

    def neighbours(self, place: str) -> Sequence[str]:
        """The places known to be joined to this one."""


@runtime_checkable
class PartialBoard(Board, Protocol):
    """A board that has only the places and counters that are in use, since a small one is far quicker to read."""

    @property
    def omitted_places(self) -> Sequence[str]:
        """The others that the components describe."""

    @property
    def omitted_units(self) -> Sequence[str]: ...

    @property
    def source(self) -> PartialBoard:
        """The board that this one grew from. The two give the same facts."""

    def including(self, names: Iterable[str]) -> PartialBoard:
        """The same position, with these places and counters on the board too."""

    def onward(self, place: str) -> Sequence[str]:
        """The places that are joined to this one, whether or not the board has them."""


class DeclaredBoard:
    """A board that reads each attribute from the file's values. A game adds `lookups` for facts that it works out."""

    open_world = False
    past: frozenset[Step] = frozenset()
    given: Sequence[Order] = ()
    """The orders of the steps that are past, each with its origin, as far as the position tells them."""

    def __init__(
        self, declared: Declarations, components: Values, position: Values, places: Sequence[str], last_turn: int
    ) -> None:
        self.declared, self.components, self.position = declared, components, position
        self.places, self.last_turn = places, last_turn
        self.turn: int = position.turn
        self.lookups: Lookups = {}

    def fact(self, fact: Fact, names: tuple[str, ...]) -> Plain | None:
        found: Plain | None
        if lookup := self.lookups.get(fact):
            found = lookup(*names)
        elif isinstance(fact, Derived) and fact.read:
            found = fact.read(fact.source.value(self, *names))
        else:
            assert isinstance(fact, Attribute), f"the board has no look-up for `{fact.name}`"
            found = self.attribute(fact, *names)
        return found

    def attribute(self, attribute: Attribute, *names: str) -> Plain | None:
        """As the file has it, whatever `lookups` would make of that."""
        found: Plain | None = attribute.value(self, *names)
        if found is None and attribute.absent is not None and self.describes_in_full(attribute, *names):
            return attribute.absent
        return found

    def has_the_facts_of(self, other: DeclaredBoard) -> bool:
        """Whether the two, which were read from one file with different orders, give every fact the same value."""
        return self.components is other.components and self.position == other.position and self._same_map(other)

    def _same_map(self, other: DeclaredBoard) -> bool:
        return self.places == other.places

    def describes_in_full(self, attribute: Attribute, *names: str) -> bool:
        """The file's silence on this attribute of these things means that they lack it."""
        return True

    @cached_property
    def pieces(self) -> Mapping[Piece, str]:
        return {self.piece(name): place for name, place in self.position.places.items()}

    def piece(self, unit: str) -> Piece:
        """It bears a mark for each list of the position that has it, such as `reduced`."""
        lists = (one for one in self.declared.position.attributes.values() if isinstance(one.shape, Members))
        of_units = (one for one in lists if one.of == (self.declared.units.thing,))
        return Piece(unit, frozenset(one.key for one in of_units if one.value(self, unit)))

    def neighbours(self, place: str) -> Sequence[str]:
        return self._neighbours.get(place, ())

    def joined(self) -> Iterable[frozenset[str]]:
        """The pairs of places that are known to be neighbours."""
        links = (one for one in self.declared.components.attributes.values() if isinstance(one.shape, Links))
        return {pair for one in links for pair in one.value(self) or ()}

    @cached_property
    def _neighbours(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for one, other in sorted(map(sorted, self.joined())):
            found.setdefault(one, []).append(other)
            found.setdefault(other, []).append(one)
        return found
