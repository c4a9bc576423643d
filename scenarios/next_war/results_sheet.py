"""A Combat Results Table in a spreadsheet, laid out as it is printed: rows of ratios, over a row for each roll."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from ...model.next_war.results_table import BLANK, ResultsTable
from ...model.next_war.terrain import TERRAIN_SPELLINGS
from ..schema.names import key
from ..spreadsheets.layout import Layout
from ..spreadsheets.sheets import Cell, Row, Sheet, column_letters
from ..text.errors import Mistake, first_few, note, quoted
from ..text.source import Entries, Spot, Text
from ..text.source import at as placed
from .schema import read_ratio, read_result

_ROLL = re.compile(r"(?:[<>]=?|[≤≥])? ?([-+−–]?\d\d?)(?:\+|-| or \w+)?", re.IGNORECASE)
_FEWEST_RATIOS = 2


def layout_of(table: ResultsTable) -> Layout:
    return Layout("crt", names=("CRT",), fields={}, grid=ResultsSheet(table.rows))


class ResultsSheet:
    """Finds the table in a sheet, whatever titles and notes stand around it."""

    needs = "ratios for each terrain, such as `Flat, 1:2, 1:1`, over results for each roll, such as `3, 1/-, -/1R`"

    def __init__(self, terrains: Sequence[str]) -> None:
        self._terrains = {key(word): one for word, one in TERRAIN_SPELLINGS.items() if one in terrains}
        self._terrains |= {key(one): one for one in terrains}

    def heads(self, text: str) -> bool:
        return ":" in text and _reads(read_ratio, text)

    def read(self, sheet: Sheet, mistakes: list[Mistake], notes: list[str]) -> Entries | None:
        headings = {at: row for at, row in sheet.rows.items() if len(_columns(row, self.heads)) >= _FEWEST_RATIOS}
        lines = {at: row for at, row in sheet.rows.items() if at not in headings and _columns(row, _is_a_result)}
        if not headings or not (lines or all(self._named(row) for row in headings.values())):
            return None
        used = [at for row in headings.values() for at in _columns(row, self.heads)]
        used += (at for row in lines.values() for at in _columns(row, _is_a_result))
        filled = {at for row in sheet.rows.values() for at in row}  # An empty column is only a gap.
        reading = _Reading(sheet, sorted(filled.intersection(range(min(used), max(used) + 1))), mistakes)
        found: dict[str, Text | Entries] = {"ratios": self._ratios(reading, headings, notes)}
        if lines:
            lines = {at: row for at, row in sheet.rows.items() if at in lines or reading.is_a_line(row)}
            found |= {"first_roll": reading.first_roll(lines), "columns": reading.results(lines)}
        return _entries(found, Spot(sheet.place, min(headings)))

    def _named(self, row: Row) -> list[str]:
        return [self._terrains[key(word)] for word in _words(row, self.heads) if key(word) in self._terrains]

    def _ratios(self, reading: _Reading, headings: dict[int, Row], notes: list[str]) -> Entries:
        ratios: dict[str, Text] = {}
        for number, row in headings.items():
            if not _words(row, self.heads):
                reading.complain(number, "The row has ratios, and no terrain to the left of them. Name it there.")
            cells = reading.joined(number, (reading.cell(number, at, read_ratio, BLANK) for at in reading.columns))
            for terrain in self._named(row):
                if ratios.setdefault(terrain, cells) != cells:
                    reading.complain(number, f"There is a row of ratios for {terrain} already. Remove one.")
        words = (word for row in headings.values() for word in _words(row, self.heads))
        if others := [quoted(word) for word in words if key(word) not in self._terrains]:
            notes.append(f"The map has no such terrain, so these were passed over in the table: {first_few(others)}.")
        return _entries(ratios, Spot(reading.sheet.place, min(headings)))


class _Reading:
    """The cells of one table, in these columns of a sheet."""

    def __init__(self, sheet: Sheet, columns: list[int], mistakes: list[Mistake]) -> None:
        self.sheet, self.columns, self._mistakes = sheet, columns, mistakes

    def complain(self, number: int, message: str) -> None:
        note(self._mistakes, Mistake(self.sheet.place, number, message))

    def is_a_line(self, row: Row) -> bool:
        """It has a roll, and cells that are more than the columns' numbers."""
        cells = [row[at].text for at in self.columns if at in row]
        return self._roll(row) is not None and bool(cells) and not all(map(str.isdecimal, cells))

    def cell(self, number: int, column: int, read: Callable[[str], str], blank: str = "") -> str:
        cell = self.sheet.rows[number].get(column, Cell(blank))
        try:
            return read(cell.text)
        except ValueError as error:
            problem = cell.trouble or (error if cell.text else "is blank. Write -/- for no effect.")
            self.complain(number, f"Cell {column_letters(column)}{number} {problem}")
            return blank or "-/-"

    def joined(self, number: int, cells: Iterable[str]) -> Text:
        return placed(Text(" ".join(cells)), Spot(self.sheet.place, number))

    def first_roll(self, lines: dict[int, Row]) -> Text:
        rolls = {number: self._roll(row) for number, row in lines.items()}
        first = rolls[min(rolls)] or 0
        for expected, (number, roll) in enumerate(rolls.items(), first):
            if roll != expected:
                wanted = "its modified roll" if number == min(rolls) else f"the next modified roll, {expected},"
                self.complain(number, f"The row needs {wanted} to the left of its results. Give each roll one row.")
                break
        return self.joined(min(lines), [str(first)])

    def results(self, lines: dict[int, Row]) -> Entries:
        """A column that is left wholly blank is still to be entered."""
        filled = (at for at in self.columns if any(at in row for row in lines.values()))
        each = {
            str(self.columns.index(at) + 1): self.joined(min(lines), (self.cell(one, at, read_result) for one in lines))
            for at in filled
        }
        return _entries(each, Spot(self.sheet.place, min(lines)))

    def _roll(self, row: Row) -> int | None:
        left = [cell.text for at, cell in row.items() if at < self.columns[0]]
        found = _ROLL.fullmatch(left[-1]) if left else None
        return int(re.sub("[−–]", "-", found[1])) if found else None


def _reads(read: Callable[[str], str], text: str) -> bool:
    with suppress(ValueError):
        return bool(read(text))
    return False


def _is_a_result(text: str) -> bool:
    return "/" in text and _reads(read_result, text)


def _columns(row: Row, test: Callable[[str], bool]) -> list[int]:
    return [at for at, cell in row.items() if test(cell.text)]


def _words(row: Row, is_a_ratio: Callable[[str], bool]) -> list[str]:
    """The terrains that are named to the left of a row's ratios."""
    labels = (cell.text for at, cell in row.items() if at < min(_columns(row, is_a_ratio)))
    words = (word.strip() for label in labels for word in re.split(r"[/,;&\n]| and | or ", label))
    return [word for word in words if any(map(str.isalpha, word))]


def _entries(values: Mapping[str, Text | Entries], spot: Spot) -> Entries:
    return placed(Entries({placed(Text(name), spot): one for name, one in values.items()}), spot)
