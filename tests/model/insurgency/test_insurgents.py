# ruff: noqa: E501 - a case keeps to one line
import pytest
from helpers.valley import check, following, plan, verdict
from helpers.verdicts import table


@table("""
    legal   | 0505: {dacs: 2, pacs: 2, coin: 3}
    2.2.1   | 0505: {dacs: 3, pacs: 2}
    legal   | 0501: {dacs: 2, hidden: 1}
    2.2.1   | 0501: {dacs: 2, hidden: 2}
    ? hexes | base: printed, 0501: {dacs: 4}
    2.2     | 1004: {pacs: 1}
    legal   | 0505: {dacs: 2, active: 1}, orders: [{flip: 0505}]
    legal   | phase: reinforcement, 0505: {dacs: 1}, orders: [{flip: 0505}]
    2.1     | 0505: {dacs: 2, active: 1, pacs: 1}, orders: [{flip: 0505, count: 2}]
    legal   | 0505: {dacs: 1, active: 1}, orders: [{hide: 0505}]
    legal   | 0303: {control: insurgent, dacs: 2, active: 2}, orders: [{hide: 0303}]
    2.1     | 0303: {control: insurgent, dacs: 2, active: 2}, orders: [{hide: 0303, count: 2}]
    2.1     | 0706: {dacs: 1, active: 1}, orders: [{back_off: 0706}]
    legal   | 0706: {dacs: 1, active: 1, clearing: true}, orders: [{back_off: 0706}]
    2.1     | 0706: {dacs: 1, active: 1, clearing: true}, orders: [{back_off: 0706}], rulings: {backing-off: barred}
    6.1     | phase: reinforcement, 0505: {dacs: 1}, orders: [{move: dac, from: 0505, path: [0506]}]
""")
def test_counters_and_their_sides(expected, position):
    assert verdict(position) == expected


def move(*path, sort="dac", verb="move"):
    return f"orders: [{{{verb}: {sort}, from: 0505, path: [{', '.join(path)}]}}]"


@table(
    f"""
    legal   | {move("0405", "0305", "0205")}
    2.2     | {move("0405", "0305", "0205", "0105")}
    2.2     | {move("0305")}
    2.2     | {move("0504", "0503", "0502")}
    legal   | map: {{0504-0604: {{terrain: mountain}}}}, {move("0404", "0504", "0604")}
    2.2     | map: {{0504-0604: {{terrain: mountain}}}}, {move("0504", "0604")}
    2.2     | 0405: {{zoc: true}}, {move("0405", "0305")}
    2.2     | map: {{0405: {{foreign: true}}}}, {move("0405", "0305")}
    2.2     | water: [[0505, 0405]], {move("0405")}
    2.2     | {move("0405", sort="pac")}
    2.2     | orders: [{{move: dac, from: 0505, path: [0405]}}, {{move: dac, from: 0405, path: [0305]}}]
    2.2.1   | 0405: {{pacs: 4}}, {move("0405")}
    legal   | 0405: {{pacs: 4}}, {move("0405", "0305")}
    legal   | 0405: {{pacs: 4}}, orders: [{{move: dac, from: 0505, path: [0405]}}, {{move: pac, from: 0405, path: [0505]}}]
    2.4.1.2 | 0101-1008: {{zoc: false}}, 0405: {{coin: 1}}, {move("0405")}
    2.4.1.2 | 0101-1008: {{zoc: false}}, 0405: {{coin: 1}}, {move("0405", "0305")}
    2.2     | {move("0305", "0205")}
    legal   | 0405: {{coin: 1}}, {move("0405", "0305", sort="active", verb="infiltrate")}
    legal   | map: {{0305: {{center: city}}}}, 0405: {{coin: 1}}, 0305: {{coin: 1}}, {move("0405", "0305", verb="infiltrate")}
    3.0     | 0101-1008: {{zoc: false}}, 0505+: [Guns], 0305: {{coin: 1}}, {move("0405", "0305", verb="infiltrate")}
    ? hexes | 0305: {{coin: 1}}, {move("0405", "0406")}
    ? cadres costs roads | base: printed, map: {{0405: {{terrain: flat}}}}, {move("0405")}
    legal   | 0405: {{coin: 1}}, {move("0405", "0305", verb="infiltrate")}
    3.0     | 0405: {{coin: 1}}, {move("0405", "0505", verb="infiltrate")}
    3.0     | {move("0405", "0305", verb="infiltrate")}
    3.0     | 0405: {{coin: 1}}, 0305: {{coin: 1}}, {move("0405", "0305", verb="infiltrate")}
    legal   | 0504: {{coin: 1}}, 0604: {{coin: 1}}, {move("0504", "0604", verb="infiltrate")}
    legal   | 0604: {{coin: 1}}, {move("0604", verb="infiltrate")}
    3.0     | 0405: {{coin: 1}}, {move("0405", verb="infiltrate")}
    3.0     | 0604: {{coin: 1}}, water: [[0505, 0604]], {move("0604", verb="infiltrate")}
    legal   | 0505+: [Guns], {move("0405", verb="infiltrate")}
    legal   | 0101-1008: {{zoc: false}}, 0505+: [Guns], {move("0405", "0305", verb="infiltrate")}
    3.0     | 0101-1008: {{zoc: false}}, 0505+: [Guns], {move("0405", "0305", "0205", verb="infiltrate")}
    3.0     | 0101-1008: {{zoc: false}}, 0505+: [Guns], water: [[0405, 0305]], {move("0405", "0305", verb="infiltrate")}
    legal   | 0101-1008: {{zoc: false}}, 0505+: [Guns], water: [[0404, 0304]], {move("0404", "0304", verb="infiltrate")}
    3.0     | 0404: {{coin: 1}}, water: [[0404, 0304]], {move("0404", "0304", verb="infiltrate")}
    3.0     | 0505+: [Guns], {move("0405", sort="active", verb="infiltrate")}
    legal   | 0505+: [Guns], rulings: {{active-exit: infiltrate}}, {move("0405", sort="active", verb="infiltrate")}
    2.4.1   | 0505+: [Guns], {move("0405")}
    """,
    "0505: {dacs: 2, active: 1}",
)
def test_movement_and_infiltration(expected, position):
    assert verdict(position) == expected


def test_a_refused_path_names_the_hex_at_fault():
    answer = check(f"0505: {{dacs: 1}}, map: {{0305: {{foreign: true}}}}, {move('0405', '0305', '0205')}")
    assert [one.message for one in answer.violations] == ["Insurgents cannot leave their country for 0305 (2.2)."]


HIT = "{assault: Rifle Brigade, at: 0507}"


@table(
    f"""
    legal   | orders: [{{attack: dac, from: 0507, at: 0506}}, {{attack: active, from: 0507, at: 0506}}]
    2.3     | orders: [{{attack: dac, from: 0507, at: 0607}}]
    2.3     | options: [7.2], orders: [{{attack: dac, from: 0507, at: 0506}}, {{raid: dac, from: 0507, at: 0506}}]
    legal   | 0606: {{dacs: 1}}, orders: [{{raid: dac, from: 0606, at: 0706}}]
    2.3.5   | orders: [{{raid: dac, from: 0507, at: 0706}}]
    legal   | orders: [{HIT}, {{disperse: 0507}}, {{disperse: 0507, unit: pac}}, {{refuse: active, from: 0507, to: 0508}}]
    2.3.1   | orders: [{{disperse: 0507}}]
    2.3     | orders: [{HIT}, {{disperse: 0507}}, {{retreat: dac, from: 0507, to: 0508}}]
    2.3.2   | 0505: {{dacs: 1, attacked: true}}, orders: [{{refuse: dac, from: 0505, to: 0504}}]
    legal   | 0505: {{dacs: 1, attacked: true}}, 0405: {{zoc: true}}, orders: [{{retreat: dac, from: 0505, to: 0405}}]
    2.3.3   | orders: [{HIT}, {{retreat: dac, from: 0507, to: 0506}}]
    2.2     | 0905: {{dacs: 1, attacked: true}}, orders: [{{retreat: dac, from: 0905, to: 1005}}]
    2.5     | 0407: {{dacs: 1}}, 0406: [Tank Brigade], orders: [{{assault: Tank Brigade, at: 0407}}]
    2.3     | orders: [{{assault: Rifle Brigade, at: 0505}}]
    2.3     | orders: [{HIT}, {HIT}]
    2.3     | counters: {{X: {{nation: US, type: helicopter}}}}, 0508: [X], orders: [{{assault: X, at: 0507}}]
    legal   | 0505: {{dacs: 1}}, orders: [{{march: Rifle Brigade, path: [0505]}}, {{ambush: 0505}}]
    2.4.1.1 | orders: [{{ambush: 0507}}]
    """,
    "0507: {dacs: 2, active: 1, pacs: 1}, 0506: [Rifle Brigade]",
)
def test_combat(expected, position):
    assert verdict(position) == expected


@table("""
    2.3.5 1              | 0606: {dacs: 3}, orders: [{raid: dac, from: 0606, at: 0706}]
    2.3.5 -1             | 0606: {dacs: 3}, orders: [{raid: dac, from: 0606, at: 0706, count: 3}]
    2.3.4, 2.7.1.2 2     | 0507: {dacs: 2, attacked: true}, orders: [{disperse: 0507, count: 2}]
    2.7.1.2 1            | 0507: {dacs: 2, attacked: true}, orders: [{disperse: 0507}]
    2.4.1.1 urban        | phase: ambush, 0407: {dacs: 1, coin: 1}, orders: [{ambush: 0407}]
    2.4.1.1 rough        | phase: ambush, 0407: {dacs: 1, coin: 1}, orders: [{ambush: 0407}], rulings: {ambush-terrain: by-control}
    2.4.1.1 town         | phase: ambush, 0407: {dacs: 2, active: 1, coin: 1, control: insurgent}, orders: [{ambush: 0407}], rulings: {ambush-terrain: by-control}
    2.4.1.1 rough        | phase: ambush, 0507: {dacs: 1, coin: 1}, orders: [{ambush: 0507}]
    4.1 0 30             | 0604: {pacs: 1}, orders: [{terror: 0604}]
    4.1 2 50             | 0604: {pacs: 1, dacs: 3, active: 1, sof: 1}, orders: [{flip: 0604, count: 2}, {terror: 0604}]
    4.1 0 30             | 0604: {pacs: 1, dacs: 1, coin: 1}, orders: [{attack: dac, from: 0604, at: 0604}, {terror: 0604}]
    4.1 -4 0             | 0604: {pacs: 1, coin: 2, battalions: 1}, 0604+: [Guns], orders: [{terror: 0604}]
    4.1 -1 20            | sof: 1, 0906: {pacs: 1}, orders: [{sof: coin, at: 0906}, {terror: 0906}]
""")
def test_what_follows_from_a_fight(expected, position):
    assert following(position, "2.3.4", "2.3.5", "2.7.1.2", "2.4.1.1", "4.1") == expected


HOME = "0303: {control: insurgent, dacs: 1, active: 1, zoc: true, coin: 1}"


@table(
    f"""
    legal  | ip: 1, {HOME}, orders: [{{reconstitute: 0303}}]
    2.7    | ip: 2, {HOME}, orders: [{{reconstitute: 0303, count: 2}}]
    legal  | ip: 4, 0604: {{zoc: true, coin: 2}}, orders: [{{reconstitute: 0604}}]
    2.7    | ip: 3, orders: [{{reconstitute: 0505}}]
    2.7    | ip: 3, orders: [{{reconstitute: 0303}}]
    legal  | ip: 4, 0906: {{zoc: true}}, orders: [{{reconstitute: 0906}}]
    2.2    | ip: 4, map: {{0505: {{terrain: sea}}}}, orders: [{{reconstitute: 0505}}]
    2.7.3  | ip: 4, 0505: {{zoc: true}}, orders: [{{reconstitute: 0505}}]
    2.7.3  | ip: 4, 0505: {{zoc: false, coin: 1}}, orders: [{{reconstitute: 0505}}]
    2.7.3  | ip: 8, pool: 1, orders: [{{reconstitute: 0505}}, {{reconstitute: 0506}}]
    2.2    | ip: 4, orders: [{{reconstitute: 1005}}]
    ? ip   | ip: unknown, orders: [{{reconstitute: 0505}}]
    legal  | pacs: 1, orders: [{{place_pac: 0505}}]
    2.7.4  | pacs: 1, orders: [{{place_pac: 0505}}, {{place_pac: 0506}}]
    2.7.4  | pacs: 1, {HOME}, orders: [{{place_pac: 0303}}]
    legal  | 0604: {{pacs: 1, dacs: 3}}, orders: [{{rally: 0604}}]
    4.2    | 0505: {{pacs: 1}}, orders: [{{rally: 0505}}]
    4.2    | pacs: 1, orders: [{{place_pac: 0604}}, {{rally: 0604}}]
    legal  | pacs: 1, orders: [{{place_pac: 0604}}, {{rally: 0604}}], rulings: {{fresh-pacs: rally}}
    legal  | pacs: 1, orders: [{{place_pac: 0604}}, {{rally: 0604, turn: 3}}]
    2.7.3  | pool: 0, 0604: {{pacs: 1}}, orders: [{{rally: 0604}}]
    """,
    "phase: reinforcement",
)
def test_reinforcement(expected, position):
    assert verdict(position) == expected


@table("""
    4.1    | 0303: {pacs: 1}, orders: [{terror: 0303}]
    4.1    | 0604: {pacs: 1}, orders: [{terror: 0604, count: 2}]
    4.2    | 0604: {pacs: 1}, orders: [{terror: 0604}, {rally: 0604}]
    legal  | pool: 0, ip: 2, 0507: {dacs: 1, attacked: true}, orders: [{disperse: 0507}, {reconstitute: 0505}]
    2.7    | pool: 0, ip: 1, 0507: {dacs: 1, attacked: true}, orders: [{disperse: 0507}, {reconstitute: 0505}]
    legal  | ip: 1, 0303: {dacs: 1}, orders: [{flip: 0303}, {reconstitute: 0303}]
    2.7    | ip: 1, 0303: {dacs: 1, control: insurgent}, orders: [{reconstitute: 0303}]
    legal  | 0706: {dacs: 1}, orders: [{flip: 0706, when: reorganization}, {seize: 0706}]
    6.2.1.2| 0706: {dacs: 1}, orders: [{seize: 0706}]
    6.2.1.2| 0505: {dacs: 1, active: 1}, orders: [{seize: 0505}]
    6.2.1.2| 0706: {dacs: 1, active: 1, backed_off: true}, orders: [{seize: 0706}]
    6.2.1.2| 0706: {dacs: 2, active: 2, clearing: true}, orders: [{back_off: 0706}, {seize: 0706, turn: 3}]
    6.2.1.2| 0706: {dacs: 2, active: 2, clearing: true}, orders: [{back_off: 0706}, {seize: 0706}]
    6.2.1.2| 0706: {dacs: 2, active: 2}, orders: [{seize: 0706}, {seize: 0706}]
    legal  | 0706: {dacs: 1, active: 1}, orders: [{seize: 0706}, {back_off: 0706, turn: 3}]
    legal  | 0706: {dacs: 1, active: 1, clearing: true}, orders: [{back_off: 0706, turn: 3}]
    2.1    | 0706: {dacs: 2, active: 2, clearing: true}, orders: [{back_off: 0706}, {back_off: 0706, turn: 3}]
    2.1    | 0706: {dacs: 1, active: 1, clearing: true}, orders: [{hide: 0706}, {flip: 0706, turn: 3}, {back_off: 0706, turn: 3}]
    2.1    | 0604: {dacs: 1, active: 1, clearing: true}, orders: [{back_off: 0604}]
    legal  | 0706: {dacs: 2, active: 2, clearing: true}, orders: [{back_off: 0706}, {seize: 0706, turn: 4}]
""")
def test_a_turn_carries_over(expected, position):
    assert verdict(position) == expected


@pytest.mark.parametrize(
    ("position", "income"),
    [
        ("0303: {control: insurgent, dacs: 1, active: 1}", 1),
        ("0303: {dacs: 1, active: 1}, 0407: {dacs: 1, active: 1}", 1),
        ("0303: {dacs: 1, active: 1}, 0906: {dacs: 2, active: 2}, 0604: {dacs: 3, active: 3}", 3),
        ("0906: {dacs: 2, active: 1}", 0),
        ("0906: {dacs: 2, active: 1, control: insurgent, coin: 1}", 1),
        ("0906: {dacs: 2, active: 2, battalions: 1}", 0),
        ("0906: {dacs: 2, active: 2}, 0906+: [Guns]", 1),
        ("0906: {dacs: 2, control: insurgent}", 0),
        ("0906: {control: insurgent}, phase: reinforcement", 1),
        ("base: printed, map: {0906: {center: city}}, 0906: {dacs: 2, active: 2}", None),
    ],
)
def test_control_and_income(position, income):
    assert check(position).ip_income == income


def test_a_center_with_no_active_dac_left_still_takes_a_new_one_2_7_3():
    found = plan("phase: reinforcement, ip: 1, 0303: {control: insurgent}, goals: [{dacs: 0303, count: 1, worth: 5}]")
    assert (found.status, found.score) == ("optimal", 5 - 2)
