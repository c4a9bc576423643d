"""Choose one priced force for each front, and the orders that bring them, within a cap on the risk of catastrophe."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from ...model.core.game import Scenario
from ...model.logic.evaluate import number
from ...model.logic.terms import Number, Term
from ..backends.clock import Clock
from ..backends.search import Outcome, Status
from ..odds.forecast import DEFAULT_RISK, Forecast, forecast
from ..problem import Problem
from ..replay import Replay, replay, replay_as_found
from ..solver import Solver
from . import candidates
from .campaign import PRECISION, Campaign, Stance
from .prudence import Cap, Prudence

_MOST_CUTS = 200
_SHARE_OF_A_SOLVE = 1 / 40
"""Of the time left. A search that has a plan by then reports its gap."""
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
    prudence: Prudence = field(default_factory=Prudence)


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
    exhaustive = candidates.price_them_all(campaign.fronts)
    prudence = Prudence() if exhaustive else candidates.price_a_shortlist(campaign, least, solver)
    search = _Search(campaign, least, solver)
    settled = {
        stance: (exhaustive and search.with_cuts(stance)) or search.with_prudence(stance, prudence)
        for stance in stances
    }
    proposals = tuple(search.propose(stance, *found) for stance, found in settled.items())
    idle = replay(scenario, scenario.orders)
    nothing = None if idle.verdict.verdict == "illegal" else Proposal(None, idle, _forecast(scenario, idle))
    count = sum(len(front.priced) for front in campaign.fronts)
    return BestTurn(proposals[0].status, problem, proposals, nothing, count, exhaustive, search.cap.risk)


class _Search:
    def __init__(self, campaign: Campaign, least: Outcome, solver: Solver) -> None:
        """`least` is the turn that spends least."""
        self.campaign = campaign
        self.menu = campaign.menu()
        self.least = least
        self.solver = solver
        self.cap = Cap(campaign, number(least.read(campaign.left)))
        self.safe = [least] if self.cap.admits(least) else []

    def with_cuts(self, stance: Stance) -> tuple[Outcome, Prudence] | None:
        """The best of all the plans that keep within the cap, if that is found soon."""
        solver = self.solver.for_a_share(1 / 6)
        cuts: list[Term] = []
        while (
            len(cuts) < _MOST_CUTS
            and (found := self.campaign.best(stance, self.menu, cuts, solver)).status == "optimal"
        ):
            if self._is_safe(found):
                return found, Prudence()
            cuts.append(self.cap.cut(found, self.menu))
        return None

    def with_prudence(self, stance: Stance, prudence: Prudence) -> tuple[Outcome, Prudence]:
        tried = [self.least]
        while (found := self._best(stance, prudence)).found:
            if self._is_safe(found):
                return found, prudence
            tried.append(found)
            prudence = self.cap.stricter(prudence, found, self.menu)
        # No plan is safe enough, or time has run out: offer the one that comes nearest.
        aims = [self.campaign.left - self.menu.loss, self.campaign.worth(stance, self.menu)]
        safest = self.solver.maximize([*self.campaign.problem.constraints(), *self.menu.constraints], aims)
        tried += [safest] if safest.found else []
        nearest = min(tried, key=lambda one: (round(self.cap.risk_of(one), 9), -self.campaign.value(stance, one)))
        return Outcome("feasible", nearest.values), Prudence()

    def propose(self, stance: Stance, found: Outcome, prudence: Prudence) -> Proposal:
        """A safe plan that turned up under another reserve, or for another stance, may be better still."""
        rivals = [*([found] if self.cap.admits(found) else []), *self.safe]
        best = max(rivals, key=lambda one: self.campaign.value(stance, one), default=found)
        worth = self.campaign.value(stance, best)
        gap = None if found.bound is None else Fraction(max(found.bound, worth) - worth, PRECISION)
        played = replay_as_found(self.campaign.problem, self._tidied(best, stance))
        if played.verdict.verdict == "illegal":
            raise AssertionError(f"the checker refuses the solver's orders: {played.verdict.violations[0].message}")
        return Proposal(stance, played, _forecast(self.campaign.scenario, played), found.status, gap, prudence)

    def _best(self, stance: Stance, prudence: Prudence) -> Outcome:
        kept, solver = self.cap.keeping(prudence, self.menu), self.solver
        found = self.campaign.best(stance, self.menu, kept, solver.for_a_share(_SHARE_OF_A_SOLVE))
        return self.campaign.best(stance, self.menu, kept, solver) if found.status == "unknown" else found

    def _is_safe(self, found: Outcome) -> bool:
        if safe := self.cap.admits(found):
            self.safe.append(found)
        return safe

    def _tidied(self, found: Outcome, stance: Stance) -> Outcome:
        """The same forces, worth and spending, in the fewest orders."""
        campaign = self.campaign
        same = [count.equals(number(found.read(count))) for front in campaign.fronts for count in front.counts]
        as_good = [one >= number(found.read(one)) for one in (campaign.without_dice(stance), campaign.left)]
        solver = Solver(self.solver.engine, Clock(_SECONDS_TO_TIDY))
        tidy = solver.maximize([*campaign.problem.constraints(), *same, *as_good], [campaign.problem.brevity])
        return tidy if tidy.found else found


def _forecast(scenario: Scenario, played: Replay) -> Forecast:
    return forecast(replace(scenario, orders=played.orders), played.verdict.hearing.turn)
