"""Numbers that could be headings or contents entries, judged by what stands beside them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from .numbers import DOTTED, Key, Numbering
from .titles import LONGEST, Title, read_title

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


class Start(IntEnum):
    """What a number begins. The values weigh the evidence that it is a heading."""

    NOTHING = 1
    SENTENCE = 3
    LINE = 4


@dataclass(frozen=True)
class Mark:
    number: str
    key: Key
    at: int
    start: Start
    title: Title
    after: str
    """The text from its title on, as far as a title could reach."""
    bare: bool
    """Nothing but a title lies between it and the next mark."""


class _Spot(NamedTuple):
    number: str
    at: int
    title_at: int
    start: Start


def find_marks(text: str) -> tuple[list[Mark], Numbering]:
    spots = [*_spots(text, DOTTED)]
    numbering = Numbering.of([spot.number for spot in spots if spot.start > Start.NOTHING])
    if not numbering.zeros:
        spots += (spot for spot in _spots(text, _WHOLE) if spot.start > Start.NOTHING)
        spots.sort(key=lambda spot: spot.at)
    marks = []
    for spot, end in zip(spots, [*(spot.at for spot in spots[1:]), len(text)], strict=False):
        reach = min(end, spot.title_at + 3 * LONGEST)
        after = text[spot.title_at : reach]
        before = text[max(0, spot.at - 40) : spot.at]
        starts_line = spot.start == Start.LINE or bool(_LINE_START.search(before) or _BULLET.search(before))
        title = read_title(after.rstrip("[("), reach == end, starts_line)
        if "." not in spot.number and not (title.exact or text.startswith(f"{spot.number}.1", end)):
            continue
        rest = re.sub(r"(?:[.…·_] ?){3,}|\s+", " ", after)
        bare = reach == end and len(rest) <= LONGEST and not re.search(r"[a-z]{3}[.!](?:\s|$)|[)\]]\.", rest)
        marks.append(Mark(spot.number, numbering.key(spot.number), spot.at, spot.start, title, after, bare))
    return marks, numbering


def _spots(text: str, pattern: re.Pattern[str]) -> Iterator[_Spot]:
    for found in pattern.finditer(text):
        gap = _GAP.match(text, found.end())
        title = gap and _TITLE_START.match(text, gap.end())
        if not gap or not title or title[0][-1].islower():
            continue
        before = text[max(0, found.start() - 200) : found.start()]
        start = _start(before[-40:] if before[-40:].strip() else re.sub(r"[ \t]+", " ", before)[-40:], gap[0])
        if start and _UNIT.match(text, gap.end()):
            start = Start.NOTHING
        if start:
            yield _Spot(found[0], found.start(), gap.end(), start)


def _start(before: str, gap: str) -> Start | None:
    """None if the number is plainly part of a sentence."""
    if before.endswith(("[", "(")) != gap.startswith(("]", ")")) or gap.startswith(("].", ").")):
        return None
    if line := _LINE_START.search(before):
        above = before[: line.start()]
        # A line may begin with the end of a wrapped sentence.
        wrapped = re.search(r"\b[a-z]+ ?$", above) and gap.startswith((".", "]", ")"))
        return Start.NOTHING if wrapped or _CUE.search(above) else Start.LINE
    if _CUE.search(before) or ("\n" in gap and gap[0] in ".])"):
        return None
    if _SENTENCE_END.search(before):
        return Start.SENTENCE
    if _BULLET.search(before):
        return Start.NOTHING
    return Start.NOTHING if before.endswith((" ", "\t", " [")) and not gap.startswith(".") else None
