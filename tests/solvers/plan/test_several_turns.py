"""Orders and goals over several turns, and a turn that has already begun."""

import pytest
from helpers import seeded
from helpers.naive import referee
from helpers.table import COMPONENTS, REVEALED, buy, check, cited, march, mobilize, strike

from staffwork import api
from staffwork.solvers.explain import explained_plan as planner


def load(goals=(), orders=(), **position):
    sections = {
        "components": COMPONENTS,
        "position": {"turn": 2, "np": 40} | position,
        "goals": goals,
        "orders": orders,
    }
    return api.load({"format": 1, "game": "enduring-freedom", **sections})


def in_turn(turn, *orders):
    return [order | {"turn": turn} for order in orders]


def test_fractions_are_rounded_up_turn_by_turn():
    assert check(buy("drone"), *in_turn(3, buy("drone"))).np_spent == 2


def test_spent_assets_can_be_bought_again_and_unspent_ones_cannot():
    again = in_turn(3, buy("drone", 6))
    assert cited(check(buy("drone", 6), strike("drone", "Town", 6), *again, islamists={"Town": REVEALED})) == []
    assert cited(check(buy("drone", 6), *again)) == ["11.5 0 1"]


def test_a_later_turn_is_not_blamed_for_the_lift_of_an_earlier_one():
    flights = [{"assault": f"Paras {number}", "to": "Town"} for number in (1, 2)]
    later = [*in_turn(3, *({"stage": unit, "to": "Port"} for unit in ("Paras 3", "Paras 4")))]
    assert cited(check(*flights, *later, Port="Paras 1, Paras 2", Gulf="Paras 3, Paras 4")) == []


def test_a_goal_is_judged_in_its_own_turn():
    goals = [{"ground": "Gate", "strength": 5, "by": 2}, {"ground": "Field", "strength": 5}]
    answer = api.plan(load(goals, eliminated=["Scouts", *(f"Paras {number}" for number in range(1, 5))]), turns=2)
    assert (answer.status, answer.np_spent, [goal.met for goal in answer.goals]) == ("optimal", 3, [True, True])
    assert {order["turn"] for order in answer.orders} == {2, 3}


def test_a_plan_over_several_turns_is_saved_and_checked(tmp_path):
    scenario = load([{"ground": "Vale", "strength": 22}])
    answer = api.plan(scenario, turns=3)
    api.save(scenario, answer.orders, tmp_path / "plan.yaml")
    again = api.check(api.load(tmp_path / "plan.yaml"))
    assert (again.verdict, again.np_spent, again.goals[0].met) == ("legal", answer.np_spent, True)


def test_soonest_gives_the_first_turn_that_works_and_the_price_of_waiting():
    answer = api.plan(load([{"ground": "Town", "strength": 15, "worth": 1}]), soonest=True)
    assert [(one.turn, one.np_spent) for one in answer.horizons] == [(2, None), (3, 10), (4, 10), (5, 10)]
    assert (answer.np_spent, max(order["turn"] for order in answer.orders)) == (10, 3)


@pytest.mark.usefixtures("no_reasons")
def test_the_plan_ends_with_the_game():
    answer = api.plan(load([{"ground": "Town", "strength": 15}], turn=7), turns=3)
    assert answer.status == "impossible"
    assert "The game ends after turn 7, so the plan does too." in answer.notes


@pytest.mark.parametrize("seed", range(3))
def test_a_head_start_costs_no_optimum(seed, monkeypatch):
    data = seeded.scenario(seed, seeded.TINY)
    data["position"]["turn"] = 1
    quick = api.plan(api.load(data), turns=4)
    monkeypatch.setattr(planner, "head_start", lambda *_: None)
    plain = api.plan(api.load(data), turns=4)
    assert (quick.status, quick.score) == (plain.status, plain.score)


@pytest.mark.parametrize("seed", range(6))
def test_the_referee_accepts_each_turn_of_a_plan_from_where_the_last_one_ended(seed):
    data = seeded.scenario(seed, seeded.SMALL)
    data["position"]["turn"] = 1
    answer = api.plan(api.load(data), turns=2)
    spent = 0
    for number in (1, 2):
        orders = [
            {key: value for key, value in one.items() if key != "turn"}
            for one in answer.orders
            if one["turn"] == number
        ]
        ruling = referee.judge(data | {"orders": orders})
        assert ruling.legal
        spent += ruling.np_spent
        data = data | {"position": referee.position_after(data | {"orders": orders})}
    assert spent == answer.np_spent


def test_fix_alters_an_order_within_its_own_turn():
    orders = [march("Foot", "Town"), *in_turn(3, march("Foot", "Field", "Strip", "Vale"))]
    answer = api.fix(load(orders=orders, units={"Gate": ["Foot"]}))
    assert (answer.changes, answer.edits[0].order, answer.orders[1]["turn"], len(answer.orders[1]["path"])) == (
        1,
        1,
        3,
        2,
    )


@pytest.mark.parametrize(("turn", "words"), [(1, "Turn 1 is over"), (8, "no turn 8")])
def test_a_turn_outside_the_game(turn, words):
    with pytest.raises(api.InputError, match=words):
        load([{"ground": "Town", "strength": 1, "by": turn}])


def test_an_order_for_a_phase_that_is_over_is_refused_until_the_next_turn():
    assert cited(check(mobilize("Foot", "Gulf"), phase="staging")) == ["7.2 0"]
    assert cited(check(*in_turn(3, mobilize("Foot", "Gulf")), phase="staging")) == []
    assert cited(check(mobilize("Foot", "Gulf"), phase="mobilization")) == []


def test_a_plan_from_the_middle_of_a_turn_uses_what_is_left_of_it():
    position = {"units": {"Gulf": ["Jets 1", "Jets 2"]}, "cas": ["Jets 1"], "islamists": {"Town": REVEALED}}
    goals = [{"strike": "Town", "strength": strength, "worth": 9} for strength in (4, 8)]
    assert api.plan(load(goals, phase="air movement", **position)).orders == [{"strike": "Jets 2", "at": "Town"}]
