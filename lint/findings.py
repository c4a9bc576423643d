"""What a lint reports."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["dangling", "misdirected", "duplicate", "skipped", "contents", "spelling"]


class Fault(NamedTuple):
    at: int
    """Its place in the text, in characters."""
    kind: Kind
    target: str
    message: str


class Finding(NamedTuple):
    kind: Kind
    rule: str
    target: str
    line: int
    message: str


class Review(NamedTuple):
    findings: list[Finding]
    headings: int
    references: int
    other_books: int
    notes: list[str]
