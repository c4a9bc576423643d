"""Each planner for Next War: Insurgency against brute force."""

import copy
import random
from itertools import combinations_with_replacement, product
from math import comb

import pytest
from helpers.naive import insurgency as naive
from helpers.valley import check, file, plan

from staffwork import api


def optimum(scenario, **options):
    answer = api.plan(api.load(scenario), **options)
    # The brute force rolls no die.
    assert answer.status == "optimal" or answer.gamble.best_without
    return answer


@pytest.mark.parametrize("seed", range(6))
def test_the_most_vp_in_a_turn(seed):
    scenario = naive.position(random.Random(seed), insurgents=4)
    engine = "z3" if seed % 4 == 0 else "cpsat"
    assert optimum(scenario, engine=engine).score == pytest.approx(float(naive.Insurgents(scenario).most_vp(1)))


@pytest.mark.parametrize("seed", range(3))
def test_the_most_vp_in_two_turns(seed):
    scenario = naive.position(random.Random(seed), rows=2, insurgents=2, centers=2)
    scenario["position"]["pool"] = min(scenario["position"]["pool"], 2)
    assert optimum(scenario, turns=2).score == pytest.approx(float(naive.Insurgents(scenario).most_vp(2)))


@pytest.mark.parametrize("seed", range(5))
def test_goals_over_a_whole_turn(seed):
    rng = random.Random(seed)
    scenario = naive.position(rng)
    hexes = scenario["components"]["hexes"]
    scenario["goals"] = [
        *(
            {rng.choice(["dacs", "dacs", "pacs"]): name, "count": rng.randint(1, 3)}
            for name in rng.sample(sorted(hexes), 3)
        ),
        {"control": rng.choice([name for name in hexes if "center" in hexes[name]])},
    ]
    for goal in scenario["goals"]:
        goal["worth"] = rng.randint(2, 12)
    assert optimum(scenario).score == naive.Insurgents(scenario).best_score(scenario["goals"])


def coin_position(seed):
    rng = random.Random(seed)
    scenario = naive.position(rng, columns=3, insurgents=6, centers=5, reach=3)
    standing = scenario["position"]["hexes"]
    starts = [rng.choice([name for name, one in standing.items() if not one["active"]]) for _ in range(3)]
    for name in starts:
        standing[name]["battalions"] = starts.count(name)
    scenario["position"]["sof"] = rng.randint(0, 2)
    return scenario, starts, list(product(*(naive.coin_destinations(scenario, name) for name in starts)))


@pytest.mark.parametrize("seed", range(3))
def test_garrisons(seed):
    scenario, _, ways = coin_position(seed)
    standing = scenario["position"]["hexes"]
    centers = [name for name, one in scenario["components"]["hexes"].items() if "center" in one]
    ours = [name for name in centers if standing[name].get("control") != "insurgent"]
    best = max(sum(name in way or standing[name]["coin"] > 0 for name in ours) for way in ways)
    assert optimum(scenario | {"goals": [{"garrison": "centers"}]}).score == best


@pytest.mark.parametrize("phase", ["start", "coin-movement"])
@pytest.mark.parametrize(("seed", "share"), [*product(range(4), [None]), (1, 0.5), (2, 0.25)])
def test_the_least_terror(seed, share, phase):
    scenario, starts, ways = coin_position(seed)
    scenario["position"]["phase"], ways = phase, [starts] if phase == "start" else ways
    standing = scenario["position"]["hexes"]
    cities = [name for name, one in scenario["components"]["hexes"].items() if one.get("center") in ("city", "urban")]

    def threat(defenders):
        total = 0
        for name in cities:
            one = standing[name]
            hidden, against = one["dacs"] - one["active"] + one["pacs"], one["coin"] + defenders.count(name)
            each = [n * naive.terror(one["active"] + hidden - n, against) for n in range(hidden + 1)]
            chances = (
                [comb(hidden, n) * share**n * (1 - share) ** (hidden - n) for n in range(hidden + 1)] if share else []
            )
            total += sum(chance * vp for chance, vp in zip(chances, each, strict=True)) if share else max(each)
        return total

    missions = list(combinations_with_replacement(cities, scenario["position"]["sof"])) or [()]
    best = threat(starts) - min(threat([*way, *sof]) for way in ways for sof in missions)
    goal = {"terror": "least"} | ({"share": share} if share else {})
    assert optimum(scenario | {"goals": [goal]}).score == pytest.approx(float(best))


@pytest.mark.parametrize("seed", range(3))
def test_a_coin_plan_cannot_tell_a_pac_from_a_dac(seed):
    scenario = coin_position(seed)[0] | {"goals": [{"terror": "least"}, {"garrison": "centers"}]}
    swapped, unseen = copy.deepcopy(scenario), copy.deepcopy(scenario)
    for one, other in zip(swapped["position"]["hexes"].values(), unseen["position"]["hexes"].values(), strict=True):
        dacs, pacs = one["dacs"] - one["active"], one["pacs"]
        one |= {"dacs": pacs + one["active"], "pacs": dacs}
        other |= {"dacs": one["active"], "pacs": 0, "hidden": dacs + pacs}
    assert optimum(scenario).orders == optimum(swapped).orders == optimum(unseen).orders


def test_a_breakdown_frees_battalions_for_the_next_turn():
    text = "map: {0304: {center: town}, 0404: {center: town}}, replacements: {US: 0}, 0304: [Rifle Brigade], budget: 0"
    goals = "goals: [{garrison: 0303}, {garrison: 0304}, {garrison: 0404}]"
    answer = plan(f"{text}, phase: reorganization, {goals}", turns=2)
    assert answer.status == "optimal"
    assert answer.orders[0] == {"breakdown": "Rifle Brigade", "turn": 2}


@pytest.mark.parametrize("seed", range(3))
def test_packets_for_the_fewest_vp(seed):
    rng = random.Random(seed)
    packets = {name: {"vp": rng.randint(1, 9), "troops": rng.randint(1, 3)} for name in "ABC"}
    wanted = {turn: rng.randint(0, min(turn, 3)) for turn in range(1, 6)}
    cheapest = {frozenset(): 0}
    for troops in wanted.values():
        later = {}
        for playing, paid in cheapest.items():
            for called, sent_home in product([None, *(packets.keys() - playing)], [None, *playing]):
                now = (playing | {called}) - {sent_home, None}
                cost = (
                    paid
                    + (packets[called]["vp"] if called else 0)
                    - ((packets[sent_home]["vp"] + 1) // 2 if sent_home else 0)
                )
                if sum(packets[name]["troops"] for name in now) >= troops:
                    later[now] = min(later.get(now, cost), cost)
        cheapest = later
    goals = [{"troops": troops, "by": turn} for turn, troops in wanted.items()]
    scenario = {"format": 1, "game": "next-war-insurgency", "components": {"packets": packets}, "goals": goals}
    assert optimum(scenario).score == -min(cheapest.values())


def test_an_impossible_goal_names_the_rules_in_its_way():
    answer = plan("phase: reinforcement, ip: 20, 0501: {pacs: 1}, goals: [{dacs: 0501, count: 3}]")
    assert (answer.status, answer.conflict.rules) == ("impossible", ["2.2.1", "4.2"])


def test_a_missing_chart_is_a_look_up():
    answer = plan(
        "base: printed, map: {0101: {terrain: flat, center: city}}, 0101: {dacs: 2}, goals: [{control: 0101}]"
    )
    assert answer.status == "unknown"
    assert [need.line for need in answer.needs] == ["safe_stacking: {city: NUMBER}"]


def test_fix_finds_a_shorter_path():
    orders = "orders: [{move: dac, from: 0505, path: [0506, 0406, 0405, 0305]}]"
    answer = api.fix(api.load(file(f"0505: {{dacs: 1}}, {orders}")))
    assert (answer.changes, answer.orders[0]["path"][-1], len(answer.orders[0]["path"])) == (1, "0305", 2)


def test_house_rules_bind_the_checker_the_planner_and_the_audit():
    rule = """house_rules: [{id: H1, forbid: reconstitute, when: "target.center == 'urban' and not target.held"}]"""
    text = f"phase: reinforcement, ip: 9, {rule}"
    assert [one.rule for one in check(f"{text}, orders: [{{reconstitute: 0604}}]").violations] == ["H1"]
    assert plan(f"{text}, goals: [{{dacs: 0604, worth: 9}}, {{dacs: 0303, worth: 5}}]").score == 1


def test_a_permit_lifts_the_range_of_a_move():
    rule = """house_rules: [{id: H1, permit: move, when: "target.name == '0906'", overrides: ["2.2"]}]"""
    answer = plan(f"0505: {{pacs: 1}}, {rule}, goals: [{{pacs: 0906}}]")
    assert (answer.status, answer.orders[0]["path"][-1]) == ("optimal", "0906")
