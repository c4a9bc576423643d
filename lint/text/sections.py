"""What each section is called and what it talks about, so that words can be matched to sections."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import log, sqrt
from statistics import median
from typing import NamedTuple

from .headings import Outline
from .marks import Mark
from .numbers import Key
from .phrases import Phrase, phrases, stems_of
from .references import Reference
from .words import WORD, stem

_MOST_TITLES_TRIED = 30
_ITEM = re.compile(r"(?:\n[ \t]{0,9}|[.:;] )[(\[]?(\d{1,2})[.)\]]\s{1,9}[^\W\d]")


class Fit(NamedTuple):
    """How the last words of a phrase match a title."""

    mark: Mark
    name: list[str]
    share: float
    """Of the title, by weight."""


class Sections:
    """An index of a book's titles, words and references."""

    def __init__(self, text: str, references: list[Reference], outline: Outline) -> None:
        self.outline = outline
        self._phrases = {one.at: [*phrases(text, *one.span)] if one.span else [] for one in references}
        self.marks: dict[Key, Mark] = {}
        self.titles: defaultdict[Key, set[str]] = defaultdict(set)
        self._titles_with: defaultdict[str, list[tuple[Mark, list[str]]]] = defaultdict(list)
        listed = [entry for entry in outline.contents if entry.key in outline.sections]
        for mark in (*outline.headings, *listed, *outline.cut_off):
            self.marks.setdefault(mark.key, mark)
            self.titles[mark.key].update(stems_of(mark.title.text))
            title = stems_of(re.sub(r"\(.*?\)", "", mark.title.text)) if mark.is_titled else []
            for one in {*title}:
                self._titles_with[one].append((mark, title))
        self._title_counts = Counter(one for title in self.titles.values() for one in title)

        self.word_counts: defaultdict[Key, Counter[tuple[str, ...]]] = defaultdict(Counter)
        """The words and pairs of words in a section and its subsections, less those that only point elsewhere."""
        self.links: set[tuple[Key, Key]] = set()
        """Each section, with a section that it cites."""
        self._spread: Counter[str] = Counter()
        """How many sections have each word."""
        self.items: set[Key] = set()
        """The items of numbered lists, each under its section's number."""
        places = [reference.at for reference in references]
        ends = [*(heading.at for heading in outline.headings[1:]), len(text)]
        for heading, end in zip(outline.headings, ends, strict=True):
            stems = stems_of(text[heading.at : end])
            self.items.update((*heading.key, int(item)) for item in _ITEM.findall(text[heading.at : end]))
            self._spread.update({*stems})
            counts = _words_and_pairs(stems)
            for reference in references[bisect_left(places, heading.at) : bisect_left(places, end)]:
                self.links.add((heading.key, reference.key))
                for phrase in self._phrases[reference.at]:
                    counts.subtract(_words_and_pairs(phrase.stems))
            for depth in range(1, len(heading.key) + 1):
                self.word_counts[heading.key[:depth]].update(counts)
        self.usual_length = median(map(len, self.word_counts.values()))
        """How many different words and pairs a section has."""
        self._cited = {one.at: one.key for one in references}
        usage: defaultdict[tuple[str, ...], Counter[Key]] = defaultdict(Counter)
        for reference in references:
            if (about := self.phrase_of(reference)) and reference.key in self.marks:
                for ending in {tuple(about.stems[-1:]), tuple(about.stems[-2:])}:
                    usage[ending][reference.key] += 1
        self._usage = {ending: dict(keys.most_common(_MOST_TITLES_TRIED)) for ending, keys in usage.items()}

    def cited_as(self, stems: list[str], but: Reference) -> Counter[Key]:
        """The sections that the book's other references cite after this word or pair of words."""
        return Counter(self._usage.get(tuple(stems), {})) - Counter([self._cited[but.at]])

    def phrase_of(self, reference: Reference) -> Phrase | None:
        """The words that say what a reference is about, with "air drop" as one word if a title has "Airdrop"."""
        phrase = next((phrase for phrase in self._phrases[reference.at] if phrase.stems), None)
        words = [word for word in WORD.findall(phrase.text) if stems_of(word)] if phrase else []
        if phrase and len(words) > 1 and (joined := stem("".join(words[-2:]))) in self._titles_with:
            return phrase._replace(stems=[*phrase.stems[:-2], joined])
        return phrase

    def named_by(self, reference: Reference) -> Mark | None:
        """The section whose whole title stands beside a reference."""
        phrase = self.phrase_of(reference)
        fits = self.fits(phrase.stems) if phrase else ()
        return next((fit.mark for fit in fits if phrase and fit.share == 1 and fit.name == phrase.stems), None)

    def fits(self, stems: list[str]) -> Iterator[Fit]:
        """The titles that have the last of these words."""
        for mark, title in self._titles_with.get(stems[-1], [])[:_MOST_TITLES_TRIED]:
            size = 1
            while size < len(stems) and stems[-size - 1] in title and stems[-size - 1] not in stems[-size:]:
                size += 1
            yield Fit(mark, stems[-size:], round(self.weigh(stems[-size:]) / self.weigh(title), 1))

    def mentions(self, key: Key, stems: list[str]) -> int:
        """How often a section has the least used of these words."""
        return max(0, min(self.word_counts[key][(one,)] for one in stems)) if key in self.word_counts else 0

    def weigh(self, stems: Iterable[str]) -> float:
        """A word counts for less the more titles it is in."""
        return sum(1 / sqrt(self._title_counts[one] or 1) for one in sorted({*stems}))

    def share_of_title(self, key: Key, stems: set[str]) -> float:
        """How much of a section's title is among these words."""
        return self.weigh(self.titles[key] & stems) / (self.weigh(self.titles[key]) or 1)

    def spread(self, word: str) -> float:
        """The share of the sections that have a word."""
        return self._spread[word] / len(self.outline.headings)

    def relevance(self, key: Key, stems: Iterable[str]) -> float:
        """How much of these words a section has, each weighed by its inverse document frequency."""
        return sum(-log(self.spread(one)) for one in sorted({*stems}) if self.mentions(key, [one]))


def _words_and_pairs(stems: list[str]) -> Counter[tuple[str, ...]]:
    return Counter([*zip(stems), *pairwise(stems)])
