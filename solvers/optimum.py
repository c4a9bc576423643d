"""The best turn of a problem: the highest score, then the fewest orders, and nothing in it that is idle."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ..model.logic.evaluate import number
from ..model.logic.terms import Term
from .backends.clock import Clock
from .backends.search import Outcome, Watcher
from .problem import Problem
from .solver import Solver

_SECONDS_TO_TIDY = 3


def optimum(
    problem: Problem, constraints: Sequence[Term], solver: Solver, watcher: Watcher | None = None, hurried: bool = True
) -> Outcome:
    # The score is fixed by the time that orders are counted. Keeping it in view speeds that search all the same.
    objectives = [problem.score, problem.score * 3 - problem.length, problem.whim]
    outcome = solver.maximize(constraints, objectives, watcher, hurried)
    if not outcome.found:
        return outcome
    counts = {one.count: number(outcome.read(one.count)) for move in problem.open.moves for one in move.arrivals}
    bulk = (
        counts[one.count] > 1
        for move in problem.open.moves
        if not (move.piece or move.kind.singly)
        for one in move.arrivals
    )
    if outcome.ties_broken and not any(bulk):
        return outcome
    # Thinning out the turn that was found is quick, so it is done even when time has run out.
    no_more = [count <= found for count, found in counts.items()]
    as_good = problem.score >= number(outcome.read(problem.score))
    tidy = Solver(solver.engine, Clock(_SECONDS_TO_TIDY)).maximize([*constraints, *no_more, as_good], [problem.brevity])
    return replace(outcome, values=tidy.values) if tidy.status == "optimal" else outcome
