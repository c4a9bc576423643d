"""The `serve` command."""

from __future__ import annotations

import json
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Annotated

import typer

from .common import Json, finish


def serve(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="A scenario, a game's record, or a folder of them. By default, this folder.", show_default=False
        ),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="P", help="8765 by default, or any that is free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    as_json: Json = False,
) -> None:
    """Check, plan and play on a map in your browser. Only this computer can reach it."""
    from ..web import launch, serving

    def ready(address: str) -> None:
        typer.echo(json.dumps({"url": address}) if as_json else f"The page is at {address}  Ctrl-C closes it.")
        if not no_browser and sys.stdout.isatty() and launch.has_a_screen():
            with suppress(OSError):  # The address is printed, and can be opened by hand.
                while_serving.enter_context(launch.browser_at(address))

    with ExitStack() as while_serving:
        serving.serve(file, port, ready, lambda text: typer.echo(text, err=True))
    finish([])
