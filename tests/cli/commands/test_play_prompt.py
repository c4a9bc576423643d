import json
from pathlib import Path

import pytest
from helpers.playing import scenario
from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app


@pytest.fixture(autouse=True)
def a_scenario(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    made = scenario(turn=6, Gate="Foot, Tanks", Gulf="Jets 1", islamists={"Town": {"hidden": 1}})
    Path("x.yaml").write_text(json.dumps(made))


def play(*lines, options=()):
    typed = "".join(f"{line}\n" for line in lines)
    return CliRunner().invoke(app, ["play", "x.yaml", *options], input=typed, catch_exceptions=False)


def test_a_turn_with_the_players_own_dice():
    orders = ["order {march: Foot, path: [Town]}", "march: Tanks, path: Town", "{edge: Town}"]
    result = play(*orders, "drop 3", "orders", "odds", "turn", "2", "61", "1, 6", "show", "save now.yaml", "quit")
    assert result.exit_code == 0
    for text in ("2.  Ground movement  March Tanks to Town", "5 3/2 against ?", "Turn 7, Mobilization: 41 NP"):
        assert text in result.stdout
    assert api.check(api.load("now.yaml")).verdict == "legal"


def test_the_end_of_input_saves_and_the_same_command_resumes():
    play("set {np: 33}", "")
    assert "Turn 6, 33 NP, next: Staging" in play().stdout
    assert "Corrected: 33 NP." in play(options=["--replay"]).stdout


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("ordres", "Did you mean orders?"),
        ("[bold]x[/bold]", "'[bold]x[/bold]'"),
        ("order", "as a file writes it"),
        ("order {march: Foot", "not valid YAML"),
        ("order {march: Foot, path: [Vale]}", "(16.3)"),
        ("order [3]", "needs the form"),
        ("drop 1", "no order 1"),
        ("drop x", "Give the numbers"),
        ("set", "needs the form"),
        ("components 3", "means nothing"),
        ("odds Nowhere", "Nowhere"),
        ("plan b", "plan keep"),
        ("undo", "nothing to undo"),
        ("save x.yaml", "This file exists"),
        ("save no/such/folder.yaml", "cannot be written"),
    ],
)
def test_bad_input_is_explained_and_play_goes_on(typed, message):
    result = play(typed, "show")
    assert message in result.stdout
    assert (result.exit_code, "Turn 6, Mobilization: 40 NP" in result.stdout) == (0, True)


def test_bad_answers_are_explained_and_the_question_stands():
    lines = ["march: Foot, path: Town", "turn", "1 2", "dragon", "set np: 3", "plan", "2", "7 1", "3", "x y", "3 3"]
    printed = play(*lines).stdout
    for text in ("no Islamist counter named", "has to wait", "1 to 6, not 7", "takes 2 rolls", "with 3 against 3-1"):
        assert text in printed


def test_auto_at_the_prompt_answers_the_rest_of_the_turn():
    assert "Turn 7, " in play("march: Foot, path: Town", "turn", "auto").stdout


def test_plan_takes_the_best_turn_as_the_pending_orders():
    state = json.loads(play("plan", options=["--json"]).stdout)
    assert any(order.get("path") == ["Town"] for order in state["orders"])


def test_auto_plays_to_the_end_and_json_stays_alone_on_standard_output():
    result = play(options=["--auto", "--seed", "1", "--json"])
    state = json.loads(result.stdout)
    assert (state["turn"], state["question"], state["record"]) == (7, None, "x.game.yaml")
    assert state["result"] in result.stderr


def test_bad_usage_exits_with_2():
    assert play(options=["--replay"]).exit_code == 2
    assert play(options=["--seed", "-1"]).exit_code == 2
    assert play(options=["--choices", "never"]).exit_code == 2
    assert not Path("x.game.yaml").exists()


def test_piped_answers_meet_a_routine_choice_only_when_they_ask_for_it():
    battle = ["march: Foot, path: Town", "march: Tanks, path: Town", "turn", "2", "1 6", "1"]
    assert "Foot is reduced" in play(*battle).stdout
    printed = play("choices ask", "undo", "1", "tanks").stdout
    assert "Foot   3, reduced to 2" in printed
    assert "Tanks is eliminated" in printed
    assert "Foot is reduced" in play("undo", "choices suggested").stdout


def test_a_wish_at_the_prompt_is_laid_over_the_plan():
    said = play(
        "wish keep the tanks out of Town", "wish hold Twon", "wish hold Gate", "unwish 2", "plan", "orders"
    ).stdout
    assert "Did you mean 'Town'" in said and "Expected final NP" in said and "Keep Tanks out of Town: met" in said
    assert "Tanks to Town" not in said and "Gate held" not in said.partition("Expected")[2]
