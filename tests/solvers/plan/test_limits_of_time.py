"""Only the time limit is read off the wall, and it reaches into everything. The clock here is a counter."""

import itertools
import time
from types import SimpleNamespace

import pytest
from helpers import valley

from staffwork import api
from staffwork.api.planning import plans
from staffwork.model.logic.terms import Var
from staffwork.solvers.backends import clock
from staffwork.solvers.backends.search import TooFine
from staffwork.solvers.plan.solver import Solver


@pytest.fixture
def example(tmp_path):
    api.copy_examples(tmp_path)
    return lambda name: api.load(tmp_path / name)


def stopped_after(looks):
    """As Ctrl-C would, once the clock has been looked at so many times."""
    counter = itertools.count()
    return clock.cancelled_when(lambda: next(counter) >= looks)


@pytest.mark.parametrize("looks", [0, 50, 500, 2000])
def test_a_search_that_is_stopped_anywhere_claims_only_what_is_true(example, looks):
    with stopped_after(looks):
        answer = api.plan(example("airlift.yaml"))
    assert answer.status in ("feasible", "optimal")
    assert answer.score <= 18 <= (18 if answer.bound is None else answer.bound)
    assert answer.score == 18 or any("Time ran out" in note for note in answer.notes)


def test_the_soonest_plan_is_kept_when_time_runs_out_on_the_longer_waits(monkeypatch):
    def stopping(scenario, first, most, solver):
        solver.clock.stop()
        return waits(scenario, first, most, solver)

    waits = plans.longer_waits
    monkeypatch.setattr(plans, "longer_waits", stopping)
    answer = valley.plan("phase: insurgent-movement, 0105: {dacs: 1}, goals: [{dacs: 0605}]", soonest=True)
    assert (answer.status, [one.status for one in answer.horizons]) == ("optimal", ["impossible", "optimal"])


def test_an_explanation_is_the_same_on_a_slow_machine_and_says_when_it_is_cut_short(example, monkeypatch):
    """The wall clock stands still, and then runs at a tenth of its pace. Work alone ends each part."""
    answers = []
    for pace in (0, 0.1):
        monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda pace=pace: time.monotonic() * pace))
        answers.append(api.plan(example("impossible.yaml"), time_limit=12).conflict)
    assert answers[0] == answers[1]
    assert answers[0].reasons and not answers[0].complete


def test_the_nearest_turn_wastes_nothing_on_a_goal_with_a_chance():
    units = {"Persian Gulf": ["Armor 1", "Bombers 1"], "Pakistan": ["Marines 1", "Carrier Air 1"]}
    islamists = {"Tora Bora": {"revealed": ["Taliban Regulars"]}}
    position = {"turn": 3, "np": 24, "jihad": 7, "units": units, "islamists": islamists}
    goals = [{"clear": "Tora Bora", "chance": "40%", "worth": 20}]
    data = {"format": 1, "game": "enduring-freedom", "components": {"base": "practice"}, "position": position}
    best = api.plan(api.load(data | {"goals": goals}))
    nearest = api.plan(api.load(data | {"goals": [*goals, {"strike": "Herat", "strength": 4}]})).nearest
    assert (nearest.score, len(nearest.orders)) == (best.score, len(best.orders))


def test_worths_that_overflow_z3_are_bad_input():
    worths = ("9000.001", "1/7", "1/11", "1/9")
    goals = ", ".join(f"{{dacs: 0{column}05, worth: {worth}}}" for column, worth in enumerate(worths, 3))
    position = f"phase: insurgent-movement, 0505: {{dacs: 2}}, goals: [{goals}]"
    assert valley.plan(position).status == "optimal"
    with pytest.raises(api.InputError, match="finely divided"):
        valley.plan(position, engine="z3")


def test_sums_that_would_overflow_cp_sat_are_refused():
    with pytest.raises(TooFine):
        Solver("cpsat", clock.Clock(60)).maximize([], [Var("count", 9999) * 2**50])
