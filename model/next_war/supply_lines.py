"""Lines of Communication: the order that traces one, and what the owner's series rules say of its length."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from ..logic.terms import Range, Term, Texts, if_
from ..rulebook.attributes import Group
from ..rulebook.forms import Blank, Forms, Keys
from ..rulebook.parameters import Parameter, Verb
from ..rulebook.symbols import OTHER, PLACE, Step
from .terrain import MOVEMENTS, PROHIBITED, MovementChart, MoverCosts

TOO_LONG = "That line takes {cost} MP, and supply reaches {allowance} from there"


def declare_supply_line(forms: Forms, step: Step, ends: Mapping[str, str]) -> Verb:
    """Declare `{supply: UNIT, path: [...], ends: ...}`. `ends` has the wording of each thing that a line can end at."""
    keys: Keys = {"supply": Blank.UNIT, "path": Blank.PATH, "ends": Parameter("ends", ends)}
    return forms.verb("supply line to {ends}", step, "Trace supply for {unit}{route}, to {ends}", keys)


class SupplyChart:
    """Declares a game's `supply` key: the column that a line pays by, and the range of each of these `ends`."""

    def __init__(self, components: Group, ends: Mapping[str, str]) -> None:
        group = components.group("supply", "Supply", title="The series rules on supply")
        self._column = group.add(
            "column", Texts(MOVEMENTS), "Which column of the movement chart does a supply line pay by?"
        )
        self.ranges = {
            key: group.add(key, Range(0, PROHIBITED - 1), f"How many MP does supply reach from {words}?", help="In MP.")
            for key, words in ends.items()
        }

    def step(self, chart: MovementChart, terrain: Term) -> Term:
        """What a line pays for the step from `OTHER` to `PLACE`."""
        return MoverCosts(chart, partial(self._cost, chart)).step(terrain, chart.road(OTHER, PLACE))

    def _cost(self, chart: MovementChart, row: str) -> Term:
        leg, motorized, mechanized = (chart.cost(mover, row) for mover in MOVEMENTS)
        return if_(self._column().is_("leg"), leg, if_(self._column().is_("motorized"), motorized, mechanized))
