"""Laying a file's hexes and counters over what the book prints, and over the stand-in set if it asks for that."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from ...model.hexes import Grid, is_hex
from ...model.iran import components as model
from ...model.iran.board import BOXES
from ...model.iran.book.counters import Counter
from ...model.iran.book.forces import COUNTERS, SPELLINGS
from ...model.iran.book.places import PLACE_SPELLINGS, PRINTED_HEXES
from ..errors import InputError, Mistake, closest, note, quoted
from ..fields import Section, read_whole
from ..names import Names
from ..source import mistake
from ..syntax import parse
from ..validate import validate
from . import schema

STAND_INS = (
    "Stand-ins: this rests on the practice set, whose map and counter values are invented and are not the game's own."
)
_LIMITS = ("air transport", "sea transport")
_HEX_ADVICE = "A hex is four digits, column then row, as in 0212."


@cache
def practice() -> schema.Components:
    mistakes: list[Mistake] = []
    text = files(__package__).joinpath("practice.yaml").read_text(encoding="utf-8")
    read = validate(schema.Components, parse(text, "practice.yaml", mistakes), mistakes)
    if mistakes:
        raise InputError(*mistakes)
    return read


def printed_facts() -> list[tuple[str, str]]:
    return [(one.rule, f"{name} is {one.name}, which has a port.") for name, one in PRINTED_HEXES.items()]


class Box:
    """The components of one scenario, and the names by which the rest of the file can refer to them."""

    def __init__(self, own: schema.Components, mistakes: list[Mistake]) -> None:
        self.mistakes = mistakes
        self.units = Names("unit", mistakes, SPELLINGS, COUNTERS)
        self.boxes = Names("hex or box", mistakes, PLACE_SPELLINGS, BOXES)
        layers = [*([practice()] if own.base == "practice" else []), own]
        self.units.distinct(own.units)
        self.components = model.Components(
            Grid(own.even_columns_lower is not False), self._hexes(layers), self._units(layers), self._card(own)
        )

    def unit(self, name: str) -> str:
        return self.units.find(name, "A counter that the book does not name goes under `components: units`.") or name

    def place(self, name: str) -> str:
        return str(name) if is_hex(name) else self.boxes.find(name, _HEX_ADVICE) or name

    def hex(self, name: str) -> str | None:
        if not is_hex(name):
            note(self.mistakes, mistake(name, f"{quoted(name)} is no hex. {_HEX_ADVICE}"))
        return str(name) if is_hex(name) else None

    def _hexes(self, layers: list[schema.Components]) -> dict[str, model.Hex]:
        """A later entry is laid over an earlier one, mark by mark."""
        hexes = {
            name: model.Hex(port=one.port, coast=one.coast, foreign=False, qeshm=False)
            for name, one in PRINTED_HEXES.items()
        }
        for written, marks in (one for layer in layers for one in layer.hexes.items()):
            stated, blank = _stated(marks), model.Hex()
            for name in self._block(written):
                hexes[name] = replace(hexes.get(name, blank), **stated)
        return hexes

    def _block(self, written: str) -> Iterator[str]:
        corners = [corner.strip() for corner in written.replace("–", "-").split("-")]
        if len(corners) > 2 or not all(map(is_hex, corners)):
            note(
                self.mistakes,
                mistake(
                    written, f"{quoted(written)} is no hex. {_HEX_ADVICE} A block is two corners, as in 2201-2605."
                ),
            )
            return
        columns, rows = ([int(corner[part]) for corner in corners] for part in (slice(2), slice(2, 4)))
        for column in range(min(columns), max(columns) + 1):
            yield from (f"{column:02}{row:02}" for row in range(min(rows), max(rows) + 1))

    def _units(self, layers: list[schema.Components]) -> dict[str, model.Unit]:
        units = {name: model.Unit(one, movement=one.movement, airborne=one.airborne) for name, one in COUNTERS.items()}
        for written, values in (one for layer in layers for one in layer.units.items()):
            stated = _stated(values)
            nation, arm = stated.pop("nation", None), stated.pop("arm", None)
            if (name := self.units.get(written)) is None and nation and arm:
                name = self.units.declare(written)
                units[name] = model.Unit(Counter(nation, "", arm, ""))
            if name is None:
                near = "".join(f"Did you mean {quoted(one)}? " for one in closest(written, self.units)[:1])
                advice = "A counter that the book does not name needs `nation:` and `arm:`."
                note(self.mistakes, mistake(written, f"The book has no unit named {quoted(written)}. {near}{advice}"))
            elif (nation or units[name].printed.nation, arm or units[name].printed.arm) != (
                units[name].printed.nation,
                units[name].printed.arm,
            ):
                note(
                    self.mistakes,
                    mistake(
                        written,
                        f"The book gives {quoted(name)} another nation or arm. Rename yours, or leave those out.",
                    ),
                )
            else:
                units[name] = replace(units[name], **stated)
        others = {key: value for layer in layers for key, value in _stated(layer.other_units).items()}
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


def _stated(section: Section) -> dict[str, Any]:
    return {key: getattr(section, key) for key in section.model_fields_set}
