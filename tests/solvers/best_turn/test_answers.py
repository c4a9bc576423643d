"""What the best turn claims is true, its options work, and no search does worse than doing nothing."""

from itertools import count

import pytest
from helpers.small_games import chosen, game, load, plan, unit, with_legal_orders
from helpers.table import COMPONENTS

from staffwork import api
from staffwork.api.questions import solver_for
from staffwork.solvers.backends.clock import cancelled_when
from staffwork.solvers.best_turn.advice import Adviser

CLOSE = 1e-3
STANCES = ("cautious", "balanced", "bold")


def assert_true(answer, data):
    """With dice to come, nothing is called proved. Each plan is legal, adds up, and is no worse than doing nothing."""
    nothing, *plans = answer.best_turn.plans
    for one in plans:
        assert (one.status, one.gap, one.proved_for_stance, answer.bound) == ("feasible", None, False, None)
        assert api.check(load(data, orders=one.orders), other_rulings=False).verdict == "legal"
        assert one.score == pytest.approx(sum(one.parts.values()), abs=CLOSE)
        assert one.outlook.final == pytest.approx(data["position"]["np"] + one.score, abs=0.01)
        assert one.score > nothing.score - CLOSE or nothing.risk > max(one.risk, answer.best_turn.risk_cap)


@pytest.mark.parametrize("seed", range(2))
def test_every_stance_has_a_legal_plan(seed):
    data, _ = with_legal_orders(seed)
    assert_true(api.plan(load(data), time_limit=8), data)


@pytest.mark.parametrize("seed", range(2))
def test_any_legal_orders_are_kept(seed):
    data, drawn = with_legal_orders(seed)
    for orders in sorted(drawn, key=len)[-2:]:
        answer = plan(data | {"orders": orders}, time_limit=8)
        assert api.check(load(data, orders=answer.orders), other_rulings=False).verdict == "legal"
        assert all(order in answer.orders for order in api.check(load(data, orders=orders)).orders)


def test_an_order_that_is_not_legal_alone_is_completed():
    data = game(
        {"Town": 0},
        {"Paras": unit("airborne", airmobile=True)},
        {"turn": 3},
        orders=[{"assault": "Paras", "to": "Town"}],
    )
    assert plan(data).orders == [{"mobilize": "Paras", "to": "Pakistan"}, *data["orders"]]


def test_a_limit_that_only_the_checker_can_read_is_kept():
    rule = {"id": "H1", "limit": "count(p for p in places if p.kind == 'region' and p.controlled)", "to": 2}
    zones, units = (
        dict.fromkeys([f"Zone {number}" for number in range(34)], 3),
        {"Paras": unit("airborne", cost=1, airmobile=True, count=5)},
    )
    data = game(zones, units, {"turn": 1}, charts={"zones_score": "each-turn"}, house_rules=[rule])
    answer = plan(data, time_limit=6)
    assert api.check(load(data, orders=answer.orders)).verdict == "legal"
    assert sum("assault" in order for order in answer.orders) == 2


def test_a_plan_can_start_from_one_under_other_rules_and_with_a_bonus_for_a_zone():
    position = {"turn": 6, "units": {"Camp": ["Foot"]}}
    data = game({"Town": 5, "Camp": 0, "Vale": 0}, {"Foot": unit()}, position, ("Town", "Camp", "Vale"))
    free, barred = (
        load(data, house_rules=rules)._document.scenario for rules in ([], [{"id": "H1", "forbid": "march"}])
    )
    adviser = Adviser(free, solver := solver_for("cpsat", 8))
    best = adviser.plan()
    assert (best.score, Adviser(barred, solver, adviser).plan(start=best).score) == (5, 0)
    wished = Adviser(free, solver, adviser, {("Vale", 0): 9}).plan(start=best)
    assert ([order.path for order in wished.turn.orders], wished.score) == ([("Vale",)], 5)


def test_the_same_position_has_the_same_answer():
    data, _ = with_legal_orders(2)
    assert plan(data, time_limit=16).to_json() == plan(data, time_limit=16).to_json()


def test_with_no_counters_it_says_that_there_is_nothing_to_plan_with():
    answer = plan({"format": 1, "game": "enduring-freedom", "position": {"turn": 2, "np": 40}})
    assert (answer.orders, answer.best_turn.nothing_to_plan_with) == ([], True)
    assert any("nothing to plan with" in note for note in answer.notes)


def test_a_level_of_victory_is_worth_a_gamble_that_loses_on_average():
    position = {"turn": 7, "np": 74, "units": {"Vale": ["Foot"]}, "islamists": {"Town": {"revealed": [3, 3]}}}
    data = game({"Town": 9, "Vale": 5}, {"Foot": unit(combat=4)}, position, ("Town", "Vale"))
    average, strategic, operational = (plan(data, victory=level) for level in (None, "strategic", "operational"))
    assert average.orders == operational.orders == []
    assert {"march": "Foot", "path": ["Town"]} in strategic.orders
    assert (strategic.best_turn.least, strategic.score < average.score) == (81, True)
    assert chosen(strategic).outlook.results["a strategic victory"] > 0.05


def stopped_after(looks):
    """Stops a search as Ctrl-C would, at a point that does not depend on the machine."""
    seen = count()
    return cancelled_when(lambda: next(seen) >= looks)


@pytest.mark.parametrize("looks", [3, 30, 200])
def test_a_search_that_is_stopped_says_so_and_claims_only_what_is_true(looks):
    data, _ = with_legal_orders(1)
    with stopped_after(looks):
        answer = api.plan(load(data))
    assert_true(answer, data)
    assert "cut short" in answer.notes[0]


@pytest.mark.parametrize("stance", STANCES)
def test_with_no_time_the_answer_is_to_do_nothing(stance):
    data, _ = with_legal_orders(1)
    with stopped_after(0):
        answer = api.plan(load(data), stance=stance, why_not={"buy": "drone"})
    assert (answer.status, answer.orders, answer.bound, answer.why_not.status) == ("feasible", [], None, "unknown")


def scenario(goals=(), base="none", **position):
    position = {"turn": 2, "np": 40, "islamists": {"Town": {"revealed": [2, 2]}}} | position
    components = COMPONENTS | {"base": base}
    return api.load(
        {"format": 1, "game": "enduring-freedom", "components": components, "position": position, "goals": goals}
    )


def test_weights_change_the_plan_and_its_worth():
    timid = api.plan(scenario(), weights={"kills": 0, "zones": 0}, stances=False)
    assert (timid.orders, timid.score, timid.best_turn.weights["kills"]) == ([], 0, 0)


def test_a_stance_picks_which_plan_is_given():
    answer = api.plan(scenario(turn=6), stance="bold")
    plans = {one.stance: one for one in answer.best_turn.plans}
    assert list(plans) == ["nothing", "balanced", "cautious", "bold"]
    assert answer.orders == plans["bold"].orders
    assert plans["bold"].parts["losses"] <= plans["cautious"].parts["losses"]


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


def test_the_best_turn_weighs_a_face_down_ally_whose_price_is_unknown():
    position = {"turn": 1, "np": 50, "face_down": {"Khyber": 1}, "islamists": {"Khyber": {"hidden": 1}}}
    answer = api.plan(api.load({"format": 1, "game": "enduring-freedom", "position": position}))
    assert answer.best_turn.plans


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


def test_the_cap_on_risk_holds_a_plan_back():
    data = duel([1], np=2)
    data["components"]["charts"]["np"]["fighters"] = 4
    capped, free = (api.plan(load(data), risk=cap) for cap in (0.01, 1))
    assert (capped.orders, chosen(free).risk > 0.01, free.score > capped.score) == ([], True, True)


def test_when_no_turn_is_safe_none_is_offered_that_is_riskier_than_doing_nothing():
    data = duel([4, 4], np=2, at="Town")
    data["components"]["borders"] = []
    nothing, *plans = api.plan(load(data)).best_turn.plans
    assert 0.01 < max(one.risk for one in plans) <= nothing.risk


def test_why_not_owns_up_to_an_order_that_is_worth_more_at_a_higher_risk():
    answer = api.plan(load(duel([1], np=1)), why_not={"march": "Foot", "path": ["Town"]})
    assert (answer.why_not.status, answer.why_not.cost < 0) == ("feasible", True)
    assert "within the cap" in answer.notes[0]


def test_a_retreat_may_be_worth_less_than_a_stand_that_risks_the_game():
    data = duel([1], np=2, at="Town")
    answer = api.plan(load(data))
    nothing, given, *_ = answer.best_turn.plans
    assert (given.score < nothing.score, given.risk, nothing.risk > 0.01) == (True, 0, True)
    assert_true(answer, data)


def test_doing_nothing_is_no_answer_to_a_goal_that_is_asked_about():
    answer = api.plan(load(duel([4])), why_not={"ground": "Town", "strength": 3})
    assert (answer.why_not.status, answer.why_not.cost > 0, len(answer.why_not.plan.orders)) == ("feasible", True, 1)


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
        assert any("cas" in order for order in answer.orders)


def test_z3_finds_the_same_best_turn():
    data = duel([1, 2], units=("Foot", "Guards"))
    first, second = (plan(data, engine=engine) for engine in ("cpsat", "z3"))
    assert first.orders == second.orders != []
