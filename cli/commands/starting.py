"""The commands that help to start a file: `examples`, `new` and `schema`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ... import api
from ...api.workbench.command_line import (
    DEFAULT_GAME,
    refusal,
    starter_name,
)
from ..reports import short_reports
from .common import Force, Game, Json, Output, finish


def examples(
    copy: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Copy them all into this folder.")] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """List the shipped examples, or copy them."""
    if copy:
        api.copy_examples(copy, overwrite=force)
    finish({"examples": api.examples()} if as_json else short_reports.examples(api.examples(), copy))


def new(
    game: Annotated[
        str | None,
        typer.Argument(metavar="[GAME|FILE]", help=f"A game, such as {DEFAULT_GAME}; or the file of your own."),
    ] = None,
    own_game: Annotated[bool, typer.Option("--own-game", help="Write a small game, to change into your own.")] = False,
    copy: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Start from this copy, or `none`. Left out, from any in the folder."),
    ] = None,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Write a commented starter file: a game's setup, or with --own-game a whole small game. -o names the file."""
    if (game is None) != own_game:
        raise refusal(f"Either name a game, such as {DEFAULT_GAME} or the file of your own, or else use --own-game.")
    path = output or starter_name(game)
    if game is None:
        api.new_game(path, overwrite=force)
        advice = f"Try it, then make it yours: staffwork plan {path}"
    else:
        api.new(game, path, overwrite=force, copy=True if copy is None else copy != "none" and copy)
        advice = f"Edit it, then run: staffwork check {path}"
    finish({"file": str(path)} if as_json else [f"Wrote {path}. {advice}"])


def schema(game: Game = DEFAULT_GAME, as_json: Json = False) -> None:
    """Print the JSON Schema of a game's files, for editors."""
    finish(api.schema(game))
