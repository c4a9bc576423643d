"""The units of one step as a flow between states, so that each can take as many orders as the rules allow."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import repeat
from typing import NamedTuple

from ...model.logic.terms import ZERO, Term, Var, all_of, any_of, linear, not_positive, total
from ...model.rulebook.orders import Kind
from .moves import Move, State


class Flow(NamedTuple):
    """The units of one pass: how many are in each state before its moves and after, and the constraints on that."""

    before: Mapping[State, Term]
    moves: Sequence[Move]
    after: Mapping[State, Term]
    constraints: list[Term]


def flow(stock: Mapping[State, Term], moves: Sequence[Move], most: Callable[[State], int]) -> Flow:
    """A state that can be left gets a count of those who stay. So each stock is a sum, which relaxes well."""
    ending = {state: [count] for state, count in stock.items()}
    leaving: dict[State, list[Term]] = {}
    for move in moves:
        for state, count in move.landings:
            ending.setdefault(state, []).append(count)
        for origin, count in move.departures.items():
            leaving.setdefault(move.start(origin), []).append(count)
    staying = {state: Var(f"{state.piece} stays in {state.place}", most(state)) for state in leaving}
    after = {state: staying[state] if state in staying else total(counts) for state, counts in ending.items()}
    constraints = []
    for state, counts in leaving.items():
        excess = linear([(staying[state], 1), *zip(counts, repeat(1)), *zip(ending[state], repeat(-1))])
        constraints.append(all_of((not_positive(excess), not_positive(linear([(excess, -1)])))))
    return Flow(stock, moves, after, constraints)


def no_phantoms(stock: Mapping[State, Term], moves: Sequence[Move], gainful: Collection[Kind]) -> Iterator[Term]:
    """A flow can go round a cycle that no unit enters. Where that would gain something, a unit must get there."""
    starts = {move.start(origin) for move in moves for origin in move.departures}
    paying = [move for move in moves if move.kind in gainful]
    if not any(state in starts for move in paying for state, _ in move.landings):
        return
    import networkx as nx  # It is slow to load, and seldom needed.

    arcs = [(move, *arc) for move in moves for arc in _arcs(move)]
    graph = nx.DiGraph((start, end) for _, start, end, _ in arcs)
    part = {state: states for states in map(frozenset, nx.strongly_connected_components(graph)) for state in states}
    cyclic = {part[start] for move, start, end, _ in arcs if move.kind in gainful and end in part[start]}
    depth = {state: Var("depth", len(part[state]) - 1) for state in graph if part[state] in cyclic}
    reached = {state: [stock.get(state, ZERO) >= 1] for state in depth}
    left: dict[State, list[Term]] = {state: [] for state in depth}
    for _, start, end, taken in arcs:
        if end in depth and start != end:
            reached[end].append(taken & (depth[start] < depth[end]) if start in part[end] else taken)
        if start in depth:
            left[start].append(taken)
    yield from (any_of(left[state]).implies(any_of(reached[state])) for state in depth)


def _arcs(move: Move) -> Iterator[tuple[State, State, Term]]:
    """Each pair of states that the move joins, and when it does."""
    for origin, count in move.departures.items():
        if not move.kind.moves:
            yield move.start(origin), move.end(origin, ()), count >= 1
        for one in move.arrivals if move.kind.moves else ():
            yield move.start(origin), move.end(origin, one.path), (count >= 1) & (one.count >= 1)
