"""The keys of a procedure, and of a result on its table."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ....model.enduring_freedom.procedures.tables import Point
from ...language.written import Expression
from ...schema.fields import Name, NameList, OneOf, Prose, Section, Tick, Within
from ...schema.names import key
from ...text.errors import quoted
from ...text.source import Text, at, spot_of

MAX_PROCEDURES = 200
MAX_ROWS = 100
MOST_DICE = 9

POINTS = OneOf(
    tuple(one.value for one in Point),
    {"loya jirga": "civil-military", "events": "jihad-events", "jihad event": "jihad-events"},
)
EACH = OneOf(("unit", "zone"), {"each unit": "unit", "each zone": "zone", "place": "zone"})
LINKS = OneOf(("neighbours", "roads"), {"neighbors": "neighbours", "road": "roads"})
LASTS = OneOf(("this-turn", "next-turn", "game"))
SIDES = OneOf(("islamists", "allies"))
_NOTHING = ("", "nothing", "noeffect", "none", "ne")
_LOSSES = {"reduce": "reduce", "reduced": "reduce", "eliminate": "eliminate", "eliminated": "eliminate"}


class _Conditional(Section):
    @classmethod
    def _blank(cls, name: str) -> object:
        """Taken as not stated, a blank `when` would hold always."""
        return "" if name == "when" else None


class Result(_Conditional):
    """What happens on one row of a table. An amount is an expression, or dice such as 1d or -2d."""

    name: Name | None = Field(default=None, description="That of an event. The position lists it under `happened`.")
    once: Tick = Field(default=False, description="Once it has happened, the row has no effect.")
    when: Expression | None = Field(default=None, description="Where this fails, the row has no effect.")
    np: Expression | None = Field(default=None, description="NP gained, or with a minus lost.")
    jihad: Expression | None = Field(default=None, description="Added to the Jihad level.")
    reduce: Expression | None = Field(default=None, description="`unit`, or how many units the player chooses.")
    eliminate: Expression | None = Field(default=None, description="`unit`, or how many units the player chooses.")
    which: Expression | None = Field(default=None, description="The units that the player can choose.")
    scores: Tick = Field(default=True, description="False if the losses cost no NP.")
    islamists: Expression | None = Field(default=None, description="Placed face down, or with a minus removed.")
    allies: Expression | None = Field(default=None, description="The same, of the Northern Alliance.")
    reveal: Annotated[
        list[Annotated[str, SIDES]], BeforeValidator(lambda one: [one] if isinstance(one, str) else one)
    ] = Field(default=[], description="Whose counters in the zone are turned up.")
    zone: Name | None = Field(default=None, description="A zone, `random` or `choice`. Left out, the one rolled for.")
    among: Expression | None = Field(default=None, description="The zones that `random` or `choice` can give.")
    assets: dict[Name, Expression] = Field(default={}, description="Made ready, or with a minus lost.")
    turn_on: NameList = Field(default=[], description="House rules, which are off until a result turns them on.")
    lasts: Annotated[str, LASTS] | None = Field(default=None, description="How long they stay on. Left out, the game.")
    turn_off: NameList = Field(default=[], description="House rules that a result has turned on.")
    says: Prose | None = Field(default=None, description="Your own text. Play shows it, and waits.")
    then: NameList = Field(default=[], description="The procedures that follow.")


def spelt_out(value: object) -> object:
    """A result of one word."""
    if not isinstance(value, str):
        return value
    if key(value) in _NOTHING:
        return {}
    if key(value) in _LOSSES:
        return {_LOSSES[key(value)]: at(Text("unit"), spot_of(value))}
    forms = "reduce, eliminate, nothing, or keys such as {np: -2} or {says: YOUR TEXT}"
    raise ValueError(f"needs {forms}, and has {quoted(value)}.")


AnyResult: Any = Annotated[Result, BeforeValidator(spelt_out, json_schema_input_type=Result | str | None)]


class Procedure(_Conditional):
    """A rule after 24.2: at a point of the sequence of play, roll dice and read a table."""

    id: Name = Field(description="Its number in your rulebook, which play cites.")
    name: Name | None = Field(default=None, description="What play and reports call it.")
    at: Annotated[str, POINTS] | None = Field(default=None, description="Left out, only a `then` leads to it.")
    each: Annotated[str, EACH] | None = Field(default=None, description="Left out, it is carried out once.")
    when: Expression | None = Field(default=None, description="The condition that a unit, a zone or the game meets.")
    times: Expression | None = Field(default=None, description="How often in a turn, such as jihad_number.")
    once: Tick = Field(default=False, description="It is carried out in only one turn of a game.")
    asks: Prose | None = Field(default=None, description="A question for the player. Only a yes carries it out.")
    trace_to: Expression | None = Field(default=None, description="The places at which a route can end.")
    trace_through: Expression | None = Field(default=None, description="The zones that it can cross on the way.")
    trace_along: Annotated[str, LINKS] | None = None
    dice: Annotated[int, Within(0, MOST_DICE)] | None = Field(default=None, description="Left out, one for a table.")
    modifier: Expression | None = Field(default=None, description="Added to the roll.")
    result: AnyResult | None = Field(default=None, description="What happens whatever the roll, and before it.")
    table: dict[Prose, AnyResult] = Field(
        default={}, max_length=MAX_ROWS, description="A result for each total, such as 3, 1-2, 2 or less, or 6+."
    )
