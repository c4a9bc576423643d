"""Laying a file's hexes and counters over what the book prints, and over the stand-in set if it asks for that."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import Any

from ...model.hexes import Grid, is_hex
from ...model.iran import components as model
from ...model.iran.board import BOXES
from ...model.iran.book.counters import Counter
from ...model.iran.book.forces import COUNTERS, SPELLINGS
from ...model.iran.book.places import OFF_MAP_ZONES, PLACE_SPELLINGS, PRINTED_HEXES, SEAS
from ..schema.fields import by_number
from ..schema.hexes import HEX_ADVICE, by_hex
from ..schema.layers import last_stated, shipped, stated
from ..schema.names import Names
from ..text.errors import Mistake, closest, note, quoted
from ..text.source import mistake
from . import schema

STAND_INS = (
    "Stand-ins: this rests on the practice set, whose map and counter values are invented and are not the game's own."
)
NEW_UNIT = "A counter that the book does not name goes under `components: units`."
_US_SERVICES = {"air": "USAF", "naval": "USN"}
_LIMITS = ("air transport", "sea transport")


@cache
def practice() -> schema.Components:
    return shipped(schema.Components, __package__, "practice.yaml")


def printed_facts() -> list[tuple[str, str]]:
    return [(one.rule, f"{name} is {one.name}, which has a port.") for name, one in PRINTED_HEXES.items()]


class ComponentsReader:
    """The components of one scenario, and the names by which the rest of the file can refer to them."""

    def __init__(self, own: schema.Components, where: object, mistakes: list[Mistake]) -> None:
        self.mistakes = mistakes
        self.units = Names("unit", mistakes, SPELLINGS, COUNTERS)
        self.boxes = Names("hex or box", mistakes, PLACE_SPELLINGS, BOXES)
        layers = [*([practice()] if own.base == "practice" else []), own]
        self.seas = Names("sea", mistakes, names=SEAS)
        zones = Names("Off Map Zone", mistakes, PLACE_SPELLINGS, OFF_MAP_ZONES)
        self.units.distinct(own.units)
        track = last_stated(layers, "patrol_track")
        if track is not None and (track[:1] != ["0"] or len(set(track)) < len(track)):
            mistakes.append(mistake(where, "`patrol_track` needs each box once, starting with 0."))
        self.components = model.Components(
            grid=Grid(own.even_columns_lower is not False),
            hexes=self._hexes(layers),
            units=self._units(layers),
            card=self._card(own),
            arrows=self._pairs(last_stated(layers, "arrows"), self.boxes),
            omz_borders=self._pairs(last_stated(layers, "omz_borders"), zones),
            whole=own.base == "practice",
            patrol_track=None if track is None else tuple(track),
            range_from_russia=last_stated(layers, "range_from_russia"),
        )

    def unit(self, name: str) -> str:
        return self.units.find(name, NEW_UNIT) or name

    def place(self, name: str) -> str:
        return str(name) if is_hex(name) else self.boxes.find(name, HEX_ADVICE) or name

    def _pairs(self, pairs: list[list[str]] | None, names: Names) -> frozenset[frozenset[str]] | None:
        found = set()
        for one, other in pairs or ():
            if len(pair := frozenset(names.find(end) or end for end in (one, other))) == 1:
                note(self.mistakes, mistake(other, f"{quoted(other)} is joined to itself. Name two places."))
            found.add(pair)
        return None if pairs is None else frozenset(found)

    def _hexes(self, layers: list[schema.Components]) -> dict[str, model.Hex]:
        """A later entry is laid over an earlier one, mark by mark."""
        hexes = {
            name: model.Hex(name=one.name, city=one.city, port=one.port, coast=one.coast, foreign=False, qeshm=False)
            for name, one in PRINTED_HEXES.items()
        }
        for _, block, marks in by_hex((layer.hexes for layer in layers), self.mistakes):
            given, blank = stated(marks), model.Hex()
            near, away = self.seas.keyed(marks.near), self.boxes.keyed(marks.hexes_from)
            for name in block:
                old = hexes.get(name, blank)
                merged: dict[str, Any] = {"near": {**old.near, **near}, "hexes_from": {**old.hexes_from, **away}}
                hexes[name] = replace(old, **given | merged)
        return hexes

    def _units(self, layers: list[schema.Components]) -> dict[str, model.Unit]:
        units = {name: model.Unit(one, movement=one.movement, airborne=one.airborne) for name, one in COUNTERS.items()}
        for written, values in (one for layer in layers for one in layer.units.items()):
            given = stated(values)
            own = {key: given.pop(key) for key in ("nation", "service", "arm") if key in given}
            if (name := self.units.get(written)) is None and (nation := values.nation) and (arm := own.get("arm")):
                service = values.service or (_US_SERVICES.get(arm, "Army") if nation == "US" else "")
                name = self.units.declare(written)
                units[name] = model.Unit(Counter(nation, service, arm, ""))
            if name is None:
                near = "".join(f"Did you mean {quoted(one)}? " for one in closest(written, self.units)[:1])
                advice = "A counter that the book does not name needs `nation:` and `arm:`."
                note(self.mistakes, mistake(written, f"The book has no unit named {quoted(written)}. {near}{advice}"))
            elif other := [key for key, value in own.items() if getattr(units[name].printed, key) != value]:
                message = f"The book gives {quoted(name)} another {other[0]}. Rename yours, or leave that out."
                note(self.mistakes, mistake(written, message))
            else:
                units[name] = replace(units[name], **given)
        for name, unit in units.items():
            units[name] = replace(unit, carrier=self.unit(unit.carrier)) if unit.carrier else unit
        others = {key: value for layer in layers for key, value in stated(layer.other_units).items()}
        return {
            name: replace(unit, **{key: value for key, value in others.items() if getattr(unit, key) is None})
            if others
            else unit
            for name, unit in units.items()
        }

    def _card(self, own: schema.Components) -> dict[str, dict[int, int]] | None:
        if own.card is None:
            return None
        limits = Names("limit", self.mistakes, names=_LIMITS)
        rises = limits.keyed(own.card).items()
        return {limit: by_number(turns, "A turn on the card", self.mistakes, 1) for limit, turns in rises if turns}
