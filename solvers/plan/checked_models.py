"""Models whose proofs hold of all that the checker accepts, even where facts are missing."""

from __future__ import annotations

from dataclasses import replace

from ...model.logic.terms import Number
from ..backends.search import Watcher
from .solver import Solver
from .widening import Found, Models, Pose

_SHARE_FOR_A_SECOND_PROOF = 1 / 6


class CheckedModels(Models):
    """If a model may have been more careful of unknowns than the checker is, its proof needs a second one.

    That is made with the unknowns at their best. Without it, the result claims nothing.
    """

    def maximize(
        self,
        solver: Solver,
        pose: Pose,
        floor: Number | None = None,
        ceiling: Number | None = None,
        watcher: Watcher | None = None,
        widen: bool = True,
        scoring: bool = False,
    ) -> Found:
        found = super().maximize(solver, pose, floor, ceiling, watcher, widen, scoring)
        proved = found.status in ("optimal", "impossible")
        claims_nothing = not proved and found.bound is None
        at_the_ceiling = ceiling is not None and found.bound == ceiling and self.has_a_sure_ceiling
        if claims_nothing or at_the_ceiling or not self.too_careful:
            return found
        hopeful = Models(self.scenario, replace(self._options, hopeful=True))
        share = solver.for_a_share(_SHARE_FOR_A_SECOND_PROOF)
        if proved and hopeful.maximize(share, pose, found.bound).status == "impossible":
            return found
        return replace(found, status="feasible" if found.problem else "unknown", bound=None)

    @property
    def has_a_sure_ceiling(self) -> bool:
        """A ceiling takes unknowns at their worst, which matters to a goal that scores a number, and to a refund."""
        scenario, first = self.scenario, self.first_built
        refunds = first is not None and scenario.thrifty and first.open.relevance.can_save
        return not refunds and not any(goal.each for goal in scenario.goals)
