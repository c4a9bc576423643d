"""Writing YAML and JSON files: atomically, and never over another unasked."""

from __future__ import annotations

import errno
import json
import os
import re
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from .errors import DiskError, InputError, Mistake, refusal
from .source import reason

BLOCK_LEVELS = 3
"""How many levels of a YAML file are written on lines of their own. Deeper ones go in brackets."""

_WAITS = (0.02, 0.05, 0.1, 0.3, 0.5, 0)
"""The seconds to wait after each try at replacing a file."""

SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")


def refuse_to_overwrite(path: Path) -> None:
    if os.path.lexists(path):
        raise refusal("This file exists. Choose another name, or add --force to replace it.", path)


def write_files(folder: Path, texts: Mapping[str, str], overwrite: bool) -> list[Path]:
    """Write each text under its name in a folder, which is made if need be. If one is refused, none is written."""
    for name in () if overwrite else texts:
        refuse_to_overwrite(folder / name)
    try:
        for inner in dict.fromkeys([folder, *((folder / name).parent for name in texts)]):
            inner.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise _unwritable(folder, "The folder cannot be made", error) from None
    for name, text in texts.items():
        write_text(folder / name, text, overwrite)
    return [folder / name for name in texts]


def write_text(path: Path, text: str, overwrite: bool = False) -> None:
    """Write a file in UTF-8. It is whole or untouched, whenever the program is stopped."""
    if not overwrite:
        refuse_to_overwrite(path)
    if path.suffix.lower() in SPREADSHEETS:
        raise refusal("Staffwork writes no spreadsheets. End the name in .yaml or .json.", path)
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise refusal("This is not an ordinary file. Name a file to write.", path)
        # Beside the target, and not in a temporary folder, whose owner-only access it would keep on Windows.
        draft = target.with_name(f".staffwork-{os.urandom(6).hex()}")
        try:
            with draft.open("x", encoding="utf-8", newline="") as file:
                if target.exists():
                    shutil.copymode(target, draft)
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if not overwrite:
                refuse_to_overwrite(path)
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise _unwritable(path, "The file cannot be written", error) from None


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while another program has the file open. A virus scanner or an indexer soon lets go."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(seconds)
    raise refusal(
        "The file cannot be replaced. Close it in any other program, and check that you may change it.", target
    )


def _unwritable(path: Path, trouble: str, error: OSError | ValueError) -> InputError:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO):
        return DiskError(Mistake(str(path), None, f"{trouble}: {reason(error)}. Make room, or use another disk."))
    advice = "Check that its folder exists, and that you may write there."
    return refusal(f"{trouble}: {reason(error)}. {advice}", path)


def wants_json(path: Path) -> bool:
    return path.suffix.lower() == ".json"


def as_json(value: object, indent: int | None = None) -> str:
    """JSON in which accents stay readable, and whatever is not printable is escaped."""
    text = json.dumps(value, indent=indent, ensure_ascii=False)
    return re.sub(
        "[\x7f-\uffff]", lambda found: found[0] if found[0].isprintable() else json.dumps(found[0])[1:-1], text
    )


def flow(value: object) -> str:
    """A value as one line of YAML that any reader takes the same way."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, str) and re.fullmatch(r"[^\W\d_][\w ./-]*(?<! )|\d+/\d+", value):
        return json.dumps(value) if re.fullmatch("(?i)y|n|yes|no|on|off|true|false|null", value) else value
    return as_json(value)


def block(data: Mapping[str, object], levels: int, indent: str = "") -> str:
    """YAML with the top `levels` on lines of their own, and the rest in brackets."""
    lines = []
    for key, value in data.items():
        if levels > 1 and value and isinstance(value, Mapping):
            lines.append(f"{indent}{flow(key)}:\n{block(value, levels - 1, indent + '  ')}")
        elif levels > 1 and isinstance(value, list) and any(isinstance(one, list | Mapping) for one in value):
            lines.append(f"{indent}{flow(key)}:\n" + "".join(f"{indent}  - {flow(one)}\n" for one in value))
        else:
            lines.append(f"{indent}{flow(key)}: {flow(value)}\n")
    return "".join(lines)


def file_text(data: Mapping[str, object], json_wanted: bool) -> str:
    """A whole file for the data, written from nothing."""
    return as_json(data, 2) + "\n" if json_wanted else block(data, BLOCK_LEVELS)
