# ruff: noqa: E501 - a case keeps to one line
"""Marches on the practice chart. A road runs along row 18, with rough ground behind it, and highland from row 15."""

import pytest
from helpers.gulf import check, file, verdict
from helpers.verdicts import messages, table

from staffwork import api


def march(unit, *path, **more):
    keys = "".join(f", {key}: {value}" for key, value in more.items())
    return f"{{march: {unit}, path: [{', '.join(map(str, path))}]{keys}}}"


def on_foot(*path):
    return f"3918: [173 Abn], orders: [{march('173 Abn', *path)}]"


def on_tracks(*path):
    return f"3918: [3-LAR], orders: [{march('3-LAR', *path)}]"


def iranian(start, *path):
    return f"{start}: [25 Cdo], orders: [{march('25 Cdo', *path)}]"


ROAD = (4018, 4118, 4218, 4318, 4418)
TURN = "turn: 2, weather: clear"


@table(
    f"""
    legal   | {on_foot(*ROAD[:4])}
    2.0     | {on_foot(*ROAD)}
    legal   | {on_tracks(3917, 3916, 4016)}
    2.0     | {on_tracks(3917, 3916, 3915)}
    legal   | highways: [[3918, 4018, 4118]], hexes: {{4018: {{terrain: mountain}}}}, counters: {{3-LAR: {{allowance: 1}}}}, {on_tracks(4018, 4118)}
    legal   | hexes: {{3917: {{terrain: highland}}}}, counters: {{3-LAR: {{allowance: 3}}}}, {on_tracks(3917)}
    2.0     | hexes: {{3917: {{terrain: highland}}}}, counters: {{3-LAR: {{allowance: 3}}}}, marching: {{minimum_move: false}}, {on_tracks(3917)}
    2.0     | hexes: {{3917: {{terrain: mountain}}}}, {on_tracks(3917)}
    5.0     | {on_foot(4118)}
    5.0     | water: [[3918, 3917]], {on_foot(3917)}
    2.8     | {on_foot(3919)}
    1.0     | stacking_limits: {{flat: 1}}, base: printed, hexes: {{2606: {{terrain: flat}}}}, counters: {{25 Cdo: {{stacking: 2}}}}, {iranian(2507, 2606)}
    legal   | base: printed, {iranian(2507, 2606)}
    legal   | {iranian(2207, 2208, 2209)}
    2.0     | {iranian(2207, 2208, 2209, 2309)}
    2.6.1   | {iranian(2208, 2309)}
    legal   | season: dry, rivers: [[4417, 4517]], {iranian(4417, 4517, 4617, 4717, 4817)}
    2.0     | season: wet, rivers: [[4417, 4517]], {iranian(4417, 4517, 4617, 4717, 4817)}
    legal   | {iranian("OMZ1", 1501)}
    6.2.2.1 | {iranian("OMZ1", 1501, 1502)}
    6.2.2.1 | {iranian("OMZ2", 1501)}
    6.1.1   | {iranian("Siri", 2507)}
    5.0     | Diego Garcia: [173 Abn], orders: [{march("173 Abn", 3918)}]
    2.3     | 3919: [AMPH 1, 1/7], orders: [{march("1/7", 3918)}]
    17.1    | scenario: any-old-port, 3318: [1/88 Arm], orders: [{march("1/88 Arm", 3218, 3318)}]
    5.2     | 3918: [173 Abn], orders: [{march("173 Abn", 4018)}, {march("173 Abn", 4118)}]
    legal   | nuclear_markers: [4018], {on_tracks(4018, 4118)}
    2.0     | nuclear_markers: [4018], {on_tracks(4018, 4118, 4218)}
    2.0     | nuclear_markers: [4018], {on_foot(4018, 4118)}
    """,
    TURN,
)
def test_the_ground(expected, position):
    assert verdict(position) == expected


@table(
    f"""
    legal | 4217: [1/88 Arm], {on_foot(4018, 4118)}
    5.0   | 4217: [1/88 Arm], counters: {{3-LAR: {{allowance: 9}}}}, {on_tracks(4018, 4118, 4018)}
    legal | 4217: [1/88 Arm], counters: {{1/88 Arm: {{zoc: false}}}}, {on_foot(*ROAD[:4])}
    2.0   | 4217: [1/88 Arm], marching: {{zoc_stops: false, zoc_to_zoc: true}}, {on_foot(*ROAD[:3])}
    5.0   | 4017: [1/88 Arm], {on_foot(4018)}
    5.0   | 4018: [1/88 Arm], counters: {{1/88 Arm: {{zoc: false}}}}, {on_foot(4018)}
    5.0   | in_enemy_zoc: [4018], {on_foot(4018, 4118)}
    legal | 2209: [173 Abn], {iranian(2207, 2208, 2207)}
    """,
    TURN,
)
def test_the_enemy(expected, position):
    assert verdict(position) == expected


@table(
    f"""
    2.0       | weather: storm, {on_foot(*ROAD[:3])}
    legal     | weather: storm, 3918: [173 Abn], orders: [{march("173 Abn", *ROAD[:4], turn=3)}]
    2.0       | weather: storm, costs: {{leg: {{overcast: 1}}}}, 3918: [173 Abn], orders: [{march("173 Abn", *ROAD[:3], turn=3)}]
    legal     | {on_foot(*ROAD[:2])}
    ? weather | {on_foot(*ROAD[:3])}
    2.0       | weather: clear, options: [16.17], invaded: 1, {on_foot(3917, 3916, 4016)}
    ? invaded | weather: clear, options: [16.17], {on_foot(3917, 3916, 4016)}
    2.0       | weather: clear, options: [16.17], invaded: 2, {iranian(5018, 5118, 5218, 5318)}
    legal     | weather: clear, options: [16.17], {iranian(5018, 5118, 5218, 5318)}
    2.0       | weather: clear, options: [16.17], Diego Garcia: [173 Abn], orders: [{{paradrop: 173 Abn, to: 3918}}, {march("173 Abn", 3917, 3916, 4016, turn=3)}]
    legal     | weather: clear, options: [16.17], Diego Garcia: [173 Abn], orders: [{{paradrop: 173 Abn, to: 3918}}, {march("173 Abn", 3917, 3916, 4016, turn=4)}]
    """,
    "turn: 2",
)
def test_weather_and_refugees(expected, position):
    assert verdict(position) == expected


def test_the_chart_is_asked_for_once_it_is_known_which_cells_are_read():
    printed = f"{TURN}, base: printed, season: dry, {on_tracks(4018, 4118)}"
    assert verdict(printed) == "? hexes roads units"
    known = "roads: [], hexes: {4018-4118: {terrain: rough}}, counters: {3-LAR: {movement: mechanized, allowance: 6}}"
    assert [one.line for one in check(f"{printed}, {known}").needs] == ["costs: {mechanized: {rough: NUMBER}}"]


def test_a_refusal_gives_the_cost_and_a_city_gets_a_note():
    assert messages(check(f"{TURN}, {on_foot(*ROAD)}")) == "That path takes 5 MP, and 173 Abn has 4 (2.0)."
    notes = check(f"{TURN}, 2407: [173 Abn], orders: [{march('173 Abn', 2507)}]").notes
    assert any("Clearing Operation" in note for note in notes)


SEQUENCE = "sequence: [{movement: allied, combat: allied}, {movement: both}, {combat: non_allied}]"
PARAS = "Diego Garcia: [82 Abn 1, 82 Abn 2, 82 Abn 3]"
DROPS = "{paradrop: 82 Abn 1, to: 5016}, {paradrop: 82 Abn 2, to: 5016}, {paradrop: 82 Abn 3, to: 5016"


@table(
    f"""
    legal | {PARAS}, orders: [{DROPS}, segment: 2}}, {march("82 Abn 1", 5116, segment=2)}]
    5.3   | {PARAS}, orders: [{DROPS.replace("5016}", "5016, segment: 2}")}, segment: 2}}]
    5.2   | 3918: [173 Abn], orders: [{march("173 Abn", 4018, segment=2)}, {march("173 Abn", 4118, segment=2)}]
    5.0   | {iranian(5018, 5118)}
    7.0   | 3918: [173 Abn], 4018: [25 Cdo], orders: [{{attack: 25 Cdo, at: 3918}}]
    legal | 3918: [173 Abn], 4118: [25 Cdo], orders: [{march("25 Cdo", 4018, segment=2)}, {{attack: 25 Cdo, at: 3918, segment: 3}}]
    """,
    f"{TURN}, {SEQUENCE}",
)
def test_the_sequence_of_play(expected, position):
    assert verdict(position) == expected


@table("legal | sequence: [{combat: allied}]\n7.0 | sequence: [{movement: both}]")
def test_either_side_supports_in_a_combat_segment(expected, position):
    units = "3918: [173 Abn], 4018: [25 Cdo], 4017: [AH-1 1]"
    assert verdict(f"{TURN}, {units}, {position}, orders: [{{support: AH-1 1, at: 4018}}]") == expected


def test_a_segment_that_the_turn_lacks_is_a_mistake_in_the_file():
    with pytest.raises(api.InputError, match="There is no segment 2"):
        api.load(file(f"{TURN}, 3918: [173 Abn], orders: [{march('173 Abn', 4018, segment=2)}]"))


def test_advance_keeps_the_turn_of_the_invasion(tmp_path):
    landing = "options: [16.17], Diego Garcia: [173 Abn], orders: [{paradrop: 173 Abn, to: 3918}]"
    api.advance(api.load(file(f"{TURN}, {landing}")), after := tmp_path / "after.yaml")
    assert "invaded: 2" in after.read_text("utf-8")
