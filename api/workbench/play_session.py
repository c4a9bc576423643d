"""A game in progress, which the page edits as it does a scenario."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...model.engine.itineraries import Itineraries
from ...scenarios.copies.scenario import facts_to_move, told
from ...scenarios.copies.store import Copy
from ...scenarios.editing.editor import Data
from ...scenarios.editing.folder import Folder
from ...scenarios.load import load_data
from ...scenarios.text.errors import InputError
from ...scenarios.text.rewrite import gist
from ...scenarios.text.source import to_data
from ..playing import GameInProgress
from .editor_session import EditorSession, Indices

_QUERY_OPTIONS = ("goals", "budget")
"""They steer the planner, and are no part of the record."""


class PlaySession(EditorSession):
    """A game that is being played on the page. Each input is recorded at once."""

    def __init__(self, folder: Folder, path: Path, game: GameInProgress) -> None:
        self.game, self.name = game, folder.name_of(path)
        if game.state().choices is None:
            game.set_choices("ask")
        if copy := game._its_copy():
            with suppress(InputError):  # One that is outside the folder is done without.
                folder.named_by_copy(copy.path, copy.definition)
                game._follow(copy)
        self._query_options: Data = {}
        self._earlier: list[Data | None] = []
        """For each change in this sitting: the query options before it, or None if it was an input to the game."""
        self._later: list[Data | None] = []
        super().__init__(folder, game._recorded.scenario(), game.scenario())
        self.copy_notes = game.state().copy_notes

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo or any(one is not None for one in self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    @property
    def copy(self) -> Copy | None:
        return self.game._copy.copy if self.game._copy else None

    def catch_up(self) -> bool:
        if grown := bool(self.game._copy and self.game._copy.has_news) and self.game._catch_up():
            self._later.clear()
            self._read()
        return grown

    def move_to_copy(self) -> None:
        if copy := self.copy:
            self.copy_notes = told(
                copy.add(facts_to_move(self.definition, self.components())), copy.path.name, "this game"
            )

    def answer(self, given: str | list[str] | None = None) -> None:
        self.game.answer(given)
        self._played()

    def finish_turn(self, ask: bool = True) -> None:
        self.game.finish_turn(ask=ask)
        self._played()

    def set_choices(self, how: str) -> None:
        question = self.game.state().question
        self.game.set_choices(how)
        self._later.clear()
        if question and question.routine and how == "suggested":
            self._played()

    def undo(self) -> None:
        self._step(self._earlier, self._later, self.game.undo)

    def redo(self) -> None:
        self._step(self._later, self._earlier, self.game.redo)

    def reorder(self, drop: Indices = (), add: Sequence[Mapping[str, Any]] = ()) -> None:
        self.game._reorder(drop, list(add))
        self._played()

    def take_plan(self, drop: Indices, add: Sequence[Mapping[str, Any]], intent: Itineraries) -> None:
        """Give a best turn's orders, and record where it means to go next."""
        self.reorder(drop, add)
        self.game._keep_plan(intent)

    def take(self, data: Data) -> None:
        """A change of the position is a correction. One of the components or the rules holds from the start."""
        self.load(data)
        changed = {name for name in data | self.data if gist(data.get(name)) != gist(self.data.get(name))}
        if "position" in changed:
            self.game.correct(self.game._part.correction_between(self.data["position"], data["position"]))
            self._note(None)
        if "wishes" in changed:
            self.game.set_wishes(data.get("wishes") or ())
            self._note(None)
        if sections := changed - {"position", "orders", "wishes", *_QUERY_OPTIONS}:
            start = to_data(self.game._recorded.record.start.tree) | {name: data.get(name) for name in sections}
            self.game._start_from(
                load_data({name: one for name, one in start.items() if one}, self.definition), self.what_if
            )
            self._note(None)
        if not changed.isdisjoint(_QUERY_OPTIONS):
            self._note(self._query_options)
            self._query_options = {name: data[name] for name in _QUERY_OPTIONS if name in data}
        self._read()

    def changed_outside(self) -> list[str]:
        file = self.game._recorded.file
        try:
            return [file.path.name] if file and file.changed_outside else []
        except InputError:
            return [self.name]

    def _played(self) -> None:
        self._note(None)
        self._read()

    def _note(self, before: Data | None) -> None:
        self._earlier.append(before)
        self._later.clear()

    def _step(self, source: list[Data | None], target: list[Data | None], in_the_game: Callable[[], object]) -> None:
        """The game can step back past the start of this sitting."""
        if source and (options := source[-1]) is not None:
            target.append(self._query_options)
            self._query_options = options
        else:
            in_the_game()
            target.append(None)
        del source[-1:]
        self._read()

    def _read(self) -> None:
        data = self.game._recorded.scenario()
        try:
            self.scenario = self.load(data | self._query_options)
        except InputError:  # A goal's turn has passed.
            self.scenario, self._query_options = self.load(data), {}
        self.data = data | self._query_options
        self.copy_notes = list(self.game._copy.notes) if self.game._copy else []
