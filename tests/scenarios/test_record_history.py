"""Undo and redo in a game, and the comments in its record."""

import json

import pytest
from helpers.playing import scenario, start

from staffwork import api
from staffwork.api.playing import play


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "x.json"
    path.write_text(json.dumps(scenario(Town="Foot", islamists={"Town": {"hidden": 1}})))
    game = play(path, seed=1)
    game.correct("np: 30")
    game.finish_turn()
    return path.with_suffix(".game.yaml")


def test_undo_and_redo_walk_through_moves_and_facts_in_their_order(record):
    game, texts = play(record), [record.read_text()]
    steps = (
        lambda: game.add_components("zones: {Town: {np: 9}}"),
        lambda: game.correct("np: 20"),
        lambda: game.add_components("zones: {Town: {np: 3}}"),
        lambda: game.add_components("zones: {Vale: {np: 1}}"),
        lambda: game.finish_turn(),
    )
    for step in steps:
        step()
        texts.append(record.read_text())
    assert len(set(texts)) == len(texts)
    for _ in range(2):
        for text in reversed(texts[:-1]):
            game.undo()
            assert record.read_text() == text
        for text in texts[1:]:
            game.redo()
            assert record.read_text() == text


def test_a_new_input_leaves_nothing_to_redo():
    game = start(Town="Foot")
    game.correct("np: 30")
    game.undo()
    game.correct("np: 20")
    with pytest.raises(api.InputError, match="nothing to redo"):
        game.redo()


def annotated(text):
    text = "# My first game\n" + text.replace("seed: 1\n", "seed: 1  # lucky\n# from the club\n")
    text = text.replace("  - {set: {np: 30}}\n", "  # an event\n  - {set: {np: 30}}  # car bomb\n")
    return text.replace("# Islamists in Town", "# a hard fight") + "# to be continued\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_comments_stay_where_they_were_through_a_new_seed_and_more_play(record, ending):
    text = annotated(record.read_text())
    record.write_bytes(text.replace("\n", ending).encode())
    play(record, seed=2)
    assert record.read_text().replace("\n  # to be", "\n# to be") == text.replace("seed: 1", "seed: 2")
    game = play(record)
    game.add_components("zones: {Town: {np: 9}}")
    game.finish_turn()
    for kept in ("seed: 2  # lucky\n# from the club\n", "  # an event\n  - {set: {np: 30}}  # car bomb\n"):
        assert kept in record.read_text()
    assert play(record).state().news == game.state().news


def test_the_comments_on_a_move_that_is_undone_stay_but_its_own_remarks_go(record):
    record.write_text(annotated(record.read_text()))
    game = play(record)
    game.undo()
    game.undo()
    assert record.read_text().endswith("log:\n  # an event\n  # car bomb\n  # a hard fight\n  # to be continued\n")


@pytest.mark.parametrize(
    "text",
    [
        "log:\n- {set: {np: 30}} # one\n# two\nformat: 1\ngame: enduring-freedom\nseed: 1 # three\nstart: START\n",
        "format: 1\ngame: enduring-freedom\nseed: 1 # one\nstart: START\nlog: # two\n- set: # three\n    np: 30\n",
        "# one\n{format: 1, game: enduring-freedom, seed: 1, # two\n start: START, log: [{set: {np: 30}}]} # three\n",
        "---\nformat: 1\ngame: enduring-freedom # one\nseed: &n 30 # two\nstart: START\nlog: [{set: {np: *n}}] # three",
    ],
)
def test_a_record_laid_out_by_hand_keeps_its_comments(tmp_path, text):
    made = scenario(Town="Foot")
    made["components"]["units"]["Unit #1"] = made["components"]["units"]["Foot"]
    record = tmp_path / "x.game.yaml"
    record.write_text(text.replace("START", json.dumps({key: made[key] for key in ("components", "position")})))
    play(record, seed=2).correct("units: {Town: ['Unit #1']}")
    assert play(record).state().np == 30
    assert [record.read_text().count(one) for one in ("# one", "# two", "# three", "#1")] == [1, 1, 1, 2]
