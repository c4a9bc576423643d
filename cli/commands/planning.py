"""The commands that search for orders: `plan`, `fix` and `reach`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ... import api
from ...api.questions import TIME_LIMIT
from ...api.workbench.command_line import (
    refusal,
    refuse_to_overwrite,
)
from ..exits import OK, REFUSED, UNDETERMINED
from ..reports import plan_report, short_reports
from ..reports.screen import progress_line
from .common import EXIT, Engine, File, Force, Json, Output, TimeLimit, finish, within
from .pictures import Map, Pictures, Report


def plan(
    context: typer.Context,
    file: File,
    engine: Engine = "cpsat",
    time_limit: TimeLimit = TIME_LIMIT,
    turns: Annotated[int, typer.Option(metavar="N", help="Plan N turns, against an enemy that stands still.")] = 1,
    soonest: Annotated[
        bool, typer.Option("--soonest", help="Meet every goal in the fewest turns, and price each longer wait.")
    ] = False,
    stance: Annotated[
        str, typer.Option(help="With no goals, the plan to give: cautious, balanced or bold.")
    ] = "balanced",
    weight: Annotated[
        list[str] | None,
        typer.Option(metavar="PART=N", help="With no goals, weigh a part of the score, as in losses=2."),
    ] = None,
    risk: Annotated[
        str | None, typer.Option(metavar="CHANCE", help="With no goals, the most risk of catastrophe: 1% by default.")
    ] = None,
    victory: Annotated[
        str | None,
        typer.Option(metavar="LEVEL", help="With no goals, seek the best chance of: draw, operational or strategic."),
    ] = None,
    wish: Annotated[
        list[str] | None,
        typer.Option(
            "--wish", metavar="WISH", help='The best turn, but: "hold Kabul", "buy nothing from NATO", or an order.'
        ),
    ] = None,
    why_not: Annotated[
        str | None,
        typer.Option(metavar="WISH", help="A goal's number, or a goal or order: what forbids it, or what it costs."),
    ] = None,
    alternatives: Annotated[int, typer.Option(min=0, metavar="N", help="Also give N plans that really differ.")] = 0,
    bottlenecks: Annotated[
        bool, typer.Option("--bottlenecks", help="What one more of each limit gains; score against budget.")
    ] = False,
    other_rulings: Annotated[
        bool, typer.Option("--other-rulings", help="Plan again under each other ruling, and compare the scores.")
    ] = False,
    output: Output = None,
    svg: Map = None,
    html: Report = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Find the best orders for the file's goals, or with none the best turn. Its own orders are kept."""
    scenario = _load_for_saving(file, output, force)
    pictures = Pictures(scenario, svg, html, force)
    with progress_line() as progress, within(time_limit, context):
        answer = api.plan(
            scenario,
            engine=engine,
            time_limit=time_limit,
            turns=turns,
            soonest=soonest,
            stance=stance,
            weights=_weights(weight or []),
            risk=risk,
            victory=victory,
            wishes=wish or (),
            why_not=why_not,
            alternatives=alternatives,
            bottlenecks=bottlenecks,
            other_rulings=other_rulings,
            progress=progress,
        )
    _save(scenario, answer, output, force, found=EXIT[answer.status] == OK)
    pictures.write(answer, plan_report.plan)
    finish(answer.to_json() if as_json else plan_report.plan(answer), EXIT[answer.status])


def fix(
    context: typer.Context,
    file: File,
    engine: Engine = "cpsat",
    time_limit: TimeLimit = TIME_LIMIT,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Find the fewest changes that make these orders legal."""
    scenario = _load_for_saving(file, output, force)
    with progress_line(), within(time_limit, context):
        answer = api.fix(scenario, engine=engine, time_limit=time_limit)
    _save(scenario, answer, output, force, found=answer.changes is not None)
    status = EXIT[answer.status] or EXIT[answer.verdict]
    finish(answer.to_json() if as_json else short_reports.fix(answer, scenario), status)


def reach(
    context: typer.Context,
    file: File,
    unit: Annotated[str, typer.Argument(help="The unit's name, in quotes if it has spaces.")],
    time_limit: TimeLimit = TIME_LIMIT,
    as_json: Json = False,
) -> None:
    """Where can this unit get this turn, and how?"""
    scenario = api.load(file)
    with progress_line(), within(time_limit, context):
        answer = api.reach(scenario, unit, time_limit=time_limit)
    status = OK if answer.ways else REFUSED if answer.complete else UNDETERMINED
    finish(answer.to_json() if as_json else short_reports.reach(answer), status)


def _weights(written: list[str]) -> dict[str, object]:
    pairs = [one.partition("=") for one in written]
    if not all(sign for _, sign, _ in pairs):
        raise refusal("Write a part and its weight, as in --weight losses=2.", "--weight")
    return {part: weight for part, _, weight in pairs}


def _load_for_saving(file: Path, output: Path | None, force: bool) -> api.Scenario:
    if output and not force:
        refuse_to_overwrite(output)
    return api.load(file)


def _save(
    scenario: api.Scenario, answer: api.PlanAnswer | api.FixAnswer, output: Path | None, force: bool, found: bool
) -> None:
    if output and found:
        api.save(scenario, answer.orders, output, overwrite=force)
    if output:
        answer.notes.append(f"Wrote {output}." if found else f"{output} was not written.")
