"""Where a plan sends each counter in the turns that remain."""

from __future__ import annotations

from ..dataclass import dataclass


@dataclass
class Itineraries:
    """All that the next turn's search needs in order to carry on from this turn's plan."""

    itineraries: dict[str, list[str | None]]
    """For each unit that is ever in play: where it ends each remaining turn, or None before it is in play."""
    face_down: list[list[str | None]]
    """The same for each counter that has no name yet."""

    @property
    def paths(self) -> list[list[str | None]]:
        return [*self.itineraries.values(), *self.face_down]

    @property
    def turns(self) -> int:
        """How many turns they cover, which is 0 if there is no counter."""
        return min(map(len, self.paths), default=0)
