"""Orders played through the checker, with the goals that they meet. No plan is shown without this."""

from __future__ import annotations

from collections.abc import Iterable

from ...model.dataclass import dataclass
from ...model.engine.game import Goal, Scenario
from ...model.engine.turn import Turn
from ...model.logic.evaluate import at_worst, number, surely
from ...model.logic.terms import ONE, TRUE, ZERO, Number, Term
from ...model.rulebook.orders import Order
from .legality import Verdict, check


@dataclass(frozen=True)
class Progress:
    """How far some orders get toward a goal. The terms keep any unknowns."""

    goal: Goal
    measure: Term
    given: Term
    chance: float | None = None
    """Of its event, if the goal has a chance. The measure is then 1 if it is enough."""

    @property
    def achieved(self) -> Number:
        """What surely counts."""
        return number(at_worst(self.measure, upper=self.goal.shunned)) if surely(self.given) is TRUE else 0

    @property
    def met(self) -> bool:
        return self.goal.each or (surely(self.given) is TRUE and self.achieved >= self.goal.needed)

    @property
    def worth(self) -> Number:
        """What it adds to the score."""
        return (self.goal.worth or 0) * (self.achieved if self.goal.each else self.met)


@dataclass(frozen=True)
class Replay:
    """Orders, with the checker's verdict on them and their progress toward each goal."""

    orders: tuple[Order, ...]
    verdict: Verdict
    goals: tuple[Progress, ...]
    thrifty: bool
    preferences: tuple[Progress, ...] = ()

    @property
    def preferred(self) -> Number:
        return sum(one.achieved for one in self.preferences)

    @property
    def score(self) -> Number:
        spent = number(at_worst(self.verdict.spent, upper=True)) if self.thrifty else 0
        return sum(one.worth for one in self.goals) - spent


def replay(scenario: Scenario, orders: Iterable[Order]) -> Replay:
    played = scenario.with_orders(orders)
    verdict = check(played)
    goals = (_progress(played, goal, verdict.trace.turn.as_of(goal.turn)) for goal in scenario.goals)
    preferences = (_progress(played, goal, verdict.trace.turn.as_of(goal.turn)) for goal in scenario.preferences)
    return Replay(played.orders, verdict, tuple(goals), scenario.thrifty, tuple(preferences))


def _progress(scenario: Scenario, goal: Goal, turn: Turn) -> Progress:
    if goal.chance is None:
        return Progress(goal, turn.value(goal.measure), turn.value(goal.given))
    from ..chance.odds.fights import fights_of, is_enough

    fights = fights_of(scenario)
    chance = fights.chance_of(goal, turn)
    return Progress(goal, ONE if is_enough(chance, goal) else ZERO, TRUE, chance)


def as_a_plan(scenario: Scenario, orders: Iterable[Order]) -> Replay | None:
    """The orders replayed, if they are legal and within budget, and meet the goals that must be met."""
    played = replay(scenario, orders)
    verdict = played.verdict
    affordable = scenario.budget is None or verdict.spent.high <= scenario.budget
    met = all(one.met for one in played.goals if one.goal.worth is None)
    # A position in doubt is taken to be legal, as the planner takes it. An order in doubt is not.
    doubted = any(breach.orders for breach in verdict.trace.breaches)
    legal = verdict.verdict == "legal" or (verdict.verdict == "undetermined" and not doubted)
    return played if legal and affordable and met else None
