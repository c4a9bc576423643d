"""Turning spreadsheets of the counters and the map into a components file."""

from __future__ import annotations

import os
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from pathlib import Path

from pydantic import BaseModel

from ..model.rulebook.messages import listed
from ..scenarios.games import DEFAULT_GAME, GAMES, GameDefinition, find_game
from ..scenarios.load import FORMAT, read_document
from ..scenarios.schema.fields import stated
from ..scenarios.schema.hexes import block_of, read_hex
from ..scenarios.schema.validate import validate
from ..scenarios.spreadsheets.layout import Layout
from ..scenarios.spreadsheets.tables import TablesReader
from ..scenarios.spreadsheets.which_game import better_games
from ..scenarios.text.errors import InputError, Mistake, SheetName, refusal
from ..scenarios.text.save import block
from ..scenarios.text.source import Entries, Items, Text
from .files import PathLike, definition_of, written_to

_MOST_TOLD = 5


def import_components(
    *spreadsheets: PathLike,
    game: PathLike = DEFAULT_GAME,
    path: PathLike | None = None,
    overwrite: bool = False,
    notes: list[str] | None = None,
) -> str:
    """A components file made from CSV or xlsx tables of the counters and the map, written to `path` if one is given.

    `game` is a shipped game's name, a game file or a scenario. What was guessed or passed over is added to `notes`.
    Without that list, each note is a `UserWarning`.
    """
    definition, paths = definition_of(game), [Path(one) for one in spreadsheets]
    if not definition.layouts:
        raise refusal(f"{definition.game.title} takes no spreadsheets. Write its components in the scenario.")
    if not paths:
        raise refusal("Name at least one spreadsheet.")
    reader, mistakes = TablesReader(definition.layouts, definition.layouts), list[Mistake]()
    for number, file in enumerate(paths):
        try:
            if os.path.realpath(file) in map(os.path.realpath, paths[:number]):
                raise refusal("This file is named twice. Name it once.", file)
            reader.read(file)
        except InputError as error:
            mistakes += error.mistakes
    try:
        tree = reader.finish()
        components = validate(definition.format.components, tree, reader.mistakes)
        _check_hexes(tree, definition.layouts, reader.mistakes)
    except InputError as error:
        mistakes += error.mistakes
    if not (mistakes or reader.mistakes or tree):
        mistakes.append(Mistake(str(paths[0]), None, "No row gives a counter, a place or a link. Check the headings."))
    if mistakes or reader.mistakes:
        raise InputError(*mistakes, *reader.mistakes, notes=[*reader.notes, *_other_games(paths, definition)])
    for one in dict.fromkeys([*reader.notes, *_left_to_the_scenario(tree, definition)]):
        if notes is None:
            warnings.warn(one, stacklevel=2)
        else:
            notes.append(one)
    kinds = {one.section for one in definition.layouts if one.kind}
    sections = ((str(key), _as_written(getattr(components, key))) for key in tree)
    return written_to("".join(block({key: one}, 3 if key in kinds else 2) for key, one in sections), path, overwrite)


def assumed_game(spreadsheets: Sequence[Path]) -> str:
    """The game to take when none is named. Sheets that plainly fit another are refused."""
    definition = find_game(DEFAULT_GAME)
    for advice in _other_games(spreadsheets, definition):
        raise refusal(f"{advice} If they are for {definition.game.title}, add --game {DEFAULT_GAME}.")
    return DEFAULT_GAME


def _other_games(paths: Sequence[Path], definition: GameDefinition) -> Iterator[str]:
    def layouts_of(name: str) -> Callable[[], Sequence[Layout]]:
        return lambda: GAMES[name]().layouts

    if names := better_games(paths, definition.layouts, {name: layouts_of(name) for name in GAMES}):
        titles = listed((GAMES[name]().game.title for name in names), "or")
        flags = listed((f"--game {name}" for name in names), "or")
        yield f"The headings fit {titles} better than {definition.game.title}. Use {flags}."


def _check_hexes(tree: Entries, layouts: Sequence[Layout], mistakes: list[Mistake]) -> None:
    for rows in (tree.get(one.section) for one in layouts if one.hexes):
        for row in rows if isinstance(rows, Entries | Items) else ():
            if isinstance(row, Items):
                for end in row:
                    read_hex(end if isinstance(end, Text) else "", mistakes)
            elif isinstance(row, Text):
                block_of(row, mistakes)


def _left_to_the_scenario(tree: Entries, definition: GameDefinition) -> Iterator[str]:
    """What would be refused in these components alone. A base or more components may yet supply it."""
    scenario = Entries(format=Text(FORMAT), game=Text(definition.game.name), components=tree)
    try:
        read_document(scenario, "", Path(), None, [], definition=definition)
    except InputError as error:
        found = [str(one) for one in error.mistakes if isinstance(one.file, SheetName)]
        more = [f"and {len(found) - _MOST_TOLD} more."] if len(found) > _MOST_TOLD else []
        if found:
            yield "\n  ".join(["With no other components, a scenario will refuse these:", *found[:_MOST_TOLD], *more])


def _as_written(value: object) -> object:
    if isinstance(value, BaseModel | Mapping):
        return {str(key): _as_written(one) for key, one in stated(value).items()}
    if isinstance(value, list | tuple):
        return [_as_written(one) for one in value]
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else str(value)
    return value
