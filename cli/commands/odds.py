"""The `odds` command."""

from __future__ import annotations

from typing import Annotated

import typer

from ... import api
from ...api.dice.battle_odds import is_on_a_table, odds_wording
from ...api.workbench.command_line import (
    force_or_file,
)
from ..reports import odds_report
from .common import Json, finish


def odds(
    coalition: Annotated[
        str | None, typer.Argument(help='The Coalition, as in "4e 3 3/2 4/2a"; or a scenario with orders.')
    ] = None,
    islamists: Annotated[
        str | None, typer.Argument(help='The Islamists, as in "2 3e 1a ?"; or a zone of the scenario.')
    ] = None,
    terrain: Annotated[str, typer.Option(help="clear, mountain, desert, city or stronghold.")] = "clear",
    buy_edge: Annotated[bool, typer.Option("--buy-edge", help="Pay 1 NP for +1 on the roll for the edge.")] = False,
    jihad: Annotated[str | None, typer.Option(metavar="MOOD", help="fanatic, ordinary or dismal.")] = None,
    ties: Annotated[
        str | None, typer.Option(metavar="SIDE", help="Who wins a tied edge: coalition or islamists.")
    ] = None,
    isr: Annotated[int, typer.Option(metavar="N", help="So many ISR markers go first.")] = 0,
    iw: Annotated[int, typer.Option(metavar="N", help="Also give the odds of so many IW attacks.")] = 0,
    using: Annotated[
        str | None, typer.Option(metavar="FILE", help="Take the counter mix and charts from a scenario, or `practice`.")
    ] = None,
    as_json: Json = False,
) -> None:
    """How will this battle go?

    A counter is its factor, with its reduced factor after a slash; ? is a face-down one, and 3x2 is three of 2.

    Coalition letters: e elite, f flown in, a aircraft, d drone, h heavy, s SOF.

    Islamist letters: e elite, a air defence, t terrorists, l leader, b base.
    """
    ours = force_or_file(coalition)
    charts = using if using in (None, "practice", "printed") else api.load(str(using))
    answer = api.odds(
        ours, islamists, terrain=terrain, buy_edge=buy_edge, jihad=jihad, ties=ties, isr=isr, iw=iw, using=charts
    )
    report = (
        odds_report.on_a_table(answer) if is_on_a_table(ours) else odds_report.odds(answer, odds_wording(ours, charts))
    )
    finish(answer.to_json() if as_json else report)
