"""The files that a scenario names (its game, components, copy and house rules): where they are, and reading them in."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from .definition import GameDefinition
from .games import shipped_name
from .schema.validate import Unread
from .text.errors import InputError, Mistake, quoted
from .text.save import SPREADSHEETS
from .text.source import Entries, Items, Node, Text, at, mistake, read_text, spot_of
from .text.syntax import parse, parse_shared
from .text.version import refuse_other_formats

COPY = "copy"
"""Under `components`, the key for the file that the rest is laid over."""
COPY_ENDING = ".copy.yaml"


def game_file_in(tree: Entries, folder: Path) -> Text | None:
    """The path that a scenario gives for its game, if it gives one."""
    name = tree.get("game")
    return name if isinstance(name, Text) and is_a_path(name, folder) else None


def is_a_path(game: str, folder: Path) -> bool:
    """Whether a user names a game by its file. A shipped game's name is never taken for one."""
    return not shipped_name(game) and bool(re.search(r"[./\\]", game) or os.path.isfile(folder / game))  # noqa: PTH113


def paths_in(tree: Entries, definition: GameDefinition) -> dict[str, Text]:
    """The file that a scenario names for each section of its components; under "" if one file holds them all.

    A copy is under its own key.
    """
    components = tree.get("components")
    named = {"": components}
    if isinstance(components, Entries):
        named = {key: components.get(key) for key in (COPY, *(one.section for one in definition.layouts))}
    return {section: name for section, name in named.items() if isinstance(name, Text)}


def copy_named_in(tree: Entries) -> Text | None:
    """The path of the file of components that a scenario starts from, if that is one that Staffwork can add to."""
    components = tree.get("components")
    name = components.get(COPY) if isinstance(components, Entries) else components
    return name if isinstance(name, Text) and path_named(name).suffix.lower() not in SPREADSHEETS else None


def rule_files_in(tree: Entries) -> list[Text]:
    """The files of house rules that a scenario names."""
    written = tree.get("house_rules")
    return [one for one in (written if isinstance(written, Items) else [written]) if isinstance(one, Text)]


def rules_in(tree: Node) -> Node:
    """The list in a file of house rules, which may have it under `house_rules:`."""
    wrapped = isinstance(tree, Entries) and set(tree) - {"format", "$schema"} == {"house_rules"}
    return tree["house_rules"] or Items() if wrapped and isinstance(tree, Entries) else tree


def path_named(name: str) -> Path:
    """A path as a user writes it, with ~ or with either sort of slash."""
    return Path(os.path.expanduser(name.strip().replace("\\", "/")))  # noqa: PTH111 - it leaves an unknown ~name alone


def path_from(folder: Path, old_folder: Path, name: str, shortest: bool = False) -> str:
    """How a file that was named from the old folder is named from the new. A whole path stays, unless `shortest`."""
    old = old_folder / path_named(name)
    folder, target = Path(os.path.realpath(folder)), old.parent.resolve() / old.name
    if not shortest and (folder == old_folder.resolve() or path_named(name).is_absolute()):
        return str(name)
    try:
        return Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:  # On another drive.
        return target.as_posix()


def read_in(
    tree: Entries, folder: Path, definition: GameDefinition, mistakes: list[Mistake], unread: Unread
) -> list[str]:
    """Where house rules, the components or sections of them are given as a path, put that file's contents in its place.

    Gives notes on what was guessed or passed over.
    """
    notes: list[str] = []
    if rule_files_in(tree):
        written, rules = tree["house_rules"], at(Items(), spot_of(tree["house_rules"]))
        for entry in written if isinstance(written, Items) else [written]:
            with _reading([("house_rules",)], mistakes, unread):
                rules += _rules_file(entry, folder, mistakes, notes) if isinstance(entry, Text) else [entry]
        rules.lines = [spot_of(one).line for one in rules]
        tree["house_rules"] = rules
    if isinstance(written := tree.get("components"), Entries) and written.get(COPY) and not copy_named_in(tree):
        advice = "A spreadsheet cannot be one: add it to your copy with `staffwork import --to-copy`."
        raise InputError(mistake(written[COPY], f"{quoted(COPY)} needs the path of a YAML or JSON file. {advice}"))
    if isinstance(written, Text):
        written = at(Entries({COPY: written}), written.spot)
    if isinstance(written, Entries):
        own = at(Entries({key: one for key, one in written.items() if key != COPY}), written.spot)
        tree["components"] = own = _with_spreadsheets(own, folder, definition, mistakes, unread, notes)
        if isinstance(name := written.get(COPY), Text):
            with _reading([("components",)], mistakes, unread):
                under = _copy(name, folder, definition, mistakes, unread, notes)
                tree["components"] = definition.layers.laid_over(under, own)
    return notes


def _copy(
    name: Text, folder: Path, definition: GameDefinition, mistakes: list[Mistake], unread: Unread, notes: list[str]
) -> Entries:
    if (path := _components_named(name, folder)).suffix.lower() in SPREADSHEETS:
        return _spreadsheet(path, definition, mistakes, notes)
    return _with_spreadsheets(_components_file(path, mistakes, notes), path.parent, definition, mistakes, unread, notes)


def _spreadsheet(
    path: Path, definition: GameDefinition, mistakes: list[Mistake], notes: list[str], sections: Sequence[str] = ()
) -> Entries:
    from .spreadsheets.tables import read_tables  # Few files name one.

    return read_tables(path, definition.layouts, mistakes, notes, sections)


def _with_spreadsheets(
    written: Entries,
    folder: Path,
    definition: GameDefinition,
    mistakes: list[Mistake],
    unread: Unread,
    notes: list[str],
) -> Entries:
    components = at(Entries(written), written.spot)
    files: dict[Path, list[str]] = {}
    for section in (one.section for one in definition.layouts):
        if isinstance(name := written.get(section), Text):
            components[section] = None
            with _reading([("components", section)], mistakes, unread):
                files.setdefault(_components_named(name, folder), []).append(section)
    for path, sections in files.items():
        with _reading([("components", one) for one in sections], mistakes, unread):
            components.update(_spreadsheet(path, definition, mistakes, notes, sections))
    return components


@contextmanager
def _reading(parts: list[tuple[str, ...]], mistakes: list[Mistake], unread: Unread) -> Iterator[None]:
    """After any mistake meanwhile, these parts of the scenario count as unread, and the rest is still read."""
    before = len(mistakes)
    try:
        yield
    except InputError as error:
        mistakes += error.mistakes
    if len(mistakes) > before:
        unread.update(parts)


def _rules_file(name: Text, folder: Path, mistakes: list[Mistake], notes: list[str]) -> list[Node]:
    hint = "Give its path from this file's folder; or write a rule as {id: H1, forbid: ORDER, when: CONDITION}."
    path = named_file(name, folder, hint)
    if isinstance(tree := parse(read_text(path, notes), str(path), mistakes), Entries):
        refuse_other_formats(tree)
    if not isinstance(rules := rules_in(tree), Items):
        advice = "It needs only `house_rules:` and the list under it, with a dash before each rule."
        raise InputError(Mistake(str(path), 1, f"This is no file of house rules. {advice}"))
    for line, one in zip(rules.lines, rules, strict=False):
        if not isinstance(one, Entries):
            advice = "A rule needs an `id` and a statement. Only a scenario can name a file of rules."
            mistakes.append(Mistake(str(path), line, f"This is no rule. {advice}"))
    return [one for one in rules if isinstance(one, Entries)]


def _components_file(path: Path, mistakes: list[Mistake], notes: list[str]) -> Entries:
    tree = parse_shared(read_text(path, notes), str(path), mistakes)
    if isinstance(tree, Entries) and list(tree) == ["components"]:
        tree = tree["components"]
    if not isinstance(tree, Entries) or "game" in tree:
        advice = "It needs only what would stand under `components:`, such as `units:` and `zones:`."
        raise InputError(Mistake(str(path), 1, f"This is no file of components. {advice}"))
    return tree


def _components_named(name: Text, folder: Path) -> Path:
    shipped = f"For a shipped set, write `components: {{base: {name[:20]}}}`."
    return named_file(name, folder, shipped if name.isalpha() else "Give its path from this file's folder.")


def named_file(name: Text, folder: Path, hint: str) -> Path:
    path = folder / path_named(name) if re.fullmatch("[^\0\ud800-\udfff]+", name) else folder
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise InputError(mistake(name, f"There is no file {quoted(name)} beside this one. {hint}"))
    return path
