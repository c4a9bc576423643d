"""The audit, as text or as an errata sheet in Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ...api.answers import counted, listed
from . import parts
from .screen import Line, Rows, heading, section

if TYPE_CHECKING:
    from ...api.auditing import AuditAnswer, CompareAnswer, Finding

_WAYS = {"search": "by search", "query": "by an aimed query", "noted": "by reading (model-labelled, and untested)"}


def audit(answer: AuditAnswer) -> Iterator[Line]:
    yield heading(_headline(answer), "red" if answer.counted else "yellow" if answer.undecided else "green")
    for number, finding in enumerate(answer.findings, 1):
        if number == answer.counted + 1:
            yield from section("The book's own findings, under these rulings", "cyan")
        yield from section(_title(number, finding))
        yield Rows([[finding.summary]])
        yield Rows(
            [["" if n else f"{label}:", text] for label, texts in _details(finding) for n, text in enumerate(texts)]
        )
    for title, lines in _closing(answer):
        yield from section(title)
        yield Rows([[line] for line in lines])
    yield from parts.caveats(answer)


def errata(answer: AuditAnswer) -> str:
    lines = [f"# {answer.game}: errata", "", _plain(_headline(answer))]
    for number, finding in enumerate(answer.findings, 1):
        lines += ["", f"## {_plain(_title(number, finding))}", "", _plain(finding.summary), ""]
        for label, texts in _details(finding):
            lines += [f"- **{label}:**", *(f"  - {_plain(text)}" for text in texts)]
    for title, items in [*_closing(answer), ("Notes", [answer.stand_ins or "", *answer.notes])]:
        if any(items):
            lines += ["", f"## {title}", "", *(f"- {_plain(item)}" for item in items if item)]
    return "\n".join(lines)


def comparison(answer: CompareAnswer, first: str, second: str) -> Iterator[Line]:
    if answer.same is None:
        yield heading("No difference was found, but none is ruled out.", "yellow")
    elif answer.same and answer.bound:
        yield heading("They allow just the same orders, within a bound.", "green")
        yield f"That is proved for {answer.bound}."
    elif answer.same:
        yield heading("They allow just the same orders: proved for every unit and place.", "green")
    else:
        allowing, refusing = (first, second) if answer.legal_under == "first" else (second, first)
        yield heading(f"They differ. This is legal under {allowing}, and not under {refusing}:", "red")
        yield Rows([[order] for order in answer.orders or ()])
        yield Rows([[fact] for fact in (answer.witness.facts if answer.witness else ())], indent=4)
        yield from [answer.refusal] if answer.refusal else []
    yield from parts.caveats(answer)


def _headline(answer: AuditAnswer) -> str:
    undecided = f", and {counted(len(answer.undecided), 'question')} undecided" if answer.undecided else ""
    headline = f"{answer.game}, {answer.subject}: {counted(answer.counted, 'finding')}{undecided}."
    ways = [f"{count} {_WAYS[way]}" for way, count in answer.found_by.items() if count]
    return f"{headline} Of these, {listed(ways)}." if len(ways) > 1 else headline


def _title(number: int, finding: Finding) -> str:
    return f"{number}. {finding.kind.capitalize()}: {', '.join(finding.rules)}"


def _details(finding: Finding) -> list[tuple[str, list[str]]]:
    settled = (
        f"{finding.settled_by}{' (the default)' if finding.by_default else ''}" if finding.settled_by else "no ruling"
    )
    details = [
        ("Found", [_WAYS[finding.found_by]]),
        ("Witness", finding.witness.facts or ([] if finding.found_by == "noted" else ["any situation"])),
        ("Reading", [finding.reading] if finding.reading else []),
        ("Settled by", [] if finding.own else [settled]),
        ("Not proved a fault", [f"We lack {finding.missing}, which may settle it."] if finding.missing else []),
    ]
    return [(label, texts) for label, texts in details if texts]


def _closing(answer: AuditAnswer) -> list[tuple[str, list[str]]]:
    undecided = [("Undecided", answer.undecided)] if answer.undecided else []
    if not answer.coverage:  # A user's own game has no book behind it.
        tested = [("Tested, and as intended", answer.intact)] if answer.intact else []
        return [*undecided, *tested, ("How far the search went", [answer.bound, *_questions(answer)])]
    coverage = ", ".join(f"{chapter} ({count})" for chapter, count in answer.coverage.items())
    return [
        *undecided,
        ("Under the default rulings", answer.left_by_defaults or [_none_left(answer.contradictions_sought)]),
        *([("No exploit was found of these", answer.intact)] if answer.intact else []),
        ("How far the search went", [answer.bound, *_questions(answer)]),
        ("Statements encoded, by chapter", [coverage]),
        ("Not encoded", [f"{span}: {what}" for span, what in answer.not_encoded.items()]),
    ]


def _none_left(questions: int) -> str:
    if not questions:
        return "The search for contradictions had no question to ask, so nothing is claimed."
    return f"No contradiction remains among the {counted(questions, 'pair')} of statements that the search compared."


def _questions(answer: AuditAnswer) -> Iterator[str]:
    if asked := [f"{search} ({count})" for search, count in answer.questions.items() if count]:
        yield f"Questions asked: {'; '.join(asked)}."
    if idle := [search for search, count in answer.questions.items() if not count]:
        yield f"Nothing to ask, so nothing is claimed: {'; '.join(idle)}."


def _plain(text: str) -> str:
    """Text that Markdown will not read as markup or as HTML."""
    return re.sub(r"([\\`*_\[\]<>&|~#!])", r"\\\1", " ".join(text.split()))
