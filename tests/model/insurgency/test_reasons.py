# ruff: noqa: E501 - a case keeps to one line
"""Refusals that share a rule number, told apart by their words; and what is reported besides a verdict."""

from helpers.valley import check, following
from helpers.verdicts import messages, sure_effects, table

HELICOPTER = "counters: {X: {nation: US, type: helicopter}}"
SLIP = "0505: {dacs: 1}, 0405: {coin: 1}, orders: [{infiltrate: dac, from: 0505, path: [0405, %s]}]"
WALK = "0104: {battalions: 1}, orders: [{move: battalion, from: 0104, path: [0204, 0304, 0404, 0504%s]}]"


@table(f"""
    from land hex to land hex   | {SLIP % "0205"}
    leave their country         | map: {{0305: {{foreign: true}}}}, {SLIP % "0305"}
    leave their country         | map: {{0405: {{foreign: true}}}}, {SLIP % "0305"}
    no step by land into 0205   | 0505: {{dacs: 1}}, orders: [{{move: dac, from: 0505, path: [0405, 0205]}}]
    legal                       | {WALK % ""}
    takes 5 MP, and a battalion | {WALK % ", 0604"}
    takes 5 MP, and a battalion | 0405: {{dacs: 1, active: 1, coin: 1}}, 0603: {{dacs: 1, active: 1}}, {WALK % ""}
    legal                       | 0104: {{battalions: 1}}, orders: [{{move: battalion, from: 0104, path: [0204, 0304]}}]
    only by infiltration        | 0505: {{dacs: 1}}, 0305: {{coin: 1}}, 0101-1008: {{zoc: false}}, orders: [{{move: dac, from: 0505, path: [0405, 0305]}}]
    that path takes 2           | 0505: {{dacs: 1, coin: 1}}, 0405: {{zoc: false}}, 0305: {{zoc: true}}, orders: [{{infiltrate: dac, from: 0505, path: [0405, 0305]}}]
    legal                       | 0505: {{dacs: 1, coin: 1}}, 0101-1004: {{zoc: false}}, water: [[0404, 0304]], orders: [{{infiltrate: dac, from: 0505, path: [0404, 0304]}}]
    has no ambush               | 0505: {{dacs: 1, attacked: true}}, orders: [{{support: 0505, by: air, in: ambush}}]
    not a ground unit in or     | 0507: {{dacs: 1}}, 0104: [Rifle Brigade], orders: [{{assault: Rifle Brigade, at: 0507}}]
    not a ground unit in or     | 0507: {{dacs: 1}}, {HELICOPTER}, 0506: [X], orders: [{{assault: X, at: 0507}}]
    has no Attack Strength      | 0507: {{dacs: 1, active: 1}}, 0506: [Guns], orders: [{{assault: Guns, at: 0507}}]
    are in a center             | 0906: {{dacs: 1}}, 0805: [Guns], orders: [{{assault: Guns, at: 0906}}]
    are in a center             | 0604: {{dacs: 1}}, 0504: [Guns], orders: [{{assault: Guns, at: 0604}}]
    No attack has been declared | 0507: {{dacs: 1}}, orders: [{{retreat: dac, from: 0507, to: 0508}}]
    is not land beside it       | 0507: {{dacs: 1, attacked: true}}, orders: [{{refuse: dac, from: 0507, to: 0505}}]
    is not land beside it       | 0207: {{dacs: 1, attacked: true}}, orders: [{{retreat: dac, from: 0207, to: 0107}}]
    is not on the map           | orders: [{{breakdown: Rifle Brigade}}]
    The setup is over           | phase: setup, turn: 1, orders: [{{place: Guns, to: 0604, turn: 2}}]
    of no sort that the chart   | 0604: [Guns], orders: [{{breakdown: Guns}}]
    is not a packet             | orders: [{{call: 0604}}]
    has not been chosen         | rulings: {{withdrawal: ever-chosen}}, orders: [{{withdraw: Allies}}]
    no Active insurgent to      | 0505: {{dacs: 1}}, orders: [{{strike: 0505, by: hq}}]
    only if it is paid for      | 0604: {{coin: 1}}, orders: [{{support: 0604, by: artillery, in: defence}}]
    only if it is paid for      | 0505: {{coin: 1, attacked: true}}, rulings: {{ambush-support: yes}}, orders: [{{support: 0505, by: artillery, in: ambush}}]
    legal                       | sof: 1, map: {{0505: {{airfield: true}}}}, orders: [{{sof: coin, at: 0505}}]
    legal                       | orders: [{{call: Heavy Division}}, {{arrive: Heavy Brigade 1, to: 0104}}]
""")
def test_why_an_order_is_refused(expected, position):
    assert expected in messages(check(position))


RULES = ("2.3", "2.3.4", "2.4", "2.4.1.1", "5.2.1", "6.5", "6.11")
STRUCK = "ships: 1, orders: [{strike: HEX, by: hq, count: 2}, {strike: HEX, by: naval}]"
SUPPORTED = "{support: HEX, by: air, in: defence, full: true, count: 2}, {support: HEX, by: air, in: ambush, full: true, count: 2}"


@table(f"""
    2.4                | 0505: {{dacs: 1, active: 1}}
    nothing            | 0505: {{dacs: 1, active: 1, coin: 1}}, 0303: {{dacs: 1, active: 1, control: insurgent}}, 0707: {{dacs: 1}}
    2.3 1              | 0505: {{dacs: 1, coin: 1}}, orders: [{{attack: dac, from: 0505, at: 0505}}]
    2.3.4              | 0507: {{dacs: 1, attacked: true}}, orders: [{{refuse: dac, from: 0507, to: 0508}}]
    2.3 2              | 0507: {{dacs: 2, attacked: true}}, orders: [{{refuse: dac, from: 0507, to: 0508}}]
    2.4.1.1 urban      | phase: ambush, 0906: {{dacs: 1, coin: 1}}, orders: [{{ambush: 0906}}]
    5.2.1              | packets: [Allies], orders: [{{withdraw: Allies}}]
    6.5 3              | 0604: {{dacs: 2, active: 2, coin: 1}}, {STRUCK.replace("HEX", "0604")}
    6.5 2              | 0604: {{dacs: 2, active: 2, coin: 1}}, {STRUCK.replace("HEX", "0604")}, rulings: {{strike-vp: once}}
    6.5                | 0906: {{dacs: 2, active: 2, coin: 1}}, {STRUCK.replace("HEX", "0906")}
    6.11 4             | 0604: {{coin: 1, attacked: true}}, orders: [{SUPPORTED.replace("HEX", "0604")}]
    6.11 2             | 0604: {{coin: 1, attacked: true}}, orders: [{SUPPORTED.replace("HEX", "0604")}], rulings: {{support-vp: once}}
    6.11 1             | 0906: {{coin: 1, attacked: true}}, orders: [{SUPPORTED.replace("HEX", "0906")}], rulings: {{support-vp: once}}
    nothing            | 0505: {{coin: 1, attacked: true}}, orders: [{SUPPORTED.replace("HEX", "0505")}]
""")
def test_what_follows(expected, position):
    assert following(position, *RULES) == expected


def test_which_centers_change_hands():
    held = "0303: {control: insurgent, dacs: 1}, 0407: {control: insurgent, dacs: 1, active: 1}"
    contested = "0906: {dacs: 2, active: 2}, 0604: {dacs: 2, active: 2}, 0502: {dacs: 1, active: 1, coin: 1}"
    found = [one for one in sure_effects(check(f"{held}, {contested}")) if one.rule == "6.2.1.1"]
    assert [(one.place, "reverts" in one.text) for one in found] == [("0906", False), ("0303", True)]


@table("""
    nothing           | 0706: {installation: insurgent}, 0706+: [Rifle Brigade], 0604: {dacs: 1}, 0604+: [Tank Brigade], orders: [{clear: Rifle Brigade}]
    2.5 -1 1, 2.5.1 4 | counters: {X: {nation: US, type: mechanized, er: 7}}, 0604: {dacs: 1}, 0604+: [X], orders: [{clear: X}]
""")
def test_only_a_lead_unit_among_insurgents_has_a_clearing_roll(expected, position):
    assert following(position, "2.5", "2.5.1") == expected


def test_a_unit_that_does_not_lead_has_no_say_in_a_clearing():
    position = "0604: {dacs: 1}, 0604+: [Tank Brigade, Rifle Brigade], rulings: {equal-efficiency: equal}"
    assert following(f"{position}, orders: [{{clear: Tank Brigade}}]", "2.5.1") == "2.5.1 4"
