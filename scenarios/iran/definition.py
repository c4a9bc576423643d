"""The record of Next War: Iran."""

from __future__ import annotations

from importlib.resources import files
from typing import TYPE_CHECKING

from ...model.iran.game import GAME
from ..definition import GameDefinition
from . import components, reader, schema

if TYPE_CHECKING:
    from ..editing.editor_spec import EditorSpec


def _editor() -> EditorSpec:
    from .editor_spec import EDITOR_SPEC

    return EDITOR_SPEC


DEFINITION = GameDefinition(
    GAME,
    schema.File,
    schema.Components,
    reader.read,
    folder=files(__package__),
    printed_facts=components.printed_facts,
    load_editor=_editor,
)
