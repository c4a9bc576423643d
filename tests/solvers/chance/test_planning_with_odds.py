"""Goals with a chance, and the best turn, against brute force and on their own."""

import random
from functools import cache

import pytest
from helpers.naive import skirmishes
from helpers.table import COMPONENTS

from staffwork import api
from staffwork.solvers.best_turn import candidates

ROUNDING = 1e-6


@cache
def every_turn(seed):
    data = skirmishes.position(random.Random(seed))
    turns = skirmishes.Turns(data)
    return data, turns, list(turns)


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 5, 7, 8, 9])
def test_the_best_turn_is_that_of_brute_force(seed):
    data, turns, legal = every_turn(seed)
    for cap in (1, 0.02):
        safe = [turns.worth(*one) for one in legal if turns.risk(*one[1:]) <= cap]
        answer = api.plan(api.load(data), risk=cap, stances=False)
        chosen = answer.best_turn.plans[-1]
        fights = {zone: turns.fight(answer.orders, zone) for zone in ("Ash", "Crag")}
        assert answer.best_turn.exhaustive
        assert answer.score == pytest.approx(turns.worth(answer.orders, answer.np_spent, fights))
        assert chosen.risk == pytest.approx(turns.risk(answer.np_spent, fights))
        most = max(turns.worth(*one) for one in legal)
        assert answer.bound == pytest.approx(most, abs=ROUNDING)
        assert answer.status == ("optimal" if answer.score > most - ROUNDING else "feasible")
        assert chosen.proved_for_stance == bool(safe)
        if safe:
            assert answer.score == pytest.approx(max(safe), abs=ROUNDING)
            assert chosen.risk <= cap


@pytest.mark.parametrize("seed", range(10))
def test_the_search_among_candidates_is_safe_and_beats_doing_nothing(seed, monkeypatch):
    monkeypatch.setattr(candidates, "_FEW_ENOUGH", 0)
    data, turns, legal = every_turn(seed)
    safe = [turns.worth(*one) for one in legal if turns.risk(*one[1:]) <= 0.02]
    answer = api.plan(api.load(data), risk=0.02)
    nothing, balanced, *others = answer.best_turn.plans
    assert not answer.best_turn.exhaustive
    assert "shortlist" in answer.best_turn.unproved
    assert answer.bound is None
    assert {(one.status, one.gap, one.proved_for_stance) for one in answer.best_turn.plans} == {
        ("feasible", None, False)
    }
    if nothing.risk <= 0.02:
        assert max(one.score for one in (nothing, *others)) - ROUNDING <= balanced.score <= max(safe) + ROUNDING
        assert max(one.risk for one in (balanced, *others)) <= 0.02


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
@pytest.mark.parametrize("seed", range(10))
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


def test_with_no_mix_a_hidden_counter_is_taken_at_its_worst_and_the_mix_is_asked_for():
    answer = api.plan(scenario([{"clear": "Town", "chance": 0.5}], islamists={"Town": {"hidden": 1}}))
    assert answer.status == "optimal"
    assert ["Islamist counters" in need.question for need in answer.needs] == [True]


def test_a_zone_with_no_islamists_is_clear_already():
    answer = api.plan(scenario([{"clear": "Vale", "chance": 1}]))
    assert (answer.orders, answer.goals[0].achieved) == ([], 1)


def test_units_are_worth_buying_early_and_not_in_the_last_turn():
    early, late = (api.plan(scenario(turn=turn), stances=False) for turn in (1, 7))
    assert early.score > late.score
    assert early.best_turn.plans[-1].parts["units"] > late.best_turn.plans[-1].parts["units"] == 0


def test_weights_change_the_plan_and_its_worth():
    timid = api.plan(scenario(), weights={"kills": 0, "zones": 0}, stances=False)
    assert (timid.orders, timid.score, timid.best_turn.weights["kills"]) == ([], 0, 0)


def test_a_stance_picks_which_plan_is_given():
    answer = api.plan(scenario(), stance="bold")
    plans = {plan.stance: plan for plan in answer.best_turn.plans}
    assert list(plans) == ["nothing", "balanced", "cautious", "bold"]
    assert answer.orders == plans["bold"].orders
    assert plans["bold"].parts["kills"] >= plans["cautious"].parts["kills"]


def test_why_not_prices_an_order_against_the_best_turn():
    answer = api.plan(scenario(turn=7, islamists={}), why_not={"mobilize": "Tanks", "to": "North"}, stances=False)
    assert 0 < answer.why_not.cost <= 3


def test_a_position_is_needed_that_the_odds_can_handle():
    with pytest.raises(api.InputError, match="up to 40 Islamists"):
        api.plan(scenario(islamists={"Town": {"hidden": 9999}}))


@pytest.mark.parametrize(
    ("goals", "options", "words"),
    [
        ([], {"turns": 2}, "needs `goals`"),
        ([], {"weights": {"kils": 2}}, "Did you mean 'kills'"),
        ([], {"risk": 5}, "chance from 0 to 1"),
        ([], {"stance": "brave"}, "no stance named"),
        ([{"ground": "Town", "strength": 1}], {"risk": "5%"}, "belong to the best turn"),
    ],
)
def test_options_that_do_not_fit(goals, options, words):
    with pytest.raises(api.InputError, match=words):
        api.plan(scenario(goals), **options)


def alone(goal, position, **components):
    """One unit against one, in a box with no assets or recruits declared."""
    units = {"Foot": {"contingent": "US", "type": "infantry", "combat": 3, "cost": 1}}
    position = {"turn": 2, "np": 20, "units": {"Town": ["Foot"]}, "islamists": {"Town": {"revealed": [2]}}} | position
    sections = {
        "components": {"base": "none", "zones": {"Town": {}}, "units": units} | components,
        "position": position,
    }
    return api.plan(api.load({"format": 1, "game": "enduring-freedom", "goals": goal, **sections}))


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


def test_when_no_turn_is_safe_none_is_offered_that_is_riskier_than_doing_nothing():
    nothing, *plans = alone([], {"np": 2, "islamists": {"Town": {"revealed": [4, 4]}}}).best_turn.plans
    assert 0.01 < max(plan.risk for plan in plans) <= nothing.risk


def test_the_best_turn_weighs_a_face_down_ally_whose_price_is_unknown():
    position = {"turn": 1, "np": 50, "face_down": {"Khyber": 1}, "islamists": {"Khyber": {"hidden": 1}}}
    answer = api.plan(api.load({"format": 1, "game": "enduring-freedom", "position": position}))
    assert answer.best_turn.plans


def test_a_battle_with_too_many_cases_is_refused(monkeypatch):
    monkeypatch.setattr("staffwork.solvers.chance.odds.spreads._MOST_CASES", 1000)
    with pytest.raises(api.InputError, match="too many ways"):
        api.odds("4e 3 3/2", "3x?", using="practice")
