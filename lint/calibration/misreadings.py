"""Signs that one number was misread: text was taken for a heading or a reference, or a title was cut short."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from string import digits

from ..text.headings import Outline
from ..text.marks import Begins, Mark
from ..text.references import Reference
from .doubts import SHORT_TEXT
from .missing_numbers import COLUMN, loosely

_NO_LETTER = re.compile(r"f[fil]+|[\W_]")
"""Spaces and signs, and the ligatures that a PDF may drop."""
_FEWEST_PEERS = 10
_FEWEST_EXAMPLES = 3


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
    """Whether a heading's number and title stand elsewhere too, perhaps as an entry that was not read."""
    return _stands_near(text, heading, 0, len(text))


def may_agree(text: str, entry: Mark, outline: Outline) -> bool:
    """Whether an entry and its heading may differ only as they were read.

    A title may be cut short, run on or lose its ligatures, and either number may be a stray beside the real one.
    """
    heading = outline.sections[entry.key][0]
    listed, title = (_letters(mark.title.text).rstrip(digits) for mark in (entry, heading))
    return len(text) > SHORT_TEXT and (
        listed.startswith(title)
        or title.startswith(listed)
        or _stands_near(text, heading, outline.contents[0].at, outline.contents[-1].at)
        or _stands_near(text, entry, heading.at, heading.at)
    )


def _stands_near(text: str, mark: Mark, start: int, end: int) -> bool:
    """Whether a mark's number and title come again within a column of this passage."""
    title = _letters(mark.title.text).rstrip(digits)[:12]
    # A page number may be stuck to it.
    numbers = loosely(mark.number, len(mark.key) == 1, after_digits=True).finditer(
        text, max(0, start - COLUMN), end + COLUMN
    )
    return any(
        found.start() != mark.at and _letters(text[found.end() : found.end() + 60]).startswith(title)
        for found in numbers
    )


def _letters(title: str) -> str:
    return _NO_LETTER.sub("", title.lower().replace("&", "and"))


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
