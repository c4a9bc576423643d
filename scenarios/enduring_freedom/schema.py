"""The format of an Enduring Freedom file, beyond its attributes: its special values, goals, orders and bases."""

from __future__ import annotations

import re
from fractions import Fraction
from functools import cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    Field,
    PlainValidator,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    create_model,
)

from ...model.enduring_freedom import facts
from ...model.enduring_freedom.charts import Award
from ...model.enduring_freedom.game import GAME
from ...model.enduring_freedom.orders import FORMS
from ...model.enduring_freedom.rules.sequence_of_play import LEVELS_OF_VICTORY
from ...model.enduring_freedom.vocabulary import ADMIN, REACTION, STEPS
from ...model.rulebook.forms import Blank
from ..language.written import MAX_RULES, Rule
from ..schema.fields import Amount, ByVerb, Chance, Count, Name, NameList, OneOf, Section, read_name, read_whole
from ..schema.file_format import FileFormat, Layer, shipped
from ..schema.names import key
from ..schema.orders import OrderReader
from ..schema.sections import DatedGoal
from ..text.errors import quoted
from ..text.source import Text, at, from_data
from . import stand_ins
from .procedures.written import MAX_PROCEDURES, Procedure

_MOST_NP = 99
_SPELLINGS = {
    "Kunduz": ["Konduz"],
    "Lashkargam": ["Lashkar Gah"],
    "Jalalabad": ["Jallalabad"],
    "Panjshir": ["Panshjir Valley", "Panshjir", "Panjshir Valley"],
    "Balkh": ["Balch", "Balgh"],
}
"""As 3.3, 6.0, 8.2 and 16.1 print them."""
_USUAL_CHANCE: Any = Field(default_factory=lambda: Fraction(3, 4), description="Left out, 75%.")
_PHASE = OneOf(
    (*dict.fromkeys(step.phase for step in STEPS), REACTION, ADMIN), {"intelligence": "InfoWar and intelligence"}
)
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


def _read_award(value: object) -> Award:
    """A number, or dice as the rulebook writes them: 2Dr, 2d or 2d6."""
    if isinstance(value, str) and (dice := re.fullmatch(r"([0-9]?) *d[r6]?", value.strip().casefold())):
        return Award(dice=int(dice[1] or 1))
    try:
        if (points := read_whole(value)) <= _MOST_NP:
            return Award(points)
    except ValueError:
        pass
    raise ValueError(
        f"needs NP from 0 to {_MOST_NP}, with no sign, or up to nine dice, as in 2d. It has {quoted(value)}."
    )


def _named_or_described(value: object, described: ValidatorFunctionWrapHandler) -> object:
    if isinstance(value, str) and value.strip().isdecimal():
        return described({"combat": value})
    return read_name(value) if isinstance(value, str) else described(value)


def _shown(described: Any) -> Any:
    return Annotated[described, WrapValidator(_named_or_described, json_schema_input_type=described | str | int)]


class GroundGoal(DatedGoal):
    """At least this ground strength in a place."""

    ground: Name
    strength: Count


class StrikeGoal(DatedGoal):
    """Air strikes of at least this strength on a zone."""

    strike: Name
    strength: Count


class ClearGoal(DatedGoal):
    """At least this chance that no Islamist is left in a zone after the attack."""

    clear: Name
    chance: Chance


class HoldGoal(DatedGoal):
    """At least this chance to control a zone after the counterattack."""

    hold: Name
    chance: Chance = _USUAL_CHANCE


class JihadGoal(DatedGoal):
    """At least this chance that IW leaves the Jihad level no higher than this."""

    jihad: Count
    chance: Chance = _USUAL_CHANCE


AIMS = {name.split()[1]: least for (least, _), name in LEVELS_OF_VICTORY.items() if "defeat" not in name}
"""The least final NP for `draw`, `operational` and `strategic`."""
_AIM = OneOf(list(AIMS), {f"{name} victory": name for name in AIMS if name != "draw"})


class Objective(Section):
    """What the best turn weighs, when there are no goals."""

    weights: dict[Name, Amount] = Field(default={}, description="By part; any other weighs 1.")
    risk: Chance | None = Field(default=None, description="The greatest chance of catastrophe to accept.")
    victory: Annotated[str, _AIM] | None = Field(default=None, description="Seek the best chance of this level.")


_PATH = Annotated[NameList, AfterValidator(_some), Field(description="The zones entered, without the start.")]
ORDERS = OrderReader(
    FORMS,
    "{march: UNIT, path: [ZONE]}",
    facts.ASSET_NAMES.spellings,
    blanks={Blank.PATH: _PATH},
    misplaced={"count": "Only drones take a `count`. Give each aircraft its own order."},
)
Goal = GroundGoal | StrikeGoal | ClearGoal | HoldGoal | JihadGoal


@cache
def printed() -> Any:
    """What the rulebook prints: `facts`, each with its rule and components."""
    fact: Any = create_model("Fact", __base__=Section, rule=Name, says=Name, components=FORMAT.components)
    whole = create_model("Printed", __base__=Section, facts=list[fact])
    return shipped(whole, __package__, "printed.yaml")


def spellings() -> dict[str, str]:
    """Each other spelling of a zone, and the name that Staffwork uses for it."""
    return {other: name for name, others in _SPELLINGS.items() for other in others}


@cache
def _stand_in_charts() -> Any:
    return FORMAT.model(facts.CHARTS).model_validate(from_data(stand_ins.CHARTS, "", []))


def _bases(base: str) -> list[Layer]:
    """Every base has the stand-in charts, since no odds can be given without them."""
    layers: list[Layer] = [("stand-in", {"charts": _stand_in_charts()})]
    if base != "none":
        layers += (("printed", fact.components) for fact in printed().facts)
    if base.startswith("practice"):
        layers.append(("stand-in", shipped(FORMAT.components, __package__, "practice.yaml")))
    if base == "practice-full":
        layers.append(("stand-in", shipped(FORMAT.components, f"{__package__}.procedures", "stand-ins.yaml")))
    return layers


FORMAT: FileFormat = FileFormat(
    GAME,
    facts.DECLARED,
    ORDERS,
    goal=Annotated[Goal, ByVerb("{ground: ZONE, strength: 3}")],
    budget="The most NP that a plan may spend.",
    bases=_bases,
    stand_ins=(
        "Stand-ins: this rests on the practice set, "
        "whose map, counters and prices are invented and are not the game's own."
    ),
    special={
        facts.POINT: Annotated[list[Amount], AfterValidator(_a_point)],
        facts.PAIRS: list[Annotated[NameList, AfterValidator(_two)]],
        facts.UNIT_TYPE: Annotated[str, PlainValidator(read_type), WithJsonSchema({"type": "string"})],
        facts.AWARD: Annotated[Award, PlainValidator(_read_award), WithJsonSchema({"type": ["integer", "string"]})],
        facts.PHASE: Annotated[str, _PHASE],
        facts.SHOWN: _shown,
        facts.PROCEDURES: Annotated[list[Procedure], Field(max_length=MAX_PROCEDURES)],
        facts.HOUSE_RULES: Annotated[list[Rule], Field(max_length=MAX_RULES)],
    },
    more={
        "objective": (Objective, Objective.model_construct()),
        "wishes": (
            list[str | dict[str, Any]],
            Field(default=[], description="Goals, orders and bans to lay over the best turn, such as `hold Kabul`."),
        ),
    },
)
