"""No legal orders beat what a plan that rests on dice claims, and no search does worse than doing nothing."""

import random
from functools import cache
from itertools import count

import pytest
from helpers.naive import positions

from staffwork import api
from staffwork.api.files import Scenario
from staffwork.solvers.backends.clock import cancelled_when
from staffwork.solvers.best_turn import candidates
from staffwork.solvers.best_turn.proposals import doing_nothing

CLOSE = 1e-6
STANCES = ("cautious", "balanced", "bold")
TRACK = {1: {"mood": "dismal"}, 5: {"number": 1}, 7: {"mood": "fanatic", "number": 2}}
MIX = {"Rabble": {"combat": 1, "count": 9}, "Guns": {"type": "air defence", "combat": 2}, "Trap": {"type": "ambush"}}


@cache
def game(seed):
    """A small position with an enemy and a Jihad track, and lists of legal orders of all kinds for it."""
    rng = random.Random(seed)
    data = positions.position(rng, zones=3, ground=3, air=1, allies=1, goals=0)
    data.pop("budget", None)
    enemies = [{"hidden": 1}, {"revealed": [{"combat": rng.randint(1, 4)} for _ in range(rng.randint(1, 2))]}]
    zones = rng.sample(list(data["components"]["zones"]), rng.randint(1, 2))
    data["position"] |= {"islamists": {zone: rng.choice(enemies) for zone in zones}, "jihad": rng.randint(4, 7)}
    drawn = [positions.orders(rng, data) for _ in range(30)]
    data["components"] |= {"islamists": MIX, "charts": {"jihad": TRACK}}
    return data, [one for one in drawn if api.check(load(data, orders=one), other_rulings=False).verdict == "legal"]


def load(data, **more) -> Scenario:
    return api.load(data | more)


def worth(data, orders):
    return doing_nothing(load(data, orders=orders)._document.scenario).score


def assert_true(answer, data, others):
    """Every figure holds against these other orders, and against the answer's own plans."""
    plans = answer.best_turn.plans
    most = max([*(worth(data, orders) for orders in others), *(plan.score for plan in plans)])
    assert answer.bound is None or most <= answer.bound + CLOSE
    assert answer.status != "optimal" or most <= answer.score + CLOSE
    for plan in plans:
        assert plan.score == pytest.approx(worth(data, plan.orders))
        assert plan.gap is None or most <= plan.score + plan.gap + CLOSE
        assert plan.status != "optimal" or most <= plan.score + CLOSE
        if plan.score < plans[0].score - CLOSE:
            assert plans[0].risk > max(plan.risk, answer.best_turn.risk_cap)
            assert any("Doing nothing is worth more" in note for note in answer.notes)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("few_enough", [0, 300, 3000])
def test_no_legal_orders_pass_a_bound_of_the_best_turn(seed, few_enough, monkeypatch):
    monkeypatch.setattr(candidates, "_FEW_ENOUGH", few_enough)
    data, drawn = game(seed)
    assert_true(api.plan(load(data)), data, drawn)


@pytest.mark.parametrize("seed", range(6))
def test_no_forced_order_passes_a_bound(seed):
    data, drawn = game(seed)
    free = api.plan(load(data), stances=False)
    forced = [api.plan(load(data, orders=orders), stances=False, risk=1).orders for orders in drawn[:3]]
    assert_true(free, data, forced)


@pytest.mark.parametrize("seed", range(12))
def test_a_chance_that_legal_orders_reach_is_planned_for_no_more(seed):
    data, drawn = game(seed)
    goals = [{"clear": zone, "chance": 1, "worth": 1} for zone in data["position"]["islamists"]]
    checked = [api.check(load(data, orders=orders, goals=goals), other_rulings=False) for orders in drawn]
    best = max(checked, key=lambda one: sum(goal.achieved for goal in one.goals))
    reached = [{"clear": goal["clear"], "chance": got.achieved} for goal, got in zip(goals, best.goals, strict=True)]
    if reached := [goal for goal in reached if goal["chance"] > 0]:
        answer = api.plan(load(data, goals=reached))
        assert answer.status == "optimal"
        assert answer.score >= -best.np_spent


def stopped_after(looks):
    """Stops a search as Ctrl-C would, at a point that does not depend on the machine."""
    seen = count()
    return cancelled_when(lambda: next(seen) >= looks)


@pytest.mark.parametrize("looks", [0, 30, 300, 1000, 2000, 4000])
@pytest.mark.parametrize("few_enough", [0, 3000])
def test_a_search_that_is_stopped_says_so_and_claims_only_what_is_true(looks, few_enough, monkeypatch):
    monkeypatch.setattr(candidates, "_FEW_ENOUGH", few_enough)
    data, drawn = game(1)
    whole = api.plan(load(data))
    with stopped_after(looks):
        answer = api.plan(load(data))
    assert_true(answer, data, [*drawn, whole.orders])
    assert "cut short" in answer.notes[0] or answer.orders == whole.orders


@pytest.mark.parametrize("stance", STANCES)
def test_with_no_time_the_answer_is_to_do_nothing(stance):
    data, _ = game(1)
    with stopped_after(0):
        answer = api.plan(load(data), stance=stance, why_not={"buy": "drone"})
    assert (answer.status, answer.orders, answer.bound, answer.why_not.status) == ("feasible", [], None, "unknown")


def duel(enemy, np=20, units=("Foot",), at="Camp", **more):
    foot = {"contingent": "US", "type": "infantry", "combat": 3, "cost": 1}
    components = {
        "base": "none",
        "zones": {"Town": {"np": 0}, "Camp": {"np": 0}},
        "borders": [["Town", "Camp"]],
        "units": dict.fromkeys(units, foot),
        "charts": {"np": {"fighters": 2, "elimination": 2}},
    }
    position = {"turn": 7, "np": np, "units": {at: list(units)}, "islamists": {"Town": {"revealed": enemy}}}
    return {"format": 1, "game": "enduring-freedom", "components": components, "position": position} | more


def test_a_bold_player_is_not_sent_into_a_fight_that_loses_on_average():
    answer = api.plan(load(duel([4])), stance="bold", stances=False)
    assert (answer.orders, answer.score) == ([], 0)


def test_a_plan_that_the_cap_holds_back_is_not_optimal():
    data = duel([1], np=2)
    capped, free = (api.plan(load(data), risk=cap) for cap in (0.01, 1))
    assert (free.status, capped.status, capped.orders) == ("optimal", "feasible", [])
    assert capped.bound == pytest.approx(free.score)
    assert "proved best among the plans within the cap" in capped.best_turn.unproved


def test_why_not_owns_up_to_an_order_that_is_worth_more_at_a_higher_risk():
    answer = api.plan(load(duel([1], np=1)), why_not={"march": "Foot", "path": ["Town"]})
    assert (answer.why_not.status, answer.why_not.cost < 0) == ("feasible", True)
    assert "within the cap" in answer.notes[0]


def test_a_retreat_may_be_worth_less_than_a_stand_that_risks_the_game():
    data = duel([1], np=2, at="Town")
    answer = api.plan(load(data))
    nothing, chosen, *_ = answer.best_turn.plans
    assert (chosen.score < nothing.score, chosen.risk, nothing.risk > 0.01) == (True, 0, True)
    assert_true(answer, data, [])


def test_doing_nothing_is_no_answer_to_a_goal_that_is_asked_about():
    answer = api.plan(load(duel([4])), why_not={"ground": "Town", "strength": 3})
    assert (answer.why_not.status, answer.why_not.cost > 0, len(answer.why_not.plan.orders)) == ("optimal", True, 1)


def test_close_air_support_is_ordered_where_it_frees_a_base():
    """The given order takes Jets to a base that Old fills, and Old can go to no other."""
    plane = {"contingent": "US", "type": "air", "combat": 1, "cost": 1}
    data = duel([1], rulings={"aircraft-slots": "freed"})
    data["components"] |= {"staging": {"Gulf": {"capacity": 1}, "Port": {"capacity": 1}}}
    data["components"]["units"] = {"Old": plane, "Jets": plane}
    data["position"]["units"] = {"Gulf": ["Old"], "Port": ["Jets"]}
    data["orders"] = [{"stage": "Jets", "to": "Gulf"}]
    for goals in ([], [{"clear": "Town", "chance": 0.1}]):
        answer = api.plan(
            load(data, goals=goals, house_rules=[{"id": "H1", "forbid": "stage", "when": "target.name == 'Port'"}])
        )
        assert (answer.status, any("cas" in order for order in answer.orders)) == ("optimal", True)


def test_z3_finds_the_same_best_turn_and_owns_up_to_its_rounding():
    data = duel([1, 2], units=("Foot", "Guards"))
    first, second = (api.plan(load(data), engine=engine) for engine in ("cpsat", "z3"))
    assert (first.status, second.status, second.score) == ("optimal", "feasible", pytest.approx(first.score))
    assert first.score < second.bound < first.score + 0.01
