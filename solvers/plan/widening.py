"""One question on ever wider models, until its answer holds of everything that the checker would accept.

A narrowed model finds plans, and proves nothing. A relaxed one gives bounds, and no plans. Where the two disagree, the
relaxed plan shows what to add to each. A model that is neither settles the question by itself, and is the usual case.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import field, replace
from typing import TypeAlias

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario
from ...model.logic.caching import cached_method
from ...model.logic.terms import ZERO, Number, Term, total
from ..backends.clock import OutOfTime
from ..backends.search import Outcome, Status, Watcher
from ..encoding.options import Options
from .caution import is_too_careful
from .detours import FIRST_CHOICES, detours
from .horizon import horizon_for
from .long_search import is_long, maximize_score
from .problem import Problem
from .solver import Solver

Pose: TypeAlias = Callable[[Problem], tuple[Sequence[Term], Sequence[Term]]]
"""Puts a question to a model: the constraints, and the objectives in order of rank."""

_SHARE_OF_A_STAGE = 1 / 2
"""Of the work, for a search that another may have to follow, and for building a wider model."""
_FEW_TURNS = 6
"""Over so few, it costs little to time every walk from the start."""
_SHARE_FOR_A_HINT = 1 / 30
_TRIES_AT_A_HORIZON = 3
"""A plan for the first turns may be of no use, for what it costs in the later ones. So only a few are learnt from."""


@dataclass(frozen=True)
class Found:
    """What `Models.maximize` found. `impossible` means that no plan passes the floor."""

    status: Status
    problem: Problem | None = None
    outcome: Outcome = field(default_factory=lambda: Outcome("unknown"))
    value: Number | None = None
    bound: Number | None = None
    proof: Problem | None = None
    """The model on which that was proved, if it took one."""


class Models:
    """The models of one scenario. Each is built when first needed, and what one question learns serves the next."""

    def __init__(self, scenario: Scenario, options: Options | None = None) -> None:
        self.scenario = scenario
        self._options = options or Options()
        withheld = scenario.game.last_resorts
        if scenario.turns <= _FEW_TURNS or any(order.kind in withheld for order in scenario.orders):
            withheld = frozenset()
        narrow = replace(self._options, focus=scenario.game.focus(scenario), paths="worst", withheld=withheld)
        self._narrow = scenario, narrow
        self._roaming: frozenset[str] = frozenset()
        self._timed = frozenset(scenario.board.places if scenario.turns <= _FEW_TURNS else ())
        self._choices = FIRST_CHOICES
        self._built: dict[tuple[Scenario, Options], Problem] = {}

    @property
    def first_built(self) -> Problem | None:
        return next(iter(self._built.values()), None)

    @property
    def too_careful(self) -> bool:
        """One of the models so far may lack a plan that is legal however the missing facts fall."""
        return any(map(self._is_too_careful, self._built.values()))

    def first(self, solver: Solver) -> Problem:
        """The narrowest model that is still in use. Building it raises `OutOfTime` if the clock runs out."""
        return self._build(*self._narrow, solver)

    def satisfy(self, solver: Solver, constraints: Callable[[Problem], Sequence[Term]]) -> Found:
        return self.maximize(solver, lambda problem: (constraints(problem), [ZERO]), ceiling=0)

    def rules_out(self, solver: Solver, constraints: Callable[[Problem], Sequence[Term]]) -> bool:
        """Whether it is proved that no legal plan meets these. No plan is sought."""
        try:
            first = self.first(solver)
            whole = self._relaxed(first, solver) if first.narrowed else first
            if whole is None and self._widen(first):
                return self.rules_out(solver, constraints)
        except OutOfTime:
            return False
        return whole is not None and solver.suited_to(self.scenario).satisfy(constraints(whole)).status == "impossible"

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
        """The best plan that passes the `floor`. It is known that none passes the `ceiling`.

        Unless it may `widen`, the search keeps to the narrowest model. If it is `scoring`, the objective is the score,
        and the first turns of a plan that meets the constraints meet them too, once the later goals are granted.
        """
        search = _Incumbent(solver.suited_to(self.scenario), pose, floor, ceiling, watcher)
        tries = _TRIES_AT_A_HORIZON if scoring and self.scenario.turns > _FEW_TURNS else 0
        least = 1
        with suppress(OutOfTime):
            while not search.settled:
                first = self.first(solver)
                if not search.seek(first) or search.settled or not (widen and first.narrowed):
                    break
                best = search.result()
                horizon = horizon_for(best.problem, best.outcome, least) if tries and best.problem else None
                if loose := self._relaxed(first, solver, horizon):
                    if not (hint := search.bound(loose)).found or search.settled:
                        break
                    learnt = self._learn_from(loose, hint, solver)
                    if horizon and learnt:
                        tries -= 1
                    elif horizon:  # What the missed goal would cost lies further on.
                        least = horizon * 2
                    if learnt or horizon:
                        continue
                if not self._widen(first):
                    break
        return search.result()

    @cached_method
    def _is_too_careful(self, problem: Problem) -> bool:
        return is_too_careful(problem.open)

    def _build(self, scenario: Scenario, options: Options, solver: Solver) -> Problem:
        if (scenario, options) not in self._built:
            clock = solver.clock.share(_SHARE_OF_A_STAGE) if self._built else solver.clock
            self._built[scenario, options] = Problem(scenario, options, clock)
        return self._built[scenario, options]

    def _relaxed(self, first: Problem, solver: Solver, horizon: int | None = None) -> Problem | None:
        """A model with all that this one lacks, and more, if there is a small one."""
        scenario, options = self._narrow
        if first.open.lacks_long_paths or (options.focus is not None and first.open.lacks_places):
            return None
        options = replace(options, paths="best", elsewhere=first.open.lacks_places, focus=None, withheld=frozenset())
        options = replace(options, withheld_from=0, roaming=self._roaming, timed=self._timed, horizon=horizon)
        loose = self._build(scenario, options, solver)
        return None if loose.narrowed else loose

    def _learn_from(self, loose: Problem, outcome: Outcome, solver: Solver) -> bool:
        """Add the places that would make a relaxed plan real. Where there are none, follow its units more closely."""
        scenario, options = self._narrow
        uses = ((move, loose.open.passes[move.at].turn) for move in loose.open.moves)
        if turns := [turn for move, turn in uses if options.withholds(move.kind, turn) and outcome.value(move.orders)]:
            self._narrow = scenario, replace(options, withheld_from=max(turns) + 1)
            return True
        if not loose.open.options.elsewhere:
            return False
        places, stranded, too_far = detours(loose, outcome, self._choices, solver.clock.share(_SHARE_OF_A_STAGE / 4))
        self._choices *= FIRST_CHOICES
        learnt = bool(places) or not stranded <= self._roaming or not too_far <= self._timed
        self._timed |= too_far
        self._narrow, self._roaming = (scenario.including(places), options), self._roaming | stranded
        return learnt

    def _widen(self, first: Problem) -> bool:
        scenario, options = self._narrow
        if first.lacks_kinds:
            self._narrow = scenario, replace(options, withheld=frozenset())
        elif first.open.inexact_paths and scenario.omitted_places and options.paths != "exact":
            self._narrow = scenario, replace(options, paths="exact")
        elif first.open.lacks_places:
            self._narrow = scenario.including(scenario.omitted_places), replace(options, focus=None)
        elif first.open.inexact_paths or first.open.lacks_long_paths:
            self._narrow = scenario, replace(options, paths="exact")
        return self._narrow != (scenario, options)


class _Incumbent:
    """The best plan so far, and the least bound."""

    def __init__(
        self, solver: Solver, pose: Pose, floor: Number | None, ceiling: Number | None, watcher: Watcher | None
    ) -> None:
        self._solver, self._pose, self._watcher = solver, pose, watcher
        self._best = Found("unknown")
        self._floor, self._ceiling = floor, ceiling
        self._proof: Problem | None = None
        self._sought: set[Problem] = set()

    @property
    def settled(self) -> bool:
        reached = self._floor is not None and self._ceiling is not None and self._floor >= self._ceiling
        return reached or self._proof is not None

    def seek(self, problem: Problem) -> bool:
        """Look for a better plan in a model that has only legal ones. Tells whether there is time to go on."""
        if problem not in self._sought:
            self._sought.add(problem)
            constraints, objectives = self._beating(problem)
            if problem.narrowed:
                watcher = self._watcher and self._watch_a_narrowed_model
                outcome = self._solver.maximize_soon(_SHARE_OF_A_STAGE, constraints, objectives, watcher)
            elif objectives[0] is problem.score and is_long(problem.scenario, self._solver):
                outcome = maximize_score(problem, self._solver, constraints, objectives[1:], self._watcher)
                self._take_the_bound(problem, outcome)
            else:
                outcome = self._solver.maximize(constraints, objectives, self._watcher)
                self._take_the_bound(problem, outcome)
            if outcome.found:
                self._floor = outcome.value(objectives[0])
                self._best = Found("feasible", problem, outcome, self._floor)
        return self._solver.clock.running

    def bound(self, loose: Problem) -> Outcome:
        """Look for a better plan in a relaxed model: one that strays as little as it can from the narrowed one."""
        constraints, objectives = self._beating(loose)
        places = set(loose.scenario.board.places)
        astray = total(one.count for one in loose.open.arrivals if not places.issuperset(one.path[-1:]))
        astray += total(move.orders for move in loose.open.moves if move.kind in loose.scenario.game.last_resorts)
        outcome = replace(self._solver, ties=_SHARE_FOR_A_HINT).maximize(constraints, [objectives[0], astray * -1])
        self._take_the_bound(loose, outcome)
        return outcome

    def result(self) -> Found:
        if not self.settled:
            return replace(self._best, bound=self._ceiling)
        status: Status = "optimal" if self._best.problem else "impossible"
        return replace(self._best, status=status, bound=self._floor, proof=self._proof)

    def _beating(self, problem: Problem) -> tuple[list[Term], Sequence[Term]]:
        constraints, objectives = self._pose(problem)
        return [*constraints, *([] if self._floor is None else [objectives[0] > self._floor])], objectives

    def _take_the_bound(self, problem: Problem, outcome: Outcome) -> None:
        if outcome.bound is not None:
            self._ceiling = outcome.bound if self._ceiling is None else min(self._ceiling, outcome.bound)
        if outcome.status == "impossible" or (outcome.status == "optimal" and not problem.relaxed):
            self._proof = problem

    def _watch_a_narrowed_model(self, best: Number, _: Number | None) -> None:
        assert self._watcher
        self._watcher(best, self._ceiling)
