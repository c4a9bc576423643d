"""The exact model of this turn, as the judge of a timetable: the nearest orders that are legal and meet the goals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...model.engine.game import Scenario
from ...model.logic.terms import linear
from ...model.rulebook.orders import Order
from ..backends.search import Status
from ..check.replay import replay
from ..plan.problem import Problem
from ..plan.solver import Solver
from .coarse.network import least

_AN_ORDER = 2
"""The points that it is taken to cost to drop an order, beyond its price."""
_SHARE_OF_THE_WORK = 1 / 40
"""A search that has a plan by then stops."""


class Mended(NamedTuple):
    """Legal orders, and how they differ from those that were wanted."""

    status: Status
    orders: tuple[Order, ...] = ()
    added: tuple[Order, ...] = ()
    dropped: tuple[Order, ...] = ()


def mended(scenario: Scenario, wanted: Sequence[Order], solver: Solver) -> Mended:
    """It keeps the scenario's own orders, and as many as it can of those `wanted`, which include them."""
    problem = Problem(replace(scenario, orders=tuple(wanted)), clock=solver.clock)
    own, required = list(scenario.orders), []
    for at, order in enumerate(wanted):
        if order in own:
            own.remove(order)
            required.append(at)
    prices, before = [0] * len(wanted), 0
    for at, spent in replay(replace(scenario, goals=()), wanted).verdict.trace.spent.items():
        prices[at], before = max((total := -round(least(spent * -1))) - before, 0), total
    kept = linear((one, _AN_ORDER + price) for one, price in zip(problem.open.kept, prices, strict=True))
    found = solver.maximize_soon(
        _SHARE_OF_THE_WORK, problem.constraints(orders=required), [problem.score + kept, problem.brevity]
    )
    if not found.found:
        return Mended("unknown" if problem.narrowed else found.status)
    orders = problem.orders(found)
    return Mended(
        "feasible",
        tuple(order for order, _ in orders),
        tuple(order for order, at in orders if at is None),
        tuple(order for order, one in zip(wanted, problem.open.kept, strict=True) if not found.value(one)),
    )
