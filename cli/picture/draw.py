"""The whole picture: a heading, the map, a shelf of boxes below it, and the key."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from importlib.resources import files
from typing import Literal
from xml.etree.ElementTree import Element, tostring

from ...api.scenes import Scene
from ...model.core.wording import counted
from .arrows import draw_arrows, draw_links, with_looks
from .cards import Card, cards_of
from .counters import SIDE
from .glyphs import define_hatchings
from .hexes import draw_hexes
from .key import draw_signs, draw_words
from .svg import Box, add, moved, write

Use = Literal["file", "report", "page"]
"""A file stands alone, with its orders. The page also shows the places that are empty, since one may point at them."""

_MARGIN, _GAP, _NARROWEST, _EASY_WIDTH = 24, 14, 820, 1500
_THICKEST = 1.4
"""The shelf and the key grow with a wide map, so that they can be read. Arrows grow less, or they would hide hexes."""


def styles() -> str:
    return files(__package__).joinpath("map.css").read_text(encoding="utf-8")


def draw(scene: Scene, use: Use, verdict: str = "") -> str:
    """`verdict` heads it in place of the check's."""
    svg = Element(
        "svg", {"xmlns": "http://www.w3.org/2000/svg", "class": "map", "role": "group" if use == "page" else "img"}
    )
    heading = f"{scene.game} – {scene.display.heading}"
    svg.set("aria-label", heading)
    if use == "file":
        add(svg, "style", text=styles())
    define_hatchings(svg)
    paper = add(svg, "rect", "paper")
    hexes, links, under, places, over = (add(svg, "g", name) for name in ("hexes", "links", "arrows", "places", "tips"))
    cards = cards_of(scene)
    named = {place for arrow in scene.arrows for place in (arrow.origin, *arrow.path)}
    busy = {name for name, card in cards.items() if card.stacks or card.notes or name in named}

    if scene.display.even_columns_lower is None:
        boxes = _draw_zones(svg, links, places, scene, cards)
        obstacles, shelved = list(boxes.values()), [name for name in cards if name not in boxes]
        busy |= {name for name in shelved if cards[name].space.caption}
    else:
        grid = {name: card for name, card in cards.items() if card.space.shape == "hex"}
        shown = grid.keys() & busy if use != "page" else ()
        boxes, obstacles = draw_hexes(hexes, grid, shown or grid, scene.display.even_columns_lower), []
        shelved = sorted(
            (name for name in cards if name in busy or name not in grid), key=lambda name: name not in grid
        )
    width = max([_NARROWEST, *(box.left + box.width for box in boxes.values())])
    height = max([0, *(box.top + box.height for box in boxes.values())])
    scale = max(1, width / _EASY_WIDTH)
    if use != "page":
        shelved = [
            name for name in shelved if name in busy and (cards[name].space.shape != "reserve" or _fits(cards[name]))
        ]
    shelf = _draw_shelf(places, {name: cards[name] for name in shelved}, height + 2 * _GAP * scale, width, scale)
    height = max([height, *(box.top + box.height for box in shelf.values())])

    ends = shelf | {
        name: box._replace(width=SIDE, height=SIDE) if not obstacles else box for name, box in boxes.items()
    }
    arrows = [
        one
        for one in scene.arrows
        if one.path and {one.origin, *one.path} <= ends.keys() and cards[one.origin or ""].space.shape != "reserve"
    ]
    arrows = with_looks(arrows)
    draw_arrows(under, over, arrows, ends, [*obstacles, *shelf.values()], min(scale, _THICKEST))

    key = add(svg, "g", "key", transform=moved(0, height + _GAP * scale, scale))
    spaces = [card.space for name, card in cards.items() if name in ends]
    below = draw_signs(key, scene, spaces, arrows, width / scale)
    if use != "page":
        below += draw_words(add(key, "g", transform=moved(0, below - 4)), scene, width / scale, use == "file")
    top = -(_MARGIN + 56 * (use == "file")) * scale
    if use == "file":
        write(svg, heading, (0, -46 * scale), 22 * scale, "bold", width)
        write(svg, verdict or verdict_of(scene), (0, -23 * scale), 16 * scale, "", width)
    frame = [-_MARGIN * scale, top, width + 2 * _MARGIN * scale, height + (_GAP + below + _MARGIN / 2) * scale - top]
    paper.attrib |= {name: f"{one:.0f}" for name, one in zip(("x", "y", "width", "height"), frame, strict=True)}
    svg.set("viewBox", " ".join(f"{one:.0f}" for one in frame))
    return tostring(svg, encoding="unicode")


def verdict_of(scene: Scene) -> str:
    check = scene.check
    return (
        check.verdict.capitalize() + f": {counted(len(check.violations), 'violation')}" * bool(check.violations) + "."
    )


def _fits(reserve: Card) -> bool:
    """A printed picture has no room for every counter that is out of play."""
    return len(reserve.stacks) <= 90 or bool(reserve.notes)


def _draw_zones(
    svg: Element, links: Element, places: Element, scene: Scene, cards: Mapping[str, Card]
) -> dict[str, Box]:
    from .layout import lay_out  # It loads numpy.

    joined = {end for link in scene.display.links for end in (link.one, link.other)}
    on_the_map = {
        name: card
        for name, card in cards.items()
        if card.space.shape not in ("box", "reserve") or card.space.at or name in joined
    }
    layout = lay_out(on_the_map, scene.display.links)
    given = [name for name, card in on_the_map.items() if card.space.at]
    svg.set("data-layout", json.dumps({"scale": layout.scale, "points": layout.points, "given": given}))
    draw_links(links, scene.display.links, layout.boxes)
    for name, box in layout.boxes.items():
        cards[name].draw(places, box)
    return layout.boxes


def _draw_shelf(parent: Element, cards: Mapping[str, Card], top: float, width: float, scale: float) -> dict[str, Box]:
    """In rows, with the empty boxes after those that hold something, and the reserves last."""
    boxes, x, tallest = {}, 0.0, 0.0
    for name, card in sorted(cards.items(), key=lambda one: (one[1].space.shape == "reserve", not one[1].stacks)):
        count = max(len(card.stacks), 1)
        across, beside = (max(1, int((room / scale - 12) // (SIDE + 4))) for room in (width, width - x))
        if card.space.shape == "reserve":
            card = replace(card, columns=beside if count <= 2 * beside else across)
        else:
            card = replace(card, columns=min(across, count if count < 9 else -(-count // 2)))
        wide, high = card.width * scale, card.height * scale
        if x and x + wide > width:
            x, top, tallest = 0, top + tallest + _GAP * scale * 0.7, 0
        boxes[name] = Box(x + wide / 2, top + high / 2, wide, high)
        card.draw(parent, boxes[name])
        x, tallest = x + wide + _GAP * scale * 0.7, max(tallest, high)
    return boxes
