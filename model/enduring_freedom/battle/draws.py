"""What hidden counters may be: draws, without replacement, from those that nobody has seen."""

from __future__ import annotations

import heapq
import math
from collections import Counter
from collections.abc import Hashable, Mapping
from functools import cache
from itertools import chain
from typing import TypeVar

from ...chance.interruption import checkpoint
from ...rulebook.attributes import Values
from ..components import MOBILIZATION_BOX, Islamist

T = TypeVar("T", bound=Hashable)


def unseen_islamists(components: Values, position: Values) -> Counter[Islamist]:
    """The mix, less those revealed or eliminated. They are face down, on the map or in the Underground."""
    revealed = (force.revealed for force in position.islamists.values())
    return Counter(components.islamists) - Counter(
        chain(*revealed, position.underground, position.islamists_eliminated)
    )


def in_the_underground(components: Values, position: Values) -> int:
    hidden = sum(force.hidden for force in position.islamists.values())
    return max(unseen_islamists(components, position).total() - hidden, 0)


def unseen_allies(components: Values, position: Values) -> list[str]:
    """The Northern Alliance counters that are face down on the map, or not yet drawn."""
    return [
        name
        for name, unit in components.units.items()
        if unit.contingent == "Northern Alliance" and position.places.get(name, MOBILIZATION_BOX) == MOBILIZATION_BOX
    ]


def draw(
    pool: Mapping[T, int], count: int, brings: Mapping[T, int], spare: int, most: int
) -> tuple[dict[tuple[T, ...], float], float]:
    """Every hand of so many counters, with its chance. Some counters bring more draws, up to `spare` in all.

    At each draw only the `most` likeliest hands are kept, and the chance of the others is given too. Inside, a hand
    is a number with a digit for each sort of counter.
    """
    sorts = [sort for sort, left in pool.items() if left > 0]
    base = max(pool.values(), default=0) + 1
    digits = [(base**at, pool[sort], brings.get(sort, 0)) for at, sort in enumerate(sorts)]
    bringers = [(digit, more) for digit, _, more in digits if more]
    size = sum(pool[sort] for sort in sorts)

    def brought(hand: int) -> int:
        return sum([hand // digit % base * more for digit, more in bringers])

    hands, finished, uncounted = {0: 1.0}, {}, 0.0
    for drawn in range(size + 1):
        checkpoint()
        larger: dict[int, float] = {}
        for hand, chance in hands.items():
            if drawn == size or (drawn >= count and drawn - count >= min(brought(hand), spare)):
                finished[hand] = chance
                continue
            each = chance / (size - drawn)
            for digit, stock, _ in digits:
                if left := stock - hand // digit % base:
                    larger[hand + digit] = larger.get(hand + digit, 0.0) + each * left
        hands = larger
        if len(larger) > most:
            hands = dict(heapq.nlargest(most, larger.items(), key=lambda one: one[1]))
            uncounted += math.fsum(chance for hand, chance in larger.items() if hand not in hands)

    @cache
    def spelt(hand: int, at: int = 0) -> tuple[T, ...]:
        return (sorts[at],) * (hand % base) + spelt(hand // base, at + 1) if hand else ()

    return {spelt(hand): chance for hand, chance in finished.items()}, uncounted
