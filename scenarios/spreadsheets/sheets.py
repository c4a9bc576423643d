"""CSV and xlsx files, read alike into rows of text that are numbered as a spreadsheet shows them."""

from __future__ import annotations

import csv
import datetime
import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeAlias

from ..text.errors import InputError, Mistake, SheetName, quoted
from ..text.source import decode, read_bytes, with_plain_line_ends

MAX_ROWS = 20_000
"""In one sheet, without the empty ones."""
MAX_COLUMNS = 200
MAX_MERGED_CELLS = 200_000
MAX_UNZIPPED_BYTES = 16_000_000

_SAVE_AS = "Save it from the spreadsheet as .xlsx or CSV."
_RETYPE = "Format the column as text, and type the value again."
_MONTH = "(Jan|Feb|Mar|Mrz|Apr|Ma[yi]|Jun|Jul|Aug|Sep|O[ck]t|Nov|De[cz])"
_DATE = re.compile(
    rf"\d\d?(-|\. ?){_MONTH}(-\d+)?|{_MONTH}-\d\d"
    r"|(\d\d?[-/.]\d\d?[-/.](19|20)\d\d|(19|20)\d\d[-/.]\d\d?[-/.]\d\d?)([ T][\d:]+)?"
)
_FAILED_FORMULA = re.compile(r"=.+|#[A-Z/0]+[!?]|#N/?[AV]|#{3,}|Err:\d+")


class Cell(NamedTuple):
    """The text of one cell, or why it cannot be trusted."""

    text: str
    trouble: str = ""
    """Why the cell cannot be used as a value, and the fix."""


Row: TypeAlias = dict[int, Cell]
"""The cells that are not blank, by column from 1."""


class Sheet(NamedTuple):
    """One sheet of a workbook, or a whole CSV file."""

    place: str
    """The file, and in a workbook the sheet, as in `game.xlsx[Units]`."""
    title: str
    rows: dict[int, Row]
    """The rows that are not empty, by number from 1."""
    hidden: bool = False


def read_sheets(path: Path, is_heading: Callable[[str], bool], notes: list[str]) -> list[Sheet]:
    """A workbook's sheets, or a text file as one sheet. The content tells which, whatever the file's name."""
    raw, file = read_bytes(path), str(path)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        _refuse(file, None, f"This is an old .xls file, or it has a password. {_SAVE_AS} Leave out any password.")
    if not raw.startswith(b"PK\x03\x04"):
        return [read_csv(decode(raw, file, notes), file, is_heading)]
    with warnings.catch_warnings(action="ignore"):
        try:
            return _read_workbook(raw, file)
        except (InputError, ImportError, MemoryError):
            raise
        except Exception:  # openpyxl has no one exception for a damaged file.
            _check_openpyxl()
            _refuse(file, None, f"This workbook is damaged or cut short. {_SAVE_AS}")


def _check_openpyxl() -> None:
    """We use openpyxl's private parser. If a sound workbook fails too, it has changed and no file is to blame."""
    import openpyxl

    book, sound = openpyxl.Workbook(), io.BytesIO()
    book.worksheets[0].append(["text", None, 1.5, True, datetime.date(2001, 10, 7), "=C1"])
    book.worksheets[0].merge_cells("A1:B1")
    book.save(sound)
    try:
        _read_workbook(sound.getvalue(), "")
    except Exception as error:
        advice = "Install openpyxl 3.1.5, or save the sheets as CSV"
        raise ImportError(f"Staffwork cannot read workbooks with openpyxl {openpyxl.__version__}. {advice}") from error


def column_letters(column: int) -> str:
    before, last = divmod(column - 1, 26)
    return (column_letters(before) if before else "") + chr(ord("A") + last)


def _refuse(place: str, row: int | None, message: str) -> NoReturn:
    raise InputError(Mistake(place, row, message)) from None


@lru_cache(maxsize=1024, typed=True)
def _cell(value: object) -> Cell:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        text = str(value).removesuffix(" 00:00:00")
        return Cell(text, f"was turned into the date or time {quoted(text)}. {_RETYPE}")
    if isinstance(value, bool):
        return Cell(str(value).lower())
    text = f"{value:.15g}" if isinstance(value, float) else str(value)
    text = re.sub(r"[^\S\n]+", " ", re.sub("[\u200b\ufeff]|_x000D_", "", text)).strip()
    if kept_as_text := re.fullmatch(r'="([^"]*)"', text):
        return Cell(kept_as_text[1].strip())
    if _DATE.fullmatch(text):
        return Cell(text, f"was turned into the date {quoted(text)}. {_RETYPE}")
    if _FAILED_FORMULA.fullmatch(text):
        return Cell(text, f"has {quoted(text)} in place of a value. Mend the formula, or type the value.")
    return Cell(text)


def _add(sheet: Sheet, number: int, cells: Iterable[tuple[int, Cell]]) -> None:
    for column, cell in cells:
        if cell.text or cell.trouble:
            if column > MAX_COLUMNS:
                _refuse(sheet.place, number, f"A sheet can have up to {MAX_COLUMNS} columns. Delete the rest.")
            sheet.rows.setdefault(number, {})[column] = cell
    if len(sheet.rows) > MAX_ROWS:
        _refuse(sheet.place, number, f"A sheet can have up to {MAX_ROWS:,} rows. Delete those that are not needed.")


def read_csv(text: str, file: str, is_heading: Callable[[str], bool]) -> Sheet:
    """Rows of text, with whichever usual separator parts the most headings."""
    text = with_plain_line_ends(text)
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.IGNORECASE):
        _refuse(file, None, f"This is a web page or an XML file. {_SAVE_AS}")
    if stated := re.match(r'"?sep=([^\w"\n])"?[,;\t ]*\n', text, re.IGNORECASE):
        separator, text = stated[1], text[stated.end() :]
    else:
        lines = text.lstrip(",;\t \n")[:20_000].split("\n")

        def fit(mark: str) -> tuple[int, bool]:
            """The headings that it parts, and for a file with none, whether it is in every line."""
            headings = max(sum(is_heading(cell.strip(' "')) for cell in line.split(mark)) for line in lines)
            return headings if headings > 1 else 0, all(mark in line for line in lines[:-1] or lines if line)

        separator = max(",;\t|", key=fit)
    text = re.sub(rf'" +(?={re.escape(separator)}|\n|\Z)', '"', text.replace("\xa0", " "))
    sheet, number = Sheet(SheetName(file), "", {}), 0
    try:
        records = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=separator != " ", strict=True)
        for number, record in enumerate(records, 1):
            if any(record):
                _add(sheet, number, ((column, _cell(value)) for column, value in enumerate(record, 1) if value))
    except csv.Error as error:
        if "limit" in str(error):
            _refuse(file, number + 1, "A cell in this row is too long. Shorten it, or close its quote.")
        advice = 'Put quotes around the whole cell, and write a quote inside it as "".'
        _refuse(file, number + 1, f"A quote in this row is not closed where its cell ends. {advice}")
    return sheet


def _read_workbook(raw: bytes, file: str) -> list[Sheet]:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNZIPPED_BYTES:
            advice = "Copy the tables to a new workbook, or save them as CSV."
            _refuse(file, None, f"Unzipped, the file is over the limit of {MAX_UNZIPPED_BYTES:,} bytes. {advice}")
        if "xl/workbook.xml" not in archive.namelist():
            sort = "an OpenDocument (.ods) file" if "mimetype" in archive.namelist() else "not an .xlsx workbook"
            _refuse(file, None, f"This is {sort}. {_SAVE_AS}")
        # A program that writes formulas without working them out stores 0 for each, and sets this flag.
        uncalculated = b'fullCalcOnLoad="1"' in archive.read("xl/workbook.xml")

    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(raw), read_only=True, keep_links=False)
    return [
        _read_worksheet(one, file, uncalculated)
        if one.sheet_state == "visible"
        else Sheet(f"{file}[{one.title}]", one.title, {}, hidden=True)
        for one in book.worksheets
    ]


def _read_worksheet(worksheet: Any, file: str, uncalculated: bool) -> Sheet:
    # openpyxl's public readers show a formula or its value but never both, and drop merges or build all their cells.
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    class Parser(WorkSheetParser):
        def parse_cell(self, element: Any) -> Any:
            found = super().parse_cell(element)
            value = found["value"]
            unsaved = element.get("t") != "str" if value is None else uncalculated and value == 0
            if unsaved and element.find(FORMULA_TAG) is not None:
                advice = "Open the file in a spreadsheet and save it again, or type the value."
                return found["column"], Cell("", f"has a formula with no saved value. {advice}")
            return found["column"], Cell("") if value is None else _cell(value)

    book, sheet = worksheet.parent, Sheet(SheetName(f"{file}[{worksheet.title}]"), worksheet.title, {})
    with worksheet._get_source() as source:
        parser: Any = Parser(source, worksheet._shared_strings, True, book.epoch, book._date_formats)
        for number, cells in parser.parse():
            _add(sheet, number, cells)
    _unmerge(sheet, [merge.bounds for merge in parser.merged_cells.mergeCell] if parser.merged_cells else [])
    return sheet


def _unmerge(sheet: Sheet, merges: list[tuple[int, int, int, int]]) -> None:
    """A cell merged downwards holds for each of its rows. One merged across belongs to its first column alone."""
    across = Cell("", "is merged with the cell to its left. Unmerge them, and give each its own value.")
    numbers, covered = sorted(sheet.rows), 0
    for left, top, right, bottom in merges:
        if first := sheet.rows.get(top, {}).get(left):
            cells = {left: first} | dict.fromkeys(range(left + 1, min(right, MAX_COLUMNS) + 1), across)
            for number in numbers[bisect_left(numbers, top) : bisect_right(numbers, bottom)]:
                sheet.rows[number] |= cells
                if (covered := covered + len(cells)) > MAX_MERGED_CELLS:
                    _refuse(
                        sheet.place, top, f"A sheet can have up to {MAX_MERGED_CELLS:,} merged cells. Unmerge some."
                    )
