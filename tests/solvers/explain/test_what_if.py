"""Why not, alternatives, bottlenecks, reach and other rulings."""

import pytest
from helpers import seeded
from helpers.naive import brute, referee
from helpers.seeded import SMALL, TINY

from staffwork import api

FOOT = {"contingent": "US", "type": "infantry", "combat": 3, "cost": 2}
AIRLIFT = {
    "format": 1,
    "game": "enduring-freedom",
    "components": {
        "base": "none",
        "staging": {"Port": {"capacity": 9}},
        "zones": {"Field": {"airbase": True}, "Hill": {"terrain": "mountain"}},
        "units": {"Foot": FOOT | {"count": 5}, "Paras": FOOT | {"airmobile": True, "cost": 6}},
    },
    "position": {"turn": 2, "np": 20, "units": {"Port": ["Foot 1", "Foot 2", "Foot 3"], "Field": ["Foot 4"]}},
    "goals": [{"ground": "Field", "strength": 9, "worth": 5}, {"ground": "Field", "strength": 12, "worth": 4}],
}


def plan(data=AIRLIFT, **options):
    return api.plan(api.load(data), time_limit=300, **options)


def test_given_orders_are_kept_and_the_turn_is_completed_around_them():
    given = [{"transfer": "Foot 5", "to": "Field"}]
    answer = plan(AIRLIFT | {"orders": given})
    assert answer.orders[:2] == [{"mobilize": "Foot 5", "to": "Port"}, *given]
    assert (answer.score, len(answer.orders)) == (3, 3)


@pytest.mark.parametrize("wish", [1, "2", "goal 2", "{ground: field, strength: 12}"])
def test_why_not_a_missed_goal_gives_its_price(wish):
    answer = plan(why_not=wish)
    assert (answer.score, answer.why_not.cost, answer.why_not.plan.np_spent) == (5, 2, 6)
    assert [goal.met for goal in answer.why_not.plan.goals] == [True, True]


@pytest.mark.parametrize("wish", ["assault: Paras, to: Hill", {"assault": "Paras", "to": "Hill"}])
def test_why_not_a_forbidden_order_gives_the_rule(wish):
    why = plan(why_not=wish).why_not
    assert (why.status, why.conflict.rules) == ("impossible", ["19.7"])


@pytest.mark.parametrize(
    ("wish", "says"), [("9", "has 2 goals"), ("Kabul", "number of a goal"), ("refit: Foot", "Did you mean")]
)
def test_why_not_refuses_what_it_cannot_read(wish, says):
    with pytest.raises(api.InputError, match=says):
        plan(why_not=wish)


def test_alternatives_are_never_the_same_plan_with_like_units_swapped():
    others = plan(alternatives=9).alternatives
    assert [(other.score, other.orders) for other in others] == [(0, [])]


@pytest.mark.parametrize("seed", range(3))
def test_each_alternative_is_legal_no_better_and_gives_up_something_of_each_before_it(seed):
    data = seeded.scenario(seed, SMALL)
    places = {goal.get("ground") or goal["strike"] for goal in data["goals"]}

    def features(turn):
        ends = ((order, order.get("to") or order.get("at") or order.get("path", [0])[-1]) for order in turn.orders)
        ways = {(next(iter(order)), order.get("strike") == "drone", end) for order, end in ends if end in places}
        return ways | {index for index, goal in enumerate(turn.goals) if goal.met}

    answer = plan(data, alternatives=3)
    turns = [answer, *answer.alternatives]
    for number, turn in enumerate(turns):
        assert referee.judge(data | {"orders": turn.orders}).score == turn.score
        assert all(turn.score <= one.score and features(one) - features(turn) for one in turns[:number])


def test_bottlenecks_name_the_limit_that_binds():
    found = plan(bottlenecks=True).bottlenecks
    assert [(one.what, one.place, one.rule, one.gain) for one in found.gains] == [("lift point", "Field", "19.3", 4)]
    assert found.complete


@pytest.mark.parametrize("seed", range(5))
def test_one_more_np_and_each_budget_match_planning_again(seed):
    data = seeded.scenario(seed, SMALL) | {"budget": 2}
    data["position"]["np"] = min(data["position"]["np"], 50)
    answer = plan(data, bottlenecks=True)
    richer = data | {"budget": 3, "position": data["position"] | {"np": data["position"]["np"] + 1}}
    assert sum(one.gain for one in answer.bottlenecks.gains if one.what == "NP") == plan(richer).score - answer.score
    for point in answer.bottlenecks.budgets:
        assert plan(data | {"budget": point.budget}).score == point.score
        assert point.budget == 0 or plan(data | {"budget": point.budget - 1}).score < point.score


@pytest.mark.parametrize("seed", range(6))
def test_reach_finds_just_the_places_that_some_legal_turn_does(seed):
    data = seeded.scenario(seed, TINY, goals=0)
    data.pop("budget", None)
    unit = next(iter(data["components"]["units"]))
    start = next((place for place, units in data["position"]["units"].items() if unit in units), None)

    def ends_in(orders):
        place = start
        for verb in ("demobilize", "mobilize", "stage", "march", "transfer", "assault"):
            for order in (order for order in orders if order.get(verb) == unit):
                place = order.get("to") or order.get("path", [None])[-1]
        return place

    ways = api.reach(api.load(data), unit, time_limit=300).ways
    assert {way.place for way in ways} == {ends_in(orders) for orders in brute.legal_turns(data)} - {None}
    for way in ways:
        assert referee.judge(data | {"orders": way.orders}).legal
        assert ends_in(way.orders) == way.place
        assert way.alone == all(unit in order.values() for order in way.orders)


def test_plan_names_the_ruling_that_would_change_its_score():
    [other] = plan(other_rulings=True).other_rulings
    assert (other.ruling, other.choice, other.effect) == ("airlift-cap", "staging-areas", "the best score is 9")
