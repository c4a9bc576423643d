"""What a game stops to ask, and why it may refuse an answer. Each sort of question has a verb that answers it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, TypeAlias, TypeVar

from ...chance.dice import FACES
from ...dataclass import dataclass
from ...logic.terms import Atom
from ...rulebook.messages import counted, listed
from ..components import Islamist

T = TypeVar("T")
Luck: TypeAlias = Callable[[object], Random]
"""A generator of its own for each thing that one question is about."""

YES, NO, DONE = "yes", "no", "done"


class Refusal(Exception):
    """The game cannot take this. Each argument is a reason."""


class Missing(Refusal):
    """The game cannot go on without these facts."""

    def __init__(self, facts: Iterable[Atom]) -> None:
        super().__init__()
        self.facts = tuple(dict.fromkeys(facts))


@dataclass(frozen=True)
class Question:
    """Something that the game must be told before it can go on."""

    text: str

    verb: ClassVar[str]
    left_to_chance: ClassVar[bool] = True

    def vet(self, answer: Any) -> None:
        raise NotImplementedError

    def default(self, luck: Luck) -> Any:
        """The answer for a player who gives none."""
        raise NotImplementedError


@dataclass(frozen=True)
class Pause(Question):
    """Before a phase: the time for orders and corrections. The answer is the phase's name."""

    phase: str
    idle: bool
    """There is nothing for the player to decide."""

    verb = "go"
    left_to_chance = False

    def vet(self, answer: str) -> None:
        if answer != self.phase:
            raise Refusal(f"The next phase is {self.phase}, not {answer} (7.2).")

    def default(self, luck: Luck) -> str:
        return self.phase


@dataclass(frozen=True)
class Selection(Question):
    """The player picks from `least` to `most` of the options."""

    options: tuple[str, ...]
    most: int
    suggested: tuple[str, ...] = ()
    least: int = 0
    details: tuple[str, ...] = ()
    """A few words on each option, if any."""
    in_order: bool = False
    """The order of the answer counts."""

    verb = "choose"
    left_to_chance = False

    def vet(self, answer: Sequence[str]) -> None:
        if wrong := [one for one in answer if one not in self.options]:
            raise Refusal(f"{wrong[0]} is not on offer. Choose from {listed(self.options, 'or')}.")
        if len(set(answer)) < len(answer):
            raise Refusal("Name each once.")
        if not self.least <= len(answer) <= self.most:
            fewest = "" if self.least == self.most else f"from {self.least} to " if self.least else "up to "
            raise Refusal(f"Choose {fewest}{self.most}, not {len(answer)}.")

    def default(self, luck: Luck) -> tuple[str, ...]:
        return self.suggested


class RoutineChoice(Selection):
    """One that is put only to a player who has asked for such. For any other, the suggestion is taken."""


class ByHand(Selection):
    """The player carries out a text of their own. Corrections are taken meanwhile, as at a pause."""

    @staticmethod
    def of(text: str) -> ByHand:
        advice = "Carry that out, enter what changes as a correction, and then go on."
        return ByHand(f"{text}{'' if text[-1] in '.!?' else '.'} {advice}", (DONE,), 1, (DONE,), least=1)


@dataclass(frozen=True)
class ChanceQuestion(Question):
    """A roll or a draw of `count` things, which the player makes or leaves to the seed."""

    count: int
    topic: str
    """What is rolled or drawn for, in words that do not change with the size of a force."""

    noun: ClassVar[str]

    def vet(self, answer: Sequence[Any]) -> None:
        if len(answer) != self.count:
            raise Refusal(f"This takes {counted(self.count, self.noun)}, not {len(answer)}.")


class Dice(ChanceQuestion):
    """A roll of six-sided dice."""

    verb, noun = "roll", "roll"

    def vet(self, answer: Sequence[int]) -> None:
        if wrong := [roll for roll in answer if roll not in FACES]:
            raise Refusal(f"A die shows 1 to 6, not {wrong[0]} (3.8).")
        super().vet(answer)

    def default(self, luck: Luck) -> tuple[int, ...]:
        return tuple(FACES[int(luck(die).random() * len(FACES))] for die in range(self.count))


@dataclass(frozen=True)
class WhichIslamists(ChanceQuestion):
    """A draw of Islamist counters. Any is accepted, since the player's box is the judge of what it holds."""

    pool: Mapping[Islamist, int]
    look_ups: Sequence[Atom]
    """What to ask for, if that is too little to draw from."""

    verb, noun = "islamists", "counter"

    def vet(self, answer: Sequence[Islamist]) -> None:
        super().vet(answer)
        if any(one.is_a_unit and one.combat is None for one in answer):
            raise Refusal("A unit needs its combat factor, as in `base 2`.")

    def default(self, luck: Luck) -> tuple[Islamist, ...]:
        if sum(self.pool.values()) < self.count or any(one.is_a_unit and one.combat is None for one in self.pool):
            raise Missing(self.look_ups)
        return _drawn(self.pool, self.count, luck)


@dataclass(frozen=True)
class WhichAllies(ChanceQuestion):
    """A draw of Northern Alliance counters, by name."""

    pool: tuple[str, ...]

    verb, noun = "allies", "counter"

    def vet(self, answer: Sequence[str]) -> None:
        super().vet(answer)
        for at, name in enumerate(answer):
            if name not in self.pool or name in answer[:at]:
                raise Refusal(f"{name} is not among the Northern Alliance counters that are still unseen (9.3).")

    def default(self, luck: Luck) -> tuple[str, ...]:
        return _drawn(dict.fromkeys(self.pool, 1), self.count, luck)


@dataclass(frozen=True)
class PlacementRolls(ChanceQuestion):
    """Rolls on the placement table, answered with a zone for each."""

    placement: tuple[str, ...]

    verb, noun = "place", "zone"

    def default(self, luck: Luck) -> tuple[str, ...]:
        if not self.placement:
            raise Refusal("The components have no placement table to roll on (`charts: placement`). Name the zones.")
        return tuple(self.placement[int(luck(unit).random() * len(self.placement))] for unit in range(self.count))


def yes_or_no(text: str) -> Selection:
    return Selection(text, (YES, NO), most=1, suggested=(YES,), least=1)


def _drawn(pool: Mapping[T, int], count: int, luck: Luck) -> tuple[T, ...]:
    """Each counter draws a lot, and the lowest are taken. So a small change in the pool seldom changes the hand."""
    lots = [(luck((sort, copy)).random(), sort) for sort, left in pool.items() for copy in range(left)]
    return tuple(sort for _, sort in sorted(lots, key=lambda lot: lot[0])[:count])
