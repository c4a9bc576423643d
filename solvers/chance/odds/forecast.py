"""What a turn's orders are worth on average, part by part, and how likely they are to end the game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from ....model.chance.dice import Odds, summed
from ....model.engine.combat import CLEARED, HELD, PLACES, SPENDING, UNITS, Force
from ....model.engine.game import Scenario
from ....model.engine.turn import Turn
from ....model.logic.evaluate import extreme, number
from ....model.logic.terms import TRUE, Term
from .fights import fights_of, losses

DEFAULT_RISK = Fraction(1, 100)


@dataclass(frozen=True)
class Fight:
    """A force at a place, with its chances of clearing it and of holding it."""

    place: str
    force: Force
    cleared: float
    held: float


@dataclass(frozen=True)
class Forecast:
    """What a turn's orders are worth on average, and their `risk` of catastrophe."""

    parts: Mapping[str, float]
    """Signed, and before any weights."""
    fights: tuple[Fight, ...]
    risk: float


def forecast(scenario: Scenario, turn: Turn) -> Forecast:
    """The expected worth and the risk of a turn that the checker has carried out."""
    fights = fights_of(scenario, scored=True)
    combat_model = fights.combat_model

    def least(subject: Term) -> float:
        return float(number(extreme(turn.value(subject), upper=False)))

    parts = dict.fromkeys(combat_model.parts, 0.0)
    parts |= {SPENDING: least(turn.rules.spent * -1), UNITS: least(combat_model.kept)}
    for place in scenario.board.places:
        if place not in combat_model.fronts and turn.value(combat_model.holds(place)) is TRUE:
            parts[PLACES] += combat_model.prize(place)
    forces = {place: fights.force_at(turn, place) for place in combat_model.fronts}
    found = []
    for place, force in forces.items():
        averages = fights.averages(place, force)
        for part in parts:
            parts[part] += averages[part]
        parts[PLACES] += averages[HELD] * combat_model.prize(place)
        if any(member not in combat_model.shared for member, _ in force):
            found.append(Fight(place, force, averages[CLEARED], averages[HELD]))
    lost = summed(losses(combat_model, combat_model.engagement(place), force) for place, force in forces.items())
    return Forecast(parts, tuple(found), risk(lost, least(turn.rules.funds) + parts[SPENDING]))


def risk(lost: Odds[int], left: float) -> float:
    """The chance that losses use up the points that are left."""
    return min(sum(chance for points, chance in lost.items() if points >= left), 1.0)
