"""The passes of a turn. In each, a unit takes at most one order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from ...model.core.game import Scenario
from ...model.core.in_force import Rules
from ...model.core.orders import Kind, Order
from ...model.core.symbols import UNIT, Step
from ...model.logic.evaluate import substitute
from ...model.logic.terms import FALSE, TRUE


@dataclass(frozen=True, eq=False)
class Pass:
    step: Step
    kinds: tuple[Kind, ...]
    given: dict[int, Order]
    """The orders from the file that fall in this pass, by index."""
    first: bool
    turn: int
    lapsing: frozenset[str] = frozenset()
    """The marks that come off after it, if it ends a turn that another follows."""


def passes_of(rules: Rules, scenario: Scenario, most: int) -> list[Pass]:
    idle = scenario.idle - {order.kind for order in scenario.orders}
    offered = [kind for kind in rules.game.kinds if kind not in idle]
    passes: list[Pass] = []
    for turn in range(scenario.turns):
        if passes:
            passes[-1] = replace(passes[-1], lapsing=rules.lapsing)
        passes += _passes_in(turn, rules, offered, scenario.orders, most, () if turn else scenario.board.past)
    return passes


def _passes_in(
    turn: int, rules: Rules, open_kinds: Sequence[Kind], given: Sequence[Order], most: int, past: Collection[Step]
) -> list[Pass]:
    """A pass for each step, or several where a unit may be given the same order again."""
    passes = []
    for step in rules.game.steps:
        if step in past:
            passes.append(Pass(step, (), {}, True, turn))
            continue
        kinds = tuple(kind for kind in open_kinds if kind.step is step)
        repeats = any(_may_repeat(rules, kind) for kind in kinds)
        round_of: dict[int, int] = {}
        seen: Counter[str | None] = Counter()
        for index, order in enumerate(given):
            if order.kind.step is step and order.turn == turn:
                round_of[index] = seen[order.unit] if repeats and order.unit else 0
                seen[order.unit] += 1
        for number in range(max([most - 1, *round_of.values()]) + 1 if repeats else 1):
            orders = {index: given[index] for index, own in round_of.items() if own == number}
            offered = tuple(kind for kind in kinds if kind.names_unit or number == 0)
            passes.append(Pass(step, offered, orders, number == 0, turn))
    return passes


def _may_repeat(rules: Rules, kind: Kind) -> bool:
    if not kind.gains or kind.sends_to:
        return False
    return substitute(rules.legal(kind, int(kind.aimed)), {mark(UNIT): TRUE for mark in kind.gains}) is not FALSE
