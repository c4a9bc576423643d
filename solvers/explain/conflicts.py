"""Why is there no plan? An irreducible set of demands, and the rules that block them."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import Literal

from ...model.dataclass import dataclass
from ...model.engine.game import rules_of
from ...model.engine.judge import judge
from ...model.logic.evaluate import atoms
from ...model.logic.terms import FALSE, TRUE, ZERO, Term
from ...model.rulebook.clauses import Charge, Clause, Strength, bare, rule_order
from ...model.rulebook.symbols import Census
from ...model.rulebook.user_rules import StandingLimit
from ..backends.search import TooFine, irreducible
from ..check.legality import Verdict, check
from ..encoding.options import Options
from ..plan.problem import Problem
from ..plan.solver import Solver
from ..plan.widening import Models

_SHARE_FOR_DEMANDS = 1 / 3
_SHARE_FOR_RULES = 1 / 3
_SHARE_FOR_MORE_RULES = 1 / 10
"""After so much work, a list with a rule in it is long enough."""
_SHARE_FOR_A_RULE = 1 / 10
_SHARE_TO_SHORTEN = 1 / 120
_SHARE_TO_CONFIRM = 1 / 6
_BUDGET = "budget"


@dataclass(frozen=True)
class Block:
    """A rule in the way, and how the simplest plan that ignores it would break it."""

    rule: str
    message: str


@dataclass(frozen=True)
class Conflict:
    """The goals and orders, by index, that cannot all be had, and the rules in their way."""

    goals: tuple[int, ...] = ()
    orders: tuple[int, ...] = ()
    blocks: tuple[Block, ...] = ()
    lift: Literal["any", "all", "none"] = "none"
    """Whether lifting any one of the blocks would do, or it takes all of them, or no such claim is made."""
    minimal: bool = True
    """False if time ran out before every goal and order was shown to be needed."""
    complete: bool = True
    """False if time ran out before every rule was tried."""
    confirmed: bool = False
    """The other engine has proved it too."""
    position: bool = False
    """The position itself is illegal."""

    @staticmethod
    def of_the_position(verdict: Verdict) -> Conflict:
        return Conflict(blocks=tuple(Block(one.rule, one.message) for one in verdict.violations), position=True)


def explain(models: Models, proof: Problem, solver: Solver) -> Conflict:
    """Shrink the demands to a conflict, and find its rules. `proof` is the model that showed there to be no plan."""
    proved, asking = True, solver.for_a_share(_SHARE_FOR_DEMANDS)

    def impossible(goals: list[int], orders: list[int] | None) -> bool:
        nonlocal proved, proof
        found = models.satisfy(asking, lambda problem: problem.constraints(goals, orders))
        proved &= found.status != "unknown"
        proof = (found.proof or proof) if found.status == "impossible" else proof
        return found.status == "impossible"

    goals = irreducible(proof.required, lambda some: impossible(some, None))
    orders = irreducible(range(len(proof.scenario.orders)), lambda some: impossible(goals, some))
    rules = _Blocks(proof, models, goals, orders, solver.for_a_share(_SHARE_FOR_RULES))
    blocks, lift = rules.find()
    confirmed = False
    with suppress(TooFine):
        second = solver.other.for_a_share(_SHARE_TO_CONFIRM).satisfy(proof.constraints(goals, orders))
        if second.found:
            raise AssertionError("CP-SAT and Z3 disagree about whether there is a plan")
        confirmed = second.status == "impossible"
    return Conflict(tuple(goals), tuple(orders), tuple(blocks), lift, proved, not rules.unsettled, confirmed)


class _Blocks:
    """Finds the rules in the way by planning again with each one waived."""

    def __init__(self, problem: Problem, models: Models, goals: list[int], orders: list[int], solver: Solver) -> None:
        whole = models.scenario
        unused = FALSE if problem.rules.overrides_anything else problem.rules.expand(whole.unused)
        self.scenario = replace(
            whole,
            goals=tuple(replace(whole.goals[index], worth=None) for index in goals),
            orders=tuple(whole.orders[index] for index in orders),
            enemy=replace(whole.enemy, units=whole.enemy.units | unused),
        )
        self.hopeless = [whole.goals[index] for index in goals if problem.conditions[index] is FALSE]
        self.rules, self.open = problem.rules, problem.open
        self.solver = solver
        self.unsettled = False
        """Some waiver was not tried, or not to the end."""

    def find(self) -> tuple[list[Block], Literal["any", "all", "none"]]:
        if self.hopeless:
            return [Block(goal.rule, f"{goal.unless} ({goal.rule}).") for goal in self.hopeless], "none"
        refused = {bare(one.rule) for one in check(self.scenario).violations}
        numbers = sorted(self._waivable(), key=lambda number: number not in refused)
        alone: list[Block] = []
        enough = self.solver.clock.work - self.solver.clock.limit * _SHARE_FOR_MORE_RULES
        for number in numbers:
            if alone and self.solver.clock.work < enough:
                self.unsettled = True
                break
            alone += self._broken([number])
        if alone:
            return alone, "any"
        if broken := self._broken(numbers):
            suspects = list(dict.fromkeys(_BUDGET if one == self._budget else bare(one.rule) for one in broken))
            needed = irreducible(suspects, lambda some: bool(self._broken(some)))
            return self._broken(needed) or broken, "all"
        if not self.scenario.goals and (violations := check(self.scenario).violations):
            return [Block(one.rule, one.message) for one in violations], "none"
        if self.unsettled:
            return [], "none"
        rule = self.scenario.game.scarcity
        return [Block(rule, f"The counters that are left are not enough, however they move ({rule}).")], "none"

    def _waivable(self) -> list[str]:
        """The budget and the limits come first: a player can most often do something about those."""
        offered = {kind for one in self.open.passes for kind in one.kinds} | self.open.relevance.desirable
        tallies = {weight.tally for kind in offered for weight in self.rules.weights(kind)}
        loads = ((limit, atom.symbol) for limit in self.rules.limits for atom in atoms(limit.load))
        limits = [bare(limit.rule) for limit, symbol in loads if isinstance(symbol, Census) or symbol in tallies]
        limits += (bare(limit.rule) for limit in self.rules.limits if isinstance(limit, StandingLimit))
        refusing = (one for one in self.rules.each(Clause) if one.strength in (Strength.BAN, Strength.PERMISSION))
        clauses = (one for one in refusing if one.says and offered.intersection(one.kinds))
        others = sorted((bare(clause.rule) for clause in clauses), key=rule_order, reverse=True)
        return list(dict.fromkeys([*([] if self.scenario.budget is None else [_BUDGET]), *limits, *others]))

    @property
    def _budget(self) -> Block:
        spending = {atom.symbol for atom in atoms(self.rules.spent)}
        prices = (one.rule for one in self.rules.each(Charge) if any(w.tally in spending for w in one.weights))
        rule = next(prices, _BUDGET)
        budget = f"{self.scenario.budget} {self.scenario.game.currency}"
        return Block(rule, f"At their prices ({rule}), the orders cost more than the budget of {budget}.")

    def _broken(self, waived: list[str]) -> list[Block]:
        """What a short plan breaks with these waived, one block to a rule; nothing if there is still no plan."""

        def pose(problem: Problem) -> tuple[list[Term], list[Term]]:
            return problem.constraints(), [ZERO, problem.brevity - problem.spent]

        scenario = replace(self.scenario, budget=None) if _BUDGET in waived else self.scenario
        clock = self.solver.clock.at_most(self.solver.clock.limit * _SHARE_FOR_A_RULE)
        solver = replace(self.solver, clock=clock, ties=_SHARE_TO_SHORTEN)
        found = Models(scenario, Options(waived=frozenset(waived))).maximize(solver, pose, ceiling=0)
        if found.problem is None:
            self.unsettled |= found.status == "unknown"
            return []
        played = found.problem.replayed(found.outcome)
        verdict = played.verdict
        blocks = {bare(one.rule): Block(one.rule, one.message) for one in reversed(verdict.violations)}
        if len(waived) > 1 and blocks:
            # A refused order weighs nothing against a limit, so some breaches show only once the others are waived.
            rules = rules_of(scenario, frozenset(blocks))
            for one in judge(rules, verdict.trace.turn.board, played.orders, scenario.turns).breaches:
                if one.when is TRUE:
                    blocks.setdefault(bare(one.rule), Block(one.rule, one.message()))
        over_budget = _BUDGET in waived and verdict.spent.high > (self.scenario.budget or 0)
        return [*([self._budget] if over_budget else []), *(blocks[rule] for rule in waived if rule in blocks)]
