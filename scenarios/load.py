"""Opening a scenario file, with the other files that it names."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from pathlib import Path

from ..model.dataclass import dataclass
from ..model.engine.game import Scenario
from .definition import GameDefinition
from .games import DEFAULT_GAME, find_game, own_game, shipped_name
from .language.vocabulary import Vocabulary
from .schema.reader import ScenarioReader
from .schema.validate import Unread
from .spreadsheets.tables import read_tables
from .text.errors import InputError, Mistake, quoted
from .text.save import SPREADSHEETS
from .text.source import Entries, Items, Node, Text, at, from_data, mistake, read_text, spot_of
from .text.syntax import parse, parse_shared

FORMAT = 1
COPY = "copy"
"""Under `components`, the key for the file that the rest is laid over."""
COPY_ENDING = ".copy.yaml"
_OF_A_GAME = ("phases", "rules", "title")


@dataclass(frozen=True, eq=False)
class Basis:
    """A file as it was read up to its orders. Documents that differ only in their orders share one."""

    whole: Entries
    """With the contents of the files that it names, but for its game's."""
    reader: ScenarioReader
    """It has read the components and the position, and nothing more."""


@dataclass(frozen=True)
class Document:
    """A scenario, and the file that it came from."""

    scenario: Scenario
    definition: GameDefinition
    tree: Entries
    """As written, without the contents of the files that it names."""
    folder: Path
    """Where the files that it names are looked for."""
    vocabulary: Callable[[], Vocabulary]
    basis: Basis
    text: str | None = None
    notes: tuple[str, ...] = ()
    """What was guessed or passed over in reading the files. The scenario's notes have them too."""


def load_file(path: Path) -> Document:
    mistakes: list[Mistake] = []
    notes: list[str] = []
    text = read_text(path, notes)
    return read_document(parse(text, str(path), mistakes), str(path), path.parent, text, mistakes, notes)


def load_data(data: Mapping[str, object], definition: GameDefinition | None = None) -> Document:
    mistakes: list[Mistake] = []
    return read_document(from_data(data, "", mistakes), "", Path(), None, mistakes, definition=definition)


def with_entries(document: Document, entries: Mapping[str, Node]) -> Scenario:
    """The scenario that the file would give with these sections in place of its own."""
    return reread(document, Entries({**document.tree, **entries}), []).scenario


def reread(document: Document, sections: Entries, mistakes: list[Mistake]) -> Document:
    """These sections, read as if they were the document's: for its game, and from its folder."""
    tree = at(sections, document.tree.spot)
    return read_document(tree, tree.spot.file, document.folder, None, mistakes, document.notes, document.definition)


def read_document(
    tree: Node,
    file: str,
    folder: Path,
    text: str | None,
    mistakes: list[Mistake],
    notes: Sequence[str] = (),
    definition: GameDefinition | None = None,
) -> Document:
    """Read a parsed file. Its game is looked up only if the `definition` is not known already."""
    start = f"Start it with the lines `format: {FORMAT}` and `game: {DEFAULT_GAME}`, just so."
    if not isinstance(tree, Entries):
        raise InputError(Mistake(file, 1, f"The file {'is empty' if tree is None else 'is no scenario'}. {start}"))
    version, game = tree.get("format"), tree.get("game")
    if is_a_game(tree):
        advice = f"`staffwork new {file or 'FILE'}` writes a scenario that names it."
        raise InputError(mistake(tree, f"This file holds a game, and no position. {advice}"))
    if rules_in(tree) is not tree:
        advice = f"Name it in a scenario, with `house_rules: {Path(file).name or 'FILE'}`."
        raise InputError(mistake(tree, f"This file holds house rules, and no game or position. {advice}"))
    if "start" in tree and "log" in tree:
        advice = "`staffwork play` takes it up, and `save FILE` there writes its position as a scenario."
        raise InputError(mistake(tree, f"This file is the record of a game. {advice}"))
    if game is None and file.endswith(COPY_ENDING):
        advice = (
            "`staffwork new GAME` writes a scenario that starts from it, and `staffwork copy GAME` lists what it lacks."
        )
        raise InputError(mistake(tree, f"This file holds your copy, and no position. {advice}"))
    if not isinstance(game, Text | Entries):
        raise InputError(*mistakes, mistake(tree, f"The file does not give its game. {start}"))
    if not isinstance(version, Text):
        mistakes.append(mistake(tree, f"The file does not give its format. Add the line `format: {FORMAT}`."))
    _refuse_other_formats(tree)
    whole, unread = at(Entries(tree | {"format": Text(FORMAT)}), tree.spot), Unread()
    whole.pop("$schema", None)
    try:
        of_the_game: list[str] = []
        definition = definition or game_of(tree, folder, mistakes, of_the_game)
        notes = tuple(dict.fromkeys([*notes, *of_the_game, *read_in(whole, folder, definition, mistakes, unread)]))
        reader = definition.reader(definition.format, whole, mistakes, unread)
        basis = Basis(whole, copy(reader))
        basis.reader.notes = list(reader.notes)
        scenario = reader.scenario()
    except InputError as error:
        raise InputError(*mistakes, *error.mistakes, notes=notes) from None
    if mistakes:
        raise InputError(*mistakes, notes=notes)
    scenario = replace(scenario, notes=(*notes, *scenario.notes))
    return Document(scenario, definition, tree, folder.absolute(), reader.vocabulary, basis, text, notes)


def _refuse_other_formats(tree: Entries) -> None:
    if isinstance(version := tree.get("format"), Text) and not re.fullmatch(rf"{FORMAT}(\.0*)?", version.strip()):
        advice = "If a later Staffwork wrote the file, upgrade."
        raise InputError(mistake(version, f"This Staffwork reads format {FORMAT}, not {quoted(version)}. {advice}"))


def is_a_game(tree: Entries) -> bool:
    """Whether a file is a game's mapping, and not a scenario."""
    return "game" not in tree and "position" not in tree and any(key in tree for key in _OF_A_GAME)


def game_of(tree: Entries, folder: Path, mistakes: list[Mistake], notes: list[str]) -> GameDefinition:
    """The game that a scenario names or holds; or that a game's own file declares."""
    game = tree.get("game")
    if name := game_file_in(tree, folder):
        path = _named_file(name, folder, "Give the path of the game from this file's folder.")
        inner = parse(read_text(path, notes), str(path), mistakes)
        if (mapping := mapping_in(inner)) is None:
            advice = "It needs what would stand under `game:`, such as `title:`, `phases:` and `rules:`."
            raise InputError(mistake(name, f"{quoted(name)} declares no game. {advice}"))
        return own_game(mapping, mistakes)
    if isinstance(game, Text):
        return find_game(game)
    if (mapping := mapping_in(tree)) is None:
        raise InputError(mistake(tree, "The file neither names a game under `game:` nor declares one."))
    return own_game(mapping, mistakes)


def mapping_in(tree: Node) -> Entries | None:
    """The mapping of a user's game, if this file is one or has one under `game:`."""
    if not isinstance(tree, Entries):
        return None
    _refuse_other_formats(tree)
    if is_a_game(tree):
        return at(Entries({key: one for key, one in tree.items() if key not in ("format", "$schema")}), tree.spot)
    return game if isinstance(game := tree.get("game"), Entries) else None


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


def whole_tree(document: Document) -> Entries:
    """The document's tree, with the files that it names read in, but for its game's."""
    whole = Entries(document.tree)
    read_in(whole, document.folder, document.definition, [], Unread())
    return whole


def components_of(document: Document) -> Entries:
    """All that the user states of the components, in the scenario and in the files that it names, as they were read."""
    return found if isinstance(found := document.basis.whole.get("components"), Entries) else Entries()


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
        return read_tables(path, definition.layouts, mistakes, notes)
    return _with_spreadsheets(_components_file(path, mistakes, notes), path.parent, definition, mistakes, unread, notes)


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
            components.update(read_tables(path, definition.layouts, mistakes, notes, sections))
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
    path = _named_file(name, folder, hint)
    if isinstance(tree := parse(read_text(path, notes), str(path), mistakes), Entries):
        _refuse_other_formats(tree)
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
    return _named_file(name, folder, shipped if name.isalpha() else "Give its path from this file's folder.")


def _named_file(name: Text, folder: Path, hint: str) -> Path:
    path = folder / path_named(name) if re.fullmatch("[^\0\ud800-\udfff]+", name) else folder
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long
        raise InputError(mistake(name, f"There is no file {quoted(name)} beside this one. {hint}"))
    return path
