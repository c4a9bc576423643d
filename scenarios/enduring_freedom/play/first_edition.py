"""The start of a record of the first edition, as it was understood when that game began."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...load import Document, load_data
from ...schema.names import key
from ...text.source import to_data

_RULINGS = {"fire-at-close-support": "cas-phase", "air-defence-weight": "light", "concealment": "everywhere"}
"""They hold whatever the record says of them."""
_THEN_FIGHTERS = {key(word) for word in ("aaa", "anti-aircraft", "anti-air", "flak", "sam")}
_NOTE = (
    "Warning: in this game an Islamist with no type, or one such as anti-aircraft, is plain fighters, as when it "
    "began. To change that from its start, give the counter a type such as air defence or ambush."
)


def as_played(start: Document) -> Document:
    """With the rulings and the Islamists under which its log was played. The record's own text is not changed."""
    written = to_data(start.tree)
    if (data := _typed_as_then(written)) != written:
        then = load_data(data, start.definition)
        if _islamists(then) != _islamists(start):
            start = replace(then, scenario=replace(then.scenario, notes=(*then.scenario.notes, _NOTE)))
    scenario = start.scenario
    if scenario.rulings is None:
        return replace(start, scenario=replace(scenario, readings={**scenario.readings, **_RULINGS}))
    return replace(start, scenario=replace(scenario, rulings={**scenario.rulings, **_RULINGS}))


def _islamists(document: Document) -> tuple[object, ...]:
    board: Any = document.scenario.board
    return board.components.islamist_names, board.position.islamists, board.position.islamists_eliminated


def _typed_as_then(written: dict[str, Any]) -> dict[str, Any]:
    """A row of the mix took no type from its name."""
    components, position = written.get("components") or {}, written.get("position") or {}
    mix = {
        name: _as_fighters({"type": None} | (row or {})) for name, row in (components.get("islamists") or {}).items()
    }
    shown = {name: _as_fighters(one) for name, one in position.items() if name.startswith("islamists")}
    typed = written | {"position": position | shown} if shown else written
    return typed | {"components": components | {"islamists": mix}} if mix else typed


def _as_fighters(value: Any) -> Any:
    """With `fighters` in place of each type, at any depth, that was then taken for that."""
    if isinstance(value, list):
        return list(map(_as_fighters, value))
    if not isinstance(value, dict):
        return value
    if "type" in value and (not value["type"] or key(str(value["type"])) in _THEN_FIGHTERS):
        return value | {"type": "fighters"}
    return {name: _as_fighters(one) for name, one in value.items()}
