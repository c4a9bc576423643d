"""The whole distribution of a count of a procedure's events, worked forwards from its start."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import TypeAlias

import numpy as np

from ....model.chance.dice import (
    FACES,
    Change,
    Contest,
    Decided,
    Die,
    Event,
    Odds,
    Reckoning,
    Stage,
    Volley,
    mixed,
    summed,
)
from ....model.chance.interruption import checkpoint
from ....model.engine.dice.combat import Engagement, Force, TooLarge
from ....model.logic.caching import cached_method
from .stacks import Floats, Indices, Stacks, Transition, stacks_in

Scoring: TypeAlias = Callable[[Event], Odds[int]]
"""What an event adds to the count."""
Branch: TypeAlias = tuple[tuple[Hashable, int], Floats]
"""Our side and the count so far, with the chance of that together with each enemy stack."""

_MOST_CASES = 6_000_000
"""Of our side, the count and their stack, at one stage. It bounds both time and memory."""


def spreads(engagement: Engagement, force: Force, count: Scoring) -> tuple[dict[int, float], dict[int, float]]:
    """The odds of the count after the attack, and after the reaction too."""
    openings = engagement.openings(force)
    attacked: list[Branch] = []
    reacted: list[Branch] = []
    for enemy in dict.fromkeys(opening.enemy for opening in openings):
        stacks = stacks_in(engagement, enemy)
        run = _Run(stacks, count)
        starts = (((one.ours, 0), one.chance * stacks.odds) for one in openings if one.enemy == enemy)
        attacked += (branches := run.through(engagement.attack, _merged(starts)))
        reacted += run.through(engagement.reaction, branches)
    return _totals(attacked), _totals(reacted)


def _totals(branches: list[Branch]) -> dict[int, float]:
    return dict(sorted(mixed((so_far, float(odds.sum())) for (_, so_far), odds in branches).items()))


class _Run:
    """Carries the branches of a fight forwards through its stages."""

    def __init__(self, stacks: Stacks, count: Scoring) -> None:
        self._stacks = stacks
        self._adds = cache(lambda events: tuple(summed(map(count, events or ())).items()))

    def through(self, stages: Sequence[Stage], branches: list[Branch]) -> list[Branch]:
        for stage in stages:
            if isinstance(stage, Contest):
                branches = self._contest(stage, branches)
            else:
                branches = _merged(one for branch in branches for one in self._stage(stage, branch))
        return branches

    def _stage(self, stage: Volley | Change | Reckoning, branch: Branch) -> Iterable[Branch]:
        (ours, so_far), odds = branch
        match stage:
            case Change(to="ours"):
                after, events = stage.apply(ours)
                return self._counted(events, ((after, so_far), odds))
            case Change():
                return self._moved(stage.apply, branch)
            case Volley():
                return self._our_volley(stage, branch) if stage.by == "ours" else self._their_volley(stage, branch)
            case Reckoning():
                theirs, which = self._stacks.sorted_by(stage.theirs)
                each = enumerate(stage.events(stage.ours(ours), one) for one in theirs)
                return (one for at, events in each for one in self._counted(events, (branch[0], odds * (which == at))))

    def _counted(self, events: tuple[Event, ...], branch: Branch) -> list[Branch]:
        (ours, so_far), odds = branch
        return [((ours, so_far + more), odds * chance) for more, chance in self._adds(events)]

    @cached_method
    def _sorts(self, move: Transition) -> dict[int, Floats]:
        """For each amount that a move can add to the count, the chance that it does from each stack."""
        events, which = self._stacks.moved[move].events
        adds = [dict(self._adds(one)) for one in events]
        return {more: np.array([one.get(more, 0.0) for one in adds])[which] for more in set().union(*adds)}

    def _moved(self, move: Transition, branch: Branch) -> Iterator[Branch]:
        (ours, so_far), odds = branch
        to: Indices = self._stacks.moved[move].to
        for more, share in self._sorts(move).items():
            yield (ours, so_far + more), np.bincount(to, odds * share, len(to)).astype(float, copy=False)

    @cached_method
    def _roll(self, dice: tuple[Die, ...]) -> dict[tuple[int, int], float]:
        if not dice:
            return {(0, 0): 1.0}
        return mixed(
            ((hits + face.hits, so_far + more), p * q / len(FACES))
            for (hits, so_far), p in self._roll(dice[:-1]).items()
            for face in dice[-1].faces
            for more, q in self._adds(face.events)
        )

    def _our_volley(self, stage: Volley, branch: Branch) -> Iterator[Branch]:
        (ours, _), odds = branch
        rolled, touched = self._roll(stage.dice(ours)), self._stacks.moved[stage.hit].touched
        yield branch[0], odds * (1 - touched)
        struck = [(branch[0], odds * touched)]
        for hits in range(max(hits for hits, _ in rolled) + 1):
            if hits:
                struck = _merged(one for before in struck for one in self._moved(stage.hit, before))
            for more, chance in ((more, chance) for (scored, more), chance in rolled.items() if scored == hits):
                yield from (((ours, so_far + more), left * chance) for (_, so_far), left in struck)

    def _their_volley(self, stage: Volley, branch: Branch) -> Iterator[Branch]:
        (ours, so_far), odds = branch
        events: tuple[Event, ...] = ()
        for chance in self._stacks.hits(stage.dice):
            yield from self._counted(events, ((ours, so_far), odds * chance))
            ours, more = stage.hit(ours) or (ours, ())
            events += more

    def _contest(self, stage: Contest, branches: list[Branch]) -> list[Branch]:
        won: list[Branch] = []
        lost: list[Branch] = []
        neither: list[Branch] = []
        for key, odds in branches:
            win, lose, skip = self._stacks.contest(stage, stage.ours(key[0])).T
            won += self._counted((Decided(stage.name, True),), (key, odds * win))
            lost += self._counted((Decided(stage.name, False),), (key, odds * lose))
            neither.append((key, odds * skip))
        return _merged([*self.through(stage.won, _merged(won)), *self.through(stage.lost, _merged(lost)), *neither])


def _merged(branches: Iterable[Branch]) -> list[Branch]:
    merged: dict[tuple[Hashable, int], Floats] = {}
    for key, odds in branches:
        checkpoint()
        merged[key] = merged[key] + odds if key in merged else odds
        if len(merged) * len(odds) > _MOST_CASES:
            raise TooLarge("This battle can go too many ways to be worked out. Name some of its hidden counters.")
    return [(key, odds) for key, odds in merged.items() if odds.any()]
