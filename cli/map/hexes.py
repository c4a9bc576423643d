"""A map of hexes. A crowded one shows its top counter; all of them are on the hex's card, below the map."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from xml.etree.ElementTree import Element

from ...api.workbench.scenes import Display, Link, Space
from .cards import Card, describe
from .counters import SIDE, draw_stack
from .curves import path_of
from .glyphs import fill_of, glyph
from .links import draw_link
from .svg import Rect, add, moved, on_one_line, write

_RADIUS = 36
_HEIGHT = _RADIUS * math.sqrt(3)
_CORNERS = [(_RADIUS * math.cos(turn * math.pi / 3), _RADIUS * math.sin(turn * math.pi / 3)) for turn in range(6)]
_MARGIN, _LEAST, _LAST = 2, (10, 6), 99
_TOP_COUNTER = 0.8
_ROOMY = 24
"""On a map of up to so many columns, a few stacks in one hex are big enough to be set side by side."""
_SPREADS = {2: (0.58, [(-28, -14), (1, -14)]), 3: (0.43, [(-31, -10), (-10, -10), (11, -10)])}


def _span(numbers: Collection[int], least: int, within: Collection[int]) -> range:
    """Around these numbers, but not far past the edge of the known map."""
    low, high = min(numbers, default=1), max(numbers, default=1)
    margin = max(_MARGIN, math.ceil((least - (high - low + 1)) / 2))
    first = max(1, low - margin)
    last = max(high + margin, first + least - 1)
    return range(first, min(_LAST, last, max(max(within, default=0) + _MARGIN, first + least - 1)) + 1)


def draw_hexes(
    cards: Mapping[str, Card], shown: Collection[str], display: Display
) -> tuple[dict[str, Rect], list[str]]:
    """The rectangle of hexes around those that are to be shown: where each lies, and the SVG of each."""
    columns, rows = (
        _span([int(name[part]) for name in shown], least, [int(name[part]) for name in cards])
        for part, least in zip((slice(2), slice(2, 4)), _LEAST, strict=True)
    )
    boxes = dict(_lay_out(columns, rows, display.even_columns_lower))
    sides: dict[str, list[tuple[Link, Rect]]] = defaultdict(list)
    for link in (one for one in display.links if one.one in boxes and one.other in boxes):
        sides[link.one].append((link, boxes[link.other]))
        sides[link.other].append((link, boxes[link.one]))
    drawn = []
    for name, box in boxes.items():
        if (card := cards.get(name)) and (card.stacks or card.notes):
            drawn.append(_draw_hex(card, box, sides.get(name, ()), roomy=len(columns) <= _ROOMY))
        else:
            drawn.append(_draw_empty_hex(card.space if card else Space(name, "hex"), box, tuple(sides.get(name, ()))))
    return boxes, drawn


@lru_cache(maxsize=4)
def _lay_out(columns: range, rows: range, even_columns_lower: bool | None) -> Mapping[str, Rect]:
    boxes = {}
    for column in columns:
        lower = (column % 2 == 0) == even_columns_lower
        for row in rows:
            x, y = _RADIUS * (1 + 1.5 * (column - columns[0])), _HEIGHT * (0.5 + row - rows[0] + lower / 2)
            boxes[f"{column:02}{row:02}"] = Rect(x, y, 2 * _RADIUS, _HEIGHT)
    return boxes


def define_hex(parent: Element) -> None:
    add(add(parent, "defs"), "path", id="hex", d=path_of(_CORNERS) + "z")


@lru_cache(maxsize=_LAST * _LAST)
def _draw_empty_hex(space: Space, box: Rect, sides: tuple[tuple[Link, Rect], ...]) -> str:
    """Nearly every hex is one, and looks the same from one order to the next."""
    return _draw_hex(Card(space, (), (), 1), box, sides, roomy=False)


def _draw_hex(card: Card, box: Rect, sides: Sequence[tuple[Link, Rect]], roomy: bool) -> str:
    space, classes = card.space, "place hex faulty" if card.faulty else "place hex"
    group = add(Element("g"), "g", classes, transform=moved(box.x, box.y), data_place=space.name)
    add(group, "title", text=describe(space))
    add(group, "use", "edge", href="#hex", fill=fill_of(space.terrain) if space.terrain else "#faf8f3")
    for link, far in sides:
        x, y = (far.x - box.x) / 2, (far.y - box.y) / 2
        hexside = [(x * 0.95 + y * way, y * 0.95 - x * way) for way in (0.55, -0.55)]
        draw_link(group, link, [(0, 0), (x, y)] if link.road else hexside, on_hexes=True)
    style = "middle number" + (" invented" if space.stand_ins else "") + (" haloed" if sides else "")
    write(group, space.name + ("*" if space.stand_ins else ""), (0, -21), 10, style)
    if card.stacks:
        _draw_marks(group, space.marks[-3:], 3, 25, 0.75)
    elif space.caption and len(space.marks) > 3:  # Two small rows leave room for the name.
        across = max(4, math.ceil(len(space.marks) / 2))
        _draw_marks(group, space.marks, across, -11, 3 / across)
    else:
        _draw_marks(group, space.marks, 3, -5, 1)
    if roomy and len(card.stacks) in _SPREADS:
        scale, corners = _SPREADS[len(card.stacks)]
        for stack, spot in zip(card.stacks, corners, strict=True):
            draw_stack(group, stack, spot, scale)
    elif card.stacks:
        corner = -SIDE * _TOP_COUNTER / 2
        draw_stack(group, card.stacks[0], (corner, corner), _TOP_COUNTER, sum(one.count for one in card.stacks))
    elif space.caption:
        write(group, space.caption, (0, 18), 10, "middle bold haloed" if sides else "middle bold", 48)
    if any(note.sort in ("goal", "missed") for note in card.notes):
        glyph(group, "goal", (-26, 0), 1.2)
    if card.faulty:
        add(group, "circle", "alarm", cx=21, cy=-20, r=7)
        glyph(group, "cross", (21, -20), 0.8, "on-alarm")
    return on_one_line(group)


def _draw_marks(group: Element, marks: Sequence[str], across: int, top: float, scale: float) -> None:
    for at, mark in enumerate(marks):
        row, column = divmod(at, across)
        off_centre = column - (min(across, len(marks) - across * row) - 1) / 2
        draw_mark(group, mark, (17 * scale * off_centre, top + 15 * scale * row), scale)


def draw_mark(parent: Element, mark: str, at: tuple[float, float], scale: float = 1) -> None:
    """Draw a mark as its glyph, or else as its first letter."""
    if not glyph(parent, mark, at, scale):
        write(parent, mark[0].upper(), (at[0], at[1] + 4.5 * scale), 13 * scale, "middle bold")
