"""The orders that can be given by pointing, each with what the rules say of it. It is not public."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache

from ..model.core import game
from ..model.core.orders import Order
from ..scenarios.errors import InputError, Mistake
from ..scenarios.load import with_entries
from ..scenarios.names import Names
from ..scenarios.source import from_data
from ..solvers import next_orders
from ..solvers.backends.search import Clock
from . import answers, present
from .files import Scenario

_SECONDS_TO_JUDGE = 1.0


@dataclass
class Offer:
    text: str
    place: str | None
    order: answers.Order
    replaces: list[int]
    """The scenario's orders that it takes the place of."""
    verdict: str | None = None
    """None if it has not been judged."""
    reasons: tuple[str, ...] = ()
    cost: float | None = None


def for_unit(scenario: Scenario, unit: str) -> list[Offer]:
    """Those that no clause surely forbids. One may still break a limit; on a large map, some are left unjudged."""
    own = _naming(scenario, unit, None)
    ask, clock = _asker(own), Clock(_SECONDS_TO_JUDGE)
    return [_offer(own, ask.weigh(one)) if clock.left else _unjudged(own, one) for one in ask.of_unit(unit)]


def to_place(scenario: Scenario, unit: str, place: str) -> list[Offer]:
    """Those that aim this unit there, forbidden or not."""
    own = _naming(scenario, unit, place)
    return [_offer(own, one) for one in _asker(own).to_place(unit, place)]


def at_place(scenario: Scenario, place: str, forbidden: bool) -> list[Offer]:
    """Those that name no unit: either the ones that a clause surely forbids, or the rest."""
    own = _naming(scenario, None, place)
    ask = _asker(own)
    return [_offer(own, ask.weigh(one)) for one in ask.without_a_unit(place) if ask.forbidden(one) == forbidden]


def at_large(scenario: Scenario) -> list[Offer]:
    """Those that name neither unit nor place, unjudged."""
    own = scenario._document.scenario
    return [_unjudged(own, one) for one in _asker(own).without_a_unit(None)]


def _unjudged(scenario: game.Scenario, order: Order) -> Offer:
    merged, replaces = _asker(scenario).merged(order)
    place = order.path[-1] if order.path else None
    return Offer(scenario.game.describe(order, None), place, scenario.game.spell(merged), list(replaces))


_asker = lru_cache(maxsize=4)(next_orders.NextOrders)


@lru_cache(maxsize=4)
def _naming(scenario: Scenario, unit: str | None, place: str | None) -> game.Scenario:
    """A board may leave out the hexes and counters that nothing names, so it is read again with an order that does."""
    document = scenario._document
    own = document.scenario
    if place in (None, *own.board.places) and unit in (None, *(piece.name for piece in own.board.pieces)):
        return own
    for kind in (kind for kind in own.game.kinds if kind.aimed and kind.names_unit == bool(unit)):
        orders = [*map(own.spell, own.orders), own.game.spell(Order(kind, unit, (place or own.board.places[0],)))]
        named = with_entries(document, {"orders": from_data(orders, "", [])})
        mistakes: list[Mistake] = []
        if unit and Names("unit", mistakes, names=(piece.name for piece in named.board.pieces)).find(unit) != unit:
            raise InputError(*mistakes or [Mistake("", None, "Name the unit as the map does.")])
        return replace(named, orders=own.orders)
    return own


def _offer(scenario: game.Scenario, found: next_orders.Offer) -> Offer:
    order = found.order
    return Offer(
        text=scenario.game.describe(order, found.origin),
        place=order.path[-1] if order.path else None,
        order=scenario.game.spell(order),
        replaces=list(found.replaces),
        verdict=found.verdict,
        reasons=found.reasons,
        cost=present.known(found.cost),
    )
