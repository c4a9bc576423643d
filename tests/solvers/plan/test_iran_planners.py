"""Each planner for Next War: Iran against brute force. The tables here are typed from the rulebook, not imported."""

import random
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest
from helpers.gulf import check, file, plan

from staffwork import api
from staffwork.model.hexes import Grid

BASES = {"Oman": (-2, 0), "Saudi Arabia": (-3, -1), "Qatar": (-2, -2), "UAE": (0, 3)}
FULL = {"Oman": (0, 0), "Saudi Arabia": (1, 3), "Qatar": (2, 2), "UAE": (0, 3)}


def courting(bases, full, patron, commonwealth, budget=None):
    """The least average VP that make sure; or on a budget, the best chance. A state is 0 to 2 rolls won, or closed."""

    @cache
    def value(won, closed, left):
        if sum(one >= 1 for one in won) >= bases and won.count(2) >= full:
            return 0 if left is None else 1
        ways = [-(10**9) if left is None else 0]
        for at, ally in enumerate(BASES):
            if won[at] < 2 and at not in closed:
                modifier = (BASES, FULL)[won[at]][ally][patron] - 2 * (ally == "Oman" and commonwealth)
                for vp in range(13 if left is None else min(left, 12) + 1):
                    chance = Fraction(sum(die + modifier - vp <= 0 for die in range(10)), 10)
                    rest = None if left is None else left - vp
                    yes = value((*won[:at], won[at] + 1, *won[at + 1 :]), closed, rest)
                    ways.append(chance * yes + (1 - chance) * value(won, closed | {at}, rest) - vp * (left is None))
        return max(ways)

    return value((0, 0, 0, 0), frozenset(), budget)


@pytest.mark.parametrize(
    ("bases", "full", "patron", "commonwealth", "budget"),
    [(1, 0, 0, 0, None), (2, 1, 1, 1, None), (0, 2, 0, 1, None), (4, 0, 1, 0, None), (2, 0, 0, 0, 3), (1, 1, 1, 0, 4)],
)
def test_gulf_allies(bases, full, patron, commonwealth, budget):
    levels = f"intervention: {{PRC: {patron}, Commonwealth: {1 + commonwealth}}}"
    answer = plan(
        f"{levels}, goals: [{{gulf: {{bases: {bases}, full: {full}}}}}]" + (f", budget: {budget}" if budget else "")
    )
    assert answer.status == "optimal"
    assert answer.score == pytest.approx(float(courting(bases, full, patron, commonwealth, budget)))


def test_the_printed_tree_has_the_average_that_it_claims():
    answer = plan("goals: [{gulf: {bases: 1}}]")
    steps = answer.policy.steps

    def average(at):
        later = sum(one.chance * average(one.step) for one in steps[at].branches if one.step is not None)
        return int(steps[at].text.split()[1]) + later

    assert average(0) == pytest.approx(2.646) == -answer.score


def test_rolls_already_made_are_not_made_again():
    answer = plan("gulf: {Oman: refused, Qatar: refused, Saudi Arabia: refused}, goals: [{gulf: {bases: 1}}]")
    assert answer.score == -9
    assert plan("gulf: {Oman: refused}, goals: [{gulf: {bases: 4}}]").status == "impossible"


@pytest.mark.parametrize("seed", range(6))
def test_strike_points(seed):
    dice = random.Random(seed)
    points, damage = dice.randint(1, 14), [dice.randint(0, 1) for _ in range(3)]
    losses = [dice.choice([0, 0, 1, 2]) for _ in range(10)] if seed % 2 else [0] * 10

    def kills(given, hurt):
        rolls = product((given - lost for lost in losses), range(10))
        return sum(left > 0 and (die <= left if hurt else die < left / 2) for left, die in rolls) / 100

    splits = (split for split in product(range(7), repeat=3) if sum(split) <= points)
    best = max(sum(map(kills, split, damage)) for split in splits)
    defence = f"air_defence: {losses}, " if seed % 2 else ""
    assert plan(f"{defence}goals: [{{ssm_kills: {{points: {points}, damage: {damage}}}}}]").score == pytest.approx(best)


PRICES = {"Commonwealth": (0, 7, 35, 48, 57), "France": (0, 5, 19, 29, 31)}


@pytest.mark.parametrize("seed", range(4))
def test_the_fewest_vp_for_the_forces_wanted(seed):
    dice = random.Random(seed)
    needs = {
        "2 RAR": ("Commonwealth", 3),
        "Commonwealth EA-18G": ("Commonwealth", 2),
        "France Rafale 1": ("France", 2),
        "2e REP": ("France", 3),
    }
    worth = {unit: dice.randint(5, 40) for unit in needs}
    best = max(
        sum(worth[unit] for unit, (nation, least) in needs.items() if levels[nation] >= least)
        - sum(PRICES[nation][level] for nation, level in levels.items())
        for levels in (dict(zip(PRICES, both, strict=True)) for both in product(range(5), repeat=2))
    )
    goals = ", ".join(f"{{available: {unit}, worth: {amount}}}" for unit, amount in worth.items())
    answer = plan(f"goals: [{goals}, {{available: USN F-35C 1}}]")
    assert (answer.status, answer.score) == ("optimal", best - 5)


@pytest.mark.parametrize("seed", range(2))
def test_a_deployment(seed):
    """On turns 12 and 13 nothing arrives, and the limits are 8 by air, 9 by sea and 4 by paradrop."""
    dice = random.Random(seed)
    units = {"173 Abn": "asp", "82 Abn 1": "asp", "1/101": "as", "3-LAR": "s", "1/25": "s"}
    size = {unit: dice.randint(3, 7) for unit in units}
    reaches, limits = {"3918": "asp", "6218": "sp", "4010": "p"}, {"a": 8, "s": 9, "p": 4}
    goals = [
        (dice.choice(list(reaches)), dice.randint(3, 14), dice.choice([12, 13]), dice.randint(1, 9)) for _ in range(4)
    ]

    def turns_from(places):
        def moves(unit, at):
            ways = [way for way in units[unit] if way in {"box": "asp", "3918": "asp", "6218": "s", "4010": ""}[at]]
            return [
                ("", at),
                *((way, to) for way in ways for to, by in (reaches | {"box": "as"}).items() if way in by and to != at),
            ]

        for chosen in product(*map(moves, units, places)):
            load = {
                way: sum(size[unit] for unit, (by, _) in zip(units, chosen, strict=True) if by == way) for way in limits
            }
            if all(load[way] <= limits[way] for way in limits):
                yield tuple(to for _, to in chosen)

    @cache
    def score(turn, places):
        there = [sum(size[unit] for unit, at in zip(units, places, strict=True) if at == goal[0]) for goal in goals]
        return sum(
            worth for (_, points, by, worth), has in zip(goals, there, strict=True) if by == turn and has >= points
        )

    best = max(
        score(12, first) + max(score(13, second) for second in turns_from(first))
        for first in set(turns_from(("box",) * len(units)))
    )
    counters = ", ".join(f"{unit}: {{stacking: {points}, airmobile: false}}" for unit, points in size.items())
    wanted = ", ".join(f"{{ground: {place}, points: {n}, by: {by}, worth: {worth}}}" for place, n, by, worth in goals)
    answer = plan(
        f"scenario: persian-incursion, turn: 12, allied: [3918, 6218], Diego Garcia: [{', '.join(units)}], "
        f"hexes: {{0101-6319: {{stacking: 99}}}}, counters: {{{counters}}}, goals: [{wanted}]"
    )
    assert (answer.status, answer.score) == ("optimal", best)


def test_the_soonest_turn_waits_for_the_schedule():
    answer = plan("scenario: any-old-port, turn: 1, allied: [6018], goals: [{ground: 6018, points: 4}]", soonest=True)
    assert [(one.turn, one.status) for one in answer.horizons] == [
        *((1, "impossible"), (2, "impossible"), (3, "optimal"), (4, "optimal"))
    ]


def test_aircraft_base_where_they_have_the_range():
    position = "turn: 2, USA/Diego Garcia: [B-1B 1, F-16 1, F-16 2], goals: [{aircraft: 2}]"
    assert [order["to"] for order in plan(f"gulf: {{Qatar: bases}}, {position}").orders] == ["Qatar Basing Box"]


@pytest.mark.parametrize("seed", range(3))
def test_ssm_sites_are_as_far_apart_as_can_be(seed):
    dice, grid = random.Random(seed), Grid()
    sets = [
        dice.sample([f"{x:02}{y:02}" for x in span for y in range(1, 19)], 13) for span in (range(1, 31), range(40, 63))
    ]
    best = min(
        max(min(grid.distance(*pair) for pair in combinations(ten, 2)) for ten in combinations(sites, 10))
        for sites in sets
    )
    hexes = ", ".join(f"{site}: {{terrain: highland, road: true, coast: true}}" for sites in sets for site in sites)
    answer = plan(f"scenario: strategic-surprise, base: printed, hexes: {{{hexes}}}, goals: [{{setup: non_allied}}]")
    placed = [order["place_ssm"] for order in answer.orders if "place_ssm" in order]
    assert (answer.status, answer.score) == ("optimal", best)
    assert min(grid.distance(*pair) for pair in combinations(placed, 2)) == best


def test_a_seed_gives_one_setup_and_another_seed_another():
    text = "scenario: any-old-port, 3918: [1/88 Arm], goals: [{{setup: allied, seed: {}}}]"
    first, again, other = (plan(text.format(seed)).orders for seed in (1, 1, 2))
    assert first == again != other


def test_an_impossible_deployment_names_its_rule():
    paras = "Diego Garcia: [173 Abn, 82 Abn 1, 82 Abn 2]"
    answer = plan(f"scenario: persian-incursion, turn: 12, {paras}, goals: [{{ground: 4010, points: 6}}]")
    assert answer.status == "impossible"
    assert "5.3" in answer.conflict.rules
    assert answer.nearest.goals[0].achieved == 4


def test_fix_sends_a_unit_another_way():
    orders = "orders: [{airlift: 3-LAR, to: 3918}, {ballistic: non_allied, at: Oman, count: 6}]"
    answer = api.fix(api.load(file(f"turn: 1, allied: [3918], Diego Garcia: [3-LAR], {orders}")))
    assert answer.verdict == "legal"
    assert answer.orders == [{"sealift": "3-LAR", "to": "3918"}, {"ballistic": "non_allied", "at": "Oman", "count": 5}]


def test_a_house_rule_binds_the_checker_and_the_planner():
    rule = """house_rules: [{id: H1, forbid: paradrop, when: "target.terrain == 'mountain'"}]"""
    position = f"scenario: persian-incursion, turn: 12, Diego Garcia: [173 Abn], {rule}"
    assert [one.rule for one in check(f"{position}, orders: [{{paradrop: 173 Abn, to: 4010}}]").violations] == ["H1"]
    assert (
        plan(f"{position}, goals: [{{ground: 4010, points: 2, worth: 3}}, {{ground: 4012, points: 2, worth: 1}}]").score
        == 1
    )


def test_a_setup_on_an_unknown_map_asks_for_the_map():
    answer = plan("base: printed, goals: [{setup: non_allied}]")
    assert (answer.status, answer.conflict) == ("unknown", None)
    assert any("highland" in need.question for need in answer.needs)


def test_marines_land_where_the_boats_are_gone():
    position = "turn: 1, Gulf of Oman Inshore: [AMPH 1, 1/7], patrol_boats: {Gulf of Oman: 0}"
    assert plan(f"{position}, goals: [{{ground: 5018, points: 2}}]").orders == [{"land": "1/7", "to": "5018"}]


def test_each_optional_navy_aircraft_is_paid_for():
    assert plan("goals: [{available: USN F-35C 1}, {available: USN F-35C 2}]").score == -10


KILLS = "goals: [{ssm_kills: {points: 7, damage: [0, 1]}}]"


@pytest.mark.parametrize(
    "rule",
    [
        "forbid: strike_points",
        "drop: 13.2.3",
        "limit: \"count(o for o in orders if o.kind == 'strike_points')\", to: 4",
    ],
)
def test_no_split_of_strike_points_is_given_that_a_house_rule_may_overturn(rule):
    with pytest.raises(api.InputError, match=r"house rules \(H1\)"):
        plan(f"house_rules: [{{id: H1, {rule}}}], {KILLS}")


def test_a_house_rule_on_other_orders_changes_no_odds():
    assert plan(f"house_rules: [{{id: H1, forbid: paradrop}}], {KILLS}").score == plan(KILLS).score


def test_the_gulf_odds_rest_on_no_intervention_that_a_house_rule_forbids():
    asked = "scenario: tactical-surprise, orders: [{intervene: Commonwealth, level: 2}], goals: [{gulf: {bases: 2}}]"
    assert plan(asked).status == "optimal"
    refused = plan(f"house_rules: [{{id: H1, forbid: intervene}}], {asked}")
    assert (refused.status, refused.policy, refused.conflict.rules) == ("impossible", None, ["H1"])
