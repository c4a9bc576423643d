"""A scenario's open turn with its goals and budget: the constraints and objectives that the questions combine."""

from __future__ import annotations

import math
import random
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from ..model.core.game import Goal, Scenario
from ..model.core.orders import Order
from ..model.core.symbols import Census
from ..model.logic.evaluate import atoms
from ..model.logic.terms import TRUE, ZERO, Term, Var, if_, linear, total
from .backends.clock import Clock
from .backends.search import Outcome
from .encoding.moves import name_orders
from .encoding.open_turn import OpenTurn
from .encoding.options import Options

if TYPE_CHECKING:
    from .odds.clearing import Clearing

_AN_ORDER = 100
"""What one more order weighs against one more counter in an order."""
_LIKINGS = 100


class Problem:
    def __init__(self, scenario: Scenario, options: Options | None = None, clock: Clock | None = None) -> None:
        """Building it raises `OutOfTime` if the clock runs out."""
        self.scenario = scenario
        clock = clock or Clock(math.inf)
        goals = scenario.goals
        self.clearings: dict[int, Clearing] = {}
        """For each goal with a chance."""
        options = options or Options()
        counted = (atom.symbol for atom in atoms(*(goal.measure for goal in goals)) if isinstance(atom.symbol, Census))
        own = dict.fromkeys(census.weight for census in counted if census not in scenario.game.censuses)
        options = replace(options, observed=(*options.observed, *own))
        if any(goal.chance is not None for goal in goals):
            self._open_with_odds(options, clock)
        else:
            self.open = OpenTurn(scenario, options, clock)
        self.rules = self.open.rules
        self.spent = self.open.settle(self.open.turn.read(self.rules.spent), good=False, trust=True)
        self.measures = [
            self.clearings[index].claimed if index in self.clearings else self._read(goal, goal.measure)
            for index, goal in enumerate(goals)
        ]
        self.conditions = [self._read(goal, goal.given) for goal in goals]
        self.met: list[Term] = [Var(goal.text) for goal in goals]
        self.legal = [*self.open.constraints, *self._ladders(), *self.clearings.values()]
        self.within_budget = TRUE if scenario.budget is None else self.spent <= scenario.budget
        self.required = [index for index, goal in enumerate(goals) if goal.worth is None]
        scored = (self.measures[at] if goal.each else self.met[at] for at, goal in enumerate(goals))
        worth = linear(zip(scored, (goal.worth or 0 for goal in goals), strict=True))
        self.score = worth - self.spent if scenario.thrifty else worth

    def constraints(self, goals: Iterable[int] | None = None, orders: Iterable[int] | None = None) -> list[Term]:
        """A legal turn within budget that meets these goals and keeps these given orders; by default, all it must."""
        kept = self.open.kept
        return [
            *self.legal,
            self.within_budget,
            *(self.met[index] >= 1 for index in (self.required if goals is None else goals)),
            *(kept[index] >= 1 for index in (range(len(kept)) if orders is None else orders)),
        ]

    @cached_property
    def length(self) -> Term:
        """How many orders the turn has."""
        return total(move.orders for move in self.open.moves)

    @cached_property
    def brevity(self) -> Term:
        """Greatest for few orders, with small counts in them."""
        counts = total(one.count for move in self.open.moves if not move.piece for one in move.arrivals)
        return linear([(self.length, -_AN_ORDER), (counts, -1)])

    @cached_property
    def whim(self) -> Term:
        """With a seed, a random liking for each place that each sort of order may be aimed at."""
        if self.scenario.seed is None:
            return ZERO
        dice = random.Random(self.scenario.seed)
        arrivals = (one for move in self.open.moves for one in move.arrivals)
        return linear((if_(one.count >= 1, 1, 0), dice.randrange(1, _LIKINGS)) for one in arrivals)

    @property
    def provisos(self) -> list[str]:
        """What limits any proof about it."""
        on_odds = (words for clearing in self.clearings.values() for words in clearing.provisos)
        return list(dict.fromkeys([*self.open.provisos, *on_odds]))

    def reached(self, goal: int) -> Term:
        """Whether a goal is met. Its variable in `met` says only that it is claimed."""
        return self.conditions[goal] & (self.measures[goal] >= self.scenario.goals[goal].needed)

    def orders(self, outcome: Outcome) -> list[tuple[Order, int | None]]:
        """In sequence of play, and by kind and place within a pass. Each has its index if it is one of the file's."""
        kinds = self.scenario.game.kinds
        named = name_orders(self.open.moves, self.open.groups, self.scenario.board, outcome)
        in_sequence = sorted(
            named, key=lambda one: (one.at, kinds.index(one.order.kind), one.order.origin or "", one.order.path[-1:])
        )
        return [(one.order, one.given) for one in in_sequence]

    def _read(self, goal: Goal, subject: Term) -> Term:
        return self.open.settle(self.open.turn.as_of(goal.turn).read(self.rules.expand(subject)))

    def _open_with_odds(self, options: Options, clock: Clock) -> None:
        from .odds.clearing import Clearing  # These load numpy.
        from .odds.fights import fights_of

        scenario, fights = self.scenario, fights_of(self.scenario)
        observed = (*options.observed, *fights.theatre.observed)
        self.open = OpenTurn(scenario, replace(options, observed=observed, barred=scenario.game.unpriced), clock)
        for index, goal in enumerate(scenario.goals):
            if goal.chance is not None:
                members = fights.theatre.members(self.open.turn.as_of(goal.turn), goal.place)
                self.clearings[index] = Clearing(fights, goal, scenario.turn_of(goal), members)

    def _ladders(self) -> list[Term]:
        """Goals on one measure are rungs: each needs the one below and adds its step, which relaxes tightly."""
        goals = self.scenario.goals
        constraints = [(met <= 0) | given for met, given in zip(self.met, self.conditions, strict=True)]
        ladders: dict[tuple[Term, Term], list[int]] = {}
        for index in sorted((at for at, goal in enumerate(goals) if not goal.each), key=lambda at: goals[at].needed):
            ladders.setdefault((self.measures[index], self.conditions[index]), []).append(index)
        for rungs in ladders.values():
            heights = [0, *(goals[index].needed for index in rungs)]
            climbed = linear((self.met[index], heights[n + 1] - heights[n]) for n, index in enumerate(rungs))
            constraints.append(climbed <= self.measures[rungs[0]])
            constraints += [self.met[upper] <= self.met[lower] for lower, upper in pairwise(rungs)]
        return constraints
