"""Counters, and stacks of like ones."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from xml.etree.ElementTree import Element

from ...api.workbench.scenes import Chit, Colour
from .glyphs import glyph
from .svg import Point, add, moved, width_of, write

SIDE = 46
_LINE = 10
_CORNERS = {"blue": 0, "black": 0, "tan": 9}
"""Colours that print as one grey are told apart by their corners."""


@dataclass
class CounterStack:
    """Like counters in one place, drawn as one."""

    chit: Chit
    names: list[str]
    count: int
    orders: Sequence[int]

    @property
    def label(self) -> str:
        return self.chit.like if len(self.names) > 1 else self.chit.name

    @property
    def about(self) -> str:
        chit = self.chit
        names = ", ".join(self.names) if chit.takes_orders and not chit.nameless else f"{self.count} × {chit.name}"
        return ": ".join(filter(None, [names, chit.about])) + (" (stand-in values)" if chit.stand_in else "")


def stacks_of(chits: Iterable[Chit], orders: Mapping[str, Sequence[int]]) -> list[CounterStack]:
    """Like counters are stacked, unless they have orders."""
    stacks: dict[Chit, CounterStack] = {}
    for chit in chits:
        own = orders.get(chit.name, ()) if chit.takes_orders else ()
        stack = stacks.setdefault(
            chit if own else replace(chit, name=chit.like or chit.name), CounterStack(chit, [], 0, own)
        )
        stack.names.append(chit.handle)
        stack.count += chit.count
    return list(stacks.values())


def draw_stack(parent: Element, stack: CounterStack, corner: Point, scale: float = 1, total: int | None = None) -> None:
    """Draw a stack. Where it hides others, `total` counts their counters too."""
    chit, count = stack.chit, total or stack.count
    units = json.dumps(stack.names) if chit.takes_orders else None
    classes = f"counter {chit.colour}" + (" stand-in" if chit.stand_in else "")
    group = add(parent, "g", classes, transform=moved(*corner, scale), data_units=units)
    add(group, "title", text=stack.about)
    if count > 1:
        draw_face(group, chit.colour, False, 2)
    draw_face(group, chit.colour, chit.reduced)
    for row, line in enumerate(_lines(stack.label)):
        write(group, line, (SIDE / 2, 11.5 + 9.5 * row), 9.5, "middle", SIDE - 4)
    if chit.symbol == "hidden":
        add(group, "rect", "back", x=3, y=24, width=SIDE - 6, height=19, rx=2)
        write(group, f"{count}×?", (SIDE / 2, 39), 15, "middle bold", SIDE - 8)
    else:
        _bottom_row(group, chit)
        if chit.tags:
            _badge(group, " ".join(chit.tags), (SIDE - 2 - width_of(" ".join(chit.tags), 9.5) / 2, -2), "mark")
        if count > 1:
            _badge(group, f"×{count}", (SIDE - 7, SIDE + 2), "count")
    if stack.orders:
        text = numbered(stack.orders).replace(" ", "")
        if width_of(text, 9.5) > SIDE:
            text = "…" + ",".join(map(str, stack.orders[-2:]))
        _badge(group, text, (max(8, width_of(text, 9.5) / 2), SIDE + 2), "ordered")


def numbered(numbers: Iterable[int]) -> str:
    """As in 1, 4–7."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def draw_face(parent: Element, colour: Colour, reduced: bool, shift: int | None = None) -> None:
    add(parent, "rect", "face", x=shift, y=shift, width=SIDE, height=SIDE, rx=_CORNERS.get(colour, 4))
    if reduced:
        add(parent, "path", "reduced", d=f"M0 24h{SIDE}v17H0z")


@lru_cache(maxsize=1024)
def _lines(name: str) -> list[str]:
    """Two lines at most. What tells like counters apart is at the end, so the middle is what goes."""
    wrapped = (textwrap.wrap(name, width, break_long_words=False) for width in range(_LINE - 1, len(name) + _LINE))
    return list(map(_shortened, next(one for one in wrapped if len(one) <= 2)))


def _shortened(line: str) -> str:
    while width_of(line, 9.5) > SIDE * 1.25:
        start, _, end = line.rpartition(" ") if len(line.split()[-1]) < 4 else (line, "", "")
        line = f"{start.rstrip('.')[:-1].rstrip()}. {end}".strip()
    return line


def _bottom_row(group: Element, chit: Chit) -> None:
    if chit.figures or (chit.letters and not chit.factor):
        rows = [row for row in ((chit.figures, 11.5, "middle bold"), (chit.letters, 8.5, "middle")) if row[0]]
        for (text, size, style), y in zip(rows, (32.5, 41) if rows[1:] else (37,), strict=True):
            write(group, text, (SIDE / 2, y), size, style, SIDE - 4)
        return
    factor = chit.factor + ("*" if chit.stand_in and chit.factor.strip("?") != "" else "")
    drawn, middle = bool(chit.symbol) and len(chit.factor) < 3, (11 if factor else SIDE / 2, 32.5)
    if drawn and not glyph(group, chit.symbol, middle, 0.95 if factor else 1.1):
        glyph(group, "ground", middle, 0.95)
    left, room = (21, 23) if drawn else (12, 30) if len(chit.factor) < 3 else (8, 34)
    if factor:
        tail = min(width_of(chit.letters, 8.5), 12)
        wide = min(width_of(chit.factor, 15), room - max(tail, 6 * chit.stand_in))
        write(group, chit.factor, (left, 38.5), 15, "bold factor", None if len(chit.factor) < 2 else wide + 2)
        if chit.letters:
            write(group, chit.letters, (left + wide + 1, 38.5), 8.5, "", tail)
        if factor != chit.factor:
            write(group, "*", (left + wide + 1, 33), 12, "bold")


def _badge(group: Element, text: str, at: Point, classes: str) -> None:
    width = max(width_of(text, 9.5) + 5, 13)
    badge = add(group, "g", f"badge {classes}")
    add(badge, "rect", x=at[0] - width / 2, y=at[1] - 7.0, width=float(width), height=12, rx=6)
    write(badge, text, (at[0], at[1] + 2.5), 9.5, "middle bold")
