import re

import pytest
from helpers.playing import answering, start, told
from helpers.table import HIDDEN, REVEALED, assault, buy, march, mobilize, recruit, stage, strike

from staffwork import api

REACTION, ADMIN, NEXT_TURN = "Islamist reaction", "Admin", "Mobilization"
WE_FIRE_FIRST, THEY_FIRE_FIRST = "6 1", "1 6"


def test_each_order_is_carried_out_in_its_own_phase_and_paid_for():
    orders = [mobilize("Paras 1", "Gulf"), buy("drone", 4), recruit(1, "Town"), {"refit": "Foot"}]
    orders += [stage("Paras 1", "North"), march("Foot", "Gate"), assault("Paras 1", "Vale")]
    game = start(*orders, Port="Foot", Town="Scouts", reduced=["Foot"])
    state = game.answer()
    assert (state.phase, state.np, len(state.orders)) == ("Refit", 35, 4)
    assert (state.position["assets"], state.position["face_down"]) == ({"drone": 4}, {"Town": 1})
    state = answering(game, until=REACTION)
    assert state.position["units"] == {"Gate": ["Foot"], "Town": ["Scouts"], "Vale": ["Paras 1"]}
    assert (state.np, state.orders, state.position["flown"]) == (34, [], ["Paras 1"])
    assert "reduced" not in state.position
    assert "flown" not in answering(game, until=NEXT_TURN).position


def test_an_illegal_order_is_refused_with_its_rule():
    game = start(Gulf="Foot")
    with pytest.raises(api.InputError, match=r"not airmobile.*\(19\.5\)"):
        game.order("assault: Foot, to: Town")
    game.answer()
    with pytest.raises(api.InputError, match=r"\(7\.2\)"):
        game.order(mobilize("Tanks", "Gulf"))
    assert game.state().orders == []


def test_orders_that_are_legal_only_together_are_taken_together():
    game = start(Port="Foot, Guards", North="Paras 1, Paras 2, Paras 3")
    with pytest.raises(api.InputError, match=r"8\.5"):
        game.order(stage("Foot", "North"))
    game.order([stage("Foot", "North"), stage("Paras 1", "Port")])
    assert answering(game, until=REACTION).position["units"]["Port"] == ["Guards", "Paras 1"]


def test_withdrawing_an_order_drops_those_that_needed_it():
    state = start(mobilize("Paras 1", "Gulf"), assault("Paras 1", "Vale")).drop(0)
    assert state.orders == []
    assert "Dropped: Air assault Paras 1 to Vale" in told(state)


def test_an_order_for_a_later_turn_waits_for_it():
    game = start(march("Foot", "Gate") | {"turn": 3}, Town="Foot")
    state = game.finish_turn()
    assert (state.position["units"], state.orders) == ({"Town": ["Foot"]}, [march("Foot", "Gate")])
    assert game.finish_turn().position["units"] == {"Gate": ["Foot"]}


def test_a_strike_whose_isr_fails_is_dropped_and_keeps_its_drone():
    game = start({"isr": "Town"}, strike("drone", "Town"), assets={"isr": 1, "drone": 1}, islamists={"Town": HIDDEN})
    state = answering(game, "4")
    assert (state.orders, state.position["assets"]) == ([], {"drone": 1})
    assert "(17.2)" in told(state)


@pytest.mark.parametrize(("rolls", "level"), [("3 4", 3), ("6 5", 5), ("1 2", 2)])
def test_infowar_moves_the_jihad_level(rolls, level):
    assert answering(start({"iw": 2}, assets={"iw": 2}), rolls).jihad == level


def test_isr_in_the_underground_changes_nothing_on_the_map():
    state = answering(start({"isr": "underground", "count": 2}, assets={"isr": 2}), "5 6", "base")
    assert "base 2" in told(state)
    assert "islamists" not in state.position


def test_air_defence_fires_before_the_strike_which_then_flies_reduced():
    guns = {"Peak": {"revealed": ["Guns", "Rabble"]}}
    game = start(strike("Jets 1", "Peak"), strike("drone", "Peak"), Gulf="Jets 1", assets={"drone": 1}, islamists=guns)
    state = answering(game, "2", "2 6")
    assert "[aircraft 2, drone 2]" in told(state)
    assert state.position["reduced"] == ["Jets 1"]
    assert state.position["islamists"] == {"Peak": {"revealed": [{"combat": 1}]}}
    assert state.np == 40 - 1 - 1 + 1


def test_air_defence_fires_at_those_that_flew_in_and_not_at_marchers():
    guns = {"Town": {"revealed": ["Guns"]}}
    flown = answering(start(assault("Paras 1", "Town"), Gulf="Paras 1", islamists=guns), "1")
    assert flown.position["eliminated"] == ["Paras 1"]
    assert answering(start(march("Foot", "Town"), Gate="Foot", islamists=guns), until="Ground combat").np == 40


def test_the_side_with_the_edge_thins_the_return_fire():
    state = answering(start(Town="Foot", islamists={"Town": REVEALED}), WE_FIRE_FIRST, "3")
    assert (state.phase, state.np) == (REACTION, 41)
    state = answering(start(Town="Foot", islamists={"Town": REVEALED}), THEY_FIRE_FIRST, "2", "3")
    assert (state.position["reduced"], state.np) == (["Foot"], 39)


def test_the_edge_can_be_bought_for_the_attack_and_for_the_counterattack():
    game = start({"edge": "Town"}, Town="Foot", islamists={"Town": REVEALED})
    state = answering(game, "3 4", "6", "6", "Town", "3 4", "6", "6")
    assert told(state).count("with 3+1 against 4-1, the Coalition has") == 2
    assert state.np == 38


def test_an_edge_is_not_paid_for_if_the_strike_clears_the_zone():
    game = start(strike("Jets 1", "Town"), {"edge": "Town"}, Gulf="Jets 1", Town="Foot", islamists={"Town": REVEALED})
    assert answering(game, "1", until=REACTION).np == 41


def test_face_down_allies_are_revealed_as_they_fight():
    game = start(face_down={"Town": 2}, islamists={"Town": HIDDEN})
    state = answering(game, "2", "Tribe, 1", THEY_FIRE_FIRST, "1", "6")
    assert (state.position["units"], state.position["eliminated"]) == ({"Town": ["Tribe 1"]}, ["Militia"])


def test_by_other_rulings_they_stand_aside_and_attacks_are_optional():
    aside = start(face_down={"Town": 1}, islamists={"Town": HIDDEN}, rulings={"face-down-battles": "stands-aside"})
    assert answering(aside, "2", until=ADMIN).position["face_down"] == {"Town": 1}
    optional = start(Town="Foot", islamists={"Town": REVEALED}, rulings={"combat": "optional"})
    assert answering(optional, "none").phase == REACTION


def test_the_islamists_mobilize_by_the_track_and_counterattack_where_they_meet_troops():
    state = answering(start(jihad=5, Town="Foot"), "Town, Vale", "2", "none", WE_FIRE_FIRST, "1")
    assert (state.phase, state.position["islamists"]) == (ADMIN, {"Vale": {"hidden": 1}})


def test_close_air_support_goes_only_to_western_troops_and_draws_fire():
    game = start(
        *({"cas": "Jets 1"}, {"cas": "drone", "count": 2}),
        Gulf="Jets 1",
        Town="Foot",
        Vale="Militia",
        assets={"drone": 2},
    )
    answering(game, until=REACTION)
    game.correct("islamists: {Town: {revealed: [Guns]}, Vale: {revealed: [1]}}")
    assert game.answer().question.options == ["Town"]
    state = answering(game, "Town", "Town", "none", "1", "3 5", "none", WE_FIRE_FIRST, "1", until=NEXT_TURN)
    assert (state.position["reduced"], state.position["assets"]) == (["Jets 1"], {"drone": 1})
    assert "islamists" not in state.position
    assert "cas" not in state.position


def test_play_pauses_for_the_rules_that_it_lacks():
    game = start()
    assert "27.0" in answering(game, until=REACTION).question.text
    assert "28.2" in game.answer().question.text


@pytest.mark.parametrize(
    ("np", "result"),
    [(18, "a strategic defeat"), (19, "an operational defeat"), (58, "a draw"), (98, "a strategic victory")],
)
def test_zones_score_at_the_end_and_the_np_give_the_result(np, result):
    state = start(turn=7, np=np, Town="Foot").finish_turn()
    assert (state.np, state.result, state.question) == (min(np + 2, 99), result, None)
    assert state.np_forfeited == (np == 98)


def test_zones_can_score_each_turn_instead():
    assert start(Town="Foot").finish_turn().np == 40
    assert start(Town="Foot", charts={"zones_score": "each-turn"}).finish_turn().np == 42


def test_catastrophe_comes_the_instant_that_the_np_are_gone():
    game = start(np=1, Town="Foot", islamists={"Town": REVEALED})
    state = answering(game, THEY_FIRE_FIRST, "1")
    assert (state.result, state.question) == ("a catastrophe", None)
    assert game.undo().np == 1


def test_stand_ins_are_named_and_the_users_own_figures_are_not():
    def kill(**charts):
        return told(answering(start(Town="Foot", islamists={"Town": REVEALED}, charts=charts), WE_FIRE_FIRST, "1"))

    assert "now 41 (4.2; stand-in)" in kill()
    assert "now 43 (4.2)" in kill(np={"fighters": 3})


def test_a_missing_fact_is_asked_for_and_never_invented():
    with pytest.raises(api.InputError, match="Where do the NP markers stand"):
        start(np=None)
    printed = {"base": "printed", "zones": {}, "staging": {}, "roads": [], "borders": [], "charts": {}}
    game = start(Kabul="Foot", islamists={"Kabul": REVEALED}, components=printed, phase="Ground combat")
    with pytest.raises(api.InputError, match="who wins a tie"):
        game.answer()
    game.add_components("charts: {terrain: {city: {ties: coalition}}}")
    assert "the Coalition has" in told(answering(game, "3 3"))


def test_an_unknown_price_or_factor_stops_play():
    unpriced = {"units": {"Foot": {"contingent": "US", "type": "infantry"}}}
    with pytest.raises(api.InputError, match="What does Foot cost"):
        start(components=unpriced).order(mobilize("Foot", "Gulf"))
    with pytest.raises(api.InputError, match="factor is on the front of Foot"):
        answering(start(Town="Foot", islamists={"Town": REVEALED}, components=unpriced), "3 3")


def test_infowar_tells_whether_the_level_moves():
    assert re.findall(r"level (goes to|stays at) (\d)", told(answering(start({"iw": 2}, assets={"iw": 2}), "3 4"))) == [
        ("goes to", "3"),
        ("stays at", "3"),
    ]


@pytest.mark.parametrize(("np", "stops"), [(94, False), (95, True)])
def test_the_np_track_stops_at_99(np, stops):
    game = start(strike("drone", "Town"), np=np, assets={"drone": 1}, islamists={"Town": {"revealed": ["Camp"]}})
    assert "Roll a die for NP" in answering(game, "1").question.text
    state = answering(game, "5")
    assert (state.np, "track stops at 99" in told(state)) == (99, stops)


def test_the_reaction_speaks_of_a_missing_jihad_track_only_if_it_is_missing():
    texts = [answering(start(charts=charts), until=REACTION).question.text for charts in ({}, {"jihad": {}})]
    assert ["no Jihad track" in text for text in texts] == [False, True]


def test_an_iw_roll_of_4_only_fails():
    assert "IW rolls 4 and fails" in told(answering(start({"iw": 1}, assets={"iw": 1}), "4"))


def test_the_game_goes_on_with_one_np():
    game = start(strike("drone", "Town"), np=2, assets={"drone": 1}, islamists={"Town": REVEALED})
    state = answering(game, "6")
    assert (state.np, state.question is None) == (1, False)


def test_the_position_names_each_phase_after_the_first_7_2():
    game = start(Gulf="Foot", reduced=["Foot"])
    assert ("phase" in game.state().position, game.answer().position["phase"].lower()) == (False, "refit")


@pytest.mark.parametrize(
    ("answers", "gone"),
    [((WE_FIRE_FIRST, "1"), ["the Islamists"]), ((THEY_FIRE_FIRST, "1"), ["the Coalition"]), (("3 3", "6", "6"), [])],
)
def test_a_side_that_is_wiped_out_is_named(answers, gone):
    state = answering(start(Town="Tanks", islamists={"Town": REVEALED}), *answers)
    assert re.findall(r"nothing is left of ([\w ]+)", told(state)) == gone


def test_a_strike_that_has_a_target_is_not_said_to_lack_one_17_2():
    state = answering(start(strike("drone", "Town"), assets={"drone": 1}, islamists={"Town": REVEALED}), "1")
    assert ("islamists" in state.position, "finds no revealed" in told(state)) == (False, False)


@pytest.mark.parametrize(("zone", "supported"), [("Plain", ["Plain", "Vale"]), ("Town", ["Town", "Town"])])
def test_close_air_support_is_suggested_for_a_zone_that_scores_and_else_spread(zone, supported):
    game = start({"cas": "drone", "count": 2}, Vale="Guards", assets={"drone": 2}, **{zone: "Foot"})
    answering(game, until=REACTION)
    game.correct({"islamists": {zone: {"revealed": [1]}, "Vale": {"revealed": [1]}}})
    assert sorted(re.findall(r"supports (\w+)", told(answering(game, None, None)))) == supported


def test_an_empty_underground_mobilizes_nobody_7_2():
    game = start(jihad=5, components={"islamists": {"Rabble": {"combat": 1}}}, islamists={"Town": HIDDEN})
    assert answering(game, until=ADMIN).position["islamists"] == {"Town": HIDDEN}
