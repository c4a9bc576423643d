"""YAML and JSON, read alike into mappings, lists and texts that know where they were written.

Every scalar stays text until the schema says what it is, so `0212`, `16.10` and `no` are never misread.
"""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeAlias, TypeVar

from .errors import InputError, Mistake, quoted

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 300_000
"""Counted with every alias written out."""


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
        raise InputError(Mistake(str(path), None, f"The file cannot be read: {error}.")) from None
    if len(raw) > MAX_BYTES:
        raise InputError(Mistake(str(path), None, f"The file is over the limit of {MAX_BYTES:,} bytes."))
    return raw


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
            return text.lstrip("\ufeff").removesuffix("\x1a")
    raise InputError(Mistake(file, None, "This is not a text file. Save it as plain text, in UTF-8."))


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def with_plain_line_ends(text: str) -> str:
    return re.sub(r"\r*\n|\r", "\n", text)


def parse(text: str, file: str, mistakes: list[Mistake], *, lines: bool = True) -> Node:
    """The file's tree. Repeated keys are added to `mistakes`; worse trouble is raised.

    Without `lines`, JSON takes a much faster path that records no line numbers.
    """
    text = with_plain_line_ends(text)
    if text.lstrip().startswith("{"):
        try:
            data = json.loads(text, object_pairs_hook=_Pairs, parse_float=_Bare, parse_int=_Bare, parse_constant=_Bare)
        except RecursionError:
            _too_deep(Spot(file))
        except json.JSONDecodeError as error:
            if file.lower().endswith(".json"):
                advice = "Look there for a missing or extra comma, quote or bracket."
                raise InputError(
                    Mistake(file, error.lineno, f"This is not valid JSON: {error.msg}. {advice}")
                ) from None
        else:
            if not lines:
                return from_data(data, file, mistakes)
            text = text.replace("\t", " ")
    return _YamlReader(file, mistakes).read(text)


class _Bare(str):
    """A JSON number, as it was written."""


class _Pairs(list[tuple[str, object]]):
    """A JSON object, with any repeated keys."""


def from_data(data: object, file: str, mistakes: list[Mistake], depth: int = 0) -> Node:
    """The tree for plain Python data."""
    spot = Spot(file)
    if depth > MAX_DEPTH:
        _too_deep(spot)
    if isinstance(data, Mapping | _Pairs):
        entries = at(Entries(), spot)
        for key, value in data.items() if isinstance(data, Mapping) else data:
            _enter(entries, at(Text(key), spot), from_data(value, file, mistakes, depth + 1), mistakes)
        return entries
    if isinstance(data, Sequence) and not isinstance(data, str):
        return at(Items(from_data(item, file, mistakes, depth + 1) for item in data), spot)
    if data is None:
        return None
    text = at(Text(str(data).lower() if isinstance(data, bool) else data), spot)
    text.in_quotes = type(data) is str
    return text


def to_data(node: Node) -> Any:
    """Plain Python data for a tree, with unquoted numbers and truth values typed where that loses nothing."""
    if isinstance(node, Entries):
        return {str(key): to_data(value) for key, value in node.items()}
    if isinstance(node, Items):
        return [to_data(item) for item in node]
    if node is None or node.in_quotes:
        return node and str(node)
    if re.fullmatch(r"true|false|0|-?[1-9][0-9]{0,8}|(0|[1-9][0-9]{0,5})\.[0-9]{0,2}[1-9]", node):
        return json.loads(node)
    return str(node)


def _enter(entries: Entries, key: Text, value: Node, mistakes: list[Mistake]) -> None:
    if key not in entries:
        entries[key] = value
        return
    first = mistake(next(other for other in entries if other == key), "").line
    where = f", first on line {first}" if first else ""
    mistakes.append(mistake(key, f"The key {quoted(key)} is repeated{where}. Join the two, or remove one."))


def _too_deep(spot: Spot) -> NoReturn:
    raise InputError(Mistake(spot.file, spot.line, f"Lists and mappings are nested over {MAX_DEPTH} deep."))


class _YamlReader:
    def __init__(self, file: str, mistakes: list[Mistake]) -> None:
        self.file = file
        self.mistakes = mistakes
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each anchor's node, its number of values and its height."""
        self.values = 0
        self.deepest = 0
        self.end = 0
        self.events: Iterator[Any] = iter(())

    def read(self, text: str) -> Node:
        from ruamel.yaml import YAML
        from ruamel.yaml.error import YAMLError

        # Pasting from a web page or a word processor leaves no-break spaces where YAML needs plain ones.
        self.events = YAML(typ="safe", pure=True).parse(text.replace("\xa0", " "))
        documents = []
        try:
            for event in self.events:
                if type(event).__name__ == "DocumentStartEvent":
                    documents.append(self._node(next(self.events), 0))
        except YAMLError as error:
            raise InputError(self._explain(error, text)) from None
        except (ValueError, OverflowError, AssertionError) as error:
            raise InputError(Mistake(self.file, None, f"This is not valid YAML: {error}.")) from None
        filled = [document for document in documents if document is not None]
        if len(filled) > 1:
            raise InputError(mistake(filled[1], "A second document starts here. Remove the `---` above it."))
        return filled[0] if filled else None

    def _node(self, event: Any, depth: int) -> Node:
        sort = type(event).__name__
        spot = Spot(self.file, event.start_mark.line + 1, event.start_mark.index, event.end_mark.index)
        if sort == "AliasEvent":
            return self._alias(event.anchor, spot, depth)
        before, outer = self.values, self.deepest
        self.deepest = 0
        self._count(1, depth, spot)
        node: Node
        if sort == "ScalarEvent":
            self.end = spot.end if event.value or event.style else self.end
            node = at(Text(event.value), spot)
            node.in_quotes = bool(event.style)
            if not event.style and event.value in ("", "~", "null", "Null", "NULL"):
                node = None
        else:
            children = []
            while not type(child := next(self.events)).__name__.endswith("EndEvent"):
                children.append(self._node(child, depth + 1))
            self.end = child.end_mark.index if event.flow_style else self.end
            spot = spot._replace(end=self.end)
            node = at(Items(children), spot) if sort == "SequenceStartEvent" else self._mapping(children, spot)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - before, self.deepest - depth)
        self.deepest = max(outer, self.deepest)
        return node

    def _alias(self, anchor: str, spot: Spot, depth: int) -> Node:
        if anchor not in self.anchors:
            message = f"The alias {quoted('*' + anchor)} has no anchor before it. Put a name with a * in quotes."
            raise InputError(Mistake(self.file, spot.line, message))
        node, values, height = self.anchors[anchor]
        self._count(values, depth + height, spot)
        self.end = spot.end
        return node

    def _count(self, values: int, depth: int, spot: Spot) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            _too_deep(spot)
        if self.values > MAX_VALUES:
            message = f"With its aliases written out, the file has over {MAX_VALUES:,} values."
            raise InputError(Mistake(self.file, spot.line, message))

    def _mapping(self, children: list[Node], spot: Spot) -> Entries:
        entries = at(Entries(), spot)
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                self.mistakes.append(mistake(key or entries, "A key here is not a name. Put it in quotes."))
            elif key == "<<" and not key.in_quotes:
                merged += value if isinstance(value, Items) else [value]
            else:
                _enter(entries, key, value, self.mistakes)
        for other in merged:
            if isinstance(other, Entries):
                entries.update({key: value for key, value in other.items() if key not in entries})
            else:
                self.mistakes.append(mistake(entries, "`<<` takes a mapping, or the alias of one."))
        return entries

    def _explain(self, error: Exception, text: str) -> Mistake:
        mark, opened = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
        line = mark.line + 1 if mark else text.count("\n", 0, getattr(error, "position", 0)) + 1
        cause = getattr(error, "problem", None) or "it has a control character"
        if "\\t" in cause:
            advice = "Use spaces, not tabs."
        elif opened and re.search("flow|quoted", getattr(error, "context", None) or ""):
            advice = f"Check the commas, and that the bracket or quote opened on line {opened.line + 1} is closed."
        else:
            advice = "Check the indentation, that each colon has a space after it, and that odd names are in quotes."
        return Mistake(self.file, line, f"This is not valid YAML: {cause}. {advice}")
