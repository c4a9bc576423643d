"""Running headers and footers, which break into sentences and may hold a version that looks like a rule number."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

_SHORTEST_PAGE = 400
"""In characters."""
_MOST_WORDS = 14
_REPEATS = 3
_PAGE_NUMBER = re.compile(r"(?<![\d.])\d{1,4}(?!\.?\d)")
_SECTION_HEAD = re.compile(r"^\d{1,2}(?:\.\d{1,2})+\. [A-Z][^a-z\d.]+ (?=\d{1,4}$)")
"""The section's number and title in capitals, before the page number."""
_VERSION = re.compile(r"\W*[A-Z].*\d\.\d")


def without_footers(text: str) -> str:
    """The text with spaces in their place, so that everything else stays where it was."""
    lines = text.split("\n")
    for index in _footer_lines(lines):
        lines[index] = " " * len(lines[index])
    pages = [line for line in lines if len(line) >= _SHORTEST_PAGE]
    text = "\n".join(lines)
    for words in sorted({*_page_edges(pages)}, key=lambda words: (-len(words), words)):
        pattern = " ".join(map(re.escape, words)).replace("\0", r"\d{1,4}").replace(" ", r"[ \t]{1,9}")
        text = re.sub(rf"(?<!\S){pattern}(?!\S)", lambda found: " " * len(found[0]), text)
    return text


def _footer_lines(lines: list[str]) -> Iterator[int]:
    """Short lines that come back a page apart, the same but for a rising number and the section, or with a version."""
    places: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    lines, at = [_SECTION_HEAD.sub("Section ", line) for line in lines], 0
    for index, line in enumerate(lines):
        numbered = len(line) < 120 and (_PAGE_NUMBER.search(line) or _VERSION.match(line))
        if numbered and not re.search(r"[|\[]|^(?:Part|Chapter) \d+$", line):
            places[_PAGE_NUMBER.sub("\0", line.strip())].append((index, at))
        at += len(line) + 1
    for found in places.values():
        numbers = [[*map(int, _PAGE_NUMBER.findall(lines[index]))] for index, _ in found]
        apart = all(two - one >= _SHORTEST_PAGE for (_, one), (_, two) in pairwise(found))
        rising = all(one < two for one, two in pairwise(numbers))
        if apart and len(found) >= (_REPEATS if rising else 2 * _REPEATS) and (rising or not numbers[0]):
            yield from (index for index, _ in found)


def _page_edges(pages: list[str]) -> Iterator[tuple[str, ...]]:
    """Words that begin or end many of the pages, with any page number masked."""
    edges: Counter[tuple[str, ...]] = Counter()
    for page in pages:
        first, last = (_PAGE_NUMBER.sub("\0", edge).split() for edge in (page[:200], page[-200:]))
        sizes = range(3, _MOST_WORDS)
        edges.update({tuple(words) for size in sizes for words in (first[:size], last[-size:])})
    for words, count in edges.items():
        if count >= max(_REPEATS, len(pages) / 4) and any("\0" in word for word in words):
            yield words
