"""The small drawings and the hatchings. Nothing is told by colour alone, or by a letter that a font may lack."""

from __future__ import annotations

from xml.etree.ElementTree import Element

from .svg import Point, add, moved

_PLANE = "M0-6l1 4 5 3v1.4L1 1v3l2 1.4V6.4L0 5.6l-3 .8v-1L-1 4V1l-5 1.4V1l5-3z"
_FLAG = "M-5 7V-7h11L3-3.5 6 0h-9.5v7z"
_FRAME = "M-8-5.5h16v11h-16z"
_CROSS = "M-8-5.5l16 11m0-11l-16 11"
_TRACK = "M-3-2.5h6a2.5 2.5 0 010 5h-6a2.5 2.5 0 010-5z"

OUTLINES = {
    "region": "M-5.5 0a5.5 5.5 0 1011 0a5.5 5.5 0 10-11 0",
    "ground": _FRAME,
    "infantry": _FRAME + _CROSS,
    "armor": _FRAME + _TRACK,
    "mechanized": _FRAME + _CROSS + _TRACK,
    "artillery": _FRAME + "M-1 0a1 1 0 102 0a1 1 0 10-2 0",
    "airborne": _FRAME + _CROSS + "M-3 4.5q1.5-3 3 0q1.5-3 3 0",
    "air-assault": _FRAME + _CROSS + "M-2.5-5.5l2.5 3 2.5-3",
    "marine": _FRAME + _CROSS + "M-4 4q1-2 2 0t2 0 2 0 2 0",
    "engineer": _FRAME + "M-4.5 2v-4h9v4m-4.5 0v-4",
    "hq": _FRAME + "M-8-2.5h16",
    "sof": _FRAME + "M-4 3L4-3m-3 0h3v2.5M4 3L-4-3m3 0h-3v2.5",
    "fob": "M-7 5v-10h3v2.5h2.5V-5h3v2.5H4V-5h3V5z",
    "port": "M0-6V6M-3-3h6M-5.5 1q1 5 5.5 5t5.5-5",
    "airfield": _PLANE,
    "coast": "M-6-1q1.5-3 3 0t3 0 3 0 3 0M-6 3q1.5-3 3 0t3 0 3 0 3 0",
    "beach": "M-6 4q1.5-3 3 0t3 0 3 0 3 0M-4-2h.5M0-3h.5M4-2h.5",
    "road": "M-7-2h14M-7 2h14",
    "installation": "M-5 6L0-6 5 6M-3 2h6",
    "zone of control": "M-4-5h8l-8 10h8",
    "woods": "M0 6V2M0-6l5 8H-5z",
    "cross": "M-4-4l8 8m0-8l-8 8",
    "goal": "M-5 0a5 5 0 1010 0a5 5 0 10-10 0M-1 0a1 1 0 102 0a1 1 0 10-2 0",
}
SOLIDS = {
    "city": "M-5.5-5.5h11v11h-11z",
    "stronghold": "M-7 0l3.5-6h7L7 0 3.5 6h-7z",
    "air": _PLANE,
    "airbase": _PLANE,
    "helicopter": "M-7-4l14 8v-8l-14 8z",
    "naval": "M-8 1h16l-3 4h-11zM-3-2h5v3h-5zM-1-6h1v4h-1z",
    "missile": "M0-7l2 4v6l3 3h-10l3-3v-6z",
    "mountain": "M-7 5l5-10 3 6 2-3 4 7z",
    "desert": "M-6 3h2v2h-2zM-1 3h2v2h-2zM4 3h2v2H4zM-3.5-1h2v2h-2zM1.5-1h2v2h-2zM-1-5h2v2h-2z",
    "Allied control": _FLAG,
    "Insurgent control": _FLAG,
    "town": "M-3.5 0a3.5 3.5 0 107 0a3.5 3.5 0 10-7 0",
    "urban": "M-7 6v-8h4v-4h5v6h5v6z",
}
_HATCHINGS = {
    "mountain": ("#d6c1a2", "M2 11l5-8 5 8m2 11l5-8 5 8"),
    "highland": ("#e2d3ae", "M2 9q5-7 10 0m2 13q5-7 10 0"),
    "rough": ("#dfdfb6", "M4 8l3-3m10 15l3-3"),
    "desert": ("#f6e3a8", "M4 4h1m12 3h1M9 14h1m11 6h1M3 22h1"),
    "marsh": ("#cde0cf", "M3 9h9m-4.5 0V5M5 9L4 6m6 3l1-3m4 15h9m-4.5 0v-4"),
    "urban": ("#cfcfd2", "M0 6h26M0 19h26M6 0v26M19 0v26"),
    "sea": ("#c3dcea", "M2 8q2-3 4 0t4 0 4 0m-2 13q2-3 4 0t4 0 4 0"),
    "woods": ("#c4dcae", "M4 7a3 3 0 106 0a3 3 0 10-6 0m12 12a3 3 0 106 0a3 3 0 10-6 0"),
    "unknown": ("#f7f5f0", "M4 4q3-3 5 0 0 2-2.5 3v2m0 2v.5"),
}
_OTHER = ("#dde6c8", "M3 6h7m6 13h7")
_OPEN = ("clear", "flat")


def glyph(parent: Element, name: str, at: Point, scale: float = 1, classes: str = "") -> bool:
    """Draw the glyph of this name, and tell whether there is one."""
    if path := SOLIDS.get(name) or OUTLINES.get(name):
        style = "solid" if name in SOLIDS else "outline"
        add(parent, "path", f"{style} {classes}".strip(), d=path, transform=moved(*at, scale))
    return bool(path)


def fill_of(terrain: str | None) -> str:
    if terrain in _OPEN:
        return "#edf2dc"
    known = next((name for name in _HATCHINGS if name in (terrain or "unknown")), "other")
    return f"url(#terrain-{known})"


def define_hatchings(svg: Element) -> None:
    defs = add(svg, "defs")
    for name, (colour, marks) in (*_HATCHINGS.items(), ("other", _OTHER)):
        pattern = add(defs, "pattern", id=f"terrain-{name}", width=26, height=26, patternUnits="userSpaceOnUse")
        add(pattern, "rect", width=26, height=26, fill=colour)
        add(pattern, "path", f"hatching {name}-hatching", d=marks)
