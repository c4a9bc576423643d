"""Which forces to price. There are too many at full size, so the search prices those near the best turn so far."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence

from .campaign import BALANCED, PRECISION
from .fronts import Force, Front

_FEW_ENOUGH = 3000
_CHAINS = 6
_WORTH_ADDING = 0.25


def price_them_all(fronts: Sequence[Front]) -> bool:
    """If there are few enough, price every force, and say so."""
    if sum(front.size for front in fronts) > _FEW_ENOUGH:
        return False
    for front in fronts:
        for force in front.every_force():
            front.price(force)
    return True


def price_a_spread(front: Front, start: Force) -> None:
    """Grow forces from this one by seeded random steps, while the steps pay, so that every size is on offer."""
    draws = random.Random(0)

    def gain(force: Force, larger: Force) -> float:
        return (BALANCED.value(front.price(larger)) - BALANCED.value(front.price(force))) / PRECISION

    openers = {at: larger for at, larger in front.with_one_more(start).items() if gain(start, larger) > 0}
    for _ in range(_CHAINS):
        force, steps, misses = start, openers, 0
        while steps and misses < 2:
            [at] = draws.choices(list(steps), [front.appeal(at) for at in steps])
            if gain(force, steps[at]) < _WORTH_ADDING:
                misses += 1
            else:
                force = steps[at]
                steps = front.with_one_more(force)


def price_the_neighbours(forces: Mapping[Front, Force]) -> bool:
    """Price each force with one member more, one fewer, or one swapped. Say whether any of those is new."""
    before = sum(len(front.priced) for front in forces)
    for front, force in forces.items():
        for near in (
            force,
            *front.with_one_more(force).values(),
            *front.with_one_less(force),
            *front.with_a_swap(force),
        ):
            front.price(near)
    return sum(len(front.priced) for front in forces) > before
