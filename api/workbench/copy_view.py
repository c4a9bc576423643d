"""What the page is told of the owner's copy, and of a table that is pasted into it."""

from __future__ import annotations

import re
from dataclasses import asdict
from typing import Any

from ...scenarios.definition import GameDefinition
from ...scenarios.editing.forms.pasting import preview
from ...scenarios.editing.provenance import label
from ...scenarios.editing.unknown import parts_of
from ...scenarios.spreadsheets.layout import OTHER_END
from ...scenarios.text.source import to_data
from .editor_session import EditorSession

Json = dict[str, Any]


def standing(session: EditorSession) -> Json:
    """Where the facts that are entered now go."""
    copy = session.copy
    return {
        "name": copy and copy.path.name,
        "what_if": session.what_if,
        "movable": session.facts_to_move(),
        "notes": session.copy_notes,
    }


def progress(session: EditorSession) -> Json:
    """What is still unknown of the open components, and the headings of each sort of table that can be pasted."""
    parts = parts_of(session.scenario._document)
    headings = {
        one.label: [one.names[0], *([OTHER_END] if one.pairs else map(label, one.fields))]
        for one in session.definition.layouts
    }
    return {"parts": list(map(asdict, parts)), "headings": headings}


def pasted(session: EditorSession, text: str, table: str) -> Json:
    """What pasting this would enter. It raises what would be refused, and changes nothing."""
    notes: list[str] = []
    before, layers = session.components(), session.definition.layers
    more = session.read_pasted(text, table, notes)
    whole = session.load(session.data | {"components": to_data(layers.laid_over(before, more))})
    notes += (one for one in whole._document.scenario.notes if one not in session.scenario._document.scenario.notes)
    return {"tables": list(map(asdict, preview(layers, more, before))), "notes": notes}


def in_page_words(message: str, definition: GameDefinition) -> str:
    """A mistake in what was entered by a form, with the file's keys put as the page shows them."""
    declared = definition.format.declared
    sections, keys = declared.components.attributes, {one.key for one in declared.file.all_attributes()}

    def table(found: re.Match[str]) -> str:
        one = sections.get(found[1])
        return f"under My copy, in {one.title or label(one.key).capitalize()}" if one else found[0]

    def field(found: re.Match[str]) -> str:
        name = found[1] or found[2]
        return f"“{label(name)}”" if name in keys else found[0]

    message = re.sub(r"under `(?:components: )?(\w+)`", table, message)
    return re.sub(r"`(?:components: )?(\w+):?`|^'(\w+)'(?= )", field, message)
