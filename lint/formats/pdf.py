"""The text of a PDF, through PDFium."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import closing

import pypdfium2 as pdfium

from .columns import Piece, in_reading_order
from .lines import Line, Unreadable, check_length

MAX_PAGES = 500
_FEWEST_LETTERS = 20
"""A page with fewer is a picture."""
_NO_LETTER = re.compile(r"[\x03-\x07\x0e-\x1b\ufffd]")
_WORD = re.compile(r"[^\s\ufffe\x02]+[\ufffe\x02]?")
"""PDFium puts one of these marks for a hyphen at the end of a line."""


def pdf_lines(raw: bytes, notes: list[str]) -> list[Line]:
    """The lines of every page. `notes` is told of pages that have no text."""
    try:
        with closing(pdfium.PdfDocument(raw)) as document:
            pages = [*_pages(document)]
    except pdfium.PdfiumError as error:
        if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
            raise Unreadable("This PDF is encrypted. Open it with its password, and save a copy without one.") from None
        raise Unreadable("This PDF is damaged or cut short. Download or export it again.") from None
    notes += _unread_pages(["".join(piece.text for piece in page) for page in pages])
    lines = []
    for page, pieces in enumerate(pages, 1):
        number = 0
        for piece in in_reading_order(pieces):
            number += bool(piece)
            lines.append(Line(piece.text if piece else "", number, page))
    return lines


def _unread_pages(texts: list[str]) -> Iterator[str]:
    """Notes on the pages whose text is missing or garbled. A PDF with no other pages is refused."""
    blank = [number for number, text in enumerate(texts, 1) if sum(map(str.isalpha, text)) < _FEWEST_LETTERS]
    if len(blank) == len(texts):
        raise Unreadable("This PDF has no text: it seems to be a scan. Run it through OCR, and lint the result.")
    if blank:
        yield f"{_these_have(blank)} no text. Any rules that are there as a picture were not read."
    garbled = [number for number, text in enumerate(texts, 1) if len(_NO_LETTER.findall(text)) > _FEWEST_LETTERS]
    if garbled:
        yield f"{_these_have(garbled)} a font that does not say which letters it draws, so some text is garbled."


def _these_have(pages: list[int]) -> str:
    return f"Page {pages[0]} has" if len(pages) == 1 else f"Pages {', '.join(map(str, pages))} have"


def _pages(document: pdfium.PdfDocument) -> Iterator[list[Piece]]:
    if len(document) > MAX_PAGES:
        raise Unreadable(f"This PDF has {len(document):,} pages, over the limit of {MAX_PAGES}. Lint the rules alone.")
    characters = 0
    for page in document:
        with closing(page), closing(page.get_textpage()) as text:
            characters += text.count_chars()
            check_length(characters)
            yield _pieces(text)


def _pieces(page: pdfium.PdfTextPage) -> list[Piece]:
    """The page's words, joined up to the end of each line or to a gap as wide as a gutter."""
    codes = (pdfium.raw.FPDFText_GetUnicode(page.raw, index) for index in range(page.count_chars()))
    text = "".join(chr(code) if 0 < code < 0xD800 or 0xDFFF < code < 0x110000 else " " for code in codes)
    pieces: list[Piece] = []
    for word in _WORD.finditer(text):
        left, bottom, _, top = page.get_charbox(word.start(), loose=True)
        right = page.get_charbox(word.end() - 1, loose=True)[2]
        piece = Piece(re.sub("[\ufffe\x02]", "-", word[0]), left, right, -top, max(top - bottom, 1))
        last = pieces[-1] if pieces else None
        if last and last.is_level_with(piece) and -last.size < left - last.right < 0.9 * last.size:
            last.text, last.right = f"{last.text} {piece.text}", right
        else:
            pieces.append(piece)
    return pieces
