"""Finding the tables in a sheet: where each starts, what is only a title, and which sort of table it is."""

from __future__ import annotations

from collections.abc import Collection

from ..schema.names import key
from .cells import pairs_in
from .columns import columns_of
from .layout import KIND, NAME, OTHER_END, PAIR, Layout, fitting, heading, titled, titled_by_file
from .open_sheet import OpenSheet, Table, lone_text, texts_of
from .sheets import Cell, Row

_MOST_TITLE_ROWS = 3


def tables_in(opened: OpenSheet, alone: bool) -> list[Table]:
    """The tables of a sheet, from the top. It is `alone` if no other sheet of its file has anything in it."""
    above, *tables = _tables(opened, loosely=False)
    if not tables and (alone or titled(opened.sheet.title, opened.layouts)):
        above, *tables = _pairs_without_headings(opened, alone) or _tables(opened, loosely=True)
    if tables:
        _check_titles(opened, above.rows, next((one for one in tables if one.rows), tables[0]))
    return [_as_pairs(opened, table) for table in tables]


def _tables(opened: OpenSheet, loosely: bool) -> list[Table]:
    """Every row of headings starts a table, so a sheet may hold several. First comes what stands above them all."""
    tables, captioned = [Table([], 0, {}, {})], False
    widest = max(map(len, opened.sheet.rows.values()), default=0)
    for number, row in opened.sheet.rows.items():
        texts, first = texts_of(row), len(tables) == 1 or captioned
        named = titled(lone_text(row), opened.layouts) if len(texts) == 1 else []
        if loosely and named and all(one.pairs for one in named):
            layouts = named  # It heads a column of pairs.
        else:
            layouts = fitting(texts.values(), opened.layouts, first, loosely and first and len(row) >= min(widest, 2))
        if layouts:
            tables.append(Table(_likeliest(opened, layouts, tables[-1]), number, row, {}))
            _take_title(opened, *tables[-2:])
        else:
            tables[-1].rows[number] = row
        captioned = bool(named) and not layouts
    return tables


def _pairs_without_headings(opened: OpenSheet, alone: bool) -> list[Table]:
    """The sheet as one table, if every row is a pair, and its title or the way that they chain says so."""
    rows, kinds = opened.sheet.rows, [one for one in opened.layouts if one.pairs]
    columns = sorted({column for row in rows.values() for column in row})
    top = texts_of(rows[min(rows)]) if rows else {}
    if not kinds or not 0 < len(columns) <= 3 or len(top) < min(len(columns), 2):
        return []
    if any(heading(text) in one.by_heading for text in list(top.values())[:2] for one in opened.layouts):
        return []
    named = titled(opened.sheet.title, kinds) if opened.sheet.title else titled_by_file(opened.path.stem, kinds)
    one, other, *_ = *({row[column].text for row in rows.values() if column in row} for column in columns), set()
    pairs = [pairs_in(text, kinds[0]) for text in one] if len(columns) == 1 else []
    ends = [end for found in pairs for pair in found for end in pair] if all(pairs) else []
    chained = not one.isdisjoint(other) or len(set(ends)) < len(ends)
    # Among other sheets, one called Links may just as well hold web addresses.
    likely = (alone or chained or len(one) < len(rows)) if named else (chained and not opened.sheet.title)
    if not (likely or all(one.pairs for one in opened.wanted)):
        return []
    has_kind = len(columns) == 2 and all(titled(text, kinds) for text in other)
    fields = (PAIR, KIND) if has_kind or len(columns) == 1 else ("from", OTHER_END, KIND)
    opened.notes.append(f"{opened.place()} has no headings, so every row was taken for a pair of places.")
    above, headings = Table([], 0, {}, {}), dict(zip(columns, map(Cell, fields), strict=False))
    return [above, Table(_likeliest(opened, kinds, above), min(rows), headings, dict(rows))]


def _as_pairs(opened: OpenSheet, table: Table) -> Table:
    """A table of places with only their neighbours is one of pairs, if it has a row for each neighbour."""
    layout, headings = table.layouts[0], texts_of(table.headings)
    fields = columns_of(headings, layout).fields if layout.lists and not layout.pairs and table.rows else {}
    if len(fields) == 2 and NAME in fields and not set(fields).isdisjoint(layout.lists):
        names = [key(row[fields[NAME]].text) for row in table.rows.values() if fields[NAME] in row]
        kinds = fitting(headings.values(), [one for one in opened.layouts if one.pairs], first=True)
        if kinds and len(set(names)) < len(names):
            return table._replace(layouts=_likeliest(opened, kinds, Table([], 0, {}, {})))
    return table


def _likeliest(opened: OpenSheet, layouts: list[Layout], before: Table) -> list[Layout]:
    """Of the layouts that fit some headings alike, those that the nearest clue points to."""
    caption = lone_text(before.rows[max(before.rows)]) if before.rows else ""
    for clue in (
        titled(caption, opened.layouts),
        before.layouts if not caption else [],  # The headings are repeated.
        titled(opened.sheet.title, opened.layouts),
        opened.wanted,
        titled_by_file(opened.path.stem, opened.layouts) if not opened.sheet.title else [],
        [one for one in layouts if one.usual],
    ):
        layouts = [one for one in layouts if one in clue] or layouts
    return layouts


def _take_title(opened: OpenSheet, before: Table, table: Table) -> None:
    """Take a new table's title out of the rows of the table before it."""
    title: list[int] = []
    while before.layouts and before.rows and (text := lone_text(before.rows[number := max(before.rows)])):
        is_a_title = bool(titled(text, opened.layouts))
        if (table.layouts == before.layouts or len(before.headings) == 1) and not is_a_title:
            break
        del before.rows[number]
        title += [] if is_a_title else [number]
    if title and (min(title) - 1 in opened.sheet.rows or len(title) > _MOST_TITLE_ROWS):
        opened.not_read(_rows(title), f"it was taken for the title of the table in row {table.number}.")


def _check_titles(opened: OpenSheet, titles: dict[int, Row], table: Table) -> None:
    """Sorting a whole sheet moves its headings down among the values."""
    below = {cell for row in table.rows.values() for cell in texts_of(row).items()}
    for number, row in titles.items():
        cells = texts_of(row).items()
        if len(cells) > 1 and (not below.isdisjoint(cells) if below else len(cells) > 2):
            opened.note(number, f"This row has values, above the headings in row {table.number}. Move it below them.")
    if len(titles) > _MOST_TITLE_ROWS or any(len(texts_of(row)) > 1 for row in titles.values()):
        opened.not_read(_rows(titles), f"the first headings that are known are in row {table.number}.")


def _rows(numbers: Collection[int]) -> str:
    return f"Row {min(numbers)}" if len(numbers) == 1 else f"Rows {min(numbers)} to {max(numbers)}"
