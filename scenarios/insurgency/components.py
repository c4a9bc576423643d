"""Laying a file's map, counters and charts over the stand-in set, if it asks for that."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from ...model.hexes import Grid, is_hex
from ...model.insurgency import components as model
from ...model.logic.terms import Number
from ..schema.hexes import HEX_ADVICE, TERRAIN_SPELLINGS, by_hex, read_hex
from ..schema.layers import last_stated, shipped, stated
from ..schema.names import Names
from ..text.errors import Mistake, note, quoted
from ..text.source import mistake
from . import schema

STAND_INS = "Stand-ins: this rests on the practice scenario, whose map and values are invented, not the game's own."
NEW_UNIT = "A COIN counter goes under `components: units`."


@cache
def practice() -> schema.Components:
    return shipped(schema.Components, __package__, "practice.yaml")


class ComponentsReader:
    """The components of one scenario, and the names by which the rest of the file can refer to them."""

    def __init__(self, own: schema.Components, mistakes: list[Mistake]) -> None:
        self.mistakes = mistakes
        self._layers = layers = [*([practice()] if own.base == "practice" else []), own]
        self.units, self.packets = Names("unit", mistakes), Names("packet", mistakes)
        self.nations = Names("nation", mistakes, schema.NATION_SPELLINGS, model.NATIONS)
        self.units.distinct(own.units)
        self.packets.distinct(own.packets)
        self._grid = Grid(own.even_columns_lower is not False or own.base == "practice")
        roads = [layer.roads for layer in layers if layer.roads is not None]
        self.components = model.Components(
            grid=self._grid,
            hexes=self._hexes(),
            roads=self._pairs([road for some in roads for road in some]) if roads else None,
            water=self._pairs([pair for layer in layers for pair in layer.water]),
            units=self._units(),
            packets=self._packets(),
            charts=dict(figure for layer in layers for figure in self._figures(layer)),
            first_player=last_stated(layers, "first_player"),
            turns=last_stated(layers, "turns"),
        )

    def unit(self, name: str) -> str:
        return self.units.find(name, NEW_UNIT) or name

    def hex(self, name: str) -> str:
        return read_hex(name, self.mistakes) or "0101"

    def place(self, name: str) -> str:
        """A hex, the sea, or a packet."""
        if is_hex(name):
            return str(name)
        return Names("hex or packet", self.mistakes, names=(model.AT_SEA, *self.packets)).find(name, HEX_ADVICE) or name

    def _hexes(self) -> dict[str, model.Hex]:
        marks: dict[str, dict[str, Any]] = {}
        for _, block, one in by_hex((layer.hexes for layer in self._layers), self.mistakes):
            for name in block:
                marks[name] = marks.get(name, {}) | stated(one)
        return {name: model.Hex(**one) for name, one in marks.items()}

    def _pairs(self, chains: list[list[str]]) -> frozenset[frozenset[str]]:
        pairs = [
            pair for chain in chains for pair in pairwise(chain) if all(read_hex(one, self.mistakes) for one in pair)
        ]
        for one, other in pairs:
            if other not in self._grid.neighbours(one):
                note(self.mistakes, mistake(other, f"{one} and {other} do not touch. List every hex along the way."))
        return frozenset(frozenset(map(str, pair)) for pair in pairs)

    def _units(self) -> dict[str, model.Unit]:
        values: dict[str, dict[str, Any]] = {}
        for written, one in (entry for layer in self._layers for entry in layer.units.items()):
            name = self.units.declare(written)
            values[name] = values.get(name, {}) | stated(one)
            if not values[name].keys() >= {"nation", "type"}:
                note(self.mistakes, mistake(written, f"The unit {quoted(written)} needs `nation:` and `type:`."))
        return {name: model.Unit(**{"nation": "other", "type": "infantry", **one}) for name, one in values.items()}

    def _packets(self) -> dict[str, model.Packet]:
        packets: dict[str, model.Packet] = {}
        merged: dict[str, schema.Packet] = {}
        for written, one in (entry for layer in self._layers for entry in layer.packets.items()):
            name = self.packets.declare(written)
            one = merged[name] = merged.get(name, one).model_copy(update=stated(one))
            units = tuple(dict.fromkeys(map(self.unit, one.units)))
            if is_hex(name) or name.casefold() in (model.AT_SEA.casefold(), model.OFF_BOARD.casefold()):
                note(self.mistakes, mistake(written, f"{quoted(written)} is the name of a place. Rename the packet."))
            for other in (other for other, packet in packets.items() if other != name and {*packet.units} & {*units}):
                note(self.mistakes, mistake(written, f"{quoted(name)} shares a unit with {quoted(other)}. Remove one."))
            if name not in packets and len(packets) >= model.MOST_PACKETS:
                note(self.mistakes, mistake(written, f"A scenario can have {model.MOST_PACKETS} packets. Remove some."))
            packets[name] = model.Packet(one.vp, units, len(units) if one.troops is None else one.troops)
        return packets

    def _figures(self, layer: schema.Components) -> Iterator[tuple[tuple[str, ...], Number]]:
        movers = Names("movement class", self.mistakes, names=model.MOVERS)
        rows = Names("terrain", self.mistakes, TERRAIN_SPELLINGS, (*model.TERRAINS, "road", "zoc"))
        centers = Names("sort of center", self.mistakes, names=model.CENTERS)
        for mover, costs in movers.keyed(layer.costs).items():
            yield from ((("costs", mover, row), cost) for row, cost in rows.keyed(costs).items())
        for key, names in (("safe_stacking", centers), ("center_vp", centers), ("replacement_vp", self.nations)):
            yield from (((key, name), figure) for name, figure in names.keyed(getattr(layer, key)).items())
        for key in ("cadres", "battalion"):
            yield from (((key, name), figure) for name, figure in stated(getattr(layer, key)).items())
