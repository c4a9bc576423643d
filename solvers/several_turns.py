"""Plans over several turns. A short horizon is far quicker to solve than a long one, so it is solved first."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..model.core.game import Scenario
from ..model.logic.evaluate import number
from ..model.logic.terms import Number
from .backends.search import Status
from .optimum import optimum
from .problem import Problem
from .replay import Replay, replay, vouched_for
from .solver import Solver

_SHORT = 3
_WAITS_TO_PRICE = 2


@dataclass(frozen=True)
class Horizon:
    turns: int
    status: Status
    spent: Number | None
    """The least that meets every goal, if anything does."""


def head_start(scenario: Scenario, solver: Solver) -> Replay | None:
    """A good plan for a long horizon: the best for a short one, carried out at once or else at the end."""
    turns = max(
        [_SHORT, *(order.turn + 1 for order in scenario.orders), *((one.turn or 0) + 1 for one in scenario.goals)]
    )
    if turns >= scenario.turns:
        return None
    problem = Problem(replace(scenario, turns=turns))
    outcome = optimum(problem, problem.constraints(), solver.for_a_share(1 / 4))
    if not outcome.found:
        return None
    early = vouched_for(problem, outcome).orders
    late = [replace(order, turn=order.turn + scenario.turns - turns) for order in early]
    tried = [replay(scenario, orders) for orders in ([early] if scenario.orders else [early, late])]
    sound = (one for one in tried if one.verdict.verdict != "illegal" and one.meets_what_it_must)
    return max(sound, key=lambda one: one.score, default=None)


def all_required(scenario: Scenario) -> Scenario:
    return replace(scenario, goals=tuple(goal if goal.each else replace(goal, worth=None) for goal in scenario.goals))


def horizons(scenario: Scenario, most: int, solver: Solver) -> list[Horizon]:
    """From the fewest turns that the file speaks of, until a little past the first that meets every goal."""
    found: list[Horizon] = []
    for turns in range(scenario.turns, most + 1):
        if sum(one.spent is not None for one in found) > _WAITS_TO_PRICE:
            break
        problem = Problem(replace(all_required(scenario), turns=turns))
        outcome = solver.for_a_share(1 / 4).maximize(problem.constraints(), [problem.score])
        found.append(Horizon(turns, outcome.status, number(outcome.read(problem.spent)) if outcome.found else None))
    return found
