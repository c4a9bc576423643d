"""The choices in an open turn: how many of a group take each order."""

from __future__ import annotations

from dataclasses import field
from functools import cached_property
from typing import NamedTuple

from ...model.dataclass import dataclass
from ...model.logic.terms import Term, if_, total
from ...model.rulebook.orders import Kind
from ...model.rulebook.symbols import Piece
from .reductions.routes import Path, Ways


class State(NamedTuple):
    """Where a group stands within a step. A unit goes from one state to the next with each order that it takes."""

    piece: Piece
    place: str
    after: int = -1
    """The index of the last of the file's orders that it has taken in this step, which keeps those in sequence."""


@dataclass(frozen=True)
class Arrival:
    """How many go to one target, and the paths that lead there."""

    count: Term
    ways: Ways

    @property
    def path(self) -> Path:
        """One of the paths, which all end in the same place."""
        return next(iter(self.ways.values()))


@dataclass
class Move:
    """Orders of one kind for one group. Units leave their origins and take the arrivals' paths, in any pairing.

    With several origins this is a hub: a count for each origin and each target, instead of one for each pair. An order
    without a unit has no origins.
    """

    kind: Kind
    at: int
    """The number of its pass."""
    piece: Piece | None = None
    departures: dict[str, Term] = field(default_factory=dict)
    arrivals: list[Arrival] = field(default_factory=list)
    given: int | None = None
    """The index of the order in the file that this is."""
    after: int = -1
    """As in the states that it leaves."""
    in_bulk: bool = False
    """Each arrival is written as one order, with a count."""

    @property
    def orders(self) -> Term:
        """How many orders it takes to write this down."""
        if len(self.departures) == 1 and not self.in_bulk and self.given is None:
            return next(iter(self.departures.values()))
        return total(if_(one.count >= 1, 1, 0) if self.in_bulk else one.count for one in self.arrivals)

    def start(self, origin: str) -> State:
        assert self.piece
        return State(self.piece, origin, self.after)

    def end(self, origin: str, path: Path) -> State:
        assert self.piece
        after = self.after if self.given is None else self.given
        return State(self.kind.becomes(self.piece), self.kind.destination(origin, path), after)

    @cached_property
    def landings(self) -> list[tuple[State, Term]]:
        """The states that its units end in, and how many in each."""
        if not self.kind.moves:
            return [(self.end(origin, ()), count) for origin, count in self.departures.items()]
        piece, _, after = self.end("", self.arrivals[0].path)
        return [(State(piece, one.path[-1], after), one.count) for one in self.arrivals]
