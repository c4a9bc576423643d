"""What face-down counters may turn out to be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from ...chance.dice import Odds, mixed
from ...chance.interruption import checkpoint
from ..charts import JihadLevel
from ..components import Islamist, Islamists
from ..rules.special_counters import LEAVING, Does
from .draws import draw
from .forces import NEVER_MISSES, Fighter, IslamistStack, Side
from .rolls import Rolls

_AMBUSH, _DECOY, _SPECTACULAR = map(Islamist, ("ambush", "deception", "terror spectacular"))
_MOST_HANDS = 8000
_Hands: TypeAlias = list[tuple[tuple[Islamist, ...], float]]
"""Each with its chance."""


class Sight(NamedTuple):
    """How a zone's hidden counters come to light."""

    occasion: str
    """`battle` or `play`, as the rules on special counters tell them apart (10.2)."""
    by_troops: bool
    """What an ambush brings is revealed too."""


class Fog:
    """The odds of what face-down counters are. What a pool lacks is taken at its worst, or if `hopeful` at its best."""

    def __init__(
        self,
        rolls: Rolls,
        islamists: Mapping[Islamist, int],
        underground: int,
        allies: Mapping[Fighter, int],
        hopeful: bool,
        overwhelming: int = 0,
    ) -> None:
        """`underground` is how many of the unseen Islamists are not on the map.

        A counter that the mix lacks is taken to be a unit. With `overwhelming`, it can be an event too, and a chain
        of ambushes brings so many units, and one more that stays face down, so that the zone is never cleared.
        """
        self._overwhelming = overwhelming
        self.unseen_islamists, self.unseen_allies = Counter(islamists), Counter(allies)
        self._rolls, self._underground, self._hopeful = rolls, underground, hopeful
        self._unknown = () if hopeful else (NEVER_MISSES,)
        self.uncounted: dict[int, float] = {}
        """For each size of hidden stack drawn so far, the chance of those that were too rare to count."""
        self.stacks: Callable[[Islamists, Sight | None, JihadLevel], Odds[IslamistStack]] = cache(self._stacks)
        self.allies = cache(self._draw_allies)

    def counts_every_hand(self, hidden: int, allies: int) -> bool:
        """Whether none is too rare to count, of so many hidden Islamists before any ambush, or of so many allies."""
        _, rare_islamists = draw(self._pool(), hidden, {}, 0, _MOST_HANDS)
        return not (rare_islamists or draw(self.unseen_allies, allies, {}, 0, _MOST_HANDS)[1])

    def rare_stacks(self, islamists: Islamists, sight: Sight | None, level: JihadLevel) -> Odds[IslamistStack]:
        """The part of `stacks` that stands for the hands that are too rare to count."""
        if sight is None:
            return {}
        return self._revealed(islamists, sight, level, self._rare(islamists.hidden, _ambushers(sight, level)))

    def _stacks(self, islamists: Islamists, sight: Sight | None, level: JihadLevel) -> Odds[IslamistStack]:
        if sight is None:
            shown = self._as_taken(islamists.revealed)
            return {IslamistStack.of(self._rolls, shown, islamists.hidden, level.mood): 1.0}
        drawn = islamists.hidden, _ambushers(sight, level)
        return self._revealed(islamists, sight, level, [*self._counted(*drawn), *self._rare(*drawn)])

    def _revealed(self, islamists: Islamists, sight: Sight, level: JihadLevel, hands: _Hands) -> Odds[IslamistStack]:
        shown = self._as_taken(islamists.revealed)

        def stack(hand: tuple[Islamist, ...]) -> IslamistStack:
            checkpoint()
            unseen = 0 if sight.by_troops else min(hand.count(_AMBUSH) * level.number, self._underground)
            if self._overwhelming and islamists.hidden > self.unseen_islamists.total():
                # 10.2: what an ambush brings can be ambushes too, so from two counters up only the mix ends the chain.
                each = _ambushers(sight, level)
                brought = self._overwhelming if each >= 2 else each * hand.count(_AMBUSH)
                hand += (_SPECTACULAR, *self._unknown * brought)
                unseen = int(each >= 2) if sight.by_troops else level.number
            return IslamistStack.of(self._rolls, shown + hand, unseen, level.mood, sight.occasion)

        return mixed((stack(hand), p) for hand, p in hands)

    def _pool(self) -> Counter[Islamist]:
        """The unseen Islamists. Those that just leave when they are revealed are alike."""
        pool: Counter[Islamist] = Counter()
        for counter, count in self.unseen_islamists.items():
            effect = self._rolls.effect(counter.type)
            pool[_AMBUSH if effect == Does.AMBUSHES else _DECOY if effect in LEAVING else counter] += count
        return pool

    def _counted(self, hidden: int, ambushers: int) -> _Hands:
        """10.2: an ambush brings more counters, to be revealed too."""
        pool = self._pool()
        hands, _ = _draw_hands(tuple(pool.items()), hidden, ambushers, self._underground, _MOST_HANDS)
        rest = self._unknown * max(hidden - pool.total(), 0)
        return [(self._as_taken(hand) + rest, p) for hand, p in hands.items()]

    def _rare(self, hidden: int, ambushers: int) -> _Hands:
        """One hand stands for all the others, and is as large as any could be."""
        pool = self._pool()
        _, uncounted = _draw_hands(tuple(pool.items()), hidden, ambushers, self._underground, _MOST_HANDS)
        self.uncounted[hidden] = max(self.uncounted.get(hidden, 0), uncounted)
        largest = hidden + min(max(ambushers - 1, 0) * pool[_AMBUSH], self._underground)
        return [(self._unknown * largest, uncounted)] if uncounted else []

    def _draw_allies(self, count: int) -> Odds[tuple[Fighter, ...]]:
        unknown = Fighter("ground", (Side(6, elite=True) if self._hopeful else Side(0),), ally=True)
        hands, uncounted = draw(self.unseen_allies, count, {}, 0, _MOST_HANDS)
        rest = (unknown,) * max(count - self.unseen_allies.total(), 0)
        known = ((hand + rest, p) for hand, p in hands.items())
        return mixed([*known, *([((unknown,) * count, uncounted)] if uncounted else [])])

    def _as_taken(self, counters: tuple[Islamist, ...]) -> tuple[Islamist, ...]:
        """A unit whose factor is unknown never misses, unless we hope."""
        if not self._hopeful:
            return counters
        return tuple(one._replace(combat=0) if one.combat is None else one for one in counters)


@lru_cache(maxsize=16)
def _draw_hands(
    pool: tuple[tuple[Islamist, int], ...], hidden: int, ambushers: int, spare: int, most: int
) -> tuple[Odds[tuple[Islamist, ...]], float]:
    """The odds at their worst and at their best are of the same hands, so the latest are kept."""
    return draw(dict(pool), hidden, {_AMBUSH: ambushers}, spare, most)


def _ambushers(sight: Sight, level: JihadLevel) -> int:
    """How many counters an ambush brings to light."""
    return level.number if sight.by_troops else 0
