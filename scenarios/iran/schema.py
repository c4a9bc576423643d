"""The format of a Next War: Iran file, beyond its attributes: its goals, its orders and its bases."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from ...model.iran import facts
from ...model.iran.book.forces import COUNTERS
from ...model.iran.book.places import PRINTED_HEXES
from ...model.iran.game import GAME
from ...model.iran.orders import FORMS
from ...model.iran.vocabulary import SEGMENTS
from ...model.next_war.segments import MOST_SEGMENTS, repeatable
from ..next_war.schema import SPECIAL, AttackGoal
from ..schema.fields import ByVerb, Count, Name, NameList, OneOf, Section, Tick, Within
from ..schema.file_format import FileFormat, Layer, shipped
from ..schema.orders import OrderReader
from ..schema.sections import AnyGoal, DatedGoal

SIDE = OneOf(("allied", "non_allied"))
Side = Annotated[str, SIDE]


class GroundGoal(DatedGoal):
    """At least so many stacking points of a side's ground units in some places."""

    ground: Annotated[NameList, Field(min_length=1)] = Field(description="A place, or several that count together.")
    points: Count = Field(description="Stacking points.")
    side: Side = "allied"


class AircraftGoal(DatedGoal):
    """At least so many aircraft in bases from which they have the range to fly."""

    aircraft: Count
    at: NameList = Field(default=[], description="Basing Boxes. Left out, any of the side's.")
    side: Side = "allied"


class AvailableGoal(AnyGoal):
    """The intervention levels and options that bring a unit into the game."""

    available: Name


class SetupGoal(Section):
    """The rest of one side's setup."""

    setup: Side
    seed: Count | None = Field(default=None, description="Another number gives another setup.")
    spread: Tick | None = Field(default=None, description="Keep the SSM sites far apart. With a seed, it is off.")


class Gulf(Section):
    """How many Gulf Allies are to give their bases, and how many to intervene in full."""

    bases: Count = 0
    full: Count = 0


class GulfGoal(Section):
    """The best way to court the Gulf Allies."""

    gulf: Gulf


class SsmKills(Section):
    """The Strike Points to share out, and the damage that each SSM marker has already."""

    points: Count
    damage: Annotated[list[Annotated[int, Within(0, 1)]], Field(max_length=20)]


class SsmKillsGoal(Section):
    """The split of Strike Points that destroys the most SSM markers on average."""

    ssm_kills: SsmKills


_SEGMENT = Annotated[int, Within(1, MOST_SEGMENTS)], Field(default=1, description="Its number in the `sequence`.")
ORDERS = OrderReader(
    FORMS,
    "{airlift: UNIT, to: PLACE}",
    facts.NATION_SPELLINGS | {"Air Defence Track": "Air Defense Track", "Mossad": "israeli", "Houthis": "houthi"},
    more_keys={kind: {"segment": _SEGMENT} for kind in repeatable(FORMS, SEGMENTS)},
)
Goal = GroundGoal | AircraftGoal | AvailableGoal | SetupGoal | GulfGoal | SsmKillsGoal | AttackGoal


def _bases(base: str) -> list[Layer]:
    """What the book prints of the hexes and counters, and then any stand-ins."""
    hexes = {
        name: {
            "name": one.name,
            "city": one.city,
            "port": one.port,
            "coast": one.coast,
            "foreign": False,
            "qeshm": False,
        }
        for name, one in PRINTED_HEXES.items()
    }
    units = {
        name: {
            "nation": one.nation,
            "service": one.service or None,
            "arm": one.arm,
            "movement": one.movement,
            "airborne": one.airborne,
        }
        for name, one in COUNTERS.items()
    }
    printed: Layer = ("printed", {"hexes": hexes, "units": units})
    return (
        [printed, ("stand-in", shipped(FORMAT.components, __package__, "practice.yaml"))]
        if base == "practice"
        else [printed]
    )


def printed_facts() -> list[tuple[str, str]]:
    return [(one.rule, f"{name} is {one.name}, which has a port.") for name, one in PRINTED_HEXES.items()]


FORMAT: FileFormat = FileFormat(
    GAME,
    facts.DECLARED,
    ORDERS,
    goal=Annotated[Goal, ByVerb("{gulf: {bases: 2, full: 1}}")],
    budget="The most VP that a plan may give away.",
    bases=_bases,
    special=SPECIAL,
    stand_ins=(
        "Stand-ins: this rests on the practice set, "
        "whose map, charts and counter values are invented and are not the game's own."
    ),
)
