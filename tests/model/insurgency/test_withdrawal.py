# ruff: noqa: E501 - a case keeps to one line
"""A withdrawn packet's units count for nothing until they arrive again, and a zone of control goes with its unit."""

import pytest
from helpers.valley import check, file, following, verdict
from helpers.verdicts import table

from staffwork import api
from staffwork.api.workbench.scenes import scene_of
from staffwork.solvers.plan import long_search

OUT, BACK = "{withdraw: Allies}", "{call: Allies, turn: 3}"
LANDS = "{arrive: Allied Brigade, to: 0104, turn: %d}"
MARCHES = "{march: Allied Brigade, path: [0204], turn: %d}"
AGAIN = f"{OUT}, {BACK}, {LANDS % 3}, {{withdraw: Allies, turn: 4}}"


@table(
    f"""
    legal | orders: [{OUT}, {MARCHES % 2}]
    5.2.1 | orders: [{OUT}, {MARCHES % 3}]
    legal | packets: [Airborne], orders: [{{withdraw: Airborne}}, {MARCHES % 3}]
    5.2.1 | orders: [{OUT}, {{breakdown: Allied Brigade, turn: 3}}]
    5.2.1 | orders: [{OUT}, {{raise: Allied Brigade}}]
    5.2   | orders: [{OUT}, {LANDS % 2}]
    5.2   | orders: [{OUT}, {LANDS % 3}]
    legal | orders: [{OUT}, {BACK}]
    5.2.1 | orders: [{OUT}, {BACK}, {MARCHES % 4}]
    legal | orders: [{OUT}, {BACK}, {LANDS % 3}, {{raise: Allied Brigade, turn: 3}}, {MARCHES % 4}]
    legal | orders: [{OUT}, {BACK}, {LANDS % 4}, {MARCHES % 5}]
    5.2   | orders: [{OUT}, {BACK}, {LANDS % 3}, {LANDS % 3}]
    5.2   | orders: [{OUT}, {BACK}, {LANDS % 3}, {LANDS % 4}]
    5.2.1 | orders: [{AGAIN}, {MARCHES % 5}]
    legal | orders: [{AGAIN}, {{call: Allies, turn: 5}}, {LANDS % 5}, {MARCHES % 6}]
    5.2.1 | orders: [{AGAIN}, {{call: Allies, turn: 5}}, {MARCHES % 6}]
    """,
    "0104: [Allied Brigade], replacements: {Commonwealth: 1}",
)
def test_a_unit_that_has_gone_takes_no_orders(expected, position):
    assert verdict(position) == expected


def test_a_unit_that_came_and_went_must_arrive_again():
    gone = f"{{call: Allies}}, {LANDS % 2}, {{withdraw: Allies, turn: 3}}"
    assert verdict(f"orders: [{gone}, {{call: Allies, turn: 4}}, {MARCHES % 5}]") == "5.2.1"
    data = file(f"""
        phase: reinforcement, map: {{0104: {{terrain: flat, port: true}}}}, on_call: {{Allies: {{vp: 4, units: [Allied Brigade]}}}},
        counters: {{Allied Brigade: {{nation: other, type: motorized, size: battalion}}}},
        orders: [{gone}], goals: [{{garrison: 0104}}]
    """)
    del data["components"]["base"]
    answer = api.plan(api.load(data), turns=3)
    assert answer.status == "optimal"
    assert [one for one in answer.orders if one.get("turn") == 4] == [
        {"call": "Allies", "turn": 4},
        {"arrive": "Allied Brigade", "to": "0104", "turn": 4},
    ]


CITY = "0906: {pacs: 1, dacs: 2, active: 2}, 0906+: [Allied Brigade]"


def test_it_deters_terror_and_keeps_a_center_only_until_it_goes():
    def said(*orders):
        return following(f"{CITY}, orders: [{', '.join(orders)}]", "4.1", "6.2.1.1")

    assert said(OUT, "{terror: 0906}") == said("{terror: 0906, turn: 3}") == "4.1 1 40"
    assert said(OUT, "{terror: 0906, turn: 3}") == "4.1 2 50, 6.2.1.1"


def test_it_is_not_counted_at_the_end_of_the_turn_in_which_it_goes():
    position = "0104: [Allied Brigade], 0204: [Rifle Brigade], orders: [{march: Allied Brigade, path: [0204]}%s]"
    assert [any("stacking" in note for note in check(position % more).notes) for more in ("", f", {OUT}")] == [
        True,
        False,
    ]


def test_it_is_drawn_in_the_box_of_its_packet():
    scenario = api.load(file(f"0104: [Allied Brigade], orders: [{OUT}]"))
    chits = (chit for after in (False, True) for chit in scene_of(scenario, after=after).display.chits)
    assert [chit.place for chit in chits if chit.name == "Allied Brigade"] == ["0104", "Allies"]


def test_no_more_packets_are_read_than_can_be_followed():
    scenario = file("")
    scenario["components"]["packets"] = {f"P{number}": {"vp": 1} for number in range(199)}
    with pytest.raises(api.InputError, match="can have 200 packets"):
        api.load(scenario)


NEAR = "0505: [Allied Brigade], 0506: {zoc: true}"


@table(
    f"""
    2.7.4   | {NEAR}, orders: [{{place_pac: 0506}}]
    legal   | {NEAR}, orders: [{OUT}, {{place_pac: 0506}}]
    legal   | {NEAR}, orders: [{{march: Allied Brigade, path: [0504]}}, {{place_pac: 0506}}]
    2.7.4   | {NEAR}, 0507: {{coin: 1}}, orders: [{OUT}, {{place_pac: 0506}}]
    2.7.4   | 0506: {{zoc: true}}, orders: [{{place_pac: 0506}}]
    legal   | 0504: [Rifle Brigade], orders: [{{place_pac: 0506}}]
    ? hexes | 0504: [Rifle Brigade], orders: [{{march: Rifle Brigade, path: [0505]}}, {{place_pac: 0506}}]
    2.7.3   | ip: 4, 0504: [Rifle Brigade], orders: [{{march: Rifle Brigade, path: [0505, 0506]}}, {{reconstitute: 0506}}]
    2.2     | {NEAR}, 0706: {{dacs: 1}}, orders: [{{move: dac, from: 0706, path: [0606, 0506, 0406], turn: 3}}]
    legal   | {NEAR}, 0706: {{dacs: 1}}, orders: [{OUT}, {{move: dac, from: 0706, path: [0606, 0506, 0406], turn: 3}}]
    """,
    "pacs: 1",
)
def test_a_zone_of_control_goes_with_its_unit(expected, position):
    assert verdict(position) == expected


def test_a_long_plan_follows_a_unit_that_may_come_and_go_twice(monkeypatch):
    monkeypatch.setattr(long_search, "_SMALL_BOARD", 0)  # So that it is proved from an outline, as on a large map.
    data = file("""
        phase: reinforcement, map: {0104: {terrain: flat, port: true}}, on_call: {Allies: {vp: 4, units: [Guards]}},
        counters: {Guards: {nation: other, type: motorized, size: battalion}},
        goals: [{garrison: 0104, by: 2, worth: 9}, {want: "count(units) == 0", by: 5, worth: 9}, {garrison: 0104, worth: 9}]
    """)
    del data["components"]["base"]
    answer = api.plan(api.load(data), turns=8)
    assert (answer.status, answer.score) == ("optimal", 27 - 4 + 2 - 4)
    assert sum("arrive" in one for one in answer.orders) == 2
