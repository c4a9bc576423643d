"""The commands about a rulebook: `audit`, `lint` and `rules`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ... import api
from ...api.questions import TIME_LIMIT
from ...api.workbench.command_line import (
    game_or_file,
    refusal,
    vet_output,
    write_text,
)
from ..exits import OK, REFUSED, UNDETERMINED
from ..reports import audit_report, errata, lint_report, short_reports
from ..reports.screen import progress_line
from .common import Force, Game, Json, TimeLimit, finish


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


def lint(
    rulebook: Annotated[Path, typer.Argument(help="A rulebook: PDF, HTML, Markdown or text.", show_default=False)],
    as_json: Json = False,
) -> None:
    """Which references and rule numbers in this text are broken?"""
    answer = api.lint(rulebook)
    status = REFUSED if answer.findings else OK if answer.headings_clear else UNDETERMINED
    finish(answer.to_json() if as_json else lint_report.lint(answer), status)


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
