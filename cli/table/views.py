"""What the page is told, as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import cache
from typing import Any

from ... import api
from ...api import answers, offers
from ...api.desk import Desk, ScenarioDesk
from ...api.game_desk import GameDesk
from ...api.scenes import Scene, scene_of
from ...scenarios.blanks import blanks_in
from ...scenarios.catalogue import TITLES, find_title
from ...scenarios.editing import Editor
from ...scenarios.kit import Cell, Form, kit_of
from ...scenarios.save import flow
from ..picture.draw import draw
from ..picture.key import sentences
from .room import Room

Json = dict[str, Any]


def start(room: Room) -> Json:
    examples, games = api.examples(), []
    for title in (one() for one in TITLES.values()):
        game, own = title.game, {file.name for file in title.folder.joinpath("examples").iterdir()}
        told = {name: about.removeprefix(f"{game.title}. ") for name, about in examples.items() if name in own}
        games.append({"name": game.name, "title": game.title, "examples": told})
    return {"folder": str(room.folder.root), "files": room.folder.scenarios(), "games": games}


def state(room: Room, after: bool) -> Json:
    if (desk := room.desk) is None:
        return {"revision": room.revision, "name": None}
    scene, editor = scene_of(desk.scenario, after=after), Editor(desk.data)
    if isinstance(desk, ScenarioDesk):
        scene.check.notes += desk.draft.notes
    return {
        "revision": room.revision,
        "name": desk.name,
        "behind": room.behind.name if room.behind else None,
        "witness": room.shows_a_witness,
        "outside": desk.changed_outside(),
        "game": _game(desk.title.game.name),
        **picture(scene),
        "heading": scene.display.heading,
        "needs": needs(desk, scene.check.needs),
        "effect_needs": needs(
            desk, [need for one in scene.check.effects for need in one.needs if need not in scene.check.needs]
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
        "at_large": [asdict(one) for one in offers.at_large(desk.scenario)],
        "goals": editor.items(["goals"]),
        "budget": editor.get(["budget"]),
        "rulings": editor.get(["rulings"]) or {},
        "house_rules": bool(editor.get(["house_rules"])),
        **_standing(desk),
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


def _standing(desk: Desk) -> Json:
    if isinstance(desk, GameDesk):
        play = desk.game.state()
        # A position names only the phases that take orders, and a game stops in the others too.
        tracks = [f"Turn {play.turn}"] * (play.phase != "Setup") + [play.phase]
        heading = ", ".join(tracks + [f"Jihad level {play.jihad}"] * (play.jihad is not None))
        return {
            "written": True,
            "unsaved": False,
            "can_undo": desk.can_undo,
            "play": play.to_json(),
            "heading": heading,
        }
    assert isinstance(desk, ScenarioDesk)
    history = {"can_undo": bool(desk.earlier), "can_redo": bool(desk.later)}
    return {"written": desk.draft.written, "unsaved": desk.unsaved, "play": None, **history}


@cache
def _game(name: str) -> Json:
    title = find_title(name)
    kit, game = kit_of(title), title.game
    return {
        "name": name,
        "title": game.title,
        "plays": kit.plays,
        "has_odds": game.theatre is not None,
        "arranged": kit.lies is not None,
        "eliminated": kit.eliminated,
        "tools": [{"group": one.group, "label": one.label, "pair": one.pair} for one in kit.tools],
        "goals": [asdict(one) for one in kit.goals],
        "rulings": [asdict(one) for one in api.rules(name).rulings],
    }


def needs(desk: Desk, found: Iterable[answers.Need]) -> list[Json]:
    once_each = {one.line: one for one in found}.values()
    return [asdict(one) | {"blanks": list(map(asdict, blanks_in(one.line, desk.kit.blanks)))} for one in once_each]


def forms(desk: Desk, place: str | None, unit: str | None) -> list[Json]:
    document, kit = desk.scenario._document, desk.kit
    if unit:
        return _forms(kit.unit_forms(document, unit))
    return _forms(kit.place_forms(document, place) if place else kit.forms(document))


def tables(desk: Desk) -> list[Json]:
    return [
        vars(one)
        | {"rows": _forms(one.rows), "required": None if one.required is None else list(map(_cell, one.required))}
        for one in desk.kit.tables(desk.scenario._document)
    ]


def _forms(found: Sequence[Form]) -> list[Json]:
    return [{"title": one.title, "cells": list(map(_cell, one.cells))} for one in found if one.cells]


def _cell(cell: Cell) -> Json:
    value = cell.value
    text = "" if value is None else flow(value)[1:-1] if isinstance(value, list) else str(value)
    return vars(cell) | {"value": text.lower() if isinstance(value, bool) else text}
