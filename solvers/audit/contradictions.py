"""One situation, with two verdicts or two values."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from ...model.engine.in_force import Rules
from ...model.engine.situation import OTHERWISE, Situation
from ...model.logic.evaluate import atoms, substitute
from ...model.logic.terms import TRUE, Sort, Symbol, Term, all_of, same_text
from ...model.rulebook.claims import Regardless
from ...model.rulebook.clauses import Case, Clause, Limit, Statement, Strength, bare, falls_under
from ...model.rulebook.messages import listed
from ...model.rulebook.orders import Kind
from ...model.rulebook.symbols import PLACE, UNIT, roles_in
from ..backends.search import irreducible
from .findings import Finding, Probe, Search, cite
from .symbolic import MOST_ORDERS, SymbolicOrder, SymbolicWorld

LONGEST_PATH = 3
_OPPOSED = {Strength.GUARANTEE: [Strength.BAN], Strength.DUTY: [Strength.BAN, Strength.OPTION]}


def contradictions(world: SymbolicWorld) -> Iterator[Probe]:
    """A probe for each pair of statements that could disagree."""
    rules = world.rules
    for kind in (*rules.game.kinds, *rules.game.acts):
        for claim in (one for one in rules.clauses(kind, *Strength) if not one.restates):
            search = Search.DUTIES if claim.strength is Strength.DUTY else Search.GUARANTEES
            for other in rules.clauses(
                kind, *_OPPOSED.get(Strength.GUARANTEE if claim.assured else claim.strength, [])
            ):
                if not any(falls_under(other.rule, number) for number in claim.saving):
                    key = (claim.instance_of or claim, other.instance_of or other)
                    yield Probe(search, key, partial(_two_verdicts, world, kind, claim, other))
            if claim.strength is Strength.GUARANTEE:
                yield Probe(search, (claim, kind), partial(_senseless, world, kind, claim))
            for limit in rules.limits if claim.strength is Strength.EXEMPTION else ():
                if PLACE in roles_in(limit.load) and not any(falls_under(limit.rule, n) for n in claim.saving):
                    ask = partial(_limited, world, kind, claim, limit)
                    yield Probe(Search.EXEMPTIONS, (claim, bare(limit.rule)), ask)
    for one, another in combinations(rules.each(Case), 2):
        if one.value is another.value and one.amount != another.amount:
            yield Probe(Search.TWO_VALUES, (one, another), partial(_two_values, world, one, another))
    for regardless in rules.each(Regardless):
        yield Probe(Search.REGARDLESS, regardless, partial(_makes_a_difference, world, regardless))


def _finding(one: Statement, other: Statement, summary: str, found: Situation, refused_by: str | None) -> Finding:
    return Finding("contradiction", (one, other), summary, tuple(found.in_words()), found, refused_by)


def _two_verdicts(world: SymbolicWorld, kind: Kind, claim: Clause, other: Clause) -> Finding | None:
    rules = world.rules
    # A guarantee is about one order. That the unit has had its order already is a limit, which it does not lift.
    first = all_of(~mark(UNIT) for mark in kind.gains)
    for length in range(1, LONGEST_PATH + 1) if kind.walks else [int(kind.aimed)]:
        order = SymbolicOrder.of(kind, length)
        both = rules.stands(claim, kind, length) & rules.stands(other, kind, length)
        nameable = all_of(~mark(UNIT) for mark in rules.game.unnamed if claim.strength is Strength.GUARANTEE)
        if found := world.find(both & first & nameable & world.sensible(order), [order]):
            requires = "requires" if claim.strength is Strength.DUTY else "allows"
            against = "forbids" if other.strength is Strength.BAN else "leaves to the player"
            summary = f"In some positions {cite(claim)} {requires} the same {kind.name} that {cite(other)} {against}."
            return _finding(claim, other, summary, found, other.rule)
    return None


def _senseless(world: SymbolicWorld, kind: Kind, claim: Clause) -> Finding | None:
    """A guarantee need not spell out what an order means, but must leave some order that means anything."""
    order = SymbolicOrder.of(kind)
    holds = world.rules.stands(claim, kind, order.length)
    premises = {
        one: ~world.rules.stands(one, kind, order.length) for one in world.rules.clauses(kind, Strength.PREMISE)
    }

    def blocked(some: list[Clause]) -> bool:
        return not world.possible(all_of([holds, *(premises[one] for one in some)]), [order])

    if not blocked(list(premises)) or not (found := world.find(holds, [order])):
        return None
    needed = irreducible(premises, blocked)
    summary = f"{cite(claim)} allows only {kind.name} orders that make no sense under {listed(map(cite, needed))}."
    fix = f"Change {claim.rule} so that it is about units and places that can have such an order, or delete it."
    facts = tuple(found.in_words())
    return Finding("contradiction", (claim, *needed), summary, facts, found, needed[0].rule, fix=fix)


def _limited(world: SymbolicWorld, kind: Kind, claim: Clause, limit: Limit) -> Finding | None:
    length = int(kind.aimed)
    order, stands = SymbolicOrder.of(kind), world.rules.stands(claim, kind, length)
    if not world.possible(limit.where & stands & (world.load(limit, [order]) > world.load(limit, [])), [order]):
        return None  # No such order adds to the load there, which is far quicker to see.
    covered = world.rules.legal(kind, length) & stands
    for count in range(1, MOST_ORDERS + 1):
        orders = [SymbolicOrder.of(kind, apart=True) for _ in range(count)]
        # A limit of nothing would be broken by one order, but is a ban by another name.
        binds = limit.where & (limit.bound >= 1) & (world.load(limit, []) <= limit.bound)
        broken = all_of([binds, world.load(limit, orders) > limit.bound, *(order(covered) for order in orders)])
        if found := world.find(broken, orders):
            summary = f"{cite(claim)} sets no limit on some {kind.name} orders, but {cite(limit)} limits them."
            return _finding(claim, limit, summary, found, limit.rule)
    return None


def disagree(rules: Rules, one: Case, other: Case) -> Term:
    """Where both cases decide their value, and differ."""
    if one.amount.sort is Sort.TRUTH:
        agree = one.amount.implies(other.amount) & other.amount.implies(one.amount)
    else:
        agree = same_text(one.amount, other.amount) if one.amount.sort is Sort.TEXT else one.amount.equals(other.amount)
    return rules.cases.decides(one) & rules.cases.decides(other) & getattr(one.value, "wanted", TRUE) & ~agree


def _two_values(world: SymbolicWorld, one: Case, other: Case) -> Finding | None:
    found = world.find(world.rules.expand(disagree(world.rules, one, other)))
    both = f"Two parts of {cite(one)}" if cite(one) == cite(other) else f"{cite(one)} and {cite(other)}"
    return _finding(one, other, f"{both} disagree about {one.value.name}.", found, None) if found else None


def _makes_a_difference(world: SymbolicWorld, claim: Regardless) -> Finding | None:
    """Two orders that differ only in what is said not to matter, of which one is legal and the other refused."""
    rules, order = world.rules, SymbolicOrder.of(claim.kind)
    instead: dict[Term, Term] = {
        atom: Symbol(f"{OTHERWISE}{atom.symbol.name}", atom.symbol.domain)(*atom.things) for atom in atoms(*claim.atoms)
    }
    twin_is_legal = substitute(rules.legal(claim.kind, order.length), instead)
    if not world.possible(rules.expand(claim.holds) & twin_is_legal & ~rules.legal(claim.kind, order.length), [order]):
        return None  # One question settles it for every refusal.
    for refusal in rules.refusals(claim.kind, order.length):
        if found := world.find(rules.expand(claim.holds) & twin_is_legal & refusal.when, [order]):
            other = refusal.clause
            if other.strength is Strength.PERMISSION:
                ways = rules.clauses(claim.kind, Strength.PERMISSION)
                other = next(way for way in ways if instead.keys() & atoms(rules.stands(way, claim.kind, order.length)))
            what = listed(dict.fromkeys(atom.symbol.name for atom in atoms(*claim.atoms)))
            summary = (
                f"By {cite(claim)}, this makes no difference to any {claim.kind.name}: {what}. "
                f"But {cite(other)} refuses one for just that reason."
            )
            return _finding(claim, other, summary, found, refusal.clause.rule)
    return None
