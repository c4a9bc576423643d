"""The forms and tools that edit a Next War: Iran file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...model.iran import facts
from ...model.iran.book.forces import SPELLINGS
from ...model.iran.book.options import OPTIONS
from ...model.iran.book.places import PLACE_SPELLINGS
from ...model.iran.book.scenarios import SCENARIOS
from ...model.next_war.terrain import TERRAINS
from ..editing.editor import Editor
from ..editing.editor_spec import Cell, EditorSpec, Form, GoalForm, Table, Tool
from ..editing.forms import attribute_forms
from ..editing.forms.hex_forms import hexes_in, map_brushes
from ..editing.provenance import Provenance, who_states
from ..load import Document
from . import schema
from .display import MARKS, display

_SIDES = dict.fromkeys(("side", "setup"), schema.SIDE.choices)


def _forms(document: Document) -> list[Form]:
    who = who_states(document)
    scenario = who.cell("scenario", ("scenario",), "choice", SCENARIOS)
    options = [who.cell(f"{rule} {one.title}", ("choices", "options", rule), "member") for rule, one in OPTIONS.items()]
    choices, *by_nation = attribute_forms.forms_of(who, facts.CHOICES, "Scenario")
    position, *by_sea = attribute_forms.forms_of(who, facts.DECLARED.position, "Position")
    return [
        replace(choices, cells=[scenario, *choices.cells]),
        position,
        *by_nation,
        Form("Optional rules", options),
        *by_sea,
        *attribute_forms.forms_of(who, facts.DECLARED.components, "Components"),
    ]


def _values(who: Provenance, unit: str) -> list[Cell]:
    """What is on a counter, or else under `other_units`."""
    cells = who.cells(facts.COUNTER, unit, without=("nation", "arm"))
    others = (who.find(one.trail, ("components", "other_units", one.trail[-1])) for one in cells)
    return [replace(one, value=value, source=source) for one, (value, source) in zip(cells, others, strict=True)]


def _unit_forms(document: Document, unit: str) -> list[Form]:
    state, counter = attribute_forms.unit_forms(document, unit)
    return [state, replace(counter, cells=_values(who_states(document), unit))]


def _tables(document: Document) -> list[Table]:
    who, about = who_states(document), "The rulebook names this scenario's counters, and prints no values."
    rows = [Form(piece.name, _values(who, piece.name)) for piece in document.scenario.board.pieces]
    return [Table("Counters", ("components", "units"), rows, help=about), *attribute_forms.tables(document)]


def _ssm(real: bool | None, editor: Editor, _: Document, places: Sequence[str]) -> None:
    sites = list(hexes_in(places[0]))
    kept = [one for one in editor.items(("position", "ssm")) if str(one.get("hex")) not in sites]
    new = [] if real is None else [{"hex": site, "real": real} for site in sites]
    editor.put(("position", "ssm"), [*kept, *new] or None)


EDITOR_SPEC = EditorSpec(
    display=display,
    forms=_forms,
    place_forms=attribute_forms.place_forms,
    unit_forms=_unit_forms,
    tables=_tables,
    tools=(
        *map_brushes(TERRAINS, MARKS),
        Tool("Naval SSM", "real SSM", partial(_ssm, True)),
        Tool("Naval SSM", "dummy SSM", partial(_ssm, False)),
        Tool("Naval SSM", "no SSM", partial(_ssm, None)),
    ),
    goals=(
        GoalForm("Attack", {"attack": None, "result": "retreat", "chance": "70%", "worth": None, "by": None}),
        GoalForm(
            "Stacking points in",
            {"ground": None, "points": 4, "side": "allied", "worth": None, "by": None},
            choices=_SIDES,
        ),
        GoalForm("Aircraft in range", {"aircraft": 4, "side": "allied", "worth": None, "by": None}, "nothing", _SIDES),
        GoalForm("Bring into the game", {"available": None, "worth": None}, "unit"),
        GoalForm("Complete the setup", {"setup": "non_allied", "seed": None}, "nothing", _SIDES),
        GoalForm("Gulf Allies", {"gulf": {"bases": 1, "full": 0}}, "nothing"),
        GoalForm("Strikes on SSMs", {"ssm_kills": {"points": 7, "damage": [0, 0, 1]}}, "nothing"),
    ),
    spellings={**SPELLINGS, **PLACE_SPELLINGS},
)
