"""The whole distribution of a count of a procedure's events, worked forwards from its start."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np

from ....model.chance.dice import (
    FACES,
    Contest,
    Decided,
    Die,
    Event,
    Odds,
    Reckoning,
    Stage,
    SureChange,
    Volley,
    mixed,
    summed,
)
from ....model.chance.interruption import checkpoint
from ....model.engine.dice.combat import Engagement, Force, TooLarge
from ....model.logic.caching import cached_method
from .classes import Classes, Partition
from .stacks import Floats, Indices, Stacks, Transition, stacks_in

Scoring: TypeAlias = Callable[[Event], Odds[int]]
"""What an event adds to the count."""
Branch: TypeAlias = tuple[tuple[Hashable, int], Floats]
"""Our side and the count so far, with the chance of that together with each class of enemy stacks."""
_Stages: TypeAlias = tuple[Stage, ...]

_MOST_CASES = 6_000_000
"""Of our side, the count and the class of their stack, at one stage. It bounds both time and memory."""


def spreads(engagement: Engagement, force: Force, count: Scoring) -> tuple[dict[int, float], dict[int, float]]:
    """The odds of the count after the attack, and after the reaction too."""
    openings = engagement.openings(force)
    attacked: list[Branch] = []
    reacted: list[Branch] = []
    for enemy in dict.fromkeys(opening.enemy for opening in openings):
        stacks = stacks_in(engagement, enemy)
        run, attack, reaction = _Run(stacks, count), tuple(engagement.attack), tuple(engagement.reaction)
        classes = run.classes((*attack, *reaction))
        odds = _gathered(classes.class_of, stacks.odds, classes)
        starts = (((one.ours, 0), one.chance * odds) for one in openings if one.enemy == enemy)
        attacked += (branches := run.through(attack, reaction, _merged(starts)))
        reacted += run.through(reaction, (), branches)
    return _totals(attacked), _totals(reacted)


def _totals(branches: list[Branch]) -> dict[int, float]:
    return dict(sorted(mixed((so_far, float(odds.sum())) for (_, so_far), odds in branches).items()))


class _Arcs(NamedTuple):
    """Ways from the classes before a stage to those after it, each with its chance."""

    source: Indices
    target: Indices
    chance: Floats


class _Run:
    """Carries the branches of a fight forwards through its stages."""

    def __init__(self, stacks: Stacks, count: Scoring) -> None:
        self._stacks = stacks
        self._adds = cache(lambda events: tuple(summed(map(count, events or ())).items()))
        self.classes = Classes(stacks, self._adds).before

    def through(self, stages: _Stages, later: _Stages, branches: list[Branch]) -> list[Branch]:
        """The branches come with the classes that all the stages tell apart, and leave with those of the `later`."""
        for at, stage in enumerate(stages if branches else ()):
            rest = (*stages[at + 1 :], *later)
            first, then = self.classes((stage, *rest)).first, self.classes(rest)
            match stage:
                case Contest():
                    branches = self._contest(stage, first, rest, branches)
                case SureChange(to="ours"):
                    branches = _merged(self._our_change(stage, branches))
                case SureChange():
                    branches = _merged(self._their_change(stage, first, then, branches))
                case Volley(by="ours"):
                    branches = _merged(self._our_volley(stage, first, then, branches))
                case Volley():
                    branches = _onward(self._their_volley(stage, first, branches), first, then)
                case Reckoning():
                    branches = _onward(self._reckoning(stage, first, branches), first, then)
        return branches

    def _counted(self, events: tuple[Event, ...], branch: Branch) -> list[Branch]:
        (ours, so_far), odds = branch
        return [((ours, so_far + more), odds if chance == 1 else odds * chance) for more, chance in self._adds(events)]

    @cached_method
    def _sorts(self, move: Transition) -> dict[int, Floats]:
        """For each amount that a move can add to the count, the chance that it does from each stack."""
        events, which = self._stacks.moved[move].events
        adds = [dict(self._adds(one)) for one in events]
        return {more: np.array([one.get(more, 0.0) for one in adds])[which] for more in set().union(*adds)}

    def _our_change(self, stage: SureChange, branches: list[Branch]) -> Iterator[Branch]:
        for (ours, so_far), odds in branches:
            after, events = stage.apply(ours)
            yield from self._counted(events, ((after, so_far), odds))

    def _their_change(
        self, stage: SureChange, first: Indices, then: Partition, branches: list[Branch]
    ) -> Iterator[Branch]:
        target = then.class_of[self._stacks.moved[stage.apply].to[first]]
        arcs = {more: _arcs(target, share[first]) for more, share in self._sorts(stage.apply).items()}
        return (one for branch in branches for one in _along(arcs, branch, then))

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

    def _our_volley(self, stage: Volley, first: Indices, then: Partition, branches: list[Branch]) -> Iterator[Branch]:
        struck = list(self._struck(stage.hit, first, then))
        spared = _arcs(then.class_of[first], 1 - self._stacks.moved[stage.hit].touched[first])
        by_dice: dict[tuple[Die, ...], list[Branch]] = {}
        for branch in branches:
            by_dice.setdefault(stage.dice(branch[0][0]), []).append(branch)
        for dice, alike in by_dice.items():
            rolled = mixed(((min(hits, len(struck) - 1), more), p) for (hits, more), p in self._roll(dice).items())
            parts = {0: [spared]}
            for (hits, more), chance in rolled.items():
                for amount, one in struck[hits].items():
                    parts.setdefault(more + amount, []).append(one._replace(chance=one.chance * chance))
            arcs = {amount: _Arcs(*map(np.concatenate, zip(*some, strict=True))) for amount, some in parts.items()}
            yield from (one for branch in alike for one in _along(arcs, branch, then))

    def _struck(self, hit: Transition, first: Indices, then: Partition) -> Iterator[dict[int, _Arcs]]:
        """For no hit, for one, and so on: where the stacks that can be hit go, by what that adds to the count."""
        shares = {0: self._stacks.moved[hit].touched[first]}
        for stacks in self._stacks.after_hits(hit)[:, first]:
            yield {amount: _arcs(then.class_of[stacks], share) for amount, share in shares.items()}
            adds = [(more, chance[stacks]) for more, chance in self._sorts(hit).items()]
            each = (((None, amount + more), p * q) for amount, p in shares.items() for more, q in adds)
            shares = {amount: share for (_, amount), share in _merged(each)}

    def _their_volley(self, stage: Volley, first: Indices, branches: list[Branch]) -> Iterator[Branch]:
        chances = self._stacks.hits(stage.dice).take(first, axis=1)
        for (ours, so_far), odds in branches:
            events: tuple[Event, ...] = ()
            hit = chances * odds
            for row in hit[: np.flatnonzero(hit.any(axis=1)).max(initial=0) + 1]:
                yield from self._counted(events, ((ours, so_far), row))
                ours, more = stage.hit(ours) or (ours, ())
                events += more

    def _reckoning(self, stage: Reckoning, first: Indices, branches: list[Branch]) -> Iterator[Branch]:
        theirs, which = self._stacks.sorted_by(stage.theirs)
        for key, odds in branches:
            for at, one in enumerate(theirs):
                yield from self._counted(stage.events(stage.ours(key[0]), one), (key, odds * (which[first] == at)))

    def _contest(self, stage: Contest, first: Indices, rest: _Stages, branches: list[Branch]) -> list[Branch]:
        chances = cache(lambda modifier: self._stacks.contest(stage, modifier, first).T.copy())
        ways = (stage.won, (Decided(stage.name, True),)), (stage.lost, (Decided(stage.name, False),)), ((), ())
        found: list[Branch] = []
        for at, (stages, events) in enumerate(ways):
            taking = ((key, odds * chances(stage.ours(key[0]))[at]) for key, odds in branches)
            counted = (one for branch in taking for one in self._counted(events, branch))
            found += self.through(stages, rest, _onward(counted, first, self.classes((*stages, *rest))))
        return _merged(found)


def _arcs(target: Indices, chance: Floats) -> _Arcs:
    source = np.flatnonzero(chance)
    return _Arcs(source, target[source], chance[source])


def _along(arcs: Mapping[int, _Arcs], branch: Branch, then: Partition) -> Iterator[Branch]:
    """The arcs are given by what they add to the count."""
    (ours, so_far), odds = branch
    for more, (source, target, chance) in arcs.items():
        if (flowing := odds[source] * chance).any():
            yield (ours, so_far + more), _gathered(target, flowing, then)


def _onward(branches: Iterable[Branch], first: Indices, then: Partition) -> list[Branch]:
    """Merged, and with the classes of these `first` stacks merged too, into the fewer that matter `then`."""
    target = then.class_of[first]
    return [(key, _gathered(target, odds, then)) for key, odds in _merged(branches)]


def _gathered(target: Indices, odds: Floats, then: Partition) -> Floats:
    return np.bincount(target, odds, len(then.first)).astype(float, copy=False)


def _merged(branches: Iterable[Branch]) -> list[Branch]:
    merged: dict[tuple[Hashable, int], Floats] = {}
    for key, odds in branches:
        checkpoint()
        merged[key] = merged[key] + odds if key in merged else odds
        if len(merged) * len(odds) > _MOST_CASES:
            raise TooLarge("This battle can go too many ways to be worked out. Name some of its hidden counters.")
    return [(key, odds) for key, odds in merged.items() if odds.any()]
