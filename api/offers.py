"""The orders that can be given by pointing, each with what the rules say of it. It is not public."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..model.core import game
from ..model.core.orders import Order
from ..scenarios.errors import InputError, Mistake
from ..scenarios.load import with_entries
from ..scenarios.names import Names
from ..scenarios.source import from_data
from ..solvers import next_orders
from . import answers, present
from .files import Scenario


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
    """Those that no clause surely forbids. One may still break a limit, and then says so."""
    own = _naming(scenario, unit, None)
    return [_offer(own, one) for one in next_orders.NextOrders(own).of_unit(unit, own.board.places)]


def at_place(scenario: Scenario, place: str, unit: str | None = None) -> list[Offer]:
    """Those that aim this unit there; or with none, those that name no unit."""
    own = _naming(scenario, unit, place)
    ask = next_orders.NextOrders(own)
    found = ask.to_place(unit, place) if unit else map(ask.weigh, ask.without_a_unit(place))
    return [_offer(own, one) for one in found]


def at_large(scenario: Scenario) -> list[Offer]:
    """Those that name neither unit nor place, unjudged."""
    own = scenario._document.scenario
    ask = next_orders.NextOrders(own)
    return [
        Offer(own.game.describe(order, None), None, own.game.spell(merged), list(replaces))
        for order in ask.without_a_unit(None)
        for merged, replaces in [ask.merged(order)]
    ]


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
