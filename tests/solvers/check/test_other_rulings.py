"""The short cuts in trying other rulings, beside judging each in full."""

import random

from helpers import seeded
from helpers.naive import positions

from staffwork.solvers.check.legality import check
from staffwork.solvers.check.other_rulings import departures, other_verdicts


def in_full(scenario, verdict):
    for departure in departures(scenario, frozenset(order.kind for order in scenario.orders)):
        other = check(departure.scenario)
        if other.verdict != verdict.verdict or (other.verdict == "legal" and other.spent != verdict.spent):
            yield departure.ruling.name, departure.choice


def compared(seed):
    """A seeded turn, and the same under each ruling that changes its verdict, which the default then changes back."""
    rng = random.Random(seed)
    data = positions.position(rng, zones=10, ground=12, air=5, allies=3, goals=0)
    scenarios = [seeded.read(data | {"orders": positions.orders(rng, data)})]
    scenarios += [one.scenario for one, _ in other_verdicts(scenarios[0], check(scenarios[0]))]
    for scenario in scenarios:
        verdict = check(scenario)
        found = [(one.ruling.name, one.choice) for one, _ in other_verdicts(scenario, verdict)]
        assert found == list(in_full(scenario, verdict))
        yield verdict.verdict, bool(found)


def test_no_ruling_that_matters_is_passed_over():
    met = {one for seed in (10, 11, 13) for one in compared(seed)}
    assert met >= {("legal", True), ("illegal", True), ("illegal", False)}
