"""The next-best plans that really differ.

A plan's *features* are the goals that it meets, and each kind of order that it sends to a goal's place. An alternative
gives up a feature of every plan before it, so swapping like units, or adding an idle move, never makes one.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..model.core.orders import Kind
from ..model.logic.terms import Term, any_of, total
from .backends.search import Status
from .optimum import optimum
from .problem import Problem
from .replay import Replay, vouched_for
from .solver import Solver


def alternatives(problem: Problem, best: Replay, solver: Solver) -> Iterator[tuple[Status, Replay]]:
    """Each is the best that differs from all before it, and is proved so if its status is optimal."""
    goals = problem.scenario.goals
    places = set(problem.scenario.board.places) if any(goal.each for goal in goals) else {goal.place for goal in goals}
    sent: dict[tuple[Kind, str], list[Term]] = {}
    for move in problem.open.moves:
        for arrival in move.arrivals:
            if arrival.path and arrival.path[-1] in places:
                sent.setdefault((move.kind, arrival.path[-1]), []).append(arrival.count)
    constraints, last = problem.constraints(), best
    while True:
        ways = dict.fromkeys((order.kind, order.path[-1]) for order in last.orders if order.path)
        given_up = [
            *(~problem.reached(index) for index, goal in enumerate(last.goals) if goal.met and not goal.goal.each),
            *(total(sent[way]) <= 0 for way in ways if way in sent),
        ]
        constraints.append(any_of(given_up))
        outcome = optimum(problem, constraints, solver)
        if not outcome.found:
            return
        last = vouched_for(problem, outcome)
        yield outcome.status, last
