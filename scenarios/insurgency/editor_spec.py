"""The forms and tools that edit a Next War: Insurgency file."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from ...model.insurgency import facts, orders
from ...model.insurgency.components import CENTERS, TERRAINS
from ...model.insurgency.vocabulary import STACKS, Stack
from ...model.rulebook.orders import Kind
from ...model.rulebook.symbols import TARGET
from ..editing.editor import Editor
from ..editing.editor_spec import EditorSpec, GoalForm, Tool
from ..editing.forms import attribute_forms
from ..editing.forms.hex_forms import brush, hexes_in, map_brushes
from ..load import Document
from .display import MARKS, display

_CONTENTS = ("position", "hexes")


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


def _add_one(keys: Sequence[str], editor: Editor, document: Document, places: Sequence[str]) -> None:
    """Count one more under each of these keys, in each hex."""
    for place in hexes_in(places[0]):
        here = facts.CONTENTS.row(document.scenario.board, place)
        for key in keys:
            brush("", "", key, getattr(here, key) + 1, _CONTENTS).use(editor, document, [place])


def _clear(editor: Editor, document: Document, places: Sequence[str]) -> None:
    for key in ("dacs", "active", "pacs"):
        brush("", "", key, 0, _CONTENTS).use(editor, document, places)


def _orders_of(stack: Stack) -> list[Kind]:
    tallies = {stack.leaves(TARGET).tally, *(tally for use, tally in orders.USES.items() if use.stack is stack)}
    return [kind for kind in orders.FORMS if any(weight.tally in tallies for weight in kind.adds)]


def _counted(label: str, verb: str) -> GoalForm:
    return GoalForm(label, {verb: None, "count": 1, "worth": 10, "by": None})


EDITOR_SPEC = EditorSpec(
    display=display,
    forms=attribute_forms.general_forms,
    place_forms=attribute_forms.place_forms,
    unit_forms=attribute_forms.unit_forms,
    tables=attribute_forms.tables,
    tools=(
        *map_brushes(TERRAINS, MARKS, *(brush("Center", center, "center", center) for center in (*CENTERS, "none"))),
        Tool("Join", "road", partial(_link, "roads", True), pair=True),
        Tool("Join", "no road", partial(_link, "roads", False), pair=True),
        Tool("Join", "water between", partial(_link, "water", True), pair=True),
        Tool("Join", "no water", partial(_link, "water", False), pair=True),
        Tool("Insurgents", "add a DAC", partial(_add_one, ["dacs"])),
        Tool("Insurgents", "add an Active DAC", partial(_add_one, ["dacs", "active"])),
        Tool("Insurgents", "add a PAC", partial(_add_one, ["pacs"])),
        Tool("Insurgents", "no DACs or PACs", _clear),
        brush("Control", "Insurgent", "control", "insurgent", _CONTENTS),
        brush("Control", "COIN", "control", "coin", _CONTENTS),
        brush("Control", "in a ZOC", "zoc", True, _CONTENTS),
        brush("Control", "in no ZOC", "zoc", False, _CONTENTS),
    ),
    goals=(
        GoalForm("Attack", {"attack": None, "result": "retreat", "chance": "70%", "worth": None, "by": None}),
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
)
