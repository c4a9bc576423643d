"""The order in which to read text that is placed on a page: down each column, from left to right."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import floor

_NARROWEST_COLUMN = 0.12
"""As a share of the width of the page's text. Anything narrower is a margin of numbers."""
_LEAST_MERIT = 0.25
"""Columns must be at least this high, against the text that spans them."""
_MOST_BLOCKS = 300
"""A page with more is a map or a counter sheet, and is left in the file's order."""


@dataclass
class Piece:
    """Text on one line. `top` grows down the page, and `size` is the height of the type."""

    text: str
    left: float
    right: float
    top: float
    size: float
    line: int = 0
    """Where the file has it, if the file has lines."""

    def is_level_with(self, other: Piece) -> bool:
        """Whether the two share most of the height of the smaller."""
        shared = min(self.top + self.size, other.top + other.size) - max(self.top, other.top)
        return shared > 0.6 * min(self.size, other.size)


@dataclass
class _Block:
    """Lines that follow each other both in the file and down the page."""

    pieces: list[Piece]
    left: float
    right: float
    top: float
    bottom: float


def in_reading_order(pieces: list[Piece]) -> Iterator[Piece | None]:
    """The lines of one page, with None wherever space parts two paragraphs."""
    blocks = _blocks(pieces)
    if 1 < len(blocks) <= _MOST_BLOCKS:
        width = max(block.right for block in blocks) - min(block.left for block in blocks)
        blocks = _ordered(blocks, width * _NARROWEST_COLUMN)
    above: Piece | None = None
    for piece in (piece for block in blocks for piece in block.pieces):
        if above and (piece.top - above.top > 1.45 * above.size or abs(piece.size - above.size) > 0.15 * above.size):
            yield None
        yield piece
        above = piece


def _blocks(pieces: list[Piece]) -> list[_Block]:
    blocks: list[_Block] = []
    for piece in pieces:
        block = blocks[-1] if blocks else None
        if block and _carries_on(block.pieces[-1], piece):
            block.pieces[-1].text += f" {piece.text}"
            block.pieces[-1].right = piece.right
        elif block and _lies_under(block.pieces[-1], piece):
            block.pieces.append(piece)
        else:
            blocks.append(_Block([piece], piece.left, piece.right, piece.top, piece.top + piece.size))
            continue
        block.left, block.right = min(block.left, piece.left), max(block.right, piece.right)
        block.bottom = piece.top + piece.size
    return blocks


def _carries_on(last: Piece, piece: Piece) -> bool:
    """Whether a piece is more of the same line: the next word, the title after a number, or a page number."""
    gap = piece.left - last.right
    near = gap < 0.6 * last.size or (len(last.text) < 12 and gap < 5 * last.size) or piece.text.strip().isdecimal()
    return piece.is_level_with(last) and piece.left > last.left and near


def _lies_under(last: Piece, piece: Piece) -> bool:
    """Whether a piece is the next line of the same column. Under a title that spans the columns it is not."""
    aligned = piece.left < last.right and last.left < piece.right and abs(piece.size - last.size) < 0.15 * last.size
    return aligned and 0 < piece.top - last.top < 1.45 * last.size


def _ordered(blocks: list[_Block], narrowest: float) -> list[_Block]:
    """A recursive XY-cut: above and below whatever spans the columns, and otherwise at the gutter."""
    gutter = _gutter(blocks, narrowest)
    if gutter is None:
        return [block for band in _bands(blocks) for block in band]

    def spans(band: list[_Block]) -> bool:
        return any(block.left < gutter < block.right for block in band)

    parts = [[block for band in bands for block in band] for _, bands in groupby(_bands(blocks), key=spans)]
    if len(parts) == 1:
        parts = [[block for block in blocks if (block.left < gutter) == side] for side in (True, False)]
    return [block for part in parts for block in _ordered(part, narrowest)]


def _gutter(blocks: list[_Block], narrowest: float) -> float | None:
    """The upright line with most text on both sides of it and least across it, if there are columns."""
    start, end = min(block.left for block in blocks), max(block.right for block in blocks)

    def merit(line: float) -> float:
        left = sum(block.bottom - block.top for block in blocks if block.right <= line)
        right = sum(block.bottom - block.top for block in blocks if block.left >= line)
        across = sum(block.bottom - block.top for block in blocks if block.left < line < block.right)
        return min(left, right) / (across + 1)

    lines = {floor(block.left) for block in blocks if start + narrowest <= block.left <= end - narrowest}
    best = max(sorted(lines), key=merit, default=None)
    return best if best is not None and merit(best) > _LEAST_MERIT else None


def _bands(blocks: list[_Block]) -> list[list[_Block]]:
    """The blocks, parted wherever a rule could be drawn across the page. Each band keeps the file's order."""
    bands: list[list[int]] = []
    bottom = 0.0
    for index, block in sorted(enumerate(blocks), key=lambda one: one[1].top):
        if not bands or block.top >= bottom - 1:
            bands.append([])
            bottom = block.bottom
        bands[-1].append(index)
        bottom = max(bottom, block.bottom)
    return [[blocks[index] for index in sorted(band)] for band in bands]
