"""The page's form for a procedure."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib.resources import files

from ....model.enduring_freedom.board import Board
from ....model.enduring_freedom.components import ASSETS
from ....model.enduring_freedom.procedures.tables import CHOICE, RANDOM, OwnerProcedure
from ....model.rulebook.attributes import Values
from ....model.rulebook.clauses import Statement
from ...editing.editor import Data
from ...editing.forms.form_fields import Field
from ...editing.forms.procedure_forms import ProcedureForm
from ...language.meanings import Flags, Scope
from ...load import Document
from ...text.source import to_data
from ...text.syntax import parse
from . import words
from .written import EACH, LASTS, LINKS, POINTS, SIDES, spelt_out

_AMOUNT = "2, -1, 1d, -2d, or a count"
_FIELDS = (
    Field("id", "plain", "Its number in your rulebook", True),
    Field("name", "plain", "What play calls it"),
    Field("at", "choice", "Only when another leads to it", choices=POINTS.choices),
    Field("each", "choice", "Just once", choices=EACH.choices),
    Field("when", "condition", "Always"),
    Field("times", "number", "1, or such as jihad_number"),
    Field("once", "choice", "Every turn", choices=("true",)),
    Field("asks", "message", "No question for the player"),
    Field("trace_to", "condition", "No route is traced"),
    Field("trace_through", "condition", "Any zone"),
    Field("trace_along", "choice", "Any border", choices=LINKS.choices),
    Field("dice", "plain", "1"),
    Field("modifier", "number", "0"),
)
_RESULT_FIELDS = (
    Field("name", "plain", "The event's name"),
    Field("once", "choice", "Any number of times", choices=("true",)),
    Field("when", "condition", "Always"),
    Field("reduce", "number", "unit, or how many"),
    Field("eliminate", "number", "unit, or how many"),
    Field("which", "condition", "Any unit"),
    Field("scores", "choice", "Losses cost NP", choices=("false",)),
    *(Field(key, "number", _AMOUNT) for key in ("np", "jihad", "islamists", "allies")),
    *(Field(f"assets.{asset}", "number", _AMOUNT) for asset in ASSETS),
    Field("reveal", "names", "islamists, allies"),
    Field("zone", "names", "A zone, random or choice"),
    Field("among", "condition", "Any zone"),
    Field("turn_on", "names", "House rules"),
    Field("lasts", "choice", "The whole game", choices=LASTS.choices),
    Field("turn_off", "names", "House rules"),
    Field("says", "message", "Your own text, for which play waits"),
    Field("then", "names", "The procedures that follow"),
)


def _components(document: Document) -> Values:
    board = document.scenario.board
    assert isinstance(board, Board)
    return board.components


def _scope(document: Document, texts: Mapping[str, str], key: str) -> Scope:
    each = texts.get("each", "")
    if key.endswith(".says") and texts.get(key.removesuffix("says") + "zone"):
        each = each or "zone"
    game: Scope = {**words.of_the_game(_components(document).charts), "happened": Flags(words.has_happened)}
    return words.scope_of(key.rpartition(".")[2], game, each, bool(texts.get("trace_to")))


def _names(document: Document, key: str) -> Sequence[str]:
    statements: Sequence[Statement] = [one for one in document.scenario.house_rules if one.text]
    procedures = [one for one in statements if isinstance(one, OwnerProcedure)]
    rules = [one.rule for one in statements if not isinstance(one, OwnerProcedure)]
    events = [result.name for one in procedures for result in one.results if result.name]
    found: dict[str, Sequence[str]] = {
        "reveal": SIDES.choices,
        "zone": [RANDOM, CHOICE, *sorted(_components(document).zones)],
        "turn_on": rules,
        "turn_off": rules,
        "then": [one.rule for one in procedures],
        "happened": [*events, *(one.rule for one in procedures if one.once)],
    }
    return list(dict.fromkeys(found.get(key, ())))


def _stand_ins(document: Document) -> list[Data]:
    if not (used := {one.rule for one in document.scenario.house_rules if getattr(one, "stand_in", False)}):
        return []
    shipped = to_data(parse(files(__package__).joinpath("stand-ins.yaml").read_text("utf-8"), "", []))
    return [one for one in shipped["procedures"] if str(one["id"]) in used]


FORM = ProcedureForm(
    about="At a point of the turn, once or for each unit or zone that meets `when`, roll the dice and read the table.",
    fields=_FIELDS,
    result_fields=_RESULT_FIELDS,
    spelt_out=spelt_out,
    scope=_scope,
    names=_names,
    stand_ins=_stand_ins,
)
