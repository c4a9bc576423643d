"""Borders, roads and water, and the links that a user's game declares."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from xml.etree.ElementTree import Element

from ...api.workbench.scenes import Link
from .curves import SAMPLES, STRAIGHT, best_bend, curve, path_of
from .svg import Point, Rect, add, frame_of

_LOOKS = 8


def draw_links(parent: Element, links: Iterable[Link], boxes: Mapping[str, Rect]) -> None:
    frame = frame_of(boxes.values())
    taken: dict[tuple[str, str], list[float]] = {}
    for link in links:
        start, end = boxes[link.one], boxes[link.other]
        # Links of several kinds between two places run side by side.
        beside = taken.setdefault((link.one, link.other), [])
        bend = best_bend(start, end, boxes.values(), [one for one in STRAIGHT if one not in beside] or STRAIGHT, frame)
        beside.append(bend)
        draw_link(parent, link, curve(start, end, bend, SAMPLES if bend else 1))


def sort_of(link: Link, on_hexes: bool) -> str:
    return link.kind or ("road" if link.road else "water" if on_hexes else "border")


def draw_link(parent: Element, link: Link, points: Sequence[Point], on_hexes: bool = False) -> None:
    look = f"look-{link.look % _LOOKS}" if link.kind else sort_of(link, on_hexes)
    group = add(parent, "g", f"link {look}" + (" invented" if link.stand_in else ""))
    sort = sort_of(link, on_hexes).capitalize() + (" (stand-in)" if link.stand_in else "")
    add(group, "title", text=f"{sort}: {link.one} and {link.other}" if link.one else sort)
    add(group, "path", d=path_of(points))
    if link.road:
        add(group, "path", "inner", d=path_of(points))
