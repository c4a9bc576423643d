"""What is on the table: one scenario or game at a time, and perhaps an audit's witness laid over it."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from ... import api
from ...api.files import example_text
from ...api.workbench.editor_session import EditorSession, ScenarioDesk, refusal
from ...api.workbench.play_session import PlaySession, is_a_record
from ...scenarios.editing.draft import Draft
from ...scenarios.text.folder import Folder
from ...scenarios.text.save import block, flow
from ...scenarios.text.source import read_text
from ...scenarios.text.syntax import parse


class Unsaved(Exception):
    """Going on would lose changes."""


class Workspace:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.revision = 0
        self._sessions: list[EditorSession] = []
        """A game lies over the scenario that it began from, and a witness over either."""
        self._witness: EditorSession | None = None

    @property
    def session(self) -> EditorSession | None:
        return self._sessions[-1] if self._sessions else None

    @property
    def behind(self) -> EditorSession | None:
        return self._sessions[-2] if len(self._sessions) > 1 else None

    @property
    def shows_a_witness(self) -> bool:
        return self._witness is not None and self.session is self._witness

    @property
    def open_session(self) -> EditorSession:
        if self.session is None:
            raise refusal("Open a file or start a game first.")
        return self.session

    @property
    def editor_session(self) -> ScenarioDesk:
        if not isinstance(session := self.open_session, ScenarioDesk):
            raise refusal("That is for a scenario, and this is a game in progress.")
        return session

    @property
    def play_session(self) -> PlaySession:
        if not isinstance(session := self.open_session, PlaySession):
            raise refusal("Start a game first.")
        return session

    def unsaved(self) -> list[ScenarioDesk]:
        return [
            one for one in self._sessions if isinstance(one, ScenarioDesk) and one.unsaved and one is not self._witness
        ]

    def open(self, name: str, discard: bool = False) -> None:
        self._make_way(discard)
        self._sessions = [self._read(name)]

    def reload(self) -> None:
        self._sessions[-1] = self._read(self.open_session.name)

    def open_example(self, name: str, discard: bool) -> None:
        self._make_way(discard)
        self._sessions = [self._unwritten(Path(name).stem, example_text(name))]

    def start(self, game: str, practice: bool, discard: bool) -> None:
        self._make_way(discard)
        session = self._unwritten(game, api.new(game))
        if practice:
            session.enter(("components", "base"), "choice", "practice")
            session = self._unwritten(game, session.draft.text_of(session.data))
        self._sessions = [session]

    def show_witness(self, summary: str, scenario: dict[str, Any]) -> None:
        witness = self._unwritten("witness", f"# {flow(summary)}\n{block(scenario, 3)}")
        self._sessions = [*(one for one in self._sessions if one is not self._witness), witness]
        self._witness = witness

    def play(self, ask: bool) -> None:
        session = self.editor_session
        path = self.folder.free(session.draft.path, ".game.yaml")
        self._sessions.append(PlaySession.begun(self.folder, path, session.scenario, ask))

    def go_back(self) -> None:
        if self.behind:
            self._sessions.pop()

    def take_back(self) -> None:
        """Undo the last change, or close what has just been opened."""
        if isinstance(self.session, ScenarioDesk) and self.session.earlier:
            self.session.undo()
        else:
            del self._sessions[-1:]
        self.revision -= 1

    def rescue(self) -> list[Path]:
        """As the page closes, write what is unsaved beside its file."""
        paths = []
        for session in self.unsaved():
            paths.append(self.folder.free(session.draft.path, f".unsaved{session.draft.path.suffix}"))
            session.save(paths[-1].name)
        return paths

    def _make_way(self, discard: bool) -> None:
        if not discard and (unsaved := self.unsaved()):
            raise Unsaved(f"{unsaved[0].name} has changes that are not saved.")

    def _read(self, name: str) -> EditorSession:
        path = self.folder.file(name)
        if path.exists() and not path.is_file():
            raise refusal(f"{name} is not an ordinary file. Name a scenario.")
        if is_a_record(tree := parse(read_text(path), str(path), [])):
            return PlaySession.resumed(self.folder, path, tree)
        return ScenarioDesk(Draft(self.folder, path))

    def _unwritten(self, stem: str, text: str) -> ScenarioDesk:
        return ScenarioDesk(Draft(self.folder, self.folder.free(self.folder.file(f"{stem}.yaml")), text))
