"""YAML, read from the parser's events into a located tree. No tag is obeyed, and no scalar is typed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import copy
from typing import Any

from .errors import InputError, Mistake, note, quoted
from .source import MAX_VALUES, Entries, Items, Node, Spot, Text, at, check_size, enter, mistake

_HARMLESS_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq|merge)")
_UNMARKED = re.compile(r"(?m)^%|\\U")


class YamlReader:
    """Reads one text. It counts values as it goes, so that aliases cannot blow a small file up."""

    def __init__(self, file: str, mistakes: list[Mistake]) -> None:
        self.file = file
        self.mistakes = mistakes
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        """Each anchor's node, its number of values and its height."""
        self.values = 0
        self.deepest = 0
        self.end = 0
        self.text = ""
        self.events: Iterator[Any] = iter(())

    def read(self, text: str, shipped: bool = False) -> Node:
        """The C parser is far quicker, but worse at saying what is wrong, so it reads only what is `shipped`."""
        from ruamel.yaml import YAML
        from ruamel.yaml.error import YAMLError

        # The parser is slow, so a file with far too many values is told by its punctuation.
        if len(text) > MAX_VALUES:
            marks = re.findall(r",|[-:]\s", re.sub(r"(?m)(^| )#.*", "", text))
            check_size(max(len(marks), 2 * sum(mark[0] == ":" for mark in marks)), 0, Spot(self.file))
        self.text = text
        self.events = YAML(typ="safe", pure=not shipped).parse(text)
        documents = []
        try:
            for event in self.events:
                if type(event).__name__ == "DocumentStartEvent":
                    documents.append(self._node(next(self.events), 0))
        except YAMLError as error:
            raise InputError(self._explain(error, text)) from None
        except (ValueError, OverflowError, AssertionError) as error:
            # The parser's own slips, over a %YAML line or an escape, have no mark.
            found = _UNMARKED.search(text, self.end)
            line = text.count("\n", 0, found.start() if found else self.end) + 1
            raise InputError(Mistake(self.file, line, f"This is not valid YAML: {error}.")) from None
        filled = [document for document in documents if document is not None]
        if len(filled) > 1:
            raise InputError(mistake(filled[1], "A second document starts here. Remove the `---` above it."))
        return filled[0] if filled else None

    def _node(self, event: Any, depth: int) -> Node:
        kind = type(event).__name__
        spot = Spot(self.file, event.start_mark.line + 1, event.start_mark.index, event.end_mark.index)
        if kind == "AliasEvent":
            return self._alias(event.anchor, spot, depth)
        if event.tag and not _HARMLESS_TAG.fullmatch(event.tag):
            advice = "Remove it, or put the value in quotes. In a condition, write `not`."
            note(self.mistakes, Mistake(self.file, spot.line, f"A value cannot start with a `!` tag. {advice}"))
        before, outer = self.values, self.deepest
        self.deepest = 0
        self._count(1, depth, spot)
        node: Node
        if kind == "ScalarEvent":
            if event.style in ("|", ">"):
                spot = spot._replace(end=spot.start + len(self.text[spot.start : spot.end].rstrip()))
            self.end = spot.end if event.value or event.style else self.end
            node = at(Text(event.value), spot)
            node.in_quotes = bool(event.style)
            if not event.style and not event.tag and event.value in ("", "~", "null", "Null", "NULL"):
                node = None
        else:
            children: list[Node] = []
            lines = []
            while not type(child := next(self.events)).__name__.endswith("EndEvent"):
                children.append(self._node(child, depth + 1))
                lines.append(child.start_mark.line + 1)
            self.end = child.end_mark.index if event.flow_style else self.end
            spot = spot._replace(end=self.end)
            if kind == "SequenceStartEvent":
                node = at(Items(children), spot)
                node.lines = lines
            else:
                node = self._mapping(children, lines, spot)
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
        if node is not None:
            node = copy(node)
            node.spot = spot
        return node

    def _count(self, values: int, depth: int, spot: Spot) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        check_size(self.values, depth, spot)

    def _mapping(self, children: list[Node], lines: list[int], spot: Spot) -> Entries:
        entries = at(Entries(), spot)
        merged: list[Node] = []
        for key, value, line in zip(children[::2], children[1::2], lines[::2], strict=True):
            if not isinstance(key, Text):
                note(self.mistakes, Mistake(self.file, line, "A key here is not a name. Put it in quotes."))
            elif key == "<<" and not key.in_quotes:
                merged += value if isinstance(value, Items) else [value]
            else:
                enter(entries, key, value, self.mistakes)
        if merged:
            pairs = zip(children[::2], children[1::2], strict=True)
            entries.with_merge_key = Entries((key, value) for key, value in pairs if isinstance(key, Text))
        for other in merged:
            if isinstance(other, Entries):
                entries.update({key: value for key, value in other.items() if key not in entries})
            else:
                note(self.mistakes, mistake(entries, "`<<` takes a mapping, or the alias of one."))
        return entries

    def _explain(self, error: Exception, text: str) -> Mistake:
        mark, opened = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
        if mark:
            line = min(mark.line, text.rstrip().count("\n")) + 1
        else:
            line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        cause = getattr(error, "problem", None) or "it has a control character"
        if opened and "could not find expected ':'" in cause:
            line = opened.line + 1
        if not mark:
            advice = "Delete it, or type the line again."
        elif "\\t" in cause:
            advice = "Use spaces, not tabs."
        elif "'`'" in cause:
            advice = "Remove the backticks."
        elif re.match(r"\s*[–—•]", text.split("\n")[line - 1]):
            advice = "Start each entry of a list with a plain hyphen and a space."
        elif "escape" in cause:
            advice = "Write a path with / in place of \\, or put it in single quotes."
        elif opened and re.search("flow|quoted", getattr(error, "context", None) or ""):
            advice = f"Check the commas, and that the bracket or quote opened on line {opened.line + 1} is closed."
        else:
            advice = "Check the indentation, that each colon has a space after it, and that odd names are in quotes."
        return Mistake(self.file, line, f"This is not valid YAML: {cause}. {advice}")
