"""One situation, with two verdicts or two values."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations

from ...model.core.claims import Regardless
from ...model.core.clauses import Case, Clause, Limit, Statement, Strength, bare, falls_under
from ...model.core.orders import Kind
from ...model.core.situation import Situation
from ...model.core.symbols import PLACE, UNIT, roles_in
from ...model.core.wording import listed
from ...model.logic.evaluate import atoms, substitute
from ...model.logic.terms import Symbol, Term, Texts, all_of
from ..conflicts import irreducible
from .bench import Bench, Cast
from .findings import Finding, Probe, quote

MOST_ORDERS = 3
"""A limit is searched over up to so many orders at once."""
LONGEST_PATH = 3


def contradictions(bench: Bench) -> Iterator[Probe]:
    rules = bench.rules
    for kind in (*rules.game.kinds, *rules.game.acts):
        for claim in (one for one in rules.clauses(kind, *Strength) if not one.restates):
            opposed = {
                Strength.GUARANTEE: [Strength.BAN],
                Strength.DUTY: [Strength.BAN, Strength.OPTION],
            }.get(claim.strength, [])
            for other in rules.clauses(kind, *opposed):
                yield Probe((claim, other), partial(_two_verdicts, bench, kind, claim, other))
            if claim.strength is Strength.GUARANTEE:
                yield Probe((claim, kind), partial(_senseless, bench, kind, claim))
            for limit in rules.limits if claim.strength is Strength.EXEMPTION else ():
                if PLACE in roles_in(limit.load) and not any(falls_under(limit.rule, n) for n in claim.saving):
                    yield Probe((claim, bare(limit.rule)), partial(_limited, bench, kind, claim, limit))
    for one, another in combinations(rules.each(Case), 2):
        if one.value is another.value and one.amount != another.amount:
            yield Probe((one, another), partial(_two_values, bench, one, another))
    for regardless in rules.each(Regardless):
        yield Probe(regardless, partial(_makes_a_difference, bench, regardless))


def _finding(one: Statement, other: Statement, clash: str, found: Situation, refused: bool = False) -> Finding:
    summary = f"{quote(one)} and {quote(other)} {clash}."
    return Finding(
        "contradiction", (one, other), summary, tuple(found.in_words()), found, other.rule if refused else None
    )


def _two_verdicts(bench: Bench, kind: Kind, claim: Clause, other: Clause) -> Finding | None:
    rules = bench.rules
    # A guarantee is about one order. That the unit has had its order already is a limit, which it does not lift.
    first = all_of(~mark(UNIT) for mark in kind.gains)
    for length in range(1, LONGEST_PATH + 1) if kind.walks else [int(kind.aimed)]:
        cast = Cast.of(kind, length)
        both = rules.stands(claim, kind, length) & rules.stands(other, kind, length)
        nameable = all_of(~mark(UNIT) for mark in rules.game.unnamed if claim.strength is Strength.GUARANTEE)
        if found := bench.find(both & first & nameable & bench.sensible(cast), [cast]):
            required = "require" if claim.strength is Strength.DUTY else "allow"
            against = "forbid" if other.strength is Strength.BAN else "leave open"
            return _finding(claim, other, f"can {required} and {against} the same {kind.name}", found, refused=True)
    return None


def _senseless(bench: Bench, kind: Kind, claim: Clause) -> Finding | None:
    """A guarantee need not spell out what an order means, but must leave some order that means anything."""
    cast = Cast.of(kind)
    holds = bench.rules.stands(claim, kind, cast.length)
    premises = {one: ~bench.rules.stands(one, kind, cast.length) for one in bench.rules.clauses(kind, Strength.PREMISE)}

    def blocked(some: list[Clause]) -> bool:
        return not bench.possible(all_of([holds, *(premises[one] for one in some)]), [cast])

    if not blocked(list(premises)) or not (found := bench.find(holds, [cast])):
        return None
    needed = irreducible(premises, blocked)
    summary = f"{quote(claim)} allows only orders that are ruled out by {listed(map(quote, needed))}."
    return Finding("contradiction", (claim, *needed), summary, tuple(found.in_words()), found, needed[0].rule)


def _limited(bench: Bench, kind: Kind, claim: Clause, limit: Limit) -> Finding | None:
    length = int(kind.aimed)
    covered = bench.rules.legal(kind, length) & bench.rules.stands(claim, kind, length)
    for count in range(1, MOST_ORDERS + 1):
        casts = [Cast.of(kind, apart=True) for _ in range(count)]
        # A limit of nothing would be broken by one order, but is a ban by another name.
        binds = limit.where & (limit.bound >= 1) & (bench.load(limit, []) <= limit.bound)
        broken = all_of([binds, bench.load(limit, casts) > limit.bound, *(cast(covered) for cast in casts)])
        if found := bench.find(broken, casts):
            return _finding(
                claim, limit, f"lift and impose a limit on the same {kind.name} orders", found, refused=True
            )
    return None


def _two_values(bench: Bench, one: Case, other: Case) -> Finding | None:
    textual = isinstance(one.value.domain, Texts)
    agree = one.amount.is_(other.amount) if textual else one.amount.equals(other.amount)
    found = bench.find(bench.rules.expand(one.when & other.when & one.value.wanted & ~agree))
    return _finding(one, other, f"give two answers for: {one.value.name}", found) if found else None


def _makes_a_difference(bench: Bench, claim: Regardless) -> Finding | None:
    """Two orders that differ only in what is said not to matter, of which one is legal and the other refused."""
    rules, cast = bench.rules, Cast.of(claim.kind)
    instead: dict[Term, Term] = {
        atom: Symbol(f"{atom.symbol.name} (in the legal twin)", atom.symbol.domain)(*atom.things)
        for atom in atoms(*claim.atoms)
    }
    twin_is_legal = substitute(rules.legal(claim.kind, cast.length), instead)
    for refusal in rules.refusals(claim.kind, cast.length):
        if found := bench.find(rules.expand(claim.holds) & twin_is_legal & refusal.when, [cast]):
            other = refusal.clause
            if other.strength is Strength.PERMISSION:
                ways = rules.clauses(claim.kind, Strength.PERMISSION)
                other = next(way for way in ways if instead.keys() & atoms(rules.stands(way, claim.kind, cast.length)))
            finding = _finding(claim, other, f"disagree on what matters to the same {claim.kind.name}", found)
            return replace(finding, refused_by=refusal.clause.rule)
    return None
