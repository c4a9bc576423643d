"""Generated terms test each back end against plain Python."""

import signal
import threading
from itertools import compress, product

import pytest
from helpers.generated_terms import formulas, numbers
from hypothesis import given, settings

from staffwork.model.logic.terms import Range, Symbol, Var, if_
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.backends.z3_facts import Possibilities
from staffwork.solvers.plan.solver import Solver

COUNTS = [Var("flag", 1), Var("few", 3), Var("many", 14)]
ATOMS = [Symbol("a", Range(0, 2))("here"), Symbol("b", Range(1, 3))()]


def worlds(leaves):
    ranges = (range(leaf.low, leaf.high + 1) for leaf in leaves)
    return [dict(zip(leaves, values, strict=True)) for values in product(*ranges)]


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
@settings(max_examples=150)
@given(formulas(COUNTS), formulas(COUNTS, 1), numbers(COUNTS))
def test_an_engine_finds_the_optimum(engine, first, second, objective):
    allowed = [world for world in worlds(COUNTS) if first[1](world) and second[1](world)]
    outcome = Solver(engine, Clock(60)).maximize([first[0], second[0]], [objective[0]])
    assert outcome.status == ("optimal" if allowed else "impossible")
    if allowed:
        assert {var: outcome.values.get(var, 0) for var in COUNTS} in allowed
        assert outcome.read(objective[0]).value == outcome.bound == max(map(objective[1], allowed))


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
def test_a_count_times_a_choice_of_numbers(engine):
    flag, few, many = COUNTS
    rate = if_(flag >= 1, 2, -1) + if_(few >= 2, -3, 1) + 1
    outcome = Solver(engine, Clock(60)).maximize([few + flag >= 3], [many * rate - few])
    worths = (world[many] * (3 * world[flag] - 4 * (world[few] >= 2) + 1) - world[few] for world in worlds(COUNTS))
    allowed = (world[few] + world[flag] >= 3 for world in worlds(COUNTS))
    assert outcome.bound == max(compress(worths, allowed))


@given(formulas(ATOMS))
def test_z3_allows_just_what_some_values_of_the_facts_allow(made):
    formula, compute = made
    possibilities = Possibilities()
    assert possibilities.allow(~formula) == any(not compute(world) for world in worlds(ATOMS))
    assert possibilities.allow(formula) == any(compute(world) for world in worlds(ATOMS))


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
def test_later_objectives_only_break_ties(engine):
    flag, few, many = COUNTS
    outcome = Solver(engine, Clock(60)).maximize([few + many <= 5], [few + many, many * -1, flag])
    assert ([outcome.values[var] for var in COUNTS], outcome.bound, outcome.ties_broken) == ([1, 3, 2], 5, True)


def test_ctrl_c_interrupts_a_search_and_keeps_its_result():
    stopped, outer = threading.Event(), Clock(600)

    def search():
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        stopped.wait(60)
        return "best so far"

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with outer.stopped_by_ctrl_c():
        assert outer.at_most(300).run(search, stopped.set) == "best so far"
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler
    assert stopped.is_set()
    assert outer.seconds == 0
