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
        return any(map(self._stands_out, _loosely(number, len(key) == 1).finditer(self._text, start, end)))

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


def _loosely(number: str, is_chapter: bool = False) -> re.Pattern[str]:
    """Matches the number with stray spaces, a wrong point or a letter for 0 or 1, and a chapter without its .0."""
    alike = {".": r"\s?[.,·:-]\s?", "0": "[0O]", "1": "[1lI]"}
    pattern = " ?".join(alike.get(character, character) for character in number)
    chapter = f"|{number.partition('.')[0]}" if is_chapter else ""
    return re.compile(rf"(?<!\d)(?<!\d\.)(?:{pattern}{chapter})(?!\.?\d)")


def odd_headings(text: str, outline: Outline, references: Sequence[Reference]) -> list[Mark]:
    """Headings that follow a book's name, or stand inside a line at a level where this book's seldom do."""
    uses = Counter(one.book for one in references if one.book)
    books = tuple(book for book, count in uses.items() if count >= _FEWEST_EXAMPLES)
    named = [one for one in outline.headings if text[max(0, one.at - 30) : one.at - 1].endswith(books)]
    weak = [one for one in outline.headings if one.begins < Begins.LINE]
    if 2 * len(weak) > len(outline.headings):
        return named
    total = Counter(len(one.key) for one in outline.headings)
    alike = Counter((len(one.key), one.begins) for one in weak)
    return named + [one for one in weak if _FEWEST_PEERS * alike[len(one.key), one.begins] <= total[len(one.key)]]


def may_be_listed(text: str, heading: Mark) -> bool:
    """Whether a heading's number and first word lead another line, which may be its entry in the contents."""
    number = rf"{heading.key[0]}(?:\.0)?" if len(heading.key) == 1 else re.escape(heading.number)
    entry = rf"(?im)^\W{{0,9}}({number})\W{{1,9}}{re.escape(''.join(heading.opening[:1]))}"
    return any(found.start(1) != heading.at for found in re.finditer(entry, text))


def unproven_references(text: str, references: Sequence[Reference], outline: Outline) -> set[int]:
    """The offsets of whole numbers, and of those with no word such as "see", unless the book cites rules that way."""
    forms: defaultdict[str, list[Reference]] = defaultdict(list)
    for one in references:
        before = text[max(0, one.at - 60) : one.at]
        if "." not in one.number:
            forms["whole"].append(one)
        elif not one.book and not re.search(r"(?i)(?:\b(?:see|per|rules?|sections?|cases?)|§)\W{0,3}\Z", before):
            forms["bracketed" if re.search(r"[(\[][^)\]]*\Z", before) else "bare"].append(one)
    shown = Counter({form: len({one.key for one in found} & outline.sections.keys()) for form, found in forms.items()})
    if shown["bracketed"] >= _FEWEST_PEERS:
        # One without its brackets is then a slip.
        forms.pop("bare", None)
    unproven = [form for form in forms if shown[form] < _FEWEST_EXAMPLES and len(text) > SHORT_TEXT]
    return {one.at for form in unproven for one in forms[form]}


def unnamed_references(own: Sequence[Reference], others: Sequence[Reference], outline: Outline) -> set[int]:
    """The offsets of bare numbers that may be another book's, in a book that often cites one by name."""
    if len(others) < max(_FEWEST_PEERS / 2, len(own) / _FEWEST_PEERS):
        return set()
    theirs, ours = {one.key[0] for one in others}, {key[0] for key in outline.sections}
    return {one.at for one in own if not one.book and (one.key[0] in theirs or one.key[0] not in ours)}
