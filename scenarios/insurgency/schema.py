"""The shape of a Next War: Insurgency file."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import Field

from ...model.insurgency import components as model
from ...model.insurgency.orders import FORMS
from ...model.insurgency.vocabulary import PHASES
from ..schema.fields import Amount, ByVerb, Chance, Count, Name, NameList, OneOf, Positive, Price, Section, Tick, Within
from ..schema.hexes import TERRAIN_SPELLINGS
from ..schema.orders import OrderReader
from ..schema.sections import MAX_UNITS, AnyFile, DatedGoal

BASE = OneOf(("printed", "practice"), {"none": "printed"})
TERRAIN = OneOf(model.TERRAINS, TERRAIN_SPELLINGS)
CENTER = OneOf((*model.CENTERS, "none"))
NATION_SPELLINGS = {"CW": "Commonwealth", "USA": "US"}
NATION = OneOf(model.NATIONS, NATION_SPELLINGS)
TYPE = OneOf(
    model.TYPES,
    {"armour": "armor", "armored": "armor", "motorised": "motorized", "mechanised": "mechanized", "marines": "marine"},
)
SIZE = OneOf(model.SIZES, {"regiment": "brigade", "BCT": "brigade"})
SIDE = OneOf(model.SIDES, {"insurgents": "insurgent"})
PHASE = OneOf(tuple(PHASES), {"movement": "insurgent-movement", "combat": "insurgent-combat"})
_MOST, _LEAST = OneOf(("most",)), OneOf(("least",))

Side = Annotated[str, SIDE]
Small = Annotated[int, Within(0, 99)]
Rating = Annotated[int, Within(1, 9)]
Chains = list[Annotated[list[Name], Field(min_length=2)]]


class Hex(Section):
    terrain: Annotated[str, TERRAIN] | None = None
    center: Annotated[str, CENTER] | None = None
    installation: Tick | None = None
    airfield: Tick | None = None
    airbase: Tick | None = None
    port: Tick | None = None
    foreign: Tick | None = Field(default=None, description="It is outside the insurgents' country.")


class Unit(Section):
    """A COIN counter. A new one needs its nation and type."""

    nation: Annotated[str, NATION] | None = None
    type: Annotated[str, TYPE] | None = None
    size: Annotated[str, SIZE] | None = None
    attack: Small | None = None
    defense: Small | None = None
    movement: Small | None = None
    er: Rating | None = None
    replacement: Small | None = Field(default=None, description="The Replacement Points that rebuild it.")


class Packet(Section):
    vp: Count
    units: NameList = []
    troops: Count | None = Field(
        default=None, description="What it counts for in a goal. Left out, its number of units."
    )


class Cadres(Section):
    movement: Small | None = None
    fow_er: Rating | None = None


class Battalion(Section):
    movement: Small | None = None


class Components(Section):
    base: Annotated[str, BASE] = "printed"
    even_columns_lower: Tick | None = None
    hexes: dict[Name, Hex] = Field(default={}, description="By number, or by two corners, as in 2201-2605.")
    roads: Chains | None = Field(default=None, description="Every road, each as the hexes along it.")
    water: Chains = Field(default=[], description="The pairs of hexes with an all-water hexside between them.")
    units: dict[Name, Unit] = Field(default={}, max_length=MAX_UNITS)
    packets: dict[Name, Packet] = Field(default={}, max_length=model.MOST_PACKETS)
    costs: dict[Name, dict[Name, Price]] = Field(
        default={}, description="By movement class, then terrain, road or zoc."
    )
    cadres: Cadres = Cadres()
    battalion: Battalion = Battalion()
    safe_stacking: dict[Name, Annotated[int, Within(1, 99)]] = Field(default={}, description="By sort of center.")
    center_vp: dict[Name, Small] = Field(default={}, description="By sort of center.")
    replacement_vp: dict[Name, Small] = Field(default={}, description="By nation.")
    first_player: Side | None = None
    turns: Annotated[int, Within(1, 99)] | None = Field(default=None, description="The length of the scenario.")


class Standing(Section):
    control: Side = "coin"
    dacs: Small = 0
    active: Small = Field(default=0, description="How many of the DACs are Active.")
    pacs: Small = 0
    hidden: Small = Field(default=0, description="Face-down counters of unknown sort, as the COIN player sees them.")
    coin: Small = Field(default=0, description="Armed COIN units that need no name.")
    battalions: Small = 0
    sof: Small = 0
    zoc: Tick | None = Field(default=None, description="It is in a COIN zone of control.")
    er: Rating | None = Field(default=None, description="The highest of its Active insurgents.")
    installation: Side = Field(default="coin", description="Who controls its Installation.")
    attacked: Tick = Field(default=False, description="An attack on it, or an ambush in it, has been declared.")
    clearing: Tick = Field(default=False, description="Its DACs are under a Clearing marker.")
    backed_off: Tick = Field(default=False, description="They came out from under one last turn.")


class Position(Section):
    phase: Annotated[str, PHASE] | None = None
    turn: Positive = 1
    ip: Count | None = Field(default=None, description="Before this turn's income.")
    pool: Count | None = Field(default=None, description="The DACs available.")
    pacs: Count | None = Field(default=None, description="The PACs that may be placed in a turn.")
    sof: Count | None = Field(default=None, description="The SOF markers that are free for missions.")
    battalions: Count | None = Field(default=None, description="The spare breakdown counters. Left out, enough.")
    replacements: dict[Name, Count] = Field(default={}, description="By nation.")
    last_vp: dict[Name, Count] = Field(default={}, description="By side, what it earned last turn.")
    initiative: Side | None = Field(default=None, description="Who last had it.")
    hexes: dict[Name, Standing] = {}
    units: dict[Name, NameList] = Field(default={}, description="The named COIN units, by hex or `At sea`.")
    reduced: NameList = []
    packets: NameList = Field(default=[], description="Those in play.")
    withdrawn: NameList = Field(default=[], description="Those that were in play before.")
    options: NameList = Field(default=[], description="The optional rules in use, by number.")


class DacsGoal(DatedGoal):
    dacs: Name
    count: Count = 1


class PacsGoal(DatedGoal):
    pacs: Name
    count: Count = 1


class ControlGoal(DatedGoal):
    control: Name


class VpGoal(Section):
    vp: Annotated[str, _MOST]


class GarrisonGoal(DatedGoal):
    garrison: Name = Field(description="A hex, or `centers` for as many as can be, each with the worth.")
    count: Count = 1


class TroopsGoal(DatedGoal):
    troops: Count


class TerrorGoal(Section):
    terror: Annotated[str, _LEAST]
    share: Chance | None = Field(default=None, description="Of PACs among the hidden counters. Left out, the worst.")


ORDERS = OrderReader(
    FORMS, '{reconstitute: "1010"}', {"hidden": "dac", "defense": "defence", "insurgents": "insurgent"}
)
Order: Any = ORDERS.entry
Goal = DacsGoal | PacsGoal | ControlGoal | VpGoal | GarrisonGoal | TroopsGoal | TerrorGoal


class File(AnyFile):
    """A Staffwork scenario for Next War: Insurgency."""

    components: Components = Components()
    position: Position = Position()
    orders: list[Order] = []
    goals: list[Annotated[Goal, ByVerb('{dacs: "1010", count: 3, worth: 10}')]] = []
    budget: Amount | None = Field(
        default=None, description="The most IP, or for the COIN side VP, that a plan may spend."
    )
