"""The page's changes go to the owner's copy."""

import pytest

from staffwork import api
from staffwork.api.workbench import copy_view, page_data
from staffwork.api.workbench.workspace import Workspace
from staffwork.scenarios.editing.folder import Folder
from staffwork.scenarios.text.source import to_data
from staffwork.scenarios.text.syntax import parse

EF = "enduring-freedom"
SHEET = "Unit\tNation\tType\tCF\tCost\tAirmobile\tQty\nRangers\tUSA\tspecial forces\t3\t2\tx\t2\n"
COMBAT = ["components", "units", "Rangers", "combat"]


def started(folder, game=EF, **options):
    workspace = Workspace(Folder(folder))
    workspace.start(game, **options)
    return workspace


def stated(folder, game=EF):
    return to_data(parse((folder / f"{game}.copy.yaml").read_text(), "", []))["components"]


def units(session):
    return session.scenario._document.scenario.board.components.units


def test_a_pasted_table_is_previewed_then_kept_for_the_next_game_without_a_save(folder, client):
    client.change("new", name=EF)
    [table] = client.post("/api/copy/preview", json={"text": SHEET}).json()["tables"]
    assert table["rows"][0]["values"]["type"] == "sof" and not (folder / f"{EF}.copy.yaml").exists()
    assert next(one for one in client.ask("copy")["parts"] if not one["known"])["title"] == "Counters"
    client.change("paste", text=SHEET)
    again = client.post("/api/copy/preview", json={"text": "Unit;Combat\nrangers;4\n"}).json()
    assert again["tables"][0]["rows"][0]["was"] == {"combat": "3"}
    bad = client.post("/api/copy/preview", json={"text": "Unit;Combat\nRangers;four\n"}).json()
    assert bad["errors"][0]["line"] == 2
    state = client.change("new", name=EF, discard=True)
    assert [one["name"] for one in state["units"]] == ["Rangers 1", "Rangers 2"]
    state = client.change("enter", trail=COMBAT, text="5")
    assert not state["unsaved"] and stated(folder)["units"]["Rangers"]["combat"] == 5
    api.add_to_copy(EF, {"units": {"Seals": {"contingent": "US", "type": "sof"}}}, folder=folder)
    assert client.ask("pulse")["revision"] == state["revision"] + 1
    assert len(client.change("undo")["units"]) == 3 and stated(folder)["units"]["Rangers"]["combat"] == 3
    assert (
        "“contingent”" in (told := client.refusal("row", trail=[*COMBAT[:2], "Tanks"], values={})) and "`" not in told
    )


def test_a_what_if_is_saved_in_the_scenario_and_leaves_the_copy_alone(folder):
    session = started(folder).session
    session.paste(SHEET)
    before = stated(folder)
    session.set_what_if(True)
    session.enter(COMBAT, "number", "9")
    with pytest.raises(api.InputError, match="cannot take anything out"):
        session.enter(COMBAT[:3])
    session.set_what_if(False)
    session.enter(COMBAT, "number", "8")
    assert stated(folder) == before and "says otherwise" in session.copy_notes[0]
    session.save("a.yaml")
    saved = to_data(parse((folder / "a.yaml").read_text(), "", []))["components"]
    assert saved == {"copy": f"{EF}.copy.yaml", "units": {"Rangers": {"combat": 8}}}
    session.enter(COMBAT)
    assert units(session)["Rangers 1"].combat == 3 and stated(folder) == before


def test_neither_the_practice_set_nor_an_example_touches_the_copy(folder):
    workspace = started(folder, practice=True)
    closing = next(at for at, one in enumerate(workspace.session.editor_spec.tools) if one.label == "no other borders")
    workspace.session.use_tool(closing, ["Kabul"])
    workspace.open_example("missing-facts.yaml", discard=True)
    workspace.session.enter(["components", "zones", "Kandahar", "airbase"], "tick", "true")
    assert list(folder.iterdir()) == []


def test_a_renamed_counter_keeps_its_place_here_in_other_files_and_in_a_game(folder):
    workspace = started(folder)
    workspace.session.paste(SHEET + "Seals\tUS\tsof\t2\t1\t\t\n")
    workspace.session.stand("Rangers 2", "Persian Gulf")
    workspace.session.save("old.yaml")
    api.play(folder / "old.yaml")
    workspace.session.rename(COMBAT[:3], "75th")
    assert workspace.session.data["position"]["units"] == {"Persian Gulf": ["75th 2"]}
    assert list(stated(folder)["units"]) == ["75th", "Seals"]
    workspace.open("old.game.yaml", discard=True)
    assert list(units(workspace.session)) == ["Rangers 1", "Rangers 2", "Seals"]
    workspace.open("old.yaml")
    workspace.session.stand("75th 2", "Pakistan")
    assert workspace.session.data["position"]["units"] == {"Pakistan": ["75th 2"]}
    workspace.session.rename([*COMBAT[:2], "Seals"], "SEALs")
    assert list(stated(folder)["units"]) == ["75th", "SEALs"]


def test_a_game_on_the_page_gives_and_takes_and_undoes(folder):
    workspace = started(folder)
    workspace.session.paste(SHEET)
    workspace.play()
    workspace.session.look_up("components", "zones: {Kabul: {airbase: true|false}}", ["true"])
    assert stated(folder)["zones"] == {"Kabul": {"airbase": True}}
    workspace.session.undo()
    assert "zones" not in stated(folder)
    api.add_to_copy(EF, {"units": {"Rangers": {"reduced": 1}}}, folder=folder)
    workspace.catch_up()
    assert units(workspace.session)["Rangers 1"].reduced == 1


def test_a_copy_that_is_spoilt_and_mended_in_an_editor_costs_no_work(folder):
    workspace = started(folder)
    session, copy = workspace.session, folder / f"{EF}.copy.yaml"
    session.paste(SHEET)
    session.save("a.yaml")
    session.enter(["position", "jihad"], "number", "8")
    sound, saved = copy.read_text(), (folder / "a.yaml").read_text()
    copy.write_text(f"{sound}  zones: [oops\n")
    workspace.catch_up()
    workspace.keep_unsaved()
    for name in (None, "b.yaml"):
        with pytest.raises(api.InputError, match=rf"Nothing was saved.*{copy.name}, line \d"):
            session.save(name)
    assert sorted(one.name for one in folder.glob("[ab]*")) == ["a.unsaved.yaml", "a.yaml"]
    assert (folder / "a.yaml").read_text() == saved and "no longer fits" in session.copy_notes[0]
    copy.write_text(sound)
    workspace.catch_up()
    assert session.copy_notes == session.changed_outside() == []
    session.save()
    assert "jihad: 8" in (folder / "a.yaml").read_text()


def test_a_copy_outside_the_folder_is_neither_read_nor_written(folder):
    api.add_to_copy(EF, {"units": {"Seals": {"contingent": "US", "type": "sof"}}}, folder=folder.parent)
    before, start = stated(folder.parent), f"format: 1\ngame: {EF}\n"
    position = "position: {turn: 2, np: 9, jihad: 9}"
    (folder / "a.game.yaml").write_text(f"{start}seed: 1\ncopy: ../{EF}.copy.yaml\nstart: {{{position}}}\nlog: []\n")
    (folder / "b.yaml").write_text(f"{start}components: {{copy: ../{EF}.copy.yaml}}\n")
    workspace = Workspace.at(folder / "a.game.yaml")
    workspace.session.paste(SHEET)
    assert "Seals" not in units(workspace.session) and stated(folder.parent) == before
    with pytest.raises(api.InputError, match="outside"):
        workspace.open("b.yaml")


def test_a_chart_is_pasted_by_the_names_of_its_rows_and_columns(folder):
    game = "next-war-insurgency"
    session = started(folder, game).session
    session.paste("Terrain\tLeg\tMotorized\tSource\nFlat\t1\t1\tp. 3\nRoad\t1\t1/2\n", "Movement costs")
    assert stated(folder, game)["costs"] == {"leg": {"flat": 1, "road": 1}, "motorized": {"flat": 1, "road": "1/2"}}
    with pytest.raises(api.InputError, match="Did you mean 'rough'"):
        copy_view.pasted(session, "Terrain,Leg\nRuogh,2\n", "Movement costs")


def test_painting_over_a_block_of_the_copy_reads_back_as_it_was_painted(folder):
    workspace = started(folder, "next-war-insurgency")
    session, tools = workspace.session, [one.label for one in workspace.session.editor_spec.tools]
    for tool, place in (("marsh", "0202"), ("flat", "0101-0303"), ("rough", "0202"), ("mountain", "0303-0404")):
        session.use_tool(tools.index(tool), [place])
    for tool in ("add a DAC", "add an Active DAC", "add a PAC"):
        session.use_tool(tools.index(tool), ["0202"])
    assert session.data["position"]["hexes"]["0202"] == {"dacs": 2, "active": 1, "pacs": 1}
    workspace.start("next-war-insurgency", discard=True)
    hexes = workspace.session.scenario._document.scenario.board.components.hexes
    assert [hexes[one].terrain for one in ("0101", "0202", "0303")] == ["flat", "rough", "mountain"]
    assert "1011" not in hexes


def test_a_new_game_on_ones_own_copy_starts_with_no_invented_hex(folder, client):
    state = client.change("new", name="next-war-insurgency")
    assert 'data-place="0101"' in str(state) and state["check"]["verdict"] == "legal"
    client.change("save", name="a.yaml")
    board = api.load(folder / "a.yaml")._document.scenario.board
    assert not board.components.hexes and not board.position.hexes


def test_a_new_row_takes_every_column(folder):
    for table in page_data.tables(started(folder, practice=True).session):
        if table["required"] and table["rows"]:
            assert [one["label"] for one in table["required"]] == [one["label"] for one in table["rows"][0]["cells"]]


def test_a_scenario_still_names_its_copy_after_a_turn_and_in_another_folder(folder):
    session = started(folder).session
    session.paste(SHEET)
    session.set_what_if(True)
    session.enter(COMBAT, "number", "9")
    session.save("a.yaml")
    (folder / "later").mkdir()
    api.advance(api.load(folder / "a.yaml"), folder / "later" / "b.yaml")
    api.add_to_copy(EF, {"units": {"Rangers": {"reduced": 1}}}, folder=folder)
    (workspace := Workspace.at(folder)).open("later/b.yaml")
    rangers = units(workspace.session)["Rangers 1"]
    assert (rangers.combat, rangers.reduced) == (9, 1)
