"""On games in the rule language, the checker and both solvers agree with the naive referee and brute force."""

import runpy
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest
from helpers import own_agreement, seeded
from helpers.own_agreement import one_optimum, one_reach, one_repair, one_verdict

from staffwork import api
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.plan.optimum import optimum
from staffwork.solvers.plan.solver import Solver
from staffwork.solvers.plan.widening import Models

SEEDS = {
    "check": 25,
    "plan": 7,
    "fix": 6,
    "reach": 4,
    "like units": 2,
    "check with unknowns": 8,
    "plan with unknowns": 3,
}
MARCH = {"shape": "path", "along": ["road"], "longest": 3}
IN_D = {"want": "units['Scout'] in places['D'].units"}


def game(*rules, roads=("ABCD", "AD"), verb=MARCH, places=None, units=("Scout",), goals=(IN_D,), **position):
    """Its units start in A, and a road runs through the letters of each text."""
    pairs = [list(pair) for road in roads for pair in pairwise(road)]
    return {
        "format": 1,
        "game": {
            "title": "Lanes",
            "currency": "coins",
            "turns": 9,
            "unit": {"size": "number"},
            "place": {"toll": "number"},
            "links": ["road"],
            "phases": [{"name": "Movement", "orders": {"go": verb}}],
            "rules": [{"id": f"R{at}"} | rule for at, rule in enumerate([{"allow": "go"}, *rules])],
        },
        "components": {
            "places": {name: {"toll": 1} for name in "".join(roads)} | (places or {}),
            "links": {"road": pairs},
            "units": {name: {"size": size} for size, name in enumerate(units, 1)},
        },
        "position": {"turn": 1, "units": {"A": list(units)}} | position,
        "goals": list(goals),
    }


def planned(data, turns=1):
    """The plan, once brute force and both engines have agreed on its score and length."""
    one_optimum(data, turns)
    return api.plan(api.load(data), turns=turns)


@pytest.mark.parametrize(("question", "seed"), [(name, seed) for name, most in SEEDS.items() for seed in range(most)])
def test_a_generated_game_gets_the_referees_answer(question, seed):
    assert own_agreement.trial(question, seed)


def test_a_path_can_be_legal_although_no_start_of_it_is():
    data = game({"forbid": "go", "when": "count(p for p in path) != 3"})
    assert planned(data).orders == [{"go": "Scout", "path": ["B", "C", "D"]}]
    assert one_reach(data, "Scout") == "alone"


def test_a_path_may_not_cross_itself_to_make_up_its_length():
    data = game({"forbid": "go", "when": "count(p for p in path) != 3"}, roads=["AD", "DB"])
    assert planned(data).status == "impossible"


def test_of_two_paths_that_leave_the_same_rules_either_may_be_the_one_that_can_go_on():
    rule = {"forbid": "go", "when": "count(p for p in path) != 4"}
    data = game(rule, roads=["ADC", "AEC", "CFD"], verb=MARCH | {"longest": 4})
    assert planned(data).orders == [{"go": "Scout", "path": ["E", "C", "F", "D"]}]


def test_units_that_differ_only_on_long_paths_are_told_apart():
    rule = {"forbid": "go", "when": "count(p for p in path) > 6 + unit.size"}
    goal = {"each": "count(u for u in places['I'].units)", "worth": 1}
    data = game(rule, roads=["ABCDEFGHI"], verb=MARCH | {"longest": 9}, units=["Scout", "Rider"], goals=[goal])
    assert api.plan(api.load(data)).orders == [{"go": "Rider", "path": list("BCDEFGHI")}]


def test_a_refund_that_only_a_long_path_earns_is_found():
    rule = {"charge": "go", "amount": "min(0, 7 - count(p for p in path))"}
    data = game(rule, roads=["ABCDEFGHI"], verb=MARCH | {"longest": 9}, goals=[{"want": "true", "worth": 1}])
    answer = api.plan(api.load(data))
    assert (answer.status, answer.score) == ("optimal", 2)


@pytest.mark.parametrize(("toll", "path"), [(5, "EFD"), (-5, "BD")])
def test_a_charge_on_the_path_chooses_the_way(toll, path):
    rule = {"charge": "go", "amount": "sum(p.toll for p in via)"}
    data = game(rule, roads=["ABD", "AEFD"], places={"B": {"toll": toll}})
    assert planned(data).orders == [{"go": "Scout", "path": list(path)}]


EVICTION = {"limit": "count(u for u in places['A'].units)", "to": 0, "at": "turn-end"}


def test_a_limit_that_doing_nothing_breaks_is_no_fault_of_the_position():
    assert len(planned(game(EVICTION, goals=[{"want": "true"}])).orders) == 1
    assert one_repair(game(EVICTION) | {"orders": []}) == "mended"


def test_no_repair_is_possible_if_no_orders_can_keep_a_limit():
    assert one_repair(game(EVICTION, {"forbid": "go"}) | {"orders": []}) == "impossible"


def test_a_conflict_names_each_rule_in_the_way_in_a_game_with_no_prices():
    crowded = {"limit": "count(p for p in places if p.name == 'D' and count(u for u in p.units) > 0)", "to": 0}
    conflict = planned(game(crowded, {"forbid": "go"})).conflict
    assert (set(conflict.rules), conflict.lift) == ({"R1", "R2"}, "all")


def test_a_limit_that_tightens_with_the_turn_moves_a_unit():
    rule = {"limit": "count(u for u in places['A'].units)", "to": "2 - turn"}
    assert len(planned(game(rule, goals=[{"want": "true"}]), turns=2).orders) == 1


@pytest.mark.parametrize("limit", [{"at": "turn-end"}, {"to": "places['A'].toll + 1 - turn"}])
def test_the_position_vouches_only_for_an_unknown_bound_that_it_was_held_to(limit):
    rule = {"limit": "count(u for u in places['A'].units)", "to": "places['A'].toll"} | limit
    data = game(rule, places={"A": {}}, goals=[{"want": "units['Scout'] in places['A'].units"}])
    assert api.plan(api.load(data), turns=2).status == "unknown"


def test_a_limit_of_nothing_is_not_taken_for_the_funds():
    data = game({"charge": "go", "amount": 5}, {"limit": 0, "to": "count(u for u in units) - 1"})
    assert one_verdict(data | {"orders": [{"go": "Scout", "path": ["D"]}]}) == "legal"


def test_an_upkeep_can_take_the_funds_below_what_was_spent():
    data = game({"charge": "go", "amount": 1}, {"income": -1}, funds=1, goals=[IN_D | {"worth": 5}])
    assert planned(data, turns=2).score == 0


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
def test_a_price_that_reads_a_count_is_paid_by_each_of_many_like_units(engine):
    rule = {"charge": "go", "amount": "count(u for u in target.units)"}
    goals = [
        {"want": "count(u for u in places['D'].units) == 18", "by": 1},
        {"want": "count(u for u in places['D'].units) == 1", "by": 2},
    ]
    data = game(rule, roads=["AD"], verb="move", units=[f"Scout {at + 1}" for at in range(21)], goals=goals)
    data["components"]["units"] = {"Scout": {"size": 1, "count": 21}}
    assert api.plan(api.load(data), turns=2, engine=engine).score == -17 * 3


def test_a_ban_on_swapping_places_is_not_too_large_for_a_dozen_places():
    swaps = "count(o for o in orders if any(q.origin == o.target and q.target == o.origin for q in orders))"
    data = game({"limit": swaps, "to": 0}, roads=["ABCDEFGHIJKL"], verb="move", units=["Scout", "Rider"])
    data["position"]["units"] = {"A": ["Scout"], "B": ["Rider"]}
    orders = ([{"go": "Scout", "to": "B"}, {"go": "Rider", "to": place}] for place in "AC")
    assert [one_verdict(data | {"orders": one}) for one in orders] == ["illegal", "legal"]


def test_a_long_puzzle_is_proved_with_little_work():
    hanoi = runpy.run_path(Path(__file__).parents[2] / "benchmarks/own_games.py")["hanoi"]
    scenario = replace(seeded.read(hanoi(4)), turns=15)
    found = optimum(Models(scenario), Solver("cpsat", Clock(600).at_most(2)))
    assert (found.status, len(found.best.orders)) == ("optimal", 15)


def test_a_count_can_be_added_up_for_each_unit_and_multiplied_by_the_turn():
    pairs = "turn * sum(sum(count(v for v in p.units if v.size < u.size) for u in p.units) for p in places)"
    data = game(units=["Scout", "Rider", "Gun"], verb="move", goals=[{"each": pairs, "worth": -1}, IN_D], turn=2)
    assert planned(data).score == 0
    crowded = game({"limit": pairs, "to": 3}, units=["Scout", "Rider", "Gun"], verb="move")
    assert one_verdict(crowded | {"orders": []}) == "legal"
    assert one_verdict(crowded | {"orders": [{"go": "Gun", "to": "B", "turn": 2}]}) == "legal"
    assert one_verdict(crowded | {"orders": [{"go": "Gun", "to": "B", "turn": 3}]}) == "illegal"
