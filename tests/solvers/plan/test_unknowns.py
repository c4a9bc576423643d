"""Orders that are legal however the missing facts fall are either planned, or the plan is not called the best."""

import pytest
from helpers import valley

from staffwork import api
from staffwork.model.logic.terms import Texts, if_, term
from staffwork.model.rulebook.symbols import A_UNIT, Fact
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.encoding.open_turn import OpenTurn
from staffwork.solvers.encoding.options import Options
from staffwork.solvers.explain import look_ups
from staffwork.solvers.plan.caution import is_too_careful

JUMP = {"jump": "Guard", "to": "Mill"}
ARRIVAL = {"want": "count(places['Mill'].units) >= 1", "worth": 5}
ALWAYS = "unit.power >= unit.speed or unit.power <= unit.speed + 1"
"""The checker sees that it always holds, and the planner does not."""
IN_DOUBT = "unit.power >= 2"


def scenario(when, rules=(), rulings=None, phases=None, **more):
    game = {
        "unit": {"power": "number", "speed": "number", "title": "text"},
        "phases": phases or [{"name": "Movement", "orders": {"jump": "move", "wave": "act"}}],
        "rules": [{"id": "1", "allow": "jump", "when": when}, *rules],
        "rulings": rulings or {},
    }
    components = {"places": {"Quay": {}, "Mill": {}}, "units": {"Guard": {}, "Cook": {}, "Clerk": {}}}
    position = {"units": {"Quay": ["Guard", "Cook", "Clerk"]}}
    return api.load(
        {"format": 1, "game": game, "components": components, "position": position, "goals": [ARRIVAL]} | more
    )


@pytest.mark.parametrize("when", ["unit.power >= 2 or unit.power <= 2", "unit.title != 'sir' or unit.title != 'dame'"])
def test_a_fraction_or_a_text_that_is_read_both_ways(when):
    answer = api.plan(scenario(when))
    assert (answer.status, answer.score) == ("optimal", 5)


def test_no_optimum_is_claimed_where_the_planner_is_more_careful_than_the_checker():
    assert api.check(scenario(ALWAYS, orders=[JUMP])).verdict == "legal"
    answer = api.plan(scenario(ALWAYS))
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


@pytest.mark.parametrize(
    ("when", "effect"), [(ALWAYS, "the best score was not proved"), (IN_DOUBT, "the best score is 0")]
)
def test_a_score_under_another_ruling(when, effect):
    rulings = {"form": {"question": "Strict?", "choices": {"no": {}, "yes": {"adds": ["2"]}}}}
    strict = scenario("true", [{"id": "2", "forbid": "jump", "when": f"not ({when})"}], rulings)
    assert [one.effect for one in api.plan(strict, other_rulings=True).other_rulings if "score" in one.effect] == [
        effect
    ]


@pytest.mark.parametrize(
    ("when", "status", "first"), [(ALWAYS, "feasible", "unknown"), (IN_DOUBT, "optimal", "impossible")]
)
def test_a_turn_that_seems_too_soon(when, status, first):
    answer = api.plan(scenario(f"turn >= 2 or {when}"), soonest=True, turns=2)
    assert (answer.status, answer.horizons[0].status) == (status, first)


@pytest.mark.parametrize(("when", "status"), [(ALWAYS, "feasible"), (IN_DOUBT, "optimal")])
def test_a_repair_that_seems_to_need_two_changes(when, status):
    """One jump would make room for both orders."""
    rules = [
        {"id": "2", "allow": "wave"},
        {"id": "3", "limit": "count(o for o in orders if o.kind == 'wave')", "to": "2 * count(places['Mill'].units)"},
    ]
    answer = api.fix(scenario(when, rules, orders=[{"wave": "Cook"}, {"wave": "Clerk"}]))
    assert (answer.status, len(answer.edits)) == (status, 2)


@pytest.mark.parametrize(("when", "complete"), [(ALWAYS, False), (IN_DOUBT, True)])
def test_a_limit_that_seems_to_hold_nothing_back(when, complete):
    closed = {"id": "2", "limit": "count(places['Mill'].units)", "to": 0}
    answer = api.plan(scenario(when, [closed]), bottlenecks=True)
    assert (answer.status, answer.bottlenecks.gains, answer.bottlenecks.complete) == ("optimal", [], complete)


@pytest.mark.parametrize(("when", "status"), [(ALWAYS, "feasible"), (IN_DOUBT, "optimal")])
def test_the_next_best_plan_and_the_price_of_a_wish(when, status):
    rules = [{"id": "2", "allow": "wave"}, {"id": "3", "limit": "count(orders)", "to": 1}]
    waving = {"want": "any(o.kind == 'wave' for o in orders)", "worth": 9}
    wish = {"want": "not any(o.kind == 'wave' for o in orders)"}
    answer = api.plan(scenario(when, rules, goals=[ARRIVAL, waving]), alternatives=1, why_not=wish)
    assert (answer.status, answer.score) == ("optimal", 9)
    assert (answer.alternatives[0].status, answer.why_not.status) == (status, status)


@pytest.mark.parametrize(
    ("when", "places", "complete"),
    [
        (ALWAYS, {"Quay", "Mill"}, True),
        (IN_DOUBT, {"Quay"}, True),
        (f"({ALWAYS}) and {IN_DOUBT}", {"Quay"}, True),
    ],
)
def test_a_place_that_seems_out_of_reach(when, places, complete):
    answer = api.reach(scenario(when), "Guard")
    assert ({way.place for way in answer.ways}, answer.complete) == (places, complete)


def test_reach_is_not_complete_while_a_doubt_is_neither_proved_real_nor_lifted():
    when = f"(unit.name == 'Guard' and {IN_DOUBT}) or (unit.name != 'Guard' and ({ALWAYS}))"
    answer = api.reach(scenario(when, [{"id": "2", "limit": "2 - count(places['Mill'].units)", "to": 2}]), "Guard")
    assert ([way.place for way in answer.ways], answer.complete) == (["Quay"], False)
    assert "It is not proved that no way is missing." in answer.notes


def test_a_way_that_seems_to_need_another_order():
    rules = [{"id": "2", "allow": "wave"}, {"id": "3", "allow": "jump", "when": "count(orders) >= 1"}]
    phases = [{"name": "Signals", "orders": {"wave": "act"}}, {"name": "Movement", "orders": {"jump": "move"}}]
    ways = api.reach(scenario(ALWAYS, rules, phases=phases), "Guard").ways
    assert [way.orders for way in ways] == [[], [JUMP]]


def march_and_plan(*rules):
    """The verdict on a march of two flat hexes by Scouts with 3 MP and no known ER, and the status of a plan for it."""
    data = valley.file("""
        phase: coin-movement, 0101: [Scouts], roads: [], costs: {leg: {flat: 2}},
        map: {0101-0103: {terrain: flat}},
        counters: {Scouts: {nation: US, type: infantry, size: brigade, attack: 2, movement: 3}}
    """)
    del data["components"]["base"]
    data["house_rules"] = [{"id": f"H{number}", **rule} for number, rule in enumerate(rules)]
    marching = api.load(data | {"orders": [{"march": "Scouts", "path": ["0102", "0103"]}]})
    return api.check(marching).verdict, api.plan(api.load(data | {"goals": [{"garrison": "0103", "worth": 3}]})).status


@pytest.mark.parametrize(("below", "found"), [(5, ("legal", "feasible")), (4, ("undetermined", "optimal"))])
def test_an_allowance_that_is_either_enough_or_lifted(below, found):
    lifted = {"permit": "march", "when": "unit.er >= 5", "overrides": ["2.4"]}
    assert march_and_plan(lifted, {"set": "unit.movement", "to": 4, "when": f"unit.er < {below}"}) == found


@pytest.mark.parametrize(("wheels", "too_careful"), [((1, 3), True), ((1, 1), False)])
def test_two_steps_that_cannot_both_cost_their_most(wheels, too_careful):
    """On foot they cost 3 and 2, and the unit's movement class is missing."""
    model = OpenTurn(scenario("true")._document.scenario, Options(), (), Clock(60))
    on_foot = Fact("movement class", Texts(("leg", "motorized")), of=A_UNIT)("Guard").is_("leg")
    model.ledger.settle_along_a_path(term(5), good=True)
    for costs in zip((3, 2), wheels, strict=True):
        model.ledger.settle_along_a_path(if_(on_foot, *costs), good=False)
    assert is_too_careful(model) is too_careful
