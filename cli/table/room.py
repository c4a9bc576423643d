"""What is on the table: one scenario or game at a time, and perhaps an audit's witness laid over it."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ... import api
from ...api.desk import Desk, ScenarioDesk, refusal
from ...api.files import example_text
from ...api.game_desk import GameDesk, is_a_record
from ...scenarios.draft import Draft
from ...scenarios.folder import Folder
from ...scenarios.save import block, flow
from ...scenarios.source import read_text
from ...scenarios.syntax import parse


class Unsaved(Exception):
    """Going on would lose changes."""


class Room:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.revision = 0
        self._desks: list[Desk] = []
        """A game lies over the scenario that it began from, and a witness over either."""
        self._witness: Desk | None = None

    @property
    def desk(self) -> Desk | None:
        return self._desks[-1] if self._desks else None

    @property
    def behind(self) -> Desk | None:
        return self._desks[-2] if len(self._desks) > 1 else None

    @property
    def shows_a_witness(self) -> bool:
        return self._witness is not None and self.desk is self._witness

    @property
    def open_desk(self) -> Desk:
        if self.desk is None:
            raise refusal("Open a file or start a game first.")
        return self.desk

    @property
    def scenario_desk(self) -> ScenarioDesk:
        if not isinstance(desk := self.open_desk, ScenarioDesk):
            raise refusal("That is for a scenario, and this is a game in progress.")
        return desk

    @property
    def game_desk(self) -> GameDesk:
        if not isinstance(desk := self.open_desk, GameDesk):
            raise refusal("Start a game first.")
        return desk

    def unsaved(self) -> list[ScenarioDesk]:
        return [
            one for one in self._desks if isinstance(one, ScenarioDesk) and one.unsaved and one is not self._witness
        ]

    def open(self, name: str, discard: bool = False) -> None:
        self._make_way(discard)
        self._desks = [self._read(name)]

    def reload(self) -> None:
        self._desks[-1] = self._read(self.open_desk.name)

    def open_example(self, name: str, discard: bool) -> None:
        self._make_way(discard)
        self._desks = [self._unwritten(Path(name).stem, example_text(name))]

    def start(self, game: str, practice: bool, discard: bool) -> None:
        self._make_way(discard)
        desk = self._unwritten(game, api.new(game))
        if practice:
            desk.enter(("components", "base"), "choice", "practice")
            desk = self._unwritten(game, desk.draft.text_of(desk.data))
        self._desks = [desk]

    def show_witness(self, summary: str, scenario: dict[str, Any]) -> None:
        witness = self._unwritten("witness", f"# {flow(summary)}\n{block(scenario, 3)}")
        self._desks = [*(one for one in self._desks if one is not self._witness), witness]
        self._witness = witness

    def play(self, ask: bool) -> None:
        desk = self.scenario_desk
        path = self.folder.free(desk.draft.path, ".game.yaml")
        self._desks.append(GameDesk.begun(self.folder, path, desk.scenario, ask))

    def go_back(self) -> None:
        if self.behind:
            self._desks.pop()

    def take_back(self) -> None:
        """Undo the last change, or close what has just been opened."""
        if isinstance(self.desk, ScenarioDesk) and self.desk.earlier:
            self.desk.undo()
        else:
            del self._desks[-1:]
        self.revision -= 1

    def rescue(self) -> list[Path]:
        """As the page closes, write what is unsaved beside its file."""
        paths = []
        for desk in self.unsaved():
            paths.append(self.folder.free(desk.draft.path, f".unsaved{desk.draft.path.suffix}"))
            desk.save(paths[-1].name)
        return paths

    def _make_way(self, discard: bool) -> None:
        if not discard and (unsaved := self.unsaved()):
            raise Unsaved(f"{unsaved[0].name} has changes that are not saved.")

    def _read(self, name: str) -> Desk:
        path = self.folder.file(name)
        if path.exists() and not path.is_file():
            raise refusal(f"{name} is not an ordinary file. Name a scenario.")
        if is_a_record(tree := parse(read_text(path), str(path), [])):
            return GameDesk.resumed(self.folder, path, tree)
        return ScenarioDesk(Draft(self.folder, path))

    def _unwritten(self, stem: str, text: str) -> ScenarioDesk:
        return ScenarioDesk(Draft(self.folder, self.folder.free(self.folder.file(f"{stem}.yaml")), text))
