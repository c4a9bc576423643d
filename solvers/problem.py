"""A scenario's open turn with its goals and budget: the constraints and objectives that the questions combine."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from ..model.core.game import Scenario
from ..model.core.in_force import Rules
from ..model.core.orders import Order
from ..model.logic.evaluate import number
from ..model.logic.terms import TRUE, ZERO, Const, Term, Var, linear, total
from .backends import engine
from .backends.search import Clock, Outcome, Watcher
from .encoding.moves import name_orders
from .encoding.open_turn import OpenTurn


class Problem:
    """`waived` rules are left out. `hopeful` and `plain` are as for `OpenTurn`."""

    def __init__(
        self, scenario: Scenario, waived: Collection[str] = (), hopeful: bool = False, plain: bool = False
    ) -> None:
        self.scenario = scenario
        self.rules = Rules(scenario, waived)
        self.open = OpenTurn(self.rules, scenario.board, scenario.orders, hopeful, plain)
        read, settle, goals = self.open.turn.read, self.open.settle, scenario.goals
        self.spent = settle(read(self.rules.spent), good=False)
        self.measures = [settle(read(self.rules.expand(goal.measure))) for goal in goals]
        self.conditions = [settle(read(self.rules.expand(goal.given))) for goal in goals]
        self.met: list[Term] = [Var(goal.text) for goal in goals]
        self.legal = [*self.open.constraints, *self._ladders()]
        self.within_budget = TRUE if scenario.budget is None else self.spent <= scenario.budget
        self.required = [index for index, goal in enumerate(goals) if goal.worth is None]
        self.score = linear((met, goal.worth or 0) for met, goal in zip(self.met, goals, strict=True)) - self.spent

    def constraints(self, goals: Iterable[int] | None = None, orders: Iterable[int] | None = None) -> list[Term]:
        """A legal turn within budget that meets these goals and keeps these given orders; by default, all it must."""
        kept = self.open.kept
        return [
            *self.legal,
            self.within_budget,
            *(self.met[index] >= 1 for index in (self.required if goals is None else goals)),
            *(kept[index] >= 1 for index in (range(len(kept)) if orders is None else orders)),
        ]

    @property
    def brevity(self) -> Term:
        """Greatest for the fewest orders and then the smallest counts in them."""
        moves = self.open.moves
        counts = total(one.count for move in moves if not move.piece for one in move.arrivals)
        return linear([(total(move.orders for move in moves), -_AN_ORDER), (counts, -1)])

    def orders(self, outcome: Outcome) -> list[tuple[Order, int | None]]:
        return list(name_orders(self.open.moves, self.open.groups, self.scenario.board, outcome))

    def _ladders(self) -> list[Term]:
        """Goals on one measure are rungs: each needs the one below and adds its step, which relaxes tightly."""
        goals = self.scenario.goals
        constraints = [(met <= 0) | given for met, given in zip(self.met, self.conditions, strict=True)]
        ladders: dict[tuple[Term, Term], list[int]] = {}
        for index in sorted(range(len(goals)), key=lambda index: goals[index].needed):
            ladders.setdefault((goals[index].measure, goals[index].given), []).append(index)
        for rungs in ladders.values():
            heights = [0, *(goals[index].needed for index in rungs)]
            climbed = linear((self.met[index], heights[n + 1] - heights[n]) for n, index in enumerate(rungs))
            constraints.append(climbed <= self.measures[rungs[0]])
            constraints += [self.met[upper] <= self.met[lower] for lower, upper in pairwise(rungs)]
        return constraints


_AN_ORDER = 100


def solve(
    engine_name: str,
    constraints: Sequence[Term],
    objectives: Sequence[Term],
    clock: Clock,
    watcher: Watcher | None = None,
) -> tuple[Outcome, bool]:
    """The best outcome by the first objective, with ties broken by each later one, and whether all were proved.

    The status and the bound are those of the first.
    """
    maximize = engine(engine_name)
    first, *later = objectives or [ZERO]
    outcome = best = maximize(constraints, first, clock, None, watcher)
    held, objective = list(constraints), first
    for following in (one for one in later if not isinstance(one, Const)):
        if outcome.status != "optimal":
            break
        held.append(objective >= number(outcome.read(objective)))
        outcome, objective = maximize(held, following, clock, outcome.values), following
        if outcome.found:
            best = replace(best, values=outcome.values)
    return best, outcome.status == "optimal"
