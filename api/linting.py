"""Which references and rule numbers in a rulebook's text are broken."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from ..model.dataclass import dataclass
from ..scenarios.text.errors import refusal
from ..scenarios.text.source import decode, read_bytes, with_plain_line_ends
from .answers import Answer

if TYPE_CHECKING:
    from ..lint.formats.lines import Book

MAX_PDF_BYTES = 200_000_000
MAX_TEXT_BYTES = 10_000_000
_HTML = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)\b", re.IGNORECASE)


@dataclass
class LintFinding:
    """One broken reference or rule number, and where in the text it is."""

    kind: str
    """dangling, misdirected, duplicate, skipped, contents or spelling."""
    rule: str
    """The section where it stands; empty before the first heading and well past the last."""
    target: str
    """The number at fault or skipped, or the rarer spelling."""
    line: int
    """In the file; in a PDF, on its page."""
    message: str
    page: int | None
    """Counted from the file's first; None if the file has no pages."""
    quote: str
    """The book's own words at that place."""
    fix: str
    """The change that would mend it."""
    related: list[str]
    """The numbers of any other sections that it concerns, such as the one that a reference should cite."""


@dataclass
class LintAnswer(Answer):
    """What `lint` found in a rulebook's text."""

    findings: list[LintFinding]
    """In the order of the text."""
    headings: int
    references: int
    """How many references to the book's own sections were checked."""
    other_books: int
    """How many references were taken to be to other books, and left alone."""
    headings_clear: bool
    """False if the headings could not be made out. Then only spellings are checked, and `notes` says why."""
    withheld: int
    """How many rule numbers look wrong, but may only have been misread. They are not findings, and a note says why."""


def lint(path: str | Path) -> LintAnswer:
    """The faults in the numbers, references, contents and names of a rulebook: a PDF, HTML, Markdown or plain text."""
    from ..lint.formats.lines import Unreadable
    from ..lint.review import review

    notes: list[str] = []
    try:
        found = review(read_book(Path(path), notes))
    except Unreadable as error:
        raise refusal(str(error), path) from None
    return LintAnswer(
        findings=[LintFinding(*finding) for finding in found.findings],
        headings=found.headings,
        references=found.references,
        other_books=found.other_books,
        headings_clear=found.headings_clear,
        withheld=found.withheld,
        notes=[*notes, *found.notes],
    )


def read_book(path: Path, notes: list[str]) -> Book:
    """The text of a rulebook's file. Its first bytes tell the format, and failing that its name."""
    from ..lint.formats.lines import Book, Unreadable, check_length, text_lines

    raw, suffix = read_bytes(path, MAX_PDF_BYTES), path.suffix.lower()
    if raw[:1024].lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in raw[:1024]):
        from ..lint.formats.pdf import pdf_lines

        return Book(pdf_lines(raw, notes))
    if suffix == ".pdf":
        raise Unreadable("This is not a PDF, whatever its name says. Download or export it again.")
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise Unreadable("This is a word processor's file or an archive. Export the rules as PDF or plain text.")
    if len(raw) > MAX_TEXT_BYTES:
        raise Unreadable(f"The file is over the limit of {MAX_TEXT_BYTES:,} bytes. Is it the right one?")
    text = with_plain_line_ends(decode(raw, str(path), notes))
    if suffix in (".html", ".htm", ".xhtml") or _HTML.match(text):
        from ..lint.formats.html import html_lines

        return Book(html_lines(text))
    check_length(len(text))
    if suffix in (".md", ".markdown"):
        from ..lint.formats.markdown import markdown_lines

        return Book(markdown_lines(text))
    return Book(text_lines(text))
