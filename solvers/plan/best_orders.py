"""Which orders are best? The file's own orders are kept, and the turn is completed around them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.engine.game import Scenario
from ...model.logic.terms import Number
from ..backends.search import Status, Watcher
from ..check.legality import Need, check
from ..check.replay import Replay, replay
from ..explain.conflicts import Conflict, explain
from ..explain.look_ups import LookUps, look_ups
from ..explain.nearest import Nearest, nearest
from .optimum import Optimum, optimum
from .problem import Problem
from .several_turns import head_start
from .solver import Solver
from .widening import Models


@dataclass(frozen=True)
class Plan:
    status: Status
    models: Models | None = None
    best: Replay | None = None
    bound: Number | None = None
    fewest_orders: bool = False
    """No plan of this score has fewer orders."""
    gamble: Replay | None = None
    """A better plan, or the only one, that needs a die roll to succeed."""
    best_if_sure: bool = False
    conflict: Conflict | None = None
    nearest: Nearest | None = None
    needs: tuple[Need, ...] = ()
    """The missing facts that could allow a plan, or a better one."""

    @property
    def problem(self) -> Problem | None:
        """The first model, if there was time to build it."""
        return self.models.first_built if self.models else None


def plan(scenario: Scenario, solver: Solver, watcher: Watcher | None = None, start: Replay | None = None) -> Plan:
    """`start` is a plan that is known already. It stands unless a better one is found."""
    standing = check(replace(scenario, orders=()))
    if standing.verdict == "illegal":
        return Plan("impossible", conflict=Conflict.of_the_position(standing))
    models = Models(scenario)
    return conclude(models, optimum(models, solver, start or head_start(scenario, solver), watcher), solver)


def conclude(models: Models, found: Optimum, solver: Solver) -> Plan:
    """Add the look-ups that might help; and if there is no plan, the reason, and what comes nearest."""
    scenario, best, problem = models.scenario, found.best, models.first_built
    if found.status in ("feasible", "unknown") and (given := _as_given(scenario)):
        best = given if best is None or given.score >= best.score else best
    if problem is None:
        return Plan("feasible" if best else "unknown", best=best)
    doubtful = problem.open.met_unknowns or (found.proof is not None and found.proof.open.met_unknowns)
    improvable = doubtful and not (best and problem.ceiling is not None and best.score >= problem.ceiling)
    hope = look_ups(scenario, solver, best) if improvable and (best or found.proof) else LookUps()
    facts = [
        *(fact for one in problem.clearings.values() for fact in one.unknowns),
        *(() if best else scenario.unlisted),
    ]
    needs = (*hope.needs, *map(Need.of, dict.fromkeys(facts)))
    if best:
        status: Status = "optimal" if found.status == "optimal" else "feasible"
        return Plan(
            status, models, best, found.bound, found.fewest_orders, found.gamble, found.best_if_sure, needs=needs
        )
    if found.proof is None or hope.may_help or facts:
        return Plan("unknown", models, nearest=nearest(models, solver), needs=needs)
    closest = nearest(models, solver)
    return Plan(found.status, models, conflict=explain(models, found.proof, solver), nearest=closest)


def _as_given(scenario: Scenario) -> Replay | None:
    """The file's own orders, if they are a plan."""
    given = replay(scenario, scenario.orders)
    return given if given.is_a_plan(scenario) else None
