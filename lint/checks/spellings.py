"""One name spelled two ways. There is no dictionary: the book's own lower-case words stand in for one."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, zip_longest

from ..findings import Fault
from ..text.words import FUNCTION_WORDS, WORD, stem

_LENGTHS = range(4, 25)
_MOST_ALIKE = 12
_TWO_WORDS = re.compile(r"\b([A-Z][^\W\d_]{2,11}) (?=([A-Z][^\W\d_]{2,11})\b)")
_SOUNDALIKES = ("aeiouy", "cgkqh", "csxz", "bp", "dt", "mn", "fvw", "gjy")
"""Letters that stand for each other. Short names that differ in any other way are different names."""
_ENDINGS = frozenset(("", "s", "d", "r", "n", "e", "y", "i", "a", "o", "t", "es", "ed"))


class _Usage:
    """How often and where a text uses each capitalised name, and which words it also has in lower case."""

    def __init__(self, text: str) -> None:
        self.count: Counter[str] = Counter()
        self.mid_sentence: Counter[str] = Counter()
        """How often each name stands where only a name would take a capital."""
        self.first: dict[str, int] = {}
        self.ordinary: set[str] = set()
        for found in WORD.finditer(text):
            word, at = found[0], found.start()
            if len(word) not in _LENGTHS:
                continue
            if word.islower():
                self.ordinary.add(stem(word))
            elif word[0].isupper() and not word.isupper() and word.lower() not in FUNCTION_WORDS:
                self.count[word] += 1
                self.first.setdefault(word, at)
                self.mid_sentence[word] += bool(re.search(r"(?:[^\s.!?]\s|[(/])$", text[max(0, at - 2) : at]))
        for found in _TWO_WORDS.finditer(text):
            name = f"{found[1]} {found[2]}"
            if name.istitle() and len(name) > 8 and not self.is_ordinary(found[1]):
                self.count[name] += 1
                self.mid_sentence[name] += 1
                self.first.setdefault(name, found.start())

    def is_ordinary(self, name: str) -> bool:
        return any(stem(word) in self.ordinary or word.lower() in FUNCTION_WORDS for word in name.split())


def spellings(text: str) -> Iterator[Fault]:
    """Names with two spellings, each reported at the first use of the rarer."""
    usage = _Usage(text)
    reported = set()
    for pair in _alike([*usage.count]):
        rare, usual = sorted(pair, key=lambda word: (usage.count[word], -usage.first[word]))
        if rare not in reported and _one_name(rare, usual, usage):
            reported.add(rare)
            one, other = (f'"{name}" ({_times(usage.count[name])})' for name in (rare, usual))
            message = f"{one} is also spelled {other}."
            yield Fault(usage.first[rare], "spelling", rare, message)


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _bare_letters(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word.lower()) if letter.isalpha())


def _alike(words: list[str]) -> Iterator[tuple[str, str]]:
    """Pairs that are the same but for accents, or for one letter added, changed or moved."""
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for word in words:
        plain = _bare_letters(word)
        for shorter in dict.fromkeys([plain, *(plain[:cut] + plain[cut + 1 :] for cut in range(1, len(plain)))]):
            groups[shorter].append(word)
    for group in groups.values():
        if len(group) <= _MOST_ALIKE:
            yield from combinations(group, 2)


def _one_name(rare: str, usual: str, usage: _Usage) -> bool:
    """Whether two words that look alike are spellings of one name, and not two names or forms of a word."""
    one, two = _bare_letters(rare), _bare_letters(usual)
    if rare.lower() == usual.lower() or usage.is_ordinary(rare):
        return False
    if " " in rare + usual:
        # Only one word against two is compared, and "Air Base" against "Airbase" is style.
        if one == two or (" " in rare) == (" " in usual) or usage.is_ordinary(usual):
            return False
    elif one == two:
        return True
    shared = next(index for index, (a, b) in enumerate(zip_longest(one, two)) if a != b)
    if stem(one) == stem(two) or {one[shared:], two[shared:]} <= _ENDINGS:
        return False
    changed = sum(a != b for a, b in zip(one, two, strict=False))
    if len(one) == len(two) and changed > 1 and (sorted(one) != sorted(two) or (changed > 2 and len(one) < 7)):
        return False
    if len(one) == len(two) <= 5 and changed == 1 and not any({one[shared], two[shared]} <= {*s} for s in _SOUNDALIKES):
        return False
    if usage.is_ordinary(usual):
        return len(two) >= 8 and usage.mid_sentence[usual] >= 3 and usage.count[rare] == 1
    if min(len(one), len(two)) < 5:
        return max(len(one), len(two)) == 5 and usage.mid_sentence[usual] >= 3 and usage.count[rare] == 1
    return usage.mid_sentence[rare] + usage.mid_sentence[usual] > 0
