"""A scenario file that is open on the page, and the owner's copy that it starts from."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...scenarios.copies.scenario import facts_to_move, own_components, told, what_must_stay
from ...scenarios.copies.store import Copy, CopyUpdate, base_of, is_invented
from ...scenarios.editing.draft import Draft
from ...scenarios.editing.editor import Data, Editor
from ...scenarios.editing.forms.blanks import typed
from ...scenarios.named_files import COPY
from ...scenarios.schema.layers import EntryChange
from ...scenarios.text.errors import InputError, refusal
from ...scenarios.text.rewrite import gist
from ...scenarios.text.source import Entries, to_data
from ..advancing import advance
from ..files import Scenario
from . import next_turn
from .editor_session import EditorSession, Keys

_MOST_UNDONE = 200


class _Step(NamedTuple):
    """How to go back: to this data, with these changes to the copy reversed."""

    data: Data
    copy: Copy | None = None
    made: Sequence[EntryChange] = ()


class ScenarioSession(EditorSession):
    """A scenario file that is being edited. It is not written until it is saved, but its copy is at each change."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.folder, draft.data, Scenario(self._loader.load(draft.data, draft.definition)))
        self.draft, self.name = draft, draft.folder.name_of(draft.path)
        self.earlier: list[_Step] = []
        self.later: list[_Step] = []
        self.last_advance: next_turn.Attempt | None = None
        self._copy_read = self._copy_version()

    @property
    def unsaved(self) -> bool:
        return gist(self.data) != gist(self.draft.data)

    @property
    def copy(self) -> Copy | None:
        try:
            if copy := Copy.of(self.scenario._document, self.draft.path.parent):
                self.folder.named_by_copy(copy.path, self.definition)
        except InputError:  # It is outside the folder, or cannot be read.
            return None
        return copy

    def catch_up(self) -> bool:
        if (version := self._copy_version()) == self._copy_read:
            return False
        self._copy_read = version
        try:
            self.folder.named_by_copy(Path(self._copy_named() or ""), self.definition)
            self.scenario, self.copy_notes = self.load(self.data), []
        except InputError as error:
            self.copy_notes = [_misfit(error)]
        return True

    def take(self, data: Data) -> None:
        self._go_on(data)

    def take_edited(self, data: Data, before: Data) -> None:
        layers, own, after = self.definition.layers, self._own_components(), own_components(data.get("components"))
        changes = layers.changes(own_components(before.get("components")), after)
        copy = self.copy if changes and not self.what_if and not is_invented(base_of(after)) else None
        if not copy and not self._copy_named():
            return self._go_on(data)
        if changes:
            self.load(data)
            self.draft.vet(data | {"components": to_data(layers.changed(own, changes))})
        outcome = copy.offer(changes, after) if copy else CopyUpdate()
        left = [one for one in changes if one not in outcome.held or not one.new]
        stated = layers.entries(own)
        if any(not one.new and one not in outcome.held and one.identity not in (*stated, ("base",)) for one in left):
            self._reverse(copy, outcome.made)
            raise refusal("That is in your copy, which a what-if cannot take anything out of. Give another value.")
        own = layers.changed(own, left, after)
        if copy and (held := [one for one in outcome.held if one.new]):
            own = what_must_stay(self.definition, layers.changed(own, held), copy.read(), held)
        return self._on_the_copy(data, own, copy, outcome)

    def move_to_copy(self) -> None:
        if copy := self.copy:
            own = self._own_components()
            outcome = copy.add(facts_to_move(self.definition, own))
            self._on_the_copy(self.data, what_must_stay(self.definition, own, copy.read()), copy, outcome)

    def enter(self, trail: Keys, sort: str = "text", text: str = "") -> None:
        """To leave the setup is to carry out its orders, which would otherwise all come too late."""
        if later := next_turn.setup_kept(self.scenario, trail, text):
            editor = Editor(later)
            editor.put(trail, typed(text) if text.strip() else editor.get(trail))
            self.take(editor.data)
        else:
            super().enter(trail, sort, text)

    def undo(self) -> None:
        self._step(self.earlier, self.later, "There is nothing to undo.")

    def advance(self, rolls: Sequence[str] = ()) -> None:
        """Carry out the setup or the turn; or record these results of a plan that is a run of dice."""
        self.last_advance = next_turn.Attempt(self.data, advance(self.scenario, rolls=rolls))
        if later := self.last_advance.answer.scenario:
            self.take(later)

    def redo(self) -> None:
        self._step(self.later, self.earlier, "There is nothing to redo.")

    def save(self, name: str | None = None) -> None:
        try:
            self.load(self.data)
        except InputError as error:  # The file could be written, but not opened again.
            raise refusal(f"Nothing was saved. {_misfit(error)}") from None
        self.draft = self.draft.save(self.data, name)
        self.name = self.folder.name_of(self.draft.path)
        self._show(self.draft.data)

    def changed_outside(self) -> list[str]:
        return self.draft.changed_outside()

    def _on_the_copy(self, data: Data, own: Entries, copy: Copy | None, outcome: CopyUpdate) -> None:
        """Go on with these as the scenario's own components. It names the copy from the first fact that goes there."""
        named = self._copy_named() or (str(copy.path) if copy and outcome.held else None)
        components = ({COPY: named} if named else {}) | to_data(own)
        try:
            self._go_on(data | {"components": components}, copy, outcome.made)
        except InputError:
            if self._copy_named() or data is self.data:
                self._reverse(copy, outcome.made)
                raise
            self._go_on(data, copy, outcome.made)  # The rest of the copy does not fit this scenario.
        self.copy_notes = told(outcome, copy.path.name, "this scenario", replacements=False) if copy else []

    def _go_on(self, data: Data, copy: Copy | None = None, made: Sequence[EntryChange] = ()) -> None:
        self.draft.vet(data)
        step = _Step(self.data, copy, made)
        self._show(data)
        self.earlier, self.later = [*self.earlier[-_MOST_UNDONE:], step], []

    def _step(self, source: list[_Step], target: list[_Step], otherwise: str) -> None:
        if not source:
            raise refusal(otherwise)
        data, copy, made = source[-1]
        back = _Step(self.data, copy, self._reverse(copy, made))
        try:
            self._show(data)
        except InputError:
            self._reverse(copy, back.made)
            raise
        self.copy_notes = []
        source.pop()
        target.append(back)

    def _show(self, data: Data) -> None:
        self.scenario, self.data = self.load(data), data
        self._copy_read = self._copy_version()

    def _reverse(self, copy: Copy | None, made: Sequence[EntryChange]) -> list[EntryChange]:
        return copy.offer([one.reversed() for one in made]).made if copy else []

    def _copy_version(self) -> bytes | None:
        return Copy(self.definition, Path(named)).version() if (named := self._copy_named()) else None


def _misfit(error: InputError) -> str:
    first = error.mistakes[0]
    where = f"{Path(first.file).name}, line {first.line}: " if first.file and first.line else ""
    return f"Your copy was changed outside this page, and no longer fits. Mend it, and go on. {where}{first.message}"
