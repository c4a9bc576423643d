"""The sheet that is being read, a table in it, and the telling of what is wrong with either."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...model.dataclass import dataclass
from ...model.rulebook.messages import listed
from ..text.errors import Mistake, note
from .layout import Layout
from .sheets import Row, Sheet


class Table(NamedTuple):
    """A row of headings, by its number in the sheet, and the rows under it."""

    layouts: list[Layout]
    """Those that fit best."""
    number: int
    headings: Row
    rows: dict[int, Row]


@dataclass
class OpenSheet:
    """A sheet, the sorts of table that are looked for in it, and the lists that its mistakes and notes go to."""

    path: Path
    sheet: Sheet
    layouts: Sequence[Layout]
    wanted: Sequence[Layout]
    mistakes: list[Mistake]
    notes: list[str]

    def place(self) -> str:
        return self.path.name + (f"[{self.sheet.title}]" if self.sheet.title else "")

    def note(self, number: int | None, message: str) -> None:
        note(self.mistakes, Mistake(self.sheet.place, number, message))

    def not_read(self, subject: str, reason: str) -> None:
        if (told := f"{self.place()}: {subject} went unread: {reason}") not in self.notes:
            self.notes.append(told)

    def not_wanted(self, subject: str, layout: Layout) -> None:
        advice = f"To have it read, name the file after `{layout.section}:` too, or after `components:`."
        self.not_read(subject, f"it is not of {labels_of(self.wanted)}. {advice}")


def labels_of(layouts: Iterable[Layout]) -> str:
    return listed((one.label for one in layouts), "or")


def texts_of(row: Row) -> dict[int, str]:
    return {column: cell.text for column, cell in row.items() if cell.text}


def lone_text(row: Row) -> str:
    """What a row says if it has only one cell, as a title has."""
    first, *others = texts_of(row).values() or [""]
    return "" if others else first
