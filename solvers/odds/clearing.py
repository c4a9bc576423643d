"""A goal with a chance, as a constraint on the counts of a force.

The chance never falls as a force grows. So a force that falls short is grown as far as it can be while still falling
short, and one cut rules out that force and all that it contains. The odds in every cut are exact.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from ...model.core.game import Goal
from ...model.core.theatre import Member
from ...model.logic.evaluate import number
from ...model.logic.terms import Term, Var, all_of, any_of, linear, term, total
from ..backends.search import Outcome
from ..lazy import Lazy
from .fights import Fights, is_enough

_MOST_OF_A_SORT = 24
_LARGEST = 100
"""No larger force is tried, nor one with more of a sort."""
_CUTS_A_ROUND = 3


class Clearing(Lazy):
    """Where `claimed` is 1, these members clear the goal's place often enough."""

    def __init__(self, fights: Fights, goal: Goal, turn: int, members: Mapping[Member, Term]) -> None:
        super().__init__()
        self.claimed = Var(goal.text)
        self.unknowns = fights.theatre.unknowns(goal.place)
        self._fights, self._goal, self._turn = fights, goal, turn
        self._members = sorted(members, key=fights.theatre.punch)
        self._counts = [members[member] for member in self._members]
        self._punches = list(map(fights.theatre.punch, self._members))
        self._highs = [int(max(min(count.high, _MOST_OF_A_SORT), count.low)) for count in self._counts]
        bounded = (count <= high for count, high in zip(self._counts, self._highs, strict=True))
        self.cuts.append((self.claimed <= 0) | all_of([*bounded, total(self._counts) <= _LARGEST]))
        self.punch = linear(zip(self._counts, self._punches, strict=True))
        self._punch_needed = self._punch_once_enough([int(count.low) for count in self._counts])

    def admits(self, outcome: Outcome) -> bool:
        force = [int(number(outcome.read(count))) for count in self._counts]
        if not outcome.values.get(self.claimed) or self._enough(force):
            return True
        self._punch_needed = max(self._punch_needed, self._punch_once_enough(force))
        for _ in range(_CUTS_A_ROUND):
            short = self._grown(force, start=len(self.cuts))
            more = any_of(count > most for count, most in zip(self._counts, short, strict=True))
            self.cuts.append((self.claimed <= 0) | more)
        return False

    @property
    def provisos(self) -> Sequence[str]:
        return self._fights.theatre.provisos(self._goal.place)

    def likely(self, percent: Term | int) -> Term:
        return (self.claimed <= 0) | (self.punch * 100 >= term(percent) * self._punch_needed)

    def _enough(self, force: list[int]) -> bool:
        muster = tuple((member, count) for member, count in zip(self._members, force, strict=True) if count)
        return is_enough(self._fights.chance_to_clear(self._goal.place, self._turn, muster), self._goal)

    def _grown(self, force: list[int], start: int) -> list[int]:
        """Each cut starts with another member, so that the cuts differ."""
        force = force.copy()
        for step in range(len(force)):
            at = (start + step) % len(force)

            def enough_with(count: int, at: int = at) -> bool:
                larger = [*force[:at], count, *force[at + 1 :]]
                return sum(larger) > _LARGEST or self._enough(larger)

            if force[at] < self._highs[at] and not enough_with(force[at] + 1):
                force[at] += bisect_left(range(force[at] + 2, self._highs[at] + 1), True, key=enough_with) + 1
        return force

    def _punch_once_enough(self, force: list[int]) -> int:
        """Add the hardest hitters until the force is enough. Just more than it had before the last is a fair guess."""
        force, punch = force.copy(), 0
        while not self._enough(force):
            punch = sum(count * each for count, each in zip(force, self._punches, strict=True)) + 1
            room = [at for at, count in enumerate(force) if count < self._highs[at]]
            if not room or sum(force) >= _LARGEST:
                break
            force[max(room, key=lambda at: self._punches[at] - force[at])] += 1
        return punch
