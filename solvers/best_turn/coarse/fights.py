"""One place's turn as a Markov chain: a matrix for each strike, battle and arrival.

A state is the number of hits that our troops have taken there, and the number of enemy units left. A row vector has
the chance of each state, and then the average of each tally so far, so that one product moves both on.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ....model.chance.dice import summed
from ....model.engine.campaign import Campaign, Fire, Foe, Task
from ....model.logic.caching import cached_method

Array: TypeAlias = NDArray[np.float32]
Force: TypeAlias = tuple[int, ...]
"""The number of each member, in ascending order."""
Moods: TypeAlias = tuple[tuple[Hashable, float], ...]

TALLIES = KILLED, LOST, COLLATERAL, WORN, HELD = range(-5, 0)
"""Their indices: three in points, the worth of the steps lost, and whether the place is ours as the turn ends."""

_BYTES_KEPT = 20_000_000
"""Of one arena's battles."""
_WORK_A_MATRIX, _WORK_AN_ENTRY = 9e-5, 1e-8


class Member(NamedTuple):
    """Something that a force can have more or fewer of."""

    task: Task
    fighter: Hashable = None


class Meter:
    """Counts work as a `Clock` does, in sums too small to charge one by one."""

    work = 0.0


class Ladder(NamedTuple):
    """Our troops after no hit, after one, and so on."""

    dice: list[tuple[int, float]]
    """How many they roll, and the hits that those score on average."""
    elite: list[bool]
    points: list[float]
    worth: list[float]
    steps: int
    """After so many hits they fight no more."""


class Arena:
    """The matrices for one sort of ground and one sort of enemy. Like places share them."""

    def __init__(
        self, campaign: Campaign, place: str, members: Sequence[Member], foes: tuple[Foe, ...], hits: int, meter: Meter
    ) -> None:
        """With `k` enemy units, they are the first `k` of the `foes`. Troops that take so many `hits` are spent."""
        self._campaign, self._place, self._members, self._foes, self._meter = campaign, place, members, foes, meter
        self.shape = hits + 1, len(foes) + 1
        self.size = math.prod(self.shape)
        fighters = list(dict.fromkeys(one.fighter for one in members if one.fighter is not None))
        fire = campaign.fire(place, fighters)
        self._fire = [fire.get(one.fighter, Fire(())) for one in members]
        self._steps = [_steps_of(one) for one in self._fire]
        self._bounty = np.array([0, *np.cumsum([one.points for one in foes])], np.float32)
        self._battles: dict[Hashable, Array] = {}

    def blank(self) -> Array:
        """The matrix that changes nothing."""
        self._meter.work += _WORK_A_MATRIX + _WORK_AN_ENTRY * self.size**2
        return np.eye(self.size + len(TALLIES), dtype=np.float32)

    @cached_method
    def split(self, force: Force) -> list[Force]:
        """Its members for each task."""
        found: list[Force] = [()] * len(Task)
        for one in force:
            found[self._members[one].task] += (one,)
        return found

    @cached_method
    def ladder(self, troops: Force) -> Ladder:
        steps = sorted(step for one in troops for step in self._steps[one])
        count, chance, elites = len(troops), sum(one[1] for one in steps), sum(one[3] for one in steps)
        found = Ladder([], [], [0], [0], min(len(steps), self.shape[0] - 1))
        for _, weaker, gone, no_longer_elite, points, worth in steps[: found.steps]:
            found.dice.append((count, round(chance, 2)))
            found.elite.append(elites > 0)
            found.points.append(found.points[-1] + points)
            found.worth.append(found.worth[-1] + worth)
            count, chance, elites = count - gone, chance - weaker, elites - no_longer_elite
        spent = self.shape[0] - found.steps
        found.dice.extend([(0, 0)] * spent)
        found.elite.extend([False] * spent)
        found.points.extend(found.points[-1:] * (spent - 1))
        found.worth.extend(found.worth[-1:] * (spent - 1))
        return found

    def battle(self, troops: Force, bought: bool, moods: Moods) -> Array:
        """The side with the edge fires, and then what is left of the other."""
        if (found := self._battles.get(key := (troops, bought, moods))) is not None:
            return found
        ladder, size = self.ladder(troops), self.size
        ours = np.array([_our_volley(*dice, self.shape[1]) for dice in ladder.dice])
        after_ours, before_ours = self._their_volley(ladder.steps)
        edge = self._edge(tuple(ladder.elite), bought, moods)
        moves = (edge * ours)[:, :, None, :] * after_ours
        moves += ((1 - edge) * before_ours)[:, :, :, None] * ours.transpose(1, 0, 2)
        potential = np.zeros((*self.shape, len(TALLIES)), np.float32)
        potential[:, :, KILLED] = -self._bounty
        potential[:, :, LOST].T[:], potential[:, :, WORN].T[:] = ladder.points, ladder.worth
        found, chances, level = self.blank(), moves.reshape(size, size), potential.reshape(size, -1)
        found[:size, :size], found[:size, size:] = chances, chances @ level - level
        if len(self._battles) * found.nbytes > _BYTES_KEPT:
            self._battles.clear()
        self._battles[key] = found
        return found

    @cached_method
    def strike(self, fliers: Force, steps: int, seen: float) -> Array:
        """It finds its target while troops with so many steps last, and otherwise with the chance that it is `seen`."""
        fire, width = [self._fire[one] for one in fliers], self.shape[1]
        chance = sum(one.losses[0].chance for one in fire)
        volley = _our_volley(len(fire), round(chance, 2), width)
        tallies = np.zeros((width, len(TALLIES)), np.float32)
        tallies[1:, COLLATERAL] = sum(one.collateral for one in fire)
        if exposed := [one.losses for one in fire if one.exposed]:
            first, *rest = min(exposed, key=lambda losses: losses[0].points)
            flak = np.array([0, *np.cumsum([one.flak for one in self._foes])])
            tallies[:, LOST], tallies[:, WORN] = flak * first.points, flak * first.worth
            weaker = round(chance - first.chance + (rest[0].chance if rest else 0), 2)
            volley = volley + np.minimum(flak, 1)[:, None] * (_our_volley(len(fire), weaker, width) - volley)
        tallies[:, KILLED] = self._bounty - volley @ self._bounty
        found = self.blank()
        for hits in range(self.shape[0]):
            rows, finds = slice(hits * width, (hits + 1) * width), 1 if hits < steps else seen
            found[rows, rows] += finds * (volley - found[rows, rows])
            found[rows, self.size :] = finds * tallies
        return found

    def is_exposed(self, member: int) -> bool:
        return self._fire[member].exposed

    @cached_method
    def flak(self, troops: Force) -> Array:
        """At troops as they land. They take its hits as they would those of a battle."""
        ladder, width, found = self.ladder(troops), self.shape[1], self.blank()
        volley = self._their_fire(tuple(one.flak for one in self._foes), ladder.steps)
        found[: self.size, : self.size] = (volley[:, :, :, None] * np.eye(width)[:, None, :]).reshape(self.size, -1)
        for tally, costs in ((LOST, np.array(ladder.points)), (WORN, np.array(ladder.worth))):
            found[: self.size, tally] = (volley @ costs - costs[:, None]).ravel()
        return found

    @cached_method
    def arrival(self, units: tuple[tuple[int, float], ...]) -> Array:
        """With the odds of how many come."""
        found, (height, width) = self.blank(), self.shape
        grown = np.zeros((width, width), np.float32)
        for count, chance in units:
            grown[range(width), np.minimum(np.arange(width) + count, width - 1)] += chance
        found[: self.size, : self.size] = np.kron(np.eye(height), grown)
        return found

    @cached_method
    def end(self, steps: int) -> Array:
        """Once a place is clear, its fight is over, and the next begins with no hits taken."""
        found, width = self.blank(), self.shape[1]
        found[: self.size : width, : self.size] = 0
        found[: self.size : width, 0] = 1
        found[: steps * width : width, HELD] = 1
        return found

    @cached_method
    def _their_volley(self, steps: int) -> tuple[Array, Array]:
        """Laid out to follow our volley, and to come before it."""
        found = self._their_fire(tuple(one.chance for one in self._foes), steps)
        return found.transpose(0, 2, 1)[:, None].copy(), found

    def _their_fire(self, chances: Sequence[float], steps: int) -> Array:
        """For each state, the odds of the hits that we have taken after it."""
        height, width = self.shape
        found = np.zeros((height, width, height), np.float32)
        rows, odds = np.arange(height), {0: 1.0}
        for count, more in enumerate([*chances, 0]):
            for scored, chance in odds.items():
                found[rows, count, np.maximum(rows, np.minimum(rows + scored, steps))] += chance
            odds = summed([odds, {0: 1 - more, 1: more}])
        return found

    @cached_method
    def _edge(self, elite: tuple[bool, ...], bought: bool, moods: Moods) -> Array:
        """Our chance of firing first, in each state."""

        def chance(ours: bool, theirs: bool) -> float:
            return sum(
                p * self._campaign.chance_of_the_edge(self._place, ours, bought, theirs, one) for one, p in moods
            )

        no_elite = np.array([1, *np.cumprod([1 - one.elite for one in self._foes])])
        rows = [no_elite * chance(one, False) + (1 - no_elite) * chance(one, True) for one in (False, True)]
        return np.array([rows[one] for one in elite], np.float32)[:, :, None]


@lru_cache(maxsize=20_000)
def _our_volley(dice: int, hits: float, width: int) -> Array:
    """From each number of enemy units to each other. The dice are taken to be alike."""
    odds = np.array([*binomial(dice, hits / max(dice, 1)), *[0] * width][:width], np.float32)
    found: Array = np.tril(odds[np.subtract.outer(range(width), range(width))])
    found[:, 0] = 1 - found[:, 1:].sum(axis=1)
    return found


def _steps_of(fire: Fire) -> list[tuple[int, float, bool, int, float, float]]:
    """For each hit: its rank; what it takes from the chance to hit, the dice and the elite; and what it costs."""
    after = [*((one.chance, one.elite) for one in fire.losses[1:]), (0.0, False)]
    return [
        (one.rank, one.chance - chance, at + 1 == len(after), one.elite - elite, one.points, one.worth)
        for at, (one, (chance, elite)) in enumerate(zip(fire.losses, after, strict=False))
    ]


@lru_cache(maxsize=20_000)
def binomial(tries: int, chance: float) -> tuple[float, ...]:
    chance = min(chance, 1)
    return tuple(math.comb(tries, one) * chance**one * (1 - chance) ** (tries - one) for one in range(tries + 1))
