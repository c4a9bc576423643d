"""What hidden counters may be: draws, without replacement, from those that nobody has seen."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from itertools import accumulate, chain, repeat
from operator import mul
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
    is a number with a digit for each sort of counter, and all the hands draw at once.
    """
    import numpy as np  # Play needs only the functions above.

    sorts = [sort for sort, left in pool.items() if left > 0]
    stock = np.array([pool[sort] for sort in sorts], int)
    more = np.array([brings.get(sort, 0) for sort in sorts], int)
    *places, end = accumulate((pool[sort] + 1 for sort in sorts), mul, initial=1)
    digits, size = np.array(places, np.int64 if end < 2**63 else object), int(stock.sum())

    codes, held, chances = np.zeros(1, digits.dtype), np.zeros((1, len(sorts)), int), np.ones(1)
    finished: dict[tuple[T, ...], float] = {}
    uncounted = 0.0
    for drawn in range(size + 1):
        checkpoint()
        done = (drawn == size) | (drawn - count >= np.minimum(held @ more, spare))
        finished.update(zip(_spelt(sorts, held[done].tolist()), chances[done].tolist(), strict=True))
        if done.all():
            break
        hand, sort = np.nonzero((held < stock) & ~done[:, None])
        each = chances[hand] / (size - drawn) * (stock[sort] - held[hand, sort])
        codes, first, same = np.unique(codes[hand] + digits[sort], return_index=True, return_inverse=True)
        chances, kept = np.bincount(same, each).astype(float), np.argsort(first)
        if len(kept) > most:
            kept, rare = np.split(kept[np.argsort(-chances[kept], kind="stable")], [most])
            uncounted += math.fsum(chances[rare].tolist())
        codes, chances, held = codes[kept], chances[kept], held[hand[first[kept]]]
        held[np.arange(len(kept)), sort[first[kept]]] += 1
    return finished, uncounted


def _spelt(sorts: list[T], hands: list[list[int]]) -> Iterator[tuple[T, ...]]:
    """From how many each has of each sort, to its counters. Halves of hands come again and again."""
    half = len(sorts) // 2
    spell = cache(lambda start, *counts: tuple(chain.from_iterable(map(repeat, sorts[start:], counts))))
    return (spell(0, *hand[:half]) + spell(half, *hand[half:]) for hand in hands)
