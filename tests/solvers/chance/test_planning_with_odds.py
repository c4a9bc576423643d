"""Goals with a chance, against brute force and on their own."""

import random
from functools import cache

import pytest
from helpers.naive import skirmishes
from helpers.small_games import load, with_legal_orders
from helpers.table import COMPONENTS

from staffwork import api


@cache
def every_turn(seed):
    data = skirmishes.position(random.Random(seed))
    turns = skirmishes.Turns(data)
    return data, turns, list(turns)


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
@pytest.mark.parametrize("seed", range(4))
def test_goals_with_a_chance_cost_what_brute_force_says(seed, engine):
    data, _, legal = every_turn(seed)
    rng = random.Random(seed)
    required, wanted = rng.sample(["Ash", "Crag"], 2)
    goals = [{"clear": required, "chance": rng.choice([0.3, 0.55, 0.8])}, {"clear": wanted, "chance": 0.35, "worth": 3}]
    scores = [
        3 * (fights[wanted]["clear"] >= 0.35) - spent
        for _, spent, fights in legal
        if fights[required]["clear"] >= goals[0]["chance"]
    ]
    answer = api.plan(api.load(data | {"goals": goals}), engine=engine)
    assert (answer.status, answer.score) == (("optimal", max(scores)) if scores else ("impossible", None))
    if not scores:
        assert answer.conflict.goals == [0]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.usefixtures("no_reasons")
def test_holding_a_zone_costs_what_brute_force_says(seed):
    (data, _, legal), zone = every_turn(seed), random.Random(seed).choice(["Ash", "Crag"])
    best = max(fights[zone]["hold"] for _, _, fights in legal)
    for chance in (round(best * 0.8, 3) or 0.1, min(round(best + 0.01, 3), 1)):
        costs = [spent for _, spent, fights in legal if fights[zone]["hold"] >= chance]
        answer = api.plan(load(data, goals=[{"hold": zone, "chance": chance}]), engine=("cpsat", "z3")[seed % 2])
        assert (answer.status, answer.np_spent) == (("optimal", min(costs)) if costs else ("impossible", None))
    orders, _, fights = max(legal, key=lambda one: one[2][zone]["hold"])
    checked = api.check(load(data, orders=orders, goals=[{"hold": zone}]), other_rulings=False)
    assert checked.goals[0].achieved == pytest.approx(fights[zone]["hold"])


@pytest.mark.parametrize("seed", range(3))
def test_a_chance_that_legal_orders_reach_is_planned_for_no_more(seed):
    data, drawn = with_legal_orders(seed)
    goals = [{"clear": zone, "chance": 1, "worth": 1} for zone in data["position"]["islamists"]]
    checked = [api.check(load(data, orders=orders, goals=goals), other_rulings=False) for orders in drawn]
    best = max(checked, key=lambda one: sum(goal.achieved for goal in one.goals))
    reached = [{"clear": goal["clear"], "chance": got.achieved} for goal, got in zip(goals, best.goals, strict=True)]
    if reached := [goal for goal in reached if goal["chance"] > 0]:
        answer = api.plan(load(data, goals=reached))
        assert answer.status == "optimal"
        assert answer.score >= -best.np_spent


def scenario(goals=(), base="none", **position):
    position = {"turn": 2, "np": 40, "islamists": {"Town": {"revealed": [2, 2]}}} | position
    components = COMPONENTS | {"base": base}
    return api.load(
        {"format": 1, "game": "enduring-freedom", "components": components, "position": position, "goals": goals}
    )


def test_the_edge_is_bought_when_it_is_the_cheapest_way():
    position = {"units": {"Town": ["Tanks"]}, "islamists": {"Town": {"revealed": [5]}}, "phase": "ground combat"}
    answer = api.plan(scenario([{"clear": "Town", "chance": 0.5}], **position))
    assert (answer.orders, answer.goals[0].achieved) == ([{"edge": "Town"}], pytest.approx((21 + 15 / 6) / 36 * 5 / 6))


def test_with_no_mix_an_ambush_can_defeat_any_force_and_the_mix_is_asked_for():
    answer = api.plan(scenario([{"clear": "Town", "chance": 0.5}], islamists={"Town": {"hidden": 1}}))
    assert answer.status == "unknown"
    assert ["Islamist counters" in need.question for need in answer.needs] == [True]
    assert answer.nearest.orders == []


def test_with_no_mix_an_optimum_says_that_it_rests_on_known_facts():
    answer = api.plan(scenario([{"clear": "Town", "chance": 0.5, "worth": 9}], islamists={"Town": {"hidden": 1}}))
    assert (answer.score, answer.objective.endswith("on known facts alone"), len(answer.needs)) == (0, True, 1)


def test_with_no_mix_no_turn_is_called_too_soon():
    file = scenario([{"hold": "Town", "chance": 0.5}], islamists={"Town": {"hidden": 1}})
    answer = api.plan(file, soonest=True, turns=2)
    assert [one.status for one in (answer, *answer.horizons)] == ["unknown"] * 3


@pytest.mark.parametrize("number", [1, 2])
def test_with_no_mix_a_goal_has_the_chance_that_odds_gives(number):
    components = COMPONENTS | {"base": "none", "charts": {"jihad": {1: {"number": number}}}}
    position = {"turn": 2, "np": 40, "jihad": 1, "units": {"Town": ["Tanks"]}, "islamists": {"Town": {"hidden": 1}}}
    goals = [{"clear": "Town", "chance": 0.01, "worth": 1}, {"hold": "Town", "chance": 0.01, "worth": 1}]
    file = api.load(
        {"format": 1, "game": "enduring-freedom", "components": components, "position": position, "goals": goals}
    )
    [battle] = api.odds(file).battles
    assert [one.achieved for one in api.check(file).goals] == pytest.approx([battle.clear, battle.counterattack.held])
    assert (battle.clear > 0) == (number == 1)


def test_a_zone_with_no_islamists_is_clear_already():
    answer = api.plan(scenario([{"clear": "Vale", "chance": 1}]))
    assert (answer.orders, answer.goals[0].achieved) == ([], 1)


def alone(goal, position, **components):
    """One unit against one, in a box with no assets or recruits declared."""
    units = {"Foot": {"contingent": "US", "type": "infantry", "combat": 3, "cost": 1}}
    position = {"turn": 2, "np": 20, "units": {"Town": ["Foot"]}, "islamists": {"Town": {"revealed": [2]}}} | position
    sections = {
        "components": {"base": "none", "zones": {"Town": {}}, "units": units} | components,
        "position": position,
    }
    return api.plan(api.load({"format": 1, "game": "enduring-freedom", "goals": goal, **sections}))


@pytest.mark.usefixtures("no_reasons")
def test_iw_is_ordered_when_nothing_else_reaches_the_chance():
    box = {"charts": {"jihad": {8: {}, 9: {"mood": "fanatic"}}}, "assets": {"iw": {"cost": 1, "count": 2}}}
    # With the edge bought and no IW, the chance is 0.403.
    within, beyond = (alone([{"clear": "Town", "chance": chance}], {"jihad": 9}, **box) for chance in (0.41, 0.9))
    assert (within.status, {"iw": 1} in within.orders) == ("optimal", True)
    assert (beyond.status, beyond.conflict.goals) == ("impossible", [0])


def test_iw_is_not_taken_to_help_where_it_can_only_harm():
    """The dearer plan with IW falls short, which says nothing of the same force without it."""
    box = {"charts": {"jihad": {8: {}, 9: {"mood": "fanatic"}}}, "assets": {"iw": {"cost": 1, "count": 2}}}
    answer = alone([{"clear": "Town", "chance": 0.43}], {"jihad": 8, "assets": {"iw": 2}}, **box)
    assert (answer.status, answer.orders) == ("optimal", [{"edge": "Town"}])


def test_a_force_may_have_dozens_of_one_sort():
    position = {"units": {}, "assets": {"drone": 30}}
    drones = {"drone": {"cost": 1, "count": 30, "combat": 1}}
    answer = alone([{"clear": "Town", "chance": 1 - (5 / 6) ** 27}], position, assets=drones)
    assert (answer.status, sum(order["count"] for order in answer.orders)) == ("optimal", 27)


def test_a_unit_that_a_hit_improves_is_sent_alone():
    """Decoy would take the hit of air defence that makes Odd sure to kill, so the larger force is the weaker."""
    plane = {"contingent": "US", "type": "air", "cost": 1}
    units = {"Odd": plane | {"combat": 3, "reduced": 6}, "Decoy": plane | {"combat": 0, "reduced": 3}}
    position = {
        "units": {"Gulf": ["Odd", "Decoy"]},
        "islamists": {"Town": {"revealed": [{"type": "air defence", "combat": 6}]}},
    }
    answer = alone([{"clear": "Town", "chance": 0.9}], position, units=units, staging={"Gulf": {"capacity": 2}})
    assert (answer.status, answer.orders) == ("optimal", [{"strike": "Odd", "at": "Town"}])


def test_a_plan_that_risks_catastrophe_says_so():
    warned = [
        any("catastrophe" in note for note in alone([{"clear": "Town", "chance": 0.3}], {"np": np}).notes)
        for np in (2, 3)
    ]
    assert warned == [True, False]


def test_a_battle_with_too_many_cases_is_refused(monkeypatch):
    monkeypatch.setattr("staffwork.solvers.chance.odds.spreads._MOST_CASES", 1000)
    with pytest.raises(api.InputError, match="too many ways"):
        api.odds("4e 3 3/2", "3x?", using="practice")
