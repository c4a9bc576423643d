# ruff: noqa: E501 - a case keeps to one line
"""An answer names each left-out rule that could bear on its orders, and no other."""

import re

from helpers.valley import check
from helpers.verdicts import table

SEEN, HIDDEN = "0505: {dacs: 1, active: 1}", "0505: {dacs: 1}"
WALK = "0504: [Rifle Brigade], orders: [{march: Rifle Brigade, path: [0505]}"
RAISE = "0504: [Rifle Brigade], replacements: {US: 1}, orders: [{raise: Rifle Brigade"
HIT = f"{HIDDEN}, 0504: [Rifle Brigade], orders: [{{assault: Rifle Brigade, at: 0505}}"


@table(f"""
    none        | {WALK}]
    2.2.1       | 0505: {{coin: 1}}, {WALK}]
    7.1         | options: [7.1], {WALK}]
    6.6         | counters: {{Rifle Brigade: {{type: airmobile}}}}, {WALK}]
    none        | {HIDDEN}, {WALK}, {{ambush: 0505}}]
    2.4.1.1     | phase: ambush, 0505: {{dacs: 1, coin: 1}}, orders: [{{ambush: 0505}}]
    2.4.1       | 0504+: {{dacs: 1, active: 1}}, {WALK}]
    none        | 0504+: {{dacs: 1}}, {WALK}]
    2.4.1       | 0303: {{pacs: 1, battalions: 1}}, orders: [{{move: battalion, from: 0303, path: [0304]}}]
    2.4.1       | 0504+: {{dacs: 1, active: 1}}, {HIT}, {{disperse: 0505, unit: dac}}, {{advance: Rifle Brigade, to: 0505}}]
    none        | {HIT}]
    2.3         | water: [[0504, 0505]], {HIT}]
    2.3         | {HIT}, {{hide: 0505}}]
    none        | {HIT}, {{flip: 0505, when: reorganization}}, {{hide: 0505}}]
    2.3.3       | {HIT}, {{retreat: dac, from: 0505, to: 0506}}]
    2.3.2       | 0507: {{dacs: 1, attacked: true}}, orders: [{{refuse: dac, from: 0507, to: 0508}}]
    2.3.5       | {HIDDEN}, 0506: {{coin: 1}}, orders: [{{raid: dac, from: 0505, at: 0506}}]
    none        | {HIDDEN}, 0405: {{coin: 1}}, orders: [{{raid: dac, from: 0505, at: 0405}}]
    3.0         | {HIDDEN}, 0604: {{coin: 1}}, orders: [{{infiltrate: dac, from: 0505, path: [0604]}}]
    5.0         | phase: setup, orders: [{{place: Guns, to: 0505}}]
    6.13        | 0504: [Rifle Brigade], orders: [{{supply: Rifle Brigade, path: [0604]}}]
    none        | orders: [{{call: Airborne}}, {{arrive: Paratroops, to: 0405}}]
    5.2         | orders: [{{call: Allies}}, {{arrive: Allied Brigade, to: 0104}}]
    5.2         | counters: {{Paratroops: {{type: marine}}}}, orders: [{{call: Airborne}}, {{arrive: Paratroops, to: At sea}}]
    5.2.1       | orders: [{{call: Allies}}, {{withdraw: Allies, turn: 3}}, {{call: Allies, turn: 4}}]
    none        | {RAISE}}}]
    5.2.2       | {RAISE}, turn: 3}}]
    5.2.2       | {RAISE}}}, {{call: Allies}}]
    6.1         | orders: [{{first: coin, chosen_by: coin, turn: 3}}]
    none        | 0706: {{dacs: 1, active: 1}}, orders: [{{seize: 0706}}]
    6.2.1.2     | 0706: {{dacs: 1, active: 1, coin: 1}}, orders: [{{seize: 0706}}]
    6.2.1.2     | 0405: {{dacs: 1, active: 1}}, orders: [{{seize: 0405}}, {{call: Airborne}}, {{arrive: Paratroops, to: 0405}}]
    6.2.1.2     | 0706: {{dacs: 1, active: 1, clearing: true}}, 0706+: [Rifle Brigade], orders: [{{clear: Rifle Brigade, turn: 3}}]
    none        | sof: 1, {SEEN}, orders: [{{sof: raid, at: 0505}}]
    6.3.1       | sof: 2, {HIDDEN}, orders: [{{sof: recon, at: 0505}}, {{sof: raid, at: 0505}}]
    6.3.1 6.9   | {HIDDEN}, orders: [{{detect: 0505}}, {{move: dac, from: 0505, path: [0506]}}]
    6.3.1       | sof: 1, 0604: {{pacs: 1}}, orders: [{{sof: recon, at: 0604}}, {{terror: 0604}}]
    6.4.2       | {SEEN}, orders: [{{strike: 0505, by: helicopter}}]
    6.5         | {SEEN}, orders: [{{strike: 0505, by: hq}}]
    6.5.1       | counters: {{X: {{nation: US, type: naval}}}}, At sea: [X], {SEEN}, orders: [{{strike: 0505, by: naval}}]
""")
def test_the_rules_that_an_answer_says_it_has_not_checked(expected, position):
    found = (re.fullmatch(r"Not checked: .* \(([\d.]+)\)\.", note) for note in check(position).notes)
    assert (" ".join(one[1] for one in found if one) or "none") == expected
