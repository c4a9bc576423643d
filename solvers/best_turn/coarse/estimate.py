"""What a timetable comes to: each part of the score, the spread of the final one, and the risk of catastrophe."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from ....model.chance.dice import Odds, mean
from ....model.engine.campaign import CAP, COLLATERAL, INCOME, KILLS, LOSSES, PLACES, SPENDING, STAKES, UNITS
from ...chance.odds.forecast import risk_cap
from .attrition import Attrition
from .fights import HELD
from .fronts import FIGURES
from .situation import AN_ORDER
from .timetable import REDUCED, Timetable

IMPOSSIBLE = 1000.0
"""What is taken off the worth of a timetable that cannot be carried out."""

_NORMAL = NormalDist()
_VARIANCE = 1.6
"""Of a sum of small gains or losses, for each point of their mean."""
_OVER_THE_CAP, _A_SURE_RISK = 60.0, 200.0
"""What it costs to pass the cap on risk at all, and then for each unit of risk."""
_A_POINT_SHORT = 0.7
"""What it costs to expect a point less in hand, in some later turn, than its fights will call for."""
_STRICTER = 10
"""On a small board one plan may be all there is, and no prize is to outweigh the lack of the points to carry it out."""
_A_SURE_RESULT = 100.0
"""Where the aim is a level of victory."""
_BEYOND_THE_AIM = 0.03
"""What a point counts for when it is above the top of the track, or the aim is a level of victory."""
_A_WAKING = 0.35
"""For the scouts that fail."""
_WORK = 1.2e-4


class Estimate:
    """The figures of a timetable, which must not change meanwhile."""

    def __init__(self, timetable: Timetable) -> None:
        self.timetable, self.question = timetable, timetable.question
        question, situation, influence = self.question, self.question.situation, timetable.influence
        situation.meter.work += _WORK
        attrition = Attrition(timetable)
        self._courses, self._other_income = attrition.courses, _other_income(timetable, attrition)
        totals = sum((one.figures for one in self._courses), np.zeros((question.turns, len(FIGURES))))
        kills, losses, collateral, worn, prizes, income, stakes = totals.T
        bills, self._upkeep = timetable.bills(), _upkeep(timetable)
        self._can_be_had = bills is not None
        costs = [timetable.spent, influence.costs, *(one.costs for one in (bills or {}).values())]
        self.spent: list[float] = [sum(each) for each in zip(*costs, strict=True)]
        self._by_turn = {
            KILLS: kills,
            PLACES: prizes,
            STAKES: stakes,
            INCOME: income + influence.points + self._other_income,
            SPENDING: -np.array(self.spent),
            LOSSES: -losses - self._upkeep[:, 0],
            COLLATERAL: -collateral,
            UNITS: -(worn + self._upkeep[:, 1]) * question.wear,
        }
        self._lost: list[float] = (losses + collateral + self._upkeep[:, 0]).tolist()
        certain = (one for one in self._courses if situation.is_small and one.front.site.contested and one.is_certain)
        rolled = sum(self._lost) + np.abs(kills).sum() + np.abs(stakes).sum()
        self._dice = max(float(_VARIANCE * (rolled - sum(np.abs(one.figures[:, :3]).sum() for one in certain))), 0)
        self._events = list(map(self._event_points, range(question.turns))) if question.campaign.has_events else []
        spread = sum(one.variance for one in self._courses) + sum(map(_variance, self._events))
        self.deviation = math.sqrt(max(self._dice + spread, 0))
        """Of the final score, before the top of the track is allowed for."""
        self._in_hand = [situation.funds]
        """As each turn begins."""
        *earlier, last = (sum(self._by_turn.values()) - self._by_turn[UNITS]).tolist()
        for change in earlier:
            self._in_hand.append(min(self._in_hand[-1] + change, question.campaign.most))
        self._uncapped = self._in_hand[-1] + last + float(self._by_turn[UNITS].sum())
        self.final = self._uncapped - _beyond(self._uncapped - question.campaign.most, self.deviation)
        """The final score, on average."""

    @cached_property
    def parts(self) -> dict[str, float]:
        """They add up to the change in the score from now to the end."""
        found = {part: float(each.sum()) for part, each in self._by_turn.items()}
        return found | {CAP: self.final - self.question.situation.funds - sum(found.values())}

    def worth(self, bounties: Mapping[str, float] | None = None) -> float:
        """What the search maximizes. With `bounties`, so much of the progress in each place counts too."""
        question, timetable, weights, parts = self.question, self.timetable, self.question.weights, self.parts
        points, worn = self._upkeep.T
        found = sum(one.value for one in self._courses)
        found += sum(timetable.course(place).progress * bounty for place, bounty in (bounties or {}).items())
        found += weights[SPENDING] * parts[SPENDING]
        found += weights[INCOME] * (sum(timetable.influence.points) + sum(self._other_income))
        found -= weights[LOSSES] * points.sum() + weights[UNITS] * (worn @ question.wear)
        found += weights[CAP] * parts[CAP] * (1 - _BEYOND_THE_AIM) * question.stance.gain
        found -= AN_ORDER * (
            timetable.orders + np.dot(timetable.influence.attacks, range(question.turns))
        ) + _A_WAKING * len(timetable.woken())
        if (aim := question.situation.scenario.objective.least) is not None and not bounties:
            found = _A_SURE_RESULT * self.chance_of(aim) + _BEYOND_THE_AIM * found
        return float(found) - self._penalty()

    @cached_property
    def risk(self) -> float:
        """Of catastrophe in this turn. It counts losses and no gains."""
        events = self._event_points(0, alone=True) if self._events else {0: 1.0}
        income = self._by_turn[INCOME][0] - sum(map(mean, self._events[:1]))
        left, lost = self._in_hand[0] - self.spent[0] + min(round(income), 0), self._lost[0]
        if left + min(0, *events) > lost + 6 * math.sqrt(_VARIANCE * lost) + 8:
            return 0.0
        odds = np.bincount([max(-points, 0) for points in events], list(events.values())).astype(float)
        for course in self._courses:
            odds = np.convolve(odds, course.losses_now) if course.schedule[0] and course.front.site.contested else odds
        if upkeep := self._upkeep[0, 0]:
            odds = np.convolve(odds, [upkeep**one * math.exp(-upkeep) / math.factorial(one) for one in range(30)])
        return min(round(float(odds[max(math.ceil(left), 0) :].sum()), 6), 1.0)

    def chance_of(self, least: int) -> float:
        """That the final score is at least so much."""
        scores, odds = self.distribution
        spread = math.sqrt(self._dice)
        above = (
            (scores > least - 0.5) if spread < 1e-3 else [_NORMAL.cdf((one - least + 0.5) / spread) for one in scores]
        )
        return float(odds @ above)

    def range(self, chance: float) -> tuple[int, int]:
        """Final scores between which the game ends at least so often."""
        every = range(self.question.campaign.most + 1)
        low = max(one for one in every if not one or self.chance_of(one) >= (1 + chance) / 2)
        return low, next((one for one in every[low:] if self.chance_of(one + 1) <= (1 - chance) / 2), every[-1])

    @cached_property
    def distribution(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The final scores that prizes and events can make, with their chances. Fights spread each further."""
        odds = np.ones(1)
        for course in (one for one in self._courses if one.variance > 1e-6):
            held = min(max(float(course.tallies[-1, HELD]), 0.02), 0.98)
            stake = round(math.sqrt(course.variance / (held * (1 - held))))
            odds = np.convolve(odds, [1 - held, *[0] * (stake - 1), held]) if stake else odds
        for events in self._events:
            odds = np.convolve(odds, np.bincount(np.array(list(events)) - min(events), list(events.values())))
        scores = np.arange(len(odds), dtype=float)
        return scores + self._uncapped - odds @ scores, odds

    def _event_points(self, turn: int, alone: bool = False) -> Odds[int]:
        """The odds of the points from events, at the level and with the zones that the timetable expects."""
        timetable, campaign = self.timetable, self.question.campaign
        zones = (one for one in campaign.event_zones if one in timetable.schedules)
        held = [one for one in zones if timetable.course(one).tallies[turn, HELD] > 0.5]
        return campaign.event_points(turn, round(timetable.influence.levels[turn]), held, alone)

    def _penalty(self) -> float:
        scenario = self.question.situation.scenario
        cap, budget = risk_cap(scenario), scenario.budget
        overspent = max(spent - max(funds - 1, 0) for spent, funds in zip(self.spent, self._in_hand, strict=True))
        if self.question.situation.is_small:
            overspent = _STRICTER * max(overspent, *(1 - funds for funds in self._in_hand))
        found = 10 * max(overspent, 0) + IMPOSSIBLE * (not self._can_be_had)
        found += IMPOSSIBLE * (
            self.spent[0]
            > max(min(self._in_hand[0] - 1, math.inf if budget is None else budget), self.question.paid) + 1e-6
        )
        found += self.risk * max(self.final, 1) + (_OVER_THE_CAP + _A_SURE_RISK * self.risk if self.risk > cap else 0)
        margin = _NORMAL.inv_cdf(1 - min(max(cap, 0.001), 0.1))
        later = zip(self._in_hand[1:], self.spent[1:], self._lost[1:], strict=True)
        short = (
            lost + margin * math.sqrt(_VARIANCE * lost) + 1 - (funds - spent)
            for funds, spent, lost in later
            if lost > 0.01
        )
        return found + _A_POINT_SHORT * max(0, 0, *short)


def _upkeep(timetable: Timetable) -> NDArray[np.float64]:
    """For each turn: the points, and the worth."""
    turns = np.arange(timetable.question.turns)
    each = (
        timetable.upkeep[unit.graph][trip.nodes, turns, :REDUCED]
        for unit, trip in timetable.trips.items()
        if unit.graph in timetable.upkeep
    )
    return sum(each, np.zeros((len(turns), 2))) if timetable.upkeep else np.zeros((len(turns), 2))


def _other_income(timetable: Timetable, attrition: Attrition) -> Sequence[float]:
    """On a small board, what the owner's rules bring in each turn that pricing one place at a time has missed."""
    question = timetable.question
    if not (question.situation.is_small and question.campaign.has_income):
        return [0.0] * question.turns
    ends, stand_in = [], question.campaign.face_down()[0]
    for turn in range(question.turns):
        units = [
            unit.at(trip.nodes[turn])
            for unit, trip in timetable.trips.items()
            if unit.name and (unit not in attrition.chances or attrition.chances[unit][turn] > 0.5)
        ]
        held = [one.front.place for one in attrition.courses if one.tallies[turn, HELD] > 0.5]
        units += [(stand_in, place) for place in held if stand_in and all(place != at for _, at in units)]
        cleared = (
            one.front.place for one in timetable.courses if one.front.site.occupied and one.empty(turn + 1) > 0.5
        )
        ends.append((tuple(cleared), frozenset(units)))
    return question.campaign.other_income(ends)


def _variance(odds: Odds[int]) -> float:
    return sum(value * value * chance for value, chance in odds.items()) - mean(odds) ** 2


def _beyond(middle: float, deviation: float) -> float:
    """The average of a normal variable's part above zero."""
    if deviation < 1e-3:
        return max(middle, 0)
    return middle * _NORMAL.cdf(middle / deviation) + deviation * _NORMAL.pdf(middle / deviation)
