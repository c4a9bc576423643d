"""Numbers that cite a rule, with the name of any book that they are said to be in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .headings import Outline
from .numbers import DOTTED_NUMBER, Key
from .words import FUNCTION_WORDS

_CONTEXT = 90
_BOOK = r"(?i:rules?|rulebook|book|booklet|manual|game|supplement|module|volume|expansion|playbook)"
_PART = r"(?i:rules?|sections?|cases?|paragraphs?|chapters?)"
_WHOLE = re.compile(rf"\b{_PART} (\d{{1,3}})(?![\d%]|\.\d)")
_VOLUME = re.compile(r"\b(?:Book|Vol\.|Volume) \w{1,5},?\s$")
"""As in the source of a quotation: Book V, Chapter 24."""
_TAIL = re.compile(r"(?:[a-h]\b|\(\w{1,2}\)| ?#\d{1,2}|ff\b)?(?:/(\d{1,2})(?![\d.]\d|\d))?")
_LIST_SEPARATOR = re.compile(r"\s?(?:[,;/&–—-]|,? ?(?:and|or|to|through))\s?")
_CUE = re.compile(
    rf"(?:\b(?:see|see also|per|cf\.?|exceptions?(?: to)?|refer to|{_PART})[:,]?|§)\s{{0,3}}$", re.IGNORECASE
)
_WEAK_CUE = re.compile(r"\b(?:in|under|(?:according|subject|addition) to|accordance with)\s$", re.IGNORECASE)
_VERSION = re.compile(r"\b(?:v|ver|version|edition|rev|revision|figure|fig|table|diagram)\.?\s$", re.IGNORECASE)
_ABOUT_NUMBERING = re.compile(r"\bnumber(?:ed|ing)\b[^.]*\b(?:e\.g\.|like|such as|for example)[,:]?\s\(?$")
"""As in: sections are numbered (e.g., 2.1.1)."""
_ACRONYM = re.compile(rf"\b([A-Z][A-Za-z]{{0,3}}[A-Z]\d?|[A-Z]\d)(?:,? {_PART})?\s?§?\s?$")
_NAME_BEFORE = re.compile(
    rf"\b((?:[A-Z][\w-]{{1,20}}|base|basic|core|main|series|standard|original)\s{_BOOK}|[Pp]laybook)"
    rf"(?:(?:['’]s|,)?\s{_PART}|[,:])?\s§?$"
)
_NAME_AFTER = re.compile(
    rf",?\s(?:of|in|from)\s(?:the\s)?((?:[\w'’:-]{{1,20}}\s){{0,4}}?{_BOOK}\b|[A-Z]{{2,5}}\d?\b)|\s([A-Z]{{2,5}})[\])]"
)
_LEADS_PARAGRAPH = re.compile(r"\n ?\n[(\[]?\Z")
_THIS_BOOK = re.compile(r"(?i)(?:this|these|our|the following|(?:the )?(?:rules?|game|rulebook|book)$)")


@dataclass(frozen=True)
class Reference:
    """One rule number that the text cites."""

    number: str
    key: Key
    at: int
    book: str
    """The abbreviation or name of a book that goes with it, if any."""
    span: tuple[int, int] | None
    """Where it starts and ends, with its book; None if it is one of several in a list."""


def find_references(text: str, outline: Outline) -> Iterator[Reference]:
    """Every citation of a rule, in this book or another. Headings, quantities and versions are passed over."""
    taken = {mark.at for mark in (*outline.headings, *outline.contents, *outline.labels)}
    for group in _groups(text, taken):
        start, end = group[0][0].start(), group[-1][1].end()
        before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
        book, length = _book_named(before, after)
        if _LEADS_PARAGRAPH.search(before) or not _cites(before, after, book, [found[0] for found, _ in group]):
            continue
        for found, tail in group:
            numbers = [found[0], *([f"{found[0].rpartition('.')[0]}.{tail[1]}"] if tail[1] else [])]
            alone = len(group) == len(numbers) == 1 and not re.match(r"[-–]\.\d", after)
            span = (start - length, end) if alone else None
            for number in numbers:
                yield Reference(number, outline.numbering.key(number), found.start(), book, span)
    if any("." not in heading.number for heading in outline.headings):
        for found in _WHOLE.finditer(text):
            if found.start(1) not in taken and not _VOLUME.search(text, max(0, found.start() - 20), found.start()):
                after = text[found.end() : found.end() + _CONTEXT]
                book, _ = _book_named(text[max(0, found.start() - _CONTEXT) : found.start(1)], after)
                yield Reference(found[1], (int(found[1]),), found.start(1), book, found.span(1))


def _groups(text: str, taken: set[int]) -> Iterator[list[tuple[re.Match[str], re.Match[str]]]]:
    """Lists such as "4.1, 4.3a and 6.0": each number with what trails it."""
    group: list[tuple[re.Match[str], re.Match[str]]] = []
    for found in DOTTED_NUMBER.finditer(text):
        tail = _TAIL.match(text, found.end())
        if found.start() in taken or not tail or text[tail.end() : tail.end() + 1].isalpha():
            continue
        if group and not _LIST_SEPARATOR.fullmatch(text, group[-1][1].end(), found.start()):
            yield group
            group = []
        group.append((found, tail))
    if group:
        yield group


def _book_named(before: str, after: str) -> tuple[str, int]:
    """The book named beside a number, and how many characters before the number it takes."""
    near = before[-50:]
    for named in (_ACRONYM.search(near), _NAME_BEFORE.search(near)):
        if named and named[1].split()[0].lower() not in FUNCTION_WORDS:
            return " ".join(named[1].split()).removesuffix("s"), len(named[0])
    named = _NAME_AFTER.match(after[1:] if after.startswith((") ", "] ")) and not near.endswith(("(", "[")) else after)
    name = (named[1] or named[2]) if named else ""
    return "" if _THIS_BOOK.match(name) else " ".join(name.split()).removesuffix("s"), 0


def _cites(before: str, after: str, book: str, numbers: list[str]) -> bool:
    """Whether these are rule numbers, and not quantities or versions."""
    near = before[-30:]
    if _VERSION.search(near) or _ABOUT_NUMBERING.search(before):
        return False
    if _CUE.search(near) or any(number.count(".") > 1 for number in numbers):
        return True
    following = re.match(r"\s?([^\W\d_]+|[\"″°])", after)
    measures = bool(following and following[1].lower() not in FUNCTION_WORDS)
    titled = bool(re.match(r"\s[A-Z][a-z]{2}", after))
    if near.endswith(("(", "[")):
        return not following or following[1] in ("above", "below", "only") or titled
    if book or _WEAK_CUE.search(near):
        return not measures or titled or bool(book and near.rstrip().endswith(book) and len(book) > 2)
    return after.startswith((")", "]")) and bool(re.search(r"(?:[,;]|\b[A-Z][a-z]+)\s$", near))
