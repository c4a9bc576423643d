"""The lines between places: borders, roads, and an arrow for each order. They bend around the cards in their way."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from xml.etree.ElementTree import Element

from ...api.scenes import Arrow
from ...model.core.display import Link
from .cards import numbered
from .glyphs import glyph
from .svg import Box, Point, add, moved, width_of, write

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
_SAMPLES = 32
_STRAIGHT = (0.0, 0.12, -0.12, 0.22, -0.22, 0.35, -0.35, 0.5, -0.5)
_BOWED = (0.14, -0.14, 0.24, -0.24, 0.05, -0.05, 0.36, -0.36)


def _curve(start: Box, end: Box, bend: float, samples: int = _SAMPLES) -> list[Point]:
    middle = (start.x + end.x) / 2 - (end.y - start.y) * bend, (start.y + end.y) / 2 + (end.x - start.x) * bend
    return [
        (
            (1 - t) ** 2 * start.x + 2 * t * (1 - t) * middle[0] + t**2 * end.x,
            (1 - t) ** 2 * start.y + 2 * t * (1 - t) * middle[1] + t**2 * end.y,
        )
        for t in (step / samples for step in range(samples + 1))
    ]


def _best_bend(start: Box, end: Box, cards: Iterable[Box], bends: Sequence[float]) -> float:
    """The first that is hidden least."""
    reach = math.dist(start[:2], end[:2]) * 0.3
    around = Box((start.x + end.x) / 2, (start.y + end.y) / 2, abs(start.x - end.x), abs(start.y - end.y))
    near = [
        (one.left - 4, one.left + one.width + 4, one.top - 4, one.top + one.height + 4)
        for one in cards
        if around.holds(one[:2], reach + one.width / 2) and one not in (start, end)
    ]
    hidden = {}
    for bend in bends:
        points = _curve(start, end, bend, 20)
        hidden[bend] = sum(
            west < x < east and north < y < south for west, east, north, south in near for x, y in points
        )
        if not hidden[bend]:
            break
    return min(hidden, key=lambda bend: hidden[bend])


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def draw_links(parent: Element, links: Iterable[Link], boxes: Mapping[str, Box]) -> None:
    for link in links:
        start, end = boxes[link.one], boxes[link.other]
        bend = _best_bend(start, end, boxes.values(), _STRAIGHT)
        draw_link(parent, link, _curve(start, end, bend, _SAMPLES if bend else 1))


def sort_of(link: Link, on_hexes: bool) -> str:
    return "road" if link.road else "water" if on_hexes else "border"


def draw_link(parent: Element, link: Link, points: Sequence[Point], on_hexes: bool = False) -> None:
    group = add(parent, "g", f"link {sort_of(link, on_hexes)}" + " invented" * link.stand_in)
    sort = sort_of(link, on_hexes).capitalize() + " (stand-in)" * link.stand_in
    add(group, "title", text=f"{sort}: {link.one} and {link.other}" if link.one else sort)
    add(group, "path", d=_path(points))
    if link.road:
        add(group, "path", "inner", d=_path(points))


def with_looks(arrows: Sequence[Arrow]) -> list[Arrow]:
    """A kind keeps its look from picture to picture, unless that would give it another's."""
    looks: dict[str, int] = {}
    for moves, heads in ((True, _HEADS), (False, _BURSTS)):
        kinds = sorted({(one.sort, one.verb) for one in arrows if one.moves == moves})
        fixed = moves and all(sort < len(heads) for sort, _ in kinds)
        looks |= {verb: sort if fixed else at % len(heads) for at, (sort, verb) in enumerate(kinds)}
    return [replace(one, sort=looks[one.verb]) for one in arrows]


def draw_arrow(parent: Element, arrow: Arrow, legs: Sequence[Sequence[Point]], scale: float = 1) -> Element:
    """An order that moves nothing, such as a strike, is dotted. Kinds differ in their dashes and their heads."""
    group = add(parent, "g", f"arrow {'sort' if arrow.moves else 'fire fire'}-{arrow.sort}")
    for classes in ("halo", "shaft"):
        _shaft(group, classes, legs, scale)
    (x, y), (tip_x, tip_y) = legs[-1][max(-6, -len(legs[-1]))], legs[-1][-1]
    turned = f"{moved(tip_x, tip_y, scale)} rotate({math.degrees(math.atan2(tip_y - y, tip_x - x)):.0f})"
    add(group, "path", "tip", d=(_HEADS if arrow.moves else _BURSTS)[arrow.sort], transform=turned)
    return group


def _shaft(parent: Element, classes: str, legs: Sequence[Sequence[Point]], scale: float) -> None:
    line = "".join(_path([(x / scale, y / scale) for x, y in leg]) for leg in legs)
    add(parent, "path", classes, d=line, transform=moved(0, 0, scale))


def draw_arrows(
    under: Element, over: Element, arrows: Iterable[Arrow], boxes: Mapping[str, Box], cards: Sequence[Box], scale: float
) -> None:
    """Orders of one kind by one way share an arrow. It passes under the cards, and its head and numbers lie on top."""
    ways: dict[tuple[tuple[str, ...], str, bool], list[Arrow]] = defaultdict(list)
    for arrow in arrows:
        ways[(arrow.origin or "", *arrow.path), arrow.verb, arrow.blamed].append(arrow)
    taken: dict[tuple[str, str], set[float]] = defaultdict(set)
    tags: list[Box] = []
    for (places, _, blamed), sharing in ways.items():
        legs = []
        for pair in pairwise(places):
            start, end = boxes[pair[0]], boxes[pair[1]]
            through = start not in cards and end not in cards and len(places) > 2
            bends = _STRAIGHT if through else _BOWED
            free = [one for one in bends if one not in taken[pair] and -one not in taken[pair[1], pair[0]]]
            taken[pair].add(bend := _best_bend(start, end, cards, free or bends))
            points = _curve(start, end, bend, max(_SAMPLES, int(math.dist(start[:2], end[:2]) / 5)))
            # A walk over hexes is one unbroken line.
            leaves, arrives = not through or pair[0] == places[0], not through or pair[1] == places[-1]
            outside = [
                one for one in points if not (leaves and start.holds(one, -3)) and not (arrives and end.holds(one, -5))
            ]
            legs.append(outside if len(outside) > 1 else points)
        group = draw_arrow(under, sharing[0], legs, scale)
        group.set("data-orders", " ".join(str(one.order) for one in sharing))
        top = add(over, "g", group.get("class", "") + " blamed" * blamed, data_orders=group.get("data-orders"))
        add(top, "title", text="\n".join(f"{one.number}. {one.text}" for one in sharing))
        _shaft(top, "shaft ghost", legs, scale)
        top.append(group[-1])
        group.remove(group[-1])
        tags.append(_tag(top, numbered(one.number for one in sharing), blamed, legs, [*cards, *tags], scale))


def _tag(
    parent: Element, text: str, blamed: bool, legs: Sequence[Sequence[Point]], others: Sequence[Box], scale: float
) -> Box:
    """It goes where it hides least, and of those places nearest to two thirds of the way."""
    width, points = width_of(text, 12) + 10 + 12 * blamed, [point for leg in legs for point in leg]
    others = [*others, Box(*points[-1], 26 * scale, 26 * scale)]

    def hides(at: int) -> float:
        x, y = points[at]
        depths = (
            min((width * scale + one.width) / 2 - abs(x - one.x), (18 * scale + one.height) / 2 - abs(y - one.y))
            for one in others
        )
        return sum(depth for depth in depths if depth > 0)

    spots = sorted(range(0, len(points), 1 + len(points) // 40), key=lambda at: abs(at - len(points) * 0.65))
    clear = next((at for at in spots if not hides(at)), None)
    x, y = points[min(spots, key=hides) if clear is None else clear]
    tag = add(parent, "g", "tag", transform=moved(x, y, scale))
    add(tag, "rect", x=-width / 2, y=-9, width=float(width), height=18, rx=9)
    write(tag, text, (6 * blamed, 4.2), 12, "middle bold")
    if blamed:
        glyph(tag, "cross", (-width / 2 + 10, 0), 0.85)
    return Box(x, y, width * scale, 18 * scale)
