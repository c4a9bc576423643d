"""Reading a map that may be only partly known. An answer is True or False only if it holds whatever the rest is."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from ...engine.board import DeclaredBoard, Lookups
from ...hexes import Grid, column, is_hex
from ...rulebook.attributes import Values
from .. import facts
from ..book import places as boxes

NEAR = 5
"""How many hexes from the coast an SSM site may be (5.5.3.1), and Allied ballistic missiles reach (14.2.2)."""

_WATERS = {box: sea for sea, both in boxes.SEAS.items() for box in both} | dict.fromkeys(boxes.ISLANDS, "Persian Gulf")


def any_known(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return True if True in found else None if None in found else False


class Geography:
    """The facts about the map that take more than one key to answer."""

    def __init__(self, board: DeclaredBoard, grid: Grid) -> None:
        self._board, self._grid, self._blank = board, grid, facts.MAP.blank()

    def lookups(self) -> Lookups:
        return {
            facts.COLUMN: lambda place: column(place) if is_hex(place) else 0,
            facts.CHARTED: lambda place: bool(not is_hex(place) or self._hex(place).terrain or self._hex(place).port),
            facts.BANDAR_KONG: self._is_bandar_kong,
            facts.WATERS: self._waters,
            facts.NEAR_THE_COAST: self._near_the_coast,
            facts.SSM_PATH: partial(self._ssm_path, False),
            facts.SSM_PATH_ENDING_ANYWHERE: partial(self._ssm_path, True),
            facts.HEXES_APART: self._hexes_apart,
            facts.ADJACENT: lambda one, other: is_hex(one) and other in self._grid.neighbours(one),
        }

    def on_the(self, sea: str, place: str) -> bool | None:
        return None if (waters := self._waters(place)) is None else waters in (sea, "both")

    def _hex(self, place: str) -> Values:
        described: Values = self._board.components.hexes.get(place, self._blank)
        return described

    def _coast(self, place: str) -> bool | None:
        return None if (coast := self._board.fact(facts.COAST, (place,))) is None else bool(coast)

    def _is_bandar_kong(self, place: str) -> bool | None:
        named = {
            at: one.name.casefold() == "bandar kong" for at, one in self._board.components.hexes.items() if one.name
        }
        return named.get(place, False if any(named.values()) or not is_hex(place) else None)

    def _waters(self, place: str) -> str | None:
        if not is_hex(place):
            return _WATERS.get(place, "neither")
        at = column(place)
        return self._hex(place).sea or (
            "Persian Gulf"
            if at <= boxes.PERSIAN_GULF_UP_TO
            else "Gulf of Oman"
            if at >= boxes.GULF_OF_OMAN_FROM
            else None
        )

    def _near_the_coast(self, place: str, sea: str) -> bool | None:
        if sea in self._hex(place).near or not is_hex(place):
            return bool(self._hex(place).near.get(sea))
        each = ((self._coast(one), self.on_the(sea, one)) for one in self._grid.within(place, NEAR, bool))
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
            return any(unknown if (coast := self._coast(name)) is None else coast for name in ends)

        return True if found(unknown=False) else None if found(unknown=True) else False

    def _hexes_apart(self, *places: str) -> int | None:
        one, other = sorted(places)
        if is_hex(other):
            return self._grid.distance(one, other)
        if not is_hex(one) or other not in boxes.HELICOPTER_ENTRIES:
            return 0
        by_the_text = (self._grid.distance(one, entry) for entry in boxes.HELICOPTER_ENTRIES[other][2])
        return min(by_the_text, default=self._hex(one).hexes_from.get(other))
