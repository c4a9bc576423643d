# ruff: noqa: E501 - a case keeps to one line
"""Rules that must follow what other orders do: marches, sailings, losses, and the Patrol Boat markers."""

from helpers.gulf import chances, check, verdict
from helpers.verdicts import table

TURN = "turn: 2, weather: clear"
JASK = "allied: [3918], seas: {Gulf of Oman Inshore: allied}"
LINE = f"{JASK}, 4218: [173 Abn], 4117: [25 Cdo]"
BY_ROAD = "173 Abn, path: [4118, 4018, 3918]"
KONARAK = "scenario: persian-incursion, allied: [6018], 6118: [25 Cdo]"
MEETING = "3918: [173 Abn], 4218: [25 Cdo], orders: [{march: 25 Cdo, path: [4118, 4018]}"


@table(
    f"""
    11.1    | {LINE}, orders: [{{supply: {BY_ROAD}}}]
    10.1    | {LINE}, orders: [{{trace: {BY_ROAD}}}]
    legal   | {LINE}, counters: {{25 Cdo: {{zoc: false}}}}, orders: [{{supply: {BY_ROAD}}}]
    legal   | {LINE}, 4118: [1/7], 4018: [2/7], orders: [{{trace: {BY_ROAD}}}]
    legal   | {LINE}, orders: [{{march: 25 Cdo, path: [4116]}}, {{supply: {BY_ROAD}}}]
    11.5.1  | {JASK}, 4018: [25 Cdo], orders: [{{msu: 3918}}]
    8.2.1.2 | {KONARAK}, orders: [{{arrive: 1/101, to: 6018}}]
    legal   | {KONARAK}, orders: [{{arrive: 1/101, to: Diego Garcia}}]
    legal   | {KONARAK}, orders: [{{march: 25 Cdo, path: [6218]}}, {{arrive: 1/101, to: 6018}}]
    legal   | {KONARAK}, base: printed, hexes: {{6018: {{airbase: true}}}}, counters: {{1/101: {{movement: leg}}}}, orders: [{{arrive: 1/101, to: 6018}}]
    5.0     | {MEETING}, {{march: 173 Abn, path: [4018]}}]
    legal   | {MEETING}, {{march: 173 Abn, path: [4017]}}]
    5.0     | allied: [3918], Diego Garcia: [1/7], 4018: [25 Cdo], orders: [{{sealift: 1/7, to: 3918}}, {{march: 25 Cdo, path: [3918]}}]
    2.8     | 4019: [AMPH 1, 1/7], 4018: [25 Cdo], orders: [{{attack: 25 Cdo, at: 4019}}]
    """,
    TURN,
)
def test_where_the_enemy_stands(expected, position):
    assert verdict(position) == expected


FIGHT = "3918: [173 Abn], 4018: [25 Cdo]"
ATTACK = "{attack: 173 Abn, at: 4018}"
HORNET = f"{FIGHT}, Carrier Basing Box: [F/A-18E 1]"
SUPPORTED = f"{ATTACK}, {{support: F/A-18E 1, at: 4018}}"
RUSSIAN = "intervention: {Russia: 3}, options: [16.13.3.1], 3918: [173 Abn], 4018: [11 Gds]"


@table(
    f"""
    3 5 2, 4 5 0 | {HORNET}, Gulf of Oman At Sea: [CVN BG 1], orders: [{SUPPORTED}]
    3 5 1, 4 5 0 | {HORNET}, Diego Garcia: [CVN BG 1], orders: [{SUPPORTED}]
    3 5 1, 4 5 0 | {HORNET}, Indian Ocean: [CVN BG 1], orders: [{{sail: CVN BG 1, to: Diego Garcia}}, {SUPPORTED}]
    2 4 1, 2 4 0 | {HORNET}, Gulf of Oman At Sea: [CVN BG 1], reduced: [173 Abn, 25 Cdo, F/A-18E 1], orders: [{SUPPORTED}]
    3 5 0, 4 4 0 | {RUSSIAN}, orders: [{ATTACK}]
    3 5 0, 2 4 0 | {RUSSIAN}, reduced: [11 Gds], orders: [{ATTACK}]
    """,
    TURN,
)
def test_each_sides_strength_rating_and_support(expected, position):
    [battle] = check(position).battles
    assert (
        ", ".join(f"{one.strength} {one.er} {one.support}" for one in (battle.attackers, battle.defenders)) == expected
    )


RAISED = "turn: 1, patrol_boats: {Gulf of Oman: 1B}, orders: [{reserve_boats: 1, to: Gulf of Oman}"
SSM = "turn: 1, mines: [], Indian Ocean: [SAG], ssm: [{hex: 4014, real: true}], orders: [{ssm: 4014, sea: Gulf of Oman, use: movement}"


@table(
    f"""
    6 4 | Gulf of Oman At Sea: [SAG], {RAISED}, {{sail: SAG, to: Gulf of Oman Inshore}}]
    5 5 | Gulf of Oman At Sea: [SAG], {RAISED}, {{sail: SAG, to: Gulf of Oman Inshore, turn: 2}}]
    6 4 | {SSM}, {{sail: SAG, to: Persian Gulf At Sea}}]
    no roll | {SSM}, {{sail: SAG, to: Diego Garcia}}]
    """
)
def test_a_contested_move(expected, position):
    assert chances(position, "5.5.2.1") == expected


@table(
    f"""
    2.9     | {TURN}, {FIGHT}, season: wet, rivers: [[3918, 4018]], orders: [{ATTACK}]
    none    | {TURN}, {FIGHT}, season: dry, rivers: [[3918, 4018]], orders: [{ATTACK}]
    7.0     | {TURN}, {FIGHT}, water: [[3918, 4018]], orders: [{ATTACK}]
    2.3     | {TURN}, 4018: [173 Abn, 25 Cdo], shared: [4018], orders: [{ATTACK}]
    8.4.1   | base: printed, gulf: {{Oman: bases}}, orders: [{{place: F-16 1, to: Oman Basing Box}}]
    none    | gulf: {{Oman: bases}}, orders: [{{place: F-16 1, to: Oman Basing Box}}]
    5.5.5.1 | turn: 1, weather: clear, mines: [], air_supremacy: false, sailing: {{unfriendly_boxes: false}}, Persian Gulf At Sea: [SAG], orders: [{{mine: Strait of Hormuz, boats: Persian Gulf}}, {{sail: SAG, to: Indian Ocean, turn: 2}}]
    """
)
def test_what_the_odds_and_the_verdict_leave_out_is_said(expected, position):
    notes = [one for one in check(position).notes if one.startswith("Not checked")]
    assert any(f"({expected})" in one for one in notes) if expected != "none" else not notes
