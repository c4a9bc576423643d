"""Carrying out a setup or a turn on the page."""

import json

from ruamel.yaml import YAML

from staffwork import api
from staffwork.api.files import example_text

SETUP = {
    "format": 1,
    "game": "next-war-iran",
    "scenario": "persian-incursion",
    "components": {"base": "practice"},
    "orders": [{"place": "25 Cdo", "to": "2309"}, {"place_ssm": "2204", "real": True}],
}


def opened(client, folder, text, name="game.yaml"):
    (folder / name).write_text(text)
    return client.change("open", name=name)


def saved(client, folder, name="game.yaml"):
    client.change("save")
    return YAML(typ="safe").load(folder / name)


def test_a_turn_is_carried_out_as_one_change_and_says_what_to_correct(client, folder):
    before = opened(client, folder, example_text("airlift.yaml"))
    client.change("orders", add=[{"assault": "Rangers 1", "to": "Kabul", "turn": 5}, {"buy": "isr", "count": 1}])
    after = client.change("advance")
    assert (before["advance"]["part"], after["advance"]["part"]) == ("turn 3", "turn 4")
    assert "7.2" in [one["rule"] for one in after["advance"]["done"]["to_correct"]]
    assert "done" in client.change("enter", trail=["position", "np"], text="11")["advance"]
    client.change("undo")
    undone = client.change("undo")
    assert (len(undone["arrows"]), "done" in undone["advance"]) == (2, False)


def test_illegal_orders_stay_orders(client, folder):
    before = opened(client, folder, example_text("illegal-orders.yaml"))
    after = client.change("advance")
    assert after["advance"]["refused"] == [one["message"] for one in before["check"]["violations"]]
    assert not after["can_undo"]


def test_a_planned_setup_shows_under_set_up_and_survives_a_change_of_turn(client, folder):
    opened(client, folder, json.dumps(SETUP), "game.json")
    shown = client.ask("state", after=False)
    assert [one["place"] for one in shown["units"] if one["name"] == "25 Cdo"] == ["2309"]
    assert "Naval SSM" in shown["svg"]
    assert client.change("stand", unit="25 Cdo", place="2507")["check"]["orders"] == SETUP["orders"][1:]
    client.change("undo")
    assert client.change("enter", trail=["position", "turn"], text="1")["check"]["verdict"] == "legal"
    position = saved(client, folder, "game.json")["position"]
    assert position == {"turn": 1, "units": {"2309": ["25 Cdo"]}, "ssm": [{"hex": "2204", "real": True}]}


def test_an_illegal_setup_is_not_left_behind(client, folder):
    opened(client, folder, json.dumps(SETUP | {"orders": [{"place": "25 Cdo", "to": "Oman"}]}), "game.json")
    assert "must be carried out first" in str(client.refusal("enter", trail=["position", "turn"], text="1"))


def test_the_gulf_rolls_go_into_the_file(client, folder):
    assert opened(client, folder, example_text("iran-gulf-allies.yaml"))["advance"]["records_rolls"]
    client.change("advance", rolls=["it refuses", "it agrees"])
    assert saved(client, folder)["choices"] == {"gulf": {"Oman": "refused", "Qatar": "bases"}}


def test_a_new_insurgency_game_can_be_played_from_its_first_drag(client):
    state = client.change("new", name="next-war-insurgency", practice=True)
    assert (state["check"]["verdict"], state["advance"]["part"]) == ("legal", "the setup")
    assert "1011" not in state["svg"].split('"')
    moves = [{"move": "pac", "from": "0802", "path": ["0803"]}, {"march": "Tank Brigade", "path": ["0204"]}]
    assert client.change("orders", add=moves)["check"]["verdict"] == "legal"
    assert client.change("advance")["advance"]["part"] == "turn 2"
    assert YAML(typ="safe").load(api.new("next-war-insurgency"))["position"]["phase"] == "setup"
