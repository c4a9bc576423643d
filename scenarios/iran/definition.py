"""The record of Next War: Iran."""

from __future__ import annotations

from importlib.resources import files
from typing import TYPE_CHECKING, Any

from ...model.iran.more_facts.fighting import CHART
from ..definition import GameDefinition
from ..next_war.results_sheet import layout_of
from . import reader, schema

if TYPE_CHECKING:
    from ...model.engine.carryover import Carryover
    from ...model.engine.situation import Situation
    from ..editing.editor_spec import EditorSpec


def _editor() -> EditorSpec:
    from .editor_spec import EDITOR_SPEC

    return EDITOR_SPEC


def _carryover() -> Carryover:
    from ...model.iran.carryover import CARRYOVER

    return CARRYOVER


def _set_up(situation: Situation) -> dict[str, Any]:
    from .witness import sections_for

    return sections_for(situation)


DEFINITION = GameDefinition(
    schema.FORMAT,
    reader.Reader,
    folder=files(__package__),
    printed_facts=schema.printed_facts,
    more_layouts=(layout_of(CHART.table),),
    set_up=_set_up,
    load_editor=_editor,
    load_carryover=_carryover,
)
