"""The cheapest path to each place, for a walking order whose rules are said step by step."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from heapq import heappop, heappush
from itertools import combinations, pairwise
from typing import NamedTuple, TypeAlias

from ....model.dataclass import dataclass
from ....model.engine.in_force import PathRules
from ....model.engine.turn import Turn
from ....model.logic.caching import cached_method
from ....model.logic.terms import FALSE, TRUE, VARIABLES, ZERO, Number, Term, all_of, any_of, total
from ....model.rulebook.orders import binding_for
from ....model.rulebook.path_rules import PathRule
from ....model.rulebook.symbols import OTHER, PLACE, TARGET, Piece
from ..options import Paths
from .routes import Path, Ways

StepRule: TypeAlias = tuple[Term, ...]
"""When a step is barred, when it is the last, and what it costs."""


class Leg(NamedTuple):
    """A step. Its terms are constants, unless they hang on earlier orders."""

    end: str
    barred: Term
    stops: Term
    cost: Term


Steps: TypeAlias = Callable[[str], list[Leg]]
"""The steps that one piece can take from a place."""


OpenPaths: TypeAlias = Iterable[tuple[Term, Path]]
"""Paths, each with the condition on which it is open."""


class Variant(NamedTuple):
    """The rules that stand while some of the overrides hold."""

    step: StepRule
    allowance: Term
    any_one_step: Term
    ends: Term


@dataclass
class Shortest:
    """Finds the paths of a walking order by Dijkstra's search, once for each set of overrides that can hold."""

    turn: Turn
    rules: PathRules
    settle: Callable[[Term, bool], Term]
    """Rids a term of its unknowns, and is told whether more of it is good."""
    legs: dict[StepRule, dict[str, list[Leg]]]
    """The steps that have been read. Other kinds can share them until the turn ends."""
    paths: Paths = "worst"
    round_trips: bool = False
    """A path may end where it began."""
    tries_doubtful_paths: bool = False
    """Where paths are taken at their worst, the one that is cheapest at best is offered too, with its condition."""
    inexact: bool = False
    """Whether some place can be reached hung on earlier orders, which were taken at their worst or their best."""

    def __post_init__(self) -> None:
        self._variants = list(_variants(*self.rules))

    def forget(self) -> None:
        """In a new turn, the same formulas speak of other counts."""
        self.legs.clear()

    def of(self, piece: Piece | None, origin: str) -> list[Ways]:
        """The ways to each place that the piece, or a nameless counter, may reach."""
        return self._ways(piece, origin, partial(self._paths, piece, origin))

    def _ways(self, piece: Piece | None, origin: str, paths: Callable[[Variant, Term], OpenPaths]) -> list[Ways]:
        """`paths` is told the rules that stand, and the allowance."""
        turn, start = self.turn, binding_for(piece, origin, ())
        ways: dict[str, Ways] = {}
        for variant in self._variants:
            if (ends := self.settle(turn.read(turn.here(variant.ends), start), True)) is FALSE:
                continue
            allowance = self.settle(turn.read(turn.here(variant.allowance), start), True)
            for is_open, path in paths(variant, allowance):
                if (legal := is_open & self.settle(turn.read(ends, {TARGET: path[-1]}), True)) is not FALSE:
                    ways.setdefault(path[-1], {}).setdefault(legal, path)
        return list(ways.values())

    def _paths(self, piece: Piece | None, origin: str, variant: Variant, allowance: Term) -> OpenPaths:
        rule = self._for_piece(variant.step, piece)
        steps = partial(self._legs_from, rule, self.legs.setdefault(rule, {}))
        return self._open_paths(steps, origin, allowance, self._any_one_step(variant, piece))

    def _any_one_step(self, variant: Variant, piece: Piece | None) -> Term:
        return self.settle(self.turn.read(self.turn.read_of(variant.any_one_step, piece)), True)

    @cached_method
    def _for_piece(self, rule: StepRule, piece: Piece | None) -> StepRule:
        return tuple(self.turn.read_of(self.turn.here(part), piece) for part in rule)

    def _open_paths(self, steps: Steps, origin: str, allowance: Term, any_one_step: Term) -> OpenPaths:
        self._varies = bool(allowance.leaves & VARIABLES)
        sure = self._cheapest(steps, origin, allowance.low, at_best=False)
        yield from ((TRUE, path) for path in sure.values())
        for leg in steps(origin) if any_one_step is not FALSE else ():
            if leg.end not in sure and (is_open := any_one_step & ~leg.barred) is not FALSE:
                sure |= {leg.end: (leg.end,)} if is_open is TRUE else {}
                yield is_open, (leg.end,)
        at_best = self._cheapest(steps, origin, allowance.high, at_best=True) if self._varies else sure
        if doubtful := {end: path for end, path in at_best.items() if end not in sure}:
            self.inexact |= self.paths != "exact"
            if self.paths == "best":
                yield from ((TRUE, path) for path in doubtful.values())
            elif self.paths == "exact":
                every = self._every_path(steps, (origin,), TRUE, allowance)
                yield from ((legal, path) for legal, path in every if path[-1] in doubtful)
            elif self.tries_doubtful_paths:
                yield from ((self._is_open(steps, (origin, *path), allowance), path) for path in doubtful.values())

    def _is_open(self, steps: Steps, path: Path, allowance: Term) -> Term:
        legs = [next(leg for leg in steps(start) if leg.end == end) for start, end in pairwise(path)]
        shut = any_of([*(leg.barred for leg in legs), *(leg.stops for leg in legs[:-1])])
        return ~shut & (total(leg.cost for leg in legs) <= allowance)

    def _cheapest(self, steps: Steps, origin: str, allowance: Number, at_best: bool) -> dict[str, Path]:
        """Dijkstra's search, which stops at the allowance. Of equal paths it takes the shortest."""
        found: dict[str, Path] = {}
        waiting: list[tuple[Number, int, Path, bool]] = [(0, 0, (origin,), True)]
        while waiting:
            spent, length, path, onward = heappop(waiting)
            if path[-1] in found:
                continue
            if length:
                found[path[-1]] = path[1:]
            for end, barred, stops, cost in steps(path[-1]) if onward else ():
                self._varies |= bool((barred.leaves | stops.leaves | cost.leaves) & VARIABLES)
                shut, last, price = (one.low if at_best else one.high for one in (barred, stops, cost))
                fresh = end not in found and (end != origin or self.round_trips)
                if fresh and not shut and spent + price <= allowance:
                    heappush(waiting, (spent + price, length + 1, (*path, end), not last and end != origin))
        return found

    def _every_path(self, steps: Steps, path: Path, is_open: Term, left: Term) -> Iterator[tuple[Term, Path]]:
        """Each way on from a path, with the condition on which it is open. There can be very many."""
        for end, barred, stops, cost in steps(path[-1]):
            entered = is_open & ~barred
            if end not in path[1:] and (legal := self.settle(entered & (cost <= left), True)) is not FALSE:
                yield legal, (*path[1:], end)
                if end != path[0]:
                    yield from self._every_path(steps, (*path, end), entered & ~stops, left - cost)

    def _legs_from(self, rule: StepRule, known: dict[str, list[Leg]], start: str) -> list[Leg]:
        if start not in known:
            onward = [self.turn.read(part, {OTHER: start}) for part in rule]
            each = (
                Leg(end, *(self.settle(self.turn.read(part, {PLACE: end}), False) for part in onward))
                for end in self.turn.board.neighbours(start)
            )
            known[start] = [leg for leg in each if leg.barred is not TRUE]
        return known[start]


def _variants(path_rules: list[tuple[PathRule, Term]], ends: Term) -> Iterator[Variant]:
    reasons = list(dict.fromkeys(lifted for _, lifted in path_rules if lifted is not FALSE))
    for holding in (some for count in range(len(reasons) + 1) for some in combinations(reasons, count)):
        rules = [one for one, lifted in path_rules if lifted not in holding]
        [costed] = [one for one in rules if one.cost is not ZERO] or [PathRule()]
        step = any_of(one.barred for one in rules), any_of(one.stops for one in rules), costed.cost
        yield Variant(step, costed.allowance, costed.any_one_step, all_of([ends, *holding]))
