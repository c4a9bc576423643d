"""An owner's procedures in play."""

import pytest
from helpers.playing import answering, told
from helpers.procedures import STORM, SUSTAINMENT, event, react, scenario
from helpers.table import HIDDEN

from staffwork import api

ASSAULT = {"assault": "Paras 1", "to": "Plain"}


def test_each_unit_rolls_with_its_modifier_and_the_rule_is_cited():
    game = react(SUSTAINMENT, Field="Foot, Guards", Gate="Tanks")
    assert game.state().question.text == "Sustainment, Foot in Field: roll a die (+2) (27.1)."
    game.answer("1")
    state = game.answer("2")
    assert (state.position["reduced"], state.np) == (["Foot"], 39)
    assert "Sustainment, Foot in Field: the roll is 1+2 = 3: reduce the unit (27.1)." in told(game.state())


@pytest.mark.parametrize(
    ("unit", "result", "np"),
    [
        ("Foot", "eliminate", 37),
        ("Tanks", "reduce", 38),
        ("Militia", "reduce", 40),
        ("Foot", {"eliminate": "unit", "scores": False}, 40),
    ],
)
def test_a_loss_costs_what_it_does_in_battle(unit, result, np):
    state = react(event(result, each="unit"), Field=unit).state()
    assert (state.position["eliminated"], state.np) == ([unit], np)


def test_conditions_are_read_before_anyone_rolls():
    lonely = event("eliminate", each="unit", when="count(place.units) == 2")
    assert react(lonely, Field="Foot, Guards").state().position["eliminated"] == ["Foot", "Guards"]


def test_the_player_can_choose_who_takes_a_loss():
    raid = event({"reduce": 1, "zone": "Field", "which": "unit.type != 'hq'"})
    game = api.play(
        api.load(scenario(raid, phase="Islamist reaction", Field="Foot, Staff, Tanks", Town="Guards")), ask=True
    )
    game.set_choices("ask")
    question = game.answer().question
    assert (question.options, question.suggested) == (["Foot", "Tanks"], ["Foot"])
    assert game.answer("Tanks").position["eliminated"] == ["Tanks"]


def test_the_tracks_move_and_stop_at_their_ends():
    state = react(event({"np": "-2d", "jihad": -9, "assets": {"isr": 9}}), answers=["3 4"]).state()
    assert (state.np, state.jihad, state.position["assets"]) == (33, 1, {"isr": 4})
    assert react(event({"np": -40})).state().result == "a catastrophe"


def test_counters_come_and_go():
    def after(result, *answers, **position):
        return react(event(result), answers=answers, **position).state().position

    assert after({"islamists": 2, "zone": "random"}, "Cave")["islamists"] == {"Cave": {"hidden": 2}}
    stack = {"Cave": {"hidden": 1, "revealed": [1, 2]}}
    assert after({"islamists": -2, "zone": "Cave"}, islamists=stack)["islamists"] == {
        "Cave": {"revealed": [{"combat": 1}]}
    }
    assert after({"allies": 9, "zone": "Vale"}, face_down={"Town": 1})["face_down"] == {"Town": 1, "Vale": 4}
    gone = after({"allies": -2, "zone": "Vale"}, face_down={"Vale": 1}, Vale="Militia, Foot")
    assert (gone["units"], gone.get("face_down")) == ({"Vale": ["Foot"]}, None)
    shown = after({"reveal": "allies", "zone": "Vale"}, "Militia", face_down={"Vale": 1})
    assert shown["units"] == {"Vale": ["Militia"]}


def test_a_zone_is_picked_among_those_that_meet_a_condition():
    game = react(event({"islamists": 1, "zone": "choice", "among": "place.airbase"}))
    assert game.state().question.options == ["Field", "Strip"]
    game = react(event({"islamists": 1, "zone": "random", "among": "place.airbase"}))
    with pytest.raises(api.InputError, match="Name one of Field or Strip"):
        game.answer("Cave")
    assert game.answer("Strip").position["islamists"] == {"Strip": HIDDEN}
    assert "no zone meets" in told(react(event({"islamists": 1, "zone": "choice", "among": "false"})).state())


def test_what_follows_a_result_keeps_to_its_zone():
    losses = {"id": "29.1", "each": "unit", "result": "reduce"}
    state = react(event({"zone": "Field", "then": "29.1"}), losses, Field="Foot", Town="Guards").state()
    assert state.position["reduced"] == ["Foot"]


def test_there_are_as_many_events_as_the_jihad_track_says_and_one_happens_only_once():
    table = {"1-3": {"name": "Escape", "once": True, "np": -3}, "4-6": "nothing"}
    state = react(event(None, times="jihad_number", table=table), jihad=5, answers=["1", "2"]).state()
    assert (state.np, state.position["happened"], state.question.kind) == (37, {"Escape": 2}, "place")
    assert "no effect, since Escape has happened already (29)" in told(state)


def test_a_procedure_that_is_declined_is_offered_again_and_then_never():
    jirga = event({"np": 5}, at="loya jirga", asks="Do you call it?", once=True)
    game = react(jirga, answers=["no"])
    assert answering(game, "yes").np == 45
    assert [game.finish_turn().np for _ in range(2)] == [45, 45]


def test_the_owners_text_waits_for_corrections(tmp_path):
    file = scenario(event({"says": "Airlift from {place}", "zone": "Cave"}), event({"np": "jihad"}, id="29.2"))
    file["position"]["phase"] = "Islamist reaction"
    game = api.play(api.load(file), record=tmp_path / "game.yaml", seed=1)
    assert game.answer().question.text.startswith("Event (29): Airlift from Cave. ")
    game.correct({"jihad": 2})
    game = api.play(tmp_path / "game.yaml")
    assert game.state().question.options == ["done"]
    assert game.answer().np == 42


def test_the_pauses_name_only_what_no_procedure_covers():
    def pauses(*points):
        procedures = [event({"np": 1}, at=point, id=point) for point in points]
        game, said = api.play(api.load(scenario(*procedures, phase="Ground combat")), seed=1), []
        while (state := game.answer()).turn == 2:
            said.append(state.question.text.partition(" Play")[0])
        return said

    assert pauses("sustainment", "jihad-adjustment") == [
        "Staffwork lacks the rules for the Loya Jirga (33.0) and Jihad events (29.0)."
    ]
    assert pauses("sustainment", "civil-military", "jihad-events") == [
        "Staffwork lacks the rules for Jihad adjustment (28.2)."
    ]


def test_the_points_are_played_in_the_order_of_the_sequence():
    points = ["sustainment", "civil-military", "jihad-events", "islamist-mobilization", "counterattack"]
    points += ["jihad-adjustment", "admin"]
    game = react(*(event({"np": 1}, at=one, id=one) for one in reversed(points)), jihad=5, answers=["Dunes, Dunes"])
    story = told(game.state())
    marks = [*(f"({one})" for one in points[:3]), "Jihad level 5 brings", *(f"({one})" for one in points[3:])]
    assert marks == sorted(marks, key=story.index)


def test_a_rule_that_is_turned_on_survives_a_restart_a_save_and_a_plan_and_then_lapses(tmp_path):
    storm = event({"turn_on": "storm", "lasts": "next-turn"}, when="turn == 2")
    start = api.load(scenario(storm, rules=[STORM], Gulf="Paras 1"))
    game = api.play(start, record=tmp_path / "game.yaml", seed=1)
    game.order(ASSAULT)
    game.drop()
    game.finish_turn()
    game = api.play(tmp_path / "game.yaml")
    with pytest.raises(api.InputError, match=r"\(Storm\)"):
        game.order(ASSAULT)

    game.save(tmp_path / "saved.yaml")
    text = (
        tmp_path / "saved.yaml"
    ).read_text() + "budget: 0\ngoals: [{want: \"units['Paras 1'] in places['Plain'].units\"}]\n"
    (tmp_path / "saved.yaml").write_text(text)
    saved = api.load(tmp_path / "saved.yaml")
    verbs = [{next(iter(one)) for one in api.plan(saved, turns=turns).orders} for turns in (1, 2)]
    assert verbs == [set(), {"assault"}]

    assert "No longer in effect: Storm." in told(game.finish_turn())
    assert game.order(ASSAULT).orders == [ASSAULT]


def test_a_value_that_is_turned_on_reaches_sets_and_dice():
    rule = {"id": "Rout", "set": "unit.combat", "to": 0}
    strength = event(
        {"np": "sum(u.combat for p in places for u in p.units) + units['Foot'].combat"}, id="30", at="admin"
    )
    on = event({"turn_on": "Rout", "lasts": "this-turn"}, when="turn == 2")
    game = react(
        on, strength, rules=[rule], Field="Foot", islamists={"Field": {"revealed": [1]}}, answers=["none", "6 1"]
    )
    assert "[0]" in game.state().question.text
    assert answering(game, "1", "6", until="Mobilization").np == 40
    game.correct({"islamists": {"Field": {"revealed": []}}})
    assert game.finish_turn().np == 46


def test_a_correction_can_turn_a_rule_off():
    game = react(event({"turn_on": "Storm"}), rules=[STORM], Gulf="Paras 1")
    assert answering(game, until="Mobilization").position["in_effect"] == {"Storm": 7}
    game.correct({"in_effect": {"Storm": 0}})
    assert game.order(ASSAULT).orders == [ASSAULT]


def test_the_jihad_level_is_asked_for_before_it_is_needed():
    with pytest.raises(api.InputError, match="Where does the Jihad marker stand"):
        react(event({"jihad": 1}), jihad=None, charts={"jihad": {}})


def test_a_whole_game_on_the_stand_ins_never_pauses_for_a_missing_rule_and_replays(tmp_path):
    position = {"turn": 5, "np": 60, "jihad": 9, "units": {"Kabul": ["Marines 1"], "Hindu Kush West": ["Armor 1"]}}
    file = {"format": 1, "game": "enduring-freedom", "components": {"base": "practice-full"}, "position": position}
    game = api.play(api.load(file), record=tmp_path / "game.yaml", seed=3)
    while question := game.state().question:
        assert "lacks" not in question.text
        game.answer()
    story = told(game.state())
    assert all(f"({rule}; stand-in)" in story and f"({rule})" not in story for rule in ("27", "29", "28.2"))
    assert told(api.play(tmp_path / "game.yaml").state()) == story
