# ruff: noqa: E501 - a case keeps to one line
from helpers.gulf import check, verdict
from helpers.verdicts import table


def moves(verb, place, *units):
    return "orders: [" + ", ".join(f"{{{verb}: {unit}, to: {place}}}" for unit in units) + "]"


PARAS = ("173 Abn", "82 Abn 1", "82 Abn 2", "82 Abn 3")
ISLAND = "Diego Garcia: [173 Abn, 82 Abn 1, 82 Abn 2, 82 Abn 3, 3-LAR, AH-1Z 1, 1/7]"


@table(
    f"""
    legal   | turn: 2, {moves("airlift", 3918, *PARAS[:3])}
    5.2.1   | turn: 2, {moves("airlift", 3918, *PARAS)}
    5.2.1   | turn: 3, counters: {{173 Abn: {{stacking: 3}}}}, {moves("airlift", 3918, *PARAS[:3])}
    legal   | turn: 4, counters: {{173 Abn: {{stacking: 3}}}}, {moves("airlift", 3918, *PARAS[:3])}
    5.2.1 8.3 | turn: 2, {moves("airlift", 3918, "3-LAR")}
    6.2.3.8 | turn: 2, counters: {{AH-1Z 1: {{air_transportable: true}}}}, {moves("airlift", 3918, "AH-1Z 1")}
    6.2.4   | turn: 2, {moves("airlift", 6218, "173 Abn")}
    6.2.4   | turn: 2, {moves("airlift", 6018, "173 Abn")}
    6.2.4   | turn: 2, out_of_use: [3918], {moves("airlift", 3918, "173 Abn")}
    8.3     | turn: 2, {moves("airlift", 3918, "1/7")}
    ? units | turn: 2, base: printed, hexes: {{3918: {{airfield: true}}}}, {moves("airlift", 3918, "173 Abn")}
    5.2     | turn: 2, orders: [{{airlift: 173 Abn, to: 3918}}, {{sealift: 173 Abn, to: 6218}}]
    5.2     | turn: 2, {moves("airlift", "Diego Garcia", "1/7")}
    6.2.1   | turn: 2, {moves("airlift", 3918, "2/7")}
    legal   | turn: 2, {moves("sealift", 6218, "3-LAR", "1/7")}
    5.2.2   | turn: 6, {moves("sealift", 6218, "3-LAR", "1/7", "173 Abn")}
    legal   | turn: 7, {moves("sealift", 6218, "3-LAR", "1/7", "173 Abn")}
    6.2.5   | turn: 2, {moves("sealift", 6018, "1/7")}
    6.2.5   | turn: 2, {moves("sealift", "Lavan", "1/7")}
    8.2.1.1 | turn: 2, hexes: {{6218: {{port_capacity: 2}}}}, {moves("sealift", 6218, "3-LAR", "1/7")}
    6.1.1.1 | turn: 2, {moves("sealift", "Siri", "3-LAR", "1/7")}
    legal   | turn: 2, {moves("paradrop", 4010, *PARAS[:2])}
    5.3     | turn: 2, counters: {{173 Abn: {{stacking: 3}}}}, {moves("paradrop", 4010, *PARAS[:2])}
    5.3     | turn: 2, {moves("paradrop", 4010, *PARAS[:3])}
    5.3     | turn: 2, {moves("paradrop", 4010, "1/7")}
    6.2.4   | turn: 2, {moves("paradrop", 1010, "173 Abn")}
    6.1.1   | turn: 2, {moves("paradrop", "Lavan", "173 Abn")}
    legal   | turn: 2, counters: {{173 Abn: {{stacking: 1}}}}, {moves("paradrop", "Lavan", "173 Abn")}
    """,
    f"scenario: persian-incursion, allied: [3918, 6218, Siri], {ISLAND}",
)
def test_allied_lift(expected, position):
    assert verdict(position) == expected


@table(
    f"""
    legal  | {moves("airlift", 6018, "1/2")}
    5.2.1  | {moves("airlift", 6018, "1/2", "2/2")}
    legal  | {moves("sealift", 2507, "1/2")}
    5.2.2  | {moves("sealift", 2507, "1/2", "2/2")}
    6.2.5  | seas: {{Persian Gulf Inshore: contested}}, {moves("sealift", 6018, "1/2")}
    6.2.5  | 1010: [SAG], {moves("sealift", 2507, "1/2")}
    legal  | 1010: [SAG], {moves("sealift", 6018, "1/2")}
    5.3    | counters: {{1/2: {{airborne: true}}}}, {moves("paradrop", 4010, "1/2")}
    legal  | OMZ1: [25 Cdo], {moves("overland", 1501, "25 Cdo")}
    legal  | OMZ2: [25 Cdo], {moves("overland", "OMZ1", "25 Cdo")}
    6.2.2  | OMZ3: [25 Cdo], {moves("overland", "OMZ1", "25 Cdo")}
    legal  | intervention: {{Russia: 3}}, Russia: [11 Gds], {moves("overland", "OMZ4", "11 Gds")}
    6.2.2  | OMZ2: [25 Cdo], {moves("overland", 1501, "25 Cdo")}
    6.2.5  | {moves("sealift", 4010, "1/2")}
    legal  | gulf: {{Oman: full, UAE: full}}, Oman: [173 Abn], {moves("overland", "UAE", "173 Abn")}
    ? card | allied: [6018], Diego Garcia: [{", ".join(PARAS)}], {moves("airlift", 6018, *PARAS)}
    legal  | allied: [6018], Diego Garcia: [{", ".join(PARAS)}], card: {{air transport: {{1: 2}}}}, {moves("airlift", 6018, *PARAS)}
    """,
    "turn: 2, 3918: [1/2, 2/2]",
)
def test_other_lift(expected, position):
    assert verdict(position) == expected


CALM = "patrol_boats: {Gulf of Oman: 0, Persian Gulf: 0}"


@table(
    f"""
    legal          | {CALM}, Gulf of Oman Inshore: [AMPH 1, 1/7], {moves("land", 4018, "1/7")}
    legal          | {CALM}, 4019: [AMPH 1, 1/7], {moves("land", 4018, "1/7")}
    2.3            | {CALM}, Gulf of Oman: [AMPH 1, 1/7], {moves("land", 4018, "1/7")}
    2.3            | {CALM}, Gulf of Oman Inshore: [AMPH 1, 1/7], {moves("land", 1007, "1/7")}
    2.3            | {CALM}, Gulf of Oman Inshore: [AMPH 1, 1/7], {moves("land", 4017, "1/7")}
    5.5.2.1        | patrol_boats: {{Gulf of Oman: 1A}}, Gulf of Oman Inshore: [AMPH 1, 1/7], {moves("land", 4018, "1/7")}
    legal          | {CALM}, 4019: [AMPH 1, 1/7], orders: [{{land: 1/7, to: 4018}}, {{msu: 4018}}]
    11.5.2         | {CALM}, 4019: [AMPH 1, 1/7], orders: [{{land: 1/7, to: 4018}}, {{msu: 4018, count: 2}}]
    legal          | patrol_boats: {{Gulf of Oman: 1A, Persian Gulf: 0}}, weather: clear, 4019: [AMPH 1, 1/7], orders: [{{shift_boats: 1, to: Persian Gulf}}, {{land: 1/7, to: 4018, turn: 3}}]
    ? patrol_boats | Gulf of Oman Inshore: [AMPH 1, 1/7], {moves("land", 4018, "1/7")}
    legal          | Persian Gulf Inshore: [AMPH 1, 1/7], {moves("land", "Siri", "1/7")}
    2.3            | Gulf of Oman Inshore: [AMPH 1, 1/7], {CALM}, {moves("land", "Siri", "1/7")}
    """,
    "turn: 2",
)
def test_amphibious_assaults(expected, position):
    assert verdict(position) == expected


AIR_ASSAULT = ("1/101", "2/101", "3/101")


@table(
    f"""
    legal    | UAE: [1/101], {moves("airmobile", 2601, "1/101")}
    legal    | Oman: [1/101], {moves("airmobile", 3814, "1/101")}
    6.2.3    | Oman: [1/101], {moves("airmobile", 3813, "1/101")}
    6.2.3    | UAE: [1/101], {moves("airmobile", 2613, "1/101")}
    6.2.3.8  | Diego Garcia: [1/101], {moves("airmobile", 3918, "1/101")}
    5.4      | UAE: [173 Abn], {moves("airmobile", 2607, "173 Abn")}
    5.4      | UAE: [1/101, 2/101, 3/101], {moves("airmobile", 2607, *AIR_ASSAULT)}
    legal    | UAE: [1/101, 2/101, 3/101], other_units: {{airmobile_points: 1}}, {moves("airmobile", 2607, *AIR_ASSAULT)}
    legal    | UAE: [1/101], {moves("airmobile", "Siri", "1/101")}
    6.2.3    | UAE: [1/101], {moves("airmobile", "Lavan", "1/101")}
    legal    | 2707: [1/101], {moves("airmobile", "Lavan", "1/101")}
    legal    | Lavan: [1/101], allied: [Lavan], {moves("airmobile", 2707, "1/101")}
    6.2.3    | 2807: [1/101], {moves("airmobile", "Lavan", "1/101")}
    ? hexes  | OMZ1: [25 Cdo], counters: {{25 Cdo: {{airmobile: true}}}}, {moves("airmobile", 1507, "25 Cdo")}
    legal    | UAE: [AH-64/101], allied: [2606], {moves("rebase", 2606, "AH-64/101")}
    6.2.3.9  | UAE: [AH-64/101], {moves("rebase", 2606, "AH-64/101")}
    6.2.3.9  | Diego Garcia: [AH-64/101], {moves("rebase", "UAE", "AH-64/101")}
    legal    | Gulf of Oman: [AMPH 1, AH-64/101], {moves("rebase", "UAE", "AH-64/101")}
    """,
    "scenario: persian-incursion, turn: 4, gulf: {UAE: full, Oman: full}",
)
def test_helicopters(expected, position):
    assert verdict(position) == expected


def test_no_rise_in_air_transport_can_have_come_by_turn_1_5_2_1():
    assert verdict(f"turn: 1, allied: [6018], Diego Garcia: {[*PARAS]}, {moves('airlift', 6018, *PARAS)}") == "5.2.1"


def test_an_advanced_game_asks_for_the_prcs_airmobile_points_after_turn_1_5_4():
    unit = "counters: {X: {nation: PRC, arm: ground, airmobile: true, arrives: 1}}, 2707: [X]"
    answer = check(
        f"scenario: extended-buildup, turn: 2, intervention: {{PRC: 4}}, {unit}, {moves('airmobile', 'Lavan', 'X')}"
    )
    assert any(need.line.startswith("points: {PRC") for need in answer.needs)
