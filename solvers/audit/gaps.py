"""A table with a hole, a permission that can never be used, or a duty with no way to do it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ...model.core.claims import Promise, Reliance
from ...model.core.clauses import Case, Clause, Statement, Strength
from ...model.core.orders import Kind
from ...model.core.symbols import Value
from ...model.core.wording import listed
from ...model.logic.terms import Term, all_of, any_of
from ..conflicts import irreducible
from .bench import Bench, Cast
from .contradictions import LONGEST_PATH
from .findings import Finding, Probe, quote


def gaps(bench: Bench) -> Iterator[Probe]:
    rules = bench.rules
    for value in dict.fromkeys(
        [*(one.value for one in rules.each(Case)), *(one.value for one in rules.each(Reliance))]
    ):
        yield Probe(value, partial(_hole, bench, value))
    for promise in rules.each(Promise):
        yield Probe(promise, partial(_unusable, bench, promise, promise.kind, rules.expand(promise.holds)))
    for permission in (one for one in rules.each(Clause) if one.strength is Strength.PERMISSION):
        yield Probe(permission, partial(_never_used, bench, permission))
    for kind in (*rules.game.kinds, *rules.game.acts):
        for duty in rules.clauses(kind, Strength.DUTY):
            yield Probe((duty, kind), partial(_no_way_on, bench, duty, kind))


def _hole(bench: Bench, value: Value) -> Finding | None:
    cases = [case for case in bench.rules.each(Case) if case.value is value]
    found = bench.find(bench.rules.expand(value.wanted & ~any_of(case.when for case in cases)))
    if found is None:
        return None
    relying = [one for one in bench.rules.each(Reliance) if one.value is value]
    cause = f"The cases of {listed(dict.fromkeys(case.rule for case in cases))} leave" if cases else "The rules leave"
    summary = f"{cause} a situation with no answer for: {value.name}."
    summary += "".join(f" {quote(one)} needs one." for one in relying)
    return Finding("gap", (*relying, *cases), summary, tuple(found.in_words()), found)


def _never_used(bench: Bench, permission: Clause) -> Finding | None:
    """Not by any of its kinds of order, with a path of any length."""
    found = None
    for kind in reversed(permission.kinds):
        for length in range(LONGEST_PATH, 0, -1) if kind.walks else [int(kind.aimed)]:
            if not (found := _unusable(bench, permission, kind, bench.rules.stands(permission, kind, length), length)):
                return None
    return found


def _unusable(bench: Bench, claim: Statement, kind: Kind, holds: Term, length: int | None = None) -> Finding | None:
    cast = Cast.of(kind, length)
    obstacles: dict[Statement, Term] = {one.clause: ~one.when for one in bench.rules.refusals(kind, cast.length)}
    obstacles.update(bench.unmarked(kind).items())

    def blocked(some: list[Statement]) -> bool:
        return not bench.possible(all_of([holds, *(obstacles[one] for one in some)]), [cast], in_play=False)

    if not blocked(list(obstacles)):
        return None
    needed = irreducible(obstacles, blocked)
    cause = f"because of {listed(map(quote, needed))}" if needed else "on any board"
    summary = (
        f"No {kind.name}{' order' * (kind in bench.rules.game.kinds)} can ever make use of {quote(claim)}, {cause}."
    )
    return Finding("gap", (claim, *needed), summary, ("Proved for every unit and place: there is no such order.",))


def _no_way_on(bench: Bench, duty: Clause, kind: Kind) -> Finding | None:
    rules, cast = bench.rules, Cast.of(kind)
    for refusal in rules.refusals(kind, cast.length):
        if refusal.clause.strength is Strength.PERMISSION:
            stuck = rules.stands(duty, kind, cast.length) & refusal.when & bench.sensible(cast)
            if found := bench.find(stuck, [cast]):
                ways = rules.clauses(kind, Strength.PERMISSION)
                summary = f"{quote(duty)} can be required where {listed(map(quote, ways))} gives no way to do it."
                return Finding("gap", (duty, *ways), summary, tuple(found.in_words()), found)
    return None
