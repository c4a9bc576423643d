"""Writing files: atomically, never over another unasked, and with the user's own text and comments kept."""

from __future__ import annotations

import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .errors import InputError, Mistake
from .load import Document, named_files
from .source import Entries, Items, Node, Text, from_data, parse, spot_of, to_data, with_plain_line_ends

Splice = tuple[int, int, str]
"""Where a stretch of text starts and ends, and what to put in its place."""


def refuse_to_overwrite(path: Path) -> None:
    if os.path.lexists(path):
        raise InputError(
            Mistake(str(path), None, "This file exists. Choose another name, or add --force to replace it.")
        )


def write_text(path: Path, text: str, overwrite: bool = False) -> None:
    """The file is whole or untouched, whenever the program is stopped."""
    if not overwrite:
        refuse_to_overwrite(path)
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise InputError(Mistake(str(path), None, "This is not an ordinary file. Name a file to write."))
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".staffwork-") as folder:
            draft = Path(folder, "draft")
            with draft.open("w", encoding="utf-8", newline="") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        advice = "Check that its folder exists, and that you may write there."
        raise InputError(Mistake(str(path), None, f"The file cannot be written: {error.strerror}. {advice}")) from None


def flow(value: object) -> str:
    """A value as one line of YAML that any reader takes the same way."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    if isinstance(value, str) and re.fullmatch(r"[^\W\d_][\w ./-]*(?<! )|\d+/\d+", value):
        return json.dumps(value) if re.fullmatch("(?i)y|n|yes|no|on|off|true|false|null", value) else value
    return json.dumps(value, ensure_ascii=False)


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


def with_orders(document: Document, orders: Sequence[int | Mapping[str, object]], path: Path) -> str:
    """The text of the document with other orders, to be saved at `path`. A number stands for that order of its own."""
    own = document.tree.get("orders")
    written = own if isinstance(own, Items) else Items()
    moved = [(name, _from(path.parent, document.folder, name)) for name in named_files(document.tree)]
    data = _data(document.tree, {id(name): new for name, new in moved})
    data["orders"] = [to_data(written[one]) if isinstance(one, int) else dict(one) for one in orders]
    if path.suffix.lower() == ".json":
        return json.dumps(data, indent=2, ensure_ascii=False) + "\n"
    if document.text is None or spot_of(document.tree).line is None:
        return block(data, 3)

    text = with_plain_line_ends(document.text)
    paths = [(name.spot.start, name.spot.end, flow(new)) for name, new in moved if new != name]
    edited = _spliced(text, [*paths, *_order_splices(text, document.tree, orders, data["orders"])])
    if not _reads_as(edited, data):
        # The file's layout defeats editing in place, so it is written afresh, above its old text.
        edited = block(data, 3) + "\n" + _commented(text.rstrip("\n")) + "\n"
    return edited.replace("\n", "\r\n") if "\r\n" in document.text else edited


def _data(node: Entries, instead: Mapping[int, str]) -> dict[str, Any]:
    return {
        str(key): instead.get(id(one)) or (_data(one, instead) if isinstance(one, Entries) else to_data(one))
        for key, one in node.items()
    }


def _from(folder: Path, old_folder: Path, name: Text) -> str:
    """How a file that was named from the old folder is named from the new."""
    if folder.resolve() == old_folder.resolve() or Path(name).is_absolute():
        return str(name)
    target = (old_folder / name.replace("\\", "/")).resolve()
    try:
        return Path(os.path.relpath(target, folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return target.as_posix()


def _order_splices(
    text: str, tree: Entries, orders: Sequence[int | Mapping[str, object]], as_data: Sequence[object]
) -> list[Splice]:
    """New orders get lines of their own. An order that goes stays in the file, as a comment."""
    key = next((key for key in tree if key == "orders"), None)
    own = tree.get("orders")
    if key is None:
        return [(len(text), len(text), ("" if text.endswith("\n") else "\n") + block({"orders": list(as_data)}, 2))]
    start = spot_of(key).start
    if not (isinstance(own, Items) and text[own.spot.start] != "[" and orders):
        end = _line_end(text, max(spot_of(own).end, start))
        old = text[start:end]
        worth_keeping = bool(own) or "#" in old
        return [
            (start, end, (_commented(old) + "\n") * worth_keeping + block({"orders": list(as_data)}, 2).rstrip("\n"))
        ]

    spans = [(text.rfind("\n", 0, spot_of(one).start) + 1, _line_end(text, spot_of(one).end)) for one in own]
    dash = " " * (own.spot.start - text.rfind("\n", 0, own.spot.start) - 1) + "- "
    splices = [(*span, _commented(text[slice(*span)])) for index, span in enumerate(spans) if index not in orders]
    for position, order in enumerate(orders):
        if not isinstance(order, int):
            following = next((one for one in orders[position:] if isinstance(one, int)), None)
            if following is None:
                splices.append((spans[-1][1], spans[-1][1], f"\n{dash}{flow(order)}"))
            else:
                splices.append((spans[following][0], spans[following][0], f"{dash}{flow(order)}\n"))
    return splices


def _line_end(text: str, index: int) -> int:
    end = text.find("\n", index)
    return len(text) if end < 0 else end


def _commented(text: str) -> str:
    return re.sub(r"(?m)^( *)", r"\1# was: ", text)


def _spliced(text: str, splices: list[Splice]) -> str:
    pieces, done = [], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        pieces += [text[done:start], new]
        done = end
    return "".join([*pieces, text[done:]])


def _reads_as(text: str, data: object) -> bool:
    mistakes: list[Mistake] = []
    try:
        tree: Node = parse(text, "", mistakes)
    except InputError:
        return False
    return not mistakes and tree == from_data(data, "", mistakes)
