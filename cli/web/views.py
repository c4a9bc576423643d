"""What the page is told, as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import cache
from typing import Any

from ... import api
from ...api import answers
from ...api.workbench import offers
from ...api.workbench.editor_session import EditorSession, ScenarioDesk
from ...api.workbench.play_session import PlaySession
from ...api.workbench.scenes import Scene, scene_of
from ...scenarios.editing.blanks import blanks_in
from ...scenarios.editing.editor import Editor
from ...scenarios.editing.editor_spec import Cell, Form, editor_spec_of
from ...scenarios.games import GAMES, find_game
from ...scenarios.text.save import flow
from ..map.draw import draw
from ..map.key import sentences
from .workspace import Workspace

Json = dict[str, Any]


def start(workspace: Workspace) -> Json:
    examples, games = api.examples(), []
    for definition in (one() for one in GAMES.values()):
        game, own = definition.game, {file.name for file in definition.folder.joinpath("examples").iterdir()}
        told = {name: about.removeprefix(f"{game.title}. ") for name, about in examples.items() if name in own}
        games.append({"name": game.name, "title": game.title, "examples": told})
    return {"folder": str(workspace.folder.root), "files": workspace.folder.scenarios(), "games": games}


def state(workspace: Workspace, after: bool) -> Json:
    if (session := workspace.session) is None:
        return {"revision": workspace.revision, "name": None}
    scene, editor = scene_of(session.scenario, after=after), Editor(session.data)
    if isinstance(session, ScenarioDesk):
        scene.check.notes += session.draft.notes
    return {
        "revision": workspace.revision,
        "name": session.name,
        "behind": workspace.behind.name if workspace.behind else None,
        "witness": workspace.shows_a_witness,
        "outside": session.changed_outside(),
        "game": _game(session.definition.game.name),
        **picture(scene),
        "heading": scene.display.heading,
        "needs": needs(session, scene.check.needs),
        "effect_needs": needs(
            session, [need for one in scene.check.effects for need in one.needs if need not in scene.check.needs]
        ),
        "units": [
            {
                "name": one.handle,
                "nameless": one.nameless,
                "place": one.place,
                "about": one.about,
                "stand_in": one.stand_in,
            }
            for one in scene.display.chits
            if one.takes_orders
        ],
        "reserves": [one.name for one in scene.display.spaces if one.shape == "reserve"],
        "at_large": [asdict(one) for one in offers.at_large(session.scenario)],
        "goals": editor.items(["goals"]),
        "budget": editor.get(["budget"]),
        "rulings": editor.get(["rulings"]) or {},
        "house_rules": bool(editor.get(["house_rules"])),
        **_standing(session),
    }


def picture(scene: Scene) -> Json:
    return {
        "svg": draw(scene, "page"),
        "key": sentences(scene),
        "check": scene.check.to_json(),
        "arrows": [asdict(one) for one in scene.arrows],
        "loads": [asdict(one) for one in scene.loads],
        "violation_places": scene.violation_places,
        "funds": scene.funds,
    }


def _standing(session: EditorSession) -> Json:
    if isinstance(session, PlaySession):
        play = session.game.state()
        # A position names only the phases that take orders, and a game stops in the others too.
        tracks = [f"Turn {play.turn}"] * (play.phase != "Setup") + [play.phase]
        heading = ", ".join(tracks + [f"Jihad level {play.jihad}"] * (play.jihad is not None))
        return {
            "written": True,
            "unsaved": False,
            "can_undo": session.can_undo,
            "play": play.to_json(),
            "heading": heading,
        }
    assert isinstance(session, ScenarioDesk)
    history = {"can_undo": bool(session.earlier), "can_redo": bool(session.later)}
    return {"written": session.draft.written, "unsaved": session.unsaved, "play": None, **history}


@cache
def _game(name: str) -> Json:
    definition = find_game(name)
    editor_spec, game = editor_spec_of(definition), definition.game
    return {
        "name": name,
        "title": game.title,
        "plays": editor_spec.plays,
        "has_odds": game.combat_model is not None,
        "arranged": editor_spec.lies is not None,
        "eliminated": editor_spec.eliminated,
        "tools": [{"group": one.group, "label": one.label, "pair": one.pair} for one in editor_spec.tools],
        "goals": [asdict(one) for one in editor_spec.goals],
        "rulings": [asdict(one) for one in api.rules(name).rulings],
    }


def needs(session: EditorSession, found: Iterable[answers.Need]) -> list[Json]:
    once_each = {one.line: one for one in found}.values()
    return [
        asdict(one) | {"blanks": list(map(asdict, blanks_in(one.line, session.editor_spec.blanks)))}
        for one in once_each
    ]


def forms(session: EditorSession, place: str | None, unit: str | None) -> list[Json]:
    document, editor_spec = session.scenario._document, session.editor_spec
    if unit:
        return _forms(editor_spec.unit_forms(document, unit))
    return _forms(editor_spec.place_forms(document, place) if place else editor_spec.forms(document))


def tables(session: EditorSession) -> list[Json]:
    return [
        vars(one)
        | {"rows": _forms(one.rows), "required": None if one.required is None else list(map(_cell, one.required))}
        for one in session.editor_spec.tables(session.scenario._document)
    ]


def _forms(found: Sequence[Form]) -> list[Json]:
    return [{"title": one.title, "cells": list(map(_cell, one.cells))} for one in found if one.cells]


def _cell(cell: Cell) -> Json:
    value = cell.value
    text = "" if value is None else flow(value)[1:-1] if isinstance(value, list) else str(value)
    return vars(cell) | {"value": text.lower() if isinstance(value, bool) else text}
