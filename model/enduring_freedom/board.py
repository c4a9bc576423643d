"""Looking the facts up in the components and the position."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import takewhile

from ..logic.terms import Number, Plain
from ..rulebook.symbols import Fact, Piece
from . import facts
from .components import (
    ELIMINATED_BOX,
    MOBILIZATION_BOX,
    UNDERGROUND,
    Asset,
    Components,
    Counter,
    Islamists,
    Position,
    Zone,
)
from .rules.setup import LAST_TURN
from .vocabulary import FLOWN, LANDED, REDUCED, STEPS, TASKED, WAITING

_BOXES = {MOBILIZATION_BOX: "mobilization", ELIMINATED_BOX: "eliminated", UNDERGROUND: "underground"}
_OFF_THE_MAP = Zone("", kind="region", terrain="clear", airbase=False)


class Board:
    def __init__(self, components: Components, position: Position) -> None:
        self.components = components
        self.position = position
        self.open_world = not components.complete
        self.places: Sequence[str] = (*components.staging, *components.zones, UNDERGROUND)
        self.pieces: Mapping[Piece, str] = {self._piece(name): self._place_of(name) for name in components.units}
        self.turn, self.last_turn = position.turn, LAST_TURN
        self.past = frozenset(takewhile(lambda step: step.phase != position.phase, STEPS if position.phase else ()))
        self._lookups = self._of_places() | self._of_counters() | self._of_the_game()

    def fact(self, fact: Fact, names: tuple[str, ...]) -> Plain | None:
        return self._lookups[fact](*names)

    def neighbours(self, place: str) -> Sequence[str]:
        return self._neighbours.get(place, ())

    @cached_property
    def _neighbours(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for one, other in sorted(sorted(pair) for pair, joined in self.components.borders.items() if joined):
            found.setdefault(one, []).append(other)
            found.setdefault(other, []).append(one)
        return found

    def _of_places(self) -> dict[Fact, Callable[..., Plain | None]]:
        components, position = self.components, self.position
        return {
            facts.AREA: lambda place: _BOXES.get(place, "staging" if place in components.staging else "zone"),
            facts.BOOK_NAME: lambda place: self._zone(place).book_name,
            facts.KIND: lambda place: self._zone(place).kind or self._unstated("region"),
            facts.TERRAIN: self._terrain,
            facts.AIRBASE: self._airbase,
            facts.CAPACITY: lambda place: components.staging.get(place, 0),
            facts.HAS_STACKING: lambda place: self._zone(place).stacking is not None,
            facts.STACKING: lambda place: self._zone(place).stacking or 0,
            facts.HIDDEN: lambda place: position.islamists.get(place, Islamists()).hidden,
            facts.REVEALED: lambda place: len(position.islamists.get(place, Islamists()).units),
            facts.FACE_DOWN: lambda place: position.face_down.get(place, 0),
            facts.BORDER: self._border,
            facts.ROAD: self._road,
        }

    def _of_counters(self) -> dict[Fact, Callable[..., Plain | None]]:
        units = self.components.units
        return {
            facts.CONTINGENT: lambda unit: units[unit].contingent,
            facts.TYPE: lambda unit: units[unit].type,
            facts.FRONT: lambda unit: units[unit].combat,
            facts.TWO_STEP: lambda unit: units[unit].reduced is not None,
            facts.BACK: lambda unit: units[unit].reduced or 0,
            facts.COST: lambda unit: units[unit].cost,
            facts.HEAVY: lambda unit: units[unit].heavy,
            facts.AIRMOBILE: lambda unit: units[unit].airmobile,
            facts.ELITE_FRONT: lambda unit: units[unit].elite,
            facts.ELITE_BACK: lambda unit: units[unit].elite and units[unit].reduced_elite is not False,
            facts.ASSET_COST: lambda asset: self._asset(asset).cost,
            facts.ASSET_MIX: lambda asset: self._asset(asset).count,
            facts.ASSET_COMBAT: lambda asset: self._asset(asset).combat,
            facts.READY: lambda asset: self.position.assets.get(asset, 0),
        }

    def _of_the_game(self) -> dict[Fact, Callable[..., Plain | None]]:
        position, mix = self.position, self.components.recruits.count
        allies = [self._place_of(name) for name in self._allies]
        return {
            facts.RECRUIT_COST: self._recruit_cost,
            facts.ALLY_MIX: lambda: self._unstated(0) if mix is None else mix,
            facts.ALLY_MIX_STATED: lambda: mix is not None,
            facts.ALLIES_LISTED: lambda: len(allies),
            facts.ALLIES_DRAWN: lambda: len(allies) - allies.count(MOBILIZATION_BOX) + sum(position.face_down.values()),
            facts.NP: lambda: None,
            facts.NP_WRITTEN: lambda: position.np or 0,
            facts.NP_STATED: lambda: position.np is not None,
            facts.SETUP: lambda: position.setup,
            facts.TURN: lambda: position.turn,
            facts.JIHAD: lambda: position.jihad,
            facts.JIHAD_STATED: lambda: position.jihad is not None,
            facts.TOTAL_BASING: lambda: sum(number or 0 for number in self.components.staging.values()),
            facts.ON_THE_MAP: lambda name: any(zone.book_name == name for zone in self.components.zones.values()),
            facts.ZONES_WITH_REVEALED: lambda: sum(bool(force.units) for force in position.islamists.values()),
            facts.ZONES_WITH_FACE_UP: lambda: len(self.components.zones.keys() & allies),
        }

    def _unstated(self, default: Plain) -> Plain | None:
        return default if self.components.complete else None

    def _piece(self, unit: str) -> Piece:
        position = self.position
        marks = ((position.reduced, (REDUCED,)), (position.flown, (FLOWN, LANDED)), (position.cas, (TASKED, WAITING)))
        return Piece(unit, frozenset(mark.name for units, borne in marks if unit in units for mark in borne))

    def _place_of(self, unit: str) -> str:
        return self.position.places.get(unit, MOBILIZATION_BOX)

    def _zone(self, place: str) -> Zone:
        return self.components.zones.get(place, _OFF_THE_MAP)

    def _terrain(self, place: str) -> Plain | None:
        zone = self._zone(place)
        # 8.3: a city or stronghold does not take the terrain of the province around it.
        return zone.terrain or ("clear" if zone.kind in ("city", "stronghold") else self._unstated("clear"))

    def _airbase(self, place: str) -> Plain | None:
        stated = self._zone(place).airbase
        return self._unstated(False) if stated is None else stated

    def _border(self, one: str, other: str) -> Plain | None:
        if one == other or one in _BOXES or other in _BOXES:
            return False
        stated = self.components.borders.get(frozenset((one, other)))
        if stated is not None:
            return stated
        for zone, far in ((self._zone(one), other), (self._zone(other), one)):
            if zone.all_borders_known and far in self.components.zones:
                return False
        return self._unstated(False)

    def _road(self, one: str, other: str) -> Plain | None:
        if self._border(one, other) is False:
            return False
        return self.components.roads.get(frozenset((one, other)), self._unstated(False))

    def _asset(self, asset: str) -> Asset:
        absent = Asset(0, self.position.assets.get(asset, 0)) if self.components.complete else Asset()
        return self.components.assets.get(asset, absent)

    @cached_property
    def _allies(self) -> dict[str, Counter]:
        return {name: unit for name, unit in self.components.units.items() if unit.contingent == "Northern Alliance"}

    def _recruit_cost(self) -> Number | None:
        """The stated price, or else that of the dearest counter that the draw could bring."""
        if self.components.recruits.cost is not None:
            return self.components.recruits.cost
        undrawn = [unit for name, unit in self._allies.items() if self._place_of(name) == MOBILIZATION_BOX]
        return max((unit.cost for unit in undrawn or self._allies.values() if unit.cost is not None), default=None)
