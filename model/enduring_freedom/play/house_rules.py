"""What house rules add to a turn: warnings, an income, and limits that a position can break with no order."""

from __future__ import annotations

import math

from ...engine.effects import effects
from ...engine.turn import Turn
from ...logic.evaluate import atoms, number
from ...logic.terms import Const, linear
from ...rulebook.clauses import Clause, Effect, Strength
from ...rulebook.user_rules import EARNED, FORFEITED, Carry, Drop, StandingLimit
from . import ordering
from .questions import Missing
from .state import GameState

_SIGNS = {EARNED: 1, FORFEITED: -1}
_REMEDY = (
    "Play goes on, but no order can add to the excess, and there is no plan until it is gone. "
    "Move the excess out by orders, or by a correction such as {units: {PLACE: [UNIT]}} or {eliminated: [UNIT]}."
)


def may_open(state: GameState) -> bool:
    """Whether they could allow an order in this phase that the printed rules have no use for."""
    allowing = (one for one in state.house_rules if isinstance(one, Clause) and one.strength is not Strength.BAN)
    phases = {kind.step.phase for one in allowing for kind in one.kinds}
    return state.phase in phases or any(isinstance(one, Drop) for one in state.house_rules)


def advice(state: GameState) -> str:
    """What to do about any limit that the position breaks."""
    broken = ordering.faults(state) if state.house_rules and state.phase in state.rules.game.phases else {}
    return " ".join([*broken.values(), _REMEDY]) if broken else ""


def begin_the_turn(state: GameState) -> None:
    for message in ordering.faults(state).values() if state.house_rules else ():
        state.tell(f"Over a limit as the turn begins: {message}")


def report(state: GameState) -> None:
    """Tell what the Coalition's phases have left: each warning, and each limit that is broken."""
    warnings = {one.rule for one in state.house_rules if isinstance(one, Effect)}
    for one in effects(Turn(state.rules, state.board), 1) if warnings else ():
        if one.rule in warnings:
            state.tell(f"{'Warning' if one.certain else 'Warning, if facts that are missing fall so'}: {one.text}")
    for subject, message in ordering.faults(state, at_turn_end=True).items() if state.house_rules else ():
        # Any other limit was read after the orders that bear on it, and a `permit` may have raised it for the turn.
        if isinstance(subject, tuple) and isinstance(subject[0], StandingLimit):
            state.tell(f"Over a limit as the turn ends: {message} Mend it with a correction, or play on.")


def pay_income(state: GameState) -> None:
    """The track has whole points, so a part of one waits for the next income."""
    incomes = [one for one in state.house_rules if isinstance(one, Carry) and not one.restates]
    amounts = [state.read(linear((each.amount, _SIGNS[each.tally]) for each in one.weights)) for one in incomes]
    if not all(isinstance(one, Const) for one in amounts):
        raise Missing(atoms(*amounts))
    for income, amount in zip(incomes, amounts, strict=True):
        owed = state.income_owed + number(amount)
        state.income_owed = owed - (points := math.floor(owed))
        if points:
            state.score(points, "Income", f"({income.rule})")
