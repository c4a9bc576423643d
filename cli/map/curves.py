"""The course of a line between two places. It bends around whatever is in its way."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Sequence

from .svg import Point, Rect

STRAIGHT = (0.0, 0.12, -0.12, 0.22, -0.22, 0.35, -0.35, 0.5, -0.5)
"""Bends, the best first. Each is how far the curve is pulled aside, as a share of its length."""
SAMPLES = 32


def _pull(start: Rect, end: Rect, bend: float) -> Point:
    return (start.x + end.x) / 2 - (end.y - start.y) * bend, (start.y + end.y) / 2 + (end.x - start.x) * bend


def curve(start: Rect, end: Rect, bend: float, samples: int = SAMPLES) -> list[Point]:
    x, y = _pull(start, end, bend)
    return [
        (
            (1 - t) ** 2 * start.x + 2 * t * (1 - t) * x + t**2 * end.x,
            (1 - t) ** 2 * start.y + 2 * t * (1 - t) * y + t**2 * end.y,
        )
        for t in (step / samples for step in range(samples + 1))
    ]


def entry(start: Rect, end: Rect, bend: float) -> Point:
    """About where the curve meets the edge of its end."""
    x, y = _pull(start, end, bend)
    share = 1 / max(2 * abs(x - end.x) / end.width, 2 * abs(y - end.y) / end.height, 1)
    return end.x + (x - end.x) * share, end.y + (y - end.y) * share


def best_bend(
    start: Rect,
    end: Rect,
    obstacles: Iterable[Rect],
    bends: Sequence[float],
    frame: Rect,
    disliked: Collection[float] = (),
) -> float:
    """The first that is hidden least and stays in the frame. One that is `disliked` counts as part hidden."""
    reach = math.dist(start[:2], end[:2]) * 0.3
    around = Rect((start.x + end.x) / 2, (start.y + end.y) / 2, abs(start.x - end.x), abs(start.y - end.y))
    near = [
        (one.left - 6, one.left + one.width + 6, one.top - 6, one.top + one.height + 6)
        for one in obstacles
        if around.holds(one[:2], reach + one.width / 2) and one not in (start, end)
    ]
    faults = {}
    for bend in bends:
        points = curve(start, end, bend)
        hidden = sum(west < x < east and north < y < south for west, east, north, south in near for x, y in points)
        faults[bend] = not all(frame.holds(one, 8) for one in points), hidden + 3 * (bend in disliked)
        if not any(faults[bend]):
            break
    return min(faults, key=lambda bend: faults[bend])


def path_of(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
