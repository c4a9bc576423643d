"""Records written by the release c7ad1c2, each beside the story that it told of them. They are frozen: edit none."""

import shutil
from pathlib import Path

import pytest

from staffwork import api
from staffwork.api.playing import replayed

FROZEN = Path(__file__).with_name("records")
RECORDS = sorted(path.name.removesuffix(".game.yaml") for path in FROZEN.glob("*.game.yaml"))


def story(state):
    return [f"{line.turn} {line.phase}: {line.text}" for line in state.news]


def as_released(name):
    return (FROZEN / f"{name}.story.txt").read_text(encoding="utf-8").splitlines()


def copied(name, folder):
    return Path(shutil.copy(FROZEN / f"{name}.game.yaml", folder))


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_tells_the_same_story_and_is_written_back_as_it_was(name, tmp_path):
    record = copied(name, tmp_path)
    before = record.read_text(encoding="utf-8")
    assert story(api.play(record).state()) == as_released(name)
    assert record.read_text(encoding="utf-8") == before


def test_a_record_is_played_on_with_the_choices_asked(tmp_path):
    record = copied("own-dice-after-a-hit", tmp_path)
    game = api.play(record, choices="ask")
    assert story(game.state()) == as_released("own-dice-after-a-hit")
    game.undo()
    assert game.answer("1").question.suggested == ["fighters 2"]
    game.answer("air defence 1")
    while game.state().question:
        game.finish_turn(ask=False)
    told = story(replayed(record).state())
    assert told == story(game.state())
    assert any("Ghazni: air defence 1 eliminated" in line for line in told)
    assert "edition" not in record.read_text(encoding="utf-8")


def test_a_finished_record_takes_a_fact_and_is_taken_back(tmp_path):
    game = api.play(copied("own-dice-look-ups", tmp_path))
    assert game.add_components("zones: {Herat: {np: 3}}").result == "a draw"
    game.undo()
    assert game.undo().result is None


def test_a_record_that_mobilizes_no_islamists_says_so(tmp_path):
    game = api.play(copied("seeded-part-of-a-mix", tmp_path))
    while (state := game.state()).phase != "Islamist reaction":
        game.answer()
    assert "mix is only part entered" in state.question.text


def test_islamists_that_were_plain_fighters_stay_so_with_a_warning(tmp_path):
    game = api.play(copied("seeded-untyped-islamists", tmp_path))
    assert any("as when it began" in note for note in game.state().notes)
    with pytest.raises(api.InputError, match="could not have happened"):
        game.add_components("islamists: {Guns: {type: air defence}}")
    assert not any("as when it began" in note for note in api.play(copied(RECORDS[0], tmp_path)).state().notes)


def test_a_record_that_names_no_copy_gives_its_facts_to_that_of_its_scenario(tmp_path):
    (tmp_path / "box.yaml").write_text("zones: {Kabul: {airbase: true}}\n")
    head, position = "format: 1\ngame: enduring-freedom\n", "position: {turn: 2, np: 30, jihad: 7}"
    (tmp_path / "a.yaml").write_text(f"{head}components: box.yaml\n{position}\n")
    start = "start: {components: {zones: {Kabul: {airbase: true}}}, " + position + "}"
    (tmp_path / "a.game.yaml").write_text(f"{head}seed: 1\n{start}\nlog: []\n")
    api.play(tmp_path / "a.yaml").add_components("zones: {Ghazni: {np: 3}}")
    assert "Ghazni" in (tmp_path / "box.yaml").read_text() and not list(tmp_path.glob("*.copy.yaml"))
