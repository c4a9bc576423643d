"""The places and counters of a game, and the facts that no single key of a file states."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import chain

from ..engine.board import DeclaredBoard
from ..hexes import Grid, is_hex
from ..logic.terms import Plain
from ..rulebook.attributes import Attribute, Values
from ..rulebook.symbols import NOW, Step
from . import facts, fighting, logistics
from .components import AT_SEA, NOT_ON_THE_GROUND, OFF_BOARD
from .vocabulary import CONTROL, PACKETS, PHASES, STEPS

LONGEST_GAME = 20
"""How far a plan can look, if the file does not give its scenario's length."""


def last_turn(components: Values, position: Values) -> int:
    return int(components.turns or max(LONGEST_GAME, position.turn))


def _moments_after(step: Step) -> set[str]:
    return {one.name for one in (*STEPS[STEPS.index(step) + 1 :], NOW)}


class Board(DeclaredBoard):
    """A hex map and its boxes. The grid says which hexes touch, so no border is ever in doubt."""

    def __init__(self, components: Values, position: Values, named: Iterable[str]) -> None:
        """The hexes that are places are those described, those with something in them, and those `named`."""
        units, packets = components.units, components.packets
        self.grid = Grid(components.even_columns_lower)
        self._hexes = {
            *components.hexes,
            *position.hexes,
            *position.depots,
            *filter(is_hex, (*position.places.values(), *named)),
        }
        places = (*sorted(self._hexes), AT_SEA, *packets)
        super().__init__(facts.DECLARED, components, position, places, last_turn(components, position))
        self.past = frozenset(STEPS[: STEPS.index(PHASES[position.phase])])
        homes = {unit: name for name, packet in packets.items() for unit in packet.units}
        self.pieces = {self.piece(name): position.places.get(name) or homes.get(name, OFF_BOARD) for name in units}
        unnamed = (name for name, one in position.hexes.items() if one.coin or one.battalions)
        ground = (
            at for name, at in position.places.items() if name in units and units[name].type not in NOT_ON_THE_GROUND
        )
        near_troops = {
            near for at in filter(is_hex, chain(ground, unnamed)) for near in (at, *self.grid.neighbours(at))
        }
        numbers = {name: at for at, name in enumerate(packets, 1)}
        self._around = cache(self._touching)
        self.lookups = {
            **fighting.lookups(self),
            **logistics.lookups(self),
            facts.AREA: self._area,
            facts.ROAD: partial(facts.CHART.joined_by_road, self),
            facts.CENTER: self._center,
            facts.INSTALLATION: self._installation,
            facts.ADJACENT: lambda one, other: other in self.neighbours(one),
            facts.HIDDEN_DACS: lambda place: (here := facts.CONTENTS.row(self, place)).dacs - here.active,
            facts.TROOPS_NEAR: lambda place: place in near_troops,
            facts.DISTANT_ZOC: lambda place: place not in near_troops and bool(facts.ZOC.value(self, place)),
            facts.ZOC_AGAIN: lambda place: None,
            facts.NUMBER: lambda place: numbers.get(place, 0),
            facts.HOME: lambda unit: numbers.get(homes.get(unit), 0),
            facts.TROOPS: lambda place: packets[place].troops if place in packets else 0,
            facts.CHOSEN: lambda place: place in position.packets or place in position.withdrawn,
            facts.CONTROL_SETTLED: lambda: CONTROL in self.past,
            facts.AFTER_CONTROL: _moments_after(CONTROL).__contains__,
            facts.AFTER_WITHDRAWALS: _moments_after(PACKETS).__contains__,
        }

    def describes_in_full(self, attribute: Attribute, *names: str) -> bool:
        """A mark that is left off a hex with a terrain is absent."""
        return not names or names[0] not in self._hexes or bool(facts.TERRAIN.value(self, *names))

    def neighbours(self, place: str) -> Sequence[str]:
        return self._around(place)

    def _touching(self, place: str) -> Sequence[str]:
        return [one for one in self.grid.neighbours(place) if one in self._hexes] if is_hex(place) else ()

    def _area(self, place: str) -> str:
        return "hex" if place in self._hexes else {AT_SEA: "sea", OFF_BOARD: "off"}.get(place, "packet")

    def _center(self, place: str) -> Plain | None:
        described = facts.MAP.row(self, place)
        return "urban" if described.terrain == "urban" and not described.center else self.attribute(facts.CENTER, place)

    def _installation(self, place: str) -> Plain | None:
        """One that the insurgents are said to hold is there, unless the map shows the hex without it."""
        stated = self.attribute(facts.INSTALLATION, place)
        return True if stated is None and self.fact(facts.SEIZED, (place,)) else stated
