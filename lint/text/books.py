"""Telling a book's references to itself from its references to other books."""

from __future__ import annotations

import re
from collections import defaultdict

from .headings import Outline
from .numbers import Key
from .references import Reference
from .words import WORD

_MOSTLY = 0.7
_NEARBY = 300


def own_references(text: str, references: list[Reference], outline: Outline) -> tuple[list[Reference], list[str]]:
    """The references to this book, and the names by which it cites itself; "" stands for no name."""
    terms = {(mark.key[0], word) for mark in outline.headings for word in WORD.findall(mark.title.text.lower())}

    def book(reference: Reference) -> str:
        # In "see ZOC 5.3" or "Optional Rule 9.1" the name is the subject of that chapter, not a book.
        subject = reference.book.lower().partition(" ")[0]
        return "" if (reference.key[0], subject) in terms else reference.book

    cited: defaultdict[str, list[Key]] = defaultdict(list)
    for reference in references:
        cited[book(reference)].append(reference.key)
    bare = cited.pop("", [])  # With no book named.
    bare_share = _share_found(bare, outline)
    declared = _declared_own_names(text)
    names = [
        name
        for name, keys in cited.items()
        if name in declared
        or (
            len(set(keys) & outline.sections.keys()) >= 2
            and _share_found(keys, outline) >= (_MOSTLY if bare else 0.6)
            and (len(keys) > len(bare) or bare_share < 0.5)
        )
    ]
    named = sum(len(cited[name]) for name in names)
    if not names or (bare_share >= _MOSTLY and named < 2 * len(bare) and not declared & {*names}):
        names.append("")

    own = []
    other_book_until: dict[int, int] = {}
    chapters = {mark.key[0] for mark in (*outline.headings, *outline.contents)}
    for reference in sorted(references, key=lambda reference: reference.at):
        chapter, name = reference.key[0], book(reference)
        carries_on = not name and chapter not in chapters and reference.at < other_book_until.get(chapter, 0)
        if name not in names or carries_on:
            other_book_until[chapter] = reference.at + _NEARBY
        elif chapter or chapter in chapters:
            own.append(reference)
    return own, names


def _share_found(keys: list[Key], outline: Outline) -> float:
    """How many of these numbers, of those that can be checked, are headings here."""
    lost = {entry.key[0] for entry in outline.cut_off}
    found = outline.sections.keys() & keys
    missing = {key for key in keys if key not in found and key[0] not in lost}
    if len(found) >= 4:
        # Enough to go on, though the text may be cut off before the rest.
        missing = {key for key in missing if key < outline.in_order[-1].key}
    return len(found) / (len(found) + len(missing)) if found else 0


def _declared_own_names(text: str) -> set[str]:
    """Abbreviations in a sentence such as: XY 3.1 refers to this booklet."""
    names = set()
    for found in re.finditer(r"\b(?:refers?|points?|are|is) to (?:this|these)\b", text):
        clause = re.split(r"[.;]\s+(?=[A-Z\[])|;|\n", text[max(0, found.start() - 120) : found.start()])[-1]
        names.update(re.findall(r"\b([A-Z]{2,5}\d?) \d+\.\d", clause)[-1:])
    return names
