"""How likely a turn's orders are to end the game."""

from __future__ import annotations

from fractions import Fraction

from ....model.chance.dice import summed
from ....model.engine.game import Scenario
from ....model.engine.turn import Turn
from ....model.logic.evaluate import extreme, number
from .fights import fights_of, losses

DEFAULT_RISK = Fraction(1, 100)


def risk_cap(scenario: Scenario) -> float:
    return float(DEFAULT_RISK if scenario.objective.risk is None else scenario.objective.risk)


def risk_of(scenario: Scenario, turn: Turn) -> float:
    """The chance that the losses of a turn, which the checker has carried out, use up the points that are left."""
    fights = fights_of(scenario, scored=True)
    combat_model = fights.combat_model
    forces = ((at, fights.force_at(turn, at)) for at in combat_model.fronts)
    each = (losses(combat_model, combat_model.at_worst(at, force), force) for at, force in forces)
    left = number(extreme(turn.value(turn.rules.funds - turn.rules.spent), upper=False))
    return min(sum(chance for points, chance in summed(each).items() if points >= left), 1.0)
