"""Laying a file's hexes and counters over what the book prints, and over the stand-in set if it asks for that."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from ...model.hexes import Grid, is_hex
from ...model.iran import components as model
from ...model.iran.board import BOXES
from ...model.iran.book.counters import Counter
from ...model.iran.book.forces import COUNTERS, SPELLINGS
from ...model.iran.book.places import PLACE_SPELLINGS, PRINTED_HEXES, SEAS
from ..errors import Mistake, closest, note, quoted
from ..fields import read_whole
from ..hexes import HEX_ADVICE, block_of
from ..layers import last_stated, shipped, stated
from ..names import Names
from ..source import mistake
from . import schema

STAND_INS = (
    "Stand-ins: this rests on the practice set, whose map and counter values are invented and are not the game's own."
)
NEW_UNIT = "A counter that the book does not name goes under `components: units`."
_LIMITS = ("air transport", "sea transport")


@cache
def practice() -> schema.Components:
    return shipped(schema.Components, __package__, "practice.yaml")


def printed_facts() -> list[tuple[str, str]]:
    return [(one.rule, f"{name} is {one.name}, which has a port.") for name, one in PRINTED_HEXES.items()]


class Box:
    """The components of one scenario, and the names by which the rest of the file can refer to them."""

    def __init__(self, own: schema.Components, where: object, mistakes: list[Mistake]) -> None:
        self.mistakes = mistakes
        self.units = Names("unit", mistakes, SPELLINGS, COUNTERS)
        self.boxes = Names("hex or box", mistakes, PLACE_SPELLINGS, BOXES)
        layers = [*([practice()] if own.base == "practice" else []), own]
        self.seas = Names("sea", mistakes, names=SEAS)
        self.units.distinct(own.units)
        track = last_stated(layers, "patrol_track")
        if track is not None and (track[:1] != ["0"] or len(set(track)) < len(track)):
            mistakes.append(mistake(where, "`patrol_track` needs each box once, starting with 0."))
        self.components = model.Components(
            grid=Grid(own.even_columns_lower is not False),
            hexes=self._hexes(layers),
            units=self._units(layers),
            card=self._card(own),
            arrows=self._pairs(last_stated(layers, "arrows")),
            omz_borders=self._pairs(last_stated(layers, "omz_borders")),
            whole=own.base == "practice",
            patrol_track=None if track is None else tuple(track),
            range_from_russia=last_stated(layers, "range_from_russia"),
        )

    def unit(self, name: str) -> str:
        return self.units.find(name, NEW_UNIT) or name

    def place(self, name: str) -> str:
        return str(name) if is_hex(name) else self.boxes.find(name, HEX_ADVICE) or name

    def box(self, name: str) -> str:
        return self.boxes.find(name) or name

    def _pairs(self, pairs: list[list[str]] | None) -> frozenset[frozenset[str]] | None:
        return None if pairs is None else frozenset(frozenset(map(self.box, pair)) for pair in pairs)

    def _hexes(self, layers: list[schema.Components]) -> dict[str, model.Hex]:
        """A later entry is laid over an earlier one, mark by mark."""
        hexes = {
            name: model.Hex(name=one.name, city=one.city, port=one.port, coast=one.coast, foreign=False, qeshm=False)
            for name, one in PRINTED_HEXES.items()
        }
        for written, marks in (one for layer in layers for one in layer.hexes.items()):
            given, blank = stated(marks), model.Hex()
            for key, names in (("near", self.seas), ("hexes_from", self.boxes)):
                given |= {key: names.keyed(given[key])} if key in given else {}
            for name in block_of(written, self.mistakes):
                hexes[name] = replace(hexes.get(name, blank), **given)
        return hexes

    def _units(self, layers: list[schema.Components]) -> dict[str, model.Unit]:
        units = {name: model.Unit(one, movement=one.movement, airborne=one.airborne) for name, one in COUNTERS.items()}
        for written, values in (one for layer in layers for one in layer.units.items()):
            given = stated(values)
            nation, arm = given.pop("nation", None), given.pop("arm", None)
            service = given.pop("service", None) or (
                {"air": "USAF", "naval": "USN"}.get(arm, "Army") if nation == "US" else ""
            )
            if (name := self.units.get(written)) is None and nation and arm:
                name = self.units.declare(written)
                units[name] = model.Unit(Counter(nation, service, arm, ""))
            if name is None:
                near = "".join(f"Did you mean {quoted(one)}? " for one in closest(written, self.units)[:1])
                advice = "A counter that the book does not name needs `nation:` and `arm:`."
                note(self.mistakes, mistake(written, f"The book has no unit named {quoted(written)}. {near}{advice}"))
            elif nation not in (None, units[name].printed.nation) or arm not in (None, units[name].printed.arm):
                message = f"The book gives {quoted(name)} another nation or arm. Rename yours, or leave those out."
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
        limits.distinct(own.card)
        card: dict[str, dict[int, int]] = {}
        for written, rises in own.card.items():
            for turn, rise in rises.items():
                try:
                    card.setdefault(limits.find(written) or written, {})[read_whole(turn, 1)] = rise
                except ValueError as error:
                    note(self.mistakes, mistake(turn, f"A turn on the card {error}"))
        return card
