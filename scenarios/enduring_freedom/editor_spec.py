"""The forms and tools that edit an Enduring Freedom file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ...model.enduring_freedom.charts import TERRAIN_ROWS
from ...model.enduring_freedom.components import ASSETS, ELIMINATED_BOX, TERRAINS, ZONE_KINDS
from ..editing.editor import Editor
from ..editing.editor_spec import Cell, EditorSpec, Form, GoalForm, Table, Tool
from ..editing.provenance import Provenance
from ..load import Document
from ..text.errors import InputError, Mistake
from . import bases, charts, schema
from .display import board_of, display, layers_of, line_of

_ZONES, _STAGING, _UNITS, _CHARTS = (("components", one) for one in ("zones", "staging", "units", "charts"))
_LISTS = ("roads", "borders", "no_roads", "no_borders")


def _who(document: Document) -> Provenance:
    return Provenance(layers_of(document), bases.spellings())


def _forms(document: Document) -> list[Form]:
    who = _who(document)
    listed = ("reduced", "eliminated", "flown", "cas")
    base = "printed: what the rulebook states. practice: that, and invented stand-ins. none: only what you enter."
    return [
        Form("Tracks", who.cells(schema.Position, ("position",), without=listed)),
        Form("Assets ready", [who.cell(asset, ("position", "assets", asset), "number") for asset in ASSETS]),
        Form("Components", [who.cell("base", ("components", "base"), "choice", schema.BASE.choices, base)]),
        Form("Northern Alliance recruits", who.cells(schema.Supply, ("components", "recruits"))),
        Form("NetWar Points Table", who.cells(charts.NetWarPoints, (*_CHARTS, "np"))),
        Form("Other charts", who.cells(charts.Charts, _CHARTS)),
    ]


def _place_forms(document: Document, place: str) -> list[Form]:
    who, board = _who(document), board_of(document)
    if place in board.components.staging:
        return [Form("On your map", who.cells(schema.StagingArea, (*_STAGING, place), without=("at", "roads")))]
    if place not in board.components.zones:
        return []
    force = ("position", "islamists", place)
    shown, source = who.find((*force, "revealed"))
    about = "Each one's combat factor, or its name in the Islamist mix, with commas between."
    counters = [
        who.cell("hidden Islamists", (*force, "hidden"), "number"),
        Cell("revealed Islamists", (*force, "revealed"), "list", list(map(_shortly, shown or ())), source, help=about),
        who.cell("face-down allies", ("position", "face_down", place), "number"),
    ]
    own = who.cells(schema.Zone, (*_ZONES, place), without=("at",))
    return [Form("Counters here", counters), Form("On your map", own)]


def _shortly(islamist: object) -> object:
    return islamist["combat"] if isinstance(islamist, dict) and list(islamist) == ["combat"] else islamist


def _unit_forms(document: Document, unit: str) -> list[Form]:
    who = _who(document)
    state = [who.cell(mark, ("position", mark, unit), "member") for mark in ("reduced", "eliminated")]
    line = line_of(unit) if who.find((*_UNITS, line_of(unit), "count"))[0] else unit
    own, alike = (who.cells(schema.Unit, (*_UNITS, name), without=("count",)) for name in (unit, line))
    values = [one if one.source else shared for one, shared in zip(own, alike, strict=True)]
    return [Form("Before the orders", state), Form("On the counter" + f" (each {line})" * (line != unit), values)]


def _tables(document: Document) -> list[Table]:
    layers = layers_of(document)
    who, own = Provenance(layers, bases.spellings()), Provenance(layers[-1:], {})
    types = "The types air, sof, engineer, hq and fob have rules of their own; any other is plain ground."
    track = "Name each row by its level, with both ends of the track. Your track replaces any stand-in whole."
    units = who.table("Counters", schema.Unit, _UNITS, required=("contingent", "type"), about=types)
    return [
        replace(units, required=[*(units.required or ()), who.cell("combat", (*_UNITS, "", "combat"), "number")]),
        who.table("Zones", schema.Zone, _ZONES, without=("at", "neighbours")),
        who.table("Staging Areas", schema.StagingArea, _STAGING, without=("at", "roads")),
        who.table("Assets", schema.Asset, ("components", "assets"), names=ASSETS),
        who.table("Islamist mix", schema.IslamistMix, ("components", "islamists")),
        who.table("Terrain chart", charts.TerrainRow, (*_CHARTS, "terrain"), names=TERRAIN_ROWS),
        own.table("Jihad track", charts.JihadLevel, (*_CHARTS, "jihad"), about=track),
    ]


def _join(lists: Sequence[str], editor: Editor, document: Document, pair: Sequence[str]) -> None:
    """Enter the pair in these lists, and take out whatever else the file says of it."""
    one, other = pair
    on_nothing = editor.same(editor.get(("components", "base")), "none")

    def is_the_pair(written: Sequence[str]) -> bool:
        return all(any(editor.same(end, name) for name in written) for end in pair)

    for name in _LISTS:
        kept = [written for written in editor.items(("components", name)) if not is_the_pair(written)]
        wanted = name in lists and not (on_nothing and name.startswith("no_"))
        editor.put(("components", name), [*kept, *([[one, other]] * wanted)] or None)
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
    forms=_forms,
    place_forms=_place_forms,
    unit_forms=_unit_forms,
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
    ),
    lies=_lies,
    spellings=bases.spellings(),
    eliminated=ELIMINATED_BOX,
    plays=True,
)
