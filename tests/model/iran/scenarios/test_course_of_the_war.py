# ruff: noqa: E501 - a case keeps to one line
"""The moves before play, the score, the weather, nuclear attacks, and nations that join or leave."""

import pytest
from helpers.gulf import advanced, chances, check, following, plan, verdict
from helpers.verdicts import table

STANDARD = "scenario: persian-incursion"
WALK = "3918: [1/2], orders: [{march: 1/2, path: [4018]}]"
BOMBERS = "intervention: {Russia: 2}, Russia: [Russia Tu-95 1, Russia Su-34]"


@table(
    f"""
    legal   | {WALK}
    legal   | turn: 1, sequence: [{{movement: allied}}, {{movement: non_allied}}], {WALK}
    17.2    | turn: 2, {WALK}
    17.1    | scenario: any-old-port, {WALK}
    17.2    | 3918: [1/2], orders: [{{march: 1/2, path: [4018], turn: 2}}]
    legal   | 3918: [1/2, 2/2], 2507: [AH-1 1], orders: [{{airlift: 1/2, to: 6018}}, {{sealift: 2/2, to: 6018}}, {{rebase: AH-1 1, to: 3918}}]
    5.2.1   | 3918: [1/2, 2/2], orders: [{{airlift: 1/2, to: 6018}}, {{airlift: 2/2, to: 6018}}]
    17.2    | counters: {{1/2: {{airborne: true, stacking: 1}}}}, 3918: [1/2], orders: [{{paradrop: 1/2, to: 4010}}]
    17.2    | gulf: {{Oman: full}}, Diego Garcia: [173 Abn], orders: [{{airlift: 173 Abn, to: Oman}}]
    17.2    | 2507: [AH-1 1], orders: [{{sealift: AH-1 1, to: 3918}}]
    17.2    | {BOMBERS}, orders: [{{rebase: Russia Su-34, to: Iran}}]
    6.2.2.1 | OMZ1: [25 Cdo], orders: [{{overland: 25 Cdo, to: OMZ2}}]
    legal   | {BOMBERS}, orders: [{{ballistic: non_allied, at: UAE, count: 4}}, {{cruise: Russia Tu-95 1, at: Oman}}]
    17.7    | {BOMBERS}, orders: [{{ballistic: non_allied, at: UAE, count: 5}}, {{cruise: Russia Tu-95 1, at: Oman}}]
    legal   | {STANDARD}, {WALK}
    17.1.3  | {STANDARD}, 3918: [25 Cdo], orders: [{{march: 25 Cdo, path: [4018]}}]
    17.1.3  | {STANDARD}, 3918: [1/2], orders: [{{sealift: 1/2, to: 6018}}]
    """,
    "pre_game: true",
)
def test_before_play(expected, position):
    assert verdict(position) == expected


@pytest.mark.parametrize(("scenario", "rule"), [("strategic-surprise", "17.6"), ("extended-buildup", "17.8")])
def test_each_advanced_scenario_has_five_missile_attacks(scenario, rule):
    orders = "orders: [{ballistic: non_allied, at: UAE, count: 5}, {cruise: Russia Tu-95 1, at: Oman}]"
    assert verdict(f"scenario: {scenario}, pre_game: true, {BOMBERS}, {orders}") == rule


def test_the_moves_before_play_are_planned_and_lead_to_turn_1():
    start = f"pre_game: true, {BOMBERS}, 3918: [1/2]"
    assert plan(f"{start}, goals: [{{ground: 6018, points: 2, side: non_allied}}]").status == "optimal"
    orders = "{airlift: 1/2, to: 6018}, {ballistic: non_allied, at: UAE, count: 4}, {cruise: Russia Tu-95 1, at: Oman}"
    answer = advanced(f"{start}, orders: [{orders}]")
    after = answer.scenario["position"]
    assert (int(after["turn"]), "pre_game" in after, after["units"]["6018"]) == (1, False, ["1/2"])
    assert (int(after["points"]["Iran"]["ballistic"]), after["grounded"]) == (31, ["Russia Tu-95 1"])
    assert [one.text for one in answer.to_correct] == ["Strikes"]


VP = "vp: {allied: 10, non_allied: 20}"
SHORT = "scenario: any-old-port"


@table(f"""
    nothing                            | turn: 3
    2.7 16                             | turn: 3, {VP}
    2.7 12, 2.7 5                      | turn: 3, {VP}, allied: [2507, Siri]
    2.7 10, 2.7 2                      | turn: 3, {VP}, allied: [2507, Siri], destroyed: [2507, Lavan]
    2.7 10                             | base: printed, turn: 3, petroleum: 5
    2.7 16, 17.6 Allied                | scenario: strategic-surprise, turn: 1, vp_this_turn: {{non_allied: 30}}
    2.7 16, 17.6 Iran's side 0 30 10   | scenario: strategic-surprise, turn: 2, vp_this_turn: {{non_allied: 30}}
    2.7 14, 2.7 2, 17.7 the Allies 5 4 12 | turn: 2, allied: [Siri], vp_this_turn: {{allied: 3, non_allied: 4}}
    2.7 16, 17.8 the Allies 1 0 20     | scenario: extended-buildup, turn: 2, vp_this_turn: {{allied: 1}}
    2.7 16, 17.1.3 the Allies 1 0 12   | {STANDARD}, turn: 2, vp_this_turn: {{allied: 1}}
    2.7 16, 17.1.2 Contested           | {SHORT}, turn: 2, vp_this_turn: {{allied: 1}}
    2.7 16, 17.1.2 neither side 1 1    | {SHORT}, turn: 3, vp_this_turn: {{allied: 1, non_allied: 1}}
    2.7 16, 17.1.1 Allied              | scenario: qeshm-if-you-can, turn: 1, vp_this_turn: {{allied: 1}}
    2.7 16, 17.1.1 the Allies 1 0      | scenario: qeshm-if-you-can, turn: 3, vp_this_turn: {{allied: 1}}
    17.1.2 0                           | {SHORT}, turn: 4, objectives: [6018], allied: [6018]
    17.1.1 1                           | scenario: qeshm-if-you-can, turn: 4, objectives: [2309, 2409], allied: [2309]
""")
def test_the_score(expected, position):
    found = following(position, "2.7", "17.1.1", "17.1.2", "17.1.3", "17.6", "17.7", "17.8").split(", ")
    assert ", ".join(one for one in found if "Allied " not in f"{one[4:]}") == expected


def test_the_petroleum_of_an_unknown_map_is_asked_for_and_changes_no_verdict():
    answer = check(f"base: printed, turn: 3, {VP}, petroleum: 6, ssm: []")
    needs = {need.line.partition(":")[0] for one in answer.effects for need in one.needs}
    assert (answer.verdict, needs) == ("legal", {"facilities"})


def test_advance_adds_the_turns_vp_and_the_petroleum():
    after = advanced(f"turn: 3, {VP}, allied: [Siri], vp_this_turn: {{allied: 4}}").scenario["position"]
    assert ({side: int(vp) for side, vp in after["vp"].items()}, "vp_this_turn" in after) == (
        {"allied": 16, "non_allied": 34},
        False,
    )


@pytest.mark.parametrize(
    ("position", "drm", "storms"),
    [
        ("season: dry, weather: clear", -1, True),
        ("season: wet, weather: clear", 1, True),
        ("season: wet, weather: storm", 1, False),
        (f"{SHORT}, weather: clear", 1, False),
    ],
)
def test_the_odds_of_the_weather_agree_with_enumeration(position, drm, storms):
    weather = [0 if roll + drm <= 5 else 2 if roll + drm >= 8 and storms else 1 for roll in range(10)]
    found = [int(one) for one in chances(f"turn: 2, {position}", "4.0").split()]
    assert [one for one in found if one] == [weather.count(one) for one in range(3) if one in weather]


RELEASED = "options: [16.8], nuclear_release: true, points: {US: {nuclear: 9}}, detected: [4010]"
AERIAL = "options: [16.11, 16.12], points: {Iran: {nuclear: 1}}"


@table(
    f"""
    14.3.4               | {RELEASED}, 4010: [1/2], orders: [{{nuclear: allied, at: 4010}}]
    14.3.4, 14.3.7 -2    | {RELEASED}, orders: [{{nuclear: allied, at: OMZ1}}]
    14.3.4               | {AERIAL}, 4019: [SAG], detected: [4019], orders: [{{nuclear: non_allied, at: 4019}}]
    """,
    "turn: 2",
)
def test_a_full_yield(expected, position):
    assert following(position, "14.3.4", "14.3.7") == expected


def test_the_rolls_after_a_nuclear_attack():
    everyone = "gulf: {Oman: bases, Qatar: full, UAE: full, Saudi Arabia: full}, intervention: {Commonwealth: 1, France: 1, %s: 3}"
    attack = f"turn: 2, {RELEASED}, orders: [{{nuclear: allied, at: 4010, count: 2}}]"
    hit, missed = f"{attack}, {everyone % 'Russia'}, 4010: [11 Gds]", f"{attack}, {everyone % 'PRC'}, 4010: [1/2]"
    assert sorted(chances(hit, "14.3.9").split(", ")) == ["2 8"] * 6 + ["4 6"]
    assert chances(missed, "14.3.9").split(", ") == ["2 8"] * 7
    assert chances(f"{missed}, nuclear_markers: [5010]", "14.3.9") == "no roll"
    assert [chances(one, "14.3.10") for one in (f"{hit}, nuclear_markers: [5010]", missed)] == ["4 6", "1 9"]


FRANCE = "intervention: {France: 3}"
JOINS = f"{FRANCE}, joined: {{France: {{turn: 4, level: 2}}}}"
JET = "gulf: {Oman: bases}, Oman Basing Box: [France Rafale 1], 4010: [2e REP], 4011: [1/2]"
LEAVING = f"{FRANCE}, withdrawing: [France]"


@table(
    f"""
    legal    | {JOINS}, orders: [{{arrive: 2e REP, to: Diego Garcia}}]
    8.1      | {FRANCE}, orders: [{{arrive: 2e REP, to: Diego Garcia}}]
    8.1      | {JOINS}, Diego Garcia: [2e REP]
    legal    | {JOINS}, USA/Guam: [France Rafale 1]
    legal    | {JOINS}, counters: {{1 RCP: {{arrives: 2}}}}, orders: [{{arrive: 1 RCP, to: Diego Garcia, turn: 5}}]
    8.1      | {JOINS}, counters: {{1 RCP: {{arrives: 4}}}}, orders: [{{arrive: 1 RCP, to: Diego Garcia}}]
    legal    | gulf: {{UAE: full}}, joined: {{UAE: {{turn: 4}}}}, orders: [{{arrive: UAE 1, to: UAE}}]
    legal    | {LEAVING}, {JET}, orders: [{{strike: France Rafale 1, at: 4011}}]
    14.3.9   | {LEAVING}, {JET}, orders: [{{strike: France Rafale 1, at: 4011, phase: 2}}]
    14.3.9   | {LEAVING}, {JET}, orders: [{{attack: 2e REP, at: 4011}}]
    legal    | {LEAVING}, {JET}, orders: [{{support: France Rafale 1, at: 4010}}]
    14.3.9.2 | {LEAVING}, {JET}, orders: [{{support: France Rafale 1, at: 4011}}]
    14.3.9   | {LEAVING}, counters: {{1 RCP: {{arrives: 4}}}}, orders: [{{arrive: 1 RCP, to: Diego Garcia}}]
    14.3.9.6 | {LEAVING}, {JET}, orders: [{{superiority: France Rafale 1, turn: 5}}]
    14.3.9.6 | {FRANCE}, withdrawn: [France], Diego Garcia: [2e REP]
    14.3.9.7 | gulf: {{Oman: full}}, withdrawn: [Oman], Oman: [1/7]
    14.3.9.7 | gulf: {{Oman: full}}, withdrawn: [Oman], Diego Garcia: [1/7], orders: [{{sealift: 1/7, to: Oman}}]
    17.1.2   | {SHORT}, objectives: [4010]
    17.1.2   | {SHORT}, objectives: [3918, 6018]
    17.1.1   | scenario: qeshm-if-you-can, objectives: [2507]
    6.1.1.1  | 4010: [1/7, 1/2]
    legal    | 4010: [1/7, 1/2], shared: [4010]
    """,
    "turn: 4",
)
def test_joining_leaving_and_meeting(expected, position):
    assert verdict(position) == expected


def test_a_level_that_is_reached_in_play_costs_nothing():
    assert check(f"turn: 4, {JOINS}").starting_vp == check("turn: 4, intervention: {France: 2}").starting_vp


def test_advance_takes_a_nation_out_and_brings_a_struck_one_in():
    missile = "points: {Iran: {ballistic: 1}}, orders: [{ballistic: non_allied, at: Oman}]"
    answer = advanced(f"turn: 4, {LEAVING}, {JET}, {missile}")
    after = answer.scenario["position"]
    assert (after["units"], after["withdrawn"], answer.next.verdict) == ({"4011": ["1/2"]}, ["France"], "legal")
    assert (answer.scenario["choices"]["gulf"], int(after["joined"]["Oman"]["turn"])) == ({"Oman": "full"}, 4)


STRUCK = "{ballistic: non_allied, at: UAE}"


@table(
    f"""
    legal    | orders: [{STRUCK}, {{arrive: UAE 1, to: UAE}}]
    8.1      | orders: [{STRUCK}, {{arrive: UAE 1, to: UAE, turn: 5}}]
    """,
    "turn: 4, gulf: {UAE: bases}, points: {Iran: {ballistic: 1}}",
)
def test_a_struck_gulf_allys_forces_arrive_in_the_same_turn_and_no_later(expected, position):
    assert verdict(position) == expected


@pytest.mark.parametrize(("box", "expected"), [("UAE", "legal"), ("Oman", "17.4.1.2")])
def test_a_nuclear_marker_brings_in_even_a_neutral_gulf_ally(box, expected):
    orders = f"orders: [{{nuclear: non_allied, at: {box}}}, {{arrive: UAE 1, to: UAE}}]"
    assert verdict(f"turn: 4, options: [16.11, 16.12], points: {{Iran: {{nuclear: 1}}}}, {orders}").startswith(expected)


def test_advance_notes_a_drop_among_the_enemy():
    drop = "Diego Garcia: [173 Abn], 4011: [1/2], orders: [{paradrop: 173 Abn, to: 4011}]"
    answer = advanced(f"turn: 2, {drop}")
    assert (answer.scenario["position"]["shared"], answer.next.verdict) == (["4011"], "legal")


RUSSIAN = f"{STANDARD}, options: [16.13.3], orders: [{{arrive: 83 Gds, to: OMZ1}}]"
TAKEN = "scenario: qeshm-if-you-can, 2606: [1/7], 1507: [2/7], 3918: [3/7]"
GAS = "options: [16.8], points: {Iran: {chemical: 2}}, 4010: [1/7], 4011: [MoM HQ, IRIN Marine HQ]"


@table(
    f"""
    8.2.1.2 | air_superiority: non-allied, {RUSSIAN}
    legal   | air_superiority: contested, {RUSSIAN}
    legal   | air_superiority: non-allied, out_of_use: [2606], allied: [6018], {RUSSIAN}
    legal   | air_superiority: non-allied, out_of_use: [2606], hexes: {{6018: {{stacking: 1}}}}, {RUSSIAN}
    legal   | {TAKEN}, 6018: [1/4], orders: [{{arrive: 25 Cdo, to: OMZ1}}, {{arrive: 35 Cdo, to: 1501}}]
    17.1.1  | {TAKEN}, 6018: [1/4], orders: [{{arrive: 25 Cdo, to: 1601}}]
    17.1.1  | {TAKEN}, orders: [{{arrive: 25 Cdo, to: OMZ1}}]
    16.8    | {GAS}, orders: [{{chemical: MoM HQ, at: 4010}}, {{chemical: MoM HQ, at: 4010}}]
    legal   | {GAS}, orders: [{{chemical: MoM HQ, at: 4010}}, {{chemical: IRIN Marine HQ, at: 4010}}]
    """,
    "turn: 2",
)
def test_arrival_priority_and_chemical_markers(expected, position):
    assert verdict(position) == expected


def test_the_carrier_of_strategic_surprise_is_placed_by_a_die():
    assert chances("scenario: strategic-surprise, orders: [{place: CVN BG 1, to: Gulf of Oman}]", "17.6") == "3 7"
