"""The board: what the engine asks of a game's components and position."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol, runtime_checkable

from ..logic.terms import Plain
from ..rulebook.symbols import Fact, Piece, Step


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
    def last_turn(self) -> int: ...

    @property
    def past(self) -> frozenset[Step]:
        """The steps of that turn which are already over."""

    @property
    def open_world(self) -> bool:
        """Places may be joined although nobody has said so."""

    def fact(self, fact: Fact, names: tuple[str, ...]) -> Plain | None:
        """None if it is unknown."""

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
