"""The passes of an open turn: one for each step of each turn, with the orders that are on offer in it."""

from __future__ import annotations

from functools import cached_property

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario
from ...model.rulebook.orders import Kind, Order
from ...model.rulebook.symbols import Step


@dataclass(frozen=True, eq=False)
class Pass:
    """One step of one turn, with the kinds of order that the model has in it."""

    step: Step
    turn: int
    offered: tuple[Kind, ...]
    given: dict[int, Order]
    """The orders from the file that fall in this pass, by index."""
    instead: tuple[Kind, ...]
    """The other kinds that a given order may be altered to. They help no more than dropping it would."""
    lapsing: frozenset[str]
    """The marks that come off after it, if it ends a turn that another follows."""

    @cached_property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(dict.fromkeys([*self.offered, *(order.kind for order in self.given.values()), *self.instead]))


def could_replace(kind: Kind, order: Order) -> bool:
    """An altered order is another for the same unit in the same step, or if it names no unit, another of its kind."""
    return kind.names_unit and kind.step is order.kind.step if order.unit else kind is order.kind


def passes_of(
    scenario: Scenario, helpful: set[tuple[int, Kind]], lapsing: frozenset[str], altering: bool
) -> list[Pass]:
    """Each step of each turn, with the `helpful` kinds on offer. If `altering`, given orders can be replaced."""
    game, passes = scenario.game, []
    for turn in range(scenario.turns):
        for step in game.steps:
            kinds = [kind for kind in game.kinds if kind.step is step and (turn or step not in scenario.board.past)]
            orders = enumerate(scenario.orders)
            given = {index: order for index, order in orders if order.turn == turn and order.kind in kinds}
            offered = tuple(kind for kind in kinds if (turn, kind) in helpful)
            others = (kind for kind in kinds if altering and kind not in offered)
            instead = tuple(kind for kind in others if any(could_replace(kind, order) for order in given.values()))
            last = step is game.steps[-1] and turn + 1 < scenario.turns
            passes.append(Pass(step, turn, offered, given, instead, lapsing if last else frozenset()))
    return passes
