# ruff: noqa: E501 - a case keeps to one line
import json

import pytest
from helpers.valley import check, file, following, verdict
from helpers.verdicts import table

from staffwork import api


def march(*path, unit="Rifle Brigade"):
    return f"orders: [{{march: {unit}, path: [{', '.join(path)}]}}]"


ROAD = ("0204", "0304", "0404", "0504")
WATCHED = "0405: {dacs: 1, active: 1}"


@table(
    f"""
    legal   | {march(*ROAD)}
    2.4     | {march(*ROAD, "0604")}
    legal   | {march(*ROAD, "0604", "0705", "0805", "0906", unit="Tank Brigade")}
    2.4     | {WATCHED}, {march(*ROAD)}
    legal   | {WATCHED}, {march(*ROAD[:3])}
    legal   | 0405: {{dacs: 1}}, {march(*ROAD)}
    2.4     | phase: coin-movement, 0405: {{dacs: 1}}, {march(*ROAD)[:-1]}, {{flip: 0405}}]
    legal   | {WATCHED}, 0404: {{coin: 1}}, {march(*ROAD)}
    legal   | 0405: {{dacs: 1, active: 1, coin: 1}}, {march(*ROAD)}
    legal   | 0303: {{dacs: 1, active: 1, control: insurgent}}, {march(*ROAD)}
    2.4     | 0303: {{dacs: 1, active: 1}}, {march(*ROAD)}
    legal   | 0204: {{pacs: 1}}, {march(*ROAD)}
    2.4.1   | 0204: {{dacs: 1, active: 1}}, {march("0204")}
    legal   | 0303: {{dacs: 1, active: 1, control: insurgent}}, {march("0203", "0303")}
    2.4.1   | 0303: {{pacs: 1}}, {march("0203", "0303", "0403")}
    2.4.1   | 0304: {{dacs: 1, active: 1, coin: 1}}, {march("0204", "0304")}
    2.4.1   | map: {{0204: {{center: town}}}}, 0204: {{control: insurgent}}, {march("0204", "0304")}
    2.4.1   | 0204: {{dacs: 1, active: 1, coin: 1}}, {march("0204", "0304")}
    legal   | {WATCHED}, 0104+: {{battalions: 1}}, orders: [{{move: battalion, from: 0104, path: [0204, 0304, 0404]}}]
    2.2     | {march("0304")}
    6.1     | orders: [{{march: Rifle Brigade, path: [0204]}}, {{march: Rifle Brigade, path: [0304]}}]
    2.4.1   | {march("0204", unit="Paratroops")}
    legal   | 0604: {{battalions: 1}}, orders: [{{move: battalion, from: 0604, path: [0504]}}]
    5.1     | orders: [{{move: battalion, from: 0604, path: [0504]}}]
    """,
    "0104: [Rifle Brigade, Tank Brigade]",
)
def test_marches_and_interdiction(expected, position):
    assert verdict(position) == expected


@table("""
    legal  | 0604: {pacs: 1}, 0604+: [Rifle Brigade], orders: [{clear: Rifle Brigade}]
    2.5    | 0604+: [Rifle Brigade], orders: [{clear: Rifle Brigade}]
    2.5    | 0505: {pacs: 1}, 0505+: [Rifle Brigade], orders: [{clear: Rifle Brigade}]
    legal  | 0706: {installation: insurgent}, 0706+: [Rifle Brigade], orders: [{clear: Rifle Brigade}]
    2.5    | 0604: {pacs: 1}, 0604+: [Guns], orders: [{clear: Guns}]
    2.5    | 0604: {pacs: 1}, 0604+: [Rifle Brigade, Tank Brigade], orders: [{clear: Rifle Brigade}, {clear: Tank Brigade}]
""")
def test_who_clears(expected, position):
    assert verdict(position) == expected


def test_clearing_modifiers_and_results():
    def said(hex_, unit="Capital Division", more=""):
        answer = check(f"0604: {{{hex_}}}, 0604+: [{unit}], orders: [{{clear: {unit}}}]{more}")
        roll, leader = (one for one in answer.effects if one.rule.startswith("2.5"))
        return roll.figures["drm"], roll.figures["lost"], leader.figures["er"], "may help" in leader.text

    assert said("dacs: 3") == (-3, 2, 5, True)
    assert said("dacs: 2, active: 1, er: 5") == (-2, 1, 5, False)
    assert said("dacs: 2, active: 1, er: 5", more=", rulings: {equal-efficiency: equal}") == (-2, 1, 5, True)
    assert said("dacs: 1, active: 1, er: 5", "Tank Brigade", ", rulings: {equal-efficiency: equal}") == (
        -1,
        1,
        4,
        False,
    )
    assert said("dacs: 1, active: 1, er: 4", "Tank Brigade", ", rulings: {equal-efficiency: equal}") == (-1, 1, 4, True)
    assert said("pacs: 1", "Tank Brigade") == (-1, 1, 4, False)


@table("""
    6.7 4    | 0507: {dacs: 1}, 0506: [Tank Brigade], orders: [{assault: Tank Brigade, at: 0507}]
    6.7 4    | 0505: {dacs: 1}, 0506: [Tank Brigade], orders: [{march: Tank Brigade, path: [0505]}, {ambush: 0505}]
    2.4.1.2  | 0506-0507: {dacs: 1}, 0506: [Rifle Brigade], orders: [{assault: Rifle Brigade, at: 0507}, {ambush: 0506}]
    nothing  | 0507: {dacs: 1}, 0506: [Rifle Brigade], orders: [{assault: Rifle Brigade, at: 0507}]
    6.7      | 0505: {dacs: 1}, 0604: [Tank Brigade], orders: [{attack: dac, from: 0505, at: 0604}]
    6.3.4 1  | 0505: {dacs: 1}, 0604: {sof: 1}, 0604+: [Tank Brigade, Rifle Brigade], orders: [{attack: dac, from: 0505, at: 0604}]
""")
def test_machines_and_special_forces_in_combat(expected, position):
    assert following(position, "6.7", "6.3.4", "2.4.1.2") == expected


@table("""
    2 | nation: US, type: mechanized, size: BCT
    2 | nation: US, type: marine, size: task force
    1 | nation: US, type: marine, size: brigade
    1 | nation: ROK, type: airmobile, size: brigade
    3 | nation: ROK, type: infantry, size: division, attack: 6, defense: 8, movement: 4
    1 | nation: ROK, type: infantry, size: division, attack: 5, defense: 8, movement: 4
    1 | nation: Commonwealth, type: motorized, size: regiment
    2 | nation: ROI, type: infantry, size: division, attack: 5, defense: 7, movement: 4
    3 | nation: ROI, type: infantry, size: division, attack: 4, defense: 7, movement: 4
    3 | nation: IROP, type: infantry, size: division
    0 | nation: IROP, type: armor, size: division
    0 | nation: US, type: infantry, size: battalion
""")
def test_the_breakdown_chart(expected, position):
    answer = check(f"battalions: 9, counters: {{X: {{{position}}}}}, 0505: [X], orders: [{{breakdown: X}}]")
    made = sum(one.used for phase in answer.phases for one in phase.capacities)
    assert (made, answer.verdict) == (int(expected), "legal" if int(expected) else "illegal")


@table(
    """
    5.1    | reduced: [Rifle Brigade], orders: [{breakdown: Rifle Brigade}]
    5.1    | battalions: 1, orders: [{breakdown: Rifle Brigade}]
    5.1    | orders: [{breakdown: Rifle Brigade}, {replace: Rifle Brigade}]
    legal  | orders: [{breakdown: Rifle Brigade}, {replace: Rifle Brigade, turn: 3}]
    6.1    | orders: [{split: Rifle Brigade}]
    legal  | phase: setup, orders: [{place: Tank Brigade, to: 0604}, {split: Tank Brigade}, {move: battalion, from: 0604, path: [0504], count: 2}]
    legal  | phase: setup, orders: [{split: Rifle Brigade}, {replace: Rifle Brigade}]
    5.0    | phase: setup, orders: [{place: Paratroops, to: 0604}]
    legal  | orders: [{raise: Rifle Brigade}]
    5.1.1  | 0604: [Guns], orders: [{raise: Guns}]
    5.2.2  | orders: [{replace: Rifle Brigade}]
    5.2.2  | 0604: [Tank Brigade], reduced: [Tank Brigade], orders: [{replace: Tank Brigade}]
    legal  | orders: [{call: Airborne}, {arrive: Paratroops, to: 0405}]
    5.2    | orders: [{arrive: Paratroops, to: 0405}]
    5.2    | orders: [{call: Airborne}, {arrive: Paratroops, to: 0104}]
    legal  | orders: [{call: Allies}, {arrive: Allied Brigade, to: 0104}]
    5.2    | 0104: {installation: insurgent}, orders: [{call: Allies}, {arrive: Allied Brigade, to: 0104}]
    5.2    | orders: [{call: Airborne}, {call: Allies}]
    5.2    | packets: [Allies], orders: [{call: Allies}]
    5.2    | 0104: [Allied Brigade], orders: [{call: Allies}]
    legal  | packets: [Allies], orders: [{call: Airborne}, {withdraw: Allies}, {call: Allies, turn: 3}]
    5.2.1  | packets: [Allies, Airborne], orders: [{withdraw: Airborne}, {withdraw: Allies}]
    5.2.1  | withdrawn: [Allies], orders: [{withdraw: Allies}]
    legal  | withdrawn: [Allies], orders: [{withdraw: Allies}], rulings: {withdrawal: ever-chosen}
    5.2    | withdrawn: [Allies], orders: [{withdraw: Allies}, {call: Allies, turn: 3}, {call: Allies, turn: 4}], rulings: {withdrawal: ever-chosen}
    """,
    "0505: [Rifle Brigade], replacements: {US: 1, ROK: 1}",
)
def test_breakdowns_packets_and_replacements(expected, position):
    assert verdict(position) == expected


@table(
    """
    legal   | sof: 3, orders: [{sof: recon, at: 0303}, {sof: raid, at: 0303}, {sof: coin, at: 0706}, {detect: 0303}]
    6.3     | sof: 1, orders: [{sof: recon, at: 0303}, {sof: raid, at: 0303}]
    ? sof   | orders: [{sof: recon, at: 0303}]
    6.3.1   | sof: 1, 0505: {dacs: 1, active: 1}, orders: [{sof: recon, at: 0505}]
    6.9     | orders: [{detect: 0505}]
    6.3.2   | sof: 1, 0505: {dacs: 1}, orders: [{sof: raid, at: 0505}]
    6.3.3   | sof: 1, orders: [{sof: coin, at: 0505}]
    legal   | sof: 1, orders: [{sof: coin, at: 0303}]
    legal   | ships: 1, orders: [{strike: 0303, by: hq}, {strike: 0303, by: naval}]
    6.5     | orders: [{strike: 0303, by: hq, count: 2}]
    6.5     | 0505: {dacs: 1}, orders: [{strike: 0505, by: hq}]
    7.3     | orders: [{strike: 0303, by: air}]
    legal   | options: [7.3], orders: [{strike: 0303, by: air}]
    6.11    | orders: [{support: 0303, by: artillery, in: defence}]
    6.11    | orders: [{support: 0604, by: air, in: defence}]
    legal   | 0505: {coin: 1, attacked: true}, orders: [{support: 0505, by: artillery, in: defence}]
    6.11    | 0505: {coin: 1}, orders: [{support: 0505, by: artillery, in: defence}]
    6.11    | 0505: {dacs: 1, attacked: true}, orders: [{support: 0505, by: hq, in: defence}]
    legal   | orders: [{support: 0303, by: hq, in: defence}, {attack: dac, from: 0303, at: 0303}]
    6.11    | orders: [{support: 0303, by: hq, in: defence}, {raid: dac, from: 0303, at: 0303}]
    legal   | sof: 1, 0505: {dacs: 1}, orders: [{sof: raid, at: 0505}, {detect: 0505}]
    6.3.2   | sof: 1, 0505: {pacs: 1}, orders: [{sof: raid, at: 0505}, {detect: 0505}]
    legal   | 0505: {hidden: 1}, orders: [{detect: 0505}, {strike: 0505, by: hq}]
    6.5     | 0505: {pacs: 1}, orders: [{detect: 0505}, {strike: 0505, by: hq}]
    6.5     | 0505: {dacs: 2}, orders: [{detect: 0505}, {strike: 0505, by: hq, count: 2}]
    6.11    | orders: [{support: 0303, by: air, in: ambush}]
    legal   | phase: ambush, orders: [{ambush: 0303}, {support: 0303, by: air, in: ambush, count: 2}, {support: 0303, by: helicopter, in: ambush}]
    2.4.1.1 | phase: ambush, orders: [{ambush: 0303}, {support: 0303, by: air, in: ambush, count: 3}]
    2.4.1.1 | phase: ambush, orders: [{ambush: 0303}, {support: 0303, by: hq, in: ambush}]
    legal   | phase: ambush, orders: [{ambush: 0303}, {support: 0303, by: hq, in: ambush}], rulings: {ambush-support: yes}
    """,
    "0303: {dacs: 2, active: 1, coin: 1}",
)
def test_special_forces_strikes_and_support(expected, position):
    assert verdict(position) == expected


def test_a_coin_unit_has_a_reach_whoever_the_file_is_for():
    answer = api.reach(api.load(file("0505: {dacs: 1}, goals: [{vp: most}]")), "Paratroops")
    assert (answer.currency, [(way.place, way.np) for way in answer.ways][-1]) == ("VP", ("0405", 3))


THREE = "orders: [" + ", ".join(f"{{strike: HEX, by: {by}}}" for by in ("helicopter", "hq", "artillery")) + "]"
BOTH = "orders: [{support: 0303, by: hq, in: defence, full: true}, {support: 0303, by: artillery, in: defence, full: true}]"


@table(f"""
    3  | 0303: {{dacs: 1, active: 1, control: insurgent}}, {THREE.replace("HEX", "0303")}
    1  | 0303: {{dacs: 1, active: 1, control: insurgent}}, {THREE.replace("HEX", "0303")}, rulings: {{strike-vp: once}}
    0  | 0303: {{dacs: 1, active: 1}}, {THREE.replace("HEX", "0303")}
    3  | 0604: {{dacs: 1, active: 1}}, {THREE.replace("HEX", "0604")}
    0  | 0505: {{dacs: 1, active: 1}}, {THREE.replace("HEX", "0505")}
    2  | 0303: {{coin: 1, attacked: true}}, {BOTH}
    1  | 0303: {{coin: 1, attacked: true}}, {BOTH}, rulings: {{support-vp: once}}
    0  | 0303: {{coin: 1, attacked: true}}, orders: [{{support: 0303, by: hq, in: defence}}]
    0  | 0303: {{coin: 1, attacked: true}}, orders: [{{support: 0303, by: air, in: ambush, full: true}}]
    1  | 0604: {{coin: 1, attacked: true}}, orders: [{{support: 0604, by: air, in: ambush, full: true}}]
    1  | 0604: {{coin: 1, attacked: true}}, orders: [{{support: 0604, by: air, in: ambush, full: true}}], rulings: {{support-vp: once}}
    -1 | packets: [Heavy Division], orders: [{{call: Allies}}, {{withdraw: Heavy Division}}]
    6  | replacements: {{US: 3}}, 0505: [Tank Brigade], reduced: [Tank Brigade], orders: [{{replace: Tank Brigade}}, {{raise: Tank Brigade}}]
""")
def test_vp_given_away(expected, position):
    answer = check(position)
    assert (answer.verdict, answer.currency, answer.np_spent) == ("legal", "VP", int(expected))


@table("""
    legal        | turn: 1, orders: [{first: insurgent, chosen_by: coin}]
    6.1          | turn: 1, orders: [{first: coin, chosen_by: coin}]
    legal        | last_vp: {coin: 3, insurgent: 2}, orders: [{first: insurgent, chosen_by: coin}]
    6.1          | last_vp: {coin: 3, insurgent: 2}, orders: [{first: insurgent, chosen_by: insurgent}]
    6.1          | last_vp: {coin: 2, insurgent: 2}, initiative: insurgent, orders: [{first: coin, chosen_by: coin}]
    legal        | last_vp: {coin: 3, insurgent: 2}, orders: [{first: coin, chosen_by: insurgent, turn: 3}]
    ? initiative | last_vp: {coin: 2, insurgent: 2}, orders: [{first: coin, chosen_by: coin}]
""")
def test_the_first_player(expected, position):
    assert verdict(position) == expected


@pytest.mark.parametrize("by", ["helicopter", "artillery", "hq", "naval", "air"])
def test_a_lone_strike_of_any_sort_gives_a_vp_6_5(by):
    position = f"options: [7.3], ships: 1, 0604: {{dacs: 1, active: 1}}, orders: [{{strike: 0604, by: {by}}}]"
    assert check(f"{position}, rulings: {{strike-vp: once}}").np_spent == 1


def test_the_search_for_routes_stops_where_the_mp_run_out_2_4():
    ways = api.reach(api.load(file("0104: [Rifle Brigade]")), "Rifle Brigade").ways
    assert {way.place for way in ways} & {*ROAD, "0604"} == set(ROAD)


@pytest.mark.parametrize(("sort", "expected"), [("armor", "legal"), ("mechanized", "legal"), ("motorized", "2.4")])
def test_tracks_and_wheels_pay_their_own_costs_2_4(sort, expected):
    unit = f"counters: {{X: {{nation: US, type: {sort}, movement: 2}}}}"
    assert verdict(f"{unit}, 0506: [X], {march('0507', unit='X')}") == expected


@pytest.mark.parametrize("by", ["helicopter", "naval"])
@pytest.mark.parametrize(("found", "says"), [("pacs", "no Active insurgent to strike"), ("dacs", "has 1 Active unit")])
def test_searches_find_no_more_dacs_than_there_are_6_5(by, found, says):
    count = 1 + (found == "dacs")
    answer = check(
        f"ships: 2, 0505: {{{found}: 1}}, orders: {[{'detect': '0505'}] * count + [{'strike': '0505', 'by': by, 'count': count}]}"
    )
    assert [(one.rule, says in one.message) for one in answer.violations] == [("6.5", True)]


HALFWAY = "phase: coin-movement, 0304: [Rifle Brigade], 0405: {dacs: 1}"
FLIP_THEN_MARCH = "orders: [{flip: 0405}, {march: Rifle Brigade, path: [0404]}]"


@table(f"""
    legal | {HALFWAY}, mp_spent: {{Rifle Brigade: 2}}, {FLIP_THEN_MARCH}
    2.4   | {HALFWAY}, mp_spent: {{Rifle Brigade: 3}}, {FLIP_THEN_MARCH}
    legal | {HALFWAY}, mp_spent: {{Rifle Brigade: 3}}, {march("0404")}
    legal | {HALFWAY}, mp_spent: {{Rifle Brigade: 4}}, orders: [{{march: Rifle Brigade, path: [0404], turn: 3}}]
    2.4.1 | 0303: [Rifle Brigade], 0303+: {{pacs: 1}}, mp_spent: {{Rifle Brigade: 1}}, {march("0304")}
    legal | 0303: [Rifle Brigade], 0303+: {{pacs: 1}}, {march("0304")}
    2.4.1 | {HALFWAY}, 0304+: {{dacs: 1, active: 1}}, mp_spent: {{Rifle Brigade: 1}}, {march("0204")}
    legal | {HALFWAY}, 0304+: {{dacs: 1, active: 1}}, {march("0204")}
    legal | {HALFWAY}, 0304+: {{dacs: 1}}, mp_spent: {{Rifle Brigade: 1}}, {march("0204")}
    legal | {HALFWAY}, 0304+: {{dacs: 1}}, mp_spent: {{Rifle Brigade: 2}}, orders: [{{ambush: 0304}}]
    2.4.1.1 | {HALFWAY}, 0304+: {{dacs: 1}}, orders: [{{ambush: 0304}}]
    2.4.1.1 | {HALFWAY}, 0304+: {{dacs: 1}}, mp_spent: {{Rifle Brigade: 2}}, orders: [{{ambush: 0304, turn: 3}}]
""")
def test_a_flip_in_the_middle_of_a_march(expected, position):
    assert verdict(position) == expected


def test_a_unit_in_the_middle_of_a_march_fights_its_ambush_as_if_it_had_marched_in():
    halfway = f"{HALFWAY}, mp_spent: {{Rifle Brigade: 1}}, orders: [{{ambush: 0304}}]"
    whole = "0204: [Rifle Brigade], orders: [{march: Rifle Brigade, path: [0304]}, {ambush: 0304}]"
    [first], [second] = (check(f"0304+: {{dacs: 1}}, {one}").battles for one in (halfway, whole))
    assert first == second


def test_what_is_left_of_a_march_bounds_this_turn_alone(tmp_path):
    data = file(f"{HALFWAY}, mp_spent: {{Rifle Brigade: 3}}, orders: [{{flip: 0405}}]")
    reached = {way.place for way in api.reach(api.load(data), "Rifle Brigade").ways}
    assert "0204" in reached
    assert reached.isdisjoint({"0404", "0104"})
    (path := tmp_path / "halfway.json").write_text(json.dumps(data), encoding="utf-8")
    api.advance(api.load(path), path, overwrite=True)
    assert "mp_spent" not in json.loads(path.read_text(encoding="utf-8"))["position"]


ALONG_THE_ROAD = f"{{march: Rifle Brigade, path: [{', '.join(ROAD)}]}}"
TANKS_IN, TANKS_OUT = "{march: Tank Brigade, path: [0404]}", "{march: Tank Brigade, path: [0403]}"
BATTALION_IN = "{move: battalion, from: 0403, path: [0404]}"


@pytest.mark.parametrize(
    ("beside", "orders", "advised"),
    [
        ("0403: [Tank Brigade]", (TANKS_IN, ALONG_THE_ROAD), True),
        ("0403: {battalions: 1}", (BATTALION_IN, ALONG_THE_ROAD), True),
        ("0403: [Tank Brigade]", (ALONG_THE_ROAD, TANKS_IN), False),
        ("0403: [Guns]", ("{march: Guns, path: [0404]}", ALONG_THE_ROAD), False),
    ],
)
def test_a_march_that_needs_an_earlier_one_is_told_how_to_follow_it(beside, orders, advised):
    [refusal] = check(f"{WATCHED}, 0104: [Rifle Brigade], {beside}, orders: [{', '.join(orders)}]").violations
    assert (refusal.rule, "`mp_spent`" in refusal.message) == ("2.4", advised)


def test_that_advice_makes_the_march_legal_and_keeps_the_first_unit_still():
    made = (
        f"phase: coin-movement, {WATCHED}, 0104: [Rifle Brigade], 0404: [Tank Brigade], mp_spent: {{Tank Brigade: 6}}"
    )
    assert [verdict(f"{made}, orders: [{one}]") for one in (ALONG_THE_ROAD, TANKS_OUT)] == ["legal", "2.4"]


@pytest.mark.parametrize(
    ("orders", "warned"), [((TANKS_OUT, ALONG_THE_ROAD), True), ((ALONG_THE_ROAD, TANKS_OUT), False)]
)
def test_a_march_through_a_hex_that_its_guard_has_left_is_warned_of(orders, warned):
    answer = check(f"{WATCHED}, 0104: [Rifle Brigade], 0404: [Tank Brigade], orders: [{', '.join(orders)}]")
    assert (answer.verdict, any("not after the moves before it" in note for note in answer.notes)) == ("legal", warned)
