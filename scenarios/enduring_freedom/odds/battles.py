"""The odds of one zone's battle, as plain data."""

from __future__ import annotations

from ....model.chance.dice import Decided, Event, Odds, mixed
from ....model.enduring_freedom.battle import scoring
from ....model.enduring_freedom.battle.combat import ZoneCombat
from ....model.enduring_freedom.battle.engagement import EDGE_BOUGHT, FACE_DOWN_ALLY
from ....model.enduring_freedom.battle.forces import Eliminated, Fighter, Killed, Reduced
from ....model.enduring_freedom.battle.procedure import EDGE
from ....model.enduring_freedom.battle.rolls import COLLATERAL_DAMAGE
from ....model.engine.dice.combat import CLEARED, HELD, Engagement, Force
from ....solvers.chance.odds.averages import Averages
from ....solvers.chance.odds.spreads import spreads
from ...odds_part import Battle, BuyingTheEdge, Counterattack, Outlook
from . import typed_forces

_A_KILL = 1000
"""Both sides' losses are counted in one number: kills in thousands, and steps in ones."""


def battle(worst: ZoneCombat, best: ZoneCombat, place: str, force: Force) -> Battle:
    islamists = worst.islamists(place)
    size = len(islamists.units) + islamists.hidden
    outlook = _outlook(worst.engagement(place), force, size)
    doubtful = worst.unknowns(place) or worst.engagement(place).uncounted or FACE_DOWN_ALLY in dict(force)
    at_best = _outlook(best.engagement(place), force, size) if doubtful else outlook
    return Battle(
        place=place,
        coalition=typed_forces.write_coalition(force),
        islamists=typed_forces.write_islamists(islamists),
        at_best=None if at_best == outlook else at_best,
        buying_the_edge=None if outlook.edge is None else _buying_the_edge(worst, place, force),
        **vars(outlook),
    )


def _outlook(engagement: Engagement, force: Force, islamists: int) -> Outlook:
    fighters = ((one, count) for one, count in force if isinstance(one, Fighter) and one.arm != "drone")
    steps = sum(len(one.sides) * count for one, count in fighters) + dict(force).get(FACE_DOWN_ALLY, 0)

    def lost(odds: Odds[int]) -> tuple[list[float], list[float]]:
        killed, hit = (mixed((divmod(both, _A_KILL)[side], p) for both, p in odds.items()) for side in (0, 1))
        return _listed(killed, islamists), _listed(hit, steps)

    attack, turn = map(lost, spreads(engagement, force, _casualties))
    events = (Decided(EDGE, True), Decided(EDGE, False), CLEARED, COLLATERAL_DAMAGE, HELD)
    averages = Averages(
        engagement, (*engagement.attack, *engagement.reaction), lambda event: [event == one for one in events]
    )
    won, beaten, clear, collateral, held = averages.of(force).tolist()
    return Outlook(
        edge=won / (won + beaten) if won + beaten else None,
        clear=min(clear, 1.0),
        islamists_lost=attack[0],
        steps_lost=attack[1],
        collateral=collateral,
        counterattack=Counterattack(min(held, 1.0), *turn),
    )


def _casualties(event: Event) -> Odds[int]:
    return {_A_KILL if isinstance(event, Killed) else int(isinstance(event, Reduced | Eliminated)): 1.0}


def _listed(odds: Odds[int], most: int) -> list[float]:
    return [odds.get(count, 0.0) for count in range(max(most, *odds) + 1)]


def _buying_the_edge(combat_model: ZoneCombat, place: str, force: Force) -> BuyingTheEdge:
    def measure(event: Event) -> tuple[float, float, float]:
        points = scoring.average(combat_model.charts, event)
        return event == CLEARED, event == HELD, points + (event == HELD) * combat_model.prize(place)

    engagement = combat_model.engagement(place)
    averages = Averages(engagement, (*engagement.attack, *engagement.reaction), measure)
    without = tuple(one for one in force if one[0] != EDGE_BOUGHT)
    before, after = (averages.of(one).tolist() for one in (without, (*without, (EDGE_BOUGHT, 1))))
    gain, more_held = after[2] - before[2], after[1] - before[1]
    worth_it = gain > combat_model.rolls.edge_price
    break_even = None if worth_it or more_held < 1e-9 else (combat_model.rolls.edge_price - gain) / more_held
    return BuyingTheEdge(before[0], after[0], before[1], after[1], gain, worth_it, break_even)
