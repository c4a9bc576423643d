"""A place with an enemy in it, and the candidate forces that have been priced for it."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from itertools import permutations, product
from typing import NamedTuple, TypeAlias

from ...model.engine.combat import Force, Member
from ...model.logic.terms import Term
from ..backends.search import Outcome

Counts: TypeAlias = tuple[int, ...]
"""The count of each of a front's members."""

_MOST_OF_A_KIND = 12


class Price(NamedTuple):
    """What a force comes to on average, by exact odds and the user's weights."""

    gain: float
    harm: float
    """Not negative."""
    loss: float
    """The points taken off the track, with no weights."""


class Front:
    """A place with an enemy in it: the forces that could be brought there, and the price of each so far."""

    def __init__(
        self,
        place: str,
        members: Mapping[Member, Term],
        punch: Callable[[Member], int],
        price: Callable[[Force], Price],
    ) -> None:
        self.place = place
        self._members = list(members)
        self.counts = [members[member] for member in self._members]
        self._ranges = [range(int(count.low), int(count.high) + 1) for count in self.counts]
        self._punches = list(map(punch, self._members))
        self._price = price
        self.priced: dict[Counts, Price] = {}

    @property
    def size(self) -> int:
        """How many forces the counts allow, before any limit."""
        return math.prod(map(len, self._ranges))

    def appeal(self, at: int) -> float:
        """How often a random force should take this member: more for one that hits hard, or is plentiful."""
        return (self._punches[at] ** 2 + 0.1) * math.sqrt(self._ranges[at][-1])

    def with_members(self, force: Counts) -> Force:
        """The counts, each paired with the member that it counts."""
        return tuple((member, count) for member, count in zip(self._members, force, strict=True) if count)

    def price(self, force: Counts) -> Price:
        if force not in self.priced:
            self.priced[force] = self._price(self.with_members(force))
        return self.priced[force]

    def chosen(self, outcome: Outcome) -> Counts:
        return tuple(int(outcome.value(count)) for count in self.counts)

    def price_every_force(self) -> None:
        for force in product(*self._ranges):
            self.price(force)

    def changed(self, force: Counts, *changes: tuple[int, int]) -> Counts | None:
        """The force with so many more or fewer of some members, if the counts allow it."""
        counts = list(force)
        for at, more in changes:
            counts[at] += more
            if counts[at] not in self._ranges[at] or counts[at] > max(force[at], _MOST_OF_A_KIND):
                return None
        return tuple(counts)

    def with_one_more(self, force: Counts) -> dict[int, Counts]:
        return {at: larger for at in range(len(force)) if (larger := self.changed(force, (at, 1)))}

    def with_one_less(self, force: Counts) -> list[Counts]:
        return [smaller for at in range(len(force)) if (smaller := self.changed(force, (at, -1)))]

    def with_a_swap(self, force: Counts) -> list[Counts]:
        swaps = (self.changed(force, (out, -1), (into, 1)) for out, into in permutations(range(len(force)), 2))
        return [one for one in swaps if one]
