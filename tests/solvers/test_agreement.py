"""The evaluator, CP-SAT, Z3, the naive referee and brute force agree on seeded positions."""

import pytest
import seeded
from naive import brute, referee
from seeded import SMALL, TINY

from staffwork import api
from staffwork.solvers.backends.search import Clock
from staffwork.solvers.check import check
from staffwork.solvers.encoding.options import Options
from staffwork.solvers.problem import Problem
from staffwork.solvers.replay import vouched_for
from staffwork.solvers.solver import Solver


@pytest.mark.parametrize("seed", range(300))
def test_the_checker_and_the_referee_give_one_verdict(seed):
    data = seeded.scenario(seed, SMALL, orders=True)
    ruling, verdict = referee.judge(data), check(seeded.read(data))
    assert verdict.verdict == ("legal" if ruling.legal else "illegal")
    assert bool(verdict.violations) != ruling.legal
    if ruling.legal:
        assert verdict.spent.value == ruling.np_spent


@pytest.mark.parametrize("engine", ["cpsat", "z3"])
@pytest.mark.parametrize("seed", range(1000, 1040))
def test_an_engine_accepts_just_the_legal_orders(seed, engine):
    data = seeded.scenario(seed, SMALL, orders=True, goals=0)
    data.pop("budget", None)
    problem = Problem(seeded.read(data))
    nothing_else = [move.orders <= 0 for move in problem.open.moves if move.given is None]
    outcome = Solver(engine, Clock(120)).satisfy([*problem.constraints(), *nothing_else])
    assert outcome.status == ("optimal" if referee.judge(data).legal else "impossible")


@pytest.mark.parametrize("seed", range(60))
def test_both_engines_match_brute_force_in_score_and_in_orders(seed):
    data = seeded.scenario(seed, TINY, required=seed % 2)
    best = brute.best(data)
    for engine in ("cpsat", "z3"):
        answer = api.plan(api.load(data), engine=engine) if best else None
        if answer:
            assert (answer.status, answer.score, answer.bound, len(answer.orders)) == ("optimal", best[0], *best)
            assert referee.judge(data | {"orders": answer.orders}).score == best[0]
        else:
            assert Solver(engine, Clock(120)).satisfy(Problem(seeded.read(data)).constraints()).status == "impossible"


@pytest.mark.parametrize("seed", range(30))
def test_groups_and_hubs_lose_nothing(seed):
    data = seeded.scenario(seed, SMALL, ground=12)
    results = []
    for options in (Options(), Options(plain=True)):
        problem = Problem(seeded.read(data), options)
        outcome = Solver("cpsat", Clock(120)).maximize(problem.constraints(), [problem.score, problem.brevity])
        played = vouched_for(problem, outcome)
        spelt = [problem.scenario.game.spell(order) for order in played.orders]
        results.append((outcome.status, played.score, referee.judge(data | {"orders": spelt}).score, len(spelt)))
    assert results[0] == results[1]
    assert results[0][:2] == ("optimal", results[0][2])


@pytest.mark.parametrize("seed", range(6))
def test_z3_reaches_the_same_optimum_on_small_positions(seed):
    scenario = api.load(seeded.scenario(seed, SMALL))
    one, other = (api.plan(scenario, engine=engine, time_limit=300) for engine in ("cpsat", "z3"))
    assert (one.status, one.score, len(one.orders)) == (other.status, other.score, len(other.orders))


@pytest.mark.parametrize("seed", range(3))
def test_the_referee_accepts_a_full_size_plan_at_its_score(seed):
    data = seeded.scenario(seed, {})
    answer = api.plan(api.load(data), time_limit=300)
    assert (answer.status, answer.score) == ("optimal", referee.judge(data | {"orders": answer.orders}).score)
