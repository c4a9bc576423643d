"""A game on the page, through the server's routes."""

import html
import json

import pytest
from helpers.playing import scenario
from helpers.table import assault, strike

REVEALED = ["position", "islamists", "Town", "revealed"]


@pytest.fixture
def raid(folder, client):
    orders = assault("Paras 1", "Town"), strike("Jets 1", "Town")
    made = scenario(*orders, turn=7, Gulf="Paras 1, Jets 1", islamists={"Town": {"revealed": ["Guns", "Rabble"]}})
    (folder / "x.json").write_text(json.dumps(made))
    client.change("open", name="x.json")
    return client.change("play")


def cell(client, place, label):
    return next(one for form in client.ask("forms", place=place) for one in form["cells"] if one["label"] == label)


def test_the_page_asks_who_is_hit_until_told_not_to(client, raid):
    assert not raid["can_undo"]
    client.change("finish turn")
    assert client.change("answer", given="1")["play"]["question"]["options"] == ["Jets 1", "Paras 1"]
    assert client.change("choices", how="suggested")["play"]["position"]["reduced"] == ["Jets 1"]
    assert client.change("open", name="x.game.yaml")["play"]["choices"] == "suggested"


def test_undo_takes_back_a_slip_or_a_goal_and_not_the_move_before_it(client, raid):
    client.change("enter", trail=["position", "np"], sort="number", text="30")
    client.change("enter", trail=["components", "zones", "Town", "stacking"], sort="number", text="9")
    client.change("goals", goals=[{"ground": "Town", "strength": 1, "worth": 1}])
    assert client.change("undo")["goals"] == []
    assert cell(client, "Town", "stacking")["value"] == "9"
    assert client.change("undo")["play"]["np"] == 30
    assert cell(client, "Town", "stacking")["value"] == ""
    client.change("redo")
    state = client.change("redo")
    assert (cell(client, "Town", "stacking")["value"], len(state["goals"]), state["can_redo"]) == ("9", 1, False)


@pytest.mark.parametrize("playing", [True, False])
def test_islamists_are_corrected_by_their_labels_and_eliminated_from_a_list(client, raid, playing):
    if not playing:
        client.change("back")
    client.change("enter", trail=REVEALED, sort="list", text="3e, 2, air defence 2")
    assert cell(client, "Town", "revealed Islamists")["value"] == "fighters 3e, 2, air defence 2"
    eliminate = cell(client, "Town", "eliminate an Islamist")
    client.change("enter", trail=eliminate["trail"], sort="choice", text=eliminate["choices"][0])
    assert cell(client, "Town", "revealed Islamists")["value"] == "2, air defence 2"
    state = client.ask("state") if playing else client.change("play")
    assert state["play"]["position"]["islamists_eliminated"] == [{"combat": 3, "elite": True}]


def test_what_is_mobilized_at_setup_is_paid_for_6_0(client):
    client.change("new", name="enduring-freedom", practice=True)
    steps = [
        ("stand", {"unit": "Rangers 1", "place": "Pakistan"}, 47),
        ("enter", {"trail": ["position", "assets", "iw"], "text": "2"}, 45),
        ("enter", {"trail": ["components", "units", "Rangers", "cost"], "text": "5"}, 43),
        ("stand", {"unit": "Rangers 1", "place": None}, 48),
    ]
    for do, fields, left in steps:
        assert client.change(do, **fields)["check"]["verdict"] == "legal"
        assert next(one for form in client.ask("forms") for one in form["cells"] if one["label"] == "NP")[
            "value"
        ] == str(left)
    assert client.change("enter", trail=["position", "np"], text="50")["check"]["verdict"] == "illegal"


def test_the_report_of_a_finished_game_has_its_result_and_its_whole_story(client, raid):
    played = client.change("finish turn", ask=False)["play"]
    report = html.unescape(client.get("/api/report.html").text)
    assert f"The game is over: {played['result']}" in report
    assert all(line["text"] in report for line in played["news"])


def test_a_wish_is_recorded_and_undone_and_can_become_a_goal(client, raid):
    told = client.change("wishes", wishes=[{"hold": "Town", "chance": "60%", "worth": None}, "buy nothing"])
    assert [one["goal"] for one in told["wishes"]] == [{"hold": "Town", "chance": "60%"}, None]
    assert "is no wish" in client.refusal("wishes", wishes=["win"])
    told = client.change("wishes", wishes=[], goals=[{"hold": "Town"}])
    assert (told["wishes"], told["goals"]) == ([], [{"hold": "Town"}])
    client.change("undo")
    told = client.change("undo")
    assert (len(told["wishes"]), told["goals"]) == (2, [])
    assert len(client.change("open", name="x.game.yaml")["wishes"]) == 2
