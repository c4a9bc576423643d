"""Reading the rows of a table: each is a counter, a place or the like, or some pairs of places."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field
from itertools import product

from ...model.dataclass import dataclass
from ...model.rulebook.messages import listed
from ..schema.names import key
from ..text.errors import closest, quoted, suggestion
from ..text.source import Entries, Spot, Text, at
from .cells import is_ticked, is_unused, name_in, names_in, pairs_in, value_in
from .collecting import Collector
from .columns import Columns, columns_of
from .layout import COUNT, KIND, NAME, NOTES, OTHER_END, PAIR, Layout, heading, titled
from .open_sheet import OpenSheet, Table, labels_of, texts_of
from .sheets import Cell, Row, column_letters

_TOTAL = re.compile(r"(grand |sub[- ]?)?totals?\b.*|.* (sub)?totals?:?|(sum|summe|gesamt):?", re.IGNORECASE)


@dataclass
class ReadSoFar:
    """What the rows of all the tables have given."""

    collector: Collector
    rows: int = 0
    unknown: dict[str, dict[str, None]] = field(default_factory=dict)
    """The headings that were passed over, by sheet."""
    bare: list[str] = field(default_factory=list)
    """The names in the rows that have nothing else."""


class RowReader:
    """Reads the tables of one sheet, row by row."""

    def __init__(self, opened: OpenSheet, so_far: ReadSoFar) -> None:
        self._opened, self._so_far = opened, so_far

    def read(self, table: Table, last: bool) -> None:
        layout, *others = table.layouts
        headings, subject = texts_of(table.headings), f"The table in row {table.number}"
        if not table.rows:
            if last and not {*map(heading, headings.values())} <= {*layout.by_heading, *NOTES}:
                self._opened.not_read(f"Row {table.number}", "it was taken for headings, and has nothing below it.")
            return
        columns = columns_of(headings, layout)
        if layout.pairs and not others and self._names_no_kind(table, columns):
            columns.unknown.append(quoted(headings[columns.fields.pop(KIND)]))
        held = [*(layout.links if KIND in columns.fields and layout.pairs else table.layouts), *columns.links]
        if not any(one in self._opened.wanted for one in held):
            self._opened.not_wanted(subject, layout)
        elif others and not layout.pairs:
            names = listed((quoted(one.names[0]) for one in table.layouts), "or")
            advice = f"Head the column of names {names}."
            self._opened.note(table.number, f"This could be a table of {labels_of(table.layouts)}. {advice}")
        elif layout.pairs:
            self._table_of_pairs(table, columns)
        elif self._accept(table, columns):
            for number, row in table.rows.items():
                self._row(table, columns, number, row)

    def _names_no_kind(self, table: Table, columns: Columns) -> bool:
        """In a table of roads, a Type column may say only what sort of road."""
        if (column := columns.fields.get(KIND)) is None:
            return False
        texts = {row[column].text for row in table.rows.values() if column in row}
        known = [text for texts in table.layouts[0].links.values() for text in texts]
        return not any(closest(word, known, 0.75) for text in texts for word in _kinds_in(text))

    def _table_of_pairs(self, table: Table, columns: Columns) -> None:
        """A row's kinds of link are those that it names or ticks, or else the table's own."""
        own = [one for one in table.layouts if one not in columns.links]
        if PAIR not in columns.fields and NAME not in columns.fields:
            own = []  # Each kind has its own column of pairs.
        if len(own) > 1 and KIND in columns.fields:
            own = []
        elif len(own) > 1 and self._opened.sheet.title and not (columns.links or titled(self._opened.sheet.title, own)):
            advice = "Name the sheet so, or put that above the headings."
            return self._opened.not_read(
                f"The table in row {table.number}", f"its pairs could be {labels_of(own)}. {advice}"
            )
        elif len(own) > 1 or (own and own[0].kind and columns.links):
            advice = (
                f"If they are {labels_of(own[1:] or columns.links)}, put that above the headings, or in a Kind column."
            )
            self._opened.notes.append(f"The pairs in {self._opened.place()} were taken for {own[0].label}. {advice}")
        letters = {text for text in texts_of(table.headings).values() if len(text) == 1}
        if any(cell.text in letters for row in table.rows.values() for cell in row.values()):
            self._opened.note(table.number, "This row could be headings or a pair. Head the columns From and To.")
        elif self._accept(table, columns):
            for number, row in table.rows.items():
                self._row_of_pairs(table, columns, own[:1], number, row)
        return None

    def _accept(self, table: Table, columns: Columns) -> bool:
        """Tell what is wrong with the headings, and whether the rows can be read."""
        layout = table.layouts[0]
        for message in columns.mistakes:
            self._opened.note(table.number, message)
        if columns.unknown:
            self._so_far.unknown.setdefault(self._opened.place(), {}).update(dict.fromkeys(columns.unknown))
        if NAME not in columns.fields and not layout.pairs:
            self._opened.note(table.number, f"No column has the names. Head that column {quoted(layout.names[0])}.")
            return False
        self._so_far.rows += len(table.rows)
        return True

    def _usable(self, table: Table, columns: Columns, number: int, row: Row) -> dict[int, str] | None:
        """The texts in the columns that are read, without any that is spoilt. None if the row is not to be read."""
        texts, names = texts_of(row), columns.fields.get(NAME, 0)
        if _TOTAL.fullmatch(texts.get(names) or next(iter(texts.values()), "")):
            self._opened.note(number, "This looks like a row of totals. Delete it, or if it is not, rename it.")
            return None
        if stray := sorted(texts.keys() - texts_of(table.headings).keys()):
            subject = f"{quoted(texts[stray[0]])} in column {column_letters(stray[0])}"
            advice = "Head the column (Notes, to have it ignored). In CSV, put quotes around a cell that has a comma."
            self._opened.note(number, f"{subject} has no heading. {advice}")
        layout, cells = table.layouts[0], {one: row[one] for one in columns.read() if one in row}
        optional = {NAME, *layout.ticks, *layout.answers, *((COUNT,) if layout.bare else ())}
        if list(texts) == [names] and not set(columns.fields) <= optional:
            if not layout.bare:
                advice = "Give it a value in another column, or delete it if it is a caption."
                self._opened.note(number, f"The row has only {quoted(name_in(texts[names], layout))}. {advice}")
                return None
            self._so_far.bare.append(quoted(texts[names]))
        for column, cell in cells.items():
            if cell.trouble:
                self._opened.note(number, f"Cell {column_letters(column)}{number} {cell.trouble}")
        usable = {column: cell.text for column, cell in cells.items() if not cell.trouble}
        if not names or key(usable.get(names, "")):
            return None if layout.pairs and len(usable) < len(cells) else usable
        if (names in usable or names not in cells) and not all(map(is_unused, usable.values())):
            advice = f"Name it in column {column_letters(names)}, or delete it."
            self._opened.note(number, f"The row has values but no name. {advice}")
        return None

    def _row(self, table: Table, columns: Columns, number: int, row: Row) -> None:
        if (texts := self._usable(table, columns, number, row)) is None:
            return
        layout, spot = table.layouts[0], Spot(self._opened.sheet.place, number)
        name, values = at(Text(name_in(texts[columns.fields[NAME]], layout)), spot), at(Entries(), spot)
        for word, column in columns.fields.items():
            if word and (value := value_in(texts.get(column, ""), layout, word, spot)) is not None:
                values[at(Text(word), spot)] = value
        for kind, column in columns.links.items():
            if not is_unused(text := texts.get(column, "")):
                self._add_pairs([kind], [(name, other) for other in names_in(text, layout)], spot)
        if columns.links and len(columns.fields) == 1:
            self._so_far.collector.mention(layout, name)
        elif layout in self._opened.wanted:
            self._so_far.collector.add_row(layout, name, values, Spot(self._opened.sheet.place, table.number))
        else:
            self._opened.not_wanted(f"The rest of the table in row {table.number}", layout)

    def _row_of_pairs(self, table: Table, columns: Columns, own: list[Layout], number: int, row: Row) -> None:
        layout, spot, fields = table.layouts[0], Spot(self._opened.sheet.place, number), columns.fields
        if NAME not in fields and len(table.headings) == 1 and min(row) in table.headings and len(row) > 1:
            # In CSV, a pair with no quotes around it spills into the next column.
            spoilt = next((cell.trouble for cell in row.values() if cell.trouble), "")
            row = {min(row): Cell(" | ".join(texts_of(row).values()), spoilt)}
        if not (texts := self._usable(table, columns, number, row)):
            return
        if NAME in fields:
            others = names_in(texts.get(fields[OTHER_END], ""), layout)
            pairs = [(name_in(texts[fields[NAME]], layout), other) for other in others]
            if fields[OTHER_END] not in texts:
                self._opened.note(
                    number, f"The row has only one place. Put the other in column {column_letters(fields[OTHER_END])}."
                )
        elif PAIR in fields:
            pairs = self._pairs(texts.get(fields[PAIR], ""), layout, number)
        else:
            for kind, column in columns.links.items():
                self._add_pairs([kind], self._pairs(texts[column], kind, number) if column in texts else [], spot)
            return
        before = len(self._opened.mistakes)
        kinds = [*self._named_kinds(texts.get(fields.get(KIND, 0), ""), layout, number)] or [*own]
        for kind, column in columns.links.items():
            if (ticked := is_ticked(texts.get(column, ""))) is None:
                subject = f"Cell {column_letters(column)}{number} has {quoted(texts[column])}"
                self._opened.note(number, f"{subject}, and needs yes or no. To have the column ignored, head it Notes.")
            kinds += [kind] if ticked else []
        if pairs and not kinds and len(self._opened.mistakes) == before:
            self._opened.note(
                number, f"The row does not give its kind of link. Say whether it is of {labels_of(layout.links)}."
            )
        self._add_pairs(kinds, pairs, spot)

    def _pairs(self, text: str, layout: Layout, number: int) -> list[tuple[str, str]]:
        if not (pairs := pairs_in(text, layout)):
            advice = "Write two with a comma between, in a column that is formatted as text."
            self._opened.note(number, f"{quoted(text)} is no pair of places. {advice}")
        return pairs

    def _named_kinds(self, text: str, layout: Layout, number: int) -> Iterator[Layout]:
        kinds = list(layout.links)
        for word in [text] if titled(text, kinds) else _kinds_in(text):
            if len(named := titled(word, kinds)) == 1:
                yield named[0]
            else:
                hint = suggestion(word, (one.label for one in kinds))
                self._opened.note(number, f"There is no kind of link named {quoted(word)}. {hint}")

    def _add_pairs(self, kinds: Iterable[Layout], pairs: Sequence[tuple[str, str]], spot: Spot) -> None:
        for kind, pair in product(kinds, pairs):
            if kind in self._opened.wanted:
                self._so_far.collector.add_pair(kind, pair, spot)
            else:
                self._opened.not_wanted(f"Each pair for {kind.label}", kind)


def _kinds_in(text: str) -> list[str]:
    return [word.strip() for word in re.split(r"[,;/+&\n]| and ", text) if key(word)]
