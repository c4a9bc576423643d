"""Contradictions in the rules in force: a guarantee that meets a ban or a limit which it does not override.

The search is over every possible unit and place. Nothing is known but the game's axioms.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..model.core.clauses import Clause, Limit, Strength, falls_under
from ..model.core.in_force import Rules
from ..model.core.orders import Kind
from ..model.core.symbols import ORIGIN, OTHER, PLACE, SAME, TARGET, UNIT, Binding, Role, Tally, rebind
from ..model.logic.evaluate import atoms, substitute
from ..model.logic.terms import Plain, Term, all_of, if_, total
from .backends.z3_facts import Possibilities

MOST_ORDERS = 3
"""A limit is searched over up to so many orders at once."""


@dataclass(frozen=True)
class Clash:
    guarantee: Clause
    against: Clause | Limit
    kind: Kind
    orders: int
    """The fewest orders that show it."""
    witness: dict[str, Plain]


def clashes(rules: Rules) -> list[Clash]:
    """One clash for each pair of clauses that has any."""
    found: dict[tuple[Clause, Clause | Limit], Clash] = {}
    for kind in rules.game.kinds:
        for guarantee in rules.clauses(kind, Strength.GUARANTEE, Strength.EXEMPTION):
            for clash in (*_with_bans(rules, kind, guarantee), *_with_limits(rules, kind, guarantee)):
                found.setdefault((guarantee, clash.against), clash)
    return list(found.values())


def _with_bans(rules: Rules, kind: Kind, guarantee: Clause) -> Iterator[Clash]:
    if guarantee.strength is not Strength.GUARANTEE:
        return
    length = int(kind.aimed)
    refusals = rules.refusals(kind, length)
    sensible = all_of(~one.when for one in refusals if one.clause.strength is Strength.PREMISE)
    for refusal in refusals:
        if refusal.clause.strength is Strength.BAN:
            meeting = rules.expand(guarantee.holds(length)) & sensible & refusal.when
            if witness := _witness(rules, meeting, [ORIGIN, TARGET]):
                yield Clash(guarantee, refusal.clause, kind, 1, witness)


def _with_limits(rules: Rules, kind: Kind, guarantee: Clause) -> Iterator[Clash]:
    """A house `permit` lifts no limit unless it says so, so only a "no limit" can meet one."""
    if guarantee.strength is not Strength.EXEMPTION:
        return
    length = int(kind.aimed)
    covered = rules.legal(kind, length) & rules.expand(guarantee.holds(length))
    for limit in rules.limits:
        if any(falls_under(limit.rule, number) for number in guarantee.saving):
            continue
        for count in range(1, MOST_ORDERS + 1):
            casts = [{role: Role(f"{role} {number + 1}") for role in (UNIT, ORIGIN, TARGET)} for number in range(count)]
            before, after = _load(rules, kind, limit, []), _load(rules, kind, limit, casts)
            broken = limit.where & (before <= limit.bound) & (after > limit.bound)
            places = [PLACE, *(cast[role] for cast in casts for role in (ORIGIN, TARGET))]
            if witness := _witness(rules, all_of([broken, *(rebind(covered, cast) for cast in casts)]), places):
                yield Clash(guarantee, limit, kind, count, witness)
                break


def _load(rules: Rules, kind: Kind, limit: Limit, casts: Sequence[Binding]) -> Term:
    """The limit's load at its place, if these open orders are the only ones."""

    def tallied(tally: Tally) -> Term:
        shares = [
            if_(SAME(weight.role, PLACE), weight.amount, 0) if weight.role else weight.amount
            for weight in rules.weights(kind)
            if weight.tally is tally
        ]
        return total(rebind(share, cast) for cast in casts for share in shares)

    tallies = {atom: tallied(atom.symbol) for atom in atoms(limit.load) if isinstance(atom.symbol, Tally)}
    return substitute(limit.load, dict(tallies.items()))


def _witness(rules: Rules, formula: Term, places: list[Role]) -> dict[str, Plain]:
    axioms = (rebind(axiom, {PLACE: a, OTHER: b}) for axiom in rules.game.axioms for a in places for b in places)
    world = Possibilities(axioms)
    return {repr(atom): world.value(atom) for atom in atoms(formula)} if world.allow(formula) else {}
