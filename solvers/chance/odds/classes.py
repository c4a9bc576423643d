"""The enemy stacks that the stages still to come cannot tell apart. One of each class is enough to work with."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple

import numpy as np

from ....model.chance.dice import Contest, Event, Reckoning, Stage, SureChange, Volley
from ....model.chance.interruption import checkpoint
from ....model.logic.caching import cached_method
from .stacks import Indices, Stacks, Transition, sorted_into

_LARGEST_CODE = 2**62


class Partition(NamedTuple):
    """The number of each stack's class, and one stack of each class."""

    class_of: Indices
    first: Indices


class Classes:
    """Sorts the stacks backwards from the last stage. Events are alike if they have the same `worth`."""

    def __init__(self, stacks: Stacks, worth: Callable[[tuple[Event, ...] | None], Hashable]) -> None:
        self._stacks, self._worth = stacks, worth

    @cached_method
    def before(self, stages: tuple[Stage, ...]) -> Partition:
        stacks = self._stacks
        if not stages:
            return Partition(np.zeros(stacks.size, np.intp), np.zeros(1, np.intp))
        stage, rest = stages[0], stages[1:]
        then = self.before(rest).class_of
        match stage:
            case SureChange(to="ours"):
                return self.before(rest)
            case SureChange():
                return _alike(then[stacks.moved[stage.apply].to], self._sorts(stage.apply))
            case Volley(by="ours"):
                touched, sort = stacks.moved[stage.hit].touched.astype(np.intp), self._sorts(stage.hit)
                return _alike(touched, *(one[at] for at in stacks.after_hits(stage.hit) for one in (then, sort)))
            case Volley():
                return _alike(then, stacks.sorted_by(stage.dice).which)
            case Reckoning():
                return _alike(then, stacks.sorted_by(stage.theirs).which)
            case Contest():
                ways = (self.before((*way, *rest)).class_of for way in (stage.won, stage.lost, ()))
                return _alike(stacks.sorted_by(stage.theirs).which, *ways)

    @cached_method
    def _sorts(self, move: Transition) -> Indices:
        """For each stack, a number that is the same wherever the move's events are worth the same."""
        events, which = self._stacks.moved[move].events
        return sorted_into(list(map(self._worth, events))).which[which]


def _alike(*marks: Indices) -> Partition:
    """Stacks with the same marks are a class. The marks are the digits of a code, until that grows too long."""
    checkpoint()
    code = np.zeros_like(marks[0])
    for mark in marks:
        base = int(mark.max()) + 1
        if int(code.max()) * base >= _LARGEST_CODE:
            code = np.unique(code, return_inverse=True)[1]
        code = code * base + mark
    _, first, class_of = np.unique(code, return_index=True, return_inverse=True)
    return Partition(class_of, first)
