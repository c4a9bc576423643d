"""Which one order could be added to those given, and what would be said against it? No solver is loaded."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal

from ..model.core.clauses import Strength
from ..model.core.game import Scenario
from ..model.core.in_force import Rules
from ..model.core.judge import Breach, Hearing, judge
from ..model.core.orders import Kind, Order, binding_for
from ..model.core.symbols import ORIGIN, TARGET, UNIT, Piece
from ..model.core.turn import Turn
from ..model.logic.evaluate import possibly
from ..model.logic.terms import FALSE, TRUE, Term
from .encoding.routes import Path, Routes


@dataclass(frozen=True)
class Offer:
    order: Order
    origin: str | None
    replaces: tuple[int, ...]
    """The given orders that it takes the place of: the unit's own in that step, or a like order with a lower count."""
    verdict: Literal["legal", "illegal", "undetermined"]
    """Of what it adds: a fault that the given orders have anyway is not held against it."""
    reasons: tuple[str, ...]
    cost: Term


class NextOrders:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._kinds = [kind for kind in scenario.game.kinds if kind.step not in scenario.board.past]
        self._heard = cache(self._hear)

    @cached_property
    def _rules(self) -> Rules:
        return Rules(self._scenario)

    def of_unit(self, unit: str) -> Iterator[Order]:
        """Its orders that no clause surely forbids. They are yet to be weighed against the limits."""
        for kind in (kind for kind in self._kinds if kind.names_unit):
            turn, piece, origin = self._before(kind, unit)
            legal = turn.read(self._rules.legal(kind, int(kind.aimed)), {UNIT: piece, ORIGIN: origin})
            routes = self._routes(kind, unit)
            if not kind.aimed and legal is not FALSE:
                yield Order(kind, unit)
            for place in self._scenario.board.places if kind.aimed and (routes or legal is not FALSE) else ():
                if place in routes or turn.read(legal, {TARGET: place}) is not FALSE:
                    yield Order(kind, unit, routes.get(place, (place,)))

    def to_place(self, unit: str, place: str) -> list[Offer]:
        """The orders that would aim the unit there: of the kinds that it can take at all, or else that make sense."""
        ranked: dict[int, list[Order]] = {}
        for kind in (kind for kind in self._scenario.game.kinds if kind.names_unit and kind.aimed):
            turn, piece, origin = self._before(kind, unit)
            path = self._routes(kind, unit).get(place) or (self._shortest(origin, place) if kind.walks else (place,))
            barred = (
                kind not in self._kinds or turn.read(self._rules.legal(kind, 1), {UNIT: piece, ORIGIN: origin}) is FALSE
            )
            premises = (
                one.when for one in self._rules.refusals(kind, len(path)) if one.clause.strength is Strength.PREMISE
            )
            absurd = any(turn.read(when, binding_for(piece, origin, path)) is TRUE for when in premises)
            ranked.setdefault(barred + 2 * absurd, []).append(Order(kind, unit, path))
        return [self.weigh(order) for order in ranked[min(ranked)]] if ranked else []

    def forbidden(self, order: Order) -> bool:
        """Whether a clause surely forbids an order that names no unit. That is far quicker than to weigh it."""
        legal = self._rules.legal(order.kind, len(order.path))
        return self._until(order.kind).read(legal, binding_for(None, None, order.path)) is FALSE

    def without_a_unit(self, place: str | None) -> list[Order]:
        """One more of each order that is aimed at this place, or at none."""
        path = () if place is None else (place,)
        return [Order(kind, None, path) for kind in self._kinds if not kind.names_unit and kind.aimed == bool(path)]

    def merged(self, order: Order) -> tuple[Order, tuple[int, ...]]:
        """The order as it would be written among those given, and those that it replaces."""
        given = [(index, one) for index, one in enumerate(self._scenario.orders) if not one.turn]
        if order.unit:
            return order, tuple(at for at, one in given if (one.unit, one.kind.step) == (order.unit, order.kind.step))
        spell = self._scenario.game.spell
        for index, one in given:
            more = replace(one, count=one.count + order.count)
            if (one.kind, one.path) == (order.kind, order.path) and spell(more) != spell(one):
                return more, (index,)
        return order, ()

    def weigh(self, order: Order) -> Offer:
        order, replaces = self.merged(order)
        kept = tuple(one for index, one in enumerate(self._scenario.orders) if index not in replaces)
        before, after = self._heard(kept), self._hear((*kept, order))
        anyway = {(one.rule, one.subject, one.when) for one in before.breaches}
        new = [
            one for one in after.breaches if len(kept) in one.orders or (one.rule, one.subject, one.when) not in anyway
        ]
        sure = [one for one in new if one.when is TRUE]
        verdict: Literal["legal", "illegal", "undetermined"] = "illegal" if sure else "undetermined" if new else "legal"
        spent = [one.turn.read(self._rules.spent) for one in (self._heard(self._scenario.orders), after)]
        return Offer(order, after.origins.get(len(kept)), replaces, verdict, _said(sure), spent[1] - spent[0])

    def _hear(self, orders: tuple[Order, ...]) -> Hearing:
        return judge(self._rules, self._scenario.board, orders)

    def _until(self, kind: Kind) -> Turn:
        """The turn as it stands when such an order would be given."""
        steps = self._scenario.game.steps
        earlier = steps[: steps.index(kind.step)]
        return self._heard(
            tuple(one for one in self._scenario.orders if not one.turn and one.kind.step in earlier)
        ).turn

    def _before(self, kind: Kind, unit: str) -> tuple[Turn, Piece, str]:
        """That turn, and how and where the unit then is."""
        turn = self._until(kind)
        return next(
            (turn, piece, place) for place, stack in turn.stock.items() for piece in stack if piece.name == unit
        )

    def _routes(self, kind: Kind, unit: str) -> dict[str, Path]:
        """For each place that a walk over known borders may reach, a path: one that is sure, if there is one."""
        if not kind.walks:
            return {}
        turn, piece, origin = self._before(kind, unit)
        found = Routes(turn, kind, lambda legal, _: legal, lambda legal: legal, guess=False).of(piece, origin)
        possible = {place: {k: v for k, v in ways.items() if possibly(k) is not FALSE} for place, ways in found.items()}
        return {place: ways.get(TRUE) or next(iter(ways.values())) for place, ways in possible.items() if ways}

    def _shortest(self, origin: str, place: str) -> Path:
        paths: dict[str, Path] = {origin: ()}
        queue = deque([origin])
        while queue and place not in paths:
            for near in self._scenario.board.neighbours(end := queue.popleft()):
                if near not in paths:
                    paths[near] = (*paths[end], near)
                    queue.append(near)
        return paths.get(place) or (place,)


def _said(breaches: Iterable[Breach]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(breach.message() for breach in breaches))
