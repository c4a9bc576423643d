"""Looking the facts up in the components and the position."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial

from ..hexes import is_hex
from ..logic.terms import Plain
from ..rulebook.symbols import LARGEST, Fact, Piece
from . import facts
from .components import AT_SEA, NOT_ON_THE_GROUND, OFF_BOARD, Components, Hex, Packet, Position, Standing
from .vocabulary import CONTROL, PHASES, REDUCED, STEPS

LONGEST_GAME = 20
"""How far a plan can look, if the file does not give its scenario's length."""
_NO_HEX, _EMPTY, _NO_PACKET = Hex("flat"), Standing(), Packet(0)
Lookups = dict[Fact, Callable[..., Plain | None]]


class Board:
    open_world = False
    """The grid says which hexes touch, so no border is ever in doubt."""

    def __init__(self, components: Components, position: Position, named: Iterable[str]) -> None:
        """The hexes that are places are those described, those with something in them, and those `named`."""
        self.components, self.position = components, position
        self.turn, self.last_turn = position.turn, components.turns or max(LONGEST_GAME, position.turn)
        self.past = frozenset(STEPS[: STEPS.index(PHASES[position.phase])])
        self._hexes = {*components.hexes, *position.hexes, *filter(is_hex, (*position.places.values(), *named))}
        self.places: Sequence[str] = (*sorted(self._hexes), AT_SEA, *components.packets)
        boxes = {unit: name for name, packet in components.packets.items() for unit in packet.units}
        self.pieces: Mapping[Piece, str] = {
            Piece(name, frozenset([REDUCED.name] * (name in position.reduced))): position.places.get(name)
            or boxes.get(name, OFF_BOARD)
            for name in components.units
        }
        unnamed = (name for name, one in position.hexes.items() if one.coin or one.battalions)
        off_the_ground = {name for name, unit in components.units.items() if unit.type in NOT_ON_THE_GROUND}
        ground = (at for name, at in position.places.items() if name not in off_the_ground)
        troops = [name for name in (*ground, *unnamed) if is_hex(name)]
        self._near_troops = {near for name in troops for near in (name, *components.grid.neighbours(name))}
        self._lookups = self._of_the_map() | self._of_the_hexes() | self._of_the_forces() | self._of_the_tracks()
        self._around = cache(self._neighbours)

    def fact(self, fact: Fact, names: tuple[str, ...]) -> Plain | None:
        return self._lookups[fact](*names)

    def neighbours(self, place: str) -> Sequence[str]:
        return self._around(place)

    def _neighbours(self, place: str) -> Sequence[str]:
        return [one for one in self.components.grid.neighbours(place) if one in self._hexes] if is_hex(place) else ()

    def _of_the_map(self) -> Lookups:
        components = self.components

        def described(place: str) -> Hex:
            return components.hexes.get(place, Hex()) if place in self._hexes else _NO_HEX

        def mark(name: str, absent: Plain, place: str) -> Plain | None:
            stated: Plain | None = getattr(described(place), name)
            return absent if stated is None and described(place).terrain else stated

        def installation(place: str) -> Plain | None:
            """One that the insurgents are said to hold is there, unless the map shows the hex without it."""
            stated = mark("installation", False, place)
            seized = self.position.hexes.get(place, _EMPTY).installation == "insurgent"
            return True if stated is None and seized else stated

        def area(place: str) -> str:
            return "hex" if place in self._hexes else {AT_SEA: "sea", OFF_BOARD: "off"}.get(place, "packet")

        marks = (facts.AIRFIELD, facts.AIRBASE, facts.PORT)
        return {
            **{fact: partial(mark, fact.name, False) for fact in marks},
            facts.INSTALLATION: installation,
            facts.AREA: area,
            facts.TERRAIN: lambda place: described(place).terrain,
            facts.CENTER: lambda place: mark(
                "center", "urban" if described(place).terrain == "urban" else "none", place
            ),
            facts.FOREIGN: lambda place: bool(described(place).foreign),
            facts.ALL_SEA: lambda place: described(place).terrain == "sea",
            facts.ADJACENT: lambda one, other: other in self.neighbours(one),
            facts.WATER: lambda *pair: frozenset(pair) in components.water,
            facts.ROAD: lambda *pair: None if components.roads is None else frozenset(pair) in components.roads,
        }

    def _of_the_hexes(self) -> Lookups:
        def at(read: Callable[[Standing], Plain | None]) -> Callable[[str], Plain | None]:
            return lambda place: read(self.position.hexes.get(place, _EMPTY))

        return {
            facts.HELD: at(lambda one: one.control == "insurgent"),
            facts.SEIZED: at(lambda one: one.installation == "insurgent"),
            facts.HIDDEN_DACS: at(lambda one: one.dacs - one.active),
            facts.ACTIVE_DACS: at(lambda one: one.active),
            facts.PACS: at(lambda one: one.pacs),
            facts.UNSEEN: at(lambda one: one.hidden),
            facts.COIN: at(lambda one: one.coin),
            facts.BATTALIONS: at(lambda one: one.battalions),
            facts.SOF: at(lambda one: one.sof),
            facts.ATTACKED: at(lambda one: one.attacked),
            facts.UNDER_A_MARKER: at(lambda one: one.clearing),
            facts.BACKED_OFF: at(lambda one: one.backed_off),
            facts.ACTIVE_ER: at(lambda one: one.er),
            facts.ZOC: at(lambda one: one.zoc),
            facts.TROOPS_NEAR: lambda place: place in self._near_troops,
            facts.DISTANT_ZOC: lambda place: place not in self._near_troops and bool(self.fact(facts.ZOC, (place,))),
        }

    def _of_the_forces(self) -> Lookups:
        units, packets, position = self.components.units, self.components.packets, self.position
        numbers = {name: at for at, name in enumerate(packets, 1)}
        homes = {unit: numbers[name] for name, packet in packets.items() for unit in packet.units}
        printed = (facts.NATION, facts.TYPE, facts.SIZE, facts.ATTACK, facts.DEFENSE, facts.ALLOWANCE, facts.ER)
        return {
            **{
                fact: partial(lambda key, unit: getattr(units[unit], key), fact.name)
                for fact in (*printed, facts.REPLACEMENT)
            },
            facts.UNARMED: lambda unit: units[unit].attack == 0,
            facts.SHIPS_LISTED: lambda: any(unit.type == "naval" for unit in units.values()),
            facts.NUMBER: lambda place: numbers.get(place, 0),
            facts.HOME: lambda unit: homes.get(unit, 0),
            facts.PACKET_VP: lambda place: packets.get(place, _NO_PACKET).vp,
            facts.TROOPS: lambda place: packets.get(place, _NO_PACKET).troops,
            facts.IN_PLAY: lambda place: place in position.packets,
            facts.CHOSEN: lambda place: place in position.packets or place in position.withdrawn,
        }

    def _of_the_tracks(self) -> Lookups:
        position = self.position

        def figure(section: str, *keys: str) -> Plain | None:
            return (position.tracks if section == "position" else self.components.charts).get(keys)

        return {
            **{fact: partial(figure, *where) for fact, where in facts.FIGURES.items()},
            facts.SPARE_BATTALIONS: lambda: position.tracks.get(("battalions",), LARGEST),
            facts.FIRST_PLAYER: lambda: self.components.first_player,
            facts.INITIATIVE: lambda: position.initiative,
            facts.TURN: lambda: position.turn,
            facts.CONTROL_SETTLED: lambda: CONTROL in self.past,
            facts.JUST_MOVED: lambda: position.phase == "ambush",
            facts.OPTION: lambda rule: rule in position.options,
        }
