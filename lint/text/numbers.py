"""Rule numbers: where they stand in a text, and how they nest."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

Key: TypeAlias = tuple[int, ...]
"""A number's place in the outline: 5.0 is (5,), and 5.2.1 is (5, 2, 1)."""

DOTTED_NUMBER = re.compile(r"(?<![\w$£€#+×])(?<!\d[.,:])\d{1,3}(?:\.\d{1,3}){1,7}(?![\d%]|\.\d)")
_FEWEST_JOINED = 3


@dataclass(frozen=True)
class Numbering:
    """The way in which a book writes its rule numbers."""

    cases: int = 0
    """After this many points each digit is a level: 1 if 4.21 is the first case of 4.2, and 0 if there is none."""
    width: int = 1
    """Digits in each part after the first: 2 where a book counts 4.01, 4.02."""
    zeros: bool = True
    """Chapters are written 4.0, not 4."""
    joined: bool = False
    """The book heads 4.3.4, but cites it as 4.34."""
    counted: frozenset[str] = frozenset()
    """Chapters that go on from 4.9 to 4.10 and 4.11, though 4.11 would be a case in the others."""

    @staticmethod
    def of(numbers: Sequence[str], text: str) -> Numbering:
        """The numbering of a text whose headings are roughly these, in order."""
        padded = sum(bool(re.search(r"\.0[1-9]", number)) for number in numbers)
        chapters = {number.split(".")[0] for number in numbers}
        return Numbering(
            cases=next((points for points in (1, 2) if _has_cases(numbers, points)), 0),
            width=2 if padded * 2 > len(numbers) else 1,
            zeros=4 * len({number for number in numbers if re.fullmatch(r"\d+\.0+", number)}) > len(chapters),
            joined=_is_joined(numbers, {*DOTTED_NUMBER.findall(text)}),
            counted=frozenset(chapter for chapter in chapters if _is_counted(numbers, chapter)),
        )

    def key(self, number: str) -> Key:
        """A written number's place in the outline."""
        parts = number.split(".")
        is_counted = parts[-1].endswith("0") or (parts[0] in self.counted and re.fullmatch(r"\d+\.1\d", number))
        if len(parts) == (self.cases or self.joined) + 1 > 1 and not is_counted:
            parts = [*parts[:-1], *parts[-1]]
        key = tuple(map(int, parts))
        while len(key) > 1 and not key[-1]:
            key = key[:-1]
        return key

    def write(self, key: Key) -> str:
        """The number as this book would write it."""
        if len(key) == 1 and not self.zeros:
            return str(key[0])
        parts = [str(key[0]), *(str(part).zfill(self.width) for part in key[1:] or (0,))]
        if self.cases and len(key) > self.cases:
            parts[self.cases :] = ["".join(map(str, key[self.cases :]))]
        return ".".join(parts)


def _is_joined(headings: Sequence[str], numbers: set[str]) -> bool:
    """Whether numbers like 4.34 mostly stand for headings like 4.3.4, and head nothing themselves."""
    short = {number for number in numbers if re.fullmatch(r"\d+\.[1-9]{2}", number)}
    joined = short & {number[:-2] + number[-1] for number in headings if number[-2] == "."}
    return len(joined) >= max(_FEWEST_JOINED, 2 * len(short & {*headings}))


def _is_counted(headings: Sequence[str], chapter: str) -> bool:
    """Whether a chapter's eleventh section follows its tenth, and is no case of its first."""
    return {one for one, two in pairwise(headings) if two == f"{chapter}.11"} == {f"{chapter}.10"}


def _has_cases(numbers: Sequence[str], points: int) -> bool:
    """Whether 4.2 is followed by 4.21 more often than 4.9 by 4.10, among numbers with this many points."""
    pairs = [(one, two) for one, two in pairwise(numbers) if one.count(".") == points and one[-2] == "."]
    nested = sum(two == f"{one}1" and one[-1] != "0" for one, two in pairs)
    counted = sum(two == f"{one[:-1]}10" and one[-1] == "9" for one, two in pairs)
    deeper = sum(number.count(".") > points for number in numbers)
    return nested > counted and nested >= max(deeper, 2 * points - 1)


def within(key: Key, outer: Key) -> bool:
    """Whether a section is `outer` or one of its subsections."""
    return key[: len(outer)] == outer


def related(one: Key, other: Key) -> bool:
    """Whether two sections are the same, or one is inside the other."""
    return within(one, other) or within(other, one)


def are_neighbours(one: Key, other: Key) -> bool:
    """Whether two numbers at one level are one apart."""
    return one[:-1] == other[:-1] and abs(one[-1] - other[-1]) == 1


def follows(key: Key, previous: Key) -> bool:
    """Whether `key` can come straight after `previous`, with no number skipped."""
    for depth, part in enumerate(key):
        before = previous[depth] if depth < len(previous) else 0
        if part != before:
            return part == before + 1 and all(rest <= 1 for rest in key[depth + 1 :])
    return False
