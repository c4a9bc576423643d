"""Do two sets of rulings and house rules allow the same orders?"""

from __future__ import annotations

from collections.abc import Iterator

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario, rules_of
from ...model.engine.in_force import Rules
from ...model.engine.relevance import bearing_on_orders
from ...model.engine.situation import Situation
from ...model.logic.terms import TRUE, Term, all_of
from ...model.rulebook.clauses import Clause, Effect, Limit, Statement, overrides
from ...model.rulebook.symbols import PLACE, UNIT, roles_in
from ...model.rulebook.user_rules import Intent
from ..encoding.reductions.routes import lengths_of
from .findings import Unsettled
from .symbolic import MOST_ORDERS, SymbolicOrder, SymbolicWorld, named_places


@dataclass(frozen=True)
class Difference:
    """A situation that is legal under just one of the two."""

    situation: Situation
    legal_under_first: bool


def differences(first: Scenario, second: Scenario, peopled: bool) -> Iterator[Difference]:
    """Where the two disagree: on single orders, then on up to three of one kind against the limits at one place.

    If their house rules count anything, the witnesses must be `peopled`. Then the last step may raise `Unsettled`.
    """
    doubt: Unsettled | None = None
    known = named_places(first) & named_places(second)
    # Two files may disagree about a place, and then it can be any place.
    known = known if SymbolicWorld(rules_of(first), known).possible(TRUE) else TRUE
    worlds = SymbolicWorld(rules_of(first), known, peopled), SymbolicWorld(rules_of(second), known)
    game = first.game
    for count in range(MOST_ORDERS + 1):
        if count and not _limits_may_differ(*(world.rules for world in worlds)):
            break
        for kind in game.kinds:
            lengths = dict.fromkeys(length for world in worlds for length in lengths_of(world.rules, kind))
            for length in sorted(lengths) if count == 0 else [int(kind.aimed)]:
                orders = [SymbolicOrder.of(kind, length, apart=count > 0) for _ in range(max(count, 1))]
                one, other = (_allowed(world, orders, with_limits=count > 0) for world in worlds)
                standing = all_of(_within(world, []) for world in worlds if count)
                nameable = all_of(order(~mark(UNIT)) for order in orders for mark in game.unnamed)
                for legal_under_first, only in ((True, one & ~other), (False, other & ~one)):
                    try:
                        if one != other and (found := worlds[0].find(only & standing & nameable, orders)):
                            yield Difference(found, legal_under_first)
                    except Unsettled as reason:
                        doubt = reason
    if doubt:
        raise doubt


def proved_alike(first: Scenario, second: Scenario) -> bool:
    """Given that no single order tells them apart, whether no number of orders can."""
    return not _limits_may_differ(rules_of(first), rules_of(second))


def _allowed(world: SymbolicWorld, orders: list[SymbolicOrder], with_limits: bool) -> Term:
    each = all_of(order(world.rules.legal(order.kind, order.length)) for order in orders)
    return each & _within(world, orders) if with_limits else each


def _within(world: SymbolicWorld, orders: list[SymbolicOrder]) -> Term:
    local = (limit for limit in world.rules.limits if PLACE in roles_in(limit.load))
    return all_of(limit.where.implies(world.load(limit, orders) <= limit.bound) for limit in local)


def _limits_may_differ(one: Rules, other: Rules) -> bool:
    def on_limits(rules: Rules, statement: Statement) -> bool:
        if isinstance(statement, Clause):
            return any(overrides(statement, limit) for limit in rules.each(Limit))
        written = statement not in rules.game.statements and not isinstance(statement, Effect | Intent)
        return bool(statement.text) if written else statement in bearing_on_orders(rules.game)

    def gist_of(rules: Rules, one: Statement) -> object:
        if isinstance(one, Clause):
            return one.kinds, one.holds(1), one.overrides
        return one if one in rules.game.statements else (one.rule, one.text)

    def gist(rules: Rules) -> set[object]:
        return {gist_of(rules, one) for one in rules.statements if on_limits(rules, one)}

    return gist(one) != gist(other)
