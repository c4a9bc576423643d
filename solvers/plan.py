"""Which orders are best? The file's own orders are kept, and the turn is completed around them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..model.core.game import Scenario
from ..model.logic.terms import Number
from .backends.search import Outcome, Status, Watcher
from .check import Need, check
from .conflicts import Conflict, explain, nearest
from .look_ups import LookUps, look_ups
from .optimum import optimum
from .problem import Problem
from .replay import Replay, replay, vouched_for
from .several_turns import head_start
from .solver import Solver


@dataclass(frozen=True)
class Plan:
    status: Status
    problem: Problem | None = None
    best: Replay | None = None
    bound: Number | None = None
    fewest_orders: bool = False
    """No plan of this score has fewer orders."""
    conflict: Conflict | None = None
    nearest: Replay | None = None
    needs: tuple[Need, ...] = ()
    """The missing facts that could allow a plan, or a better one."""


def plan(scenario: Scenario, solver: Solver, watcher: Watcher | None = None) -> Plan:
    standing = check(replace(scenario, orders=()))
    if standing.verdict == "illegal":
        return Plan("impossible", conflict=Conflict.of_the_position(standing))
    problem = Problem(scenario)
    start = head_start(scenario, solver)
    better = [problem.score > start.score] if start else []
    outcome = optimum(problem, [*problem.constraints(), *better], solver, watcher)
    best = vouched_for(problem, outcome) if outcome.found else start
    if start and not outcome.found:
        outcome = Outcome("optimal", bound=start.score) if outcome.status == "impossible" else Outcome("feasible")
    if outcome.status == "unknown":
        return _out_of_time(problem)
    improvable = problem.open.met_unknowns and not (best and _could_not_be_better(problem, best))
    hope = look_ups(scenario, solver, best) if improvable else LookUps((), False)
    if doubts := _behind_the_odds(problem):
        hope = LookUps((*hope.needs, *doubts), True)
    if scenario.unlisted and not best:
        hope = LookUps((*hope.needs, *map(Need.of, scenario.unlisted)), True)
    if best:
        return Plan(outcome.status, problem, best, _bound(problem, outcome), outcome.ties_broken, needs=hope.needs)
    if hope.may_help:
        return Plan("unknown", problem, nearest=nearest(problem, solver), needs=hope.needs)
    closest = nearest(problem, solver)
    return Plan(
        "unknown" if problem.provisos else "impossible", problem, conflict=explain(problem, solver), nearest=closest
    )


def _behind_the_odds(problem: Problem) -> list[Need]:
    facts = (fact for clearing in problem.clearings.values() for fact in clearing.unknowns)
    return list(map(Need.of, dict.fromkeys(facts)))


def _could_not_be_better(problem: Problem, best: Replay) -> bool:
    """It has every goal, for nothing."""
    return not any(goal.each for goal in problem.scenario.goals) and best.score >= _ceiling(problem)


def _ceiling(problem: Problem) -> Number:
    goals = zip(problem.scenario.goals, problem.measures, strict=True)
    worth = sum((goal.worth or 0) * (measure.high if goal.each else 1) for goal, measure in goals)
    return worth - min(problem.spent.low, 0)


def _bound(problem: Problem, outcome: Outcome) -> Number:
    ceiling = _ceiling(problem)
    return ceiling if outcome.bound is None else min(outcome.bound, ceiling)


def _out_of_time(problem: Problem) -> Plan:
    """With no plan from the solver, the file's own orders are one if they are legal and meet what they must."""
    scenario = problem.scenario
    given = replay(scenario, scenario.orders)
    affordable = scenario.budget is None or given.verdict.spent.high <= scenario.budget
    if given.verdict.verdict == "legal" and affordable and given.meets_what_it_must:
        return Plan("feasible", problem, given, _bound(problem, Outcome("unknown")))
    return Plan("unknown", problem)
