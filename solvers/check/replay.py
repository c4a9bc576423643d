"""Orders played through the checker, with the goals that they meet. No plan is shown without this."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...model.engine.game import Goal, Scenario
from ...model.engine.turn import Turn
from ...model.logic.evaluate import at_worst, number, surely
from ...model.logic.terms import ONE, TRUE, ZERO, Number, Term
from ...model.rulebook.orders import Order
from .legality import Verdict, check

if TYPE_CHECKING:
    from ..backends.search import Outcome
    from ..plan.problem import Problem


@dataclass(frozen=True)
class Progress:
    """How far some orders get toward a goal. The terms keep any unknowns."""

    goal: Goal
    measure: Term
    given: Term
    chance: float | None = None
    """Of clearing the place, if that is the goal. The measure is then 1 if it is enough."""

    @property
    def achieved(self) -> Number:
        """What surely counts."""
        return number(at_worst(self.measure)) if surely(self.given) is TRUE else 0

    @property
    def met(self) -> bool:
        return self.goal.each or (surely(self.given) is TRUE and self.achieved >= self.goal.needed)

    @property
    def worth(self) -> Number:
        """What it adds to the score."""
        return (self.goal.worth or 0) * (self.achieved if self.goal.each else self.met)


@dataclass(frozen=True)
class Replay:
    orders: tuple[Order, ...]
    verdict: Verdict
    goals: tuple[Progress, ...]
    thrifty: bool

    def is_a_plan(self, scenario: Scenario) -> bool:
        """It is legal and within budget, and meets the goals that must be met."""
        affordable = scenario.budget is None or self.verdict.spent.high <= scenario.budget
        met = all(one.met for one in self.goals if one.goal.worth is None)
        # A position in doubt is taken to be legal, as the planner takes it. An order in doubt is not.
        doubted = any(breach.orders for breach in self.verdict.trace.breaches)
        legal = self.verdict.verdict == "legal" or (self.verdict.verdict == "undetermined" and not doubted)
        return legal and affordable and met

    @property
    def score(self) -> Number:
        return sum(one.worth for one in self.goals) - self.thrifty * number(at_worst(self.verdict.spent, upper=True))


def replay(scenario: Scenario, orders: Iterable[Order]) -> Replay:
    played = scenario.with_orders(orders)
    verdict = check(played)
    goals = (_progress(played, goal, verdict.trace.turn.as_of(goal.turn)) for goal in scenario.goals)
    return Replay(played.orders, verdict, tuple(goals), scenario.thrifty)


def _progress(scenario: Scenario, goal: Goal, turn: Turn) -> Progress:
    if goal.chance is None:
        return Progress(goal, turn.read(turn.rules.expand(goal.measure)), turn.read(turn.rules.expand(goal.given)))
    from ..chance.odds.fights import fights_of, is_enough

    fights = fights_of(scenario)
    chance = fights.chance_to_clear(goal.place, fights.force_at(turn, goal.place))
    return Progress(goal, ONE if is_enough(chance, goal) else ZERO, TRUE, chance)


def replay_as_found(problem: Problem, outcome: Outcome) -> Replay:
    """A solution's orders under the scenario's own rules and facts, whatever the problem had waived or hoped."""
    return replay(problem.scenario, (order for order, _ in problem.orders(outcome)))


def vouched_for(problem: Problem, outcome: Outcome) -> Replay:
    """A solution's orders, once the checker has agreed that they are legal and score what the solver says."""
    played = replay_as_found(problem, outcome)
    if played.verdict.verdict == "illegal":
        raise AssertionError(f"the checker refuses the solver's orders: {played.verdict.violations[0].message}")
    if played.score < number(outcome.read(problem.score)):
        raise AssertionError(f"the solver's orders score only {played.score}")
    return played
