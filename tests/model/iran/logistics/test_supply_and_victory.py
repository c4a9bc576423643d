# ruff: noqa: E501 - a case keeps to one line
from helpers.gulf import check, effects, verdict
from helpers.verdicts import table


def said(position):
    return "; ".join(one.text.removesuffix(f" ({one.rule}).") for one in effects(position)) or "nothing"


SOURCE, NONE = "is an Allied Supply Source, with a range of 6 MP", "is Allied, but is no Supply Source as things stand"


@table(
    f"""
    6018 {SOURCE} | allied: [6018], seas: {{Gulf of Oman Inshore: contested}}
    6218 {NONE}   | allied: [6218]
    6218 {SOURCE} | allied: [6218], seas: {{Gulf of Oman Inshore: contested}}
    6018 {NONE}   | allied: [6018], seas: {{Gulf of Oman Inshore: allied}}, destroyed: [6018]
    6018 {SOURCE} | allied: [6018], seas: {{Gulf of Oman Inshore: allied}}, out_of_use: [6018]
    6018 {NONE}   | allied: [6018], seas: {{Gulf of Oman Inshore: allied}}, in_enemy_zoc: [6018]
    3918 {NONE}   | allied: [3918], seas: {{Gulf of Oman Inshore: contested}}
    3918 {SOURCE} | allied: [3918], seas: {{Gulf of Oman Inshore: allied}}
    2507 {NONE}   | allied: [2507], seas: {{Persian Gulf Inshore: allied}}, air_supremacy: false
    1507 {SOURCE} | allied: [1507], seas: {{Persian Gulf Inshore: allied}}, air_supremacy: true
    nothing       | scenario: persian-incursion, allied: [6018], seas: {{Gulf of Oman Inshore: allied}}
    The non-Allied units in Siri are in supply by sea | Siri: [1/2]
    The non-Allied units on Siri are isolated; The non-Allied units in Siri get no supply by sea | Siri: [1/2], seas: {{Persian Gulf Inshore: allied}}
    The Allied units on Siri are isolated; The Allied units in Siri get no supply by sea | Siri: [1/7], air_supremacy: false
    The Allied units in Siri get no supply by sea | Siri: [1/7], air_supremacy: true
    173 Abn is not isolated, wherever it is, while the Allies have Air Supremacy | 4010: [173 Abn, 1/7], air_supremacy: true
    """,
    "turn: 3, weather: clear",
)
def test_supply(expected, position):
    assert said(position) == expected


def test_qeshm_is_cut_off_with_its_inshore_box():
    assert [one.rule for one in effects("turn: 3, 2309: [1/7]")] == ["10.1", "11.4"]
    assert [one.rule for one in effects("turn: 3, weather: storm, 2309: [1/2]")] == ["11.4"]


OPEN = "allied: [3918], seas: {Gulf of Oman Inshore: contested}"


@table(
    f"""
    legal  | 1503: [1/2], orders: [{{trace: 1/2, path: [1502, 1501]}}]
    10.1   | 1503: [1/2], orders: [{{trace: 1/2, path: [1501]}}]
    10.1   | 1503: [1/2], orders: [{{trace: 1/2, path: [1502]}}]
    10.1   | 1503: [1/2], 1502: [173 Abn], orders: [{{trace: 1/2, path: [1502, 1501]}}]
    10.1   | 1503: [1/2], in_enemy_zoc: [1502], orders: [{{trace: 1/2, path: [1502, 1501]}}]
    legal  | 1503: [1/2], 1502: [2/2], in_enemy_zoc: [1502], orders: [{{trace: 1/2, path: [1502, 1501]}}]
    legal  | 4017: [1/7], {OPEN}, orders: [{{trace: 1/7, path: [4018, 3918]}}]
    10.1   | 4017: [1/7], {OPEN}, orders: [{{trace: 1/7, path: [3917, 3918]}}]
    10.1   | 4017: [1/7], allied: [3918], orders: [{{trace: 1/7, path: [4018, 3918]}}]
    legal  | 4017: [173 Abn], allied: [3918], orders: [{{trace: 173 Abn, path: [4018, 3918]}}]
    10.1   | 4017: [173 Abn], seas: {{Gulf of Oman Inshore: contested}}, orders: [{{trace: 173 Abn, path: [4018, 3918]}}]
    11.5.1 | seas: {{Gulf of Oman Inshore: allied}}, orders: [{{msu: 3918}}]
    11.5.1 | {OPEN}, orders: [{{msu: 3918}}]
    legal  | allied: [3918], seas: {{Gulf of Oman Inshore: allied}}, orders: [{{msu: 3918}}]
    11.0   | scenario: persian-incursion, allied: [3918], seas: {{Gulf of Oman Inshore: allied}}, orders: [{{msu: 3918}}]
    """,
    "turn: 3",
)
def test_paths_and_depots(expected, position):
    assert verdict(position) == expected


@table(
    """
    legal  | ssm: [], vp: {allied: 100, non_allied: 10}, orders: [{automatic_victory: allied}]
    15.2   | ssm: [], vp: {allied: 100, non_allied: 10}, orders: [{automatic_victory: allied}, {automatic_victory: allied}]
    17.7   | ssm: [], vp: {allied: 99, non_allied: 10}, orders: [{automatic_victory: allied}]
    15.2   | ssm: [{hex: 1004, real: false}], vp: {allied: 100, non_allied: 10}, orders: [{automatic_victory: allied}]
    15.2   | ssm: [], vp: {allied: 0, non_allied: 200}, orders: [{automatic_victory: non_allied}]
    ? ssm vp | orders: [{automatic_victory: allied}]
    17.1.2 | scenario: any-old-port, orders: [{automatic_victory: allied}]
    """,
    "turn: 3",
)
def test_automatic_victory(expected, position):
    assert verdict(position) == expected


SSMS = "ssm: [{hex: 1004, real: true}, {hex: 1104, real: true, damaged: true}, {hex: 1204, real: false}]"


@table(
    """
    30 Allied 60 Substantive     | vp: {allied: 100, non_allied: 10}
    30 Allied 59 Marginal        | vp: {allied: 99, non_allied: 10}
    30 non-Allied 30 Draw        | vp: {allied: 10, non_allied: 10}
    40 non-Allied 40 Marginal    | vp: {allied: 10, non_allied: 10}, rulings: {dummy-ssms: yes}
    30 Allied 110 Overwhelming   | vp: {allied: 140, non_allied: 0}
    """,
    f"turn: 16, petroleum: 2, {SSMS}",
)
def test_the_result(expected, position):
    at_the_end = (one for one in effects(position) if one.rule != "2.7")
    assert " ".join(str(figure) for one in at_the_end for figure in one.figures.values()) == expected


def test_a_result_that_hangs_on_a_missing_fact_asks_for_it():
    answer = check("base: printed, turn: 16, ssm: [], vp: {allied: 100, non_allied: 10}")
    assert answer.verdict == "legal"
    assert {need.line for one in answer.effects if one.rule != "2.7" for need in one.needs} == {"petroleum: NUMBER"}


def test_supply_is_not_judged_at_setup_11_4():
    assert effects("opening: clear, 2309: [25 Cdo], Siri: [35 Cdo]") == []


def test_a_storm_stops_allied_supply_by_sea_11_4():
    position = "turn: 3, weather: storm, Siri: [1/7], seas: {Persian Gulf Inshore: allied}"
    assert said(position) == "The Allied units in Siri get no supply by sea"
