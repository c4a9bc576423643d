"""The folder that the page is given, outside which nothing is read or written."""

from __future__ import annotations

import os
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from ..definition import GameDefinition
from ..load import game_of
from ..named_files import COPY_ENDING, copy_named_in, game_file_in, path_named, paths_in, rule_files_in
from ..text.errors import InputError, quoted, refusal
from ..text.source import Entries, Node, Text, mistake, read_text
from ..text.syntax import parse_shared

_ENDINGS = (".yaml", ".yml", ".json")
_MOST_LISTED, _MOST_FOLDERS, _DEEPEST = 300, 500, 2
_BYTES_SNIFFED = 4000


class Folder:
    """The folder that `serve` was started on. It vets every path that the page asks for."""

    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))

    def holds(self, path: Path) -> bool:
        """Whether the path is inside, once links are followed."""
        try:
            return Path(os.path.realpath(path)).is_relative_to(self.root)
        except ValueError:
            return False

    def file(self, name: str) -> Path:
        """The path of a YAML or JSON file inside. Any other name is refused."""
        path = self.root / name
        if not self.holds(path):
            raise refusal(f"{quoted(name)} is outside the folder that the page was given.")
        if path.suffix.lower() not in _ENDINGS:
            raise refusal(f"{quoted(name)} needs to end in .yaml or .json.")
        return path

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def free(self, path: Path, ending: str = ".yaml") -> Path:
        """A name like this one that no file has yet."""
        names = (path.with_name(f"{path.stem}{f'-{number}' if number > 1 else ''}{ending}") for number in count(1))
        return next(one for one in names if not os.path.lexists(one))

    def scenarios(self) -> list[str]:
        """The files here, and a little below, that look like scenarios or games."""
        return sorted(
            islice((self.name_of(one) for one in self.files() if self._looks_like_scenario(one)), _MOST_LISTED)
        )

    def files(self) -> Iterator[Path]:
        """The YAML and JSON files here, and a little below."""
        for folder, folders, names in islice(os.walk(self.root), _MOST_FOLDERS):
            deep = len(Path(folder).relative_to(self.root).parts) >= _DEEPEST
            folders[:] = [] if deep else sorted(one for one in folders if not one.startswith("."))
            yield from (Path(folder, name) for name in names if name.lower().endswith(_ENDINGS) and name[0] != ".")

    def _looks_like_scenario(self, path: Path) -> bool:
        try:
            if not self.holds(path) or not path.is_file() or path.name.endswith(COPY_ENDING):
                return False
            with path.open("rb") as file:
                start = file.read(_BYTES_SNIFFED).replace(b"\0", b"")
        except OSError:
            return False
        return (b"format" in start and b"game" in start) or b"phases" in start

    def named_by(self, tree: Node, beside: Path, definition: GameDefinition) -> list[Path]:
        """The files that a scenario names, and those that they name. Any that is outside the folder is refused."""
        found = []
        for name in paths_in(tree, definition).values() if isinstance(tree, Entries) else ():
            found.append(path := self._inside(name, beside))
            if isinstance(tree, Entries) and name is copy_named_in(tree):
                found += self.named_by_copy(path, definition)
        return (
            [*found, *(self._inside(name, beside) for name in rule_files_in(tree))] if isinstance(tree, Entries) else []
        )

    def named_by_copy(self, path: Path, definition: GameDefinition) -> list[Path]:
        """The spreadsheets that a file of components names. It and they are refused if they are outside the folder."""
        self._inside(Text(path.name), path.parent)
        inner = unwrapped(parse_shared(read_text(path), str(path), [])) if os.path.isfile(path) else None  # noqa: PTH113
        named = paths_in(Entries(components=inner), definition) if isinstance(inner, Entries) else {}
        return [self._inside(name, path.parent) for name in named.values()]

    def game_file(self, tree: Node, beside: Path) -> Path | None:
        """The file that a scenario names for its game, if it names one. One outside the folder is refused."""
        name = game_file_in(tree, beside) if isinstance(tree, Entries) else None
        return self._inside(name, beside) if name else None

    def game_in(self, tree: Node, beside: Path) -> GameDefinition | None:
        """The game of a parsed file, if it gives one. No file outside the folder is read for it."""
        if not isinstance(tree, Entries) or not isinstance(tree.get("game"), Text | Entries):
            return None
        self.game_file(tree, beside)
        return game_of(tree, beside, [], [])

    def _inside(self, name: Text, beside: Path) -> Path:
        if not self.holds(path := beside / path_named(name)):
            advice = "Start `staffwork serve` on a folder that holds both files."
            raise InputError(mistake(name, f"{quoted(name)} is outside the folder that the page was given. {advice}"))
        return path


def unwrapped(tree: Node) -> Node:
    """The components in a file of them, which may have them under `components:`."""
    return tree["components"] if isinstance(tree, Entries) and list(tree) == ["components"] else tree
