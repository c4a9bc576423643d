"""A Combat Results Table from a spreadsheet, laid out as it is printed."""

import datetime

import openpyxl
import pytest

from staffwork import api

ROWS = [
    ["Combat Results Table"],
    ["Terrain", 1, 2, 3, 4],
    ["Mountain / Urban", "1:1", "2:1", "3:1", ""],
    ["Flat, Rice Paddy", "", "1:2", "1:1", "1.5:1"],
    ["Die"],
    ["≤ -1", "1/1", "-/1R", "1/2R", "-/2R"],
    [0, "1/-", "1/1", "–/1R", "1/2 R"],
    ["1+", "2/-", "1/-", "-", "-/1"],
]
TYPED = {
    "first_roll": -1,
    "ratios": {"mountain": "1:1 2:1 3:1 -", "urban": "1:1 2:1 3:1 -", "flat": "- 1:2 1:1 1.5:1"},
    "columns": {"1": "1/1 1/- 2/-", "2": "-/1R 1/1 1/-", "3": "1/2R -/1R -/-", "4": "-/2R 1/2R -/1"},
}


def table_of(crt):
    """On the practice set, none of whose own table may be left."""
    components = {"base": "practice", "crt": crt if isinstance(crt, dict) else str(crt)}
    scenario = api.load({"format": 1, "game": "next-war-insurgency", "components": components})
    return vars(scenario._document.scenario.board.components.crt)


def as_text(path, rows, between):
    path.write_text("\n".join(between.join(f'"{cell}"' for cell in row) for row in rows), "utf-8")
    return path


def as_a_workbook(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


def with_cell(row, column, value):
    return [
        [value if (at, on) == (row, column) else cell for on, cell in enumerate(one)] for at, one in enumerate(ROWS)
    ]


@pytest.mark.parametrize("between", ",;\t")
def test_a_sheet_says_what_the_typed_table_says(tmp_path, between):
    assert table_of(as_text(tmp_path / "crt.csv", ROWS, between)) == table_of(TYPED) == TYPED


def test_an_empty_column_is_no_column_of_the_table(tmp_path):
    assert table_of(as_text(tmp_path / "crt.csv", [[*row[:3], "", *row[3:]] for row in ROWS], ",")) == TYPED


def test_a_ratio_that_a_spreadsheet_took_for_a_time_is_still_that_ratio(tmp_path):
    assert table_of(as_a_workbook(tmp_path / "crt.xlsx", with_cell(3, 2, datetime.time(1, 2)))) == TYPED


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (with_cell(6, 2, "1-Jan"), "Cell C7 was turned into the date"),
        (with_cell(6, 2, ""), "Cell C7 is blank"),
        (with_cell(6, 0, 2), "the next modified roll, 0"),
        (with_cell(3, 0, "Urban"), "for urban already"),
        (ROWS[:2], "has no table for crt"),
    ],
)
def test_a_spoilt_sheet_is_refused_with_its_cause(tmp_path, rows, message):
    with pytest.raises(api.InputError, match=message):
        table_of(as_text(tmp_path / "crt.csv", rows, ","))
