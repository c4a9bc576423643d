"""What the supplement leaves to a scenario, the map and the charts, and how a game stands. None is unstated."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from .. import hexes
from ..hexes import Grid
from ..logic.terms import Number

OFF_BOARD = "Not in play"
AT_SEA = "At sea"

TERRAINS = (*hexes.TERRAINS, "flat woods", "rough woods", "highland woods")
CENTERS = ("town", "city", "urban")
MOVERS = ("insurgent", *hexes.MOVEMENTS)
"""The columns of the movement chart. That for insurgents is Light Infantry's, and Mountain Infantry's in the hills."""
NATIONS = ("US", "ROK", "ROI", "IROP", "Commonwealth", "other")
TYPES = (
    *("infantry", "airborne", "airmobile", "marine", "motorized", "mechanized", "armor"),
    *("artillery", "hq", "helicopter", "naval"),
)
NOT_ON_THE_GROUND = ("helicopter", "naval")
SIZES = ("battalion", "brigade", "division", "task force")
MOST_PACKETS = 200
SIDES = ("insurgent", "coin")


@dataclass(frozen=True)
class Hex:
    """A mark that is left off a hex with a terrain is absent."""

    terrain: str | None = None
    center: str | None = None
    installation: bool | None = None
    airfield: bool | None = None
    airbase: bool | None = None
    port: bool | None = None
    foreign: bool | None = None
    """It is outside the insurgents' country."""


@dataclass(frozen=True)
class Unit:
    """A COIN counter."""

    nation: str
    type: str
    size: str | None = None
    attack: int | None = None
    defense: int | None = None
    movement: int | None = None
    er: int | None = None
    replacement: int | None = None
    """The Replacement Points that bring it back to full strength."""


@dataclass(frozen=True)
class Packet:
    vp: int
    units: tuple[str, ...] = ()
    troops: int = 0
    """What it counts for in a goal."""


@dataclass(frozen=True)
class Components:
    grid: Grid = field(default_factory=Grid)
    hexes: Mapping[str, Hex] = field(default_factory=dict)
    roads: frozenset[frozenset[str]] | None = None
    water: frozenset[frozenset[str]] = frozenset()
    """The all-water hexsides."""
    units: Mapping[str, Unit] = field(default_factory=dict)
    packets: Mapping[str, Packet] = field(default_factory=dict)
    charts: Mapping[tuple[str, ...], Number] = field(default_factory=dict)
    """Each figure under the keys that lead to it in a file, such as `costs`, `leg`, `rough`."""
    first_player: str | None = None
    turns: int | None = None


@dataclass(frozen=True)
class Standing:
    """What is in one hex, but for the COIN units that have names."""

    control: str = "coin"
    dacs: int = 0
    active: int = 0
    pacs: int = 0
    hidden: int = 0
    """Face-down counters, of a sort that the file does not give."""
    coin: int = 0
    battalions: int = 0
    sof: int = 0
    zoc: bool | None = None
    er: int | None = None
    """The highest of its Active insurgents."""
    installation: str = "coin"
    attacked: bool = False
    clearing: bool = False
    """Its DACs are under a Clearing marker."""
    backed_off: bool = False
    """They came out from under one last turn."""


@dataclass(frozen=True)
class Position:
    phase: str = "start"
    turn: int = 1
    tracks: Mapping[tuple[str, ...], int] = field(default_factory=dict)
    """As `Components.charts`: `ip`, `pool`, `pacs`, `sof`, `battalions`, `replacements` and `last_vp`."""
    hexes: Mapping[str, Standing] = field(default_factory=dict)
    places: Mapping[str, str] = field(default_factory=dict)
    reduced: frozenset[str] = frozenset()
    packets: frozenset[str] = frozenset()
    withdrawn: frozenset[str] = frozenset()
    initiative: str | None = None
    options: frozenset[str] = frozenset()
