"""A game that nothing else knows of gets every answer from its rules alone."""

import pytest
from helpers.ferry.files import DEFINITION

from staffwork import api
from staffwork.scenarios.games import GAMES


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(GAMES, "ferry", lambda: DEFINITION)


def ferry(loads, **sections):
    position = {"West": ["Cart", "Dray"], "Isle": ["Wain"]}
    return api.load({"format": 1, "game": "ferry", "components": {"loads": loads}, "position": position} | sections)


LOADS = {"Cart": 1, "Dray": 4, "Wain": 7}


def test_check():
    crossing = [{"cross": "dray", "to": "Isle"}]
    assert (answer := api.check(ferry(LOADS, orders=crossing))).verdict == "legal"
    assert answer.np_spent == 1
    assert [need.question for need in api.check(ferry({}, orders=crossing)).needs] == ["What is the load of Dray?"]
    crowded = api.check(ferry(LOADS, orders=[*crossing, {"cross": "Cart", "to": "Isle"}]))
    assert [one.message for one in crowded.violations] == ["Isle holds 2 wagons, not 3 (4.0)."]


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
def test_plan(engine):
    answer = api.plan(ferry(LOADS, goals={"East": 2}), soonest=True, engine=engine)
    assert (answer.status, answer.score, answer.orders[-1]["turn"]) == ("optimal", -2, 3)


def test_an_explanation_and_a_repair():
    assert "2.0" in api.plan(ferry(LOADS, goals={"East": 1})).conflict.rules
    assert api.fix(ferry(LOADS, orders=[{"cross": "Cart", "to": "East"}])).orders == [{"cross": "Cart", "to": "Isle"}]


def test_audit():
    found = [(one.kind, one.rules, one.settled_by) for one in api.audit("ferry").findings]
    assert found == [("contradiction", ["3.0", "2.0"], "heavy-wagons: no"), ("exploit", ["5.0", "3.0"], None)]
