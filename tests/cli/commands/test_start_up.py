"""Most of a quick command is start-up, so it must not load what it does not use."""

import re
import subprocess
import sys

import pytest

from staffwork import api

GAMES = {"enduring_freedom", "iran", "insurgency"}
LIBRARIES = r"(ortools|z3|numpy|pandas|networkx|fastapi|uvicorn|openpyxl|rich\.console)\b"
PARTS = r"staffwork\.(lint|cli\.(map|web)|api\.(planning|playing|advancing|auditing|copies)|solvers\.(plan|encoding))\b"


@pytest.mark.parametrize(
    ("game", "example"),
    [("enduring_freedom", "airlift"), ("iran", "iran-setup"), ("insurgency", "insurgency-illegal-orders")],
)
def test_check_loads_no_solver_and_no_other_game(game, example, tmp_path):
    api.copy_examples(tmp_path)
    code = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr));"
        "from staffwork.cli.__main__ import main; main()"
    )
    ran = subprocess.run([sys.executable, "-c", code, "check", tmp_path / f"{example}.yaml"], capture_output=True)
    loaded = ran.stderr.decode().split()
    assert ran.returncode in (0, 1)
    assert {part for name in loaded for part in name.split(".")} & GAMES == {game}
    assert [name for name in loaded if re.match(f"{LIBRARIES}|{PARTS}", name)] == []
