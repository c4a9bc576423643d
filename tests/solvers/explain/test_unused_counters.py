"""An explanation names no counter that the scenario leaves in the box."""

from dataclasses import replace

import pytest

from staffwork import api
from staffwork.model.engine.game import rules_of
from staffwork.model.engine.turn import Turn
from staffwork.model.rulebook.symbols import NAME, UNIT, Piece

STUCK = {
    "format": 1,
    "game": {
        "phases": [{"name": "Move", "orders": {"go": "move"}}],
        "rules": [{"id": "1", "allow": "go"}, {"id": "2", "forbid": "go", "says": "{unit} is stuck"}],
    },
    "components": {"places": {"A": {}, "B": {}}, "units": {"Cart": {}, "Mule": {}}},
    "position": {"units": {"A": ["Cart", "Mule"]}},
    "goals": [{"want": "count(u for u in places['B'].units) >= 1"}],
}


@pytest.mark.parametrize(("unused", "named"), [("Cart", "Mule"), ("Mule", "Cart")])
def test_a_rule_is_shown_on_a_counter_that_is_in_the_game(unused, named):
    document = api.load(STUCK)._document
    scenario = api.Scenario(replace(document, scenario=replace(document.scenario, unused=NAME(UNIT).is_(unused))))
    assert api.plan(scenario).conflict.reasons == [f"{named} is stuck (2)."]


def test_a_standard_scenario_of_iran_leaves_the_hqs_in_the_box_and_not_its_reinforcements():
    own = api.load({"format": 1, "game": "next-war-iran", "scenario": "persian-incursion"})._document.scenario
    turn = Turn(rules_of(own), own.board)
    assert [turn.value(own.unused, {UNIT: Piece(one)}).value for one in ("101 HQ", "2/101")] == [True, False]


@pytest.mark.parametrize(
    ("options", "position", "unused"),
    [([], {"turn": 2}, True), (["16.13.2"], {"turn": 2}, False), ([], {}, False)],
    ids=["France stayed out", "France joined", "France may yet be chosen"],
)
def test_a_nation_that_was_not_chosen_stays_in_the_box(options, position, unused):
    file = {"game": "next-war-iran", "scenario": "persian-incursion", "choices": {"options": options}}
    own = api.load({"format": 1, "position": position, **file})._document.scenario
    turn = Turn(rules_of(own), own.board)
    assert turn.read_of(turn.rules.expand(own.unused), Piece("13 Demi")).value is unused
