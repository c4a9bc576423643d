"""Why is there no plan? An irreducible set of demands, the rules that block them, and the nearest thing to do."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from ..model.core.clauses import Charge, Clause, Strength, bare, rule_order
from ..model.core.symbols import Census
from ..model.logic.evaluate import atoms
from ..model.logic.terms import FALSE, Term, Var, if_, total
from .check import Verdict, check
from .encoding.options import Options
from .problem import Problem
from .replay import Replay, replay_as_found, vouched_for
from .solver import Solver

T = TypeVar("T")

_WORK_TO_CONFIRM = 10
_WORK_FOR_RULES = 20
_WORK_FOR_MORE_RULES = 6
"""After this long, a list with a rule in it is long enough."""
_WORK_FOR_NEAREST = 10
_BUDGET = "budget"


@dataclass(frozen=True)
class Block:
    """A rule in the way, and how the simplest plan that ignores it would break it."""

    rule: str
    message: str


@dataclass(frozen=True)
class Conflict:
    goals: tuple[int, ...] = ()
    orders: tuple[int, ...] = ()
    blocks: tuple[Block, ...] = ()
    lift: Literal["any", "all", "none"] = "none"
    """Whether lifting any one of the blocks would do, or it takes all of them, or no such claim is made."""
    minimal: bool = True
    """False if time ran out before every goal and order was shown to be needed."""
    confirmed: bool = False
    """The other engine has proved it too."""
    position: bool = False
    """The position itself is illegal."""

    @staticmethod
    def of_the_position(verdict: Verdict) -> Conflict:
        return Conflict(blocks=tuple(Block(one.rule, one.message) for one in verdict.violations), position=True)


def explain(problem: Problem, solver: Solver) -> Conflict:
    """The problem must be impossible."""
    proved = True

    def impossible(goals: Iterable[int], orders: Iterable[int] | None) -> bool:
        nonlocal proved
        status = solver.satisfy(problem.constraints(goals, orders)).status
        proved &= status != "unknown"
        return status == "impossible"

    goals = irreducible(problem.required, lambda some: impossible(some, None))
    orders = irreducible(range(len(problem.scenario.orders)), lambda some: impossible(goals, some))
    blocks, lift = _Blocks(problem, goals, orders, solver.for_at_most(_WORK_FOR_RULES)).find()
    second = solver.other.for_at_most(_WORK_TO_CONFIRM).satisfy(problem.constraints(goals, orders))
    if second.found:
        raise AssertionError("CP-SAT and Z3 disagree about whether there is a plan")
    return Conflict(tuple(goals), tuple(orders), tuple(blocks), lift, proved, second.status == "impossible")


def irreducible(items: Iterable[T], enough: Callable[[list[T]], bool]) -> list[T]:
    """Drop each item, last first, without which the rest are still enough."""
    kept = list(items)
    for item in reversed(kept.copy()):
        rest = [one for one in kept if one != item]
        if enough(rest):
            kept = rest
    return kept


def nearest(problem: Problem, solver: Solver) -> Replay | None:
    """The turn that keeps most orders, then meets most required goals, then comes closest to the rest."""
    goals, required = problem.scenario.goals, problem.required
    counted = {index: Var("toward a goal", goals[index].needed) for index in required}
    honest = [count <= if_(problem.conditions[index], problem.measures[index], 0) for index, count in counted.items()]
    objectives = [
        total(problem.open.kept),
        total(problem.met[index] for index in required),
        total(counted.values()),
        total(_short_of(problem, index) for index in required if index in problem.clearings),
        problem.score,
        problem.brevity,
    ]
    outcome = solver.for_at_most(_WORK_FOR_NEAREST).maximize([*problem.constraints((), ()), *honest], objectives)
    return vouched_for(problem, outcome) if outcome.found else None


def _short_of(problem: Problem, goal: int) -> Term:
    """A goal with a chance that is missed is approached by bringing more to bear."""
    punch = problem.clearings[goal].punch
    return if_(problem.met[goal] >= 1, punch.high, punch)


class _Blocks:
    """Finds the rules in the way by planning again with each one waived."""

    def __init__(self, problem: Problem, goals: list[int], orders: list[int], solver: Solver) -> None:
        whole = problem.scenario
        self.scenario = replace(
            whole,
            goals=tuple(replace(whole.goals[index], worth=None) for index in goals),
            orders=tuple(whole.orders[index] for index in orders),
        )
        self.hopeless = [whole.goals[index] for index in goals if problem.conditions[index] is FALSE]
        self.rules, self.open = problem.rules, problem.open
        self.solver = solver
        self.unsettled = False
        """Time ran out on some waiver."""

    def find(self) -> tuple[list[Block], Literal["any", "all", "none"]]:
        if self.hopeless:
            return [Block(goal.rule, f"{goal.unless} ({goal.rule}).") for goal in self.hopeless], "none"
        refused = {bare(one.rule) for one in check(self.scenario).violations}
        numbers = sorted(self._waivable(), key=lambda number: number not in refused)
        alone: list[Block] = []
        patience = self.solver.clock.at_most(_WORK_FOR_MORE_RULES)
        for number in numbers:
            if patience.running or not alone:
                alone += self._broken([number])
        if alone:
            return alone, "any"
        if broken := self._broken(numbers, repeats=1):
            suspects = list(dict.fromkeys(_BUDGET if one == self._budget else bare(one.rule) for one in broken))
            needed = irreducible(suspects, lambda some: bool(self._broken(some)))
            return self._broken(needed) or broken, "all"
        if not self.scenario.goals and (violations := check(self.scenario).violations):
            return [Block(one.rule, one.message) for one in violations], "none"
        if not self.solver.clock.running or self.unsettled:
            return [], "none"
        rule = self.scenario.game.scarcity
        return [Block(rule, f"The counters that are left are not enough, however they move ({rule}).")], "none"

    def _waivable(self) -> list[str]:
        """The budget and the limits come first: a player can most often do something about those."""
        offered = {kind for one in self.open.passes for kind in one.kinds}
        tallies = {weight.tally for kind in offered for weight in self.rules.weights(kind)}
        loads = ((limit, atoms(limit.load)) for limit in self.rules.limits)
        limits = [
            bare(one.rule)
            for one, load in loads
            if any(isinstance(a.symbol, Census) or a.symbol in tallies for a in load)
        ]
        refusing = (Strength.BAN, Strength.PERMISSION)
        clauses = (
            one
            for one in self.rules.each(Clause)
            if one.strength in refusing and one.says and offered.intersection(one.kinds)
        )
        others = sorted((bare(clause.rule) for clause in clauses), key=rule_order, reverse=True)
        return list(dict.fromkeys([*([] if self.scenario.budget is None else [_BUDGET]), *limits, *others]))

    @property
    def _budget(self) -> Block:
        spending = {atom.symbol for atom in atoms(self.rules.spent)}
        rule = next(one.rule for one in self.rules.each(Charge) if any(w.tally in spending for w in one.weights))
        currency = self.scenario.game.currency
        return Block(
            rule,
            f"At their prices ({rule}), the orders cost more than the budget of {self.scenario.budget} {currency}.",
        )

    def _broken(self, waived: list[str], repeats: int = 2) -> list[Block]:
        """What a short plan breaks with these waived, one block to a rule; nothing if there is still no plan."""
        if not self.solver.clock.running:
            return []
        scenario = replace(self.scenario, budget=None) if _BUDGET in waived else self.scenario
        problem = Problem(scenario, Options(waived=frozenset(waived), repeats=repeats))
        aim: Term = problem.brevity - problem.spent
        outcome = self.solver.for_at_most(2).maximize(problem.constraints(), [aim])
        if not outcome.found:
            self.unsettled |= outcome.status == "unknown"
            return []
        verdict = replay_as_found(problem, outcome).verdict
        blocks = {bare(one.rule): Block(one.rule, one.message) for one in reversed(verdict.violations)}
        over_budget = _BUDGET in waived and verdict.spent.high > (self.scenario.budget or 0)
        return [*([self._budget] if over_budget else []), *(blocks[rule] for rule in waived if rule in blocks)]
