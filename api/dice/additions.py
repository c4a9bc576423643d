"""What one more unit, or one more point of support, would do for an attack. Only what `check` allows is tried."""

from __future__ import annotations

from dataclasses import replace

from ...model.engine.dice.attacks import Assessment, Attack, could_join
from ...model.engine.game import Scenario, rules_of
from ...model.engine.judge import CheckTrace, judge
from ...model.rulebook.messages import listed
from ...model.rulebook.orders import Order
from ..answers.dice import Addition
from ..convert.attacks import outlook
from ..convert.figures import needs_of

_MOST_NAMED = 3


def one_more(scenario: Scenario, trace: CheckTrace, attack: Attack, place: str) -> list[Addition]:
    """Additions that come to the same are given together, the most useful first."""
    alike: dict[str, tuple[Addition, list[Order]]] = {}
    for order in could_join(scenario, attack, place):
        tried = judge(rules_of(scenario), scenario.board, [*scenario.orders, order], position=False)
        if all(one in _doubts(trace) for one in _doubts(tried)):
            found = _addition(attack.assess(tried.turn, place))
            alike.setdefault(repr((order.kind, found)), (found, []))[1].append(order)
    additions = [
        replace(found, text=_in_words(scenario, orders), orders=list(map(scenario.spell, orders)))
        for found, orders in alike.values()
    ]
    additions.sort(key=lambda one: (one.retreat is None, -(one.retreat or 0), -(one.defender_loses or 0)))
    points = (_addition(attack.assess(trace.turn, place, one), f"1 more point of {one.name}") for one in attack.open_to)
    return [*points, *additions]


def _doubts(trace: CheckTrace) -> list[object]:
    return [(one.subject, one.when) for one in trace.breaches if one.orders]


def _addition(found: Assessment, text: str = "") -> Addition:
    return Addition(**outlook(found), text=text, orders=[], needs=needs_of(found.unknowns))


def _in_words(scenario: Scenario, orders: list[Order]) -> str:
    names = [order.unit for order in orders if order.unit]
    if not names:
        return listed(map(scenario.describe, orders), "or")
    more = [f"one of {len(names) - _MOST_NAMED} others"] if len(names) > _MOST_NAMED + 1 else names[_MOST_NAMED:]
    return scenario.describe(replace(orders[0], unit=listed([*names[:_MOST_NAMED], *more], "or")))
