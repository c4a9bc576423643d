"""Tables in spreadsheets, read into the same tree as a scenario file's sections."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from ...model.rulebook.messages import listed
from ..schema.names import key
from ..text.errors import InputError, Mistake, closest, first_few, note, quoted, suggestion
from ..text.source import Entries, Spot, Text, at
from .cells import is_ticked, is_unused, name_in, names_in, pairs_in, value_in
from .collecting import Collector
from .columns import Columns, columns_of
from .layout import COUNT, KIND, NAME, NOTES, OTHER_END, PAIR, Layout, fitting, heading, titled, titled_by_file
from .sheets import Cell, Row, Sheet, column_letters, read_csv, read_sheets

_MOST_TITLE_ROWS = 3
_TOTAL = re.compile(r"(grand |sub[- ]?)?totals?\b.*|.* (sub)?totals?:?|(sum|summe|gesamt):?", re.IGNORECASE)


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
    reader = TablesReader(layouts, wanted)
    reader.read(path)
    tree = reader.finish()
    if sections and not reader.mistakes and (missing := [one for one in wanted if one.section not in tree]):
        reader.mistakes.append(Mistake(str(path), None, " ".join([_no_table("The file", missing), *reader.notes])))
    mistakes += reader.mistakes
    notes += reader.notes
    return tree


def sheets_in(path: Path, layouts: Sequence[Layout], notes: list[str], pasted: str | None = None) -> list[Sheet]:
    def is_heading(text: str) -> bool:
        return any(one.grid.heads(text) if one.grid else heading(text) in one.by_heading for one in layouts)

    return read_sheets(path, is_heading, notes) if pasted is None else [read_csv(pasted, str(path), is_heading)]


def _no_table(subject: str, layouts: Sequence[Layout]) -> str:
    if len(layouts) == 1 and layouts[0].grid:
        return f"{subject} has no table for {layouts[0].label}. It needs {layouts[0].grid.needs}."
    headings = {one: [one.names[0], *([OTHER_END] if one.pairs else one.fields)] for one in layouts}
    examples = (f"`{', '.join(texts)}` for {one.label}" for one, texts in headings.items())
    return f"{subject} has no table. It needs rows under two or more headings, such as {listed(examples, 'or')}."


def _labels(layouts: Iterable[Layout]) -> str:
    return listed((one.label for one in layouts), "or")


def _texts(row: Row) -> dict[int, str]:
    return {column: cell.text for column, cell in row.items() if cell.text}


def _lone_text(row: Row) -> str:
    """What a row says if it has only one cell, as a title has."""
    first, *others = _texts(row).values() or [""]
    return "" if others else first


def _rows(numbers: Collection[int]) -> str:
    return f"Row {min(numbers)}" if len(numbers) == 1 else f"Rows {min(numbers)} to {max(numbers)}"


class TablesReader:
    """Reads the tables of one file or several, and `finish` gives the sections that they come to."""

    def __init__(self, layouts: Sequence[Layout], wanted: Sequence[Layout]) -> None:
        self.layouts, self.wanted = [one for one in layouts if not one.grid], wanted
        self._grids = {one: one.grid for one in layouts if one.grid}
        self.mistakes: list[Mistake] = []
        self.notes: list[str] = []
        self.path, self.sheet = Path(), Sheet("", "", {})
        self._collector = Collector(wanted, self.mistakes, self.notes)
        self._rows_read = 0
        self._unknown: dict[str, dict[str, None]] = {}
        """The headings that were passed over, by sheet."""
        self._bare: list[str] = []
        """The names in the rows that have nothing else."""

    def read(self, path: Path, pasted: str | None = None) -> None:
        """Raises if the file has nothing to read. Any `pasted` text stands for its contents."""
        self.path, rows, mistakes, notes = path, self._rows_read, len(self.mistakes), len(self.notes)
        told: list[str] = []
        sheets = sheets_in(path, [*self.layouts, *self._grids], told, pasted)
        for sheet in sheets:
            self._sheet(sheet, alone=sum(bool(one.rows) for one in sheets) == 1)
        if self._rows_read == rows:
            advised = [one for one in self.wanted if one.usual or len(self.wanted) < len(self.layouts)]
            advised += [one for one in self.wanted if one.pairs and one not in advised][:1]
            subject = "The file" if pasted is None else "This"
            absent = Mistake(
                str(path),
                None,
                " ".join([_no_table(subject, advised), *self.notes[notes:]]),
            )
            del self.notes[notes:]
            raise InputError(*self.mistakes[mistakes:] or [absent])
        self.notes[notes:notes] = told

    def finish(self) -> Entries:
        if self._unknown:
            columns = "; ".join(f"{listed(headings)} in {place}" for place, headings in self._unknown.items())
            self.notes.append(f"These columns mean nothing in this game, and were passed over: {columns}.")
        if self._bare:
            self.notes.append(f"These rows have only a name: {first_few(self._bare)}. Delete any that is a caption.")
        return at(self._collector.finish(), Spot(str(self.path)))

    def _sheet(self, sheet: Sheet, alone: bool) -> None:
        self.sheet = sheet
        if sheet.hidden:
            return self._not_read("The sheet", "it is hidden. Unhide it to have it read.")
        if self._as_a_grid(sheet):
            return None
        above, *tables = self._tables(loosely=False)
        if not tables and (alone or titled(sheet.title, self.layouts)):
            above, *tables = self._pairs_without_headings(alone) or self._tables(loosely=True)
        if tables:
            self._check_titles(above.rows, next((one for one in tables if one.rows), tables[0]))
        elif sheet.rows and (named := [one for one in titled(sheet.title, self.layouts) if one in self.wanted]):
            if alone or len(self.wanted) < len(self.layouts) or any(one.usual for one in named):
                self._note(None, _no_table("The sheet", named))
            else:
                self._not_read("The sheet", _no_table("it", named))
        elif sheet.rows and sheet.title and heading(sheet.title) not in NOTES:
            sorts = _labels(self.layouts)
            self._not_read("The sheet", f"no row has the headings for {sorts}. If it is only notes, name it Notes.")
        for table in tables:
            self._table(self._as_pairs(table), last=table is tables[-1])
        return None

    def _as_a_grid(self, sheet: Sheet) -> bool:
        """Such a chart takes the whole sheet."""
        for layout, grid in self._grids.items():
            wanted = layout in self.wanted
            if (chart := grid.read(sheet, *((self.mistakes, self.notes) if wanted else ([], [])))) is None:
                continue
            if not wanted:
                self._not_wanted("The sheet", layout)
            elif layout.section in self._collector.tree:
                self._note(None, f"This is a second table for {layout.label}. Keep one.")
            else:
                self._collector.tree[at(Text(layout.section), chart.spot)] = chart
                self._rows_read += len(sheet.rows)
                if any(fitting(_texts(row).values(), self.layouts, first=False) for row in sheet.rows.values()):
                    self._not_read("Another table", f"{layout.label} needs a sheet to itself. Move one of the two.")
            return True
        return False

    def _tables(self, loosely: bool) -> list[_Table]:
        """Every row of headings starts a table, so a sheet may hold several. First comes what stands above them all."""
        tables, captioned = [_Table([], 0, {}, {})], False
        widest = max(map(len, self.sheet.rows.values()), default=0)
        for number, row in self.sheet.rows.items():
            texts, first = _texts(row), len(tables) == 1 or captioned
            named = titled(_lone_text(row), self.layouts) if len(texts) == 1 else []
            if loosely and named and all(one.pairs for one in named):
                layouts = named  # It heads a column of pairs.
            else:
                layouts = fitting(texts.values(), self.layouts, first, loosely and first and len(row) >= min(widest, 2))
            if layouts:
                tables.append(_Table(self._likeliest(layouts, tables[-1]), number, row, {}))
                self._take_title(*tables[-2:])
            else:
                tables[-1].rows[number] = row
            captioned = bool(named) and not layouts
        return tables

    def _pairs_without_headings(self, alone: bool) -> list[_Table]:
        """The sheet as one table, if every row is a pair, and its title or the way that they chain says so."""
        rows, kinds = self.sheet.rows, [one for one in self.layouts if one.pairs]
        columns = sorted({column for row in rows.values() for column in row})
        top = _texts(rows[min(rows)]) if rows else {}
        if not kinds or not 0 < len(columns) <= 3 or len(top) < min(len(columns), 2):
            return []
        if any(heading(text) in one.by_heading for text in list(top.values())[:2] for one in self.layouts):
            return []
        named = titled(self.sheet.title, kinds) if self.sheet.title else titled_by_file(self.path.stem, kinds)
        one, other, *_ = *({row[column].text for row in rows.values() if column in row} for column in columns), set()
        pairs = [pairs_in(text, kinds[0]) for text in one] if len(columns) == 1 else []
        ends = [end for found in pairs for pair in found for end in pair] if all(pairs) else []
        chained = not one.isdisjoint(other) or len(set(ends)) < len(ends)
        # Among other sheets, one called Links may just as well hold web addresses.
        likely = (alone or chained or len(one) < len(rows)) if named else (chained and not self.sheet.title)
        if not (likely or all(one.pairs for one in self.wanted)):
            return []
        has_kind = len(columns) == 2 and all(titled(text, kinds) for text in other)
        fields = (PAIR, KIND) if has_kind or len(columns) == 1 else ("from", OTHER_END, KIND)
        self.notes.append(f"{self._place()} has no headings, so every row was taken for a pair of places.")
        above, headings = _Table([], 0, {}, {}), dict(zip(columns, map(Cell, fields), strict=False))
        return [above, _Table(self._likeliest(kinds, above), min(rows), headings, dict(rows))]

    def _as_pairs(self, table: _Table) -> _Table:
        """A table of places with only their neighbours is one of pairs, if it has a row for each neighbour."""
        layout, headings = table.layouts[0], _texts(table.headings)
        fields = columns_of(headings, layout).fields if layout.lists and not layout.pairs and table.rows else {}
        if len(fields) == 2 and NAME in fields and not set(fields).isdisjoint(layout.lists):
            names = [key(row[fields[NAME]].text) for row in table.rows.values() if fields[NAME] in row]
            kinds = fitting(headings.values(), [one for one in self.layouts if one.pairs], first=True)
            if kinds and len(set(names)) < len(names):
                return table._replace(layouts=self._likeliest(kinds, _Table([], 0, {}, {})))
        return table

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
            if (table.layouts == before.layouts or len(before.headings) == 1) and not is_a_title:
                break
            del before.rows[number]
            title += [] if is_a_title else [number]
        if title and (min(title) - 1 in self.sheet.rows or len(title) > _MOST_TITLE_ROWS):
            self._not_read(_rows(title), f"it was taken for the title of the table in row {table.number}.")

    def _table(self, table: _Table, last: bool) -> None:
        layout, *others = table.layouts
        headings, subject = _texts(table.headings), f"The table in row {table.number}"
        if not table.rows:
            if last and not {*map(heading, headings.values())} <= {*layout.by_heading, *NOTES}:
                self._not_read(_rows([table.number]), "it was taken for headings, and has nothing below it.")
            return
        columns = columns_of(headings, layout)
        if layout.pairs and not others and self._names_no_kind(table, columns):
            columns.unknown.append(quoted(headings[columns.fields.pop(KIND)]))
        held = [*(layout.links if KIND in columns.fields and layout.pairs else table.layouts), *columns.links]
        if not any(one in self.wanted for one in held):
            self._not_wanted(subject, layout)
        elif others and not layout.pairs:
            names = listed((quoted(one.names[0]) for one in table.layouts), "or")
            advice = f"Head the column of names {names}."
            self._note(table.number, f"This could be a table of {_labels(table.layouts)}. {advice}")
        elif layout.pairs:
            self._table_of_pairs(table, columns)
        elif self._accept(table, columns):
            for number, row in table.rows.items():
                self._row(table, columns, number, row)

    def _names_no_kind(self, table: _Table, columns: Columns) -> bool:
        """In a table of roads, a Type column may say only what sort of road."""
        if (column := columns.fields.get(KIND)) is None:
            return False
        texts = {row[column].text for row in table.rows.values() if column in row}
        known = [text for texts in table.layouts[0].links.values() for text in texts]
        return not any(closest(word, known, 0.75) for text in texts for word in _kinds_in(text))

    def _table_of_pairs(self, table: _Table, columns: Columns) -> None:
        """A row's kinds of link are those that it names or ticks, or else the table's own."""
        own = [one for one in table.layouts if one not in columns.links]
        if PAIR not in columns.fields and NAME not in columns.fields:
            own = []  # Each kind has its own column of pairs.
        if len(own) > 1 and KIND in columns.fields:
            own = []
        elif len(own) > 1 and self.sheet.title and not (columns.links or titled(self.sheet.title, own)):
            advice = "Name the sheet so, or put that above the headings."
            return self._not_read(f"The table in row {table.number}", f"its pairs could be {_labels(own)}. {advice}")
        elif len(own) > 1 or (own and own[0].kind and columns.links):
            advice = (
                f"If they are {_labels(own[1:] or columns.links)}, put that above the headings, or in a Kind column."
            )
            self.notes.append(f"The pairs in {self._place()} were taken for {own[0].label}. {advice}")
        letters = {text for text in _texts(table.headings).values() if len(text) == 1}
        if any(cell.text in letters for row in table.rows.values() for cell in row.values()):
            self._note(table.number, "This row could be headings or a pair. Head the columns From and To.")
        elif self._accept(table, columns):
            for number, row in table.rows.items():
                self._row_of_pairs(table, columns, own[:1], number, row)
        return None

    def _accept(self, table: _Table, columns: Columns) -> bool:
        """Tell what is wrong with the headings, and whether the rows can be read."""
        layout = table.layouts[0]
        for message in columns.mistakes:
            self._note(table.number, message)
        if columns.unknown:
            self._unknown.setdefault(self._place(), {}).update(dict.fromkeys(columns.unknown))
        if NAME not in columns.fields and not layout.pairs:
            self._note(table.number, f"No column has the names. Head that column {quoted(layout.names[0])}.")
            return False
        self._rows_read += len(table.rows)
        return True

    def _place(self) -> str:
        return self.path.name + (f"[{self.sheet.title}]" if self.sheet.title else "")

    def _not_wanted(self, subject: str, layout: Layout) -> None:
        advice = f"To have it read, name the file after `{layout.section}:` too, or after `components:`."
        self._not_read(subject, f"it is not of {_labels(self.wanted)}. {advice}")

    def _note(self, number: int | None, message: str) -> None:
        note(self.mistakes, Mistake(self.sheet.place, number, message))

    def _not_read(self, subject: str, reason: str) -> None:
        if (told := f"{self._place()}: {subject} went unread: {reason}") not in self.notes:
            self.notes.append(told)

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

    def _usable(self, table: _Table, columns: Columns, number: int, row: Row) -> dict[int, str] | None:
        """The texts in the columns that are read, without any that is spoilt. None if the row is not to be read."""
        texts, names = _texts(row), columns.fields.get(NAME, 0)
        if _TOTAL.fullmatch(texts.get(names) or next(iter(texts.values()), "")):
            self._note(number, "This looks like a row of totals. Delete it, or if it is not, rename it.")
            return None
        if stray := sorted(texts.keys() - _texts(table.headings).keys()):
            subject = f"{quoted(texts[stray[0]])} in column {column_letters(stray[0])}"
            advice = "Head the column (Notes, to have it ignored). In CSV, put quotes around a cell that has a comma."
            self._note(number, f"{subject} has no heading. {advice}")
        layout, cells = table.layouts[0], {one: row[one] for one in columns.read() if one in row}
        optional = {NAME, *layout.ticks, *layout.answers, *((COUNT,) if layout.bare else ())}
        if list(texts) == [names] and not set(columns.fields) <= optional:
            if not layout.bare:
                advice = "Give it a value in another column, or delete it if it is a caption."
                self._note(number, f"The row has only {quoted(name_in(texts[names], layout))}. {advice}")
                return None
            self._bare.append(quoted(texts[names]))
        for column, cell in cells.items():
            if cell.trouble:
                self._note(number, f"Cell {column_letters(column)}{number} {cell.trouble}")
        usable = {column: cell.text for column, cell in cells.items() if not cell.trouble}
        if not names or key(usable.get(names, "")):
            return None if layout.pairs and len(usable) < len(cells) else usable
        if (names in usable or names not in cells) and not all(map(is_unused, usable.values())):
            advice = f"Name it in column {column_letters(names)}, or delete it."
            self._note(number, f"The row has values but no name. {advice}")
        return None

    def _row(self, table: _Table, columns: Columns, number: int, row: Row) -> None:
        if (texts := self._usable(table, columns, number, row)) is None:
            return
        layout, spot = table.layouts[0], Spot(self.sheet.place, number)
        name, values = at(Text(name_in(texts[columns.fields[NAME]], layout)), spot), at(Entries(), spot)
        for field, column in columns.fields.items():
            if field and (value := value_in(texts.get(column, ""), layout, field, spot)) is not None:
                values[at(Text(field), spot)] = value
        for kind, column in columns.links.items():
            if not is_unused(text := texts.get(column, "")):
                self._add_pairs([kind], [(name, other) for other in names_in(text, layout)], spot)
        if columns.links and len(columns.fields) == 1:
            self._collector.mention(layout, name)
        elif layout in self.wanted:
            self._collector.add_row(layout, name, values, Spot(self.sheet.place, table.number))
        else:
            self._not_wanted(f"The rest of the table in row {table.number}", layout)

    def _row_of_pairs(self, table: _Table, columns: Columns, own: list[Layout], number: int, row: Row) -> None:
        layout, spot, fields = table.layouts[0], Spot(self.sheet.place, number), columns.fields
        if NAME not in fields and len(table.headings) == 1 and min(row) in table.headings and len(row) > 1:
            # In CSV, a pair with no quotes around it spills into the next column.
            spoilt = next((cell.trouble for cell in row.values() if cell.trouble), "")
            row = {min(row): Cell(" | ".join(_texts(row).values()), spoilt)}
        if not (texts := self._usable(table, columns, number, row)):
            return
        if NAME in fields:
            others = names_in(texts.get(fields[OTHER_END], ""), layout)
            pairs = [(name_in(texts[fields[NAME]], layout), other) for other in others]
            if fields[OTHER_END] not in texts:
                self._note(
                    number, f"The row has only one place. Put the other in column {column_letters(fields[OTHER_END])}."
                )
        elif PAIR in fields:
            pairs = self._pairs(texts.get(fields[PAIR], ""), layout, number)
        else:
            for kind, column in columns.links.items():
                self._add_pairs([kind], self._pairs(texts[column], kind, number) if column in texts else [], spot)
            return
        before = len(self.mistakes)
        kinds = [*self._named_kinds(texts.get(fields.get(KIND, 0), ""), layout, number)] or [*own]
        for kind, column in columns.links.items():
            if (ticked := is_ticked(texts.get(column, ""))) is None:
                subject = f"Cell {column_letters(column)}{number} has {quoted(texts[column])}"
                self._note(number, f"{subject}, and needs yes or no. To have the column ignored, head it Notes.")
            kinds += [kind] if ticked else []
        if pairs and not kinds and len(self.mistakes) == before:
            self._note(number, f"The row does not give its kind of link. Say whether it is of {_labels(layout.links)}.")
        self._add_pairs(kinds, pairs, spot)

    def _pairs(self, text: str, layout: Layout, number: int) -> list[tuple[str, str]]:
        if not (pairs := pairs_in(text, layout)):
            advice = "Write two with a comma between, in a column that is formatted as text."
            self._note(number, f"{quoted(text)} is no pair of places. {advice}")
        return pairs

    def _named_kinds(self, text: str, layout: Layout, number: int) -> Iterator[Layout]:
        kinds = list(layout.links)
        for word in [text] if titled(text, kinds) else _kinds_in(text):
            if len(named := titled(word, kinds)) == 1:
                yield named[0]
            else:
                hint = suggestion(word, (one.label for one in kinds))
                self._note(number, f"There is no kind of link named {quoted(word)}. {hint}")

    def _add_pairs(self, kinds: Iterable[Layout], pairs: Sequence[tuple[str, str]], spot: Spot) -> None:
        for kind, pair in product(kinds, pairs):
            if kind in self.wanted:
                self._collector.add_pair(kind, pair, spot)
            else:
                self._not_wanted(f"Each pair for {kind.label}", kind)


def _kinds_in(text: str) -> list[str]:
    return [word.strip() for word in re.split(r"[,;/+&\n]| and ", text) if key(word)]
