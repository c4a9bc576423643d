# ruff: noqa: E501 - a case keeps to one line
"""The rolls at sea. Each chance is counted out here, face by face, from the DRM that the book's rules give."""

import pytest
from helpers.gulf import check, verdict
from helpers.verdicts import table

TABLES = "sea_tables: {passes_up_to: 7, allied_from: 5, non_allied_up_to: 1, clears_up_to: 2, ssm_at_sea: -1, ssm_inshore: -3, clearing_ship: -2}"
OMAN, INSHORE, GULF = "Gulf of Oman At Sea", "Gulf of Oman Inshore", "Persian Gulf At Sea"
SSM = "ssm: [{hex: 4015, real: true}, {hex: 2004, real: true}], points: {Iran: {ssm: 5}}"
BOATS = "patrol_boats: {Gulf of Oman: 1A, Persian Gulf: 2A}"
LAID = "{mine: Strait of Hormuz, boats: Persian Gulf}"
SWEEPING = f"turn: 2, mines: [1], seas: {{{INSHORE}: allied}}"


def fire(use, sea="Gulf of Oman"):
    return f"{{ssm: {4015 if 'Oman' in sea else 2004}, sea: {sea}, use: {use}}}"


def chances(position):
    return [[one.chance for one in roll.outcomes] for roll in check(f"{TABLES}, {position}").dice]


def counted(drm, *outcomes):
    return [[pytest.approx(sum(holds(die + int(drm)) for die in range(10)) / 10) for holds in outcomes]]


@table(
    f"""
    none | mines: [], {OMAN}: [SAG], orders: [{{sail: SAG, to: {GULF}}}]
    0    | mines: [], sailing: {{unfriendly_boxes: true}}, {OMAN}: [SAG], orders: [{{sail: SAG, to: {GULF}}}]
    1    | mines: [], air_supremacy: false, {OMAN}: [SAG], orders: [{LAID}, {{sail: SAG, to: {GULF}, turn: 3}}]
    none | mines: [], air_supremacy: false, {OMAN}: [SAG], orders: [{LAID}, {{sail: SAG, to: {GULF}}}]
    3    | mines: [1, 2], {OMAN}: [SAG], orders: [{{sail: SAG, to: {GULF}}}]
    6    | mines: [1, 2], options: [16.16], {OMAN}: [SAG], orders: [{{sail: SAG, to: {GULF}}}]
    1    | mines: [1, 2], {OMAN}: [SAG], orders: [{{sail: SAG, to: {INSHORE}}}]
    1    | {OMAN}: [AMPH 1, 1/7, 2/7], orders: [{{sail: AMPH 1, to: 4019}}]
    none | {INSHORE}: [SAG], orders: [{{sail: SAG, to: {OMAN}}}]
    none | intervention: {{PRC: 2}}, {OMAN}: [PRC SAG], orders: [{{sail: PRC SAG, to: {INSHORE}}}]
    1    | {SSM}, Indian Ocean: [SAG], orders: [{{sail: SAG, to: {OMAN}}}, {fire("movement")}]
    none | {SSM}, Indian Ocean: [SAG], orders: [{{sail: SAG, to: {OMAN}}}, {fire("movement", "Persian Gulf")}]
    1    | mines: [], {SSM}, {OMAN}: [SAG], orders: [{{sail: SAG, to: {GULF}}}, {fire("movement", "Persian Gulf")}]
    -1   | sea_drms: {{movement: -2}}, {OMAN}: [SAG], orders: [{{sail: SAG, to: {INSHORE}}}]
    3    | mines: [1], allied: [2507], Diego Garcia: [1/7], orders: [{{sealift: 1/7, to: 2507}}]
    4    | sea_drms: {{movement: 4}}, seas: {{{INSHORE}: contested}}, weather: clear, orders: [{{shift_boats: 1, to: Gulf of Oman}}]
    """,
    f"turn: 2, {BOATS}",
)
def test_contested_sea_movement_5_5_2_1(expected, position):
    position += "" if "sailing" in position else ", sailing: {unfriendly_boxes: false}"
    wanted = [] if expected == "none" else counted(expected, lambda roll: roll <= 7, lambda roll: roll > 7)
    assert chances(position) == wanted


@table(
    f"""
    0  | orders: [{{sea_control: {OMAN}}}]
    -1 | orders: [{{sea_control: {INSHORE}}}]
    -2 | orders: [{{sea_control: Persian Gulf Inshore}}]
    -1 | orders: [{{sea_control: {OMAN}}}, {fire("control")}]
    -4 | orders: [{{sea_control: {INSHORE}}}, {fire("control")}]
    0  | orders: [{{sea_control: {GULF}}}, {fire("control")}]
    -1 | orders: [{{sea_control: {GULF}}}, {fire("control", "Persian Gulf")}]
    2  | sea_drms: {{control: {{{INSHORE}: +3}}}}, orders: [{{sea_control: {INSHORE}}}]
    """,
    f"turn: 2, {BOATS}, {SSM}",
)
def test_sea_control_5_5_1(expected, position):
    assert chances(position) == counted(
        expected, lambda roll: roll >= 5, lambda roll: 1 < roll < 5, lambda roll: roll <= 1
    )


@table(
    f"""
    0  | {SWEEPING}, 4019: [SAG], orders: [{{clear_mines: 1}}]
    -2 | {SWEEPING}, 3119: [SAG], orders: [{{clear_mines: 2}}]
    0  | turn: 2, weather: storm, mines: [1, 2], options: [16.18]
    """
)
def test_mine_clearing_5_5_5_2(expected, position):
    assert chances(position) == counted(expected, lambda roll: roll <= 2, lambda roll: roll > 2)


@pytest.mark.parametrize("verb", ["sortie", "submarine"])
def test_a_sortie_damages_a_ship_on_0_to_5_in_a_standard_game(verb):
    position = f"turn: 1, {INSHORE}: [SAG], detected: [{INSHORE}], orders: [{{{verb}: {INSHORE}}}]"
    assert chances(f"scenario: persian-incursion, {position}") == counted(
        0, lambda roll: roll <= 5, lambda roll: roll > 5
    )
    assert chances(position) == []


@table(
    f"""
    legal   | turn: 2, seas: {{{INSHORE}: allied}}, orders: [{{sea_control: {INSHORE}}}]
    5.5.1   | turn: 2, seas: {{{OMAN}: allied}}, orders: [{{sea_control: {OMAN}}}]
    5.5.1   | turn: 2, orders: [{{sea_control: Indian Ocean}}]
    5.5.1   | turn: 2, orders: [{{sea_control: 4019}}]
    legal   | {SWEEPING}, orders: [{{clear_mines: 1}}]
    5.5.5.2 | {SWEEPING}, 4019: [SAG], orders: [{{clear_mines: 2}}]
    5.5.5.2 | {SWEEPING}, 3119: [SAG], orders: [{{clear_mines: 3}}]
    legal   | turn: 2, mines: [], air_supremacy: false, patrol_boats: {{Persian Gulf: 1B}}, seas: {{{INSHORE}: allied}}, orders: [{LAID}, {{clear_mines: 1, turn: 3}}]
    5.5.5.2 | turn: 2, mines: [1], orders: [{{clear_mines: 1}}]
    5.5.5.2 | turn: 2, mines: [], seas: {{{INSHORE}: allied}}, orders: [{{clear_mines: 1}}]
    ? hexes | base: printed, {SWEEPING}, 3119: [SAG], orders: [{{clear_mines: 2}}]
    """
)
def test_which_rolls_can_be_made(expected, position):
    assert verdict(position) == expected


def test_without_the_table_the_verdict_stands_and_the_roll_asks_for_it():
    answer = check(f"base: printed, turn: 1, {OMAN}: [SAG], orders: [{{sail: SAG, to: {INSHORE}}}]")
    [roll] = answer.dice
    assert (answer.verdict, roll.certain, roll.drm, roll.outcomes[0].chance) == ("legal", True, 2, None)
    assert [need.line for need in roll.needs] == ["sea_tables: {passes_up_to: NUMBER}"]
