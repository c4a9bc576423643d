"""From a position to a checked turn for each stance, with the timetable that lies behind it."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from operator import attrgetter

from ...model.chance.interruption import interruptible
from ...model.dataclass import dataclass
from ...model.engine.game import Scenario
from ...model.engine.itineraries import Itineraries
from ...model.rulebook.orders import Order
from ..backends.clock import Clock, OutOfTime
from ..chance.odds.forecast import risk_cap
from ..check.replay import Replay, as_a_plan
from ..plan.solver import Solver
from . import whole_game
from .coarse.estimate import Estimate
from .coarse.question import BALANCED, Bonuses, SearchQuestion, Stance
from .coarse.situation import CoarsePosition
from .coarse.timetable import Timetable
from .mending import mended
from .search import Search
from .starts import doing_nothing

NEGLIGIBLE = 1e-4
_ROUNDS = 3
_LIKELY, _WORTH_THE_CHANGE = 0.3, 0.05
_A_VARIATION, _CARRYING_ON = 0.15, 0.3
"""The share of the work that a search gets when it starts from another's timetable, and from an earlier turn's."""


@dataclass(frozen=True, eq=False)
class Plan:
    """A turn that the checker has accepted, and the estimate of the game that follows it."""

    turn: Replay
    estimate: Estimate

    @property
    def timetable(self) -> Timetable:
        return self.estimate.timetable

    @property
    def score(self) -> float:
        """The expected change in points to the end of the game, by the user's weights."""
        weights = self.estimate.question.situation.scenario.objective.weights
        return round(sum(mean * float(weights.get(part, 1)) for part, mean in self.estimate.parts.items()), 5) + 0.0

    @property
    def merit(self) -> float:
        """What the user asked to have as high as it can be."""
        least = self.estimate.question.situation.scenario.objective.least
        return self.score if least is None else self.estimate.chance_of(least)


class Adviser:
    """Plans for one scenario, whose orders and required goals every plan keeps to."""

    def __init__(
        self, scenario: Scenario, solver: Solver, like: Adviser | None = None, bonuses: Bonuses | None = None
    ) -> None:
        """It saves work, and makes two plans easier to compare, to name an adviser on the same position."""
        self.scenario, self._solver = scenario, solver
        self.situation: CoarsePosition = (
            like.situation if like and _same_game(scenario, like.scenario) else CoarsePosition(scenario)
        )
        played = as_a_plan(replace(scenario, goals=()), scenario.orders)
        self._given: tuple[Order, ...] | None = scenario.orders if played else None
        self.question: SearchQuestion = SearchQuestion(
            self.situation, BALANCED, self._given or (), like=like.question if like else None, bonuses=bonuses or {}
        )
        played = played and as_a_plan(scenario, scenario.orders)
        self.nothing = Plan(played, Estimate(doing_nothing(self.question))) if played else None
        """No orders but those given, in this turn or later."""
        self.impossible = False
        """It is proved that no legal turn keeps the orders and meets the goals."""
        self.bound: float | None = None
        """No play ends the game with more points."""
        self.tried = 0
        """Timetables."""

    def plan(
        self, stance: Stance = BALANCED, start: Plan | None = None, earlier: Itineraries | None = None
    ) -> Plan | None:
        """The best found, or None if no legal turn was.

        The search can `start` from another plan of this turn, or carry on with the intent of an `earlier` turn.
        """
        found = None
        with suppress(OutOfTime), interruptible(self._solver.clock.check):
            found = self._search(stance, start.timetable if start else earlier)
        kept = (
            start
            and _same_game(start.timetable.question.situation.scenario, self.scenario)
            and all(order in start.turn.orders for order in self.scenario.orders)
        )
        played = as_a_plan(self.scenario, start.turn.orders) if start and kept else None
        options = [found, Plan(played, start.estimate) if start and played else None, self.nothing]
        return min(filter(None, options), key=self._faults, default=None)

    def best_of(self, plans: Sequence[Plan]) -> Plan:
        """The first, unless another is as safe and has clearly more merit."""
        first, best = plans[0], min(plans, key=lambda one: (self._faults(one), -one.merit))
        return best if best.merit > first.merit + NEGLIGIBLE else first

    def gap(self, plan: Plan) -> float | None:
        """How many more points the best play could end with, where that is known."""
        if self.bound is None:
            return None
        return gap if (gap := self.bound - plan.estimate.final) > NEGLIGIBLE else 0.0

    def _faults(self, plan: Plan) -> tuple[float, bool]:
        """A plan that is worth less than doing nothing is chosen only to lower a risk that is above the cap."""
        risk, worths = plan.estimate.risk, sum(one.worth for one in plan.turn.goals)
        worse = self.nothing and not self.question.bonuses and plan.merit + worths < self.nothing.merit - NEGLIGIBLE
        return risk if risk > risk_cap(self.scenario) else 0, bool(worse)

    def _search(self, stance: Stance, start: Timetable | Itineraries | None) -> Plan | None:
        scenario, solver = self.scenario, self._solver
        solver.clock.check()
        if self._given is None:
            first = mended(replace(scenario, goals=()), scenario.orders, solver)
            self.impossible = first.status == "impossible"
            if first.status != "feasible":
                return None
            self._given = first.orders
        question = self.question
        if (stance, self._given) != (question.stance, question.given):
            question = SearchQuestion(self.situation, stance, self._given, like=question)
        timetable = self._searched(question, start)
        if self.situation.is_small:
            timetable = self._through_cleared_places(self._with_exact_moves(timetable))
        return self._checked(timetable)

    def _searched(self, question: SearchQuestion, start: Timetable | Itineraries | None) -> Timetable:
        if isinstance(start, Itineraries) and start.turns <= question.turns:
            start = None
        share = 1 if start is None else _CARRYING_ON if isinstance(start, Itineraries) else _A_VARIATION
        search = Search(question, self._work(share))
        search.begin(start)
        search.improve()
        self.tried += search.tried
        return search.best

    def _with_exact_moves(self, timetable: Timetable) -> Timetable:
        """The better of this timetable, if the checker accepts all its turns, and that of the exact model."""
        moves = None
        with suppress(OutOfTime):
            moves = whole_game.best_moves(timetable, self.scenario, replace(self._solver, clock=self._work(1 / 2)))
        if moves is None:
            return timetable
        self.bound = self.bound if moves.bound is None else moves.bound
        search = Search(timetable.question, self._work(_A_VARIATION))
        search.begin(moves.start, moves.trips)
        search.improve()
        is_better = Estimate(timetable).worth() > search.worth + NEGLIGIBLE and not self.scenario.goals
        return timetable if is_better and whole_game.holds_up(timetable) else search.best

    def _through_cleared_places(self, timetable: Timetable) -> Timetable:
        """The better of this timetable, and one whose later marches can pass through the places that it clears."""
        question = timetable.question
        cleared = {
            course.front.place: first
            for course in timetable.courses
            if course.front.site.occupied
            if (first := next((turn for turn in range(1, question.turns) if course.empty(turn) > _LIKELY), 0))
        }
        if not (cleared and self._solver.clock.seconds):
            return timetable
        opened = SearchQuestion(CoarsePosition(self.scenario, cleared), question.stance, question.given, like=question)
        found = self._searched(opened, timetable)
        return found if Estimate(found).worth() > Estimate(timetable).worth() + _WORTH_THE_CHANGE else timetable

    def _checked(self, timetable: Timetable) -> Plan | None:
        """Where the checker or a goal objects, the exact model mends the turn, and the search goes on around that."""
        scenario, question, banned = self.scenario, timetable.question, list[Order]()
        finishing = Solver(self._solver.engine, self._solver.clock.overtime())
        for rounds_left in reversed(range(_ROUNDS)):
            played = as_a_plan(scenario, orders := timetable.orders_now())
            if played and (timetable.question is not question or all(one.met for one in played.goals)):
                return Plan(played, Estimate(timetable))
            nearest = mended(scenario, orders, self._solver if self._solver.clock.seconds else finishing)
            self.impossible = nearest.status == "impossible"
            if nearest.status != "feasible":
                return None
            if not (rounds_left and self._solver.clock.seconds):
                break
            banned += nearest.dropped
            given = _to_keep(scenario, timetable.question.given, nearest.added, nearest.orders)
            timetable = self._searched(
                SearchQuestion(question.situation, question.stance, given, banned, like=question), timetable
            )
        played = as_a_plan(scenario, nearest.orders)
        assert played, "the checker refuses the solver's orders"
        closed = SearchQuestion(question.situation, question.stance, nearest.orders, closed=True, like=question)
        return Plan(played, Estimate(self._searched(closed, timetable)))

    def _work(self, share: float) -> Clock:
        """More time buys more work. The default limit buys about four seconds."""
        clock = self._solver.clock
        return clock.at_most(share * max(clock.limit / 15, min(clock.limit / 6, 2)))


def _same_game(one: Scenario, other: Scenario) -> bool:
    """They differ at most in their orders and goals."""
    parts = attrgetter("board", "house_rules", "rulings", "readings", "budget", "objective")
    return bool(parts(one) == parts(other))


def _to_keep(
    scenario: Scenario, given: Sequence[Order], added: Sequence[Order], orders: Sequence[Order]
) -> list[Order]:
    """Of a mended turn: what was given or added, what serves a goal, and the other orders of the same units."""
    places = {goal.place for goal in scenario.goals}
    needed = [one for one in orders if one in given or one in added or (one.path and one.path[-1] in places)]
    units, assets = {one.unit for one in needed if one.unit}, any(not one.unit for one in needed)
    return [one for one in orders if one in needed or one.unit in units or (assets and not (one.unit or one.path))]
