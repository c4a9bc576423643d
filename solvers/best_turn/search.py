"""Choose one priced force for each front, and the orders that bring them, within a cap on the risk of catastrophe.

That risk is not a sum over fronts, so the solver is held to a *margin*: so many points in hand for each that it expects
to lose. The exact risk of each plan then sets the next margin. Where every force is priced, exact cuts replace it.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from ...model.core.game import Scenario
from ...model.logic.evaluate import number
from ...model.logic.terms import ZERO, Number, Term, any_of
from ..backends.search import Clock, Outcome, Status, Watcher
from ..odds.forecast import Forecast, forecast, losses, risk
from ..problem import Problem
from ..replay import Replay, replay, replay_as_found
from ..solver import Solver
from . import candidates
from .campaign import BALANCED, PRECISION, Campaign, Menu, Stance

DEFAULT_RISK = Fraction(1, 100)
_ROUNDS = 3
_MOST_CUTS = 200
_SECONDS_A_ROUND = 2
_SECONDS_TO_TIDY = 1


@dataclass(frozen=True)
class Proposal:
    stance: Stance | None
    """None for doing nothing."""
    turn: Replay
    forecast: Forecast
    status: Status = "feasible"
    gap: Number | None = None
    """How much better, by its own stance, a plan among the candidates could be."""
    margin: Number = 0


@dataclass(frozen=True)
class BestTurn:
    status: Status
    problem: Problem
    proposals: tuple[Proposal, ...] = ()
    nothing: Proposal | None = None
    """The file's own orders and no more, if they are legal by themselves."""
    candidates: int = 0
    exhaustive: bool = False
    cap: Number = DEFAULT_RISK


def best_turn(
    scenario: Scenario, stances: Sequence[Stance], solver: Solver, watcher: Watcher | None = None
) -> BestTurn:
    campaign = Campaign(scenario)
    problem = campaign.problem
    least = solver.maximize(problem.constraints(), [problem.length * -1])
    if not least.found:
        return BestTurn(least.status, problem)
    search = _Search(campaign, least, solver, watcher)
    exhaustive = search.gather(stances)
    menu = campaign.menu()
    proposals = [
        search.settle(stance, menu, exhaustive, solver.for_at_most(solver.clock.left / (len(stances) - done)))
        for done, stance in enumerate(stances)
    ]
    idle = replay(scenario, scenario.orders)
    nothing = None if idle.verdict.verdict == "illegal" else Proposal(None, idle, _forecast(scenario, idle))
    count = sum(len(front.priced) for front in campaign.fronts)
    return BestTurn(proposals[0].status, problem, tuple(proposals), nothing, count, exhaustive, search.cap)


class _Search:
    def __init__(self, campaign: Campaign, least: Outcome, solver: Solver, watcher: Watcher | None) -> None:
        self.campaign = campaign
        self.legal = campaign.problem.constraints()
        self.least = least
        self.solver = solver
        self.watcher = watcher
        cap = campaign.scenario.objective.risk
        self.cap = DEFAULT_RISK if cap is None else cap
        self.margin: Number = 0

    def gather(self, stances: Sequence[Stance]) -> bool:
        """Price the candidates, in at most half of the time. Say whether they are all the forces that there are."""
        solver = self.solver.for_at_most(self.solver.clock.left / 2)
        if candidates.price_them_all(self.campaign.fronts):
            return True
        for front, force in self.campaign.forces(self.least).items():
            front.price(force)
            if solver.clock.left:
                candidates.price_a_spread(front, force)
        for stance in (*[BALANCED] * _ROUNDS, *(one for one in stances if one != BALANCED)):
            menu = self.campaign.menu()
            found = self._solve(stance, menu, [self._within(self.margin, menu)], solver.for_at_most(_SECONDS_A_ROUND))
            if found.found:
                self.margin = self._margin_for(found, menu) if self.margin or not self._is_safe(found) else 0
                candidates.price_the_neighbours(self.campaign.forces(found))
        return False

    def settle(self, stance: Stance, menu: Menu, exhaustive: bool, solver: Solver) -> Proposal:
        found = self._with_cuts(stance, menu, solver.for_at_most(solver.clock.left / 2)) if exhaustive else None
        margin: Number = 0
        if found is None:
            found, margin = self._with_a_margin(stance, menu, solver)
        gap = None if found.bound is None else found.bound - number(found.read(self.campaign.worth(stance, menu)))
        played = replay_as_found(self.campaign.problem, self._tidied(found, stance))
        if played.verdict.verdict == "illegal":
            raise AssertionError(f"the checker refuses the solver's orders: {played.verdict.violations[0].message}")
        return Proposal(stance, played, _forecast(self.campaign.scenario, played), found.status, gap, margin)

    def _with_cuts(self, stance: Stance, menu: Menu, solver: Solver) -> Outcome | None:
        """Each cut says that just these forces need more points in hand than they had."""
        cuts: list[Term] = []
        while len(cuts) < _MOST_CUTS and (found := self._solve(stance, menu, cuts, solver)).status == "optimal":
            if self._is_safe(found):
                return found
            picked = (menu.picks[front][force] for front, force in self.campaign.forces(found).items())
            cuts.append(any_of(pick <= 0 for pick in picked) | (self.campaign.left >= self._reserve_for(found)))
        return None

    def _with_a_margin(self, stance: Stance, menu: Menu, solver: Solver) -> tuple[Outcome, Number]:
        margin = self.margin
        while (found := self._solve(stance, menu, [self._within(margin, menu)], solver)).found:
            if self._is_safe(found):
                return found, margin
            if not found.read(menu.loss).low:
                break
            margin = max(self._margin_for(found, menu), margin + Fraction(1, 10))
        # No plan keeps the margin, or time has run out: offer the one that comes nearest.
        slack = self.campaign.left - menu.loss * max(margin, 1)
        safest = solver.maximize([*self.legal, *menu.constraints], [slack, self.campaign.worth(stance, menu)])
        return Outcome("feasible", (safest if safest.found else self.least).values), 0

    def _solve(self, stance: Stance, menu: Menu, more: Sequence[Term], solver: Solver) -> Outcome:
        constraints = [*self.legal, *menu.constraints, *more]
        return solver.maximize(constraints, [self.campaign.worth(stance, menu)], self.watcher)

    def _within(self, margin: Number, menu: Menu) -> Term:
        return self.campaign.left - 1 >= (menu.loss * margin if margin else ZERO)

    def _reserve_for(self, found: Outcome) -> int:
        """The fewest points in hand with which these forces keep within the cap."""
        forces = ((front.place, front.muster(force)) for front, force in self.campaign.forces(found).items())
        lost = losses(self.campaign.fights, forces)
        return next(left for left in range(1, max(lost) + 2) if risk(lost, left) <= self.cap)

    def _is_safe(self, found: Outcome) -> bool:
        return number(found.read(self.campaign.left)) >= self._reserve_for(found)

    def _margin_for(self, found: Outcome, menu: Menu) -> Number:
        expected = max(number(found.read(menu.loss)), Fraction(1, PRECISION))
        return Fraction(math.ceil((self._reserve_for(found) - 1) / expected * 10), 10)

    def _tidied(self, found: Outcome, stance: Stance) -> Outcome:
        """The same forces, worth and spending, in the fewest orders."""
        campaign = self.campaign
        same = [count.equals(number(found.read(count))) for front in campaign.fronts for count in front.counts]
        rest = campaign.without_dice(stance)
        as_good = [rest >= number(found.read(rest)), campaign.left >= number(found.read(campaign.left))]
        solver = Solver(self.solver.engine, Clock(_SECONDS_TO_TIDY))
        tidy = solver.maximize([*self.legal, *same, *as_good], [campaign.problem.brevity])
        return tidy if tidy.found else found


def _forecast(scenario: Scenario, played: Replay) -> Forecast:
    return forecast(replace(scenario, orders=played.orders), played.verdict.hearing.turn)
