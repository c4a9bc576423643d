"""Constraints too large to write out, which a search learns piece by piece (logic-based Benders decomposition)."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..model.logic.evaluate import number
from ..model.logic.terms import Number, Term, Var
from .backends.clock import Clock
from .backends.search import Maximize, Outcome, Watcher

_GUESSES = 12
_PATIENCE = 1 / 8
"""The share of the time left that goes on a proof, once there is a solution."""
_WORK_A_ROUND = 2


class Lazy(Term, ABC):
    """It stands among the constraints, and `Solver` takes it out."""

    def __init__(self) -> None:
        super().__init__(id(self))
        self.cuts: list[Term] = []
        """What has been learnt: each holds wherever the whole constraint does."""

    @abstractmethod
    def admits(self, outcome: Outcome) -> bool:
        """Whether a solution meets it. If not, a new cut rules that solution out."""

    @abstractmethod
    def likely(self, percent: Term | int) -> Term:
        """A rule of thumb, met to so many percent. It steers the search, and proves nothing."""


class Refinement:
    """Maximizes like an engine, over constraints of which some are lazy."""

    def __init__(self, engine: Maximize) -> None:
        self._engine = engine

    def __call__(
        self,
        constraints: Sequence[Term],
        objective: Term,
        clock: Clock,
        hint: Mapping[Var, int] | None = None,
        watcher: Watcher | None = None,
        tolerance: Number = 0,
    ) -> Outcome:
        if not any(isinstance(one, Lazy) for one in constraints):
            return self._engine(constraints, objective, clock, hint, watcher, tolerance)
        search = _Search(self._engine, constraints, objective, watcher)
        return search.run(clock, None if hint is None else Outcome("feasible", hint))


class _Search:
    def __init__(self, engine: Maximize, constraints: Sequence[Term], objective: Term, watcher: Watcher | None) -> None:
        self.engine = engine
        self.lazy = [one for one in constraints if isinstance(one, Lazy)]
        self.plain = [one for one in constraints if not isinstance(one, Lazy)]
        self.objective = objective
        self.watcher = watcher

    def run(self, clock: Clock, best: Outcome | None) -> Outcome:
        """Solve with the cuts alone, for a bound. Guess a solution. Then seek the likeliest that would beat it."""
        patience = clock.share(_PATIENCE)
        relaxed = self._solve([], self.objective, clock.share(1 / 2))
        if relaxed.status == "impossible" or (relaxed.status == "optimal" and self._holds(relaxed)):
            return relaxed
        bound = self.objective.high if relaxed.bound is None else relaxed.bound
        best = best or self._guess(clock)
        while best is None or self._value(best) < bound:
            if best and self.watcher:
                self.watcher(self._value(best), bound)
            if not (patience if best else clock).running:
                return self._unproved(best, bound, clock)
            percent = Var("percent of the rule of thumb", 150)
            better = [self.objective > self._value(best)] if best else []
            steered = [*better, *(one.likely(percent) for one in self.lazy)]
            found = self._solve(steered, percent, clock.at_most(_WORK_A_ROUND))
            if found.status == "unknown":
                found = self._solve(better, self.objective * 0, patience if best else clock)
            if found.status == "impossible":
                break
            if found.found and self._holds(found):
                best = found
        return Outcome("optimal", best.values, self._value(best)) if best else Outcome("impossible")

    def _guess(self, clock: Clock) -> Outcome | None:
        for _ in range(_GUESSES):
            found = self._solve([one.likely(100) for one in self.lazy], self.objective, clock.at_most(_WORK_A_ROUND))
            if not found.found or self._holds(found):
                return found if found.found else None
        return None

    def _unproved(self, best: Outcome | None, bound: Number, clock: Clock) -> Outcome:
        if best is None:
            return Outcome("unknown")
        tighter = self._solve([], self.objective, clock.at_most(_WORK_A_ROUND)).bound
        bound = bound if tighter is None else min(bound, tighter)
        return replace(best, status="optimal" if self._value(best) >= bound else "feasible", bound=bound)

    def _solve(self, more: list[Term], aim: Term, clock: Clock) -> Outcome:
        cuts = (cut for one in self.lazy for cut in one.cuts)
        return self.engine([*self.plain, *cuts, *more], aim, clock) if clock.running else Outcome("unknown")

    def _holds(self, outcome: Outcome) -> bool:
        return not [one for one in self.lazy if not one.admits(outcome)]

    def _value(self, outcome: Outcome) -> Number:
        return number(outcome.read(self.objective))
