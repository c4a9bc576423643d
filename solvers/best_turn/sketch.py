"""A quick likeness of an engagement, for looking through many forces. No figure that is shown comes from it."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Hashable, Sequence
from itertools import accumulate

from ...model.chance.dice import Odds, mixed
from ...model.engine.combat import Engagement, Force, Opening
from ...model.logic.caching import cached_method

_STACKS = 96


class Sketch:
    """The same engagement, against a few enemy stacks picked at even steps through the odds of them all."""

    def __init__(self, whole: Engagement) -> None:
        self.attack, self.reaction = whole.attack, whole.reaction
        self._whole = whole

    def openings(self, force: Force) -> Sequence[Opening]:
        return self._whole.openings(force)

    @cached_method
    def enemies(self, enemy: Hashable) -> Odds[Hashable]:
        odds = self._whole.enemies(enemy)
        if len(odds) <= 2 * _STACKS:
            return odds
        stacks, steps = list(odds), list(accumulate(odds.values()))
        return mixed((stacks[bisect(steps, (pick + 0.5) / _STACKS)], 1 / _STACKS) for pick in range(_STACKS))
