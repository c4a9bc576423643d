"""One zone's fight as a player sees it: the procedure, and the ways in which it may begin."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple

from ...chance.dice import Odds, mixed
from ...engine.dice.combat import Force, Opening, TooLarge
from .. import acts
from ..charts import JihadLevel
from ..components import Islamists
from .fog import Fog, Sight
from .forces import CoalitionForce, Fighter, IslamistStack
from .procedure import BattleStages
from .rolls import Rolls

EDGE_BOUGHT, ISR_MISSION, FACE_DOWN_ALLY = "the edge", "an ISR mission", "a face-down ally"
"""The members of a force besides its fighters."""
IW_ATTACK = "an IW attack"
"""A member of every force at once, since it moves the Jihad level."""

MOST_MEMBERS = 120


class Encounter(NamedTuple):
    """How the Islamists are met: what comes to light, if anything, and at which Jihad level."""

    sight: Sight | None
    level: JihadLevel


class ZoneEngagement:
    """The `Engagement` of a zone: its stages, and the ways in which hidden counters may make it begin."""

    def __init__(
        self,
        procedure: BattleStages,
        rolls: Rolls,
        islamists: Islamists,
        fog: Fog,
        levels: Callable[[int], Odds[JihadLevel]],
    ) -> None:
        """`levels` gives the odds of each Jihad level after so many IW attacks."""
        self.attack, self.reaction = procedure.attack, procedure.reaction
        self._rolls = rolls
        self._islamists = islamists
        self._fog = fog
        self._levels = levels
        self._revealed_by_troops = rolls.in_contact(rolls.must(acts.REVEAL))
        self._occasion = "battle" if rolls.in_contact(rolls.revealed_by_battle) else "play"

    @property
    def uncounted(self) -> float:
        """The chance, in the odds asked for so far, of hidden stacks too rare to count."""
        return self._fog.uncounted.get(self._islamists.hidden, 0)

    def levels(self, attacks: int) -> Odds[JihadLevel]:
        """After so many IW attacks, as far as this fight can tell levels apart. Only an ambush needs the number."""
        each = self._levels(attacks).items()
        return mixed((level if self._islamists.hidden else JihadLevel(level.mood), p) for level, p in each)

    def openings(self, force: Force) -> list[Opening]:
        counts = dict(force)
        if sum(counts.values()) > MOST_MEMBERS:
            raise TooLarge(f"Odds are worked out for up to {MOST_MEMBERS} Coalition counters in a zone.")
        fighters = [member for member, count in force if isinstance(member, Fighter) for _ in range(count)]
        face_down = counts.get(FACE_DOWN_ALLY, 0) if self._rolls.face_down_units_hold else 0
        fighting = face_down if self._rolls.face_down_units_fight else 0
        contact = face_down > 0 or any(unit.arm == "ground" for unit in fighters)
        found = self._rolls.isr_chance(counts[ISR_MISSION]) if counts.get(ISR_MISSION) else 0
        by_troops = contact and self._revealed_by_troops
        by_isr, without = Sight("play", by_troops), Sight(self._occasion, True) if by_troops else None
        sights = mixed([(by_isr, found), (without, 1 - found)]) if self._islamists.hidden else {None: 1}
        levels = self.levels(counts.get(IW_ATTACK, 0)).items()
        enemies = {Encounter(sight, level): p * q for sight, p in sights.items() for level, q in levels}
        return [
            Opening(p * q, CoalitionForce.of([*fighters, *allies], EDGE_BOUGHT in counts, face_down > fighting), enemy)
            for allies, p in self._fog.allies(fighting).items()
            for enemy, q in enemies.items()
            if q
        ]

    def enemies(self, enemy: Hashable) -> Odds[IslamistStack]:
        assert isinstance(enemy, Encounter)
        return self._fog.stacks(self._islamists, *enemy)

    def rare_enemies(self, enemy: Hashable) -> Odds[IslamistStack]:
        assert isinstance(enemy, Encounter)
        return self._fog.rare_stacks(self._islamists, *enemy)


class RareHands:
    """The part of a zone's `Engagement` in which the hidden stack is too rare to count."""

    def __init__(self, whole: ZoneEngagement) -> None:
        self.attack, self.reaction, self._whole = whole.attack, whole.reaction, whole

    def openings(self, force: Force) -> list[Opening]:
        return [one for one in self._whole.openings(force) if self.enemies(one.enemy)]

    def enemies(self, enemy: Hashable) -> Odds[IslamistStack]:
        return self._whole.rare_enemies(enemy)
