"""The file's own goals that the unrevised game lets a plan meet, and the revised one does not."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ....model.engine.game import Goal, Scenario
from ....model.engine.situation import WitnessFile
from ....model.rulebook.messages import counted, listed
from ...check.replay import as_a_plan
from ...encoding.options import Options
from ...plan.problem import Problem
from ...plan.solver import Solver
from ...plan.widening import Models
from ..findings import Finding, Results, Search, Unsettled
from .changes import FIX, Revision


def lost_goals(revision: Revision, solver: Solver, write: Callable[[Scenario], WitnessFile | None]) -> Results:
    """Each goal is tried alone, in the turns that the file gives it. One with a chance, or with no target, is not."""
    results = Results()
    for goal in (one for one in revision.scenario.goals if one.chance is None and not one.each):
        results.asked[Search.REVISION] += 1
        try:
            results.findings += filter(None, [_lost(revision, goal, solver, write)])
        except Unsettled as reason:
            results.undecided.append(f"Whether the goal of {goal.text} can still be met: {reason}.")
    return results


def _lost(
    revision: Revision, goal: Goal, solver: Solver, write: Callable[[Scenario], WitnessFile | None]
) -> Finding | None:
    def alone(scenario: Scenario) -> Scenario:
        return replace(scenario, goals=(replace(goal, worth=None),), orders=(), seed=None)

    def status(scenario: Scenario) -> str:
        """With whatever the file leaves out taken at its best."""
        return Models(alone(scenario), Options(hopeful=True)).satisfy(solver, Problem.constraints).status

    if (now := status(revision.scenario)) == "unknown":
        raise Unsettled("time ran out. Give it longer with --time-limit")
    if now != "impossible":
        return None
    before = alone(revision.with_only([]))
    found = Models(before).maximize(solver, lambda problem: (problem.constraints(), [problem.length * -1]))
    if found.status == "unknown":
        raise Unsettled("time ran out. Give it longer with --time-limit")
    played = found.problem and as_a_plan(before, (order for order, _ in found.problem.orders(found.outcome)))
    if not played:
        return None
    if before.unlisted:
        raise Unsettled("that hangs on places that the file does not describe")
    blamed = revision.to_blame(lambda scenario: status(scenario) == "impossible")
    bound = f"within {counted(before.turn_of(goal) + 1, 'turn')} of the file's position"
    summary = f"With {listed(map(revision.in_words, blamed))}, no legal orders meet the goal of {goal.text} {bound}."
    origins = played.verdict.trace.origins
    steps = (before.describe(order, origins.get(at)) for at, order in enumerate(played.orders))
    statements = tuple(one for change in blamed for one in revision.statements(change))
    witness = ("In the unrevised game these orders meet it:", *steps)
    file = write(before.with_orders(played.orders))
    return Finding("gap", statements, summary, witness, file=file, bound=bound, fix=FIX, severity="changes play")
