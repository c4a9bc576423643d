"""The commands. Each reads its arguments, calls the Python API, and prints the answer."""

from __future__ import annotations

import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from .. import api
from ..api.questions import TIME_LIMIT
from ..scenarios.catalogue import TITLES
from ..scenarios.save import refuse_to_overwrite
from . import audit_report, lint_report, plan_report, reports
from .screen import Line, progress_line, show

app = typer.Typer(
    help="Plan and check turns of board wargames. Start with: staffwork examples",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

OK, REFUSED, BAD_INPUT, UNDETERMINED = range(4)
_EXIT = {
    **dict.fromkeys(("legal", "optimal", "feasible"), OK),
    **dict.fromkeys(("illegal", "impossible"), REFUSED),
    **dict.fromkeys(("undetermined", "unknown"), UNDETERMINED),
}

File = Annotated[Path, typer.Argument(help="A scenario, in YAML or JSON.", show_default=False)]
Game = Annotated[str, typer.Argument(help="The game, such as enduring-freedom.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Engine = Annotated[str, typer.Option(help="The solver: cpsat or z3.")]
TimeLimit = Annotated[float, typer.Option(metavar="SECONDS", help="Then give the best answer so far.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="Write the result to this file.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that exists.")]


@app.command()
def check(file: File, as_json: Json = False) -> None:
    """Is this setup or position legal, and are these orders?"""
    with _errors(as_json):
        scenario = api.load(file)
        answer = api.check(scenario)
    _finish(answer.to_json() if as_json else reports.check(answer, scenario), _EXIT[answer.verdict])


@app.command()
def plan(
    file: File,
    engine: Engine = "cpsat",
    time_limit: TimeLimit = TIME_LIMIT,
    why_not: Annotated[
        str | None,
        typer.Option(metavar="WISH", help="A goal's number, or a goal or order: what forbids it, or what it costs."),
    ] = None,
    alternatives: Annotated[int, typer.Option(min=0, metavar="N", help="Also give N plans that really differ.")] = 0,
    bottlenecks: Annotated[
        bool, typer.Option("--bottlenecks", help="What one more NP, slot or lift point gains; score against budget.")
    ] = False,
    other_rulings: Annotated[
        bool, typer.Option("--other-rulings", help="Plan again under each other ruling, and compare the scores.")
    ] = False,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Find the best orders for the file's goals, keeping any that it already has."""
    with _errors(as_json):
        scenario = _load_for_saving(file, output, force)
        with progress_line() as progress:
            answer = api.plan(
                scenario,
                engine=engine,
                time_limit=time_limit,
                why_not=why_not,
                alternatives=alternatives,
                bottlenecks=bottlenecks,
                other_rulings=other_rulings,
                progress=progress,
            )
        _save(scenario, answer, output, force, found=_EXIT[answer.status] == OK)
    _finish(answer.to_json() if as_json else plan_report.plan(answer), _EXIT[answer.status])


@app.command()
def fix(
    file: File,
    engine: Engine = "cpsat",
    time_limit: TimeLimit = TIME_LIMIT,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Find the fewest changes that make these orders legal."""
    with _errors(as_json):
        scenario = _load_for_saving(file, output, force)
        with progress_line():
            answer = api.fix(scenario, engine=engine, time_limit=time_limit)
        _save(scenario, answer, output, force, found=answer.changes is not None)
    _finish(
        answer.to_json() if as_json else reports.fix(answer, scenario), _EXIT[answer.status] or _EXIT[answer.verdict]
    )


@app.command()
def reach(
    file: File,
    unit: Annotated[str, typer.Argument(help="The unit's name, in quotes if it has spaces.")],
    time_limit: TimeLimit = TIME_LIMIT,
    as_json: Json = False,
) -> None:
    """Where can this unit get this turn, and how?"""
    with _errors(as_json):
        scenario = api.load(file)
        with progress_line():
            answer = api.reach(scenario, unit, time_limit=time_limit)
    status = OK if answer.ways else REFUSED if answer.complete else UNDETERMINED
    _finish(answer.to_json() if as_json else reports.reach(answer), status)


@app.command()
def audit(
    subject: Annotated[str, typer.Argument(metavar="GAME|FILE", help="A game as printed, or a file's own rules.")],
    compare: Annotated[
        str | None,
        typer.Option(metavar="OTHER", help="A file, `default` or `as-written`: find an order that only one allows."),
    ] = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print an errata sheet.")] = False,
    witnesses: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save witnesses as scenarios.")] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Where do the rules contradict each other, fall silent, or leak?"""
    with _errors(as_json), progress_line(stoppable=False):
        is_file = os.path.lexists(subject) or "." in subject or "/" in subject
        audited = api.load(subject) if is_file and subject not in TITLES else subject
        if compare is not None:
            compared = api.compare(audited, compare if compare in ("default", "as-written") else api.load(compare))
        else:
            answer = api.audit(audited, witnesses=witnesses, overwrite=force)
    if compare is not None:
        status = UNDETERMINED if compared.same is None else OK if compared.same else REFUSED
        _finish(compared.to_json() if as_json else audit_report.comparison(compared, subject, compare), status)
    report = audit_report.errata(answer) if markdown else audit_report.audit(answer)
    _finish(answer.to_json() if as_json else report, REFUSED if answer.counted else OK)


@app.command()
def lint(
    rulebook: Annotated[Path, typer.Argument(help="A numbered rulebook, as plain text.", show_default=False)],
    as_json: Json = False,
) -> None:
    """Which references and rule numbers in this text are broken?"""
    with _errors(as_json):
        answer = api.lint(rulebook)
    _finish(answer.to_json() if as_json else lint_report.lint(answer), REFUSED if answer.findings else OK)


@app.command()
def rules(
    game: Game,
    number: Annotated[str | None, typer.Argument(help="A chapter or rule, such as 19 or 19.3.")] = None,
    as_json: Json = False,
) -> None:
    """List the rules that are encoded, the rulings on them, and what is left out."""
    with _errors(as_json):
        answer = api.rules(game, number)
    _finish(answer.to_json() if as_json else reports.rules(answer))


@app.command()
def examples(
    copy: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Copy them all into this folder.")] = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """List the shipped examples, or copy them."""
    with _errors(as_json):
        if copy:
            api.copy_examples(copy, overwrite=force)
    _finish({"examples": api.examples()} if as_json else reports.examples(api.examples(), copy))


@app.command()
def new(game: Game, output: Output = None, force: Force = False, as_json: Json = False) -> None:
    """Write a commented starter file with the rulebook's setup in it: GAME.yaml, unless -o names another."""
    with _errors(as_json):
        api.new(game)
        path = output or Path(f"{game}.yaml")
        api.new(game, path, overwrite=force)
    _finish({"file": str(path)} if as_json else [f"Wrote {path}. Edit it, then run: staffwork check {path}"])


@app.command("import")
def import_(
    spreadsheets: Annotated[list[Path], typer.Argument(help="CSV or xlsx tables of counters and zones.")],
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Turn spreadsheets of counters and zones into a components file."""
    with _errors(as_json):
        text = api.import_components(*spreadsheets, path=output, overwrite=force)
    done = f"Wrote {output}. Name it in a scenario with the line: components: {output}"
    _finish({"text": text} if as_json else [done] if output else text.rstrip("\n"))


@app.command()
def schema(game: Game = "enduring-freedom", as_json: Json = False) -> None:
    """Print the JSON Schema of a game's files, for editors."""
    with _errors(as_json):
        _finish(api.schema(game))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    app(prog_name="staffwork")


@contextmanager
def _errors(as_json: bool) -> Iterator[None]:
    try:
        yield
    except api.InputError as error:
        typer.echo(str(error), err=True)
        _finish({"errors": [asdict(mistake) for mistake in error.mistakes]} if as_json else [], BAD_INPUT)
    except KeyboardInterrupt:
        typer.echo("Stopped before there was an answer.", err=True)
        _finish({"status": "unknown"} if as_json else [], UNDETERMINED)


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


def _finish(answer: dict[str, object] | str | Iterable[Line], status: int = OK) -> NoReturn:
    if isinstance(answer, dict | str):
        typer.echo(answer if isinstance(answer, str) else json.dumps(answer, indent=2))
    else:
        show(answer)
    raise typer.Exit(status)
