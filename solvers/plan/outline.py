"""A plan in outline: which units serve which goals, and at what price, but not by which orders.

Over many turns most of a model is ways to get about, and a search among them is slow to settle who goes where. The
outline keeps the first turns whole if a goal falls in them. After that, each unit just picks one of the footprints that
it could leave if it had the map to itself. Every plan has an outline that scores as much, so the best outline is a
bound. It is small, and as there is usually time for the units to make way for one another, some plan meets the bound.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeAlias

from ...model.logic.terms import (
    ZERO,
    And,
    Not,
    NotPositive,
    Number,
    Or,
    Term,
    Var,
    addends,
    all_of,
    any_of,
    constant_part,
    linear,
    total,
)
from ..backends.search import Outcome
from ..encoding.flow import Flow
from ..encoding.network import Front, Network
from .problem import Problem

_Sum: TypeAlias = frozenset[tuple[Term, Number]]
"""The part of a number that counts units in the turns that are only outlined."""

_EARLY_TURNS = 2
"""So soon, the units get in each other's way, and the model of those turns is still small."""


def first_outlined(problem: Problem) -> Flow | None:
    """The flow with which the turns begin that need not be kept whole."""
    scenario, turn = problem.scenario, problem.open
    whole = max((at + 1 for at in map(scenario.turn_of, scenario.goals) if at < _EARLY_TURNS), default=0)
    return next((one for one in turn.flows if turn.passes[one.moves[0].at].turn >= whole), None)


def targets_of(problem: Problem) -> list[set[Term]]:
    """For each number that some goal wants to be high, the counts that add to it."""
    numbers = _wanted_by(problem, range(len(problem.met)))
    return [{count for count, weight in addends(number) if weight > 0} for number in numbers]


class Outline:
    """The `constraints` and `score` of the outlines of those plans that meet some constraints of their own.

    Footprints take the place of the `first` flow and all after it.
    """

    def __init__(self, problem: Problem, network: Network, first: Flow, constraints: Sequence[Term]) -> None:
        self._problem, self._late = problem, network.counts(at := first.moves[0].at)
        demands = [one for one in constraints if one not in problem.open.ledger.constraints]
        rules = problem.open.ledger.constraints
        wanted = [problem.score, *(number for one in demands for number in _wanted_in(one))]
        demands = [*demands, *self._limits_on(wanted, rules)]
        wanted += (number for one in demands for number in _wanted_in(one))
        sums = [one for one in dict.fromkeys(map(self._sum_in, wanted)) if one]
        weights = list(map(dict, sums))
        gains = {count: tuple(each.get(count, 0) for each in weights) for one in weights for count in one}
        fronts = network.fronts(at, gains, len(sums))

        self.constraints = [one for one in rules if not _reads(one, self._late)]
        adding: dict[_Sum, dict[Number, list[Term]]] = {one: {} for one in sums}
        alike: dict[Front, list[Term]] = {}
        for state, front in fronts.items():
            alike.setdefault(front, []).append(first.before[state])
        for front, counts in alike.items():
            standing = total(counts)
            takers = {footprint: Var("footprint", standing.high) for footprint in sorted(front)}
            self.constraints.append(total(takers.values()).equals(standing))
            for footprint, count in takers.items():
                for one, amount in zip(sums, footprint, strict=True):
                    adding[one].setdefault(amount, []).append(count)
        self._counted = {one: dict(self._by_amount(amounts)) for one, amounts in adding.items()}
        """For each sum, how many units are counted on to add each amount to it."""
        self.constraints += (_rewritten(one, self._in_outline) for one in demands)
        self.score = self._in_outline(problem.score)
        units = (count for each in self._counted.values() for amount, count in each.items() if amount > 0)
        self.effort = total([*units, *(move.orders for move in problem.open.moves if move.at < at)])
        """It stands for the number of orders."""

    def shares(self, found: Outcome) -> Iterator[tuple[list[Term], Number]]:
        """For each goal that this outline meets, the counts of each weight in it, and what they come to there."""
        problem = self._problem
        met = (at for at, goal in enumerate(problem.scenario.goals) if goal.each or found.value(problem.met[at]))
        for number in _wanted_by(problem, met):
            counted, by_weight = self._counted.get(self._sum_in(number), {}), dict[Number, list[Term]]()
            for count, weight in addends(number):
                by_weight.setdefault(weight, []).append(count)
            for weight, counts in by_weight.items():
                early = (count for count in counts if count not in self._late)
                if weight > 0 and (share := found.value(total([*early, counted.get(weight, ZERO)]))):
                    yield counts, share

    def _in_outline(self, number: Term) -> Term:
        """A number of which more is wanted, as the footprints make it."""
        early = [one for one in addends(number) if one[0] not in self._late]
        late = ((count, amount) for amount, count in self._counted.get(self._sum_in(number), {}).items())
        return linear([*early, *late], constant_part(number))

    def _sum_in(self, number: Term) -> _Sum:
        return frozenset(one for one in addends(number) if one[0] in self._late)

    def _limits_on(self, wanted: Sequence[Term], rules: Iterable[Term]) -> list[Term]:
        """For each number, the shortest limit that counts all its units, such as the stacking where a goal is."""
        limits = sorted((one for one in rules if type(one) is NotPositive), key=lambda one: len(one.parts[0].parts))
        found: list[Term] = []
        for counts in filter(None, ({count for count, _ in self._sum_in(number)} for number in wanted)):
            long_enough = (one for one in limits if len(one.parts[0].parts) >= len(counts))
            found += islice((one for one in long_enough if counts.issubset(one.parts[0].parts)), 1)
        return found

    def _by_amount(self, takers: dict[Number, list[Term]]) -> Iterator[tuple[Number, Term]]:
        """A unit need not be counted on for all the good that it could do. It is always counted for the harm."""
        for amount, counts in takers.items():
            if amount > 0:
                needed = Var("counted on", total(counts).high)
                self.constraints.append(needed <= total(counts))
                yield amount, needed
            elif amount < 0:
                yield amount, total(counts)


def _wanted_by(problem: Problem, goals: Iterable[int]) -> list[Term]:
    each = (one for at in goals for one in (problem.measures[at], *_wanted_in(problem.conditions[at])))
    return list(dict.fromkeys(each))


def _rewritten(formula: Term, change: Callable[[Term], Term]) -> Term:
    """With a change to each number that the formula plainly wants to be high."""
    if isinstance(formula, And | Or):
        parts = [_rewritten(part, change) for part in formula.parts]
        return all_of(parts) if isinstance(formula, And) else any_of(parts)
    if isinstance(formula, NotPositive):
        return change(formula.parts[0] * -1) >= 0
    if isinstance(formula, Not) and isinstance(formula.parts[0], NotPositive):
        return change(formula.parts[0].parts[0]) > 0
    return formula


def _wanted_in(formula: Term) -> list[Term]:
    found: list[Term] = []

    def note(number: Term) -> Term:
        found.append(number)
        return number

    _rewritten(formula, note)
    return found


def _reads(subject: Term, counts: Container[Term]) -> bool:
    return any(_reads(part, counts) for part in subject.parts) if subject.parts else subject in counts
