"""References to sections that are not there."""

from __future__ import annotations

from collections.abc import Iterator

from ..findings import Fault
from ..text.headings import Outline
from ..text.references import Reference


def dangling(references: list[Reference], outline: Outline) -> Iterator[Fault]:
    end = outline.in_order[-1]
    broken = [reference for reference in references if reference.key not in outline.sections]
    reach = max(entry.key[0] for entry in outline.lost) if outline.lost else _reach(broken, outline)
    lost = [reference for reference in broken if end.key < reference.key and reference.key[0] <= reach]
    if lost and not outline.lost:
        first, last = (pick(lost, key=lambda reference: reference.key).number for pick in (min, max))
        message = f"The text stops in {end.number}, but it cites sections from {first} to {last}. It seems cut off."
        yield Fault(end.at, "dangling", first, message)
    below = {heading.key[:-1]: heading for heading in reversed(outline.headings)}
    excused = {reference.key for reference in lost}
    for reference in broken:
        if reference.key not in excused:
            child = below.get(reference.key)
            hint = f", though one is numbered {child.number}" if child else ""
            message = f"{reference.number} is cited, but no heading has that number{hint}."
            yield Fault(reference.at, "dangling", reference.number, message)


def _reach(broken: list[Reference], outline: Outline) -> int:
    """With no contents to say so, a text is cut off if it cites several sections just past its end. How far, or -1."""
    last = reach = outline.in_order[-1].key[0]
    beyond = sorted({reference.key for reference in broken if reference.key[0] > last})
    count = 0
    for key in beyond:
        if key[0] <= reach + 3:
            reach, count = key[0], count + 1
    return reach if count >= 3 and not outline.contents else -1
