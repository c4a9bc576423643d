"""The places of a picture: the map, and a shelf for the boxes and for the stacks that stand in hexes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from xml.etree.ElementTree import Element

from ...api.workbench.scenes import Display, Scene
from .cards import Card, is_box
from .counters import SIDE
from .hexes import define_hex, draw_hexes
from .links import draw_links
from .svg import Rect, frame_of

_GAP, _NARROWEST, _EASY_WIDTH, _BESIDE = 10, 820, 1500, 440
_IN_A_HEX = 26
"""An arrow to an empty hex stops in a square of this side."""
_MOST_IN_RESERVE = 90
"""A printed picture has no room for more stacks that are out of play."""


@dataclass
class Surface:
    """A board as it has been drawn, for the arrows to be laid over."""

    ends: dict[str, Rect]
    """Where an arrow to each place stops."""
    hexes: frozenset[str]
    obstacles: list[Rect]
    """The cards, and the counters that stand in hexes."""
    frame: Rect
    scale: float
    """The shelf and the key grow with a wide map, so that they can still be read."""
    drawn_hexes: list[str]
    """The SVG of each, which is yet to be put in its layer."""


def draw_surface(
    svg: Element, layers: Mapping[str, Element], scene: Scene, cards: Mapping[str, Card], whole: bool
) -> Surface:
    """Draw the places. Unless the `whole` is wanted, boxes and hexes in which nothing happens are left out."""
    display = scene.display
    named = {place for arrow in scene.arrows for place in (arrow.origin, *arrow.path)}
    filled = {name for name, card in cards.items() if card.stacks or card.notes}
    grid = {name: card for name, card in cards.items() if card.space.shape == "hex"}
    drawn_hexes: list[str] = []
    if not display.on_hexes:
        boxes = ends = _draw_zones(svg, layers, display, cards)
        obstacles = list(boxes.values())
        named |= {name for name, card in cards.items() if card.space.caption}
    else:
        define_hex(svg)
        boxes, drawn_hexes = draw_hexes(grid, grid.keys() & (() if whole else filled | named) or grid, display)
        held = [name for name, card in grid.items() if card.stacks]
        ends = {name: Rect(box.x, box.y, _IN_A_HEX, _IN_A_HEX) for name, box in boxes.items()}
        ends |= {name: ends[name]._replace(width=SIDE + 8 * (len(grid[name].stacks) > 1), height=SIDE) for name in held}
        obstacles = [ends[name] for name in held]
    wanted = [
        name for name in cards if whole or (name in filled | named and len(cards[name].stacks) <= _MOST_IN_RESERVE)
    ]
    others = (name for name in wanted if name not in boxes and name not in grid)
    shelved = {name: cards[name] for name in (*(name for name in grid if name in filled), *others)}
    *_, width, height = frame_of(boxes.values())
    scale = max(1, width / _EASY_WIDTH)
    if display.on_hexes and width < _NARROWEST and sum(len(one.stacks) + 1 for one in shelved.values()) < 60:
        shelf = _draw_shelf(layers["places"], shelved, (width + 2 * _GAP, 0), _BESIDE, scale)
    else:
        shelf = _draw_shelf(layers["places"], shelved, (0, height + 3 * _GAP * scale), max(width, _NARROWEST), scale)
    frame = frame_of([*boxes.values(), *shelf.values()], _NARROWEST)
    hexes = frozenset(boxes if display.on_hexes else ())
    return Surface(shelf | ends, hexes, [*obstacles, *shelf.values()], frame, scale, drawn_hexes)


def _draw_zones(
    svg: Element, layers: Mapping[str, Element], display: Display, cards: Mapping[str, Card]
) -> dict[str, Rect]:
    from .layout import lay_out

    joined = {end for link in display.links for end in (link.one, link.other)}
    on_the_map = {name: one for name, one in cards.items() if not is_box(one.space) or one.space.at or name in joined}
    layout = lay_out(on_the_map, display.links)
    given = [name for name, card in on_the_map.items() if card.space.at]
    svg.set("data-layout", json.dumps({"scale": layout.scale, "points": layout.points, "given": given}))
    draw_links(layers["links"], display.links, layout.boxes)
    for name, box in layout.boxes.items():
        cards[name].draw(layers["places"], box)
    return layout.boxes


def _rank(card: Card) -> int:
    """Hexes come first, then the boxes that hold something, the empty ones, and the reserves."""
    return {"hex": 0, "reserve": 3}.get(card.space.shape, 1 if card.stacks else 2)


def _draw_shelf(
    parent: Element, cards: Mapping[str, Card], corner: tuple[float, float], width: float, scale: float
) -> dict[str, Rect]:
    boxes, (left, top), x, tallest = {}, corner, 0.0, 0.0
    for name, card in sorted(cards.items(), key=lambda one: _rank(one[1])):
        count = max(len(card.stacks), 1)
        across, beside = (max(1, int((room / scale - 12) // (SIDE + 4))) for room in (width, width - x))
        if card.space.shape == "reserve":
            card = replace(card, columns=beside if count <= 2 * beside else across)
        else:
            card = replace(card, columns=min(across, count if count < 9 else -(-count // 2)))
        wide, high = card.width * scale, card.height * scale
        if x and x + wide > width:
            x, top, tallest = 0, top + tallest + _GAP * scale, 0
        boxes[name] = Rect(left + x + wide / 2, top + high / 2, wide, high)
        card.draw(parent, boxes[name])
        x, tallest = x + wide + _GAP * scale, max(tallest, high)
    return boxes
