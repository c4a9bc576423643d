"""The `import` command."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ... import api
from ...api.workbench.command_line import DEFAULT_GAME
from .common import Force, Json, Output, finish


def import_(
    spreadsheets: Annotated[list[Path], typer.Argument(help="CSV or xlsx tables of the counters and the map.")],
    game: Annotated[str, typer.Option(help="The game whose tables they are.")] = DEFAULT_GAME,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Turn spreadsheets of the counters and the map into a components file."""
    notes: list[str] = []
    text = api.import_components(*spreadsheets, game=game, path=output, overwrite=force, notes=notes)
    for note in notes:
        typer.echo(f"Note: {note}", err=True)
    done = f"Wrote {output}. Name it in a scenario with the line: components: {output}"
    finish({"text": text, "notes": notes} if as_json else [done] if output else text.rstrip("\n"))
