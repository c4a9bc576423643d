"""Who states each value of a scenario: the rulebook, a stand-in set, or the user."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import Any

from pydantic import BaseModel

from ..load import Document, read_in
from ..schema.names import Names
from ..schema.validate import Unread, validate
from ..text.source import Entries, Node
from .editor import Trail
from .editor_spec import Cell, Form, Source, Table

_ACRONYMS = {
    one.lower(): one for one in ("NP", "VP", "IP", "ER", "ZOC", "SOF", "ISR", "IW", "HQ", "DACs", "PACs", "COIN")
}


def stated(value: object) -> Any:
    """What a part of a file says, as plain data, without the defaults."""
    if isinstance(value, BaseModel):
        return {name: stated(one) for name, one in value if name in value.model_fields_set}
    if isinstance(value, Mapping):
        return {str(name): stated(one) for name, one in value.items()}
    if isinstance(value, list):
        return list(map(stated, value))
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    return value if isinstance(value, int | None) else str(value)


def own_sections(document: Document) -> dict[str, Any]:
    """What the user states, in the file and in those that it names, but for the orders, goals and rules."""
    left_out = ("orders", "goals", "rulings", "house_rules", "$schema")
    tree: dict[str, Node] = {name: one for name, one in document.tree.items() if name not in left_out}
    whole = Entries(tree)
    read_in(whole, document.folder, document.definition.layouts, [], Unread())
    return dict(stated(validate(document.definition.file, whole, [])))


class Provenance:
    """Each layer is laid over those before it."""

    def __init__(self, layers: Iterable[tuple[Source, Mapping[str, Any]]], spellings: Mapping[str, str]) -> None:
        self._key: Callable[[str], str] = Names("", [], spellings).key
        self._keyed: dict[int, dict[str, Any]] = {}
        self._reached: dict[tuple[str, ...], list[tuple[Source, Any]]] = {(): list(layers)}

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

    def cells(self, model: type[BaseModel], trail: Trail, without: Collection[str] = ()) -> list[Cell]:
        """A cell for each of the model's keys that takes a word, a number or a list of them."""
        return [
            self.cell(_label(name), (*trail, name), sort, choices, about)
            for name, sort, choices, about in _simple_keys(model)
            if name not in without
        ]

    def cell(self, label: str, trail: Trail, sort: Any, choices: Iterable[str] = (), about: str = "") -> Cell:
        if sort == "member":
            listed = map(self._key, self.find(trail[:-1])[0] or ())
            return Cell(label, tuple(trail), sort, self._key(trail[-1]) in listed, help=about)
        return Cell(label, tuple(trail), sort, *self.find(trail), tuple(choices), about)

    def table(
        self,
        title: str,
        model: type[BaseModel],
        trail: Trail,
        *,
        names: Iterable[str] | None = None,
        required: Collection[str] = (),
        without: Collection[str] = (),
        about: str = "",
    ) -> Table:
        """Rows can be added unless their `names` are given."""
        rows = [Form(name, self.cells(model, (*trail, name), without)) for name in names or self.names(trail)]
        needed = [one for one in self.cells(model, (*trail, "")) if one.trail[-1] in required]
        return Table(title, tuple(trail), rows, None if names else needed, about)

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


def _label(key: str) -> str:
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
