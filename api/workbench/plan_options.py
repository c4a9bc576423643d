"""The options of `plan`, each declared once with the control that the page gives it."""

from __future__ import annotations

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, Field

from ...model.dataclass import dataclass
from ...model.engine import game
from ...solvers.backends import ENGINES
from ..files import Scenario
from ..questions import TIME_LIMIT

Json = dict[str, Any]
Question: TypeAlias = Literal["goals", "best turn", "no goals", "dice"]
"""What `plan` takes a scenario to ask. Each takes other options."""

_GOALS: tuple[Question, ...] = ("goals",)
_BEST_TURN: tuple[Question, ...] = ("best turn",)
_ORDERS: tuple[Question, ...] = ("goals", "best turn", "no goals")
_WORTH, _ALSO, _SEARCH = "What a turn is worth", "Also work out", "How to search"
_VICTORIES = (("draw", "a draw"), ("operational", "operational"), ("strategic", "strategic"))


@dataclass(frozen=True)
class Control:
    """How the page offers an option. The label starts with the words of the command's flag, which messages cite."""

    label: str
    sort: Literal["number", "tick", "text", "choice", "table"]
    applies: tuple[Question, ...]
    group: str = ""
    """The heading that it is folded under, if any."""


class PlanOptions(BaseModel):
    """All but `keep` are keywords of `plan`. A blank text leaves the option out."""

    turns: Annotated[int, Control("Turns to plan", "number", _GOALS)] = 1
    soonest: Annotated[bool, Control("Or meet every goal as soon as can be", "tick", _GOALS)] = False
    stance: Annotated[str, Control("Stance", "choice", _BEST_TURN)] = "balanced"
    victory: Annotated[str, Control("Victory to aim at", "choice", _BEST_TURN, _WORTH)] = ""
    risk: Annotated[str, Control("Risk of catastrophe, at most", "text", _BEST_TURN, _WORTH)] = ""
    weights: Annotated[dict[str, str], Control("Weight of", "table", _BEST_TURN, _WORTH)] = {}
    alternatives: Annotated[int, Control("Alternatives", "number", _GOALS, _ALSO)] = Field(2, ge=0)
    stances: Annotated[bool, Control("The other stances' plans", "tick", _BEST_TURN, _ALSO)] = True
    bottlenecks: Annotated[bool, Control("Bottlenecks: what one more would gain", "tick", _GOALS, _ALSO)] = False
    other_rulings: Annotated[bool, Control("The score under other rulings", "tick", _GOALS, _ALSO)] = False
    why_not: Annotated[str, Control("Why not this order or goal?", "text", _ORDERS, _ALSO)] = ""
    wishes: Annotated[str, Control("Wish for this search only", "text", _BEST_TURN, _ALSO)] = ""
    keep: Annotated[bool, Control("Keep the orders already given", "tick", _ORDERS, _SEARCH)] = True
    earlier: Annotated[bool, Control("In a game, carry on from last turn's plan", "tick", _BEST_TURN, _SEARCH)] = True
    time_limit: Annotated[float, Control("Time limit (seconds)", "number", _ORDERS, _SEARCH)] = Field(
        TIME_LIMIT, gt=0, le=3600
    )
    engine: Annotated[str, Control("Engine", "choice", _ORDERS, _SEARCH)] = "cpsat"


def keywords(scenario: Scenario, options: Json) -> Json:
    """The keywords for `plan`: those of the options that apply to this scenario, and are not blank.

    Beside the options, `last_plan` has the `Itineraries` that a game keeps from its last turn, if any.
    """
    given = options | {"weights": {part: text for part, text in options["weights"].items() if text.strip()}}
    given["earlier"] = options.get("last_plan") if options["earlier"] else None
    return {key: given[key] for key in _applying(scenario) if key != "keep" and str(given[key]).strip()}


def controls(scenario: Scenario) -> list[Json]:
    """The controls for this scenario, each with its default, and any choices or text to show while it is blank."""
    applying, document = _applying(scenario), scenario._document
    details: dict[str, Json] = {
        "engine": {"choices": list(ENGINES.items())},
        "why_not": {"blank": document.definition.format.orders.example},
        **(_of_the_best_turn(document.scenario) if "stance" in applying else {}),
    }
    return [
        {"key": key, "default": PlanOptions.model_fields[key].default, **vars(control), **details.get(key, {})}
        for key, control in applying.items()
    ]


def _applying(scenario: Scenario) -> dict[str, Control]:
    question, fields = _question(scenario._document.scenario), PlanOptions.model_fields
    declared = ((key, one) for key, field in fields.items() for one in field.metadata if isinstance(one, Control))
    return {key: control for key, control in declared if question in control.applies}


def _question(scenario: game.Scenario) -> Question:
    if scenario.decision:
        return "dice"
    if scenario.goals:
        return "goals"
    return "best turn" if scenario.turns == 1 and scenario.game.combat_model else "no goals"


def _of_the_best_turn(scenario: game.Scenario) -> dict[str, Json]:
    from ...solvers.best_turn.coarse.question import STANCES
    from ...solvers.chance.odds.forecast import DEFAULT_RISK

    assert scenario.game.campaign
    own, parts = scenario.objective, scenario.game.campaign(scenario).parts
    rows = [{"key": key, "help": text, "blank": f"{float(own.weights.get(key, 1)):g}"} for key, text in parts.items()]
    return {
        "stance": {"choices": [one.name for one in STANCES]},
        "risk": {"blank": f"{float(DEFAULT_RISK if own.risk is None else own.risk) * 100:g}%"},
        "victory": {"choices": [("", "as the file says" if own.least else "the most points"), *_VICTORIES]},
        "wishes": {"blank": "buy nothing from NATO"},
        "weights": {"rows": rows},
    }
