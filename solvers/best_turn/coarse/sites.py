"""A place as the position has it: its enemy, its prizes, and the matrices of a turn there."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from ....model.chance.dice import mean, mixed, summed
from ....model.dataclass import dataclass
from ....model.engine.campaign import Campaign, Foe, Task
from ....model.logic.caching import cached_method
from .fights import TALLIES, Arena, Array, Force, Member, Moods, binomial

_RARE = 0.02
"""An enemy so large that it has less than this chance is taken to be a little smaller."""
_MOST_HITS = 8
_NOTABLE_FLAK = 0.1
_GARRISON_WEAR = 0.25
"""How much a garrison's hits matter later, where more of the enemy can arrive."""
_TURNS_KEPT = 600


@dataclass(frozen=True, eq=False)
class Pressure:
    """What the enemy's morale may do in one turn. Like ones should be one object."""

    arrivals: tuple[tuple[float, float], ...]
    """The odds of how many counters come, on the whole map."""
    moods: Moods


Pressures: TypeAlias = tuple[Pressure, ...]
"""For each turn."""


class Site:
    """A place's enemy, and the matrices of a turn there."""

    def __init__(
        self, campaign: Campaign, place: str, members: Sequence[Member], turns: int, arena: Callable[..., Arena]
    ) -> None:
        """`arena` takes a place, its foes and the most hits, and gives one that like places share."""
        self.place, self._campaign, self._members = place, campaign, members
        enemy = campaign.enemy(place)
        self._share = campaign.share_of_arrivals(place)
        rate = self._share * max(campaign.at_level(level, 0).arrivals for level in campaign.levels)
        hidden, known = campaign.units_among(enemy.hidden), len(enemy.known)
        self.enemies = known + mean(hidden) + self._share * campaign.at_level(campaign.level, 0).arrivals * turns
        """On average, with those to come."""
        self.contested = bool(known or enemy.hidden or rate)
        self.occupied = bool(known or enemy.hidden)
        likely = max(count for count in hidden if sum(p for more, p in hidden.items() if more >= count) > _RARE)
        width = known + max(likely, enemy.hidden) + (2 + round(rate * turns * 0.7) if rate else 0)
        width = max(width + width % 2 * (width > 4), self.contested)
        hits = max(min(2 * width + 1, _MOST_HITS), min(width - 2, 14)) if self.contested else 1
        first = (*enemy.known, *[enemy.unknown] * (width - known))
        later = (_blended(enemy.known, enemy.unknown, rate * turns),) * width if rate and known else first
        self._arenas = arena(place, first, hits), arena(place, later, hits)
        self.size = self._arenas[0].size
        self.start = np.zeros(self.size + len(TALLIES), np.float32)
        for count, chance in hidden.items():
            self.start[min(known + count, width)] += chance
        self.remaining = np.tile(np.arange(width + 1, dtype=np.float32), hits + 1)
        """The enemy's number in each state."""
        flak = sum(one.flak for one in enemy.known) + mean(hidden) * enemy.unknown.flak
        self.flak = flak if flak > _NOTABLE_FLAK else 0
        """The hits that troops who fly in can expect, if they are worth counting."""
        self.has_rolled_points = any(one.rolled for one in first)
        self._in_sight, self.hidden = bool(known) and not enemy.hidden, enemy.hidden
        self._matrices: dict[tuple[bool, Force, Pressure], list[Array]] = {}
        self.surprise = np.bincount(list(campaign.surprise), list(campaign.surprise.values()))
        self.prizes = np.array([campaign.prize(place, turn) for turn in range(turns)], float)
        self.incomes = np.array([campaign.income(place, turn) for turn in range(turns)], float)

    @property
    def matters(self) -> bool:
        """Whether anything can be won or lost here."""
        return bool(self.contested or self.prizes.any() or self.incomes.any() or self.stakes(()))

    def arena(self, turn: int) -> Arena:
        return self._arenas[turn > 0]

    def attack(self, turn: int, force: Force, pressure: Pressure) -> list[Array]:
        """The matrices of our own part of a turn."""
        arena, campaign = self.arena(turn), self._campaign
        troops, strikes, _, edges, scouts, _, landing = arena.split(force)
        if not (self.contested and (campaign.battles if turn else campaign.battles_left)[0]):
            return []
        seen = 1 if self._in_sight and not turn else campaign.chance_to_reveal(len(scouts)) if scouts else 0
        found = [arena.strike(strikes, arena.ladder(troops).steps, seen)] if strikes and (troops or seen) else []
        if landing and not any(arena.is_exposed(one) for one in strikes):
            found.insert(0, arena.flak(troops))
        return [*found, arena.battle(troops, bool(edges), pressure.moods)] if troops else found

    def reaction(self, turn: int, force: Force, pressure: Pressure) -> list[Array]:
        """Those of the enemy's part."""
        arena, campaign = self.arena(turn), self._campaign
        troops, _, support, *_ = arena.split(force)
        _, arrive, counterattack = campaign.battles if turn else campaign.battles_left
        found = [arena.arrival(units)] if arrive and (units := self._arrivals(pressure.arrivals)) else []
        if troops and counterattack and self.contested:
            if support and campaign.can_be_supported([self._members[one].fighter for one in troops]):
                found.append(arena.strike(support, arena.ladder(troops).steps, 0))
            found.append(arena.battle(troops, False, pressure.moods))
        return found

    def matrices(self, turn: int, force: Force, pressure: Pressure) -> list[Array]:
        """Those of the whole turn."""
        if (found := self._matrices.get(key := (turn > 0, force, pressure))) is None:
            if len(self._matrices) > _TURNS_KEPT:
                self._matrices.clear()
            arena = self.arena(turn)
            end = arena.end(arena.ladder(arena.split(force)[Task.TROOPS]).steps)
            found = self._matrices[key] = [
                *self.attack(turn, force, pressure),
                *self.reaction(turn, force, pressure),
                end,
            ]
        return found

    @cached_method
    def wear(self, force: Force, more: int = 0) -> float:
        """The share of its hits that the chain forgets, with so many `more` of its troops moving on.

        Those who move on seem whole again at the next front. So does a garrison, once its place is clear.
        """
        parts = self.arena(0).split(force)
        moving_on = (len(parts[Task.MOVING_ON]) + more) / max(len(parts[Task.TROOPS]), 1)
        return moving_on + (1 - moving_on) * _GARRISON_WEAR * (self._share > 0)

    @cached_method
    def stakes(self, force: Force) -> float:
        troops = self.arena(0).split(force)[Task.TROOPS]
        return self._campaign.stakes(self.place, [self._members[one].fighter for one in troops])

    @cached_method
    def _arrivals(self, counters: tuple[tuple[float, float], ...]) -> tuple[tuple[int, float], ...]:
        """The odds of how many units come here; or nothing, if none can."""
        here = []
        for count, p in counters:
            whole, part = divmod(count, 1)
            odds = summed(
                [dict(enumerate(binomial(int(whole), self._share))), dict(enumerate(binomial(1, part * self._share)))]
            )
            here += [(number, p * q) for number, q in odds.items() if p * q > 1e-6]
        units = mixed((many, p * q) for number, p in here for many, q in self._campaign.units_among(number).items())
        whole = sum(units.values())
        return tuple((count, p / whole) for count, p in units.items()) if any(units) else ()


def _blended(known: Sequence[Foe], unknown: Foe, arrivals: float) -> Foe:
    """For later turns, where those in sight now cannot be told from those who join them. Its chance is rounded."""
    chance = (sum(one.chance for one in known) + unknown.chance * arrivals) / (len(known) + arrivals)
    return unknown._replace(chance=min(max(unknown.chance + round((chance - unknown.chance) * 8) / 8, 0), 1))
