"""Each choice of the rulings that bear on air defence and on concealment, in play and in the odds."""

import json
import re

import pytest
from helpers.playing import answering, scenario, start, told
from helpers.table import HIDDEN, assault

from staffwork import api

GUNS = {"Town": {"revealed": ["Guns"]}}
BOGGED_DOWN = {"terrain": {"city": {"heavy": -1}}}


def supported(choice, *orders, enemy=GUNS, **position):
    """A game in which an aircraft has just been sent to support Town against air defence."""
    game = start({"cas": "Jets 1"}, *orders, **{"Gulf": "Jets 1"} | position, rulings={"fire-at-close-support": choice})
    answering(game, until="Islamist reaction")
    game.correct({"islamists": enemy})
    answering(game, "Town")
    return game


def rolled_for(state):
    return re.findall(r"air defence fire|the strike|the tactical edge|Coalition fire|Islamist fire", told(state))


def test_air_defence_fires_at_close_support_before_the_counterattack_21_0():
    state = answering(supported("cas-phase", Town="Foot"), "1", "5", "none", "6 1", "6", "6")
    assert rolled_for(state) == [
        "air defence fire",
        "the strike",
        "the tactical edge",
        "Coalition fire",
        "Islamist fire",
    ]
    assert state.position["reduced"] == ["Jets 1"]


def test_or_within_it_once_the_edge_is_settled_21_2():
    state = answering(supported("in-battle", Town="Foot"), "none", "1 6", "1", "5", "6", "6")
    assert rolled_for(state) == [
        "the tactical edge",
        "air defence fire",
        "the strike",
        "Islamist fire",
        "Coalition fire",
    ]
    assert "[aircraft 3]" in told(state)


def test_troops_that_flew_in_earlier_are_not_fired_at_with_their_support():
    enemy = {"Town": {"revealed": ["Guns", "Guns"]}}
    game = supported("in-battle", assault("Paras 1", "Town"), enemy=enemy, Gulf="Jets 1, Paras 1", reduced=["Jets 1"])
    state = answering(game, "none", "6 1", "1 1")
    assert (state.position["eliminated"], state.position["units"]) == (["Jets 1"], {"Town": ["Paras 1"]})


@pytest.mark.parametrize(("choice", "factor"), [("heavy", 1), ("light", 2)])
def test_terrain_that_hinders_heavy_units_hinders_heavy_air_defence_21_4(choice, factor):
    position = {"islamists": GUNS, "charts": BOGGED_DOWN, "rulings": {"air-defence-weight": choice}}
    state = answering(start(assault("Paras 1", "Town"), Gulf="Paras 1", **position), "6", "1 6", "6")
    assert re.findall(r"(\w+) fire \[(\d)\]", told(state)) == [("defence", "2"), ("Islamist", str(factor))]
    odds = api.odds("0", "2a", terrain="city", using=api.load(scenario(**position)))
    assert odds.steps_lost[1] == pytest.approx(factor / 6)


def test_no_terrain_hinders_a_counter_that_is_taken_at_its_worst():
    def chance_to_clear(islamists):
        components = {
            "base": "none",
            "zones": {"Peak": {"kind": "region", "terrain": "mountain"}},
            "units": {"Rifles": {"contingent": "US", "type": "infantry", "combat": 3}},
            "charts": {"terrain": {"mountain": {"heavy": -2}}},
        }
        position = {"turn": 2, "np": 40, "units": {"Peak": ["Rifles"]}, "islamists": {"Peak": islamists}}
        data = {"format": 1, "game": "enduring-freedom", "components": components, "position": position}
        return api.odds(api.load(data)).clear

    assert chance_to_clear({"hidden": 1}) <= chance_to_clear({"revealed": [{"combat": 6, "elite": True}]})


def test_the_best_turn_counts_on_heavy_air_defence_doing_less_harm():
    def worth(choice):
        made = scenario(
            Town="Foot",
            turn=7,
            phase="Ground combat",
            islamists=GUNS,
            charts=BOGGED_DOWN,
            rulings={"air-defence-weight": choice},
        )
        return api.plan(api.load(made), stances=False).score

    assert worth("heavy") > worth("light")


@pytest.mark.parametrize(("choice", "may_be_the_leader"), [("everywhere", True), ("on-the-map", False)])
def test_a_counter_that_stays_face_up_in_the_underground_is_not_hidden_on_the_map_20_3(choice, may_be_the_leader):
    mix = {"islamists": {"Leader": {"type": "hvt", "combat": 1}, "Rabble": {"combat": 1}}}
    position = {"components": mix, "assets": {"isr": 1}, "islamists": {"Town": HIDDEN}}
    game = start({"isr": "underground"}, **position, rulings={"concealment": choice})
    answering(game, "1", "leader", until="Mobilization")
    game.correct("units: {Town: Foot}")
    assert api.check(game.scenario(), other_rulings=False).verdict == "legal"
    assert ("had no high value target" not in told(answering(game, "leader"))) == may_be_the_leader


def _with_the_leader_found(choice):
    """A game in which ISR found the leader in the Underground last turn, with one Islamist hidden in Town."""
    mix = {"islamists": {"Leader": {"type": "hvt", "combat": 4}, "Rabble": {"combat": 1}}}
    position = {"components": mix, "assets": {"isr": 1}, "islamists": {"Town": HIDDEN}}
    game = start({"isr": "underground"}, **position, rulings={"concealment": choice})
    answering(game, "1", "leader", until="Mobilization")
    return game


@pytest.mark.parametrize(("choice", "factors"), [("everywhere", (1, 4)), ("on-the-map", (1,))])
def test_the_odds_of_a_saved_game_know_what_lies_face_up_in_the_underground_20_3(tmp_path, choice, factors):
    api.save(_with_the_leader_found(choice).scenario(), [], path := tmp_path / "saved.yaml")
    odds = api.odds("0", "?", terrain="clear", using=api.load(path))
    assert odds.steps_lost[1] == pytest.approx(sum(factors) / len(factors) / 6)


def test_it_is_still_face_up_in_a_game_that_starts_from_the_save(tmp_path):
    api.save(_with_the_leader_found("on-the-map").scenario(), [], path := tmp_path / "saved.yaml")
    game = api.play(path, seed=1, ask=True)
    assert game.state().position["underground"] == [{"type": "high value target", "combat": 4, "elite": True}]
    game.correct("units: {Town: Foot}")
    assert "had no high value target" in told(answering(game, "leader"))


@pytest.mark.parametrize(("choice", "stays"), [("everywhere", False), ("on-the-map", True)])
def test_one_that_a_file_shows_there_is_concealed_as_the_ruling_says_7_2(choice, stays):
    state = start(underground=["Guns"], rulings={"concealment": choice}).finish_turn()
    assert ("underground" in state.position) == stays


@pytest.mark.parametrize("choice", ["everywhere", "on-the-map"])
def test_those_on_the_map_are_concealed_under_either_choice_20_3(choice):
    state = start(islamists=GUNS, rulings={"concealment": choice}).finish_turn()
    assert state.position["islamists"] == {"Town": HIDDEN}


def _recorded(tmp_path, rulings, **edition):
    """A turn with all three rulings at stake, logged as the first edition asks its questions."""
    made = scenario(
        {"cas": "Jets 1"},
        {"isr": "underground"},
        Gulf="Jets 1",
        Town="Foot",
        assets={"isr": 1},
        charts=BOGGED_DOWN,
        rulings={"air-defence-weight": "light"},
    )
    (tmp_path / "start.json").write_text(json.dumps(made))
    game = api.play(tmp_path / "start.json", record=(path := tmp_path / "game.json"), seed=1, ask=True)
    answering(game, "1", "leader", until="Islamist reaction")
    game.correct({"islamists": GUNS})
    played = answering(game, "Town", "1", "5", "none", "1 6", "2", "6")
    record = {key: value for key, value in json.loads(path.read_text()).items() if key != "edition"} | edition
    record["start"]["rulings"] = rulings
    path.write_text(json.dumps(record))
    return path, played


OTHERS = {"fire-at-close-support": "in-battle", "air-defence-weight": "heavy", "concealment": "on-the-map"}


@pytest.mark.parametrize("rulings", [{}, OTHERS, "as-written"], ids=str)
def test_a_record_of_the_first_edition_replays_as_it_was_played_and_stays_one(tmp_path, rulings):
    path, played = _recorded(tmp_path, rulings)
    game = api.play(path)
    assert (game.state().position, told(game.state())) == (played.position, told(played))
    game.answer()
    assert "edition" not in json.loads(path.read_text())


@pytest.mark.parametrize(("edition", "message"), [(2, "cannot come here"), (3, "editions 1 to 2"), ([], "editions 1")])
def test_the_same_log_is_not_taken_for_a_later_edition(tmp_path, edition, message):
    with pytest.raises(api.InputError, match=message):
        api.play(_recorded(tmp_path, OTHERS, edition=edition)[0])
