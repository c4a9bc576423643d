"""An owner's copy of a game: how much of it is entered, and adding to it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from ..model.dataclass import dataclass
from ..model.rulebook.messages import counted
from ..scenarios.copies.scenario import facts_to_move, on_a_copy, own_components, told, what_must_stay
from ..scenarios.copies.store import Copy, CopyUpdate, base_of, is_invented
from ..scenarios.editing.unknown import ComponentPart, parts_of
from ..scenarios.games import shipped_name
from ..scenarios.load import Document, components_of, load_file, reread
from ..scenarios.named_files import COPY_ENDING, copy_named_in, is_a_path, path_from, path_named, paths_in
from ..scenarios.record import RecordFile
from ..scenarios.text.errors import InputError, Mistake, refusal
from ..scenarios.text.rewrite import rewritten
from ..scenarios.text.save import write_text
from ..scenarios.text.source import Entries, from_data, to_data
from . import answers
from .files import PathLike, definition_of
from .importing import read_spreadsheets

__all__ = ["ComponentPart", "CopyAnswer", "add_to_copy", "move_to_copy", "my_copy"]


@dataclass(kw_only=True)
class CopyAnswer(answers.Answer):
    """An owner's copy, and what it still lacks."""

    game: str
    file: str
    exists: bool
    entered: int
    """How many facts the call has added or changed."""
    known: int
    total: int
    """Of the facts that are known to be needed. It grows as counters and places are entered."""
    parts: list[ComponentPart]
    """The most useful first."""


def my_copy(game: PathLike, *, folder: PathLike = ".") -> CopyAnswer:
    """How much of the box is entered. `game` is a game's name, for its copy in `folder`; or a scenario or a record."""
    return _answer(_find(game, folder)[0], CopyUpdate(), [])


def add_to_copy(
    game: PathLike, *sources: PathLike | Mapping[str, object], folder: PathLike = ".", replace: bool = False
) -> CopyAnswer:
    """Add spreadsheets, files of components, or mappings of the same shape. If one has a mistake, none is added.

    Where the copy has another value it keeps that, and a note says so, unless told to `replace` it.
    """
    copy, notes = _find(game, folder)[0], list[str]()
    definition, layers = copy.definition, copy.definition.layers
    sheets = [Path(one) for one in sources if not isinstance(one, Mapping) and not _holds_components(Path(one))]
    located, data = read_spreadsheets(definition, sheets, notes) if sheets or not sources else (Entries(), {})
    more = _tree(data)
    for one in (one for one in sources if isinstance(one, Mapping) or _holds_components(Path(one))):
        if not isinstance(one, Mapping) and not os.path.lexists(one):
            raise refusal("There is no such file. Check the name and the folder.", one)
        tree = _tree(one) if isinstance(one, Mapping) else Copy(definition, Path(one)).read()
        _refuse_invented(tree, "" if isinstance(one, Mapping) else one)
        located, more = layers.laid_over(located, tree), layers.laid_over(more, tree)
    copy.alone(copy.joined(located, replace))  # It raises each mistake with the file and row that it is in.
    outcome = copy.add(more, replace)
    return _answer(copy, outcome, [*notes, *told(outcome, copy.path.name, "what you gave")])


def move_to_copy(file: PathLike, *, replace: bool = False) -> CopyAnswer:
    """Move the components that a scenario states into its copy, and have it name that. A record keeps its own too.

    A value that the copy contradicts stays in the scenario, as a what-if, unless told to `replace` the copy's.
    """
    copy, document, is_a_scenario = _find(file, ".")
    if document is None:
        raise refusal("Name the scenario or the record whose facts are to be moved.", file)
    _refuse_invented(components_of(document), file)
    definition, written = copy.definition, document.tree.get("components")
    if is_a_scenario and any(
        name is not copy_named_in(document.tree) for name in paths_in(document.tree, definition).values()
    ):
        raise refusal("It reads a spreadsheet. Add that with `staffwork import --to-copy`, and remove its name.", file)
    own = own_components(written)
    outcome = copy.add(facts_to_move(definition, own), replace)
    notes = told(outcome, copy.path.name, Path(file).name)
    if is_a_scenario and copy.exists:
        name = str(copy_named_in(document.tree) or path_from(document.folder, copy.path.parent, copy.path.name))
        rest = what_must_stay(definition, own, copy.read())
        data = to_data(document.tree) | {"components": on_a_copy(name, to_data(rest))}
        _check(document, data, copy)
        write_text(Path(file), rewritten(document.text or "", data), overwrite=True)
        kept = sum(one.sort != "row" for one in definition.layers.entries(rest).values())
        besides = f", with {counted(kept, 'fact')} of its own" if kept else ""
        notes.append(f"{file} now starts from your copy{besides}.")
    return _answer(copy, outcome, notes)


def _check(document: Document, data: Mapping[str, object], copy: Copy) -> None:
    try:
        reread(document, _tree(data), [])
    except InputError as error:
        left = f"Its facts are in {copy.path.name}, but it is left as it was, since it does not fit the rest of that."
        raise InputError(Mistake(document.tree.spot.file, None, f"{left} {error}")) from None


def _find(game: PathLike, folder: PathLike) -> tuple[Copy, Document | None, bool]:
    """The copy; and if a file was named, its scenario or its record's start, and whether it is a scenario."""
    if isinstance(game, str) and not is_a_path(game, Path()):
        return Copy.usual(definition_of(game), Path(folder)), None, False
    path = Path(game)
    if path.name.endswith(COPY_ENDING) and (title := shipped_name(path.name.removesuffix(COPY_ENDING))):
        return Copy(definition_of(title), path), None, False
    record = RecordFile(path).read() if path.exists() else None
    document = record.start if record else load_file(path)
    name = record.copy if record else copy_named_in(document.tree)
    if name is None and document.definition.mapping is not None:
        raise refusal("A game of your own has no usual copy. Name a file in the scenario, as `components: FILE`.", path)
    usual = Copy.usual(document.definition, path.parent)
    return Copy(document.definition, path.parent / path_named(str(name))) if name else usual, document, not record


def _answer(copy: Copy, outcome: CopyUpdate, notes: list[str]) -> CopyAnswer:
    document = copy.alone()
    parts = parts_of(document)
    return CopyAnswer(
        game=copy.definition.game.title,
        file=str(copy.path),
        exists=copy.exists,
        entered=sum(bool(one.new) and one.entry.sort != "row" for one in outcome.made),
        known=sum(one.known for one in parts),
        total=sum(one.total for one in parts),
        parts=parts,
        stand_ins=document.scenario.stand_ins or None,
        notes=list(dict.fromkeys([*notes, *document.scenario.notes])),
    )


def _holds_components(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml", ".json")


def _refuse_invented(components: Entries, source: object) -> None:
    if is_invented(base_of(components)):
        raise refusal(
            "This rests on the practice set, whose values are invented, so it cannot go into your copy.", source
        )


def _tree(data: Mapping[str, object]) -> Entries:
    tree = from_data(data, "", [])
    assert isinstance(tree, Entries)
    return tree
