"""A table that is pasted into the page: what it says, and how that compares with what is entered already."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ....model.dataclass import dataclass
from ...definition import GameDefinition
from ...schema.layers import Entry, Layers, agree
from ...schema.names import Names
from ...spreadsheets.components import read_components
from ...spreadsheets.layout import NOTES, heading
from ...spreadsheets.sheets import Row, read_csv
from ...text.errors import InputError, Mistake, quoted, suggestion
from ...text.save import flow
from ...text.source import Entries, Items, Node, from_data, to_data
from ..editor import Editor
from ..editor_spec import Table
from ..provenance import label
from .blanks import typed

_PASTED = "Pasted table"


@dataclass
class PreviewRow:
    """One pasted row, beside what is entered already."""

    name: str
    values: dict[str, str]
    was: dict[str, str]
    """The values that it replaces."""
    new: bool


@dataclass
class PreviewTable:
    """One pasted table, as the page shows it before it is taken in."""

    title: str
    columns: list[str]
    rows: list[PreviewRow]


def read_pasted(definition: GameDefinition, text: str, shown: Table | None, notes: list[str]) -> Entries:
    """The components in the text. The table that is `shown` settles any doubt about its sort, and may be a chart."""
    section = shown.trail[-1] if shown else ""
    is_a_chart = shown and shown.trail[1:] not in [(one.section,) for one in definition.layouts]
    if shown and is_a_chart and (chart := _chart(text, shown, notes)):
        return chart
    clue = Path(f"{_PASTED} of {section}" if section else _PASTED)
    data = read_components(definition.format.components, definition.layouts, [clue], notes, text)[1]
    return _tree(data)


def preview(layers: Layers, pasted: Entries, before: Entries) -> list[PreviewTable]:
    """What was pasted, table by table, with what it would replace."""
    known, tables = layers.entries(before), dict[tuple[str, ...], dict[str, PreviewRow]]()
    for identity, entry in layers.entries(pasted).items():
        section, name, column = _place_of(entry)
        old = known.get(identity)
        row = tables.setdefault(section, {}).setdefault(name, PreviewRow(name, {}, {}, old is None))
        if column:
            row.values[column] = _shown(entry.value)
            row.was |= {} if old is None or agree(old, entry) else {column: _shown(old.value)}
    return [
        PreviewTable(
            " ".join(map(label, section)),
            list(dict.fromkeys(column for row in rows.values() for column in row.values)),
            list(rows.values()),
        )
        for section, rows in tables.items()
    ]


def _place_of(entry: Entry) -> tuple[tuple[str, ...], str, str]:
    """Its table, row and column."""
    if entry.sort == "member":
        return entry.trail, _shown(entry.value), ""
    if entry.sort == "row":
        return entry.trail[:-1], entry.trail[-1], ""
    return entry.trail[:-2], entry.trail[-2], label(entry.trail[-1])


def _shown(value: Node) -> str:
    if isinstance(value, Items):
        return ", ".join(map(_shown, value))
    return {"true": "yes", "false": "no"}.get(value, str(value)) if isinstance(value, str) else flow(to_data(value))


def _chart(text: str, table: Table, notes: list[str]) -> Entries | None:
    """The cells of a chart, found by the names of their rows and columns. None if it has no heading of that chart."""
    cells = table.rows[0].cells if table.rows else table.required or ()
    columns = Names("column", [], names=(one.label for one in cells))
    rows = read_csv(text, _PASTED, lambda cell: bool(columns.get(cell))).rows
    top = next((number for number, row in rows.items() if any(columns.get(one.text) for one in row.values())), None)
    if top is None:
        return None
    headings = {at: columns.get(cell.text) for at, cell in rows[top].items()}
    names = min((at for row in rows.values() for at in row if not headings.get(at)), default=0)
    headings.pop(names, None)
    unknown = (rows[top][at].text for at, found in headings.items() if not found)
    notes += (f"The column {quoted(one)} was passed over." for one in unknown if heading(one) not in NOTES)
    editor, mistakes = Editor({}), list[Mistake]()
    for number in (number for number in rows if number > top):
        try:
            for trail, value in _chart_row(table, headings, rows[number], names):
                editor.put(trail[1:], value)
        except ValueError as error:
            mistakes.append(Mistake(_PASTED, number, str(error)))
    if mistakes or not editor.data:
        raise InputError(*mistakes or [Mistake(_PASTED, None, "There are no values under the headings.")])
    return _tree(editor.data)


def _chart_row(
    table: Table, headings: dict[int, str | None], row: Row, names: int
) -> Iterator[tuple[tuple[str, ...], object]]:
    if names not in row:
        raise ValueError("The row has no name. Put that in a column before its values.")
    name, rows = row[names].text, Names("row", [], names=(one.title for one in table.rows))
    if found := rows.get(name):
        trails = {one.label: one.trail for form in table.rows if form.title == found for one in form.cells}
    elif table.required is not None:
        trails = {one.label: (*table.trail, name, one.trail[-1]) for one in table.required}
    else:
        raise ValueError(f"{table.title} has no row {quoted(name)}. {suggestion(name, rows)}")
    for column, cell in row.items():
        if column not in headings and column != names:
            raise ValueError(f"{quoted(cell.text)} has no heading above it.")
        if (title := headings.get(column)) and cell.trouble:
            raise ValueError(f"The cell under {title} {cell.trouble}")
        if title:
            yield trails[title], typed(cell.text)


def _tree(data: object) -> Entries:
    tree = from_data(data, "", [])
    assert isinstance(tree, Entries)
    return tree
