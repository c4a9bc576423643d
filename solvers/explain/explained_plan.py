"""The whole answer to `plan`: the best orders around the file's own, or why there are none, and what to look up."""

from __future__ import annotations

from dataclasses import replace

from ...model.dataclass import dataclass
from ...model.engine.dice.attacks import AttackGoal
from ...model.engine.game import Goal, Scenario
from ...model.rulebook.orders import Order
from ..backends.search import Status, Watcher
from ..check.legality import Need, check_position
from ..check.replay import as_a_plan
from ..plan.checked_models import CheckedModels
from ..plan.optimum import Optimum, optimum
from ..plan.problem import Problem
from ..plan.several_turns import head_start
from ..plan.solver import Solver
from .conflicts import Conflict, explain
from .look_ups import LookUps, look_ups
from .nearest import Nearest, nearest


@dataclass(frozen=True)
class Plan(Optimum):
    """The best orders, with what explains them or the lack of any."""

    models: CheckedModels | None = None
    conflict: Conflict | None = None
    nearest: Nearest | None = None
    needs: tuple[Need, ...] = ()
    """The missing facts that could allow a plan, or a better one."""

    @property
    def problem(self) -> Problem | None:
        """The first model, if there was time to build it."""
        return self.models.first_built if self.models else None


def plan(scenario: Scenario, solver: Solver, watcher: Watcher | None = None) -> Plan:
    """The best orders for the goals, or the reason that there are none."""
    standing = check_position(scenario)
    if standing.verdict == "illegal":
        return Plan("impossible", conflict=Conflict.of_the_position(standing))
    models = CheckedModels(scenario)
    return conclude(models, optimum(models, solver, head_start(scenario, solver), watcher), solver)


def conclude(models: CheckedModels, found: Optimum, solver: Solver, near: bool = True) -> Plan:
    """Add the look-ups that might help; and if there is no plan, the reason, and if `near` what comes nearest."""
    scenario, best, problem = models.scenario, found.best, models.first_built
    if found.status in ("feasible", "unknown") and (given := as_a_plan(scenario, scenario.orders)):
        best = given if best is None or given.score >= best.score else best
    if problem is None:
        return Plan("feasible" if best else "unknown", best=best)
    doubtful = problem.open.met_unknowns or (found.proof is not None and found.proof.open.met_unknowns)
    ceiling = problem.ceiling if models.has_a_sure_ceiling else None
    improvable = doubtful and not (best and not best.preferences and ceiling is not None and best.score >= ceiling)
    unmet = [one.goal for one in best.goals if not one.met] if best else scenario.goals
    plainly_missing = [fact for goal in unmet if isinstance(goal, AttackGoal) for fact in goal.lacks]
    worth_seeking = improvable and (best or found.proof) and not plainly_missing
    hope = look_ups(scenario, solver, best) if worth_seeking else LookUps()
    facts = [
        *plainly_missing,
        *(fact for one in problem.clearings.values() for fact in one.unknowns),
        *(() if best else scenario.unlisted),
    ]
    needs = (*hope.needs, *dict.fromkeys(map(Need.of, facts)))
    if hope.better:
        return Plan("feasible", best=hope.better, models=models, needs=needs)
    if found.fewest_orders and best and best.orders and models.too_careful:
        found = replace(found, fewest_orders=False)
    if best:
        status: Status = "optimal" if found.status == "optimal" else "feasible"
        return replace(Plan(**vars(found)), status=status, best=best, models=models, needs=needs)
    closest = nearest(models, solver) if near else None
    if found.status != "impossible" or found.proof is None or hope.may_help or facts:
        return Plan("unknown", models=models, nearest=closest, needs=needs)
    return Plan(found.status, models=models, conflict=explain(models, found.proof, solver), nearest=closest)


def demanding(scenario: Scenario, wish: Goal | Order) -> Scenario:
    """For "why not?": the scenario with the order given, or the goal required as well as worth what it was."""
    if (wish.turn or 0) >= scenario.turns:
        # The goals are still judged when they were, or the two scores would not compare.
        goals = tuple(replace(goal, turn=scenario.turn_of(goal)) for goal in scenario.goals)
        scenario = replace(scenario, goals=goals, turns=(wish.turn or 0) + 1)
    if isinstance(wish, Order):
        return scenario if wish in scenario.orders else replace(scenario, orders=(*scenario.orders, wish))
    return replace(scenario, goals=(*scenario.goals, replace(wish, worth=None)))
