"""What the page is told of a workspace, as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import lru_cache
from hashlib import sha256
from typing import Any

from ...model.engine.wishes import Wish
from ...scenarios.definition import GameDefinition
from ...scenarios.editing.editor import Editor
from ...scenarios.editing.editor_spec import Cell, Form
from ...scenarios.editing.forms.blanks import blanks_in
from ...scenarios.editing.forms.procedure_forms import ProcedureForm
from ...scenarios.editing.forms.rule_forms import TRAILS, entries_in, goal_forms, rule_forms
from ...scenarios.games import GAMES
from ...scenarios.load import Basis
from ...scenarios.own_game.starter import example_games
from ...scenarios.play_part import FactsMissing
from ...scenarios.text.errors import InputError
from ...scenarios.text.rewrite import gist
from ...scenarios.text.save import flow
from ...scenarios.text.source import to_data
from .. import answers, convert
from ..dice.table_odds import states_its_dice
from ..files import about_example
from ..rulebook import rulings_of
from . import copy_view, next_turn, offers
from .editor_session import EditorSession
from .play_session import PlaySession
from .recovery import original_of
from .scenario_session import ScenarioSession
from .scenes import Chit, Scene
from .workspace import Workspace

Json = dict[str, Any]


def start(workspace: Workspace) -> Json:
    """The first screen: the folder's files, and what each game offers."""
    games = [_offered(load()) for load in GAMES.values()]
    own = {one.name: about_example(one) for one in example_games()}
    folder = workspace.folder
    files = [name for name in folder.scenarios() if folder.root / name not in workspace.recovery.paths]
    return {"folder": str(folder.root), "files": files, "games": games, "own_examples": own}


def left_over(workspace: Workspace) -> list[Json]:
    """The unsaved work that can be restored."""
    name = workspace.folder.name_of
    return [
        {"name": name(one), "of": name(original_of(one) or one), "time": one.stat().st_mtime}
        for one in workspace.left_over()
    ]


def safety(workspace: Workspace) -> Json:
    """Where the unsaved changes have been written, or why they could not be."""
    recovery = workspace.recovery
    return {"kept": list(map(workspace.folder.name_of, recovery.paths)), "not_kept": recovery.trouble}


def _offered(definition: GameDefinition) -> Json:
    game = definition.game
    return {
        "name": game.name,
        "title": game.title,
        "displayed": definition.load_editor is not None,
        "starts": definition.shipped("starter.yaml") is not None,
        "examples": {one.name: about_example(one).removeprefix(f"{game.title}. ") for one in definition.examples()},
    }


def state(workspace: Workspace, scene: Scene) -> Json:
    """All but the picture of the open session, whose scene this is."""
    session = workspace.open_session
    # The components can be large, and no order changes them.
    listed, digest = _of_components(session.scenario._document.basis)
    editor, whole = Editor(session.data | {"components": listed}), session.data | {"components": digest}
    if isinstance(session, ScenarioSession):
        scene.check.notes += session.draft.notes
    return {
        "revision": workspace.revision,
        "name": session.name,
        "digest": _digest(whole),
        "position_digest": _digest(
            {key: one for key, one in whole.items() if key not in ("orders", "goals", "wishes")}
        ),
        "copy": copy_view.standing(session),
        "behind": workspace.behind.name if workspace.behind else None,
        "witness": workspace.shows_a_witness,
        "outside": session.changed_outside(),
        "game": _game(session.definition),
        "heading": scene.display.heading,
        "needs": needs(session, scene.check.needs),
        "effect_needs": needs(
            session, [need for one in scene.check.effects for need in one.needs if need not in scene.check.needs]
        ),
        "risk_needs": needs(session, list(dict.fromkeys(need for one in scene.check.at_risk for need in one.needs))),
        "dice_needs": needs(session, _for_the_dice(scene.check)),
        "units": [_unit(one) for one in scene.display.chits if one.takes_orders],
        "reserves": [one.name for one in scene.display.spaces if one.shape == "reserve"],
        "at_large": [asdict(one) for one in offers.at_large(session.scenario)],
        "goals": editor.items(["goals"]),
        "wishes": list(map(_wish, session.scenario._document.scenario.wishes)),
        "budget": editor.get(["budget"]),
        "rulings": editor.get(["rulings"]) or {},
        "entries": entries_in(editor, session.definition),
        "stand_in_procedures": _stand_in_procedures(session),
        **_progress(session),
    }


def _wish(wish: Wish) -> Json:
    """One that is a plain goal has that goal's keys too, though it was typed as a phrase."""
    return {"text": wish.text, "written": wish.written, "goal": wish.keys if wish.goal and not wish.ban else None}


def _stand_in_procedures(session: EditorSession) -> list[dict[str, str]]:
    form = session.editor_spec.procedure_form
    return list(map(form.texts_of, form.stand_ins(session.scenario._document))) if form else []


def _procedure_form(form: ProcedureForm) -> Json:
    fields = {key: list(map(asdict, getattr(form, key))) for key in ("fields", "result_fields")}
    return {"statement": "procedure", "about": form.about, **fields}


@lru_cache(maxsize=2)
def _of_components(basis: Basis) -> tuple[Json, str]:
    """Their lists of rules, and a digest of them all."""
    components = to_data(basis.whole.get("components")) or {}
    keys = (trail[1] for trail in TRAILS.values() if trail[0] == "components")
    return {key: components.get(key) for key in keys}, _digest({"components": components})


def _digest(data: Json) -> str:
    """Tells the page whether an answer that it holds is still about what is open."""
    return sha256(repr(sorted((key, gist(one)) for key, one in data.items() if gist(one))).encode()).hexdigest()


def _for_the_dice(check: answers.CheckAnswer) -> list[answers.Need]:
    asking = [*(one.needs for one in check.battles), *(one.needs for one in check.dice)]
    return list(dict.fromkeys(need for some in asking for need in some if need not in check.needs))


def _unit(chit: Chit) -> Json:
    return {"name": chit.handle} | {key: getattr(chit, key) for key in ("nameless", "place", "about", "stand_in")}


def _progress(session: EditorSession) -> Json:
    if isinstance(session, PlaySession):
        play, wording = session.game.state(), session.game.wording
        # A position names only the phases that take orders, and a game stops in the others too.
        when = play.phase if play.phase == "Setup" else f"Turn {play.turn}, {play.phase}"
        return {
            "written": True,
            "unsaved": False,
            "can_undo": session.can_undo,
            "can_redo": session.can_redo,
            "play": play.to_json() | {"chances": wording.chances, "routine_choices": wording.routine_choices},
            "heading": ", ".join([when, *wording.tracks(play)]),
        }
    assert isinstance(session, ScenarioSession)
    history: Json = {"can_undo": bool(session.earlier), "can_redo": bool(session.later)}
    if offered := next_turn.offered(session.scenario, session.data, session.last_advance):
        history["advance"] = offered | {"needs": needs(session, offered.get("needs", ()))}
    return {"written": session.draft.written, "unsaved": session.unsaved, "play": None, **history}


def _game(definition: GameDefinition) -> Json:
    editor_spec, game = definition.editor(), definition.game
    return {
        "name": game.name,
        "title": game.title,
        "own": definition.mapping is not None,
        "plays": definition.load_play is not None,
        "has_best_turn": game.combat_model is not None,
        "table_odds": states_its_dice(definition.game),
        "odds": asdict(definition.odds().wording) if definition.load_odds else None,
        "nameless": bool(editor_spec.nameless),
        "arranged": editor_spec.lies is not None,
        "eliminated": definition.format.declared.eliminated,
        "tools": [{"group": one.group, "label": one.label, "pair": one.pair} for one in editor_spec.tools],
        "goals": [asdict(one) for one in editor_spec.goals],
        "rule_forms": [asdict(one) for one in rule_forms()],
        "procedure_form": editor_spec.procedure_form and _procedure_form(editor_spec.procedure_form),
        "goal_forms": [asdict(one) for one in goal_forms(definition)],
        "rulings": [asdict(one) for one in rulings_of(game)],
    }


def needs(session: EditorSession, found: Iterable[answers.Need]) -> list[Json]:
    once_each = {one.line: one for one in found}.values()
    return [
        asdict(one) | {"blanks": list(map(asdict, blanks_in(one.line, session.definition.format.declared.blanks())))}
        for one in once_each
    ]


def refused(workspace: Workspace, error: InputError) -> Json:
    """The mistakes, with paths from the workspace's folder, and any look-ups that would mend them."""
    root, session = str(workspace.folder.root), workspace.session
    errors = [asdict(one) | {"file": one.file.removeprefix(root).lstrip("/\\")} for one in error.mistakes]
    for one in errors:
        if session and not one["file"]:
            one["message"] = copy_view.in_page_words(one["message"], session.definition)
    missing = needs(session, convert.needs_of(error.facts)) if isinstance(error, FactsMissing) and session else []
    return {"errors": [*errors, *({"message": note} for note in error.notes)], "needs": missing}


def forms(session: EditorSession, place: str | None, unit: str | None) -> list[Json]:
    document, editor_spec = session.scenario._document, session.editor_spec
    if unit:
        return _forms(editor_spec.unit_forms(document, unit))
    return _forms(editor_spec.place_forms(document, place) if place else editor_spec.forms(document))


def tables(session: EditorSession) -> list[Json]:
    counters = [one.section for one in session.definition.layouts if one.counted]
    return [
        vars(one)
        | {"renames": one.required is not None and one.trail[-1] in counters}
        | {"chart": one.trail[1:] not in [(layout.section,) for layout in session.definition.layouts]}
        | {"rows": _forms(one.rows), "required": None if one.required is None else list(map(_cell, one.required))}
        for one in session.editor_spec.tables(session.scenario._document)
    ]


def _forms(found: Sequence[Form]) -> list[Json]:
    return [{"title": one.title, "cells": list(map(_cell, one.cells))} for one in found if one.cells]


def _cell(cell: Cell) -> Json:
    value = cell.value
    text = "" if value is None else flow(value)[1:-1] if isinstance(value, list) else str(value)
    return vars(cell) | {"value": text.lower() if isinstance(value, bool) else text}
