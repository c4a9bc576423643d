"""The keys of a statement, and of a goal that is written in the rule language."""

from __future__ import annotations

from fractions import Fraction
from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from ..schema.fields import GameTurn, Name, NameList, OneOf, Prose, Section, read_signed_amount

MAX_RULES = 500

Expression = Annotated[Prose, WithJsonSchema({"type": ["string", "number", "boolean"]})]
Worth = Annotated[Fraction, PlainValidator(read_signed_amount), WithJsonSchema({"type": ["number", "string"]})]

STATEMENTS = {
    "allow": ("when",),
    "forbid": ("when",),
    "permit": ("when", "overrides"),
    "charge": ("amount", "when"),
    "limit": ("to", "when", "at"),
    "set": ("to", "when", "overrides"),
    "drop": ("when",),
    "income": ("when",),
    "warn": ("when",),
    "never": ("when",),
    "possible": ("when",),
}
"""The key that names each statement, and the others that it can have besides `id` and `says`."""


class Rule(Section):
    """A rule: an `id`, and one statement."""

    id: Name
    allow: NameList | None = Field(default=None, description="One way for these orders to be legal.")
    forbid: NameList | None = Field(default=None, description="A ban on these orders.")
    permit: NameList | None = Field(default=None, description="These orders are legal, despite what it overrides.")
    charge: NameList | None = Field(default=None, description="Each of these orders costs `amount` more.")
    limit: Expression | None = Field(default=None, description="A number that may not pass `to`.")
    set: Name | None = Field(default=None, description="`place.NAME` or `unit.NAME`, whose value is `to`.")
    drop: NameList | None = Field(default=None, description="The bans and limits under these numbers do not apply.")
    income: Expression | None = Field(default=None, description="Added to the funds as each turn ends.")
    warn: Expression | None = Field(default=None, description="A condition to report. It refuses nothing.")
    never: Expression | None = Field(default=None, description="What legal orders should never bring about.")
    possible: Expression | None = Field(default=None, description="What legal orders should be able to bring about.")
    when: Expression | None = None
    amount: Expression | None = None
    to: Expression | None = None
    at: Annotated[str, OneOf(("phase-end", "turn-end"))] | None = None
    overrides: NameList = Field(default=[])
    says: Prose | None = Field(default=None, description="Its message, with blanks such as {unit} and {place}.")

    @classmethod
    def _blank(cls, name: str) -> object:
        """Taken as not stated, a blank `when` would make the rule hold always."""
        return "" if name == "when" else None


class LanguageGoal(Section):
    """What both sorts of goal have."""

    by: GameTurn | None = Field(default=None, description="The game turn in which it is judged. Left out, the last.")
    says: Prose | None = Field(default=None, description="What reports call it.")
    side: Name | None = Field(default=None, description="In a game that plans for either side, whose goal it is.")


class WantGoal(LanguageGoal):
    """Met where the condition holds."""

    want: Expression
    worth: Worth | None = Field(default=None, description="Left out, the goal must be met.")


class EachGoal(LanguageGoal):
    """Scores its worth, which may be negative, for each one of a number."""

    each: Expression
    worth: Worth = Fraction(1)
