"""Finding the tables in a sheet, reading their rows, and telling of their mistakes."""

import csv
import datetime
import io

import pytest
from helpers.sheets import UNITS, UNITS_CSV, ZONES, ZONES_CSV, assert_errors, read, rows_of, saved, workbook

from staffwork import api
from staffwork.scenarios.enduring_freedom.definition import DEFINITION
from staffwork.scenarios.spreadsheets import tables
from staffwork.scenarios.text.errors import InputError
from staffwork.scenarios.text.source import Spot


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


def test_mistakes_across_sheets():
    rows = [["Unit", "Cost"], ["A", 1]]
    assert_errors(
        workbook(US=rows, NATO=[rows[0], ["A", 2]], Zones=[["Ort", "Art"], ["Kabul", "city"]]),
        "t.xlsx[NATO]:2: The name 'A' is repeated, first in row 2 of t.xlsx[US].",
        "t.xlsx[Zones]: The sheet has no table.",
    )


@pytest.mark.parametrize(
    ("title", "rows"),
    [("Links", [["Forum", "a page"], ["Rules", "a file"]]), ("Staging", [["Persian Gulf", 10], ["Pakistan", 4]])],
)
def test_a_sheet_of_notes_with_a_tables_title_is_passed_over_with_a_note(title, rows):
    path = workbook(Units=[["Unit", "Contingent", "Type"], ["Rifles", "US", "infantry"]], **{title: rows})
    scenario = api.load({"format": 1, "game": "enduring-freedom", "components": str(path)})
    assert any(title in note for note in api.check(scenario).notes)
