"""Reading a map that may be only partly known. An answer is True or False only if it holds whatever the rest is."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from ..hexes import column, is_hex
from ..logic.terms import Plain
from ..rulebook.symbols import LARGEST, Fact
from . import facts
from .book import places as boxes
from .components import Components, Hex

NEAR = 5
"""How many hexes from the coast an SSM site may be (5.5.3.1), and Allied ballistic missiles reach (14.2.2)."""

_BANDAR_ABBAS, _JASK = 26, 39
"""11.1.2 puts the first column on the Persian Gulf and the second on the Gulf of Oman. The Strait lies between."""
_WATERS = {box: sea for sea, both in boxes.SEAS.items() for box in both} | dict.fromkeys(boxes.ISLANDS, "Persian Gulf")
_NO_HEX = Hex("flat")
_MARKS = (
    facts.ROAD,
    facts.COAST,
    facts.BEACH,
    facts.CITY,
    facts.PORT,
    facts.AIRBASE,
    facts.AIRFIELD,
    facts.INSTALLATION,
)


def any_known(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return True if True in found else None if None in found else False


class Geography:
    def __init__(self, components: Components) -> None:
        self._components, self._grid = components, components.grid

    def lookups(self) -> dict[Fact, Callable[..., Plain | None]]:
        return {
            **{fact: partial(self._mark, fact.name) for fact in (*_MARKS, facts.QESHM, facts.FOREIGN, facts.EDGE)},
            facts.COLUMN: lambda place: column(place) if is_hex(place) else 0,
            facts.TERRAIN: lambda place: self._hex(place).terrain,
            facts.CHARTED: lambda place: bool(self._hex(place).terrain or self._hex(place).port),
            facts.OMZ: lambda place: self._hex(place).omz or ("none" if self._hex(place).terrain else None),
            facts.BANDAR_KONG: self._is_bandar_kong,
            facts.WATERS: self._waters,
            facts.NEAR_THE_COAST: self._near_the_coast,
            facts.HEX_STACKING: partial(self._limit, "stacking"),
            facts.PORT_CAPACITY: partial(self._limit, "port_capacity"),
            facts.SSM_PATH: partial(self._ssm_path, False),
            facts.SSM_PATH_ENDING_ANYWHERE: partial(self._ssm_path, True),
            facts.HEXES_APART: self._hexes_apart,
            facts.ADJACENT: lambda one, other: is_hex(one) and other in self._grid.neighbours(one),
            facts.ARROW: partial(_joined, self._components.arrows),
            facts.OMZ_BORDER: partial(_joined, self._components.omz_borders),
        }

    def on_the(self, sea: str, place: str) -> bool | None:
        return None if (waters := self._waters(place)) is None else waters in (sea, "both")

    def _hex(self, place: str) -> Hex:
        return self._components.hexes.get(place, Hex()) if is_hex(place) else _NO_HEX

    def _mark(self, name: str, place: str) -> bool | None:
        described = self._hex(place)
        stated: bool | None = getattr(described, name)
        return False if stated is None and described.terrain else stated

    def _limit(self, name: str, place: str) -> Plain:
        """A limit of the series rules counts only where the player has entered it."""
        stated: Plain | None = getattr(self._hex(place), name)
        return LARGEST if stated is None else stated

    def _is_bandar_kong(self, place: str) -> bool | None:
        named = {at: one.name.casefold() == "bandar kong" for at, one in self._components.hexes.items() if one.name}
        return named.get(place, False if any(named.values()) or not is_hex(place) else None)

    def _waters(self, place: str) -> str | None:
        if not is_hex(place):
            return _WATERS.get(place, "neither")
        at = column(place)
        return self._hex(place).sea or (
            "Persian Gulf" if at <= _BANDAR_ABBAS else "Gulf of Oman" if at >= _JASK else None
        )

    def _near_the_coast(self, place: str, sea: str) -> bool | None:
        if sea in self._hex(place).near or not is_hex(place):
            return self._hex(place).near.get(sea, False)
        each = ((self._mark("coast", one), self.on_the(sea, one)) for one in self._grid.within(place, NEAR, bool))
        return any_known(False if False in both else None if None in both else True for both in each)

    def _ssm_path(self, may_end_in_mountains: bool, site: str) -> bool | None:
        if (stated := self._hex(site).ssm_path) is not None or not is_hex(site):
            return bool(stated)
        if site == boxes.NO_SSM_SITE and self._hex(site).terrain is None:
            return False

        def found(unknown: bool) -> bool:
            def passable(name: str) -> bool:
                return unknown if (terrain := self._hex(name).terrain) is None else terrain != "mountain"

            reached = self._grid.within(site, NEAR, passable)
            ends = (name for name in reached if name == site or may_end_in_mountains or passable(name))
            return any(unknown if (coast := self._mark("coast", name)) is None else coast for name in ends)

        return True if found(unknown=False) else None if found(unknown=True) else False

    def _hexes_apart(self, *places: str) -> int | None:
        one, other = sorted(places)
        if is_hex(other):
            return self._grid.distance(one, other)
        if not is_hex(one) or other not in boxes.HELICOPTER_ENTRIES:
            return 0
        by_the_text = (self._grid.distance(one, entry) for entry in boxes.HELICOPTER_ENTRIES[other][2])
        return min(by_the_text, default=self._hex(one).hexes_from.get(other))


def _joined(pairs: frozenset[frozenset[str]] | None, *places: str) -> bool | None:
    return None if pairs is None else frozenset(places) in pairs
