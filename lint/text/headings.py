"""Which of the marks are the book's headings, and which its table of contents."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from .listings import contents_lists, index_entries
from .marks import Begins, Mark, find_marks
from .numbers import Key, Numbering, follows

_CONTINUED = re.compile(r"\bcont(?:inued|['’]d|\.)", re.IGNORECASE)
_PAGE = 6000
"""About as many characters as a page holds."""


@dataclass
class Outline:
    """A book's headings and its table of contents."""

    numbering: Numbering
    headings: list[Mark]
    in_order: list[Mark]
    """The headings, less any whose number is out of place."""
    contents: list[Mark]
    labels: list[Mark]
    """Other numbers that lead a line, as in an index, a change log or a chart. They are not checked."""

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
        lost = sorted((entry for entry in self.contents if entry.key > last), key=lambda entry: entry.key)
        renumbered = len(lost) == 1 and any(one.opening == lost[0].opening for one in self.headings)
        return [] if renumbered else lost

    @cached_property
    def parents(self) -> set[Key]:
        """The numbers that have subsections, whether or not they have a heading."""
        return {key[:depth] for key in self.sections for depth in range(1, len(key)) if key[depth - 1]}

    @cached_property
    def apart(self) -> set[Key]:
        """Parts that the contents list and the text has, outside the run of numbers: 2 before rule 200, say."""
        listed = {(entry.key, entry.opening) for entry in self.contents}
        places = {entry.at for entry in self.contents}
        return {one.key for one in self.labels if one.at not in places and (one.key, one.opening) in listed}

    @cached_property
    def headed_depths(self) -> set[int]:
        """The depths at which this book usually gives a heading to a section that has subsections."""
        votes: Counter[int] = Counter()
        for parent in self.parents:
            votes[len(parent)] += 1 if parent in self.sections else -1
        return {depth for depth, vote in votes.items() if vote >= -1}

    def rule_at(self, at: int) -> str:
        """The number of the section at this offset; empty before the first heading and well past the last."""
        heading = self.heading_at(at)
        return heading.number if heading and at < self.headings[-1].at + _PAGE else ""

    def heading_at(self, at: int) -> Mark | None:
        """The last heading at or before this offset."""
        index = bisect_right(self.headings, at, key=lambda heading: heading.at)
        return self.headings[index - 1] if index else None


def read_outline(text: str) -> Outline:
    """Set aside the lists of contents, then take as headings the marks whose numbers rise through the text."""
    marks, numbering = find_marks(text)
    lists = [*contents_lists(text, marks)]
    entries = [mark for run in lists for mark in run]
    rest = [mark for mark in _without(marks, entries) if "." in mark.number or not numbering.zeros]
    rest = _without(rest, [*index_entries([mark for mark in rest if "." in mark.number])])
    # Whether headings start lines, as they do unless the text was pasted a page to a line.
    own_lines = sum(mark.begins >= Begins.LINE for mark in rest) > sum(
        2 for mark in rest if mark.begins in (Begins.NOTHING, Begins.SENTENCE) and not mark.bracketed
    )
    chain = _best_rising_sequence(rest, {(mark.key, mark.opening) for mark in entries})
    in_order = [*_credible(chain, rest, own_lines)]
    headings = sorted([*in_order, *_out_of_place(rest, in_order, own_lines)], key=lambda mark: mark.at)
    outside = [run for run in lists if headings and not headings[0].at < run[0].at < headings[-1].at]
    labels = [mark for mark in _without(marks, headings) if mark.begins >= Begins.LINE]
    return Outline(numbering, headings, in_order, [mark for run in outside for mark in run], labels)


def _without(marks: list[Mark], others: list[Mark]) -> list[Mark]:
    places = {mark.at for mark in others}
    return [mark for mark in marks if mark.at not in places]


def _best_rising_sequence(marks: list[Mark], listed: set[tuple[Key, tuple[str, ...]]]) -> list[Mark]:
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
        stands_out = (mark.begins == Begins.PARAGRAPH) + mark.title.text.isupper()
        weight += (1 + stands_out if whole else mark.begins) + fits + ((mark.key, mark.opening) in listed)
        while rank < len(tree):
            tree[rank] = max(tree[rank], (weight, index))
            rank += rank & -rank
    chain, index = [], best(len(ranks))[1]
    while index >= 0:
        chain.append(marks[index])
        index = links[index]
    return chain[::-1]


def _credible(chain: list[Mark], marks: list[Mark], own_lines: bool) -> Iterator[Mark]:
    """The marks to keep as headings. One that looks little like a heading must have just the number that is due."""
    strong = Begins.LINE if own_lines else Begins.SENTENCE
    leading = [mark.at for mark in marks if mark.begins >= strong and "." in mark.number]
    kept: Mark | None = None
    for mark, following in zip(chain, [*chain[1:], None], strict=False):
        due = follows(mark.key, kept.key if kept else (0,))
        leads = following is not None and follows(following.key, mark.key)
        twins = [other for other in (kept, following) if other and other.key == mark.key]
        if kept and kept.key == mark.key:
            # A heading that is said again, or that a list further on names, is not a second one.
            between = bisect_left(leading, mark.at) - bisect_right(leading, kept.at)
            if between > (following is not None) or kept.wording == mark.wording or _CONTINUED.search(mark.title.text):
                continue
        if "." not in mark.number:
            sure = due or leads
        elif mark.begins >= strong:
            near = any(other and other.key[0] == mark.key[0] for other in (kept, following))
            sure = due or leads or (mark.key[0] > 0 and (near or len(mark.key) == 1))
        elif own_lines or mark.bracketed:
            set_off = mark.begins > Begins.NOTHING
            # Any number leads to the next chapter, so that is no evidence.
            leads &= due or (following is not None and len(following.key) >= len(mark.key))
            sure = not twins and (due + leads + set_off >= 2 or ((due or set_off) and _has_run_in_title(mark)))
        else:
            titled = (mark.title.exact or mark.title.text.isupper()) and len(mark.title.text) > 5
            repeats = any(twin.begins > mark.begins and twin.opening == mark.opening for twin in twins)
            sure = (due or leads or titled or bool(twins)) and not repeats
        if sure:
            kept = mark
            yield mark


def _has_run_in_title(mark: Mark) -> bool:
    return mark.after.startswith(f"{mark.title.text}:")


def _out_of_place(marks: list[Mark], in_order: list[Mark], own_lines: bool) -> Iterator[Mark]:
    """Headings that the order of columns has moved, and headings that are misnumbered."""
    strong = Begins.LINE if own_lines else Begins.SENTENCE
    chosen = {mark.at for mark in in_order}
    titles = {(mark.key, mark.opening) for mark in in_order}
    keys = sorted({mark.key for mark in in_order})
    strays = [mark for mark in marks if in_order and mark.at not in chosen and "." in mark.number and mark.key[0]]

    def gap_of(mark: Mark) -> int:
        return bisect_right(in_order, mark.at, key=lambda heading: heading.at)

    # A moved heading has a number that no other has, and that fits among theirs.
    moved = set()
    for mark in sorted(strays, key=lambda mark: (mark.key, -mark.begins)):
        place = bisect_left(keys, mark.key)
        if mark.begins > Begins.NOTHING and keys[place : place + 1] != [mark.key]:
            due = follows(mark.key, keys[place - 1] if place else (0,))
            leads = place < len(keys) and follows(keys[place], mark.key)
            gap = gap_of(mark)
            inside = 0 < gap < len(in_order)
            edge = in_order[max(0, gap - 1)]
            beside = abs(mark.at - edge.at) < _PAGE and mark.key[0] == edge.key[0]
            if (due and leads and inside) or ((due or leads) and (inside or beside) and mark.begins >= strong):
                keys.insert(place, mark.key)
                moved.add(mark.at)
                yield mark

    # A misnumbered one stands nearly alone between two headings, where a number is missing or a chapter ends.
    strays = [mark for mark in strays if mark.at not in moved]
    company = Counter(gap_of(mark) for mark in strays if mark.begins >= strong)
    for mark in strays:
        gap = gap_of(mark)
        if not gap or company[gap] > 2 or (own_lines and mark.begins < strong):
            continue
        above, below = in_order[gap - 1], in_order[gap] if gap < len(in_order) else None
        hole = below is not None and not follows(below.key, keys[bisect_left(keys, below.key) - 1])
        if (mark.key, mark.opening) in titles and not (hole and mark.begins >= strong and mark.key[0] == above.key[0]):
            continue
        sibling = mark.key[:-1] == above.key[: len(mark.key) - 1] and mark.key[0] == above.key[0]
        last_of_them = below is None or len(below.key) < len(mark.key)
        if (hole and (mark.begins >= strong or not mark.bracketed)) or (
            sibling and last_of_them and company[gap] == 1 and mark.begins >= strong
        ):
            yield mark
