"""Constraints that rule out no plan, but tighten the linear relaxation. They pay where many goals compete."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...model.logic.terms import NotPositive, Number, Or, Term, Var, addends, any_of, constant_part, linear

_MOST_EASING = 2
"""A row with more terms that make room than this is a flow, and no capacity."""
_MOST_WEIGHTS = 8
"""With more different weights than this in a measure, its roundings are too many to be worth their rows."""


class Ladder(NamedTuple):
    """The goals on one measure, lowest first: what each needs, and whether it is claimed. Each needs those below."""

    measure: Term
    heights: Sequence[Number]
    claims: Sequence[Term]

    def climbed(self) -> Term:
        """The measure reaches the highest rung that is claimed."""
        steps = (upper - lower for lower, upper in pairwise([0, *self.heights]))
        return linear(zip(self.claims, steps, strict=True)) <= self.measure


def roundings(ladder: Ladder) -> Iterator[Term]:
    """The ladder counted in whole units: to reach 7 with units of 3 takes three of them, and not two and a third.

    These are its mixed-integer roundings, with each of its weights as the divisor.
    """
    parts, already = addends(ladder.measure), constant_part(ladder.measure)
    rungs = [(height - already, claim) for height, claim in zip(ladder.heights, ladder.claims, strict=True)]
    rungs = [(height, claim) for height, claim in rungs if height > 0]
    weights = sorted({weight for _, weight in parts})
    if not rungs or not 0 < len(weights) <= _MOST_WEIGHTS or weights[0] <= 0:
        return
    heights, claims = zip(*rungs, strict=True)
    sizes = [*weights, *heights]
    if any(type(part) is not Var for part, _ in parts) or any(size.denominator != 1 for size in sizes):
        return
    ways = {_rounded(sizes, divisor, height): None for divisor in (*weights, heights[-1]) for height in heights}
    for way in ways:
        new = dict(zip(sizes, way, strict=True))
        measure = linear((part, new[weight]) for part, weight in parts)
        yield Ladder(measure, [new[height] for height in heights], claims).climbed()


def _rounded(sizes: Sequence[Number], divisor: Number, height: Number) -> tuple[int, ...]:
    """Each size under a function that never falls and is subadditive, so parts that reach a height still do.

    The last size is the top rung, and nothing counts for more than it.
    """
    rest = height % divisor or divisor
    new = [int(rest * (size // divisor) + min(size % divisor, rest)) for size in sizes]
    new = [min(one, new[-1]) for one in new]
    common = math.gcd(*new)
    return tuple(one // common for one in new)


def shared_switches(constraints: Iterable[Term]) -> Iterator[Term]:
    """Counts that need one condition, and share a capacity, open it together.

    Otherwise a sliver of a unit on an airbase would let a sliver of every group fly there, up to the whole capacity.
    """
    needs: dict[Term, dict[Term, None]] = {}
    rows = []
    for one in constraints:
        if type(one) is NotPositive and all(part.low >= 0 for part, _ in addends(one.parts[0])):
            rows.append((addends(one.parts[0]), -constant_part(one.parts[0])))
        elif type(one) is Or and type(first := one.parts[0]) is NotPositive and type(first.parts[0]) is Var:
            needs.setdefault(first.parts[0], {})[any_of(one.parts[1:])] = None

    switches: dict[Term, Var] = {}
    for parts, room in rows:
        loads = [(part, weight) for part, weight in parts if weight > 0]
        easing = [(part, weight) for part, weight in parts if weight < 0]
        if room == 0 and easing:
            # What rests wholly on counts that need a condition needs it too, as a goal on its strikes does.
            for condition in needs.get(easing[0][0], ()):
                if all(condition in needs.get(part, ()) for part, _ in easing):
                    yield from ((part <= 0) | condition for part, _ in loads)
        elif room > 0 and len(easing) <= _MOST_EASING:
            sharing: dict[Term, list[tuple[Term, Number]]] = {}
            for part, weight in loads:
                for condition in needs.get(part, ()):
                    sharing.setdefault(condition, []).append((part, weight))
            for condition, some in sharing.items():
                if len(some) > 1:
                    switch = switches.setdefault(condition, Var("switch"))
                    yield linear([*some, *easing, (switch, -room)]) <= 0
    yield from ((switch <= 0) | condition for condition, switch in switches.items())
