"""Unsaved work, which is written to `NAME.unsaved.yaml` after every change so that no way of stopping loses it."""

from __future__ import annotations

import re
import stat
from contextlib import suppress
from itertools import count
from os.path import lexists
from pathlib import Path

from ...model.dataclass import dataclass
from ...scenarios.editing.editor import Data
from ...scenarios.editing.folder import Folder
from ...scenarios.text.errors import InputError
from ...scenarios.text.save import write_text
from .scenario_session import ScenarioSession

_MARK = re.compile(r"\.unsaved(-\d+)?(?=\.\w+$)")


def original_of(path: Path) -> Path | None:
    """The file whose unsaved work this is, if it is named as such."""
    return path.with_name(_MARK.sub("", path.name)) if _MARK.search(path.name) else None


@dataclass
class _Written:
    path: Path
    original: Path
    data: Data
    content: bytes

    @property
    def intact(self) -> bool:
        """Once it has been changed from outside, the file is no longer ours to replace or remove."""
        try:
            return self.path.read_bytes() == self.content
        except OSError:
            return False


class Recovery:
    """Keeps a recovery file for each session that has unsaved changes, and for no other."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._written: dict[ScenarioSession, _Written] = {}
        self.trouble: str | None = None
        """Why the latest changes could not be written."""

    @property
    def paths(self) -> list[Path]:
        """The files that this server has written."""
        return [one.path for one in self._written.values()]

    def left_over(self) -> list[Path]:
        """The recovery files that an earlier run left in the folder."""
        found = (path for path in self._folder.files() if original_of(path) and path not in self.paths)
        return sorted(path for path in found if self._folder.holds(path) and path.is_file())

    def update(self, unsaved: list[ScenarioSession]) -> None:
        self.trouble = None
        for session in unsaved:
            try:
                self._write(session)
            except InputError as error:
                self.trouble = error.mistakes[0].message
        for session in [one for one in self._written if one not in unsaved]:
            _remove(self._written.pop(session))

    def adopt(self, session: ScenarioSession, path: Path) -> None:
        """Go on with a recovery file that the session has just been restored from."""
        self._written[session] = _Written(path, session.draft.path, session.data, path.read_bytes())

    def _write(self, session: ScenarioSession) -> None:
        old, original = self._written.get(session), session.draft.path
        if session.changed_outside():  # Then the work must not come back on top of that file.
            original = self._folder.free(original, original.suffix)
        own = old.path if old and old.original == original and old.intact else None
        if own and old and old.data is session.data:
            return
        marks = (".unsaved" if number == 1 else f".unsaved-{number}" for number in count(1))
        path = own or next(one for mark in marks if not lexists(one := original.with_stem(original.stem + mark)))
        text = session.draft.text_for(path, session.data)
        write_text(path, text, overwrite=own is not None)
        with suppress(OSError):  # A private file's changes are private too.
            path.chmod(session.draft.path.stat().st_mode | stat.S_IWUSR)
        self._written[session] = _Written(path, original, session.data, text.encode())
        if old and old.path != path:
            _remove(old)


def _remove(written: _Written) -> None:
    if written.intact:
        with suppress(OSError):  # One that stays is only offered again.
            written.path.unlink()
