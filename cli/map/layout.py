"""Where the cards of a map of zones go. A place with no coordinates is set among its neighbours."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...api.workbench.scenes import Link
from .cards import Card
from .svg import Point, Rect

Points = NDArray[np.float64]

_SLOT = np.array([192.0, 144.0])
"""How far apart near neighbours are set, which leaves room for a card of six counters."""
_GAP = np.array([36.0, 30.0])
_ORIGIN = 100.0
"""Worked-out coordinates start here, since a file takes none below nought."""


class Arrangement(NamedTuple):
    """Where on the picture each place is drawn."""

    boxes: dict[str, Rect]
    points: dict[str, Point]
    """East and north, as given or as worked out."""
    scale: float


def lay_out(cards: Mapping[str, Card], links: Sequence[Link]) -> Arrangement:
    names = tuple(cards)
    if not names:
        return Arrangement({}, {}, 1)
    index = {name: at for at, name in enumerate(names)}
    pairs = tuple((index[one.one], index[one.other]) for one in links if one.one in index and one.other in index)
    points, scale = _points(tuple(card.space.at for card in cards.values()), pairs)
    sizes = np.array([(card.width, card.height) for card in cards.values()])
    centres = _apart(points * (scale, -scale), sizes + _GAP)
    centres -= (centres - sizes / 2).min(axis=0)
    boxes = {name: Rect(*map(float, centres[at]), *map(float, sizes[at])) for name, at in index.items()}
    return Arrangement(boxes, {name: (float(points[at, 0]), float(points[at, 1])) for name, at in index.items()}, scale)


@lru_cache(maxsize=8)
def _points(given: tuple[Point | None, ...], pairs: tuple[tuple[int, int], ...]) -> tuple[Points, float]:
    """Each place's coordinates, and how many units of the picture one of theirs is."""
    known = np.array([at is not None for at in given])
    points = np.array([at or (0.0, 0.0) for at in given])
    if len(np.unique(points[known], axis=0)) < 2:
        points = _by_distances(_steps(len(given), pairs), None, known)
        points = (points - points.min(axis=0)) * (1.25, 1) + _ORIGIN
    elif not known.all():
        step = float(_SLOT[0]) / _scale(points[known])
        points = _by_distances(_steps(len(given), pairs) * step, points, known)
    return points, _scale(points)


def _scale(points: Points) -> float:
    """That at which a typical place is one slot from its nearest, unless the map would then be mostly empty."""
    apart = (abs(points[:, None] - points) / _SLOT).max(axis=2)
    nearest = np.where(apart > 0, apart, np.inf).min(axis=1)
    if not np.isfinite(nearest).any():
        return 1.0
    return float(min(1 / np.median(nearest), 2 * np.sqrt(len(points)) / apart.max()))


def _steps(count: int, pairs: Sequence[tuple[int, int]]) -> Points:
    """How many borders lie between each two places. Those that nothing joins count as a little further than any."""
    import networkx

    graph: networkx.Graph[int] = networkx.Graph(list(pairs))
    steps = np.full((count, count), np.inf)
    for start, lengths in networkx.all_pairs_shortest_path_length(graph):
        steps[start, list(lengths)] = list(lengths.values())
    np.fill_diagonal(steps, 0)
    joined = np.isfinite(steps)
    return np.where(joined, steps, max(steps[joined].max() * 0.7, np.sqrt(count) * 0.6, 1))


def _by_distances(wanted: Points, fixed: Points | None, known: NDArray[np.bool_]) -> Points:
    """Stress majorization from a classical scaling. networkx has the like, but only with SciPy."""
    count = len(wanted)
    jitter = np.random.default_rng(0).normal(size=(count, 2)) * 0.1 * wanted.mean()
    if fixed is None:
        centring = np.eye(count) - 1 / count
        values, vectors = np.linalg.eigh(-centring @ wanted**2 @ centring / 2)
        axes = (vectors * np.sqrt(values.clip(0)))[:, ::-1][:, :2]
        points = np.pad(axes, ((0, 0), (0, 2 - axes.shape[1]))) + jitter
    else:
        points = np.where(known[:, None], fixed, fixed[known].mean(axis=0) + jitter)
    weights = np.divide(1, wanted**2, out=np.zeros_like(wanted), where=wanted > 0)
    for _ in range(min(300, 20_000_000 // count**2) if count > 1 else 0):
        offsets = points[:, None] - points
        pull = weights * wanted / np.hypot(offsets[..., 0], offsets[..., 1]).clip(1e-9)
        better = (weights @ points + (pull[..., None] * offsets).sum(axis=1)) / weights.sum(axis=1)[:, None]
        points = (points + better) / 2 if fixed is None else np.where(known[:, None], fixed, better)
    return np.asarray(points, dtype=np.float64)


def _apart(centres: Points, sizes: Points) -> Points:
    """Cards that overlap are pushed apart the short way. Where that jams, the whole map is spread a little."""
    needed = (sizes[:, None] + sizes) / 2
    later = np.sign(np.subtract.outer(np.arange(len(sizes)), np.arange(len(sizes))))[..., None]
    patience = max(1, min(25, 100_000 // len(sizes) ** 2))
    for attempt in range(1, 60 * patience):
        offsets = centres[:, None] - centres
        depth = needed - abs(offsets)
        clash = (depth > 0.5).all(axis=2, keepdims=True) & (later != 0)
        if not clash.any():
            break
        shallower = np.stack([depth[..., 0] < depth[..., 1], depth[..., 0] >= depth[..., 1]], axis=2)
        centres = centres + (np.where(offsets, np.sign(offsets), later) * depth * shallower * clash).sum(axis=1) * 0.55
        centres *= 1 if attempt % patience else 1.03
    return centres
