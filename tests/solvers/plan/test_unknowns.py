"""Orders that are legal however the missing facts fall are either planned, or the plan is not called the best."""

import pytest

from staffwork import api
from staffwork.solvers.explain import look_ups

JUMP = {"jump": "Guard", "to": "Mill"}


def scenario(when, **more):
    game = {
        "unit": {"power": "number", "speed": "number", "title": "text"},
        "phases": [{"name": "Movement", "orders": {"jump": "move"}}],
        "rules": [{"id": "1", "allow": "jump", "when": when}],
    }
    components = {"places": {"Quay": {}, "Mill": {}}, "units": {"Guard": {}}}
    goals = [{"want": "count(places['Mill'].units) >= 1", "worth": 5}]
    position = {"units": {"Quay": ["Guard"]}}
    return api.load({"format": 1, "game": game, "components": components, "position": position, "goals": goals} | more)


@pytest.mark.parametrize("when", ["unit.power >= 2 or unit.power <= 2", "unit.title != 'sir' or unit.title != 'dame'"])
def test_a_fraction_or_a_text_that_is_read_both_ways(when):
    answer = api.plan(scenario(when))
    assert (answer.status, answer.score) == ("optimal", 5)


def test_no_optimum_is_claimed_where_the_planner_is_more_careful_than_the_checker():
    when = "unit.power >= unit.speed or unit.power <= unit.speed + 1"
    assert api.check(scenario(when, orders=[JUMP])).verdict == "legal"
    answer = api.plan(scenario(when))
    assert (answer.status, answer.score, answer.bound, answer.fewest_orders) == ("feasible", 5, None, False)


def test_nor_is_one_claimed_if_the_search_for_missing_facts_finds_no_such_plan(monkeypatch):
    monkeypatch.setattr(look_ups, "_TRIES", 0)
    answer = api.plan(scenario("unit.power >= unit.speed or unit.power <= unit.speed + 1"))
    assert (answer.status, answer.score, answer.bound) == ("feasible", 0, None)


@pytest.mark.parametrize("when", ["unit.power >= 2 or unit.power <= 1", "unit.power != unit.speed"])
def test_an_optimum_stands_where_the_doubt_is_real(when):
    assert api.check(scenario(when, orders=[JUMP])).verdict == "undetermined"
    answer = api.plan(scenario(when))
    assert (answer.status, answer.score, bool(answer.needs)) == ("optimal", 0, True)
