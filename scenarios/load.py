"""Opening a scenario file, with the other files that it names."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..model.core.game import Scenario
from .catalogue import TITLES, Title, find_title
from .errors import InputError, Mistake, quoted
from .source import Entries, Node, Text, at, from_data, mistake, parse, read_text
from .tables import read_tables

FORMAT = 1

_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")


@dataclass(frozen=True)
class Document:
    """A scenario, and the file that it came from."""

    scenario: Scenario
    title: Title
    tree: Entries
    """As written, without the contents of the files that it names."""
    folder: Path
    """Where the files that it names are looked for."""
    text: str | None = None


def load_file(path: Path) -> Document:
    text = read_text(path)
    try:
        return _load_text(text, path, lines=False)
    except InputError as error:
        if all(found.line for found in error.mistakes):
            raise
    return _load_text(text, path, lines=True)


def load_data(data: Mapping[str, object]) -> Document:
    mistakes: list[Mistake] = []
    return _read(from_data(data, "", mistakes), "", Path(), None, mistakes, lines=True)


def with_entries(document: Document, entries: Mapping[str, Node]) -> Scenario:
    """The scenario that the file would give with these sections in place of its own."""
    tree = at(Entries({**document.tree, **entries}), document.tree.spot)
    return _read(tree, tree.spot.file, document.folder, None, [], lines=False).scenario


def _load_text(text: str, path: Path, lines: bool) -> Document:
    mistakes: list[Mistake] = []
    return _read(parse(text, str(path), mistakes, lines=lines), str(path), path.parent, text, mistakes, lines)


def _read(tree: Node, file: str, folder: Path, text: str | None, mistakes: list[Mistake], lines: bool) -> Document:
    start = f"Start it with the lines `format: {FORMAT}` and `game: {next(iter(TITLES))}`."
    if not isinstance(tree, Entries):
        raise InputError(Mistake(file, 1, f"The file {'is empty' if tree is None else 'is no scenario'}. {start}"))
    version, game = tree.get("format"), tree.get("game")
    if not isinstance(version, Text) or not isinstance(game, Text):
        raise InputError(mistake(tree, f"The file does not give its {'game' if version else 'format'}. {start}"))
    if version.strip() not in (str(FORMAT), f"{FORMAT}.0"):
        advice = "If a later Staffwork wrote the file, upgrade."
        raise InputError(mistake(version, f"This Staffwork reads format {FORMAT}, not {quoted(version)}. {advice}"))
    title = find_title(game)
    try:
        scenario = title.read(_with_components(tree, title, folder, mistakes, lines), mistakes)
    except InputError as error:
        raise InputError(*mistakes, *error.mistakes) from None
    if mistakes:
        raise InputError(*mistakes)
    return Document(scenario, title, tree, folder, text)


def named_files(tree: Entries) -> list[Text]:
    """The paths in a scenario: of its components, or of the spreadsheets that hold some of them."""
    components = tree.get("components")
    if isinstance(components, Entries):
        return [one for key, one in components.items() if key != "base" and isinstance(one, Text)]
    return [components] if isinstance(components, Text) else []


def _with_components(tree: Entries, title: Title, folder: Path, mistakes: list[Mistake], lines: bool) -> Entries:
    """The tree with each file that it names read in, in place of its path."""
    components = tree.get("components")
    if isinstance(components, Text):
        path = _named_file(components, folder)
        if path.suffix.lower() in _SPREADSHEETS:
            components = read_tables(path, title.layouts, mistakes)
        else:
            components, folder = parse(read_text(path), str(path), mistakes, lines=lines), path.parent
    if isinstance(components, Entries):
        components = at(Entries(components), components.spot)
        for layout in title.layouts:
            if isinstance(name := components.get(layout.section), Text):
                components[layout.section] = read_tables(_named_file(name, folder), [layout], mistakes)[layout.section]
    return at(Entries({**tree, "components": components} if "components" in tree else tree), tree.spot)


def _named_file(name: Text, folder: Path) -> Path:
    path = folder / name.strip().replace("\\", "/")
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        hint = f" For a shipped set, write `components: {{base: {name}}}`." if name.isalpha() else ""
        raise InputError(mistake(name, f"There is no file {quoted(name)} beside this one.{hint}"))
    return path
