"""What holds the score down: the gain from one more of each limited thing, and the best score for each budget."""

from __future__ import annotations

from dataclasses import dataclass

from ..model.core.clauses import Limit
from ..model.core.game import Scenario
from ..model.logic.evaluate import number
from ..model.logic.terms import ZERO, Number, Term, total
from .encoding.options import Options
from .problem import Problem
from .solver import Solver


@dataclass(frozen=True)
class Gain:
    limit: Limit
    place: str | None
    gain: Number


@dataclass(frozen=True)
class Bottlenecks:
    gains: tuple[Gain, ...]
    """Largest first. No other limit gains anything by one more."""
    frontier: tuple[tuple[Number, Number], ...]
    """Each least budget at which the best score rises, and that score."""
    complete: bool
    """False if time ran out: what is listed is exact, but there may be more."""


def bottlenecks(problem: Problem, score: Number, solver: Solver) -> Bottlenecks:
    gains, all_gains = _gains(problem.scenario, score, solver)
    frontier, whole_frontier = _frontier(problem, solver)
    return Bottlenecks(tuple(gains), tuple(frontier), all_gains and whole_frontier)


def _gains(scenario: Scenario, score: Number, solver: Solver) -> tuple[list[Gain], bool]:
    """Let the solver pick the one limit to raise, then rule that one out, until no gain is left."""
    problem = Problem(scenario, Options(slack=True))
    slack = {key: more for key, more in problem.open.slack.items() if key[0].unit}
    funds = total(more for (limit, _), more in slack.items() if limit.load == problem.rules.spent)
    constraints: list[Term] = [
        *(one for one in problem.constraints() if one is not problem.within_budget),
        *([] if scenario.budget is None else [problem.spent <= funds + scenario.budget]),
        total(slack.values()) <= 1,
        total(more for key, more in problem.open.slack.items() if key not in slack) <= ZERO,
        problem.score > score,
    ]
    gains: list[Gain] = []
    while (outcome := solver.maximize(constraints, [problem.score])).status == "optimal":
        limit, place = next(key for key, more in slack.items() if outcome.values.get(more))
        gains.append(Gain(limit, str(place) if place else None, number(outcome.read(problem.score)) - score))
        constraints.append(slack[limit, place] <= 0)
    return gains, outcome.status == "impossible"


def _frontier(problem: Problem, solver: Solver) -> tuple[list[tuple[Number, Number]], bool]:
    """From no budget at all, keep asking for the best plan that spends less than the last."""
    unbudgeted = [one for one in problem.constraints() if one is not problem.within_budget]
    cheapest: dict[Number, Number] = {}
    cheaper: list[Term] = []
    while (outcome := solver.maximize([*unbudgeted, *cheaper], [problem.score])).status == "optimal":
        spent = cheapest[number(outcome.read(problem.score))] = number(outcome.read(problem.spent))
        cheaper = [problem.spent < spent]
    return sorted((spent, score) for score, spent in cheapest.items()), outcome.status == "impossible"
