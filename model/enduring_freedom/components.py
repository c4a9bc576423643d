"""The words for what is in the box, and the Islamists' counters."""

from __future__ import annotations

from typing import NamedTuple

from ..dataclass import dataclass

MOBILIZATION_BOX = "Mobilization Box"
ELIMINATED_BOX = "Eliminated Box"
UNDERGROUND = "Islamist Underground"

CONTINGENTS = ("US", "NATO", "Northern Alliance", "Iranian")
ZONE_KINDS = ("region", "city", "stronghold")
TERRAINS = ("clear", "mountain", "desert")
ASSETS = ("drone", "isr", "iw")
COMBAT_TYPES = ("fighters", "air defence", "high value target", "base", "terrorists")
EVENT_TYPES = ("ambush", "intelligence", "deception", "option", "rescue", "terror spectacular")
MOODS = ("fanatic", "ordinary", "dismal")


class Islamist(NamedTuple):
    """An Islamist counter. Like counters are equal."""

    type: str = "fighters"
    combat: int | None = None
    elite: bool = False

    @property
    def is_a_unit(self) -> bool:
        return self.type in COMBAT_TYPES


@dataclass(frozen=True)
class Islamists:
    """The Islamist counters in one place."""

    hidden: int = 0
    revealed: tuple[Islamist, ...] = ()

    @property
    def units(self) -> tuple[Islamist, ...]:
        """Those revealed, but for markers such as a rescue mission, which neither fights nor blocks (10.2)."""
        return tuple(counter for counter in self.revealed if counter.is_a_unit)
