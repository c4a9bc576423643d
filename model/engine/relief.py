"""What an order that overrides a limit does to the counts that the limit reads, so that it can be left out of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Literal, TypeAlias

from ..dataclass import dataclass
from ..logic.evaluate import atoms, evaluate, polarities, substitute
from ..logic.terms import FALSE, TRUE, ZERO, Atom, Symbol, Term, if_, linear
from ..rulebook.clauses import Limit
from ..rulebook.orders import Kind, Weight
from ..rulebook.symbols import ORIGIN, PLACE, TARGET, UNIT, Census, Count, Mark, Role, Survey, Tally, rebind
from ..rulebook.user_rules import StandingLimit

Change: TypeAlias = Literal["brought", "added", "taken"]
"""A unit is `brought` to a place as it was before its order, and `added` with the marks that the order leaves."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Relief(Tally):
    """What the orders that override a limit have added to a count, or taken from it."""

    of: Symbol


class Reliever:
    """Rewrites one limit. `excused` tells when each kind of order overrides it, and those kinds gain `weights`."""

    def __init__(
        self,
        limit: Limit,
        excused: Mapping[Kind, Term],
        weights: Mapping[Kind, list[Weight]],
        expand: Callable[[Term], Term],
        expand_for: Callable[[Term, Kind], Term],
    ) -> None:
        self._limit, self._excused, self._weights = limit, excused, weights
        self._expand, self._expand_for = expand, expand_for
        self._made: dict[tuple[Symbol, bool, Change], Relief | None] = {}
        self._surveys: dict[Survey, Survey] = {}

    def sides(self, load: Term, bound: Term) -> tuple[Term, Term]:
        """The load, less what such orders bring to it, and the bound.

        A user's limit may be a minimum, or read other places or marks. It is then met too if it would be without them.
        """
        lighter = evaluate(load, lambda leaf: self._undone(leaf, "brought"))
        if not isinstance(self._limit, StandingLimit) or _is_on_arrivals(load, bound):
            return lighter, bound
        met = (load <= bound) | evaluate(load <= bound, self._without_them)
        return if_(met, 0, lighter), if_(met, 0, bound)

    def _without_them(self, count: Atom) -> Term:
        if not isinstance(survey := count.symbol, Survey):
            return self._undone(count, "added", "taken")
        if survey not in self._surveys:
            self._surveys[survey] = replace(survey, weight=evaluate(self._expand(survey.weight), self._without_them))
        return self._surveys[survey](*count.things)

    def _undone(self, count: Atom, *changes: Change) -> Term:
        if not isinstance(count.symbol, Census | Tally):
            return count
        return linear([(count, 1), *((self._relief(count, one), 1 if one == "taken" else -1) for one in changes)])

    def _relief(self, count: Atom, change: Change) -> Term:
        """How much of that change to the count is the work of such orders."""
        local = len(count.things) > 1
        if change == "brought" and isinstance(count.symbol, Census) and not local:
            return ZERO
        if (key := (count.symbol, local, change)) not in self._made:
            relief = Relief(f"{count.symbol.name} excused from {self._limit.rule}", of=count.symbol)
            found = [(kind, *one) for kind in self._excused for one in self._changes(kind, count.symbol, change)]
            for kind, role, amount in found:
                here = rebind(self._excused[kind], {PLACE: role}) if role else self._excused[kind]
                amount = self._expand_for(if_(here, amount, 0), kind)
                self._weights[kind].append(Weight(relief, role if local else None, amount))
            self._made[key] = relief if found else None
        return made(*count.things) if (made := self._made[key]) else ZERO

    def _changes(self, kind: Kind, count: Symbol, change: Change) -> Iterator[tuple[Role | None, Term]]:
        """Where, and by how much, one such order changes a census or a tally."""
        if not isinstance(count, Census):
            adding = (one for one in self._weights[kind] if one.tally is count and change != "taken")
            yield from ((one.role, one.amount) for one in adding)
            return
        before = self._expand(count.weight)
        marks = {**dict.fromkeys(kind.loses, FALSE), **dict.fromkeys(kind.gains, TRUE)}
        after = substitute(before, {mark(UNIT): borne for mark, borne in marks.items()})
        if kind.moves and change != "taken":
            yield TARGET, after if change == "added" else before
        elif change == "taken" and (kind.moves or kind.sends_to or after != before):
            yield ORIGIN, before
        elif change == "added" and not kind.sends_to and after != before:
            yield ORIGIN, after


def _is_on_arrivals(load: Term, bound: Term) -> bool:
    """Only an order that adds to a tally, or brings a unit to the limit's own place, can break it."""

    def is_simple(count: Atom) -> bool:
        if isinstance(census := count.symbol, Census):
            return count.things[0] is PLACE and not any(isinstance(one.symbol, Mark) for one in atoms(census.weight))
        return isinstance(count.symbol, Tally)

    counts = [(atom, rising) for atom, rising in polarities(load - bound) if isinstance(atom.symbol, Count)]
    return all(rising and is_simple(atom) and atom not in atoms(bound) for atom, rising in counts)
