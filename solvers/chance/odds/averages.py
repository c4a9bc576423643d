"""The average of some measures of a procedure's events, worked backwards from its end.

For one force at one stage the result is a table, with a row for each class of enemy stacks that the later stages
cannot tell apart. Tables are kept, and a force that has taken a hit is just another force, so forces share the work.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from ....model.chance.dice import FACES, Contest, Decided, Die, Event, Reckoning, Stage, SureChange, Volley, hits_of
from ....model.chance.interruption import checkpoint
from ....model.engine.dice.combat import Engagement, Force
from ....model.logic.caching import cached_method
from .classes import Classes
from .stacks import Floats, Indices, Stacks, stacks_in

Measure: TypeAlias = Callable[[Event], Sequence[float]]
"""It must take `None`, as an event that counts for nothing."""
_Rows: TypeAlias = Callable[[Hashable], Floats]
"""For our side, against each class of stacks: the average of each measure over the stages that remain."""

_BYTES_KEPT = 2_000_000
"""For each stage."""


class _Remainder(NamedTuple):
    """The averages from one stage onward, with a row for each class of enemy stacks."""

    row_of: Indices
    """For each stack."""
    rows: _Rows


class Averages:
    """`of` gives, for a force, the average of each measure of the events in these stages."""

    def __init__(self, engagement: Engagement, stages: Sequence[Stage], measure: Measure) -> None:
        self._engagement = engagement
        self._stages = tuple(stages)
        self._measure = measure

    @cached_method
    def of(self, force: Force) -> Floats:
        found = []
        for chance, ours, enemy in self._engagement.openings(force):
            checkpoint()
            odds, table = self._against(enemy)
            found.append(chance * (odds @ table.rows(ours)))
        return sum(found[1:], found[0])

    @cached_method
    def _against(self, enemy: Hashable) -> tuple[Floats, _Remainder]:
        stacks = stacks_in(self._engagement, enemy)
        table = _Backwards(stacks, self._measure).before(self._stages)
        return np.bincount(table.row_of, stacks.odds).astype(float), table


class _Backwards:
    """Works out the averages before each stage from those after it, for the `first` stack of each class."""

    def __init__(self, stacks: Stacks, measure: Measure) -> None:
        self._stacks = stacks
        self._measure = measure
        self._width = len(measure(None))
        self._classes = Classes(stacks, lambda events: self._value(events).tobytes())

    @cached_method
    def before(self, stages: tuple[Stage, ...]) -> _Remainder:
        row_of, first = self._classes.before(stages)
        if not stages:
            nothing = np.zeros((1, self._width))
            return _Remainder(row_of, lambda ours: nothing)
        checkpoint()
        stage, rest = stages[0], stages[1:]
        match stage:
            case SureChange(to="ours"):
                return _Remainder(row_of, self._our_change(stage, self.before(rest)))
            case SureChange():
                rows = self._their_change(stage, first, self.before(rest))
            case Volley(by="ours"):
                rows = self._our_volley(stage, first, self.before(rest))
            case Volley():
                rows = self._their_volley(stage, first, self.before(rest))
            case Reckoning():
                rows = self._reckoning(stage, first, self.before(rest))
            case Contest():
                rows = self._contest(stage, first, *(self.before((*way, *rest)) for way in (stage.won, stage.lost, ())))
        size = len(first) * self._width * 8
        return _Remainder(row_of, lru_cache(min(max(_BYTES_KEPT // size, 48), 4096))(rows))

    @cached_method
    def _value(self, events: tuple[Event, ...] | None) -> Floats:
        return sum((np.array(self._measure(event), float) for event in events or ()), np.zeros(self._width))

    def _gains(self, each: Iterable[tuple[Event, ...] | None], which: Indices) -> Floats:
        """What the events with these numbers come to."""
        return np.array(list(map(self._value, each)))[which]

    def _our_change(self, stage: SureChange, then: _Remainder) -> _Rows:
        def rows(ours: Hashable) -> Floats:
            after, events = stage.apply(ours)
            return then.rows(after) + self._value(events) if events else then.rows(after)

        return rows

    def _their_change(self, stage: SureChange, first: Indices, then: _Remainder) -> _Rows:
        to, (events, which) = self._stacks.moved[stage.apply]
        onward, gained = then.row_of[to[first]], self._gains(events, which[first])
        return lambda ours: then.rows(ours).take(onward, axis=0) + gained

    def _our_volley(self, stage: Volley, first: Indices, then: _Remainder) -> _Rows:
        moved, after = self._stacks.moved[stage.hit], self._stacks.after_hits(stage.hit)[:, first]
        onward, rolls = then.row_of[after], moved.touched[first, None]
        gain = self._gains(moved.events.values, moved.events.which[after])
        gains = (gain.cumsum(axis=0) - gain).reshape(len(after), -1)

        @cache
        def of_a_die(die: Die) -> Floats:
            return self._value(tuple(event for face in die.faces for event in face.events)) / len(FACES)

        def rows(ours: Hashable) -> Floats:
            checkpoint()
            dice = stage.dice(ours)
            odds = _capped(hits_of(dice), len(onward))
            each = then.rows(ours).take(onward[: len(odds)], axis=0).reshape(len(odds), -1)
            found: Floats = (odds @ each + odds @ gains[: len(odds)]).reshape(-1, self._width)
            if side_effects := [of_a_die(die) for die in dice if die.eventful]:
                found += rolls * sum(side_effects)
            return found

        return rows

    def _their_volley(self, stage: Volley, first: Indices, then: _Remainder) -> _Rows:
        onward, hits = then.row_of[first], self._stacks.hits(stage.dice)[:, first]
        exactly = hits[:, :, None].repeat(self._width, axis=2)
        at_least = exactly[::-1].cumsum(axis=0)[::-1]
        reaches = np.ascontiguousarray(at_least[:, :, 0].T)

        def rows(ours: Hashable) -> Floats:
            sides, costs = [ours], [self._value(None)]
            while len(sides) < len(hits) and (result := stage.hit(sides[-1])):
                sides.append(result[0])
                costs.append(self._value(result[1]))
            found: Floats = reaches[:, : len(costs)] @ np.array(costs)
            for taken, side in enumerate(sides):
                each = then.rows(side).take(onward, axis=0)
                each *= (exactly if taken + 1 < len(sides) else at_least)[taken]
                found += each
            return found

        return rows

    def _reckoning(self, stage: Reckoning, first: Indices, then: _Remainder) -> _Rows:
        theirs, which = self._stacks.sorted_by(stage.theirs)
        onward = then.row_of[first]

        @cache
        def gains(ours: Hashable) -> Floats:
            return self._gains((stage.events(ours, one) for one in theirs), which[first])

        return lambda ours: then.rows(ours).take(onward, axis=0) + gains(stage.ours(ours))

    def _contest(self, stage: Contest, first: Indices, *ways: _Remainder) -> _Rows:
        """The ways are: won, lost, and not held at all."""
        onward = [way.row_of[first] for way in ways]
        prizes = np.array([self._value((Decided(stage.name, won),)) for won in (True, False)])

        @cache
        def odds(ours: int) -> tuple[Floats, Floats]:
            each = self._stacks.contest(stage, ours, first)
            return each.T[:, :, None].repeat(self._width, axis=2), each[:, :2] @ prizes

        def rows(ours: Hashable) -> Floats:
            if (modifier := stage.ours(ours)) is None:
                return ways[-1].rows(ours).take(onward[-1], axis=0)
            chances, gains = odds(modifier)
            found = gains.copy()
            for way, to, chance in zip(ways, onward, chances, strict=True):
                each = way.rows(ours).take(to, axis=0)
                each *= chance
                found += each
            return found

        return rows


@lru_cache(maxsize=20_000)
def _capped(odds: tuple[float, ...], length: int) -> Floats:
    """Hits beyond the last that can tell are counted with it."""
    return np.array([*odds[: length - 1], sum(odds[length - 1 :])] if len(odds) > length else odds)
