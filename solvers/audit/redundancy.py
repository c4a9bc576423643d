"""A ban or a permission without which every order would have just the same verdict."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ...model.engine.game import Scenario, rules_of
from ...model.logic.terms import all_of
from ...model.rulebook.clauses import Clause, Strength
from ..encoding.reductions.routes import lengths_of
from .findings import Finding, Probe, Search, cite
from .symbolic import SymbolicOrder, SymbolicWorld


def redundancies(world: SymbolicWorld, scenario: Scenario) -> Iterator[Probe]:
    """A probe for each printed ban, and each printed permission that is one of several."""
    rules = world.rules
    for clause in rules.each(Clause):
        # A permission that a ruling has widened is no fault of the book's.
        ways = [rules.clauses(kind, Strength.PERMISSION) for kind in clause.kinds]
        one_way_of_several = all(len(some) > 1 and not any(way.added_by for way in some) for some in ways)
        widens = clause.strength is Strength.PERMISSION and one_way_of_several
        if (widens or clause.strength is Strength.BAN) and not clause.restates and clause.added_by is None:
            yield Probe(Search.REDUNDANCY, ("idle", clause), partial(_idle, world, scenario, clause))


def _idle(world: SymbolicWorld, scenario: Scenario, clause: Clause) -> Finding | None:
    """A rule that is written once for several choices of an order is redundant only if it is for each."""
    found = _idle_for_its_orders(world, scenario, clause)
    others = world.rules.each(Clause) if found and clause.instance_of else ()
    alike = (one for one in others if one.instance_of is clause.instance_of and one is not clause)
    return found if all(_idle_for_its_orders(world, scenario, one) for one in alike) else None


def _idle_for_its_orders(world: SymbolicWorld, scenario: Scenario, clause: Clause) -> Finding | None:
    if clause.strength is Strength.BAN and not clause.overrides and _refuses_alone(world, clause):
        return None
    rules, without = world.rules, rules_of(scenario, struck=clause)
    for kind in clause.kinds:
        for length in dict.fromkeys([*lengths_of(without, kind), *lengths_of(rules, kind)]):
            one, other = rules.legal(kind, length), without.legal(kind, length)
            if world.possible((one & ~other) | (other & ~one), [SymbolicOrder.of(kind, length)], in_play=False):
                return None
    does = "bans" if clause.strength is Strength.BAN else "allows"
    summary = f"{cite(clause)} {does} nothing that the other rules do not."
    proof = "Proved for every unit and place: no verdict changes if it alone is taken away."
    return Finding("redundant", (clause,), summary, (proof,))


def _refuses_alone(world: SymbolicWorld, ban: Clause) -> bool:
    """Some short order breaks this ban and nothing else. Most bans have one, and then need no second set of rules."""
    for kind in ban.kinds:
        order = SymbolicOrder.of(kind)
        refusals = world.rules.refusals(kind, order.length)
        alone = all_of(one.when if one.clause is ban else ~one.when for one in refusals)
        if any(one.clause is ban for one in refusals) and world.possible(alone, [order], in_play=False):
            return True
    return False
