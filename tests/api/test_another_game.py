"""A game that nothing else knows of gets every answer from its rules alone, and is told which parts it lacks."""

import pytest
from helpers import harbour
from helpers.bare_game import declare
from typer.testing import CliRunner

from staffwork import api
from staffwork.api.workbench import page_data
from staffwork.api.workbench.workspace import Workspace
from staffwork.cli.commands.main import app
from staffwork.scenarios.games import GAMES
from staffwork.scenarios.load import load_data

DEFINITION, _ = declare()
BARE = {"format": 1, "game": "bare", "components": {"wagons": {"Cart": {}}}, "position": {"units": {"West": ["Cart"]}}}
RULES = (
    "{id: 1.0, allow: jump, when: target in origin.neighbours}",
    "{id: 2.0, forbid: jump, when: unit.power > 3}",
    "{id: 3.0, limit: count(place.units), to: 3 if place.port else 1, says: '{place} holds {bound} and has {load}'}",
    "{id: 4.0, charge: jump, amount: 1}",
    "{id: 5.0, allow: [walk, shoot, rest], when: unit.swims and unit.hurt}",
)


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(GAMES, "bare", lambda: DEFINITION)


def game(*more, **sections):
    return harbour.load(*RULES, *more, allowing="", **sections)


def test_check():
    answer = api.check(game(orders="{jump: diver, to: Mill}"))
    assert (answer.verdict, answer.np_spent) == ("legal", 1)
    crowded = api.check(game(orders="{jump: Diver, to: Mill}, {jump: Guard 1, to: Mill}"))
    assert [one.message for one in crowded.violations] == ["Mill holds 1 and has 2 (3.0)."]


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
def test_plan(engine):
    goal = """{want: "count(places['Isle'].units) >= 2"}"""
    answer = api.plan(game("{id: 6.0, limit: count(orders), to: 1}", goals=goal), soonest=True, engine=engine)
    assert (answer.status, answer.score, answer.orders[-1]["turn"]) == ("optimal", -2, 3)


def test_an_explanation_and_a_repair():
    assert "2.0" in api.plan(game(goals="""{want: "units['Chief'] in places['Mill'].units"}""")).conflict.rules
    mended = api.fix(game(orders="{jump: Diver, to: Fort}")).orders
    assert mended in ([{"jump": "Diver", "to": place}] for place in ("Mill", "Isle"))


def test_audit():
    promise = "{id: 6.0, permit: jump, when: target in origin.ferry}"
    intent = """{id: N1, never: "count(places['Isle'].units) > 0"}"""
    found = [(one.kind, set(one.rules)) for one in api.audit(game(promise, intent)).findings]
    assert ("contradiction", {"6.0", "2.0"}) in found
    assert any(kind == "exploit" and "N1" in rules for kind, rules in found)


def test_a_missing_value_is_asked_for():
    rule = {"id": "H1", "forbid": "cross", "when": "unit.load > 5"}
    answer = api.check(api.load(BARE | {"house_rules": [rule], "orders": [{"cross": "Cart", "to": "Isle"}]}))
    assert [need.question for need in answer.needs] == ["What is `load` for Cart?"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    api.save(api.load(BARE), [{"cross": "Cart", "to": "Isle"}], "bare.yaml")
    return tmp_path


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("odds bare.yaml", "has no battles"),
        ("odds 3 2 --using bare.yaml", "has no battles"),
        ("play bare.yaml", "cannot be played through"),
        ("check bare.yaml --map bare.svg", "has no display"),
        ("plan bare.yaml --report bare.html", "has no display"),
        ("serve bare.yaml", "has no display"),
        ("new bare", "has no starter file"),
    ],
)
def test_a_command_says_which_part_the_game_lacks(command, words, folder):
    ran = CliRunner().invoke(app, command.split())
    assert ran.exit_code == 2 and f"{DEFINITION.game.title} {words}" in ran.output
    assert [one.name for one in folder.iterdir()] == ["bare.yaml"]


def test_a_game_with_no_spreadsheets_says_so(monkeypatch):
    monkeypatch.setitem(vars(DEFINITION), "layouts", ())
    with pytest.raises(api.InputError, match="takes no spreadsheets"):
        api.import_components("loads.csv", game="bare")


def test_a_game_needs_no_folder():
    assert "airlift.yaml" in api.examples()
    with pytest.raises(api.InputError, match="has no proving ground"):
        api.audit("bare")


def test_the_start_screen_offers_each_game_what_it_has(folder):
    offered = page_data.start(Workspace.at(folder))["games"]
    has = {one["name"]: (one["displayed"], one["starts"], bool(one["examples"])) for one in offered}
    assert has.pop("bare") == (False, False, False)
    assert set(has.values()) == {(True, True, True)}


def test_a_loaded_game_is_never_looked_up_again(monkeypatch, tmp_path):
    monkeypatch.delitem(GAMES, "bare")
    goals = [{"want": "count(places['Isle'].units) > 0"}]
    scenario = api.Scenario(load_data(BARE | {"goals": goals}, DEFINITION))
    answer = api.plan(scenario, why_not="{cross: Cart, to: East}")
    assert (answer.orders, answer.why_not.status) == ([{"cross": "Cart", "to": "Isle"}], "optimal")
    api.save(scenario, answer.orders, tmp_path / "planned.yaml")
    assert api.compare(scenario, "default").same
    with pytest.raises(api.InputError, match="Bare has no proving ground"):
        api.audit(scenario)
