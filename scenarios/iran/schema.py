"""The shape of a Next War: Iran file."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import Field

from ...model.iran import components as model
from ...model.iran.book.forces import NATIONS
from ...model.iran.book.places import OFF_MAP_ZONES, SEAS
from ...model.iran.book.scenarios import DISTRACTION, SCENARIOS
from ...model.iran.orders import FORMS
from ..schema.fields import (
    Amount,
    ByVerb,
    Count,
    Name,
    NameList,
    OneOf,
    Positive,
    Price,
    Section,
    Tick,
    TurnOrSetup,
    Within,
)
from ..schema.hexes import TERRAIN_SPELLINGS
from ..schema.orders import OrderReader
from ..schema.sections import MAX_UNITS, AnyFile, AnyGoal, DatedGoal

BASE = OneOf(("printed", "practice"))
SCENARIO = OneOf(
    tuple(SCENARIOS), {one.title: name for name, one in SCENARIOS.items()} | {"any old port": "any-old-port"}
)
VARIANT = OneOf((DISTRACTION.name,), {DISTRACTION.rule: DISTRACTION.name})
NATION_SPELLINGS = {
    "CW": "Commonwealth",
    "FR": "France",
    "RU": "Russia",
    "China": "PRC",
    "IRI": "Iran",
    "USA": "US",
    "Saudi": "Saudi Arabia",
}
NATION = OneOf(NATIONS, NATION_SPELLINGS)
ARM = OneOf(("ground", "helicopter", "air", "naval"), {"aircraft": "air"})
SERVICE = OneOf(("Army", "USAF", "USN", "USMC", "IRIGF", "IRGC", "IRIN"))
TERRAIN = OneOf(
    model.TERRAINS,
    TERRAIN_SPELLINGS | {f"{terrain} woods": terrain for terrain in ("flat", "rough", "highland")},
)
MOVEMENT = OneOf(model.MOVEMENTS, {"motorised": "motorized", "mechanised": "mechanized", "light infantry": "leg"})
RANGE = OneOf(model.RANGES, {one[0]: one for one in model.RANGES})
WEATHER, SEASON = OneOf(model.WEATHERS), OneOf(model.SEASONS)
CONTROL = OneOf(model.SEA_CONTROL)
STANDING = OneOf(model.GULF_STANDINGS, {"none": "neutral"})
SIDE = OneOf(("allied", "non_allied"))
WATERS, OMZ, SSM_STATE = OneOf((*SEAS, "both")), OneOf((*OFF_MAP_ZONES, "none")), OneOf(model.SSM_STATES)
BOAT_BOX = OneOf(("0", *(f"{number}{letter}" for number in (1, 2) for letter in ("", "A", "B", "C"))))

Weather = Annotated[str, WEATHER]
Side = Annotated[str, SIDE]
Range = Annotated[str, RANGE]
BoatBox = Annotated[str, BOAT_BOX]
Level = Annotated[int, Within(0, 4)]
Pairs = list[Annotated[list[Name], Field(min_length=2, max_length=2)]]


class Hex(Section):
    terrain: Annotated[str, TERRAIN] | None = None
    name: Name | None = None
    road: Tick | None = None
    coast: Tick | None = Field(default=None, description="It has both land and sea.")
    beach: Tick | None = None
    city: Tick | None = None
    port: Tick | None = None
    airbase: Tick | None = None
    airfield: Tick | None = None
    installation: Tick | None = Field(default=None, description="It has one of any other sort.")
    qeshm: Tick | None = None
    foreign: Tick | None = Field(default=None, description="It is land, but not in Iran.")
    edge: Tick | None = Field(default=None, description="A primary road leaves Iran's northern edges here.")
    omz: Annotated[str, OMZ] | None = Field(default=None, description="Where its road leads.")
    sea: Annotated[str, WATERS] | None = Field(default=None, description="Its side of the Strait.")
    stacking: Price | None = Field(default=None, description="Its limit by the series rules. Left out, none counts.")
    port_capacity: Price | None = Field(default=None, description="By the series rules. Left out, none counts.")
    near: dict[Name, Tick] = Field(default={}, description="By sea, whether its coast is within five hexes.")
    hexes_from: dict[Name, Count] = Field(default={}, description="By box, the hexes to where its helicopters enter.")
    ssm_path: Tick | None = Field(default=None, description="You have traced the path of 5.5.3.1 from it yourself.")


class Values(Section):
    """What one reads off a counter."""

    stacking: Price | None = None
    movement: Annotated[str, MOVEMENT] | None = None
    airborne: Tick | None = None
    air_transportable: Tick | None = None
    airmobile: Tick | None = None
    airmobile_points: Price | None = Field(default=None, description="How many it takes to move.")
    airmobile_range: Annotated[int, Within(0, 99)] | None = Field(default=None, description="In MP.")
    range: Range | None = None


class Unit(Values):
    carrier: Name | None = None
    arrives: Positive | None = Field(default=None, description="Its turn on the Reinforcement card.")
    nation: Annotated[str, NATION] | None = Field(
        default=None, description="For a counter that the book does not name."
    )
    service: Annotated[str, SERVICE] | None = None
    arm: Annotated[str, ARM] | None = None


class Components(Section):
    base: Annotated[str, BASE] = "printed"
    even_columns_lower: Tick | None = None
    hexes: dict[Name, Hex] = Field(default={}, description="By number, or by two corners, as in 2201-2605.")
    units: dict[Name, Unit] = Field(default={}, max_length=MAX_UNITS)
    other_units: Values = Field(default=Values(), description="For whatever neither the book nor `units` says.")
    card: dict[Name, dict[Name, Count]] | None = Field(default=None, description="By limit and turn, its rise.")
    arrows: Pairs | None = Field(
        default=None, description="Every pair of boxes that an arrow joins on the Strategic Display."
    )
    omz_borders: Pairs | None = Field(default=None, description="Every pair of Off Map Zones that are adjacent.")
    patrol_track: list[BoatBox] | None = Field(default=None, description="Its boxes, from 0 up.")
    range_from_russia: Range | None = Field(default=None, description="The least that flies from Russia or the PRC.")
    air_defence: list[Count] | None = Field(default=None, description="The Strike Points lost on each roll, 0 to 9.")


class Choices(Section):
    intervention: dict[Name, Level] = {}
    options: NameList = Field(default=[], description="By rule number. List 16.1.1 once for each aircraft.")
    gulf: dict[Name, Annotated[str, STANDING]] = {}
    gulf_vp: Count = Field(default=0, description="The VP already awarded for the Gulf Allies' rolls.")
    variant: Annotated[str, VARIANT] | None = None
    season: Annotated[str, SEASON] | None = None
    weather: Weather | None = Field(default=None, description="At the start.")


class Ssm(Section):
    hex: Name
    real: Tick
    state: Annotated[str, SSM_STATE] = "unrevealed"
    damaged: Tick = False


class Vp(Section):
    allied: Count
    non_allied: Count


class Position(Section):
    turn: TurnOrSetup = "setup"
    units: dict[Name, NameList] = Field(default={}, description="By hex or box.")
    eliminated: NameList = []
    ssm: list[Ssm] | None = None
    mines: list[Positive] | None = Field(default=None, description="The density of each marker in the Strait.")
    weather: Weather | None = None
    last_weather: Weather | None = None
    patrol_boats: dict[Name, BoatBox] = Field(default={}, description="By sea, the box of its marker.")
    points: dict[Name, dict[Name, Count]] = Field(default={}, description="By nation and sort, those in hand.")
    seas: dict[Name, Annotated[str, CONTROL]] = {}
    allied: NameList = Field(default=[], description="The hexes and islands that the Allies control.")
    in_enemy_zoc: NameList = []
    out_of_use: NameList = Field(default=[], description="Places whose installations have a Strike 2 marker.")
    destroyed: NameList = Field(default=[], description="Places whose installations are destroyed.")
    detected: NameList | None = Field(default=None, description="Every place whose units the enemy has Detected.")
    air_superiority: Annotated[str, CONTROL] | None = Field(default=None, description="Who has any level of it.")
    air_supremacy: Tick | None = Field(default=None, description="The Allies have it.")
    ships_near_strait: Tick | None = Field(default=None, description="An Allied ship is within 10 hexes of it.")
    nuclear_release: Tick = False
    vp: Vp | None = None
    petroleum: Annotated[int, Within(0, 8)] | None = Field(
        default=None, description="Facilities that Iran's side holds."
    )


class GroundGoal(DatedGoal):
    ground: Annotated[NameList, Field(min_length=1)] = Field(description="A place, or several that count together.")
    points: Count = Field(description="Stacking points.")
    side: Side = "allied"


class AircraftGoal(DatedGoal):
    aircraft: Count
    at: NameList = Field(default=[], description="Basing Boxes. Left out, any of the side's.")
    side: Side = "allied"


class AvailableGoal(AnyGoal):
    available: Name


class SetupGoal(Section):
    setup: Side
    seed: Count | None = Field(default=None, description="Another number gives another setup.")
    spread: Tick | None = Field(default=None, description="Keep the SSM sites far apart. With a seed, it is off.")


class Gulf(Section):
    bases: Count = 0
    full: Count = 0


class GulfGoal(Section):
    gulf: Gulf


class SsmKills(Section):
    points: Count
    damage: Annotated[list[Annotated[int, Within(0, 1)]], Field(max_length=20)]


class SsmKillsGoal(Section):
    ssm_kills: SsmKills


ORDERS = OrderReader(FORMS, "{airlift: UNIT, to: PLACE}", NATION_SPELLINGS)
Order: Any = ORDERS.entry
Goal = GroundGoal | AircraftGoal | AvailableGoal | SetupGoal | GulfGoal | SsmKillsGoal


class File(AnyFile):
    """A Staffwork scenario for Next War: Iran."""

    scenario: Annotated[str, SCENARIO] | None = None
    choices: Choices = Choices()
    components: Components = Components()
    position: Position = Position()
    orders: list[Order] = []
    goals: list[Annotated[Goal, ByVerb("{gulf: {bases: 2, full: 1}}")]] = []
    budget: Amount | None = Field(default=None, description="The most VP that a plan may give away.")
