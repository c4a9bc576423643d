"""The errata sheet, in Markdown or as a page to print. It is written for a reader who has only the rulebook."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import escape
from importlib.resources import files
from typing import TYPE_CHECKING

from ...api.answers import counted, listed
from .audit_report import grouped, models_part, passage_at, what_was_searched

if TYPE_CHECKING:
    from ...api.auditing import AuditAnswer, Finding

ENDINGS = (".html", ".md", ".htm")
_MEANINGS = {
    "changes play": "As the rules stand, these change what a player may do, has or scores.",
    "unclear": "The rules are silent on these, or can be read in two ways, so players must agree.",
    "cosmetic": "These are slips that are unlikely to change a game.",
}
_WAYS = {
    "search": "Found by a search of the encoded rules.",
    "query": "Found by a question that was put to the encoded rules.",
    "noted": "Noted by a language model that read the book, and not tested.",
    "lint": "Found by a check of the text, and not confirmed.",
}
_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{styles}</style>
{text}</html>
"""


def markdown(answer: AuditAnswer) -> str:
    """The sheet: what it holds, the findings by severity, and then how they were found."""
    blocks = [f"# Errata for {_plain(answer.game)}", *map(_plain, _opening(answer))]
    for title, severity, findings in grouped(answer):
        blocks += [f"## {title}", _MEANINGS[severity]]
        blocks += (block for number, finding in findings for block in _entry(number, finding))
    blocks += ["## How this sheet was made", _plain(_method(answer))]
    for title, items in [*what_was_searched(answer), ("Notes", [answer.stand_ins or "", *answer.notes])]:
        if any(items):
            blocks += [f"**{title}**", _bullets(items)]
    return "\n\n".join(blocks) + "\n"


def page(answer: AuditAnswer) -> str:
    """The same sheet as one HTML file, which needs no other."""
    from markdown_it import MarkdownIt

    styles = files(__package__).joinpath("errata.css").read_text(encoding="utf-8")
    text = MarkdownIt(options_update={"html": False}).render(markdown(answer))
    return _PAGE.format(title=escape(f"Errata for {answer.game}"), styles=styles, text=text)


def _opening(answer: AuditAnswer) -> Iterator[str]:
    verbs = {"changes play": ("changes play", "change play")}
    each = [
        f"{count} {verbs.get(severity, (f'is {severity}', f'are {severity}'))[count > 1]}"
        for severity, count in answer.severities.items()
        if count
    ]
    yield f"{counted(answer.counted, 'finding')} in {answer.subject}{f': {listed(each)}' if each else ''}."
    if answer.undecided:
        yield f"The searches left {counted(len(answer.undecided), 'question')} undecided. Those are listed at the end."
    if any(not one.own for one in answer.findings):
        quoted = any(one.passages for one in answer.findings)
        words = "Only what stands in quotation marks is the book's" if quoted else "Nothing is quoted from the book"
        yield f"The book's rules are given by number, and in our own words. {words}. Each fix is a proposal."


def _entry(number: int, finding: Finding) -> Iterator[str]:
    yield f"### {number}. {_plain(finding.title)} ({_plain(', '.join(finding.rules))})"
    yield _plain(finding.summary)
    if finding.says and not finding.worded_by_a_model:
        yield _bullets(finding.says)
    for one in finding.passages:
        yield f'> {_plain(passage_at(one))}: "… {_plain(one.quote)} …"'
    if len(finding.example) == 1:
        yield f"**Example.** {_plain(finding.example[0])}"
    else:
        yield from ["**Example.**", _bullets(finding.example)]
    yield f"**Proposed fix.** {_plain(finding.fix)}"
    yield f"*{_plain(' '.join(_small_print(finding)))}*"


def _small_print(finding: Finding) -> Iterator[str]:
    yield _WAYS[finding.found_by]
    yield from models_part(finding)
    if finding.passages and finding.found_by != "lint":
        yield "The check of the text found it too."
    if finding.missing:
        yield f"It may be settled by something that we lack: {finding.missing}."
    if finding.why and (finding.worded_by_a_model or not finding.missing):
        yield finding.why
    if not finding.worded_by_a_model and finding.reading not in ("", "As printed."):
        yield f"Reading: {finding.reading}"


def _method(answer: AuditAnswer) -> str:
    ways = {
        "search": "by a general search",
        "query": "by an aimed question",
        "noted": "by a language model's reading",
        "lint": "by a check of the text's numbers, references and spellings",
    }
    each = [f"{count} {ways[way]}" for way, count in answer.found_by.items() if count]
    sentences = ["Staffwork put the rules to a constraint solver."]
    sentences += [f"The findings came as follows: {listed(each)}."] if each else []
    if any(one.worded_by_a_model for one in answer.findings):
        sentences.append("A language model encoded the book's rules, and worded its faults and their fixes.")
    return " ".join(sentences)


def _bullets(items: list[str]) -> str:
    return "\n".join(f"- {_plain(item)}" for item in items if item)


def _plain(text: str) -> str:
    """Text that Markdown will not read as markup or as HTML. What stands between backticks is set as code."""
    parts = re.split(r"(`[^`]+`)", " ".join(text.split()))
    escaped = (part if at % 2 else re.sub(r"([\\`*_\[\]<>&|~#!])", r"\\\1", part) for at, part in enumerate(parts))
    return re.sub(r"^(\d*)([-+=.)])(?= |$)", r"\1\\\2", "".join(escaped))
