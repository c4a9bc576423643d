"""Components from bases, files and spreadsheets; the starter; the schema."""

import csv
import json
import shutil
from pathlib import Path

import openpyxl
import pytest

from staffwork import api

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(autouse=True)
def tables(load):
    Path("box").mkdir()
    book = openpyxl.Workbook()
    for name in ("units", "zones"):
        shutil.copy(SAMPLES / f"{name}.csv", "box")
        sheet = book.create_sheet(name)
        for row in csv.reader((SAMPLES / f"{name}.csv").read_text("utf-8").splitlines()):
            sheet.append([int(cell) if cell.isdecimal() else cell for cell in row])
    book.save("box/all.xlsx")
    Path("box/named.yaml").write_text("components: {units: units.csv, zones: all.xlsx}")
    api.import_components("box/units.csv", "box/zones.csv", path="box/made.yaml")
    api.import_components("box/all.xlsx", path="box/made.json")


@pytest.mark.parametrize(
    "components",
    [
        "box/all.xlsx",
        "box\\made.yaml",
        "box/made.json",
        "box/named.yaml",
        "{units: box/units.csv, zones: box/zones.csv}",
    ],
)
def test_every_route_from_a_spreadsheet(read, components):
    box = read(f"components: {components}").board.components
    assert sorted(box.units) == ["Armor, 1st", "Légion 1", "Légion 2", "Légion 3", "Rangers 1", "Rangers 2"]
    armor = box.units["Armor, 1st"]
    assert (armor.contingent, armor.combat, armor.reduced, armor.cost, armor.heavy) == ("US", 5, 3, 4, True)
    assert box.units["Légion 2"].reduced is None
    assert (box.zones["Kabul"].airbase, box.zones["Khyber"].stacking) == (True, 4)
    assert box.borders[frozenset(("Kabul", "Khyber"))]


def test_import_writes_json_when_asked():
    assert json.loads(Path("box/made.json").read_text("utf-8"))["units"]["Rangers"]["count"] == 2


def test_import_refuses_a_name_from_two_tables():
    Path("more.csv").write_text("Unit,Combat\nLEGION,2\n")
    with pytest.raises(
        api.InputError, match=r"more\.csv:2: The name 'LEGION' is repeated, first in row 4 of box.units\.csv"
    ):
        api.import_components("box/units.csv", "more.csv")


def test_a_blank_reduced_elite_states_nothing(read):
    Path("u.csv").write_text("Unit,Contingent,Type,Elite,Reduced elite\nA,US,sof,x,\nB,US,sof,x,FALSCH\nC,US,sof,x,x\n")
    units = read("components: u.csv").board.components.units
    assert [units[name].reduced_elite for name in "ABC"] == [None, False, True]


def test_mistakes_in_a_table_come_with_those_of_the_scenario(mistakes):
    Path("u.csv").write_text("Unit,Contingnet,Type,Combat\nA,US,sof,x\n")
    found = mistakes("components: {units: u.csv}\nbudget: x")
    assert [one.split(" ")[0] for one in found] == ["t.yaml:4:", "u.csv:1:", "u.csv:2:"]


def test_an_empty_components_file_is_refused(mistakes):
    Path("c.yaml").write_text("")
    assert "c.yaml:1: This is no file of components" in mistakes("components: c.yaml")[0]


def test_own_components_are_laid_over_the_base(read):
    box = read("components: {base: practice, units: {armor: {cost: 9}, Armor 2: {combat: 1}}}").board.components
    assert [(box.units[name].cost, box.units[name].combat) for name in ("Armor 1", "Armor 2")] == [(9, 5), (9, 1)]


@pytest.mark.parametrize("name", ["new.yaml", "new.json"])
def test_the_starter_is_legal(name):
    api.new("Enduring Freedom", name)
    assert api.check(api.load(name)).verdict == "legal"
    assert Path(name).read_text("utf-8")[0] == ("{" if name == "new.json" else "#")


def test_every_example_loads():
    assert len([api.load(path) for path in api.copy_examples("examples")]) == len(api.examples()) > 0


def test_the_schema_closes_every_mapping_with_fixed_keys():
    schema = json.loads(json.dumps(api.schema()))
    assert schema["required"] == ["format", "game"]
    assert {part["additionalProperties"] for part in (schema, *schema["$defs"].values())} == {False}
