"""Hex numbers, and blocks of them, as a file writes them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from ..model.hexes import is_hex
from .errors import InputError, Mistake, note, quoted
from .source import mistake

T = TypeVar("T")

MAX_HEXES = 5000
_MOST_OVERLAP = 10
HEX_ADVICE = "A hex is four digits, column then row, as in 0212."
TERRAIN_SPELLINGS = {"clear": "flat", "mountains": "mountain", "all-sea": "sea", "highlands": "highland"}


def read_hex(written: str, mistakes: list[Mistake]) -> str | None:
    if not is_hex(written):
        note(mistakes, mistake(written, f"{quoted(written)} is no hex. {HEX_ADVICE}"))
    return str(written) if is_hex(written) else None


def by_hex(layers: Iterable[Mapping[str, T]], mistakes: list[Mistake]) -> Iterator[tuple[str, list[str], T]]:
    """Each entry, with its key and the hexes that the key stands for."""
    seen, covered = set[str](), 0
    for written, entry in (one for layer in layers for one in layer.items()):
        block = block_of(written, mistakes)
        seen.update(block)
        if len(seen) > MAX_HEXES or (covered := covered + len(block)) > MAX_HEXES * _MOST_OVERLAP:
            limit = f"A map can have up to {MAX_HEXES:,} hexes, and its blocks {MAX_HEXES * _MOST_OVERLAP:,} in all."
            raise InputError(*mistakes, mistake(written, f"{limit} Describe only the part that matters."))
        yield written, block, entry


def block_of(written: str, mistakes: list[Mistake]) -> list[str]:
    """One hex, or all those between two corners."""
    corners = [corner.strip() for corner in written.replace("–", "-").split("-")]
    if len(corners) > 2 or not all(map(is_hex, corners)):
        advice = f"{HEX_ADVICE} A block is two corners, as in 2201-2605."
        note(mistakes, mistake(written, f"{quoted(written)} is no hex. {advice}"))
        return []
    columns, rows = (sorted(int(corner[part]) for corner in corners) for part in (slice(2), slice(2, 4)))
    return [f"{x:02}{y:02}" for x in range(columns[0], columns[-1] + 1) for y in range(rows[0], rows[-1] + 1)]
