"""The tools that the hex games share. Their files describe a hex by its number, or a block by two corners."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ....model.hexes import is_hex
from ...load import Document
from ...schema.hexes import block_of
from ...text.errors import InputError, Mistake
from ..editor import Editor
from ..editor_spec import Tool

HEXES = ("components", "hexes")


def hexes_in(written: str) -> list[str]:
    """The hex, or those of the block, that a key stands for."""
    mistakes: list[Mistake] = []
    found = block_of(written, mistakes)
    if mistakes:
        raise InputError(*mistakes)
    return found


def hex_by_hex(sections: Mapping[str, Any]) -> dict[str, Any]:
    """A file's sections, with each block of hexes written out."""
    whole = dict(sections)
    for section in ("components", "position"):
        hexes: dict[str, dict[str, Any]] = {}
        for written, marks in sections.get(section, {}).get("hexes", {}).items():
            hexes |= {name: hexes.get(name, {}) | marks for name in hexes_in(written)}
        whole[section] = sections.get(section, {}) | {"hexes": hexes}
    return whole


def map_brushes(terrains: Sequence[str], marks: Sequence[str], *others: Tool) -> list[Tool]:
    """The tools that paint each terrain, then any `others`, then those that add and rub out each mark."""
    return [
        *(brush("Terrain", terrain, "terrain", terrain) for terrain in terrains),
        *others,
        *(brush("Mark", mark, mark, True) for mark in marks),
        *(brush("Rub out", f"no {mark}", mark, False) for mark in marks),
    ]


def brush(group: str, label: str, key: str, value: object, section: Sequence[str] = HEXES) -> Tool:
    """The tool that gives a hex, or a block, this value."""

    def paint(editor: Editor, _: Document, places: Sequence[str]) -> None:
        painted = set(hexes_in(places[0]))
        for written in list(editor.get(section) or ()):
            # A later entry is laid over an earlier one, so none may be left to hide the paint.
            if written != places[0] and set(hexes_in(written)) <= painted:
                editor.put((*section, written, key), None)
        marks = dict(editor.get((*section, places[0])) or {}) | {key: value}
        later = list(editor.get(section) or ())
        if places[0] in later and any(not is_hex(one) for one in later[later.index(places[0]) + 1 :]):
            editor.put((*section, places[0]), None)
        editor.put((*section, places[0]), {name: one for name, one in marks.items() if one is not None})

    return Tool(group, label, paint)
