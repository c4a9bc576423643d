"""Turning spreadsheets of the counters and the map into a components file."""

from __future__ import annotations

import warnings
from fractions import Fraction
from pathlib import Path
from typing import Any

from ..scenarios.games import DEFAULT_GAME, find_game
from ..scenarios.schema.names import key
from ..scenarios.schema.validate import validate
from ..scenarios.spreadsheets.tables import read_tables
from ..scenarios.text.errors import InputError, Mistake, quoted, refusal
from ..scenarios.text.save import block
from ..scenarios.text.source import mistake
from .files import PathLike, written_to


def import_components(
    *spreadsheets: PathLike,
    game: str = DEFAULT_GAME,
    path: PathLike | None = None,
    overwrite: bool = False,
    notes: list[str] | None = None,
) -> str:
    """A components file made from CSV or xlsx tables of the counters and the map, written to `path` if one is given.

    What was guessed or passed over is added to `notes`. Without that list, each note is a `UserWarning`.
    """
    definition = find_game(game)
    if not definition.layouts:
        raise refusal(f"{definition.game.title} takes no spreadsheets. Write its components in the scenario.")
    if not spreadsheets:
        raise refusal("Name at least one spreadsheet.")
    mistakes: list[Mistake] = []
    told: list[str] = []
    sections: dict[str, Any] = {}
    seen: set[tuple[str, str]] = set()
    for file in spreadsheets:
        try:
            tree = read_tables(Path(file), definition.layouts, mistakes, told)
        except InputError as error:
            mistakes += error.mistakes
            continue
        read = validate(definition.format.components, tree, mistakes)
        for section in map(str, tree):
            if isinstance(rows := getattr(read, section), list):
                sections.setdefault(section, []).extend(rows)
                continue
            for name, row in rows.items():
                if (section, key(name)) in seen:
                    mistakes.append(mistake(name, f"{quoted(name)} is in an earlier table too. Remove one."))
                seen.add((section, key(name)))
                stated = {field: _as_written(value) for field, value in row if field in row.model_fields_set}
                sections.setdefault(section, {})[str(name)] = stated
    if mistakes:
        raise InputError(*mistakes, notes=told)
    for one in dict.fromkeys(told):
        if notes is None:
            warnings.warn(one, stacklevel=2)
        else:
            notes.append(one)
    return written_to(block(sections, 2), path, overwrite)


def _as_written(value: object) -> object:
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    return value
