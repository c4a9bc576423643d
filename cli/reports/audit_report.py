"""The audit and the comparison, as text."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from ...api.answers import counted, listed
from . import parts
from .screen import Line, Rows, heading, section

if TYPE_CHECKING:
    from ...api.auditing import AuditAnswer, CompareAnswer, Finding, Passage

_WAYS = {
    "search": "by search",
    "query": "by an aimed query",
    "noted": "by reading (model-labelled, and untested)",
    "lint": "by lint (in the text, and not confirmed)",
}


def audit(answer: AuditAnswer) -> Iterator[Line]:
    yield heading(_headline(answer), "red" if answer.counted else "yellow" if answer.undecided else "green")
    if any(not one.own for one in answer.findings):
        yield "The book's rules are given in our words."
    for title, _, findings in grouped(answer):
        yield from section(title, "cyan")
        for number, finding in findings:
            colon = "" if finding.title.endswith("?") else ":"
            yield from section(f"{number}. {finding.title}{colon} {', '.join(finding.rules)}")
            yield Rows([[finding.summary]])
            yield Rows(
                [["" if n else f"{label}:", text] for label, texts in _details(finding) for n, text in enumerate(texts)]
            )
    for title, lines in [*_about_the_encoding(answer), *what_was_searched(answer)]:
        yield from section(title)
        yield Rows([[line] for line in lines])
    yield from parts.caveats(answer)


def grouped(answer: AuditAnswer) -> Iterator[tuple[str, str, list[tuple[int, Finding]]]]:
    """Each heading, with its severity and its findings by number. A file's own come before those of its book."""
    numbered = enumerate(answer.findings, 1)
    for (counts, severity), some in groupby(numbered, lambda one: (one[0] <= answer.counted, one[1].severity)):
        title = severity.capitalize() if counts else f"The book's own findings, under these rulings: {severity}"
        yield title, severity, list(some)


def models_part(finding: Finding) -> Iterator[str]:
    """What a model added to a fault that a search or a query found."""
    if finding.worded_by_a_model and finding.found_by != "noted":
        also = ", and set up the position on the map" if finding.witness.set_up_by_a_model else ""
        yield f"A language model wrote the statement, the example and the fix{also}."


def passage_at(passage: Passage) -> str:
    where = f"page {passage.page}" if passage.page else f"line {passage.line}"
    return f"In {passage.rule} ({where})" if passage.rule else where.capitalize()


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


def _details(finding: Finding) -> list[tuple[str, list[str]]]:
    settled = f"{finding.settled_by}{' (the default)' if finding.by_default else ''}"
    details = [
        ("Rules", [] if finding.worded_by_a_model else finding.says),
        ("Text", [f'{passage_at(one)}: "{one.quote}"' for one in finding.passages]),
        ("Example", finding.example),
        ("Fix", [finding.fix]),
        ("Severity", [finding.why] if finding.why else []),
        ("Found", [_WAYS[finding.found_by]]),
        ("Found as", finding.found_as if finding.worded_by_a_model else []),
        ("Written", [*models_part(finding)]),
        ("Reading", [] if finding.reading in ("", "As printed.") else [finding.reading]),
        ("Settled by", [settled, *finding.also_settled_by] if finding.settled_by else []),
        ("We lack", [f"{finding.missing}, which may settle it"] if finding.missing else []),
    ]
    return [(label, texts) for label, texts in details if texts]


def _about_the_encoding(answer: AuditAnswer) -> list[tuple[str, list[str]]]:
    """A user's own game has no book behind it, and so none of this."""
    if not answer.coverage:
        return []
    coverage = ", ".join(f"{chapter} ({count})" for chapter, count in answer.coverage.items())
    return [
        ("Under the default rulings", answer.left_by_defaults or [_none_left(answer.contradictions_sought)]),
        ("Statements encoded, by chapter", [coverage]),
    ]


def what_was_searched(answer: AuditAnswer) -> list[tuple[str, list[str]]]:
    """The sections that say what was tested, how far, and what was not."""
    sections = [
        ("Undecided", answer.undecided),
        ("No exploit was found of these" if answer.coverage else "Tested, and as intended", answer.intact),
        ("How far the search went", [answer.bound, *_questions(answer)]),
        ("Not encoded, and so not searched", [f"{span}: {what}" for span, what in answer.not_encoded.items()]),
    ]
    return [(title, lines) for title, lines in sections if lines]


def _none_left(questions: int) -> str:
    if not questions:
        return "The search for contradictions had no question to ask, so nothing is claimed."
    return f"No contradiction remains among the {counted(questions, 'pair')} of statements that the search compared."


def _questions(answer: AuditAnswer) -> Iterator[str]:
    if asked := [f"{search} ({count})" for search, count in answer.questions.items() if count]:
        yield f"Questions asked: {'; '.join(asked)}."
    if idle := [search for search, count in answer.questions.items() if not count]:
        yield f"Nothing to ask, so nothing is claimed: {'; '.join(idle)}."
