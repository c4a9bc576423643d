"""A game in progress, which the page edits as it does a scenario."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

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
        self._query_options: Data = {}
        super().__init__(folder, game._recorded.scenario(), game.scenario())

    @property
    def can_undo(self) -> bool:
        return self.game.can_undo

    def answer(self, given: str | list[str] | None = None) -> None:
        self.game.answer(given)
        self._read()

    def finish_turn(self, ask: bool = True) -> None:
        self.game.finish_turn(ask=ask)
        self._read()

    def undo(self) -> None:
        self.game.undo()
        self._read()

    def reorder(self, drop: Indices = (), add: Sequence[Mapping[str, Any]] = ()) -> None:
        self.game._reorder(drop, list(add))
        self._read()

    def take(self, data: Data) -> None:
        """A change of the position is a correction. One of the components or the rules holds from the start."""
        self.load(data)
        changed = {name for name in data | self.data if gist(data.get(name)) != gist(self.data.get(name))}
        if "position" in changed:
            self.game.correct(self.game._part.correction_between(self.data["position"], data["position"]))
        if sections := changed - {"position", "orders", *_QUERY_OPTIONS}:
            start = to_data(self.game._recorded.record.start.tree) | {name: data.get(name) for name in sections}
            self.game._start_from(load_data({name: one for name, one in start.items() if one}, self.definition))
        self._query_options = {name: data[name] for name in _QUERY_OPTIONS if name in data}
        self._read()

    def changed_outside(self) -> list[str]:
        file = self.game._recorded.file
        try:
            return [file.path.name] if file and file.changed_outside else []
        except InputError:
            return [self.name]

    def _read(self) -> None:
        data = self.game._recorded.scenario()
        try:
            self.scenario = self.load(data | self._query_options)
        except InputError:  # A goal's turn has passed.
            self.scenario, self._query_options = self.load(data), {}
        self.data = data | self._query_options
