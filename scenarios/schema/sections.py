"""What the files of every game have in common."""

from __future__ import annotations

from pydantic import Field

from ..language.rulings import Rulings
from ..language.written import MAX_RULES, Rule
from .fields import Amount, GameTurn, Name, Positive, Section


class AnyFile(Section):
    """The keys that come before a game's own."""

    format: Positive
    game: Name
    rulings: Rulings = Field(default={})
    house_rules: list[Rule] = Field(default=[], max_length=MAX_RULES)


class AnyOrder(Section):
    """What any order can have besides the keys of its form."""

    turn: GameTurn | None = Field(default=None, description="The game turn, if it is later than the position's.")


class AnyGoal(Section):
    """A goal that may be given a worth."""

    worth: Amount | None = Field(default=None, description="Left out, the goal must be met.")


class DatedGoal(AnyGoal):
    """A goal that may be given a turn too."""

    by: GameTurn | None = Field(default=None, description="The game turn in which it is judged. Left out, the last.")
