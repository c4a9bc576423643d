"""The `serve` command."""

from __future__ import annotations

import json
import os
import sys
import threading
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
    import webbrowser

    from ..web import serving

    def ready(address: str) -> None:
        typer.echo(json.dumps({"url": address}) if as_json else f"The page is at {address}  Ctrl-C closes it.")
        if not no_browser and sys.stdout.isatty() and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    for path in serving.serve(file, port, ready):
        typer.echo(f"Changes that were not saved are in {path}.", err=True)
    finish([])


def _has_a_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
