"""The totals that head the rows of a table, and whether together they leave any out or have any twice."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...text.errors import quoted

_NUMBER = r"([+-]?\d{1,4})"
_SIGNS = {0x2212: "-", 0x2013: "-", 0x2014: "-", 0x2264: "<=", 0x2265: ">="}
_OPEN = 10**9


class Span(NamedTuple):
    """The totals from `low` to `high`, where None leaves an end open; and how that was written."""

    low: int | None
    high: int | None
    written: str

    @property
    def ends(self) -> tuple[int, int]:
        return -_OPEN if self.low is None else self.low, _OPEN if self.high is None else self.high


def read_span(written: str) -> Span:
    """Reads 3, 1-2, -1 to 2, 2 or less, <=2, <3, 6 or more, 6+, >=6 and >5."""
    text = " ".join(written.translate(_SIGNS).casefold().split())
    if found := re.fullmatch(rf"{_NUMBER}(?: ?(?:-|to|\.\.) ?{_NUMBER})?", text):
        low, high = int(found[1]), int(found[2] or found[1])
        if low > high:
            raise ValueError(f"the row {quoted(written)} runs backwards. Write {_run(high, low)}.")
        return Span(low, high, written)
    if found := re.fullmatch(rf"<(=?) ?{_NUMBER}|{_NUMBER} ?(?:or (?:less|lower|under|below)|-)", text):
        return Span(None, int(found[2] or found[3]) - (found[1] == ""), written)
    if found := re.fullmatch(rf">(=?) ?{_NUMBER}|{_NUMBER} ?(?:or (?:more|higher|over|above|greater)|\+)", text):
        return Span(int(found[2] or found[3]) + (found[1] == ""), None, written)
    raise ValueError(f"{quoted(written)} is no total of the dice. Head a row as in 3, 1-2, 2 or less, or 6+.")


def faults(spans: Sequence[Span], least: int, most: int, roll: str) -> Iterator[tuple[str, str]]:
    """Each gap and overlap, for a `roll` that can total from `least` to `most`: the row at fault, and a message."""
    rows = sorted(spans, key=lambda one: one.ends)
    reach = rows[0]
    for _, row in pairwise(rows):
        last, (first, end) = reach.ends[1], row.ends
        both = f"{quoted(reach.written)} and {quoted(row.written)}"
        if first <= last:
            shared = max(first, min(last, end)) if first == -_OPEN else first
            yield row.written, f"the rows {both} both have a total of {shared}. Take it out of one."
        elif first > last + 1:
            advice = "Add one; `nothing` is a result."
            yield row.written, f"no row between {both} has {_run(last + 1, first - 1)}. {advice}"
        reach = max(reach, row, key=lambda one: one.ends[1])
    for row, past, word in ((rows[0], least < rows[0].ends[0], "less"), (reach, most > reach.ends[1], "more")):
        if past:
            edge, inner = row.ends if word == "less" else reversed(row.ends)
            advice = "Add a row" + (f", or head this one `{inner} or {word}`." if abs(inner) < _OPEN else ".")
            yield row.written, f"{roll} can total {word} than {edge}, and no row has that. {advice}"


def _run(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"
