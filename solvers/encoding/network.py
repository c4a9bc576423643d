"""All that one unit could do in a model if it had the map to itself: a graph of its states, pass after pass."""

from __future__ import annotations

import math
from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from functools import cache
from operator import add, ge
from typing import NamedTuple, TypeAlias

from ...model.logic.terms import TRUE, Number, Term
from .flow import Flow
from .moves import Move, State
from .reductions.groups import Groups

Footprint: TypeAlias = tuple[Number, ...]
"""What a unit adds to each of some sums. More is better."""
Front: TypeAlias = frozenset[Footprint]
"""Footprints of which none is as good as another in every sum."""

_LARGEST_FRONT = 150
_END = 0


class TooTangled(Exception):
    """A unit can go round in a circle within one step, or can serve the sums in too many combinations."""


class _Arc(NamedTuple):
    """A way from one node to another, with the variable that counts the units that go so, if there is one."""

    to: int
    taking: Term | None
    orders: int = 0
    sure: bool = True
    """It is legal whatever other units do, limits apart."""
    moves: bool = False


class Network:
    """Its nodes are numbered from the end of the plan, so every arc leads to a lower number."""

    def __init__(self, flows: Sequence[Flow], groups: Groups) -> None:
        self._groups = groups
        self._arcs: list[list[_Arc]] = [[]]
        self.entries: dict[int, dict[State, int]] = {}
        """By the number of a pass, the node of each state in which a unit can be as it begins."""
        later = None
        for flow in reversed(flows):
            at = flow.moves[0].at
            self.entries[at], later = self._add(flow, later), at

    def counts(self, at: int) -> set[Term]:
        """The variables that count units from that pass on."""
        nodes = self._arcs[: max(self.entries[at].values()) + 1]
        return {arc.taking for arcs in nodes for arc in arcs if arc.taking is not None}

    def fronts(self, at: int, gains: Mapping[Term, Footprint], sums: int) -> dict[State, Front]:
        """The best footprints from each state as that pass begins. Each unit that a variable counts adds its gains."""
        shifted = cache(lambda front, gain: frozenset(tuple(map(add, one, gain)) for one in front))
        best = cache(_best)
        found: list[Front] = [frozenset([(0,) * sums])]
        for arcs in self._arcs[1 : max(self.entries[at].values()) + 1]:
            onward = ((found[one.to], None if one.taking is None else gains.get(one.taking)) for one in arcs)
            each = [shifted(front, gain) if gain else front for front, gain in onward]
            found.append(each[0] if len(each) == 1 else best(frozenset(each)))
        return {state: found[node] for state, node in self.entries[at].items()}

    def detours(self, targets: Iterable[Container[Term]]) -> list[Term]:
        """The counts of the moves that are on no unit's shortest way from the start to a target, or on to the next.

        A unit reaches a target when one of its variables counts it. Ways are measured with and without those that hang
        on other units.
        """
        measures = [(one, surely, self._distances(one, surely)) for one in targets for surely in (False, True)]
        reached = set(self.entries[min(self.entries)].values()) if self.entries else set()
        direct: set[Term | None] = set()
        for node in reversed(range(len(self._arcs))):
            if node in reached:
                ahead = [one for one in measures if one[2][node] < math.inf]
                for arc in self._arcs[node]:
                    if not arc.moves or any(_length(arc, *one) == one[2][node] for one in ahead):
                        direct.add(arc.taking)
                        reached.add(arc.to)
        counts = (arc.taking for arcs in self._arcs for arc in arcs)
        return list(dict.fromkeys(count for count in counts if count is not None and count not in direct))

    def _distances(self, target: Container[Term], surely: bool) -> list[float]:
        """The fewest orders from each node. This is `_length`, written out because it is the inner loop."""
        found = [math.inf]
        for arcs in self._arcs[1:]:
            least = math.inf
            for to, count, orders, sure, _ in arcs:
                if (sure or not surely) and (length := orders if count in target else orders + found[to]) < least:
                    least = length
            found.append(least)
        return found

    def _add(self, flow: Flow, later: int | None) -> dict[State, int]:
        """The nodes of one pass. `later` is the next in which there are moves."""
        groups, leaving = self._groups, dict[State, list[Move]]()
        for move in flow.moves:
            for origin in move.departures:
                leaving.setdefault(move.start(origin), []).append(move)
        lapsing = frozenset(mark for one in groups.passes[flow.moves[0].at : later] for mark in one.lapsing)
        group = cache(lambda piece: groups.of(piece, later or 0))
        onward = {(group(piece), place): node for (piece, place, _), node in self.entries.get(later or -1, {}).items()}
        nodes: dict[Hashable, int] = {}
        under_way: set[State] = set()

        def node_of(state: State) -> int:
            if (found := nodes.get(state)) is None:
                if state in under_way:
                    raise TooTangled
                under_way.add(state)
                then = next_from(state) if later else _END
                if state in leaving:
                    ways = [arc for move in leaving[state] for arc in leaving_by(move, state.place)]
                    then = self._node([_Arc(then, flow.after[state]), *ways])
                found = nodes[state] = then
            return found

        def next_from(state: State) -> int:
            """A mark that only may expire is taken to do whichever suits the unit."""
            keys = ((group(piece), state.place) for piece in groups.lapsed(state.piece, lapsing))
            ends = [onward[key] for key in keys if key in onward]
            return ends[0] if len(ends) == 1 else self._node([_Arc(end, None) for end in ends])

        def leaving_by(move: Move, origin: str) -> list[_Arc]:
            if len(move.departures) == 1:
                return arriving_by(move, origin)
            if (hub := (id(move), None if move.kind.moves else origin)) not in nodes:
                nodes[hub] = self._node(arriving_by(move, origin))
            return [_Arc(nodes[hub], move.departures[origin], moves=move.kind.moves)]

        def arriving_by(move: Move, origin: str) -> list[_Arc]:
            moves = move.kind.moves
            ends = [state for state, _ in move.landings] if moves else [move.end(origin, ())] * len(move.arrivals)
            chosen = moves and move.given is None
            return [
                _Arc(node_of(end), one.count, 1, TRUE in one.ways, chosen)
                for end, one in zip(ends, move.arrivals, strict=True)
            ]

        return {state: node_of(state) for state in flow.before}

    def _node(self, arcs: list[_Arc]) -> int:
        self._arcs.append(arcs)
        return len(self._arcs) - 1


def _length(arc: _Arc, target: Container[Term], surely: bool, distances: list[float]) -> float:
    """The fewest orders that reach the target by this arc."""
    if surely and not arc.sure:
        return math.inf
    return arc.orders if arc.taking in target else arc.orders + distances[arc.to]


def _best(fronts: frozenset[Front]) -> Front:
    kept: list[Footprint] = []
    for one in sorted(frozenset().union(*fronts), reverse=True):
        if not any(all(map(ge, other, one)) for other in kept):
            kept.append(one)
        if len(kept) > _LARGEST_FRONT:
            raise TooTangled
    return frozenset(kept)
