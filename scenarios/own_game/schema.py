"""What the mapping of a user's game can say."""

from __future__ import annotations

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from ..language.written import MAX_RULES, Rule
from ..schema.fields import Name, NameList, Positive, Prose, Section, Within

MOST_ATTRIBUTES, MOST_CHOICES, MOST_LINKS, MOST_MARKS = 100, 200, 20, 50
MOST_PHASES, MOST_VERBS, MOST_RULINGS = 30, 100, 50
MOST_PLACES, LONGEST_PATH = 2000, 99

SORTS = ("flag", "number", "count", "text")
SHAPES = ("move", "path", "aim", "act")
DURATIONS = ("lasting", "one-turn")


def _one_of(words: tuple[str, ...], *others: dict[str, Any]) -> WithJsonSchema:
    """For a word that `outline` reads, where it can be mended and the rest of the game still be read."""
    return WithJsonSchema({"anyOf": [{"enum": list(words)}, *others]})


def _with_shape(value: object) -> object:
    return {"shape": value} if isinstance(value, str) else value


def _like(wanted: type, example: str) -> BeforeValidator:
    def check(value: object) -> object:
        if not isinstance(value, wanted):
            raise ValueError(f"needs the form {example}.")
        return value

    return BeforeValidator(check)


_A_PHASE = "{name: Movement, orders: {walk: move}}"

Sort = Annotated[Any, _one_of(SORTS, {"type": "array", "items": {"type": ["string", "number"]}})]
Attributes = Annotated[dict[Name, Sort], Field(max_length=MOST_ATTRIBUTES), _like(dict, "{size: number, armed: flag}")]


class OrderShape(Section):
    """What an order does to its unit."""

    shape: Annotated[Any, _one_of(SHAPES)] = None
    gains: NameList = Field(default=[], description="The marks that the unit gains.")
    loses: NameList = Field(default=[], description="The marks that the unit loses.")
    along: NameList = Field(default=[], description="Of a path: the links that it follows. Left out, any.")
    longest: Annotated[int, Within(1, LONGEST_PATH)] | None = Field(
        default=None, description="Of a path: the most steps that it takes."
    )


Verb = Annotated[OrderShape, BeforeValidator(_with_shape, json_schema_input_type=OrderShape | str)]


class Phase(Section):
    """A part of the turn. Its orders happen at once, and a unit takes at most one of them."""

    name: Name
    orders: Annotated[
        dict[Name, Verb], Field(max_length=MOST_VERBS), _like(dict, "{VERB: SHAPE}, as in {walk: move}")
    ] = Field(default={})


Phases = Annotated[
    list[Annotated[Phase, _like(dict, _A_PHASE)]],
    Field(min_length=1, max_length=MOST_PHASES),
    _like(list, f"[{_A_PHASE}]"),
]
Marks = Annotated[
    dict[Name, Annotated[Any, _one_of(DURATIONS)]],
    Field(max_length=MOST_MARKS),
    _like(dict, "{hurt: lasting, tired: one-turn}"),
]


class RulingChoice(Section):
    """One way to settle a ruling."""

    says: Prose = ""
    adds: NameList = Field(default=[], description="The rules that apply only under a choice that adds them.")
    drops: NameList = Field(default=[], description="The rules that do not apply under this choice.")


class GameRuling(Section):
    """An optional rule, or a disputed point. The first choice is the default."""

    question: Prose = ""
    choices: dict[Name, RulingChoice] = Field(min_length=2, max_length=MOST_CHOICES)


class OwnGame(Section):
    """A game of your own: what its units and places are like, its phases and orders, and its rules."""

    title: Name = "Untitled game"
    currency: Name = Field(default="points", description="What orders are paid for in.")
    turns: Positive | None = Field(default=None, description="The number of the last turn.")
    unit: Attributes = Field(default={}, description="The attributes of a unit.")
    place: Attributes = Field(default={}, description="The attributes of a place.")
    links: NameList = Field(default=[], max_length=MOST_LINKS, description="The ways in which places are joined.")
    marks: Marks = Field(default={}, description="The states that orders put units in.")
    phases: Phases
    rules: list[Rule] = Field(default=[], max_length=MAX_RULES)
    rulings: dict[Name, GameRuling] = Field(default={}, max_length=MOST_RULINGS)


class UnderGame(Section):
    """A game where a scenario has it. Read so, it has the same mistakes in a file of its own as in a scenario."""

    game: OwnGame
