"""The `import` command."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ... import api
from ...api.importing import assumed_game
from ...api.workbench.command_line import DEFAULT_GAME, refusal
from ..reports import copy_report
from .common import Force, Json, Output, finish


def import_(
    spreadsheets: Annotated[list[Path], typer.Argument(help="CSV or xlsx tables of the counters and the map.")],
    game: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help=f"A game, a game file or a scenario. Left out, {DEFAULT_GAME}."),
    ] = None,
    output: Output = None,
    to_copy: Annotated[bool, typer.Option("--to-copy", help="Add them to your copy of the game.")] = False,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Turn spreadsheets of the counters and the map into a components file, or add them to your copy."""
    notes: list[str] = []
    game = assumed_game(spreadsheets) if game is None else game
    if to_copy:
        if output:
            raise refusal("Use --to-copy or --output, and not both.")
        answer = api.add_to_copy(game, *spreadsheets, replace=force)
        finish(answer.to_json() if as_json else copy_report.copy(answer, added=True))
    text = api.import_components(*spreadsheets, game=game, path=output, overwrite=force, notes=notes)
    for note in notes:
        typer.echo(f"Note: {note}", err=True)
    done = f"Wrote {output}. Name it in a scenario with the line: components: {output}"
    finish({"text": text, "notes": notes} if as_json else [done] if output else text.rstrip("\n"))
