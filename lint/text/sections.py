"""What each section is called and what it talks about, so that words can be matched to sections."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise
from math import log, sqrt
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
        self._phrases = {one: [*phrases(text, *one.span)] if one.span else [] for one in references}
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
        self.cited_as: defaultdict[str, set[Key]] = defaultdict(set)
        """The sections that are cited by phrases that end in each word."""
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
                for phrase in self._phrases[reference]:
                    counts.subtract(_words_and_pairs(phrase.stems))
                    if phrase.stems:
                        self.cited_as[phrase.stems[-1]].add(reference.key)
            for depth in range(1, len(heading.key) + 1):
                self.word_counts[heading.key[:depth]].update(counts)

    def phrase_of(self, reference: Reference) -> Phrase | None:
        """The words that say what a reference is about, with "air drop" as one word if a title has "Airdrop"."""
        phrase = next((phrase for phrase in self._phrases[reference] if phrase.stems), None)
        words = [word for word in WORD.findall(phrase.text) if stems_of(word)] if phrase else []
        if phrase and len(words) > 1 and (joined := stem("".join(words[-2:]))) in self._titles_with:
            return phrase._replace(stems=[*phrase.stems[:-2], joined])
        return phrase

    def named_by(self, reference: Reference) -> Mark | None:
        """The section whose whole title stands beside a reference."""
        phrase = self.phrase_of(reference)
        fit = phrase and self.best_fit(phrase.stems)
        return fit.mark if phrase and fit and fit.share == 1 and fit.name == phrase.stems else None

    def best_fit(self, stems: list[str]) -> Fit | None:
        """The title that has most of the last of these words."""
        fits = []
        for mark, title in self._titles_with.get(stems[-1], [])[:_MOST_TITLES_TRIED]:
            size = 1
            while size < len(stems) and stems[-size - 1] in title:
                size += 1
            share = round(self.weigh(stems[-size:]) / self.weigh(title), 1)
            in_order = size > 1 and (stems[-2], stems[-1]) in [*pairwise(title)]
            if share >= (0.3 if in_order or mark.key in self.cited_as[stems[-1]] else 0.5):
                fits.append(Fit(mark, stems[-size:], share))
        return max(fits, key=lambda fit: (len(fit.name), fit.share, -len(fit.mark.key)), default=None)

    def mentions(self, key: Key, stems: list[str]) -> int:
        """How often a section has the least used of these words."""
        return max(0, min(self.word_counts[key][(one,)] for one in stems)) if key in self.word_counts else 0

    def weigh(self, stems: Iterable[str]) -> float:
        """A word counts for less the more titles it is in."""
        return sum(1 / sqrt(self._title_counts[one] or 1) for one in sorted({*stems}))

    def spread(self, word: str) -> float:
        """The share of the sections that have a word."""
        return self._spread[word] / len(self.outline.headings)

    def relevance(self, key: Key, stems: Iterable[str]) -> float:
        """How much of these words a section has, each weighed by its inverse document frequency."""
        return sum(-log(self.spread(one)) for one in sorted({*stems}) if self.mentions(key, [one]))


def _words_and_pairs(stems: list[str]) -> Counter[tuple[str, ...]]:
    return Counter([*zip(stems), *pairwise(stems)])
