"""Opening a scenario file."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path

from ..model.dataclass import dataclass
from ..model.engine.game import Scenario
from .definition import GameDefinition
from .games import DEFAULT_GAME, find_game, own_game
from .language.vocabulary import Vocabulary
from .named_files import COPY_ENDING, game_file_in, named_file, read_in, rules_in
from .schema.reader import ScenarioReader
from .schema.validate import Unread
from .text.errors import InputError, Mistake, quoted
from .text.source import Entries, Node, Text, at, from_data, mistake, read_text
from .text.syntax import parse
from .text.version import FORMAT, refuse_other_formats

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
    refuse_other_formats(tree)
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


def is_a_game(tree: Entries) -> bool:
    """Whether a file is a game's mapping, and not a scenario."""
    return "game" not in tree and "position" not in tree and any(key in tree for key in _OF_A_GAME)


def game_of(tree: Entries, folder: Path, mistakes: list[Mistake], notes: list[str]) -> GameDefinition:
    """The game that a scenario names or holds; or that a game's own file declares."""
    game = tree.get("game")
    if name := game_file_in(tree, folder):
        path = named_file(name, folder, "Give the path of the game from this file's folder.")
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
    refuse_other_formats(tree)
    if is_a_game(tree):
        return at(Entries({key: one for key, one in tree.items() if key not in ("format", "$schema")}), tree.spot)
    return game if isinstance(game := tree.get("game"), Entries) else None


def whole_tree(document: Document) -> Entries:
    """The document's tree, with the files that it names read in, but for its game's."""
    whole = Entries(document.tree)
    read_in(whole, document.folder, document.definition, [], Unread())
    return whole


def components_of(document: Document) -> Entries:
    """All that the user states of the components, in the scenario and in the files that it names, as they were read."""
    return found if isinstance(found := document.basis.whole.get("components"), Entries) else Entries()
