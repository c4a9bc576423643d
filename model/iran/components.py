"""What the book leaves to the map and the counters, and how a game stands. None means that nobody has said."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..hexes import Grid
from ..logic.terms import Number
from .book.counters import Counter

OFF_BOARD = "Not yet in play"
ELIMINATED = "Eliminated"

TERRAINS = ("flat", "rough", "highland", "mountain", "marsh", "urban", "sea")
MOVEMENTS = ("leg", "motorized", "mechanized")
RANGES = ("short", "medium", "long", "unlimited")
WEATHERS = ("clear", "overcast", "storm")
SEASONS = ("dry", "wet")
SEA_CONTROL = ("allied", "contested", "non-allied")
GULF_STANDINGS = ("neutral", "refused", "bases", "bases-only", "full")
"""Not yet asked; no airbases; airbases, with the roll for intervention still to make, or failed; full intervention."""


@dataclass(frozen=True)
class Hex:
    """A mark that is left off a hex with a terrain is absent."""

    terrain: str | None = None
    road: bool | None = None
    coast: bool | None = None
    port: bool | None = None
    airbase: bool | None = None
    airfield: bool | None = None
    qeshm: bool | None = None
    foreign: bool | None = None
    """It is land, but not in Iran."""
    ssm_path: bool | None = None
    """The player has traced 5.5.3.1's path to the coast from here, or found none."""


@dataclass(frozen=True)
class Unit:
    """A counter as the book has it, with what the player has read off it."""

    printed: Counter
    stacking: Number | None = None
    movement: str | None = None
    airborne: bool | None = None
    air_transportable: bool | None = None
    range: str | None = None
    arrives: int | None = None
    """Its turn on the Reinforcement card."""


@dataclass(frozen=True)
class Components:
    grid: Grid = field(default_factory=Grid)
    hexes: Mapping[str, Hex] = field(default_factory=dict)
    units: Mapping[str, Unit] = field(default_factory=dict)
    card: Mapping[str, Mapping[int, int]] | None = None
    """From the Reinforcement card: the rise in the Allied `air transport` and `sea transport` limits on each turn."""


@dataclass(frozen=True)
class Choices:
    levels: Mapping[str, int] = field(default_factory=dict)
    options: Mapping[str, int] = field(default_factory=dict)
    gulf: Mapping[str, str] = field(default_factory=dict)
    gulf_vp: int = 0
    """Already awarded for the Gulf Allies' rolls."""
    variant: bool = False
    season: str | None = None
    weather: str | None = None


@dataclass(frozen=True)
class Position:
    setup: bool = True
    turn: int = 1
    places: Mapping[str, str] = field(default_factory=dict)
    ssms: tuple[tuple[str, bool], ...] | None = None
    """Each marker's hex, and whether it is real."""
    mines: tuple[int, ...] | None = None
    weather: str | None = None
    seas: Mapping[str, str] = field(default_factory=dict)
    allied: frozenset[str] = frozenset()
    """The hexes and islands that the Allies control."""
    in_enemy_zoc: frozenset[str] = frozenset()
    out_of_use: frozenset[str] = frozenset()
    """The places whose installations are destroyed, or have a Strike 2 marker."""
