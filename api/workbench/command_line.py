"""What the commands do with the names that a user types, and with the files that they write."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from ...scenarios.games import DEFAULT_GAME
from ...scenarios.named_files import is_a_path, path_named
from ...scenarios.text.errors import DiskError, InputError, closest, quoted, refusal
from ...scenarios.text.save import refuse_to_overwrite, write_text
from ..files import Scenario, document_at, load

__all__ = ["DEFAULT_GAME", "DiskError", "path_named", "refusal", "refuse_to_overwrite", "write_text"]


def game_or_file(typed: str) -> str | Scenario:
    """A game's name stays as it is, and what looks like a path is loaded: a scenario, or a game's own file."""
    return Scenario(document_at(Path(typed))) if is_a_path(typed, Path()) else typed


def starter_name(game: str | None) -> Path:
    """Where `new` writes, unless it is told. With no `game`, it is for a game of the user's own."""
    if game is None:
        return Path("my-game.yaml")
    return Path(f"{Path(game).stem}-scenario.yaml" if is_a_path(game, Path()) else f"{game}.yaml")


def force_or_file(typed: str | None) -> str | Scenario | None:
    """A typed force stays as it is, and what names a scenario is loaded."""
    return load(typed) if typed and (os.path.lexists(typed) or typed.endswith((".yaml", ".yml", ".json"))) else typed


def vet_picture(scenario: Scenario, flag: str, path: Path, endings: tuple[str, ...], overwrite: bool) -> None:
    """Refuse a picture that could not be drawn or written."""
    vet_output(flag, path, endings, overwrite)
    scenario._document.definition.editor()


def vet_output(flag: str, path: Path, endings: tuple[str, ...], overwrite: bool, spared: Path | None = None) -> None:
    """Refuse a file that could not be written, before the work for it is done. The `spared` one is an input."""
    if spared and os.path.realpath(spared) == os.path.realpath(path):
        raise refusal(f"{flag} would replace the file that is being read. Name another.", path)
    if path.suffix.lower() not in endings:
        raise refusal(f"{flag} needs a name that ends in {endings[0]}.", path)
    if not path.parent.is_dir():
        raise refusal("There is no such folder. Make it, or name another.", path)
    if not overwrite:
        refuse_to_overwrite(path)


def unknown_command(word: str, commands: Iterable[str]) -> InputError:
    near = closest(word, commands)
    return refusal(f"There is no command {quoted(word)}. {f'Did you mean {near[0]}?' if near else 'Try help.'}")
