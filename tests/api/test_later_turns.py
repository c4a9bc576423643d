"""An order for a later turn gets the same verdict in one file as it does once the turns before it are advanced."""

import pytest
from helpers import gulf, valley
from helpers.verdicts import in_short, table

from staffwork import api


def both_ways(data):
    """The verdict on the whole file, and on the rest of it once its first part is advanced."""
    scenario = api.load(data)
    return in_short(api.check(scenario, other_rulings=False)), in_short(api.advance(scenario).next)


STRUCK = "gulf: {UAE: bases}, orders: [{ballistic: non_allied, at: UAE}"
NUKED = "orders: [{nuclear: non_allied, at: UAE}"
RAIDS = "{sof: raid, marker: allied, at: OMZ1, count: 2"


@table(
    f"""
    legal    | sof: {{allied: 1}}, {STRUCK}, {RAIDS}, turn: 5}}]
    17.2     | sof: {{allied: 0}}, {STRUCK}, {RAIDS}, turn: 5}}]
    legal    | {STRUCK}, {{ballistic: allied, at: Lavan, turn: 5}}]
    14.2.2   | gulf: {{UAE: full}}, withdrawing: [UAE], orders: [{{ballistic: allied, at: Lavan, turn: 5}}]
    legal    | Diego Garcia: [173 Abn], {NUKED}, {{airlift: 173 Abn, to: UAE, turn: 5}}]
    """,
    "turn: 4, weather: clear, options: [16.11, 16.12], points: {Iran: {ballistic: 1, nuclear: 1}, US: {ballistic: 1}}",
)
def test_a_gulf_ally_that_is_attacked_is_in_the_war(expected, position):
    assert both_ways(gulf.file(position)) == (expected, expected)


def test_its_sof_marker_comes_with_its_forces_and_no_sooner():
    points = "turn: 4, points: {Iran: {ballistic: 1}}, sof: {allied: 1}"
    assert gulf.verdict(f"{points}, {STRUCK}, {RAIDS}}}]") == "17.2"


REAL, DUMMY = (f"ssm: [{{hex: 4115, real: {real}}}], 4115: [1/7]" for real in ("true", "false"))
AHEAD = "petroleum: 8, ssm: [], vp: {allied: 100, non_allied: 0}"
ROLL = "orders: [{automatic_victory: allied, turn: 3}]"


@table(
    f"""
    5.5.3.3.3 | {REAL}, orders: [{{detect: 4115, turn: 3}}]
    5.5.3.3   | {DUMMY}, orders: [{{detect: 4115, turn: 3}}]
    15.2      | {REAL}, petroleum: 0, facilities: [], vp: {{allied: 100, non_allied: 0}}, {ROLL}
    legal     | {DUMMY}, petroleum: 0, facilities: [], vp: {{allied: 100, non_allied: 0}}, {ROLL}
    17.7      | {AHEAD}, {ROLL}
    legal     | {AHEAD}, vp_this_turn: {{allied: 6}}, {ROLL}
    """,
    "turn: 2, weather: clear",
)
def test_markers_found_and_vp_scored_in_an_earlier_turn_count(expected, position):
    assert both_ways(gulf.file(position)) == (expected, expected)


@pytest.mark.parametrize(("unit", "expected"), [("1/7", "legal"), ("11 MEU HQ", "5.5.3.3.3")])
def test_only_a_combat_unit_detects_the_marker_in_its_hex(unit, expected):
    position = (
        f"turn: 2, gulf: {{Oman: bases}}, Oman Basing Box: [F-16 1], ssm: [{{hex: 4115, real: true}}], 4115: [{unit}]"
    )
    assert gulf.verdict(f"{position}, orders: [{{strike: F-16 1, at: 4115}}]") == expected


@pytest.mark.parametrize(("at", "expected"), [("4115", "legal"), ("4015", "5.5.3.3")])
def test_the_markers_that_a_setup_places_are_the_only_ones(at, expected):
    orders = f"orders: [{{place_ssm: 4115, real: true}}, {{detect: {at}, turn: 1}}]"
    assert both_ways(gulf.file(f"turn: setup, {orders}")) == (expected, expected)


@pytest.mark.parametrize(
    ("back", "expected"), [("{march: Brigade, path: [0505], turn: 3}, ", "? hexes"), ("", "legal")]
)
def test_a_zone_of_control_that_was_left_is_asked_for_when_units_come_back(back, expected):
    position = (
        "counters: {Brigade: {nation: US, type: infantry, movement: 6}}, 0505: [Brigade], 0506: {zoc: true}, pacs: 1"
    )
    orders = f"orders: [{{march: Brigade, path: [0504], turn: 2}}, {back}{{place_pac: 0506, turn: 3}}]"
    assert both_ways(valley.file(f"{position}, {orders}")) == (expected, expected)
