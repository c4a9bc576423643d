"""A game that nothing else knows of gets every answer from its rules alone."""

from dataclasses import replace

import pytest
from helpers.ferry.files import DEFINITION
from typer.testing import CliRunner

from staffwork import api
from staffwork.api.workbench import page_data
from staffwork.api.workbench.workspace import Workspace
from staffwork.cli.commands.main import app
from staffwork.scenarios.games import GAMES
from staffwork.scenarios.load import load_data


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(GAMES, "ferry", lambda: DEFINITION)


def ferry(loads, **sections):
    position = {"units": {"West": ["Cart", "Dray"], "Isle": ["Wain"]}}
    wagons = {name: {"load": loads.get(name)} for name in LOADS}
    return api.load({"format": 1, "game": "ferry", "components": {"wagons": wagons}, "position": position} | sections)


LOADS = {"Cart": 1, "Dray": 4, "Wain": 7}


def test_check():
    crossing = [{"cross": "dray", "to": "Isle"}]
    assert (answer := api.check(ferry(LOADS, orders=crossing))).verdict == "legal"
    assert answer.np_spent == 1
    assert [need.question for need in api.check(ferry({}, orders=crossing)).needs] == ["What is the load of Dray?"]
    crowded = api.check(ferry(LOADS, orders=[*crossing, {"cross": "Cart", "to": "Isle"}]))
    assert [one.message for one in crowded.violations] == ["Isle holds 2 wagons, not 3 (4.0)."]


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
def test_plan(engine):
    answer = api.plan(ferry(LOADS, goals=[{"gather": "East", "wagons": 2}]), soonest=True, engine=engine)
    assert (answer.status, answer.score, answer.orders[-1]["turn"]) == ("optimal", -2, 3)


def test_an_explanation_and_a_repair():
    assert "2.0" in api.plan(ferry(LOADS, goals=[{"gather": "East", "wagons": 1}])).conflict.rules
    assert api.fix(ferry(LOADS, orders=[{"cross": "Cart", "to": "East"}])).orders == [{"cross": "Cart", "to": "Isle"}]


def test_audit():
    found = [(one.kind, one.rules, one.settled_by) for one in api.audit("ferry").findings]
    assert found == [("contradiction", ["3.0", "2.0"], "heavy-wagons: no"), ("exploit", ["5.0", "3.0"], None)]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    api.save(ferry(LOADS), [{"cross": "Cart", "to": "Isle"}], "ferry.yaml")
    return tmp_path


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("odds ferry.yaml", "has no battles"),
        ("odds 3 2 --using ferry.yaml", "has no battles"),
        ("play ferry.yaml", "cannot be played through"),
        ("check ferry.yaml --map ferry.svg", "has no display"),
        ("plan ferry.yaml --report ferry.html", "has no display"),
        ("serve ferry.yaml", "has no display"),
        ("new ferry", "has no starter file"),
    ],
)
def test_a_command_says_which_part_the_game_lacks(command, words, folder):
    ran = CliRunner().invoke(app, command.split())
    assert ran.exit_code == 2 and f"{DEFINITION.game.title} {words}" in ran.output
    assert [one.name for one in folder.iterdir()] == ["ferry.yaml"]


def test_a_game_with_no_spreadsheets_says_so(monkeypatch):
    monkeypatch.setitem(vars(DEFINITION), "layouts", ())
    with pytest.raises(api.InputError, match="takes no spreadsheets"):
        api.import_components("loads.csv", game="ferry")


def test_a_game_needs_no_folder(monkeypatch):
    monkeypatch.setitem(GAMES, "ferry", lambda: replace(DEFINITION, folder=None))
    assert "airlift.yaml" in api.examples()
    with pytest.raises(api.InputError, match="has no proving ground"):
        api.audit("ferry")


def test_the_start_screen_offers_each_game_what_it_has(folder):
    offered = page_data.start(Workspace.at(folder))["games"]
    has = {one["name"]: (one["displayed"], one["starts"], bool(one["examples"])) for one in offered}
    assert has.pop("ferry") == (False, False, False)
    assert set(has.values()) == {(True, True, True)}


def test_a_loaded_game_is_never_looked_up_again(monkeypatch, tmp_path):
    monkeypatch.delitem(GAMES, "ferry")
    data = {"format": 1, "game": "ferry", "components": {"wagons": {"Cart": {"load": 1}}}}
    data["position"] = {"units": {"West": ["Cart"]}}
    scenario = api.Scenario(load_data(data | {"goals": [{"gather": "Isle", "wagons": 1}]}, DEFINITION))
    answer = api.plan(scenario, why_not="{cross: Cart, to: East}")
    assert answer.why_not.status == "impossible"
    api.save(scenario, answer.orders, tmp_path / "planned.yaml")
    assert api.compare(scenario, "default").same
    assert api.audit(scenario).game == DEFINITION.game.title
