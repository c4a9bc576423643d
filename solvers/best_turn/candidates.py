"""Which forces to price exactly. At full size there are too many, so a search on sketched odds picks a shortlist.

That search starts from a spread of forces at each front. Each round solves the whole turn, and adds the forces that are
near those which it chose.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from ..backends.clock import Clock
from ..backends.search import Outcome
from ..plan.solver import Solver
from .fronts import Counts, Front
from .risk_cap import Margin, RiskCap
from .turn_model import BALANCED, TurnModel

_FEW_ENOUGH = 3000
_CHAINS = 5
_SMALL = 6
_WORTH_ADDING = 0.25
_ROUNDS = 3
_SHARE_OF_A_ROUND = 1 / 20
_NEAR_ENOUGH = Fraction(333, 1000)
_REINFORCED = 3
_WORK_A_SKETCH = 1e-3
_WORK_A_PRICE = 5e-3


def are_few_enough(fronts: Sequence[Front]) -> bool:
    """Whether every force at every front can be priced exactly."""
    return sum(front.size for front in fronts) <= _FEW_ENOUGH


class Shortlist:
    """Picks the forces that are worth pricing exactly, by solving the turn on sketched odds."""

    def __init__(self, model: TurnModel, least: Outcome) -> None:
        self._model, self._sketch = model, model.sketched()
        self._cap = RiskCap(self._sketch, least.value(model.left))
        self._found = [least]
        self.safe: list[Outcome] = []
        """The rounds' plans that keep within the cap, by sketched odds."""
        self.margin = Margin()
        """A first guess at what will keep a plan within the cap."""

    def search(self, solver: Solver) -> None:
        """It takes at most half of the work, and half of that for the spread."""
        sketch, solver = self._sketch, solver.for_a_share(1 / 2)
        spreading = solver.clock.share(1 / 2)
        for front, force in sketch.forces(self._found[0]).items():
            front.price(force)
            if spreading.running:
                _price_a_spread(front, force)
                spreading.spend(len(front.priced) * _WORK_A_SKETCH)
        for left in reversed(range(_ROUNDS)):
            if not (best := self._round(solver)).found:
                break
            self._found.append(best)
            if safe := self._cap.admits(best):
                self.safe.append(best)
            if self.margin.reserve > 1 or not safe:
                self.margin = self._cap.next_reserve(best)
            if not (new := sum(_price_the_neighbours(*one, swaps=left > 0) for one in sketch.forces(best).items())):
                break
            solver.clock.spend(new * _WORK_A_SKETCH)

    def price(self, clock: Clock) -> None:
        """Price exactly what the rounds chose, and as much of the rest as a quarter of the work allows."""
        clock = clock.share(1 / 4)
        for front, sketched in zip(self._model.fronts, self._sketch.fronts, strict=True):
            chosen = [sketched.chosen(one) for one in self._found]
            for force in dict.fromkeys(_shortlist(sketched, chosen)):
                if force in chosen or clock.running:
                    front.price(force)
                    clock.spend(_WORK_A_PRICE)

    def _round(self, solver: Solver) -> Outcome:
        sketch = self._sketch
        menu = sketch.menu(lambda front: _promising(front, [front.chosen(one) for one in self._found]))
        solver = replace(solver, tolerance=_NEAR_ENOUGH * sketch.precision)
        return sketch.best(BALANCED, menu, self._cap.keeping(self.margin, menu), solver, _SHARE_OF_A_ROUND)


def _promising(front: Front, chosen: list[Counts]) -> list[Counts]:
    """The forces chosen so far, and any other that beats both the first of those and itself with one member fewer."""
    values = {force: BALANCED.value(price) for force, price in front.priced.items()}
    least = values[chosen[0]]
    return [
        force
        for force, value in values.items()
        if force in chosen or value > max([least, *(values.get(one, least) for one in front.with_one_less(force))])
    ]


def _shortlist(front: Front, chosen: list[Counts]) -> Iterator[Counts]:
    """Each round's choice; what is near the last, for a cautious or a bold plan; and the best force of each size."""

    def best(forces: Iterable[Counts]) -> list[Counts]:
        priced = (force for force in forces if force in front.priced)
        return sorted(priced, key=lambda force: -BALANCED.value(front.priced[force]))

    start, last = chosen[0], chosen[-1]
    yield from chosen
    yield from front.with_one_less(last)
    yield from best(front.with_one_more(last).values())[:_REINFORCED] if last != start else ()
    for _, forces in groupby(sorted(front.priced, key=sum), key=sum):
        if front.priced[force := best(forces)[0]].gain > front.priced[start].gain:
            yield force


def _price_a_spread(front: Front, start: Counts) -> None:
    """Grow forces from this one by seeded random steps, so that every size is on offer.

    A small force may only lose, so a chain stops when two steps have failed to pay, and not before it is of some size.
    """
    draws = random.Random(0)

    def gain(force: Counts, larger: Counts) -> float:
        return BALANCED.value(front.price(larger)) - BALANCED.value(front.price(force))

    each = front.with_one_more(start).items()
    openers = {at: larger for at, larger in each if front.price(larger).gain > front.price(start).gain}
    for _ in range(_CHAINS):
        force, steps, misses = start, openers, 0
        while steps and misses < 2:
            [at] = draws.choices(list(steps), [front.appeal(at) for at in steps])
            small = sum(force) < _SMALL and BALANCED.value(front.price(force)) <= BALANCED.value(front.price(start))
            if gain(force, steps[at]) < _WORTH_ADDING and not small:
                misses += 1
            else:
                force = steps[at]
                steps = front.with_one_more(force)


def _price_the_neighbours(front: Front, force: Counts, swaps: bool) -> int:
    """Price the force with one member more, one fewer, and perhaps one swapped. Say how many of those are new."""
    before = len(front.priced)
    swapped = front.with_a_swap(force) if swaps else []
    for near in (*front.with_one_more(force).values(), *front.with_one_less(force), *swapped):
        front.price(near)
    return len(front.priced) - before
