"""Paths over a map that the board has only in part. They go through any place, wherever they may end."""

from __future__ import annotations

import math
from collections.abc import Collection, Container, Hashable, Iterator
from dataclasses import field
from functools import lru_cache, partial
from heapq import heappop, heappush
from typing import NamedTuple

from ....model.dataclass import dataclass
from ....model.logic.caching import cached_method
from ....model.logic.evaluate import atoms, evaluate, extreme, substitute
from ....model.logic.terms import ATOMS, TRUE, Atom, Number, Term
from ....model.rulebook.symbols import Count, Mark, Piece, roles_in
from ..elsewhere import ASTRAY, ELSEWHERE, EnRoute
from .routes import Path, Ways
from .shortest import Leg, Shortest, Variant
from .step_table import StepTable, StepTables


class Journey(NamedTuple):
    """The quickest way to a place, by several orders."""

    orders: int
    spent: Number | float
    """Of the last order's allowance. It is infinite if that order can go no further."""
    path: Path
    halts: tuple[int, ...]
    """The indices in the path at which the earlier orders end."""


class Outlook(NamedTuple):
    """What a relaxed model has of the places that its board omits."""

    timed: Collection[str]
    """The places to which a walk from there takes its true number of orders. To any other it takes one."""
    orders_left: int
    """The most that a unit can walk after this one."""
    orders_in_all: int
    """The most that it can walk in the whole plan."""


class _Pace(NamedTuple):
    """How a piece walks at best, in any turn."""

    table: StepTable
    allowance: Number
    any_one_step: Number


@dataclass(kw_only=True)
class CrossCountry(Shortest):
    """Finds the paths of a walking order on a `PartialBoard`. A search is kept until something that it read changes."""

    tables: StepTables
    tries_doubtful_paths: bool = True
    _now: dict[Term, Term] = field(default_factory=dict)
    _searches: dict[Hashable, tuple[dict[Term, Term], list[tuple[Term, Path]]]] = field(default_factory=dict)

    def forget(self) -> None:
        self._now.clear()

    def to(self, ends: Container[str], piece: Piece | None, origin: str) -> list[Ways]:
        """As `of`, for these places alone."""

        def paths(variant: Variant, allowance: Term) -> Iterator[tuple[Term, Path]]:
            return (one for one in self._paths(piece, origin, variant, allowance) if one[1][-1] in ends)

        return self._ways(piece, origin, paths)

    def relaxed(self, outlook: Outlook, piece: Piece | None, origin: str) -> list[Ways]:
        """The ways to the board's places, and to stand-ins for the others.

        A unit that walks off the board says where it will next come back, and is `EnRoute` for as many orders as that
        takes at best. If that is no timed place, or it will not come back on foot, it is `ASTRAY`.
        """
        board = self.tables.opening.board.places

        def paths(variant: Variant, allowance: Term) -> Iterator[tuple[Term, Path]]:
            if isinstance(origin, EnRoute) or origin in ELSEWHERE:
                ends = [*self._onward_from(origin, outlook, piece, variant), *([origin] if self.round_trips else [])]
            else:
                real = self._paths(piece, origin, variant, allowance)
                yield from (kept := [one for one in real if one[1][-1] in board])
                ends = [ASTRAY, *self._setting_out(origin, outlook, piece, variant)] if len(kept) < len(real) else []
            yield from ((TRUE, (end,)) for end in ends)

        return self._ways(piece, origin, paths)

    def journeys(self, piece: Piece | None, origin: str, most: int) -> dict[str, Journey]:
        """To each place that so many orders could reach, with every count at its best."""
        return self._journeys(self._at_best(piece, self._variants[0]), origin, most)

    def _setting_out(self, origin: str, outlook: Outlook, piece: Piece | None, variant: Variant) -> Iterator[str]:
        # Where the rules for a unit can change along the way, no more than one further order is sure to be needed.
        steady = len(self._variants) == 1 and not _reads_a_mark(variant)
        goals = [one for one in self._enterable(self._at_best(piece, variant)) if one in outlook.timed]
        journeys = (
            self.journeys(piece, origin, outlook.orders_in_all) if steady and goals and outlook.orders_left else {}
        )
        for goal in goals:
            left = 1 if not steady else max(journeys[goal].orders - 1, 1) if goal in journeys else None
            if left is not None and left <= outlook.orders_left:
                yield EnRoute(goal, left)

    def _onward_from(self, origin: str, outlook: Outlook, piece: Piece | None, variant: Variant) -> list[str]:
        if isinstance(origin, EnRoute) and origin.goal:
            if origin.orders > outlook.orders_left + 1:
                return []
            return [origin.goal if origin.orders == 1 else EnRoute(origin.goal, origin.orders - 1)]
        places = self._enterable(self._at_best(piece, variant))
        return [place for place in places if origin in ELSEWHERE or place not in outlook.timed]

    def _paths(self, piece: Piece | None, origin: str, variant: Variant, allowance: Term) -> list[tuple[Term, Path]]:
        key = (table := self._table(piece, variant), origin, allowance, one_step := self._any_one_step(variant, piece))
        if key not in self._searches or any(
            self._as_it_stands(one) != was for one, was in self._searches[key][0].items()
        ):
            read: dict[Term, Term] = {}
            steps = partial(self._steps, table, read)
            self._searches[key] = read, list(self._open_paths(steps, origin, allowance, one_step))
        return self._searches[key][1]

    @cached_method
    def _table(self, piece: Piece | None, variant: Variant) -> StepTable:
        """A cost that reads an unknown allowance takes it to be what the allowance itself is taken to be."""
        opening = self.tables.opening
        allowance, *rule = (opening.read_of(opening.here(one), piece) for one in (variant.allowance, *variant.step))
        if type(allowance) is Atom and not _varies(allowance):
            rule = [substitute(part, {allowance: self.settle(allowance, True)}) for part in rule]
        return self.tables.of(tuple(rule))

    def _steps(self, table: StepTable, read: dict[Term, Term], start: str) -> list[Leg]:
        def now(part: Term) -> Term:
            return read.setdefault(part, self._as_it_stands(part)) if part.leaves & ATOMS else part

        return [Leg(end, now(barred), now(stops), now(cost)) for end, barred, stops, cost in table.legs(start)]

    def _as_it_stands(self, part: Term) -> Term:
        if (found := self._now.get(part)) is None:
            counted = evaluate(part, lambda leaf: self.turn.read(leaf) if isinstance(leaf.symbol, Count) else leaf)
            found = self._now[part] = self.settle(counted, False)
        return found

    @cached_method
    def _at_best(self, piece: Piece | None, variant: Variant) -> _Pace:
        opening = self.tables.opening
        each = (opening.read_of(opening.here(one), piece) for one in (variant.allowance, variant.any_one_step))
        return _Pace(self._table(piece, variant), *(self._best(one, True) for one in each))

    @cached_method
    def _best(self, part: Term, good: bool) -> Number:
        """With its counts at their best, and its unknown facts as the model takes them."""
        return self.settle(extreme(part, upper=good, spared=lambda one: not any(map(_varies, atoms(one)))), good).low

    @cached_method
    def _best_steps(self, pace: _Pace, start: str) -> list[tuple[str, Number, Number]]:
        """Each end, whether a path stops there, and the cost."""

        def best(part: Term) -> Number:
            return self._best(part, False) if part.leaves else part.low

        each = ((leg.end, best(leg.stops), best(leg.cost)) for leg in pace.table.legs(start) if not best(leg.barred))
        return [one for one in each if one[2] <= pace.allowance or pace.any_one_step]

    @cached_method
    def _enterable(self, pace: _Pace) -> list[str]:
        """The board's places that some step leads into."""
        board = self.tables.opening.board
        starts = {start for place in board.places for start in pace.table.onward(place)}
        ends = {end for start in starts for end, _, _ in self._best_steps(pace, start)}
        return [place for place in board.places if place in ends]

    @cached_method
    def _journeys(self, pace: _Pace, origin: str, most: int) -> dict[str, Journey]:
        """Dijkstra's search, on the number of orders and then on what the last has spent."""
        found: dict[str, Journey] = {}
        waiting = [Journey(1, 0, (origin,), ())]
        while waiting:
            orders, spent, path, halts = journey = heappop(waiting)
            if path[-1] not in found and orders <= most:
                found[path[-1]] = journey
                for end, stops, cost in self._best_steps(pace, path[-1]):
                    if end not in found:
                        halt = spent + cost > pace.allowance and len(path) > 1
                        used = math.inf if stops else cost if halt else spent + cost
                        onward = (*halts, len(path) - 1) if halt else halts
                        heappush(waiting, Journey(orders + halt, used, (*path, end), onward))
        return found


def _varies(atom: Atom) -> bool:
    return isinstance(atom.symbol, Count) or bool(roles_in(atom))


@lru_cache(maxsize=100)
def _reads_a_mark(variant: Variant) -> bool:
    return any(isinstance(atom.symbol, Mark) for atom in atoms(*variant.step, variant.allowance, variant.any_one_step))
