"""Plant a fault in the rules and see it found; mend a real one and see it go."""

from dataclasses import replace
from functools import cache

import pytest
from helpers.seeded import read

from staffwork.model.enduring_freedom import acts, orders, vocabulary
from staffwork.model.enduring_freedom.facts import NP
from staffwork.model.enduring_freedom.game import GAME
from staffwork.model.engine.game import rules_of
from staffwork.model.logic.terms import FALSE, TRUE, ZERO, term
from staffwork.model.rulebook.claims import Figure, Lapse, Purpose
from staffwork.model.rulebook.clauses import Case, Charge, Clause, Limit, Strength, bare
from staffwork.scenarios.games import find_game
from staffwork.solvers.audit.contradictions import contradictions
from staffwork.solvers.audit.data import Example, examples
from staffwork.solvers.audit.exploits.purposes import exploits
from staffwork.solvers.audit.gaps import gaps
from staffwork.solvers.audit.redundancy import redundancies
from staffwork.solvers.audit.symbolic import SymbolicWorld
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.plan.solver import Solver

DATA = find_game(GAME.name).audit_data()
HEAD = {"format": 1, "game": GAME.name}
WORKED = [
    Example(rule=one["rule"], text=one["says"], scenario=read(HEAD | one["scenario"])) for one in DATA["examples"]
]
SEARCHES = {
    "contradiction": lambda under: contradictions(SymbolicWorld(rules_of(under))),
    "gap": lambda under: gaps(SymbolicWorld(rules_of(under))),
    "example": lambda under: examples(rules_of(under), under, WORKED),
    "redundant": lambda under: redundancies(SymbolicWorld(rules_of(under)), under),
    "exploit": lambda under: exploits([under], Solver("cpsat", Clock(600))),
}
FLIGHT = vocabulary.Order(1)


def the(sort, words):
    [found] = [one for one in GAME.statements if isinstance(one, sort) and words in one.text]
    return found


def changed(sort, words, **changes):
    old = the(sort, words)
    return [replace(one, **changes) if one is old else one for one in GAME.statements]


def without(sort, words):
    return [one for one in GAME.statements if one is not the(sort, words)]


def added(strength, kind, holds):
    return [*GAME.statements, Clause(rule="99.1", text="New.", strength=strength, kinds=(kind,), holds=lambda _: holds)]


def found(search, statements=GAME.statements, **under):
    ground = replace(read(HEAD | DATA["proving_ground"]), game=replace(GAME, statements=tuple(statements)), **under)
    answers = (probe.ask() for probe in SEARCHES[search](ground))
    return {
        " ".join(dict.fromkeys(bare(one.rule) for one in answer.statements)): answer for answer in answers if answer
    }


@pytest.fixture(scope="module")
def by_default():
    return {search: set(found(search)) for search in SEARCHES}


def test_the_default_rulings_leave_no_contradiction_no_exploit_and_no_idle_clause(by_default):
    assert [by_default[search] for search in ("contradiction", "exploit", "redundant")] == [set(), set(), set()]


PLANTED = {
    "a guarantee against a ban": (
        "contradiction",
        added(
            Strength.GUARANTEE,
            orders.TRANSFER,
            FLIGHT.unit.iranian & FLIGHT.origin.staging_area & ~FLIGHT.unit.fob & FLIGHT.target.staging_area,
        ),
        {"99.1 19.4"},
    ),
    "a no-limit against a limit": (
        "contradiction",
        added(Strength.EXEMPTION, orders.STAGE, vocabulary.place.staging_area),
        {"99.1 8.5"},
    ),
    "a ban against a duty": ("contradiction", added(Strength.BAN, acts.REVEAL, FLIGHT.target.mountain), {"20.2 99.1"}),
    "a ban on what is said not to matter": (
        "contradiction",
        added(Strength.BAN, orders.TRANSFER, FLIGHT.unit.reduced),
        {"19.3 99.1"},
    ),
    "bands that overlap": ("contradiction", changed(Case, "is a draw", when=(NP() >= 40) & (NP() <= 60)), {"5.0"}),
    "bands with a hole": ("gap", changed(Case, "is a draw", when=(NP() >= 42) & (NP() <= 60)), {"5.0"}),
    "a unit with no allowance": ("gap", without(Case, "A FOB has no allowance"), {"16.1"}),
    "a permission that a ban swallows": ("gap", added(Strength.BAN, orders.RECRUIT, TRUE), {"11.2 99.1"}),
    "a wrong sum": ("example", changed(Figure, "two elite units", result=4), {"23.4"}),
    "a rule that its example breaks": (
        "example",
        changed(Clause, "one zone further", holds=lambda _: FALSE),
        {"16.5 16.1"},
    ),
    "an idle ban": ("redundant", added(Strength.BAN, orders.ASSAULT, FLIGHT.unit.iranian), {"99.1"}),
    "free units": ("exploit", without(Charge, "A unit costs its price"), {"11.1 11.2", "12.1 11.2"}),
    "free refits": ("exploit", without(Charge, "Refit costs"), {"12.1"}),
    "no air basing": ("exploit", without(Limit, "as many aircraft"), {"8.5 11.2"}),
}


@pytest.mark.parametrize(("search", "statements", "expected"), PLANTED.values(), ids=PLANTED)
def test_a_planted_fault_is_found(search, statements, expected, by_default):
    assert set(found(search, statements)) - by_default[search] == expected


def test_the_witness_of_a_hole_is_the_number_that_falls_in_it():
    assert found("gap", PLANTED["bands with a hole"][1])["5.0"].witness == ("np 41",)


def test_an_exception_to_a_permission_is_no_contradiction():
    assert found("contradiction", added(Strength.BAN, orders.STAGE, FLIGHT.unit.heavy)) == {}


MENDED = {
    "combat": ("contradiction", "23.3 23.2", without(Clause, "chooses whether to attack")),
    "airlift": ("contradiction", "19.8 19.3", changed(Clause, "any number of flights", saving=("8.9", "19.3"))),
    "second FOB": ("contradiction", "19.3", changed(Case, "With several FOBs", amount=term(4))),
    "face-down": ("contradiction", "9.3 11.2", without(Clause, "does not move")),
    "Khyber": ("example", "16.1 16.4", without(Clause, "Entering mountain or desert")),
    "parked aircraft": ("exploit", "8.5 17.1 11.2", changed(Case, "leaves its Staging Area", amount=ZERO)),
    "two assaults": ("exploit", "19.5", changed(Clause, "is not flown off", holds=lambda _: FLIGHT.unit.has_flown)),
}


@cache
def as_written(search):
    return found(search, rulings=None)


@pytest.mark.parametrize(("search", "rules", "statements"), MENDED.values(), ids=MENDED)
def test_a_real_fault_goes_when_it_is_mended(search, rules, statements):
    assert set(as_written(search)) - set(found(search, statements, rulings=None)) == {rules}


def test_aircraft_can_refit_as_written_only_if_something_leaves_them_in_a_tasking_box():
    home = {"rulings": None, "readings": {"idle-aircraft": "returns"}}
    assert "12.1 17.5" in found("gap", **home)
    assert "12.1 17.5" not in found("gap", without(Lapse, "back in a Staging Area"), **home)


def test_an_exploit_is_the_shortest_and_may_take_two_turns():
    parked = as_written("exploit")["8.5 17.1 11.2"]
    assert [(order.kind.name, order.turn) for order in parked.scenario.orders] == [("cas", 0), ("mobilize", 1)]
    assert "8.5 17.1 11.2" not in found("exploit", changed(Purpose, "never more aircraft", turns=1), rulings=None)
