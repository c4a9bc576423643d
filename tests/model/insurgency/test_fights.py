# ruff: noqa: E501 - a case keeps to one line
"""Each order in a fight needs something to act on, and each modifier is reported just when it applies."""

from helpers.valley import check, following, verdict
from helpers.verdicts import messages, sure_effects, table

IN, OUT = "{march: Rifle Brigade, path: [0505]}", "{assault: Rifle Brigade, at: 0507}"


@table(
    f"""
    legal   | orders: [{IN}, {{ambush: 0505}}]
    2.4.1.1 | orders: [{IN}, {{ambush: 0505, turn: 3}}]
    2.4.1.1 | orders: [{{march: Rifle Brigade, path: [0505, 0504]}}, {{ambush: 0505}}]
    legal   | 0504: {{battalions: 1}}, orders: [{{move: battalion, from: 0504, path: [0505]}}, {{ambush: 0505}}]
    2.4.1.1 | orders: [{{ambush: 0506}}]
    2.4.1.1 | phase: coin-combat, orders: [{{ambush: 0506}}]
    legal   | phase: ambush, orders: [{{ambush: 0506}}]
    2.4.1.1 | phase: ambush, orders: [{{ambush: 0505}}]
    2.4.1.1 | phase: ambush, orders: [{{ambush: 0506, turn: 3}}]
    legal   | orders: [{{ambush: 0506}}, {OUT}]
    legal   | phase: coin-combat, orders: [{OUT}, {{ambush: 0506}}, {{support: 0506, by: air, in: ambush}}]
    2.4.1.1 | orders: [{{assault: Rifle Brigade, at: 0506}}, {{ambush: 0506}}]
    6.11    | orders: [{{assault: Rifle Brigade, at: 0506}}, {{support: 0506, by: air, in: ambush}}]
    2.4.1.1 | 0705: {{dacs: 1, coin: 1}}, orders: [{{ambush: 0705}}]
    legal   | 0705: {{dacs: 1, coin: 1}}, 0706: {{dacs: 1, attacked: true}}, orders: [{{ambush: 0705}}]
    6.1     | phase: reorganization, orders: [{{ambush: 0506}}]
    """,
    "0505-0507: {dacs: 1}, 0506: [Rifle Brigade]",
)
def test_an_ambush_needs_a_unit_that_enters_or_attacks_out(expected, position):
    assert verdict(position) == expected


CENTER = "0407: {dacs: 3, active: 1, pacs: 1, coin: 1%s}"
MARKED, SPRUNG = CENTER % ", attacked: true", f"phase: ambush, {CENTER % ''}, orders: [{{ambush: 0407}}"
FLEEING = "0507: {dacs: 1, attacked: true}, orders: [{retreat: dac, from: 0507, to: 0508}"


@table(f"""
    2.5     | {MARKED}, orders: [{{disperse: 0407}}]
    2.5     | {MARKED}, orders: [{{disperse: 0407, unit: active}}]
    2.5     | {MARKED}, orders: [{{refuse: pac, from: 0407, to: 0408}}]
    2.5     | {MARKED}, orders: [{{retreat: active, from: 0407, to: 0408}}]
    legal   | {SPRUNG}, {{retreat: active, from: 0407, to: 0408}}]
    2.4.1.1 | {SPRUNG}, {{retreat: active, from: 0407, to: 0408}}, {{disperse: 0407, unit: active}}]
    2.4.1.1 | {SPRUNG}, {{disperse: 0407}}]
    2.4.1.1 | {SPRUNG}, {{refuse: pac, from: 0407, to: 0408}}]
    2.3.1   | 0507: {{dacs: 1, attacked: true}}, orders: [{{disperse: 0507, turn: 3}}]
    2.2     | water: [[0507, 0508]], {FLEEING}]
    legal   | water: [[0507, 0508]], roads: [[0507, 0508]], {FLEEING}]
    legal   | {FLEEING}, {{hide: 0508}}]
    2.1     | {FLEEING.replace("retreat", "refuse")}, {{hide: 0508}}]
""")
def test_only_units_under_attack_disperse_refuse_or_retreat(expected, position):
    assert verdict(position) == expected


@table(
    """
    only with option 7.2  | 0506: [Rifle Brigade], orders: [{raid: dac, from: 0606, at: 0506}]
    only with option 7.2  | 0506: {battalions: 1}, orders: [{raid: dac, from: 0606, at: 0506}]
    legal                 | options: [7.2], 0506: [Rifle Brigade], orders: [{raid: dac, from: 0606, at: 0506}]
    legal                 | 0506: [Rifle Brigade, Guns], orders: [{raid: dac, from: 0606, at: 0506}]
    legal                 | counters: {X: {nation: US, type: helicopter}}, 0506: [X], orders: [{raid: dac, from: 0606, at: 0506}]
    legal                 | 0506: {coin: 1}, orders: [{raid: dac, from: 0606, at: 0506}]
    legal                 | 0706: [Rifle Brigade], orders: [{raid: dac, from: 0606, at: 0706}]
    something to raid     | 0706: {installation: insurgent}, orders: [{raid: dac, from: 0606, at: 0706}]
    something to raid     | options: [7.2], orders: [{raid: dac, from: 0606, at: 0506}]
    """,
    "0606: {dacs: 1}",
)
def test_what_can_be_raided(expected, position):
    assert expected in messages(check(position))


FLEET = "counters: {A: {nation: US, type: naval}, B: {nation: US, type: naval}}"
SHELLING = "{strike: 0505, by: naval}, {strike: 0707, by: naval"


@table(
    f"""
    legal | {FLEET}, At sea: [A, B], orders: [{SHELLING}}}]
    legal | {FLEET}, At sea: [A], 0104: [B], orders: [{SHELLING}}}]
    6.5.1 | {FLEET}, At sea: [A], orders: [{SHELLING}}}]
    legal | {FLEET}, At sea: [A], orders: [{SHELLING}, turn: 3}}]
    6.5.1 | {FLEET}, orders: [{{strike: 0505, by: naval}}]
    6.5.1 | orders: [{SHELLING}}}]
    """,
    "0505: {dacs: 1, active: 1}, 0707: {dacs: 1, active: 1}",
)
def test_a_ship_bombards_once(expected, position):
    assert verdict(position) == expected


@table(
    f"""
    2.3 2   | 0507: {{dacs: 2}}, orders: [{OUT}]
    2.3 2   | 0507: {{pacs: 1}}, orders: [{OUT}]
    2.3 2   | 0507: {{hidden: 1}}, orders: [{OUT}]
    2.3 2   | 0507: {{dacs: 1, attacked: true}}
    2.3 2   | 0507: {{dacs: 1}}, orders: [{OUT}, {{retreat: dac, from: 0507, to: 0508}}]
    2.3 2   | phase: coin-combat, 0507: {{dacs: 1}}, orders: [{OUT}, {{flip: 0507}}]
    nothing | 0507: {{dacs: 1}}, orders: [{OUT}, {{flip: 0507}}]
    nothing | 0507: {{dacs: 2, active: 2}}, orders: [{OUT}]
    nothing | 0507: {{dacs: 2, active: 1}}, orders: [{OUT}, {{disperse: 0507}}]
    nothing | 0507: {{dacs: 2, active: 1}}, orders: [{OUT}, {{refuse: dac, from: 0507, to: 0508}}]
    nothing | 0507: {{dacs: 1}}
    2.3 1   | 0507: {{dacs: 1}}, orders: [{{attack: dac, from: 0507, at: 0506}}]
    2.3 1   | 0507: {{dacs: 1}}, orders: [{{flip: 0507}}, {{attack: active, from: 0507, at: 0506}}]
    nothing | 0507: {{dacs: 1, active: 1}}, orders: [{{attack: active, from: 0507, at: 0506}}]
    """,
    "0506: [Rifle Brigade]",
)
def test_the_shift_for_flipping(expected, position):
    assert following(position, "2.3") == expected


STORM = "0505: {dacs: 1}, orders: [{attack: dac, from: 0505, at: 0604}"
ROLL_IN = "0604: {dacs: 1}, 0504: [Tank Brigade], orders: [{march: Tank Brigade, path: [0604]}, {ambush: 0604}"
HILL = "ip: 4, 0507: {dacs: 1, attacked: true}, orders: [{%s: dac, from: 0507, to: 0508}, {reconstitute: 0507}]"


@table(f"""
    yes: defends at half         | 0604: [Tank Brigade], {STORM}, {{march: Tank Brigade, path: [0705]}}]
    yes: defends at half         | 0604: [Tank Brigade], 0705: [Rifle Brigade], {STORM}, {{march: Rifle Brigade, path: [0604]}}]
    no: defends at half          | 0604: [Tank Brigade, Rifle Brigade], {STORM}, {{march: Rifle Brigade, path: [0705]}}]
    yes: halves its strengths    | 0604+: [Rifle Brigade], {ROLL_IN}]
    no: halves its strengths     | 0705: [Rifle Brigade], {ROLL_IN}, {{march: Rifle Brigade, path: [0604]}}]
    no: halves its strengths     | 0705: {{battalions: 1}}, {ROLL_IN}, {{move: battalion, from: 0705, path: [0604]}}]
    yes: Rating halved, to 4     | phase: ambush, 0505: {{dacs: 1}}, 0505+: [Tank Brigade], orders: [{{ambush: 0505}}]
    yes: clears with its         | 0706: {{installation: insurgent}}, 0706+: [Tank Brigade], orders: [{{clear: Tank Brigade}}]
    no: clears with its          | 0706: {{installation: insurgent}}, 0706+: [Rifle Brigade], orders: [{{clear: Rifle Brigade}}]
    yes: may advance             | {HILL % "refuse"}
    no: may advance              | {HILL % "retreat"}
    yes: is halved, rounded down | 0604: {{coin: 1}}, {STORM}, {{support: 0604, by: air, in: defence}}]
    no: is halved, rounded down  | 0604: {{coin: 1}}, {STORM}, {{support: 0604, by: air, in: defence, full: true}}]
    yes: helped by 1 SOF marker  | 0604: {{dacs: 1, sof: 1}}, 0604+: [Rifle Brigade], orders: [{{clear: Rifle Brigade}}]
    no: SOF marker               | 0604: {{dacs: 1}}, 0604+: [Rifle Brigade], orders: [{{clear: Rifle Brigade}}]
    yes: counts as an HQ         | options: [7.2], 0505: {{dacs: 1}}, 0506: [Rifle Brigade], orders: [{{raid: dac, from: 0505, at: 0506}}]
    no: counts as an HQ          | options: [7.2], 0606: {{dacs: 1}}, orders: [{{raid: dac, from: 0606, at: 0706}}]
""")
def test_a_modifier_is_read_as_the_fight_stands(expected, position):
    wanted, phrase = expected.split(": ")
    assert any(phrase in one.text for one in sure_effects(check(position))) == (wanted == "yes")
