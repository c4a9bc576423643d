"""An arrow for each order, with its number in a ring."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from xml.etree.ElementTree import Element, SubElement

from ...api.workbench.scenes import Arrow
from .counters import numbered
from .curves import SAMPLES, best_bend, curve, entry, path_of
from .glyphs import glyph
from .surface import Surface
from .svg import Point, Rect, add, moved, width_of, write

_HEADS = (
    "M2 0L-13-7v14z",
    "M2 0L-8-7L-18 0L-8 7z",
    "M2 0L-15-8L-10 0L-15 8z",
    "M2 0L-9-7v5L-18-8v16L-9 2v5z",
    "M2 0L-16-9v18zM-6 0l-6 3v-6z",
)
_BURSTS = (
    "M5 0L-1 2 2 8-4 5-6 11-8 5-14 8-11 2-17 0-11-2-14-8-8-5-6-11-4-5 2-8-1-2z",
    "M2-10h-5v20h5zM-4 0L-16-7v14z",
    "M-14 0a8 8 0 1016 0a8 8 0 10-16 0M-10 0a4 4 0 108 0a4 4 0 10-8 0",
    "M2-7h-14v14h14zM-2-3v6h-6v-6z",
)
_BOWED = (0.14, -0.14, 0.24, -0.24, 0.05, -0.05, 0.36, -0.36, 0.48, -0.48)
_ON_FOOT = (0.0, 0.3, -0.3, 0.55, -0.55)
_HEAD, _RING = 22, 18
_LEADERS = (20, 34, 50, 70, 95)
"""How far from its arrow a ring may be set, where there is no room on it."""
_THICKEST = 1.4
"""Arrows grow with a wide map only so far, or they would hide its hexes."""

Legs = Sequence[Sequence[Point]]


def with_looks(arrows: Sequence[Arrow]) -> list[Arrow]:
    """Give each kind of order a look, which it keeps from picture to picture unless that is another's."""
    looks: dict[str, int] = {}
    for moves, heads in ((True, _HEADS), (False, _BURSTS)):
        kinds = sorted({(one.sort, one.verb) for one in arrows if one.moves == moves})
        fixed = moves and all(sort < len(heads) for sort, _ in kinds)
        looks |= {verb: sort if fixed else at % len(heads) for at, (sort, verb) in enumerate(kinds)}
    return [replace(one, sort=looks[one.verb]) for one in arrows]


def draw_arrow(parent: Element, arrow: Arrow, legs: Legs, scale: float = 1) -> Element:
    """Draw one arrow. Kinds differ in their dashes and heads, and one that moves nothing is dotted."""
    group = add(parent, "g", f"arrow {'sort' if arrow.moves else 'fire fire'}-{arrow.sort}")
    for classes in ("halo", "shaft"):
        _shaft(group, classes, legs, scale)
    (x, y), (tip_x, tip_y) = legs[-1][max(-6, -len(legs[-1]))], legs[-1][-1]
    turned = f"{moved(tip_x, tip_y, scale)} rotate({math.degrees(math.atan2(tip_y - y, tip_x - x)):.0f})"
    add(group, "path", "tip", d=(_HEADS if arrow.moves else _BURSTS)[arrow.sort], transform=turned)
    return group


def _shaft(parent: Element, classes: str, legs: Legs, scale: float) -> None:
    line = "".join(path_of([(x / scale, y / scale) for x, y in leg]) for leg in legs)
    add(parent, "path", classes, d=line, transform=moved(0, 0, scale))


def draw_arrows(under: Element, over: Element, arrows: Iterable[Arrow], surface: Surface) -> None:
    """Orders of one kind by one way share an arrow. It passes under the cards, and its head and numbers lie on top."""
    ways: dict[tuple[tuple[str, ...], str, bool], list[Arrow]] = defaultdict(list)
    for arrow in arrows:
        ways[(arrow.origin or "", *arrow.path), arrow.verb, arrow.blamed].append(arrow)
    scale = min(surface.scale, _THICKEST)
    courses = list(_courses([places for places, _, _ in ways], surface, scale))
    taken = [*surface.obstacles, *(_head_of(legs, scale) for legs in courses)]
    # Over a card the shaft shows faintly, and beneath every ring.
    ghosts = add(over, "g", "ghosts")
    for sharing, legs in zip(ways.values(), courses, strict=True):
        orders, blamed = " ".join(str(one.order) for one in sharing), sharing[0].blamed
        group = draw_arrow(under, sharing[0], legs, scale)
        group.set("data-orders", orders)
        _shaft(SubElement(ghosts, "g", group.attrib), "shaft ghost", legs, scale)
        top = add(over, "g", group.get("class", "") + (" blamed" if blamed else ""), data_orders=orders)
        add(top, "title", text="\n".join(f"{one.number}. {one.text}" for one in sharing))
        top.append(group[-1])
        group.remove(group[-1])
        text = numbered(one.number for one in sharing)
        width = width_of(text, 12) + 10 + (12 if blamed else 0)
        foot, ring = _room_for_ring(width * scale, _RING * scale, legs, taken, surface.frame)
        _draw_ring(top, text, blamed, foot, ring)
        taken.append(ring)


def _courses(ways: Iterable[Sequence[str]], surface: Surface, scale: float) -> Iterator[Legs]:
    """No two share a curve, or the spot for a head, while another is free."""
    bent: dict[tuple[str, str], set[float]] = defaultdict(set)
    heads: dict[str, list[Point]] = defaultdict(list)
    for places in ways:
        legs = []
        for at, (here, there) in enumerate(pairwise(places)):
            start, end, last = surface.ends[here], surface.ends[there], at == len(places) - 2
            # A walk over hexes is one unbroken line.
            on_foot = len(places) > 2 and {here, there} <= surface.hexes
            bends = _ON_FOOT if on_foot else _BOWED
            free = [one for one in bends if one not in bent[here, there] and -one not in bent[there, here]]
            crowded = [
                one
                for one in (free if last else ())
                if any(math.dist(entry(start, end, one), head) < _HEAD * scale * 0.7 for head in heads[there])
            ]
            bend = best_bend(start, end, surface.obstacles, free or bends, surface.frame, crowded)
            bent[here, there].add(bend)
            heads[there] += [entry(start, end, bend)] if last else []
            points = curve(start, end, bend, max(SAMPLES, int(math.dist(start[:2], end[:2]) / 5)))
            leaves, arrives = not on_foot or at == 0, not on_foot or last
            outside = [
                one for one in points if not (leaves and start.holds(one, -3)) and not (arrives and end.holds(one, -1))
            ]
            legs.append(outside if len(outside) > 1 else points)
        yield legs


def _head_of(legs: Legs, scale: float) -> Rect:
    *shaft, tip = legs[-1]
    middle = next((one for one in reversed(shaft) if math.dist(one, tip) > 5 * scale), tip)
    return Rect(*middle, _HEAD * scale, _HEAD * scale)


def _room_for_ring(width: float, height: float, legs: Legs, taken: Sequence[Rect], frame: Rect) -> tuple[Point, Rect]:
    """A point of the arrow, and the place on it or near it that hides least. Two thirds of the way is best."""
    points = [point for leg in legs for point in leg]
    order = sorted(range(0, len(points), 1 + len(points) // 40), key=lambda at: abs(at - len(points) * 0.65))

    def spots() -> Iterator[tuple[Point, Rect]]:
        yield from ((points[at], Rect(*points[at], width, height)) for at in order)
        for far in _LEADERS:
            for x, y in (points[at] for at in order[:24:8]):
                for turn in (step * math.pi / 6 for step in range(12)):
                    yield (x, y), Rect(x + far * math.cos(turn), y + far * math.sin(turn), width, height)

    across, down = ([point[axis] for point in points] for axis in (0, 1))
    middle, reach = ((min(across) + max(across)) / 2, (min(down) + max(down)) / 2), 2 * _LEADERS[-1]
    around = Rect(*middle, max(across) - min(across) + reach + width, max(down) - min(down) + reach + height)
    near, hidden = list(filter(around.overlap, taken)), {}
    for foot, ring in spots():
        if foot == ring[:2] or frame.holds(ring[:2]):
            hidden[foot, ring] = sum(map(ring.overlap, near))
            if not hidden[foot, ring]:
                break
    return min(hidden, key=lambda spot: hidden[spot])


def _draw_ring(parent: Element, text: str, blamed: bool, foot: Point, ring: Rect) -> None:
    if foot != ring[:2]:
        add(parent, "path", "leader", d=path_of([foot, ring[:2]]))
    scale = ring.height / _RING
    tag, width = add(parent, "g", "tag", transform=moved(ring.x, ring.y, scale)), ring.width / scale
    add(tag, "rect", x=-width / 2, y=-_RING / 2, width=width, height=_RING, rx=_RING / 2)
    write(tag, text, (6 if blamed else 0, 4.2), 12, "middle bold")
    if blamed:
        glyph(tag, "cross", (-width / 2 + 10, 0), 0.85)
