"""What the page has open: one scenario or game at a time, and perhaps an audit's witness laid over it."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from ...scenarios.editing.draft import Draft
from ...scenarios.editing.folder import Folder
from ...scenarios.games import find_game
from ...scenarios.load import is_a_game
from ...scenarios.named_files import COPY
from ...scenarios.record import is_a_record
from ...scenarios.text.errors import quoted, refusal
from ...scenarios.text.save import block, flow
from ...scenarios.text.source import Entries, read_text, reason
from ...scenarios.text.syntax import parse
from ..files import example_text, new_game, starter_text
from ..playing import play
from .editor_session import EditorSession
from .play_session import PlaySession
from .recovery import Recovery, original_of
from .scenario_session import ScenarioSession


class Unsaved(Exception):
    """Going on would lose changes."""


class Workspace:
    """The folder that the page was given, and the sessions that are open in it. The page shows the top one."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.revision = 0
        self.recovery = Recovery(folder)
        self._sessions: list[EditorSession] = []
        """A game lies over the scenario that it began from, and a witness over either."""
        self._witness: EditorSession | None = None

    @staticmethod
    def at(given: Path | None) -> Workspace:
        """The workspace of a folder; or that of a file's folder, with the file open."""
        if given is None or given.is_dir():
            return Workspace(Folder(given or Path()))
        file = Path(os.path.realpath(given)) if given.exists() else given
        if not file.exists():
            raise refusal("There is no such file. Leave it out to start a new game.", given)
        workspace = Workspace(Folder(file.parent))
        workspace.open(file.name)
        return workspace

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
    def scenario_session(self) -> ScenarioSession:
        if not isinstance(session := self.open_session, ScenarioSession):
            raise refusal("That is for a scenario, and this is a game in progress.")
        return session

    @property
    def play_session(self) -> PlaySession:
        if not isinstance(session := self.open_session, PlaySession):
            raise refusal("Start a game first.")
        return session

    def unsaved(self) -> list[ScenarioSession]:
        drafts = (one for one in self._sessions if isinstance(one, ScenarioSession))
        return [one for one in drafts if one.unsaved and (one.draft.written or one is not self._witness)]

    def open(self, name: str, discard: bool = False) -> None:
        self._make_way(discard)
        self._sessions = [self._read(name)]

    def reload(self) -> None:
        self._sessions[-1] = self._read(self.open_session.name)

    def open_example(self, name: str, discard: bool = False) -> None:
        self._make_way(discard)
        self._sessions = [self._unwritten(Path(name).stem, example_text(name))]
        self.open_session.what_if = True

    def start(self, name: str, practice: bool = False, discard: bool = False) -> None:
        """Open the starter file of the game of this name, on any copy of it or else on its practice set."""
        self._make_way(discard)
        definition = find_game(name)
        if practice and (ready := definition.shipped("practice-starter.yaml")):
            self._sessions = [self._unwritten(name, ready.read_text(encoding="utf-8"))]
            return
        session = self._unwritten(name, starter_text(definition.game.name, self.folder.root / "new", copy=not practice))
        if practice:
            session.enter(["components", "base"], "choice", session.editor_spec.practice_base)
        written = session.data.get("components") or {}
        # On a map, a starter's placeholders would pass for the owner's own facts.
        kept = {key: one for key, one in written.items() if key in ("base", COPY)}
        if practice or kept != written:
            session = self._unwritten(
                name, session.draft.text_of(session.data | {"components": kept or {"base": "printed"}})
            )
        self._sessions = [session]

    def start_own_game(self, discard: bool = False) -> None:
        self._make_way(discard)
        self._sessions = [self._unwritten("my-game", new_game())]

    def show_witness(self, summary: str, scenario: dict[str, Any]) -> None:
        witness = self._unwritten("witness", f"# {flow(summary)}\n{block(scenario, 3)}")
        self._sessions = [*(one for one in self._sessions if one is not self._witness), witness]
        self._witness, witness.what_if = witness, True

    def play(self, ask: bool = True) -> None:
        session = self.scenario_session
        path = self.folder.free(session.draft.path, ".game.yaml")
        self._sessions.append(PlaySession(self.folder, path, play(session.scenario, record=path, ask=ask, copy=False)))
        self.open_session.what_if = session.what_if

    def go_back(self, discard: bool = False) -> None:
        if self.behind:
            if self.open_session in self.unsaved() and not discard:
                raise Unsaved(f"{self.open_session.name} has changes that are not saved.")
            self._sessions.pop()

    def take_back(self) -> None:
        """Undo the last change, or close what has just been opened."""
        if isinstance(self.session, ScenarioSession) and self.session.earlier:
            self.session.undo()
        else:
            del self._sessions[-1:]
        self.revision -= 1

    def catch_up(self) -> None:
        """Show what other programs have added to the copy."""
        if self.session and self.session.catch_up():
            self.revision += 1

    def keep_unsaved(self) -> None:
        """Bring the recovery files up to date."""
        self.recovery.update(self.unsaved())

    def left_over(self) -> list[Path]:
        """The unsaved work of earlier runs, but for any that is open as a file in its own right."""
        names = {one.name for one in self._sessions}
        return [path for path in self.recovery.left_over() if self.folder.name_of(path) not in names]

    def restore(self, name: str, discard: bool = False) -> None:
        """Open left-over work as unsaved changes to its file; or, if that is missing or newer, as a file of its own."""
        path, original = self._left_over_named(name)
        self._make_way(discard)
        work = Draft(self.folder, path)
        if _unchanged_since(path, [original]):
            session = ScenarioSession(Draft(self.folder, original))
            if _unchanged_since(path, session.draft.files):
                session.take(work.data)
                self.recovery.adopt(session, path)
                self._sessions = [session]
                return
        self._sessions = [ScenarioSession(work.save(work.data, self.folder.free(original, original.suffix).name))]
        self.discard_left_over(name)

    def discard_left_over(self, name: str) -> None:
        try:
            self._left_over_named(name)[0].unlink()
        except OSError as error:
            raise refusal(f"This file cannot be removed: {reason(error)}.", name) from None

    def _left_over_named(self, name: str) -> tuple[Path, Path]:
        """The recovery file, and the file that it is for."""
        path = self.folder.file(name)
        if path not in self.left_over() or not (original := original_of(path)):
            raise refusal(f"There is no unsaved work in {quoted(name)}.")
        return path, self.folder.file(str(original))

    def _make_way(self, discard: bool) -> None:
        if not discard and (unsaved := self.unsaved()):
            raise Unsaved(f"{unsaved[0].name} has changes that are not saved.")

    def _read(self, name: str) -> EditorSession:
        path = self.folder.file(name)
        if path.exists() and not path.is_file():
            raise refusal(f"{name} is not an ordinary file. Name a scenario.")
        tree = parse(read_text(path), str(path), [])
        if isinstance(tree, Entries) and is_a_game(tree):
            return self._first_scenario(path)
        if is_a_record(tree):
            if definition := self.folder.game_in(tree, path.parent):
                self.folder.named_by(tree.get("start"), path.parent, definition)  # Refuses any outside the folder.
            return PlaySession(self.folder, path, play(path, copy=False))
        return ScenarioSession(Draft(self.folder, path))

    def _first_scenario(self, game_file: Path) -> ScenarioSession:
        """A game's own file has no position to show, so a scenario is begun beside it."""
        path = self.folder.free(game_file.with_name(f"{game_file.stem}-scenario.yaml"))
        return ScenarioSession(Draft(self.folder, path, starter_text(game_file, path)))

    def _unwritten(self, stem: str, text: str) -> ScenarioSession:
        return ScenarioSession(Draft(self.folder, self.folder.free(self.folder.file(f"{stem}.yaml")), text))


def _unchanged_since(work: Path, files: list[Path]) -> bool:
    return all(one.is_file() and one.stat().st_mtime_ns <= work.stat().st_mtime_ns for one in files)
