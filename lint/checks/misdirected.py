"""References whose words name one section and whose number is another's."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from ..findings import Fault
from ..text.headings import Outline
from ..text.marks import Mark
from ..text.numbers import Key, within
from ..text.phrases import Phrase, phrases, stems_of
from ..text.references import Reference
from ..text.words import WORD, stem

_MOST_TITLES_TRIED = 30


class _Fit(NamedTuple):
    """How the last words of a phrase match a title."""

    mark: Mark
    name: list[str]
    share: float
    """Of the title, by weight."""


def misdirected(text: str, references: list[Reference], outline: Outline) -> Iterator[Fault]:
    """References whose words fit another section's title better than that of the section they cite."""
    worded = [(one, [*phrases(text, *one.span)] if one.span else []) for one in references]
    index = _SectionIndex(text, worded, outline)
    for reference, found in worded:
        phrase = next((phrase for phrase in found if phrase.stems), None)
        if phrase and reference.key in index.marks and (meant := index.section_meant(phrase, reference.key)):
            message = (
                f'"{phrase.text}" cites {reference.number}, which is "{index.marks[reference.key].title.text}". '
                f'The words fit {meant.number} "{meant.title.text}".'
            )
            yield Fault(reference.at, "misdirected", reference.number, message)


class _SectionIndex:
    """What each section is called, what it talks about, and by what words it is cited."""

    def __init__(self, text: str, worded: list[tuple[Reference, list[Phrase]]], outline: Outline) -> None:
        self.marks: dict[Key, Mark] = {}
        self.titles: defaultdict[Key, set[str]] = defaultdict(set)
        self.titles_with: defaultdict[str, list[tuple[Mark, list[str]]]] = defaultdict(list)
        listed = [entry for entry in outline.contents if entry.key in outline.sections]
        for mark in (*outline.headings, *listed, *outline.cut_off):
            self.marks.setdefault(mark.key, mark)
            self.titles[mark.key].update(stems_of(mark.title.text))
            title = stems_of(re.sub(r"\(.*?\)", "", mark.title.text))
            for one in {*title}:
                self.titles_with[one].append((mark, title))
        self.title_counts = Counter(one for title in self.titles.values() for one in title)

        self.word_counts: defaultdict[Key, Counter[tuple[str, ...]]] = defaultdict(Counter)
        """The words and pairs of words in a section and its subsections, less those that only point elsewhere."""
        self.links: set[tuple[Key, Key]] = set()
        """Each section, with a section that it cites."""
        self.cited_as: set[tuple[Key, str]] = set()
        """Each section, with the last word of a phrase that cites it."""
        places = [reference.at for reference, _ in worded]
        ends = [*(heading.at for heading in outline.headings[1:]), len(text)]
        for heading, end in zip(outline.headings, ends, strict=True):
            counts = _words_and_pairs(stems_of(text[heading.at : end]))
            for reference, found in worded[bisect_left(places, heading.at) : bisect_left(places, end)]:
                self.links.add((heading.key, reference.key))
                for phrase in found:
                    counts.subtract(_words_and_pairs(phrase.stems))
                    self.cited_as.update((reference.key, one) for one in phrase.stems[-1:])
            for depth in range(1, len(heading.key) + 1):
                self.word_counts[heading.key[:depth]].update(counts)

    def section_meant(self, phrase: Phrase, cited: Key) -> Mark | None:
        """The section that the phrase names, if the cited one has no claim to it."""
        stems = self._joined(phrase)
        fit = self._best_fit(stems)
        if not fit and len(stems) > 1 and not self._mentions(cited, stems[-1:]):
            # "Forced March attempts" names Forced March.
            fit = self._best_fit(stems[:-1])
            fit = fit if fit and fit.share == 1 and (len(fit.name) > 1 or phrase.text.istitle()) else None
        if not fit or within(cited, fit.mark.key) or within(fit.mark.key, cited):
            return None
        own = {one for depth in range(len(cited)) for one in self.titles.get(cited[: depth + 1], ())}
        shared = [one for one in stems if any(one[:5] == other[:5] for other in self.titles[cited])]
        distinctive = [one for one in fit.name if one not in own]
        if not distinctive or self._weigh(shared) >= self._weigh(fit.name):
            return None
        if shared and (fit.mark.key, cited) in self.links:
            return None
        # "Night Movement" is not Sea Movement, and one verb names nothing.
        qualifier = stems[: -len(fit.name)][-1:]
        if (fit.share < 1 and {*qualifier} & {*shared}) or (len(fit.name) == 1 and phrase.text.endswith("ed")):
            return None
        is_whole_title = len(fit.name) > 1 and fit.share == 1
        if cited not in self.word_counts:
            return fit.mark if is_whole_title and {*shared} <= {*fit.name} else None
        if is_whole_title:
            return fit.mark if self.word_counts[cited][tuple(fit.name[-2:])] <= 1 else None
        allowed = self._mentions(fit.mark.key, distinctive) // 4 if fit.share >= 0.5 else 0
        return fit.mark if self._mentions(cited, distinctive) <= allowed else None

    def _best_fit(self, stems: list[str]) -> _Fit | None:
        fits = []
        for mark, title in self.titles_with.get(stems[-1], [])[:_MOST_TITLES_TRIED]:
            size = 1
            while size < len(stems) and stems[-size - 1] in title:
                size += 1
            share = round(self._weigh(stems[-size:]) / self._weigh(title), 1)
            in_order = size > 1 and (stems[-2], stems[-1]) in [*pairwise(title)]
            if share >= (0.3 if in_order or (mark.key, stems[-1]) in self.cited_as else 0.5):
                fits.append(_Fit(mark, stems[-size:], share))
        return max(fits, key=lambda fit: (len(fit.name), fit.share, -len(fit.mark.key)), default=None)

    def _mentions(self, key: Key, stems: list[str]) -> int:
        return max(0, min(self.word_counts[key][(one,)] for one in stems)) if key in self.word_counts else 0

    def _joined(self, phrase: Phrase) -> list[str]:
        """With "air drop" as one word, if a title has "Airdrop"."""
        words = [word for word in WORD.findall(phrase.text) if stems_of(word)]
        if len(words) > 1 and (joined := stem("".join(words[-2:]))) in self.titles_with:
            return [*phrase.stems[:-2], joined]
        return phrase.stems

    def _weigh(self, stems: Iterable[str]) -> float:
        """A word counts for less the more titles it is in."""
        return sum(1 / sqrt(self.title_counts[one] or 1) for one in sorted({*stems}))


def _words_and_pairs(stems: list[str]) -> Counter[tuple[str, ...]]:
    return Counter([*zip(stems), *pairwise(stems)])
