"""The goals that ask for more in a place than a limit lets it hold. It takes no model to rule those out."""

from __future__ import annotations

import math

from ...model.engine.game import Goal
from ...model.engine.relief import Relief
from ...model.engine.turn import Turn
from ...model.logic.evaluate import atoms, evaluate
from ...model.logic.terms import FALSE, TRUE, ZERO, Atom, Const, Range, Symbol, Term
from ...model.rulebook.symbols import NOW, PLACE, Census, Count, Mark


def over_capacity(goal: Goal, opening: Turn) -> bool:
    """Whether the goal fails though each place that it counts in is full, however the unknown facts fall."""
    if goal.each or goal.chance is not None:
        return False

    def capped(leaf: Atom) -> Term:
        if (most := _capacity(leaf, opening)) is None:
            return leaf
        return Symbol(leaf.symbol.name, Range(math.floor(leaf.low), most, whole=False))(*leaf.things)

    return (evaluate(opening.rules.expand(goal.measure), capped) >= goal.needed) is FALSE


def _capacity(count: Atom, opening: Turn) -> int | None:
    """The least fixed limit on a census in one place, of those that the position keeps.

    Only an order can change such a census, and the limit is read after each phase in which one does. So it holds as
    every turn ends.
    """
    census, rules = count.symbol, opening.rules
    if not isinstance(census, Census) or count.things[1:] != (NOW,) or census not in rules.censuses:
        return None
    read = (atom.symbol for atom in atoms(rules.expand(census.weight)))
    if any(isinstance(one, Count) or (isinstance(one, Mark) and one.name in rules.lapsing) for one in read):
        return None
    place, bounds = str(count.things[0]), []
    for limit in (limit for limit in rules.limits if census(PLACE, NOW) in atoms(limit.load)):
        load, bound, where = (opening.read_of(one, None, place) for one in (limit.load, limit.bound, limit.where))
        load = evaluate(load, lambda leaf: ZERO if _excuses_nothing(leaf, place, opening) else leaf)
        if where is TRUE and isinstance(bound, Const) and load == census(PLACE, NOW):
            bounds += [math.ceil(bound.low)] if (opening.read(count) <= bound) is TRUE else []
    return min(bounds, default=None)


def _excuses_nothing(leaf: Atom, place: str, opening: Turn) -> bool:
    """It counts the orders that override a limit, and no order does so there."""
    rules = opening.rules
    weights = (one for kind in rules.game.kinds for one in rules.weights(kind) if one.tally is leaf.symbol)
    return isinstance(leaf.symbol, Relief) and all(
        one.role and opening.at_any_moment(one.amount, {one.role: place}) is ZERO for one in weights
    )
