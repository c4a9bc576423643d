"""The forms and tools that edit a Next War: Insurgency file."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from ...model.hexes import is_hex
from ...model.insurgency import orders
from ...model.insurgency.components import CENTERS, MOVERS, NATIONS, SIDES, TERRAINS
from ...model.insurgency.vocabulary import STACKS, Stack
from ...model.rulebook.orders import Kind
from ...model.rulebook.symbols import TARGET
from ..editing.editor import Editor
from ..editing.editor_spec import EditorSpec, Form, GoalForm, Table, Tool
from ..editing.hex_forms import HEXES, brush
from ..load import Document
from . import schema
from .display import MARKS, display, who_states

_UNITS, _STANDING = ("components", "units"), ("position", "hexes")


def _forms(document: Document) -> list[Form]:
    who = who_states(document)

    def by_name(title: str, names: Sequence[str], *trail: str) -> Form:
        return Form(title, [who.cell(name, (*trail, name), "number") for name in names])

    return [
        Form("Tracks", who.cells(schema.Position, ("position",), without=("reduced",))),
        by_name("Replacement Points in hand", NATIONS, "position", "replacements"),
        by_name("VP earned last turn", SIDES, "position", "last_vp"),
        Form("Components", who.cells(schema.Components, ("components",))),
        Form("Insurgent counters", who.cells(schema.Cadres, ("components", "cadres"))),
        Form("Breakdown battalions", who.cells(schema.Battalion, ("components", "battalion"))),
        by_name("Minimum Safe Stacking", CENTERS, "components", "safe_stacking"),
        by_name("VP for a center", CENTERS, "components", "center_vp"),
        by_name("VP for a Replacement Point", NATIONS, "components", "replacement_vp"),
    ]


def _place_forms(document: Document, place: str) -> list[Form]:
    if not is_hex(place):
        return []
    who = who_states(document)
    return [
        Form("Counters and markers here", who.cells(schema.Standing, (*_STANDING, place))),
        Form("On your map", who.cells(schema.Hex, (*HEXES, place))),
    ]


def _unit_forms(document: Document, unit: str) -> list[Form]:
    who = who_states(document)
    state = [who.cell("reduced", ("position", "reduced", unit), "member")]
    return [Form("Before the orders", state), Form("On the counter", who.cells(schema.Unit, (*_UNITS, unit)))]


def _tables(document: Document) -> list[Table]:
    who, costs = who_states(document), ("components", "costs")
    rows = [
        Form(row, [who.cell(one, (*costs, one, row), "text") for one in MOVERS]) for row in (*TERRAINS, "road", "zoc")
    ]
    return [
        who.table("COIN counters", schema.Unit, _UNITS, required=("nation", "type")),
        who.table("Packets", schema.Packet, ("components", "packets"), required=("vp",)),
        Table("Movement costs", costs, rows),
    ]


def _link(key: str, wanted: bool, editor: Editor, _: Document, pair: Sequence[str]) -> None:
    """A chain is cut where the pair lies along it. A new pair lengthens one that ends there."""
    chains: list[list[str]] = []
    for written in editor.items(("components", key)):
        chains.append([str(written[0])])
        for start, end in pairwise(map(str, written)):
            if {start, end} == set(pair):
                chains.append([])
            chains[-1].append(end)
    chains = [one for one in chains if len(one) > 1]
    if wanted and key == "roads" and chains and chains[-1][-1] == pair[0]:
        chains[-1].append(pair[1])
    elif wanted:
        chains.append(list(pair))
    editor.put(("components", key), chains)


def _orders_of(stack: Stack) -> list[Kind]:
    tallies = {stack.leaves(TARGET).tally, *(tally for use, tally in orders.USES.items() if use.stack is stack)}
    return [kind for kind in orders.KINDS if any(weight.tally in tallies for weight in kind.adds)]


def _counted(label: str, verb: str) -> GoalForm:
    return GoalForm(label, {verb: None, "count": 1, "worth": 10, "by": None})


EDITOR_SPEC = EditorSpec(
    display=display,
    forms=_forms,
    place_forms=_place_forms,
    unit_forms=_unit_forms,
    tables=_tables,
    tools=(
        *(brush("Terrain", terrain, "terrain", terrain) for terrain in TERRAINS),
        *(brush("Center", center, "center", center) for center in (*CENTERS, "none")),
        *(brush("Mark", mark, mark, True) for mark in MARKS),
        *(brush("Rub out", f"no {mark}", mark, False) for mark in MARKS),
        Tool("Join", "road", partial(_link, "roads", True), pair=True),
        Tool("Join", "no road", partial(_link, "roads", False), pair=True),
        Tool("Join", "water between", partial(_link, "water", True), pair=True),
        Tool("Join", "no water", partial(_link, "water", False), pair=True),
        brush("Control", "Insurgent", "control", "insurgent", _STANDING),
        brush("Control", "COIN", "control", "coin", _STANDING),
        brush("Control", "in a ZOC", "zoc", True, _STANDING),
        brush("Control", "in no ZOC", "zoc", False, _STANDING),
    ),
    goals=(
        _counted("DACs in", "dacs"),
        _counted("PACs in", "pacs"),
        GoalForm("Insurgent control of", {"control": None, "worth": 10, "by": None}),
        GoalForm("Insurgent VP", {"vp": "most"}, "nothing", {"vp": ["most"]}),
        _counted("COIN garrison in", "garrison"),
        GoalForm("Garrison the centers", {"garrison": "centers", "worth": 2}, "nothing", {"garrison": ["centers"]}),
        GoalForm("Troops from packets", {"troops": 1, "worth": None, "by": None}, "nothing"),
        GoalForm("Prevent Terror", {"terror": "least", "share": None}, "nothing", {"terror": ["least"]}),
    ),
    nameless={stack.name: _orders_of(stack) for stack in STACKS},
    blanks={"TERRAIN": TERRAINS},
)
