"""Real places for the orders that a relaxed plan sends elsewhere. They are guesses, for a narrowed model to try."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from ...model.engine.turn import Turn
from ...model.logic.evaluate import extreme
from ...model.logic.terms import TRUE, Term
from ...model.rulebook.orders import Order, binding_for
from ...model.rulebook.symbols import ORIGIN, TARGET, Count, Piece
from ..backends.clock import Clock, OutOfTime
from ..backends.search import Outcome
from ..encoding.elsewhere import ELSEWHERE
from ..encoding.reductions.routes import fewest_steps
from .problem import Problem

_WORK_A_TRY = 3e-5


def detours(loose: Problem, outcome: Outcome, choices: int, clock: Clock) -> tuple[set[str], set[str]]:
    """The omitted places that the plan could go by, and the units for which there seem to be none.

    A place may allow an order and still not serve its purpose, so each gets several `choices`, from all over the map.
    """
    board, finder = loose.scenario.board, _Finder(loose, clock)
    trails: dict[str | int, list[Order]] = {}
    for index, (order, _) in enumerate(loose.orders(outcome)):
        trails.setdefault(order.unit or index, []).append(order)
    starts: dict[str | None, tuple[Piece, str]] = {piece.name: (piece, at) for piece, at in board.pieces.items()}
    stranded: set[str] = set()
    for orders in trails.values():
        if any(map(_is_vague, orders)):
            piece, origin = starts.get(orders[0].unit, (None, orders[0].origin))
            if not finder.find(piece, origin, orders, choices) and piece:
                finder.find_a_longer_way(piece, origin, orders, loose.scenario.turns)
                stranded.add(piece.name)
        finder.places.update(place for order in orders for place in order.path if place in finder.omitted)
    return finder.places, stranded


class _Finder:
    """Searches the whole map for places that make one unit's orders legal, and collects them in `places`."""

    def __init__(self, loose: Problem, clock: Clock) -> None:
        self.omitted = dict.fromkeys(loose.scenario.omitted_places)
        self.places: set[str] = set()
        self._sequence: list[str] = []
        self._turn = Turn(loose.rules, loose.scenario.including(self.omitted).board)
        self._hopeful, self._clock = loose.open.options.hopeful, clock
        self._dead_ends: set[tuple[Piece | None, str | None, Sequence[Order]]] = set()

    def find(self, piece: Piece | None, origin: str | None, orders: Sequence[Order], choices: int) -> bool:
        found, every = False, list(self.omitted)
        with suppress(OutOfTime):
            for start in range(0, len(every), -(-len(every) // choices)):
                self._sequence = every[start:] + every[:start]
                found |= self._go(piece, origin, tuple(orders))
        return found

    def find_a_longer_way(self, piece: Piece, origin: str | None, orders: Sequence[Order], turns: int) -> None:
        """What looked like one hop may take several. Each goes as near as it can to where the unit comes back."""
        hop = next(at for at, order in enumerate(orders) if _is_vague(order))
        back = next((order.path[-1] for order in orders[hop:] if order.path and not _is_vague(order)), None)
        if back is None or not orders[hop].kind.moves:
            return
        self._sequence = [place for place in fewest_steps(self._turn.board, back) if place in self.omitted]
        with suppress(OutOfTime):
            for more in range(1, turns):
                for again in dict.fromkeys(order.kind for order in orders[hop : hop + 2] if order.kind.moves):
                    hops = [replace(orders[hop], kind=again)] * more
                    if self._go(piece, origin, (*orders[: hop + 1], *hops, *orders[hop + 1 :]), greedy=True):
                        return

    def _go(self, piece: Piece | None, origin: str | None, orders: tuple[Order, ...], greedy: bool = False) -> bool:
        """Depth first. A place that no other unit has taken is tried first, since there may be room for one only."""
        if not orders:
            return True
        if (piece, origin, orders) in self._dead_ends:
            return False
        order, turn = orders[0], self._turn
        vague = _is_vague(order)
        legal = turn.read_of(turn.here(turn.rules.legal(order.kind, len(order.path))), piece)
        known = binding_for(None, None, () if vague else order.path) | ({ORIGIN: origin} if origin else {})
        legal = turn.at_any_moment(legal, known)
        paths = [(place,) for place in sorted(self._sequence, key=self.places.__contains__)] if vague else [order.path]
        each = ((path, turn.at_any_moment(legal, {TARGET: path[-1]}) if vague else legal) for path in paths)
        allowed = (path for path, there in each if self._may_hold(there))
        for path in islice(allowed, 1 if greedy and orders[1:] and _is_vague(orders[1]) else None):
            if self._go(piece, origin and order.kind.destination(origin, path), orders[1:], greedy):
                self.places.update(path if vague else ())
                return True
        self._dead_ends.add((piece, origin, orders))
        return False

    def _may_hold(self, legal: Term) -> bool:
        """With the counts at their best, and unknown facts as the model takes them."""
        self._clock.charge(_WORK_A_TRY)
        at_best = extreme(legal, upper=True, contrary=lambda one: not (self._hopeful or isinstance(one.symbol, Count)))
        return at_best is TRUE


def _is_vague(order: Order) -> bool:
    return bool(order.path) and order.path[-1] in ELSEWHERE
