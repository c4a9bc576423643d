"""Signs that one number was misread: a heading was passed over, or text was taken for a heading or a reference."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Sequence

from ..text.headings import Outline
from ..text.marks import Begins, Mark
from ..text.numbers import Key
from ..text.references import Reference
from .doubts import SHORT_TEXT

_IN_A_SENTENCE = re.compile(
    r"(?:\b(?:[Ss]ee|also|per|in|to|of|under|and|or|by|(?:rule|section|case)s?)|[a-z] (?:Rule|Section|Case)|[,;&/])"
    r"\s*[(\[]?\Z"
)
_LINE_START = re.compile(r"(?:^|\n)\W{0,9}(?:\w|(?i:chapter|part|section|rule|article) )?\Z")
_TITLE = re.compile(r"[^\w.,;)]{0,9}(?:[a-z] )?[A-Z]")
_COLUMN = 3000
"""About as many characters as a column holds."""
_FEWEST_PEERS = 10
_FEWEST_EXAMPLES = 3


class MissingNumbers:
    """Looks again, more loosely than the outline was read, for a number that seems to have no heading."""

    def __init__(self, text: str, outline: Outline) -> None:
        self._text, self._outline = text, outline
        self._keys = [heading.key for heading in outline.in_order]
        listed = {entry.at for entry in outline.contents}
        self._labels: defaultdict[Key, list[int]] = defaultdict(list)
        for label in outline.labels:
            if label.at not in listed and "." in label.number:
                self._labels[label.key].append(label.at)

    def may_be_a_heading(self, number: str) -> bool:
        """Whether it leads a line among the rules, or stands like a heading where it is due, however badly set."""
        outline, key = self._outline, self._outline.numbering.key(number)
        index = bisect_left(self._keys, key)
        start = (
            outline.in_order[index - 1].at + 1 if index else max((one.at for one in outline.contents), default=-1) + 1
        )
        end = outline.in_order[index].at if index < len(self._keys) else len(self._text)
        if len(key) == 1:
            # A chapter's title often spans the columns, and so comes out early or late.
            start, end = max(min(start, outline.headings[0].at), start - _COLUMN), end + _COLUMN
        if any(outline.headings[0].at < at < outline.headings[-1].at for at in self._labels[key]):
            return True
        return any(map(self._stands_out, _loosely(number, key).finditer(self._text, start, end)))

    def _stands_out(self, found: re.Match[str]) -> bool:
        before = self._text[max(0, found.start() - 30) : found.start()]
        after = self._text[found.end() : found.end() + 30]
        if _IN_A_SENTENCE.search(before):
            return False
        opened, closed = before.endswith(("(", "[")), after.startswith((")", "]"))
        titled = bool(_TITLE.match(after, closed)) and not after.startswith(".", closed)
        if opened:
            return closed and titled
        if _LINE_START.search(before):
            return titled or not (closed or after.startswith((",", ";")))
        return titled and not closed and not found[0].isdigit()


def _loosely(number: str, key: Key) -> re.Pattern[str]:
    """Matches the number with stray spaces, a wrong point or a letter for 0 or 1, and a chapter without its .0."""
    alike = {".": r"\s?[.,·:-]\s?", "0": "[0O]", "1": "[1lI]"}
    pattern = " ?".join(alike.get(character, character) for character in number)
    chapter = f"|{key[0]}" if len(key) == 1 else ""
    return re.compile(rf"(?<!\d)(?<!\d\.)(?:{pattern}{chapter})(?!\.?\d)")


def odd_headings(outline: Outline) -> list[Mark]:
    """Headings that stand inside a line or a sentence, at a level where this book's seldom do."""
    total = Counter(len(one.key) for one in outline.headings)
    weak = [one for one in outline.headings if one.begins < Begins.LINE]
    alike = Counter(len(one.key) for one in weak)
    return [one for one in weak if _FEWEST_PEERS * alike[len(one.key)] <= total[len(one.key)]]


def unproven_references(text: str, references: Sequence[Reference], outline: Outline) -> set[int]:
    """The offsets of numbers with no word such as "see", in a book that is not shown to cite its rules that way."""
    forms: defaultdict[bool, list[Reference]] = defaultdict(list)
    """By whether they stand in brackets."""
    for one in references:
        before = text[max(0, one.at - 60) : one.at]
        if not one.book and not re.search(r"(?i)(?:\b(?:see|per|rules?|sections?|cases?)|§)\W{0,3}\Z", before):
            forms[bool(re.search(r"[(\[][^)\]]*\Z", before))].append(one)
    shown = {bracketed: len({one.key for one in form} & outline.sections.keys()) for bracketed, form in forms.items()}
    if len(text) < SHORT_TEXT or sum(shown.values()) >= _FEWEST_PEERS:
        return set()
    return {one.at for bracketed, form in forms.items() if shown[bracketed] < _FEWEST_EXAMPLES for one in form}


def unnamed_references(own: Sequence[Reference], others: Sequence[Reference], outline: Outline) -> set[int]:
    """The offsets of bare numbers that may be another book's, in a book that often cites one by name."""
    if len(others) < max(_FEWEST_PEERS / 2, len(own) / _FEWEST_PEERS):
        return set()
    theirs, ours = {one.key[0] for one in others}, {key[0] for key in outline.sections}
    return {one.at for one in own if not one.book and (one.key[0] in theirs or one.key[0] not in ours)}
