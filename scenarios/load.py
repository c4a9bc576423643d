"""Opening a scenario file, with the other files that it names."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..model.core.game import Scenario
from .catalogue import TITLES, Title, find_title
from .errors import InputError, Mistake, quoted
from .source import Entries, Node, Text, at, from_data, mistake, read_text
from .syntax import parse
from .tables import Layout, read_tables
from .validate import Unread

FORMAT = 1
SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")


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
    mistakes: list[Mistake] = []
    text = read_text(path)
    return read_document(parse(text, str(path), mistakes), str(path), path.parent, text, mistakes)


def load_data(data: Mapping[str, object]) -> Document:
    mistakes: list[Mistake] = []
    return read_document(from_data(data, "", mistakes), "", Path(), None, mistakes)


def with_entries(document: Document, entries: Mapping[str, Node]) -> Scenario:
    """The scenario that the file would give with these sections in place of its own."""
    tree = at(Entries({**document.tree, **entries}), document.tree.spot)
    return read_document(tree, tree.spot.file, document.folder, None, []).scenario


def read_document(tree: Node, file: str, folder: Path, text: str | None, mistakes: list[Mistake]) -> Document:
    start = f"Start it with the lines `format: {FORMAT}` and `game: {next(iter(TITLES))}`, just so."
    if not isinstance(tree, Entries):
        raise InputError(Mistake(file, 1, f"The file {'is empty' if tree is None else 'is no scenario'}. {start}"))
    version, game = tree.get("format"), tree.get("game")
    if not isinstance(game, Text):
        raise InputError(*mistakes, mistake(tree, f"The file does not give its game. {start}"))
    if not isinstance(version, Text):
        mistakes.append(mistake(tree, f"The file does not give its format. Add the line `format: {FORMAT}`."))
    elif not re.fullmatch(rf"{FORMAT}(\.0*)?", version.strip()):
        advice = "If a later Staffwork wrote the file, upgrade."
        raise InputError(mistake(version, f"This Staffwork reads format {FORMAT}, not {quoted(version)}. {advice}"))
    whole, unread = at(Entries(tree | {"format": Text(FORMAT)}), tree.spot), Unread()
    whole.pop("$schema", None)
    try:
        title = find_title(game)
        read_in(whole, ("components",), folder, title.layouts, mistakes, unread)
        scenario = title.read(whole, mistakes, unread)
    except InputError as error:
        raise InputError(*mistakes, *error.mistakes) from None
    if mistakes:
        raise InputError(*mistakes)
    return Document(scenario, title, tree, folder.absolute(), text)


def path_named(name: str) -> Path:
    return Path(os.path.expanduser(name.strip().replace("\\", "/")))  # noqa: PTH111 - it leaves an unknown ~name alone


def read_in(
    owner: Entries,
    keys: tuple[str, ...],
    folder: Path,
    layouts: Sequence[Layout],
    mistakes: list[Mistake],
    unread: Unread,
) -> None:
    """Where the components, or one section of them, are given as a path, put that file's contents in its place."""
    node, is_section = owner.get(keys[-1]), len(keys) > 1
    if isinstance(node, Text):
        name, node, before = node, None, len(mistakes)
        try:
            path = _named_file(name, folder)
            if is_section or path.suffix.lower() in SPREADSHEETS:
                tables = read_tables(path, layouts, mistakes)
                node = tables[keys[-1]] if is_section else tables
            else:
                node, folder = _components_file(path, mistakes), path.parent
        except InputError as error:
            mistakes += error.mistakes
        if len(mistakes) > before:
            unread.add(keys)
        owner[keys[-1]] = node
    if isinstance(node, Entries) and not is_section:
        owner[keys[-1]] = node = at(Entries(node), node.spot)
        for layout in layouts:
            read_in(node, (*keys, layout.section), folder, [layout], mistakes, unread)


def _components_file(path: Path, mistakes: list[Mistake]) -> Entries:
    tree = parse(read_text(path), str(path), mistakes)
    if isinstance(tree, Entries) and list(tree) == ["components"]:
        tree = tree["components"]
    if not isinstance(tree, Entries) or "game" in tree:
        advice = "It needs only what would stand under `components:`, such as `units:` and `zones:`."
        raise InputError(Mistake(str(path), 1, f"This is no file of components. {advice}"))
    return tree


def _named_file(name: Text, folder: Path) -> Path:
    path = folder / path_named(name) if re.fullmatch("[^\0\ud800-\udfff]+", name) else folder
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        shipped = f"For a shipped set, write `components: {{base: {name[:20]}}}`."
        hint = shipped if name.isalpha() else "Give its path from this file's folder."
        raise InputError(mistake(name, f"There is no file {quoted(name)} beside this one. {hint}"))
    return path
