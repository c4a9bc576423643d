"""The shape of a printed scenario."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from enum import Enum
from typing import Literal

from ...dataclass import dataclass
from .counters import Side

Gain = Literal[
    "air transport",
    "sea transport",
    "airmobile points",
    "air points",
    "supply points",
    "supply depots",
    "sof markers",
    "israeli sof markers",
    "cruise missile points",
    "ballistic missile points",
    "ssm points",
    "nuclear points",
    "ssm detection attempts",
    "carrier air wings",
]
"""Air points and detection attempts come each turn. The book does not say which aircraft make up an air wing."""

SETUP = 0


class Where(Enum):
    """The locations that a table describes and does not name."""

    IRAN = "anywhere in Iran"
    IRAN_LEG_ON_ISLANDS = "anywhere in Iran, with only Leg units on Qeshm or an island"
    IRAN_NOT_QESHM = "in Iran, off Qeshm"
    QESHM = "on Qeshm"
    WEST = "west of column 27"
    WEST_LEG_ON_ISLANDS = "in Iran west of column 27, with only Leg units on Qeshm or an island"
    AIRFIELD_NOT_QESHM = "at an Iranian airbase or airfield, off Qeshm"
    GULF_ALLY = "in a Gulf Ally's Holding Box"
    BY_3_3 = "as 3.3 places the PRC's ships"
    BY_8_2_1 = "as 8.2.1 places ground units"
    BY_8_3 = "as 8.3 places ships and Marines"
    BY_8_2_1_OR_8_3 = "as 8.2.1 or 8.3 places it"
    BY_8_4 = "as 8.4 places aircraft"
    UNSTATED = "as chapter 8 places its sort of unit"
    """The row gives no location."""


@dataclass(frozen=True)
class Entry:
    """A row of a setup or of a reinforcement schedule."""

    turn: int
    nation: str
    units: tuple[str, ...]
    where: Where | tuple[str, ...]
    """A tuple has the hexes or boxes among which each unit may choose."""
    level: int = 0
    """The intervention level that it needs. Standard scenarios have no levels, and give an `option`."""
    gains: Mapping[Gain, int] = field(default_factory=dict, hash=False)
    option: str | None = None
    aboard: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """Those of `units` that each AMPH carries."""
    status: Literal["ready", "flown", "recovery"] | None = None
    """The part of the Basing Box in which aircraft start."""
    unnamed: Literal["ground", "air"] | None = None
    """The row takes all the nation's other counters of this arm, even those that the book never names."""
    excepted: tuple[str, ...] = ()
    """The counters that such a row leaves out."""


@dataclass(frozen=True)
class Replacements:
    """So many points on each turn from `first` to `last`, or to the end."""

    nation: str
    points: int
    first: int
    last: int | None = None
    level: int = 0
    """The least intervention level, as printed, even in the Standard campaign."""


@dataclass(frozen=True)
class VictoryLevel:
    """The result of a lead of `low` to `high` VP."""

    name: str
    low: int
    high: int | None = None


@dataclass(frozen=True)
class Weather:
    """What is fixed. The non-Allied player chooses the rest (4.0)."""

    season: Literal["dry", "wet"] | None = None
    first_turn: Literal["clear", "overcast", "storm"] | None = None
    storms: bool = True
    """If not, a storm that is rolled is overcast."""


@dataclass(frozen=True, kw_only=True, eq=False)
class BookScenario:
    """What the book prints of one scenario, as far as the encoded rules read it."""

    name: str
    title: str
    rule: str
    advanced: bool
    turns: int
    entries: tuple[Entry, ...]
    schedule_missing: bool = False
    """Its reinforcements are not in the book but on a card (1.1), so `entries` has the setup alone."""
    allocations: Mapping[Side, Mapping[Gain, int]]
    """What an intervening nation brings is in the `gains` of its entries."""
    mines: tuple[int, ...]
    """The density of each marker."""
    ssm_markers: tuple[int, int] = (0, 0)
    """Real and dummy."""
    patrol_boats: Mapping[str, str]
    """The box in which each track's marker starts."""
    patrol_boat_reserves: int
    submarine_threat: int
    replacements: tuple[Replacements, ...]
    initiative: tuple[str, ...]
    """From turn 1 on, as far as the scenario fixes it whatever the score."""
    initiative_vp: int | None = None
    pre_game: bool = True
    """Iran's side moves before turn 1."""
    opening_missile_attacks: int = 0
    air_points: Mapping[Side, tuple[int, ...]] = field(default_factory=dict)
    """From turn 1 on, where the scenario fixes them."""
    air_superiority: tuple[str, ...] = ()
    """The Allies' level on each of those turns."""
    strike_points: int | None = None
    weather: Weather = Weather()
    automatic_victory: int | None = None
    """The Allies' figure. The other side has none."""
    victory_levels: tuple[VictoryLevel, ...] = ()
    columns: tuple[int, int] | None = None
    """The first and last hex columns in play, if not all are."""
    one_gulf_box: bool = False
    """The Allies pick one Gulf Ally's Holding Box to be in play."""
    allied_seas: tuple[str, ...] = ()
    """Boxes that start under Allied control, against 5.5.1."""


@dataclass(frozen=True)
class Variant:
    """Changes that can be laid over any Advanced scenario."""

    name: str
    title: str
    rule: str
    least_prc_level: int
    most_us_carriers: int
