"""Lists of rule numbers that are not headings: the contents and the index."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise

from .marks import Mark
from .numbers import Key

_CONTENTS = re.compile(r"\b(?:Contents|CONTENTS|of contents|C O N T E N T S)\b[^.]{0,80}$")
_LONGEST_CHAPTER = 15_000
"""In characters."""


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


def contents_lists(text: str, marks: list[Mark]) -> Iterator[list[Mark]]:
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
        if run[0].at in titled or len(later) < 2:
            continue
        # A chapter may open with its own short list. Two headings that a summary repeats far off are not one.
        soon = last[later[0].key, later[0].opening[:1]] - run[-1].at < _LONGEST_CHAPTER
        if run[0] is marks[0]:
            yield run
        elif 2 * len(later) >= len(run) and (soon or len(later) >= 4):
            yield run[run.index(later[0]) :]


def index_entries(marks: list[Mark]) -> Iterator[Mark]:
    """Bare titles, one after another, whose numbers have come before and are not in order."""
    first: dict[Key, int] = {}
    for mark in marks:
        first.setdefault(mark.key, mark.at)
    again = [False, *(first[mark.key] < mark.at for mark in marks), False]
    # An entry for a section that is gone has a new number, but stands between two that are not.
    among = [this or (above and below) for above, this, below in zip(again, again[1:], again[2:], strict=False)]
    for repeated, group in groupby(zip(among, marks, strict=True), key=lambda pair: pair[0]):
        run = [mark for _, mark in group]
        bare = sum(mark.title_only for mark in run)
        falls = sum(two.key < one.key for one, two in pairwise(run))
        if repeated and len(run) >= 3 and 2 * bare > len(run) and 5 * falls >= len(run) - 1:
            yield from run
