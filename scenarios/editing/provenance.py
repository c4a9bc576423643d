"""Who states each value of a scenario: the rulebook, a stand-in set, or the user."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any

from pydantic import BaseModel

from ...model.rulebook.attributes import Group
from ..definition import GameDefinition
from ..load import Basis, Document
from ..schema.file_format import FileFormat, Source
from ..schema.names import Names
from ..schema.validate import validate
from ..text.source import Entries
from .editor import Trail
from .editor_spec import Cell
from .forms.hex_forms import hex_by_hex

_ACRONYMS = {
    one.lower(): one for one in ("NP", "VP", "IP", "ER", "ZOC", "SOF", "ISR", "IW", "HQ", "DACs", "PACs", "COIN")
}


def _plain(value: object) -> Any:
    """What a part of a file says, as plain data, without the defaults."""
    if isinstance(value, BaseModel):
        return {name: _plain(one) for name, one in value if name in value.model_fields_set}
    if isinstance(value, Mapping):
        return {str(name): _plain(one) for name, one in value.items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    return value if isinstance(value, int | None) else str(value)


def _own_sections(basis: Basis) -> dict[str, Any]:
    """What the user states, in the file and in those that it names, but for the orders, goals and rules."""
    left_out = ("orders", "goals", "wishes", "rulings", "house_rules", "$schema")
    whole = Entries({name: one for name, one in basis.whole.items() if name not in left_out})
    return dict(_plain(validate(basis.reader.format.file, whole, [])))


def who_states(document: Document) -> Provenance:
    return _who_states(document.basis, document.definition)


@lru_cache(maxsize=2)
def _who_states(basis: Basis, definition: GameDefinition) -> Provenance:
    file_format, own = definition.format, hex_by_hex(_own_sections(basis))
    layers: list[Any] = [*_base(file_format, own["components"].get("base", "printed")), ("own", own)]
    return Provenance(file_format, layers, definition.editor().spellings)


@cache
def _base(file_format: FileFormat, base: str) -> list[Any]:
    return [(source, hex_by_hex({"components": _plain(layer)})) for source, layer in file_format.bases(base)]


class Provenance:
    """Finds a value of a scenario with its source, and makes the cell that edits it. A later layer hides an earlier."""

    def __init__(
        self, file_format: FileFormat, layers: list[tuple[Source, dict[str, Any]]], spellings: Mapping[str, str]
    ) -> None:
        self.format, self.layers = file_format, layers
        self._key: Callable[[str], str] = Names("", [], spellings).key
        self._keyed: dict[int, dict[str, Any]] = {}
        self._reached: dict[tuple[str, ...], list[tuple[Source, Any]]] = {(): list(layers)}

    @staticmethod
    def of_base(file_format: FileFormat, base: str) -> Provenance:
        """What a base states, with nothing laid over it."""
        return Provenance(file_format, _base(file_format, base), {})

    def find(self, *trails: Trail) -> tuple[Any, Source | None]:
        """The value at the first of these trails that has one, and who states it."""
        for trail in trails:
            for source, value in self._at(tuple(trail))[-1:]:
                return value, source
        return None, None

    def is_stand_in(self, *trails: Trail) -> bool:
        return self.find(*trails)[1] == "stand-in"

    def names(self, trail: Trail) -> list[str]:
        """The keys that any layer has there."""
        found: dict[str, str] = {}
        for _, section in self._at(tuple(trail)):
            for name in section:
                found.setdefault(self._key(name), name)
        return list(found.values())

    def cells(self, group: Group, *names: str, without: Collection[str] = ()) -> list[Cell]:
        """A cell for each key that takes a word, a number or a list of them. A table's row needs its name."""
        trail = [*(step for step in group.trail if isinstance(step, str)), *names]
        return [
            self.cell(label(name), (*trail, name), sort, choices, about)
            for name, sort, choices, about in _simple_keys(self.format.model(group))
            if name not in without and group.attributes[name].cell
        ]

    def cell(self, label: str, trail: Trail, sort: Any, choices: Iterable[str] = (), about: str = "") -> Cell:
        if sort == "member":
            listed = map(self._key, self.find(trail[:-1])[0] or ())
            return Cell(label, tuple(trail), sort, self._key(trail[-1]) in listed, help=about)
        return Cell(label, tuple(trail), sort, *self.find(trail), tuple(choices), about)

    def _at(self, trail: tuple[str, ...]) -> list[tuple[Source, Any]]:
        """What each layer has there, if anything."""
        if trail not in self._reached:
            below = ((source, self._under(one, trail[-1])) for source, one in self._at(trail[:-1]))
            self._reached[trail] = [one for one in below if one[1] is not None]
        return self._reached[trail]

    def _under(self, section: object, name: str) -> Any:
        if not isinstance(section, dict):
            return None
        if name not in section and id(section) not in self._keyed:
            self._keyed[id(section)] = {self._key(key): one for key, one in section.items()}
        return section[name] if name in section else self._keyed[id(section)].get(self._key(name))


def label(key: str) -> str:
    """A key as the page shows it."""
    return " ".join(_ACRONYMS.get(word, word) for word in key.split("_"))


@cache
def _simple_keys(model: type[BaseModel]) -> list[tuple[str, str, list[str], str]]:
    keys = model.model_json_schema()["properties"].items()
    return [(name, *sort, one.get("description", "")) for name, one in keys for sort in _sort(one)]


def _sort(schema: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    """Nothing for a key that holds a mapping, or a list of more than words."""
    forms = [one for one in schema.get("anyOf", [schema]) if one.get("type") != "null"]
    first = forms[0]
    if "enum" in first:
        yield "choice", first["enum"]
    elif first.get("type") == "array":
        if "$ref" not in first["items"] and first["items"].get("type") not in ("array", None):
            yield "list", []
    elif "$ref" not in first and first.get("type") != "object":
        yield {"boolean": "tick", "integer": "number"}.get(str(first.get("type")), "text"), []
