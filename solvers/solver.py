"""An engine and a clock: what a question needs in order to search."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..model.logic.evaluate import number
from ..model.logic.terms import ZERO, Const, Number, Term
from .backends import ENGINES, engine
from .backends.clock import Clock
from .backends.search import Outcome, Watcher
from .lazy import Refinement

_WORK_FOR_TIES = 8


@dataclass(frozen=True)
class Solver:
    engine: str
    clock: Clock
    tolerance: Number = 0
    """How far short of the best a first objective may stop."""

    def for_at_most(self, work: float) -> Solver:
        return replace(self, clock=self.clock.at_most(work))

    def for_a_share(self, fraction: float) -> Solver:
        return replace(self, clock=self.clock.share(fraction))

    @property
    def other(self) -> Solver:
        """The other engine, for a second opinion."""
        return replace(self, engine=next(name for name in ENGINES if name != self.engine))

    def satisfy(self, constraints: Sequence[Term]) -> Outcome:
        return self.maximize(constraints, [ZERO])

    def maximize(
        self,
        constraints: Sequence[Term],
        objectives: Sequence[Term],
        watcher: Watcher | None = None,
        hurried: bool = False,
    ) -> Outcome:
        """The best by the first objective, with ties broken by each later one. Status and bound are the first's.

        If `hurried`, ties get little more work than the first objective took.
        """
        if not self.clock.running:
            return Outcome("unknown")
        maximize = Refinement(engine(self.engine))
        objective, *later = objectives
        outcome = best = maximize(constraints, objective, self.clock, None, watcher, self.tolerance)
        patience = self.clock.at_most(max(_WORK_FOR_TIES, best.work)) if hurried else self.clock
        if watcher and best.status == "optimal":
            watcher(number(best.read(objective)), number(best.read(objective)))
        held = list(constraints)
        for following in (one for one in later if not isinstance(one, Const)):
            if outcome.status != "optimal" or not patience.running:
                return best
            held.append(objective >= number(outcome.read(objective)))
            outcome, objective = maximize(held, following, patience, outcome.values), following
            if outcome.found:
                best = replace(best, values=outcome.values)
        return replace(best, ties_broken=outcome.status == "optimal")
