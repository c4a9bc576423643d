"""The odds of one zone's battle, as plain data."""

from __future__ import annotations

from typing import TypeAlias

from ....model.chance.dice import Decided, Event, Odds, mixed
from ....model.enduring_freedom.battle import scoring
from ....model.enduring_freedom.battle.combat import ZoneCombat
from ....model.enduring_freedom.battle.engagement import EDGE_BOUGHT, FACE_DOWN_ALLY, RareHands
from ....model.enduring_freedom.battle.forces import Eliminated, Fighter, Killed, Reduced
from ....model.enduring_freedom.battle.procedure import EDGE
from ....model.enduring_freedom.battle.rolls import COLLATERAL_DAMAGE
from ....model.engine.dice.combat import CLEARED, HELD, Engagement, Force
from ....solvers.chance.odds.averages import Averages
from ....solvers.chance.odds.spreads import spreads
from ...odds_part import Battle, BattleOutlook, BuyingTheEdge, Counterattack
from . import typed_forces

_ROUNDING = 1e-12
_EVENTS = (Decided(EDGE, True), Decided(EDGE, False), CLEARED, COLLATERAL_DAMAGE, HELD)
_Figures: TypeAlias = list[dict[int, float]]
"""The odds of the kills by the end of the attack and of the turn; of the steps lost likewise; and the averages of the
`_EVENTS`. Each is a sum over the ways in which the fight can begin."""


def battle(worst: ZoneCombat, best: ZoneCombat, place: str, force: Force) -> Battle:
    islamists = worst.islamists(place)
    size = len(islamists.units) + islamists.hidden
    figures = _figures(worst.engagement(place), force)
    outlook = at_best = _outlook(figures, force, size)
    rare = RareHands(worst.engagement(place))
    if worst.unknowns(place) or FACE_DOWN_ALLY in dict(force):
        at_best = _outlook(_figures(best.engagement(place), force), force, size)
    elif rare.openings(force):  # The two ends of the range differ in those hands alone.
        hoped = RareHands(best.engagement(place))
        at_best = _outlook(_exchanged(figures, _figures(rare, force), _figures(hoped, force)), force, size)
    no_ambush = outlook
    if worst.lacks_the_mix(place):
        outlook = _outlook(_figures(worst.at_worst(place, force), force), force, size)
        outlook.collateral = max(outlook.collateral, no_ambush.collateral)  # Aircraft that are shot down cause none.
    return Battle(
        place=place,
        coalition=typed_forces.write_coalition(force),
        islamists=typed_forces.write_islamists(islamists),
        at_best=None if at_best == outlook else at_best,
        no_ambush=None if no_ambush == outlook else no_ambush,
        buying_the_edge=None if outlook.edge is None else _buying_the_edge(worst, place, force),
        **vars(outlook),
    )


def _figures(engagement: Engagement, force: Force) -> _Figures:
    stages = (*engagement.attack, *engagement.reaction)
    averages = Averages(engagement, stages, lambda event: [event == one for one in _EVENTS]).of(force).tolist()
    kills = spreads(engagement, force, lambda event: {int(isinstance(event, Killed)): 1.0})
    steps = spreads(engagement, force, lambda event: {int(isinstance(event, Reduced | Eliminated)): 1.0})
    return [*kills, *steps, dict(enumerate(averages))]


def _exchanged(whole: _Figures, part: _Figures, other: _Figures) -> _Figures:
    """The figures of a fight, with those of a part of it taken out, and others put in."""
    found = []
    for total, out, into in zip(whole, part, other, strict=True):
        rest = ((key, p - out.get(key, 0)) for key, p in total.items())
        found.append(mixed([*((key, p) for key, p in rest if p > total[key] * _ROUNDING), *into.items()]))
    return found


def _outlook(figures: _Figures, force: Force, islamists: int) -> BattleOutlook:
    fighters = ((one, count) for one, count in force if isinstance(one, Fighter) and one.arm != "drone")
    steps = sum(len(one.sides) * count for one, count in fighters) + dict(force).get(FACE_DOWN_ALLY, 0)
    kills, kills_in_all, hits, hits_in_all, averages = figures
    won, beaten, clear, collateral, held = (averages.get(at, 0.0) for at in range(len(_EVENTS)))
    return BattleOutlook(
        edge=won / (won + beaten) if won + beaten else None,
        clear=min(clear, 1.0),
        islamists_lost=_listed(kills, islamists),
        steps_lost=_listed(hits, steps),
        collateral=collateral,
        counterattack=Counterattack(min(held, 1.0), _listed(kills_in_all, islamists), _listed(hits_in_all, steps)),
    )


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
