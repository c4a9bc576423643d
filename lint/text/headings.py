"""Which of the marks are the book's headings, and which its table of contents."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile

from .marks import Begins, Mark, find_marks
from .numbers import Key, Numbering, follows

_CONTENTS = re.compile(r"\b(?:Contents|CONTENTS|of contents)\b[^.]{0,80}$")


@dataclass
class Outline:
    """A book's headings and its table of contents."""

    numbering: Numbering
    headings: list[Mark]
    in_order: list[Mark]
    """The headings, less any whose number is out of place."""
    contents: list[Mark]

    @cached_property
    def sections(self) -> dict[Key, list[Mark]]:
        """The headings that have each number. There is one, unless the number is used twice."""
        sections: dict[Key, list[Mark]] = {}
        for heading in self.headings:
            sections.setdefault(heading.key, []).append(heading)
        return sections

    @cached_property
    def cut_off(self) -> list[Mark]:
        """The contents entries that lie past the end of a text that is cut off."""
        last = self.in_order[-1].key
        lost = [*takewhile(lambda entry: entry.key > last, reversed(self.contents))][::-1]
        renumbered = len(lost) == 1 and any(one.opening == lost[0].opening for one in self.headings[-50:])
        return [] if renumbered else lost

    def rule_at(self, at: int) -> str:
        """The number of the section in which this offset lies; empty before the first heading."""
        index = bisect_right(self.headings, at, key=lambda heading: heading.at)
        return self.headings[index - 1].number if index else ""


def read_outline(text: str) -> Outline:
    """Set aside the lists of contents, then take as headings the marks whose numbers rise through the text."""
    marks, numbering = find_marks(text)
    lists = [*_contents_lists(text, marks)]
    listed = {mark.at for run in lists for mark in run}
    marks = [mark for mark in marks if mark.at not in listed]
    # Whether headings start lines, as they do unless the text was pasted a page to a line.
    own_lines = 3 * sum(mark.begins == Begins.LINE for mark in marks) > 2 * len(marks)
    in_order = [*_credible(_best_rising_sequence(marks), own_lines)]
    headings = sorted([*in_order, *_out_of_place(marks, in_order, own_lines)], key=lambda mark: mark.at)
    outside = [run for run in lists if headings and not headings[0].at < run[0].at < headings[-1].at]
    return Outline(numbering, headings, in_order, [mark for run in outside for mark in run])


def _runs(marks: list[Mark]) -> Iterator[list[Mark]]:
    """Marks with only titles between them."""
    run: list[Mark] = []
    seen: set[tuple[Key, tuple[str, ...]]] = set()
    for mark in marks:
        if run:
            again = mark.key <= run[0].key < run[-1].key or (mark.key, mark.opening) in seen
            if not run[-1].title_only or again or (mark.key < run[-1].key and not mark.title_only):
                yield run
                run, seen = [], set()
        run.append(mark)
        seen.add((mark.key, mark.opening))
    yield run


def _contents_lists(text: str, marks: list[Mark]) -> Iterator[list[Mark]]:
    """Runs that list headings which stand elsewhere."""
    places: defaultdict[tuple[Key, tuple[str, ...]], set[int]] = defaultdict(set)
    for mark in marks:
        places[mark.key, mark.opening[:1]].add(mark.at)
    runs = [run for run in _runs(marks) if len(run) > 1]
    titled = {run[0].at for run in runs if _CONTENTS.search(text, max(0, run[0].at - 100), run[0].at)}
    for run in runs:
        if run[0].at in titled and any(len(places[mark.key, mark.opening[:1]]) > 1 for mark in run):
            for mark in run:
                places[mark.key, mark.opening[:1]].discard(mark.at)
            yield run
        else:
            titled.discard(run[0].at)
    last = {name: max(found, default=0) for name, found in places.items()}
    for run in runs:
        later = [mark for mark in run if last[mark.key, mark.opening[:1]] > run[-1].at]
        if run[0].at not in titled and len(later) >= 2 and (2 * len(later) >= len(run) or run[0] is marks[0]):
            yield run[run.index(later[0]) :] if run[0] is not marks[0] else run


def _best_rising_sequence(marks: list[Mark]) -> list[Mark]:
    """The sequence of marks whose numbers never fall that has the most evidence of being the headings."""
    ranks = {key: rank for rank, key in enumerate(sorted({mark.key for mark in marks}), 1)}
    # A Fenwick tree over the ranks, of the best (weight, index of the last mark) so far.
    tree = [(0, -1)] * (len(ranks) + 1)

    def best(rank: int) -> tuple[int, int]:
        found = (0, -1)
        while rank:
            found = max(found, tree[rank])
            rank &= rank - 1
        return found

    links = []
    for index, mark in enumerate(marks):
        rank, whole = ranks[mark.key], "." not in mark.number
        weight, previous = best(rank - whole)
        links.append(previous)
        fits = previous >= 0 and follows(mark.key, marks[previous].key)
        weight += (1 if whole else mark.begins) + fits
        while rank < len(tree):
            tree[rank] = max(tree[rank], (weight, index))
            rank += rank & -rank
    chain, index = [], best(len(ranks))[1]
    while index >= 0:
        chain.append(marks[index])
        index = links[index]
    return chain[::-1]


def _credible(chain: list[Mark], own_lines: bool) -> Iterator[Mark]:
    """The marks to keep as headings. One that looks little like a heading must have just the number that is due."""
    kept: Mark | None = None
    for mark, following in zip(chain, [*chain[1:], None], strict=False):
        due = follows(mark.key, kept.key if kept else (0,))
        leads = following is not None and follows(following.key, mark.key)
        twins = [other for other in (kept, following) if other and other.key == mark.key]
        repeats = any(twin.begins > mark.begins and twin.opening == mark.opening for twin in twins)
        if kept and kept.key == mark.key and re.search(r"\bcont(?:inued|'d|\.)", mark.title.text, re.IGNORECASE):
            continue
        if "." not in mark.number:
            sure = due or leads
        elif mark.begins == Begins.LINE or (mark.begins == Begins.SENTENCE and not own_lines):
            sure = kept is not None or leads or mark.key[0] > 0
        elif own_lines:
            sure = due and not twins and (leads or mark.begins == Begins.SENTENCE)
        else:
            titled = (mark.title.exact or mark.title.text.isupper()) and len(mark.title.text) > 5
            sure = (due or leads or titled or bool(twins)) and not repeats
        if sure:
            kept = mark
            yield mark


def _out_of_place(marks: list[Mark], in_order: list[Mark], own_lines: bool) -> Iterator[Mark]:
    """Headings that are misnumbered, or that a paste from two columns has moved."""
    chosen = {mark.at for mark in in_order}
    titles = {(mark.key, mark.opening) for mark in in_order}
    for index, mark in enumerate(marks):
        if mark.at in chosen or "." not in mark.number:
            continue
        place = bisect_right(in_order, mark.at, key=lambda heading: heading.at)
        around = in_order[max(0, place - 1) : place + 1]
        hole = len(around) == 2 and not follows(around[1].key, around[0].key)
        near = any(heading.key[0] == mark.key[0] for heading in around)
        if (mark.key, mark.opening) in titles and not (hole and near and mark.begins > Begins.NOTHING):
            continue
        if mark.begins < (Begins.LINE if own_lines else Begins.SENTENCE):
            if hole and mark.key[0] and not own_lines:
                yield mark
            continue
        run = any(follows(two.key, one.key) for one, two in pairwise(marks[max(0, index - 1) : index + 2]))
        if mark.key[0] and (hole or near or run or (mark.title.exact and not mark.title_only)):
            yield mark
