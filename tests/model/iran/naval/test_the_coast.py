# ruff: noqa: E501 - a case keeps to one line
from helpers.gulf import effects, verdict
from helpers.verdicts import table


@table(
    """
    legal          | Persian Gulf Inshore: [SAG], detected: [Persian Gulf Inshore], orders: [{sortie: Persian Gulf Inshore}]
    5.5.2.2.2      | Persian Gulf Inshore: [SAG], detected: [], orders: [{sortie: Persian Gulf Inshore}]
    ? detected     | 1010: [SAG], orders: [{sortie: 1010}]
    5.5.2.2        | Persian Gulf: [SAG], detected: [Persian Gulf], orders: [{sortie: Persian Gulf}]
    5.5.2.2        | detected: [1010], orders: [{sortie: 1010}]
    5.5.2.2        | 4019: [SAG], detected: [4019], orders: [{sortie: 4019}]
    legal          | weather: clear, orders: [{shift_boats: 2, to: Gulf of Oman}]
    5.5.2.4        | weather: clear, orders: [{shift_boats: 3, to: Gulf of Oman}]
    5.5.2.4        | weather: storm, orders: [{shift_boats: 1, to: Gulf of Oman}]
    ? patrol_track | base: printed, weather: clear, orders: [{shift_boats: 2, to: Gulf of Oman}]
    legal          | points: {Iran: {reserves: 2}}, orders: [{reserve_boats: 1, to: Gulf of Oman}, {reserve_boats: 1, to: Persian Gulf}]
    5.5.2.5        | points: {Iran: {reserves: 2}}, orders: [{reserve_boats: 2, to: Gulf of Oman}]
    5.5.2.5        | points: {Iran: {reserves: 0}}, orders: [{reserve_boats: 1, to: Gulf of Oman}]
    legal          | orders: [{mine: 1007, boats: Persian Gulf}]
    5.5.2.6        | orders: [{mine: 4018, boats: Persian Gulf}]
    5.5.2.6        | orders: [{mine: 2005, boats: Persian Gulf}]
    5.5.2.4        | orders: [{mine: 4018, boats: Gulf of Oman}]
    legal          | air_supremacy: false, orders: [{mine: Strait of Hormuz, boats: Persian Gulf}]
    5.5.2.6        | air_supremacy: false, orders: [{mine: Strait of Hormuz, boats: Persian Gulf, count: 2}]
    5.5.5.3        | air_supremacy: true, orders: [{mine: Strait of Hormuz, boats: Persian Gulf}]
    ? ships_near_strait | air_supremacy: false, 2510: [SAG], orders: [{mine: Strait of Hormuz, boats: Persian Gulf}]
    legal          | points: {Iran: {submarines: 1}}, Persian Gulf: [SAG], detected: [Persian Gulf], orders: [{submarine: Persian Gulf}]
    5.5.4          | points: {Iran: {submarines: 0}}, Persian Gulf: [SAG], detected: [Persian Gulf], orders: [{submarine: Persian Gulf}]
    5.5.4          | points: {Iran: {submarines: 4}}, Persian Gulf: [SAG], detected: [Persian Gulf], orders: [{submarine: Persian Gulf, count: 2}]
    5.5.4          | points: {Iran: {submarines: 1}}, Gulf of Oman: [SAG], detected: [Gulf of Oman], orders: [{submarine: Gulf of Oman}]
    5.5.4          | points: {Iran: {submarines: 1}}, Persian Gulf: [SAG], detected: [], orders: [{submarine: Persian Gulf}]
    """,
    "turn: 3, patrol_boats: {Persian Gulf: 1B, Gulf of Oman: 0}",
)
def test_boats_and_submarines(expected, position):
    assert verdict(position) == expected


def test_a_full_track_takes_no_reserve():
    assert verdict("scenario: extended-buildup, turn: 1, orders: [{reserve_boats: 1, to: Persian Gulf}]") == "5.5.2.4"
    assert verdict("turn: 1, orders: [{reserve_boats: 1, to: Persian Gulf}]") == "legal"


def test_boats_and_mines_contest_sea_transport():
    found = effects("turn: 1, mines: [1, 2], allied: [2507], Diego Garcia: [1/7], orders: [{sealift: 1/7, to: 2507}]")
    figures = [(one.rule, *one.figures.values()) for one in found if one.rule.startswith("5")]
    assert figures == [("5.5.2.1", 2), ("5.5.5.1", 3)]
    assert not effects(
        "turn: 1, mines: [1], gulf: {Oman: full}, Diego Garcia: [1/7], orders: [{sealift: 1/7, to: Oman}]"
    )


FIRE = "{ssm: 1004, sea: Persian Gulf, use: strike}"


@table(
    f"""
    legal     | turn: 1, orders: [{FIRE}, {{ssm: 1004, sea: Persian Gulf, use: strike, phase: 2}}]
    5.5.3.5   | turn: 1, orders: [{FIRE}, {FIRE}]
    5.5.3.5   | turn: 1, orders: [{{ssm: 1104, sea: Persian Gulf, use: control}}]
    5.5.3.5   | turn: 1, orders: [{{ssm: 1004, sea: Gulf of Oman, use: movement}}]
    5.5.3.5   | turn: 2, points: {{Iran: {{ssm: 0}}}}, orders: [{FIRE}]
    ? points  | turn: 2, orders: [{FIRE}]
    legal     | turn: 2, orders: [{{detect: 1004, count: 6}}]
    12.1      | turn: 2, orders: [{{detect: 1004, count: 7}}]
    5.5.3.3   | turn: 2, orders: [{{detect: 1304}}]
    5.5.3.3.1 | scenario: persian-incursion, turn: 2, orders: [{{detect: 1004, count: 4}}]
    legal     | scenario: persian-incursion, turn: 2, options: [16.13.2], orders: [{{detect: 1004, count: 4}}]
    13.2      | turn: 2, points: {{US: {{strike: 7}}}}, orders: [{{strike_points: 3, at: 1204}}]
    legal     | scenario: persian-incursion, turn: 2, points: {{US: {{strike: 7}}}}, orders: [{{strike_points: 6, at: 1204}}]
    13.2.3    | scenario: persian-incursion, turn: 2, points: {{US: {{strike: 7}}}}, orders: [{{strike_points: 7, at: 1204}}]
    13.2.3    | scenario: persian-incursion, turn: 2, points: {{US: {{strike: 7}}}}, orders: [{{strike_points: 1, at: 1004}}]
    13.2.3    | scenario: persian-incursion, turn: 1, points: {{US: {{strike: 9}}}}, orders: [{{strike_points: 4, at: Persian Gulf}}, {{strike_points: 4, at: Persian Gulf Inshore}}]
    13.2      | scenario: persian-incursion, turn: 1, points: {{US: {{strike: 3}}}}, orders: [{{strike_points: 4, at: Persian Gulf}}]
    """,
    "Persian Gulf: [SAG], detected: [Persian Gulf], ssm: [{hex: 1004, real: true}, {hex: 1104, real: false}, {hex: 1204, real: true, state: detected}]",
)
def test_ssms(expected, position):
    assert verdict(position) == expected


SUBMARINE = "Persian Gulf: [SAG], detected: [Persian Gulf], orders: [{submarine: Persian Gulf}]"


@table(
    f"""
    legal   | patrol_boats: {{Gulf of Oman: 1A}}, Gulf of Oman Inshore: [SAG], detected: [Gulf of Oman Inshore], orders: [{{sortie: Gulf of Oman Inshore}}]
    legal   | {SUBMARINE}
    5.5.4   | points: {{Iran: {{submarines: 0}}}}, {SUBMARINE}
    5.5.3.3 | scenario: any-old-port, orders: [{{detect: 4115}}]
    13.2    | scenario: qeshm-if-you-can, patrol_boats: {{Persian Gulf: 1A, Gulf of Oman: 1A}}, orders: [{{strike_points: 6, at: Persian Gulf}}, {{strike_points: 6, at: Gulf of Oman}}]
    13.2    | scenario: strategic-surprise, points: {{US: {{strike: 7}}}}, orders: [{{strike_points: 1, at: Persian Gulf}}]
    legal   | scenario: persian-incursion, Persian Gulf Inshore: [SAG], detected: [], orders: [{{sortie: Persian Gulf Inshore}}]
    legal   | scenario: any-old-port, orders: [{{strike_points: 1, at: Gulf of Oman}}]
    """,
    "turn: 1",
)
def test_what_a_scenario_starts_with(expected, position):
    assert verdict(position) == expected


@table(
    f"""
    5.5.3.5.3  | orders: [{FIRE}]
    5.5.3.5.3  | Persian Gulf: [SAG], detected: [], orders: [{FIRE}]
    5.5.3.5.3  | Gulf of Oman: [SAG], 4019: [CVN BG 1], detected: [Gulf of Oman, 4019], orders: [{FIRE}]
    ? detected | Persian Gulf Inshore: [SAG], orders: [{FIRE}]
    legal      | 1010: [SAG], detected: [1010], orders: [{FIRE}]
    5.5.3.5.3  | 1010: [SAG], detected: [1011], orders: [{FIRE}]
    legal      | scenario: persian-incursion, points: {{Iran: {{ssm: 1}}}}, 1010: [SAG], orders: [{FIRE}]
    """,
    "turn: 1, ssm: [{hex: 1004, real: true}]",
)
def test_an_ssm_strikes_a_detected_ship_in_its_sea(expected, position):
    assert verdict(position) == expected


TWO_COMBATS = "sequence: [{combat: allied}, {movement: allied}, {combat: non_allied}]"
STRAIT = "hexes: {3219: {sea: both}}, 3219: [AMPH 1]"


@table(
    f"""
    legal   | orders: [{{sortie: 1010}}, {{sortie: 4019}}]
    5.5.2.2 | orders: [{{sortie: 1010, count: 2}}]
    5.5.2.2 | Gulf of Oman Inshore: [AMPH 1], orders: [{{sortie: 4019}}, {{sortie: Gulf of Oman Inshore}}]
    legal   | orders: [{{sortie: 1010}}, {{sortie: 1010, turn: 2}}]
    legal   | {STRAIT}, orders: [{{sortie: 3219, count: 2}}]
    5.5.2.2 | {STRAIT}, orders: [{{sortie: 3219, count: 2}}, {{sortie: 1010}}]
    legal   | options: [16.16], orders: [{{sortie: 1010, count: 3}}]
    5.5.2.2 | options: [16.16], orders: [{{sortie: 1010, count: 4}}]
    legal   | scenario: persian-incursion, {TWO_COMBATS}, orders: [{{sortie: 1010, count: 2}}]
    5.5.2.2 | scenario: persian-incursion, {TWO_COMBATS}, orders: [{{sortie: 1010, count: 3}}]
    5.5.2.2 | scenario: persian-incursion, orders: [{{sortie: 1010, count: 2}}]
    5.5.2.2 | {TWO_COMBATS}, orders: [{{sortie: 1010, count: 2}}]
    """,
    "turn: 1, 1010: [SAG], 4019: [CVN BG 1], detected: [1010, 4019, 3219, Gulf of Oman Inshore]",
)
def test_a_track_makes_one_sortie(expected, position):
    assert verdict(position) == expected


def on_the_boats(points):
    return f"orders: [{{strike_points: {points // 2}, at: Persian Gulf}}, {{strike_points: {points - points // 2}, at: Gulf of Oman}}]"


@table(
    f"""
    legal    | scenario: any-old-port, turn: 1, {on_the_boats(11)}
    13.2     | scenario: any-old-port, turn: 1, {on_the_boats(12)}
    legal    | scenario: any-old-port, turn: 2, {on_the_boats(12)}
    13.2     | scenario: any-old-port, turn: 2, points: {{US: {{air: 3}}}}, {on_the_boats(9)}
    legal    | scenario: persian-incursion, turn: 2, {on_the_boats(3)}
    ? points | scenario: persian-incursion, turn: 2, {on_the_boats(4)}
    legal    | scenario: persian-incursion, turn: 2, 4019: [SAG, CVN BG 1, AMPH 1], {on_the_boats(5)}
    ? points | scenario: persian-incursion, turn: 2, 4019: [SAG, CVN BG 1, AMPH 1], {on_the_boats(6)}
    legal    | scenario: persian-incursion, turn: 2, points: {{US: {{air: 4}}}}, {on_the_boats(7)}
    13.2     | scenario: persian-incursion, turn: 2, points: {{US: {{air: 4}}}}, {on_the_boats(8)}
    """,
    "patrol_boats: {Persian Gulf: 1B, Gulf of Oman: 1B}",
)
def test_air_points_become_strike_points(expected, position):
    assert verdict(position) == expected


def test_the_air_points_given_up_are_reported_13_2_1():
    found = [effects(f"scenario: any-old-port, turn: 1, {on_the_boats(points)}") for points in (7, 9)]
    assert [[one.figures for one in each] for each in found] == [[], [{"air": 4}]]


RESERVE = "patrol_boats: {Persian Gulf: 0}, orders: [{reserve_boats: 1, to: Persian Gulf}]"
SALVO = "{ballistic: non_allied, at: UAE, count: 3, turn: 4}"


@table(f"""
    legal   | scenario: extended-buildup, turn: 1, destroyed: [2507, 2606, 3918, 2309], {RESERVE}
    5.5.2.5 | scenario: extended-buildup, turn: 1, destroyed: [2507, 2606, 3918, 6018], {RESERVE}
    5.5.2.5 | scenario: persian-incursion, turn: 3, {RESERVE}
    5.5.5.3 | turn: 1, air_supremacy: false, ships_near_strait: true, orders: [{{mine: Strait of Hormuz, boats: Persian Gulf}}]
    legal   | turn: 3, intervention: {{PRC: 1}}, points: {{Iran: {{ballistic: 1}}}}, orders: [{SALVO}]
    14.2    | turn: 3, points: {{Iran: {{ballistic: 1}}}}, orders: [{SALVO}]
    14.3.2  | turn: 3, options: [16.11], nuclear_release: true, orders: [{{nuclear: allied, at: OMZ1, count: 11}}]
""")
def test_what_is_left_in_hand(expected, position):
    assert verdict(position) == expected
