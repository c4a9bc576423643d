# ruff: noqa: E501 - a case keeps to one line
"""Attacks by and on patrol boats and SSMs, special forces, searches and Clearing Operations."""

from itertools import product

import pytest
from helpers.gulf import advanced, chances, following, verdict
from helpers.verdicts import table

STANDARD = "scenario: persian-incursion"
BOATS = "turn: 1, detected: [4019, Gulf of Oman Inshore]"
HIDDEN, FOUND = "ssm: [{hex: 1004, real: true}]", "ssm: [{hex: 1004, real: true, state: detected}]"
JET = "gulf: {Oman: bases}, Oman Basing Box: [F-16 1]"


@table(
    f"""
    legal     | 4019: [SAG], orders: [{{engage: SAG}}, {{engage: SAG, phase: 2}}]
    5.5.2.3.2 | 4019: [SAG], orders: [{{engage: SAG}}, {{engage: SAG}}]
    5.5.2.3.2 | {STANDARD}, 4019: [SAG], orders: [{{engage: SAG}}]
    5.5.2.3.2 | 4018: [1/7], orders: [{{engage: 1/7}}]
    5.5.2.3.2 | patrol_boats: {{Gulf of Oman: 0}}, 4019: [SAG], orders: [{{engage: SAG}}]
    5.5.2.3.2 | Gulf of Oman Inshore: [SAG], orders: [{{engage: SAG}}]
    legal     | Gulf of Oman Inshore: [SAG], orders: [{{sortie: Gulf of Oman Inshore}}, {{engage: SAG}}]
    5.5.2.3.2 | 4019: [SAG], Gulf of Oman Inshore: [AMPH 1], orders: [{{sortie: Gulf of Oman Inshore}}, {{engage: SAG}}]
    """,
    BOATS,
)
def test_ships_against_the_boats(expected, position):
    assert verdict(position) == expected


@table(
    f"""
    legal     | orders: [{{sof: raid, at: OMZ1, count: 4}}, {{sof: raid, at: 3918, marker: israeli}}]
    17.2      | orders: [{{sof: raid, at: OMZ1, count: 5}}]
    legal     | intervention: {{France: 1}}, gulf: {{Qatar: full}}, orders: [{{sof: raid, at: OMZ1, count: 6}}]
    17.2      | sof: {{non_allied: 1}}, orders: [{{sof: raid, at: Oman, marker: non_allied, count: 2}}]
    3.2       | orders: [{{sof: raid, at: OMZ1, marker: israeli}}, {{sof: raid, at: Missile marker, marker: israeli}}]
    12.0      | {STANDARD}, orders: [{{sof: raid, at: OMZ1}}]
    6.2.6     | orders: [{{sof: raid, at: 4012}}]
    6.2.6     | orders: [{{sof: raid, at: OMZ1, marker: non_allied}}]
    6.2.7.1   | orders: [{{sof: raid, at: Diego Garcia, marker: non_allied}}]
    legal     | options: [16.19], orders: [{{sof: raid, at: Oman, marker: houthi}}]
    16.19     | orders: [{{sof: raid, at: Oman, marker: houthi}}]
    16.19     | options: [16.19], orders: [{{sof: raid, at: Qatar, marker: houthi}}]
    16.19     | options: [16.19], orders: [{{sof: recon, at: Oman, marker: houthi}}]
    legal     | orders: [{{sof: raid, at: Persian Gulf Inshore}}]
    6.2.6     | patrol_boats: {{Persian Gulf: 0}}, orders: [{{sof: raid, at: Persian Gulf Inshore}}]
    6.2.6     | {HIDDEN}, orders: [{{sof: raid, at: 1004}}]
    legal     | {FOUND}, orders: [{{sof: raid, at: 1004}}]
    legal     | {HIDDEN}, {JET}, orders: [{{sof: recon, at: 1004}}, {{sof: raid, at: 1004}}, {{strike: F-16 1, at: 1004}}]
    14.2.1    | orders: [{{sof: raid, at: Missile marker, marker: non_allied}}]
    16.11     | orders: [{{sof: raid, at: Nuclear marker}}]
    legal     | options: [16.11], orders: [{{sof: raid, at: Nuclear marker}}, {{sof: raid, at: Air Defence Track}}]
    legal     | 4010: [1/7], orders: [{{search: 4010, side: non_allied, count: 3}}, {{search: 4010, side: non_allied, means: air}}]
    12.1      | 4010: [1/7], orders: [{{search: 4010, side: non_allied, count: 4}}]
    legal     | intervention: {{PRC: 1}}, 4010: [1/7], orders: [{{search: 4010, side: non_allied, count: 4}}]
    12.1      | {HIDDEN}, 4010: [1/2], orders: [{{search: 4010, count: 6}}, {{detect: 1004}}]
    12.0      | orders: [{{search: 4010}}]
    12.2      | Diego Garcia: [1/7], orders: [{{search: Diego Garcia, side: non_allied, means: air}}]
    """,
    "turn: 1",
)
def test_special_forces_and_searches(expected, position):
    assert verdict(position) == expected


def test_later_turns_ask_for_sof_markers_only_beyond_those_of_the_setup():
    assert verdict("turn: 3, orders: [{sof: raid, at: OMZ1, count: 4}]") == "legal"
    assert verdict("turn: 3, orders: [{sof: raid, at: OMZ1, count: 5}]") == "? sof"


@table(
    f"""
    legal   | 3918: [1/7], orders: [{{clear: 1/7}}]
    2.4     | 3918: [1/7], allied: [3918], orders: [{{clear: 1/7}}]
    2.4     | 3918: [1/7, 2/7], orders: [{{clear: 1/7}}, {{clear: 2/7}}]
    2.4     | Diego Garcia: [1/7], orders: [{{clear: 1/7}}]
    legal   | Siri: [1/7], orders: [{{clear: 1/7}}]
    6.1.1.4 | Siri: [1/7, 1/2], orders: [{{clear: 1/7}}]
    legal   | {HIDDEN}, 1004: [1/7], orders: [{{clear: 1/7}}]
    2.4     | {STANDARD}, {HIDDEN}, 1004: [1/7], orders: [{{clear: 1/7}}]
    """,
    "turn: 2",
)
def test_clearing(expected, position):
    assert verdict(position) == expected


@table(
    f"""
    5.5.2.2.2 2, 5.5.2.3.2 2      | 4019: [SAG], orders: [{{sortie: 4019}}, {{engage: SAG}}]
    5.5.2.3.2 2                   | 1010: [SAG], orders: [{{engage: SAG}}]
    5.5.4.2 2                     | 4019: [SAG], orders: [{{submarine: 4019}}]
    5.5.3.5.3 2                   | 4019: [SAG], ssm: [{{hex: 4015, real: true}}], orders: [{{ssm: 4015, sea: Gulf of Oman, use: strike}}]
    5.5.3.3.2                     | {HIDDEN}, 1004: [1/7]
    nothing                       | {HIDDEN}, 1004: [82 Abn HQ]
    2.1, 5.5.3.4.3                | {FOUND}, orders: [{{sof: raid, at: 1004}}]
    2.1                           | {FOUND}, points: {{Iran: {{ssm: 0}}}}, orders: [{{sof: raid, at: 1004}}]
    5.5.3.4.2, 5.5.3.4.3, 2.4 -1  | {FOUND}, 1004: [1/7], orders: [{{clear: 1/7}}]
    2.4 -1, 2.7                   | 3918: [1/7], orders: [{{clear: 1/7}}]
    5.5.3.3.2 -1                  | ssm: [{{hex: 1004, real: true, state: revealed}}], orders: [{{sof: recon, at: 1004}}]
    nothing                       | {HIDDEN}, orders: [{{sof: recon, at: 1004}}]
    3.2 2, 16.19 2, 6.2.6 1, 6.2.6 1 | options: [16.19], orders: [{{sof: raid, at: OMZ1, marker: israeli}}, {{sof: raid, at: Oman, marker: houthi}}]
    5.5.2.3.3                     | orders: [{{sof: raid, at: Persian Gulf Inshore}}]
    """,
    BOATS,
)
def test_what_follows(expected, position):
    rules = "2.1 2.4 2.7 3.2 5.5.2.2.2 5.5.2.3.2 5.5.2.3.3 5.5.3.3.2 5.5.3.4.2 5.5.3.4.3 5.5.3.5.3 5.5.4.2 6.2.6 16.19"
    assert following(position, *rules.split()) == expected


def test_the_standard_games_single_rolls():
    orders = f"{HIDDEN}, 4019: [SAG], orders: [{{sortie: 4019}}, {{submarine: 4019}}, {{detect: 1004}}]"
    rules = ("5.5.2.2.1", "5.5.4.1", "5.5.3.3.1")
    assert [chances(f"{STANDARD}, {BOATS}, {orders}", rule) for rule in rules] == ["6 4", "6 4", "3 7"]
    assert {chances(f"{BOATS}, {orders}", rule) for rule in rules} == {"no roll"}


@pytest.mark.parametrize("points", range(1, 7))
def test_the_odds_of_strike_points_agree_with_enumeration(points):
    damage = [2 if roll < points / 2 else 1 if roll <= points else 0 for roll in range(10)]
    orders = [{"strike_points": points, "at": at} for at in ("1004", "Persian Gulf", "Gulf of Oman")]
    found = chances(f"{STANDARD}, turn: 1, points: {{US: {{strike: 18}}}}, {FOUND}, orders: {orders}", "13.2.3")
    assert found == ", ".join([" ".join(str(damage.count(one)) for one in range(3))] * 3)


@pytest.mark.parametrize(("real", "points"), list(product((1, 4), (0, 3))))
def test_the_odds_of_new_ssm_points_agree_with_enumeration(real, points):
    gains = [min(2 if roll == 0 else int(roll <= real), max(real - points, 0)) for roll in range(10)]
    sites = [{"hex": f"{10 + at}04", "real": True} for at in range(real)]
    found = chances(f"turn: 2, points: {{Iran: {{ssm: {points}}}}}, ssm: {sites}", "5.5.3.6")
    assert found == (" ".join(str(gains.count(one)) for one in (2, 1, 0)) if any(gains) else "no roll")


def test_advance_reveals_a_marker_that_fires_and_detects_those_under_troops():
    sites = [{"hex": at, "real": at != "1204"} for at in ("1004", "1104", "1204", "1304")]
    fire = "orders: [{ssm: 1004, sea: Persian Gulf, use: control}]"
    after = advanced(f"turn: 1, ssm: {sites}, 1104: [1/7], 1204: [2/7], {fire}").scenario["position"]["ssm"]
    assert [(one["hex"], one.get("state")) for one in after] == [
        ("1004", "revealed"),
        ("1104", "detected"),
        ("1304", None),
    ]
