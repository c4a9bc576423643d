"""Kill commands while they save. Each file must then be the old one or a new one, whole.

A child says when it starts to write, and gets SIGKILL after a seeded share of the time that its writing takes.
"""

import argparse
import os
import random
import shutil
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import chdir, contextmanager
from pathlib import Path

from typer.testing import CliRunner

from staffwork.cli.commands.main import app

FROZEN = Path(__file__).resolve().parents[1] / "tests/compatibility/format-1"
SMALL = """# A comment to keep.
format: 1
game: enduring-freedom
components: ef-components.yaml
position: {turn: 2, np: 30, units: {Pakistan: [Rangers 1]}}
"""
FILES = {
    "goal.yaml": SMALL + "goals: [{ground: Bagram, strength: 3}]\n",
    "slip.yaml": SMALL + "orders: [{march: Rangers 1, path: [Helmand]}]\n",
    "map.svg": "An old map.",
}
COMMANDS = (
    "plan goal.yaml -o goal.yaml --force",
    "plan goal.yaml -o new.json",
    "fix slip.yaml -o slip.yaml --force",
    "play ef.game.yaml",
    "check slip.yaml --map map.svg --report new.html --force",
    "import ef-units.csv -o ef-components.yaml --force",
    "examples --copy . --force",
)
TYPED = "set {np: 30}\n\nundo\nsave new.yaml\n"


@contextmanager
def fresh_folder():
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        shutil.copytree(FROZEN, ".", dirs_exist_ok=True)
        for name, text in FILES.items():
            Path(name).write_text(text, encoding="utf-8")
        yield


def contents():
    return {path: path.read_bytes() for path in Path().rglob("[!.]*") if path.is_file()}


def run(command):
    result = CliRunner().invoke(app, command.split(), input=TYPED, catch_exceptions=False)
    assert result.exit_code in (0, 1), result.output


class Watch:
    """Tells `listener` of each file that is opened for writing, and of each that is renamed."""

    listener = None

    def __call__(self, event, arguments):
        writing = event == "open" and arguments[2] & os.O_WRONLY and "__pycache__" not in str(arguments[0])
        if self.listener and (writing or (event == "os.rename" and "__pycache__" not in str(arguments[0]))):
            self.listener(event)


def undisturbed(command, watch):
    """What the folder holds before each save and after the last, and the usual seconds that a save takes."""
    states, times = [], []

    def note(event):
        if event == "open":
            states.append(contents())
        times.append(time.perf_counter())

    with fresh_folder():
        watch.listener = note
        run(command)
        watch.listener = None
        spans = sorted(end - start for start, end in zip(times[::2], times[1::2], strict=True))
        return [*states, contents()], spans[len(spans) // 2]


def killed(command, watch, save, delay):
    """Whether the child was still running, what the folder then holds, and whether a draft is left in it."""
    reading, writing = os.pipe()
    with fresh_folder():
        if (pid := os.fork()) == 0:
            try:
                watch.listener = lambda event: event == "open" and os.write(writing, b".")
                run(command)
            finally:
                os._exit(0)
        os.close(writing)
        for _ in range(save + 1):
            os.read(reading, 1)
        time.sleep(delay)
        os.kill(pid, signal.SIGKILL)
        status = os.waitpid(pid, 0)[1]
        os.close(reading)
        return os.WIFSIGNALED(status), contents(), any(Path().rglob(".*"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kills", type=int, default=30, help="for each command")
    options, watch, faults = parser.parse_args(), Watch(), 0
    sys.addaudithook(watch)
    print(f"Seed {options.seed}.\n\n| Command | Kills | Old file | New file | Damaged | Draft left behind |")
    print("|---|" + "--:|" * 5)
    for command in COMMANDS:
        rng, count = random.Random(f"{options.seed} {command}"), Counter()
        states, seconds = undisturbed(command, watch)
        while count["kills"] < options.kills:
            save = rng.randrange(len(states) - 1)
            running, found, draft = killed(command, watch, save, rng.uniform(0, 1.5 * seconds))
            outcome = "old" if found == states[save] else "new" if found in states[save:] else "damaged"
            if running or outcome == "damaged":
                count.update({"kills": 1, outcome: 1, "drafts": draft})
        figures = (str(count[one]) for one in ("kills", "old", "new", "damaged", "drafts"))
        print(f"| `{command}` | {' | '.join(figures)} |", flush=True)
        faults += count["damaged"]
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
