"""The choices in an open turn, and how the chosen counts become orders for named units."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ...model.core.game import Board
from ...model.core.orders import Kind, Order
from ...model.core.symbols import Piece
from ...model.logic.evaluate import number
from ...model.logic.terms import TRUE, Term, if_, total
from ..backends.search import Outcome
from .groups import Groups
from .routes import Path, Ways


@dataclass(frozen=True)
class Arrival:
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

    @property
    def orders(self) -> Term:
        """How many orders it takes to write this down."""
        return total(
            one.count if self.piece or (self.kind.singly and self.given is None) else if_(one.count >= 1, 1, 0)
            for one in self.arrivals
        )


class Named(NamedTuple):
    at: int
    order: Order
    given: int | None


def name_orders(moves: Sequence[Move], groups: Groups, board: Board, outcome: Outcome) -> Iterator[Named]:
    """The chosen orders, with a counter picked from its group for each."""
    whereabouts = {piece.name: (piece, place) for piece, place in board.pieces.items()}
    acted: set[tuple[str, int]] = set()
    done = 0
    for move in moves:
        for lapsing in (one.lapsing for one in groups.passes[done : move.at] if one.lapsing):
            whereabouts = {name: (piece.without(lapsing), place) for name, (piece, place) in whereabouts.items()}
        done, turn = move.at, groups.passes[move.at].turn
        taken = [(count, one) for one in move.arrivals if (count := int(number(outcome.read(one.count))))]
        chosen = [
            (count, next(path for legal, path in one.ways.items() if outcome.read(legal) is TRUE))
            for count, one in taken
        ]
        if move.piece is None:
            start, singly = next(iter(move.departures), None), move.kind.singly and move.given is None
            for count, path in chosen:
                order = Order(move.kind, None, path, 1 if singly else count, turn, start)
                yield from [Named(move.at, order, move.given)] * (count if singly else 1)
        if move.piece is None or not chosen:
            continue
        group = groups.of(move.piece, move.at)
        origins = [place for place, count in move.departures.items() for _ in range(int(number(outcome.read(count))))]
        for origin, path in _paired(origins, [path for count, path in chosen for _ in range(count)]):
            piece = next(
                piece
                for name, (piece, place) in whereabouts.items()
                if place == origin and (name, move.at) not in acted and groups.of(piece, move.at) == group
            )
            acted.add((piece.name, move.at))
            whereabouts[piece.name] = (move.kind.becomes(piece), move.kind.destination(origin, path))
            if move.given is not None or not (move.kind.moves and path == (origin,)):
                yield Named(move.at, Order(move.kind, piece.name, path, 1, turn), move.given)


def _paired(origins: list[str], paths: list[tuple[str, ...]]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Pair a unit that leaves a place with an arrival there first: it can simply stay."""
    leaving = []
    for origin in origins:
        if (origin,) in paths:
            paths.remove((origin,))
            yield origin, (origin,)
        else:
            leaving.append(origin)
    yield from zip(leaving, paths, strict=True)
