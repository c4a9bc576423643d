"""Short ways to write a CSV file or a workbook, and to read it as Enduring Freedom's components."""

import csv
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from staffwork.scenarios.enduring_freedom.definition import DEFINITION
from staffwork.scenarios.schema.validate import validate
from staffwork.scenarios.spreadsheets import tables
from staffwork.scenarios.text.errors import InputError

SAMPLES = Path(__file__).parents[1] / "scenarios" / "samples"
UNITS_CSV = (SAMPLES / "units.csv").read_text(encoding="utf-8")
ZONES_CSV = (SAMPLES / "zones.csv").read_text(encoding="utf-8")
FIELDS = ("contingent", "type", "combat", "reduced", "cost", "heavy", "airmobile", "elite", "count")
UNITS = {
    name: {field: value for field, value in zip(FIELDS, values, strict=True) if value is not None}
    for name, *values in [
        ("Rangers", "US", "sof", 3, 2, 3, False, True, True, 2),
        ("Armor, 1st", "US", "armor", 5, 3, 4, True, False, False, 1),
        ("Légion", "NATO", "infantry", 2, None, 1, False, False, True, 3),
    ]
}
ZONES = {
    "Kabul": {"kind": "city", "airbase": True, "neighbours": ["Bagram", "Khyber"]},
    "Bagram": {"kind": "city", "airbase": False, "neighbours": ["Kabul"]},
    "Khyber": {"kind": "region", "terrain": "mountain", "airbase": False, "stacking": 4, "neighbours": ["Kabul"]},
}


def saved(content, name="t.csv"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(name)


def rows_of(text):
    return list(csv.reader(io.StringIO(text)))


def rewritten(text, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows_of(text))
    return out.getvalue()


def workbook(merge=(), hidden=(), **rows_by_title):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in rows_by_title.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    for cells in merge:
        book.worksheets[0].merge_cells(cells)
    book.save("t.xlsx")
    return Path("t.xlsx")


def zipped(parts, name="t.xlsx"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for part, content in parts.items():
            archive.writestr(part, content)
    return Path(name)


def patched(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {part: archive.read(part).decode().replace(" />", "/>") for part in archive.namelist()}
    assert any(old in content for content in parts.values())
    return zipped({part: content.replace(old, new) for part, content in parts.items()})


def read(path, notes=None):
    mistakes, notes = [], [] if notes is None else notes
    components = validate(
        DEFINITION.format.components, tables.read_tables(path, DEFINITION.layouts, mistakes, notes), mistakes
    )
    if mistakes:
        raise InputError(*mistakes)
    return components.model_dump(exclude_unset=True)


def assert_errors(path, *starts):
    with pytest.raises(InputError) as caught:
        read(path)
    found = [str(mistake) for mistake in caught.value.mistakes]
    assert len(found) == len(starts), found
    assert [message[: len(start)] for message, start in zip(found, starts, strict=True)] == list(starts)
    return found
