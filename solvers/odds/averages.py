"""The average of some measures of a procedure's events, worked backwards from its end.

For one force at one stage, the result is a table with a row for each enemy stack. Tables are kept, and a force that has
taken a hit is just another force, so thousands of forces share most of the work.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache
from typing import TypeAlias

import numpy as np

from ...model.core.chance import FACES, Change, Contest, Decided, Die, Event, Reckoning, Stage, Volley, hits_of
from ...model.core.theatre import Engagement, Muster
from .stacks import Floats, Indices, Move, Stacks

Measure: TypeAlias = Callable[[Event], Sequence[float]]
Table: TypeAlias = Callable[[Hashable], Floats]
"""From our side, the average of each measure against each stack, over the stages that remain."""

_BYTES_KEPT = 20_000_000
"""For each stage."""


class Averages:
    def __init__(self, engagement: Engagement, stages: Sequence[Stage], measure: Measure) -> None:
        self._engagement = engagement
        self._stages = tuple(stages)
        self._measure = measure
        self._against = cache(self._prepare)
        self.of = cache(self._of)

    def _of(self, force: Muster) -> Floats:
        found = []
        for chance, ours, enemy in self._engagement.openings(force):
            odds, table = self._against(enemy)
            found.append(chance * (odds @ table(ours)))
        return sum(found[1:], found[0])

    def _prepare(self, enemy: Hashable) -> tuple[Floats, Table]:
        odds = self._engagement.enemies(enemy)
        stacks = Stacks(self._stages, odds)
        return stacks.vector(odds), _Tables(stacks, self._measure).before(self._stages)


class _Tables:
    def __init__(self, stacks: Stacks, measure: Measure) -> None:
        self._stacks = stacks
        self._measure = measure
        self._width = len(measure(None))
        self._nothing = np.zeros((stacks.size, self._width))
        self.before = cache(self._before)
        self._value = cache(self._value_of)
        self._after_hits = cache(self._after_so_many_hits)

    def _before(self, stages: tuple[Stage, ...]) -> Table:
        if not stages:
            return lambda ours: self._nothing
        stage, rest = stages[0], stages[1:]
        match stage:
            case Change(to="ours"):
                return self._our_change(stage, self.before(rest))
            case Change():
                table = self._their_change(stage, self.before(rest))
            case Volley(by="ours"):
                table = self._our_volley(stage, self.before(rest))
            case Volley():
                table = self._their_volley(stage, self.before(rest))
            case Reckoning():
                table = self._reckoning(stage, self.before(rest))
            case Contest():
                table = self._contest(stage, *(self.before((*way, *rest)) for way in (stage.won, stage.lost, ())))
        return lru_cache(max(_BYTES_KEPT // self._nothing.nbytes, 64))(table)

    def _value_of(self, events: tuple[Event, ...] | None) -> Floats:
        return sum((np.array(self._measure(event)) for event in events or ()), np.zeros(self._width))

    def _rows(self, each: Iterable[tuple[Event, ...] | None], which: Indices) -> Floats:
        return np.array(list(map(self._value, each)))[which]

    def _our_change(self, stage: Change, then: Table) -> Table:
        def table(ours: Hashable) -> Floats:
            after, events = stage.apply(ours)
            return then(after) + self._value(events) if events else then(after)

        return table

    def _their_change(self, stage: Change, then: Table) -> Table:
        to, events = self._stacks.moved[stage.apply]
        gains = self._rows(*events)
        if not gains.any() and np.array_equal(to, np.arange(len(to))):
            return then
        return lambda ours: then(ours).take(to, axis=0) + gains

    def _after_so_many_hits(self, hit: Move) -> tuple[Indices, Floats]:
        """For no hit, one hit and so on until nothing is left: what each stack becomes, and what that gains."""
        moved = self._stacks.moved[hit]
        gain, touched = self._rows(*moved.events), moved.touched
        becomes, gains = [np.arange(self._stacks.size)], [self._nothing]
        while touched[becomes[-1]].any():
            gains.append(gains[-1] + gain[becomes[-1]])
            becomes.append(moved.to[becomes[-1]])
        return np.array(becomes), np.array(gains)

    def _our_volley(self, stage: Volley, then: Table) -> Table:
        becomes, gains = self._after_hits(stage.hit)
        touched = self._stacks.moved[stage.hit].touched[:, None]
        flat = gains.reshape(len(gains), -1)

        @cache
        def of_a_die(die: Die) -> Floats:
            return self._value(tuple(event for face in die.faces for event in face.events)) / len(FACES)

        def table(ours: Hashable) -> Floats:
            if not (dice := stage.dice(ours)):
                return then(ours)
            odds = _capped(hits_of(dice), len(becomes))
            onward = then(ours).take(becomes[: len(odds)], axis=0).reshape(len(odds), -1)
            found: Floats = (odds @ onward + odds @ flat[: len(odds)]).reshape(self._nothing.shape)
            if side_effects := [of_a_die(die) for die in dice if die.eventful]:
                found += touched * sum(side_effects)
            return found

        return table

    def _their_volley(self, stage: Volley, then: Table) -> Table:
        odds = self._stacks.hits(stage.dice)[:, :, None].repeat(self._width, axis=2)
        at_least = odds[::-1].cumsum(axis=0)[::-1]
        reach = np.ascontiguousarray(at_least[:, :, 0].T)

        def table(ours: Hashable) -> Floats:
            sides, costs = [ours], [self._value(None)]
            while len(sides) < len(odds) and (result := stage.hit(sides[-1])):
                sides.append(result[0])
                costs.append(self._value(result[1]))
            if len(sides) == 1:
                return then(ours)
            found: Floats = reach[:, : len(costs)] @ np.array(costs)
            for hits, side in enumerate(sides, 1):
                found += (odds if hits < len(sides) else at_least)[hits - 1] * then(side)
            return found

        return table

    def _reckoning(self, stage: Reckoning, then: Table) -> Table:
        theirs, which = self._stacks.sorted_by(stage.theirs)

        @cache
        def gains(ours: Hashable) -> Floats | None:
            found = self._rows((stage.events(ours, one) for one in theirs), which)
            return found if found.any() else None

        return lambda ours: then(ours) if (found := gains(stage.ours(ours))) is None else then(ours) + found

    def _contest(self, stage: Contest, won: Table, lost: Table, neither: Table) -> Table:
        theirs, which = self._stacks.sorted_by(stage.theirs)
        prizes = np.array([self._value((Decided(stage.name, outcome),)) for outcome in (True, False)])

        @cache
        def odds(ours: int) -> tuple[Floats, Floats]:
            wins = [None if one is None else stage.chance(ours - one) for one in theirs]
            each = np.array([(0, 0, 1) if win is None else (win, 1 - win, 0) for win in wins], float)[which]
            return each.T[:, :, None].repeat(self._width, axis=2), each[:, :2] @ prizes

        def table(ours: Hashable) -> Floats:
            if (modifier := stage.ours(ours)) is None:
                return neither(ours)
            (win, lose, skip), gains = odds(modifier)
            found: Floats = win * won(ours) + lose * lost(ours) + skip * neither(ours) + gains
            return found

        return table


@lru_cache(maxsize=20_000)
def _capped(odds: tuple[float, ...], length: int) -> Floats:
    """Hits beyond the last that can tell are counted with it."""
    return np.array([*odds[: length - 1], sum(odds[length - 1 :])] if len(odds) > length else odds)
