"""All that their side can be or become, numbered, so that a stage acts on every possibility at once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from ....model.chance.dice import Contest, Event, Odds, Result, Stage, SureChange, Volley, hits_of
from ....model.chance.interruption import checkpoint
from ....model.engine.dice.combat import Engagement
from ....model.logic.caching import cached_method

T = TypeVar("T", bound=Hashable)
Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Transition: TypeAlias = Callable[[Any], Result | None]


class Sorted(NamedTuple, Generic[T]):
    """The distinct values of a function, and which of them each stack has."""

    values: list[T]
    which: Indices


class Moved(NamedTuple):
    """What each stack becomes, and the events as it does. One that the move cannot touch stays, with none."""

    to: Indices
    events: Sorted[tuple[Event, ...] | None]

    @property
    def touched(self) -> Floats:
        return np.array([events is not None for events in self.events.values], float)[self.events.which]


class Stacks:
    """Every stack that the enemy can start as or be brought to, each with a number to index arrays by."""

    def __init__(self, stages: Sequence[Stage], starts: Odds[Hashable]) -> None:
        self._states = list(starts)
        self._numbers = {state: number for number, state in enumerate(self._states)}
        results: dict[Transition, list[tuple[int, tuple[Event, ...] | None]]] = {move: [] for move in _moves(stages)}
        for number, state in enumerate(self._states):  # The list grows as new states turn up.
            checkpoint()
            for move, found in results.items():
                after, events = move(state) or (state, None)
                found.append((number if after is state else self._number(after), events))
        self.size = len(self._states)
        self.odds: Floats = np.array([*starts.values(), *[0.0] * (self.size - len(starts))])
        """Of each stack, as the stages begin."""
        self.moved = {
            move: Moved(np.array([to for to, _ in found], np.intp), sorted_into([events for _, events in found]))
            for move, found in results.items()
        }

    def contest(self, stage: Contest, modifier: int | None, among: Indices) -> Floats:
        """A row for each of these stacks: the chances that we win, that we lose, and that the contest is not held."""
        theirs, which = self.sorted_by(stage.theirs)
        wins = [None if modifier is None or one is None else stage.chance(modifier - one) for one in theirs]
        rows: Floats = np.array([(0, 0, 1) if win is None else (win, 1 - win, 0) for win in wins], float)[which[among]]
        return rows

    @cached_method
    def after_hits(self, hit: Transition) -> Indices:
        """A row for no hit, one for one hit, and so on while any can tell: what each stack becomes."""
        moved, rows = self.moved[hit], [np.arange(self.size)]
        touched = moved.touched
        while touched[rows[-1]].any():
            rows.append(moved.to[rows[-1]])
        return np.array(rows)

    def _number(self, state: Hashable) -> int:
        number = self._numbers.setdefault(state, len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number

    @cached_method
    def sorted_by(self, reading: Callable[[Any], Any]) -> Sorted[Any]:
        checkpoint()
        return sorted_into(list(map(reading, self._states)))

    @cached_method
    def hits(self, dice: Callable[[Any], Any]) -> Floats:
        """A row for each number of hits, with its chance for each stack. Their dice bring no other events."""
        hands, which = self.sorted_by(dice)
        odds = [hits_of(hand) for hand in hands]
        most = max(map(len, odds))
        return np.ascontiguousarray(np.array([(*one, *[0.0] * (most - len(one))) for one in odds])[which].T)


@lru_cache(maxsize=64)
def stacks_in(engagement: Engagement, enemy: Hashable) -> Stacks:
    return Stacks((*engagement.attack, *engagement.reaction), engagement.enemies(enemy))


def sorted_into(values: list[T]) -> Sorted[T]:
    numbers: dict[T, int] = {}
    which = [numbers.setdefault(value, len(numbers)) for value in values]
    return Sorted(list(numbers), np.array(which, np.intp))


def _moves(stages: Sequence[Stage]) -> Iterator[Transition]:
    for stage in stages:
        if isinstance(stage, Contest):
            yield from _moves((*stage.won, *stage.lost))
        elif isinstance(stage, Volley) and stage.by == "ours":
            yield stage.hit
        elif isinstance(stage, SureChange) and stage.to == "theirs":
            yield stage.apply
