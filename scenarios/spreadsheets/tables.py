"""Tables in spreadsheets, read into the same tree as a scenario file's sections."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path

from ...model.rulebook.messages import listed
from ..text.errors import InputError, Mistake, first_few
from ..text.source import Entries, Spot, Text, at
from .collecting import Collector
from .finding import tables_in
from .layout import NOTES, OTHER_END, Layout, fitting, heading, titled
from .open_sheet import OpenSheet, labels_of, texts_of
from .rows import ReadSoFar, RowReader
from .sheets import Sheet, read_csv, read_sheets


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


class TablesReader:
    """Reads the tables of one file or several, and `finish` gives the sections that they come to."""

    def __init__(self, layouts: Sequence[Layout], wanted: Sequence[Layout]) -> None:
        self.layouts, self.wanted = [one for one in layouts if not one.grid], wanted
        self._grids = {one: one.grid for one in layouts if one.grid}
        self.mistakes: list[Mistake] = []
        self.notes: list[str] = []
        self.path = Path()
        self._so_far = ReadSoFar(Collector(wanted, self.mistakes, self.notes))

    def read(self, path: Path, pasted: str | None = None) -> None:
        """Raises if the file has nothing to read. Any `pasted` text stands for its contents."""
        self.path, rows, mistakes, notes = path, self._so_far.rows, len(self.mistakes), len(self.notes)
        told: list[str] = []
        sheets = sheets_in(path, [*self.layouts, *self._grids], told, pasted)
        for sheet in sheets:
            opened = OpenSheet(path, sheet, self.layouts, self.wanted, self.mistakes, self.notes)
            self._sheet(opened, alone=sum(bool(one.rows) for one in sheets) == 1)
        if self._so_far.rows == rows:
            advised = [one for one in self.wanted if one.usual or len(self.wanted) < len(self.layouts)]
            advised += [one for one in self.wanted if one.pairs and one not in advised][:1]
            subject = "The file" if pasted is None else "This"
            absent = Mistake(str(path), None, " ".join([_no_table(subject, advised), *self.notes[notes:]]))
            del self.notes[notes:]
            raise InputError(*self.mistakes[mistakes:] or [absent])
        self.notes[notes:notes] = told

    def finish(self) -> Entries:
        if unknown := self._so_far.unknown:
            columns = "; ".join(f"{listed(headings)} in {place}" for place, headings in unknown.items())
            self.notes.append(f"These columns mean nothing in this game, and were passed over: {columns}.")
        if bare := self._so_far.bare:
            self.notes.append(f"These rows have only a name: {first_few(bare)}. Delete any that is a caption.")
        return at(self._so_far.collector.finish(), Spot(str(self.path)))

    def _sheet(self, opened: OpenSheet, alone: bool) -> None:
        sheet = opened.sheet
        if sheet.hidden:
            return opened.not_read("The sheet", "it is hidden. Unhide it to have it read.")
        if self._as_a_grid(opened):
            return None
        if tables := tables_in(opened, alone):
            for table in tables:
                RowReader(opened, self._so_far).read(table, last=table is tables[-1])
        elif sheet.rows and (named := [one for one in titled(sheet.title, self.layouts) if one in self.wanted]):
            if alone or len(self.wanted) < len(self.layouts) or any(one.usual for one in named):
                opened.note(None, _no_table("The sheet", named))
            else:
                opened.not_read("The sheet", _no_table("it", named))
        elif sheet.rows and sheet.title and heading(sheet.title) not in NOTES:
            sorts = labels_of(self.layouts)
            opened.not_read("The sheet", f"no row has the headings for {sorts}. If it is only notes, name it Notes.")
        return None

    def _as_a_grid(self, opened: OpenSheet) -> bool:
        """Read the sheet as a chart, such as a table of results, if it is one. A chart takes the whole sheet."""
        sheet = opened.sheet
        for layout, grid in self._grids.items():
            wanted = layout in self.wanted
            if (chart := grid.read(sheet, *((self.mistakes, self.notes) if wanted else ([], [])))) is None:
                continue
            if not wanted:
                opened.not_wanted("The sheet", layout)
            elif layout.section in self._so_far.collector.tree:
                opened.note(None, f"This is a second table for {layout.label}. Keep one.")
            else:
                self._so_far.collector.tree[at(Text(layout.section), chart.spot)] = chart
                self._so_far.rows += len(sheet.rows)
                if any(fitting(texts_of(row).values(), self.layouts, first=False) for row in sheet.rows.values()):
                    opened.not_read("Another table", f"{layout.label} needs a sheet to itself. Move one of the two.")
            return True
        return False
