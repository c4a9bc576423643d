"""`play` under house rules."""

import pytest
from helpers import playing, table
from helpers.playing import answering, told

from staffwork import api

HALVED = {"id": "H1", "set": "place.capacity", "to": "place.capacity // 2", "when": "turn >= 4"}
TWO_MOVES = {"id": "H1", "limit": "count(o for o in orders if o.kind in ['stage', 'march'])", "to": 1}


def start(*rules, record=None, **position):
    return api.play(api.load(playing.scenario(**position) | {"house_rules": list(rules)}), seed=1, record=record)


def test_a_limit_that_a_new_turn_breaks_is_told_and_can_be_mended(tmp_path):
    record = tmp_path / "game.yaml"
    state = start(HALVED, record=record, turn=3, North="Foot, Guards, Staff", Gulf="Tanks").finish_turn(ask=False)
    assert "North can base 1 ground unit and has 3" in told(state)
    game = api.play(record)
    assert "house rule H1" in game.state().question.text
    assert "correction" in game.state().question.text
    with pytest.raises(api.InputError, match=r"8\.5"):
        game.order(table.stage("Tanks", "North"))
    game.order(table.stage("Foot", "Gulf"))
    game.correct({"eliminated": ["Guards"]})
    state = game.finish_turn(ask=False)
    assert state.position["units"]["North"] == ["Staff"]
    assert not state.question.text


def test_a_broken_limit_of_the_house_does_not_bar_other_orders():
    rule = {"id": "H1", "limit": "count(u for u in place.units)", "to": "9 if turn < 3 else 1"}
    game = start(rule, Town="Foot, Guards", Vale="Tanks")
    game.finish_turn(ask=False)
    game.order(table.march("Tanks", "Dunes"))
    assert game.finish_turn(ask=False).position["units"]["Dunes"] == ["Tanks"]


def test_a_limit_at_the_turns_end_can_be_passed_before_it():
    rule = {"id": "H1", "limit": "count(u for u in place.units)", "to": 1, "at": "turn-end"}
    game = start(rule, Town="Guards", Field="Paras 1")
    game.order([table.march("Guards", "Field"), table.transfer("Paras 1", "Gulf")])
    assert game.finish_turn(ask=False).position["units"] == {"Field": ["Guards"], "Gulf": ["Paras 1"]}


def test_income_charges_and_warnings_are_in_the_story():
    game = start(
        {"id": "H1", "income": 2.5},
        {"id": "H2", "charge": "march", "amount": 3},
        {"id": "H3", "warn": "place.name == 'Plain' and place.controlled", "says": "{place} is far from home"},
        Town="Foot",
    )
    game.order(table.march("Foot", "Plain"))
    story = told(game.finish_turn(ask=False))
    assert "Paid: -3 NP, now 37 (4.3, H2)." in story
    assert "Warning: Plain is far from home (H3)." in story
    assert "Income: +2 NP, now 39 (H1)." in story
    assert "Income: +3 NP" in told(game.finish_turn(ask=False))


@pytest.mark.usefixtures("no_reasons")
def test_the_orders_of_earlier_phases_count_after_a_restart_and_in_a_saved_position(tmp_path):
    game = start(TWO_MOVES, record=tmp_path / "game.yaml", turn=6, Gulf="Foot", Town="Guards")
    game.order(table.stage("Foot", "North"))
    answering(game, until="Ground movement")
    game = api.play(tmp_path / "game.yaml")
    with pytest.raises(api.InputError, match="H1"):
        game.order(table.march("Guards", "Plain"))
    game.save(tmp_path / "now.yaml")
    answer = api.plan(api.load(tmp_path / "now.yaml"), why_not=table.march("Guards", "Plain"), stances=False)
    assert answer.why_not.conflict
    game.finish_turn(ask=False)
    assert game.order(table.march("Guards", "Plain")).pending


def test_the_dice_see_a_factor_that_changes_with_the_turn():
    game = start({"id": "H1", "set": "unit.combat", "to": 1, "when": "turn >= 7"}, turn=6, Town="Tanks")
    game.finish_turn(ask=False)
    game.correct({"islamists": {"Town": table.REVEALED}})
    assert "[1] rolls" in told(game.finish_turn(ask=False))


def test_the_best_turn_obeys_them():
    game = start({"id": "H1", "forbid": ["march", "mobilize", "recruit"], "when": "turn >= 3"}, Town="Foot, Guards")
    assert game.plan().orders
    game.drop()
    game.finish_turn(ask=False)
    assert not game.plan().orders
