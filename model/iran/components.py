"""What the book leaves to the map and the counters, and how a game stands. None means that nobody has said."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..hexes import MOVEMENTS as MOVEMENTS
from ..hexes import TERRAINS as TERRAINS
from ..hexes import Grid
from ..logic.terms import Number
from .book.counters import Counter

OFF_BOARD = "Not yet in play"
ELIMINATED = "Eliminated"

RANGES = ("short", "medium", "long", "unlimited")
WEATHERS = ("clear", "overcast", "storm")
SEASONS = ("dry", "wet")
SEA_CONTROL = ("allied", "contested", "non-allied")
GULF_STANDINGS = ("neutral", "refused", "bases", "bases-only", "full")
"""Not yet asked; no airbases; airbases, with the roll for intervention still to make, or failed; full intervention."""
SSM_STATES = ("unrevealed", "revealed", "detected")
POINTS = ("airmobile", "cruise", "ballistic", "nuclear", "chemical", "ssm", "strike", "air", "reserves", "submarines")
"""What a nation can have on the Game Information Display. `reserves` are patrol boats."""
HOLDERS = ("US", "Iran", "Russia", "PRC")
"""The nations with such points. The US holds them for the whole Allied side."""


@dataclass(frozen=True)
class Hex:
    """A mark that is left off a hex with a terrain is absent."""

    terrain: str | None = None
    name: str | None = None
    road: bool | None = None
    coast: bool | None = None
    beach: bool | None = None
    city: bool | None = None
    port: bool | None = None
    airbase: bool | None = None
    airfield: bool | None = None
    installation: bool | None = None
    """It has one of any other sort."""
    qeshm: bool | None = None
    foreign: bool | None = None
    """It is land, but not in Iran."""
    edge: bool | None = None
    """A primary road leaves the map here, on a non-Allied edge (2.2)."""
    omz: str | None = None
    """The Off Map Zone that a road from it leads to."""
    sea: str | None = None
    """The side of the Strait that it is on, or `both`."""
    stacking: Number | None = None
    port_capacity: Number | None = None
    ssm_path: bool | None = None
    """The player has traced 5.5.3.1's path to the coast from here, or found none."""
    near: Mapping[str, bool] = field(default_factory=dict)
    """For a sea, whether a coastal hex of it is within five hexes."""
    hexes_from: Mapping[str, int] = field(default_factory=dict)
    """For a box, how far it is to the nearest hex by which helicopters come from there."""


@dataclass(frozen=True)
class Unit:
    """A counter as the book has it, with what the player has read off it."""

    printed: Counter
    stacking: Number | None = None
    movement: str | None = None
    airborne: bool | None = None
    air_transportable: bool | None = None
    airmobile: bool | None = None
    airmobile_points: Number | None = None
    airmobile_range: int | None = None
    range: str | None = None
    carrier: str | None = None
    arrives: int | None = None
    """Its turn on the Reinforcement card."""


@dataclass(frozen=True)
class Components:
    grid: Grid = field(default_factory=Grid)
    hexes: Mapping[str, Hex] = field(default_factory=dict)
    units: Mapping[str, Unit] = field(default_factory=dict)
    card: Mapping[str, Mapping[int, int]] | None = None
    """From the Reinforcement card: the rise in the Allied `air transport` and `sea transport` limits on each turn."""
    arrows: frozenset[frozenset[str]] | None = None
    """The pairs of boxes that an arrow joins on the Strategic Display."""
    omz_borders: frozenset[frozenset[str]] | None = None
    whole: bool = False
    """They are a whole set, so what a position leaves out is as the scenario starts."""
    patrol_track: tuple[str, ...] | None = None
    """The boxes of a Patrol Boat Track, from 0 up."""
    range_from_russia: str | None = None
    """The least range with which an aircraft can fly missions from the Russia/PRC box."""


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
class Ssm:
    hex: str
    real: bool
    state: str = "unrevealed"
    damaged: bool = False

    @property
    def detected(self) -> bool:
        """Only a Detected marker can have been attacked, and it stays Detected (5.5.3.3.3)."""
        return self.damaged or self.state == "detected"


@dataclass(frozen=True)
class Position:
    setup: bool = True
    turn: int = 1
    places: Mapping[str, str] = field(default_factory=dict)
    ssms: tuple[Ssm, ...] | None = None
    placing_ssms: bool = False
    """More are to come, so the list is not yet whole."""
    mines: tuple[int, ...] | None = None
    weather: str | None = None
    last_weather: str | None = None
    seas: Mapping[str, str] = field(default_factory=dict)
    patrol_boats: Mapping[str, str] = field(default_factory=dict)
    points: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    allied: frozenset[str] = frozenset()
    """The hexes and islands that the Allies control."""
    in_enemy_zoc: frozenset[str] = frozenset()
    out_of_use: frozenset[str] = frozenset()
    """The places whose installations have a Strike 2 marker, or are destroyed."""
    destroyed: frozenset[str] = frozenset()
    detected: frozenset[str] | None = None
    """The places whose units the enemy has Detected."""
    air_superiority: str | None = None
    air_supremacy: bool | None = None
    ships_near_strait: bool | None = None
    nuclear_release: bool = False
    vp: Mapping[str, int] = field(default_factory=dict)
    petroleum: int | None = None
    """The facilities that the non-Allied side controls."""
