"""The copies that let a file be put back as it was before each `advance`."""

from __future__ import annotations

import os
import re
import shutil
from itertools import count
from pathlib import Path

from ..text.errors import InputError, refusal
from ..text.save import write_text
from ..text.source import reason


def replace_with_backup(path: Path, text: str) -> Path:
    """Write a file anew, and give the path of its old contents: NAME.before-1.yaml, NAME.before-2.yaml and so on."""
    backup = _beside(path, f"before-{max(_backups(path), default=0) + 1}")
    _copy(path, backup)
    try:
        write_text(path, text, overwrite=True)
    except InputError:
        backup.unlink()
        raise
    return backup


def restore(path: Path) -> Path:
    """Put the latest backup in the file's place. What that replaces is kept too, and its path is given."""
    if not (backups := _backups(path)):
        advice = "A file that was written with -o has left the earlier one as it was."
        raise refusal(f"There is nothing to undo: no {_beside(path, 'before-N').name} lies beside it. {advice}", path)
    undone = next(one for number in count(1) if not os.path.lexists(one := _beside(path, f"undone-{number}")))
    _copy(path, undone)
    try:
        shutil.move(backups[max(backups)], path.resolve())
    except OSError as error:
        raise refusal(f"The file cannot be put back: {reason(error)}.", path) from None
    return undone


def _backups(path: Path) -> dict[int, Path]:
    name = re.compile(rf"{re.escape(path.stem)}\.before-([0-9]{{1,6}}){re.escape(path.suffix)}")
    beside = path.parent.iterdir() if path.parent.is_dir() else ()
    return {int(found[1]): one for one in beside if (found := name.fullmatch(one.name))}


def _beside(path: Path, tag: str) -> Path:
    return path.with_name(f"{path.stem}.{tag}{path.suffix}")


def _copy(path: Path, copy: Path) -> None:
    try:
        shutil.copy2(path, copy)
    except OSError as error:
        copy.unlink(missing_ok=True)
        raise refusal(f"No copy can be kept, so the file is left as it is: {reason(error)}.", path) from None
