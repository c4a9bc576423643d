"""Spreadsheets, or a table that was pasted from one, as the components that a file would write."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from ..schema.fields import stated
from ..schema.hexes import block_of, read_hex
from ..schema.validate import validate
from ..text.errors import InputError, Mistake, refusal
from ..text.source import Entries, Items, Text
from .layout import Layout
from .tables import TablesReader


def read_components(
    model: type[BaseModel],
    layouts: Sequence[Layout],
    paths: Sequence[Path],
    notes: list[str],
    pasted: str | None = None,
) -> tuple[Entries, dict[str, Any]]:
    """The tree, which knows each value's row, and the same as plain data, with each value in its standard form.

    With `pasted`, that text stands for the one file, whose name is then only a clue to the sort of table.
    """
    reader, mistakes = TablesReader(layouts, layouts), list[Mistake]()
    for number, file in enumerate(paths):
        try:
            if os.path.realpath(file) in map(os.path.realpath, paths[:number]):
                raise refusal("This file is named twice. Name it once.", file)
            reader.read(file, pasted)
        except InputError as error:
            mistakes += error.mistakes
    try:
        tree = reader.finish()
        components = validate(model, tree, reader.mistakes)
        _check_hexes(tree, layouts, reader.mistakes)
    except InputError as error:
        mistakes += error.mistakes
    if not (mistakes or reader.mistakes or tree):
        mistakes.append(Mistake(str(paths[0]), None, "No row gives a counter, a place or a link. Check the headings."))
    if mistakes or reader.mistakes:
        raise InputError(*mistakes, *reader.mistakes, notes=reader.notes)
    notes += reader.notes
    return tree, {str(key): _as_written(getattr(components, key)) for key in tree}


def _check_hexes(tree: Entries, layouts: Sequence[Layout], mistakes: list[Mistake]) -> None:
    for rows in (tree.get(one.section) for one in layouts if one.hexes):
        for row in rows if isinstance(rows, Entries | Items) else ():
            if isinstance(row, Items):
                for end in row:
                    read_hex(end if isinstance(end, Text) else "", mistakes)
            elif isinstance(row, Text):
                block_of(row, mistakes)


def _as_written(value: object) -> object:
    if isinstance(value, BaseModel | Mapping):
        return {str(key): _as_written(one) for key, one in stated(value).items()}
    if isinstance(value, list | tuple):
        return [_as_written(one) for one in value]
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    return value
