"""The start of the program. Most of a quick command is start-up, so it sets the process up before it loads anything."""

import gc
import io
import os
import sys
import time

from .exits import exit_status


def main() -> None:
    started = time.monotonic()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Terms are many, small and free of cycles, so the usual pace of garbage collection only wastes time.
    gc.set_threshold(1_000_000, 10, 10)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    status = exit_status(lambda: _run(started), as_json="--json" in sys.argv)
    gc.freeze()  # There is no need to sweep up on the way out.
    sys.exit(status)


def _run(started: float) -> None:
    from .commands.main import app

    app(prog_name="staffwork", obj=started)


if __name__ == "__main__":
    main()
