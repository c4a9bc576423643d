"""The evaluator, CP-SAT, Z3, the naive referee and brute force agree on seeded positions."""

import random
import runpy
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import agreement, seeded
from helpers.naive import brute, positions, referee
from helpers.seeded import SMALL, TINY

from staffwork import api
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.check.legality import check
from staffwork.solvers.plan.problem import Problem
from staffwork.solvers.plan.solver import Solver


@pytest.mark.parametrize("seed", range(75))
def test_the_checker_and_the_referee_give_one_verdict(seed):
    assert agreement.one_verdict(seeded.scenario(seed, SMALL, orders=True)) in ("legal", "illegal")


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
@pytest.mark.parametrize("seed", range(1000, 1010))
def test_an_engine_accepts_just_the_legal_orders(seed, engine):
    data = seeded.scenario(seed, SMALL, orders=True, goals=0)
    data.pop("budget", None)
    problem = Problem(seeded.read(data))
    nothing_else = [move.orders <= 0 for move in problem.open.moves if move.given is None]
    outcome = Solver(engine, Clock(120)).satisfy([*problem.constraints(), *nothing_else])
    assert outcome.status == ("optimal" if referee.judge(data).legal else "impossible")


@pytest.mark.parametrize("seed", range(12))
def test_both_engines_match_brute_force_in_score_and_in_orders(seed):
    data = seeded.scenario(seed, TINY, required=seed % 2)
    assert agreement.best(data) == agreement.best(data, "z3") == brute.best(data)


@pytest.mark.parametrize("seed", range(8))
def test_groups_and_hubs_lose_nothing(seed):
    data = seeded.scenario(seed, SMALL, ground=12)
    assert agreement.best(data) == agreement.best(data, plain=True)


@pytest.mark.parametrize("seed", range(4))
def test_z3_reaches_the_same_optimum_on_small_positions(seed):
    scenario = api.load(seeded.scenario(seed, SMALL))
    one, other = (api.plan(scenario, engine=engine, time_limit=300) for engine in ("cpsat", "z3"))
    assert (one.status, one.score, len(one.orders)) == (other.status, other.score, len(other.orders))


@pytest.mark.parametrize("seed", range(3))
def test_the_referee_accepts_a_full_size_plan_at_its_score(seed):
    data = seeded.scenario(seed, {})
    answer = api.plan(api.load(data), time_limit=300)
    assert (answer.status, answer.score) == ("optimal", referee.judge(data | {"orders": answer.orders}).score)


@pytest.mark.parametrize("seed", range(2))
def test_a_model_written_straight_on_cp_sat_has_the_same_optimum_at_full_size(seed):
    data = positions.contested(random.Random(seed))
    baseline = runpy.run_path(Path(__file__).parents[2] / "benchmarks/baseline.py")
    found = baseline["solve"](data, "num_workers: 1 linearization_level: 2")
    assert found == {"status": "optimal", "score": api.plan(api.load(data), time_limit=300).score}


@pytest.mark.parametrize("seed", range(9))
def test_the_rulings_that_are_passed_over_change_no_verdict(seed):
    data = seeded.scenario(seed, SMALL, orders=True)
    scenario = seeded.read(data)
    own = check(scenario)
    expected = set()
    for ruling in scenario.game.rulings:
        for choice in ruling.choices:
            other = check(replace(scenario, rulings={ruling.name: choice}))
            if other.verdict != own.verdict or (own.verdict == "legal" and other.spent != own.spent):
                expected.add((ruling.name, choice))
    assert {(one.ruling, one.choice) for one in api.check(api.load(data)).other_rulings} == expected
