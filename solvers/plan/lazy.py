"""Constraints too large to write out, which a search learns piece by piece (logic-based Benders decomposition)."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import suppress

from ...model.chance.interruption import interruptible
from ...model.logic.terms import Term, Var
from ..backends.clock import Clock, OutOfTime
from ..backends.search import Maximize, Outcome, Query

_GUESSES = 12
_PATIENCE = 1 / 8
"""The share of the work that goes on a proof, once there is a solution."""
_WORK_A_ROUND = 2


class Lazy(Term, ABC):
    """A constraint that is known only by the cuts learnt so far. It stands in a query among the plain ones."""

    def __init__(self) -> None:
        super().__init__(id(self))
        self.cuts: list[Term] = []
        """What has been learnt: each holds wherever the whole constraint does."""
        self.work = 0.0
        """What the learning has taken, and no clock has yet been charged for."""

    @abstractmethod
    def admits(self, outcome: Outcome) -> bool:
        """Whether a solution meets it. If not, a new cut rules that solution out."""

    @abstractmethod
    def likely(self, percent: Term | int) -> Term:
        """A rule of thumb, met to so many percent. It steers the search, and proves nothing."""


def maximize_lazily(engine: Maximize, query: Query) -> Outcome:
    """Answer a query of which some constraints may be `Lazy`."""
    if not any(isinstance(one, Lazy) for one in query.constraints):
        return engine(query)
    search = _CutLoop(engine, query)
    with suppress(OutOfTime), interruptible(query.clock.check):
        search.run(query.clock)
    return search.outcome()


class _CutLoop:
    """Solves with the cuts that are known, and learns more from each solution that a lazy constraint refuses."""

    def __init__(self, engine: Maximize, query: Query) -> None:
        self.engine, self.objective, self.watcher = engine, query.objective, query.watcher
        self.lazy = [one for one in query.constraints if isinstance(one, Lazy)]
        self.plain = [one for one in query.constraints if not isinstance(one, Lazy)]
        self.best = None if query.hint is None else Outcome("feasible", query.hint)
        self.bound = query.objective.high
        self.exhausted = False
        """It is proved that no solution beats `best`; or that there is none."""

    def run(self, clock: Clock) -> None:
        """Solve with the cuts alone, for a bound. Guess a solution. Then seek the likeliest that would beat it."""
        patience = clock.share(_PATIENCE)
        self._relax(clock.share(1 / 2))
        if not self._settled():
            self._guess(clock)
        while not self._settled() and (allowed := patience if self.best else clock).running:
            if self.best and self.watcher:
                self.watcher(self.best.value(self.objective), self.bound)
            self._improve(allowed)
        if self.best and not self._settled():
            self._relax(clock.at_most(_WORK_A_ROUND))

    def outcome(self) -> Outcome:
        if self.best is None:
            return Outcome("impossible" if self.exhausted else "unknown")
        if self._settled():
            return Outcome("optimal", self.best.values, self.best.value(self.objective))
        return Outcome("feasible", self.best.values, self.bound)

    def _settled(self) -> bool:
        return self.exhausted or (self.best is not None and self.best.value(self.objective) >= self.bound)

    def _relax(self, clock: Clock) -> None:
        """The cuts rule out no solution, so a bound under them is a true one."""
        found = self._solve([], self.objective, clock)
        self.exhausted = found.status == "impossible"
        if found.bound is not None:
            self.bound = min(self.bound, found.bound)
        self._consider(found, clock)

    def _guess(self, clock: Clock) -> None:
        """The best by the rules of thumb. A hint may be far worse, and would be bettered only by small steps."""
        for _ in range(_GUESSES):
            found = self._solve([one.likely(100) for one in self.lazy], self.objective, clock.at_most(_WORK_A_ROUND))
            self._consider(found, clock)
            if not found.found or (self.best and self.best.value(self.objective) >= found.value(self.objective)):
                return

    def _improve(self, clock: Clock) -> None:
        """Any solution meets a rule of thumb to 0 percent, so the steering hides none."""
        percent = Var("percent of the rule of thumb", 150)
        better = [self.objective > self.best.value(self.objective)] if self.best else []
        steered = [*better, *(one.likely(percent) for one in self.lazy)]
        found = self._solve(steered, percent, clock.at_most(_WORK_A_ROUND))
        if found.status == "unknown":
            found = self._solve(better, self.objective * 0, clock)
        self.exhausted = found.status == "impossible"
        self._consider(found, clock)

    def _solve(self, more: list[Term], aim: Term, clock: Clock) -> Outcome:
        cuts = (cut for one in self.lazy for cut in one.cuts)
        return self.engine(Query([*self.plain, *cuts, *more], aim, clock)) if clock.running else Outcome("unknown")

    def _consider(self, found: Outcome, clock: Clock) -> None:
        """Keep a solution if it is the best yet and meets the lazy constraints. Each that it fails learns a cut."""
        if not found.found or (self.best and found.value(self.objective) <= self.best.value(self.objective)):
            return
        if not [one for one in self.lazy if not one.admits(found)]:
            self.best = found
        for one in self.lazy:
            clock.spend(one.work)
            one.work = 0
