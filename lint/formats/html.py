"""The text of a web page: one that flows, or one made from a PDF, with each line placed on its page."""

from __future__ import annotations

import re
from html.parser import HTMLParser

from ..text.words import word_set
from .columns import Piece, in_reading_order
from .lines import Line, Unreadable

_BLOCKS = word_set(
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer h1 h2 "
    "h3 h4 h5 h6 header hr li main nav ol p pre section summary table tr ul"
)
_UNSEEN = word_set("script style title template svg del s strike")
"""What a browser does not show, or shows as struck out."""
_PAGE = re.compile(r"page[-_]?(\d{1,4})(?:-div)?")
_LENGTH = re.compile(r"(?<![\w-])(top|left|font-size): ?(-?\d{1,5}(?:\.\d+)?)(r?em)?")
_USUAL_SIZE = 12
_EM = 15
"""A book's type is somewhat smaller than its page's em."""
_LETTER_WIDTH = 0.36
"""As a share of the type size. It is on the low side, so that no line seems to reach the next column."""


def html_lines(source: str) -> list[Line]:
    """The lines that a browser would show, each with its line in the source."""
    reader = _Reader()
    try:
        # A last tag ends the text. `close` would too, but takes quadratic time over tags that are never closed.
        reader.feed(f"{source}<p>")
    except AssertionError:  # How the parser rejects a broken <![ section.
        raise Unreadable(f"The HTML is damaged in line {reader.getpos()[0]}. Save the page again.") from None
    reader.end_page()
    return reader.lines


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._page: int | None = None
        self._placed: list[Piece] = []
        """The placed lines of this page so far."""
        self._piece: Piece | None = None
        """The placed line that is open."""
        self._line_open = False
        self._preformatted = False
        self._unseen = ""
        """The tag inside which nothing is read."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._unseen or tag in _UNSEEN:
            self._unseen = self._unseen or tag
            return
        attributes = {name: value or "" for name, value in attrs}
        style = attributes.get("style", "")
        lengths = {name: float(value) * (_EM if em else 1) for name, value, em in _LENGTH.findall(style)}
        if page := _PAGE.fullmatch(attributes.get("id", "")):
            self.end_page()
            self._page = int(page[1])
        self._break_at(tag)
        self._preformatted |= tag == "pre"
        if self._page is not None and "top" in lengths and "left" in lengths:
            size = max(lengths.get("font-size", _USUAL_SIZE), 1)
            self._piece = Piece("", lengths["left"], lengths["left"], lengths["top"], size, self.getpos()[0])
            self._placed.append(self._piece)
        elif tag in ("td", "th", "sup") and self._line_open:
            self._write(" " if tag == "sup" else " | ", self.getpos()[0])

    def handle_endtag(self, tag: str) -> None:
        if not self._unseen:
            self._break_at(tag)
            self._preformatted &= tag != "pre"
        elif tag == self._unseen or (tag in _BLOCKS and self._unseen in ("del", "s", "strike")):
            self._unseen = ""

    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        if self._piece:
            self._piece.text += re.sub(r"\s+", " ", data)
            self._piece.right = self._piece.left + _LETTER_WIDTH * self._piece.size * len(self._piece.text)
            return
        for index, part in enumerate(data.split("\n")):
            number = self.getpos()[0] + index
            if index and self._preformatted:
                self._line_open = False
                self._write(part, number, keep_blank=True)
            else:
                self._write(f" {part}" if index else part, number)

    def end_page(self) -> None:
        for piece in in_reading_order([piece for piece in self._placed if piece.text.strip()]):
            self.lines.append(Line(piece.text.strip() if piece else "", piece.line if piece else 0, self._page))
        self._placed, self._piece, self._line_open = [], None, False

    def _break_at(self, tag: str) -> None:
        if tag == "br" and self._piece:
            above = self._piece
            self._piece = Piece("", above.left, above.left, above.top + above.size, above.size, self.getpos()[0])
            self._placed.append(self._piece)
        elif tag in _BLOCKS:
            self._piece = None
            if self.lines and self.lines[-1].text:
                self.lines.append(Line("", self.getpos()[0], self._page))
        self._line_open &= tag != "br" and tag not in _BLOCKS

    def _write(self, text: str, number: int, keep_blank: bool = False) -> None:
        """Add text to the line that is open, or begin one."""
        text = re.sub(r"\s+", " ", text)
        if not self._line_open or self.lines[-1].text.endswith(" "):
            text = text.lstrip()
        if text or keep_blank:
            self.lines.append(Line(text, number, self._page, runs_on=self._line_open))
            self._line_open = bool(text)
