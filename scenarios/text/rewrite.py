"""Edits a YAML or JSON text to hold other data, keeping its comments, anchors, layout and line ends.

A list or mapping that has changed is put together again from the text of its members. Each member takes its comments
with it: those on the lines above it, and the one at the end of its last line.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from .errors import InputError, Mistake, refusal
from .save import BLOCK_LEVELS, as_json, block, file_text, flow, wants_json
from .source import MAX_DEPTH, Entries, Items, Node, Text, from_data, spot_of, with_plain_line_ends
from .syntax import is_json, parse_shared

_COMMENT = re.compile(r"(?<!\S)#.*")
_ALIAS = re.compile(r"(?<![^\s\[{,])\*\S")
_PREAMBLE = re.compile(r"(?:\s|#.*|[&!]\S*)*")
"""The spaces, comments, anchors and tags that may stand before a bracket or a dash."""
_NULL = re.compile(r"( *:( *(null|Null|NULL|~))?)?")
_GAP = re.compile(r"(?:((?:\s|#.*+)*+),)?((?s:.*))")
"""What stands between two members in brackets: before the comma, if there is one, and after."""


def text_to_save(path: Path, data: Mapping[str, Any], old: str | None, *, amend_items: bool = True) -> str:
    """The data as YAML or JSON, as the path's ending asks. An old text in that format is edited, not replaced."""
    if old and is_json(old) == wants_json(path):
        return rewritten(old, data, amend_items=amend_items)
    return file_text(data, wants_json(path))


def rewritten(text: str, data: Mapping[str, Any], *, amend_items: bool = True, file: str = "") -> str:
    """The text, changed only as far as it must be to read back as `data`.

    What is taken out of a YAML list or mapping of several lines stays as a `# was:` comment. Without `amend_items`,
    no item of a list is changed in place, and every one that goes stays as such a comment. With the name of
    its `file`, a large text is not parsed again by those who read that file before or after.
    """
    plain = with_plain_line_ends(text)
    tree, json = parse_shared(plain, file, []), is_json(plain)
    # An edit may break an alias. Then aliases are written out: in the sections that change, and failing that in all.
    edits = (_Rewriter(plain, amend_items, depth).inside(tree, data, 0, False) for depth in (MAX_DEPTH, 1, -1))
    texts = (plain[: edit.start] + edit.text + plain[edit.end :] for edit in edits if edit)
    afresh = file_text(data, json) + ("" if json else f"\n{_commented(plain.rstrip())}\n")
    for edited in chain(texts, [afresh]):
        lost = [] if json else [one for one in _COMMENT.findall(plain) if one not in edited]
        if _reads_as(whole := "\n".join([edited.rstrip("\n"), *lost, ""]) if lost else edited, data, file):
            ending = re.search(r"\r\n?|\n", text)
            return whole.replace("\n", ending[0]) if ending else whole
    raise refusal("This is too large or too deeply nested to be read again, so it is not saved.")


def gist(value: object) -> object:
    """Data in a form to compare as the reader would: scalars as text, keys in order, and whatever is empty as None."""
    if isinstance(value, Mapping):
        return tuple((str(key), gist(one)) for key, one in value.items()) or None
    if isinstance(value, list):
        return ("-", *map(gist, value)) if value else None
    return None if value is None else (str(value).lower() if isinstance(value, bool) else str(value)).strip()


def _reads_as(text: str, data: object, file: str) -> bool:
    def unordered(node: Node) -> object:
        """A key that `<<` brings in is read after the others, wherever it was wanted."""
        if node and isinstance(node, Entries):
            return {key: unordered(one) for key, one in node.items()}
        return list(map(unordered, node)) if node and isinstance(node, Items) else gist(node)

    mistakes: list[Mistake] = []
    try:
        return (
            unordered(parse_shared(text, file, mistakes)) == unordered(from_data(data, "", mistakes)) and not mistakes
        )
    except InputError:
        return False


class _Edit(NamedTuple):
    """A stretch of the old text, and what to put in its place."""

    start: int
    end: int
    text: str


class _Member(NamedTuple):
    """An entry of a mapping or an item of a list, from its key or dash to the end of its value."""

    start: int
    end: int
    key: str | None
    node: Node


class _Piece(NamedTuple):
    """The text of one member of the new list or mapping."""

    old: int | None
    """Which member it was, if any."""
    text: str
    dropped: bool = False


_Pair = tuple[str | None, Any]
"""A key and its value. An item of a list has no key."""


class _Rewriter:
    """One attempt at the edit. Aliases that are deeper than `aliases_down_to` are written out."""

    def __init__(self, text: str, amend_items: bool, aliases_down_to: int) -> None:
        self.text, self.amend_items, self.aliases_down_to = text, amend_items, aliases_down_to
        self.json = is_json(text)
        self.write = as_json if self.json else flow

    def inside(self, node: Node, new: Any, depth: int, in_brackets: bool) -> _Edit | None:
        """The edit within a node that gives it the new value, or None if it must be replaced whole."""
        start, end = spot_of(node)[2:]
        keep_aliases = depth <= self.aliases_down_to or not _ALIAS.search(self.text, start, end)
        if keep_aliases and gist(node) == gist(new):
            return _Edit(end, end, "")
        opening = _after(_PREAMBLE, self.text, start)
        bracketed = self.text.startswith(("[", "{"), opening)
        if not node or (not new and (self.amend_items or self.json)):
            return None
        if self.text[start] == "*" or (in_brackets and not bracketed):
            return None
        if isinstance(node, Entries) and isinstance(new, Mapping) and (keep_aliases or not node.with_merge_key):
            members, wanted = self._entries(node.with_merge_key or node), _not_inherited(node, new)
        elif isinstance(node, Items) and isinstance(new, list) and None not in node:
            members, wanted = self._items(node, bracketed), [(None, one) for one in new]
        else:
            return None
        if bracketed:
            return self._in_brackets(opening + 1, end - 1, members, self._pieces(members, wanted, depth, True))
        return self._in_lines(members, self._pieces(members, wanted, depth, False), depth)

    def _entries(self, node: Entries) -> list[_Member]:
        return [
            _Member(spot_of(key).start, spot_of(one).end or _after(_NULL, self.text, spot_of(key).end), key, one)
            for key, one in node.items()
        ]

    def _items(self, node: Items, bracketed: bool) -> list[_Member]:
        ends = [spot_of(one).end for one in node]
        return [
            _Member(spot_of(one).start if bracketed else _after(_PREAMBLE, self.text, before), end, None, one)
            for one, before, end in zip(node, [node.spot.start, *ends], ends, strict=False)
        ]

    def _pieces(self, members: list[_Member], wanted: Sequence[_Pair], depth: int, bracketed: bool) -> list[_Piece]:
        """The new members in their order, with each dropped one after the member that it used to follow."""
        was = _matches([(one.key, one.node) for one in members], wanted, self.amend_items)
        pieces = []
        for at, (key, value) in enumerate(wanted):
            text = self._amended(members[was[at]], value, depth, bracketed) if at in was else None
            if text is None:
                pieces.append(_Piece(None, self._fresh(members[0], key, value, depth, bracketed)))
            else:
                pieces.append(_Piece(was[at], text))
        places = [one.old for one in pieces]
        for old in sorted(set(range(len(members))) - set(places)):
            at = places.index(old - 1) + 1 if old else 0
            places.insert(at, old)
            pieces.insert(at, _Piece(old, self.text[members[old].start : self._end(members[old], bracketed)], True))
        return pieces

    def _amended(self, member: _Member, new: object, depth: int, bracketed: bool) -> str | None:
        """The member's text with the new value in it, or None if it had better be dropped and written anew."""
        text, (start, end, key, node) = self.text, member
        last, one_line = self._end(member, bracketed), "\n" not in text[start:end]
        edit = self.inside(node, new, depth + 1, bracketed)
        if text[start] == "*" and depth >= self.aliases_down_to:
            return None
        if edit and edit.start == edit.end:
            return text[start:last]
        if node and isinstance(node, Items) and one_line and not (bracketed or self.amend_items):
            return None  # It has no room for a `# was:` comment.
        if edit:
            return text[start : edit.start] + edit.text + text[edit.end : last]
        value = spot_of(node).start
        if key is None or not (bracketed or one_line or (isinstance(node, Text) and "\n" not in text[value:end])):
            return None
        if node:
            return text[start:value] + self.write(new) + text[end:last]
        head, newline, below = self._fresh(member, key, new, depth, bracketed).partition("\n")
        return head + text[end:last] + newline + below

    def _fresh(self, beside: _Member, key: str | None, value: object, depth: int, bracketed: bool) -> str:
        """The text of a new member, whose later lines are indented to suit the member beside it."""
        indent = self._indent(beside)
        if not bracketed:
            return f"- {flow(value)}" if key is None else block({key: value}, BLOCK_LEVELS - depth, indent).strip()
        label = "" if key is None else f"{self.write(key)}: "
        if isinstance(value, list) and value and isinstance(value[0], Mapping) and self._starts_a_line(beside):
            return f"{label}[" + ",".join(f"\n{indent * 2}{self.write(one)}" for one in value) + f"\n{indent}]"
        return label + self.write(value)

    def _in_lines(self, members: list[_Member], pieces: list[_Piece], depth: int) -> _Edit:
        """Put together a list of dashes, or a mapping with a line to each key."""
        first, newline = members[0], "\n" + self._indent(members[0])
        own_line = self._starts_a_line(first)
        start = _line_start(self.text, first.start) if own_line else first.start
        while depth and own_line and self.text[(above := _line_start(self.text, start - 1)) :].lstrip(" \t")[0] == "#":
            start = above
        gaps = ["\n" + self.text[start : first.start] if own_line else newline]
        gaps += [self.text[self._end(one, False) : after.start] for one, after in pairwise(members)]
        text = "".join(
            (newline if one.old is None else gaps[one.old]) + (_commented(one.text) if one.dropped else one.text)
            for one in pieces
        )
        return _Edit(start, self._end(members[-1], False), text[1:] if own_line else text.lstrip())

    def _in_brackets(self, start: int, end: int, members: list[_Member], pieces: list[_Piece]) -> _Edit:
        """Put together what stands between two brackets. Gap `n` is the old text before member `n`."""
        ends, starts = [start, *(one.end for one in members)], [*(one.start for one in members), end]
        gaps = [_Gap.of(self.text[left:right]) for left, right in zip(ends, starts, strict=True)]
        own_line = next(filter(self._starts_a_line, members), None)
        margin = self.text[(line := _line_start(self.text, start)) : _after(re.compile(" *"), self.text, line)]
        newline = "\n" + (self._indent(own_line) if own_line else margin + "  ")
        usual = newline if any(map(self._starts_a_line, members[:2])) else " "

        def worth_a_comment(piece: _Piece) -> bool:
            assert piece.old is not None
            comments = _COMMENT.search(piece.text) or gaps[piece.old + 1].comment or gaps[piece.old].lead.strip()
            return not self.json and bool(comments or not self.amend_items)

        pieces = [one for one in pieces if not one.dropped or worth_a_comment(one)]
        last = max((at for at, one in enumerate(pieces, 1) if not one.dropped), default=0)
        opening, closing, text = _Piece(-1, ""), _Piece(len(members), ""), ""
        for at, (left, right) in enumerate(pairwise([opening, *pieces, closing])):
            comma = at > 0 and not left.dropped and (at < last or gaps[-1].comma)
            after = None if left.old is None else gaps[left.old + 1]
            before = None if right.old is None else gaps[right.old]
            if after and after is before and after.comma == comma and not (left.dropped or right.dropped):
                text += after.text + right.text
                continue
            comment, lead = after.comment if after else "", before.lead if before else usual
            if not lead.strip() and right is not closing and (at == 0 or right.old == 0):
                lead = usual if at else gaps[0].lead[len(gaps[0].lead.rstrip()) :]
            if (comment or left.dropped or right.dropped) and not lead.lstrip(" ").startswith("\n"):
                lead = newline
            text += ("" if not comma else " ," if text.endswith(":") else ",") + comment + lead
            text += _commented(right.text) if right.dropped else right.text
        return _Edit(start, end, text)

    def _end(self, member: _Member, bracketed: bool) -> int:
        """Outside brackets, a member has the rest of its last line."""
        return member.end if bracketed else _after(re.compile(".*"), self.text, member.end)

    def _starts_a_line(self, member: _Member) -> bool:
        return not self.text[_line_start(self.text, member.start) : member.start].strip()

    def _indent(self, member: _Member) -> str:
        return re.sub(r"\S", " ", self.text[_line_start(self.text, member.start) : member.start])


class _Gap(NamedTuple):
    """The text between two members in brackets."""

    text: str
    comma: bool
    comment: str
    """What ends the line of the member before."""
    lead: str
    """The rest, without the comma, which goes with the member after."""

    @staticmethod
    def of(text: str) -> _Gap:
        rest = _GAP.sub(r"\1\2", text, count=1)
        split = _after(re.compile(r"([^\S\n]*#.*)?"), rest, 0)
        return _Gap(text, rest != text, rest[:split], rest[split:])


def _not_inherited(node: Entries, new: Mapping[str, Any]) -> list[_Pair]:
    """The entries to write. Where the mapping has a `<<` key, that stays, and stands for what it brings in."""
    own = node.with_merge_key
    if not own:
        return list(new.items())
    pairs: list[_Pair] = [
        (key, one) for key, one in new.items() if key in own or key not in node or gist(one) != gist(node[key])
    ]
    pairs.insert(list(own).index("<<"), ("<<", own["<<"]))
    return pairs


def _matches(old: Sequence[_Pair], new: Sequence[_Pair], amend_items: bool) -> dict[int, int]:
    """For each new member, which old one it is: the one with its key, or an equal item, or one that starts alike."""

    def whole(key: str | None, value: object) -> object:
        return gist(value) if key is None else key

    def start(key: str | None, value: object) -> object:
        """An order starts with its kind and its unit."""
        return whole(key, dict(list(value.items())[:1]) if isinstance(value, Mapping) else value)

    found: dict[int, int] = {}
    for identity in (whole, start) if amend_items else (whole,):
        free: dict[object, list[int]] = {}
        for was in sorted(set(range(len(old))) - set(found.values())):
            free.setdefault(identity(*old[was]), []).append(was)
        latest = -1
        for at, pair in enumerate(new):
            if at not in found and (alike := free.get(identity(*pair))):
                # Of several that are alike, the first that need not move.
                found[at] = next((was for was in alike if was > latest), alike[0])
                alike.remove(found[at])
            latest = found.get(at, latest)
    return found


def _after(pattern: re.Pattern[str], text: str, index: int) -> int:
    found = pattern.match(text, index)
    return found.end() if found else index


def _line_start(text: str, index: int) -> int:
    return text.rfind("\n", 0, index) + 1


def _commented(text: str) -> str:
    return re.sub(r"(?m)^( *+)(?!# was: )", r"\1# was: ", text)
