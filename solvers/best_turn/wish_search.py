"""The best turn with the player's wishes laid over it, one at a time, and what each costs."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from ...model.chance.interruption import interruptible
from ...model.dataclass import dataclass
from ...model.engine.dice.combat import CLEARED, DEMORALIZED
from ...model.engine.game import Goal, Scenario
from ...model.engine.wishes import Ban, Wish
from ..backends.clock import OutOfTime
from ..chance.odds.fights import fights_of, is_enough
from ..check.replay import as_a_plan
from ..plan.checked_models import CheckedModels
from ..plan.optimum import Optimum, optimum
from ..plan.solver import Solver
from .advice import NEGLIGIBLE, Adviser, Plan
from .coarse.fights import HELD
from .coarse.question import Bonuses, Unit
from .coarse.routes import Leg

SEARCH_NOISE = 2
"""In points: how far a longer search may move the cost of a wish. benchmarks/wishes.py measures it."""
_FIRST_BONUS, _GROWTH, _ROUNDS = 4, 3, 4
"""A place that must be held is given a bonus, which grows until the plan holds it often enough."""
_FOR_A_VICTORY = 30
"""Points count for little where the aim is a level of victory, so a bonus must be so many times larger."""
_SHARE = 1 / 4
"""Of the work, for each exact search."""
_TIME_KEPT = 0.45
"""A wish that is hard to settle leaves those after it their share of so much of the time limit."""


@dataclass
class WishResult:
    """What became of one wish."""

    wish: Wish
    status: Literal["met", "declined", "missed"] = "missed"
    """It is `declined` if it costs more than its worth."""
    changed: bool = False
    """The plan did not meet it already."""
    cost: float | None = None
    """In expected final points, given the wishes before it."""
    margin: float | None = None
    chance: float | None = None
    """For a goal with a chance: that of the plan, or if it is not met, the best that was found."""
    out_of_time: bool = False
    failure: tuple[CheckedModels, Optimum] | None = None
    """The exact model of this turn and its search, if that found no turn that meets it."""


class _Stage(NamedTuple):
    """Some wishes, and the best plan that was found to meet them."""

    wishes: tuple[Wish, ...]
    adviser: Adviser
    plan: Plan


def is_a_fight(goal: Goal) -> bool:
    """Only such a goal can be wished for a later turn."""
    return goal.chance is not None and goal.event != DEMORALIZED


def estimate(goal: Goal, plan: Plan) -> float:
    """The chance of a goal to clear or hold a place, with the enemy's arrivals and close air support counted."""
    timetable, turn = plan.timetable, goal.turn or 0
    if goal.place in timetable.question.fronts:
        course = timetable.course(goal.place)
        return course.cleared(turn) if goal.event == CLEARED else float(course.tallies[turn, HELD])
    # The search takes no note of a place that has no prize, and that no enemy is in or can come to.
    there = (unit.graph.places[trip.nodes[turn]] for unit, trip in timetable.trips.items() if not unit.graph.flies)
    return float(goal.event == CLEARED or goal.place in there)


class WishSearch:
    """Takes a scenario's wishes in their order. One that cannot be met along with those before it is left out."""

    def __init__(self, adviser: Adviser, plan: Plan, solver: Solver) -> None:
        self._scenario, self._solver = adviser.scenario, solver
        self._stages = [_Stage((), adviser, plan)]
        self.results = [WishResult(wish) for wish in self._scenario.wishes]
        for at, result in enumerate(self.results, 1):
            clock = solver.clock.leaving(_TIME_KEPT * (1 - at / len(self.results)))
            self._solver = replace(solver, clock=clock)
            with suppress(OutOfTime), interruptible(clock.check):
                self._try(result)
            result.out_of_time = not clock.seconds
        _, self.adviser, self.plan = self._stages[-1]
        self.unwished = self._best_from(0).plan
        for at, result in enumerate(one for one in self.results if one.status == "met"):
            if result.changed:
                _price(result, self._best_from(at), self._best_from(at + 1))
            with suppress(OutOfTime), interruptible(solver.clock.overtime().check):
                result.chance = None
                result.chance = self._chance(result.wish.goal, self.adviser, self.plan)

    def _best_from(self, stage: int) -> _Stage:
        """A plan with more wishes meets the earlier ones too, and its search may have been the luckier."""
        return max(self._stages[stage:], key=lambda one: one.plan.merit)

    def _try(self, result: WishResult) -> None:
        wish, before = result.wish, self._stages[-1]
        wishes = (*before.wishes, wish)
        if self._meets(before.plan, wishes):
            result.status, result.cost, result.margin = "met", 0, 0
            self._stages.append(before._replace(wishes=wishes))
        elif after := self._search(wishes, before, result):
            _price(result, max(after, before, key=lambda one: one.plan.merit), after)
            worth = wish.goal.worth if wish.goal else None
            result.status = "declined" if worth is not None and (result.cost or 0) > worth else "met"
            result.changed = result.status == "met"
            self._stages += [after] if result.changed else []

    def _search(self, wishes: tuple[Wish, ...], before: _Stage, result: WishResult) -> _Stage | None:
        """Steer the coarse model towards the wishes. What that leaves of this turn's is for the exact one."""
        demanded = self._demanding(wishes)
        found = self._steered(wishes, before, result)
        if found and self._meets(found.plan, wishes):
            return found
        if found and as_a_plan(demanded, found.plan.turn.orders):
            return None
        start = found or before
        if found and (mended := self._planned(wishes, demanded, start)) and self._meets(mended.plan, wishes):
            return mended
        exact = optimum(models := CheckedModels(demanded), self._solver.for_a_share(_SHARE))
        if exact.best is None:
            result.failure = models, exact
            return None
        around = self._planned(wishes, demanded.with_orders(exact.best.orders), start)
        return around if around and self._meets(around.plan, wishes) else None

    def _steered(self, wishes: tuple[Wish, ...], before: _Stage, result: WishResult) -> _Stage | None:
        demanded, found = self._demanding(wishes), before
        fights = [one.goal for one in wishes if one.goal and is_a_fight(one.goal)]
        rest = replace(demanded, goals=tuple(goal for goal in demanded.goals if not is_a_fight(goal)))
        first = _FIRST_BONUS * (1 if demanded.objective.least is None else _FOR_A_VICTORY)
        bonuses = dict(before.adviser.question.bonuses)
        for attempt in range(_ROUNDS):
            short = {(goal.place, goal.turn or 0) for goal in fights if not self._is_won(goal, found.plan)}
            if attempt and not short:
                break
            bonuses |= {key: bonuses[key] * _GROWTH if key in bonuses else first for key in short}
            if not (further := self._planned(wishes, rest, found, dict(bonuses))):
                return None
            found = further
            if (chance := self._chance(result.wish.goal, found.adviser, found.plan)) is not None:
                result.chance = max(chance, result.chance or 0)
        return found

    def _planned(
        self, wishes: tuple[Wish, ...], scenario: Scenario, start: _Stage, bonuses: Bonuses | None = None
    ) -> _Stage | None:
        self._solver.clock.check()
        bonuses = bonuses or start.adviser.question.bonuses
        adviser = Adviser(scenario, self._solver.for_a_share(_SHARE), like=start.adviser, bonuses=bonuses)
        plan = adviser.plan(start.plan.timetable.question.stance, start.plan)
        adviser.tried += start.adviser.tried
        if adviser.bound is None or bonuses or len(scenario.orders) > len(self._demanding(wishes).orders):
            adviser.bound = self._stages[-1].adviser.bound
        return _Stage(wishes, adviser, plan) if plan else None

    def _demanding(self, wishes: tuple[Wish, ...]) -> Scenario:
        """The scenario, with what these wishes ask of this turn as its own orders, goals and house rules."""
        own = self._scenario
        orders = dict.fromkeys(one.order for one in wishes if one.order and one.order not in own.orders)
        return replace(
            own.with_orders([*own.orders, *orders]),
            goals=tuple(replace(one.goal, worth=None) for one in wishes if one.goal and not one.turn),
            house_rules=(*own.house_rules, *(one.ban.statement for one in wishes if one.ban)),
        )

    def _meets(self, plan: Plan, wishes: tuple[Wish, ...]) -> bool:
        orders = plan.turn.orders
        return (
            all(one.order in orders for one in wishes if one.order)
            and not any(_breaks(plan, one.ban) for one in wishes if one.ban)
            and all(self._is_won(one.goal, plan) for one in wishes if one.goal and one.turn)
            and as_a_plan(self._demanding(wishes), orders) is not None
        )

    def _is_won(self, goal: Goal, plan: Plan) -> bool:
        return is_enough(self._chance(goal, self._stages[-1].adviser, plan) or 0, goal)

    @staticmethod
    def _chance(goal: Goal | None, adviser: Adviser, plan: Plan) -> float | None:
        """This turn's is the one that `check` gives."""
        if goal is None or goal.chance is None:
            return None
        if goal.turn:
            return estimate(goal, plan)
        return fights_of(adviser.scenario).chance_of(goal, plan.turn.verdict.trace.turn)


def _price(result: WishResult, before: _Stage, after: _Stage) -> None:
    cost = before.plan.estimate.final - after.plan.estimate.final
    result.cost = round(cost, 2) if abs(cost) > NEGLIGIBLE else 0
    result.margin = 0 if all(one.adviser.gap(one.plan) == 0 for one in (before, after)) else SEARCH_NOISE


def _breaks(plan: Plan, ban: Ban) -> bool:
    """In this turn, or in what is planned for a later one."""
    timetable = plan.timetable
    legs = [(unit.name, leg) for unit, trip in timetable.trips.items() for route in trip.routes for leg in route.legs]
    for one in timetable.sorties:
        legs += ((one.by.name if isinstance(one.by, Unit) else None, leg) for leg in one.mission.route.legs)
    used = Counter(one.by.asset for one in timetable.sorties if not isinstance(one.by, Unit))
    bought = [asset for asset, count in used.items() if count > asset.ready]
    bought += [timetable.question.campaign.influence[1]] if any(timetable.influence.costs) else []
    legs += ((None, Leg(asset.paid_by, "", ())) for asset in bought)
    return any(ban.forbids(leg.kind, name, leg.path) for name, leg in legs)
