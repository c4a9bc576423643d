"""A user's game on the page."""

import pytest
from helpers import orchard

from staffwork import api
from staffwork.api.workbench import page_data
from staffwork.api.workbench.workspace import Workspace
from staffwork.scenarios.text.save import block


@pytest.fixture
def opened(folder, client):
    (folder / "game.yaml").write_text("# Mine.\nformat: 1\n" + block(orchard.GAME, 2))
    goals = [{"want": "units['Carter'] in places['Pond'].units"}]
    (folder / "s.yaml").write_text(block(orchard.data(goals=goals) | {"game": "game.yaml"}, 3))
    return client.change("open", name="s.yaml")


def test_forms_tools_and_orders_follow_from_the_declarations(opened, folder, client):
    cells = {one["label"]: one for form in client.ask("forms", unit="Picker 2") for one in form["cells"]}
    assert list(cells) == ["laden", "tired", "trade", "basket", "tall", "kin"]
    assert (cells["trade"]["choices"], cells["basket"]["value"]) == (["picker", "carter"], "1")
    client.change("enter", trail=cells["laden"]["trail"], sort="member", text="true")
    client.change("enter", trail=cells["basket"]["trail"], text="-1/2")
    stile = [one["label"] for one in opened["game"]["tools"]].index("stile")
    client.change("tool", tool=stile, places=["Barn", "Town"])
    client.change("row", trail=["components", "places", "Wood"], values={})
    client.change("arrange", points={"Wood": [3, 4]})
    client.change("stand", unit="Spare", place="Wood")
    offers = client.ask("offers", unit="Carter", place="Hill")
    client.change("orders", add=[next(one["order"] for one in offers if "cart" in one["order"])])
    drawn = client.change("save")["svg"]
    assert "game: game.yaml" in (folder / "s.yaml").read_text()
    assert api.check(api.load(folder / "s.yaml")).orders == [{"cart": "Carter", "path": ["Grove", "Hill"]}]
    assert "Stile: Barn and Town" in drawn and "Picker 2: trade picker, basket -0.5, kin ?, laden" in drawn


def test_a_unit_that_is_not_in_the_game_is_offered_no_order(opened, client):
    assert "not in the game" in client.get("/api/offers", params={"unit": "Spare"}).text


def test_a_worker_plans_a_game_that_is_named_by_its_path(opened, client):
    job = client.post("/api/jobs", json={"task": "plan", "alternatives": False}).json()
    while not job["done"]:
        job = client.ask(f"jobs/{job['id']}")
    assert job["answer"]["status"] == "optimal" and len(job["answer"]["orders"]) == 1


def test_a_change_to_the_game_is_saved_in_its_own_file(opened, folder, client):
    client.change("enter", trail=["game", "currency"], text="pence")
    assert client.change("save")["check"]["currency"] == "pence"
    assert (folder / "game.yaml").read_text().startswith("# Mine.\nformat: 1\ntitle: Orchard\ncurrency: pence\n")
    assert "game: game.yaml" in (folder / "s.yaml").read_text()
    (folder / "game.yaml").write_text(block(orchard.GAME, 2))
    assert client.ask("state")["outside"] == ["game.yaml"]


def test_a_games_own_file_opens_as_a_first_scenario(opened, client):
    assert client.ask("start")["files"] == ["game.yaml", "s.yaml"]
    state = client.change("open", name="game.yaml")
    assert (state["name"], state["written"], state["check"]["verdict"]) == ("game-scenario.yaml", False, "legal")
    assert client.change("own_game")["game"]["title"] == "Relief Column"


def test_no_game_file_outside_the_folder_is_read(opened, folder, client):
    (outside := folder.parent / "secret.yaml").write_text(block(orchard.GAME, 2))
    (folder / "link.yaml").symlink_to(outside)
    for name in ("../secret.yaml", str(outside), "link.yaml"):
        (folder / "t.yaml").write_text(block({"format": 1, "game": name}, 1))
        assert "outside the folder" in client.refusal("open", name="t.yaml")
        assert "outside the folder" in client.refusal("witness", summary="", scenario={"format": 1, "game": name})
        assert "neither a file's game" in client.refusal("enter", trail=["game"], text=name)
        assert "no game named" in client.refusal("new", name=name)


def test_the_start_screen_offers_the_example_of_an_own_game(tmp_path):
    workspace = Workspace.at(tmp_path)
    [name] = page_data.start(workspace)["own_examples"]
    workspace.open_example(name)
    assert workspace.open_session.definition.game.title == "Drovers"
