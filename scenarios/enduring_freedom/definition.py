"""The record of Enduring Freedom."""

from __future__ import annotations

from importlib.resources import files
from typing import TYPE_CHECKING, Any

from ..definition import GameDefinition
from . import reader, schema

if TYPE_CHECKING:
    from ...model.engine.carryover import Carryover
    from ...model.engine.situation import Situation
    from ..editing.editor_spec import EditorSpec
    from ..odds_part import OddsPart
    from ..play_part import PlayPart


def _editor() -> EditorSpec:
    from .editor_spec import EDITOR_SPEC

    return EDITOR_SPEC


def _odds() -> OddsPart:
    from .odds.part import ODDS

    return ODDS


def _play() -> PlayPart:
    from .play.recorded_game import PLAY

    return PLAY


def _carryover() -> Carryover:
    from ...model.enduring_freedom.carryover import CARRYOVER

    return CARRYOVER


def _set_up(situation: Situation) -> dict[str, Any]:
    from .witness import sections_for

    return sections_for(situation)


DEFINITION = GameDefinition(
    schema.FORMAT,
    reader.Reader,
    folder=files(__package__),
    printed_facts=lambda: [(str(fact.rule), str(fact.says)) for fact in schema.printed().facts],
    set_up=_set_up,
    load_editor=_editor,
    load_carryover=_carryover,
    load_odds=_odds,
    load_play=_play,
)
