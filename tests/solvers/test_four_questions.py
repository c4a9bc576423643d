"""One encoding of section 19 answers all four questions, and one added clause reaches them all."""

import pytest
from helpers.seeded import read

from staffwork import api
from staffwork.model.engine.game import rules_of
from staffwork.solvers.audit.contradictions import contradictions
from staffwork.solvers.audit.symbolic import SymbolicWorld

TANKS = {"contingent": "US", "type": "armor", "combat": 5, "heavy": True}
FOOT = {"contingent": "US", "type": "infantry", "combat": 3}
FLY_TANKS = {"transfer": "Tanks", "to": "Bagram"}
FLY_FOOT = {"transfer": "Foot", "to": "Bagram"}
NO_HEAVY_LIFT = {"id": "H1", "forbid": "transfer", "when": "unit.heavy and target.kind != 'staging'"}


def airlift(airhead="Bagram", **sections):
    return {
        "format": 1,
        "game": "enduring-freedom",
        "components": {"units": {"Tanks": TANKS, "Foot": FOOT, "Guard": FOOT}},
        "position": {"turn": 2, "np": 20, "units": {"Persian Gulf": ["Tanks", "Foot"], airhead: ["Guard"]}},
        **sections,
    }


def clashing(**sections):
    found = (probe.ask() for probe in contradictions(SymbolicWorld(rules_of(read(airlift(**sections))))))
    return {tuple(statement.rule for statement in finding.statements): finding for finding in found if finding}


def test_a_verdict():
    [violation] = api.check(api.load(airlift(orders=[FLY_TANKS, FLY_FOOT]))).violations
    assert (violation.rule, violation.orders) == ("19.3", [0, 1])
    assert violation.message == (
        "Bagram can handle 2 lift points and these flights need 3 (19.3). A FOB there would make it 4."
    )


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
def test_a_plan(engine):
    goals = [{"ground": "Bagram", "strength": strength, "worth": 1} for strength in (6, 8, 11)]
    answer = api.plan(api.load(airlift(goals=goals)), engine=engine)
    assert (answer.status, answer.score, answer.orders) == ("optimal", 2, [FLY_TANKS])


def test_an_unknown_airbase():
    answer = api.check(api.load(airlift("Kabul", orders=[{"transfer": "Tanks", "to": "Kabul"}])))
    assert answer.verdict == "undetermined"
    assert [need.line for need in answer.needs] == ["zones: {Kabul: {airbase: true|false}}"]


def test_capacity_and_no_limit_clash_as_written_and_it_takes_two_flights():
    witness = clashing(rulings="as-written")["19.8", "19.3"].situation
    assert len(witness.orders) == 2
    assert any("airbase" in line for line in witness.in_words())


@pytest.mark.parametrize("choice", ["transfers", "all-flights", "staging-areas"])
def test_each_ruling_settles_that_clash(choice):
    assert clashing(rulings={"airlift-cap": choice}) == {}


def test_one_added_clause_reaches_all_four():
    house = {"house_rules": [NO_HEAVY_LIFT]}
    assert [one.rule for one in api.check(api.load(airlift(orders=[FLY_TANKS], **house))).violations] == ["H1"]

    goals = [{"ground": "Bagram", "strength": strength, "worth": 1} for strength in (6, 8)]
    for engine in ("cpsat", "z3"):
        assert api.plan(api.load(airlift(goals=goals, **house)), engine=engine).orders == [FLY_FOOT]

    unknown = airlift("Kabul", orders=[{"transfer": "Tanks", "to": "Kabul"}], **house)
    assert api.check(api.load(unknown)).verdict == "illegal"

    always = {"id": "H2", "permit": "transfer", "when": "unit.type == 'armor'"}
    assert ("H2", "H1") in clashing(house_rules=[NO_HEAVY_LIFT, always])
    assert ("H2", "H1") not in clashing(house_rules=[NO_HEAVY_LIFT, always | {"overrides": ["H1"]}])


def test_the_axioms_keep_sound_rules_from_clashing():
    into_cities = "origin.kind == 'staging' and target.kind == 'city'"
    assert ("H1", "19.7") not in clashing(house_rules=[{"id": "H1", "permit": "assault", "when": into_cities}])
    assert ("H1", "19.7") in clashing(
        house_rules=[{"id": "H1", "permit": "assault", "when": "origin.kind == 'staging'"}]
    )
