"""Would the best score change if a disputed point were settled another way?"""

from __future__ import annotations

from collections.abc import Iterator

from ...model.engine.game import Scenario
from ...model.logic.terms import Number
from ..check.other_rulings import Departure, departures
from ..plan.checked_models import CheckedModels
from ..plan.optimum import optimum
from ..plan.solver import Solver
from .look_ups import look_ups


def other_scores(
    scenario: Scenario, score: Number | None, solver: Solver
) -> Iterator[tuple[Departure, Number | None, bool]]:
    """Each departure under which the best score is not this one (None for no plan), and whether that is proved."""
    for departure in departures(scenario):
        found = optimum(CheckedModels(departure.scenario), solver, shortest=False)
        other = found.best.score if found.best else None
        proved = found.status in ("optimal", "impossible") or found.best_if_sure
        if found.status == "impossible" and found.proof and found.proof.open.met_unknowns:
            proved = not look_ups(departure.scenario, solver, None).may_help
        if other != score or not proved:
            yield departure, other, proved
