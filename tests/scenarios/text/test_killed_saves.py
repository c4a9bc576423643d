"""A process that dies at any step of a save leaves the old file or the new one, whole."""

import subprocess
import sys

import pytest

# It forks, so it runs in a process of its own that has no threads. A child kills itself as its Nth call returns.
EACH_STEP = """
import itertools, os, signal, sys
from pathlib import Path
from staffwork.scenarios.text.save import write_text

path, old = Path("t.yaml"), sys.argv[1]
for step in itertools.count():
    path.write_text(old) if old else path.unlink(missing_ok=True)
    if (pid := os.fork()) == 0:
        calls = itertools.count()

        def die(frame, event, function):
            if event == "c_return" and (function.__module__ in ("posix", "io", "_io") or function.__name__ == "write"):
                if next(calls) == step:
                    os.kill(os.getpid(), signal.SIGKILL)

        sys.setprofile(die)
        write_text(path, "new" * 9999, overwrite=bool(old))
        os._exit(0)
    if not os.WIFSIGNALED(os.waitpid(pid, 0)[1]):
        break
    print(repr(path.read_text().replace("new" * 9999, "all new") if path.exists() else None))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no fork.")
@pytest.mark.parametrize("old", ["old", None])
def test_a_kill_after_each_system_call(tmp_path, old):
    command = [sys.executable, "-c", EACH_STEP, old or ""]
    left = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout.splitlines()
    assert set(left) == {repr(old), "'all new'"}
