"""Tables in spreadsheets, read into the same tree as a scenario file's sections."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from ..model.core.wording import listed
from .errors import InputError, Mistake, note, quoted, suggestion
from .names import key
from .sheets import Row, Sheet, column_letters, read_sheets
from .source import Entries, Items, Node, Spot, Text, at

_NOTES = ("note", "notes", "comment", "comments", "remark", "remarks", "description")
_DASHES = ("-", "–", "—")
_TOTAL = re.compile(r"(grand |sub[- ]?)?totals?\b.*|.* (sub)?totals?:?|(sum|summe|gesamt):?", re.IGNORECASE)
_TRUTH = {
    **dict.fromkeys(("wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "sant", "prawda", "истина"), "true"),
    **dict.fromkeys(("falsch", "faux", "falso", "onwaar", "falskt", "fałsz", "ложь"), "false"),
}


@dataclass(frozen=True)
class Layout:
    """One sort of table, with a named thing in each row."""

    section: str
    names: tuple[str, ...]
    """The headings for the column of names, besides the section's. The first is one that no other layout has."""
    fields: Mapping[str, tuple[str, ...]]
    """Each field, and the headings accepted for it besides its own name."""
    lists: tuple[str, ...] = ()
    ticks: tuple[str, ...] = ()
    """The fields in which a blank means false."""
    answers: tuple[str, ...] = ()
    """The fields that are true or false, in which a blank states nothing."""
    count: str | None = None
    """The field that says how many like things a row stands for."""

    @cached_property
    def by_heading(self) -> dict[str, str]:
        """The field for each heading's key; the column of names has the empty field."""
        fields = {_heading(one): field for field, others in self.fields.items() for one in (field, *others)}
        return fields | dict.fromkeys(map(_heading, (*self.names, self.section)), "")


class _Table(NamedTuple):
    layouts: list[Layout]
    """Those that fit the headings best."""
    number: int
    headings: Row
    rows: dict[int, Row]


def read_tables(path: Path, layouts: Sequence[Layout], mistakes: list[Mistake]) -> Entries:
    """Each section's rows by name. What is wrong with a table is added to `mistakes`; worse trouble is raised."""
    if not layouts:
        advice = "Write them in YAML or JSON."
        raise InputError(Mistake(str(path), None, f"This game's components cannot be read from a table. {advice}"))
    reader = _Reader(str(path), layouts)
    for sheet in read_sheets(path, lambda text: any(_heading(text) in layout.by_heading for layout in layouts)):
        reader.read(sheet)
    if not reader.tree:
        raise InputError(*reader.mistakes or [Mistake(str(path), None, _no_table("The file", layouts))])
    mistakes += reader.mistakes
    return reader.tree


@lru_cache(maxsize=1024)
def _heading(text: str) -> str:
    return key(text[:100].strip("#?:* ") or text[:1])


def _no_table(subject: str, layouts: Sequence[Layout]) -> str:
    examples = (f"`{', '.join([one.names[0], *one.fields])}` for {one.section}" for one in layouts)
    return f"{subject} has no table. It needs rows under two or more headings, such as {listed(examples, 'or')}."


def _texts(row: Row) -> dict[int, str]:
    return {column: cell.text for column, cell in row.items() if cell.text}


def _fitting(row: Row, layouts: Sequence[Layout], first: bool) -> list[Layout]:
    """The layouts that this row is most like the headings of. Among values, only a row that heads the names counts."""
    headings = {_heading(text) for text in _texts(row).values()}.difference(_NOTES)
    scores = []
    for layout in layouts:
        known = [layout.by_heading[one] for one in headings if one in layout.by_heading]
        enough = 2 if "" in known and len(headings) <= 4 else 3
        scores.append(len(known) if len(known) >= enough and (first or "" in known) else 0)
    return [layout for layout, score in zip(layouts, scores, strict=True) if score and score == max(scores)]


class _Reader:
    def __init__(self, file: str, layouts: Sequence[Layout]) -> None:
        self.layouts = layouts
        self.tree = at(Entries(), Spot(file))
        self.mistakes: list[Mistake] = []
        self.place = file
        self.seen: dict[tuple[str, str], Spot] = {}

    def read(self, sheet: Sheet) -> None:
        """Every row of headings starts a table, so they may be repeated, and a sheet may hold several tables."""
        self.place = sheet.place
        tables = [_Table([], 0, {}, {})]
        for number, row in sheet.rows.items():
            if layouts := _fitting(row, self.layouts, first=len(tables) == 1):
                above = tables[-1].rows
                while layouts != tables[-1].layouts and above and len(_texts(above[next(reversed(above))])) == 1:
                    above.popitem()  # The new table's title.
                tables.append(_Table(layouts, number, row, {}))
            else:
                tables[-1].rows[number] = row
        filled = [table for table in tables[1:] if table.rows]
        if len(tables) > 1:
            self._check_titles(tables[0].rows, (filled or tables[1:])[0])
        elif sheet.rows and (named := [one for one in self.layouts if one.by_heading.get(key(sheet.title)) == ""]):
            self._note(None, _no_table("The sheet", named))
        for table in filled:
            if columns := self._columns(table):
                for number, row in table.rows.items():
                    self._row(table, columns, number, row)

    def _note(self, number: int | None, message: str) -> None:
        note(self.mistakes, Mistake(self.place, number, message))

    def _check_titles(self, titles: dict[int, Row], table: _Table) -> None:
        """Sorting a whole sheet moves its headings down among the values."""
        below = {cell for row in table.rows.values() for cell in _texts(row).items()}
        for number, row in titles.items():
            cells = _texts(row).items()
            if len(cells) > 1 and (not below.isdisjoint(cells) if below else len(cells) > 2):
                self._note(
                    number, f"This row has values, above the headings in row {table.number}. Move it below them."
                )

    def _columns(self, table: _Table) -> dict[str, int]:
        """The column of each field, or nothing if the rows cannot be read."""
        layout, *others = table.layouts
        if others:
            sorts = listed((one.section for one in table.layouts), "or")
            names = listed((quoted(one.names[0]) for one in table.layouts), "or")
            self._note(table.number, f"This could be a table of {sorts}. Head the column of names {names}.")
            return {}
        columns: dict[str, int] = {}
        for column, text in _texts(table.headings).items():
            field = layout.by_heading.get(_heading(text))
            subject = f"The heading {quoted(text)} in column {column_letters(column)}"
            if field is None and _heading(text) not in _NOTES:
                hint = suggestion(text, [*layout.names[:2], *layout.fields])
                advice = "To have the column ignored, head it Notes."
                self._note(table.number, f"{subject} means nothing for {layout.section}. {hint} {advice}")
            elif field is not None and (first := columns.setdefault(field, column)) != column:
                other = f"{quoted(table.headings[first].text)} in column {column_letters(first)}"
                self._note(table.number, f"{subject} repeats {other}. Join the two, or head one Notes.")
        if "" not in columns:
            self._note(table.number, f"No column has the names. Head that column {quoted(layout.names[0])}.")
            return {}
        return columns

    def _row(self, table: _Table, columns: dict[str, int], number: int, row: Row) -> None:
        layout, spot, texts = table.layouts[0], Spot(self.place, number), _texts(row)
        name = " ".join(texts.get(columns[""], "").split())
        if _TOTAL.fullmatch(name or next(iter(texts.values()), "")):
            return self._note(number, "This looks like a row of totals. Delete it, or if it is not, rename it.")
        if stray := sorted(texts.keys() - _texts(table.headings).keys()):
            subject = f"{quoted(texts[stray[0]])} in column {column_letters(stray[0])}"
            advice = "Head the column (Notes, to have it ignored). In CSV, put quotes around a cell that has a comma."
            self._note(number, f"{subject} has no heading. {advice}")
        cells = {field: row[column] for field, column in columns.items() if column in row}
        if list(texts) == [columns[""]] and not set(columns) <= {"", *layout.ticks, *layout.answers}:
            advice = "Give it a value in another column, or delete it if it is a caption."
            return self._note(number, f"The row has only {quoted(name)}. {advice}")
        for field, cell in cells.items():
            if cell.trouble:
                self._note(number, f"Cell {column_letters(columns[field])}{number} {cell.trouble}")
        values = {field: cell.text for field, cell in cells.items() if not cell.trouble}
        if not key(name):
            # An unused row of checkboxes is saved as FALSE.
            used = (text for text in values.values() if _TRUTH.get(text.casefold(), text.casefold()) != "false")
            if ("" in values or "" not in cells) and any(used):
                where = column_letters(columns[""])
                self._note(number, f"The row has values but no name. Name it in column {where}, or delete it.")
        elif "" in values and self._is_new(layout, name, spot):
            entries = at(Entries(), spot)
            for field in columns:
                if field and (value := _value(layout, field, values.get(field, ""), spot)) is not None:
                    entries[at(Text(field), spot)] = value
            heading = Spot(self.place, table.number)
            section = self.tree.setdefault(at(Text(layout.section), heading), at(Entries(), heading))
            assert isinstance(section, Entries)
            section[at(Text(name), spot)] = entries
        return None

    def _is_new(self, layout: Layout, name: str, spot: Spot) -> bool:
        first = self.seen.setdefault((layout.section, key(name)), spot)
        if first is not spot:
            where = f"row {first.line}" + ("" if first.file == spot.file else f" of {first.file}")
            fix = (
                f"keep one row and say how many in a {quoted(layout.count)} column" if layout.count else "join the two"
            )
            self._note(spot.line, f"The name {quoted(name)} is repeated, first in {where}. Rename one, or {fix}.")
        return first is spot


def _value(layout: Layout, field: str, text: str, spot: Spot) -> Node:
    if text in _DASHES:
        text = ""
    if field in layout.ticks or (text and field in layout.answers):
        text = _TRUTH.get(text.casefold(), text or "false")
    if field in layout.lists:
        # With semicolons between them, the names may have commas.
        parts = (part.strip() for part in re.split(r"[;|\n]" if re.search("[;|]", text) else r"[,\n]", text))
        return at(Items(at(Text(part), spot) for part in parts if part), spot) or None
    return at(Text(text), spot) or None
