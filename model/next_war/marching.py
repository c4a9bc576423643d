"""The march: its order, and what any Next War game says of a path."""

from __future__ import annotations

from ..logic.terms import Term
from ..rulebook.forms import Blank, Forms
from ..rulebook.orders import Kind
from ..rulebook.symbols import OTHER, PLACE, Mark, Step
from .terrain import MovementChart

NO_STEP_BY_LAND = "The path has no step by land into {at:name}"


def declare_march(forms: Forms, step: Step, moved: Mark) -> Kind:
    """Declare `{march: UNIT, path: [...]}`."""
    keys = {"march": Blank.UNIT, "path": Blank.PATH}
    return forms.kind("march", step, "March {unit}{route}", keys, moves=True, gains=(moved,))


def over_water(chart: MovementChart) -> Term:
    """The step crosses an all-water hexside that no road bridges."""
    return chart.water(OTHER, PLACE) & ~chart.road(OTHER, PLACE)
