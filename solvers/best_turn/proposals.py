"""Turns that have been checked and priced in full, and which of them to recommend."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...model.engine.game import Scenario
from ...model.logic.terms import Number
from ..chance.odds.forecast import Forecast, forecast
from ..check.replay import Replay, as_a_plan

NEGLIGIBLE = 1e-6
"""Worths that differ by less are the same: the odds themselves are floats."""


@dataclass(frozen=True, eq=False)
class Proposal:
    """A turn's orders, replayed by the checker and priced by exact odds."""

    turn: Replay
    forecast: Forecast
    score: float
    """The expected worth, by the user's weights."""

    @staticmethod
    def of(scenario: Scenario, played: Replay) -> Proposal:
        found = forecast(replace(scenario, orders=played.orders), played.verdict.trace.turn)
        weights = scenario.objective.weights
        return Proposal(played, found, sum(mean * float(weights.get(part, 1)) for part, mean in found.parts.items()))

    def is_worth_less_than(self, other: Proposal | None) -> bool:
        return other is not None and self.score < other.score - NEGLIGIBLE


def doing_nothing(scenario: Scenario) -> Proposal | None:
    """The file's own orders and no more, if that is a plan: legal, within budget, and meeting what it must."""
    played = as_a_plan(scenario, scenario.orders)
    return Proposal.of(scenario, played) if played else None


def recommended(own: Proposal | None, others: Iterable[Proposal], nothing: Proposal | None, cap: Number) -> Proposal:
    """A stance's own plan, unless another is nearer to the cap on risk, or it is worth less than doing nothing.

    So a plan that is worth less than doing nothing is chosen only to lower a risk that is above the cap.
    """

    def faults(one: Proposal) -> tuple[float, bool]:
        return round(one.forecast.risk, 9) if one.forecast.risk > cap else 0, one.is_worth_less_than(nothing)

    rest = sorted(filter(None, [nothing, *others]), key=lambda one: -one.score)
    return min(filter(None, [own, *rest]), key=faults)
