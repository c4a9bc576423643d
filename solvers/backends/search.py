"""What every search shares: the query that a back end takes, the outcome that it gives, and shrinking a set."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Literal, TypeAlias, TypeVar

from ...model.dataclass import dataclass
from ...model.logic.evaluate import assign, number
from ...model.logic.terms import Number, Term, Var, term
from .clock import Clock

T = TypeVar("T")
Status: TypeAlias = Literal["optimal", "feasible", "impossible", "unknown"]
Shape: TypeAlias = Literal["usual", "puzzle", "selection", "near"]
"""What decides how best to search. A puzzle is a long run of moves on a small board, where the linear relaxation says
next to nothing. A selection is one turn with many goals to choose among, where it is nearly exact. In a near
search a good solution is already known, and only the best is wanted."""
Watcher: TypeAlias = Callable[[Number, Number | None], None]
"""Told the best value so far, and the bound if one is known."""


class TooFine(ValueError):
    """Made whole, the numbers of a problem overflow a solver's arithmetic."""

    def __init__(self, solver: str, advice: str = "") -> None:
        super().__init__(
            f"The worths and prices are too large, or too finely divided, for {solver}. "
            f"Round the goals' worths to whole numbers or tenths{advice}."
        )


@dataclass(frozen=True)
class Outcome:
    """How a search ended, with the best solution's values and the bound on the objective, if it has them."""

    status: Status
    values: Mapping[Var, int] = field(default_factory=dict)
    bound: Number | None = None
    ties_broken: bool = False
    """The objectives that only break ties are proved best too."""
    work: float = 0
    """What the search took, in the units that a `Clock` counts."""
    raced: bool = False
    """Two searches raced for it, so another run may give other values for the same objective. No work is counted."""

    @property
    def found(self) -> bool:
        return self.status in ("optimal", "feasible")

    def read(self, subject: Term) -> Term:
        """The term with the chosen values put in. A variable that the problem never mentions is 0."""
        return assign(subject, lambda var: term(self.values.get(var, 0)))

    def value(self, subject: Term) -> Number:
        """What a number comes to in this solution."""
        return number(self.read(subject))


@dataclass(frozen=True)
class Query:
    """What a back end is asked: the greatest objective that the constraints allow. The terms have no atoms."""

    constraints: Sequence[Term]
    objective: Term
    clock: Clock
    hint: Mapping[Var, int] | None = None
    """A solution to start from."""
    watcher: Watcher | None = None
    tolerance: Number = 0
    """The search may stop, with no proof, once it is within this of its bound."""
    shape: Shape = "usual"
    may_race: bool = False
    """Only the best value of the objective will be kept, and not the solution that has it."""


Maximize: TypeAlias = Callable[[Query], Outcome]
"""The one function that a back end provides."""


def irreducible(items: Iterable[T], enough: Callable[[list[T]], bool]) -> list[T]:
    """A subset that is `enough` and has nothing to spare. Each item is dropped, last first, if the rest will do."""
    kept = list(items)
    for at in reversed(range(len(kept))):
        if enough(rest := [*kept[:at], *kept[at + 1 :]]):
            kept = rest
    return kept


def scale_of(numbers: Iterable[Number]) -> int:
    """The least factor that makes all these numbers whole."""
    return math.lcm(*(number.denominator for number in numbers))
