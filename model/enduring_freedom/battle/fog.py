"""What face-down counters may turn out to be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache

from ...core.chance import Odds, mixed
from ..charts import JihadLevel
from ..components import Islamist, Islamists
from .draws import draw
from .forces import NEVER_MISSES, Fighter, Side, Stack

_AMBUSH, _DECOY = Islamist("ambush"), Islamist("deception")
_MOST_HANDS = 8000


class Sight(Enum):
    """How much comes to light in a zone."""

    NONE = "none"
    FROM_THE_AIR = "from the air"
    """ISR reveals what was there. An ambush's counters stay face down, and a spectacular leaves (10.2)."""
    BEFORE_BATTLE = "before battle"
    """Ground units reveal everything, but a spectacular has left."""
    IN_BATTLE = "in battle"


class Fog:
    """The pools that they are drawn from. What a pool lacks is taken at its worst, or if `hopeful` at its best."""

    def __init__(
        self,
        islamists: Mapping[Islamist, int],
        underground: int,
        allies: Mapping[Fighter, int],
        levels: Odds[JihadLevel],
        hopeful: bool,
    ) -> None:
        """`underground` is how many of the unseen Islamists are not on the map."""
        self.unseen_islamists, self.unseen_allies = Counter(islamists), Counter(allies)
        self._underground, self._levels, self._hopeful = underground, levels, hopeful
        self.uncounted: dict[int, float] = {}
        """For each size of hidden stack drawn so far, the chance of those that were too rare to count."""
        self.stacks: Callable[[Islamists, Sight], Odds[Stack]] = cache(self._stacks)
        self.allies = cache(self._draw_allies)
        self._hands = cache(self._draw_islamists)

    def _stacks(self, islamists: Islamists, sight: Sight) -> Odds[Stack]:
        shown, levels = self._as_taken(islamists.revealed), self._levels.items()
        if sight is Sight.NONE:
            return mixed((Stack.of(shown, islamists.hidden, level.mood), p) for level, p in levels)
        if sight is Sight.FROM_THE_AIR:
            return mixed(
                (
                    Stack.of(
                        shown + hand, min(hand.count(_AMBUSH) * level.number, self._underground), level.mood
                    )._replace(spectacular=False),
                    p * q,
                )
                for level, p in levels
                for hand, q in self._hands(islamists.hidden, 0).items()
            )
        if sight is Sight.BEFORE_BATTLE:
            staying = self.stacks(islamists, Sight.IN_BATTLE).items()
            return mixed((one._replace(spectacular=False) if one.spectacular else one, p) for one, p in staying)
        return mixed(
            (Stack.of(shown + hand, 0, level.mood), p * q)
            for level, p in levels
            for hand, q in self._hands(islamists.hidden, level.number).items()
        )

    def _draw_islamists(self, hidden: int, ambushers: int) -> Odds[tuple[Islamist, ...]]:
        """10.2: an ambush brings more counters, to be revealed too. Those that just leave are alike."""
        pool: Counter[Islamist] = Counter()
        for counter, count in self.unseen_islamists.items():
            stays = counter.is_a_unit or counter.type in ("rescue", "terror spectacular")
            pool[counter if stays else _AMBUSH if counter.type == "ambush" else _DECOY] += count
        hands, uncounted = draw(pool, hidden, {_AMBUSH: ambushers}, self._underground, _MOST_HANDS)
        self.uncounted[hidden] = max(self.uncounted.get(hidden, 0), uncounted)
        unknown = () if self._hopeful else (NEVER_MISSES,)
        rest = unknown * max(hidden - pool.total(), 0)
        largest = hidden + min(max(ambushers - 1, 0) * pool[_AMBUSH], self._underground)
        known = ((self._as_taken(hand) + rest, p) for hand, p in hands.items())
        return mixed([*known, *([(unknown * largest, uncounted)] if uncounted else [])])

    def _draw_allies(self, count: int) -> Odds[tuple[Fighter, ...]]:
        unknown = Fighter("ground", (Side(6, elite=True) if self._hopeful else Side(0),), ally=True)
        hands, uncounted = draw(self.unseen_allies, count, {}, 0, _MOST_HANDS)
        rest = (unknown,) * max(count - self.unseen_allies.total(), 0)
        return mixed(
            [*((hand + rest, p) for hand, p in hands.items()), *[((unknown,) * count, uncounted)] * bool(uncounted)]
        )

    def _as_taken(self, counters: tuple[Islamist, ...]) -> tuple[Islamist, ...]:
        """A unit whose factor is unknown never misses, unless we hope."""
        if not self._hopeful:
            return counters
        return tuple(one._replace(combat=0) if one.combat is None else one for one in counters)
