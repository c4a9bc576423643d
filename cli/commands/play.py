"""The `play` command."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from ...api import playing
from ...api.questions import TIME_LIMIT
from ..reports import play_report
from .common import Json, TimeLimit, finish
from .play_prompt import PlayPrompt


def play(
    file: Annotated[Path, typer.Argument(help="A scenario, or the record of a game.", show_default=False)],
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the game here, and not in NAME.game.yaml.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Roll the dice and draw the counters unasked.")] = None,
    ask: Annotated[bool, typer.Option("--ask", help="Go back to asking for dice and counters.")] = False,
    choices: Annotated[
        str | None,
        typer.Option(
            metavar="ask|suggested",
            help="Be asked who takes a hit and the like, or take the suggestion. A terminal asks; a pipe does not.",
        ),
    ] = None,
    auto: Annotated[bool, typer.Option("--auto", help="Play to the end, with the best turn each turn.")] = False,
    replay: Annotated[bool, typer.Option("--replay", help="Print the whole story of a recorded game.")] = False,
    time_limit: TimeLimit = TIME_LIMIT,
    as_json: Json = False,
) -> None:
    """Play a game phase by phase, with your own dice or seeded ones. It is saved after every answer."""
    if replay:
        game = playing.replayed(file, record=record)
        state = game.state()
        finish(state.to_json() if as_json else play_report.whole_game(state, game.wording))
    game = playing.play(file, record=record, seed=seed, ask=ask or None, choices=choices)
    # Piped answers are written before the dice fall, so they cannot allow for a question that only a hit brings.
    if game.state().choices is None and sys.stdin.isatty() and not auto:
        game.set_choices("ask")
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        prompt = PlayPrompt(game, time_limit)
        prompt.greet()
        try:
            (prompt.play_out if auto else prompt.converse)()
        except KeyboardInterrupt:
            print()
    state = game.state()
    finish(state.to_json() if as_json else [f"The game is saved in {state.record}."])
