"""Setups and positions that cannot be, beside ones that can."""

import pytest
from helpers.gulf import check, verdict
from helpers.verdicts import messages, table


@table("""
    legal   | patrol_boats: {Persian Gulf: 2A, Gulf of Oman: 2A}
    legal   | base: printed, patrol_boats: {Persian Gulf: 2}
    17.7    | patrol_boats: {Gulf of Oman: 2B}
    17.1.1  | scenario: qeshm-if-you-can, patrol_boats: {Gulf of Oman: 1B}
    legal   | seas: {Gulf of Oman: contested, Persian Gulf: non-allied}
    5.5.1   | seas: {Gulf of Oman: allied}
    5.5.1   | seas: {Gulf of Oman Inshore: contested}
    legal   | scenario: any-old-port, seas: {Gulf of Oman: allied}
    5.5.1   | scenario: any-old-port, seas: {Gulf of Oman: contested}
    legal   | points: {US: {cruise: 16, nuclear: 10}, Iran: {ballistic: 35, submarines: 4, reserves: 3}}
    17.7    | points: {US: {cruise: 17}}
    17.7    | points: {Iran: {submarines: 3}}
    legal   | intervention: {Russia: 2}, points: {Russia: {cruise: 6}}
    17.7    | intervention: {Russia: 1}, points: {Russia: {cruise: 6}}
    legal   | options: [16.8], points: {Iran: {chemical: 5}}
    17.0    | allied: [3918]
    17.0    | allied: [Siri]
    legal   | allied: [3012], hexes: {3012: {terrain: rough, foreign: true}}
    17.0    | destroyed: [OMZ1]
    17.0    | eliminated: [SAG]
    legal   | intervention: {PRC: 2}, variant: 17.9, eliminated: [SAG]
    legal   | petroleum: 8
    2.7     | petroleum: 7
    14.3.1  | options: [16.8], nuclear_release: true
    legal   | orders: [{place_ssm: 0404, real: true}], ssm: [{hex: 0304, real: true}]
    5.5.3.1 | orders: [{place_ssm: 0404, real: true}], ssm: [{hex: 0304, real: true, state: revealed}]
    5.5.3.1 | orders: [{place_ssm: 0404, real: true}], ssm: [{hex: 0304, real: true, damaged: true}]
""")
def test_a_setup_is_its_scenarios(expected, position):
    assert verdict(position) == expected


def test_a_setup_that_differs_says_what_and_how_to_go_on():
    said = messages(check("points: {US: {cruise: 16}, Iran: {submarines: 2}}"))
    assert "Submarine Threat Levels of Iran at 4, not 2" in said
    assert "give the position a `turn`" in said


@pytest.mark.parametrize(
    ("game", "holder", "what", "most", "rule"),
    [
        ("turn: 5", "US", "nuclear", 10, "14.3.2"),
        ("turn: 5", "Iran", "nuclear", 0, "14.3.2"),
        ("turn: 5, options: [16.11]", "Iran", "nuclear", 3, "14.3.2"),
        ("turn: 5, intervention: {Russia: 4}", "Russia", "nuclear", 0, "14.3.2"),
        ("turn: 5", "Iran", "submarines", 4, "5.5.4"),
        ("turn: 5", "Iran", "reserves", 3, "5.5.2.5"),
        ("turn: 5, destroyed: [2507, 2606, 3918, 2309]", "Iran", "reserves", 2, "5.5.2.5"),
        ("turn: 5", "Iran", "ssm", 20, "5.5.3.6"),
        ("turn: 5, scenario: persian-incursion", "Iran", "ssm", 10, "5.5.3.6"),
        ("turn: 2, scenario: any-old-port", "Iran", "ssm", 0, "5.5.3.6"),
        ("turn: 5", "Iran", "chemical", 0, "16.8"),
        ("turn: 5, options: [16.8]", "Iran", "chemical", 9, "16.8"),
        ("turn: 5", "Iran", "airmobile", 4, "5.4"),
        ("turn: 5", "PRC", "airmobile", 0, "5.4"),
        ("turn: 5, scenario: persian-incursion", "US", "airmobile", 4, "5.4"),
        ("turn: 6, scenario: persian-incursion", "US", "airmobile", 5, "5.4"),
        ("turn: 1", "US", "cruise", 16, "14.0"),
        ("turn: 5", "Iran", "cruise", 0, "14.0"),
        ("turn: 1", "Iran", "ballistic", 35, "14.2"),
        ("turn: 1, intervention: {PRC: 1}", "Iran", "ballistic", 37, "14.2"),
        ("turn: 5, scenario: persian-incursion", "US", "ballistic", 0, "14.2"),
        ("turn: 5", "US", "strike", 0, "13.2"),
        ("turn: 2, scenario: any-old-port", "US", "strike", 12, "13.2"),
        ("turn: 2, scenario: any-old-port", "US", "air", 10, "13.2"),
    ],
)
def test_the_most_points_that_can_exist(game, holder, what, most, rule):
    stated = (f"{game}, points: {{{holder}: {{{what}: {points}}}}}" for points in (most, most + 1))
    assert [*map(verdict, stated)] == ["legal", rule]


@table("""
    legal     | turn: 5, points: {US: {cruise: 99, ballistic: 99, airmobile: 9}, Iran: {ballistic: 99}}
    legal     | turn: 3, seas: {Gulf of Oman: non-allied}
    5.5.1     | turn: 3, scenario: any-old-port, seas: {Gulf of Oman: contested}
    legal     | turn: 3, scenario: persian-incursion, patrol_boats: {Persian Gulf: 2B, Gulf of Oman: 0}
    5.5.2.5   | turn: 3, scenario: persian-incursion, patrol_boats: {Persian Gulf: 2B, Gulf of Oman: 1A}
    legal     | turn: 3, patrol_boats: {Persian Gulf: 2B, Gulf of Oman: 2B}, points: {Iran: {reserves: 1}}
    5.5.2.5   | turn: 3, patrol_boats: {Persian Gulf: 2B, Gulf of Oman: 2B}, points: {Iran: {reserves: 2}}
    legal     | turn: 3, ssm: [{hex: 0304, real: false, state: revealed}]
    5.5.3.3.3 | turn: 3, ssm: [{hex: 0304, real: false, state: detected}]
    5.5.3.3.3 | turn: 3, ssm: [{hex: 0304, real: false, damaged: true}]
    14.3.1    | turn: 3, nuclear_release: true
    legal     | turn: 3, options: [16.8], nuclear_release: true
    14.3.1    | turn: 3, scenario: persian-incursion, options: [16.8], nuclear_release: true
    legal     | turn: 1, opening: overcast, weather: overcast
    4.0       | turn: 1, opening: overcast, weather: clear
    4.0       | turn: 2, opening: overcast, last_weather: clear
    legal     | turn: 3, opening: overcast, weather: clear, last_weather: clear
    17.1.2    | turn: 3, scenario: any-old-port, air_supremacy: true
    legal     | turn: 3, air_supremacy: true, air_superiority: allied
    13.2.1    | turn: 3, air_supremacy: true, air_superiority: contested
""")
def test_a_game_in_play(expected, position):
    assert verdict(position) == expected


@table(
    """
    legal   | 4019: [SAG], Diego Garcia: [CVN BG 1]
    6.2.7.1 | 6018: [SAG], allied: [6018]
    6.2.7.1 | Siri: [SAG]
    legal   | base: printed, 4019: [SAG], 4010: [25 Cdo], 4011: [1/7]
    legal   | 6018: [PRC SAG]
    2.8     | 6018: [PRC SAG], allied: [6018]
    2.8     | 4010: [PRC SAG]
    2.8     | OMZ1: [PRC SAG]
    2.8     | 4019: [25 Cdo]
    2.8     | Gulf of Oman: [AMPH 1, AH-1 1]
    legal   | 4019: [AMPH 1, 1/7]
    8.3     | 4019: [SAG, 1/7]
    legal   | Russia/PRC: [127/Abn]
    13.6    | Iran Basing Box: [127/Abn]
    13.6    | options: [16.9], counters: {F-35B: {arrives: 2}}, Carrier Basing Box: [F-35B]
    """,
    "turn: 3, intervention: {PRC: 3}",
)
def test_ships_at_sea_and_troops_ashore(expected, position):
    assert verdict(position) == expected


WINGS = "options: [16.1.1, 16.1.1], scenario: strategic-surprise"
JET = "{place: USN F-35C 2, to: Carrier Basing Box}"
TAIWAN = "scenario: extended-buildup, intervention: {PRC: 2}, variant: 17.9, Indian Ocean: [CVN BG 1]"


@table(f"""
    legal  | {WINGS}, Carrier Basing Box: [USN F-35C 1]
    16.1.1 | {WINGS}, Carrier Basing Box: [USN F-35C 1, USN F-35C 2]
    16.1.1 | {WINGS}, Carrier Basing Box: [USN F-35C 1], orders: [{JET}]
    legal  | {WINGS}, turn: 4, Carrier Basing Box: [USN F-35C 1, USN F-35C 2]
    legal  | options: [16.1.1, 16.1.1], Carrier Basing Box: [USN F-35C 1], orders: [{JET}]
    16.1.1 | options: [16.1.1], Carrier Basing Box: [USN F-35C 1], orders: [{JET}]
    legal  | {TAIWAN}, orders: [{{place: CVN BG 2, to: Indian Ocean}}]
    17.9   | {TAIWAN}, orders: [{{place: CVN BG 2, to: Indian Ocean}}, {{place: CVN BG 3, to: Indian Ocean}}]
""")
def test_counts_over_the_whole_board_bind_orders_too(expected, position):
    assert verdict(position) == expected


@table(
    """
    5.5.3 | ssm: [{hex: 2004, real: true}], destroyed: [2004]
    legal | ssm: [{hex: 2004, real: true}], destroyed: [2004], hexes: {2004: {airfield: true}}
    legal | ssm: [{hex: 2004, real: true, damaged: true}], out_of_use: [2004]
    2.1   | destroyed: [Persian Gulf]
    2.1   | out_of_use: [2015]
    6.2.1 | allied: [OMZ1]
    legal | allied: [Siri], destroyed: [OMZ1, Lavan]
    """,
    "turn: 2",
)
def test_what_can_be_destroyed_or_captured(expected, position):
    assert verdict(position) == expected
