"""A scenario that is being worked on, with every change open to undoing."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any

from annotated_types import Ge, Len

from ...scenarios.copies.scenario import facts_to_move, own_components
from ...scenarios.copies.store import RENAMED, Copy
from ...scenarios.definition import GameDefinition
from ...scenarios.editing.editor import Data, Editor
from ...scenarios.editing.editor_spec import EditorSpec
from ...scenarios.editing.folder import Folder
from ...scenarios.editing.forms.blanks import filled, typed
from ...scenarios.editing.forms.pasting import read_pasted
from ...scenarios.editing.forms.rule_forms import TRAILS, FilledForm, ListName, index_of
from ...scenarios.editing.renaming import rename_row, use_present_names
from ...scenarios.language.rulings import as_pairs
from ...scenarios.load import components_of
from ...scenarios.named_files import COPY, paths_in, rule_files_in
from ...scenarios.text.errors import InputError, quoted, refusal
from ...scenarios.text.rewrite import gist
from ...scenarios.text.source import Entries, from_data, to_data
from ...scenarios.text.syntax import parse
from ..files import Scenario
from . import next_turn
from .loader import Loader

Keys = Annotated[list[str], Len(1, 8)]
"""The keys that lead to a value. Requests from the page are validated against the methods' annotations."""
Indices = Sequence[Annotated[int, Ge(0)]]


class EditorSession:
    """An open scenario or game. A method changes both `data` and `scenario`, or raises `InputError` and neither."""

    name: str

    def __init__(self, folder: Folder, data: Data, scenario: Scenario) -> None:
        self.folder, self.data, self.scenario = folder, data, scenario
        self.what_if = False
        """While it is set, no change goes to the owner's copy."""
        self.copy_notes: list[str] = []
        """What the last change did to the copy, where that is not plain."""

    @cached_property
    def _loader(self) -> Loader:
        return Loader()

    @property
    def copy(self) -> Copy | None:
        """Where the facts that are entered belong."""
        raise NotImplementedError

    def catch_up(self) -> bool:
        """Take in what other programs have added to the copy, and tell whether there was anything."""
        raise NotImplementedError

    def set_what_if(self, on: bool) -> None:
        self.what_if = on

    def components(self) -> Entries:
        """All that the user states of them, here and in the copy."""
        return components_of(self.scenario._document)

    def facts_to_move(self) -> int:
        """How many facts are here, of which the copy says nothing."""
        try:
            if (copy := self.copy) is None or not (own := facts_to_move(self.definition, self._own_components())):
                return 0
            changes = self.definition.layers.changes(copy.read(), own)
        except InputError:
            return 0
        return sum(not one.old and one.entry.sort != "row" and one.identity != ("base",) for one in changes)

    def move_to_copy(self) -> None:
        """Give the copy those facts."""
        raise NotImplementedError

    @property
    def definition(self) -> GameDefinition:
        return self.scenario._document.definition

    @property
    def editor_spec(self) -> EditorSpec:
        return self.definition.editor()

    def load(self, data: Data) -> Scenario:
        return Scenario(self._loader.load(data, self.definition))

    def take(self, data: Data) -> None:
        """Make this the session's data."""
        raise NotImplementedError

    def take_edited(self, data: Data, before: Data) -> None:
        """Take data that has the components whole, and give the copy its share of what has changed."""
        self.take(data)

    def undo(self) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        raise NotImplementedError

    def changed_outside(self) -> list[str]:
        raise NotImplementedError

    def reorder(self, drop: Indices = (), add: Sequence[Mapping[str, Any]] = ()) -> None:
        """Withdraw these orders and give those. One that is both keeps its place, and so any comment beside it."""
        self.catch_up()
        self.copy_notes = []
        # The components may be large, and all that an order needs of them is the counters' former names.
        before = self.data | {"components": {RENAMED: to_data(self.components().get(RENAMED))}}
        editor = self._editor(before)
        kept, new = [], list(add)
        for index, order in enumerate(editor.items(["orders"])):
            again = next((one for one in new if gist(one) == gist(order)), None) if index in drop else None
            if again is not None:
                new.remove(again)
            if index not in drop or again is not None:
                kept.append(order)
        editor.put(["orders"], [*kept, *new] or None)
        if gist(editor.data) != gist(before):
            editor.data["components"] = self.data.get("components")
            self.take({key: one for key, one in editor.data.items() if key in self.data or key == "orders"})

    def set_goals(self, goals: Sequence[Mapping[str, Any]]) -> None:
        with self.editing() as editor:
            _put_list(editor, "goals", goals)

    def set_wishes(
        self, wishes: Sequence[str | Mapping[str, Any]], goals: Sequence[Mapping[str, Any]] | None = None
    ) -> None:
        """With the `goals` too, where some move from one list to the other."""
        with self.editing() as editor:
            _put_list(editor, "wishes", wishes)
            if goals is not None:
                _put_list(editor, "goals", goals)

    def write_rule(self, form: FilledForm) -> None:
        """Add or change a rule, or a goal in the rule language."""
        with self.editing() as editor:
            form.write(editor, self.definition)

    def remove_rule(self, among: ListName, texts: Mapping[str, str]) -> None:
        with self.editing() as editor:
            entries = editor.items(TRAILS[among])
            if (index := index_of(texts, entries)) < len(entries):
                editor.put(TRAILS[among], [*entries[:index], *entries[index + 1 :]] or None)

    def enter(self, trail: Keys, sort: str = "text", text: str = "") -> None:
        """Fill in a cell. No text leaves it unstated."""
        with self.editing() as editor:
            if sort == "member":
                if tuple(trail[:-1]) == ("position", "eliminated"):
                    editor.stand(trail[-1], None)
                editor.enlist(trail[:-1], trail[-1], text == "true")
            elif sort == "list":
                editor.put(trail, to_data(parse(f"[{text}]", "", [])) or None)
            else:
                if trail[0] == "rulings" and len(trail) > 1:
                    editor.put(["rulings"], as_pairs(editor.get(["rulings"])))
                editor.put(trail, typed(text) if text.strip() else None)

    def add_row(self, trail: Keys, values: Mapping[str, str]) -> None:
        with self.editing() as editor:
            if not trail[-1].strip():
                raise refusal("Give the new row a name.")
            if any(editor.same(name, trail[-1]) for name in editor.get(trail[:-1]) or ()):
                raise refusal(f"{quoted(trail[-1])} is in the table already.")
            editor.put(trail, {key: typed(text) for key, text in values.items() if text.strip()})

    def rename(self, trail: Keys, name: str) -> None:
        with self.editing() as editor:
            rename_row(editor, trail, " ".join(name.split()))

    def read_pasted(self, text: str, table: str, notes: list[str]) -> Entries:
        """The components in a pasted text, which may be for the table of this title."""
        tables = self.editor_spec.tables(self.scenario._document) if table else ()
        return read_pasted(self.definition, text, next((one for one in tables if one.title == table), None), notes)

    def paste(self, text: str, table: str = "") -> None:
        with self.editing() as editor:
            more = self.read_pasted(text, table, [])
            editor.data["components"] = to_data(
                self.definition.layers.laid_over(own_components(editor.get(["components"])), more)
            )

    def use_tool(self, tool: int, places: Annotated[list[str], Len(0, 1000)]) -> None:
        """Use one of the game's tools on each of the places in turn, or on each pair along them."""
        tools = self.editor_spec.tools
        if not 0 <= tool < len(tools) or (tools[tool].pair and len(set(places)) < 2):
            raise refusal("Pick a tool, and for a join two places.")
        with self.editing() as editor:
            for aim in pairwise(places) if tools[tool].pair else zip(places):
                tools[tool].use(editor, self.scenario._document, aim)

    def stand(self, unit: str, place: str | None) -> None:
        """Change the position, with no order: the unit is there, or with no place out of play."""
        with self.editing() as editor:
            next_turn.drop_placement(editor, self.scenario, unit)
            editor.stand(unit, None if place == self.definition.format.declared.eliminated else place)
            editor.enlist(("position", "eliminated"), unit, place == self.definition.format.declared.eliminated)

    def arrange(self, points: Mapping[str, tuple[float, float]]) -> None:
        """Say where these places lie."""
        if self.editor_spec.lies is None:
            raise refusal("The places of this map cannot be moved.")
        lowest = 0 if self.definition.mapping is None else -math.inf  # Only a user's own game takes negative ones.
        with self.editing() as editor:
            for place, point in points.items():
                editor.put(
                    self.editor_spec.lies(self.scenario._document, place), [round(max(one, lowest), 2) for one in point]
                )

    def look_up(self, section: str, line: Annotated[str, Len(0, 1000)], answers: Sequence[str]) -> None:
        """Enter the answer to a question about a missing fact."""
        with self.editing() as editor:
            editor.merge([section], filled(line, self.definition.format.declared.blanks(), answers))

    @contextmanager
    def editing(self) -> Iterator[Editor]:
        self.catch_up()
        self.copy_notes = []
        before = self.data | ({"components": to_data(self.components())} if self._copy_named() else {})
        editor = self._editor(before)
        yield editor
        tree = from_data(editor.data, "", [])
        games = self.data["game"], editor.data.get("game")
        another_game = games[0] != games[1] and not all(isinstance(one, dict) for one in games)
        if another_game or (isinstance(tree, Entries) and (paths_in(tree, self.definition) or rule_files_in(tree))):
            raise refusal("The page changes neither a file's game nor the files that it names. Edit the file itself.")
        if gist(editor.data) != gist(before):
            self.editor_spec.follow_up(editor, self.scenario._document)
            self.take_edited(editor.data, before)

    def _editor(self, data: Data) -> Editor:
        editor = Editor(data, self.editor_spec.spellings)
        use_present_names(editor, [piece.name for piece in self.scenario._document.scenario.board.pieces])
        return editor

    def _copy_named(self) -> str | None:
        return (self.data.get("components") or {}).get(COPY)

    def _own_components(self) -> Entries:
        return own_components(self.data.get("components"))


def _put_list(editor: Editor, section: str, entries: Sequence[object]) -> None:
    kept = editor.items([section])
    editor.put([section], [one if one in kept else _typed_throughout(one) for one in entries] or None)


def _typed_throughout(value: object) -> Any:
    """Read the numbers and truths in a form's texts, and leave out what is blank."""
    if isinstance(value, Mapping):
        return {key: _typed_throughout(one) for key, one in value.items() if one not in (None, "")}
    if isinstance(value, list):
        return list(map(_typed_throughout, value))
    return typed(value) if isinstance(value, str) else value
