# ruff: noqa: E501 - a case keeps to one line
"""Supply lines, Supply Points, replacements and repairs. On the practice set a line pays 1 MP a hex along the coast."""

import pytest
from helpers.gulf import advanced, following, plan, verdict
from helpers.verdicts import table

TO_ABBAS = "1907, 2007, 2107, 2207, 2307, 2407, 2507"
IRANS = f"1907: [1/2], orders: [{{supply: 1/2, path: [{TO_ABBAS[6:]}]}}]"
KONARAK = "allied: [6018], seas: {Gulf of Oman Inshore: contested}"
EAST = "path: [5918, 6018]"


@table(
    f"""
    legal    | {IRANS}
    11.1     | 1807: [1/2], orders: [{{supply: 1/2, path: [{TO_ABBAS}]}}]
    11.1.1   | allied: [2507], {IRANS}
    11.1     | 2107: [1/7], {IRANS}
    11.1     | in_enemy_zoc: [2107], {IRANS}
    legal    | in_enemy_zoc: [2107], 2107: [2/2], {IRANS}
    14.3.5.3 | nuclear_markers: [2107], {IRANS}
    legal    | nuclear_markers: [1907], {IRANS}
    11.0     | scenario: persian-incursion, {IRANS}
    11.1     | 2307: [1/2], orders: [{{supply: 1/2, path: [2507]}}]
    11.4     | hexes: {{2308: {{terrain: flat}}}}, depots: {{2308: Iran}}, 2309: [1/2], orders: [{{supply: 1/2, path: [2308], ends: depot}}]
    legal    | intervention: {{Russia: 3}}, 1502: [11 Gds], orders: [{{supply: 11 Gds, path: [1501]}}]
    11.3     | OMZ1: [1/2], orders: [{{supply: 1/2, path: [1501]}}]
    11.1     | 6019: [SAG], {KONARAK}, orders: [{{supply: SAG, path: [6018]}}]
    legal    | {KONARAK}, 5818: [1/7], orders: [{{supply: 1/7, {EAST}}}]
    11.1.1   | allied: [6018], 5818: [1/7], orders: [{{supply: 1/7, {EAST}}}]
    legal    | depots: {{2507: Iran}}, 1807: [1/2], orders: [{{supply: 1/2, path: [{TO_ABBAS}], ends: depot}}]
    11.2     | supply: {{depot: 1}}, depots: {{6018: US}}, 5818: [1/7], orders: [{{supply: 1/7, {EAST}, ends: depot}}]
    11.2     | depots: {{6018: Iran}}, 5818: [1/7], orders: [{{supply: 1/7, {EAST}, ends: depot}}]
    legal    | msus: {{6018: USMC}}, 5818: [1/7], orders: [{{supply: 1/7, {EAST}, ends: msu}}]
    11.2     | msus: {{6018: USMC}}, 5818: [173 Abn], orders: [{{supply: 173 Abn, {EAST}, ends: msu}}]
    11.5     | supply: {{msu: 1}}, msus: {{6018: US}}, 5818: [1/7], orders: [{{supply: 1/7, {EAST}, ends: msu}}]
    legal    | {KONARAK}, 5818: [173 Abn], orders: [{{msu: 6018}}, {{supply: 173 Abn, {EAST}, ends: msu, turn: 3}}]
    legal    | hexes: {{6018: {{terrain: urban}}}}, 5818: [1/2], orders: [{{iranian_msu: 6018}}, {{supply: 1/2, {EAST}, ends: msu, turn: 3}}]
    legal    | orders: [{{iranian_msu: OMZ2}}]
    11.5.4   | orders: [{{iranian_msu: 4012}}]
    """,
    "turn: 2",
)
def test_supply_lines(expected, position):
    assert verdict(position) == expected


US = "gulf: {Oman: bases}, Oman Basing Box: [F-16 1, F-16CJ 1, F-22 1], USA/Guam: [B-1B 1, F-15E 1], reduced: [F-16 1, F-22 1, B-1B 1, F-15E 1]"
RUSSIA = "intervention: {Russia: 3}"


@table(
    f"""
    11.2     | {KONARAK}, points: {{US: {{supply: 1}}}}, orders: [{{msu: 6018}}]
    legal    | {KONARAK}, points: {{US: {{supply: 2}}}}, orders: [{{msu: 6018}}]
    legal    | {KONARAK}, orders: [{{msu: 6018}}]
    legal    | {US}, points: {{US: {{supply: 2}}}}, orders: [{{replace: F-16 1}}, {{replace: F-15E 1}}]
    11.2     | {US}, points: {{US: {{supply: 1}}}}, orders: [{{replace: F-16 1}}]
    legal    | {US}, intervention: {{France: 1}}, points: {{US: {{supply: 1}}}}, orders: [{{replace: F-16 1}}]
    ? points | {US}, orders: [{{replace: F-16 1}}]
    8.6      | {US}, orders: [{{replace: B-1B 1}}]
    8.6      | {US}, points: {{US: {{supply: 3}}}}, orders: [{{replace: F-22 1}}]
    legal    | {US}, options: [16.6], points: {{US: {{supply: 3}}}}, orders: [{{replace: F-22 1}}]
    11.2     | {US}, options: [16.6], points: {{US: {{supply: 2}}}}, orders: [{{replace: F-22 1}}]
    8.7      | {US}, points: {{US: {{supply: 9}}}}, orders: [{{replace: F-16CJ 1}}]
    legal    | eliminated: [F-16 1], orders: [{{reconstitute: F-16 1, to: USA/Guam}}, {{replace: F-16 1, turn: 3}}]
    8.6      | eliminated: [F-16 1], orders: [{{reconstitute: F-16 1, to: USA/Guam}}, {{replace: F-16 1}}]
    11.2     | gulf: {{Oman: bases}}, points: {{US: {{supply: 1}}}}, eliminated: [F-16 1], orders: [{{reconstitute: F-16 1, to: Oman Basing Box}}]
    13.6     | eliminated: [F-16 1], points: {{US: {{supply: 9}}}}, orders: [{{reconstitute: F-16 1, to: Iran}}]
    legal    | {RUSSIA}, points: {{Russia: {{supply: 2}}}}, orders: [{{transfer_supply: 3, from: Russia}}]
    11.2     | {RUSSIA}, points: {{Russia: {{supply: 2}}}}, orders: [{{transfer_supply: 4, from: Russia}}]
    11.2     | {RUSSIA}, orders: [{{transfer_supply: 1, from: PRC}}]
    legal    | {RUSSIA}, counters: {{Mi-28: {{reconstitution: 1}}}}, eliminated: [Mi-28], orders: [{{reconstitute: Mi-28, to: Russia}}]
    8.6      | {RUSSIA}, points: {{Russia: {{supply: 2}}}}, eliminated: [Mi-28], orders: [{{reconstitute: Mi-28, to: OMZ1}}]
    """,
    "turn: 2",
)
def test_supply_points_and_aircraft(expected, position):
    assert verdict(position) == expected


LOST = "eliminated: [1/2, 2/2]"
TWO = "orders: [{reconstitute: 1/2, to: OMZ1}, {reconstitute: 2/2, to: 2507}]"
FRENCH = "turn: 5, intervention: {France: 3}, Diego Garcia: [2e REP], reduced: [2e REP], orders: [{replace: 2e REP}]"
PORT = "Diego Garcia: [SAG], orders: [{refit: SAG}]"


@table(f"""
    legal          | turn: 2, 4010: [1/2], reduced: [1/2], orders: [{{replace: 1/2}}]
    8.7            | turn: 1, 4010: [1/2], reduced: [1/2], orders: [{{replace: 1/2}}]
    8.7            | turn: 2, {LOST}, {TWO}
    ? replacements | turn: 3, {LOST}, {TWO}
    legal          | turn: 3, replacements: {{Iran: 1}}, {LOST}, {TWO}
    legal          | turn: 2, {LOST}, orders: [{{reconstitute: 1/2, to: OMZ1}}, {{reconstitute: 2/2, to: OMZ1, turn: 3}}]
    8.8            | turn: 2, {LOST}, orders: [{{reconstitute: 1/2, to: 4010}}]
    8.8            | turn: 2, {LOST}, 2507: [1/7], orders: [{{reconstitute: 1/2, to: 2507}}]
    8.8            | turn: 2, eliminated: [Su-24], orders: [{{reconstitute: Su-24, to: Russia}}]
    8.8            | turn: 2, 4010: [1/2], orders: [{{reconstitute: 1/2, to: OMZ1}}]
    8.7            | turn: 6, replacements: {{US: 0}}, eliminated: [1/7], orders: [{{reconstitute: 1/7, to: Diego Garcia}}]
    legal          | turn: 7, replacements: {{US: 0}}, eliminated: [1/7], orders: [{{reconstitute: 1/7, to: Diego Garcia}}]
    8.7            | turn: 2, gulf: {{UAE: full}}, UAE: [UAE 1], reduced: [UAE 1], orders: [{{replace: UAE 1}}]
    legal          | {FRENCH}
    8.7            | rulings: {{french-replacements: "no"}}, {FRENCH}
    8.7            | turn: 1, intervention: {{Commonwealth: 3, France: 3}}, Diego Garcia: [2 RAR, 2e REP], reduced: [2 RAR, 2e REP], orders: [{{replace: 2 RAR}}, {{replace: 2e REP}}]
    8.7            | turn: 1, {RUSSIA}, OMZ1: [11 Gds], reduced: [11 Gds], orders: [{{replace: 11 Gds}}]
    8.7            | turn: 1, intervention: {{PRC: 3}}, OMZ1: [127/Abn], reduced: [127/Abn], orders: [{{replace: 127/Abn}}]
    legal          | turn: 2, {PORT}
    6.2.7.1        | turn: 2, out_of_use: [Diego Garcia], {PORT}
    6.2.7.1        | turn: 2, Indian Ocean: [SAG], orders: [{{refit: SAG}}]
    6.2.7.1        | turn: 2, Diego Garcia: [1/7], orders: [{{refit: 1/7}}]
    3.3            | turn: 2, intervention: {{PRC: 2}}, 2507: [PRC SAG], orders: [{{refit: PRC SAG}}]
    legal          | turn: 2, orders: [{{repair: 3918}}]
    2.7            | turn: 2, hexes: {{5018: {{installation: true}}}}, orders: [{{repair: 5018}}]
    14.3.4         | turn: 2, nuclear_markers: [3918], orders: [{{repair: 3918}}]
""")
def test_replacement_points_and_repairs(expected, position):
    assert verdict(position) == expected


@pytest.mark.usefixtures("no_reasons")
def test_a_plan_reconstitutes_as_soon_as_the_points_allow():
    goal = "scenario: persian-incursion, replacements: {Iran: 0}, goals: [{ground: OMZ1, points: 4, side: non_allied}]"
    assert [plan(f"turn: 5, {LOST}, {goal}", turns=turns).status for turns in (1, 2)] == ["impossible", "optimal"]


def test_advance_carries_points_steps_and_msus():
    orders = "{reconstitute: 1/2, to: OMZ1}, {replace: 3/2}, {msu: 6018}, {transfer_supply: 2, from: Russia}"
    points = "replacements: {Iran: 2}, points: {US: {supply: 5}, Iran: {supply: 1}, Russia: {supply: 4}}"
    text = f"turn: 3, {RUSSIA}, {KONARAK}, {LOST}, 4010: [3/2], reduced: [3/2], {points}, orders: [{orders}]"
    assert following(text, "11.2.1") == "11.2.1 2"
    after = advanced(text).scenario["position"]
    assert (after["eliminated"], after["reduced"], after["msus"]) == (["2/2"], ["1/2"], {"6018": "US"})
    assert int(after["replacements"]["Iran"]) == 2 + 3 - 2 - 1
    assert [int(after["points"][one]["supply"]) for one in ("US", "Iran", "Russia")] == [5 - 2, 1 + 2, 4 + 1 - 2]
