"""Plans over several turns. A short horizon is far quicker to solve than a long one, so it is solved first."""

from __future__ import annotations

from dataclasses import replace

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario
from ...model.logic.terms import Number
from ...model.rulebook.orders import Order
from ..check.replay import Replay, as_a_plan
from .checked_models import CheckedModels
from .long_search import is_long
from .optimum import Optimum, optimum
from .solver import Solver
from .widening import Models

_SHORT = 3
_QUICK_TO_BUILD = 40_000
"""Units times places times turns. Up to this, the search for a long plan finds one as soon as a head start would."""
_WAITS_TO_PRICE = 2
_SHARE_OF_A_HORIZON = 1 / 2


@dataclass(frozen=True)
class Horizon:
    """The result of planning over so many turns."""

    turns: int
    models: CheckedModels
    found: Optimum
    """The cheapest way to meet every goal."""

    @property
    def spent(self) -> Number | None:
        return self.found.best.verdict.spent.high if self.found.best else None


def head_start(scenario: Scenario, solver: Solver) -> Replay | None:
    """A good plan for a long horizon: the best for a short one, carried out at once or else at the end."""
    turns = max(
        [_SHORT, *(order.turn + 1 for order in scenario.orders), *((one.turn or 0) + 1 for one in scenario.goals)]
    )
    size = len(scenario.board.pieces) * len(scenario.board.places) * scenario.turns
    if turns >= scenario.turns or not solver.clock.running or (size <= _QUICK_TO_BUILD and is_long(scenario, solver)):
        return None
    models = Models(replace(scenario, turns=turns))
    found = optimum(models, solver.for_a_share(1 / 4), proving=False)
    return stretched(scenario, found.best.orders, turns) if found.best else None


def stretched(scenario: Scenario, orders: tuple[Order, ...], turns: int) -> Replay | None:
    """The orders for so many turns as a plan for this longer scenario, if they still are one."""
    late = [replace(order, turn=order.turn + scenario.turns - turns) for order in orders]
    tried = (as_a_plan(scenario, one) for one in ([orders] if scenario.orders else [orders, late]))
    return max(filter(None, tried), key=lambda one: one.score, default=None)


def all_required(scenario: Scenario) -> Scenario:
    """The scenario with every goal to be met, whatever it was worth."""
    return replace(scenario, goals=tuple(goal if goal.each else replace(goal, worth=None) for goal in scenario.goals))


def soonest(scenario: Scenario, most: int, solver: Solver) -> list[Horizon]:
    """From the fewest turns that the file speaks of, up to the first that meets every goal."""
    found: list[Horizon] = []
    for turns in range(scenario.turns, most + 1):
        found.append(_horizon(replace(scenario, turns=turns), solver, None, shortest=True))
        if found[-1].found.best or not solver.clock.running:
            break
    return found


def longer_waits(scenario: Scenario, first: Horizon, most: int, solver: Solver) -> list[Horizon]:
    """What it would cost to take a little longer."""
    found = [first]
    for turns in range(first.turns + 1, min(first.turns + _WAITS_TO_PRICE, most) + 1):
        if solver.clock.running:
            longer, last = replace(scenario, turns=turns), found[-1]
            start = last.found.best and stretched(longer, last.found.best.orders, last.turns)
            found.append(_horizon(longer, solver, start, shortest=False))
    return found[1:]


def _horizon(scenario: Scenario, solver: Solver, start: Replay | None, shortest: bool) -> Horizon:
    models = CheckedModels(scenario)
    found = optimum(models, solver.for_a_share(_SHARE_OF_A_HORIZON), start, shortest=shortest)
    return Horizon(scenario.turns, models, found)
