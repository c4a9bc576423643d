"""Hex numbers, and blocks of them, as a file writes them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...model.hexes import HEX_ADVICE, is_hex
from ..text.errors import InputError, Mistake, note, quoted
from ..text.source import mistake
from .fields import stated

MAX_HEXES = 5000
_MOST_COVERED = 50_000


def read_hex(written: str, mistakes: list[Mistake]) -> str | None:
    if not is_hex(written):
        note(mistakes, mistake(written, f"{quoted(written)} is no hex. {HEX_ADVICE}"))
    return str(written) if is_hex(written) else None


def by_hex(layers: Iterable[Mapping[str, Any]], mistakes: list[Mistake]) -> Iterator[tuple[list[str], Any]]:
    """Each entry, with the hexes that its key stands for. A later one is to be laid over an earlier."""
    seen, covered = set[str](), 0
    for layer in layers:
        by_corner: dict[str, list[tuple[str, str]]] = {}
        for written, entry in layer.items():
            if not (block := block_of(written, mistakes)):
                continue
            if isinstance(entry, dict):  # What a rulebook prints counts against no limit.
                yield block, entry
                continue
            seen.update(block)
            if len(seen) > MAX_HEXES or (covered := covered + len(block)) > _MOST_COVERED:
                limit = f"A map can have up to {MAX_HEXES:,} hexes, and its blocks {_MOST_COVERED:,} in all."
                raise InputError(*mistakes, mistake(written, f"{limit} Describe only the part that matters."))
            inside = set(block)
            for earlier in (one for name in block for one, corner in by_corner.get(name, ()) if corner in inside):
                _refuse_to_hide(earlier, stated(layer[earlier]), written, stated(entry), mistakes)
            by_corner.setdefault(block[0], []).append((written, block[-1]))
            yield block, entry


def _refuse_to_hide(
    name: str, entry: dict[str, Any], block: str, later: dict[str, Any], mistakes: list[Mistake]
) -> None:
    """A program that sorts a file's keys can move a hex above the block that it is an exception to."""
    for key in sorted(entry.keys() & later.keys()):
        if not isinstance(entry[key], Mapping) and entry[key] != later[key]:
            message = f"The `{key}` of {name} is hidden by that of {block}, which comes later and covers it."
            note(mistakes, mistake(name, f"{message} Put the block first, and its exceptions after it."))


def block_of(written: str, mistakes: list[Mistake]) -> list[str]:
    """One hex, or all those between two corners."""
    corners = [corner.strip() for corner in written.replace("–", "-").split("-")]
    if len(corners) > 2 or not all(map(is_hex, corners)):
        advice = f"{HEX_ADVICE} A block is two corners, as in 2201-2605."
        note(mistakes, mistake(written, f"{quoted(written)} is no hex. {advice}"))
        return []
    columns, rows = (sorted(int(corner[part]) for corner in corners) for part in (slice(2), slice(2, 4)))
    return [f"{x:02}{y:02}" for x in range(columns[0], columns[-1] + 1) for y in range(rows[0], rows[-1] + 1)]
