"""Giving a counter another name. The old one is kept under `renamed`, so that other files which use it still open."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from ..copies.store import RENAMED
from ..schema.names import Names
from ..text.errors import quoted, refusal
from .editor import Editor, Trail

_RENAMED = ("components", RENAMED)


def rename_row(editor: Editor, trail: Trail, name: str) -> None:
    """Rename the row at the end of the trail, and its counters wherever the scenario names them."""
    *above, old = trail
    table = editor.get(above) or {}
    if not name:
        raise refusal("Give the counter a name.")
    if not any(editor.same(one, old) for one in table):
        raise refusal(f"{quoted(old)} is not a counter that you entered, so it keeps its name.")
    if not editor.same(old, name) and any(editor.same(one, name) for one in table):
        raise refusal(f"{quoted(name)} is in the table already.")
    names = Names("", [])
    names.accept_former({old: name})
    editor.put(above, {names.now_called(one): row for one, row in table.items()})
    earlier = {was: names.now_called(str(now)) for was, now in (editor.get(_RENAMED) or {}).items()}
    editor.put(
        _RENAMED, {was: now for was, now in (earlier | {old: name}).items() if not editor.same(was, now)} or None
    )
    _respell(editor, names.now_called)


def use_present_names(editor: Editor, units: Iterable[str]) -> None:
    """Write each counter that the scenario calls by a former name under the one that it now has."""
    if renamed := editor.get(_RENAMED):
        names, present = Names("", [], names=units), Names("", [], names=units)
        names.accept_former({was: str(now) for was, now in renamed.items()})
        _respell(editor, lambda text: text if present.get(text) else names.get(text) or text)


def _respell(editor: Editor, now_called: Callable[[str], str]) -> None:
    def respelt(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: respelt(one) for key, one in value.items()}
        if isinstance(value, list):
            return list(map(respelt, value))
        return now_called(value) if isinstance(value, str) else value

    for section in {"position", "orders", "goals", "wishes"} & editor.data.keys():
        editor.data[section] = respelt(editor.data[section])
