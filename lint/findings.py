"""What a lint reports."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["dangling", "misdirected", "duplicate", "skipped", "contents", "spelling"]


class Fault(NamedTuple):
    """What a check finds, placed by its offset in the text."""

    at: int
    kind: Kind
    target: str
    message: str
    fix: str
    related: tuple[str, ...] = ()
    """The numbers of other sections that the message names."""
    misreading: str = ""
    """A common misreading that would give just this fault. It is reported only if no other fault has the same."""


class Finding(NamedTuple):
    """A fault as it is reported: placed by its section, page and line."""

    kind: Kind
    rule: str
    target: str
    line: int
    message: str
    page: int | None
    quote: str
    fix: str
    related: list[str]


class Review(NamedTuple):
    """The findings, with how many headings, own references and references to other books were seen."""

    findings: list[Finding]
    headings: int
    references: int
    other_books: int
    headings_clear: bool
    withheld: int
    notes: list[str]
