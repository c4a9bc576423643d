"""Which forces to price exactly. At full size there are too many, so a search on sketched odds picks a shortlist.

That search starts from a spread of forces at each front. Each round solves the whole turn, and adds the forces that are
near those which it chose.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ...model.logic.evaluate import number
from ..backends.search import Outcome
from ..solver import Solver
from .campaign import BALANCED, PRECISION, Campaign
from .fronts import Force, Front
from .prudence import Cap, Prudence

_FEW_ENOUGH = 3000
_CHAINS = 5
_SMALL = 6
_WORTH_ADDING = 0.25
_ROUNDS = 3
_SHARE_OF_A_ROUND = 1 / 20
_NEAR_ENOUGH = PRECISION // 3
_REINFORCED = 3


def price_them_all(fronts: Sequence[Front]) -> bool:
    """If there are few enough, price every force, and say so."""
    if sum(front.size for front in fronts) > _FEW_ENOUGH:
        return False
    for front in fronts:
        for force in front.every_force():
            front.price(force)
    return True


def price_a_shortlist(campaign: Campaign, least: Outcome, solver: Solver) -> Prudence:
    """Search for at most half of the time. The answer is a first guess at what will keep a plan within the cap."""
    sketch, solver = campaign.sketched(), solver.for_a_share(1 / 2)
    cap, prudence, found = Cap(sketch, number(least.read(campaign.left))), Prudence(), [least]
    for front, force in sketch.forces(least).items():
        front.price(force)
        if solver.clock.running:
            _price_a_spread(front, force)
    for left in reversed(range(_ROUNDS)):
        menu = sketch.menu(lambda front: _promising(front, [front.chosen(one) for one in found]))
        share = replace(solver.for_a_share(_SHARE_OF_A_ROUND), tolerance=_NEAR_ENOUGH)
        if (best := sketch.best(BALANCED, menu, cap.keeping(prudence, menu), share)).found:
            found.append(best)
            if prudence.reserve > 1 or not cap.admits(best):
                prudence = cap.next_reserve(best)
            if not sum(_price_the_neighbours(*one, swaps=left > 0) for one in sketch.forces(best).items()):
                break
    for front, sketched in zip(campaign.fronts, sketch.fronts, strict=True):
        for force in _shortlist(sketched, [sketched.chosen(one) for one in found]):
            front.price(force)
    return prudence


def _promising(front: Front, chosen: list[Force]) -> list[Force]:
    """The forces chosen so far, and any other that beats both the first of those and itself with one member fewer."""
    values = {force: BALANCED.value(price) for force, price in front.priced.items()}
    least = values[chosen[0]]
    return [
        force
        for force, value in values.items()
        if force in chosen or value > max([least, *(values.get(one, least) for one in front.with_one_less(force))])
    ]


def _shortlist(front: Front, chosen: list[Force]) -> Iterator[Force]:
    """Each round's choice; what is near the last, for a cautious or a bold plan; and the best force of each size."""

    def best(forces: Iterable[Force]) -> list[Force]:
        priced = (force for force in forces if force in front.priced)
        return sorted(priced, key=lambda force: -BALANCED.value(front.priced[force]))

    start, last = chosen[0], chosen[-1]
    yield from chosen
    yield from front.with_one_less(last)
    yield from best(front.with_one_more(last).values())[:_REINFORCED] if last != start else ()
    for _, forces in groupby(sorted(front.priced, key=sum), key=sum):
        if front.priced[force := best(forces)[0]].gain > front.priced[start].gain:
            yield force


def _price_a_spread(front: Front, start: Force) -> None:
    """Grow forces from this one by seeded random steps, so that every size is on offer.

    A small force may only lose, so a chain stops when two steps have failed to pay, and not before it is of some size.
    """
    draws = random.Random(0)

    def gain(force: Force, larger: Force) -> float:
        return (BALANCED.value(front.price(larger)) - BALANCED.value(front.price(force))) / PRECISION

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


def _price_the_neighbours(front: Front, force: Force, swaps: bool) -> int:
    """Price the force with one member more, one fewer, and perhaps one swapped. Say how many of those are new."""
    before = len(front.priced)
    for near in (*front.with_one_more(force).values(), *front.with_one_less(force), *front.with_a_swap(force) * swaps):
        front.price(near)
    return len(front.priced) - before
