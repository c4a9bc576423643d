"""The game's charts, and what stands in for the rules after 24.2. None of it is in the text that we have."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..chance.dice import of_a_die, summed
from ..dataclass import dataclass
from ..rulebook.attributes import Values

TERRAIN_ROWS = ("clear", "mountain", "desert", "city", "stronghold")


class Award(NamedTuple):
    """So many NP, and the total of so many dice."""

    points: int = 0
    dice: int = 0

    def __str__(self) -> str:
        """As a file writes it, where it is one or the other."""
        return f"{self.dice}d" if self.dice else str(self.points)

    @property
    def odds(self) -> dict[int, float]:
        return summed([{self.points: 1.0}, *[of_a_die(int)] * self.dice])


@dataclass(frozen=True)
class TerrainRow:
    """What the Terrain Effects Chart says of one sort of ground."""

    ties_won: bool | None = None
    """By the Coalition, in the roll for the edge."""
    edge: int = 0
    """Added to the Coalition's roll for the edge."""
    heavy: int = 0
    """Added to the factor of each heavy unit in ground combat."""


@dataclass(frozen=True)
class JihadLevel:
    """A space on the Jihad track."""

    mood: str = "ordinary"
    number: int = 0
    """The figure under the level: how many units an ambush brings (10.2), and how many mobilize each turn (7.2)."""


class Charts(Values):
    """The charts that play and the odds read: the user's own, laid over the stand-ins."""

    np: Mapping[str, Award]
    """The NetWar Points Table: for eliminating each type of Islamist, for each loss, and for each kind of zone."""
    zones_score: str
    """Or `each-turn`."""
    winner: str
    """Who wins a battle (26.0); or `nobody`."""
    close_support: str
    """How close air support fires (31.0): like a strike, before the counterattack; or `none`."""
    terrain: Mapping[str, TerrainRow]
    jihad: Mapping[int, JihadLevel]
    """With no track, the level modifies nothing."""
    placement: tuple[str, ...]
    """The Random Location Placement Table: each entry is as likely as any other."""
    stand_ins: frozenset[str]
    """The entries that are ours and not the user's: keys of `np`, and the names of the other fields."""

    def level(self, jihad: int | None) -> JihadLevel:
        """The row in force: the highest that starts at or below the level. An unknown level is taken as the top."""
        reached = [start for start in self.jihad if jihad is None or start <= jihad]
        return self.jihad[max(reached) if reached else min(self.jihad)] if self.jihad else JihadLevel()

    def on_the_track(self, jihad: int) -> int:
        """The marker stops at either end."""
        return min(max(jihad, min(self.jihad)), max(self.jihad)) if self.jihad else max(jihad, 0)
