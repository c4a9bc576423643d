"""The search for the best plan of many turns, on a model that leaves nothing out.

Moves are free, so a search for the score alone wanders among countless equal ways to make them. Here the score is
never sought by itself, but always with the fewest orders; and an outline first tells what score to aim for.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from ...model.engine.game import Scenario
from ...model.logic.terms import Const, If, Number, Product, Sum, Term, addends, constant_part, linear, total
from ..backends.search import Outcome, TooFine, Watcher
from ..encoding.network import Network, TooTangled
from .outline import Outline, first_outlined, targets_of
from .problem import Problem
from .solver import Solver

_MANY_TURNS = 3
_SMALL_BOARD = 300
"""Units times places. Up to this a plain search is as quick."""
_SHARE_OF_A_TRY = 1 / 6
_SHARE_FOR_TIES = 1 / 12
_SHARE_TO_TRIM_AN_OUTLINE = 1 / 100


def is_long(scenario: Scenario, solver: Solver) -> bool:
    """Whether this search suits the scenario."""
    board = scenario.board
    large = scenario.turns >= _MANY_TURNS and len(board.pieces) * len(board.places) > _SMALL_BOARD
    sure = all(goal.chance is None for goal in scenario.goals)
    return large and sure and not scenario.omitted_places and solver.engine == "cpsat"


def maximize_score(
    problem: Problem, solver: Solver, constraints: Sequence[Term], ties: Sequence[Term], watcher: Watcher | None
) -> Outcome:
    """As `Solver.maximize`, with the problem's score as the first objective."""
    ties = [one for one in ties if not isinstance(one, Const)]
    try:
        search = _Search(problem, solver, constraints, ties[0] if ties else problem.length * -1, watcher)
        search.run()
    except TooFine:  # Two objectives in one can overflow where neither does.
        return solver.maximize(constraints, [problem.score, *ties], watcher)
    return search.with_ties_broken(ties) if search.result.status == "optimal" else search.result


class _Search:
    """The best plan so far, and the least bound on the score."""

    def __init__(
        self, problem: Problem, solver: Solver, constraints: Sequence[Term], second: Term, watcher: Watcher | None
    ) -> None:
        self._problem, self._solver, self._constraints, self._watcher = problem, solver, constraints, watcher
        self._objective = _InOne(problem.score, second)
        self._best = Outcome("unknown")
        self._score: Number | None = None
        self._bound = problem.score.high
        self._exhausted = False
        """No plan beats the best, if there is one."""

    @property
    def result(self) -> Outcome:
        if self._score is None:
            return Outcome("impossible" if self._exhausted else "unknown")
        return replace(self._best, status="optimal" if self._settled else "feasible", bound=self._bound)

    @property
    def _settled(self) -> bool:
        return self._exhausted or self._score == self._bound

    def run(self) -> None:
        """From the quickest try to the surest."""
        network, solver = None, self._solver
        with suppress(TooTangled):
            network = Network(self._problem.open.flows, self._problem.open.groups)
            self._follow_an_outline(network)
        self._try(solver.for_a_share(_SHARE_OF_A_TRY))
        if network and not self._settled:
            direct = total(network.detours(targets_of(self._problem))) <= 0
            self._try(solver.for_a_share(_SHARE_OF_A_TRY), direct)
        self._try(solver)

    def with_ties_broken(self, ties: Sequence[Term]) -> Outcome:
        best, solver = self.result, self._solver
        if not ties:
            return replace(best, ties_broken=True)
        solver = replace(solver, clock=solver.clock.at_most(solver.clock.limit * min(solver.ties, _SHARE_FOR_TIES)))
        held, second, proved = [*self._constraints, self._problem.score >= self._bound], ties[0], best.ties_broken
        if not proved:
            found = replace(solver, shape="near").maximize([*held, second > best.value(second)], [second])
            best, proved = replace(best, values=found.values) if found.found else best, _is_final(found)
        if ties[1:]:
            found = solver.maximize([*held, second >= best.value(second)], ties[1:])
            best, proved = replace(best, values=found.values) if found.found else best, proved and found.ties_broken
        return replace(best, ties_broken=proved)

    def _follow_an_outline(self, network: Network) -> None:
        """Take the best outline's score as the bound, and seek a plan that gives each goal the same units, directly."""
        problem = self._problem
        if (first := first_outlined(problem)) is None:
            return
        outline = Outline(problem, network, first, self._constraints)
        solver = replace(self._solver.for_a_share(_SHARE_OF_A_TRY), ties=_SHARE_TO_TRIM_AN_OUTLINE)
        found = solver.maximize(outline.constraints, [outline.score, outline.effort * -1])
        self._exhausted = found.status == "impossible"
        if found.bound is not None:
            self._bound = min(self._bound, found.bound)
            shares = list(outline.shares(found))
            self._try(
                replace(self._solver.for_a_share(_SHARE_OF_A_TRY), shape="selection"),
                problem.score >= found.value(outline.score),
                *(met >= found.value(met) for met in problem.met),
                *(total(counts) >= share for counts, share in shares),
                total(network.detours(set(counts) for counts, _ in shares)) <= 0,
            )

    def _try(self, solver: Solver, *narrowing: Term) -> None:
        """Look for a better score. Only a search that is not narrowed can prove anything."""
        if self._settled:
            return
        score = self._problem.score
        better = [score <= self._bound, *([] if self._score is None else [score > self._score])]
        watcher = self._watcher and (lambda best, bound: self._report(best, None if narrowing else bound))
        found = solver.maximize([*self._constraints, *better, *narrowing], [self._objective.term], watcher)
        if found.found:
            self._best = replace(found, ties_broken=found.status == "optimal" and not narrowing)
            self._score = found.value(score)
        if not narrowing:
            self._exhausted = _is_final(found)
            if found.bound is not None:
                self._bound = min(self._bound, self._objective.first_in(found.bound))
            elif self._exhausted and self._score is not None:
                self._bound = self._score

    def _report(self, best: Number, bound: Number | None) -> None:
        assert self._watcher
        score_in = self._objective.first_in
        self._watcher(score_in(best), self._bound if bound is None else min(self._bound, score_in(bound)))


class _InOne:
    """Two objectives as one `term`, in which the least gain in the first outweighs any loss in the second."""

    def __init__(self, first: Term, second: Term) -> None:
        self._scale, self._step = _scale(first), math.ceil(second.high - second.low) + 1
        self.term = linear([(first, self._scale * self._step), (second, 1)], -second.high)

    def first_in(self, both: Number) -> Number:
        """The first objective where the term has this value. From a bound on the term, it gives a bound."""
        return Fraction(math.ceil(Fraction(both, self._step)), self._scale)


def _scale(number: Term) -> int:
    """A factor that makes every value of the number whole."""
    if isinstance(number, Sum | Const):
        each = (Fraction(weight, _scale(part)).denominator for part, weight in addends(number))
        return math.lcm(constant_part(number).denominator, *each)
    if isinstance(number, If):
        return math.lcm(*map(_scale, number.parts[1:]))
    return math.prod(map(_scale, number.parts)) if isinstance(number, Product) else 1


def _is_final(found: Outcome) -> bool:
    return found.status in ("optimal", "impossible")
