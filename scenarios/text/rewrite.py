"""The text of a file, changed only where its data has changed. Comments stay, and so do line ends."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from .errors import InputError, Mistake
from .save import Splice, as_json, block, commented, dashes_of, flow, line_end, line_start, spliced
from .source import Entries, Items, Node, from_data, spot_of, with_plain_line_ends
from .syntax import is_json, parse

_COMMENT = re.compile(r"(?<!\S)#.*")
_COMMA = re.compile(r"(?:\s|#.*+)*+(,(?: *+(?!#))?)")
_LEVELS = 3


def rewritten(text: str, data: Mapping[str, Any]) -> str:
    """What is taken out of a YAML list or mapping of several lines stays as a `# was:` comment."""
    plain = with_plain_line_ends(text)
    tree = parse(plain, "", [])
    edited = spliced(plain, list(_Text(plain).within(tree, data, 0) or ()))
    if not _reads_as(edited, data):
        # An anchor has gone that is still needed, or the like.
        edited = f"{as_json(data, 2)}\n" if is_json(plain) else f"{block(data, _LEVELS)}\n{commented(plain.rstrip())}\n"
    lost = [] if is_json(plain) else [one for one in _COMMENT.findall(plain) if one not in edited]
    edited = edited.rstrip("\n") + "".join(f"\n{one}" for one in lost) + "\n" if lost else edited
    ending = re.search(r"\r\n?|\n", text)
    return edited.replace("\n", ending[0]) if ending else edited


def gist(value: object) -> object:
    """Data as the reader will take it: every scalar as text, keys in their order, and whatever is empty as None."""
    if isinstance(value, Mapping):
        return tuple((str(key), gist(one)) for key, one in value.items()) or None
    if isinstance(value, list):
        return ("-", *map(gist, value)) if value else None
    return None if value is None else (str(value).lower() if isinstance(value, bool) else str(value)).strip()


def _reads_as(text: str, data: object) -> bool:
    mistakes: list[Mistake] = []
    try:
        return gist(parse(text, "", mistakes)) == gist(from_data(data, "", mistakes)) and not mistakes
    except InputError:
        return False


class _Member(NamedTuple):
    """An entry of a mapping or an item of a list, as it is written."""

    start: int
    end: int
    key: str | None
    node: Node


class _Text:
    def __init__(self, text: str) -> None:
        self.text = text
        self.write = as_json if is_json(text) else flow

    def within(self, node: Node, new: object, depth: int) -> list[Splice] | None:
        """Edits inside the node that give it the new value; None if it must be replaced whole."""
        if gist(node) == gist(new):
            return []
        alike = isinstance(node, Entries) and isinstance(new, Mapping)
        alike |= isinstance(node, Items) and isinstance(new, list)
        if not alike or not node or not new or self.text[spot_of(node).start] in "*&!":
            return None
        members, wanted = self._members(node), list(new.items() if isinstance(new, Mapping) else _unkeyed(new))
        bracketed = self.text[spot_of(node).start] in "[{"
        if not members or not (bracketed or self._each_starts_a_line(members)):
            return None
        splices: list[Splice] = []
        kept: dict[int, int] = {}
        for old, at in _matches(members, wanted):
            edits = self._changed(members[old], wanted[at][1], depth, bracketed)
            if edits is not None:
                kept[old], splices = at, splices + edits
        if bracketed:
            return splices + list(self._in_brackets(node, members, wanted, kept)) if kept else None
        return splices + list(self._in_lines(members, wanted, kept, depth))

    def _members(self, node: Node) -> list[_Member]:
        if isinstance(node, Entries):
            ends = (spot_of(one).end or self._after_colon(spot_of(key).end) for key, one in node.items())
            return [_Member(spot_of(k).start, end, k, one) for (k, one), end in zip(node.items(), ends, strict=True)]
        if not isinstance(node, Items) or None in node:
            return []
        starts = [spot_of(one).start for one in node]
        if self.text[node.spot.start] != "[":
            lines = dashes_of(self.text, node, line_start(self.text, node.spot.start))
            starts = [self.text.index("-", one) for one in lines]
        return [_Member(start, spot_of(one).end, None, one) for start, one in zip(starts, node, strict=False)]

    def _after_colon(self, index: int) -> int:
        blank = re.compile(r"( *:( *(null|Null|NULL|~))?)?").match(self.text, index)
        return blank.end() if blank else index

    def _each_starts_a_line(self, members: Sequence[_Member]) -> bool:
        return not any(self.text[line_start(self.text, one.start) : one.start].strip() for one in members)

    def _changed(self, member: _Member, new: object, depth: int, bracketed: bool) -> list[Splice] | None:
        """None if the member had better be taken out and written anew."""
        if (edits := self.within(member.node, new, depth + 1)) is not None:
            return edits
        several_lines = "\n" in self.text[member.start : member.end]
        if member.key is None or (several_lines and not bracketed):
            return None
        after_key = spot_of(member.key).end
        if bracketed or member.node:
            return [(after_key, member.end, f": {self.write(new)}")]
        head, _, below = self._lines(member, member.key, new, depth).partition("\n")
        if not below:
            return [(after_key, member.end, f": {self.write(new)}")]
        end = line_end(self.text, member.end)
        return [(line_start(self.text, member.start), member.end, head), (end, end, f"\n{below}")]

    def _lines(self, beside: _Member, key: str | None, value: object, depth: int) -> str:
        indent = self.text[line_start(self.text, beside.start) : beside.start]
        return f"{indent}- {flow(value)}" if key is None else block({key: value}, _LEVELS - depth, indent).rstrip("\n")

    def _in_lines(
        self, members: Sequence[_Member], wanted: Sequence[tuple[Any, Any]], kept: Mapping[int, int], depth: int
    ) -> Iterator[Splice]:
        spans = [(line_start(self.text, one.start), line_end(self.text, one.end)) for one in members]
        yield from ((*span, commented(self.text[slice(*span)])) for old, span in enumerate(spans) if old not in kept)
        for following, run in _runs(wanted, kept):
            lines = "\n".join(self._lines(members[0], key, value, depth) for key, value in run)
            at = spans[-1][1] if following is None else spans[following][0]
            yield at, at, f"\n{lines}" if following is None else f"{lines}\n"

    def _in_brackets(
        self, node: Node, members: Sequence[_Member], wanted: Sequence[tuple[Any, Any]], kept: Mapping[int, int]
    ) -> Iterator[Splice]:
        own_lines = "\n" in self.text[spot_of(node).start : members[0].start]
        gap = "\n" + self.text[line_start(self.text, members[0].start) : members[0].start] if own_lines else " "
        last = max(kept)
        for old, member in enumerate(members):
            comma = _COMMA.match(self.text, member.end)
            if old not in kept:
                yield member.start, member.end, ""
            if comma and (old not in kept or old == last):
                yield *comma.span(1), ""
        for following, run in _runs(wanted, kept):
            words = [("" if key is None else f"{self.write(key)}: ") + self.write(value) for key, value in run]
            at = members[last].end if following is None else members[following].start
            yield at, at, "".join(f",{gap}{one}" if following is None else f"{one},{gap}" for one in words)


def _unkeyed(items: Any) -> Iterator[tuple[None, object]]:
    return ((None, one) for one in items)


def _matches(members: Sequence[_Member], wanted: Sequence[tuple[Any, Any]]) -> Iterator[tuple[int, int]]:
    """Which old member becomes which new: by key, or in a list by what it starts with, as an order does its unit."""

    def identity(key: str | None, value: object) -> object:
        return gist(key or (dict([next(iter(value.items()))]) if value and isinstance(value, Mapping) else value))

    old, new = [identity(one.key, one.node) for one in members], [identity(*one) for one in wanted]
    for start, at, size in SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks():
        yield from ((start + step, at + step) for step in range(size))


def _runs(
    wanted: Sequence[tuple[Any, Any]], kept: Mapping[int, int]
) -> Iterator[tuple[int | None, Sequence[tuple[Any, Any]]]]:
    """Each run of new members, with the old one that it stands before."""
    done = 0
    for old, at in (*sorted(kept.items()), (None, len(wanted))):
        if at > done:
            yield old, wanted[done:at]
        done = at + 1
