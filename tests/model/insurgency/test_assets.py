# ruff: noqa: E501 - a case keeps to one line
"""Supply lines, the advance after combat, the MEU HQ, and what packets, ships and Air Points give the COIN side."""

from helpers.valley import file, following, plan, verdict
from helpers.verdicts import table

from staffwork import api

LINE = "0304: [Rifle Brigade], orders: [{supply: Rifle Brigade, path: [0404, 0504, 0604]}]"
TO_A_DEPOT = "0304: [Rifle Brigade], orders: [{supply: Rifle Brigade, path: [0404], ends: depot}]"
HIT = "0504: [Rifle Brigade, Tank Brigade], orders: [{assault: Rifle Brigade, at: 0505}, {disperse: 0505}"
MARINES = "counters: {X: {nation: US, type: marine, size: task force}, HQ: {nation: US, type: hq, meu: true}}, 0505: [X], 0504: [Rifle Brigade]"
SEEN = "0505: {dacs: 2, active: 2}"


@table(f"""
    legal | {LINE}
    legal | 0604: {{pacs: 1}}, {LINE}
    2.4.1 | 0504: {{pacs: 1}}, {LINE}
    6.13  | supply: {{source: 1}}, {LINE}
    2.6   | 0304: [Rifle Brigade], orders: [{{supply: Rifle Brigade, path: [0604]}}]
    2.6   | orders: [{{supply: Rifle Brigade, path: [0604]}}]
    6.13  | 0304: [Rifle Brigade], orders: [{{supply: Rifle Brigade, path: [0404]}}]
    legal | depots: [0404], {TO_A_DEPOT}
    6.13  | depots: [0404], supply: {{depot: 0}}, {TO_A_DEPOT}
    6.13  | {TO_A_DEPOT}
    legal | 0505: {{dacs: 1}}, {HIT}, {{advance: Rifle Brigade, to: 0505}}]
    2.3.4 | 0505: {{dacs: 2}}, {HIT}, {{advance: Rifle Brigade, to: 0505}}]
    2.3.4 | 0505: {{dacs: 1}}, {HIT}, {{advance: Tank Brigade, to: 0505}}]
    legal | 0505: {{dacs: 1}}, 0506: {{dacs: 1}}, {HIT}, {{advance: Rifle Brigade, to: 0505}}, {{assault: Rifle Brigade, at: 0506, turn: 3}}, {{disperse: 0506, turn: 3}}, {{advance: Rifle Brigade, to: 0506, turn: 3}}]
    legal | {MARINES}, orders: [{{breakdown: X}}, {{deploy: HQ, to: 0505}}]
    5.1   | {MARINES}, orders: [{{breakdown: Rifle Brigade}}, {{deploy: HQ, to: 0504}}]
    5.1   | {MARINES}, orders: [{{breakdown: X}}, {{deploy: Guns, to: 0505}}]
    6.5.1 | {SEEN}, orders: [{{strike: 0505, by: naval}}]
    legal | {SEEN}, ships: 1, orders: [{{strike: 0505, by: naval}}]
    6.5.1 | {SEEN}, ships: 1, orders: [{{strike: 0505, by: naval, count: 2}}]
    legal | {SEEN}, options: [7.3], air_points: 2, orders: [{{strike: 0505, by: air, count: 2}}]
    6.4.2 | {SEEN}, options: [7.3], air_points: 2, 0604: {{coin: 1, attacked: true}}, orders: [{{strike: 0505, by: air, count: 2}}, {{support: 0604, by: air, in: defence}}]
    legal | 0505: {{dacs: 1}}, detections: 1, orders: [{{detect: 0505}}]
    6.9   | 0505: {{dacs: 1}}, detections: 1, orders: [{{detect: 0505, count: 2}}]
""")
def test_orders(expected, position):
    assert verdict(position) == expected


PACKET = "on_call: {Airborne: {vp: 3, replacements: {US: 1}, air_columns: 1}}, 0504: [Rifle Brigade]"
RAISE = "{raise: Rifle Brigade"


@table(
    f"""
    5.2.2 | replacements: {{US: 0}}, orders: [{RAISE}}}]
    legal | replacements: {{US: 0}}, orders: [{{call: Airborne}}, {RAISE}}}]
    5.2.2 | replacements: {{US: 0}}, orders: [{{call: Airborne}}, {RAISE}}}, {RAISE}}}]
    legal | replacements: {{US: 0}}, orders: [{{call: Airborne}}, {RAISE}, turn: 3}}, {RAISE}, turn: 3}}]
    5.2.2 | replacements: {{US: 3}}, packets: [Airborne], orders: [{{withdraw: Airborne}}, {RAISE}}}]
    5.2.2 | replacements: {{US: 3}}, packets: [Airborne], orders: [{{withdraw: Airborne}}, {RAISE}, turn: 3}}]
    legal | replacements: {{US: 3}}, packets: [Allies], orders: [{{withdraw: Allies}}, {RAISE}}}]
    """,
    PACKET,
)
def test_the_replacement_points_of_a_packet(expected, position):
    assert verdict(position) == expected


def test_a_plan_calls_a_packet_for_its_replacement_points():
    text = f"{PACKET}, phase: reinforcement, replacements: {{US: 0}}, goals: [{{garrison: 0504, count: 3}}]"
    answer = plan(text)
    assert (answer.status, answer.orders) == ("optimal", [{"call": "Airborne"}, {"raise": "Rifle Brigade"}])


def test_advance_carries_a_packets_points_and_its_column():
    text = f"{PACKET}, replacements: {{US: 2}}, air_column: 3, orders: [{{call: Airborne}}]"
    after = api.advance(api.load(file(text))).scenario["position"]
    assert (int(after["replacements"]["US"]), int(after["air_column"])) == (3, 4)


DEFENDED = "0604: {coin: 1, attacked: true}, orders: [{support: 0604, by: air, in: defence}]"


@table(f"""
    5.2.1, 5.2.1 -1    | {PACKET}, packets: [Airborne], orders: [{{withdraw: Airborne}}]
    5.1                | {MARINES}, orders: [{{breakdown: X}}, {{deploy: HQ, to: 0505}}]
    6.4.2.1            | {SEEN}, orders: [{{strike: 0505, by: helicopter}}]
    6.4.2.1            | 0504: {{dacs: 1, active: 1}}, {DEFENDED}
    nothing            | 0504: {{dacs: 1}}, {DEFENDED}
    2.7.1.1 1, 6.4.2.1 | {SEEN}, support: {{air: 1}}, 0504: [Rifle Brigade], orders: [{{assault: Rifle Brigade, at: 0505}}, {{support: 0505, by: air, in: attack}}]
    7.1 -2             | options: [7.1], storms: 2
    nothing            | storms: 2
""")
def test_what_follows(expected, position):
    assert following(position, "2.7.1.1", "5.1", "5.2.1", "6.4.2.1", "7.1") == expected
