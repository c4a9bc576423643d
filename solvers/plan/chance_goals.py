"""A goal with a chance, as a constraint on the counts of a force.

More of a *helpful* member never lowers the chance. So a force that falls short is grown in those members as far as it
can be while still falling short. One cut rules out that force, and all that have fewer of those and the same of the
others. The odds in every cut are exact.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property

from ...model.engine.dice.combat import DEMORALIZED, Member
from ...model.engine.game import Goal
from ...model.engine.turn import Turn
from ...model.logic.caching import cached_method
from ...model.logic.terms import TRUE, ZERO, Term, Var, any_of, linear, term, total
from ..backends.search import Outcome
from ..chance.odds.fights import Fights, is_enough, work_of
from .lazy import Lazy

_GROWTH = 24
"""A cut grows a member to so many, or to twice what the force had. A later cut can go further."""
_CUTS_A_ROUND = 3


def constraint_for(fights: Fights, goal: Goal, turn: Turn) -> Clearing | Demoralizing:
    """For a goal with a chance, in the turn in which it is judged."""
    if goal.event == DEMORALIZED:
        return Demoralizing(fights, goal, fights.combat_model.attacks_on_morale(turn))
    return Clearing(fights, goal, fights.combat_model.members(turn, goal.place))


class Demoralizing(Lazy):
    """The constraint that, where `claimed` is 1, so many attacks lower the enemy's morale often enough.

    An attack can blow back, so more need not be better. The numbers that will do are few, and are listed at once.
    """

    provisos: Sequence[str] = ()

    def __init__(self, fights: Fights, goal: Goal, attacks: Term) -> None:
        super().__init__()
        self.claimed, self.unknowns = Var(goal.text), fights.combat_model.unknown_morale
        counts = range(int(min(attacks.high, fights.combat_model.largest_force)) + 1)
        chances = [fights.chance_to_demoralize(goal.level, count) for count in counts]
        enough = (attacks.equals(count) for count in counts if is_enough(chances[count], goal))
        self.cuts.append((self.claimed <= 0) | any_of(enough))
        self.punch = attacks if chances[-1] > chances[0] else ZERO

    def admits(self, outcome: Outcome) -> bool:
        return True

    def likely(self, percent: Term | int) -> Term:
        return TRUE


class Clearing(Lazy):
    """The constraint that, where `claimed` is 1, these members clear or hold the goal's place often enough."""

    def __init__(self, fights: Fights, goal: Goal, members: Mapping[Member, Term]) -> None:
        super().__init__()
        self.claimed = Var(goal.text)
        self.unknowns = fights.combat_model.unknowns(goal.place)
        self._fights, self._goal, self._combat_model = fights, goal, fights.combat_model
        self._members = sorted(members, key=fights.combat_model.punch)
        self._counts = [members[member] for member in self._members]
        self._punches = list(map(fights.combat_model.punch, self._members))
        helpful = fights.combat_model.helpful(self._members)
        self._helpful = [at for at, member in enumerate(self._members) if member in helpful]
        self.cuts.append((self.claimed <= 0) | (total(self._counts) <= self._combat_model.largest_force))
        self.punch = linear(zip(self._counts, self._punches, strict=True))
        self._punch_needed: int | None = None

    def admits(self, outcome: Outcome) -> bool:
        force = [int(outcome.value(count)) for count in self._counts]
        if not outcome.values.get(self.claimed) or self._enough(*force):
            return True
        self._punch_needed = max(self._likely_punch(), self._punch_once_enough(force))
        for _ in range(_CUTS_A_ROUND):
            short = self._grown(force, start=len(self.cuts))
            other = any_of(
                count > most if at in self._helpful else ~count.equals(most)
                for at, (count, most) in enumerate(zip(self._counts, short, strict=True))
            )
            self.cuts.append((self.claimed <= 0) | other)
        return False

    @cached_property
    def provisos(self) -> Sequence[str]:
        return self._combat_model.provisos(self._goal.place, dict(zip(self._members, self._counts, strict=True)))

    def likely(self, percent: Term | int) -> Term:
        return (self.claimed <= 0) | (self.punch * 100 >= term(percent) * self._likely_punch())

    def _likely_punch(self) -> int:
        if self._punch_needed is None:
            self._punch_needed = self._punch_once_enough([max(int(count.low), 0) for count in self._counts])
        return self._punch_needed

    @cached_method
    def _enough(self, *force: int) -> bool:
        members = tuple((member, count) for member, count in zip(self._members, force, strict=True) if count)
        enough = is_enough(self._fights.chance_with(self._goal, members), self._goal)
        self.work += work_of(self._combat_model.engagement(self._goal.place), members)
        return enough

    def _most(self, force: list[int], at: int) -> int:
        """How far to grow one member of a force."""
        spare = self._combat_model.largest_force - sum(force)
        return int(min(self._counts[at].high, max(_GROWTH, 2 * force[at]), force[at] + spare))

    def _grown(self, force: list[int], start: int) -> list[int]:
        """Each cut starts with another member, so that the cuts differ."""
        force = force.copy()
        for step in range(len(self._helpful)):
            at = self._helpful[(start + step) % len(self._helpful)]

            def enough_with(count: int, at: int = at) -> bool:
                return self._enough(*force[:at], count, *force[at + 1 :])

            if force[at] < (most := self._most(force, at)) and not enough_with(force[at] + 1):
                force[at] += bisect_left(range(force[at] + 2, most + 1), True, key=enough_with) + 1
        return force

    def _punch_once_enough(self, force: list[int]) -> int:
        """Add the hardest hitters until the force is enough. Just more than it had before the last is a fair guess."""
        most = {
            at: self._most(force, at) for at, one in enumerate(self._members) if one not in self._combat_model.shared
        }
        force, punch = force.copy(), 0
        while not self._enough(*force):
            punch = sum(count * each for count, each in zip(force, self._punches, strict=True)) + 1
            growing = [at for at in most if force[at] < most[at]]
            if not growing or sum(force) >= self._combat_model.largest_force:
                break
            force[max(growing, key=lambda at: self._punches[at] - force[at])] += 1
        return punch
