"""The exit statuses, and how a failure ends. Status 1 is a verdict, so no failure may end with it.

This loads nothing but the standard library, so that it can report a broken installation too.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TextIO

OK, REFUSED, BAD_INPUT, UNDETERMINED, FAILED = range(5)
_STOPPED = "Stopped before there was an answer."
_INTERRUPTED = 130
"""What typer exits with on Ctrl-C."""


def exit_status(command: Callable[[], object], as_json: bool) -> int:
    """Run a command, and report in a paragraph any failure that it did not expect."""
    try:
        status = _status_of(command)
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        status = UNDETERMINED
        _tell(_STOPPED, {"status": "unknown"} if as_json else None)
    except BaseException as error:  # A panic in a compiled library is no `Exception`.
        status, message = FAILED, explain(error)
        _tell(message, {"errors": [{"file": "", "line": None, "message": message}]} if as_json else None)
    for stream in (sys.stdout, sys.stderr):
        _flush_or_discard(stream)
    return status


def _status_of(command: Callable[[], object]) -> int:
    try:
        command()
    except SystemExit as end:
        from typer import Exit

        if end.code == _INTERRUPTED:
            raise KeyboardInterrupt from None
        # A command ends by raising `Exit`. Libraries exit with 1 too, as on a closed pipe or an `Abort`.
        if isinstance(end.__context__, Exit) or end.code in (OK, BAD_INPUT):
            return int(end.code or OK)
        raise end.__context__ or end from None
    return OK


def explain(error: BaseException) -> str:
    """A failure in plain words, for the terminal or the page."""
    said = " ".join(str(error).split())[:300].rstrip(".")
    if isinstance(error, MemoryError):
        return "Staffwork ran out of memory, and has no answer. Close other programs, or ask a smaller question."
    if isinstance(error, BrokenPipeError):
        return "The answer could not be written in full, since the program that was reading it has closed the pipe."
    if isinstance(error, OSError):
        cause = ": ".join(str(part) for part in (error.filename, error.strerror or said) if part)
        return f"Staffwork could not finish reading or writing: {cause}. This is no verdict on your file."
    if isinstance(error, ImportError):
        return f"A library cannot be used: {said}. Installing Staffwork again should mend that."
    cause = f"{type(error).__name__}{_where(error)}" + (f": {said}" if said else "")
    return (
        f"Staffwork has met a fault of its own ({cause}). This is no verdict on your file. "
        "Please report it, with the file and what you asked."
    )


def _where(error: BaseException) -> str:
    """The last line of our own code that the error passed through."""
    import traceback

    frames = [(frame.f_globals.get("__name__", ""), line) for frame, line in traceback.walk_tb(error.__traceback__)]
    ours = [(module, line) for module, line in frames if module.startswith("staffwork.") and module != __name__]
    return " in {}, line {}".format(*ours[-1]) if ours else ""


def _tell(message: str, answer: dict[str, object] | None) -> None:
    """Either stream may be what has failed."""
    if sys.stderr:
        with suppress(OSError):
            print(message, file=sys.stderr)
    if answer:
        with suppress(OSError):
            print(json.dumps(answer, indent=2))


def _flush_or_discard(stream: TextIO | None) -> None:
    """If its own last flush failed, Python would complain and change the exit status."""
    if stream:
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
