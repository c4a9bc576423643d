"""The model stays small, and still finds what unusual rules allow."""

from dataclasses import replace
from itertools import pairwise

import pytest
from helpers import seeded

from staffwork import api
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.encoding.options import Options
from staffwork.solvers.plan.problem import Problem
from staffwork.solvers.plan.solver import Solver

PARAS = {"contingent": "US", "type": "airborne", "combat": 3, "cost": 1, "airmobile": True}
FOOT = {"contingent": "US", "type": "infantry", "combat": 3, "cost": 1}
ROW = [f"Z{number}" for number in range(1, 8)]


def along_a_row(units, places, **sections):
    components = {
        "base": "none",
        "staging": {"Port": {"capacity": 9}},
        "zones": {zone: {"kind": "region"} for zone in ROW},
        "borders": [list(pair) for pair in pairwise(ROW)],
        "units": units,
    }
    position = {"turn": 2, "np": 20, "units": places}
    return {"format": 1, "game": "enduring-freedom", "components": components, "position": position, **sections}


def assaults(data):
    data = data | {"goals": [{"ground": "Z2", "strength": 1}]}
    return [move for move in Problem(seeded.read(data)).open.moves if move.kind.name == "assault"]


def test_units_that_no_rule_tells_apart_share_a_group_and_origins_share_a_hub():
    units = {"A": PARAS, "B": PARAS | {"contingent": "NATO", "type": "marine", "cost": 5}, "C": PARAS}
    data = along_a_row(units, {"Z1": ["A"], "Z4": ["B"], "Z7": ["C"]})
    [hub] = assaults(data)
    assert sorted(hub.departures) == ROW
    ban = {"id": "H1", "forbid": "assault", "when": "unit.contingent == 'NATO' and origin.name == 'Z4'"}
    assert len(assaults(data | {"house_rules": [ban]})) == 2


@pytest.mark.parametrize(
    ("overrides", "orders"),
    [
        ("16.1", [{"march": "Foot", "path": ROW[1:]}]),
        ("16.3", [{"march": "Foot", "path": ["Z7"]}]),
        ("16.4", []),
    ],
)
def test_a_house_rule_opens_just_the_marches_that_it_permits(overrides, orders):
    permit = {"id": "H1", "permit": "march", "when": "target.name == 'Z7'", "overrides": [overrides]}
    goals = [{"ground": "Z7", "strength": 3, "worth": 1}]
    data = along_a_row({"Foot": FOOT}, {"Z1": ["Foot"]}, house_rules=[permit], goals=goals)
    assert api.plan(api.load(data)).orders == orders


def test_a_second_flight_is_planned_where_a_ruling_allows_it():
    data = along_a_row({"Paras": PARAS}, {"Z1": ["Paras"]}, goals=[{"ground": "Z7", "strength": 3, "worth": 1}])
    assert api.plan(api.load(data)).score == 0
    answer = api.plan(api.load(data | {"rulings": {"flights": "onward"}}))
    assert answer.orders == [{"assault": "Paras", "to": "Port"}, {"assault": "Paras", "to": "Z7"}]
    assert answer.status == "optimal"


def test_a_permit_that_overrides_stacking_lets_its_own_units_in_and_no_others():
    permit = {"id": "H1", "permit": "assault", "overrides": ["8.9"]}
    goals = [{"ground": "Z1", "strength": strength, "worth": 1} for strength in (3, 6, 9, 12)]
    units = {"Foot": FOOT | {"count": 2}, "Paras": PARAS | {"count": 2}}
    data = along_a_row(units, {"Z2": ["Foot 1", "Foot 2"], "Port": ["Paras 1", "Paras 2"]}, goals=goals)
    data["components"]["zones"]["Z1"]["stacking"] = 1
    assert api.plan(api.load(data)).score == 1
    assert api.plan(api.load(data | {"house_rules": [permit]})).score == 3


def test_a_recruit_can_hold_an_airbase_for_the_unit_that_leaves():
    units = {"Scouts": PARAS | {"type": "sof", "airmobile": False}, "Foot": FOOT}
    units["Militia"] = {"contingent": "Northern Alliance", "type": "infantry", "combat": 1, "cost": 1}
    goals = [{"ground": zone, "strength": 3, "worth": 5} for zone in ("Z1", "Z3")]
    data = along_a_row(units, {"Z1": ["Scouts"], "Port": ["Foot"]}, goals=goals)
    data["components"]["zones"]["Z1"]["airbase"] = True
    answer = api.plan(api.load(data))
    assert (answer.score, answer.orders[0]) == (9, {"recruit": 1, "to": "Z1"})


@pytest.mark.parametrize(("choice", "score"), [("as-marked", 0), ("kept", 1)])
def test_a_house_rule_reads_elite_status_from_the_side_that_shows(choice, score):
    units = {"Foot": FOOT | {"elite": True, "reduced": 2, "reduced_elite": False}}
    house_rules = [{"id": "H1", "forbid": "march", "when": "not unit.elite"}]
    goals = [{"ground": "Z2", "strength": 2, "worth": 1}]
    data = along_a_row(units, {"Z1": ["Foot"]}, house_rules=house_rules, goals=goals, rulings={"reduced-elite": choice})
    data["position"]["reduced"] = ["Foot"]
    assert api.plan(api.load(data)).score == score


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize(("turns", "status"), [(2, "impossible"), (3, "optimal")])
def test_over_several_turns_a_unit_marches_afresh_and_the_checker_agrees(turns, status, plain):
    data = along_a_row(
        {"Foot": FOOT | {"count": 2}}, {"Z1": ["Foot 1", "Foot 2"]}, goals=[{"ground": "Z7", "strength": 6}]
    )
    problem = Problem(replace(seeded.read(data), turns=turns), Options(plain=plain))
    outcome = Solver("cpsat", Clock(120)).maximize(problem.constraints(), [problem.brevity])
    assert outcome.status == status
    if outcome.found:
        played = problem.verified(outcome)
        assert ([order.turn for order in played.orders], played.goals[0].met) == ([0, 0, 1, 1, 2, 2], True)
