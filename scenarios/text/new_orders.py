"""A scenario's text with other orders in it, and with the user's own layout and comments kept."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..load import Document, path_named
from .errors import InputError, Mistake
from .save import (
    Splice,
    as_json,
    block,
    commented,
    dashes_of,
    flow,
    line_end,
    line_start,
    paths_in,
    spliced,
    wants_json,
)
from .source import Entries, Items, Node, Spot, Text, from_data, spot_of, to_data, with_plain_line_ends
from .syntax import is_json, parse


def with_orders(document: Document, orders: Sequence[int | Mapping[str, object]], path: Path) -> str:
    """The text of the document with other orders, to be saved at `path`. A number stands for that order of its own."""
    own = document.tree.get("orders")
    written = own if isinstance(own, Items) else Items()
    moved = [(name, _from(path.parent, document.folder, name)) for name in paths_in(document.tree, document.definition)]
    data = _data(document.tree, {id(name): new for name, new in moved})
    data["orders"] = [to_data(written[one] if isinstance(one, int) else from_data(one, "", [])) for one in orders]
    text = with_plain_line_ends(document.text or "")
    if not text or is_json(text) != wants_json(path):
        return as_json(data, 2) + "\n" if wants_json(path) else block(data, 3)

    paths = [(*spot_of(name)[2:], as_json(new) if is_json(text) else flow(new)) for name, new in moved if new != name]
    edits = (spliced(text, paths + one) for one in _ways_to_edit(text, document.tree, orders, data["orders"]))
    # Where an anchor goes with an order and is still needed, the file is written afresh, above its old text.
    edited = next((one for one in edits if _reads_as(one, data)), None)
    edited = edited or (as_json(data, 2) if is_json(text) else f"{block(data, 3)}\n{commented(text.rstrip())}") + "\n"
    ending = re.search(r"\r\n?|\n", document.text or "")
    return edited.replace("\n", ending[0]) if ending else edited


def _data(node: Entries, instead: Mapping[int, str]) -> dict[str, Any]:
    return {
        str(key): instead.get(id(one)) or (_data(one, instead) if isinstance(one, Entries) else to_data(one))
        for key, one in node.items()
    }


def _from(folder: Path, old_folder: Path, name: Text) -> str:
    """How a file that was named from the old folder is named from the new."""
    old = old_folder / path_named(name)
    folder, target = Path(os.path.realpath(folder)), old.parent.resolve() / old.name
    if folder == old_folder.resolve() or path_named(name).is_absolute():
        return str(name)
    try:
        return Path(os.path.relpath(target, folder)).as_posix()
    except ValueError:  # On another drive.
        return target.as_posix()


def _ways_to_edit(
    text: str, tree: Entries, orders: Sequence[int | Mapping[str, object]], as_data: list[object]
) -> Iterator[list[Splice]]:
    """Edits that may give the file these orders, gentlest first. An order that goes stays in YAML as a comment."""
    key = spot_of(next((key for key in tree if key == "orders"), None))
    own = tree.get("orders")
    if list(orders) == list(range(len(own or ()))):
        yield []
    if text[tree.spot.start] == "{":
        yield [_between_braces(text, tree, key, as_data)]
        return
    indent = _indent(text, spot_of(next(iter(tree))).start)
    section = block({"orders": as_data}, 2, indent)
    if key.line is None:
        marker = re.compile(r"(?m)^(\.\.\.|---)(?!\S)").search(text, tree.spot.end)
        end = marker.start() if marker else len(text)
        yield [(end, end, ("" if text[end - 1] == "\n" else "\n") + section)]
        return
    start, end = line_start(text, key.start), line_end(text, max(spot_of(own).end, key.end))
    if own and isinstance(own, Items) and (dashes := dashes_of(text, own, key.end)):
        yield _line_by_line(text, own, dashes, orders, as_data)
    old = text[start:end]
    yield [(start, end, (commented(old) + "\n") * (bool(own) or "#" in old) + section.rstrip("\n"))]


def _between_braces(text: str, tree: Entries, key: Spot, as_data: list[object]) -> Splice:
    """The edit for a file that is JSON, or YAML in the same style."""
    write = as_json if is_json(text) else flow
    first = spot_of(next(iter(tree))).start
    indent = _indent(text, first)
    outer, inner = (f"\n{indent}", f"\n{indent * 2}") if "\n" in text[tree.spot.start : first] else ("", "")
    value = f"[{inner}{(',' + (inner or ' ')).join(map(write, as_data))}{outer}]" if as_data else "[]"
    if key.line is None:
        last = max(spot_of(one).end for one in tree.values())
        return last, last, f",{outer or ' '}{write('orders')}: {value}"
    blank = re.compile(r"(\s*:\s*(null|~)?)?").match(text, key.end)
    end = spot_of(tree["orders"]).end or (blank.end() if blank else key.end)
    comments = (
        "" if is_json(text) else "".join(f" {one}\n{indent} " for one in re.findall(r"(?<!\S)#.*", text[key.end : end]))
    )
    return key.end, end, f":{comments} {value}"


def _line_by_line(
    text: str, own: Items, dashes: list[int], orders: Sequence[int | Mapping[str, object]], as_data: list[object]
) -> list[Splice]:
    spans = [(start, line_end(text, spot_of(one).end)) for start, one in zip(dashes, own, strict=True)]
    dash = _indent(text, dashes[0]) + "- "
    splices = [(*span, commented(text[slice(*span)])) for index, span in enumerate(spans) if index not in orders]
    for position, order in enumerate(orders):
        if not isinstance(order, int):
            following = next((one for one in orders[position:] if isinstance(one, int)), None)
            if following is None:
                splices.append((spans[-1][1], spans[-1][1], f"\n{dash}{flow(as_data[position])}"))
            else:
                splices.append((spans[following][0], spans[following][0], f"{dash}{flow(as_data[position])}\n"))
    return splices


def _indent(text: str, index: int) -> str:
    line = text[line_start(text, index) : line_end(text, index)]
    return line[: len(line) - len(line.lstrip())]


def _reads_as(text: str, data: object) -> bool:
    mistakes: list[Mistake] = []
    try:
        tree: Node = parse(text, "", mistakes)
    except InputError:
        return False
    return not mistakes and _gist(tree) == _gist(from_data(data, "", mistakes))


def _gist(node: Node) -> object:
    """A tree without the differences that mean nothing: blank or empty sections, and the space around a text."""
    if isinstance(node, Entries):
        return {key: _gist(one) for key, one in node.items() if one}
    return list(map(_gist, node)) if isinstance(node, Items) else node and node.strip()
