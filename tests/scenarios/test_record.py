import json
import re
import subprocess
import sys

import pytest
from helpers import small_games
from helpers.playing import answering, scenario, start, told
from helpers.table import HIDDEN, march, strike

from staffwork import api
from staffwork.api.playing import play, replayed

BATTLE = scenario(
    march("Foot", "Town"),
    strike("Jets 1", "Town"),
    Gate="Foot",
    Gulf="Jets 1",
    jihad=5,
    face_down={"Vale": 2},
    islamists={"Town": {"hidden": 3}, "Vale": {"hidden": 2}},
)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "battle.json"
    path.write_text(json.dumps(BATTLE))
    return path


def test_a_correction_changes_only_what_it_names():
    game = start(Town="Foot, Guards, Tanks", Gulf="Paras 1", reduced=["Foot"], islamists={"Vale": {"hidden": 2}})
    state = game.correct(
        "np: 30, jihad: 6, units: {Gate: Guards, Mobilization Box: Paras 1}, reduced: Guards, full: Foot, "
        "eliminated: Tanks, face_down: {Peak: 1}, assets: {isr: 2}, islamists: {vale: {revealed: [2]}}"
    )
    assert state.position == {
        "turn": 2,
        "np": 30,
        "jihad": 6,
        "units": {"Gate": ["Guards"], "Town": ["Foot"]},
        "eliminated": ["Tanks"],
        "reduced": ["Guards"],
        "face_down": {"Peak": 1},
        "assets": {"isr": 2},
        "islamists": {"Vale": {"hidden": 2, "revealed": [{"combat": 2}]}},
    }


@pytest.mark.parametrize(
    ("correction", "message"),
    [
        ("np: 100", r"4\.1"),
        ("jihad: 13", "runs from 1 to 12"),
        ("reduced: Tanks", r"9\.2"),
        ("units: {Cave: [Foot, Guards, Tanks]}", r"8\.9"),
        ("units: {Twon: Foot}", "Did you mean 'Town'"),
        ("turn: 3", "cannot set 'turn'"),
        ("np: ~", "changes nothing"),
        ("full: {a: b}", "needs a list"),
        ("np: [", "not valid YAML"),
    ],
)
def test_a_bad_correction_changes_nothing(correction, message):
    game = start(Town="Foot")
    before = game.state()
    with pytest.raises(api.InputError, match=message):
        game.correct(correction)
    assert game.state() == before


def test_a_correction_drops_the_orders_that_it_spoils_and_can_end_the_game():
    game = start(march("Foot", "Gate"), Town="Foot")
    assert "(8.7)" in told(game.correct("eliminated: Foot"))
    assert game.correct("np: 0").result == "a catastrophe"
    assert game.undo().result is None


def test_undo_takes_back_one_input_with_all_that_followed_from_it(file):
    game = play(file, seed=3)
    states = [game.state()]
    for _ in range(7):
        game.answer()
        states.append(game.state())
    game = play(file)
    for state in reversed(states[:-1]):
        game.undo()
        assert game.state() == state
    with pytest.raises(api.InputError, match="nothing to undo"):
        play(file).undo()


def test_undoing_and_doing_something_else_first_gives_the_same_dice():
    def battle_in_town(game):
        return [line.text for line in game.finish_turn(ask=False).news if "Town" in line.text and "NP" not in line.text]

    position = {"Town": "Foot, Tanks", "islamists": {"Town": {"hidden": 3}, "Gate": HIDDEN}}
    game = play(api.load(scenario(**position, assets={"iw": 1}, jihad=3)), seed=2)
    first = battle_in_town(game)
    game.undo()
    game.order({"iw": 1})
    assert battle_in_town(game) == first != []


@pytest.mark.parametrize("name", ["game.yaml", "game.json"])
def test_a_record_replays_to_the_same_game_without_its_seed_or_its_scenario(file, name):
    record = file.with_name(name)
    game = play(file, record=record, seed=4)
    game.correct("np: 45, islamists: {Peak: {revealed: [Leader]}}, full: Foot")
    game.order("buy: drone, count: 2")
    game.drop(1)
    while not game.finish_turn(ask=False).result:
        pass
    assert file.read_text() == json.dumps(BATTLE)
    file.unlink()
    record.write_text(record.read_text().replace("seed: 4", "seed: 5").replace('"seed": 4', '"seed": 5'))
    assert replayed(record).state().to_json() == game.state().to_json() | {"seed": 5}


def test_the_files_that_a_scenario_names_go_into_the_record(tmp_path):
    (tmp_path / "box.json").write_text(json.dumps(BATTLE["components"]))
    (tmp_path / "x.json").write_text(json.dumps(BATTLE | {"components": "box.json"}))
    play(tmp_path / "x.json")
    (tmp_path / "box.json").unlink()
    assert play(tmp_path / "x.game.yaml").state().np == 40


def test_a_change_from_outside_is_noticed_and_kept(file):
    game, other = play(file), play(file)
    other.correct("np: 30")
    with pytest.raises(api.InputError, match="changed by something else"):
        game.answer()
    assert (game.state().phase, play(file).state().np) == ("Mobilization", 30)


def test_no_other_file_is_taken_for_a_record(file):
    with pytest.raises(api.InputError, match="no record of a game"):
        play(file, record=file)
    assert file.read_text() == json.dumps(BATTLE)


def test_a_scenario_that_has_changed_since_is_pointed_out(file):
    play(file)
    assert not any("differs" in note for note in play(file).state().notes)
    file.write_text(json.dumps(BATTLE | {"orders": []}))
    assert any("differs" in note for note in play(file).state().notes)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "upgrade"),
        ("seed: 1", "seed: many", "whole number"),
        ("dice: own", "dice: mine", "own or seeded"),
        ("dice: own", "die: own", "Did you mean 'dice'"),
        ("np: 40", "np: forty", "needs a whole number"),
        ("{go: Mobilization}", "{go: Admin}", "next phase is Mobilization"),
        ("{go: Mobilization}", "{og: Mobilization}", "no verb"),
        ("{go: Mobilization}", "{roll: [1]}", "cannot come here"),
        ("{go: Mobilization}", "{go: [a]}", "needs a name"),
        ("{go: Mobilization}", "{go: }", "needs a name"),
        ("{go: Mobilization}", "", "one verb"),
        ("{go: Mobilization}", "{order: {march: Nobody, path: [Town]}}", "no unit named"),
        ("{go: Mobilization}", "{order: }", "needs the form"),
        ("{go: Mobilization}", "{drop: 9}", "no order 9"),
        ("{go: Mobilization}", "{set: {np: 400}}", "ends at 99"),
        ("{go: Mobilization}", "{go: Mobilization, auto: perhaps}", "true or false"),
        ("fighters 1, fighters 1,", "fighters 1,", "takes 3 counters"),
        ("fighters 1, fighters 1,", "fighters 1, dragon,", "no Islamist counter"),
    ],
)
def test_a_damaged_record_gives_its_line_and_is_left_alone(file, old, new, message):
    answering(play(file, seed=1, ask=True), "1 1 2")
    record = file.with_suffix(".game.yaml")
    text = record.read_text()
    record.write_text(text.replace(old, new))
    with pytest.raises(api.InputError, match=message) as raised:
        play(file)
    assert (raised.value.mistakes[0].file, raised.value.mistakes[0].line) == (
        str(record),
        text[: text.index(old)].count("\n") + 1,
    )
    assert record.read_text() == text.replace(old, new)


def test_a_record_that_is_cut_short_anywhere_resumes_or_is_refused(file):
    play(file, seed=1).finish_turn(ask=False)
    record = file.with_suffix(".game.yaml")
    text = record.read_text()
    for end in range(0, len(text), len(text) // 15):
        record.write_text(text[:end])
        try:
            assert replayed(record).state().turn in (2, 3)
        except api.InputError as error:
            assert all(mistake.file == str(record) for mistake in error.mistakes)


def test_a_killed_game_goes_on_where_it_was(file):
    command = [sys.executable, "-u", "-m", "staffwork.cli", "play", file, "--seed", "6"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        process.stdin.write("\n" * 200)
        process.stdin.flush()
        next(line for line in process.stdout if line.startswith("Turn 3"))
        process.kill()
    resumed, unbroken = play(file), play(api.load(file), seed=6)
    assert resumed.state().turn >= 3
    for game in (resumed, unbroken):
        while game.state().question:
            game.answer()
    assert resumed.state().news == unbroken.state().news


def test_a_reopened_record_takes_a_new_fact(file):
    first = play(file, seed=1)
    first.finish_turn(ask=False)
    record = file.with_suffix(".game.yaml")
    before = play(record).state()
    after = play(record).add_components("{zones: {Town: {np: 3}}}")
    assert (after.position, after.orders) == (before.position, before.orders)
    assert "np: 3" in record.read_text()
    assert replayed(record).state().news == before.news


@pytest.fixture
def planned(tmp_path):
    """The record of a game whose last turn was a best turn. One of its zones has a name that YAML could misread."""
    zones, position = {"Camp": 0, "No": 5}, {"turn": 6, "units": {"Camp": ["Foot"]}}
    data = small_games.game(zones, {"Foot": small_games.unit()}, position, tuple(zones))
    game = play(api.load(data), record=tmp_path / "planned.yaml", seed=1)
    game.plan()
    game.finish_turn(ask=False)
    return tmp_path / "planned.yaml"


def test_a_game_that_is_taken_up_again_carries_on_from_last_turns_plan(planned):
    game = play(planned)
    game.plan()
    assert play(planned).last_plan.itineraries == {"Foot": ["No", "No"]}


def test_a_plan_in_the_record_that_has_been_cut_short_is_refused_with_the_way_out(planned):
    text = planned.read_text()
    planned.write_text(re.sub(r"Foot: \[.?No.?, ", "Foot: [", text))
    with pytest.raises(api.InputError, match="Delete it and all under it"):
        play(planned)
