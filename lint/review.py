"""Every check, run over one text."""

from __future__ import annotations

from .calibration.doubts import doubt_about
from .calibration.withholding import Withholding
from .checks.contents import contents
from .checks.dangling import dangling, merged
from .checks.misdirected import misdirected
from .checks.sequence import duplicates, skips
from .checks.spellings import spellings
from .findings import Finding, Review
from .formats.lines import Book, Unreadable
from .text.books import own_references
from .text.footers import without_footers
from .text.headings import read_outline
from .text.numbers import DOTTED_NUMBER
from .text.references import find_references
from .text.sections import Sections

MAX_NUMBERS = 20_000
_QUOTE_REACH = 45


def review(book: Book) -> Review:
    """Find the outline and references of a book, and run every check on them."""
    if len(DOTTED_NUMBER.findall(book.text)) > MAX_NUMBERS:
        raise Unreadable(f"The text is over the limit of {MAX_NUMBERS:,} rule numbers. Lint it a part at a time.")
    text = without_footers(book.text)
    outline = read_outline(text)
    if not outline.headings:
        raise Unreadable(
            "No numbered headings were found. Give the file that holds the rules themselves, "
            'with sections numbered like "4.0 Movement" and "4.1 Roads".'
        )
    references = [*find_references(text, outline)]
    own, names = own_references(text, references, outline)
    faults, withheld, notes = [*spellings(text)], 0, []
    if not (doubt := doubt_about(outline, own, len(text))):
        sections = Sections(text, own, outline)
        suspects = [*dangling(own, sections), *misdirected(text, own, sections)]
        suspects += (*duplicates(outline), *skips(outline), *contents(outline))
        judged = Withholding(text, outline, own, [*{*references} - {*own}], suspects)
        faults += merged(judged.reported, outline)
        withheld, notes = judged.count, [judged.note] if judged.count else []
    findings = []
    for at, kind, target, message, fix, related, _ in sorted({*faults}):
        line, rule = book.line_at(at), outline.rule_at(at)
        findings.append(Finding(kind, rule, target, line.number, message, line.page, _quote(text, at), fix, [*related]))
    checked, others = 0 if doubt else len(own), len(references) - len(own)
    notes += _notes(names, others, doubt)
    return Review(findings, len(outline.headings), checked, others, not doubt, withheld, notes)


def _quote(text: str, at: int) -> str:
    """The book's own words around a place, to search for."""
    before = text[max(0, at - _QUOTE_REACH) : at].rpartition("\n\n")[2]
    after = text[at : at + _QUOTE_REACH].partition("\n\n")[0]
    words = (before + after).split()
    return " ".join(words[len(before) == _QUOTE_REACH : len(words) - (len(after) == _QUOTE_REACH)])


def _notes(names: list[str], others: int, doubt: str) -> list[str]:
    if doubt:
        return [
            f"The headings could not be made out: {doubt}. Only spellings were checked. "
            "Try the book in another format, or as plain text with each heading at the start of a line."
        ]
    notes = []
    if "" not in names:
        notes.append(f"This book cites itself as {' or '.join(names)}, so a bare number is taken to be another book's.")
    if others:
        notes.append(f"References to other books are not checked: there {'is' if others == 1 else 'are'} {others}.")
    return notes
