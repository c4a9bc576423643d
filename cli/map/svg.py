"""Building SVG. ElementTree escapes whatever it is given, so names from files stay text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

Point = tuple[float, float]

_NOT_IN_XML = re.compile("[^\t\n\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_SQUEEZE = 0.72
"""How far a text may be narrowed before it is cut short."""


class Rect(NamedTuple):
    """A rectangle, by its centre."""

    x: float
    y: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    def holds(self, point: Point, margin: float = 0) -> bool:
        return abs(point[0] - self.x) < self.width / 2 + margin and abs(point[1] - self.y) < self.height / 2 + margin

    def overlap(self, other: Rect) -> float:
        """How far one must move to be clear of the other."""
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        return max(0, min(across, (self.height + other.height) / 2 - abs(self.y - other.y)))


def frame_of(boxes: Iterable[Rect], least_width: float = 0) -> Rect:
    """From the origin to the furthest corner."""
    corners = [(least_width, 0.0), *((box.left + box.width, box.top + box.height) for box in boxes)]
    width, height = max(x for x, _ in corners), max(y for _, y in corners)
    return Rect(width / 2, height / 2, width, height)


def printable(text: str) -> str:
    return text if text.isprintable() else _NOT_IN_XML.sub("\ufffd", text)


def add(parent: Element, tag: str, classes: str = "", text: str | None = None, **attributes: object) -> Element:
    """Add an element. An underscore in an attribute's name is a hyphen, and a value of None is left out."""
    written = {
        name.replace("_", "-"): f"{round(value, 2):g}" if isinstance(value, float) else printable(str(value))
        for name, value in attributes.items()
        if value is not None
    }
    child = SubElement(parent, tag, {"class": classes, **written} if classes else written)
    child.text = text and printable(text)
    return child


def moved(x: float, y: float, scale: float = 1) -> str:
    return f"translate({x:.1f} {y:.1f})" + (f" scale({scale:.3f})" if scale != 1 else "")


@lru_cache(maxsize=4096)
def width_of(text: str, size: float) -> float:
    """Estimate a text's width, at a little more than most sans-serif faces need."""
    return size * sum(map(_ems, text))


def _ems(letter: str) -> float:
    if unicodedata.east_asian_width(letter) == "W":
        return 1.0
    if letter in " iljtfrI.,:;'/-()":
        return 0.31
    return 0.7 if letter.isupper() or letter in "mw" else 0.58


def write(parent: Element, text: str, at: Point, size: float, classes: str = "", room: float | None = None) -> Element:
    """A line of text, narrowed or cut to the room that it has."""
    while room and len(text) > 2 and width_of(text, size) * _SQUEEZE > room:
        text = text[:-2].rstrip() + "…"
    tight = room and width_of(text, size) > room
    fitted = {"textLength": float(room or 0), "lengthAdjust": "spacingAndGlyphs"} if tight else {}
    return add(parent, "text", classes, text, x=float(at[0]), y=float(at[1]), font_size=float(size), **fitted)


def figure(number: float | None) -> str:
    return "?" if number is None else f"{round(number, 2):g}"


def on_one_line(element: Element) -> str:
    return tostring(element, encoding="unicode").replace("\n", "&#10;")
