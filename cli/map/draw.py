"""The whole picture: a heading, the places, the arrows and the key."""

from __future__ import annotations

from importlib.resources import files
from typing import Literal
from xml.etree.ElementTree import Element, tostring

from ...api.answers import counted
from ...api.workbench.scenes import Scene
from .arrows import draw_arrows, with_looks
from .cards import cards_of
from .glyphs import define_hatchings
from .key import draw_signs, draw_words
from .surface import draw_surface
from .svg import add, moved, on_one_line, printable, write

Use = Literal["file", "report", "page"]
"""A file stands alone, with its orders. The page also shows the places that are empty, since one may point at them."""

_MARGIN, _GAP, _HEADING = 24, 14, 56
_HEXES = "\0"
"""Marks where the hexes go. No printable text has it."""


def styles() -> str:
    return files(__package__).joinpath("map.css").read_text(encoding="utf-8")


def draw(scene: Scene, use: Use, verdict: str = "") -> str:
    """The SVG of a scene. A `verdict` heads it in place of the check's.

    Each hex has a line to itself. The page's has no other line breaks, so that the browser can pass over those it has.
    """
    heading = f"{scene.game} – {scene.display.heading}"
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "class": "map", "aria-label": printable(heading)})
    svg.set("role", "group" if use == "page" else "img")
    if use == "file":
        add(svg, "style", text=styles())
    define_hatchings(svg)
    paper = add(svg, "rect", "paper")
    layers = {name: add(svg, "g", f"layer {name}") for name in ("hexes", "links", "arrows", "places", "tips")}
    cards = cards_of(scene)
    surface = draw_surface(svg, layers, scene, cards, whole=use == "page")
    (*_, width, height), scale, drawn = surface.frame, surface.scale, surface.ends.keys()

    aimed = (one for one in scene.arrows if one.path and {one.origin, *one.path} <= drawn)
    arrows = with_looks([one for one in aimed if cards[one.origin or ""].space.shape != "reserve"])
    draw_arrows(layers["arrows"], layers["tips"], arrows, surface)

    key = add(svg, "g", "key", transform=moved(0, height + _GAP * scale, scale))
    below = draw_signs(key, scene, [card.space for name, card in cards.items() if name in drawn], arrows, width / scale)
    if use != "page":
        below += draw_words(add(key, "g", transform=moved(0, below - 4)), scene, width / scale, use == "file")
    top = -(_MARGIN + (_HEADING if use == "file" else 0)) * scale
    if use == "file":
        write(svg, heading, (0, -46 * scale), 22 * scale, "bold", width)
        write(svg, verdict or _verdict(scene), (0, -23 * scale), 16 * scale, "", width)
    bottom = height + (_GAP + below + _MARGIN / 2) * scale
    frame = [f"{one:.0f}" for one in (-_MARGIN * scale, top, width + 2 * _MARGIN * scale, bottom - top)]
    paper.attrib |= dict(zip(("x", "y", "width", "height"), frame, strict=True))
    svg.set("viewBox", " ".join(frame))
    layers["hexes"].text = _HEXES if surface.drawn_hexes else None
    whole = on_one_line(svg) if use == "page" else tostring(svg, encoding="unicode")
    return whole.replace(_HEXES, "\n".join(["", *surface.drawn_hexes, ""]))


def _verdict(scene: Scene) -> str:
    verdict, broken = scene.check.verdict.capitalize(), len(scene.check.violations)
    return f"{verdict}: {counted(broken, 'violation')}." if broken else f"{verdict}."
