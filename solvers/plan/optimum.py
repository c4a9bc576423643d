"""The best plan of a scenario: the highest score, then the fewest orders, and nothing in it that is idle."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...model.dataclass import dataclass
from ...model.logic.terms import ZERO, Number, Term, total
from ..backends.clock import OutOfTime
from ..backends.search import Outcome, Status, Watcher
from ..check.replay import Replay
from .problem import Problem
from .solver import Solver, shape_of
from .widening import Found, Models

_WORK_TO_TIDY = 3
_SHARE_TO_FINISH = 1 / 10
"""Of the time limit, to tidy a plan that the search could not finish with."""
_SHARE_FOR_TIES = 1 / 8
_SHARE_FOR_FEWEST = 1 / 20


@dataclass(frozen=True)
class Optimum:
    """The best plan that was found, and how much is proved of it."""

    status: Status
    best: Replay | None = None
    bound: Number | None = None
    """No legal plan scores more."""
    fewest_orders: bool = False
    """No plan of this score has fewer orders."""
    gamble: Replay | None = None
    """A better plan, or the only one, that needs a die roll to succeed."""
    best_if_sure: bool = False
    """There is such a plan, but it is proved that no other beats `best`."""
    proof: Problem | None = None
    """The model in which nothing scores more, if it took one."""


def _no_more(problem: Problem) -> Sequence[Term]:
    return ()


def optimum(
    models: Models,
    solver: Solver,
    start: Replay | None = None,
    watcher: Watcher | None = None,
    more: Callable[[Problem], Sequence[Term]] = _no_more,
    shortest: bool = True,
    proving: bool = True,
) -> Optimum:
    """The best plan that meets `more` constraints too. It is the `start`, unless one scores better.

    A plan that needs no die roll is preferred to any that does, though it is then not optimal. Unless it is `proving`,
    the search keeps to the narrowest model.
    """

    def search(gambling: bool, floor: Number | None, watcher: Watcher | None) -> Found:
        def pose(problem: Problem) -> tuple[list[Term], list[Term]]:
            # The score is fixed by the time that orders are counted. Keeping it in view still guides a search from
            # below, but would loosen the bound that a selection is searched from.
            guide = ZERO if shape_of(problem.scenario) == "selection" else problem.score * 3
            ties = [problem.gambles * -1 if gambling else ZERO, guide - problem.length]
            ties += [problem.preferred, problem.tie_break]
            sure = [] if gambling else [problem.gambles <= 0]
            return [*problem.constraints(), *more(problem), *sure], [problem.score, *(ties if shortest else ())]

        return models.maximize(searching, pose, floor, first.ceiling, watcher, widen=proving, scoring=more is _no_more)

    searching = replace(solver, clock=solver.clock.leaving(_SHARE_TO_FINISH), ties=min(solver.ties, _SHARE_FOR_TIES))
    try:
        first = models.first(solver)
    except OutOfTime:
        return Optimum("feasible" if start else "unknown", start)
    found = search(False, start.score if start else None, watcher)
    best = _tidied(found, more, solver) if found.problem else start
    result = Optimum(_status(found, best), best, found.bound, proof=found.proof)
    if first.provisos and not (best and first.ceiling is not None and best.score >= first.ceiling):
        return Optimum("feasible" if best else "unknown", best, first.ceiling, proof=found.proof)
    if not proving:
        return result
    if _may_gamble(first):
        lucky = search(True, best.score if best else None, None)
        gamble = _tidied(lucky, more, solver) if lucky.problem else None
        if gamble and not any(order.kind in first.scenario.game.gambles for order in gamble.orders):
            best, gamble = gamble, None  # The first search was cut short.
        status = "feasible" if gamble else _status(lucky, best)
        if_sure = bool(gamble) and result.status == "optimal"
        result = Optimum(status, best or gamble, lucky.bound, False, gamble, if_sure, lucky.proof)
    if not (shortest and result.status == "optimal" and best and found.problem and found.outcome.ties_broken):
        return result
    one_by_one = (move for move in found.problem.open.moves if move.kind.counted and not (move.piece or move.in_bulk))
    if any(one.count.high > 1 for move in one_by_one for one in move.arrivals) and len(best.orders) > 1:
        return result  # A file could write several of these as one order, with a count.
    score, length = found.value, found.outcome.value(found.problem.length)

    if len(best.orders) > length:
        return result  # Some passengers needed orders after all.
    if length and found.problem.lacks_kinds:
        return result  # To prove that no plan is shorter would take longer than it took to find this one.

    def shorter(problem: Problem) -> list[Term]:
        return [*problem.constraints(), *more(problem), problem.score >= (score or 0), problem.length < length]

    whole = not found.problem.narrowed and not found.problem.gambles.high
    fewest = whole or not length or models.rules_out(solver.for_a_share(_SHARE_FOR_FEWEST), shorter)
    return replace(result, fewest_orders=fewest)


def _status(found: Found, best: Replay | None) -> Status:
    if found.status in ("optimal", "impossible"):
        return "optimal" if best else "impossible"
    return "feasible" if best else "unknown"


def _may_gamble(problem: Problem) -> bool:
    offered = any(kind in problem.scenario.game.gambles for one in problem.open.passes for kind in one.offered)
    return offered and (problem.narrowed or problem.gambles.high > 0)


def _tidied(found: Found, more: Callable[[Problem], Sequence[Term]], solver: Solver) -> Replay:
    """The plan that was found, less any order or part of a count that it can do without."""
    problem, outcome = found.problem, found.outcome
    assert problem
    counts = {one.count: outcome.value(one.count) for one in problem.open.arrivals}
    bulk = (counts[one.count] > 1 for move in problem.open.moves if move.in_bulk for one in move.arrivals)
    if not outcome.ties_broken or any(bulk):
        no_more = [count <= taken for count, taken in counts.items() if taken]
        no_more.append(total(count for count, taken in counts.items() if not taken) <= 0)
        as_good = problem.score >= outcome.value(problem.score)
        constraints = [*problem.constraints(), *more(problem), *no_more, as_good]
        clock = solver.clock.overtime().at_most(_WORK_TO_TIDY)
        tidy = replace(solver, clock=clock).maximize(constraints, [problem.brevity])
        outcome = Outcome("feasible", tidy.values) if tidy.status == "optimal" else outcome
    return problem.verified(outcome)
