"""Pending orders: the judge says which are legal, and what they do."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from ...engine.in_force import along
from ...engine.judge import Breach, CheckTrace, judge
from ...engine.turn import Turn
from ...logic.evaluate import atoms
from ...logic.terms import TRUE, ZERO, Term
from ...rulebook.attributes import Values
from ...rulebook.clauses import Charge, Limit, Strength, bare
from ...rulebook.orders import Order
from ...rulebook.symbols import NOW, PLACE, Mark
from ...rulebook.user_rules import StandingLimit
from .. import vocabulary as v
from ..components import ASSETS, MOBILIZATION_BOX
from ..orders import DRONE_CAS, FORMS
from .questions import Missing, Refusal
from .state import GameState, whole


def vet(state: GameState, orders: Sequence[Order]) -> None:
    """Refuse orders that are not surely legal on top of those pending."""
    if state.phase not in state.rules.game.phases:
        raise Refusal("The phases for orders are over for this turn (7.2). Go on to the next.")
    last = max((order.turn for order in orders), default=0)
    pending = [order for order in state.orders if order.turn <= last]
    _insist_on(_heard(state, [*pending, *orders]))


def prune(state: GameState) -> None:
    """Drop this turn's orders that are no longer legal."""
    if now := [order for order in state.orders if not order.turn]:
        _without_the_illegal(state, now)


def due(state: GameState) -> list[Order]:
    return [order for order in state.orders if not order.turn and order.kind.step.phase == state.phase]


def carry_out(state: GameState) -> list[Order]:
    """Carry out the phase's orders, and tell which they were."""
    if not due(state):
        return []
    orders, trace = _without_the_illegal(state, due(state), whole_turn=False)
    state.orders = tuple(order for order in state.orders if order not in orders)
    obey(state, orders, trace)
    return orders


def obey(state: GameState, orders: Sequence[Order], trace: CheckTrace | None = None) -> None:
    trace = trace or _heard(state, orders, whole_turn=False)
    _insist_on(trace)
    for index in trace.spent:
        order = orders[index]
        permissions = state.rules.clauses(order.kind, Strength.PERMISSION)
        cited = f" ({bare(permissions[0].rule)})" if permissions else ""
        state.tell(f"{FORMS.describe(order, trace.origins.get(index))}{cited}.")
    _take_over(state, trace.turn)
    _remember(state, orders, trace)
    state.drones_held += sum(order.count for order in orders if order.kind is DRONE_CAS)
    if cost := whole(trace.turn.read(state.rules.spent)):
        charges = (one for one in state.house_rules if isinstance(one, Charge) and not one.restates)
        charged = dict.fromkeys(
            one.rule for one in charges if any(_bears_on(trace, one, at, orders[at]) for at in trace.spent)
        )
        state.score(-cost, "Paid", f"({', '.join(['4.3', *charged])})")


def faults(state: GameState, at_turn_end: bool = False) -> dict[Hashable, str]:
    """What is surely wrong with the position itself, by what is at fault."""
    found: dict[Hashable, str] = {}
    for breach in judge(state.rules, state.board, ()).breaches:
        if breach.when is TRUE and (at_turn_end or not _waits_for_the_turns_end(breach)):
            found.setdefault(breach.subject, breach.message())
    return found


def _heard(state: GameState, orders: Sequence[Order], whole_turn: bool = True) -> CheckTrace:
    """Orders are not to blame for an excess that they find and make no worse, such as one that a new turn brings."""
    trace = judge(state.rules, state.board, orders)
    if state.house_rules and trace.breaches:
        idle = judge(state.rules, state.board, (), 1 + max((order.turn for order in orders), default=0))
        found = {breach.subject for breach in idle.breaches if breach.when is TRUE}

        def excused(breach: Breach) -> bool:
            if not whole_turn and _waits_for_the_turns_end(breach):
                return True
            return breach.subject in found and (_excess(trace, breach) <= _excess(idle, breach)) is TRUE

        trace.breaches = [breach for breach in trace.breaches if not (_limit_of(breach) and excused(breach))]
    return trace


def _limit_of(breach: Breach) -> Limit | None:
    first = breach.subject[0] if isinstance(breach.subject, tuple) else None
    return first if isinstance(first, Limit) else None


def _waits_for_the_turns_end(breach: Breach) -> bool:
    return isinstance(limit := _limit_of(breach), StandingLimit) and limit.at_turn_end


def _excess(trace: CheckTrace, breach: Breach) -> Term:
    assert isinstance(breach.subject, tuple)
    load, bound = trace.turn.sides(breach.subject[0], {PLACE: breach.subject[1]})
    return load - bound


def _bears_on(trace: CheckTrace, charge: Charge, index: int, order: Order) -> bool:
    amounts = (along(one, len(order.path)).amount for one in charge.weights if order.kind in charge.kinds)
    turn = trace.turn
    return any(turn.read(turn.rules.expand(one, order.kind), trace.bindings[index]) is not ZERO for one in amounts)


def _remember(state: GameState, orders: Sequence[Order], trace: CheckTrace) -> None:
    """The position keeps those of this turn's orders that a house rule counts."""
    counted = {kind for one in state.house_rules if isinstance(one, Charge) and one.restates for kind in one.kinds}
    given = (
        Values(
            order=FORMS[one.kind].verb,
            unit=one.unit,
            origin=trace.origins.get(at),
            target=next(reversed(one.path), None),
            count=one.count,
        )
        for at, one in enumerate(orders)
        if one.kind in counted
    )
    state.change(given=(*state.position.given, *given))


def _sure(trace: CheckTrace) -> list[Breach]:
    return [breach for breach in trace.breaches if breach.orders and breach.when is TRUE]


def _insist_on(trace: CheckTrace) -> None:
    if sure := _sure(trace):
        raise Refusal(*dict.fromkeys(breach.message() for breach in sure))
    doubts = [breach.when for breach in trace.breaches if breach.orders]
    if unknown := atoms(*doubts, trace.turn.read(trace.turn.rules.spent)):
        raise Missing(unknown)


def _without_the_illegal(
    state: GameState, orders: list[Order], whole_turn: bool = True
) -> tuple[list[Order], CheckTrace]:
    """Of several orders that break a limit together, the last goes."""
    while sure := _sure(trace := _heard(state, orders, whole_turn)):
        order = orders.pop(max(sure[0].orders))
        at = max(index for index, one in enumerate(state.orders) if one is order)
        state.orders = state.orders[:at] + state.orders[at + 1 :]
        state.tell(f"Dropped: {FORMS.describe(order, None)}. {sure[0].message()}")
    return orders, trace


def _take_over(state: GameState, turn: Turn) -> None:
    """Read the new position off the judge's turn."""
    position = state.position
    pieces = {piece: place for place, stack in turn.stock.items() for piece in stack}

    def marked(mark: Mark) -> frozenset[str]:
        return frozenset(piece.name for piece in pieces if mark.name in piece.marks)

    face_down = {zone: whole(turn.read(v.Place(zone).face_down())) for zone in state.components.zones}
    assets = {
        asset: position.assets.get(asset, 0) + whole(turn.read(v.BOUGHT[asset](NOW) - v.COMMITTED[asset](NOW)))
        for asset in ASSETS
    }
    state.change(
        places={piece.name: place for piece, place in pieces.items() if place != MOBILIZATION_BOX},
        reduced=marked(v.REDUCED),
        flown=marked(v.FLOWN),
        cas=marked(v.WAITING),
        face_down={zone: count for zone, count in face_down.items() if count},
        assets={asset: count for asset, count in assets.items() if count},
    )
