"""The cheapest path to each place, for a walking order whose rules are said step by step."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import combinations
from typing import NamedTuple, TypeAlias

from ....model.engine.turn import Turn
from ....model.logic.terms import FALSE, TRUE, VARIABLES, ZERO, Number, Term, all_of, any_of
from ....model.rulebook.orders import binding_for
from ....model.rulebook.path_rules import PathRule
from ....model.rulebook.symbols import OTHER, PLACE, TARGET, Piece
from ..options import Paths
from .routes import Path, Ways

Rule: TypeAlias = tuple[Term, Term, Term]
"""What is left, for one piece, of when a step is barred, when it is the last, and what it costs."""


class Leg(NamedTuple):
    """A step. Its terms are constants, unless they hang on earlier orders."""

    end: str
    barred: Term
    stops: Term
    cost: Term


class Shortest:
    """`settle` rids a term of its unknowns, and is told whether more of it is good.

    `legs` holds the steps that have been read, and can be shared with other kinds until the turn ends. With
    `round_trips`, a path may end where it began.
    """

    def __init__(
        self,
        turn: Turn,
        path_rules: list[tuple[PathRule, Term]],
        ends: Term,
        settle: Callable[[Term, bool], Term],
        legs: dict[Rule, dict[str, list[Leg]]],
        paths: Paths = "worst",
        round_trips: bool = False,
    ) -> None:
        # One search for each set of overrides that can hold together.
        reasons = list(dict.fromkeys(lifted for _, lifted in path_rules if lifted is not FALSE))
        each = (some for count in range(len(reasons) + 1) for some in combinations(reasons, count))
        standing = (([one for one, lifted in path_rules if lifted not in some], all_of([ends, *some])) for some in each)
        self._searches = [_Search(turn, *one, settle, legs, paths, round_trips) for one in standing]

    @property
    def inexact(self) -> bool:
        """Whether some place can be reached hung on earlier orders, which were taken at their worst or their best."""
        return any(search.inexact for search in self._searches)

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
        path_rules: list[PathRule],
        ends: Term,
        settle: Callable[[Term, bool], Term],
        legs: dict[Rule, dict[str, list[Leg]]],
        paths: Paths,
        round_trips: bool,
    ) -> None:
        [range_] = [one for one in path_rules if one.cost is not ZERO] or [PathRule()]
        self._rule = any_of(one.barred for one in path_rules), any_of(one.stops for one in path_rules), range_.cost
        self._allowance, self._ends = range_.allowance, ends
        self._turn, self._settle, self._legs = turn, settle, legs
        self._paths, self._round_trips = paths, round_trips
        self.rules: dict[Piece | None, tuple[Rule, dict[str, list[Leg]]]] = {}
        self.inexact = self._varies = False

    def of(self, piece: Piece | None, origin: str) -> list[tuple[Term, Path]]:
        turn, start = self._turn, binding_for(piece, origin, ())
        ends = self._settle(turn.read(turn.here(self._ends), start), True)
        if ends is FALSE:
            return []
        if piece not in self.rules:
            barred, stops, cost = (turn.read_of(turn.here(part), piece) for part in self._rule)
            self.rules[piece] = (barred, stops, cost), self._legs.setdefault((barred, stops, cost), {})
        allowance = self._settle(turn.read(turn.here(self._allowance), start), True)
        each = (
            (path, is_open & self._settle(turn.read(ends, {TARGET: path[-1]}), True))
            for is_open, path in self._open_paths(piece, origin, allowance)
        )
        return [(legal, path) for path, legal in each if legal is not FALSE]

    def _open_paths(self, piece: Piece | None, origin: str, allowance: Term) -> Iterator[tuple[Term, Path]]:
        self._varies = bool(allowance.leaves & VARIABLES)
        sure = self._cheapest(piece, origin, allowance.low, at_best=False)
        yield from ((TRUE, path) for path in sure.values())
        at_best = self._cheapest(piece, origin, allowance.high, at_best=True) if self._varies else sure
        if doubtful := {end: path for end, path in at_best.items() if end not in sure}:
            self.inexact |= self._paths != "exact"
            if self._paths == "best":
                yield from ((TRUE, path) for path in doubtful.values())
            elif self._paths == "exact":
                yield from (
                    way for way in self._every_path(piece, (origin,), TRUE, allowance) if way[1][-1] in doubtful
                )

    def _cheapest(self, piece: Piece | None, origin: str, allowance: Number, at_best: bool) -> dict[str, Path]:
        """Dijkstra's search, which stops at the allowance. Of equal paths it takes the shortest."""
        found: dict[str, Path] = {}
        waiting: list[tuple[Number, int, Path, bool]] = [(0, 0, (origin,), True)]
        while waiting:
            spent, length, path, onward = heappop(waiting)
            if path[-1] in found:
                continue
            if length:
                found[path[-1]] = path[1:]
            for end, barred, stops, cost in self._from(piece, path[-1]) if onward else ():
                self._varies |= bool((barred.leaves | stops.leaves | cost.leaves) & VARIABLES)
                shut, last, price = (one.low if at_best else one.high for one in (barred, stops, cost))
                if (
                    not shut
                    and end not in found
                    and spent + price <= allowance
                    and (end != origin or self._round_trips)
                ):
                    heappush(waiting, (spent + price, length + 1, (*path, end), not last and end != origin))
        return found

    def _every_path(self, piece: Piece | None, path: Path, is_open: Term, left: Term) -> Iterator[tuple[Term, Path]]:
        """Each way on from a path, with the condition on which it is open. There can be very many."""
        for end, barred, stops, cost in self._from(piece, path[-1]):
            entered = is_open & ~barred
            if end not in path[1:] and (legal := self._settle(entered & (cost <= left), True)) is not FALSE:
                yield legal, (*path[1:], end)
                if end != path[0]:
                    yield from self._every_path(piece, (*path, end), entered & ~stops, left - cost)

    def _from(self, piece: Piece | None, start: str) -> list[Leg]:
        rule, known = self.rules[piece]
        if start not in known:
            onward = [self._turn.read(part, {OTHER: start}) for part in rule]
            each = (
                Leg(end, *(self._settle(self._turn.read(part, {PLACE: end}), False) for part in onward))
                for end in self._turn.board.neighbours(start)
            )
            known[start] = [leg for leg in each if leg.barred is not TRUE]
        return known[start]
