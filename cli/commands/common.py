"""What all the commands share: their usual arguments, and how they end."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import asdict
from functools import wraps
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from ... import api
from ...api.questions import cancelled_when
from ...api.workbench.command_line import DEFAULT_GAME, DiskError
from ..exits import BAD_INPUT, FAILED, OK, REFUSED, UNDETERMINED
from ..reports.screen import Line, show

EXIT = {
    **dict.fromkeys(("legal", "optimal", "feasible"), OK),
    **dict.fromkeys(("illegal", "impossible"), REFUSED),
    **dict.fromkeys(("undetermined", "unknown"), UNDETERMINED),
}

File = Annotated[Path, typer.Argument(help="A scenario, in YAML or JSON.", show_default=False)]
Game = Annotated[
    str, typer.Argument(metavar="GAME|FILE", help=f"A game, such as {DEFAULT_GAME}; or its file, or a scenario of it.")
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Engine = Annotated[str, typer.Option(help="The solver: cpsat or z3.")]
TimeLimit = Annotated[float, typer.Option(metavar="SECONDS", help="Then give the best answer so far.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="Write the result to this file.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that exists.")]


def reporting_mistakes(command: Callable[..., None]) -> Callable[..., None]:
    """The command, made to end on bad input with the mistakes and their exit status. It must have `as_json`."""

    @wraps(command)
    def run(**arguments: object) -> None:
        try:
            command(**arguments)
        except api.InputError as error:
            typer.echo("\n".join([str(error), *(f"Note: {note}" for note in error.notes)]), err=True)
            answer: dict[str, object] = {"errors": [asdict(mistake) for mistake in error.mistakes]}
            answer |= {"notes": error.notes} if error.notes else {}
            finish(answer if arguments["as_json"] else [], FAILED if isinstance(error, DiskError) else BAD_INPUT)

    return run


def within(time_limit: float, context: typer.Context) -> AbstractContextManager[None]:
    """Count the time limit from the start of the program, which is the context's object if that is known."""
    deadline = (context.obj or time.monotonic()) + time_limit
    return cancelled_when(lambda: time.monotonic() > deadline)


def finish(answer: dict[str, object] | str | Iterable[Line], status: int = OK) -> NoReturn:
    if isinstance(answer, dict | str):
        typer.echo(answer if isinstance(answer, str) else json.dumps(answer, indent=2))
    else:
        show(answer)
    raise typer.Exit(status)
