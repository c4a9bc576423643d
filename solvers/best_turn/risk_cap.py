"""Keeping a plan within the cap on the risk of catastrophe.

That risk is not a sum over fronts, so the solver is held to a *reserve* of points, and the exact risk of each plan sets
the next reserve. If no reserve is enough, expected losses are capped too.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from ...model.chance.dice import Odds
from ...model.engine.game import Scenario
from ...model.logic.terms import Number, Term, any_of
from ..backends.search import Outcome
from ..chance.odds.forecast import DEFAULT_RISK, risk
from .fronts import Counts
from .turn_model import Menu, TurnModel

_TIGHTENING = Fraction(3, 4)


def risk_cap(scenario: Scenario) -> Number:
    return DEFAULT_RISK if scenario.objective.risk is None else scenario.objective.risk


@dataclass(frozen=True)
class Margin:
    """What a plan is held to: so many points left in hand, and at most so many expected to be lost."""

    reserve: Number = 1
    loss: Number | None = None


class RiskCap:
    """The cap on the risk of catastrophe: it tests plans, and says what to hold the next one to."""

    def __init__(self, model: TurnModel, most_left: Number) -> None:
        self._model = model
        self._most_left = most_left
        self.risk = risk_cap(model.scenario)
        self._losses: dict[tuple[Counts, ...], Odds[int]] = {}

    def admits(self, found: Outcome) -> bool:
        return self._risk_of(found) <= self.risk

    def excess(self, found: Outcome) -> float:
        """A plan's risk if that is above the cap, and otherwise none."""
        return 0 if self.admits(found) else max(round(self._risk_of(found), 9), 1e-9)

    def keeping(self, margin: Margin, menu: Menu) -> list[Term]:
        """The constraints that hold a plan to this margin."""
        reserve = self._model.left >= margin.reserve
        return [reserve] if margin.loss is None else [reserve, menu.loss <= margin.loss]

    def next_reserve(self, found: Outcome) -> Margin:
        """A plan that keeps more in hand fights less, and needs less. So only half of a shortfall is made up."""
        needed, left = self._reserve_for(found), self._left(found)
        return Margin(min(needed if needed <= left else math.ceil((left + needed) / 2), self._most_left))

    def stricter(self, margin: Margin, unsafe: Outcome, menu: Menu) -> Margin:
        if self._left(unsafe) < self._most_left:
            return replace(margin, reserve=self.next_reserve(unsafe).reserve)
        return replace(margin, loss=unsafe.value(menu.loss) * _TIGHTENING - Fraction(1, 100))

    def cut(self, unsafe: Outcome, menu: Menu) -> Term:
        """Just these forces need more points in hand than they had. It rules out no safe plan."""
        picked = (menu.picks[front][force] for front, force in self._model.forces(unsafe).items())
        return any_of(pick <= 0 for pick in picked) | (self._model.left >= self._reserve_for(unsafe))

    def _risk_of(self, found: Outcome) -> float:
        return risk(self._lost(found), float(self._left(found)))

    def _lost(self, found: Outcome) -> Odds[int]:
        if (forces := tuple(self._model.forces(found).values())) not in self._losses:
            self._losses[forces] = self._model.losses(found)
        return self._losses[forces]

    def _left(self, found: Outcome) -> Number:
        return found.value(self._model.left)

    def _reserve_for(self, found: Outcome) -> int:
        """The fewest points in hand with which these forces keep within the cap."""
        lost = self._lost(found)
        return next(left for left in range(1, max(lost) + 2) if risk(lost, left) <= self.risk)
