"""Puts the cases in force in place of the values that rules read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from ..logic.caching import cached_method
from ..logic.evaluate import atoms, evaluate
from ..logic.terms import ZERO, Atom, Symbol, Term, any_of, either
from ..rulebook.clauses import Case, falls_under
from ..rulebook.symbols import PLACE, UNIT, Fact, Role, Step, Thing, Value, rebind, roles_in
from ..rulebook.user_rules import MOMENT, Setting, as_stated


def roles_of(value: Symbol) -> tuple[Role, ...]:
    """The roles that the cases of a value, or of a fact about a unit or a place, speak of."""
    if isinstance(value, Fact):
        return tuple(UNIT if thing is Thing.UNIT else PLACE for thing in value.of)
    assert isinstance(value, Value)
    return value.roles


class Cases:
    """The cases of every value. Of two that overlap the first counts, unless the other beats it; with none it is 0."""

    def __init__(self, cases: Sequence[Case]) -> None:
        self._of: dict[Symbol, list[Case]] = {}
        for case in cases:
            self._of.setdefault(case.value, []).append(case)
        self._bits = reduce(or_, (symbol.bit for symbol in self._of), Value.bit)
        self._has_house_rules = any(isinstance(case, Setting) and case.house_rule for case in cases)

    def decides(self, case: Case) -> Term:
        """Where the case holds, and none that beats it does."""
        return case.when & ~any_of(other.when for other in self._of[case.value] if self._beats(other, case))

    @cached_method
    def house_settings(self, subject: Term) -> list[tuple[Setting, Term]]:
        """The house rules' cases that a term reads, directly or through the game's own, each with when it does."""
        return list(self._house_settings(subject)) if self._has_house_rules else []

    def _house_settings(self, subject: Term) -> Iterator[tuple[Setting, Term]]:
        for leaf in atoms(subject):
            for case in self._of.get(leaf.symbol, ()):
                things = dict(zip(roles_of(leaf.symbol), leaf.things, strict=True))
                decides = rebind(self.decides(case), things)
                if isinstance(case, Setting) and case.house_rule:
                    yield case, decides
                else:
                    yield from ((one, decides & when) for one, when in self.house_settings(rebind(case.amount, things)))

    @cached_method
    def expand(self, subject: Term) -> Term:
        """The term with no value left in it."""
        if self._bits != Value.bit and not any(map(self._has_cases, atoms(subject))):  # Some fact has cases.
            return subject
        return evaluate(subject, self._look_up, self._bits)

    @cached_method
    def expand_at(self, subject: Term, moment: Step) -> Term:
        """As `expand`, with this step as `MOMENT`."""
        found = self.expand(subject)
        return rebind(found, {MOMENT: moment}) if MOMENT in roles_in(found) else found

    def _beats(self, one: Case, other: Case) -> bool:
        """Of two cases that override each other, neither wins."""
        house = [isinstance(case, Setting) and case.house_rule for case in (one, other)]
        return house[0] if house[0] != house[1] else self._overrides(one, other) and not self._overrides(other, one)

    def _overrides(self, one: Case, other: Case) -> bool:
        """A number that one of the value's cases has means just that case. Any other means all those under it."""
        own = {case.rule for case in self._of[one.value]}
        numbers = one.overrides if isinstance(one, Setting) else ()
        return any(other.rule == number if number in own else falls_under(other.rule, number) for number in numbers)

    def _has_cases(self, atom: Atom) -> bool:
        return isinstance(atom.symbol, Value) or atom.symbol in self._of

    @cached_method
    def _look_up(self, leaf: Atom) -> Term:
        if not self._has_cases(leaf):
            return leaf
        return rebind(self._meaning(leaf.symbol), dict(zip(roles_of(leaf.symbol), leaf.things, strict=True)))

    @cached_method
    def _meaning(self, value: Symbol) -> Term:
        amount: Term = as_stated(value)(*roles_of(value)) if isinstance(value, Fact) else ZERO
        for case in reversed(self._of.get(value, ())):
            amount = either(self.decides(case), case.amount, amount)
        return self.expand(amount)
