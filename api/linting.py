"""Which references and rule numbers in a rulebook's text are broken."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..scenarios.text.errors import refusal
from ..scenarios.text.source import read_text, with_plain_line_ends
from .answers import Answer


@dataclass
class LintFinding:
    kind: str
    """dangling, misdirected, duplicate, skipped, contents or spelling."""
    rule: str
    """The section where it stands; empty before the first heading."""
    target: str
    """The number at fault or skipped, or the rarer spelling."""
    line: int
    message: str


@dataclass
class LintAnswer(Answer):
    findings: list[LintFinding]
    """In the order of the text."""
    headings: int
    references: int
    """How many references to the book's own sections were checked."""
    other_books: int
    """How many references were taken to be to other books, and left alone."""


def lint(path: str | Path) -> LintAnswer:
    """The faults in the numbers, references, contents and names of a rulebook saved as plain text."""
    from ..lint.review import review

    notes: list[str] = []
    found = review(with_plain_line_ends(read_text(Path(path), notes)))
    if not found.headings:
        advice = 'Give the rulebook as plain text, with sections numbered like "4.0 Movement" and "4.1 Roads".'
        raise refusal(f"No numbered headings were found. {advice}", path)
    return LintAnswer(
        findings=[LintFinding(*finding) for finding in found.findings],
        headings=found.headings,
        references=found.references,
        other_books=found.other_books,
        notes=[*notes, *found.notes],
    )
