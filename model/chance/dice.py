"""Dice, and the procedures that roll them.

A procedure is a list of stages between two sides, *ours* and *theirs*. A side is any immutable value. No function of
a stage reads both, so a solver can weigh one force against thousands of hidden stacks at once. What happens comes out
as *events*, which a game can score or carry out. The odds and real play both run the same stages.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from ..dataclass import dataclass

T = TypeVar("T", bound=Hashable)
Odds: TypeAlias = Mapping[T, float]
"""The chance of each outcome."""
Event: TypeAlias = Hashable
Who: TypeAlias = Literal["ours", "theirs"]
Result: TypeAlias = tuple[Any, tuple[Event, ...]]
"""What a side becomes, and what happens as it does."""

FACES = range(1, 7)


class Face(NamedTuple):
    """What one roll of a die does."""

    hits: int
    events: tuple[Event, ...] = ()


@dataclass(frozen=True, eq=False)
class Die:
    """A die, as the rules read it: `faces` has what a 1 does, then a 2, and so on. Like dice should be one object."""

    label: str
    faces: tuple[Face, ...]

    @cached_property
    def eventful(self) -> bool:
        return any(face.events for face in self.faces)


@dataclass(frozen=True, eq=False)
class Volley:
    """One side rolls its dice, and the other takes the hits one by one. With nothing to hit, no die is rolled."""

    name: str
    rule: str
    by: Who
    dice: Callable[[Any], tuple[Die, ...]]
    hit: Callable[[Any], Result | None]
    """What a hit does by a fixed policy, which is to pick the first of the `targets`. The odds follow it."""
    targets: Callable[[Any], Sequence[Any]]
    hit_on: Callable[[Any, Any], Result]
    """What a hit does when a player picks its target."""


@dataclass(frozen=True, eq=False)
class SureChange:
    """Something that happens to one side, with no dice."""

    to: Who
    apply: Callable[[Any], Result]


@dataclass(frozen=True, eq=False)
class Reckoning:
    """Events that hang on how both sides stand, each summed up in a few values."""

    ours: Callable[[Any], Hashable]
    theirs: Callable[[Any], Hashable]
    events: Callable[[Any, Any], tuple[Event, ...]]


@dataclass(frozen=True, eq=False)
class Contest:
    """Each side rolls a die and adds its modifier. A side with no modifier cannot take part, and nothing follows."""

    name: str
    rule: str
    ours: Callable[[Any], int | None]
    theirs: Callable[[Any], int | None]
    wins: Callable[[int], bool]
    """Whether we win with this lead."""
    won: tuple[Stage, ...]
    lost: tuple[Stage, ...]

    def chance(self, advantage: int) -> float:
        """Our chance, when our modifier is so much the higher."""
        return _chance_to_win(self.wins, advantage)


class Decided(NamedTuple):
    """The event of a contest."""

    contest: str
    won: bool


Stage: TypeAlias = Volley | SureChange | Reckoning | Contest


def summed(parts: Iterable[Odds[int]]) -> dict[int, float]:
    """The odds of the total of independent numbers."""
    totals = {0: 1.0}
    for part in parts:
        totals = mixed((total + value, p * q) for total, p in totals.items() for value, q in part.items())
    return totals


def mixed(outcomes: Iterable[tuple[T, float]]) -> dict[T, float]:
    """The odds of outcomes that may be listed more than once."""
    odds: dict[T, float] = {}
    for outcome, chance in outcomes:
        odds[outcome] = odds.get(outcome, 0.0) + chance
    return odds


def of_a_die(reading: Callable[[int], T]) -> dict[T, float]:
    return mixed((reading(roll), 1 / len(FACES)) for roll in FACES)


def mean(odds: Odds[int]) -> float:
    return sum(value * chance for value, chance in odds.items())


@lru_cache(maxsize=20_000)
def hits_of(dice: tuple[Die, ...]) -> tuple[float, ...]:
    """The chance of no hit, of one, and so on."""
    if not dice:
        return (1.0,)
    odds = summed([dict(enumerate(hits_of(dice[:-1]))), of_a_die(lambda roll: dice[-1].faces[roll - 1].hits)])
    return tuple(odds.get(hits, 0.0) for hits in range(max(odds) + 1))


@lru_cache(maxsize=1024)
def _chance_to_win(wins: Callable[[int], bool], advantage: int) -> float:
    return sum(wins(ours + advantage - theirs) for ours in FACES for theirs in FACES) / len(FACES) ** 2
