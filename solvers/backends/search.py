"""What the back ends share: the form of a search, and of its outcome."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol, TypeAlias

from ...model.logic.evaluate import assign
from ...model.logic.terms import Number, Term, Var, term

if TYPE_CHECKING:
    from .clock import Clock

Status: TypeAlias = Literal["optimal", "feasible", "impossible", "unknown"]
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

    @property
    def found(self) -> bool:
        return self.status in ("optimal", "feasible")

    def read(self, subject: Term) -> Term:
        """The term with the chosen values put in. A variable that the problem never mentions is 0."""
        return assign(subject, lambda var: term(self.values.get(var, 0)))


class Maximize(Protocol):
    """The one function that a back end provides."""

    def __call__(
        self,
        constraints: Sequence[Term],
        objective: Term,
        clock: Clock,
        hint: Mapping[Var, int] | None = None,
        watcher: Watcher | None = None,
        tolerance: Number = 0,
    ) -> Outcome:
        """The greatest objective that the constraints allow. The terms have no atoms.

        The search may stop, with no proof, once it is within `tolerance` of its bound.
        """


def scale_of(numbers: Iterable[Number]) -> int:
    """The least factor that makes all these numbers whole."""
    return math.lcm(*(number.denominator for number in numbers))
