"""What is on the table: one scenario or game at a time, and perhaps an audit's witness laid over it."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ... import api
from ...api.desk import Desk, ScenarioDesk, refusal
from ...api.files import example_text
from ...api.game_desk import GameDesk, is_a_record
from ...scenarios.draft import Draft, Folder
from ...scenarios.save import block, flow
from ...scenarios.source import read_text
from ...scenarios.syntax import parse


class Unsaved(Exception):
    """Going on would lose changes."""


class Room:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.desk: Desk | None = None
        self.behind: Desk | None = None
        """What was open before a witness or a game, and can be gone back to."""
        self.revision = 0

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
        return [one for one in (self.desk, self.behind) if isinstance(one, ScenarioDesk) and one.unsaved]

    def open(self, name: str, discard: bool = False) -> None:
        self._make_way(discard)
        self.desk, self.behind = self._read(name), None

    def reload(self) -> None:
        self.desk = self._read(self.open_desk.name)

    def open_example(self, name: str, discard: bool) -> None:
        self._make_way(discard)
        self.desk, self.behind = self._unwritten(Path(name).stem, example_text(name)), None

    def start(self, game: str, practice: bool, discard: bool) -> None:
        self._make_way(discard)
        desk = self._unwritten(game, api.new(game))
        if practice:
            desk.enter(("components", "base"), "choice", "practice")
            desk = self._unwritten(game, desk.draft.text_of(desk.data))
        self.desk, self.behind = desk, None

    def show_witness(self, summary: str, scenario: dict[str, Any]) -> None:
        self._lay_over(self._unwritten("witness", f"# {flow(summary)}\n{block(scenario, 3)}"))

    def play(self, ask: bool) -> None:
        desk = self.scenario_desk
        if not desk.kit.plays:
            raise refusal(f"Staffwork does not run the sequence of play of {desk.title.game.title}.")
        path = self.folder.free(desk.draft.path, ".game.yaml")
        self._lay_over(GameDesk.begun(self.folder, path, desk.scenario, ask))

    def go_back(self) -> None:
        self.desk, self.behind = self.behind or self.desk, None

    def take_back(self) -> None:
        """Undo the last change, or close what has just been opened."""
        if isinstance(self.desk, ScenarioDesk) and self.desk.earlier:
            self.desk.undo()
        else:
            self.desk, self.behind = self.behind, None
        self.revision -= 1

    def rescue(self) -> list[Path]:
        """As the page closes, write what is unsaved beside its file."""
        paths = []
        for desk in self.unsaved():
            paths.append(self.folder.free(desk.draft.path, f".unsaved{desk.draft.path.suffix}"))
            desk.save(paths[-1].name)
        return paths

    def _lay_over(self, desk: Desk) -> None:
        self.desk, self.behind = desk, self.behind or self.desk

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
