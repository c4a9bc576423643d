"""An open turn whose worth is the sum of its fronts' prices, and of what needs no dice."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, partial
from typing import NamedTuple

from ...model.chance.dice import Event, Odds, mean, summed
from ...model.engine.combat import HELD, PLACES, SPENDING, UNITS, Engagement, Force
from ...model.engine.game import Scenario
from ...model.logic.caching import cached_method
from ...model.logic.evaluate import atoms, extreme
from ...model.logic.terms import Number, Term, Var, addends, constant_part, if_, linear, term, total
from ..backends.clock import Clock
from ..backends.search import Outcome
from ..chance.odds.averages import Averages
from ..chance.odds.fights import fights_of, in_order, losses
from ..encoding.options import Options
from ..plan.problem import Problem
from ..plan.solver import Solver
from .fronts import Counts, Front, Price
from .sketch import Sketch

_ROUGH, _SHARP = 10**3, 10**9
"""The solver counts worth in so many parts of a point: to find a plan, and to prove one."""
_LARGEST_SUM = 10**15


class Stance(NamedTuple):
    """How much a player makes of what may be won, and of what may be lost."""

    name: str
    gain: float
    harm: float

    def value(self, price: Price) -> float:
        return self.gain * price.gain - self.harm * price.harm


BALANCED = Stance("balanced", 1, 1)
STANCES = (BALANCED, Stance("cautious", 1, 3), Stance("bold", 1.5, 0.5))
_MOST_EMPHASIS = max(max(stance.gain, stance.harm) for stance in STANCES)


@dataclass(frozen=True, eq=False)
class Menu:
    """One of the candidate forces at each front, and the constraints that make the orders bring just that force."""

    picks: Mapping[Front, Mapping[Counts, Var]]
    constraints: Sequence[Term]

    def total(self, measure: Callable[[Price], Number]) -> Term:
        each = ((pick, front.price(force)) for front, picks in self.picks.items() for force, pick in picks.items())
        return linear((pick, measure(price)) for pick, price in each)

    @cached_property
    def loss(self) -> Term:
        return self.total(lambda price: Fraction(math.ceil(price.loss * 100), 100))


class TurnModel:
    """The planner's model of a turn, with its worth as the objective: a force for each front, and the rest."""

    def __init__(self, scenario: Scenario, clock: Clock) -> None:
        self.scenario = scenario
        self.combat_model = combat_model = fights_of(scenario, scored=True).combat_model
        self.problem = Problem(scenario, Options(observed=combat_model.observed), clock)
        self.constraints = self.problem.constraints()
        self.precision = _ROUGH
        turn, settle = self.problem.open.turn, self.problem.open.settle
        self._members = {at: in_order(combat_model, combat_model.members(turn, at)) for at in combat_model.fronts}
        self._open_fronts(combat_model.engagement)
        self.left = settle(turn.read(turn.rules.funds)) - self.problem.spent
        """The points that the orders leave on the track."""
        quiet = [place for place in scenario.board.places if place not in combat_model.fronts]
        holds = ((settle(turn.value(combat_model.holds(place))), combat_model.prize(place)) for place in quiet)
        self._held = linear((if_(held, 1, 0), prize * self.weight(PLACES)) for held, prize in holds)
        kept = turn.read(combat_model.kept) * self.weight(UNITS)
        self._net_cost = self.problem.spent * self.weight(SPENDING) - extreme(kept, upper=False)
        self.provisos = [*self.problem.provisos, *(["with a unit's price unknown"] if atoms(kept) else [])]
        """Why the model's worth may not be that of every legal plan."""

    def fix_what_is_shared(self, found: Outcome) -> bool:
        """Hold the members that all fronts share to their counts in a solution. Say whether that narrows the turn."""
        before = len(self.constraints)
        for members in self._members.values():
            for member in self.combat_model.shared:
                if (count := members.get(member)) is not None:
                    members[member] = term(found.value(count))
                    self.constraints.append(count.equals(members[member]))
        self._open_fronts(self._engagement)
        return len(self.constraints) > before

    def sharpen(self) -> None:
        """With every force priced, count worth as finely as the solver's arithmetic allows."""
        prices = sum(price.gain + price.harm for front in self.fronts for price in front.priced.values())
        size = _MOST_EMPHASIS * (prices + float(_size(self._held) + _size(self._net_cost)))
        self.precision = _SHARP
        while self.precision > _ROUGH and size * self.precision > _LARGEST_SUM:
            self.precision //= 10

    def rounding_error(self, stance: Stance) -> Fraction:
        """The most by which the solver's count of a plan's worth can differ from the true one, in points."""
        exact = self._exact_without_dice(stance) * self.precision
        return (Fraction(len(self.fronts), 2) + _size(exact - self.without_dice(stance))) / self.precision

    def sketched(self) -> TurnModel:
        """The same open turn, with its forces priced quickly and roughly."""
        other, sketch_of = copy(self), cache(Sketch)
        other._open_fronts(lambda place: sketch_of(self.combat_model.engagement(place)))
        return other

    def best(self, stance: Stance, menu: Menu, more: Sequence[Term], solver: Solver, share: float = 0) -> Outcome:
        """The turn of greatest worth on this menu. With a `share` of the work, it stops there if it has a plan."""
        question = [*self.constraints, *menu.constraints, *more], [self.worth(stance, menu)]
        return solver.maximize_soon(share, *question) if share else solver.maximize(*question)

    def losses(self, outcome: Outcome) -> Odds[int]:
        """The points that a solution's fights take off the track."""
        forces = ((front.place, front.with_members(force)) for front, force in self.forces(outcome).items())
        return summed(losses(self.combat_model, self._engagement(place), force) for place, force in forces)

    def weight(self, part: str) -> Number:
        return self.scenario.objective.weights.get(part, 1)

    def _worth(self, stance: Stance, menu: Menu) -> Term:
        return menu.total(lambda price: round(stance.value(price) * self.precision)) + self.without_dice(stance)

    def value(self, stance: Stance, outcome: Outcome) -> float:
        """The worth of a solution in points, whichever menu it was found on."""
        fights = sum(stance.value(front.price(force)) for front, force in self.forces(outcome).items())
        return fights + float(outcome.value(self._exact_without_dice(stance)))

    def without_dice(self, stance: Stance) -> Term:
        """The worth of what needs no dice, as the solver counts it."""
        exact = self._exact_without_dice(stance)
        each = ((part, round(weight * self.precision)) for part, weight in addends(exact))
        return linear(each, round(constant_part(exact) * self.precision))

    @cached_method
    def _exact_without_dice(self, stance: Stance) -> Term:
        return self._held * Fraction(stance.gain) - self._net_cost

    def menu(self, offered: Callable[[Front], Iterable[Counts]] = lambda front: front.priced) -> Menu:
        """A choice among the forces that are `offered` at each front."""
        picks = {front: {force: Var(f"force for {front.place}") for force in offered(front)} for front in self.fronts}
        constraints = [total(one.values()).equals(1) for one in picks.values()]
        for front, forces in picks.items():
            for at, count in enumerate(front.counts):
                brought = linear((pick, force[at]) for force, pick in forces.items() if force[at])
                constraints.append(count.equals(brought))
        return Menu(picks, constraints)

    def forces(self, outcome: Outcome) -> dict[Front, Counts]:
        """What a solution brings to each front."""
        return {front: front.chosen(outcome) for front in self.fronts}

    def _open_fronts(self, engagement: Callable[[str], Engagement]) -> None:
        self._engagement = engagement
        self._averages = cache(self._averages_for)
        self.worth = cache(self._worth)
        self.fronts = [
            Front(place, members, self.combat_model.punch, partial(self._price, place))
            for place, members in self._members.items()
        ]

    def _price(self, place: str, force: Force) -> Price:
        gain, harm, loss, held = self._averages(self._engagement(place)).of(force).tolist()
        return Price(gain + held * self.combat_model.prize(place) * float(self.weight(PLACES)), harm, loss)

    def _averages_for(self, engagement: Engagement) -> Averages:
        return Averages(engagement, (*engagement.attack, *engagement.reaction), self._measure)

    def _measure(self, event: Event) -> tuple[float, float, float, float]:
        worth = sum(amount * float(self.weight(part)) for part, amount in self.combat_model.worth(event).items())
        return max(worth, 0), max(-worth, 0), mean(self.combat_model.loss(event)), event == HELD


def _size(subject: Term) -> Number:
    """No part of a sum, nor the whole, can be further from 0."""
    each = (max(weight, -weight) * max(part.high, -part.low) for part, weight in addends(subject))
    return sum(each, max(constant_part(subject), -constant_part(subject)))
