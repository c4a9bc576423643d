"""The forms and tools that edit a Next War: Iran file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...model.hexes import is_hex
from ...model.iran.book.forces import GULF_ALLIES, SPELLINGS
from ...model.iran.book.options import INTERVENTION_VP, OPTIONS
from ...model.iran.book.places import PLACE_SPELLINGS, SEA_BOXES, SEAS
from ...model.iran.components import ELIMINATED, HOLDERS, POINTS, TERRAINS
from ..editing.editor import Editor
from ..editing.editor_spec import Cell, EditorSpec, Form, GoalForm, Table, Tool
from ..editing.hex_forms import HEXES, brush, hexes_in
from ..editing.provenance import Provenance
from ..load import Document
from . import schema
from .display import MARKS, board_of, display, who_states

_UNITS = ("components", "units")
_OF_A_PLACE = {
    "allied": "Allied control",
    "in_enemy_zoc": "in an enemy ZOC",
    "out_of_use": "out of use",
    "destroyed": "destroyed",
    "detected": "detected",
}
_SIDES = dict.fromkeys(("side", "setup"), schema.SIDE.choices)


def _forms(document: Document) -> list[Form]:
    who = who_states(document)
    levels = [who.cell(nation, ("choices", "intervention", nation), "number") for nation in INTERVENTION_VP]
    allies = [who.cell(ally, ("choices", "gulf", ally), "choice", schema.STANDING.choices) for ally in GULF_ALLIES]
    options = [who.cell(f"{rule} {one.title}", ("choices", "options", rule), "member") for rule, one in OPTIONS.items()]
    seas = [who.cell(sea, ("position", "seas", sea), "choice", schema.CONTROL.choices) for sea in SEA_BOXES]
    scenario = who.cell("scenario", ("scenario",), "choice", schema.SCENARIO.choices)
    return [
        Form("Scenario", [scenario, *who.cells(schema.Choices, ("choices",))]),
        Form("Position", who.cells(schema.Position, ("position",), without=("eliminated", *_OF_A_PLACE))),
        Form("Intervention levels", levels),
        Form("Gulf Allies", allies),
        Form("Optional rules", options),
        Form("Sea control", seas),
        Form(
            "Patrol boats",
            [who.cell(sea, ("position", "patrol_boats", sea), "choice", schema.BOAT_BOX.choices) for sea in SEAS],
        ),
        Form("Components", who.cells(schema.Components, ("components",))),
    ]


def _place_forms(document: Document, place: str) -> list[Form]:
    if not is_hex(place) and place not in board_of(document).places:
        return []
    who = who_states(document)
    state = Form(
        "As things stand", [who.cell(says, ("position", key, place), "member") for key, says in _OF_A_PLACE.items()]
    )
    return [Form("On your map", who.cells(schema.Hex, (*HEXES, place))), state] if is_hex(place) else [state]


def _values(who: Provenance, unit: str) -> list[Cell]:
    cells = who.cells(schema.Unit, (*_UNITS, unit), without=("nation", "arm"))
    others = (who.find(one.trail, ("components", "other_units", one.trail[-1])) for one in cells)
    return [replace(one, value=value, source=source) for one, (value, source) in zip(cells, others, strict=True)]


def _unit_forms(document: Document, unit: str) -> list[Form]:
    who = who_states(document)
    state = [who.cell("eliminated", ("position", "eliminated", unit), "member")]
    return [Form("Before the orders", state), Form("On the counter", _values(who, unit))]


def _tables(document: Document) -> list[Table]:
    who = who_states(document)
    rows = [Form(piece.name, _values(who, piece.name)) for piece in board_of(document).pieces]
    held = ("position", "points")
    points = [Form(one, [who.cell(sort, (*held, one, sort), "number") for sort in POINTS]) for one in HOLDERS]
    return [
        Table("Counters", _UNITS, rows, help="The rulebook names this scenario's counters, and prints no values."),
        Table("Points in hand", held, points, help="The US holds them for the whole Allied side."),
    ]


def _ssm(real: bool | None, editor: Editor, _: Document, places: Sequence[str]) -> None:
    sites = list(hexes_in(places[0]))
    kept = [one for one in editor.items(("position", "ssm")) if str(one.get("hex")) not in sites]
    new = [] if real is None else [{"hex": site, "real": real} for site in sites]
    editor.put(("position", "ssm"), [*kept, *new] or None)


EDITOR_SPEC = EditorSpec(
    display=display,
    forms=_forms,
    place_forms=_place_forms,
    unit_forms=_unit_forms,
    tables=_tables,
    tools=(
        *(brush("Terrain", terrain, "terrain", terrain) for terrain in TERRAINS),
        *(brush("Mark", mark, mark, True) for mark in MARKS),
        *(brush("Rub out", f"no {mark}", mark, False) for mark in MARKS),
        Tool("Naval SSM", "real SSM", partial(_ssm, True)),
        Tool("Naval SSM", "dummy SSM", partial(_ssm, False)),
        Tool("Naval SSM", "no SSM", partial(_ssm, None)),
    ),
    goals=(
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
    blanks={"TERRAIN": TERRAINS, "BOX": schema.BOAT_BOX.choices},
    eliminated=ELIMINATED,
)
