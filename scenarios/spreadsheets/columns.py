"""What each heading of a table stands for, and which unknown ones are likely to be slips."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import field

from ...model.dataclass import dataclass
from ..text.errors import closest, quoted
from .layout import KIND, NAME, NOTES, OTHER_END, PAIR, Layout, heading
from .sheets import column_letters


@dataclass
class Columns:
    """The columns of one table, by their numbers."""

    fields: dict[str, int] = field(default_factory=dict)
    links: dict[Layout, int] = field(default_factory=dict)
    """Those that are headed by a kind of link."""
    unknown: list[str] = field(default_factory=list)
    """The headings that are passed over, each as a note should show it."""
    mistakes: list[str] = field(default_factory=list)

    def read(self) -> list[int]:
        return sorted([*self.fields.values(), *self.links.values()])


def columns_of(headings: Mapping[int, str], layout: Layout) -> Columns:
    """An unknown heading is passed over, unless it is a misspelling of one that the table lacks."""
    found, meanings = Columns(), _meanings(headings, layout)
    lacking = {text: one for text, one in layout.by_heading.items() if one not in meanings.values()}
    for column, text in headings.items():
        subject = f"The heading {quoted(text)} in column {column_letters(column)}"
        if (meaning := meanings.get(column)) is not None:
            if isinstance(meaning, Layout):
                first = found.links.setdefault(meaning, column)
            else:
                first = found.fields.setdefault(meaning, column)
            if first != column:
                other = f"{quoted(headings[first])} in column {column_letters(first)}"
                found.mistakes.append(f"{subject} repeats {other}. Join the two, or head one Notes.")
        elif heading(text) in NOTES:
            continue
        elif slip := next((one for known, one in lacking.items() if _is_a_slip(text, known)), None):
            advice = f"Did you mean {quoted(_advised(slip))}? To have the column ignored, head it Notes."
            found.mistakes.append(f"{subject} means nothing for {layout.label}. {advice}")
        else:
            near = [one for one in lacking if len(one) > 3 and one in heading(text)]
            meant = next((lacking[one] for one in near or closest(heading(text), lacking, 0.7) if lacking[one]), None)
            found.unknown.append(quoted(text) + (f" (or is it {quoted(_advised(meant))}?)" if meant else ""))
    return found


def _meanings(headings: Mapping[int, str], layout: Layout) -> dict[int, str | Layout]:
    keys = {column: heading(text) for column, text in headings.items()}
    found = {column: layout.by_heading[key] for column, key in keys.items() if key in layout.by_heading}
    if layout.pairs:
        # Link heads the kind beside two ends, and otherwise the pair.
        has_ends = {NAME, OTHER_END} <= set(found.values())
        either = [column for column, key in keys.items() if key in layout.fields[PAIR] and key in layout.fields[KIND]]
        found |= dict.fromkeys(either, KIND if has_ends or PAIR in found.values() else PAIR)
        unused = (PAIR,) if has_ends else (NAME, OTHER_END)
        return {column: one for column, one in found.items() if one not in unused}
    if layout.bare:
        # Beside a column of names, Area or Piece is something else.
        names = sorted((column for column in found if found[column] == NAME), key=lambda one: _rank(keys[one], layout))
        return {column: one for column, one in found.items() if column not in names[1:]}
    return found


def _rank(key: str, layout: Layout) -> int:
    return [*map(heading, layout.names), key].index(key)


def _advised(meaning: str | Layout) -> str:
    return meaning.label if isinstance(meaning, Layout) else meaning


def _is_a_slip(text: str, known: str) -> bool:
    """A letter or two are wrong, or a remark follows in brackets. Country is no slip for count."""
    typed = heading(text)
    if heading(re.sub(r"[(\[].*", "", text)) == known or (len(known) > 3 and sorted(typed) == sorted(known)):
        return True
    return len(known) > 3 and abs(len(typed) - len(known)) < 2 and bool(closest(typed, [known], 0.8))
