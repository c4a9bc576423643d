"""Would the best score change if a disputed point were settled another way?"""

from __future__ import annotations

from collections.abc import Iterator

from ..model.core.game import Scenario
from ..model.logic.terms import Number
from .other_rulings import Departure, departures
from .problem import Problem
from .replay import vouched_for
from .solver import Solver


def other_scores(
    scenario: Scenario, score: Number | None, solver: Solver
) -> Iterator[tuple[Departure, Number | None, bool]]:
    """Each departure under which the best score is not this one (None for no plan), and whether that is proved."""
    for departure in departures(scenario):
        if not solver.clock.running:
            yield departure, None, False
            continue
        problem = Problem(departure.scenario)
        outcome = solver.maximize(problem.constraints(), [problem.score])
        other = vouched_for(problem, outcome).score if outcome.found else None
        proved = outcome.status in ("optimal", "impossible")
        if other != score or not proved:
            yield departure, other, proved
