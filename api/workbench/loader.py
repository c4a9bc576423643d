"""Reading a session's data after each change. Where only its orders have changed, only they are read."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...scenarios.copies.store import Copy
from ...scenarios.definition import GameDefinition
from ...scenarios.editing.editor import Data
from ...scenarios.load import Document, load_data
from ...scenarios.named_files import COPY
from ...scenarios.reordering import with_orders
from ...scenarios.text.errors import InputError, Mistake
from ...scenarios.text.source import from_data, read_bytes


class _Loaded(NamedTuple):
    document: Document
    rest: str
    """All of the data but its orders."""
    files: dict[Path, bytes | None]
    """The copy and its spreadsheets, as they were just before."""


class Loader:
    """Gives what `load_data` would, for data that names no file but its copy."""

    def __init__(self) -> None:
        self._last: _Loaded | None = None

    def load(self, data: Data, definition: GameDefinition) -> Document:
        """A user's own game is in the data, and may have been changed with it since this `definition`."""
        rest, last = repr({key: one for key, one in data.items() if key != "orders"}), self._last
        mistakes: list[Mistake] = []
        orders = from_data(data.get("orders"), "", mistakes)
        if last and last.rest == rest and not mistakes and _unchanged(last.files):
            self._last = last._replace(document=with_orders(last.document, orders))
        else:
            files = _files_of(data, definition)
            document = load_data(data, None if isinstance(data["game"], dict) else definition)
            self._last = _Loaded(document, rest, files)
        return self._last.document


def _files_of(data: Data, definition: GameDefinition) -> dict[Path, bytes | None]:
    components = data.get("components")
    if not (named := components.get(COPY) if isinstance(components, dict) else None):
        return {}
    files = {Path(named): _bytes(Path(named))}
    with suppress(InputError):  # Loading says what is wrong with it.
        files |= {one: _bytes(one) for one in Copy(definition, Path(named)).spreadsheets()}
    return files


def _unchanged(files: dict[Path, bytes | None]) -> bool:
    return all(known is not None and known == _bytes(path) for path, known in files.items())


def _bytes(path: Path) -> bytes | None:
    with suppress(InputError):
        return read_bytes(path)
    return None
