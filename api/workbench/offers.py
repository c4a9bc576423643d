"""The orders that can be given by pointing, each with what the rules say of it. It is not public."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from weakref import WeakKeyDictionary

from ...model.dataclass import dataclass
from ...model.engine import game
from ...model.engine.board import Board
from ...model.engine.display import sort_and_place
from ...model.rulebook.orders import Order
from ...scenarios.load import Basis, Document, reread
from ...scenarios.reordering import with_orders
from ...scenarios.text.errors import InputError, Mistake, quoted
from ...scenarios.text.source import Entries, Node, from_data
from ...solvers.backends.clock import Clock
from ...solvers.check.next_orders import Mover, NextOrders
from .. import answers, convert
from ..files import Scenario

_SECONDS_TO_JUDGE = 0.04
"""The places are marked no later, and an order that is given meanwhile waits no longer."""
_MOST_PLACES = 150
_asker = lru_cache(maxsize=4)(NextOrders)
_WITHOUT_GOALS: WeakKeyDictionary[Basis, Document] = WeakKeyDictionary()


@dataclass
class OrderOffer:
    """An order that the page offers, with the verdict that it would get."""

    text: str
    phase: str
    place: str | None
    order: answers.Order
    replaces: list[int]
    """The scenario's orders that it takes the place of."""
    verdict: str | None = None
    """None if it has not been judged."""
    reasons: tuple[str, ...] = ()
    cost: float | None = None


def for_counter(scenario: Scenario, counter: str) -> list[OrderOffer]:
    """Those that no clause surely forbids. One may still break a limit.

    Where there are many, the furthest are left unjudged, and each further call judges more.
    """
    mover = _mover(scenario, counter)
    ask = _asker(own := _naming(scenario, mover, None))
    orders = sorted(ask.of(mover), key=lambda order: (mover.goes_by(order.kind), len(order.path)))
    clock = Clock(_SECONDS_TO_JUDGE)
    for order in (one for one in orders if one not in ask.weighed):
        ask.weigh(order)
        if not clock.seconds:
            break
    return _told_apart(_judged(own, one) if one in ask.weighed else _unjudged(own, one) for one in orders)


def to_place(scenario: Scenario, counter: str, place: str) -> list[OrderOffer]:
    """Those that aim this counter there, forbidden or not."""
    mover = _mover(scenario, counter)
    own = _naming(scenario, mover, None)
    own = own if place in (*own.board.places, *own.omitted_places) else _naming(scenario, mover, place)
    return _each_once(_judged(own, one) for one in _asker(own).to_place(mover, place))


def at_place(scenario: Scenario, place: str, forbidden: bool) -> list[OrderOffer]:
    """Those that name only the place: either the ones that a clause surely forbids, or the rest."""
    own = _naming(scenario, None, place)
    ask = _asker(own)
    return _each_once(_judged(own, one) for one in ask.of_no_counter(place) if ask.forbidden(one) == forbidden)


def at_large(scenario: Scenario) -> list[OrderOffer]:
    """Those that name neither counter nor place, unjudged."""
    own = scenario._document.scenario
    return _told_apart(_unjudged(own, one) for one in _asker(own).of_no_counter(None))


def _mover(scenario: Scenario, counter: str) -> Mover:
    sort, place = sort_and_place(counter)
    kinds = scenario._document.definition.editor().nameless.get(sort)
    return Mover(origin=place, kinds=tuple(kinds)) if kinds and place else Mover(counter)


@lru_cache(maxsize=4)
def _naming(scenario: Scenario, mover: Mover | None, place: str | None) -> game.Scenario:
    """A board may leave out the hexes and counters that nothing names, so it is read again with an order that does."""
    document, unit = scenario._document, mover.unit if mover else None
    own = document.scenario
    if len(own.board.places) > _MOST_PLACES and own.goals:
        # A goal can make a place of every hex, and each order is judged at each place.
        own = replace(own, board=_board_for(document, document.tree.get("orders")))
    own = own.including([unit or "", place or ""])
    if place not in (None, *own.board.places) or not _has(own, unit):
        kinds = [one for one in own.game.kinds if one.aimed and not one.sets_out and one.names_unit == bool(unit)]
        naming = [Order(kind, unit, (place or at,)) for kind in kinds[:1] for at in own.board.places[:1] or [""]]
        orders = [*map(own.spell, own.orders), *map(own.game.spell, naming)]
        own = replace(own, board=_board_for(document, from_data(orders, "", [])))
    if not _has(own, unit):
        raise InputError(Mistake("", None, f"There is no counter named {quoted(unit)}. Pick it on the map."))
    return own


def _board_for(document: Document, orders: Node) -> Board:
    """The board that the file would have with these orders, and with no goals."""
    if document.basis not in _WITHOUT_GOALS:
        _WITHOUT_GOALS[document.basis] = reread(document, Entries(document.tree | {"goals": None}), [])
    return with_orders(_WITHOUT_GOALS[document.basis], orders).scenario.board


def _has(scenario: game.Scenario, unit: str | None) -> bool:
    return unit is None or any(piece.name == unit for piece in scenario.board.pieces)


def _judged(scenario: game.Scenario, order: Order) -> OrderOffer:
    found = _asker(scenario).weigh(order)
    return replace(
        _unjudged(scenario, order),
        text=scenario.game.describe(found.order, found.origin),
        verdict=found.verdict,
        reasons=found.reasons,
        cost=convert.known(found.cost),
    )


def _unjudged(scenario: game.Scenario, order: Order) -> OrderOffer:
    merged, replaces = _asker(scenario).merged(order)
    place = order.path[-1] if order.path else None
    return OrderOffer(
        scenario.game.describe(order, order.origin),
        order.kind.step.phase,
        place,
        scenario.game.spell(merged),
        list(replaces),
    )


def _each_once(offers: Iterable[OrderOffer]) -> list[OrderOffer]:
    """A game may have one order in two phases, which is refused in the same words."""
    return _told_apart({(one.text, one.reasons or str(one.order)): one for one in offers}.values())


def _told_apart(offers: Iterable[OrderOffer]) -> list[OrderOffer]:
    """Those that read alike are given their phase."""
    offers = list(offers)
    uses = Counter(one.text for one in offers)
    return [replace(one, text=f"{one.text} ({one.phase})") if uses[one.text] > 1 else one for one in offers]
