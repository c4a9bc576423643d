# ruff: noqa: E501 - a case keeps to one line
"""Each rule that bears on an attack's odds, where it counts and where it does not.

In the practice set a unit attacks with 3, defends with 4 and has an ER of 5, and support is worth 2.
"""

import pytest
from helpers import gulf
from helpers.battles import checked, data_of, in_short
from helpers.verdicts import table

from staffwork import api


def on(target, *units, support=(), more=""):
    given = [f"{{attack: {one}, at: {target}{more}}}" for one in units]
    return f"orders: [{', '.join([*given, *(f'{{support: {one}, at: {target}}}' for one in support)])}]"


US = "4017: [1/7, 2/7, 173 Abn], 4018: [25 Cdo]"
IRAN = "4017: [1/7], 4018: [1/92 Arm, 72 Ind/SW, 25 Cdo], 4117: [3 AH]"
QATAR = "gulf: {Qatar: full}"
OCEAN = "Indian Ocean: [CVN BG 1], Carrier Basing Box: [F/A-18E 1]"
GAS = "options: [16.8], points: {Iran: {chemical: 1}}, 4016: [MoM HQ]"
TWICE = "sequence: [{movement: both, combat: both}, {movement: both, combat: both}]"


@table(
    f"""
    6:4 er 5:5 flat                                | {US}, {on(4018, "1/7", "2/7")}
    6:4 er 5:5 flat 7.1+1                          | {US}, {on(4018, "1/7", "173 Abn")}
    6:4 er 5:5 flat                                | {US}, counters: {{173 Abn: {{formation: US Marines}}}}, {on(4018, "1/7", "173 Abn")}
    6:4 er 5:5 flat 7.1+1 7.1+2                    | {US}, {QATAR}, 4118: [Qatar 1], {on(4018, "1/7", "Qatar 1")}
    3:4 er 4:5 flat efficiency<1                   | {QATAR}, 4017: [1/7, Qatar 1], 4018: [25 Cdo], {on(4018, "1/7")}
    3:8 er 5:4 rough efficiency>1                  | {QATAR}, 4017: [1/7, Qatar 1], 4018: [25 Cdo], {on(4017, "25 Cdo")}
    3:8 er 5:4 flat efficiency>1                   | intervention: {{Russia: 3}}, 4017: [1/7], 4018: [25 Cdo, 11 Gds], {on(4018, "1/7")}
    3:4 er 4:5 flat efficiency<1                   | intervention: {{Russia: 3}}, 4017: [25 Cdo, 11 Gds], 4018: [1/7], {on(4018, "25 Cdo")}
    8:4 er 5:5 rough                               | {IRAN}, {on(4017, "1/92 Arm", "72 Ind/SW")}
    6:4 er 5:5 rough 7.1+1                         | {IRAN}, {on(4017, "25 Cdo", "72 Ind/SW")}
    11:4 er 5:5 rough formations+1 7.1+1 7.2+1     | {IRAN}, {on(4017, "1/92 Arm", "25 Cdo", "3 AH")}
    2:4 er 5:5 flat                                | 2208: [1/7], 2209: [25 Cdo], {on(2209, "1/7")}
    1:4 er 5:5 flat                                | 2208: [1/7], 2209: [25 Cdo], combat: {{rounding: down}}, {on(2209, "1/7")}
    3:4 er 4:5 flat efficiency<1                   | {US}, options: [16.3], {on(4018, "1/7")}
    3:4 er 5:4 flat efficiency>1                   | intervention: {{Russia: 3}}, options: [16.13.3.1], 4017: [1/7], 4018: [11 Gds], {on(4018, "1/7")}
    3:4 er 3:1 flat efficiency>2                   | {US}, nuclear_markers: [4018], {on(4018, "1/7")}
    3:4 er 2:3 flat efficiency<1                   | {US}, nuclear_markers: [4017], {on(4018, "1/7")}
    3:4 er 1:3 rough efficiency<2                  | {IRAN}, nuclear_markers: [4018], {on(4017, "25 Cdo")}
    3:4 er 3:2 rough efficiency>1                  | {IRAN}, nuclear_markers: [4017], {on(4017, "25 Cdo")}
    3:4 er 5:5 cs 2:0 flat support-2               | {US}, {QATAR}, Qatar Basing Box: [F-16 1], {on(4018, "1/7", support=["F-16 1"])}
    3:4 er 5:5 cs 1:0 flat support-1               | {US}, {QATAR}, Qatar Basing Box: [Qatar Rafale], {on(4018, "1/7", support=["Qatar Rafale"])}
    3:4 er 5:5 cs 2:0 flat support-2               | {US}, {QATAR}, options: [16.2], Qatar Basing Box: [Qatar Rafale], {on(4018, "1/7", support=["Qatar Rafale"])}
    3:4 er 5:5 cs 0:2 rough support+2              | {IRAN}, {QATAR}, Qatar Basing Box: [F-16 1], {on(4017, "25 Cdo", support=["F-16 1"])}
    3:4 er 5:5 cs 9:0 flat support-4               | {US}, {QATAR}, counters: {{F-16 1: {{support: 9}}}}, Qatar Basing Box: [F-16 1], {on(4018, "1/7", support=["F-16 1"])}
    3:4 er 5:5 cs 2:0 flat support-2               | {US}, {OCEAN}, counters: {{F/A-18E 1: {{support: 5, carrier: CVN BG 1}}}}, {on(4018, "1/7", support=["F/A-18E 1"])}
    3:4 er 5:5 rough chemical-2                    | {IRAN}, {GAS}, orders: [{{attack: 25 Cdo, at: 4017}}, {{chemical: MoM HQ, at: 4017}}]
    3:4 er 5:5 flat city<1 town+1 city+1 installation+1 | {US}, hexes: {{4018: {{city: true, town: true, airbase: true}}}}, {on(4018, "1/7")}
    3:4 er 5:5 flat remainder-1                    | {US}, combat: {{remainder: -1}}, {on(4018, "1/7")}
    6:4 er 5:5 flat                                | {US}, combat: {{remainder: -1}}, {on(4018, "1/7", "2/7")}
    3:4 er 5:5 flat 9.9<1                          | {US}, modifiers: [{{id: 9.9, shift: -1, when: place.coast}}, {{id: 9.8, drm: 1, when: place.qeshm}}], {on(4018, "1/7")}
    13:4 er 5:5 rough 9.7+2                        | {IRAN}, modifiers: [{{id: 9.9, attack: unit.attack, when: unit.movement == 'mechanized'}}, {{id: 9.7, drm: 2, when: origin.coast}}], {on(4017, "1/92 Arm", "72 Ind/SW")}
    6:4 er 5:5 flat; 3:4 er 5:5 flat               | {US}, {TWICE}, orders: [{{attack: 1/7, at: 4018}}, {{attack: 2/7, at: 4018}}, {{attack: 173 Abn, at: 4018, segment: 2}}]
    3:4 er 5:5 flat; 7:4 er 5:5 flat 7.1+1         | {US}, {TWICE}, modifiers: [{{id: 9.9, attack: 1, when: unit.airborne}}], orders: [{{attack: 1/7, at: 4018}}, {{attack: 1/7, at: 4018, segment: 2}}, {{attack: 173 Abn, at: 4018, segment: 2}}]
    """,
    "turn: 2",
)
def test_the_working(expected, position):
    assert "; ".join(map(in_short, checked(gulf, position).battles)) == expected


def test_no_result_on_an_island_is_a_retreat():
    strong = "turn: 2, counters: {1/7: {attack: 24}}"
    [island] = checked(gulf, f"{strong}, Siri: [1/7, 25 Cdo], {on('Siri', '1/7')}").battles
    [coast] = checked(gulf, f"{strong}, {US}, {on(4018, '1/7')}").battles
    assert (island.column, island.defender_loses) == (coast.column, coast.defender_loses)
    assert (island.retreat, coast.retreat > 0) == (0, True)


def test_an_attack_below_the_lowest_ratio_has_odds_only_if_the_series_rules_allow_it():
    weak = f"turn: 2, {US}, counters: {{1/7: {{attack: 1}}}}, {on(4018, '1/7')}"
    [refused], [allowed] = (checked(gulf, f"{weak}, combat: {{weak_attacks: {one}}}").battles for one in ("no", "yes"))
    assert (refused.results, allowed.ratio, len(refused.notes)) == ([], "1:2", 1)


def test_on_the_printed_facts_a_legal_attack_gets_its_odds_by_a_few_look_ups_and_one_column():
    data = data_of(gulf, f"base: printed, turn: 2, 4017: [1/7], 4018: [25 Cdo], {on(4018, '1/7')}")
    answers = [
        {"hexes": {"4018": {"terrain": "flat"}}, "units": {"1/7": {"attack": 5, "er": 6}, "25 Cdo": {"defense": 2, "er": 4}}},
        {"combat": {"efficiency": "1R", "remainder": "-1"}, "crt": {"ratios": {"flat": "1:1 2:1 3:1 4:1 5:1"}}},
        {"crt": {"ratios": {"flat": "1:1 2:1 3:1 4:1 5:1"}, "first_roll": 1, "columns": {"4": "-/2R 1/1R 1/1 1/-"}}},
    ]  # fmt: skip
    asked = []
    for more in answers:
        answer = api.check(api.load(data), other_rulings=False)
        assert answer.verdict == "legal"
        asked.append({need.line.partition(":")[0] for need in answer.battles[0].needs})
        data["components"] |= more
    assert asked == [{"units", "hexes"}, {"combat", "crt"}, {"crt"}]
    assert "column 4" in answer.battles[0].needs[0].question
    odds = api.odds(api.load(data))
    assert {one.result: one.chance for one in odds.battles[0].results} == {"-/2R": 0.3, "1/1R": 0.1, "1/1": 0.1, "1/-": 0.5}  # fmt: skip
    assert odds.stand_ins is None


def test_one_more_unit_gives_what_its_order_would_give():
    data = data_of(gulf, f"turn: 2, {US}, 4316: [3/7], {QATAR}, Qatar Basing Box: [F-16 1], {on(4018, '1/7')}")
    point, *units = api.odds(api.load(data)).battles[0].one_more
    assert (point.drm, point.orders) == (-1, [])
    assert {next(iter(order.values())) for one in units for order in one.orders} == {"2/7", "173 Abn", "F-16 1"}
    for one in units:
        [battle] = api.check(api.load(data | {"orders": [*data["orders"], one.orders[0]]})).battles
        assert battle.results == one.results


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("crt: {ratios: {flat: '2:1 1:1'}}", "lowest to the highest"),
        ("crt: {ratios: {flat: '1:1 2:1', rough: '1:1 2:1 3:1'}}", "Write - for each blank"),
        ("crt: {ratios: {flat: '1:1 2:1'}, columns: {3: 1/1}}", "no column 3"),
        ("crt: {columns: {1: 1/1 DE}}", "which is no result"),
        ("combat: {city: left}", "such as 2L"),
        ("modifiers: [{id: 9.1, drm: unit.er}]", "Move that to `when`"),
        ("modifiers: [{id: 9.1, drm: 1, when: place.cty}]", "city"),
        ("goals: [{attack: 4018, chance: 50%}]", "result: retreat"),
    ],
)
def test_a_mistake_is_named(keys, message):
    with pytest.raises(api.InputError, match=message):
        api.load(data_of(gulf, f"turn: 2, {keys}"))
