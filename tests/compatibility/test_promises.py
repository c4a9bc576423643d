"""Names, flags, keys and exit statuses can be added to, and never removed or renamed."""

import json
import shutil
from pathlib import Path

import pytest
from compatibility.promises import offered, promised
from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app

FROZEN = Path(__file__).with_name("format-1")
PROMISED = promised()


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command among copies of the frozen files, and gives its exit status and its JSON."""
    shutil.copytree(FROZEN, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    Path("sound.txt").write_text("1.0 Moving\nSee 2.0.\n2.0 Fighting\nRoll a die.\n")
    Path("broken.txt").write_text("1.0 Moving\nSee 1.4.\n2.0 Fighting\nRoll a die.\n")
    goals = Path("ef-goals.yaml").read_text()
    Path("far.yaml").write_text(goals.partition("goals:")[0] + "goals: [{ground: Bagram, strength: 99}]")

    def run(command):
        result = CliRunner().invoke(app, [*command.split(), "--json"], catch_exceptions=False)
        return result.exit_code, json.loads(result.stdout)

    return run


def test_all_that_was_promised_is_still_offered():
    today = offered()
    for things in today.values():
        # What is required may become optional: every earlier call still works.
        fewest = next((int(one.split()[1]) for one in things if str(one).startswith("requires ")), None)
        things += [] if fewest is None else [f"requires {more}" for more in range(fewest, len(things))]
    lost = {subject: set(things) - set(today.get(subject, ())) for subject, things in PROMISED.items()}
    assert {subject: things for subject, things in lost.items() if things} == {}


@pytest.mark.parametrize(
    ("command", "status", "keys"),
    [
        ("check ef-orders.yaml", 0, "CheckAnswer"),
        ("check ef-part-way.yaml", 1, "CheckAnswer"),
        ("check gone.yaml", 2, {"errors"}),
        ("check ef-printed.yaml", 3, "CheckAnswer"),
        ("plan ef-goals.yaml", 0, "PlanAnswer"),
        ("plan far.yaml", 1, "PlanAnswer"),
        ("plan ef-goals.yaml --engine abacus", 2, {"errors"}),
        ("fix ef-saved-plan.yaml", 0, "FixAnswer"),
        ("reach ef-goals.yaml Tanks", 0, "ReachAnswer"),
        ("reach ef-goals.yaml Guards", 1, "ReachAnswer"),
        ("odds 3 2", 0, "OddsAnswer"),
        ("play ef.game.yaml --replay", 0, "PlayAnswer"),
        ("audit ef-goals.yaml", 0, "AuditAnswer"),
        ("audit ef-orders.yaml --compare default", 1, "CompareAnswer"),
        ("lint sound.txt", 0, "LintAnswer"),
        ("lint broken.txt", 1, "LintAnswer"),
        ("rules enduring-freedom 19", 0, "RulesAnswer"),
        ("examples", 0, {"examples"}),
        ("new next-war-iran", 0, {"file"}),
        ("import ef-units.csv", 0, {"text"}),
        ("schema", 0, {"$schema", "properties"}),
    ],
)
def test_a_commands_exit_status_and_keys(run, command, status, keys):
    code, printed = run(command)
    assert code == status
    assert printed.keys() >= (set(PROMISED[f"json {keys}"]) if isinstance(keys, str) else keys)


def test_a_mistake_has_its_file_line_and_message(run):
    Path("bad.yaml").write_text("format: 1\ngame: chess\n")
    with pytest.raises(api.InputError) as raised:
        api.load("bad.yaml")
    (mistake,), (printed,) = raised.value.mistakes, run("check bad.yaml")[1]["errors"]
    assert (mistake.file, mistake.line) == ("bad.yaml", 2)
    assert printed.items() >= {"file": mistake.file, "line": mistake.line, "message": mistake.message}.items()
