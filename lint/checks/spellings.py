"""One name spelled two ways. Two words that an English dictionary has are never paired."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from functools import cache
from itertools import combinations, zip_longest

from ..findings import Fault
from ..text.words import FUNCTION_WORDS, WORD, stem

_LENGTHS = range(4, 25)
_MOST_ALIKE = 12
_OFTEN = 7
_TWO_WORDS = re.compile(r"\b([A-Z][^\W\d_]{2,11}) (?=([A-Z][^\W\d_]{2,11})\b)")
_FIRST_NAME = re.compile(r"\b([A-Z][^\W\d_A-Z]+) \Z")
_REST_OF_A_WORD = re.compile(r"-?\s+([a-z]+)")
_SOUNDALIKES = ("aeiouy", "cgkqh", "csxz", "bp", "dt", "mn", "fvw", "gjy")
"""Letters that stand for each other. Short names that differ in any other way are different names."""
_ENDINGS = frozenset(("", "s", "d", "r", "n", "e", "y", "i", "a", "o", "t", "c", "es", "ed"))


class _Usage:
    """How often and where a text uses each capitalised name, and which words it also has in lower case."""

    def __init__(self, text: str) -> None:
        self.count: Counter[str] = Counter()
        self.mid_sentence: Counter[str] = Counter()
        """How often each name stands where only a name would take a capital."""
        self.first: dict[str, int] = {}
        self.ordinary: set[str] = set()
        self.first_names: defaultdict[str, set[str]] = defaultdict(set)
        """The capitalised word before each use of a name, or "" where there is none."""
        for found in WORD.finditer(text):
            word, at = found[0], found.start()
            if len(word) not in _LENGTHS:
                continue
            if word.islower():
                self.ordinary.add(stem(word))
            elif word[0].isupper() and not word.isupper() and word.lower() not in FUNCTION_WORDS:
                self.count[word] += 1
                self.first.setdefault(word, at)
                first_name = _FIRST_NAME.search(text, max(0, at - 20), at)
                is_name = first_name and first_name[1].lower() not in FUNCTION_WORDS
                self.first_names[word].add(first_name[1] if first_name and is_name else "")
                self.mid_sentence[word] += bool(re.search(r"(?:[^\s.!?]\s|[(/])$", text[max(0, at - 2) : at]))
        for found in _TWO_WORDS.finditer(text):
            name = f"{found[1]} {found[2]}"
            if name.istitle() and len(name) > 8 and not self.is_ordinary(found[1]):
                self.count[name] += 1
                self.mid_sentence[name] += 1
                self.first.setdefault(name, found.start())

    def are_two_people(self, rare: str, usual: str) -> bool:
        """Whether the rarer always follows a first name, never one that the other has, and has other letters."""
        own = self.first_names[rare]
        named = bool(own) and all(name and not self.is_ordinary(name) for name in own)
        apart = named and not own & self.first_names[usual] and sorted(rare) != sorted(usual)
        return apart and self.count[usual] < 10 and not self.is_ordinary(usual)

    def is_ordinary(self, name: str) -> bool:
        return any(stem(word) in self.ordinary or word.lower() in FUNCTION_WORDS for word in name.split())


def spellings(text: str) -> Iterator[Fault]:
    """Names with two spellings, each reported at the first use of the rarer."""
    usage = _Usage(text)
    reported = set()
    for pair in _alike([*usage.count]):
        rare, usual = sorted(pair, key=lambda word: (usage.count[word], -usage.first[word]))
        if rare not in reported and _one_name(rare, usual, usage) and not _is_misread(text, rare, usual, usage):
            reported.add(rare)
            one, other = (f'"{name}" ({_times(usage.count[name])})' for name in (rare, usual))
            message = f"{one} is also spelled {other}."
            clear = usage.count[usual] > 2 * usage.count[rare] and not _in_dictionary(rare)
            fix = f'Write "{usual}".' if clear else "Choose one spelling."
            yield Fault(usage.first[rare], "spelling", rare, message, fix)


def _is_misread(text: str, rare: str, usual: str, usage: _Usage) -> bool:
    """Whether the rarer is the start of a word that a space or a line end broke."""
    at = usage.first[rare] + len(rare)
    rest = _REST_OF_A_WORD.match(text, at, at + 30)
    if rest and (usage.count[rare + rest[1]] or _in_dictionary(rare + rest[1])):
        return True
    # A word that is broken at the end of a column goes on somewhere else.
    return usual.startswith(rare) and text.startswith(("-\n", "- "), at)


@cache
def _dictionary() -> Container[str]:
    from spellchecker import SpellChecker  # Many books have no pair to look up.

    return SpellChecker().word_frequency.dictionary


def _in_dictionary(word: str) -> bool:
    return word.lower() in _dictionary()


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _bare_letters(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word.lower()) if letter.isalpha())


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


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
    if rare.lower() == usual.lower() or usage.is_ordinary(rare) or usage.are_two_people(rare, usual):
        return False
    if " " in rare + usual:
        # Only one word against two is compared, and "Air Base" against "Airbase" is style.
        if one == two or (" " in rare) == (" " in usual) or usage.is_ordinary(usual):
            return False
    elif one == two:
        return rare.istitle()
    elif rare.isascii() != usual.isascii() or not (rare.istitle() or sorted(one) == sorted(two)):
        # A name in its own language, or a code such as "PzIVH".
        return False
    shared = next(index for index, (a, b) in enumerate(zip_longest(one, two)) if a != b)
    if stem(one) == stem(two) or {one[shared:], two[shared:]} <= _ENDINGS:
        return False
    if shared == min(len(one), len(two)) and usage.count[usual] < 3:
        # "Americal" is not "America".
        return False
    if two.endswith("s") and one[:-2] == two[:-1] and one.endswith("us"):
        # "Romanus" is not a slip for a plural.
        return False
    changed = sum(a != b for a, b in zip(one, two, strict=False))
    moved = sorted(one) == sorted(two)
    if len(one) == len(two) and changed > 1 and (not moved or (changed > 2 and len(one) < 7)):
        return False
    replaced = len(one) == len(two) and changed == 1
    unlike = replaced and not any({one[shared], two[shared]} <= {*letters} for letters in _SOUNDALIKES)
    if unlike and " " not in rare and one[shared] not in _SOUNDALIKES[0] and not usage.is_ordinary(usual):
        # Another consonant makes another name: Safadin is not Saladin.
        return False
    rare_count, usual_count = usage.count[rare], usage.count[usual]
    is_short = len(one) <= 5 + (usual_count < _OFTEN and _in_dictionary(usual))
    if (unlike and (is_short or usual_count < 3)) or (rare_count > 2 and not moved):
        return False
    mistyped = moved or _undoubled(one) == _undoubled(two)
    if len(two) < 7 and usual_count < _OFTEN and not mistyped and _in_dictionary(usual):
        # Many real names are a letter from a short word: Rowman is not Roman.
        return False
    if _in_dictionary(rare):
        # The usual spelling may be the wrong one, as "Gurka" is.
        is_word = _in_dictionary(usual) or usage.is_ordinary(usual)
        return not is_word and not replaced and len(one) > 5 and rare_count == 1
    if usage.is_ordinary(usual) or (usual_count < 3 and _in_dictionary(usual) and len(two) < 7):
        return len(two) >= 7 - mistyped and usual_count >= 2 and rare_count == 1
    if min(len(one), len(two)) < 5:
        return max(len(one), len(two)) == 5 and usage.mid_sentence[usual] >= 3 and rare_count == 1
    return usage.mid_sentence[rare] + usage.mid_sentence[usual] > 0
