"""The commands, as a player types them."""

import json
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import seeded
from helpers.naive import referee
from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app


@pytest.fixture(autouse=True)
def among_the_examples(tmp_path, monkeypatch):
    api.copy_examples(tmp_path)
    monkeypatch.chdir(tmp_path)


def run(command, status=0):
    result = CliRunner().invoke(app, shlex.split(command), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def answer(command, status=0):
    return json.loads(run(f"{command} --json", status).stdout)


def in_a_fresh_process(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout


def test_check_names_each_rule_and_the_lines_to_blame():
    text = run("check illegal-orders.yaml", 1).stdout
    assert "Bagram can handle 2 lift points and these flights need 3 (19.3). A FOB there would make it 4." in text
    line = int(re.search(r"line (\d+):  Air transfer Armor 1", text)[1])
    assert "transfer: Armor 1" in Path("illegal-orders.yaml").read_text().splitlines()[line - 1]
    violations = answer("check illegal-orders.yaml", 1)["violations"]
    assert [(one["rule"], one["orders"]) for one in violations] == [
        *(("16.2", [1]), ("16.4", [1]), ("16.4", [1]), ("19.3", [2, 3]), ("19.7", [4]), ("17.2", [5]))
    ]


def test_the_illegal_setup_has_its_four_mistakes():
    rules = [one["rule"] for one in answer("check illegal-setup.yaml", 1)["violations"]]
    assert rules == ["6.0(3)", "6.0(7)", "6.0(7)", "8.5(2)"]


def test_a_missing_fact_is_asked_for_and_its_line_settles_it():
    assert "zones: {Kandahar: {airbase: true|false}}" in run("check missing-facts.yaml", 3).stdout
    file = Path("missing-facts.yaml")
    file.write_text(file.read_text().replace("components:", "components:\n  zones: {Kandahar: {airbase: true}}"))
    assert answer("check missing-facts.yaml")["verdict"] == "legal"


@pytest.mark.parametrize("example", ["opening.yaml", "airlift.yaml"])
def test_a_saved_plan_passes_check_at_the_same_score_and_keeps_the_comments(example):
    planned = answer(f"plan {example} -o turn.yaml")
    checked = answer("check turn.yaml")
    assert (planned["status"], planned["bound"], planned["fewest_orders"]) == ("optimal", planned["score"], True)
    assert [checked[key] for key in ("orders", "score", "np_spent")] == [
        planned[key] for key in ("orders", "score", "np_spent")
    ]
    assert Path("turn.yaml").read_text().startswith(Path(example).read_text())


def test_a_file_is_replaced_only_when_asked():
    before = Path("illegal-orders.yaml").read_text()
    assert "--force" in run("fix illegal-orders.yaml -o illegal-orders.yaml", 2).stderr
    assert Path("illegal-orders.yaml").read_text() == before
    assert answer("fix illegal-orders.yaml -o illegal-orders.yaml --force")["changes"] == 3
    run("check illegal-orders.yaml")


def test_the_plan_reads_like_a_turn():
    text = run("plan airlift.yaml --why-not 4 --alternatives 1 --bottlenecks").stdout
    parts = ["Optimal plan", "Mobilization", "NP, leaving", "Air movement", "Bagram 4 of 4", "MISSED", "Why not"]
    places = [text.index(part) for part in (*parts, "Alternative 1", "Score against budget", "Stand-ins")]
    assert places == sorted(places)


def test_an_impossible_plan_is_explained(monkeypatch):
    """The wall clock stands still, so a short limit allows the same work on a busy machine."""
    monkeypatch.setattr("staffwork.solvers.backends.clock.time", SimpleNamespace(monotonic=lambda: 0))
    text = run("plan impossible.yaml --time-limit 12", 1).stdout
    assert re.search(r"goal 2: .*Bagram\n +goal 3: .*Kandahar", text)
    assert "catastrophe at 0 (5.1)" in text
    assert "The nearest that can be done" in text


@pytest.mark.parametrize(
    ("command", "status"),
    [("check opening.yaml", 0), ("fix illegal-setup.yaml", 1), ("reach airlift.yaml 'armor 1'", 0)],
)
def test_every_answer_on_the_practice_set_says_so_once(command, status):
    assert run(command, status).stdout.count("Stand-ins:") == 1
    assert answer(command, status)["stand_ins"].startswith("Stand-ins:")


def test_an_answer_on_printed_facts_claims_no_stand_ins():
    assert answer("check missing-facts.yaml", 3)["stand_ins"] is None


def test_out_of_time_with_no_plan_is_undetermined_and_with_nothing_required_doing_nothing_is_a_plan():
    assert answer("plan impossible.yaml --time-limit 1e-9", 3)["status"] == "unknown"
    late = answer("plan airlift.yaml --time-limit 1e-9")
    assert (late["status"], late["orders"], late["bound"]) == ("feasible", [], None)


def test_a_search_that_is_stopped_gives_its_best_so_far():
    data = seeded.scenario(2, {}, goals=60)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    told = []

    def press_ctrl_c_once(best, bound):
        if not told:
            signal.raise_signal(signal.SIGINT)
        told.append((best, bound))

    found = api.plan(api.load(data), time_limit=600, progress=press_ctrl_c_once)
    signal.signal(signal.SIGINT, before)
    assert told[0][0] <= found.score <= found.bound
    assert referee.judge(data | {"orders": found.orders}).score == found.score


def test_the_same_file_gives_the_same_plan_in_every_process():
    code = "from staffwork import api; print(api.plan(api.load('opening.yaml')).orders)"
    assert in_a_fresh_process(code) == in_a_fresh_process(code) == f"{api.plan(api.load('opening.yaml')).orders}\n"


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("check nowhere.yaml", "nowhere.yaml: There is no such file"),
        ("plan airlift.yaml --engine glpk", "Use cpsat or z3"),
        ("plan airlift.yaml --time-limit 0", "above 0"),
        ("reach airlift.yaml 'Armour 1'", "Did you mean 'Armor 1'"),
        ("rules chess", "no game named 'chess'"),
        ("rules enduring-freedom 99", "Nothing is encoded under '99'"),
        ("examples --copy .", "--force"),
    ],
)
def test_bad_input_exits_2_with_the_cause(command, says):
    assert says in run(command, 2).stderr
    assert answer(command, 2)["errors"]


def test_names_are_never_read_as_markup():
    name = "[bold]{unit} :smile:[/x]"
    file = Path("missing-facts.yaml")
    file.write_text(file.read_text().replace("Tanks", json.dumps(name)).replace("to: Kandahar", "to: Herat"))
    assert f"{name} cannot transfer to Herat" in run("check missing-facts.yaml", 1).stdout


def test_rules_lists_a_number_with_its_rulings_and_what_is_left_out():
    listed = answer("rules enduring-freedom 19.3")
    assert {one["rule"] for one in listed["rules"]} == {"19.3", "19.3(1)", "19.3(2)"}
    assert [one["name"] for one in listed["rulings"]] == ["airlift-cap", "second-fob"]
    assert "24.3 to 33" in run("rules enduring-freedom 27").stdout
    assert all(one["text"] for one in answer("rules enduring-freedom")["rules"])


def test_a_new_game_is_a_legal_setup():
    run("new enduring-freedom")
    assert run("check enduring-freedom.yaml").stdout.startswith("Legal")


def test_odds_as_json_keep_their_zeros():
    answer = json.loads(run('odds "3 3" "1 1 1" --terrain mountain --json').stdout)
    assert (answer["clear"], answer["islamists_lost"][3], len(answer["steps_lost"])) == (0, 0, 3)


def test_the_odds_of_a_planned_turn_are_those_that_the_plan_claims():
    plan = json.loads(run("plan take-tora-bora.yaml -o turn.yaml --json").stdout)
    assert json.loads(run('odds turn.yaml "tora bora" --json').stdout)["clear"] == pytest.approx(
        plan["goals"][0]["achieved"]
    )
    assert "Only legal orders have odds" in run("odds illegal-orders.yaml", 2).stderr


def test_the_list_of_commands_gives_each_summary_whole():
    listed = " ".join(run("--help").output.partition("Commands:")[2].split())
    assert "or with none the best turn." in listed and "..." not in listed
