"""The `import` command."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ... import api
from ...api.importing import assumed_game
from ...api.workbench.command_line import DEFAULT_GAME
from .common import Force, Json, Output, finish


def import_(
    spreadsheets: Annotated[list[Path], typer.Argument(help="CSV or xlsx tables of the counters and the map.")],
    game: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE", help=f"A game, a game file or a scenario. Left out, {DEFAULT_GAME}."),
    ] = None,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Turn spreadsheets of the counters and the map into a components file."""
    notes: list[str] = []
    game = assumed_game(spreadsheets) if game is None else game
    text = api.import_components(*spreadsheets, game=game, path=output, overwrite=force, notes=notes)
    for note in notes:
        typer.echo(f"Note: {note}", err=True)
    done = f"Wrote {output}. Name it in a scenario with the line: components: {output}"
    finish({"text": text, "notes": notes} if as_json else [done] if output else text.rstrip("\n"))
