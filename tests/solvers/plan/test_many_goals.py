"""With many goals to choose among, the model gains cuts and two searches race. Neither may change an answer."""

import random
from itertools import product

import pytest
from helpers import agreement, seeded
from helpers.naive import brute, positions
from helpers.seeded import TINY

from staffwork import api
from staffwork.model.logic.terms import TRUE, Var, linear
from staffwork.solvers.backends import cpsat
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.backends.search import Outcome
from staffwork.solvers.plan.cuts import Ladder, roundings, shared_switches
from staffwork.solvers.plan.problem import Problem
from staffwork.solvers.plan.solver import Solver


def hold(constraints, values):
    return all(Outcome("feasible", values).read(one) is TRUE for one in constraints)


@pytest.mark.parametrize("seed", range(12))
def test_roundings_keep_every_way_to_climb_a_ladder(seed):
    rng = random.Random(seed)
    counts, claims = [Var("units", 3) for _ in range(3)], [Var("met"), Var("met")]
    measure = linear(((count, rng.randint(1, 6)) for count in counts), rng.randint(0, 3))
    ladder = Ladder(measure, sorted(rng.choices(range(1, 14), k=2)), claims)
    cuts = list(roundings(ladder))
    for taken, rungs in product(product(range(4), repeat=3), [(0, 0), (1, 0), (1, 1)]):
        values = dict(zip([*counts, *claims], [*taken, *rungs], strict=True))
        assert hold(cuts, values) or not hold([ladder.climbed()], values)


def test_seven_factors_take_three_whole_units_of_three():
    units, met = Var("units", 5), Var("met")
    assert (met * 3 <= units) in roundings(Ladder(units * 3, [7], [met]))


def test_a_switch_keeps_every_solution_and_ties_the_capacity_to_its_condition():
    guard, fob, light, heavy, met = Var("guard", 2), Var("fob"), Var("light", 3), Var("heavy", 2), Var("met")
    held = guard >= 1
    rules = [(light <= 0) | held, (heavy <= 0) | held, light + heavy * 2 <= fob * 2 + 2, met * 3 <= light + heavy * 4]
    cuts = list(shared_switches(rules))
    switch = cuts[-1].parts[0].parts[0]
    assert cuts[:-1] == [linear([(light, 1), (heavy, 2), (fob, -2), (switch, -2)]) <= 0, (met <= 0) | held]
    counts = (guard, fob, light, heavy, met)
    for taken in product(*(range(one.high + 1) for one in counts)):
        values = dict(zip(counts, taken, strict=True)) | {switch: min(taken[0], 1)}
        assert hold(cuts, values) or not hold(rules, values)


@pytest.mark.parametrize("seed", range(3))
def test_score_and_orders_match_brute_force(seed):
    data = seeded.scenario(seed, TINY, goals=18)
    assert agreement.best(data) == brute.best(data)


@pytest.fixture(scope="module")
def crowded():
    return api.load(positions.position(random.Random(3), zones=10, ground=16, air=5, allies=3, goals=20))


def test_the_plan_does_not_hang_on_who_wins_the_race(crowded, monkeypatch):
    plans, race = [], cpsat._RACE
    for seed in range(3):
        monkeypatch.setattr(cpsat, "_RACE", f"{race} random_seed: {seed} permute_variable_randomly: true")
        plans.append(api.plan(crowded))
    assert plans[0].fewest_orders
    assert plans[0].orders == plans[1].orders == plans[2].orders


def test_nor_does_it_when_there_is_no_work_left_for_the_fewest_orders(crowded, monkeypatch):
    monkeypatch.setattr("staffwork.solvers.plan.optimum._SHARE_FOR_TIES", 1e-9)
    plans, race = [], cpsat._RACE
    for seed in range(2):
        monkeypatch.setattr(cpsat, "_RACE", f"{race} random_seed: {seed} permute_variable_randomly: true")
        plans.append(api.plan(crowded))
    assert (plans[0].status, plans[0].fewest_orders) == ("optimal", False)
    assert plans[0].orders == plans[1].orders


def test_after_a_race_the_fewest_orders_are_proved_though_their_share_of_the_limit_is_too_small():
    problem, limit = Problem(seeded.read(positions.contested(random.Random(2), goals=20))), 600
    constraints, fewest = problem.constraints(), problem.length * -1
    near = Solver("cpsat", Clock(limit), shape="near")
    score = near.maximize(constraints, [problem.score]).bound
    alone = near.maximize([*constraints, problem.score >= score], [fewest])
    hurried = Solver("cpsat", Clock(limit), ties=alone.work / 2 / limit, shape="selection")
    found = hurried.maximize(constraints, [problem.score, fewest])
    assert (found.bound, found.value(fewest), found.ties_broken) == (score, alone.bound, True)
