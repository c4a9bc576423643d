"""The cheapest path to each place, for a walking order whose rules are said step by step."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import combinations
from typing import TypeAlias

from ...model.core.orders import binding_for
from ...model.core.strides import Stride
from ...model.core.symbols import OTHER, PLACE, TARGET, Piece
from ...model.core.turn import Turn
from ...model.logic.terms import FALSE, ZERO, Const, Number, Term, all_of, any_of
from .routes import Path, Ways

Leg: TypeAlias = tuple[str, Number, bool]
"""A step: its end, its cost, and whether a path can go on from there."""
Rule: TypeAlias = tuple[Term, Term, Term]
"""What is left, for one piece, of when a step is barred, when it is the last, and what it costs."""


class Shortest:
    """`settle` rids a term of its unknowns, and is told whether more of it is good.

    `legs` holds the steps that have been read, and can be shared with other kinds until the turn ends.
    """

    def __init__(
        self,
        turn: Turn,
        strides: list[tuple[Stride, Term]],
        ends: Term,
        settle: Callable[[Term, bool], Term],
        legs: dict[Rule, dict[str, list[Leg]]],
    ) -> None:
        # One search for each set of overrides that can hold together.
        reasons = list(dict.fromkeys(lifted for _, lifted in strides if lifted is not FALSE))
        each = (some for count in range(len(reasons) + 1) for some in combinations(reasons, count))
        self._searches = [
            _Search(turn, [one for one, lifted in strides if lifted not in some], all_of([ends, *some]), settle, legs)
            for some in each
        ]

    @property
    def careful(self) -> bool:
        """Some step hung on earlier orders, and was taken at its worst."""
        return any(search.careful for search in self._searches)

    def forget(self) -> None:
        """In a new turn, the same formulas speak of other counts."""
        for search in self._searches:
            search.rules.clear()

    def of(self, piece: Piece | None, origin: str) -> dict[str, Ways]:
        """The ways to each place that the piece, or a nameless counter, may reach."""
        ways: dict[str, Ways] = {}
        for legal, path in (way for search in self._searches for way in search.of(piece, origin)):
            ways.setdefault(path[-1], {}).setdefault(legal, path)
        return ways


class _Search:
    def __init__(
        self,
        turn: Turn,
        strides: list[Stride],
        ends: Term,
        settle: Callable[[Term, bool], Term],
        legs: dict[Rule, dict[str, list[Leg]]],
    ) -> None:
        [range_] = [one for one in strides if one.cost is not ZERO] or [Stride()]
        self._rule = any_of(one.barred for one in strides), any_of(one.stops for one in strides), range_.cost
        self._allowance, self._ends = range_.allowance, ends
        self._turn, self._settle, self._legs = turn, settle, legs
        self.rules: dict[Piece | None, tuple[Rule, dict[str, list[Leg]]]] = {}
        self.careful = False

    def of(self, piece: Piece | None, origin: str) -> list[tuple[Term, Path]]:
        turn, start = self._turn, binding_for(piece, origin, ())
        ends = self._settle(turn.read(turn.here(self._ends), start), True)
        if ends is FALSE:
            return []
        if piece not in self.rules:
            barred, stops, cost = (turn.read_of(turn.here(part), piece) for part in self._rule)
            self.rules[piece] = (barred, stops, cost), self._legs.setdefault((barred, stops, cost), {})
        allowance = self._worst(turn.read(turn.here(self._allowance), start), good=True)
        each = (
            (path, self._settle(turn.read(ends, {TARGET: path[-1]}), True))
            for path in self._paths(piece, origin, allowance)
        )
        return [(legal, path) for path, legal in each if legal is not FALSE]

    def _paths(self, piece: Piece | None, origin: str, allowance: Number) -> Iterator[Path]:
        """Dijkstra's search, which stops at the allowance. Of equal paths it takes the shortest."""
        reached: set[str] = set()
        waiting: list[tuple[Number, int, Path, bool]] = [(0, 0, (origin,), True)]
        while waiting:
            spent, length, path, onward = heappop(waiting)
            if path[-1] not in reached:
                reached.add(path[-1])
                yield from [path[1:]] if length else ()
                for place, cost, further in self._from(*self.rules[piece], path[-1]) if onward else ():
                    if place not in reached and spent + cost <= allowance:
                        heappush(waiting, (spent + cost, length + 1, (*path, place), further))

    def _from(self, rule: Rule, known: dict[str, list[Leg]], start: str) -> list[Leg]:
        if start not in known:
            legs = known[start] = []
            onward = [self._turn.read(part, {OTHER: start}) for part in rule]
            for end in self._turn.board.neighbours(start):
                barred, stops, cost = (self._worst(self._turn.read(part, {PLACE: end}), False) for part in onward)
                legs += [] if barred else [(end, cost, not stops)]
        return known[start]

    def _worst(self, subject: Term, good: bool) -> Number:
        known = subject if isinstance(subject, Const) else self._settle(subject, good)
        self.careful |= not isinstance(known, Const)
        return known.low if good else known.high
