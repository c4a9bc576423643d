"""A part-entered mix, a turn whose ground combat is over, and corrections to the Islamists."""

import pytest
from helpers.playing import answering, start, told
from helpers.table import check, cited
from ruamel.yaml import YAML

from staffwork import api

FEW = {"islamists": {"Rabble": {"combat": 1, "count": 2}}}


def test_with_part_of_a_mix_the_player_is_trusted_to_have_counters_to_mobilize():
    game = start(jihad=5, components=FEW, islamists={"Vale": {"hidden": 5}})
    assert answering(game, "Peak, Peak").position["islamists"]["Peak"] == {"hidden": 2}


def test_with_part_of_a_mix_the_opening_intelligence_still_draws_substitutes_10_3():
    opening = YAML(typ="safe").load(api.new("enduring-freedom"))
    game = api.play(api.load(opening | {"components": FEW}))
    state = answering(game, "yes", "1", "Herat", "ambush, 2", "3")
    assert state.position["islamists"]["Herat"] == {"revealed": [{"combat": 2}, {"combat": 3}]}
    with pytest.raises(api.InputError, match="Choose 4, not 0"):
        answering(game, "4", "none")


def test_an_underground_that_runs_short_says_so():
    state = answering(start(jihad=5, components=FEW, islamists={"Vale": {"hidden": 1}}), "Peak")
    assert "the Underground has only 1 counter to give, of 2 wanted" in told(state)


def test_after_ground_combat_only_the_counterattack_is_counted():
    game = start(
        Town="Guards", jihad=1, charts={"jihad": {1: {"number": 0}}}, islamists={"Town": {"revealed": ["Rabble"]}}
    )
    answering(game, "6 1", "6", "6", until="Islamist reaction")
    (battle,) = api.odds(game.scenario()).battles
    # The Guards hit on 1 or 2, or on 1 alone once reduced. The Islamists win a tie for the edge, and hit on 1.
    assert battle.counterattack.held == pytest.approx(15 / 36 * 2 / 6 + 21 / 36 * (5 / 6 * 2 / 6 + 1 / 6 * 1 / 6))
    answering(game, "none", "6 1", "6", "6", until="Admin")
    assert [one.counterattack.held for one in api.odds(game.scenario()).battles] == [0]


def test_a_position_that_is_past_every_phase_is_still_held_to_the_limits():
    assert cited(check(phase="Islamist reaction", Cave="Foot, Guards, Tanks")) == ["8.9"]


def test_a_game_that_starts_after_ground_combat_fights_it_in_the_next_turn():
    game = start(Town="Tanks", phase="Admin", islamists={"Town": {"revealed": ["Rabble"]}})
    state = answering(game, "6 1", "1")
    assert (state.turn, state.position["islamists_eliminated"]) == (3, [{"combat": 1}])


def test_a_correction_takes_the_labels_that_play_shows():
    state = start().correct("islamists: {Vale: {revealed: [3e, air defence 1, base, Leader]}}")
    assert "fighters 3e, air defence 1, base 2 and high value target 1e revealed" in told(state)


def test_a_correction_sends_an_islamist_to_the_eliminated_box():
    game = start(islamists={"Vale": {"hidden": 1, "revealed": ["3e", "Camp"]}})
    position = game.correct("islamists: {Vale: {eliminate: [3e, 1]}}").position
    assert position["islamists"] == {"Vale": {"revealed": [{"type": "base", "combat": 2}]}}
    assert position["islamists_eliminated"] == [{"combat": 3, "elite": True}, {"combat": 1}]
    assert game.add_components("zones: {Vale: {np: 1}}").position == position
    with pytest.raises(api.InputError, match="Vale has no fighters 2"):
        game.correct("islamists: {Vale: {eliminate: 2}}")
