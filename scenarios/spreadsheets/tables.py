"""Tables in spreadsheets, read into the same tree as a scenario file's sections."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from ...model.rulebook.messages import listed
from ..schema.names import key
from ..text.errors import InputError, Mistake, note, quoted, suggestion
from ..text.source import Entries, Items, Node, Spot, Text, at
from .layout import NOTES, Layout, fitting, heading, titled, titled_by_file
from .sheets import Row, Sheet, column_letters, read_sheets

_MOST_TITLE_ROWS = 3
_DASHES = ("-", "–", "—")
_TOTAL = re.compile(r"(grand |sub[- ]?)?totals?\b.*|.* (sub)?totals?:?|(sum|summe|gesamt):?", re.IGNORECASE)
_TRUTH = {
    **dict.fromkeys(("wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "sant", "prawda", "истина"), "true"),
    **dict.fromkeys(("falsch", "faux", "falso", "onwaar", "falskt", "fałsz", "ложь"), "false"),
}


class _Table(NamedTuple):
    layouts: list[Layout]
    """Those that fit best."""
    number: int
    headings: Row
    rows: dict[int, Row]


def read_tables(
    path: Path, layouts: Sequence[Layout], mistakes: list[Mistake], notes: list[str], sections: Collection[str] = ()
) -> Entries:
    """The sections that a file holds, or only these `sections`.

    What is wrong with a table is added to `mistakes`, and worse trouble is raised. `notes` is told what was not read.
    """
    if not layouts:
        advice = "Write them in YAML or JSON."
        raise InputError(Mistake(str(path), None, f"This game's components cannot be read from a table. {advice}"))
    wanted = [one for one in layouts if not sections or one.section in sections]
    reader = _Reader(path, layouts, wanted)
    for sheet in read_sheets(path, lambda text: any(heading(text) in one.by_heading for one in layouts), notes):
        reader.read(sheet)
    if missing := [one for one in wanted if one.section not in reader.tree and (sections or not reader.tree)]:
        advised = missing if sections else [one for one in missing if one.usual]
        absent = Mistake(str(path), None, " ".join([_no_table("The file", advised), *reader.notes]))
        if not reader.tree:
            raise InputError(*reader.mistakes or [absent])
        reader.mistakes = reader.mistakes or [absent]
    mistakes += reader.mistakes
    notes += reader.notes
    return reader.tree


def _no_table(subject: str, layouts: Sequence[Layout]) -> str:
    examples = (f"`{', '.join([one.names[0], *one.fields])}` for {one.section}" for one in layouts)
    return f"{subject} has no table. It needs rows under two or more headings, such as {listed(examples, 'or')}."


def _texts(row: Row) -> dict[int, str]:
    return {column: cell.text for column, cell in row.items() if cell.text}


def _lone_text(row: Row) -> str:
    """What a row says if it has only one cell, as a title has."""
    first, *others = _texts(row).values() or [""]
    return "" if others else first


def _rows(numbers: Collection[int]) -> str:
    return f"Row {min(numbers)}" if len(numbers) == 1 else f"Rows {min(numbers)} to {max(numbers)}"


class _Reader:
    def __init__(self, path: Path, layouts: Sequence[Layout], wanted: Sequence[Layout]) -> None:
        self.path, self.layouts, self.wanted = path, layouts, wanted
        self.tree = at(Entries(), Spot(str(path)))
        self.mistakes: list[Mistake] = []
        self.notes: list[str] = []
        self.sheet = Sheet(str(path), "", {})
        self.seen: dict[tuple[str, str], Spot] = {}

    def read(self, sheet: Sheet) -> None:
        self.sheet = sheet
        if sheet.hidden:
            return self._not_read("The sheet", "it is hidden. Unhide it to have it read.")
        above, *tables = self._tables()
        if tables:
            self._check_titles(above.rows, next((one for one in tables if one.rows), tables[0]))
        elif sheet.rows and (named := [one for one in titled(sheet.title, self.layouts) if one in self.wanted]):
            self._note(None, _no_table("The sheet", named))
        elif sheet.rows and sheet.title and heading(sheet.title) not in NOTES:
            sorts = listed((one.section for one in self.layouts), "or")
            self._not_read("The sheet", f"no row has the headings for {sorts}. If it is only notes, name it Notes.")
        for table in tables:
            self._table(table, last=table is tables[-1])
        return None

    def _tables(self) -> list[_Table]:
        """Every row of headings starts a table, so a sheet may hold several. First comes what stands above them all."""
        tables = [_Table([], 0, {}, {})]
        for number, row in self.sheet.rows.items():
            if layouts := fitting(_texts(row).values(), self.layouts, first=len(tables) == 1):
                tables.append(_Table(self._likeliest(layouts, tables[-1]), number, row, {}))
                self._take_title(*tables[-2:])
            else:
                tables[-1].rows[number] = row
        return tables

    def _likeliest(self, layouts: list[Layout], before: _Table) -> list[Layout]:
        """Of the layouts that fit some headings alike, those that the nearest clue points to."""
        caption = _lone_text(before.rows[max(before.rows)]) if before.rows else ""
        for clue in (
            titled(caption, self.layouts),
            before.layouts if not caption else [],  # The headings are repeated.
            titled(self.sheet.title, self.layouts),
            self.wanted,
            titled_by_file(self.path.stem, self.layouts) if not self.sheet.title else [],
            [one for one in layouts if one.usual],
        ):
            layouts = [one for one in layouts if one in clue] or layouts
        return layouts

    def _take_title(self, before: _Table, table: _Table) -> None:
        """Take a new table's title out of the rows of the table before it."""
        title: list[int] = []
        while before.layouts and before.rows and (text := _lone_text(before.rows[number := max(before.rows)])):
            is_a_title = bool(titled(text, self.layouts))
            if table.layouts == before.layouts and not is_a_title:
                break
            del before.rows[number]
            title += [] if is_a_title else [number]
        if title and (min(title) - 1 in self.sheet.rows or len(title) > _MOST_TITLE_ROWS):
            self._not_read(_rows(title), f"it was taken for the title of the table in row {table.number}.")

    def _table(self, table: _Table, last: bool) -> None:
        layout, *others = table.layouts
        subject = f"The table in row {table.number}"
        if not table.rows:
            if last and not {*map(heading, _texts(table.headings).values())} <= {*layout.by_heading, *NOTES}:
                self._not_read(_rows([table.number]), "it was taken for headings, and has nothing below it.")
        elif not any(one in self.wanted for one in table.layouts):
            advice = f"To have it read, name the file after `{layout.section}:` too, or after `components:`."
            self._not_read(subject, f"it is not of {listed((one.section for one in self.wanted), 'or')}. {advice}")
        elif others and not layout.pairs:
            sorts = listed((one.section for one in table.layouts), "or")
            names = listed((quoted(one.names[0]) for one in table.layouts), "or")
            self._note(table.number, f"This could be a table of {sorts}. Head the column of names {names}.")
        elif others and self.sheet.title:
            sorts = listed((one.section for one in table.layouts), "or")
            self._not_read(subject, f"its pairs could be {sorts}. Name the sheet so, or put that above the headings.")
        elif columns := self._columns(table):
            if others:
                advice = f"If they are {listed((one.section for one in others), 'or')}, put that above the headings."
                self.notes.append(f"The pairs in {self.path.name} were taken for {layout.section}. {advice}")
            for number, row in table.rows.items():
                self._row(table, columns, number, row)

    def _note(self, number: int | None, message: str) -> None:
        note(self.mistakes, Mistake(self.sheet.place, number, message))

    def _not_read(self, subject: str, reason: str) -> None:
        place = self.path.name + (f"[{self.sheet.title}]" if self.sheet.title else "")
        self.notes.append(f"{place}: {subject} went unread: {reason}")

    def _check_titles(self, titles: dict[int, Row], table: _Table) -> None:
        """Sorting a whole sheet moves its headings down among the values."""
        below = {cell for row in table.rows.values() for cell in _texts(row).items()}
        for number, row in titles.items():
            cells = _texts(row).items()
            if len(cells) > 1 and (not below.isdisjoint(cells) if below else len(cells) > 2):
                self._note(
                    number, f"This row has values, above the headings in row {table.number}. Move it below them."
                )
        if len(titles) > _MOST_TITLE_ROWS or any(len(_texts(row)) > 1 for row in titles.values()):
            self._not_read(_rows(titles), f"the first headings that are known are in row {table.number}.")

    def _columns(self, table: _Table) -> dict[str, int]:
        """The column of each field, or nothing if the rows cannot be read."""
        layout = table.layouts[0]
        columns: dict[str, int] = {}
        for column, text in _texts(table.headings).items():
            field = layout.by_heading.get(heading(text))
            subject = f"The heading {quoted(text)} in column {column_letters(column)}"
            if field is None and heading(text) not in NOTES:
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
        layout, spot, texts = table.layouts[0], Spot(self.sheet.place, number), _texts(row)
        name = _name(layout, " ".join(texts.get(columns[""], "").split()))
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
        elif "" in values and (layout.pairs or self._is_new(layout, name, spot)):
            entries = at(Entries(), spot)
            for field in columns:
                if field and (value := _value(layout, field, values.get(field, ""), spot)) is not None:
                    entries[at(Text(field), spot)] = value
            self._enter(table, at(Text(name), spot), entries)
        return None

    def _enter(self, table: _Table, name: Text, entries: Entries) -> None:
        layout, spot = table.layouts[0], Spot(self.sheet.place, table.number)
        empty = at(Items(), spot) if layout.pairs else at(Entries(), spot)
        section = self.tree.setdefault(at(Text(layout.section), spot), empty)
        if isinstance(section, Entries):
            section[name] = entries
        elif isinstance(section, Items) and isinstance(others := entries.get(layout.pairs or ""), Items):
            section += [at(Items([name, other]), name.spot) for other in others]

    def _is_new(self, layout: Layout, name: str, spot: Spot) -> bool:
        first = self.seen.setdefault((layout.section, key(name)), spot)
        if first is not spot:
            where = f"row {first.line}" + ("" if first.file == spot.file else f" of {first.file}")
            fix = (
                f"keep one row and say how many in a {quoted(layout.count)} column" if layout.count else "join the two"
            )
            self._note(spot.line, f"The name {quoted(name)} is repeated, first in {where}. Rename one, or {fix}.")
        return first is spot


def _name(layout: Layout, text: str) -> str:
    return f"0{text}" if layout.hexes and re.fullmatch("[0-9]{3}", text) else text


def _value(layout: Layout, field: str, text: str, spot: Spot) -> Node:
    if text in _DASHES:
        text = ""
    if field in layout.ticks or (text and field in layout.answers):
        text = _TRUTH.get(text.casefold(), text or "false")
    if field in layout.lists:
        # With semicolons between them, the names may have commas.
        parts = (part.strip() for part in re.split(r"[;|\n]" if re.search("[;|]", text) else r"[,\n]", text))
        return at(Items(at(Text(_name(layout, part)), spot) for part in parts if part), spot) or None
    return at(Text(text), spot) or None
