"""The forms and tools that edit a scenario of a user's game. All follow from its declarations."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from ..editing.editor import Editor
from ..editing.editor_spec import EditorSpec, Tool
from ..editing.forms import attribute_forms
from ..load import Document
from .attributes import OwnDeclarations
from .display import display
from .outline import Outline

_PLACES = ("components", "places")
_MOST_BRUSHES = 12
"""An attribute with more choices than this is set in a place's form alone."""


def editor_spec(outline: Outline, declared: OwnDeclarations) -> EditorSpec:
    return EditorSpec(
        display=partial(display, outline),
        forms=attribute_forms.general_forms,
        place_forms=attribute_forms.place_forms,
        unit_forms=attribute_forms.unit_forms,
        tables=attribute_forms.tables,
        tools=tuple(_tools(outline)),
        lies=(lambda document, place: (*_PLACES, place, "at")) if declared.has_points else None,
    )


def _tools(outline: Outline) -> Iterator[Tool]:
    for link in outline.links:
        yield Tool("Join", link, partial(_join, link, True), pair=True)
        yield Tool("Join", f"no {link}", partial(_join, link, False), pair=True)
    for name, sort in outline.place.items():
        if sort == "flag":
            yield Tool("Flags", name, partial(_state, name, True))
            yield Tool("Flags", f"no {name}", partial(_state, name, None))
        elif isinstance(sort, tuple) and len(sort) <= _MOST_BRUSHES:
            yield from (Tool(name.capitalize(), choice, partial(_state, name, choice)) for choice in sort)


def _state(attribute: str, value: object, editor: Editor, _: Document, places: Sequence[str]) -> None:
    editor.put((*_PLACES, places[0], attribute), value)


def _join(link: str, wanted: bool, editor: Editor, _: Document, pair: Sequence[str]) -> None:
    def is_the_pair(written: Sequence[str]) -> bool:
        return all(any(editor.same(end, name) for name in written) for end in pair)

    pairs = editor.items(trail := ("components", "links", link))
    if wanted != any(map(is_the_pair, pairs)):
        editor.put(trail, [*pairs, list(pair)] if wanted else [one for one in pairs if not is_the_pair(one)])
