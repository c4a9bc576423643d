"""The shape of an Enduring Freedom file."""

from __future__ import annotations

from fractions import Fraction
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    Field,
    PlainValidator,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)

from ...model.enduring_freedom.components import ASSETS, CONTINGENTS, TERRAINS, ZONE_KINDS
from ...model.enduring_freedom.orders import FORMS
from ...model.enduring_freedom.vocabulary import STEPS
from ...model.rulebook.forms import Blank
from ..schema.fields import (
    Amount,
    ByVerb,
    Chance,
    Count,
    Name,
    NameList,
    OneOf,
    Positive,
    Price,
    Section,
    Signed,
    Tick,
    TurnOrSetup,
    read_name,
)
from ..schema.names import key
from ..schema.orders import OrderReader
from ..schema.sections import AnyFile, DatedGoal
from ..text.source import Text, at
from .charts import Charts

BASE = OneOf(("printed", "practice", "none"))
ZONE_KIND = OneOf(ZONE_KINDS)
TERRAIN = OneOf(TERRAINS, {"mountains": "mountain"})
CONTINGENT = OneOf(CONTINGENTS, {"USA": "US", "NA": "Northern Alliance", "Iran": "Iranian"})
ASSET = OneOf(ASSETS, {"drones": "drone", "infowar": "iw"})

PHASE = OneOf(tuple(dict.fromkeys(step.phase for step in STEPS)), {"intelligence": "InfoWar and intelligence"})

SPECIAL_TYPES = {
    "air": ("aircraft", "air unit"),
    "sof": ("special forces",),
    "engineer": ("engineers",),
    "hq": ("headquarters",),
    "fob": ("forward operating base", "forward operations base"),
}
_TYPE_BY_KEY = {key(word): special for special, others in SPECIAL_TYPES.items() for word in (special, *others)}


def read_type(value: object) -> str:
    name = read_name(value)
    standard = _TYPE_BY_KEY.get(key(name), name.casefold().replace(" ", "-"))
    return at(Text(standard), name.spot) if isinstance(name, Text) else standard


def _two(names: list[str]) -> list[str]:
    if len(names) != 2:
        raise ValueError("needs exactly two names, as in [[Kabul, Bagram], [Kabul, Khyber]].")
    return names


def _a_point(numbers: list[Fraction]) -> list[Fraction]:
    if len(numbers) != 2:
        raise ValueError("needs two numbers, as in [69.2, 34.5].")
    return numbers


def _some(names: list[str]) -> list[str]:
    if not names:
        raise ValueError("needs at least one zone.")
    return names


Pair = Annotated[NameList, AfterValidator(_two)]
Point = Annotated[list[Amount], AfterValidator(_a_point)]


class StagingArea(Section):
    capacity: Count | None = Field(default=None, description="The basing number, for ground units and aircraft each.")
    roads: NameList = Field(default=[], description="The zones that a road joins it to.")
    at: Point | None = Field(default=None, description="Where a picture puts it: [east, north].")


class Zone(Section):
    kind: Annotated[str, ZONE_KIND] | None = None
    terrain: Annotated[str, TERRAIN] | None = None
    airbase: Tick | None = None
    stacking: Count | None = Field(
        default=None, description="The most Coalition ground units. Left out, there is no limit."
    )
    np: Count | None = Field(default=None, description="For controlling it. Left out, the figure for its kind.")
    neighbours: NameList | None = Field(default=None, description="Every zone that it borders.")
    at: Point | None = Field(default=None, description="Where a picture puts it: [east, north].")


class Unit(Section):
    contingent: Annotated[str, CONTINGENT] | None = None
    type: Annotated[str, PlainValidator(read_type), WithJsonSchema({"type": "string"})] | None = Field(
        default=None, description="air, sof, engineer, hq and fob have rules of their own; any other is plain ground."
    )
    combat: Count | None = None
    reduced: Count | None = Field(default=None, description="The factor on the back. Left out, the unit has one step.")
    cost: Count | None = None
    heavy: Tick | None = None
    airmobile: Tick | None = None
    elite: Tick | None = None
    reduced_elite: Tick | None = Field(default=None, description="False if the back of an elite counter is not elite.")
    count: Positive | None = Field(default=None, description="So many like counters, named NAME 1, NAME 2 and so on.")


class Supply(Section):
    cost: Price | None = None
    count: Count | None = Field(default=None, description="How many counters the mix has.")


class Asset(Supply):
    combat: Count | None = None


class Islamist(Section):
    """An Islamist counter."""

    combat: Count | None = None
    type: Name | None = None
    elite: Tick | None = None


class IslamistMix(Islamist):
    count: Positive | None = None


def _named_or_described(value: object, described: ValidatorFunctionWrapHandler) -> object:
    if isinstance(value, str) and value.strip().isdecimal():
        return described({"combat": value})
    return read_name(value) if isinstance(value, str) else described(value)


Shown = Annotated[
    Islamist,
    WrapValidator(_named_or_described, json_schema_input_type=Islamist | str | int),
]
"""An Islamist counter, its combat factor alone, or the name that it has in the mix."""


class Components(Section):
    """The map and the counters, laid over a base."""

    base: Annotated[str, BASE] = "printed"
    staging: dict[Name, StagingArea] = {}
    zones: dict[Name, Zone] = {}
    borders: list[Pair] = []
    roads: list[Pair] = []
    no_borders: list[Pair] = Field(default=[], description="Pairs known to share no border.")
    no_roads: list[Pair] = Field(default=[], description="Pairs known to have no road between them.")
    units: dict[Name, Unit] = {}
    assets: dict[Name, Asset] = {}
    recruits: Supply = Field(
        default=Supply(), description="The price of a Northern Alliance unit, and the size of their mix."
    )
    islamists: dict[Name, IslamistMix] = Field(default={}, max_length=500, description="The Islamist counter mix.")
    charts: Charts = Charts()


class Islamists(Section):
    hidden: Count = 0
    revealed: list[Shown] = []


class Position(Section):
    turn: TurnOrSetup = 1
    phase: Annotated[str, PHASE] | None = Field(
        default=None, description="The first phase that is still to come, if the turn has begun."
    )
    np: Signed | None = None
    jihad: Count | None = None
    units: dict[Name, NameList] = Field(default={}, description="By place. Any other unit is in the Mobilization Box.")
    reduced: NameList = []
    eliminated: NameList = []
    flown: NameList = Field(default=[], description="The ground units that have moved by air this turn.")
    cas: NameList = Field(default=[], description="The aircraft that are held for close air support.")
    face_down: dict[Name, Count] = Field(
        default={}, description="Northern Alliance counters not yet revealed, by zone."
    )
    assets: dict[Name, Count] = Field(default={}, description="The assets that are ready.")
    islamists: dict[Name, Islamists] = {}
    islamists_eliminated: list[Shown] = []


class GroundGoal(DatedGoal):
    ground: Name
    strength: Count


class StrikeGoal(DatedGoal):
    strike: Name
    strength: Count


class ClearGoal(DatedGoal):
    clear: Name
    chance: Chance


class Objective(Section):
    """What the best turn weighs, when there are no goals."""

    weights: dict[Name, Amount] = Field(default={}, description="By part; any other weighs 1.")
    risk: Chance | None = Field(default=None, description="The greatest chance of catastrophe to accept.")


_PATH = Annotated[NameList, AfterValidator(_some), Field(description="The zones entered, without the start.")]
ORDERS = OrderReader(
    FORMS,
    "{march: UNIT, path: [ZONE]}",
    ASSET.by_key,
    blanks={Blank.PATH: _PATH},
    misplaced={"count": "Only drones take a `count`. Give each aircraft its own order."},
)
Order: Any = ORDERS.entry
Goal = GroundGoal | StrikeGoal | ClearGoal


class File(AnyFile):
    """A Staffwork scenario for Enduring Freedom."""

    components: Components = Components()
    position: Position = Position()
    orders: list[Order] = []
    goals: list[Annotated[Goal, ByVerb("{ground: ZONE, strength: 3}")]] = []
    budget: Amount | None = Field(default=None, description="The most NP that a plan may spend.")
    objective: Objective = Objective()
