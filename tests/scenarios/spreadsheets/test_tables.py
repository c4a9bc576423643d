"""The counters and the map from spreadsheets, as spreadsheets save them."""

import csv
import datetime
import io
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

from staffwork import api
from staffwork.scenarios.enduring_freedom.definition import DEFINITION
from staffwork.scenarios.schema.validate import validate
from staffwork.scenarios.spreadsheets import sheets, tables
from staffwork.scenarios.text.errors import InputError
from staffwork.scenarios.text.source import Spot

SAMPLES = Path(__file__).parents[1] / "samples"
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


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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


def test_other_headings_short_rows_and_unused_checkboxes():
    text = 'COUNTER,Príce,Qty.,Reduced  Elite,Heavy?\n="007",2,3,yes\nB,1\n,,,FALSE,FALSE\n'
    assert read(saved(text))["units"] == {
        "007": {"cost": 2, "count": 3, "reduced_elite": True, "heavy": False},
        "B": {"cost": 1, "heavy": False},
    }


@pytest.mark.parametrize(("cell", "names"), [("A, B,", ["A", "B"]), ("A\nB", ["A", "B"]), ("A, N; B", ["A, N", "B"])])
def test_lists(cell, names):
    assert read(saved(f'Name,Neighbors\nC,"{cell}"')) == {"zones": {"C": {"neighbours": names}}}


def test_two_tables_in_one_sheet():
    assert read(saved(f"{UNITS_CSV}\nThe map\n{ZONES_CSV}")) == {"units": UNITS, "zones": ZONES}


def test_every_text_knows_its_sheet_and_row():
    tree = tables.read_tables(workbook(Map=[["Title"], [], *rows_of(ZONES_CSV)]), DEFINITION.layouts, [], [])
    name, zone = next(iter(tree["zones"].items()))
    nodes = [name, zone, *zone, *zone.values(), *zone["neighbours"]]
    assert {node.spot for node in nodes} == {Spot("t.xlsx[Map]", 4)}
    assert next(iter(tree)).spot == Spot("t.xlsx[Map]", 3)


def test_all_mistakes_are_told_at_once_on_their_rows():
    text = """Name,Combt,Cost,Price,Notes
A,,1,,"two
lines"

a,,2
,,3
B,,1,,,spilt
C,,many
03-Jan,,1
D,,01/02/2024
E,,#DIV/0!
Allies
Total,,9
"""
    found = assert_errors(
        saved(text),
        "t.csv:1: The heading 'Combt' in column B means nothing for units. Did you mean 'combat'",
        "t.csv:1: The heading 'Price' in column D repeats 'Cost' in column C.",
        "t.csv:4: The name 'a' is repeated, first in row 2.",
        "t.csv:5: The row has values but no name. Name it in column A",
        "t.csv:6: 'spilt' in column F has no heading.",
        "t.csv:7: 'cost' needs a whole number",
        "t.csv:8: Cell A8 was turned into the date '03-Jan'. Format the column as text",
        "t.csv:9: Cell C9 was turned into the date",
        "t.csv:10: Cell C10 has '#DIV/0!' in place of a value.",
        "t.csv:11: The row has only 'Allies'.",
        "t.csv:12: This looks like a row of totals.",
    )
    assert "Its cost is '2' here and '1' there" in found[2]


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


def test_a_workbook_with_a_sheet_of_each():
    path = workbook(
        Log=[["Turn", "Cost", "Date"], [1, 2, datetime.date(2001, 10, 7)], ["=A2+1"]],
        Old=rows_of(UNITS_CSV),
        Mix=rows_of(UNITS_CSV),
        Map=rows_of(ZONES_CSV),
        Empty=[],
        Notes=[["Typed from my copy", 2001]],
        Moves=PAIRS,
        hidden=["Old"],
    )
    notes = []
    assert read(path, notes) == {"units": UNITS, "zones": ZONES}
    assert [note.partition(". ")[0][:62] for note in notes] == [
        "t.xlsx[Log]: The sheet went unread: no row has the headings fo",
        "t.xlsx[Old]: The sheet went unread: it is hidden",
        "t.xlsx[Moves]: The table in row 1 went unread: its pairs could",
    ]


PAIRS = [["From", "To"], ["Alpha", "Beta"]]
GAME = {
    "Zones": [["Zone", "Kind", "Airbase"], ["Alpha", "city", "x"], ["Beta", "city"], ["Gamma", "region"]],
    "Units": [["Unit", "Contingent", "Type", "Combat", "Cost"], ["Rangers", "US", "sof", 3, 2]],
    "Borders": [["From", "To"], ["Alpha", "Beta, Gamma"]],
    "Roads": PAIRS,
    "No roads": [["From", "To"], ["Alpha", "Gamma"]],
    "Staging": [["Name", "Capacity", "Roads"], ["Pakistan", 4, "Beta"]],
    "Assets": [["Name", "Cost", "Count"], ["drone", "1/3", 6]],
    "Islamists": [["Name", "Type", "Combat", "Count"], ["Band", "fighters", 2, 5]],
}
IMPORTED = """\
zones:
  Alpha: {kind: city, airbase: true}
  Beta: {kind: city, airbase: false}
  Gamma: {kind: region, airbase: false}
units:
  Rangers: {contingent: US, type: sof, combat: 3, cost: 2}
borders:
  - [Alpha, Beta]
  - [Alpha, Gamma]
roads:
  - [Alpha, Beta]
no_roads:
  - [Alpha, Gamma]
staging:
  Pakistan: {capacity: 4, roads: [Beta]}
assets:
  drone: {cost: 1/3, count: 6}
islamists:
  Band: {combat: 2, type: fighters, count: 5}
"""


def as_csv(rows):
    out = io.StringIO()
    csv.writer(out).writerows(rows)
    return out.getvalue()


def scenario_with(components):
    return api.load({"format": 1, "game": "enduring-freedom", "components": components})._document.scenario


@pytest.mark.parametrize("form", ["sheets", "files", "captions"])
def test_every_section_is_imported(form):
    files = {
        "sheets": lambda: [workbook(**GAME)],
        "files": lambda: [saved(as_csv(rows), f"My game - {title} (1).csv") for title, rows in GAME.items()],
        "captions": lambda: [saved("".join(as_csv([[title], *rows]) for title, rows in GAME.items()))],
    }[form]()
    notes = []
    assert (api.import_components(*files, notes=notes), notes) == (IMPORTED, [])


def test_a_workbook_read_in_place_is_the_same_as_its_import():
    imported = scenario_with(str(saved(IMPORTED, "parts.yaml")))
    whole = scenario_with(str(workbook(**GAME)))
    by_section = scenario_with({title.lower().replace(" ", "_"): "t.xlsx" for title in GAME})
    assert whole.board.components == by_section.board.components == imported.board.components
    assert whole.notes == by_section.notes == imported.notes


def test_a_table_that_no_key_asks_for_is_noted():
    workbook(**{title: GAME[title] for title in ("Zones", "Units", "Borders")})
    (note,) = (one for one in scenario_with({"units": "t.xlsx", "zones": "t.xlsx"}).notes if "t.xlsx" in one)
    assert note.startswith("t.xlsx[Borders]: The table in row 1 went unread") and "`borders:`" in note
    with pytest.raises(InputError, match="for staging"):
        scenario_with({"units": "t.xlsx", "staging": "t.xlsx"})


def test_pairs_with_no_title():
    notes, path = [], saved(as_csv(PAIRS))
    assert read(path, notes) == {"borders": [["Alpha", "Beta"]]}
    assert notes[0].startswith("The pairs in t.csv were taken for borders.")
    with pytest.warns(UserWarning, match="taken for borders"):
        api.import_components(path)
    assert tables.read_tables(path, DEFINITION.layouts, [], [], ["roads"]) == {"roads": [["Alpha", "Beta"]]}


def test_names_that_look_like_headings_are_names():
    assert read(saved("From,To\nZone A,Zone B", "roads.csv")) == {"roads": [["Zone A", "Zone B"]]}
    assert read(saved("Zone,Neighbours\nZone 1,Zone 2")) == {"zones": {"Zone 1": {"neighbours": ["Zone 2"]}}}


def test_mistakes_in_pairs():
    assert_errors(
        workbook(
            Borders=[["From", "To", "River"], ["Alpha"], [None, "Beta"], ["Beta", None, "x"]],
        ),
        "t.xlsx[Borders]:2: The row has only 'Alpha'.",
        "t.xlsx[Borders]:3: The row has values but no name.",
        "t.xlsx[Borders]:4: The row has only one place.",
    )
    assert_errors(workbook(Roads=[["Alpha", "Beta", "Gamma", "Delta"]]), "t.xlsx[Roads]: The sheet has no table.")
    with pytest.raises(InputError, match=r"t.xlsx\[Borders\]:2: There is no zone .* named 'Alpha'"):
        scenario_with(str(workbook(Borders=PAIRS)))


@pytest.mark.parametrize(
    ("text", "start"),
    [
        (f"Ort,Art\nHerat,Stadt\n\n{UNITS_CSV}", "t.csv: Rows 1 to 2 went unread"),
        (f"Herat\nKabul\nFarah\nKunduz\n\n{UNITS_CSV}", "t.csv: Rows 1 to 4 went unread"),
        (f"Zone,Airbase\nKabul,x\nHerat\n{UNITS_CSV}", "t.csv: Row 3 went unread"),
        (f"{UNITS_CSV}Counter,US,elite", "t.csv: Row 5 went unread"),
    ],
)
def test_rows_that_are_taken_for_titles_or_headings_are_noted(text, start):
    notes = []
    assert read(saved(text), notes)["units"] == UNITS
    assert [note[: len(start)] for note in notes] == [start]


@pytest.mark.parametrize("change", ["arguments", "cells"])
def test_a_change_in_openpyxl_is_not_blamed_on_the_workbook(monkeypatch, change):
    from openpyxl.worksheet._reader import WorkSheetParser

    if change == "arguments":
        monkeypatch.setattr(WorkSheetParser, "__init__", lambda self, source: None)
    else:
        monkeypatch.setattr(WorkSheetParser, "parse_cell", lambda self, element: {})
    with pytest.raises(ImportError, match="cannot read workbooks with openpyxl 3"):
        read(workbook(**GAME))


def test_mistakes_across_sheets():
    rows = [["Unit", "Cost"], ["A", 1]]
    assert_errors(
        workbook(US=rows, NATO=[rows[0], ["A", 2]], Zones=[["Ort", "Art"], ["Kabul", "city"]]),
        "t.xlsx[NATO]:2: The name 'A' is repeated, first in row 2 of t.xlsx[US].",
        "t.xlsx[Zones]: The sheet has no table.",
    )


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


@pytest.mark.parametrize(
    ("title", "rows"),
    [("Links", [["Forum", "a page"], ["Rules", "a file"]]), ("Staging", [["Persian Gulf", 10], ["Pakistan", 4]])],
)
def test_a_sheet_of_notes_with_a_tables_title_is_passed_over_with_a_note(title, rows):
    path = workbook(Units=[["Unit", "Contingent", "Type"], ["Rifles", "US", "infantry"]], **{title: rows})
    scenario = api.load({"format": 1, "game": "enduring-freedom", "components": str(path)})
    assert any(title in note for note in api.check(scenario).notes)
