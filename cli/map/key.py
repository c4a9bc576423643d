"""What stands below a map: the meaning of each sign that it uses, and in a file of its own the orders too."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from xml.etree.ElementTree import Element

from ...api.answers import capitalized
from ...api.workbench.scenes import Arrow, Colour, Link, Scene, Space
from .arrows import draw_arrow
from .cards import is_box
from .counters import SIDE, draw_face
from .glyphs import fill_of, glyph
from .hexes import draw_mark
from .links import draw_link, sort_of
from .svg import add, moved, width_of, write

_SIZE, _LINE, _COLUMN, _SAMPLE = 13, 19, 470, 20
_AIMS = (
    "A violet line is the plan: “take T4: ~80%” is the turn, and the chance to hold the place after it (for “hold”, "
    "at the end). ~ marks an estimate."
)

Sign = tuple[str, float, Callable[[Element], object]]
"""Its meaning, its width, and how to draw it about the line y = 0."""


def draw_signs(parent: Element, scene: Scene, spaces: Sequence[Space], arrows: Sequence[Arrow], width: float) -> float:
    """Draw the key's signs in rows, and give their height."""
    x, y = 0.0, 10.0
    for meaning, wide, draw in _signs(scene, spaces, arrows):
        room = wide + 6 + width_of(meaning, _SIZE) + 16
        x, y = (0, y + 24) if x + room > width else (x, y)
        group = add(parent, "g", transform=moved(x, y))
        draw(group)
        write(group, meaning, (wide + 6, 4.5), _SIZE)
        x += room
    return y + 14


def _signs(scene: Scene, spaces: Sequence[Space], arrows: Sequence[Arrow]) -> Iterator[Sign]:
    for arrow in {one.verb: one for one in sorted(arrows, key=lambda one: one.sort)}.values():
        yield arrow.verb, 58, partial(draw_arrow, arrow=arrow, legs=[[(0.0, 0.0), (54.0, 0.0)]])
    on_hexes, places = scene.display.on_hexes, {one.name for one in spaces}
    chits = [one for one in scene.display.chits if one.place in places]
    for colour, side in scene.display.sides.items():
        if any(one.colour == colour for one in chits):
            yield side, _SAMPLE, partial(_counter, colour, False)
    if banded := next((one for one in chits if one.reduced), None):
        yield "reduced", _SAMPLE, partial(_counter, banded.colour, True)
    for look, road, kind in sorted({(one.look, one.road, one.kind) for one in scene.display.links}):
        link = Link("", "", road, kind=kind, look=look)
        yield sort_of(link, on_hexes), 32, partial(draw_link, link=link, points=[(0, 0), (32, 0)], on_hexes=on_hexes)
    shapes = [shape for shape in ("region", "city", "stronghold") if any(one.shape == shape for one in spaces)]
    for mark in (*shapes, *sorted({mark for one in spaces for mark in one.marks})):
        yield mark, 14, partial(draw_mark, mark=mark, at=(7, 0))
    if on_hexes and not places.isdisjoint(scene.goal_places):
        yield "goal", 14, partial(draw_mark, mark="goal", at=(7, 0))
    if _has_stand_ins(scene):
        yield "stand-in: invented", 8, partial(write, text="*", at=(0, 8), size=18, classes="bold")
    terrains = {one.terrain for one in spaces if not is_box(one) and (one.terrain or one.shape not in ("hex", "plain"))}
    for terrain in sorted(terrains, key=str):
        yield terrain or "terrain unknown", 34, partial(_swatch, terrain, bool(shapes))


def _counter(colour: Colour, reduced: bool, parent: Element) -> None:
    draw_face(add(parent, "g", colour, transform=moved(0, -_SAMPLE / 2, _SAMPLE / SIDE)), colour, reduced)


def _swatch(terrain: str | None, with_its_mark: bool, parent: Element) -> None:
    add(parent, "rect", "swatch", y=-9, width=34, height=18, fill=fill_of(terrain))
    if terrain and with_its_mark:
        glyph(parent, terrain, (24, 0))


def _has_stand_ins(scene: Scene) -> bool:
    display = scene.display
    return any(one.stand_ins for one in display.spaces) or any(one.stand_in for one in display.chits)


def sentences(scene: Scene) -> list[str]:
    """What the signs do not tell."""
    display = scene.display
    where = "Counters stand where the orders leave them" if scene.after else "Counters stand as before the orders"
    signs = "A * or a dashed border or road" if display.links else "A *"
    return [
        *(["3×? is three counters, face down."] if any(one.symbol == "hidden" for one in display.chits) else []),
        *([f"{where}; a number in a ring is an order's."] if scene.arrows else []),
        *([_AIMS] if scene.aims else []),
        *display.key,
        *(["A blank hex is one that nobody has described."] if display.on_hexes else []),
        *([f"{signs} is a stand-in: invented, and not the game's own."] if _has_stand_ins(scene) else []),
    ]


def draw_words(parent: Element, scene: Scene, width: float, with_orders: bool) -> float:
    y = _paragraphs(parent, [" ".join(sentences(scene))], 0, width, "faint")
    if not with_orders:
        return y
    overall = [
        f"{capitalized(one.what)}s: {one.used:g} of {one.capacity:g} ({one.rule})"
        for one in scene.loads
        if not one.place and one.capacity is not None
    ]
    y = _paragraphs(parent, ["; ".join(overall)], y, width, "")
    columns = max(1, int(width // _COLUMN))
    rows = math.ceil(len(scene.arrows) / columns)
    for at, arrow in enumerate(scene.arrows):
        x, top = at // rows * width / columns, y + 8 + _LINE * (at % rows + 1)
        write(parent, f"{arrow.number}.", (x + 24, top), _SIZE, "end bold")
        text = arrow.text + (" (illegal)" if arrow.blamed else "")
        write(parent, text, (x + 30, top), _SIZE, "wrong" if arrow.blamed else "", width / columns - 44)
    y += 8 + _LINE * rows
    y = _paragraphs(parent, [one.message for one in scene.check.violations], y + 4, width, "wrong")
    return _paragraphs(parent, [one.question for one in scene.check.needs], y, width, "")


def _paragraphs(parent: Element, texts: Sequence[str], y: float, width: float, classes: str) -> float:
    for line in (line for text in texts for line in textwrap.wrap(text, int(width / (_SIZE * 0.53)))):
        y += _LINE
        write(parent, line, (0, y), _SIZE, classes, width)
    return y
