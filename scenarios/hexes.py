"""Hex numbers, and blocks of them, as a file writes them."""

from __future__ import annotations

from ..model.hexes import is_hex
from .errors import Mistake, note, quoted
from .source import mistake

HEX_ADVICE = "A hex is four digits, column then row, as in 0212."
TERRAIN_SPELLINGS = {"clear": "flat", "mountains": "mountain", "all-sea": "sea", "highlands": "highland"}


def read_hex(written: str, mistakes: list[Mistake]) -> str | None:
    if not is_hex(written):
        note(mistakes, mistake(written, f"{quoted(written)} is no hex. {HEX_ADVICE}"))
    return str(written) if is_hex(written) else None


def block_of(written: str, mistakes: list[Mistake]) -> list[str]:
    """One hex, or all those between two corners."""
    corners = [corner.strip() for corner in written.replace("–", "-").split("-")]
    if len(corners) > 2 or not all(map(is_hex, corners)):
        advice = f"{HEX_ADVICE} A block is two corners, as in 2201-2605."
        note(mistakes, mistake(written, f"{quoted(written)} is no hex. {advice}"))
        return []
    columns, rows = (sorted(int(corner[part]) for corner in corners) for part in (slice(2), slice(2, 4)))
    return [f"{x:02}{y:02}" for x in range(columns[0], columns[-1] + 1) for y in range(rows[0], rows[-1] + 1)]
