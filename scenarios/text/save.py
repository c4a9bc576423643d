"""Writing YAML and JSON files: atomically, and never over another unasked."""

from __future__ import annotations

import errno
import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from ..games import GameDefinition
from ..load import SPREADSHEETS
from .errors import DiskError, InputError, Mistake
from .source import Entries, Items, Text, reason, spot_of

Splice = tuple[int, int, str]
"""Where a stretch of text starts and ends, and what to put in its place."""


def refuse_to_overwrite(path: Path) -> None:
    if os.path.lexists(path):
        raise InputError(
            Mistake(str(path), None, "This file exists. Choose another name, or add --force to replace it.")
        )


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise _unwritable(folder, "The folder cannot be made", error) from None


def write_text(path: Path, text: str, overwrite: bool = False) -> None:
    """The file is whole or untouched, whenever the program is stopped."""
    if not overwrite:
        refuse_to_overwrite(path)
    if path.suffix.lower() in SPREADSHEETS:
        raise InputError(Mistake(str(path), None, "Staffwork writes no spreadsheets. End the name in .yaml or .json."))
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise InputError(Mistake(str(path), None, "This is not an ordinary file. Name a file to write."))
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".staffwork-") as folder:
            draft = Path(folder, "draft")
            with draft.open("w", encoding="utf-8", newline="") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if not overwrite:
                refuse_to_overwrite(path)
            elif target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except (OSError, ValueError) as error:
        raise _unwritable(path, "The file cannot be written", error) from None


def _unwritable(path: Path, trouble: str, error: OSError | ValueError) -> InputError:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO):
        return DiskError(Mistake(str(path), None, f"{trouble}: {reason(error)}. Make room, or use another disk."))
    advice = "Check that its folder exists, and that you may write there."
    return InputError(Mistake(str(path), None, f"{trouble}: {reason(error)}. {advice}"))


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
    """YAML with so many levels written out on their own lines."""
    lines = []
    for key, value in data.items():
        if levels > 1 and value and isinstance(value, Mapping):
            lines.append(f"{indent}{flow(key)}:\n{block(value, levels - 1, indent + '  ')}")
        elif levels > 1 and isinstance(value, list) and any(isinstance(one, list | Mapping) for one in value):
            lines.append(f"{indent}{flow(key)}:\n" + "".join(f"{indent}  - {flow(one)}\n" for one in value))
        else:
            lines.append(f"{indent}{flow(key)}: {flow(value)}\n")
    return "".join(lines)


def paths_in(tree: Entries, definition: GameDefinition) -> list[Text]:
    """The files that a scenario names: of its components, or of the spreadsheets that hold some of them."""
    components = tree.get("components")
    named = (
        [components.get(one.section) for one in definition.layouts] if isinstance(components, Entries) else [components]
    )
    return [one for one in named if isinstance(one, Text)]


def dashes_of(text: str, items: Items, start: int) -> list[int]:
    """Where the line starts that has each item's dash, or nothing if the list is not written with dashes."""
    starts = []
    for item in map(spot_of, items):
        if not (dash := re.compile(r"(?m)^[^\S\n]*-\s").search(text, start, item.start)):
            return []
        starts.append(dash.start())
        start = item.end
    return starts


def line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def line_end(text: str, index: int) -> int:
    end = text.find("\n", index)
    return len(text) if end < 0 else end


def commented(text: str) -> str:
    return re.sub(r"(?m)^( *)", r"\1# was: ", text)


def spliced(text: str, splices: list[Splice]) -> str:
    pieces, done = [], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        pieces += [text[done:start], new]
        done = end
    return "".join([*pieces, text[done:]])
