"""Where can this unit be when the turn's movement is over, and how?"""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..model.core.game import Scenario
from ..model.core.orders import Order
from .encoding.options import Options
from .problem import Problem
from .replay import Replay, vouched_for
from .solver import Solver


@dataclass(frozen=True)
class Way:
    place: str
    turn: Replay
    alone: bool
    """No other unit needs a new order."""


@dataclass(frozen=True)
class Reach:
    ways: tuple[Way, ...]
    kept: tuple[Order, ...]
    """The file's orders for other units, which every way includes."""
    complete: bool
    """False if time ran out."""
    met_unknowns: bool


def reach(scenario: Scenario, unit: str, solver: Solver) -> Reach:
    """For each place the way with the fewest orders, and then the cheapest: alone if it can, else with help."""
    kept = tuple(order for order in scenario.orders if order.unit != unit and not order.turn)
    scenario = replace(scenario, orders=kept, goals=(), turns=1)
    ways: dict[str, Way] = {}
    complete = True
    for options in (Options(only=unit), Options(watched=unit)):
        problem = Problem(scenario, options)
        constraints, aim = problem.constraints(), problem.brevity - problem.spent
        for place, there in problem.open.stock_of(unit).items():
            if place not in ways and place in scenario.board.places:
                outcome = solver.maximize([*constraints, there >= 1], [aim])
                complete &= outcome.status != "unknown"
                if outcome.found:
                    ways[place] = Way(place, vouched_for(problem, outcome), options.only is not None)
    in_order = sorted(ways.values(), key=lambda way: (not way.alone, len(way.turn.orders), way.place))
    return Reach(tuple(in_order), kept, complete, problem.open.met_unknowns)
