"""Numbers that could be headings or contents entries, judged by what stands beside them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from .numbers import DOTTED_NUMBER, Key, Numbering
from .titles import LONGEST_TITLE, Title, read_title
from .words import WORD

_WHOLE = re.compile(r"(?<![^\s*])\d{1,3}(?=\.?[ \t]{1,9}[A-Z])")
_GAP = re.compile(r"[\])]?\*{0,2}(?:[.:]|[ \t]?[-–—])?\*{0,2}(?:\s{1,150}|(?=[A-Z][a-z]))\*{0,2}")
_TITLE_START = re.compile(r"[\"“‘'(]?(?:[^\W\d_]|\d{1,4}(?:st|nd|rd|th|-\w+)? [A-Z])")
_LINE_START = re.compile(r"(?:^|[\n\f])[ \t#*_>]*(?:(?:§|Rule|RULE|Section|SECTION|Chapter|CHAPTER) ?)?[\[(]?$")
_BULLET = re.compile(r"\n[ \t]*[-•·–|][ \t]*$")
_SENTENCE_END = re.compile(r"[.!?][\"”’')\]]*\s+\[?$")
_CUE = re.compile(
    r"(?:\b(?:see|also|per|rule|section|case|in|to|of|under|and|or|by|than|version|v\.|cf\.|e\.g\.|i\.e\.)|[,&/(])\s*$",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[A-Z]{2}s?(?:[.,;)]|[ \t]*(?:\n|$)| [a-z])")


class Begins(IntEnum):
    """What a number begins. The values weigh the evidence that it is a heading."""

    NOTHING = 1
    SENTENCE = 3
    LINE = 4


@dataclass(frozen=True)
class Mark:
    """A rule number with a title after it: a heading, a contents entry, or a reference that looks like one."""

    number: str
    key: Key
    at: int
    begins: Begins
    title: Title
    after: str
    """The text from its title on, as far as a title could reach."""
    title_only: bool
    """Nothing but a title lies between it and the next mark."""

    @cached_property
    def opening(self) -> tuple[str, ...]:
        """The first two words of its title, by which it is known when it comes again."""
        return tuple(WORD.findall(self.title.text.lower())[:2])


class _Candidate(NamedTuple):
    """A mark whose title is yet to be read."""

    number: str
    at: int
    title_at: int
    begins: Begins


def find_marks(text: str) -> tuple[list[Mark], Numbering]:
    """Every mark in the text, and the way in which the book numbers its sections."""
    candidates = [*_candidates(text, DOTTED_NUMBER)]
    numbering = Numbering.of([one.number for one in candidates if one.begins > Begins.NOTHING])
    if not numbering.zeros:
        candidates += (one for one in _candidates(text, _WHOLE) if one.begins > Begins.NOTHING)
        candidates.sort(key=lambda one: one.at)
    marks = []
    for one, end in zip(candidates, [*(one.at for one in candidates[1:]), len(text)], strict=False):
        reach = min(end, one.title_at + 3 * LONGEST_TITLE)
        after = text[one.title_at : reach]
        before = text[max(0, one.at - 40) : one.at]
        starts_line = one.begins == Begins.LINE or bool(_LINE_START.search(before) or _BULLET.search(before))
        title = read_title(after.rstrip("[("), reach == end, starts_line)
        if "." not in one.number and not (title.exact or text.startswith(f"{one.number}.1", end)):
            continue
        rest = re.sub(r"(?:[.…·_] ?){3,}|\s+", " ", after)
        title_only = (
            reach == end and len(rest) <= LONGEST_TITLE and not re.search(r"[a-z]{3}[.!](?:\s|$)|[)\]]\.", rest)
        )
        marks.append(Mark(one.number, numbering.key(one.number), one.at, one.begins, title, after, title_only))
    return marks, numbering


def _candidates(text: str, pattern: re.Pattern[str]) -> Iterator[_Candidate]:
    for found in pattern.finditer(text):
        gap = _GAP.match(text, found.end())
        title = gap and _TITLE_START.match(text, gap.end())
        if not gap or not title or title[0][-1].islower():
            continue
        before = text[max(0, found.start() - 200) : found.start()]
        begins = _what_it_begins(before[-40:] if before[-40:].strip() else re.sub(r"[ \t]+", " ", before)[-40:], gap[0])
        if begins and _UNIT.match(text, gap.end()):
            begins = Begins.NOTHING
        if begins:
            yield _Candidate(found[0], found.start(), gap.end(), begins)


def _what_it_begins(before: str, gap: str) -> Begins | None:
    """None if the number is plainly part of a sentence."""
    if before.endswith(("[", "(")) != gap.startswith(("]", ")")) or gap.startswith(("].", ").")):
        return None
    if line := _LINE_START.search(before):
        above = before[: line.start()]
        # A line may begin with the end of a wrapped sentence.
        wrapped = re.search(r"\b[a-z]+ ?$", above) and gap.startswith((".", "]", ")"))
        return Begins.NOTHING if wrapped or _CUE.search(above) else Begins.LINE
    if _CUE.search(before) or ("\n" in gap and gap[0] in ".])"):
        return None
    if _SENTENCE_END.search(before):
        return Begins.SENTENCE
    if _BULLET.search(before):
        return Begins.NOTHING
    return Begins.NOTHING if before.endswith((" ", "\t", " [")) and not gap.startswith(".") else None
