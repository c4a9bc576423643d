"""The places and counters of a position, as a picture needs them, in terms that fit any game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Literal

from ..dataclass import dataclass

Shape = Literal["region", "city", "stronghold", "unknown", "hex", "plain", "box", "reserve"]
"""A `plain` place has no kind to show. A `reserve` holds counters that are out of play, so no arrow starts there."""
Colour = Literal["green", "blue", "tan", "red", "black", "white"]


@dataclass(frozen=True)
class Space:
    """A place, as it is drawn."""

    name: str
    shape: Shape
    terrain: str | None = None
    marks: tuple[str, ...] = ()
    """Such as `airbase`, `port` and `road`."""
    at: tuple[float, float] | None = None
    """East and north, on any scale. A box without it lies below the map."""
    caption: str = ""
    stand_ins: frozenset[str] = frozenset()
    """Which of `shape`, `terrain`, its marks and the units of its limits are invented."""
    values: tuple[str, ...] = ()
    """Written under its name, such as `berths 2`."""


@dataclass(frozen=True)
class Link:
    """A line that is drawn between two places."""

    one: str
    other: str
    road: bool = False
    """If not, and with no `kind`, it is a border between zones, or water between hexes."""
    stand_in: bool = False
    kind: str = ""
    """The game's own word for it."""
    look: int = 0
    """Counts the game's kinds of link, so that each can be drawn differently."""


@dataclass(frozen=True)
class Chit:
    """A counter, or several that nothing tells apart."""

    name: str
    place: str
    colour: Colour
    symbol: str = ""
    """Its type, such as `infantry` or `air`; `hidden` if it is face down."""
    factor: str = ""
    letters: str = ""
    """Printed small, after the factor."""
    about: str = ""
    count: int = 1
    takes_orders: bool = False
    nameless: bool = False
    """It takes orders by its sort and its place."""
    like: str = ""
    """The name that it shares with like counters."""
    reduced: bool = False
    figures: str = ""
    """Several numbers in place of the symbol and the factor, with the letters below them."""
    tags: tuple[str, ...] = ()
    """A letter or two for each mark that it bears."""
    stand_in: bool = False

    @property
    def handle(self) -> str:
        """What it is picked by."""
        return f"{self.name} in {self.place}" if self.nameless else self.name


def sort_and_place(handle: str) -> tuple[str, str]:
    """The two halves of a nameless counter's handle."""
    sort, _, place = handle.partition(" in ")
    return sort, place


@dataclass(frozen=True)
class Display:
    """A game's own account of what to draw for one position."""

    heading: str
    spaces: Sequence[Space]
    chits: Sequence[Chit]
    """One in a place that is not among the spaces can be listed, and is not drawn."""
    links: Sequence[Link] = ()
    even_columns_lower: bool | None = None
    """None unless the map is of hexes."""
    key: Sequence[str] = ()
    """What a reader must be told of the factors, the letters and the map."""
    sides: Mapping[Colour, str] = field(default_factory=dict)
    """Whose the counters of each colour are, where their names may not say."""

    @property
    def on_hexes(self) -> bool:
        return self.even_columns_lower is not None
