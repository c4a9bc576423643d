"""Rules on a path, said once for all of its steps."""

from __future__ import annotations

from dataclasses import field
from functools import lru_cache
from itertools import pairwise

from ..dataclass import dataclass
from ..logic.terms import FALSE, TRUE, ZERO, Term, any_of, if_, total
from .symbols import NAME, ORIGIN, OTHER, PLACE, TARGET, Role, path_roles, rebind


@dataclass(frozen=True, eq=False)
class PathRule:
    """A clause on a path that is made of like steps, each from `OTHER` to `PLACE`. The planner can search those fast.

    The other clauses on such a kind of order speak only of its two ends.
    """

    barred: Term = FALSE
    stops: Term = FALSE
    """No path goes on from this place."""
    cost: Term = ZERO
    allowance: Term = ZERO
    setting_out: Term = ZERO
    """What it costs to leave `ORIGIN`, besides the first step."""
    any_one_step: Term = FALSE
    """Where this holds, a path of one step may cost more than the allowance."""
    one_by_one: str = field(default="", kw_only=True)
    """If one move can change what this says of another: what to tell a player whose move needs an earlier one made."""

    def steps(self, length: int) -> list[dict[Role, Role]]:
        """For each step of a path, the roles of its two ends."""
        return [{OTHER: start, PLACE: end} for start, end in pairwise((ORIGIN, *path_roles(length)))]

    def total(self, length: int) -> Term:
        return self.setting_out + total(_at_step(self.cost, *step.values()) for step in self.steps(length))

    def blocks(self, length: int) -> list[tuple[Role, Term]]:
        """Each place on the path, and when it is the one at fault."""
        *earlier, last = self.steps(length)
        on_the_way = self.barred | self.stops
        faults = [*((step, on_the_way) for step in earlier), (last, self.barred)]
        return [(step[PLACE], _at_step(fault, *step.values())) for step, fault in faults]

    def holds(self, length: int) -> Term:
        """When a path of this length breaks the rule."""
        too_dear = (self.total(length) > self.allowance) & (~self.any_one_step if length == 1 else TRUE)
        return any_of(fault for _, fault in self.blocks(length)) | too_dear

    def figures(self, length: int) -> dict[str, Term]:
        at: Term = NAME(TARGET)
        for role, fault in reversed(self.blocks(length)):
            at = if_(fault, NAME(role), at)
        return {"at": at, "cost": self.total(length), "allowance": self.allowance}


@lru_cache(maxsize=5000)
def _at_step(subject: Term, start: Role, end: Role) -> Term:
    """Paths of every length have the same first steps."""
    return rebind(subject, {OTHER: start, PLACE: end})
