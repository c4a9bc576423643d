"""Sheets as players keep them: with columns of their own, a row for each counter, and links as pairs."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner

from staffwork import api
from staffwork.cli.commands.main import app

EF, IRAN, INSURGENCY = "enduring-freedom", "next-war-iran", "next-war-insurgency"
ZONES = "Zone,Kind\nAsh,city\nElm,city\nOak-on-Sea,region\n"


def imported(game=EF, **texts):
    """The components and the notes."""
    for name, text in texts.items():
        Path(f"{name}.csv").write_text(text, encoding="utf-8")
    notes = []
    api.import_components(*(f"{name}.csv" for name in texts), game=game, path="parts.yaml", notes=notes)
    return YAML(typ="safe").load(Path("parts.yaml")), notes


def refused(game=EF, **texts):
    with pytest.raises(api.InputError) as caught:
        imported(game, **texts)
    return [str(one) for one in caught.value.mistakes]


def components(game, written):
    return api.load({"format": 1, "game": game, "components": written})._document.scenario.board.components


def test_unknown_columns_get_one_note_between_them():
    units = "ID,Unit,Nation,Type,Colour,Sheet,Box,Combat value\n7,Scouts,US,sof,red,1,A,3"
    found, (note,) = imported(units=units, zones="Zone,Kind,Province,Page,Owner\nAsh,city,North,1,me")
    assert found == {"units": {"Scouts": {"contingent": "US", "type": "sof"}}, "zones": {"Ash": {"kind": "city"}}}
    assert "'ID', 'Colour', 'Sheet', 'Box' and 'Combat value' (or is it 'combat'?) in units.csv; 'Province'" in note


@pytest.mark.parametrize("slip", ["Cots", "Costs", "Cost (points)"])
def test_a_near_miss_is_refused_unless_the_real_heading_is_there_too(slip):
    (mistake,) = refused(t=f"Unit,Nation,Type,{slip}\nScouts,US,sof,1")
    assert "Did you mean 'cost'?" in mistake
    found, (note,) = imported(t=f"Unit,Nation,Type,{slip},Cost\nScouts,US,sof,1,2")
    assert found["units"]["Scouts"]["cost"] == 2 and slip in note


def test_like_rows_are_counted_however_they_are_typed():
    text = "Unit,Nation,Type,Cost,Elite,Qty\nScouts,US,sof,3,x,\nGuns,US,art,1,,\nscouts,US,SOF,3.0,yes,2"
    found, (note,) = imported(t=text)
    assert found["units"]["Scouts"]["count"] == 3 and "3 of 'Scouts'" in note
    assert set(components(EF, "t.csv").units) >= {"Scouts 1", "Scouts 2", "Scouts 3", "Guns"}
    assert components(EF, "t.csv") == components(EF, "parts.yaml")


@pytest.mark.parametrize(
    ("game", "text"),
    [
        (IRAN, "Unit,Country,Arm,SP,Qty\nMilitia,Iran,ground,1/2,2\nMilitia,Iran,ground,0.5,"),
        (INSURGENCY, "Unit,Nation,Type,Att,Formation\n" + "Militia,US,infantry,2,82nd\n" * 3),
    ],
)
def test_a_game_with_no_count_has_its_like_counters_numbered(game, text):
    assert list(imported(game, t=text)[0]["units"]) == ["Militia 1", "Militia 2", "Militia 3"]
    assert components(game, "t.csv") == components(game, "parts.yaml")


@pytest.mark.parametrize(
    ("rows", "start"),
    [
        ("A,1\nB,1\nA,2", "t.csv:4: The name 'A' is repeated, first in row 2. Its cost is '2' here and '1' there."),
        ("A,1\nA,1\nA 2,3", "t.csv:4: The name 'A 2' is repeated, first in row 2. That is one of the 2 named 'A'."),
    ],
)
def test_rows_that_cannot_be_like_counters(rows, start):
    assert [one[: len(start)] for one in refused(t=f"Unit,Cost\n{rows}")] == [start]


def test_a_repeated_place_is_one_place():
    found, (note,) = imported(t=f"{ZONES}Ash,city")
    assert len(found["zones"]) == 3 and "read once: 'Ash'" in note


@pytest.mark.parametrize(
    "text",
    [
        "a,b\nAsh,Elm\nElm,Ash\nElm,Oak-on-Sea",
        "Ash,Elm\nElm,Oak-on-Sea",
        "Ash;Elm\nElm;Oak-on-Sea\n",
        '"Ash,Elm"\n"Elm,Oak-on-Sea"',
        'Pair\nAsh,Elm\n"Elm, Oak-on-Sea"',
        "Pairs,Page\nAsh - Elm,1\nElm <-> Oak-on-Sea,2",
        'Borders\n"Ash,Elm; Elm,Oak-on-Sea"',
        "Zone,Adjacent to\nAsh,Elm\nElm,Ash\nElm,Oak-on-Sea",
        "From,To,Miles,River,Page\nAsh,Elm,3,,1\nElm,Oak-on-Sea,4,x,1",
    ],
)
def test_pairs(text):
    assert imported(zones=ZONES, t=text)[0]["borders"] == [["Ash", "Elm"], ["Elm", "Oak-on-Sea"]]


@pytest.mark.parametrize(
    "text",
    [
        "Zone 1,Zone 2,Link\nAsh,Elm,Road\nElm,Oak-on-Sea,border\nElm,Ash,road",
        'Link,Type\n"Ash,Elm",road\n"Elm,Oak-on-Sea",border',
        "Ash,Elm,road\nElm,Oak-on-Sea,border",
        "From,To,Road?,Border?\nAsh,Elm,x,\nElm,Oak-on-Sea,,x",
        'Roads,Borders\n"Ash,Elm","Elm,Oak-on-Sea"',
        'Roads\n"Ash,Elm"\nBorders\n"Elm,Oak-on-Sea"',
    ],
)
def test_pairs_of_several_kinds(text):
    found, _ = imported(zones=ZONES, t=text)
    assert (found["roads"], found["borders"]) == ([["Ash", "Elm"]], [["Elm", "Oak-on-Sea"]])


def test_the_type_of_a_road_is_no_kind_of_link():
    found, (note,) = imported(zones=ZONES, roads="From,To,Type\nAsh,Elm,paved")
    assert found["roads"] == [["Ash", "Elm"]] and "'Type' in roads.csv" in note


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("From,To,Kind\nAsh,Elm,raod", "t.csv:2: There is no kind of link named 'raod'. Did you mean 'roads'?"),
        ("From,To,Kind\nAsh,Elm,road\nAsh,Oak,", "t.csv:3: The row does not give its kind of link."),
        ("From,To,Road\nAsh,Elm,A1", "t.csv:2: Cell C2 has 'A1', and needs yes or no."),
        ("Pair\nElm-Oak-on-Sea", "t.csv:2: 'Elm-Oak-on-Sea' is no pair of places."),
        ("A,B\nB,C", "t.csv:1: This row could be headings or a pair."),
    ],
)
def test_pairs_that_are_not_guessed_at(text, start):
    assert [one[: len(start)] for one in refused(t=text)] == [start]


def test_a_link_to_a_place_that_no_sheet_has_is_noted():
    _, (note,) = imported(zones=ZONES, roads="From,To\nAsh,Elms")
    assert "roads.csv:2: There is no zone or Staging Area named 'Elms'. Did you mean 'Elm'?" in note


def test_hexes_that_became_numbers():
    hexes = 'Hex,Terrain\n212,flat\n213.0,rough\n"1,212",urban\n301-303,marsh'
    found, notes = imported(INSURGENCY, map=hexes, t='Hexside,Type\n"212,213",road\n213-212,road\n301 302 303,water')
    assert (list(found["hexes"]), notes) == (["0212", "0213", "1212", "0301-0303"], [])
    assert (found["roads"], found["water"]) == ([["0212", "0213"]], [["0301", "0302"], ["0302", "0303"]])
    assert len(components(INSURGENCY, "parts.yaml").hexes) == 6
    assert refused(IRAN, t="Hex,Terrain\n12,flat")[0].startswith("t.csv:2: '12' is no hex.")
    assert "is no pair" in refused(INSURGENCY, roads="Pair\n212.0213")[0]


def test_a_mistake_down_a_column_is_told_once():
    rows = "".join(f"U{number},UK,sof,{number % 2}x\n" for number in range(300))
    found = refused(t=f"Unit,Nation,Type,Cost\n{rows}Last,US,sof,#REF!")
    assert [one.partition(". This mistake is in ")[2] for one in found] == [
        "300 rows: 2, 3, 4, 5, 6 and 295 more.",
        "300 rows: 2, 3, 4, 5, 6 and 295 more. Others of them have '1x'.",
        "",
    ]
    with pytest.raises(api.InputError) as caught:
        components(EF, "t.csv")
    assert [str(one) for one in caught.value.mistakes] == found


def test_a_file_named_twice_does_not_double_its_counters():
    Path("t.csv").write_text("Unit,Cost\nA,1")
    with pytest.raises(api.InputError, match="named twice"):
        api.import_components("t.csv", "./t.csv")


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("Unit,Nation,Type,Size,Attack,Defense,Side\nA,US,infantry,brigade,1,2,COIN", INSURGENCY),
        ("Hex,Terrain,Coast,Beach\n212,flat,x,x", IRAN),
    ],
)
def test_a_sheet_for_another_game_says_so(text, game):
    Path("t.csv").write_text(text)
    result = CliRunner().invoke(app, ["import", "t.csv"])
    assert result.exit_code == 2 and f"Use --game {game}." in result.stderr
    assert CliRunner().invoke(app, ["import", "t.csv", "--game", game]).exit_code == 0


def test_a_scenario_gives_its_game():
    api.new(IRAN, "mine.yaml")
    assert imported("mine.yaml", t="Hex,Beach\n212,x")[0] == {"hexes": {"0212": {"beach": True}}}


CANALS = """\
title: Canals
unit: {hull: [barge, tug], draught: number, armed: flag, description: text}
place: {lock: flag, depth: number}
links: [canal, tow_path]
phases: [{name: Movement, orders: {steam: {shape: path, along: [canal], longest: 2}}}]
rules:
  - {id: "1", allow: steam, when: "unit.draught <= target.depth"}
  - {id: "2", forbid: steam, when: "target == places['Yard']"}
"""
FLEET = """\
No,Piece,Hull,Draught,Armed?,Description,Art
1,Barge,barge,1.5,,slow,a
2,Barge,barge,1.5,,slow,b
3,Tug,tug,-1,x,,c
"""
BASINS = "Name,Lock,Depth,Area\nQuay,x,2,North\nMill,,2,North\nYard,,,"
LINKS = {"canal": [["Quay", "Mill"]], "tow_path": [["Mill", "Yard"]]}


@pytest.mark.parametrize(
    "sheets",
    [
        {"map": BASINS, "t": "a,b,kind\nQuay,Mill,canal\nMill,Quay,canal\nMill,Yard,Tow path"},
        {"map": BASINS, "canals": "Quay,Mill", "tow paths": "From,To\nMill,Yard"},
        {"map": BASINS, "t": "From,To,Canal,Tow path\nQuay,Mill,x,\nMill,Yard,,x"},
        {"map": BASINS, "t": "Place,Canal,Tow path\nQuay,Mill,\nMill,Quay,Yard"},
        {"map": "Place,Lock,Depth,Canals,Tow path to\nQuay,x,2,Mill,\nMill,,2,Quay,Yard\nYard,,,,"},
    ],
)
def test_a_game_of_ones_own(sheets):
    Path("canals.yaml").write_text(CANALS)
    found, _ = imported("canals.yaml", fleet=FLEET, **sheets)
    assert found == {
        "units": {
            "Barge": {"hull": "barge", "draught": "3/2", "armed": False, "description": "slow", "count": 2},
            "Tug": {"hull": "tug", "draught": -1, "armed": True},
        },
        "places": {"Quay": {"lock": True, "depth": 2}, "Mill": {"lock": False, "depth": 2}, "Yard": {"lock": False}},
        "links": LINKS,
    }


@pytest.mark.parametrize("written", ["parts.yaml", "{units: fleet.csv, places: map.csv, links: t.csv}"])
def test_a_scenario_that_holds_its_game_runs_on_its_sheets(written):
    game = "".join(f"  {line}\n" for line in CANALS.splitlines())
    turn = "position: {units: {Quay: [Barge 1, Barge 2]}}\norders: [{steam: Barge 2, path: [Mill]}]"
    Path("s.yaml").write_text(f"format: 1\ngame:\n{game}components: {written}\n{turn}")
    imported("s.yaml", fleet=FLEET, map=BASINS, t='Pair,Kind\n"Quay,Mill",canal\n"Mill,Yard",tow_path')
    assert api.check(api.load("s.yaml")).verdict == "legal"
