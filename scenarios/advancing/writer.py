"""Writing values into a scenario by their attributes, wherever and however the file spells them."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import Any

from ...model.engine.carryover import FileValue
from ...model.logic.terms import Range
from ...model.rulebook.attributes import Attribute, Listed, Members, NameSet
from ..definition import GameDefinition
from ..editing.editor import Data, Editor
from ..schema.hexes import block_of
from ..schema.names import Names
from ..text.rewrite import gist


class PositionWriter(Editor):
    """Changes its own copy of a scenario's data. `notes` has each value that the file could not hold as it was."""

    def __init__(self, data: Data, definition: GameDefinition) -> None:
        self.declared = declared = definition.format.declared
        spellings = definition.editor().spellings if definition.load_editor else {}
        super().__init__(data, {**declared.units.spellings, **declared.places.spellings, **spellings})
        self.notes: list[str] = []

    def write(self, entry: FileValue) -> None:
        """A truth puts the last name in a list or takes it out, and a list is added to the one that is there."""
        attribute, names, value = entry
        trail = self.trail_of(attribute, names)
        if isinstance(attribute.shape, Members) and names:
            self.enlist(trail, names[-1], bool(value))
        elif isinstance(attribute.shape, Listed) and isinstance(value, list):
            self.put(trail, [*self.items(trail), *value])
        elif value is None or (value == attribute.default and not self._under_a_block(trail)):
            self.put(trail, None)
        else:
            self.set(trail, self._fitted(attribute, value))

    def set(self, trail: list[str], value: object) -> None:
        """As `put`. A hex goes after any block that covers it, since the later entry holds."""
        if gist(self.get(trail)) != gist(value):
            self.put(trail, value)
            if self._under_a_block(trail):
                table = self.get(trail[:-2])
                table[trail[-2]] = table.pop(trail[-2])

    def place(self, unit: str, place: str | None) -> None:
        eliminated = bool(place) and self.same(place, self.declared.eliminated)
        self.stand(unit, None if eliminated else place)
        if eliminated:
            self.enlist(("position", "eliminated"), unit, True)

    def trail_of(self, attribute: Attribute, names: tuple[str, ...]) -> list[str]:
        """The keys that lead to a value; or with too few names, to the mapping that holds it."""
        trail: list[str] = []
        rest = list(names)
        for step in attribute.trail:
            if isinstance(step, NameSet) and not rest:
                break
            trail.append(step if isinstance(step, str) else self.as_written(trail, step, rest.pop(0)))
        return trail

    def as_written(self, trail: list[str], among: NameSet, name: str) -> str:
        """The spelling that the mapping at the end of the trail has for a name."""
        return Names("", [], among.spellings, self.get(trail) or ()).get(name) or name

    def _under_a_block(self, trail: list[str]) -> bool:
        rows = self.get(trail[:-2]) if len(trail) > 2 else None
        return any(one != trail[-2] and trail[-2] in block_of(one, []) for one in rows or ())

    def _fitted(self, attribute: Attribute, value: Any) -> object:
        if isinstance(value, bool) or not isinstance(domain := attribute.domain, Range):
            return value
        fitted = min(max(math.floor(value) if domain.whole else value, domain.low), domain.high)
        if fitted != value:
            self.notes.append(f"`{attribute.key}` came to {value}, which a file cannot hold. It is now {fitted}.")
        return as_written(fitted)


def as_written(number: Fraction | float) -> object:
    """A number as a file reads it back exactly."""
    exact = Fraction(number)
    if exact.denominator == 1:
        return int(exact)
    return float(exact) if 1000 % exact.denominator == 0 else str(exact)
