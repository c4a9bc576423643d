"""Statements that are made once for each scenario, box, phase or side, each in a position that turns on it."""

from itertools import pairwise

import pytest
from helpers.gulf import check, effects, plan, verdict
from helpers.verdicts import messages, table


@pytest.mark.parametrize(
    "scenario", ["qeshm-if-you-can", "any-old-port", "persian-incursion", "strategic-surprise", "extended-buildup"]
)
@pytest.mark.parametrize("stated", ["points: {US: {cruise: 99}}", "patrol_boats: {Persian Gulf: 2A}"])
def test_a_setup_has_the_points_and_boats_of_its_own_scenario(scenario, stated):
    assert " starts the " in messages(check(f"scenario: {scenario}, {stated}"))


@table(
    """
    legal  | air_supremacy: false
    17.1.1 | air_supremacy: true
    """,
    "scenario: qeshm-if-you-can, turn: 3",
)
def test_qeshm_has_no_air_supremacy_17_1_1(expected, position):
    assert verdict(position) == expected


def test_nor_any_fighting_on_the_strategic_displays_islands_17_1_1():
    position = "scenario: qeshm-if-you-can, turn: 3, Siri: [14IS/MoM], UAE: [AH-1Z 1]"
    assert "Siri is outside the play area" in messages(check(f"{position}, orders: [{{support: AH-1Z 1, at: Siri}}]"))


def test_that_a_ballistic_missiles_target_is_detected_is_left_to_the_player_12_0():
    notes = check("turn: 1, 4010: [1/7], orders: [{ballistic: non_allied, at: 4010}]").notes
    assert any("must be Detected" in note for note in notes)


@pytest.mark.parametrize(
    ("scenario", "least_leads"),
    [
        ("persian-incursion", (41, 60, 90, 110)),
        ("strategic-surprise", (26, 70, 110, 130)),
        ("tactical-surprise", (31, 60, 90, 110)),
        ("extended-buildup", (51, 81, 101, 130)),
    ],
)
def test_each_lead_wins_one_level_of_victory(scenario, least_leads):
    def levels(lead):
        found = effects(f"scenario: {scenario}, turn: 9, ssm: [], petroleum: 0, vp: {{allied: {lead}, non_allied: 0}}")
        return [one.figures["level"] for one in found if "level" in one.figures]

    names = ["Draw", "Marginal", "Substantive", "Decisive", "Overwhelming"]
    assert [levels(least - 1) + levels(least) for least in least_leads] == [*map(list, pairwise(names))]


def test_only_a_whole_ssm_scores_at_the_end_15_3():
    def points(damaged):
        ssm = f"ssm: [{{hex: 1004, real: true, damaged: {damaged}}}]"
        position = f"turn: 16, petroleum: 0, vp: {{allied: 0, non_allied: 0}}, {ssm}"
        return [one.figures["vp"] for one in effects(position) if one.rule == "15.3"]

    assert (points(damaged=False), points(damaged=True)) == ([10], [0])


@table("""
    legal | turn: 2, orders: [{arrive: 1/3, to: Diego Garcia}]
    8.1   | turn: 2, orders: [{arrive: 1/1, to: Diego Garcia}]
""")
def test_the_third_marines_come_before_the_first_17_1(expected, position):
    assert ("8.1" in verdict(f"scenario: persian-incursion, {position}")) == (expected == "8.1")


@pytest.mark.parametrize(
    ("box", "entry", "mp"),
    [
        *((f"OMZ{number}", "2507", 7) for number in range(1, 6)),
        ("Qatar", "0212", 13),
        ("Saudi Arabia", "0614", 16),
        ("UAE", "2614", 9),
        ("Gulf of Oman Inshore", "2507", 7),
        ("Persian Gulf Inshore", "2507", 5),
    ],
)
def test_a_helicopter_needs_the_range_to_reach_the_map_6_2_3(box, entry, mp):
    def falls_short(reach):
        counter = f"counters: {{1/101: {{airmobile_range: {reach}}}}}, hexes: {{2507: {{hexes_from: {{{box}: 0}}}}}}"
        flight = f"turn: 4, {counter}, {box}: [1/101], orders: [{{airmobile: 1/101, to: {entry}}}]"
        return "1/101 can fly" in messages(check(flight))

    assert (falls_short(mp - 1), falls_short(mp)) == (True, False)


AT_WAR = "turn: 1, intervention: {PRC: 2}, Oman Basing Box: [F-16 1, F-16 2], Iran: [J-16 1, J-16 2]"


@pytest.mark.parametrize("phase", [1, 2])
@pytest.mark.parametrize(("jets", "target"), [("F-16", 2507), ("J-16", "Oman")])
def test_an_escort_needs_a_strike_of_its_side_in_its_phase_13_3(jets, target, phase):
    def with_a_strike_in(struck):
        escort = f"{{escort: {jets} 1, at: {target}, phase: {phase}}}"
        orders = f"{escort}, {{strike: {jets} 2, at: {target}, phase: {struck}}}"
        return messages(check(f"{AT_WAR}, gulf: {{Oman: full}}, options: [16.7], orders: [{orders}]"))

    assert "to escort" not in with_a_strike_in(phase)
    assert "to escort" in with_a_strike_in(3 - phase)


@pytest.mark.parametrize("phase", [1, 2])
@pytest.mark.parametrize("sea", ["Persian Gulf", "Gulf of Oman"])
def test_one_mission_strikes_each_track_in_each_phase_5_5_2_3_1(sea, phase):
    strike = f"at: {sea}, phase: {phase}"
    orders = f"orders: [{{strike: F-16 1, {strike}}}, {{strike: F-16 2, {strike}, alone: true}}]"
    assert verdict(f"{AT_WAR}, gulf: {{Oman: full}}, patrol_boats: {{{sea}: 1B}}, {orders}") == "5.5.2.3.1"


@pytest.mark.parametrize("order", ["strike: J-16 1", "cruise: PRC SAG"])
def test_aircraft_and_cruise_missiles_rouse_a_host_too_17_4_2(order):
    position = f"{AT_WAR}, Gulf of Oman: [PRC SAG], gulf: {{Oman: bases}}, orders: [{{{order}, at: Oman}}]"
    assert "17.4.2" in [one.rule for one in effects(position)]


@table(
    """
    legal | points: {Iran: {chemical: 1}}
    16.8  | points: {Iran: {chemical: 0}}
    """,
    "turn: 1, options: [16.8], 4010: [1/7], 4011: [MoM HQ], orders: [{chemical: MoM HQ, at: 4010}]",
)
def test_a_chemical_attack_takes_a_point_16_8(expected, position):
    assert verdict(position) == expected


@table(
    """
    5.2   | turn: 2
    legal | turn: 3
    """
)
def test_a_unit_flies_again_in_the_next_turn_5_2(expected, position):
    flights = f"{{airlift: 173 Abn, to: UAE}}, {{airlift: 173 Abn, to: Oman, {position}}}"
    found = verdict(f"turn: 2, gulf: {{Oman: full, UAE: full}}, Oman: [173 Abn], orders: [{flights}]")
    assert (found == "legal") == (expected == "legal")


@pytest.mark.parametrize(
    ("ally", "to_be_sure"), [("Oman", (9, 9)), ("Saudi Arabia", (8, 12)), ("Qatar", (7, 11)), ("UAE", (12, 12))]
)
def test_each_gulf_ally_has_its_price_17_4_1(ally, to_be_sure):
    """With the others closed, one roll must be made certain: that takes the die's 9, and the table's modifier."""
    closed = dict.fromkeys(("Oman", "Saudi Arabia", "Qatar", "UAE"), "refused")
    asked = (("neutral", "bases"), ("bases", "full"))
    each = (f"gulf: {closed | {ally: now}}, goals: [{{gulf: {{{goal}: 1}}}}]" for now, goal in asked)
    assert tuple(-plan(f"intervention: {{PRC: 1}}, {one}").score for one in each) == to_be_sure


def test_the_commonwealth_lowers_omans_price_17_4_1():
    oman = "gulf: {Saudi Arabia: refused, Qatar: refused, UAE: refused}, goals: [{gulf: {bases: 1}}]"
    assert [-plan(f"intervention: {{Commonwealth: {level}}}, {oman}").score for level in (1, 2)] == [7, 5]


@pytest.mark.parametrize(("damage", "chance"), [(0, 0.2), (1, 0.5)])
def test_four_strike_points_destroy_on_0_or_1_and_damage_on_up_to_4_13_2_3(damage, chance):
    assert plan(f"goals: [{{ssm_kills: {{points: 4, damage: [{damage}]}}}}]").score == pytest.approx(chance)
