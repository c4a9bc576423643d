"""How many turns it may take to prove that a long plan is the best.

The first turns of a legal plan are legal. So no plan scores more than the best of those turns would, with every later
goal granted for nothing. If a plan misses only early goals, that bound can already meet its score.
"""

from __future__ import annotations

from ...model.logic.evaluate import polarities
from ...model.rulebook.symbols import Count, Tally
from ..backends.search import Outcome
from .problem import Problem

_MOST_OF_THE_TURNS = 3 / 4
"""A longer model saves too little to be worth the risk that it proves nothing."""


def horizon_for(problem: Problem, outcome: Outcome, least: int) -> int | None:
    """The turns, at `least` so many, that hold each goal that this plan misses and all that cannot be granted.

    None if that is too many.
    """
    scenario = problem.scenario
    unmet = (at for at, met in enumerate(problem.met) if not outcome.value(met))
    missed = [scenario.goals[at] for at in unmet if at not in problem.out_of_reach]
    if not missed or problem.clearings or not _spending_only_grows(problem):
        return None
    goals = (*missed, *(goal for goal in scenario.goals if goal.each))
    horizon = max(least - 1, *map(scenario.turn_of, goals), *(order.turn for order in scenario.orders)) + 1
    return horizon if horizon <= scenario.turns * _MOST_OF_THE_TURNS else None


def _spending_only_grows(problem: Problem) -> bool:
    """No order, and no new turn, takes back any of what has been spent."""
    rules, turn = problem.rules, problem.open.turn
    falling = {one.tally for one in rules.carried if rules.expand(one.amount).low < 0}
    counts = [(atom.symbol, up) for atom, up in polarities(turn.here(rules.spent)) if isinstance(atom.symbol, Count)]
    steady = all(up and isinstance(one, Tally) and one.lasting and one not in falling for one, up in counts)
    return steady and not problem.open.relevance.can_save
