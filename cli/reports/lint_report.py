"""The report of lint."""

from __future__ import annotations

from collections.abc import Iterator

from ...api import LintAnswer
from ...api.answers import counted
from ...api.linting import LintFinding
from . import parts
from .screen import Line, Rows, heading, section

_TITLES = {
    "dangling": "References to sections that are not there",
    "misdirected": "References whose words name another section",
    "duplicate": "Numbers used twice",
    "skipped": "Numbers skipped",
    "contents": "Contents that differ from the headings",
    "spelling": "Names spelled two ways",
}


def lint(answer: LintAnswer) -> Iterator[Line]:
    read = f"{counted(answer.headings, 'heading')} and {counted(answer.references, 'reference')}"
    unjudged = f" {counted(answer.withheld, 'number')} could not be judged." if answer.withheld else ""
    if not answer.headings_clear:
        yield heading("The headings could not be made out, so the numbers and references were not checked.", "yellow")
    elif answer.findings:
        yield heading(f"{counted(len(answer.findings), 'finding')} in {read}.{unjudged}", "red")
    else:
        yield heading(f"No findings in {read}.{unjudged}", "yellow" if unjudged else "green")
    for kind, title in _TITLES.items():
        if found := [finding for finding in answer.findings if finding.kind == kind]:
            yield from section(f"{title} ({kind})")
            yield Rows([row for one in found for row in _rows(one)])
    yield from parts.caveats(answer)


def _rows(finding: LintFinding) -> list[list[str]]:
    place = f"page {finding.page}, line {finding.line}" if finding.page else f"line {finding.line}"
    rule = f"in {finding.rule}" if finding.rule else ""
    return [[place, rule, finding.message], ["", "", f"Text: {finding.quote}"], ["", "", f"Fix: {finding.fix}"]]
