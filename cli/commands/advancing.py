"""The `advance` command."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ... import api
from ...api.workbench.command_line import refusal
from ..reports import advance_report
from .common import EXIT, File, Force, Json, finish


def advance(
    file: File,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write the next position here, and leave FILE as it is.")
    ] = None,
    correct: Annotated[
        list[str] | None,
        typer.Option(metavar="KEYS|FILE", help="What the dice and the enemy did, as in '{np: -2, reduced: [UNIT]}'."),
    ] = None,
    roll: Annotated[
        list[str] | None,
        typer.Option(metavar="RESULTS", help="Record how a plan that is a run of dice went, as in 7,2 or no,yes."),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would change, and write nothing.")] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Put FILE back as it was before it was last advanced.")] = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Carry out the setup or the first turn's orders, so that they become the position.

    Without -o, FILE itself is changed, and a copy is kept for --undo.
    """
    if undo:
        if output or correct or roll or dry_run:
            raise refusal("--undo takes only the file. Leave out the other options.")
        kept = api.undo_advance(file)
        finish({"file": str(file), "kept": str(kept)} if as_json else [f"Put {file} back. The later one is {kept}."])
    scenario = api.load(file)
    answer = api.advance(
        scenario,
        None if dry_run else output or file,
        corrections=[one if ":" in one[2:] else Path(one) for one in correct or ()],
        rolls=[result for some in roll or () for result in some.replace(",", " ").split() or [""]],
        overwrite=force or output is None,
    )
    finish(answer.to_json() if as_json else advance_report.advance(answer, scenario), EXIT[answer.verdict])
