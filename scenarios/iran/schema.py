"""The shape of a Next War: Iran file."""

from __future__ import annotations

from typing import Annotated

from pydantic import BeforeValidator, Discriminator, Field, Tag

from ...model.iran import components as model
from ...model.iran.book.forces import NATIONS
from ...model.iran.book.scenarios import DISTRACTION, SCENARIOS
from ..fields import (
    Amount,
    ByFirstKey,
    Count,
    GameTurn,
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
from ..rulings import HouseRule, Rulings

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
TERRAIN = OneOf(
    model.TERRAINS,
    {"clear": "flat", "mountains": "mountain", "all-sea": "sea", "highlands": "highland"}
    | {f"{terrain} woods": terrain for terrain in ("flat", "rough", "highland")},
)
MOVEMENT = OneOf(model.MOVEMENTS, {"motorised": "motorized", "mechanised": "mechanized", "light infantry": "leg"})
RANGE = OneOf(model.RANGES, {one[0]: one for one in model.RANGES})
WEATHER, SEASON = OneOf(model.WEATHERS), OneOf(model.SEASONS)
CONTROL = OneOf(model.SEA_CONTROL)
STANDING = OneOf(model.GULF_STANDINGS, {"none": "neutral"})
SIDE = OneOf(("allied", "non_allied"))

Weather = Annotated[str, WEATHER.validator, WEATHER.schema]
Level = Annotated[int, Within(0, 4)]


class Hex(Section):
    terrain: Annotated[str, TERRAIN.validator, TERRAIN.schema] | None = None
    road: Tick | None = None
    coast: Tick | None = Field(default=None, description="It has both land and sea.")
    port: Tick | None = None
    airbase: Tick | None = None
    airfield: Tick | None = None
    qeshm: Tick | None = None
    foreign: Tick | None = Field(default=None, description="It is land, but not in Iran.")
    ssm_path: Tick | None = Field(default=None, description="You have traced the path of 5.5.3.1 from it yourself.")


class Values(Section):
    """What one reads off a counter."""

    stacking: Price | None = None
    movement: Annotated[str, MOVEMENT.validator, MOVEMENT.schema] | None = None
    airborne: Tick | None = None
    air_transportable: Tick | None = None
    range: Annotated[str, RANGE.validator, RANGE.schema] | None = None


class Unit(Values):
    arrives: Positive | None = Field(default=None, description="Its turn on the Reinforcement card.")
    nation: Annotated[str, NATION.validator, NATION.schema] | None = Field(
        default=None, description="For a counter that the book does not name."
    )
    arm: Annotated[str, ARM.validator, ARM.schema] | None = None


class Components(Section):
    base: Annotated[str, BASE.validator, BASE.schema] = "printed"
    even_columns_lower: Tick | None = None
    hexes: dict[Name, Hex] = Field(default={}, description="By number, or by two corners, as in 2201-2605.")
    units: dict[Name, Unit] = {}
    other_units: Values = Field(default=Values(), description="For whatever neither the book nor `units` says.")
    card: dict[Name, dict[Name, Count]] | None = Field(default=None, description="By limit and turn, its rise.")
    air_defence: list[Count] | None = Field(default=None, description="The Strike Points lost on each roll, 0 to 9.")


class Choices(Section):
    intervention: dict[Name, Level] = {}
    options: NameList = Field(default=[], description="By rule number. List 16.1.1 once for each aircraft.")
    gulf: dict[Name, Annotated[str, STANDING.validator, STANDING.schema]] = {}
    gulf_vp: Count = Field(default=0, description="The VP already awarded for the Gulf Allies' rolls.")
    variant: Annotated[str, VARIANT.validator, VARIANT.schema] | None = None
    season: Annotated[str, SEASON.validator, SEASON.schema] | None = None
    weather: Weather | None = Field(default=None, description="At the start.")


class Ssm(Section):
    hex: Name
    real: Tick


class Position(Section):
    turn: TurnOrSetup = "setup"
    units: dict[Name, NameList] = Field(default={}, description="By hex or box.")
    eliminated: NameList = []
    ssm: list[Ssm] | None = None
    mines: list[Positive] | None = Field(default=None, description="The density of each marker in the Strait.")
    weather: Weather | None = None
    seas: dict[Name, Annotated[str, CONTROL.validator, CONTROL.schema]] = {}
    allied: NameList = Field(default=[], description="The hexes and islands that the Allies control.")
    in_enemy_zoc: NameList = []
    out_of_use: NameList = Field(default=[], description="Places whose installations are destroyed or struck twice.")


class _Order(Section):
    turn: GameTurn | None = Field(default=None, description="The game turn, if it is later than the position's.")


class Option(_Order):
    option: Name
    count: Positive = 1


class Intervene(_Order):
    intervene: Name
    level: Annotated[int, Within(1, 4)]


class Move(_Order):
    to: Name


class Place(Move):
    place: Name


class Arrive(Move):
    arrive: Name


class Airlift(Move):
    airlift: Name


class Sealift(Move):
    sealift: Name


class Paradrop(Move):
    paradrop: Name


class GroundGoal(Section):
    ground: Name
    points: Count = Field(description="Stacking points.")
    side: Annotated[str, SIDE.validator, SIDE.schema] = "allied"
    worth: Amount | None = Field(default=None, description="Left out, the goal must be met.")
    by: GameTurn | None = None


class AvailableGoal(Section):
    available: Name
    worth: Amount | None = Field(default=None, description="Left out, the goal must be met.")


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


_ORDERS = ByFirstKey("option intervene place arrive airlift sealift paradrop", "{airlift: UNIT, to: PLACE}")
_GOALS = ByFirstKey("ground available gulf ssm_kills", "{gulf: {bases: 2, full: 1}}")

Order = Annotated[
    Annotated[Option, Tag("<option>")]
    | Annotated[Intervene, Tag("<intervene>")]
    | Annotated[Place, Tag("<place>")]
    | Annotated[Arrive, Tag("<arrive>")]
    | Annotated[Airlift, Tag("<airlift>")]
    | Annotated[Sealift, Tag("<sealift>")]
    | Annotated[Paradrop, Tag("<paradrop>")],
    Discriminator(_ORDERS.tag),
    BeforeValidator(_ORDERS.check),
]
Goal = Annotated[
    Annotated[GroundGoal, Tag("<ground>")]
    | Annotated[AvailableGoal, Tag("<available>")]
    | Annotated[GulfGoal, Tag("<gulf>")]
    | Annotated[SsmKillsGoal, Tag("<ssm_kills>")],
    Discriminator(_GOALS.tag),
    BeforeValidator(_GOALS.check),
]


class File(Section):
    """A Staffwork scenario for Next War: Iran."""

    format: Positive
    game: Name
    scenario: Annotated[str, SCENARIO.validator, SCENARIO.schema] | None = None
    choices: Choices = Choices()
    components: Components = Components()
    rulings: Rulings = {}
    house_rules: list[HouseRule] = []
    position: Position = Position()
    orders: list[Order] = []
    goals: list[Goal] = []
    budget: Amount | None = Field(default=None, description="The most VP that a plan may give away.")
