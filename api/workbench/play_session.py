"""A game in progress, behind the same desk as a scenario. Each input is recorded at once. It is not public."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from ...scenarios.editing.editor import Data
from ...scenarios.enduring_freedom.positions import correction_between
from ...scenarios.load import load_data
from ...scenarios.text.errors import InputError
from ...scenarios.text.folder import Folder, game_in
from ...scenarios.text.rewrite import gist
from ...scenarios.text.source import Entries, Node, to_data
from ..files import Scenario, load
from ..playing import GameInProgress, play
from .editor_session import EditorSession

_WISHES = ("goals", "budget")
"""They steer the planner, and are no part of the record."""


def is_a_record(tree: Node) -> bool:
    return isinstance(tree, Entries) and not {"start", "log"}.isdisjoint(tree)


class PlaySession(EditorSession):
    def __init__(self, folder: Folder, path: Path, game: GameInProgress) -> None:
        self.game, self.name = game, folder.name_of(path)
        self._wishes: Data = {}
        super().__init__(folder, game._recorded.scenario())

    @staticmethod
    def begun(folder: Folder, path: Path, scenario: Scenario, ask: bool) -> PlaySession:
        return PlaySession(folder, path, play(scenario, record=path, ask=ask))

    @staticmethod
    def resumed(folder: Folder, path: Path, tree: Node) -> PlaySession:
        if isinstance(tree, Entries) and (definition := game_in(tree)):
            folder.named_by(tree.get("start"), path.parent, definition)
        return PlaySession(folder, path, play(path))

    @property
    def can_undo(self) -> bool:
        return any(not entry.auto for entry in self.game._recorded.game.log)

    def answer(self, given: str | Sequence[str] | None) -> None:
        self.game.answer(given)
        self._read()

    def finish_turn(self, ask: bool) -> None:
        self.game.finish_turn(ask=ask)
        self._read()

    def undo(self) -> None:
        self.game.undo()
        self._read()

    def reorder(self, drop: Sequence[int], add: Sequence[Mapping[str, Any]]) -> None:
        self.game._reorder(drop, add)
        self._read()

    def take(self, data: Data) -> None:
        """A change of the position is a correction. One of the components or the rules holds from the start."""
        load(data)
        changed = {name for name in data | self.data if gist(data.get(name)) != gist(self.data.get(name))}
        if "position" in changed:
            self.game.correct(correction_between(self.data["position"], data["position"]))
        if sections := changed - {"position", "orders", *_WISHES}:
            start = to_data(self.game._recorded.record.start.tree) | {name: data.get(name) for name in sections}
            self.game._start_from(load_data({name: one for name, one in start.items() if one}))
        self._wishes = {name: data[name] for name in _WISHES if name in data}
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
            self.scenario = load(data | self._wishes)
        except InputError:  # A goal's turn has passed.
            self.scenario, self._wishes = load(data), {}
        self.data = data | self._wishes
