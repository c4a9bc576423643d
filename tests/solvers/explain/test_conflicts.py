from itertools import combinations

import pytest
from helpers import seeded
from helpers.naive import brute, referee
from helpers.seeded import TINY
from helpers.table import COMPONENTS, assault, transfer

from staffwork import api


def all_required():
    for seed in range(12):
        data = seeded.scenario(seed, TINY, goals=4, required=4)
        for goal in data["goals"]:
            goal["strength"] = min(goal["strength"], 2)
        yield pytest.param(data, id=str(seed))


@pytest.mark.parametrize("data", list(all_required()))
def test_a_conflict_is_irreducible_and_the_nearest_plan_meets_as_many_goals_as_any(data):
    turns = [referee.judge(_optional(data) | {"orders": orders}) for orders in brute.legal_turns(_optional(data))]
    reachable = [{index for index, met in enumerate(ruling.met) if met} for ruling in turns if ruling.score is not None]

    def possible(goals):
        return any(set(goals) <= met for met in reachable)

    answer = api.plan(api.load(data), time_limit=300)
    assert answer.status == ("optimal" if possible(range(4)) else "impossible")
    if conflict := answer.conflict:
        assert not possible(conflict.goals)
        assert all(map(possible, combinations(conflict.goals, len(conflict.goals) - 1)))
        assert conflict.goals == sorted(conflict.goals)
        assert conflict.rules and conflict.minimal and conflict.confirmed
        assert sum(goal.met for goal in answer.nearest.goals) == max(map(len, reachable))
        assert referee.judge(data | {"orders": answer.nearest.orders}).legal


def _optional(data):
    return data | {"goals": [goal | {"worth": 1} for goal in data["goals"]]}


def plan(units, np=1, **sections):
    position = {"turn": 2, "np": np, "units": units}
    data = {"format": 1, "game": "enduring-freedom", "components": COMPONENTS, "position": position, **sections}
    return api.plan(api.load(data), time_limit=300)


def test_the_rule_in_the_way_is_named_with_how_a_plan_would_break_it():
    conflict = plan({"Gulf": ["Paras 1"]}, goals=[{"ground": "Peak", "strength": 1}]).conflict
    assert conflict.lift == "any"
    assert "19.7" in conflict.rules
    assert "Peak is mountain and Paras 1 is not SOF, so it cannot assault into or out of it (19.7)." in conflict.reasons


def test_the_budget_can_be_what_is_in_the_way():
    conflict = plan({}, np=40, budget=0, goals=[{"ground": "Gulf", "strength": 1}]).conflict
    assert (conflict.goals, conflict.rules) == ([0], ["11.1"])
    assert "budget of 0 NP" in conflict.reasons[0]


def test_too_few_counters_is_laid_to_the_counter_mix():
    assert plan({}, goals=[{"ground": "Town", "strength": 999}]).conflict.rules == ["11.5"]


def test_a_strike_with_no_target_is_laid_to_target_acquisition():
    assert plan({"Gulf": ["Jets 1"]}, goals=[{"strike": "Town", "strength": 1}]).conflict.rules == ["17.2"]


def test_given_orders_can_be_the_conflict():
    orders = [assault("Paras 1", "Town"), transfer("Foot", "Peak")]
    answer = plan({"Gulf": ["Paras 1", "Foot"]}, orders=orders)
    assert (answer.status, answer.conflict.goals, answer.conflict.orders) == ("impossible", [], [1])
    assert "19.1" in answer.conflict.rules
    assert answer.nearest.orders == orders[:1]


def test_an_illegal_position_has_no_plan():
    answer = plan({"Town": ["Jets 1"]})
    assert (answer.status, answer.conflict.rules) == ("impossible", ["8.7"])
