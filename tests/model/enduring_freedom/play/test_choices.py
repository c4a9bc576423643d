"""The choices that the rules give the player in the midst of a phase."""

import random
from itertools import combinations_with_replacement

import pytest
from helpers.playing import answering, scenario, told
from helpers.table import assault, strike

from staffwork import api

WON, LOST = "6 1", "1 6"
ONE_BASE = {"staging": {"Gulf": {"capacity": 10}}}


def start(*orders, **position):
    return api.play(api.load(scenario(*orders, **position)), seed=1, ask=True, choices="ask")


def raid():
    islamists = {"Town": {"revealed": ["Guns", "Rabble", "Leader"]}}
    return start(assault("Paras 1", "Town"), strike("Jets 1", "Town"), Gulf="Paras 1, Jets 1", islamists=islamists)


def test_the_player_picks_the_flier_that_air_defence_hits_21_1():
    game = raid()
    asked = answering(game, "1").question
    assert (asked.options, asked.suggested) == (["Jets 1", "Paras 1"], ["Jets 1"])
    assert asked.details == ["4, reduced to 3", "3, eliminated"]
    assert "(21.1)" in asked.text
    state = game.answer("par")
    assert state.position["eliminated"] == ["Paras 1"]
    assert "[aircraft 4]" in state.question.text


def test_a_unit_that_marched_is_no_target_for_air_defence_21_5():
    game = start(strike("Jets 1", "Town"), Gulf="Jets 1", Town="Foot", islamists={"Town": {"revealed": ["Guns"]}})
    assert answering(game, "1").position["reduced"] == ["Jets 1"]


def test_two_hits_can_fall_on_one_unit_21_3():
    orders = strike("Jets 1", "Town"), strike("Jets 2", "Town")
    game = start(*orders, Gulf="Jets 1, Jets 2", islamists={"Town": {"revealed": ["Guns", "Guns"]}})
    assert "hit 2 of 2" in answering(game, "1 1").question.text
    assert game.answer("Jets 1").position["eliminated"] == ["Jets 1"]


@pytest.mark.parametrize("typed", ["1", "fighters 1", "Rabble", "f"])
def test_the_player_picks_the_islamist_that_a_strike_kills_22_3(typed):
    game = raid()
    asked = answering(game, "6", "1").question
    assert (asked.suggested, "(22.3)" in asked.text) == (["air defence 2"], True)
    assert game.answer(typed).position["islamists_eliminated"] == [{"combat": 1}]


@pytest.mark.parametrize(("typed", "message"), [("3e", "not on offer"), ("none", "Choose 1"), ("all", "Choose 1")])
def test_a_bad_pick_changes_nothing(typed, message):
    game = raid()
    before = answering(game, "6", "1")
    with pytest.raises(api.InputError, match=message):
        game.answer(typed)
    assert game.state() == before


def test_the_unit_that_takes_a_hit_fires_back_at_what_is_left_of_it_23_4():
    game = start(Town="Foot, Tanks", islamists={"Town": {"revealed": ["Regulars"]}})
    assert "Coalition fire [3]" in answering(game, LOST, "1", "Tanks").question.text


STEPS = {"Jets 1": 2, "Jets 2": 2, "Jets 3": 1, "Paras 1": 1, "Paras 2": 1}


@pytest.mark.parametrize("seed", range(8))
def test_a_volley_asks_just_when_its_hits_can_leave_different_forces(seed):
    rng = random.Random(seed)
    units, hits = rng.sample(list(STEPS), rng.randint(2, 3)), rng.randint(1, 3)
    falls = combinations_with_replacement(units, min(hits, sum(STEPS[one] for one in units)))
    outcomes = {
        tuple(sorted((one.split()[0], STEPS[one] - fall.count(one)) for one in units if STEPS[one] > fall.count(one)))
        for fall in falls
        if all(fall.count(one) <= STEPS[one] for one in units)
    }
    orders = [(strike if "Jets" in one else assault)(one, "Town") for one in units]
    reduced, guns = [one for one in units if one == "Jets 3"], {"Town": {"revealed": ["Guns"] * hits}}
    game = start(*orders, Gulf=", ".join(units), reduced=reduced, islamists=guns)
    assert ("which unit" in answering(game, "1" * hits).question.text) == (len(outcomes) > 1)


@pytest.mark.parametrize("revealed", [["Rabble", "Rabble", "Rabble"], ["Rabble", "Regulars"]])
def test_islamists_that_are_alike_or_all_fall_need_no_choice(revealed):
    game = start(Town="Foot, Tanks", islamists={"Town": {"revealed": revealed}})
    assert len(answering(game, WON, "1 1").position["islamists_eliminated"]) == 2


def test_the_player_orders_the_battles_23_3():
    rabble = {"revealed": ["Rabble"]}
    game = start(Gate="Foot", Town="Tanks", Vale="Guards", islamists=dict.fromkeys(["Gate", "Town", "Vale"], rabble))
    assert game.finish_turn().question.suggested == ["Gate", "Town", "Vale"]
    assert game.answer("Vale").question.text.startswith("Vale:")
    assert answering(game, WON, "1").question.options == ["Gate", "Town"]
    assert answering(game, "Town, Gate", WON, "1").question.text.startswith("Gate:")


def sorties(*aircraft, **position):
    game = start(*(strike(one, "Town") for one in aircraft), islamists={"Town": {"revealed": ["Rabble"]}}, **position)
    return game, answering(game, "5" * len(aircraft))


def test_an_aircraft_returns_to_any_staging_area_with_room_17_5():
    game, state = sorties("Jets 1", Gulf="Jets 1", Port="Jets 2, Jets 3")
    assert (state.question.options, state.question.suggested) == (["Gulf", "North"], ["Gulf"])
    assert game.answer("North").position["units"]["North"] == ["Jets 1"]


def test_with_one_staging_area_nothing_is_asked_17_5():
    assert sorties("Jets 1", Gulf="Jets 1", components=ONE_BASE)[1].question.kind == "go"


def test_two_aircraft_can_swap_full_staging_areas_17_5():
    tight = {"staging": {"Gulf": {"capacity": 1}, "Port": {"capacity": 1}}}
    game, _ = sorties("Jets 1", "Jets 2", Gulf="Jets 1", Port="Jets 2", components=tight)
    assert "No other Staging Area has room" in told(game.answer("Jets 1"))
    game.undo()
    assert game.answer("all").position["units"] == {"Gulf": ["Jets 2"], "Port": ["Jets 1"]}


@pytest.mark.parametrize("choices", ["ask", None])
def test_an_aircraft_whose_slot_was_taken_returns_elsewhere_17_5(choices):
    tight = {"staging": {"Gulf": {"capacity": 1}, "Port": {"capacity": 1}}}
    made = scenario(Gulf="Jets 1, Jets 2", cas=["Jets 1"], components=tight, rulings={"aircraft-slots": "freed"})
    state = api.play(api.load(made), seed=1, choices=choices).finish_turn()
    assert (state.turn, state.position["units"]) == (3, {"Gulf": ["Jets 2"], "Port": ["Jets 1"]})


def test_close_air_support_returns_after_the_counterattack_17_5():
    game = start(
        Gulf="Jets 1", Town="Foot", cas=["Jets 1"], phase="Islamist reaction", islamists={"Town": {"revealed": [1]}}
    )
    assert "Where does Jets 1 return" in answering(game, "Town", "1").question.text


@pytest.mark.parametrize("seed", range(2))
def test_taking_each_suggestion_is_the_game_that_asks_nothing(seed):
    made = scenario(
        *(assault("Paras 1", "Town"), strike("Jets 1", "Town"), strike("Jets 2", "Town"), {"cas": "Jets 3"}),
        Gulf="Paras 1, Jets 1, Jets 2, Jets 3",
        Town="Foot, Guards",
        Vale="Tanks, Staff",
        islamists={"Town": {"hidden": 4, "revealed": ["Guns"]}, "Vale": {"hidden": 3}},
    )
    asking, silent = (api.play(api.load(made), seed=seed, choices=how) for how in ("ask", None))
    assert asking.finish_turn(ask=False).news == silent.finish_turn(ask=False).news


def test_the_standing_setting_is_remembered_and_can_be_turned_off(tmp_path):
    record = tmp_path / "x.game.yaml"
    game = api.play(raid().scenario(), record=record, choices="ask")
    assert answering(game, "1").question.routine
    assert game.set_choices("suggested").position["reduced"] == ["Jets 1"]
    game = api.play(record)
    assert game.answer("1").position["islamists_eliminated"] == [{"type": "air defence", "combat": 2}]
    game.set_choices("ask")
    assert game.undo().choices == "ask"
    assert api.play(record).answer("1").question.routine


def test_saying_how_to_choose_does_not_change_the_dice():
    games = raid(), raid()
    for game in games:
        game.finish_turn()
    games[0].set_choices("suggested")
    assert games[0].finish_turn(ask=False).news == games[1].finish_turn(ask=False).news


def test_a_house_rule_on_basing_binds_a_return():
    made = scenario(strike("Jets 1", "Town"), Gulf="Jets 1", islamists={"Town": {"revealed": [1]}})
    made["house_rules"] = [{"id": "H1", "set": "place.capacity", "to": 0, "when": "place.name == 'North'"}]
    assert answering(api.play(api.load(made), choices="ask"), "5").question.options == ["Gulf", "Port"]
