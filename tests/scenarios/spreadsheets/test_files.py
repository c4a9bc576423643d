"""CSV files and workbooks in each form that programs save them, damaged, and past the limits."""

import csv
import datetime
import subprocess
import sys

import pytest
from helpers.sheets import (
    SAMPLES,
    UNITS,
    UNITS_CSV,
    ZONES,
    ZONES_CSV,
    assert_errors,
    patched,
    read,
    rewritten,
    rows_of,
    saved,
    workbook,
    zipped,
)

from staffwork.scenarios.spreadsheets import sheets
from staffwork.scenarios.text.errors import InputError

FORMS = {
    "plain": lambda text: text,
    "semicolons": lambda text: rewritten(text, delimiter=";"),
    "tabs": lambda text: rewritten(text, delimiter="\t"),
    "all quoted": lambda text: rewritten(text, quoting=csv.QUOTE_ALL),
    "sep line": lambda text: "sep=^\r\n" + rewritten(text, delimiter="^"),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: rewritten(text, delimiter="\t").encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n"),
    "titles": lambda text: "My game, by me, 2nd, printing\nUnits\n\n" + rewritten(text, delimiter=";"),
    "empty rows and columns": lambda text: "".join(f",{line},,\n,,,\n" for line in text.splitlines()),
    "repeated headings": lambda text: "".join(f"{text.splitlines()[0]}\n{line}\n" for line in text.splitlines()),
    "spaces": lambda text: rewritten(text, delimiter=";", quoting=csv.QUOTE_ALL).replace(";", " ;\xa0"),
    "spaces in cells": lambda text: rewritten(text, delimiter=";").replace(";", "\xa0; ").replace(", ", ",\xa0"),
    "floats": lambda text: text.replace(",3", ",3.0").replace(",4", ',"4,0"'),
    "German": lambda text: text.replace("true", "WAHR").replace("false", "FALSCH"),
    "blank ticks": lambda text: text.replace("true", "x").replace("false", ""),
    "dashes": lambda text: text.replace(",,", ",-,"),
    "notes": lambda text: "Notes,Comment," + text.replace("\n", '\n"two\nlines",#REF!,'),
}


@pytest.mark.parametrize("form", FORMS)
def test_csv_as_it_is_saved(form):
    assert read(saved(FORMS[form](UNITS_CSV))) == {"units": UNITS}
    assert read(saved(FORMS[form](ZONES_CSV))) == {"zones": ZONES}


@pytest.mark.parametrize(
    ("content", "start"),
    [
        ("", "t.csv: The file has no table."),
        ("Name,Cost\n", "t.csv: The file has no table."),
        ("Type,Combat,Cost\nsof,1,2", "t.csv:1: No column has the names."),
        ("Name,Type\nKabul,city", "t.csv:1: This could be a table of units or zones."),
        ("A,US\nUnit,Contingent\nV,US", "t.csv:1: This row has values, above the headings in row 2."),
        ("A,US,1\nUnit,Contingent,Cost", "t.csv:1: This row has values, above the headings in row 2."),
        ('Name,Cost\n"A,1\nB,2\n', "t.csv:2: A quote in this row is not closed"),
        ("Zone,Neighbours\nA,B,C", "t.csv:2: 'C' in column C has no heading."),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504), "t.csv: This is an old .xls file"),
        ("<html><table>", "t.csv: This is a web page"),
        (b"\x89PNG\0\0", "t.csv: This is not a text file."),
        (b"PK\x03\x04cut", "t.csv: This workbook is damaged"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_file_that_cannot_be_read(content, start):
    assert_errors(saved(content), start)


def test_other_archives():
    assert_errors(zipped({"mimetype": "opendocument"}, "t.ods"), "t.ods: This is an OpenDocument (.ods) file. Save")
    assert_errors(zipped({"word/document.xml": ""}), "t.xlsx: This is not an .xlsx workbook.")
    assert_errors(patched(workbook(A=[["x"]]), "</sheetData>", ""), "t.xlsx: This workbook is damaged")


@pytest.mark.parametrize("change", ["arguments", "cells"])
def test_a_change_in_openpyxl_is_not_blamed_on_the_workbook(monkeypatch, change):
    from openpyxl.worksheet._reader import WorkSheetParser

    if change == "arguments":
        monkeypatch.setattr(WorkSheetParser, "__init__", lambda self, source: None)
    else:
        monkeypatch.setattr(WorkSheetParser, "parse_cell", lambda self, element: {})
    with pytest.raises(ImportError, match="cannot read workbooks with openpyxl 3"):
        read(workbook(Units=rows_of(UNITS_CSV)))


def test_typed_cells():
    path = workbook(A=[["Name", "Cost", "Heavy"], [101, 3, True], [16.1, 2, False]])
    path = patched(patched(path, "<v>101</v>", "<v>101.0</v>"), "<v>3</v>", "<v>3.0000000000000004</v>")
    assert read(path)["units"] == {"101": {"cost": 3, "heavy": True}, "16.1": {"cost": 2, "heavy": False}}
    path = workbook(A=[["Name", "Cost"], [datetime.date(2024, 1, 3), 1]])
    assert_errors(path, "t.xlsx[A]:2: Cell A2 was turned into the date or time '2024-01-03'.")


def test_formulas():
    rows = [["Name", "Combat", "Cost"], ["A", 1, "=B2+1"]]
    unsaved = "t.xlsx[A]:2: Cell C2 has a formula with no saved value. Open the file"
    path = patched(workbook(A=rows), "</f>", "</f><v>2</v>")
    assert read(path)["units"] == {"A": {"combat": 1, "cost": 2}}
    path = patched(path, "<v>2</v>", "<v>0</v>")
    assert_errors(path, unsaved)
    assert read(patched(path, 'fullCalcOnLoad="1"', ""))["units"] == {"A": {"combat": 1, "cost": 0}}
    assert_errors(workbook(A=rows), unsaved)
    assert read(patched(workbook(A=rows), '<c r="C2"', '<c r="C2" t="str"'))["units"] == {"A": {"combat": 1}}


def test_merged_cells():
    rows = [
        ["Counters"],
        ["Name", "Nation", "Factors"],
        [None, None, "Combat", "Reduced"],
        ["A", "US", 2, 1],
        ["B", None, 3],
    ]
    merges = ["A1:D1", "A2:A3", "B2:B3", "C2:D2", "B4:B5"]
    assert read(workbook(merges, A=rows))["units"] == {
        "A": {"contingent": "US", "combat": 2, "reduced": 1},
        "B": {"contingent": "US", "combat": 3},
    }
    assert_errors(workbook([*merges, "C5:D5"], A=rows), "t.xlsx[A]:5: Cell D5 is merged with the cell to its left.")


def test_a_vast_merge_costs_nothing():
    path = workbook(["C1:D2"], A=[["Name", "Cost", "Notes"], ["A", 1]])
    assert read(patched(path, "C1:D2", "C1:XFD1048576"))["units"] == {"A": {"cost": 1}}


def many(count):
    return "Name,Cost\n" + "".join(f"U{number},1\n" for number in range(count))


def test_ten_times_a_real_game():
    assert len(read(saved(many(6000)))["units"]) == 6000


def test_limits(monkeypatch):
    assert_errors(saved(many(sheets.MAX_ROWS)), "t.csv:20001: A sheet can have up to 20,000 rows.")
    wide = ["x"] * (sheets.MAX_COLUMNS + 1)
    assert_errors(saved(",".join(wide)), "t.csv:1: A sheet can have up to 200 columns.")
    assert_errors(workbook(A=[wide]), "t.xlsx[A]:1: A sheet can have up to 200 columns.")
    assert_errors(
        zipped({"xl/workbook.xml": bytes(sheets.MAX_UNZIPPED_BYTES + 1)}), "t.xlsx: Unzipped, the file is over"
    )
    monkeypatch.setattr(sheets, "MAX_MERGED_CELLS", 2)
    assert_errors(workbook(["A1:C1"], A=[["x"]]), "t.xlsx[A]:1: A sheet can have up to 2 merged cells.")
    with pytest.raises(InputError, match="Reading stopped after 200 mistakes"):
        read(saved("Name,Cost\n" + "".join(f"A,{cost}\n" for cost in range(1000))))


def test_csv_does_not_import_openpyxl():
    script = (
        "import pathlib, sys; from staffwork.scenarios.spreadsheets import tables;"
        "from staffwork.scenarios.enduring_freedom.definition import DEFINITION;"
        "tables.read_tables(pathlib.Path(sys.argv[1]), DEFINITION.layouts, [], []); sys.exit('openpyxl' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, SAMPLES / "units.csv"], check=True)
