"""A table with a hole, a permission that can never be used, or a duty with no way to do it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from ...model.logic.terms import Term, all_of, any_of
from ...model.rulebook.claims import Promise
from ...model.rulebook.clauses import Case, Clause, Statement, Strength
from ...model.rulebook.messages import listed
from ...model.rulebook.orders import Kind
from ...model.rulebook.symbols import Value
from ...model.rulebook.user_rules import Setting
from ..backends.search import irreducible
from .contradictions import LONGEST_PATH
from .findings import Finding, Probe, Search, cite, readers_of
from .symbolic import SymbolicOrder, SymbolicWorld


def gaps(world: SymbolicWorld) -> Iterator[Probe]:
    """A probe for each value, promise, permission and duty."""
    rules = world.rules
    yield from holes(world, rules.each(Case))
    for promise in rules.each(Promise):
        ask = partial(_unusable, world, promise, promise.kind, rules.expand(promise.holds))
        yield Probe(Search.PROMISES, promise, ask)
    for permission in (one for one in rules.each(Clause) if one.strength is Strength.PERMISSION):
        yield Probe(Search.UNUSABLE, permission, partial(_never_used, world, permission))
    for kind in (*rules.game.kinds, *rules.game.acts):
        for duty in rules.clauses(kind, Strength.DUTY):
            yield Probe(Search.NO_WAY, (duty, kind), partial(_no_way_on, world, duty, kind))


def holes(world: SymbolicWorld, valued: Iterable[Case]) -> Iterator[Probe]:
    """A probe for each value that these cases speak of."""
    for value in dict.fromkeys(one.value for one in valued):
        if isinstance(value, Value):
            yield Probe(Search.HOLES, value, partial(_hole, world, value))


def _hole(world: SymbolicWorld, value: Value) -> Finding | None:
    cases = [case for case in world.rules.each(Case) if case.value is value]
    found = world.find(world.rules.expand(value.wanted & ~any_of(case.when for case in cases)))
    if found is None:
        return None
    relying: list[Statement] = []
    if any(isinstance(case, Setting) for case in cases):
        relying += (one for one in readers_of(value.name, world.rules.statements) if one not in cases)
    numbers = listed(dict.fromkeys(case.rule for case in cases))
    summary = f"In some positions, no case of {numbers} decides {value.name}."
    summary += f" That is needed by {listed(map(cite, relying))}." if relying else ""
    return Finding("gap", (*relying, *cases), summary, tuple(found.in_words()), found)


def _never_used(world: SymbolicWorld, permission: Clause) -> Finding | None:
    """A permission that is written once for several choices of an order is of use if any of them can use it."""
    found = _never_used_by_its_orders(world, permission)
    others = world.rules.each(Clause) if found and permission.instance_of else ()
    alike = (one for one in others if one.instance_of is permission.instance_of and one is not permission)
    return found if all(_never_used_by_its_orders(world, one) for one in alike) else None


def _never_used_by_its_orders(world: SymbolicWorld, permission: Clause) -> Finding | None:
    """Not by any of its kinds of order, with a path of any length."""
    found = None
    for kind in reversed(permission.kinds):
        for length in range(LONGEST_PATH, 0, -1) if kind.walks else [int(kind.aimed)]:
            if not (found := _unusable(world, permission, kind, world.rules.stands(permission, kind, length), length)):
                return None
    return found


def _unusable(
    world: SymbolicWorld, claim: Statement, kind: Kind, holds: Term, length: int | None = None
) -> Finding | None:
    order = SymbolicOrder.of(kind, length)
    obstacles: dict[Statement, Term] = {one.clause: ~one.when for one in world.rules.refusals(kind, order.length)}
    obstacles.update(world.unmarked(kind).items())

    def blocked(some: list[Statement]) -> bool:
        return not world.possible(all_of([holds, *(obstacles[one] for one in some)]), [order], in_play=False)

    if not blocked(list(obstacles)):
        return None
    needed = irreducible(obstacles, blocked)
    cause = f"because of {listed(map(cite, needed))}" if needed else "on any board"
    what = f"{kind.name} order" if kind in world.rules.game.kinds else kind.name
    summary = f"No {what} can ever make use of {cite(claim)}, {cause}."
    return Finding("gap", (claim, *needed), summary, ("Proved for every unit and place: there is no such order.",))


def _no_way_on(world: SymbolicWorld, duty: Clause, kind: Kind) -> Finding | None:
    rules, order = world.rules, SymbolicOrder.of(kind)
    for refusal in rules.refusals(kind, order.length):
        if refusal.clause.strength is Strength.PERMISSION:
            stuck = rules.stands(duty, kind, order.length) & refusal.when & world.sensible(order)
            if found := world.find(stuck, [order]):
                ways = rules.clauses(kind, Strength.PERMISSION)
                summary = f"In some positions {cite(duty)} requires a {kind.name} that no rule gives a way to make."
                fix = f"Say what happens in that position: excuse it in {duty.rule}, or allow the {kind.name} there."
                return Finding("gap", (duty, *ways), summary, tuple(found.in_words()), found, fix=fix)
    return None
