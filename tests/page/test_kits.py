"""Each game's forms, tools and goals write what its reader takes."""

import pytest

from staffwork import api
from staffwork.api.scenes import scene_of
from staffwork.cli.table.room import Room
from staffwork.scenarios.catalogue import TITLES
from staffwork.scenarios.editing import Editor
from staffwork.scenarios.folder import Folder
from staffwork.scenarios.load import load_data

PLACES = {
    "enduring-freedom": ["Farah", "Ghazni"],
    "next-war-iran": ["2204", "2205"],
    "next-war-insurgency": ["1010", "1011"],
}


@pytest.fixture(params=TITLES)
def desk(request, folder):
    room = Room(Folder(folder))
    room.start(request.param, practice=False, discard=False)
    return room.desk


def test_every_tool_changes_the_file_and_the_change_is_saved(desk):
    places = PLACES[desk.title.game.name]
    for number, tool in enumerate(desk.kit.tools):
        before = desk.data
        desk.use_tool(number, places)
        assert desk.data != before, tool.label
    drawn = scene_of(desk.scenario).display
    desk.save()
    assert scene_of(api.load(desk.draft.path)).display == drawn


def test_every_goal_can_be_added(desk):
    subjects = {"place": PLACES[desk.title.game.name][0], "unit": "173 Abn"}
    for form in desk.kit.goals:
        verb = next(iter(form.start))
        desk.set_goals([{**form.start, verb: subjects.get(form.on, form.start[verb])}])
        assert list(desk.data["goals"][0]) == [key for key, one in form.start.items() if one is not None or key == verb]


def test_a_cell_shows_what_was_entered_as_the_users_own(desk):
    place = PLACES[desk.title.game.name][0]

    def cells(document):
        return {one.trail: one for form in desk.kit.place_forms(document, place) for one in form.cells}

    editor = Editor(desk.data)
    simple = [one for one in cells(desk.scenario._document).values() if one.sort in ("number", "tick", "choice")]
    entered = {one.trail: {"number": 2, "tick": True}.get(one.sort) or one.choices[0] for one in simple}
    for trail, value in entered.items():
        editor.put(trail, value)
    shown = cells(load_data(editor.data))
    assert {trail: (shown[trail].value, shown[trail].source) for trail in entered} == {
        trail: (value, "own") for trail, value in entered.items()
    }


@pytest.mark.parametrize("game", TITLES)
def test_the_practice_sets_values_are_marked_in_every_table(game, folder):
    room = Room(Folder(folder))
    room.start(game, practice=True, discard=False)
    tables = room.desk.kit.tables(room.desk.scenario._document)
    sources = {cell.source for table in tables for row in table.rows for cell in row.cells}
    assert "stand-in" in sources and "own" not in sources
