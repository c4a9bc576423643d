"""From the chosen counts to orders, with a counter picked from its group for each."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ...model.engine.turn import Turn
from ...model.logic.terms import TRUE, Term
from ...model.rulebook.orders import Order
from ...model.rulebook.symbols import Piece
from ..backends.search import Outcome
from .moves import Move, State
from .reductions.groups import Groups
from .reductions.routes import Path


class Named(NamedTuple):
    """An order of a solution, with its pass and, if it is one of the file's, its index."""

    at: int
    nth: int
    """How many orders its unit has taken before it in this step."""
    order: Order
    given: int | None


class _Arc(NamedTuple):
    """One unit's order."""

    move: Move
    origin: str
    path: Path


def name_orders(moves: Sequence[Move], groups: Groups, last: Turn, outcome: Outcome) -> Iterator[Named]:
    """The orders that a solution's counts stand for."""
    units = {piece.name: State(piece, place) for piece, place in last.board.pieces.items()}
    done = 0
    for at, in_the_pass in groupby(moves, lambda move: move.at):
        turn = groups.passes[at].turn
        for ended in map(last.as_of, range(done, turn)):
            units = {name: State(_successor(one.piece, ended, outcome), one.place) for name, one in units.items()}
        done = turn
        arcs: list[_Arc] = []
        for move in in_the_pass:
            chosen = _chosen(move, outcome)
            if move.piece and chosen:
                origins = [place for place, count in move.departures.items() for _ in range(_value(count, outcome))]
                arcs += _paired(move, origins, [path for count, path in chosen for _ in range(count)])
            for count, path in () if move.piece else chosen:
                order = Order(
                    move.kind, None, path, count if move.in_bulk else 1, turn, next(iter(move.departures), None)
                )
                yield from [Named(at, 0, order, move.given)] * (1 if move.in_bulk else count)
        for name, trail in _Trails(groups, at, arcs).of(units).items() if arcs else ():
            for nth, (move, origin, path) in enumerate(trail):
                units[name] = State(move.kind.becomes(units[name].piece), move.kind.destination(origin, path))
                stays = len(move.departures) > 1 and move.kind.moves and path == (origin,)
                if not stays:
                    yield Named(at, nth, Order(move.kind, name, path, 1, turn), move.given)


def _successor(piece: Piece, ended: Turn, outcome: Outcome) -> Piece:
    return next(one for one, when in ended.successors(piece).items() if when is TRUE or outcome.read(when) is TRUE)


def _value(count: Term, outcome: Outcome) -> int:
    return int(outcome.value(count))


def _chosen(move: Move, outcome: Outcome) -> list[tuple[int, Path]]:
    taken = [(count, one) for one in move.arrivals if (count := _value(one.count, outcome))]
    return [
        (count, next(path for legal, path in one.ways.items() if outcome.read(legal) is TRUE)) for count, one in taken
    ]


def _paired(move: Move, origins: list[str], paths: list[Path]) -> Iterator[_Arc]:
    """In a hub, pair a unit that leaves a place with an arrival there first: it can simply stay."""
    leaving = []
    for origin in origins:
        if (origin,) in paths:
            paths.remove((origin,))
            yield _Arc(move, origin, (origin,))
        else:
            leaving.append(origin)
    yield from (_Arc(move, origin, path) for origin, path in zip(leaving, paths, strict=True))


class _Trails:
    """Deals a step's orders out to units, a round at a time. A cycle that is left over goes to a unit passing by."""

    def __init__(self, groups: Groups, at: int, arcs: list[_Arc]) -> None:
        self._groups, self._at = groups, at
        self._waiting: dict[Hashable, list[_Arc]] = {}
        for arc in arcs:
            self._waiting.setdefault(self._key(arc.move.start(arc.origin)), []).append(arc)

    def of(self, units: dict[str, State]) -> dict[str, list[_Arc]]:
        trails: dict[str, list[_Arc]] = {}
        walking = dict(units)
        while walking:
            taken = {name: arc for name, state in walking.items() if (arc := self._take(state))}
            for name, arc in taken.items():
                trails.setdefault(name, []).append(arc)
            walking = {name: arc.move.end(arc.origin, arc.path) for name, arc in taken.items()}
        for trail in trails.values():
            for nth, arc in enumerate(trail):  # The trail grows meanwhile.
                trail[nth:nth] = self._cycle(arc.move.start(arc.origin))
        return trails

    def _cycle(self, state: State) -> list[_Arc]:
        found = []
        while arc := self._take(state):
            found.append(arc)
            state = arc.move.end(arc.origin, arc.path)
        return found

    def _take(self, state: State) -> _Arc | None:
        arcs = self._waiting.get(self._key(state))
        return arcs.pop(0) if arcs else None

    def _key(self, state: tuple[Piece, str, int]) -> Hashable:
        piece, place, after = state
        return self._groups.of(piece, self._at), place, after
