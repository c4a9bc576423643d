"""The short cuts by which a long plan is proved, each against the model without it."""

from dataclasses import replace

import pytest
from helpers import gulf, seeded

from staffwork.model.engine.game import rules_of
from staffwork.model.engine.turn import Turn
from staffwork.scenarios.load import load_data
from staffwork.solvers.backends.clock import Clock
from staffwork.solvers.encoding import move_generator
from staffwork.solvers.encoding.options import Options
from staffwork.solvers.encoding.readings import Readings
from staffwork.solvers.plan import widening
from staffwork.solvers.plan.capacities import over_capacity
from staffwork.solvers.plan.problem import Problem
from staffwork.solvers.plan.solver import Solver


def three_turns(seed):
    """With one goal in each."""
    data = seeded.scenario(seed, seeded.TINY, required=0)
    data["position"]["turn"] = 1
    scenario = seeded.read(data)
    return replace(scenario, turns=3, goals=tuple(replace(goal, turn=at) for at, goal in enumerate(scenario.goals)))


def best(problem):
    outcome = Solver("cpsat", Clock(600)).maximize(problem.constraints(), [problem.score])
    assert outcome.status == "optimal"
    return outcome.value(problem.score)


@pytest.mark.parametrize("seed", range(1, 3))
def test_a_horizon_grants_the_later_goals_and_nothing_more(seed):
    scenario = three_turns(seed)
    first_turn = Problem(replace(scenario, turns=1, goals=scenario.goals[:1]))
    granted = sum(goal.worth for goal in scenario.goals[1:])
    assert best(Problem(scenario, Options(horizon=1))) == best(first_turn) + granted >= best(Problem(scenario))


@pytest.mark.parametrize("seed", [3])
def test_keeping_what_was_read_changes_no_optimum(seed, monkeypatch):
    kept = best(Problem(three_turns(seed)))
    monkeypatch.setattr(move_generator, "Readings", lambda turn, groups, keeps: Readings(turn, groups, False))
    assert best(Problem(three_turns(seed))) == kept


def test_a_plan_for_the_first_turns_lets_voyages_into_those_turns_alone(monkeypatch):
    monkeypatch.setattr(widening, "_FEW_TURNS", 1)
    built = []
    monkeypatch.setattr(widening, "Problem", lambda *given: built.append(given[1]) or Problem(*given))
    answer = gulf.plan(
        "scenario: any-old-port, turn: 1, patrol_boats: {Gulf of Oman: 0, Persian Gulf: 0}, sailing: {boxes: 2}, "
        "Indian Ocean: [AMPH 1, 1/7, 2/7], goals: [{ground: 4018, points: 4, by: 2, worth: 5}]",
        turns=3,
    )
    assert (answer.status, answer.score) == ("optimal", 5)
    assert [next(iter(order)) for order in answer.orders] == ["sail", "land", "land"]
    assert 2 in (options.horizon for options in built)
    assert built[-1].withheld_from in (1, 2)


@pytest.mark.parametrize(
    ("more", "out_of_reach"),
    [
        ("", [1]),
        ("house_rules: [{id: H1, permit: sealift, when: 'true', overrides: ['1.0']}], ", []),
    ],
)
def test_a_goal_is_out_of_reach_only_if_no_order_can_pass_the_limit(more, out_of_reach):
    goals = "{ground: 3918, points: 4}, {ground: 3918, points: 5}, {ground: [3918, 6018], points: 5}"
    data = gulf.file(f"{more}scenario: any-old-port, turn: 1, hexes: {{3918: {{stacking: 4}}}}, goals: [{goals}]")
    scenario = load_data(data).scenario
    opening = Turn(rules_of(scenario), scenario.board)
    assert [at for at, goal in enumerate(scenario.goals) if over_capacity(goal, opening)] == out_of_reach
