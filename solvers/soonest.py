"""How soon can all the goals be met, and what does each longer wait save?"""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..model.core.game import Scenario
from ..model.logic.evaluate import number
from ..model.logic.terms import Number
from .backends.search import Status
from .problem import Problem
from .solver import Solver


@dataclass(frozen=True)
class Horizon:
    turns: int
    status: Status
    spent: Number | None
    """The least that meets every goal, if anything does."""


def all_required(scenario: Scenario) -> Scenario:
    return replace(scenario, goals=tuple(replace(goal, worth=None) for goal in scenario.goals))


def horizons(scenario: Scenario, most: int, solver: Solver) -> list[Horizon]:
    """One for each number of turns, from the fewest that the file's orders and goals span."""
    found = []
    for turns in range(scenario.turns, most + 1):
        share = solver.for_at_most(solver.clock.left / (most + 2 - turns))
        problem = Problem(replace(all_required(scenario), turns=turns))
        outcome = share.maximize(problem.constraints(), [problem.score])
        found.append(Horizon(turns, outcome.status, number(outcome.read(problem.spent)) if outcome.found else None))
    return found
