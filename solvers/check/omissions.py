"""The rules that are left out of a game, and that could bear on the orders in hand."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.engine.judge import CheckTrace
from ...model.logic.terms import FALSE
from ...model.rulebook.clauses import Omission, bare, rule_order
from ...model.rulebook.orders import Order


def omissions(orders: Sequence[Order], trace: CheckTrace) -> list[str]:
    """A note for each, in the order of the book. One that hangs on an unknown fact is given too."""

    def bears_on(omission: Omission, index: int, order: Order) -> bool:
        return trace.turn.as_of(order.turn).value(omission.holds(len(order.path)), trace.bindings[index]) is not FALSE

    bearing = (
        omission
        for omission in sorted(trace.turn.rules.each(Omission), key=lambda one: rule_order(one.rule))
        if any(order.kind in omission.kinds and bears_on(omission, index, order) for index, order in enumerate(orders))
    )
    return list(dict.fromkeys(f"Not checked: {one.text.removesuffix('.')} ({bare(one.rule)})." for one in bearing))
