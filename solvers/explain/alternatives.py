"""The next-best plans that really differ.

A plan's *features* are the goals that it meets, and each kind of order that it sends to a goal's place. An alternative
gives up a feature of every plan before it, so swapping like units, or adding an idle move, never makes one.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...model.logic.terms import Term, any_of, total
from ...model.rulebook.orders import Kind
from ..check.replay import Replay
from ..plan.optimum import Optimum, optimum
from ..plan.problem import Problem
from ..plan.solver import Solver
from ..plan.widening import Models


def alternatives(models: Models, best: Replay, solver: Solver) -> Iterator[Optimum]:
    """Each is the best that differs from all before it and needs no die roll, as its status says."""
    before = [best]

    def differing(problem: Problem) -> list[Term]:
        sent = _sent(problem)
        return [_gives_up_a_feature(problem, sent, one) for one in before]

    while (found := optimum(models, solver, more=differing)).best and found.best is not found.gamble:
        before.append(found.best)
        yield found


def _sent(problem: Problem) -> dict[tuple[Kind, str], list[Term]]:
    """The counts of each kind of order that go to each goal's place."""
    goals = problem.scenario.goals
    anywhere, places = any(goal.each for goal in goals), {goal.place for goal in goals}
    sent: dict[tuple[Kind, str], list[Term]] = {}
    for move in problem.open.moves:
        for arrival in move.arrivals:
            if arrival.path and (anywhere or arrival.path[-1] in places):
                sent.setdefault((move.kind, arrival.path[-1]), []).append(arrival.count)
    return sent


def _gives_up_a_feature(problem: Problem, sent: dict[tuple[Kind, str], list[Term]], plan: Replay) -> Term:
    ways = dict.fromkeys((order.kind, order.path[-1]) for order in plan.orders if order.path)
    met = (index for index, goal in enumerate(plan.goals) if goal.met and not goal.goal.each)
    # In a relaxed model, a goal that may be met is not surely met.
    given_up = (problem.met[index] <= 0 if problem.relaxed else ~problem.reached(index) for index in met)
    return any_of([*given_up, *(total(sent[way]) <= 0 for way in ways if way in sent)])
