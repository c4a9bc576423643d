# ruff: noqa: E501 - a case keeps to one line
"""Each limit on how many, at its bound and one over."""

import pytest
from helpers.valley import check, verdict
from helpers.verdicts import table

FIGHT = "dacs: 3, active: 2, pacs: 1, attacked: true"


@pytest.mark.parametrize(
    ("rule", "most", "standing", "order"),
    [
        ("2.2", 1, FIGHT, "move: dac, from: 0507, path: [0508]"),
        ("2.2", 2, FIGHT, "move: active, from: 0507, path: [0508]"),
        ("2.2", 1, FIGHT, "move: pac, from: 0507, path: [0508]"),
        ("2.1", 1, FIGHT, "flip: 0507, when: coin-movement"),
        ("2.1", 1, FIGHT, "flip: 0507, when: coin-combat"),
        ("2.1", 1, FIGHT, "flip: 0507, when: reorganization"),
        ("2.1", 1, FIGHT, "flip: 0507, when: reinforcement"),
        ("2.1", 2, FIGHT, "hide: 0507"),
        ("2.1", 2, f"{FIGHT}, clearing: true", "back_off: 0507"),
        ("2.3", 1, f"{FIGHT}, coin: 1", "attack: dac, from: 0507, at: 0507"),
        ("2.3", 2, f"{FIGHT}, coin: 1", "attack: active, from: 0507, at: 0507"),
        ("2.3", 1, FIGHT, "disperse: 0507"),
        ("2.3", 2, FIGHT, "disperse: 0507, unit: active"),
        ("2.3", 1, FIGHT, "disperse: 0507, unit: pac"),
        ("2.4.1.1", 1, f"{FIGHT}, coin: 1", "ambush: 0507"),
        ("2.4.1.1", 1, f"{FIGHT}, coin: 1", "support: 0507, by: helicopter, in: ambush"),
        ("5.1", 2, "battalions: 2", "move: battalion, from: 0507, path: [0508]"),
        *(("6.5", 2, FIGHT, f"strike: 0507, by: {by}") for by in ("helicopter", "artillery", "hq", "naval", "air")),
    ],
)
def test_each_counter_acts_or_is_struck_once(rule, most, standing, order):
    position = f"options: [7.3], ships: 3, map: {{0507: {{installation: true}}}}, 0507: {{{standing}}}"
    found = [verdict(f"{position}, orders: [{{{order}, count: {count}}}]") for count in (most, most + 1)]
    assert found == ["legal", rule]


@pytest.mark.parametrize("nation", ["US", "ROK", "ROI", "IROP", "Commonwealth", "other"])
def test_each_nation_has_its_own_replacement_points(nation):
    unit = (
        f"counters: {{X: {{nation: {nation}, type: infantry, size: brigade, replacement: 2}}}}, 0505: [X], reduced: [X]"
    )
    position = f"{unit}, replacement_vp: {{{nation}: 3}}, orders: [{{replace: X}}, {{raise: X}}]"
    enough, short = (check(f"{position}, replacements: {{{nation}: {points}}}") for points in (3, 2))
    assert (enough.verdict, enough.np_spent, [one.rule for one in short.violations]) == ("legal", 9, ["5.2.2"])


RAISED = "0505: [Rifle Brigade], replacements: {US: 1}, orders: [{raise: Rifle Brigade}"
FRESH = "phase: reinforcement, pacs: 2, rulings: {fresh-pacs: rally}, 0604: {pacs: 1}, orders: [{place_pac: 0604}"


@table(f"""
    legal | battalions: 2, {RAISED}, {{move: battalion, from: 0505, path: [0504], count: 2, turn: 3}}]
    5.1   | battalions: 2, {RAISED}, {{move: battalion, from: 0505, path: [0504], count: 3, turn: 3}}]
    5.1   | battalions: 1, {RAISED}]
    legal | {FRESH}, {{rally: 0604, count: 2}}]
    4.2   | {FRESH}, {{rally: 0604, count: 3}}]
    legal | turn: 1, orders: [{{first: insurgent, chosen_by: insurgent}}]
    6.1   | turn: 1, orders: [{{first: insurgent, chosen_by: insurgent}}, {{first: insurgent, chosen_by: coin}}]
    6.1   | turn: 1, first_player: coin, orders: [{{first: insurgent, chosen_by: coin}}]
    legal | turn: 1, first_player: coin, orders: [{{first: coin, chosen_by: coin}}]
    legal | first_player: coin, last_vp: {{coin: 2, insurgent: 3}}, initiative: coin, orders: [{{first: insurgent, chosen_by: insurgent}}]
    legal | last_vp: {{coin: 3, insurgent: 2}}, initiative: insurgent, orders: [{{first: coin, chosen_by: coin}}]
    6.1   | last_vp: {{coin: 2, insurgent: 3}}, orders: [{{first: coin, chosen_by: coin}}]
    6.1   | last_vp: {{coin: 2, insurgent: 2}}, initiative: coin, orders: [{{first: coin, chosen_by: insurgent}}]
    legal | orders: [{{call: Allies}}, {{withdraw: Allies, turn: 3}}, {{call: Allies, turn: 4}}]
""")
def test_battalions_rallies_packets_and_the_first_player(expected, position):
    assert verdict(position) == expected
