"""What is in the box, and how it stands on the table. None means that nobody has said."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from ..logic.terms import Number
from .charts import Charts

MOBILIZATION_BOX = "Mobilization Box"
ELIMINATED_BOX = "Eliminated Box"
UNDERGROUND = "Islamist Underground"

CONTINGENTS = ("US", "NATO", "Northern Alliance", "Iranian")
ZONE_KINDS = ("region", "city", "stronghold")
TERRAINS = ("clear", "mountain", "desert")
ASSETS = ("drone", "isr", "iw")
COMBAT_TYPES = ("fighters", "air defence", "high value target", "base", "terrorists")
EVENT_TYPES = ("ambush", "intelligence", "deception", "option", "rescue", "terror spectacular")
MOODS = ("fanatic", "ordinary", "dismal")

Pair: TypeAlias = frozenset[str]


@dataclass(frozen=True)
class Zone:
    book_name: str
    """The name under which the rulebook's setup knows it, whichever spelling the user has."""
    kind: str | None = None
    terrain: str | None = None
    airbase: bool | None = None
    stacking: int | None = None
    all_borders_known: bool = False
    np: int | None = None
    """For controlling it, if that differs from the figure for its kind."""


@dataclass(frozen=True)
class Counter:
    contingent: str
    type: str
    combat: int | None = None
    reduced: int | None = None
    cost: int | None = None
    heavy: bool = False
    airmobile: bool = False
    elite: bool = False
    reduced_elite: bool | None = None


@dataclass(frozen=True)
class Asset:
    cost: Number | None = None
    count: int | None = None
    combat: int | None = None


class Islamist(NamedTuple):
    """An Islamist counter. Like counters are equal."""

    type: str = "fighters"
    combat: int | None = None
    elite: bool = False

    @property
    def is_a_unit(self) -> bool:
        return self.type in COMBAT_TYPES


@dataclass(frozen=True)
class Components:
    complete: bool
    """What is not stated is false, rather than unknown."""
    staging: Mapping[str, int | None] = field(default_factory=dict)
    """Each Staging Area's basing number."""
    zones: Mapping[str, Zone] = field(default_factory=dict)
    borders: Mapping[Pair, bool] = field(default_factory=dict)
    roads: Mapping[Pair, bool] = field(default_factory=dict)
    units: Mapping[str, Counter] = field(default_factory=dict)
    assets: Mapping[str, Asset] = field(default_factory=dict)
    recruits: Asset = field(default_factory=Asset)
    """The price of a Northern Alliance unit, and how many the whole mix has."""
    islamists: Mapping[Islamist, int] = field(default_factory=dict)
    """Their whole counter mix; empty if it has not been entered."""
    islamist_names: Mapping[str, Islamist] = field(default_factory=dict)
    charts: Charts = field(default_factory=Charts)


@dataclass(frozen=True)
class Islamists:
    hidden: int = 0
    revealed: tuple[Islamist, ...] = ()

    @property
    def units(self) -> tuple[Islamist, ...]:
        """Those revealed, but for markers such as a rescue mission, which neither fights nor blocks (10.2)."""
        return tuple(counter for counter in self.revealed if counter.is_a_unit)


@dataclass(frozen=True)
class Position:
    setup: bool = False
    turn: int = 1
    phase: str | None = None
    """The first phase that is still to come, if the turn has begun."""
    np: int | None = None
    jihad: int | None = None
    places: Mapping[str, str] = field(default_factory=dict)
    """Where each unit is, unless that is the Mobilization Box."""
    reduced: frozenset[str] = frozenset()
    flown: frozenset[str] = frozenset()
    """The ground units that have moved by air this turn."""
    cas: frozenset[str] = frozenset()
    """The aircraft that are held for close air support."""
    face_down: Mapping[str, int] = field(default_factory=dict)
    assets: Mapping[str, int] = field(default_factory=dict)
    islamists: Mapping[str, Islamists] = field(default_factory=dict)
    islamists_eliminated: tuple[Islamist, ...] = ()
    underground: tuple[Islamist, ...] = ()
    """The counters that lie face up in the Underground (13.1), where no blind pick can take them (3.7)."""
