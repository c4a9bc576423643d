"""The search for a plan of many turns gives what a plain search does."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest
from helpers.naive import positions
from helpers.seeded import read

from staffwork import api
from staffwork.model.logic.terms import Var, if_
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.backends.search import Outcome
from staffwork.solvers.encoding.network import Network
from staffwork.solvers.plan import long_search
from staffwork.solvers.plan.outline import Outline, first_outlined
from staffwork.solvers.plan.problem import Problem
from staffwork.solvers.plan.solver import Solver

TURNS = 3


def seeded(seed):
    rng = random.Random(seed)
    made = positions.position(rng, zones=5, ground=5, air=1, allies=1, goals=3, required=seed % 2)
    made["position"]["turn"] = 1
    made["goals"][-1] |= {"by": rng.randint(1, TURNS)}
    made["goals"][1]["worth"] += 0.5
    return made | ({"house_rules": positions.house_rules(rng)} if seed % 3 == 0 else {})


@pytest.mark.parametrize("seed", range(6))
def test_the_score_and_the_number_of_orders_are_those_of_a_plain_search(seed):
    problem, solver = Problem(replace(read(seeded(seed)), turns=TURNS)), Solver("cpsat", Clock(600))
    constraints, ties = problem.constraints(), [problem.length * -1]
    plain = solver.maximize(constraints, [problem.score, *ties])
    found = long_search.maximize_score(problem, solver, constraints, ties, None)
    assert (found.status, found.bound, found.ties_broken) == (plain.status, plain.bound, plain.ties_broken)
    if found.found:
        assert (problem.verified(found).score, found.value(problem.length)) == (
            plain.bound,
            plain.value(problem.length),
        )


def two_steps_away(**goal):
    """Two like units, and a goal that has room for one."""
    zones = {"Camp": {"kind": "city"}, "Pass": {"kind": "region", "terrain": "mountain"}}
    unit = {"contingent": "US", "type": "infantry", "combat": 3, "cost": 1}
    return {
        "format": 1,
        "game": "enduring-freedom",
        "components": {
            "base": "none",
            "zones": zones | {"Town": {"kind": "city", "stacking": 1}},
            "borders": [["Camp", "Pass"], ["Pass", "Town"]],
            "units": {"First": unit, "Second": unit},
        },
        "position": {"turn": 1, "np": 9, "units": {"Camp": ["First", "Second"]}},
        "goals": [{"ground": "Town", "strength": 3, "worth": 5}, {"worth": 2} | goal],
    }


@pytest.mark.parametrize(
    ("goal", "bound"),
    [
        ({"ground": "Camp", "strength": 3}, 7),
        ({"ground": "Camp", "strength": 6}, 5),
        ({"ground": "Camp", "strength": 6, "by": 1}, 7),
        ({"ground": "Town", "strength": 6}, 5),
        ({"ground": "Town", "strength": 3, "by": 1}, 5),
    ],
    ids=["one each", "not both at once", "one after the other", "no room", "too far"],
)
def test_an_outline_knows_who_can_be_where_and_when(goal, bound):
    problem = Problem(replace(read(two_steps_away(**goal)), turns=TURNS))
    network = Network(problem.open.flows, problem.open.groups)
    outline = Outline(problem, network, first_outlined(problem), problem.constraints())
    assert Solver("cpsat", Clock(600)).maximize(outline.constraints, [outline.score]).bound == bound


def test_plan_takes_this_search_and_reports_its_progress_in_scores(monkeypatch):
    monkeypatch.setattr(long_search, "_SMALL_BOARD", 0)
    seen, made = [], api.load(two_steps_away(ground="Camp", strength=6, by=1))
    answer = api.plan(made, turns=TURNS, progress=lambda *both: seen.append(both))
    assert (answer.status, answer.score, len(answer.orders), answer.fewest_orders) == ("optimal", 7, 2, True)
    assert seen[-1] == (7, 7)


def test_two_objectives_in_one_keep_their_rank_however_finely_the_first_is_divided():
    one, other = Var("one", 3), Var("other", 3)
    first, second = one * Fraction(1, 2) + if_(other >= 2, Fraction(1, 3), 0), 7 - one * 5 - other * 9
    both = long_search._InOne(first, second)
    points = [Outcome("feasible", {one: x, other: y}) for x in range(4) for y in range(4)]
    ranked = [(at.value(first), at.value(second)) for at in sorted(points, key=lambda at: at.value(both.term))]
    assert ranked == sorted(ranked)
    assert all(both.first_in(at.value(both.term)) == at.value(first) for at in points)
