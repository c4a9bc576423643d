"""Choose one priced force for each front, and the orders that bring them, within a cap on the risk of catastrophe.

That risk is not a sum over fronts, so the solver is held to a *reserve* of points, and the exact risk of each plan sets
the next reserve. If no reserve is enough, expected losses are capped too. Where every force is priced, cuts are exact.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from ...model.core.game import Scenario
from ...model.logic.evaluate import number
from ...model.logic.terms import Number, Term, any_of
from ..backends.search import Clock, Outcome, Status
from ..odds.forecast import Forecast, forecast, losses, risk
from ..problem import Problem
from ..replay import Replay, replay, replay_as_found
from ..solver import Solver
from . import candidates
from .campaign import BALANCED, PRECISION, Campaign, Menu, Stance

DEFAULT_RISK = Fraction(1, 100)
_ROUNDS = 3
_MOST_CUTS = 200
_SHARE_OF_A_SOLVE = 1 / 25
"""Of the time left. A search that has a plan by then reports its gap."""
_TIGHTENING = Fraction(3, 4)
_SECONDS_TO_TIDY = 1


@dataclass(frozen=True)
class Prudence:
    """What a plan is held to for the sake of the cap: points left in hand, and at most so many expected to be lost."""

    reserve: Number = 1
    loss: Number | None = None


@dataclass(frozen=True)
class Proposal:
    stance: Stance | None
    """None for doing nothing."""
    turn: Replay
    forecast: Forecast
    status: Status = "feasible"
    gap: Number | None = None
    """How much better, by its own stance, a plan among the candidates could be."""
    prudence: Prudence = Prudence()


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


def best_turn(scenario: Scenario, stances: Sequence[Stance], solver: Solver) -> BestTurn:
    campaign = Campaign(scenario)
    problem = campaign.problem
    least = solver.maximize(problem.constraints(), [campaign.left, problem.length * -1])
    if not least.found:
        return BestTurn(least.status, problem)
    search = _Search(campaign, least, solver)
    exhaustive = search.gather()
    menu = campaign.menu()
    shares = (solver.for_at_most(solver.clock.left / left) for left in range(len(stances), 0, -1))
    settled = {
        stance: search.settle(stance, menu, exhaustive, share) for stance, share in zip(stances, shares, strict=True)
    }
    proposals = [search.propose(stance, *found) for stance, found in settled.items()]
    idle = replay(scenario, scenario.orders)
    nothing = None if idle.verdict.verdict == "illegal" else Proposal(None, idle, _forecast(scenario, idle))
    count = sum(len(front.priced) for front in campaign.fronts)
    return BestTurn(proposals[0].status, problem, tuple(proposals), nothing, count, exhaustive, search.cap)


class _Search:
    def __init__(self, campaign: Campaign, least: Outcome, solver: Solver) -> None:
        self.campaign = campaign
        self.legal = campaign.problem.constraints()
        self.least = least
        self.solver = solver
        cap = campaign.scenario.objective.risk
        self.cap = DEFAULT_RISK if cap is None else cap
        self.most_left = number(least.read(campaign.left))
        self.prudence = Prudence()
        self.safe: list[Outcome] = []
        """The plans so far that keep within the cap."""

    def gather(self) -> bool:
        """Price the candidates, in at most half of the time. Say whether they are all the forces that there are."""
        solver = self.solver.for_at_most(self.solver.clock.left / 2)
        if candidates.price_them_all(self.campaign.fronts):
            return True
        for front, force in self.campaign.forces(self.least).items():
            front.price(force)
            if solver.clock.left:
                candidates.price_a_spread(front, force)
        for _ in range(_ROUNDS):
            menu = self.campaign.menu()
            found = self._solve(BALANCED, menu, self._keeping(self.prudence, menu), solver)
            if found.found:
                if not self._is_safe(found) or self.prudence.reserve > 1:
                    self.prudence = Prudence(min(self._next_reserve(found), self.most_left))
                if not candidates.price_the_neighbours(self.campaign.forces(found)):
                    break
        return False

    def settle(self, stance: Stance, menu: Menu, exhaustive: bool, solver: Solver) -> tuple[Outcome, Prudence]:
        found = self._with_cuts(stance, menu, solver.for_at_most(solver.clock.left / 2)) if exhaustive else None
        return (found, Prudence()) if found else self._with_prudence(stance, menu, solver)

    def propose(self, stance: Stance, found: Outcome, prudence: Prudence) -> Proposal:
        """A safe plan that turned up under another reserve, or for another stance, may be better still."""
        rivals = [*([found] if self._is_safe(found) else []), *self.safe]
        best = max(rivals, key=lambda one: self.campaign.value(stance, one), default=found)
        worth = self.campaign.value(stance, best)
        gap = None if found.bound is None else Fraction(max(found.bound, worth) - worth, PRECISION)
        played = replay_as_found(self.campaign.problem, self._tidied(best, stance))
        if played.verdict.verdict == "illegal":
            raise AssertionError(f"the checker refuses the solver's orders: {played.verdict.violations[0].message}")
        return Proposal(stance, played, _forecast(self.campaign.scenario, played), found.status, gap, prudence)

    def _with_cuts(self, stance: Stance, menu: Menu, solver: Solver) -> Outcome | None:
        """Each cut says that just these forces need more points in hand than they had."""
        cuts: list[Term] = []
        while len(cuts) < _MOST_CUTS and (found := self._solve(stance, menu, cuts, solver)).status == "optimal":
            if self._is_safe(found):
                return found
            picked = (menu.picks[front][force] for front, force in self.campaign.forces(found).items())
            cuts.append(any_of(pick <= 0 for pick in picked) | (self.campaign.left >= self._reserve_for(found)))
        return None

    def _with_prudence(self, stance: Stance, menu: Menu, solver: Solver) -> tuple[Outcome, Prudence]:
        prudence = self.prudence
        while (found := self._solve(stance, menu, self._keeping(prudence, menu), solver)).found:
            if self._is_safe(found):
                return found, prudence
            prudence = self._stricter(prudence, found, menu)
        # No plan is safe enough, or time has run out: offer the one that comes nearest.
        aims = [menu.loss * -1, self.campaign.left, self.campaign.worth(stance, menu)]
        safest = solver.maximize([*self.legal, *menu.constraints], aims)
        return Outcome("feasible", (safest if safest.found else self.least).values), Prudence()

    def _solve(self, stance: Stance, menu: Menu, more: Sequence[Term], solver: Solver) -> Outcome:
        constraints, worth = [*self.legal, *menu.constraints, *more], self.campaign.worth(stance, menu)
        found = solver.for_at_most(solver.clock.left * _SHARE_OF_A_SOLVE).maximize(constraints, [worth])
        return solver.maximize(constraints, [worth]) if found.status == "unknown" else found

    def _keeping(self, prudence: Prudence, menu: Menu) -> list[Term]:
        return [
            self.campaign.left >= prudence.reserve,
            *([] if prudence.loss is None else [menu.loss <= prudence.loss]),
        ]

    def _stricter(self, prudence: Prudence, unsafe: Outcome, menu: Menu) -> Prudence:
        if number(unsafe.read(self.campaign.left)) < self.most_left:
            return replace(prudence, reserve=min(self._next_reserve(unsafe), self.most_left))
        return replace(prudence, loss=number(unsafe.read(menu.loss)) * _TIGHTENING - Fraction(1, 100))

    def _next_reserve(self, found: Outcome) -> int:
        """A plan that keeps more in hand fights less, and needs less. So only half of a shortfall is made up."""
        needed, left = self._reserve_for(found), number(found.read(self.campaign.left))
        return needed if needed <= left else math.ceil((left + needed) / 2)

    def _reserve_for(self, found: Outcome) -> int:
        """The fewest points in hand with which these forces keep within the cap."""
        forces = ((front.place, front.muster(force)) for front, force in self.campaign.forces(found).items())
        lost = losses(self.campaign.fights, forces)
        return next(left for left in range(1, max(lost) + 2) if risk(lost, left) <= self.cap)

    def _is_safe(self, found: Outcome) -> bool:
        safe = number(found.read(self.campaign.left)) >= self._reserve_for(found)
        if safe and found not in self.safe:
            self.safe.append(found)
        return safe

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
