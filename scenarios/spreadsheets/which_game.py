"""Which shipped game some spreadsheets were made for, to judge by their headings."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from pathlib import Path

from ..text.errors import InputError
from .layout import NOTES, Layout, heading
from .tables import sheets_in

_ROWS_SEARCHED = 20


def better_games(
    paths: Sequence[Path], layouts: Sequence[Layout], games: Mapping[str, Callable[[], Sequence[Layout]]]
) -> list[str]:
    """The games whose tables plainly fit better than these `layouts`. They are loaded only if need be."""
    try:
        sheets = [sheet for path in paths for sheet in sheets_in(path, layouts, []) if sheet.rows]
    except InputError:
        return []
    tops = [
        [{heading(cell.text) for cell in row.values()}.difference(NOTES) for row in islice(rows, _ROWS_SEARCHED)]
        for rows in (sheet.rows.values() for sheet in sheets if heading(sheet.title) not in NOTES)
    ]
    known, unknown = _fit(tops, layouts)
    if not unknown:
        return []
    fits = {name: _fit(tops, load()) for name, load in games.items()}
    better = {name: more for name, (more, left) in fits.items() if more > max(known + bool(left), 1)}
    return [name for name, more in better.items() if more == max(better.values())]


def _fit(tops: list[list[set[str]]], layouts: Sequence[Layout]) -> tuple[int, int]:
    """How many headings are known and how many unknown, in the row of each sheet that is most like headings."""
    best = [
        max(((len(row & one.by_heading.keys()), len(row)) for row in rows for one in layouts), default=(0, 0))
        for rows in tops
    ]
    return sum(known for known, _ in best), sum(every - known for known, every in best)
