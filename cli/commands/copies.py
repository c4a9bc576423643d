"""The `copy` command."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ... import api
from ...api.workbench.command_line import DEFAULT_GAME, refusal
from ..reports import copy_report
from .common import Json, finish


def copy(
    game: Annotated[
        str, typer.Argument(metavar="[GAME|FILE]", help="A game, for its copy in this folder; or a scenario or record.")
    ] = DEFAULT_GAME,
    add: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Add a spreadsheet, or a file of components.")
    ] = None,
    move: Annotated[bool, typer.Option("--move", help="Move the file's own components into the copy.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the values that the copy has already.")] = False,
    as_json: Json = False,
) -> None:
    """How much of your copy of the game is entered, and what would help most next?"""
    if add and move:
        raise refusal("Use --add or --move, one at a time.")
    if move:
        answer = api.move_to_copy(game, replace=force)
    else:
        answer = api.add_to_copy(game, *add, replace=force) if add else api.my_copy(game)
    finish(answer.to_json() if as_json else copy_report.copy(answer, added=bool(add or move)))
