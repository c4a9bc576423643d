"""Every check, run over one text."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect_left

from .checks.contents import contents
from .checks.dangling import dangling
from .checks.misdirected import misdirected
from .checks.sequence import duplicates, skips
from .checks.spellings import spellings
from .findings import Finding, Review
from .text.books import own_references
from .text.footers import without_footers
from .text.headings import read_outline
from .text.references import find_references

_PLAIN_CHARACTERS = str.maketrans(
    {"\u00a0": " ", "\u2009": " ", "\u202f": " ", "\u00ad": "", "\ufb00": "ff", "\ufb01": "fi", "\ufb02": "fl"}
)


def review(text: str) -> Review:
    """Find the outline and references of a text with plain line ends, and run every check on them."""
    text = without_footers(unicodedata.normalize("NFC", text).translate(_PLAIN_CHARACTERS))
    outline = read_outline(text)
    if not outline.headings:
        return Review([], 0, 0, 0, [])
    references = [*find_references(text, outline)]
    own, names = own_references(text, references, outline)
    faults = [
        *dangling(own, outline),
        *misdirected(text, own, outline),
        *duplicates(outline),
        *skips(outline),
        *contents(outline),
        *spellings(text),
    ]
    line_ends = [found.start() for found in re.finditer("\n", text)]
    findings = [
        Finding(kind, outline.rule_at(at), target, bisect_left(line_ends, at) + 1, message)
        for at, kind, target, message in sorted(faults)
    ]
    others = len(references) - len(own)
    return Review([*dict.fromkeys(findings)], len(outline.headings), len(own), others, _notes(names, others))


def _notes(names: list[str], others: int) -> list[str]:
    notes = []
    if "" not in names:
        notes.append(f"This book cites itself as {' or '.join(names)}, so a bare number is taken to be another book's.")
    if others:
        notes.append(f"References to other books are not checked: there {'is' if others == 1 else 'are'} {others}.")
    return notes
