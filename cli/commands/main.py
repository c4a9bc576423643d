"""The program's list of commands, and all of them but `play` and `serve`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from ... import api
from ...api.questions import TIME_LIMIT
from ...api.workbench.command_line import (
    DEFAULT_GAME,
    force_or_file,
    game_or_file,
    refusal,
    refuse_to_overwrite,
    starter_name,
    vet_output,
    write_text,
)
from ..exits import OK, REFUSED, UNDETERMINED
from ..reports import audit_report, errata, lint_report, odds_report, plan_report, short_reports
from ..reports.screen import progress_line
from . import advancing, copies, importing, play, serve
from .common import EXIT, Engine, File, Force, Game, Json, Output, TimeLimit, finish, reporting_mistakes, within
from .pictures import Map, Pictures, Report

app = typer.Typer(
    help="Plan and check turns of board wargames. Start with: staffwork examples",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def command(function: Callable[..., None]) -> None:
    app.command(function.__name__.rstrip("_"))(reporting_mistakes(function))


@command
def check(file: File, svg: Map = None, html: Report = None, force: Force = False, as_json: Json = False) -> None:
    """Is this setup or position legal, and are these orders?"""
    scenario = api.load(file)
    pictures = Pictures(scenario, svg, html, force)
    answer = api.check(scenario)
    pictures.write(answer, lambda numbered: short_reports.check(numbered, scenario))
    finish(answer.to_json() if as_json else short_reports.check(answer, scenario), EXIT[answer.verdict])


@command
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


@command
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


command(advancing.advance)


@command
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
    from ...api.dice.battle_odds import is_on_a_table, odds_wording

    ours = force_or_file(coalition)
    charts = using if using in (None, "practice", "printed") else api.load(str(using))
    answer = api.odds(
        ours, islamists, terrain=terrain, buy_edge=buy_edge, jihad=jihad, ties=ties, isr=isr, iw=iw, using=charts
    )
    report = (
        odds_report.on_a_table(answer) if is_on_a_table(ours) else odds_report.odds(answer, odds_wording(ours, charts))
    )
    finish(answer.to_json() if as_json else report)


command(play.play)
command(serve.serve)


@command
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


@command
def audit(
    subject: Annotated[str, typer.Argument(metavar="GAME|FILE", help="A game as printed, or a file's own rules.")],
    compare: Annotated[
        str | None,
        typer.Option(metavar="OTHER", help="A file, `default` or `as-written`: find an order that only one allows."),
    ] = None,
    turns: Annotated[
        int, typer.Option(metavar="N", help="Follow each `never` and `possible` for up to N turns from the position.")
    ] = 3,
    time_limit: TimeLimit = TIME_LIMIT,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print an errata sheet.")] = False,
    sheet: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the errata sheet, as .html or .md.")] = None,
    rulebook: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The rulebook's text: take in what `lint` finds too.")
    ] = None,
    witnesses: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save witnesses as scenarios.")] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Where do the rules contradict each other, fall silent, or leak?"""
    audited = game_or_file(subject)
    if compare is not None:
        if sheet or rulebook:
            raise refusal("--compare makes no errata sheet. Leave out --sheet and --rulebook, or --compare.")
        with progress_line(stoppable=False):
            compared = api.compare(audited, compare if compare in ("default", "as-written") else game_or_file(compare))
        status = UNDETERMINED if compared.same is None else OK if compared.same else REFUSED
        finish(compared.to_json() if as_json else audit_report.comparison(compared, subject, compare), status)
    if sheet:
        vet_output("--sheet", sheet, errata.ENDINGS, force, spared=rulebook)
    with progress_line(stoppable=False):
        answer = api.audit(
            audited, turns=turns, time_limit=time_limit, rulebook=rulebook, witnesses=witnesses, overwrite=force
        )
    if sheet:
        write_text(sheet, errata.markdown(answer) if sheet.suffix.lower() == ".md" else errata.page(answer), force)
        answer.notes.append(f"Wrote {sheet}.")
    report = errata.markdown(answer).rstrip() if markdown else audit_report.audit(answer)
    status = REFUSED if answer.counted else UNDETERMINED if answer.undecided else OK
    finish(answer.to_json() if as_json else report, status)


@command
def lint(
    rulebook: Annotated[Path, typer.Argument(help="A rulebook: PDF, HTML, Markdown or text.", show_default=False)],
    as_json: Json = False,
) -> None:
    """Which references and rule numbers in this text are broken?"""
    answer = api.lint(rulebook)
    status = REFUSED if answer.findings else OK if answer.headings_clear else UNDETERMINED
    finish(answer.to_json() if as_json else lint_report.lint(answer), status)


@command
def rules(
    game: Game,
    number: Annotated[str | None, typer.Argument(help="A chapter or rule, such as 19 or 19.3.")] = None,
    words: Annotated[bool, typer.Option("--words", help="List the words that rules and goals can use.")] = False,
    as_json: Json = False,
) -> None:
    """List the rules that are encoded, the rulings on them, and what is left out. A file's house rules come too."""
    if words:
        if number is not None:
            raise refusal("--words lists every word, and takes no rule number. Leave one of them out.")
        known = api.words(game)
        finish(known.to_json() if as_json else short_reports.words(known))
    answer = api.rules(game, number)
    finish(answer.to_json() if as_json else short_reports.rules(answer))


@command
def examples(
    copy: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Copy them all into this folder.")] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """List the shipped examples, or copy them."""
    if copy:
        api.copy_examples(copy, overwrite=force)
    finish({"examples": api.examples()} if as_json else short_reports.examples(api.examples(), copy))


@command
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


command(copies.copy)
command(importing.import_)


@command
def schema(game: Game = DEFAULT_GAME, as_json: Json = False) -> None:
    """Print the JSON Schema of a game's files, for editors."""
    finish(api.schema(game))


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
