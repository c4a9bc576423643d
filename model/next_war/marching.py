"""The march: its order, and what any Next War game says of a path."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..logic.terms import ZERO, Term, if_
from ..rulebook.forms import Blank, Forms
from ..rulebook.orders import Kind
from ..rulebook.path_rules import PathRule
from ..rulebook.symbols import OTHER, PLACE, Mark, Step
from .terrain import PROHIBITED, MovementChart

NO_STEP_BY_LAND = "The path has no step by land into {at:name}"


def declare_march(forms: Forms, step: Step, moved: Mark) -> Kind:
    """Declare `{march: UNIT, path: [...]}`."""
    keys = {"march": Blank.UNIT, "path": Blank.PATH}
    return forms.kind("march", step, "March {unit}{route}", keys, moves=True, gains=(moved,))


def over_water(chart: MovementChart) -> Term:
    """The step crosses an all-water hexside that no road bridges."""
    return chart.water(OTHER, PLACE) & ~chart.road(OTHER, PLACE)


@dataclass(frozen=True, eq=False)
class _WithMinimumMove(PathRule):
    """Its `cost` is cut down to the allowance. A message gives the path's `full_cost`."""

    full_cost: Term = ZERO

    def figures(self, length: int) -> dict[str, Term]:
        return super().figures(length) | {"cost": replace(self, cost=self.full_cost).total(length)}


def within_the_allowance(cost: Term, allowance: Term, minimum_move: Term) -> PathRule:
    """With a minimum move, a step that costs more than the allowance takes all of it, and so is a march by itself."""
    too_dear = minimum_move & (cost > allowance) & (cost < PROHIBITED)
    return _WithMinimumMove(cost=if_(too_dear, allowance, cost), allowance=allowance, full_cost=cost)
