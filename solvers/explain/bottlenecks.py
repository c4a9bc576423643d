"""What holds the score down: the gain from one more of each limited thing, and the best score for each budget."""

from __future__ import annotations

from collections.abc import Hashable

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario
from ...model.logic.terms import ZERO, Number, Term, total
from ...model.rulebook.clauses import Limit
from ..encoding.options import Options
from ..plan.checked_models import CheckedModels
from ..plan.problem import Problem
from ..plan.solver import Solver
from ..plan.widening import Models


@dataclass(frozen=True)
class Gain:
    """What the best score would gain if this limit allowed one more."""

    limit: Limit
    place: str | None
    gain: Number


@dataclass(frozen=True)
class Bottlenecks:
    """How the best score depends on the limits and on the budget."""

    gains: tuple[Gain, ...]
    """Largest first. No other limit gains anything by one more."""
    frontier: tuple[tuple[Number, Number], ...]
    """Each least budget at which the best score rises, and that score."""
    complete: bool
    """False if some search ended without a proof, so there may be more than is listed."""


def bottlenecks(models: Models, score: Number, solver: Solver) -> Bottlenecks:
    """What holds down a best `score` that is proved."""
    gains, all_gains = _gains(models.scenario, score, solver)
    frontier, whole_frontier = _frontier(models, solver)
    return Bottlenecks(tuple(gains), tuple(frontier), all_gains and whole_frontier)


def _unbudgeted(problem: Problem) -> list[Term]:
    return [*(one for one in problem.constraints() if one is not problem.within_budget), problem.gambles <= 0]


def _gains(scenario: Scenario, score: Number, solver: Solver) -> tuple[list[Gain], bool]:
    """Let the solver pick the one limit to raise, then rule that one out, until no gain is left."""
    models = CheckedModels(scenario, Options(slack=True))
    listed: set[tuple[str, str, Hashable]] = set()

    def pose(problem: Problem) -> tuple[list[Term], list[Term]]:
        slack = problem.open.slack
        shut = (more for (limit, at), more in slack.items() if limit.firm or (limit.rule, limit.text, at) in listed)
        funds = total(more for (limit, _), more in slack.items() if limit.load == problem.rules.spent)
        budget = [] if scenario.budget is None else [problem.spent <= funds + scenario.budget]
        return [*_unbudgeted(problem), *budget, total(slack.values()) <= 1, total(shut) <= ZERO], [problem.score]

    gains: list[Gain] = []
    while (found := models.maximize(solver, pose, floor=score)).status == "optimal" and found.problem:
        limit, place = next(key for key, more in found.problem.open.slack.items() if found.outcome.values.get(more))
        gains.append(Gain(limit, str(place) if place else None, (found.value or 0) - score))
        listed.add((limit.rule, limit.text, place))
    return gains, found.status == "impossible"


def _frontier(models: Models, solver: Solver) -> tuple[list[tuple[Number, Number]], bool]:
    """From no budget at all, keep asking for the best plan that spends less than the last."""
    cheapest: dict[Number, Number] = {}

    def pose(problem: Problem) -> tuple[list[Term], list[Term]]:
        cheaper = [problem.spent < min(cheapest.values())] if cheapest else []
        return [*_unbudgeted(problem), *cheaper], [problem.score]

    while (found := models.maximize(solver, pose)).status == "optimal" and found.problem:
        cheapest[found.value or 0] = found.outcome.value(found.problem.spent)
    return sorted((spent, score) for score, spent in cheapest.items()), found.status == "impossible"
