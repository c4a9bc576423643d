"""Choose one priced force for each front, and the orders that bring them, within a cap on the risk of catastrophe."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from ...model.chance.interruption import interruptible
from ...model.engine.game import Scenario
from ...model.logic.evaluate import atoms
from ...model.logic.terms import Atom, Number, Term
from ..backends.clock import OutOfTime
from ..backends.search import Outcome, Status
from ..plan.solver import Solver
from . import candidates
from .proposals import NEGLIGIBLE, Proposal, doing_nothing, recommended
from .risk_cap import Margin, RiskCap, risk_cap
from .turn_model import BALANCED, STANCES, Menu, Stance, TurnModel

_MOST_CUTS = 200
_SHARE_FOR_CUTS = 1 / 6
_SHARE_OF_A_SOLVE = 1 / 40
"""A search that has a plan by then stops."""
_WORK_TO_TIDY = 1


@dataclass(frozen=True)
class Advice:
    """The plan to recommend for one stance."""

    stance: Stance
    plan: Proposal
    proved_for_stance: bool
    """As the stance counts worth, no legal plan within the cap is better."""


@dataclass(frozen=True)
class BestTurn:
    """What the search found, and how much of it is proved."""

    advice: tuple[Advice, ...]
    """For each stance, if any plan was found."""
    nothing: Proposal | None
    cap: Number
    cut_short: bool
    """The time limit passed, or the user asked to stop."""
    impossible: bool = False
    bound: float | None = None
    """No legal plan has a higher score, whatever its risk."""
    narrowings: tuple[str, ...] = ()
    """How the search fell short of all legal plans, each in words that can follow "only"."""
    candidates: int = 0
    exhaustive: bool = False
    met_unknowns: bool = False
    unknown_prices: tuple[Atom, ...] = ()
    """Of orders that are on offer."""

    def gap(self, plan: Proposal) -> float | None:
        if self.bound is None:
            return None
        return self.bound - plan.score if self.bound > plan.score + NEGLIGIBLE else 0.0

    def status(self, plan: Proposal) -> Status:
        return "optimal" if self.gap(plan) == 0 else "feasible"


def best_turn(scenario: Scenario, stances: Sequence[Stance], solver: Solver) -> BestTurn:
    """The best turn for each stance. Doing nothing is priced first, whatever the clock says, to have that to offer."""
    nothing, cap = doing_nothing(scenario), risk_cap(scenario)
    search = None
    with suppress(OutOfTime), interruptible(solver.clock.check):
        search = _BestTurnSearch(TurnModel(scenario, solver.clock), solver)
        search.run(stances)
    cut_short = not solver.clock.seconds
    if search is None:
        advice = tuple(Advice(stance, nothing, False) for stance in stances) if nothing else ()
        return BestTurn(advice, nothing, cap, cut_short)
    with suppress(OutOfTime):
        search.propose(BALANCED, *stances)

    def advise(stance: Stance) -> Advice:
        own = search.plans.get(stance)
        plan = recommended(own, search.plans.values(), nothing, cap)
        return Advice(stance, plan, plan is own and stance in search.proved and not search.narrowings)

    problem = search.model.problem
    return BestTurn(
        advice=tuple(map(advise, stances)) if nothing or search.plans else (),
        impossible=search.impossible,
        nothing=nothing,
        bound=None if search.narrowings else search.bound,
        narrowings=tuple(search.narrowings),
        cut_short=cut_short,
        candidates=sum(len(front.priced) for front in search.model.fronts),
        exhaustive=search.exhaustive,
        met_unknowns=problem.open.met_unknowns,
        unknown_prices=tuple(atoms(problem.open.turn.read(problem.rules.spent))),
        cap=cap,
    )


class _BestTurnSearch:
    """One search for the best turn. It may be broken off at any point, and what it holds by then is true."""

    def __init__(self, model: TurnModel, solver: Solver) -> None:
        self.model = model
        self.solver = solver
        self.plans: dict[Stance, Proposal] = {}
        self.proved: set[Stance] = set()
        self.bound: float | None = None
        self.narrowings = list(model.provisos)
        self.impossible = self.exhaustive = False
        self._overtime = solver.clock.overtime()
        self._found: list[Outcome] = []
        self._proposals: dict[int, Proposal] = {}
        """By the solution's index in `_found`."""

    def run(self, stances: Sequence[Stance]) -> None:
        """The balanced plan comes first in any case: it gives the bound, and stands in for a stance that fails."""
        model = self.model
        self._least = self.solver.maximize(model.constraints, [model.left, model.problem.length * -1])
        """The turn that spends least."""
        self.impossible = self._least.status == "impossible"
        if not self._least.found:
            return
        self._cap = RiskCap(model, self._least.value(model.left))
        self._found.append(self._least)
        margin = self._price()
        for stance in dict.fromkeys([BALANCED, *stances]):
            if not (self.exhaustive and self._with_cuts(stance)):
                self._with_margin(stance, margin)
            self.propose(stance)

    def propose(self, *stances: Stance) -> None:
        """For each stance, check and price in full the best of all that has turned up, or failing that the safest."""
        with interruptible(self._overtime.check):
            for stance in stances if self._found else ():
                ranks = [(self._cap.excess(one), -self.model.value(stance, one)) for one in self._found]
                if (best := ranks.index(min(ranks))) not in self._proposals:
                    self._proposals[best] = self._proposal(self._found[best])
                self.plans[stance] = self._proposals[best]

    @cached_property
    def _menu(self) -> Menu:
        return self.model.menu()

    def _price(self) -> Margin:
        """Price every force if there are few enough, and otherwise a shortlist."""
        model = self.model
        if not candidates.are_few_enough(model.fronts) and model.fix_what_is_shared(self._least):
            self.narrowings.append(model.combat_model.without_more_shared)
        if candidates.are_few_enough(model.fronts):
            for front in model.fronts:
                front.price_every_force()
            if self.solver.engine == "cpsat":  # Z3's sums have too few digits.
                model.sharpen()
            self.exhaustive = True
            return Margin()
        self.narrowings.insert(0, "over a shortlist of forces")
        shortlist = candidates.Shortlist(model, self._least)
        try:
            shortlist.search(self.solver)
        finally:
            self._found += shortlist.safe[-1:]
        self.propose(BALANCED)
        shortlist.price(self.solver.clock)
        return shortlist.margin

    def _with_cuts(self, stance: Stance) -> bool:
        """Seek the best of all the plans that keep within the cap, and say whether it was found soon."""
        model, solver = self.model, self.solver.for_a_share(_SHARE_FOR_CUTS)
        cuts: list[Term] = []
        while len(cuts) < _MOST_CUTS and (found := model.best(stance, self._menu, cuts, solver)).found:
            self._found.append(found)
            error = model.rounding_error(stance)
            if stance is BALANCED and not cuts and found.bound is not None:
                self.bound = float(found.bound / model.precision + error)
            if found.status != "optimal":
                break
            if self._cap.admits(found):
                self.proved |= {stance} if 2 * error <= NEGLIGIBLE else set()
                return True
            cuts.append(self._cap.cut(found, self._menu))
        return False

    def _with_margin(self, stance: Stance, margin: Margin) -> None:
        model, menu = self.model, self._menu
        keeping = self._cap.keeping
        while (found := model.best(stance, menu, keeping(margin, menu), self.solver, _SHARE_OF_A_SOLVE)).found:
            self._found.append(found)
            if self._cap.admits(found):
                return
            margin = self._cap.stricter(margin, found, menu)
        # No plan is safe enough, or time has run out: seek the one that comes nearest.
        aims = [model.left - menu.loss, model.worth(stance, menu)]
        safest = self.solver.for_a_share(_SHARE_FOR_CUTS).maximize([*model.constraints, *menu.constraints], aims)
        self._found += [safest] if safest.found else []

    def _proposal(self, found: Outcome) -> Proposal:
        played = self.model.problem.replayed(self._tidied(found))
        if played.verdict.verdict == "illegal":
            raise AssertionError(f"the checker refuses the solver's orders: {played.verdict.violations[0].message}")
        return Proposal.of(self.model.scenario, played)

    def _tidied(self, found: Outcome) -> Outcome:
        """The same forces, worth and spending, in the fewest orders."""
        model = self.model
        same = [count.equals(found.value(count)) for front in model.fronts for count in front.counts]
        as_good = [one >= found.value(one) for one in (*map(model.without_dice, STANCES), model.left)]
        solver = Solver(self.solver.engine, self._overtime.at_most(_WORK_TO_TIDY))
        tidy = solver.maximize([*model.constraints, *same, *as_good], [model.problem.brevity])
        return tidy if tidy.found else found
