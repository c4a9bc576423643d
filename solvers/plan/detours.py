"""Real places for the orders that a relaxed plan sends elsewhere. They are guesses, for a narrowed model to try."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations_with_replacement, islice, pairwise, product, takewhile
from typing import NamedTuple

from ...model.engine.turn import Turn
from ...model.logic.caching import cached_method
from ...model.logic.evaluate import extreme
from ...model.logic.terms import TRUE, Term, conjuncts
from ...model.rulebook.orders import Order, binding_for
from ...model.rulebook.symbols import ORIGIN, TARGET, Count, Piece
from ..backends.clock import Clock, OutOfTime
from ..backends.search import Outcome
from ..encoding.elsewhere import is_a_stand_in
from ..encoding.reductions.cross_country import CrossCountry, Journey
from ..encoding.reductions.routes import fewest_steps
from .problem import Problem

FIRST_CHOICES = 4
"""Of place for each order that a relaxed plan sends elsewhere. Each round has so many times more."""
_WORK_A_TRY = 3e-5
_STARTS_FOR_A_WALK = 12
_UNITS_TO_A_HEX = 3


class Detours(NamedTuple):
    """What a plan of the relaxed model shows to be missing from the board."""

    places: set[str]
    """The omitted places that the plan could go by."""
    stranded: set[str]
    """The units for which there seem to be none."""
    too_far: set[str]
    """The places that units walk to sooner than they can."""


def detours(loose: Problem, outcome: Outcome, choices: int, clock: Clock) -> Detours:
    """What a relaxed plan shows to be missing from the models.

    A place may allow an order and still not serve its purpose, so each gets several `choices`, from all over the map.
    """
    board, finder = loose.scenario.board, _Finder(loose, clock, choices)
    trails: dict[str | int, list[Order]] = {}
    for index, (order, _) in enumerate(loose.orders(outcome)):
        trails.setdefault(order.unit or index, []).append(order)
    starts: dict[str | None, tuple[Piece, str]] = {piece.name: (piece, at) for piece, at in board.pieces.items()}
    stranded: set[str] = set()
    too_far: set[str] = set()
    for orders in trails.values():
        if any(map(_is_vague, orders)):
            piece, origin = starts.get(orders[0].unit, (None, orders[0].origin))
            found = finder.find(piece, origin, orders)
            if not found and (untimed := _walked_to(orders) - loose.open.options.timed):
                too_far |= untimed
            elif not found and piece:
                finder.find_a_longer_way(piece, origin, orders, loose.scenario.turns)
                stranded.add(piece.name)
        finder.places.update(place for order in orders for place in order.path[-1:] if place in finder.omitted)
    # A plan that walks too fast is no guide to the places that a real one needs.
    return Detours(set() if too_far else finder.places, stranded, too_far)


class _Finder:
    """Searches the whole map for places that make one unit's orders legal, and collects them in `places`."""

    def __init__(self, loose: Problem, clock: Clock, choices: int) -> None:
        self._walker, self._choices = loose.open.walker, choices
        self._columns: Counter[tuple[str, int]] = Counter()
        """How many units halt in each place in each turn."""
        self.omitted = dict.fromkeys(loose.scenario.omitted_places)
        self.places: set[str] = set()
        self._sequence: list[str] = []
        self._turn = Turn(loose.rules, loose.scenario.including(self.omitted).board)
        self._hopeful, self._clock = loose.open.options.hopeful, clock
        self._dead_ends: set[tuple[Piece | None, str | None, Sequence[Order]]] = set()

    def find(self, piece: Piece | None, origin: str | None, orders: Sequence[Order]) -> bool:
        """Each place on a walk makes a model much larger, so a walk is found only once."""
        found, every = False, list(self.omitted)
        choices = 1 if any(one.kind.walks and _is_vague(one) for one in orders) or _walked_to(orders) else self._choices
        with suppress(OutOfTime):
            for start in range(0, len(every), -(-len(every) // choices)):
                self._sequence = every[start:] + every[:start]
                found |= self._go(piece, origin, tuple(orders))
        return found

    def find_a_longer_way(self, piece: Piece, origin: str | None, orders: Sequence[Order], turns: int) -> None:
        """What looked like one hop may take several. Each goes as near as it can to where the unit comes back.

        They may be of the first hop's kind, or all or all but the first of the next order's kind.
        """
        hop = next(at for at, order in enumerate(orders) if _is_vague(order))
        back = next((order.path[-1] for order in orders[hop:] if order.path and not _is_vague(order)), None)
        if back is None or not orders[hop].kind.moves:
            return
        kinds = dict.fromkeys(order.kind for order in orders[hop : hop + 2] if order.kind.moves)
        self._sequence = [place for place in fewest_steps(self._turn.board, back) if place in self.omitted]
        with suppress(OutOfTime):
            for more, (first, again) in product(range(1, turns), combinations_with_replacement(kinds, 2)):
                hops = [replace(orders[hop], kind=kind) for kind in (first, *[again] * more)]
                if self._go(piece, origin, (*orders[:hop], *hops, *orders[hop + 1 :]), greedy=True):
                    return

    def _go(self, piece: Piece | None, origin: str | None, orders: tuple[Order, ...], greedy: bool = False) -> bool:
        """Depth first. A place that no other unit has taken is tried first, since there may be room for one only."""
        if not orders:
            return True
        if (piece, origin, orders) in self._dead_ends:
            return False
        order, turn = orders[0], self._turn
        if origin and order.kind.walks and isinstance(walker := self._walker(order.kind), CrossCountry):
            return self._walk(walker, piece, origin, orders, greedy)
        vague = _is_vague(order)
        legal = turn.read_of(turn.here(turn.rules.legal(order.kind, len(order.path))), piece)
        known = binding_for(None, None, () if vague else order.path) | ({ORIGIN: origin} if origin else {})
        legal = turn.at_any_moment(legal, known)
        paths = [(place,) for place in sorted(self._sequence, key=self.places.__contains__)] if vague else [order.path]
        walks_on = vague and order.kind.moves and orders[1:] and orders[1].kind.walks
        if goal := walks_on and next((one.path[-1] for one in orders if one.path and not _is_vague(one)), None):
            paths = [(place,) for place in self._nearest_first(goal)]
        conditions = conjuncts(legal)
        allowed = (path for path in paths if self._may_hold(conditions, path[-1] if vague else None))
        tries = 1 if greedy and orders[1:] and _is_vague(orders[1]) else _STARTS_FOR_A_WALK if goal else None
        for path in islice(allowed, tries):
            if self._go(piece, origin and order.kind.destination(origin, path), orders[1:], greedy):
                self.places.update(path if vague else ())
                return True
        self._dead_ends.add((piece, origin, orders))
        return False

    def _walk(
        self, walker: CrossCountry, piece: Piece | None, origin: str, orders: tuple[Order, ...], greedy: bool
    ) -> bool:
        """The first orders are one journey, up to a place that is known or to an order that is no walk."""
        length = len(list(takewhile(lambda one: one.kind.walks and _is_vague(one), orders)))
        length += bool(orders[length:] and orders[length].kind.walks)
        journeys, last = walker.journeys(piece, origin, length), orders[length - 1]
        self._clock.charge(_WORK_A_TRY * len(journeys))
        anywhere = [end for end in sorted(journeys, key=self.places.__contains__) if end in self.omitted]
        if greedy and orders[length:] and _is_vague(orders[length]):
            anywhere = [end for end in self._sequence if end in journeys][:1]
        for end in anywhere if _is_vague(last) else journeys.keys() & last.path[-1:]:
            if self._go(piece, end, orders[length:], greedy):
                self.places.update(self.omitted.keys() & {end, *self._halts(journeys[end], orders[0].turn)})
                return True
        return False

    def _halts(self, journey: Journey, turn: int) -> Iterator[str]:
        """A hex may not hold a whole column, so its tail halts short. In a later round it can spread out too."""
        for number, at in enumerate(journey.halts, turn):
            self._columns[halt := journey.path[at], number] += 1
            yield journey.path[max(at - (self._columns[halt, number] - 1) // _UNITS_TO_A_HEX, 0)]
            yield from self._turn.board.neighbours(halt) if self._choices > FIRST_CHOICES else ()

    def _nearest_first(self, goal: str) -> list[str]:
        """In the first round the units share a place. Later each takes its own."""
        near = [place for place in fewest_steps(self._turn.board, goal) if place in self.omitted]
        return sorted(near, key=self.places.__contains__) if self._choices > FIRST_CHOICES else near

    def _may_hold(self, conditions: list[Term], target: str | None) -> bool:
        """One that fails is moved to the front of the list, since it is likely to fail for the next place too."""
        self._clock.charge(_WORK_A_TRY)
        for at, condition in enumerate(conditions):
            if not self._holds_at_best(condition, target):
                conditions.insert(0, conditions.pop(at))
                return False
        return True

    @cached_method
    def _holds_at_best(self, condition: Term, target: str | None) -> bool:
        """With the counts at their best, and unknown facts as the model takes them."""
        legal = self._turn.at_any_moment(condition, {TARGET: target}) if target else condition
        at_best = extreme(legal, upper=True, contrary=lambda one: not (self._hopeful or isinstance(one.symbol, Count)))
        return at_best is TRUE


def _is_vague(order: Order) -> bool:
    return bool(order.path) and is_a_stand_in(order.path[-1])


def _walked_to(orders: Sequence[Order]) -> set[str]:
    """The places where a unit comes back to the board on foot."""
    returns = (then for first, then in pairwise(orders) if _is_vague(first) and not _is_vague(then))
    return {order.path[-1] for order in returns if order.kind.walks}
