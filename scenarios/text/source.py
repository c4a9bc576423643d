"""The text of a file, and the tree of mappings, lists and texts that know where in it they were written.

Every scalar stays text until the schema says what it is, so `0212`, `16.10` and `no` are never misread.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from .errors import InputError, Mistake, note, quoted, refusal

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 100_000
"""Keys count too, and so does every value that an alias stands for."""

# What editors and spreadsheets write. Given all that it knows, chardet takes many short Windows files for DOS ones.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "mac-roman"),
    *("cp932", "cp949", "gb18030", "big5"),
)


class Spot(NamedTuple):
    """Where a node was written: its first line, counted from 1, and the characters that it spans."""

    file: str = ""
    line: int | None = None
    start: int = 0
    end: int = 0


class Text(str):
    """A scalar, as it was written."""

    spot = Spot()
    in_quotes = False


class Items(list["Node"]):
    """A list."""

    spot = Spot()
    lines: Sequence[int | None] = ()
    """The line of each item, which a blank one cannot hold."""


class Entries(dict[str, "Node"]):
    """A mapping. Its keys are `Text`, so they too know their place."""

    spot = Spot()
    with_merge_key: Entries | None = None
    """If it has YAML's `<<` key: the entries as written, with that key and without what it brings in."""


Node: TypeAlias = Text | Items | Entries | None
Located = TypeVar("Located", Text, Items, Entries)


def at(node: Located, spot: Spot) -> Located:
    """The node, marked as written at this spot."""
    node.spot = spot
    return node


def spot_of(node: object) -> Spot:
    return node.spot if isinstance(node, Text | Items | Entries) else Spot()


def mistake(where: object, message: str) -> Mistake:
    """A mistake at the place where this node was written."""
    spot = spot_of(where)
    return Mistake(spot.file, spot.line, message)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """The bytes of a file that is not over the size limit."""
    try:
        if path.is_dir():
            raise refusal("This is a folder. Name a file.", path)
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except FileNotFoundError:
        raise refusal("There is no such file. Check the name and the folder.", path) from None
    except (OSError, ValueError) as error:
        raise refusal(f"The file cannot be read: {reason(error)}.", path) from None
    if len(raw) > limit:
        raise refusal(f"The file is over the limit of {limit:,} bytes. Is it the right one?", path)
    return raw


def reason(error: Exception) -> str:
    """The operating system's words for an error, without its number and path."""
    return str(getattr(error, "strerror", None) or error)


def decode(raw: bytes, file: str, notes: list[str] | None = None) -> str:
    """The text of a file, with its line ends as they are. Any encoding but Unicode is a guess, which `notes` gets."""
    import chardet  # A command that reads no file need not wait for it.

    # DOS's end mark would make a short file look binary.
    encoding = chardet.detect(raw.removesuffix(b"\x1a"), max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    advice = "Save it as plain text, in UTF-8."
    try:
        if encoding is None or "\0" in (text := raw.decode(encoding)):
            raise refusal(f"This is not a text file. {advice}", file)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise InputError(Mistake(file, line, f"A character in this line is damaged or cut short. {advice}")) from None
    if notes is not None and not encoding.lower().startswith("utf") and not text.isascii():
        notes.append(_guessed(encoding, text, file))
    return re.sub("[\ufeff\u200b]", "", text).removesuffix("\x1a")


def _guessed(encoding: str, text: str, file: str) -> str:
    lines = enumerate(with_plain_line_ends(text).split("\n"), 1)
    number, line = next(one for one in lines if not one[1].isascii())
    word = next(one for one in re.split(r"[ \t,;:\"{}\[\]]", line) if not one.isascii())
    return (
        f"{Path(file).name} is not in UTF-8. It was taken for {encoding}, in which line {number} has {quoted(word)}. "
        "If any name is misspelt, save the file as UTF-8."
    )


def read_text(path: Path, notes: list[str] | None = None) -> str:
    return decode(read_bytes(path), str(path), notes)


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
    """Add an entry. A repeated key is a mistake, but both values are still read, so that their names are known."""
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
    """Refuse a tree that has grown too large or too deep."""
    if depth > MAX_DEPTH:
        message = f"Lists and mappings are nested over {MAX_DEPTH} deep. Check the brackets and the indentation."
        raise InputError(Mistake(spot.file, spot.line, message))
    if values > MAX_VALUES:
        message = f"The file has over {MAX_VALUES:,} values, with any aliases written out. Remove what is not needed."
        raise InputError(Mistake(spot.file, spot.line, message))
