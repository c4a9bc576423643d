"""The forms and tools that edit an Enduring Freedom file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...model.enduring_freedom import facts
from ...model.enduring_freedom.components import COMBAT_TYPES, EVENT_TYPES, TERRAINS, ZONE_KINDS
from ...model.enduring_freedom.play.fog import label
from ..editing.editor import Editor
from ..editing.editor_spec import Cell, EditorSpec, Form, GoalForm, Table, Tool
from ..editing.forms import attribute_forms
from ..editing.provenance import Provenance, who_states
from ..load import Document
from ..text.errors import InputError, Mistake
from . import schema
from .display import board_of, display
from .follow_ups import follow_up
from .positions import ELIMINATE
from .procedures.form import FORM

_ZONES, _STAGING = ("components", "zones"), ("components", "staging")
_LISTS = ("roads", "borders", "no_roads", "no_borders")


def _place_forms(document: Document, place: str) -> list[Form]:
    on_the_map = attribute_forms.place_forms(document, place)
    if place not in board_of(document).components.zones:
        return on_the_map
    who, force = who_states(document), ("position", "islamists", place)
    stack = board_of(document).position.islamists.get(place)
    shown, source = [label(one) for one in stack.revealed] if stack else [], who.find((*force, "revealed"))[1]
    about = "As in 2, 3e, air defence 1, or by their names in the Islamist mix. e is elite."
    units = tuple(dict.fromkeys(map(label, stack.units))) if stack else ()
    eliminate = Cell("eliminate an Islamist", (*force, ELIMINATE), "choice", choices=units, help="It scores no NP.")
    counters = [
        who.cell("hidden Islamists", (*force, "hidden"), "number"),
        Cell("revealed Islamists", (*force, "revealed"), "list", list(map(_shortly, shown)), source, help=about),
        *([eliminate] if units else []),
        who.cell("face-down allies", ("position", "face_down", place), "number"),
    ]
    return [Form("Counters here", counters), *on_the_map]


def _shortly(islamist: str) -> object:
    short = islamist.removeprefix("fighters ")
    return int(short) if short.isdecimal() else islamist


def _tables(document: Document) -> list[Table]:
    """An Islamist's type is picked from a list. The Jihad track shows no stand-in, since any row would replace it."""
    who, track = who_states(document), facts.CHARTS.attributes["jihad"]
    others = (one for one in attribute_forms.tables(document, without=["neighbours"]) if one.title != track.title)
    return [*map(_with_types, others), attribute_forms.table_of(Provenance(who.format, who.layers[-1:], {}), track)]


def _with_types(table: Table) -> Table:
    def listing(cells: Sequence[Cell]) -> list[Cell]:
        types = (*COMBAT_TYPES, *EVENT_TYPES)
        return [replace(one, sort="choice", choices=types) if one.trail[-1] == "type" else one for one in cells]

    if table.trail != ("components", "islamists"):
        return table
    rows = [Form(row.title, listing(row.cells)) for row in table.rows]
    return replace(table, rows=rows, required=listing(table.required or ()), help="A row with no type is fighters.")


def _join(lists: Sequence[str], editor: Editor, document: Document, pair: Sequence[str]) -> None:
    """Enter the pair in these lists, and take out whatever else the file says of it."""
    one, other = pair
    on_nothing = editor.same(editor.get(("components", "base")), "none")

    def is_the_pair(written: Sequence[str]) -> bool:
        return all(any(editor.same(end, name) for name in written) for end in pair)

    for name in _LISTS:
        kept = [written for written in editor.items(("components", name)) if not is_the_pair(written)]
        wanted = name in lists and not (on_nothing and name.startswith("no_"))
        editor.put(("components", name), [*kept, *([[one, other]] if wanted else [])] or None)
    for near, far in ((one, other), (other, one)):
        editor.enlist((*_STAGING, near, "roads"), far, False)
        if editor.get(trail := (*_ZONES, near, "neighbours")) is not None:
            others = [name for name in editor.items(trail) if not editor.same(name, far)]
            editor.put(trail, others if "no_borders" in lists else [*others, far])


def _zone(document: Document, place: str) -> tuple[str, ...]:
    if place not in board_of(document).components.zones:
        raise InputError(Mistake("", None, f"{place} is no zone. Point at a zone of the map."))
    return (*_ZONES, place)


def _close(editor: Editor, document: Document, places: Sequence[str]) -> None:
    board = board_of(document)
    zones = [one for one in board.neighbours(places[0]) if one in board.components.zones]
    editor.put((*_zone(document, places[0]), "neighbours"), zones)


def _marking(group: str, label: str, key: str, value: object) -> Tool:
    return Tool(group, label, lambda editor, document, places: editor.put((*_zone(document, places[0]), key), value))


def _lies(document: Document, place: str) -> tuple[str, ...]:
    return (*(_STAGING if place in board_of(document).components.staging else _zone(document, place)[:2]), place, "at")


EDITOR_SPEC = EditorSpec(
    display=display,
    forms=attribute_forms.general_forms,
    place_forms=_place_forms,
    unit_forms=attribute_forms.unit_forms,
    tables=_tables,
    tools=(
        Tool("Join", "road", partial(_join, ["roads"]), pair=True),
        Tool("Join", "border, no road", partial(_join, ["borders", "no_roads"]), pair=True),
        Tool("Join", "not joined", partial(_join, ["no_borders"]), pair=True),
        Tool("Join", "no other borders", _close),
        *(_marking("Terrain", terrain, "terrain", terrain) for terrain in TERRAINS),
        *(_marking("Kind", kind, "kind", kind) for kind in ZONE_KINDS),
        _marking("Base", "airbase", "airbase", True),
        _marking("Base", "no airbase", "airbase", False),
    ),
    goals=(
        GoalForm("Ground factors in", {"ground": None, "strength": 4, "worth": 10, "by": None}),
        GoalForm("Strike factors on", {"strike": None, "strength": 4, "worth": 10, "by": None}),
        GoalForm("Chance to clear", {"clear": None, "chance": "60%", "worth": 20, "by": None}),
        GoalForm("Chance to hold", {"hold": None, "chance": "75%", "worth": 20, "by": None}),
        GoalForm("Jihad level at most", {"jihad": 5, "chance": "75%", "worth": 10, "by": None}, on="nothing"),
    ),
    lies=_lies,
    procedure_form=FORM,
    follow_up=follow_up,
    practice_base="practice-full",
    spellings=schema.spellings(),
)
