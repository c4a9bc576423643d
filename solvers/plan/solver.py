"""An engine and a clock: what a question needs in order to search."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario
from ...model.logic.terms import ZERO, Const, Number, Term
from ..backends import ENGINES, engine
from ..backends.clock import Clock
from ..backends.search import Outcome, Query, Shape, Watcher
from .lazy import maximize_lazily

_MANY_TURNS = 4
_SMALL_BOARD = 300
"""Units times places."""
_MANY_GOALS = 16
_SHARES_AFTER_A_RACE = 3
_MOST_WORK_FOR_A_RACE = 7


def shape_of(scenario: Scenario) -> Shape:
    """How a plan for the scenario is best searched."""
    size = len(scenario.board.pieces) * (len(scenario.board.places) + len(scenario.omitted_places))
    if scenario.turns >= _MANY_TURNS and 0 < size <= _SMALL_BOARD:
        return "puzzle"
    many = sum(goal.worth is not None for goal in scenario.goals) >= _MANY_GOALS
    sure = all(goal.chance is None for goal in scenario.goals)
    return "selection" if scenario.turns == 1 and many and sure else "usual"


@dataclass(frozen=True)
class Solver:
    """Runs searches on one engine, within one clock's time and work."""

    engine: str
    clock: Clock
    tolerance: Number = 0
    """How far short of the best a first objective may stop."""
    ties: float = math.inf
    """The share of the time limit that later objectives get in work, or as much as the first took if that is more."""
    shape: Shape = "usual"

    def suited_to(self, scenario: Scenario) -> Solver:
        return replace(self, shape=shape_of(scenario))

    def for_a_share(self, fraction: float) -> Solver:
        return replace(self, clock=self.clock.share(fraction))

    @property
    def other(self) -> Solver:
        """The other engine, for a second opinion."""
        return replace(self, engine=next(name for name in ENGINES if name != self.engine))

    def satisfy(self, constraints: Sequence[Term]) -> Outcome:
        return self.maximize(constraints, [ZERO])

    def maximize_soon(
        self, share: float, constraints: Sequence[Term], objectives: Sequence[Term], watcher: Watcher | None = None
    ) -> Outcome:
        """As `maximize` on a share of the work, and on the rest of it only if that gives no answer at all."""
        found = self.for_a_share(share).maximize(constraints, objectives, watcher)
        return self.maximize(constraints, objectives, watcher) if found.status == "unknown" else found

    def maximize(
        self, constraints: Sequence[Term], objectives: Sequence[Term], watcher: Watcher | None = None
    ) -> Outcome:
        """The best by the first objective, with ties broken by each later one. Status and bound are the first's."""
        if not self.clock.running:
            return Outcome("unknown")
        maximize = partial(maximize_lazily, engine(self.engine))
        objective, later = objectives[0], [one for one in objectives[1:] if not isinstance(one, Const)]
        first = Query(constraints, objective, self.clock, None, watcher, self.tolerance, self.shape)
        best = maximize(replace(first, may_race=bool(later)))
        if best.status != "optimal":
            return best
        if watcher:
            watcher(best.value(objective), best.value(objective))
        patience = self.clock.at_most(self._work_for_ties(best))
        held, proved = list(constraints), True
        for following in later:
            if not patience.running:
                return best
            # One that is hard to prove leaves work for those after it.
            clock = patience if following is later[-1] else patience.share(1 / 2)
            held.append(objective >= best.value(objective))
            # The answer must not hang on who won a race, so the winner's solution is no hint, and is not kept.
            hint = None if best.raced else best.values
            outcome, objective = maximize(Query(held, following, clock, hint, shape=self.shape)), following
            proved &= outcome.status == "optimal"
            if best.raced and not outcome.found and (again := maximize(first)).status == "optimal":
                outcome = again
            best = replace(best, values=outcome.values, raced=False) if outcome.found else best
        return replace(best, ties_broken=proved)

    def _work_for_ties(self, first: Outcome) -> float:
        """A race counts no work. It is taken to have been a few shares, or a short time limit would starve the ties."""
        share = self.clock.limit * self.ties
        return max(share, min(share * _SHARES_AFTER_A_RACE, _MOST_WORK_FOR_A_RACE) if first.raced else first.work)
