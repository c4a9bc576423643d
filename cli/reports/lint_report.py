"""The report of lint."""

from __future__ import annotations

from collections.abc import Iterator

from ...api import LintAnswer
from ...api.answers import counted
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
    if answer.findings:
        yield heading(f"{counted(len(answer.findings), 'finding')} in {read}.", "red")
    else:
        yield heading(f"No findings in {read}.", "green")
    for kind, title in _TITLES.items():
        if found := [finding for finding in answer.findings if finding.kind == kind]:
            yield from section(f"{title} ({kind})")
            yield Rows([[f"line {one.line}", f"in {one.rule}" if one.rule else "", one.message] for one in found])
    yield from parts.caveats(answer)
