# ruff: noqa: E501 - a case keeps to one line
"""Each rule that bears on the odds of an attack or a roll, where it counts and where it does not.

In the practice scenario a DAC has strengths of 2 and an ER of 5, or 4 while hidden, and passes a check below its ER.
"""

from helpers import valley
from helpers.battles import checked, data_of, in_short, odds_in_short
from helpers.verdicts import in_short as verdict
from helpers.verdicts import table

from staffwork import api

HIT = "{attack: active, from: 0504, at: 0604}"
DACS = "0504: {dacs: 2, active: 1}"
RIFLES, TANKS = "{assault: Rifle Brigade, at: 0308}", "{assault: Tank Brigade, at: 0308}"
HILL = "0307: [Rifle Brigade, Tank Brigade]"
CAUGHT = "phase: ambush, orders: [{ambush: 0303}"
FREE = "support: {air: 2, helicopter: 1, hq: 1, artillery: 1}"


def support(place, fight, *sorts, full=""):
    return ", ".join(f"{{support: {place}, in: {fight}, by: {one}{full}}}" for one in sorts)


@table(f"""
    2:6 er 5:7 urban efficiency<2                 | {DACS}, 0604: [Rifle Brigade], orders: [{HIT}]
    4:6 er 5:7 urban efficiency<2 2.3>1           | {DACS}, 0604: [Rifle Brigade], orders: [{HIT}, {{attack: dac, from: 0504, at: 0604}}]
    2:6 er 5:7 urban efficiency<2 2.3>1           | {DACS}, 0604: [Rifle Brigade], orders: [{{flip: 0504}}, {HIT}]
    3:3 er 6:7 urban efficiency<1                 | 0504: {{dacs: 1, active: 1, attack: 3, er: 6}}, 0604: [Rifle Brigade], reduced: [Rifle Brigade], orders: [{HIT}]
    2:4 er 5:4 urban efficiency>1                 | {DACS}, 0604: [Tank Brigade], orders: [{HIT}]
    2:9 er 5:7 urban efficiency<2                 | {DACS}, 0604: [Tank Brigade], 0604+: {{battalions: 1}}, orders: [{HIT}]
    2:7 er 5:7 flat efficiency<2                  | {DACS}, 0505: [Tank Brigade], orders: [{{attack: active, from: 0504, at: 0505}}]
    2:3 er 5:5 urban 6.3.4+2                      | {DACS}, 0604: {{coin: 1, coin_defense: 3, coin_er: 5, sof: 2}}, orders: [{HIT}]
    2:2 er 5:6 cs 0:2 urban efficiency<1 support+2 | {DACS}, 0604: {{battalions: 1}}, orders: [{HIT}, {support("0604", "defence", "air", "helicopter", "hq")}]
    2:2 er 5:6 cs 0:5 urban efficiency<1 artillery<1 support+4 | {DACS}, 0604: {{battalions: 1}}, orders: [{HIT}, {support("0604", "defence", "air", "helicopter", "hq", "artillery", full=", full: true")}]
    2:3 er 5:6 urban efficiency<1                 | {DACS}, 0604: {{battalions: 1}}, combat: {{hq_support: strength}}, orders: [{HIT}, {support("0604", "defence", "hq")}]
    5:4 er 7:5 rough efficiency>2                 | {HILL}, 0308: {{dacs: 2, active: 2}}, orders: [{RIFLES}]
    9:4 er 4:5 rough efficiency<1 2.3<2           | {HILL}, 0308: {{dacs: 2, pacs: 1}}, orders: [{TANKS}]
    14:2 er 7:5 rough efficiency>2                | {HILL}, 0308: {{dacs: 2, active: 1}}, orders: [{RIFLES}, {TANKS}, {{disperse: 0308}}]
    none                                          | {HILL}, 0308: {{dacs: 1}}, orders: [{RIFLES}, {{disperse: 0308}}]
    5:3 er 7:5 rough efficiency>2 2.3<2           | {HILL}, 0308: {{hidden: 3, hidden_defense: 3}}, orders: [{RIFLES}]
    5:2 er 7:5 cs 3:0 rough efficiency>2 artillery>1 support-3 | {HILL}, {FREE}, 0308: {{dacs: 1, active: 1}}, orders: [{RIFLES}, {support("0308", "attack", "air", "hq", "artillery")}]
    5:2 er 7:5 urban efficiency>2 2.4.1.1<2 6.3.4-1 | 0303: [Rifle Brigade], 0303+: {{dacs: 2, sof: 1}}, {CAUGHT}]
    5:2 er 2:5 cs 1:0 urban efficiency<3 2.4.1.1<2 support-1 | 0303: [Tank Brigade], 0303+: {{dacs: 1}}, {CAUGHT}, {support("0303", "ambush", "helicopter")}]
    6:2 er 7:5 urban efficiency>2 2.4.1.1<2       | 0303: [Rifle Brigade], 0303+: {{dacs: 1}}, combat: {{hq_support: strength}}, rulings: {{ambush-support: yes}}, {CAUGHT}, {support("0303", "ambush", "hq")}]
    5:2 er 7:5 flat efficiency>2 2.4.1.1<2 town+1 | 0303: [Rifle Brigade], 0303+: {{dacs: 2, active: 1, control: insurgent}}, rulings: {{ambush-terrain: by-control}}, {CAUGHT}]
""")
def test_the_working(expected, position):
    assert ("; ".join(map(in_short, checked(valley, position).battles)) or "none") == expected


@table(f"""
    legal     | {FREE}, orders: [{RIFLES}, {support("0308", "attack", "air", "air", "helicopter")}]
    6.4.2     | {FREE}, orders: [{RIFLES}, {support("0308", "attack", "air", "air", "air")}]
    6.4.2     | {FREE}, orders: [{RIFLES}, {support("0308", "attack", "helicopter", "helicopter", "hq", "hq", "artillery", "artillery")}]
    6.4.2     | {FREE}, orders: [{support("0308", "attack", "air")}]
    ? support | orders: [{RIFLES}, {support("0308", "attack", "air")}]
""", f"{HILL}, 0308: {{dacs: 1}}")  # fmt: skip
def test_support_for_an_attack(expected, position):
    assert verdict(api.check(api.load(data_of(valley, position)), other_rulings=False)) == expected


def test_attackers_that_an_ambush_draws_off_leave_no_false_odds():
    orders = f"orders: [{RIFLES}, {{ambush: 0307}}]"
    assault, ambush = checked(valley, f"0307: [Rifle Brigade], 0307+: {{dacs: 1}}, 0308: {{dacs: 1}}, {orders}").battles
    assert (assault.results, "2.4.1.2" in assault.notes[0], ambush.attackers.strength) == ([], True, 5)


SLIP = "0604: {coin: 1}, 0504: {dacs: 2, active: 1, pacs: 2}"
FLEE = "0308: {dacs: 2, active: 1, pacs: 1, attacked: true}"
CLEAR = "0303: [Capital Division], orders: [{clear: Capital Division}]"


@table(f"""
    3.0 x1 -2 60 40; 3.0 x1 -2 70 30; 3.0 x2 -2 60 40 | {SLIP}, orders: [{{infiltrate: dac, from: 0504, path: [0604]}}, {{infiltrate: active, from: 0504, path: [0604]}}, {{infiltrate: pac, from: 0504, path: [0604], count: 2}}]
    3.0 x1 +2 30 70       | 0505: {{coin: 1, dacs: 1}}, rolls: {{efficiency: at most}}, orders: [{{infiltrate: dac, from: 0505, path: [0604]}}]
    3.0 x1 +0 40 60       | 0307: {{coin: 1}}, 0306: {{dacs: 1}}, orders: [{{infiltrate: dac, from: 0306, path: [0307, 0206]}}]
    2.3.2 x1 +0 40 60; 2.3.2 x1 +0 50 50; 2.3.2 x1 +0 40 60 | {FLEE}, orders: [{{refuse: dac, from: 0308, to: 0408}}, {{refuse: active, from: 0308, to: 0408}}, {{refuse: pac, from: 0308, to: 0408}}]
    2.3.5 x2 +0 80 20     | 0706: {{dacs: 2}}, orders: [{{raid: dac, from: 0706, at: 0706, count: 2}}]
    6.3 x1 +3 50 50       | sof: 1, modifiers: [{{id: 20.4, roll: survival, drm: 3, when: place.center == 'urban'}}], orders: [{{sof: coin, at: 0604}}]
    2.5 x1 -1 40 20 40    | {CLEAR}, 0303+: {{pacs: 2, marker: 4}}
    2.5 x1 -1 40 20 40    | {CLEAR}, 0303+: {{dacs: 1, active: 1, er: 5, marker: 4}}
    2.5 x1 -1 40 20 40    | {CLEAR}, 0303+: {{dacs: 1, active: 1, marker: 4}}
    2.5 x1 +4 100 0 0; 6.3.5 x1 +0 80 20 | {CLEAR}, 0303+: {{pacs: 1, marker: 2, sof: 1}}, rolls: {{er_per_point: true}}
    2.5 x1 -3 10 20 70    | {CLEAR}, 0303+: {{pacs: 1, marker: 6}}, rolls: {{er_below: -2, clearing: at least}}
    6.2.1.2 x1 +1 70 30   | 0706: {{dacs: 1, active: 1, marker: 3}}, orders: [{{seize: 0706}}]
    4.1 x1 +1 40 60       | 0104: {{pacs: 1, dacs: 1, active: 1}}, orders: [{{terror: 0104}}]
""")
def test_the_rolls(expected, position):
    assert "; ".join(map(odds_in_short, checked(valley, position).dice)) == expected


def test_a_missing_rule_gives_a_range_and_a_look_up():
    hexes = "base: printed, map: {0308-0408: {terrain: rough}}, cadres: {fow_er: 4}"
    [roll] = checked(valley, f"{hexes}, {FLEE}, orders: [{{refuse: dac, from: 0308, to: 0408}}]").dice
    assert (odds_in_short(roll), [one.line for one in roll.needs]) == ("2.3.2 x1 +0 40-50 50-60", ["rolls: {efficiency: at most|below}"])  # fmt: skip
