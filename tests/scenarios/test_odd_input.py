"""The smallest case of each kind of input that could crash a reader, stall it, or be misread in silence."""

import json
from pathlib import Path

import pytest

from staffwork import api

AFGHANISTAN = {"format": 1, "game": "enduring-freedom"}
IRAN = {"format": 1, "game": "next-war-iran", "scenario": "any-old-port"}
INSURGENCY = {"format": 1, "game": "next-war-insurgency"}


def many(count, entry):
    return {f"A{number}": entry for number in range(count)}


def components_of(file, **components):
    return api.load(file | {"components": components})._document.scenario.board.components


REFUSED = {
    "blank scenario": (IRAN | {"scenario": None, "position": {"turn": 2}}, "needs `scenario:`"),
    "turn 0": (IRAN | {"position": {"turn": 0}}, "write `turn: setup`"),
    "turn after the end": (INSURGENCY | {"components": {"turns": 3}, "position": {"turn": 4}}, "ends after turn 3"),
    "card's turn twice": (IRAN | {"components": {"card": {"air transport": {"2": 1, "02": 3}}}}, "2, is listed twice"),
    "Jihad level twice": (AFGHANISTAN | {"components": {"charts": {"jihad": {"2": {}, "02": {}}}}}, "listed twice"),
    "another service": (IRAN | {"components": {"units": {"173 Abn": {"service": "USMC"}}}}, "another service"),
    "arrow to itself": (IRAN | {"components": {"arrows": [["UAE", "UAE"]]}}, "joined to itself"),
    "box as a zone": (IRAN | {"components": {"omz_borders": [["OMZ1", "UAE"]]}}, "no Off Map Zone named 'UAE'"),
    "fine number": (
        AFGHANISTAN | {"house_rules": [{"id": "H1", "forbid": "march", "when": "unit.combat < 3.0001"}]},
        "three decimal places",
    ),
    "sorted keys": (
        INSURGENCY | {"position": {"hexes": {"0102": {"zoc": True}, "0101-0103": {"zoc": False}}}},
        "`zoc` of 0102 is hidden by that of 0101-0103",
    ),
    "vast map": (IRAN | {"components": {"hexes": {"0101-9999": {}}}}, "up to 5,000 hexes"),
    "vast position": (INSURGENCY | {"position": {"hexes": {"0101-9999": {}}}}, "up to 5,000 hexes"),
    "blocks on blocks": (
        INSURGENCY | {"components": {"hexes": {f"01{row:02}-5099": {} for row in range(1, 20)}}},
        "50,000 in all",
    ),
    "endless game": (INSURGENCY | {"components": {"turns": 100}}, "from 1 to 99"),
    "packets": (INSURGENCY | {"components": {"packets": many(201, {"vp": 1})}}, "up to 200 entries"),
    "counters": (IRAN | {"components": {"units": many(5001, {})}}, "up to 5,000 entries"),
    "Islamist mix": (AFGHANISTAN | {"components": {"islamists": many(501, {})}}, "up to 500 entries"),
    "house rules": (AFGHANISTAN | {"house_rules": [{"id": "H1", "forbid": "march"}] * 501}, "up to 500 entries"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_it_is_refused_on_its_line(load, case):
    file, words = REFUSED[case]
    with pytest.raises(api.InputError) as raised:
        load(json.dumps(file), "t.json")
    (only,) = raised.value.mistakes
    assert (only.file, only.line) == ("t.json", 1)
    assert words in only.message


@pytest.mark.parametrize(
    "text",
    ["#\n%YAML 1.3\n---\n", '#\na: "\\U00110000"', '{"a":\n' + "[" * 5000],
    ids=["directive", "escape", "deep JSON"],
)
def test_trouble_in_the_parser_has_a_line(load, text):
    with pytest.raises(api.InputError, match=r"^t\.yaml:2: "):
        load(text)


def test_a_packet_is_laid_over_the_base_key_by_key():
    packet = components_of(INSURGENCY, base="practice", packets={"Airborne": {"vp": 1}}).packets["Airborne"]
    assert (packet.vp, packet.units) == (1, ("Paratroops",))


def test_what_a_hex_is_near_adds_to_what_its_block_is_near():
    hexes = {"0101-0102": {"near": {"Persian Gulf": True}}, "0101": {"near": {"Gulf of Oman": False}}}
    assert components_of(IRAN, hexes=hexes).hexes["0101"].near == {"Persian Gulf": True, "Gulf of Oman": False}


@pytest.mark.parametrize(
    ("tables", "game", "words"),
    [
        ([], "enduring-freedom", "at least one spreadsheet"),
        (["Unit,Type\nA," + "x" * 140_000], "enduring-freedom", "t.csv:2: A cell in this row is too long"),
    ],
    ids=["no table", "long cell"],
)
def test_an_import_names_the_cause(tmp_path, tables, game, words):
    for text in tables:
        Path(tmp_path, "t.csv").write_text(text)
    with pytest.raises(api.InputError, match=words):
        api.import_components(*[tmp_path / "t.csv"] * len(tables), game=game)


def test_a_units_orders_are_saved_in_the_sequence_given(load):
    flights = [{"assault": "Rangers 1", "to": zone} for zone in ("Kabul", "Herat")]
    scenario = load(json.dumps(AFGHANISTAN | {"components": {"base": "practice"}, "orders": flights}), "t.json")
    api.save(scenario, flights[::-1], "saved.json")
    assert json.loads(Path("saved.json").read_text())["orders"] == flights[::-1]
