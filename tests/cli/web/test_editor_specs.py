"""Each game's forms, tools and goals write what its reader takes."""

import pytest

from staffwork import api
from staffwork.api.workbench.scenes import scene_of
from staffwork.api.workbench.workspace import Workspace
from staffwork.scenarios.editing.editor import Editor
from staffwork.scenarios.editing.folder import Folder
from staffwork.scenarios.games import GAMES
from staffwork.scenarios.load import load_data

PLACES = {
    "enduring-freedom": ["Farah", "Ghazni"],
    "next-war-iran": ["2204", "2205"],
    "next-war-insurgency": ["1010", "1011"],
}


@pytest.fixture(params=GAMES)
def session(request, folder):
    workspace = Workspace(Folder(folder))
    workspace.start(request.param, practice=False, discard=False)
    return workspace.session


def test_every_tool_changes_the_file_and_the_change_is_saved(session):
    places = PLACES[session.definition.game.name]
    for number, tool in enumerate(session.editor_spec.tools):
        before = session.data, session.components()
        session.use_tool(number, places)
        assert (session.data, session.components()) != before, tool.label
    drawn = scene_of(session.scenario).display
    session.save()
    assert scene_of(api.load(session.draft.path)).display == drawn


def test_every_goal_can_be_added(session):
    subjects = {"place": PLACES[session.definition.game.name][0], "unit": "173 Abn"}
    for form in session.editor_spec.goals:
        verb = next(iter(form.start))
        session.set_goals([{**form.start, verb: subjects.get(form.on, form.start[verb])}])
        assert list(session.data["goals"][0]) == [
            key for key, one in form.start.items() if one is not None or key == verb
        ]


def test_a_cell_shows_what_was_entered_as_the_users_own(session):
    place = PLACES[session.definition.game.name][0]

    def cells(document):
        return {one.trail: one for form in session.editor_spec.place_forms(document, place) for one in form.cells}

    editor = Editor(session.data)
    simple = [one for one in cells(session.scenario._document).values() if one.sort in ("number", "tick", "choice")]
    entered = {one.trail: {"number": 2, "tick": True}.get(one.sort) or one.choices[0] for one in simple}
    for trail, value in entered.items():
        editor.put(trail, value)
    shown = cells(load_data(editor.data))
    assert {trail: (shown[trail].value, shown[trail].source) for trail in entered} == {
        trail: (value, "own") for trail, value in entered.items()
    }


@pytest.mark.parametrize("game", GAMES)
def test_the_practice_sets_values_are_marked_in_every_table(game, folder):
    workspace = Workspace(Folder(folder))
    workspace.start(game, practice=True, discard=False)
    tables = workspace.session.editor_spec.tables(workspace.session.scenario._document)
    sources = {cell.source for table in tables for row in table.rows for cell in row.cells}
    assert "stand-in" in sources and "own" not in sources
