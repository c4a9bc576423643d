"""A book as lines of text, whatever file it came from."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable
from typing import NamedTuple

MAX_CHARACTERS = 2_000_000
_PLAIN_CHARACTERS = str.maketrans(
    {
        **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f", " "),
        **dict.fromkeys("\u00ad\u200b\ufeff", ""),
        "\ufb00": "ff",
        "\ufb01": "fi",
        "\ufb02": "fl",
        "\ufb03": "ffi",
        "\ufb04": "ffl",
        "\u2011": "-",
    }
)
_DINGBAT = re.compile(r"^[b-uw-z](?= ?\d{1,3}(?:\.\d{1,3})+ [A-Z])")
"""A symbol before a rule's number, which comes out of a PDF as a letter."""
_BROKEN_WORD = re.compile(r"[a-zA-Z][a-z][-\u00ad] ?$")


class Unreadable(Exception):
    """The file holds no book that can be read. The message gives the cause and what to do."""


class Line(NamedTuple):
    """A line of the book. An empty one parts two paragraphs."""

    text: str
    number: int
    """In the file, or on its page in a PDF."""
    page: int | None = None
    runs_on: bool = False
    """It is more of the line before, as the reader sees it."""


def text_lines(text: str) -> list[Line]:
    """The lines of plain text. It has pages if form feeds part them."""
    lines, page = [], 1 if "\f" in text else None
    for number, line in enumerate(text.split("\n"), 1):
        for index, part in enumerate(line.split("\f")):
            page = page and page + bool(index)
            lines.append(Line(part, number, page))
    return lines


class Book:
    """The lines as one text, with words that a line break split made whole, and the way back from an offset."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self._lines = [*lines]
        self._starts: list[int] = []
        parts, at = [], 0
        for line, following in zip(self._lines, [*self._lines[1:], Line("", 0)], strict=False):
            broken = following.text[:1].islower() and _BROKEN_WORD.search(line.text[-4:])
            part = line.text if following.runs_on else line.text.rstrip()[:-1] if broken else f"{line.text}\n"
            part = _DINGBAT.sub("•", part)
            parts.append(unicodedata.normalize("NFC", part).translate(_PLAIN_CHARACTERS))
            self._starts.append(at)
            at += len(parts[-1])
        self.text = "".join(parts)[:-1]
        check_length(len(self.text))

    def line_at(self, at: int) -> Line:
        return self._lines[bisect_right(self._starts, at) - 1]


def check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise Unreadable(f"The text is over the limit of {MAX_CHARACTERS:,} characters. Lint it a part at a time.")
