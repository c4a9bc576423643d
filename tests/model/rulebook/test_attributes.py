"""One declaration gives an attribute its key, its reading, its look-up, its cell, its column and its word."""

from dataclasses import replace

import pytest
from helpers.bare_game import declare

from staffwork import api
from staffwork.model.logic.terms import Range
from staffwork.model.rulebook.attributes import ByName, Enumerated, Members, NameSet
from staffwork.model.rulebook.symbols import Piece
from staffwork.scenarios.editing.editor_spec import EditorSpec
from staffwork.scenarios.editing.forms import attribute_forms as forms
from staffwork.scenarios.games import GAMES

TYRES = Enumerated(("iron", "rubber"), {"steel": "iron"})
CROSSING = {"position": {"units": {"West": ["Cart"]}}, "orders": [{"cross": "Cart", "to": "Isle"}]}
NO_IRON = {"house_rules": [{"id": "H1", "forbid": "cross", "when": "unit.tyres == 'Steel'"}]}


@pytest.fixture
def bare():
    return declare()


@pytest.fixture
def load(bare, monkeypatch):
    """Loads files of a small game, to which a test can add attributes first."""
    editor = EditorSpec(
        None,
        forms.general_forms,
        forms.place_forms,
        forms.unit_forms,
        forms.tables,
    )
    definition = replace(bare[0], load_editor=lambda: editor)
    monkeypatch.setitem(GAMES, "bare", lambda: definition)
    return lambda components, **rest: api.load({"format": 1, "game": "bare", "components": components} | rest)


@pytest.fixture
def tyres(bare, load):
    return bare[1].add("tyres", TYRES, "What tyres has {0}?", help="What it rolls on.", headings=("wheels",))


def cart(**values):
    return {"wagons": {"Cart": {"load": 1, **values}}}


def test_the_schema_has_it(tyres):
    key = api.schema("bare")["$defs"]["Wagon"]["properties"]["tyres"]
    assert (key["anyOf"][0], key["description"]) == ({"enum": ["iron", "rubber"]}, "What it rolls on.")


def test_it_is_read_in_any_spelling_and_the_board_looks_it_up(load, tyres):
    assert load(cart(tyres="STEEL"))._document.scenario.board.fact(tyres, ("Cart",)) == "iron"
    with pytest.raises(api.InputError, match=r"'tyres' cannot be 'ruber'\. Did you mean 'rubber'"):
        load(cart(tyres="ruber"))


def test_a_house_rule_reads_it_and_asks_for_it(load, tyres):
    answers = [api.check(load(cart(tyres=one), **CROSSING, **NO_IRON)) for one in ("iron", "rubber", None)]
    assert [one.verdict for one in answers] == ["illegal", "legal", "undetermined"]
    (need,) = answers[-1].needs
    assert (need.question, need.line) == ("What tyres has Cart?", "wagons: {Cart: {tyres: iron|rubber}}")


def test_the_page_has_a_cell_for_it(load, tyres):
    document = load(cart(tyres="rubber"))._document
    (table,) = forms.tables(document)
    for form in (forms.unit_forms(document, "Cart")[-1], table.rows[0]):
        cell = form.cells[-1]
        assert (cell.trail[-1], cell.choices, cell.value, cell.source) == ("tyres", TYRES.choices, "rubber", "own")


def test_a_spreadsheet_has_a_column_for_it(load, tyres, tmp_path):
    (sheet := tmp_path / "wagons.csv").write_text("Wagon;Load;Wheels\nCart;1;steel\n")
    assert api.check(load({"wagons": str(sheet)}, **CROSSING, **NO_IRON)).verdict == "illegal"


def test_charts_tracks_and_marks_are_declared_alike(bare, load):
    declared = bare[0].format.declared
    toll = declared.components.add("tolls", ByName(NameSet("season", ("wet", "dry")), Range(0, 9)), title="Tolls")
    tide = declared.position.add("tide", Range(0, 3), default=1)
    declared.position.add("lame", Members(declared.units))
    document = load(cart() | {"tolls": {"Wet": 2}}, position={"units": {"West": ["Cart"]}, "lame": "cart"})._document
    board = document.scenario.board
    assert [board.fact(toll, ("wet",)), board.fact(toll, ("dry",)), board.fact(tide, ())] == [2, None, 1]
    assert board.pieces == {Piece("Cart", frozenset(["lame"])): "West"}
    shown = {form.title: [(one.label, one.value) for one in form.cells] for form in forms.general_forms(document)}
    assert shown["Tolls"] == [("wet", 2), ("dry", None)]


def test_a_files_links_add_to_those_of_its_base(load):
    board = load({"fords": [["east", "west"]]})._document.scenario.board
    assert board.neighbours("West") == ["East", "Isle"]


@pytest.mark.parametrize(
    ("game", "scenario"), [("next-war-insurgency", {}), ("next-war-iran", {"scenario": "persian-incursion"})]
)
def test_a_hex_map_is_read_from_a_spreadsheet_that_has_dropped_the_noughts(game, scenario, tmp_path):
    (sheet := tmp_path / "map.csv").write_text("Hex,Terrain,Port\n212,clear,x\n0301-0302,rough,\n")
    hexes = api.load(
        {"format": 1, "game": game, "components": str(sheet)} | scenario
    )._document.scenario.board.components.hexes
    assert [(hexes[at].terrain, hexes[at].port) for at in ("0212", "0302")] == [("flat", True), ("rough", False)]
