"""Turning spreadsheets of the counters and the map into a components file."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ..model.rulebook.messages import listed
from ..scenarios.games import DEFAULT_GAME, GAMES, GameDefinition, find_game
from ..scenarios.load import read_document
from ..scenarios.spreadsheets.components import read_components
from ..scenarios.spreadsheets.layout import Layout
from ..scenarios.spreadsheets.which_game import better_games
from ..scenarios.text.errors import InputError, SheetName, refusal
from ..scenarios.text.save import block
from ..scenarios.text.source import Entries, Text
from ..scenarios.text.version import FORMAT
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
    definition, told = definition_of(game), list[str]()
    tree, sections = read_spreadsheets(definition, [Path(one) for one in spreadsheets], told)
    for one in dict.fromkeys([*told, *_left_to_the_scenario(tree, definition)]):
        if notes is None:
            warnings.warn(one, stacklevel=2)
        else:
            notes.append(one)
    kinds = {one.section for one in definition.layouts if one.kind}
    text = "".join(block({key: one}, 3 if key in kinds else 2) for key, one in sections.items())
    return written_to(text, path, overwrite)


def read_spreadsheets(
    definition: GameDefinition, paths: Sequence[Path], notes: list[str]
) -> tuple[Entries, dict[str, Any]]:
    """The components in them, as a tree and as plain data. A refusal names any game that they fit better."""
    if not definition.layouts:
        raise refusal(f"{definition.game.title} takes no spreadsheets. Write its components in the scenario.")
    if not paths:
        raise refusal("Name at least one spreadsheet.")
    try:
        return read_components(definition.format.components, definition.layouts, paths, notes)
    except InputError as error:
        raise InputError(*error.mistakes, notes=[*error.notes, *_other_games(paths, definition)]) from None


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
