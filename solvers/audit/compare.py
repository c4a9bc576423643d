"""Do two sets of rulings and house rules allow the same orders?"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ...model.core.bearing import bearing_on_orders
from ...model.core.clauses import Clause, Limit, Statement, overrides
from ...model.core.game import Scenario
from ...model.core.in_force import Rules
from ...model.core.situation import Situation
from ...model.core.symbols import PLACE, UNIT, roles_in
from ...model.logic.terms import TRUE, Term, all_of
from ..encoding.routes import lengths_of
from .bench import Bench, Cast, named_places

MOST_ORDERS = 3


@dataclass(frozen=True)
class Difference:
    situation: Situation
    legal_under_first: bool


def differences(first: Scenario, second: Scenario) -> Iterator[Difference]:
    """Single orders, then up to three of one kind against the limits at one place."""
    known = named_places(first) & named_places(second)
    # Two files may disagree about a place, and then it can be any place.
    known = known if Bench(Rules(first), known).possible(TRUE) else TRUE
    benches = Bench(Rules(first), known), Bench(Rules(second), known)
    game = first.game
    for count in range(MOST_ORDERS + 1):
        if count and not _limits_may_differ(*(bench.rules for bench in benches)):
            return
        for kind in game.kinds:
            lengths = dict.fromkeys(length for bench in benches for length in lengths_of(bench.rules, kind))
            for length in sorted(lengths) if count == 0 else [int(kind.aimed)]:
                casts = [Cast.of(kind, length, apart=count > 0) for _ in range(max(count, 1))]
                one, other = (_allowed(bench, casts, with_limits=count > 0) for bench in benches)
                standing = all_of(_within(bench, []) for bench in benches if count)
                nameable = all_of(cast(~mark(UNIT)) for cast in casts for mark in game.unnamed)
                for legal_under_first, only in ((True, one & ~other), (False, other & ~one)):
                    if one != other and (found := benches[0].find(only & standing & nameable, casts)):
                        yield Difference(found, legal_under_first)


def proved_alike(first: Scenario, second: Scenario) -> bool:
    """Given that no single order tells them apart, whether no number of orders can."""
    return not _limits_may_differ(Rules(first), Rules(second))


def _allowed(bench: Bench, casts: list[Cast], with_limits: bool) -> Term:
    each = all_of(cast(bench.rules.legal(cast.kind, cast.length)) for cast in casts)
    return each & _within(bench, casts) if with_limits else each


def _within(bench: Bench, casts: list[Cast]) -> Term:
    local = (limit for limit in bench.rules.limits if PLACE in roles_in(limit.load))
    return all_of(limit.where.implies(bench.load(limit, casts) <= limit.bound) for limit in local)


def _limits_may_differ(one: Rules, other: Rules) -> bool:
    def on_limits(rules: Rules, statement: Statement) -> bool:
        if isinstance(statement, Clause):
            return any(overrides(statement, limit) for limit in rules.each(Limit))
        return statement in bearing_on_orders(rules.game)

    def gist(rules: Rules) -> set[object]:
        return {
            (s.kinds, s.holds(1), s.overrides) if isinstance(s, Clause) else s
            for s in rules.statements
            if on_limits(rules, s)
        }

    return gist(one) != gist(other)
