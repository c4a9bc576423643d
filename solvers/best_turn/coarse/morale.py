"""The enemy's morale over the remaining turns, and when it pays to attack it.

That is a small decision process of its own, solved by backward induction once each level has a price in each turn.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ....model.chance.dice import Odds, mixed
from ....model.logic.caching import cached_method
from .fronts import Course
from .sites import Pressures
from .situation import AN_ORDER, CoarsePosition
from .stocks import Stock

Table: TypeAlias = NDArray[np.float64]

_PARTS = 6
"""The odds of each mood are rounded to so many parts, so that battles can share their matrices."""


class Influence(NamedTuple):
    """What comes of one policy for attacking the enemy's morale."""

    attacks: tuple[float, ...]
    """In each turn, on average. This turn's is a whole number, and leaves out those that are given."""
    costs: tuple[float, ...]
    points: tuple[float, ...]
    levels: tuple[float, ...]
    """On average, as the enemy reacts."""
    pressures: Pressures


class Morale:
    """The levels, and how attacks and events move between them."""

    def __init__(self, situation: CoarsePosition, stock: Stock, given: int, closed: bool) -> None:
        """So many attacks are `given` in this turn, which takes no others if it is `closed`."""
        self._situation, self._stock, self._given = situation, stock, given
        campaign = self._campaign = situation.campaign
        self._levels = list(campaign.levels)
        self._rows = [[campaign.at_level(level, turn) for level in self._levels] for turn in range(situation.turns)]
        self._drift = self._matrix([one.next for one in self._rows[0]])
        kind = campaign.influence[0]
        self._allowed = [
            network.allows(kind) and bool(turn or not closed) for turn, network in enumerate(situation.networks)
        ]
        self._charges = [network.route(kind, None, "", ()).cost for network in situation.networks]
        self.matters = len({one[:3] for one in self._rows[0]}) > 1 and max(stock.most, stock.most_later) > 0

    def left_alone(self) -> Influence:
        return self.policy(np.zeros((self._situation.turns, len(self._levels))), 1)

    def prices(self, courses: Sequence[Course]) -> Table:
        """What each level would be worth in each turn, with all else as it is in these courses."""
        found = np.zeros((len(self._rows), len(self._levels)))
        contested = [one for one in courses if one.front.site.contested]
        for turn, rows in enumerate(self._rows):
            pressures = [self._situation.pressure(((one.arrivals, 1.0),), ((one.mood, 1.0),)) for one in rows]
            worth = {
                one: sum(course.under(turn, course.schedule[turn], one)[0] for course in contested)
                for one in dict.fromkeys(pressures)
            }
            found[turn] = [worth[one] + row.points for one, row in zip(pressures, rows, strict=True)]
        return found

    def policy(self, prices: Table, spending: float) -> Influence:
        """The best for these prices, with each point spent counted so many times."""
        turns, ready, size = len(self._rows), self._stock.ready, len(self._levels)
        worth, choices = np.zeros((ready + 1, size)), list[NDArray[np.intp]]()
        for turn in reversed(range(turns)):
            after = prices[turn] + worth @ self._drift.T
            options = np.full((ready + 1, max(self._stock.most, self._stock.most_later) + 1, size), -np.inf)
            for left in range(ready + 1):
                for count, cost in self._options(turn, left):
                    delay = AN_ORDER * (1 + turn) if count > left else AN_ORDER * (turn + 1) / turns
                    options[left, count] = (
                        self._attack(turn, count) @ after[max(left - count, 0)] - cost * spending - delay * count
                    )
            choices.insert(0, options.argmax(axis=1))
            worth = options.max(axis=1)
        return self._followed(choices)

    def _options(self, turn: int, ready: int) -> list[tuple[int, float]]:
        """Each number of attacks that can be made, with its cost."""
        most = max(self._stock.most_later if turn else self._stock.most, ready) * self._allowed[turn]
        each = ((count, self._stock.cost(turn, max(count - ready, 0))) for count in range(most + 1))
        return [(count, cost + count * self._charges[turn]) for count, cost in each if cost is not None]

    def _followed(self, choices: Sequence[NDArray[np.intp]]) -> Influence:
        odds = np.zeros((self._stock.ready + 1, len(self._levels)))
        odds[-1, self._levels.index(self._campaign.level)] = 1
        each, pressures = [], []
        for turn, choice in enumerate(choices):
            after, attacks, spent = np.zeros_like(odds), 0.0, 0.0
            for left, row in enumerate(odds):
                for count, cost in self._options(turn, left) if row.any() else ():
                    taking = row * (choice[left] == count)
                    after[max(left - count, 0)] += taking @ self._attack(turn, count)
                    attacks, spent = attacks + count * taking.sum(), spent + cost * taking.sum()
            chances = after.sum(axis=0)
            rows = [(row, float(p)) for row, p in zip(self._rows[turn], chances, strict=True) if p > 1e-4]
            each.append((attacks, spent, sum(row.points * p for row, p in rows), chances @ self._levels))
            arrivals, moods = mixed((row.arrivals, p) for row, p in rows), mixed((row.mood, p) for row, p in rows)
            pressures.append(
                self._situation.pressure(tuple((count, round(p, 3)) for count, p in arrivals.items()), _rounded(moods))
            )
            odds = after @ self._drift
        made, costs, points, levels = (tuple(map(float, column)) for column in zip(*each, strict=True))
        return Influence(made, costs, points, levels, tuple(pressures))

    def _attack(self, turn: int, count: int) -> Table:
        return self._after(count + (0 if turn else self._given))

    @cached_method
    def _after(self, attacks: int) -> Table:
        return self._matrix([self._campaign.influenced(level, attacks) for level in self._levels])

    def _matrix(self, rows: Sequence[Odds[int]]) -> Table:
        return np.array([[row.get(level, 0.0) for level in self._levels] for row in rows])


def _rounded(odds: Odds[object]) -> tuple[tuple[object, float], ...]:
    parts = {one: round(p * _PARTS) for one, p in odds.items()}
    return tuple((one, count / sum(parts.values())) for one, count in parts.items() if count)
