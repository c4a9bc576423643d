# ruff: noqa: E501 - a case keeps to one line
from helpers.gulf import check, effects, verdict
from helpers.verdicts import table

BASES = "turn: 2, gulf: {Oman: full, Qatar: full, UAE: full}, intervention: {France: 3, Russia: 3}"


def following(position):
    shown = (one for one in effects(position) if not one.rule.startswith(("10", "11")))
    return ", ".join(" ".join([one.rule, *map(str, one.figures.values())]) for one in shown) or "nothing"


@table(
    """
    legal  | USA/Diego Garcia: [B-1B 1], orders: [{strike: B-1B 1, at: 2507}]
    8.4.1  | USA/Diego Garcia: [F-16 1], orders: [{strike: F-16 1, at: 2507}]
    ? units| base: printed, USA/Diego Garcia: [F-16 1], orders: [{superiority: F-16 1}]
    13.3   | Russia: [Su-34], orders: [{strike: Su-34, at: Oman}]
    13.3   | Russia: [Su-34], orders: [{superiority: Su-34}]
    legal  | Russia: [Su-34], counters: {Su-34: {range: long}}, orders: [{strike: Su-34, at: Oman}]
    13.3   | Oman Basing Box: [F-16 1], orders: [{superiority: F-16 1}, {strike: F-16 1, at: 2507}]
    13.3   | 3918: [1/2], orders: [{strike: 1/2, at: 2507}]
    legal  | Oman Basing Box: [Oman F-16], orders: [{superiority: Oman F-16}]
    16.7   | Oman Basing Box: [F-16 1], orders: [{escort: F-16 1, at: 2507}]
    legal  | Oman Basing Box: [F-16 1, F-16 2], orders: [{superiority: F-16 1}, {escort: F-16 1, at: 2507}, {strike: F-16 2, at: 2507}]
    3.5    | options: [16.7], Oman Basing Box: [Oman F-16], orders: [{escort: Oman F-16, at: 2507}]
    legal  | Qatar Basing Box: [F-16 1, France Rafale 1], orders: [{strike: F-16 1, at: 2507}, {strike: France Rafale 1, at: 2507}]
    13.4   | 2507: [1/2], 2407: [1/7], Qatar Basing Box: [F-16 1, Qatar Rafale], orders: [{support: F-16 1, at: 2507}, {support: Qatar Rafale, at: 2507}]
    legal  | Qatar Basing Box: [F-16 1, Qatar Rafale], orders: [{strike: F-16 1, at: 2507}, {strike: Qatar Rafale, at: 2507, alone: true}]
    legal  | Qatar Basing Box: [Qatar Typh, Qatar Rafale], orders: [{strike: Qatar Typh, at: 2507}, {strike: Qatar Rafale, at: 2507}]
    13.4   | rulings: {coordination: alone}, Qatar Basing Box: [Qatar Typh, Qatar Rafale], orders: [{strike: Qatar Typh, at: 2507}, {strike: Qatar Rafale, at: 2507}]
    legal  | USA/Diego Garcia: [F-16 1], orders: [{rebase: F-16 1, to: Oman Basing Box}]
    8.4.1  | USA/Diego Garcia: [B-1B 1], orders: [{rebase: B-1B 1, to: Oman Basing Box}]
    legal  | 2208: [1/7], 2209: [1/2], orders: [{attack: 1/7, at: 2209}]
    2.6.1  | 2208: [1/92 Arm], 2209: [1/7], orders: [{attack: 1/92 Arm, at: 2209}]
    legal  | 2208: [1/7], 2209: [1/2], counters: {1/7: {movement: motorized}}, orders: [{attack: 1/7, at: 2209}]
    16.7   | options: [16.7], Oman Basing Box: [F-16 1], orders: [{strike: F-16 1, at: 2507}, {escort: F-16 1, at: 2606}]
    7.0    | 2207: [1/7], 2209: [1/2], orders: [{attack: 1/7, at: 2209}]
    7.0    | 2207: [1/7], 2208: [1/2], 2206: [2/2], orders: [{attack: 1/7, at: 2208}, {attack: 1/7, at: 2206}]
    legal  | Siri: [1/7, 1/2], orders: [{attack: 1/7, at: Siri}]
    7.0    | Oman: [1/7], orders: [{attack: 1/7, at: Oman}]
    """,
    BASES,
)
def test_missions_and_attacks(expected, position):
    assert verdict(position) == expected


def attack(*units):
    return ", ".join(f"{{attack: {unit}, at: 4010}}" for unit in units)


@table(
    f"""
    nothing      | 4010: [2/2], 4011: [173 Abn, 2e REP], orders: [{attack("173 Abn", "2e REP")}]
    5.1          | 4011: [11 Gds, 25 Cdo]
    5.1, 7.1 2   | 4010: [2/2], 4011: [173 Abn, UAE 1], orders: [{attack("173 Abn", "UAE 1")}]
    nothing      | 4010: [2/2], 4011: [UAE 1, UAE 2], orders: [{attack("UAE 1", "UAE 2")}]
    7.2 1        | 4010: [1/7], 4011: [25 Cdo, 8 Najaf], orders: [{attack("25 Cdo", "8 Najaf")}]
    7.2 2        | 4010: [1/7], 4011: [25 Cdo, 8 Najaf, 1/2], orders: [{attack("25 Cdo", "8 Najaf", "1/2")}]
    7.3          | 4010: [1/7], 4011: [72 Ind, 1/92 Arm], orders: [{attack("72 Ind", "1/92 Arm")}]
    nothing      | 4010: [1/7], 4011: [72 Ind, 1/88 Arm], orders: [{attack("72 Ind", "1/88 Arm")}]
    2.6.1        | 2208: [1/7], 2209: [1/2], orders: [{{attack: 1/7, at: 2209}}]
    13.5         | 4010: [2/2], 4011: [UAE 1], Oman Basing Box: [F-16 1], orders: [{attack("UAE 1")}, {{support: F-16 1, at: 4010}}]
    nothing      | 4010: [2/2], 4011: [2e REP], Oman Basing Box: [F-16 1], orders: [{attack("2e REP")}, {{support: F-16 1, at: 4010}}]
    nothing      | options: [16.2], 4010: [UAE 1], 4011: [1/2], Oman Basing Box: [F-16 1], orders: [{{support: F-16 1, at: 4010}}]
    13.3.1       | Indian Ocean: [CVN BG 1], Carrier Basing Box: [EA-18G 1], orders: [{{strike: EA-18G 1, at: 4010}}]
    nothing      | Gulf of Oman: [CVN BG 1], Carrier Basing Box: [EA-18G 1], orders: [{{strike: EA-18G 1, at: 4010}}]
    6.4 1, 13.6.2 | points: {{Iran: {{ballistic: 1}}}}, orders: [{{ballistic: non_allied, at: UAE}}]
    """,
    BASES,
)
def test_modifiers(expected, position):
    assert following(position) == expected


@table(
    """
    legal  | USA/Diego Garcia: [B-52H 1], orders: [{cruise: B-52H 1, at: 2507}]
    13.3   | USA/Diego Garcia: [B-52H 1], orders: [{cruise: B-52H 1, at: 2507}, {cruise: B-52H 1, at: 2507, phase: 2}]
    17.2   | USA/Diego Garcia: [B-52H 2], orders: [{cruise: B-52H 2, at: 2507}]
    13.3   | USA/Diego Garcia: [B-52H 1], orders: [{cruise: B-52H 1, at: 2507}, {cruise: B-52H 1, at: 2606}]
    13.3   | USA/Diego Garcia: [B-52H 1], orders: [{cruise: B-52H 1, at: 2507, phase: 2}, {cruise: B-52H 1, at: 2606, phase: 2}]
    legal  | gulf: {UAE: full}, orders: [{ballistic: allied, at: Siri, phase: 2}, {ballistic: allied, at: 5013, phase: 2}]
    legal  | gulf: {UAE: full}, orders: [{ballistic: allied, at: Siri}, {ballistic: allied, at: 5013}]
    14.0   | USA/Diego Garcia: [F-15E 1], orders: [{cruise: F-15E 1, at: 2507}]
    legal  | Gulf of Oman: [SAG], orders: [{cruise: SAG, at: 2507}, {cruise: SAG, at: 2507, phase: 2}]
    14.0   | Gulf of Oman: [SAG], orders: [{cruise: SAG, at: 2507}, {cruise: SAG, at: 2606}]
    14.0   | Diego Garcia: [SAG], orders: [{cruise: SAG, at: 2507}]
    14.0   | Gulf of Oman: [SAG], points: {US: {cruise: 0}}, orders: [{cruise: SAG, at: 2507}]
    14.0   | scenario: persian-incursion, points: {US: {cruise: 1}}, Gulf of Oman: [SAG], orders: [{cruise: SAG, at: 2507}]
    14.1.1 | Indian Ocean: [SAG], orders: [{cruise: SAG, at: 2507}]
    legal  | intervention: {PRC: 2}, Indian Ocean: [SAG, PRC SAG], orders: [{cruise: PRC SAG, at: Indian Ocean, phase: 2}]
    legal  | intervention: {PRC: 2}, Indian Ocean: [SAG, PRC SAG], orders: [{cruise: SAG, at: Indian Ocean}, {cruise: PRC SAG, at: Diego Garcia}]
    14.1.1 | intervention: {PRC: 2}, Gulf of Oman: [PRC SAG], orders: [{cruise: PRC SAG, at: Diego Garcia}]
    legal  | orders: [{ballistic: non_allied, at: Oman, count: 5}, {ballistic: non_allied, at: Siri, count: 5, phase: 2}]
    14.2   | orders: [{ballistic: non_allied, at: Oman, count: 5}, {ballistic: non_allied, at: UAE}]
    14.2.2 | orders: [{ballistic: non_allied, at: Diego Garcia}]
    14.2.2 | orders: [{ballistic: allied, at: 2507}]
    legal  | 3918: [173 Abn], orders: [{ballistic: allied, at: 0101, count: 2}]
    14.2   | 3918: [173 Abn], orders: [{ballistic: allied, at: 0101, count: 3}]
    legal  | Diego Garcia: [173 Abn], orders: [{paradrop: 173 Abn, to: 4010}, {ballistic: allied, at: 0101, phase: 2}]
    legal  | gulf: {Oman: full}, orders: [{ballistic: allied, at: 5013}]
    14.2.2 | gulf: {Oman: full}, orders: [{ballistic: allied, at: 5012}]
    14.2.2 | gulf: {Oman: full}, orders: [{ballistic: allied, at: Siri}]
    legal  | gulf: {Qatar: full}, orders: [{ballistic: allied, at: 1002}]
    14.2.2 | gulf: {Qatar: full}, orders: [{ballistic: allied, at: 5013}]
    legal  | gulf: {Saudi Arabia: full}, orders: [{ballistic: allied, at: Siri}, {ballistic: allied, at: Siri, phase: 2}]
    14.2.2 | gulf: {Qatar: full}, orders: [{ballistic: allied, at: 5013, phase: 2}]
    ? hexes| base: printed, gulf: {UAE: full}, orders: [{ballistic: allied, at: 5013}]
    """,
    "turn: 1",
)
def test_missiles(expected, position):
    assert verdict(position) == expected


SEEN = "4010: [173 Abn], 4011: [MoM HQ, 1/2], Gulf of Oman: [SAG], detected: [4010, 4011, Gulf of Oman]"
IRANS = "{nuclear: non_allied, at: 4010}"


@table(
    f"""
    14.3.1        | orders: [{{nuclear: allied, at: 4011}}]
    legal         | options: [16.11], nuclear_release: true, orders: [{{nuclear: allied, at: 4011, count: 2}}, {{nuclear: allied, at: OMZ1}}]
    14.3.2        | options: [16.11], nuclear_release: true, orders: [{{nuclear: allied, at: 4011, count: 11}}]
    14.3.2        | options: [16.11], nuclear_release: true, points: {{US: {{nuclear: 0}}}}, orders: [{{nuclear: allied, at: 4011}}]
    14.3.3.1      | options: [16.11], nuclear_release: true, orders: [{{nuclear: allied, at: 2507}}]
    14.3.3.1      | options: [16.11], nuclear_release: true, orders: [{{nuclear: allied, at: Siri}}]
    14.3.3.1      | options: [16.11], ssm: [], allied: [4012], orders: [{{nuclear: non_allied, at: 4012}}]
    14.3.3.1      | options: [16.11], nuclear_release: true, hexes: {{4012: {{airbase: true, foreign: true}}}}, orders: [{{nuclear: allied, at: 4012, phase: 2}}]
    legal         | options: [16.11], nuclear_release: true, hexes: {{4012: {{airbase: true}}}}, orders: [{{nuclear: allied, at: 4012, phase: 2}}]
    14.3.1        | orders: [{IRANS}]
    legal         | options: [16.11], orders: [{IRANS}]
    14.3.3.1      | options: [16.11], orders: [{IRANS}, {{nuclear: non_allied, at: 4010, phase: 2}}]
    legal         | options: [16.11], rulings: {{nuclear-rate: phase}}, orders: [{IRANS}, {{nuclear: non_allied, at: 4010, phase: 2}}]
    16.11         | options: [16.11], rulings: {{nuclear-rate: phase}}, orders: [{IRANS}, {IRANS}]
    16.11         | options: [16.11], orders: [{{nuclear: non_allied, at: Qatar}}]
    legal         | options: [16.11, 16.12], orders: [{{nuclear: non_allied, at: Qatar}}]
    16.12         | options: [16.11, 16.12], orders: [{{nuclear: non_allied, at: Gulf of Oman}}]
    legal         | options: [16.11, 16.12], rulings: {{nuclear-at-sea: yes}}, orders: [{{nuclear: non_allied, at: Gulf of Oman}}]
    16.8          | orders: [{{chemical: MoM HQ, at: 4010}}]
    ? points      | options: [16.8], orders: [{{chemical: MoM HQ, at: 4010}}]
    16.8          | options: [16.8], points: {{Iran: {{chemical: 3}}}}, orders: [{{chemical: 1/2, at: 4010}}]
    legal         | options: [16.8], points: {{Iran: {{chemical: 3}}}}, orders: [{{chemical: MoM HQ, at: 4010}}, {{nuclear: allied, at: 4011, phase: 2}}]
    """,
    f"turn: 1, {SEEN}",
)
def test_special_weapons(expected, position):
    assert verdict(position) == expected


def test_special_weapons_give_vp_away():
    orders = "orders: [{chemical: MoM HQ, at: 4010}, {nuclear: non_allied, at: Qatar}]"
    answer = check(f"turn: 1, {SEEN}, options: [16.8, 16.11, 16.12], points: {{Iran: {{chemical: 3}}}}, {orders}")
    assert answer.np_spent == 5 + 15
    assert {"vp": 10, "percent": 30} in [one.figures for one in answer.effects]
