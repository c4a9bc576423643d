"""A scenario's open turn with its goals and budget: the constraints and objectives that the questions combine."""

from __future__ import annotations

import math
import random
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise
from typing import TYPE_CHECKING

from ...model.engine.game import Goal, Scenario, rules_of
from ...model.engine.judge import judge
from ...model.engine.turn import Turn
from ...model.logic.evaluate import at_worst, evaluate
from ...model.logic.terms import TRUE, ZERO, Atom, Number, Term, Var, if_, linear, total
from ...model.rulebook.orders import Order, binding_for
from ...model.rulebook.symbols import NOW, Step
from ..backends.clock import Clock
from ..backends.search import Outcome
from ..check.replay import Replay, replay
from ..encoding.decoding import Named, name_orders
from ..encoding.moves import Move
from ..encoding.open_turn import OpenTurn
from ..encoding.options import Options
from ..encoding.reductions.relevance import Want
from .capacities import over_capacity
from .cuts import Ladder, roundings, shared_switches
from .solver import shape_of

if TYPE_CHECKING:
    from .chance_goals import Clearing, Demoralizing

_AN_ORDER = 100
"""What one more order weighs against one more counter in an order."""
_LIKINGS = 100


class Problem:
    """One model of a scenario, as terms over the solver's variables: legality, budget, goals and score."""

    def __init__(self, scenario: Scenario, options: Options | None = None, clock: Clock | None = None) -> None:
        """Building it raises `OutOfTime` if the clock runs out."""
        self.scenario = scenario = scenario.including(scenario.omitted_units)
        clock = clock or Clock(math.inf)
        goals = scenario.goals
        self.clearings: dict[int, Clearing | Demoralizing] = {}
        """For each goal with a chance."""
        options = options or Options()
        wants = _wants(scenario, options)
        if any(goal.chance is not None for goal in goals):
            self._open_with_odds(options, wants, clock)
        else:
            self.open = OpenTurn(scenario, options, wants, clock)
        self.rules = self.open.rules
        self.spent = self.open.settle(self.open.turn.read(self.rules.spent), good=False, trust=options.mending)
        self.measures = [
            self.clearings[index].claimed
            if index in self.clearings
            else self._read(goal, goal.measure, good=not goal.shunned)
            for index, goal in enumerate(goals)
        ]
        self.conditions = [self._read(goal, goal.given) for goal in goals]
        self.met: list[Term] = [Var(goal.text) for goal in goals]
        claims, ladders = self._claims()
        self.legal = [
            *self.open.ledger.constraints,
            *claims,
            *self.clearings.values(),
            *self._standing_still(),
        ]
        if shape_of(scenario) == "selection" and not options.plain:
            self.legal += [*shared_switches(self.legal), *(cut for one in ladders for cut in roundings(one))]
        self.within_budget = TRUE if scenario.budget is None else self.spent <= scenario.budget
        self.required = [index for index, goal in enumerate(goals) if goal.worth is None]
        scored = (self.measures[at] if goal.each else self.met[at] for at, goal in enumerate(goals))
        worth = linear(zip(scored, (goal.worth or 0 for goal in goals), strict=True))
        self.score = worth - self.spent if scenario.thrifty else worth
        liked = (self.open.turn.as_of(goal.turn).value(goal.measure) for goal in scenario.preferences)
        self.preferred = at_worst(total(liked), upper=False)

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
        """How many orders the turn has. It falls short only if passengers must be shared out among carriers."""
        return total(map(self.written, self.open.moves))

    def written(self, move: Move) -> Term:
        """How many of a move's orders do not go without saying."""
        if move.kind.passage is None or move.given is not None:
            return move.orders
        steps, turn = self.scenario.game.steps, self.open.turn.as_of(self.open.passes[move.at].turn)
        after = (*steps, NOW)[steps.index(move.kind.step) + 1]
        left = evaluate(move.kind.passage.left_behind, partial(_as_of, after))
        each = ((turn.value(left, binding_for(move.piece, at, ())), count) for at, count in move.departures.items())
        return total(if_(self.open.settle(implied), 0, count) for implied, count in each)

    @cached_property
    def brevity(self) -> Term:
        """Greatest for few orders, with small counts in them."""
        counts = total(one.count for move in self.open.moves if not move.piece for one in move.arrivals)
        return linear([(self.length, -_AN_ORDER), (counts, -1)])

    @cached_property
    def tie_break(self) -> Term:
        """With a seed, a random liking for each place that each sort of order may be aimed at."""
        if self.scenario.seed is None:
            return ZERO
        dice = random.Random(self.scenario.seed)
        return linear((if_(one.count >= 1, 1, 0), dice.randrange(1, _LIKINGS)) for one in self.open.arrivals)

    @cached_property
    def gambles(self) -> Term:
        """How many of its new orders need a die roll to succeed."""
        return total(
            move.orders for move in self.open.moves if move.kind in self.scenario.game.gambles and move.given is None
        )

    @property
    def provisos(self) -> list[str]:
        """What its odds leave out. No wider model has that, so it limits any proof."""
        return list(dict.fromkeys(words for clearing in self.clearings.values() for words in clearing.provisos))

    @property
    def narrowed(self) -> bool:
        """It lacks some legal plans, and perhaps the best. So it can find a plan, but can prove nothing."""
        worst = self.open.inexact_paths and self.open.options.paths == "worst"
        return worst or self.open.lacks_places or self.open.lacks_long_paths or self.lacks_kinds

    @property
    def lacks_kinds(self) -> bool:
        """Some kind of order that could help is withheld."""
        return any(self.open.options.withholds(kind, one.turn) for one in self.open.passes for kind in one.kinds)

    @property
    def relaxed(self) -> bool:
        """It has some plans that are not legal. So it can give a bound, but no plan."""
        options = self.open.options
        return options.elsewhere or bool(options.horizon) or (self.open.inexact_paths and options.paths == "best")

    @property
    def ceiling(self) -> Number | None:
        """A score that no plan passes, however the model is narrowed: that of every goal in reach, for nothing."""
        scenario = self.scenario
        if not self.narrowed:
            return self.score.high
        can_save = self.open.relevance.can_save or self.open.may_refund
        if any(goal.each for goal in scenario.goals) or (scenario.thrifty and can_save):
            return None
        return sum(goal.worth or 0 for at, goal in enumerate(scenario.goals) if at not in self.out_of_reach)

    @cached_property
    def out_of_reach(self) -> list[int]:
        """The goals that ask for more than their places can hold."""
        opening, goals = Turn(self.rules, self.scenario.board), () if self.open.options.slack else self.scenario.goals
        return [at for at, goal in enumerate(goals) if over_capacity(goal, opening)]

    def reached(self, goal: int) -> Term:
        """Whether a goal is met. Its variable in `met` says only that it is claimed."""
        return self.conditions[goal] & (self.measures[goal] >= self.scenario.goals[goal].needed)

    def orders(self, outcome: Outcome) -> list[tuple[Order, int | None]]:
        """In sequence of play, and by kind and place within a pass. Each has its index if it is one of the file's."""
        kinds = self.scenario.game.kinds
        named = name_orders(self.open.moves, self.open.groups, self.open.turn, outcome)

        def sequence(one: Named) -> tuple[int, int, int, str, tuple[str, ...], bool]:
            order = one.order
            return one.at, one.nth, kinds.index(order.kind), order.origin or "", order.path[-1:], one.given is None

        orders = [(one.order, one.given) for one in sorted(named, key=sequence)]
        if self.relaxed or not any(order.kind.passage for order, _ in orders):
            return orders
        played = self.scenario.with_orders(order for order, _ in orders)
        needless = judge(self.rules, played.board, played.orders, position=False).needless
        return [(order, given) for at, (order, given) in enumerate(orders) if given is not None or at not in needless]

    def replayed(self, outcome: Outcome) -> Replay:
        """A solution's orders under the scenario's own rules and facts, whatever the problem had waived or hoped."""
        return replay(self.scenario, (order for order, _ in self.orders(outcome)))

    def verified(self, outcome: Outcome) -> Replay:
        """A solution's orders, once the checker has agreed that they are legal and score what the solver says."""
        played = self.replayed(outcome)
        if played.verdict.verdict == "illegal":
            raise AssertionError(f"the checker refuses the solver's orders: {played.verdict.violations[0].message}")
        if played.score < outcome.value(self.score):
            raise AssertionError(f"the solver's orders score only {played.score}")
        return played

    def _read(self, goal: Goal, subject: Term, good: bool = True) -> Term:
        return self.open.settle(self.open.turn.as_of(goal.turn).value(subject), good)

    def _standing_still(self) -> list[Term]:
        """A unit that is to take no new order is still brought along by its carrier."""
        only, enemy = self.open.options.only, self.scenario.enemy.units
        return [
            self.written(move) <= 0
            for move in self.open.moves
            if move.kind.passage and move.piece and move.given is None
            if only not in (None, move.piece.name) or self.open.groups.residue(enemy, move.piece) is TRUE
        ]

    def _open_with_odds(self, options: Options, wants: list[Want], clock: Clock) -> None:
        from ..chance.odds.fights import fights_of
        from .chance_goals import constraint_for

        scenario, fights = self.scenario, fights_of(self.scenario)
        observed = (*options.observed, *fights.combat_model.observed)
        self.open = OpenTurn(scenario, replace(options, observed=observed), wants, clock)
        for index, goal in enumerate(scenario.goals):
            if goal.chance is not None:
                self.clearings[index] = constraint_for(fights, goal, self.open.turn.as_of(goal.turn))

    def _claims(self) -> tuple[list[Term], list[Ladder]]:
        """A goal is claimed only if it is met. Goals on one measure make a ladder, which relaxes tightly."""
        goals, horizon = self.scenario.goals, self.open.options.horizon or self.scenario.turns
        in_sight = [at for at, goal in enumerate(goals) if self.scenario.turn_of(goal) < horizon]
        constraints = [(self.met[at] <= 0) | self.conditions[at] for at in in_sight]
        constraints += (self.met[at] <= 0 for at in (self.out_of_reach if len(in_sight) < len(goals) else ()))
        alike: dict[tuple[Term, Term], list[int]] = {}
        for index in sorted((at for at in in_sight if not goals[at].each), key=lambda at: goals[at].needed):
            alike.setdefault((self.measures[index], self.conditions[index]), []).append(index)
        ladders = [
            Ladder(measure, [goals[at].needed for at in rungs], [self.met[at] for at in rungs])
            for (measure, _), rungs in alike.items()
        ]
        for ladder in ladders:
            constraints += [ladder.climbed(), *(upper <= lower for lower, upper in pairwise(ladder.claims))]
        return constraints, ladders


def _as_of(moment: Step, leaf: Atom) -> Term:
    return leaf.symbol(*(moment if thing is NOW else thing for thing in leaf.things))


def _wants(scenario: Scenario, options: Options) -> list[Want]:
    """What a plan is after: less spending, and more of what its goals read."""
    last = scenario.turns - 1
    return [
        Want(rules_of(scenario).spent * -1, last),
        *(
            Want(part, scenario.turn_of(goal))
            for goal in (*scenario.goals, *scenario.preferences)
            for part in (goal.measure * (-1 if goal.shunned else 1), goal.given)
        ),
        *(Want(one, last) for one in options.observed if options.plain),
    ]
