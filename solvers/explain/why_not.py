"""Why does the plan not meet this goal, or give this order? Plan again with it demanded, and compare."""

from __future__ import annotations

from dataclasses import replace

from ...model.engine.game import Goal, Scenario
from ...model.rulebook.orders import Order


def demanding(scenario: Scenario, wish: Goal | Order) -> Scenario:
    """The scenario with the order given, or the goal required as well as worth what it was."""
    if (wish.turn or 0) >= scenario.turns:
        # The goals are still judged when they were, or the two scores would not compare.
        goals = tuple(replace(goal, turn=scenario.turn_of(goal)) for goal in scenario.goals)
        scenario = replace(scenario, goals=goals, turns=(wish.turn or 0) + 1)
    if isinstance(wish, Order):
        return scenario if wish in scenario.orders else replace(scenario, orders=(*scenario.orders, wish))
    return replace(scenario, goals=(*scenario.goals, replace(wish, worth=None)))
