"""A place that scores or has an enemy: how it goes under a schedule of forces, and what one more member would add."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .fights import COLLATERAL, HELD, LOST, TALLIES, WORN, Array, Force, Meter, binomial
from .sites import Pressure, Pressures, Site

Schedule: TypeAlias = tuple[Force, ...]
"""A force for each turn."""

FIGURES = ("kills", "losses", "collateral", "worn", "prizes", "income", "stakes")

_WORK_A_TURN = 4e-5
_COURSES_KEPT = 1000


class Front:
    """A site, with what each of its tallies is worth in each turn."""

    def __init__(self, site: Site, weights: Array, stakes: float, meter: Meter) -> None:
        self.site, self.place, self.weights, self.stakes, self.meter = site, site.place, weights, stakes, meter
        self.prize = float(weights[:, HELD].sum())
        self.progress = np.outer(weights[:, HELD].clip(0) / -max(site.enemies, 1), site.remaining).astype(np.float32)
        """For each turn and state: less by a share of the turn's prize for each enemy unit that is left."""
        self.courses: dict[tuple[Schedule, Pressures], Course] = {}

    def course(self, schedule: Schedule, pressures: Pressures) -> Course:
        if (found := self.courses.get(key := (schedule, pressures))) is None:
            if len(self.courses) > _COURSES_KEPT:
                self.courses.clear()
            found = self.courses[key] = Course(self, schedule, pressures)
        return found


class Course:
    """How one front goes under one schedule."""

    def __init__(self, front: Front, schedule: Schedule, pressures: Pressures) -> None:
        self.front, self.schedule, self.pressures = front, schedule, pressures
        site, size = front.site, front.site.size
        front.meter.work += _WORK_A_TURN * len(schedule)
        self._matrices = [site.matrices(turn, force, pressures[turn]) for turn, force in enumerate(schedule)]
        self.states = np.empty((len(schedule) + 1, len(site.start)), np.float32)
        """As each turn begins, and as the last ends."""
        self.tallies = np.empty((len(schedule), len(TALLIES)), np.float32)
        state = self.states[0] = site.start
        for turn, matrices in enumerate(self._matrices):
            for matrix in matrices:
                state = state.dot(matrix)
            self.tallies[turn] = state[size:]
            state[size:] = 0
            self.states[turn + 1] = state
        self.stakes = site.stakes(schedule[0])
        self.wear = np.array(list(map(site.wear, schedule)))
        self._weights = front.weights.copy()
        self._weights[:, WORN] *= self.wear
        self.value = float(np.vdot(self.tallies, self._weights)) + front.stakes * self.stakes
        self._runs: dict[Force, tuple[Array, Array]] = {}
        self._gains: dict[tuple[Force, int], list[float]] = {}

    @cached_property
    def progress(self) -> float:
        """Unlike the prizes, it grows with each kill. So a bounty on it can start an attack."""
        return float(np.vdot(self.states[1:, : self.front.site.size], self.front.progress))

    @cached_property
    def figures(self) -> NDArray[np.float64]:
        """For each turn, and before any weights: the `FIGURES`."""
        site, held = self.front.site, self.tallies[:, HELD].round(5)
        stakes = np.arange(len(held)) == 0
        return np.column_stack(
            [
                self.tallies[:, :WORN],
                self.tallies[:, WORN] * self.wear,
                held * site.prizes,
                held * site.incomes,
                stakes * self.stakes,
            ]
        )

    @cached_property
    def variance(self) -> float:
        """Of the points for holding the place. A place that is lost in one turn is taken to stay lost."""
        held = self.tallies[:, HELD].round(5).clip(0, 1)
        return float(np.sqrt(held * (1 - held)) @ self.front.site.prizes) ** 2

    @cached_property
    def is_certain(self) -> bool:
        """Its kills and losses are the same whatever the dice."""
        whole = np.allclose(self.tallies[:, :WORN], self.tallies[:, :WORN].round(), atol=1e-4)
        return bool(whole and self.states.max(axis=1).min() > 0.9999 and not self.front.site.has_rolled_points)

    @cached_property
    def losses_now(self) -> NDArray[np.float64]:
        """The odds of each number of points lost in this turn, with nothing counted for gains."""
        site, arena, tallies = self.front.site, self.front.site.arena(0), self.tallies[0]
        troops, strikes, support, *_ = arena.split(self.schedule[0])
        hits = self.after(0, site.attack, site.reaction)[: site.size].reshape(arena.shape).sum(axis=1)
        points = np.array(arena.ladder(troops).points)
        found = np.bincount(np.ceil(points).astype(int), hits).astype(float)
        fliers = len(strikes) + len(support)
        for lost in (tallies[COLLATERAL], tallies[LOST] - hits @ points) if fliers else ():
            tries = max(fliers, math.ceil(lost))
            found = np.convolve(found, binomial(tries, round(max(float(lost), 0) / tries, 4)))
        for _ in range(site.hidden if troops else 0):
            found = np.convolve(found, site.surprise)
        return found

    def runs(self, more: Force, bounty: float = 0) -> Array:
        """What these members add by being here from each turn, which is the row, to each, which is the column."""
        if (found := self._runs.get(more)) is None:
            found = self._runs[more] = self._find_runs(more)
        return found[0] + bounty * found[1] if bounty else found[0]

    def gain(self, more: Force, turn: int, bounty: float = 0) -> float:
        """What these members add by being here in just this turn."""
        if (found := self._gains.get((more, turn))) is None:
            force = tuple(sorted(self.schedule[turn] + more))
            found = self._gains[more, turn] = self.under(turn, force, self.pressures[turn])
        return found[0] + bounty * found[1]

    def under(self, turn: int, force: Force, pressure: Pressure) -> list[float]:
        """What is gained, in value and in progress, if just this turn has another force or another pressure."""
        self.front.meter.work += _WORK_A_TURN
        state = self.states[turn]
        for matrix in self.front.site.matrices(turn, force, pressure):
            state = state.dot(matrix)
        found: list[float] = (state.dot(self._onward[turn]) - self._to_come[turn]).tolist()
        return found

    def cleared(self, turn: int) -> float:
        """The chance that no enemy is left after our attack."""
        site = self.front.site
        return float(self.after(turn, site.attack)[: site.size : site.arena(turn).shape[1]].sum())

    def empty(self, turn: int) -> float:
        """The chance that no enemy is here as the turn begins."""
        site = self.front.site
        return float(self.states[turn, : site.size : site.arena(turn).shape[1]].sum())

    def averaging(self, cases: Sequence[tuple[Course, float]]) -> Course:
        """This course, but with the value and the tallies that these come to on average. It is only to be read."""
        found = copy(self)
        for derived in ("figures", "variance", "is_certain"):
            vars(found).pop(derived, None)
        found.tallies = np.sum([one.tallies * p for one, p in cases], axis=0)
        found.value = sum(one.value * p for one, p in cases)
        return found

    def after(self, turn: int, *parts: Callable[[int, Force, Pressure], list[Array]]) -> Array:
        """The state part of the way through a turn."""
        state: Array = self.states[turn]
        for matrix in (one for part in parts for one in part(turn, self.schedule[turn], self.pressures[turn])):
            state = state.dot(matrix)
        return state

    def _find_runs(self, more: Force) -> tuple[Array, Array]:
        """In value, and in progress. Every stay is followed at once, each from its own first turn."""
        site, turns, onward = self.front.site, len(self.schedule), self._onward
        self.front.meter.work += _WORK_A_TURN * turns * 1.5
        ends, wear = np.empty((turns, turns, len(site.start)), np.float32), []
        states, size = np.zeros_like(self.states[:-1]), site.size
        for turn, force in enumerate(self.schedule):
            states[turn], larger = self.states[turn], tuple(sorted(force + more))
            for matrix in site.matrices(turn, larger, self.pressures[turn]):
                states = states.dot(matrix)
            ends[turn], states[:, size:] = states, 0
            wear.append((site.wear(larger), site.wear(larger, len(more))))
        worn = ends[:, :, WORN] * self.front.weights[:, WORN, None]
        staying, moving_on = (np.array(wear) - self.wear[:, None]).T[:, :, None] * worn
        value, progress = (ends[:, :, :size] @ onward[:, :size] - self._to_come).T
        value += ((ends[:, :, size:] @ self._weights[:, :, None])[:, :, 0] + moving_on).cumsum(axis=0).T
        passed = (ends[:-1, :, :size] @ self.front.progress[:-1, :, None])[:, :, 0]
        progress[:, 1:] += passed.cumsum(axis=0).T
        value[:, -1] += (staying - moving_on).sum(axis=0)
        value[0] += self.front.stakes * (site.stakes(tuple(sorted(self.schedule[0] + more))) - self.stakes)
        return value, progress

    @cached_property
    def _onward(self) -> Array:
        """For each turn, what each state at its end and each of its tallies comes to: in value, and in progress."""
        size = self.front.site.size
        self.front.meter.work += _WORK_A_TURN * len(self.schedule) / 2
        found = np.zeros((*self.states[1:].shape, 2), np.float32)
        found[:, :size, 1], found[:, size:, 0] = self.front.progress, self._weights
        for turn in range(len(self.schedule) - 1, 0, -1):
            worth = found[turn]
            for matrix in reversed(self._matrices[turn]):
                worth = matrix.dot(worth)
            found[turn - 1, :size] += worth[:size]
        return found

    @cached_property
    def _to_come(self) -> Array:
        """The same of each turn, with all that follow it."""
        found: Array = (self.states[1:, None] @ self._onward)[:, 0]
        found[:, 0] += (self.tallies * self._weights).sum(axis=1)
        return found


def with_(force: Force, member: int) -> Force:
    return tuple(sorted((*force, member)))


def without(force: Force, member: int) -> Force:
    at = force.index(member)
    return force[:at] + force[at + 1 :]
