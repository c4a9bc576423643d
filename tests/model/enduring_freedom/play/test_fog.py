from importlib.resources import files

import pytest
from helpers.playing import answering, start, told
from helpers.table import HIDDEN
from ruamel.yaml import YAML

from staffwork import api
from staffwork.api.playing import play

OPENING = files("staffwork.scenarios.enduring_freedom") / "examples" / "opening.yaml"
ISR = {"assets": {"isr": 1}, "islamists": {"Town": HIDDEN}}


def in_contact(unit="Foot", hidden=1, **more):
    return start(**{"Town": unit, "islamists": {"Town": {"hidden": hidden}}} | more)


@pytest.mark.parametrize("counter", ["deception", "option", "ambush"])
def test_a_counter_that_just_leaves(counter):
    assert "islamists" not in answering(in_contact(), counter).position


def test_an_ambush_brings_units_that_are_revealed_in_their_turn():
    state = answering(in_contact(jihad=5), "ambush", "1, deception")
    assert state.position["islamists"] == {"Town": {"revealed": [{"combat": 1}]}}


def test_a_special_counter_cannot_come_back_during_its_own_reveal():
    mix = {"islamists": {"Trap": {"type": "ambush"}, "Rabble": {"combat": 1}}}
    state = answering(in_contact(jihad=5, components=mix), "ambush", None)
    assert "brings 1 more counter," in told(state)
    assert state.position["islamists"] == {"Town": {"revealed": [{"combat": 1}]}}


def test_an_intelligence_counter_reveals_any_zone():
    state = answering(in_contact(islamists={"Town": HIDDEN, "Vale": HIDDEN, "Peak": HIDDEN}), "intel", "Vale", "2")
    assert state.position["islamists"] == {"Vale": {"revealed": [{"combat": 2}]}, "Peak": {"hidden": 1}}


@pytest.mark.parametrize(("unit", "np"), [("Scouts", 45), ("Foot", 35)])
def test_a_rescue_mission_needs_special_forces(unit, np):
    state = answering(in_contact(unit), "rescue", "5")
    assert (state.np, state.turn) == (np, 3)
    assert "islamists" not in state.position


@pytest.mark.parametrize(
    ("answers", "np"), [(("6 1", "1", "4"), 40 + 1 + 4), (("1 6", "1", "4"), 40 - 2 - 4), (("6 1", "6", "6"), 40)]
)
def test_a_spectacular_aids_the_edge_and_stakes_np_on_the_battle(answers, np):
    state = answering(in_contact("Tanks", 2), "spectacular, 2", *answers)
    assert (state.np, state.phase) == (np, "Islamist reaction")
    assert f"against {answers[0][-1]}," in told(state)
    assert "spectacular" not in str(state.position)


def test_a_spectacular_outside_a_battle_just_leaves():
    assert "islamists" not in answering(start({"isr": "Town"}, **ISR), "1", "spectacular").position
    assert "islamists" not in answering(in_contact(rulings={"spectaculars": "never"}), "spectacular").position


@pytest.mark.parametrize(("counter", "roll", "np"), [("leader", "3 4", 47), ("Camp", "5", 45)])
def test_leaders_and_bases_are_worth_a_roll(counter, roll, np):
    assert answering(in_contact(), counter, "6 1", "1", roll).np == np


def test_terrorists_are_gone_after_one_battle():
    state = answering(in_contact(), "terrorists", "6 1", "6", "6")
    assert state.position["islamists_eliminated"] == [{"type": "terrorists", "combat": 3, "elite": True}]


def test_a_counter_that_is_concealed_again_is_remembered_but_not_shown(tmp_path):
    game = start({"isr": "Town"}, Gate="Foot", **ISR)
    state = answering(game, "1", "leader", until="Mobilization")
    game.save(tmp_path / "now.yaml")
    assert state.position["islamists"] == {"Town": {"hidden": 1}}
    assert "high value" not in (tmp_path / "now.yaml").read_text()
    game.order("march: Foot, path: [Town]")
    assert "high value" in str(answering(game, until="Ground combat").position)


def test_nor_can_it_be_drawn_elsewhere():
    mix = {"islamists": {"Leader": {"type": "hvt", "combat": 1}, "Rabble": {"combat": 1}}}
    game = start({"isr": "Town"}, **ISR | {"islamists": {"Town": HIDDEN, "Vale": HIDDEN}}, components=mix)
    answering(game, "1", "leader", until="Mobilization")
    game.correct("units: {Vale: Foot}")
    assert answering(game, None).position["islamists"]["Vale"] == {"revealed": [{"combat": 1}]}


def test_without_a_mix_counters_are_asked_for_and_not_drawn():
    game = in_contact(components={"islamists": {}})
    with pytest.raises(api.InputError, match="Which Islamist counters are in the box"):
        answering(game, None)
    with pytest.raises(api.InputError, match="needs its combat factor"):
        game.answer("base")
    assert "base 3" in told(game.answer("base 3"))


def test_the_opening_intelligence_replaces_special_counters():
    game = play(api.load(OPENING))
    state = answering(game, "yes", "1", "Herat", "ambush, 2", "rescue", "3e", "1", "Khyber", "Veterans")
    assert state.position["islamists"]["Herat"] == {"revealed": [{"combat": 2}, {"combat": 3, "elite": True}]}
    assert (state.position["units"], state.phase) == ({"Khyber": ["Veterans 1"]}, "Mobilization")
    assert api.check(game.scenario(), other_rulings=False).verdict == "legal"


def test_it_can_be_skipped():
    state = play(api.load(OPENING)).answer("n")
    assert (state.phase, state.np, state.jihad, state.news) == ("Mobilization", 50, 9, [])


def test_a_battle_turns_up_only_the_allies_in_its_own_zone_9_3():
    game = start(face_down={"Town": 1, "Vale": 2}, islamists={"Town": {"revealed": ["Rabble"]}})
    position = answering(game, "Tribe 1").position
    assert (position["face_down"], position["units"]) == ({"Vale": 2}, {"Town": ["Tribe 1"]})


def test_the_zone_worth_most_is_offered_first_for_a_reveal():
    state = answering(in_contact(islamists={"Town": HIDDEN, "Vale": HIDDEN, "Strip": HIDDEN}), "intel")
    assert state.question.options == ["Strip", "Vale"]


def test_the_largest_allied_stacks_are_offered_first_6_0():
    state = answering(play(api.load(OPENING)), "yes", "1", "Farah", "2", "2")
    assert state.question.options[:2] == ["Panjshir", "Shebergan"]


def test_a_setup_that_gives_no_jihad_level_starts_at_9_6_0():
    made = YAML(typ="safe").load(OPENING.read_text(encoding="utf-8"))
    made["position"].pop("jihad", None)
    assert play(api.load(made)).answer("n").jihad == 9
