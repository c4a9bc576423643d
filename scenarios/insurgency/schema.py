"""The format of a Next War: Insurgency file, beyond its attributes: its goals, its orders and its base."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from ...model.insurgency import facts
from ...model.insurgency.game import GAME
from ...model.insurgency.orders import FORMS
from ...model.insurgency.vocabulary import PHASES
from ..next_war.schema import SPECIAL, AttackGoal
from ..schema.fields import ByVerb, Chance, Count, Name, OneOf, Section
from ..schema.file_format import FileFormat, Layer, shipped
from ..schema.orders import OrderReader
from ..schema.sections import DatedGoal


class DacsGoal(DatedGoal):
    """At least so many DACs in a hex."""

    dacs: Name
    count: Count = 1


class PacsGoal(DatedGoal):
    """At least so many PACs in a hex."""

    pacs: Name
    count: Count = 1


class ControlGoal(DatedGoal):
    """The insurgents' control of a Population Center."""

    control: Name


class VpGoal(Section):
    """The most VP on average, from Terror and from centers."""

    vp: Annotated[str, OneOf(("most",))]


class GarrisonGoal(DatedGoal):
    """At least so many armed COIN units in a hex."""

    garrison: Name = Field(description="A hex, or `centers` for as many as can be, each with the worth.")
    count: Count = 1


class TroopsGoal(DatedGoal):
    """At least so many troops in play, from the packets."""

    troops: Count


class TerrorGoal(Section):
    """The fewest VP lost to Terror in the last turn."""

    terror: Annotated[str, OneOf(("least",))]
    share: Chance | None = Field(default=None, description="Of PACs among the hidden counters. Left out, the worst.")


ORDERS = OrderReader(
    FORMS, '{reconstitute: "1010"}', {"hidden": "dac", "defense": "defence", "insurgents": "insurgent"}
)
Goal = DacsGoal | PacsGoal | ControlGoal | VpGoal | GarrisonGoal | TroopsGoal | TerrorGoal | AttackGoal
_PHASE = OneOf(tuple(PHASES), {"movement": "insurgent-movement", "combat": "insurgent-combat"})


def _bases(base: str) -> list[Layer]:
    return [("stand-in", shipped(FORMAT.components, __package__, "practice.yaml"))] if base == "practice" else []


FORMAT: FileFormat = FileFormat(
    GAME,
    facts.DECLARED,
    ORDERS,
    goal=Annotated[Goal, ByVerb('{dacs: "1010", count: 3, worth: 10}')],
    budget="The most IP, or for the COIN side VP, that a plan may spend.",
    bases=_bases,
    stand_ins="Stand-ins: this rests on the practice scenario, whose map and values are invented, not the game's own.",
    special={**SPECIAL, facts.PHASE: Annotated[str, _PHASE]},
)
