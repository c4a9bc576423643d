"""No failure ends with status 1, which means illegal. Each is run as a process, since libraries exit by themselves."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from staffwork import api

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full and limits on a process.")


@pytest.fixture(autouse=True)
def among_the_examples(tmp_path, monkeypatch):
    api.copy_examples(tmp_path)
    monkeypatch.chdir(tmp_path)


def run(command, first="", **streams):
    script = f"{first}\nfrom staffwork.cli.__main__ import main\nmain()"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([sys.executable, "-c", script, *command.split()], text=True, **streams)


def raising(error):
    return f"import typer\nfrom staffwork import api\ndef check(_): raise {error}\napi.check = check"


def message_of(result):
    return result.stderr.strip().removeprefix("Aborted!\n")


def assert_failed(result, words):
    assert result.returncode == 4
    assert words in result.stderr and len(message_of(result).splitlines()) == 1


@pytest.mark.parametrize(
    ("first", "words"),
    [
        (
            raising("AssertionError('two\\nlines')"),
            "a fault of its own (AssertionError in staffwork.cli.commands.checking, line",
        ),
        (raising("MemoryError"), "out of memory"),
        (raising("typer.Abort"), "(Abort"),
        (raising("EOFError"), "(Abort"),
        (raising("SystemExit(1)"), "(SystemExit"),
        ("import sys; sys.modules['pydantic'] = None", "A library cannot be used"),
    ],
    ids=["assertion", "memory", "abort", "end of input", "exit", "installation"],
)
def test_an_internal_failure_is_one_paragraph_and_one_json_object(first, words):
    result = run("check opening.yaml --json", first)
    assert_failed(result, words)
    assert json.loads(result.stdout) == {"errors": [{"file": "", "line": None, "message": message_of(result)}]}


@pytest.mark.parametrize("command", ["check illegal-orders.yaml", "check opening.yaml --json", "--help"])
def test_a_full_disk_or_a_closed_pipe(command):
    with Path("/dev/full").open("w") as full:
        assert_failed(run(command, stdout=full), "No space left on device")
        assert run(command, stdout=full, stderr=full).returncode == 4
    reading, writing = os.pipe()
    os.close(reading)
    assert_failed(run(command, stdout=writing), "closed the pipe")
    os.close(writing)


def test_a_file_that_does_not_fit_leaves_the_old_one():
    before = Path("opening.yaml").read_text()
    no_bytecode = "import sys; sys.dont_write_bytecode = True"
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    result = run("new enduring-freedom -o opening.yaml --force --json", f"{no_bytecode}; {limit}")
    assert_failed(result, "opening.yaml: The file cannot be written")
    assert json.loads(result.stdout)["errors"][0]["file"] == "opening.yaml"
    assert Path("opening.yaml").read_text() == before


@pytest.mark.parametrize(
    ("command", "status"),
    [("--help", 0), ("check illegal-orders.yaml", 1), ("check", 2), ("check gone", 2), ("check missing-facts.yaml", 3)],
)
def test_the_other_statuses_pass_through(command, status):
    result = run(command)
    assert result.returncode == status and "Traceback" not in result.stderr


def test_ctrl_c_while_the_report_is_printed():
    first = "from staffwork.cli.commands import common\ndef show(_): raise KeyboardInterrupt\ncommon.show = show"
    assert run("check opening.yaml", first).returncode == 3
