"""One zone's fight as a player sees it: the procedure, and the odds of what may be face down there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cache

from ...core.chance import Odds, mixed
from ...core.theatre import Muster, Opening, TooLarge
from ..charts import JihadLevel
from ..components import Islamist, Islamists
from .draws import draw
from .forces import NEVER_MISSES, Fighter, Force, Side, Stack
from .procedure import Procedure
from .rolls import Rolls

EDGE_BOUGHT, ISR_MISSION, FACE_DOWN_ALLY = "the edge", "an ISR mission", "a face-down ally"
"""The members of a force besides its fighters."""
UNKNOWN_ALLY = Fighter("ground", (Side(0),), ally=True)

_UNSEEN, _BY_ISR, _ON_CONTACT = "unseen", "revealed by ISR", "revealed on contact"
_AMBUSH, _DECOY = Islamist("ambush"), Islamist("deception")
_MOST_HANDS = 6000
_MOST_MEMBERS = 120


@dataclass(frozen=True)
class Fog:
    """What face-down counters are drawn from. Where a pool is short, the rest are taken at their worst."""

    islamists: Mapping[Islamist, int]
    underground: int
    """How many of those are not on the map."""
    allies: Mapping[Fighter, int]
    levels: Odds[JihadLevel]
    hopeful: bool = False
    """Take them at their best instead."""


class ZoneEngagement:
    def __init__(self, procedure: Procedure, rolls: Rolls, islamists: Islamists, fog: Fog) -> None:
        self.attack, self.reaction = procedure.attack, procedure.reaction
        self._rolls = rolls
        self._islamists = islamists
        self._fog = fog
        self._allies = cache(self._draw_allies)
        self._hands = cache(self._draw_islamists)
        self._enemies = cache(self._stacks)
        self.uncounted = 0.0
        """The chance, in the odds asked for so far, of hidden stacks too rare to count."""

    def openings(self, force: Muster) -> list[Opening]:
        counts = dict(force)
        if sum(counts.values()) > _MOST_MEMBERS:
            raise TooLarge(f"Odds are worked out for up to {_MOST_MEMBERS} Coalition counters in a zone.")
        fighters = [member for member, count in force if isinstance(member, Fighter) for _ in range(count)]
        face_down = counts.get(FACE_DOWN_ALLY, 0) if self._rolls.face_down_units_hold else 0
        fighting = face_down if self._rolls.face_down_units_fight else 0
        contact = face_down > 0 or any(unit.arm == "ground" for unit in fighters)
        found = self._rolls.isr_chance(counts[ISR_MISSION]) if counts.get(ISR_MISSION) else 0
        enemies = (
            {_BY_ISR: found, _ON_CONTACT if contact else _UNSEEN: 1 - found} if self._islamists.hidden else {_UNSEEN: 1}
        )
        return [
            Opening(p * q, Force.of([*fighters, *allies], EDGE_BOUGHT in counts, face_down > fighting), enemy)
            for allies, p in self._allies(fighting).items()
            for enemy, q in enemies.items()
            if q
        ]

    def enemies(self, enemy: Hashable) -> Odds[Hashable]:
        return self._enemies(enemy)

    def _stacks(self, enemy: Hashable) -> Odds[Hashable]:
        hidden, revealed, levels = self._islamists.hidden, self._islamists.revealed, self._fog.levels.items()
        if self._fog.hopeful:
            revealed = tuple(map(_hoped, revealed))
        if enemy == _UNSEEN:
            return mixed((Stack.of(revealed, hidden, level.mood), p) for level, p in levels)
        stacks = (
            (Stack.of(revealed + hand, 0, level.mood), p * q)
            for level, p in levels
            for hand, q in self._hands(level.number).items()
        )
        if enemy == _ON_CONTACT and self._rolls.spectaculars_wait_for_battle:
            return mixed(stacks)
        return mixed((stack._replace(spectacular=False), p) for stack, p in stacks)

    def _draw_islamists(self, ambushers: int) -> Odds[tuple[Islamist, ...]]:
        """10.2: an ambush brings more counters, which are revealed in their turn. Those that just leave are alike."""
        fog, hidden = self._fog, self._islamists.hidden
        pool: Counter[Islamist] = Counter()
        for counter, count in fog.islamists.items():
            stays = counter.is_a_unit or counter.type in ("rescue", "terror spectacular")
            pool[counter if stays else _AMBUSH if counter.type == "ambush" and ambushers else _DECOY] += count
        hands, uncounted = draw(pool, hidden, {_AMBUSH: ambushers}, fog.underground, _MOST_HANDS)
        unknown = () if fog.hopeful else (NEVER_MISSES,)
        rest = unknown * max(hidden - pool.total(), 0)
        known = (((tuple(map(_hoped, hand)) if fog.hopeful else hand) + rest, p) for hand, p in hands.items())
        self.uncounted = max(self.uncounted, uncounted)
        largest = hidden + min(max(ambushers - 1, 0) * pool[_AMBUSH], fog.underground)
        return mixed([*known, *([(unknown * largest, uncounted)] if uncounted else [])])

    def _draw_allies(self, count: int) -> Odds[tuple[Fighter, ...]]:
        pool = Counter(self._fog.allies)
        unknown = UNKNOWN_ALLY._replace(sides=(Side(6, elite=True),)) if self._fog.hopeful else UNKNOWN_ALLY
        hands, uncounted = draw(pool, count, {}, 0, _MOST_HANDS)
        rest = (unknown,) * max(count - pool.total(), 0)
        return {hand + rest: p for hand, p in hands.items()} | ({(unknown,) * count: uncounted} if uncounted else {})


def _hoped(counter: Islamist) -> Islamist:
    return counter._replace(combat=0) if counter.combat is None else counter
