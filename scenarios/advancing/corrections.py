"""Corrections: what the dice and the enemy did, written in the keys of a position."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from ...model.hexes import is_hex
from ...model.rulebook.attributes import Attribute, ByName, Group, Members, NameSet, Shape
from ..load import Document
from ..schema.fields import read_number
from ..schema.names import Names, key
from ..text.errors import InputError, Mistake, quoted, suggestion
from ..text.source import Entries, Items, Node, Text, mistake, to_data
from .position import read
from .writer import PositionWriter, as_written

EXAMPLE = "{units: {PLACE: [UNIT]}, not: {units: [UNIT]}}"


def correct(writer: PositionWriter, document: Document, node: Node, source: str) -> None:
    """Lay a correction over the writer's position. Its mistakes are said to be in the `source`."""
    if not isinstance(node, Entries) or not node:
        raise InputError(Mistake(source, None, f"A correction needs keys of the position, as in {EXAMPLE}."))
    before = read(document, writer.data | {"orders": None, "goals": None})
    _Corrector(writer, before).correct(node)
    try:
        read(document, writer.data, source)
    except InputError as error:
        raise InputError(*(Mistake(source, None, one.message) for one in error.mistakes)) from None


class _Corrector:
    """Mappings merge by key, lists of names add, a signed number is a change, and any other value replaces."""

    def __init__(self, writer: PositionWriter, before: Document) -> None:
        self.writer, self.declared, self.board = writer, writer.declared, before.scenario.board
        self.mistakes: list[Mistake] = []
        self.find_unit = before.vocabulary().find_unit
        sections = {name: one for name, one in self.declared.file.attributes.items() if isinstance(one.shape, Group)}
        self.keys = self.declared.position.attributes | sections
        for fixed in ("components", "position", "turn"):
            del self.keys[fixed]

    def correct(self, node: Entries) -> None:
        for name, value in node.items():
            if name == "position" and isinstance(value, Entries):
                self.correct(value)
            elif name == "not":
                self._take_out(value)
            elif name == "full" and "reduced" in self.keys:
                self._enlist(self.keys["reduced"], value, False)
            elif name == "units":
                self._move(value)
            elif name in self.keys:
                self._set(self.keys[name], self.keys[name].shape, (), value)
            else:
                hint = "Put a space after the colon." if ":" in name else suggestion(name, [*self.keys, "not"])
                self._complain(name, f"A correction cannot set {quoted(name)}. {hint}")
        if self.mistakes:
            raise InputError(*self.mistakes)

    def _set(self, attribute: Attribute, shape: Shape, names: tuple[str, ...], value: Node) -> None:
        if isinstance(shape, Members):
            self._enlist(attribute, value, True)
        elif isinstance(shape, Group) and isinstance(value, Entries):
            for name, one in value.items():
                if inner := shape.attributes.get(name):
                    self._set(inner, inner.shape, names, one)
                else:
                    hint = suggestion(name, shape.attributes)
                    self._complain(name, f"`{attribute.key}` has no key {quoted(name)}. {hint}")
        elif isinstance(shape, ByName) and isinstance(value, Entries):
            for name, one in value.items():
                self._set(attribute, shape.values, (*names, str(name)), one)
        elif isinstance(value, Text) and re.match(r"\s*[+−-]\s*[\d.]", value):
            self._change(attribute, names, value)
        else:
            self.writer.set(self.writer.trail_of(attribute, names), to_data(value))

    def _change(self, attribute: Attribute, names: tuple[str, ...], change: Text) -> None:
        trail = self.writer.trail_of(attribute, names)
        old: Any = self.writer.get(trail)
        if old is None:
            old = attribute.value(self.board, *names) if all(map(is_hex, names)) else attribute.default
        try:
            if old is None:
                raise ValueError(f"is not stated, so it cannot change by {change}. Give its value, with no sign.")
            self.writer.set(trail, as_written(read_number(str(old)) + read_number(change.replace(" ", "", 1))))
        except ValueError as error:
            self._complain(change, f"`{attribute.key}` {error}")

    def _move(self, stacks: Node) -> None:
        if not isinstance(stacks, Entries):
            self._complain(stacks, "`units` needs the form {PLACE: [UNIT, ...]}.")
            return
        # A box that no order can name, such as that of the units yet to come, is no place in a file either.
        boxes = {key(one) for one in self.board.pieces.values() if one not in self.board.places}
        boxes.discard(key(self.declared.eliminated))
        for place, units in stacks.items():
            for unit in self._names("units", self.declared.units, units):
                self.writer.place(unit, None if key(place) in boxes else str(place))

    def _take_out(self, lists: Node) -> None:
        every = {one.key: one for one in self.declared.position.all_attributes() if isinstance(one.shape, Members)}
        if not isinstance(lists, Entries):
            self._complain(lists, "`not` needs the form {units: [UNIT, ...]}, or the key of another list.")
            return
        for name, names in lists.items():
            if name == "units":
                for unit in self._names(name, self.declared.units, names):
                    self.writer.place(unit, None)
            elif name in every:
                self._enlist(every[name], names, False)
            elif isinstance(group := getattr(self.keys.get(name), "shape", None), Group) and group.attributes:
                self._take_out(names)
            else:
                hint = suggestion(name, ["units", *every])
                self._complain(name, f"The position has no list {quoted(name)} to take a name from. {hint}")

    def _enlist(self, attribute: Attribute, names: Node, wanted: bool) -> None:
        shape = attribute.shape
        assert isinstance(shape, Members)
        trail = self.writer.trail_of(attribute, ())
        for name in self._names(attribute.key, shape.among, names):
            listed = Names("", [], shape.among.spellings, map(str, self.writer.items(trail)))
            if wanted and attribute.key == "eliminated":
                self.writer.place(name, self.declared.eliminated)
            elif wanted or any(self.writer.same(one, name) for one in listed):
                self.writer.enlist(trail, listed.get(name) or name, wanted)
            else:
                self._complain(names, f"{quoted(name)} is not under `{attribute.key}`, so it cannot be taken out.")
        if shape.optional and self.writer.get(trail) is None:
            self.writer.put(trail, [])

    def _names(self, under: str, among: NameSet, node: Node) -> Iterator[str]:
        for name in node if isinstance(node, Items) else [node]:
            try:
                if not isinstance(name, Text):
                    raise ValueError("needs a list of names, such as [a, b].")
                yield str(self.find_unit(name) if among is self.declared.units else name)
            except ValueError as error:
                self._complain(
                    name or node, f"`{under}`{f': {quoted(name)}' if isinstance(name, Text) else ''} {error}"
                )

    def _complain(self, where: object, message: str) -> None:
        self.mistakes.append(mistake(where, message))


def changes(old: Mapping[str, Any], new: Mapping[str, Any], above: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each key whose value differs between two mappings, at any depth, with the old value and the new."""
    for name in {**old, **new}:
        before, after = old.get(name), new.get(name)
        if all(isinstance(one, Mapping | None) for one in (before, after)):
            yield from changes(before or {}, after or {}, f"{above}{name}: ")
        elif before != after:
            yield f"{above}{name}", before, after
