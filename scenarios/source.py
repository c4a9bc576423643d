"""The text of a file, and the tree of mappings, lists and texts that know where in it they were written.

Every scalar stays text until the schema says what it is, so `0212`, `16.10` and `no` are never misread.
"""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .errors import InputError, Mistake, note, quoted

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 100_000
"""Keys count too, and so does every value that an alias stands for."""


class Spot(NamedTuple):
    """Where a node was written: its first line, counted from 1, and the characters that it spans."""

    file: str = ""
    line: int | None = None
    start: int = 0
    end: int = 0


class Text(str):
    spot = Spot()
    in_quotes = False


class Items(list["Node"]):
    spot = Spot()
    lines: Sequence[int | None] = ()
    """The line of each item, which a blank one cannot hold."""


class Entries(dict[str, "Node"]):
    spot = Spot()


Node: TypeAlias = Text | Items | Entries | None
Located = TypeVar("Located", Text, Items, Entries)


def at(node: Located, spot: Spot) -> Located:
    node.spot = spot
    return node


def spot_of(node: object) -> Spot:
    return node.spot if isinstance(node, Text | Items | Entries) else Spot()


def mistake(where: object, message: str) -> Mistake:
    """A mistake at the place where this node was written."""
    spot = spot_of(where)
    return Mistake(spot.file, spot.line, message)


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError(Mistake(str(path), None, "This is a folder. Name a file."))
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(Mistake(str(path), None, "There is no such file. Check the name and the folder.")) from None
    except (OSError, ValueError) as error:
        raise InputError(Mistake(str(path), None, f"The file cannot be read: {reason(error)}.")) from None
    if len(raw) > MAX_BYTES:
        raise InputError(
            Mistake(str(path), None, f"The file is over the limit of {MAX_BYTES:,} bytes. Is it the right one?")
        )
    return raw


def reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def decode(raw: bytes, file: str) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with its line ends as they are."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in raw[:2]:
        encodings = ["utf-16-be" if raw[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return re.sub("[\ufeff\u200b]", "", text).removesuffix("\x1a")
    raise InputError(Mistake(file, None, "This is not a text file. Save it as plain text, in UTF-8."))


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r{0,2}\n|\r", "\n", text)


def from_data(data: object, file: str, mistakes: list[Mistake]) -> Node:
    """The tree for plain Python data."""
    return _from_data(data, Spot(file), count(1), 0, mistakes)


def _from_data(data: object, spot: Spot, values: Iterator[int], depth: int, mistakes: list[Mistake]) -> Node:
    check_size(next(values), depth, spot)
    if isinstance(data, Mapping):
        entries = at(Entries(), spot)
        for key, value in data.items():
            enter(entries, at(Text(key), spot), _from_data(value, spot, values, depth + 1, mistakes), mistakes)
        return entries
    if isinstance(data, Sequence) and not isinstance(data, str):
        return at(Items(_from_data(item, spot, values, depth + 1, mistakes) for item in data), spot)
    if data is None:
        return None
    text = at(Text(str(data).lower() if isinstance(data, bool) else data), spot)
    text.in_quotes = isinstance(data, str)
    return text


def to_data(node: Node) -> Any:
    """Plain Python data for a tree, with unquoted numbers and truth values typed where that loses nothing."""
    if isinstance(node, Entries):
        return {str(key): to_data(value) for key, value in node.items()}
    if isinstance(node, Items):
        return [to_data(item) for item in node]
    if node is None or node.in_quotes:
        return None if node is None else str(node)
    if re.fullmatch(r"true|false|0|-?[1-9][0-9]{0,8}|(0|[1-9][0-9]{0,5})\.[0-9]{0,2}[1-9]", node):
        return json.loads(node)
    return str(node)


def enter(entries: Entries, key: Text, value: Node, mistakes: list[Mistake]) -> None:
    """A repeated key is a mistake. What both hold is still read, so that the names in either are known."""
    if key not in entries:
        entries[key] = value
        return
    first = mistake(next(other for other in entries if other == key), "").line
    where = f", first on line {first}" if first else ""
    note(mistakes, mistake(key, f"The key {quoted(key)} is repeated{where}. Join the two, or remove one."))
    entries[key] = _joined(entries[key], value)


def _joined(first: Node, second: Node) -> Node:
    if isinstance(first, Entries) and isinstance(second, Entries):
        return at(Entries(first | {key: _joined(first.get(key), one) for key, one in second.items()}), first.spot)
    if isinstance(first, Items) and isinstance(second, Items) and all(isinstance(one, Entries) for one in second):
        return at(Items(first + [one for one in second if one not in first[:100]]), first.spot)
    return second if first is None else first


def check_size(values: int, depth: int, spot: Spot) -> None:
    if depth > MAX_DEPTH:
        message = f"Lists and mappings are nested over {MAX_DEPTH} deep. Check the brackets and the indentation."
        raise InputError(Mistake(spot.file, spot.line, message))
    if values > MAX_VALUES:
        message = f"The file has over {MAX_VALUES:,} values, with any aliases written out. Remove what is not needed."
        raise InputError(Mistake(spot.file, spot.line, message))
