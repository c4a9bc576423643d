"""Where there is no plan, what comes nearest?"""

from __future__ import annotations

from ...model.dataclass import dataclass
from ...model.logic.terms import Term, Var, if_, total
from ..backends.clock import OutOfTime
from ..check.replay import Replay
from ..plan.checked_models import CheckedModels
from ..plan.problem import Problem
from ..plan.solver import Solver

_SHARE = 1 / 6


@dataclass(frozen=True)
class Nearest:
    """The legal turn that comes nearest to demands that cannot all be met."""

    turn: Replay
    dropped: tuple[int, ...]
    """The file's orders that it does without."""
    proved: bool
    """No legal turn comes nearer."""


def nearest(models: CheckedModels, solver: Solver) -> Nearest | None:
    """The turn that keeps most orders, then meets most required goals, then comes closest to the rest."""
    try:
        problem = models.first(solver)
    except OutOfTime:
        return None
    chances = [index for index in problem.required if index in problem.clearings]
    found = _nearest(models, problem, solver, chances)
    hopeful = [index for index in chances if found and found.turn.goals[index].achieved]
    if found and hopeful != chances:
        # A force that has no chance at all comes no nearer than none.
        return _nearest(models, problem, solver, hopeful) or found
    return found


def _nearest(models: CheckedModels, problem: Problem, solver: Solver, approached: list[int]) -> Nearest | None:
    """Of the goals with a chance that it misses, it brings force to bear only on those that are `approached`."""
    goals, required = problem.scenario.goals, problem.required
    counted = {index: Var("toward a goal", goals[index].needed) for index in required}
    honest = [count <= if_(problem.conditions[index], problem.measures[index], 0) for index, count in counted.items()]
    objectives = [
        total(problem.open.kept),
        total(problem.met[index] for index in required),
        total(counted.values()),
        total(_short_of(problem, index) for index in approached),
        problem.score,
        problem.brevity,
    ]
    constraints = [*problem.constraints((), ()), *honest, problem.gambles <= 0]
    outcome = solver.suited_to(problem.scenario).for_a_share(_SHARE).maximize(constraints, objectives)
    if not outcome.found:
        return None
    kept = {index for _, index in problem.orders(outcome)}
    dropped = tuple(index for index in range(len(problem.scenario.orders)) if index not in kept)
    proved = outcome.ties_broken and not problem.narrowed and not models.too_careful
    return Nearest(problem.verified(outcome), dropped, proved)


def _short_of(problem: Problem, goal: int) -> Term:
    """A goal with a chance that is missed is approached by bringing more to bear."""
    punch = problem.clearings[goal].punch
    return if_(problem.met[goal] >= 1, punch.high, punch)
