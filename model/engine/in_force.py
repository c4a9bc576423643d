"""The rules in force: the printed clauses with rulings and house rules laid over them, joined into formulas.

Everything that judges, plans or audits reads the formulas made here.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import TypeAlias, TypeVar

from ..logic.caching import cached_method
from ..logic.evaluate import atoms, evaluate, substitute
from ..logic.terms import FALSE, ZERO, Atom, Symbol, Term, all_of, any_of, if_
from ..rulebook.book import Rulebook
from ..rulebook.claims import Lapse
from ..rulebook.clauses import Case, Charge, Clause, Fault, Limit, Statement, Strength, bare, overrides
from ..rulebook.orders import Kind, Weight
from ..rulebook.path_rules import PathRule
from ..rulebook.symbols import PLACE, TARGET, Census, Role, Tally, Value, rebind

S = TypeVar("S", bound=Statement)
PathRules: TypeAlias = tuple[list[tuple[PathRule, Term]], Term]


@dataclass(frozen=True)
class Refusal:
    """One way in which an order can be refused: where `when` holds, it breaks this clause."""

    clause: Clause
    when: Term


@dataclass(frozen=True, eq=False, kw_only=True)
class Relief(Tally):
    """The part of a count that is taken off a limit's load, since its orders override the limit."""

    of: Symbol


@lru_cache(maxsize=20_000)
def _has_values(subject: Term) -> bool:
    return any(isinstance(atom.symbol, Value) for atom in atoms(subject))


@lru_cache(maxsize=32)
def _expansions(cases: tuple[Case, ...]) -> dict[Term, Term]:
    """What terms come to under these cases. Most rulings change no case, so their rules can share the work."""
    return {}


class Rules:
    """Some statements of a game, joined into formulas. The bans, limits and faults of `waived` numbers are left out."""

    def __init__(self, game: Rulebook, statements: Sequence[Statement], waived: Collection[str] = ()) -> None:
        self.game = game
        self._waived = waived
        self.statements = statements
        self._cases = self.each(Case)
        self._expanded = _expansions(tuple(self._cases))
        self._clauses: dict[Kind, list[Clause]] = {kind: [] for kind in (*self.game.kinds, *self.game.acts)}
        for clause in self.each(Clause):
            for kind in clause.kinds:
                self._clauses[kind].append(clause)
        self.lapsing = frozenset(mark.name for lapse in self.each(Lapse) for mark in lapse.marks)
        """The marks that come off when a turn ends."""
        self._weights: dict[Kind, list[Weight]] = {
            kind: [replace(weight, amount=self.expand(weight.amount)) for weight in self._charges(kind)]
            for kind in self.game.kinds
        }
        self.spent = self.expand(self.game.spent)
        self.funds = ZERO if self.game.funds is None else self.expand(self.game.funds)
        self._overriding = [kind for kind in self.game.kinds if any(one.overrides for one in self._clauses[kind])]
        house_rules = set(self.each(Clause)).difference(game.statements)
        self.overrides_anything = any(one.overrides for one in house_rules)
        self.limits = [self._relieved(one) for one in self.each(Limit) if one.firm or bare(one.rule) not in waived]

    def each(self, sort: type[S]) -> list[S]:
        """The statements of one class."""
        return [statement for statement in self.statements if isinstance(statement, sort)]

    def clauses(self, kind: Kind, *strengths: Strength) -> list[Clause]:
        return [clause for clause in self._clauses[kind] if clause.strength in strengths]

    @cached_property
    def faults(self) -> list[Fault]:
        kept = (fault for fault in self.each(Fault) if bare(fault.rule) not in self._waived)
        return [replace(fault, holds=self.expand(fault.holds)) for fault in kept]

    @cached_method
    def refusals(self, kind: Kind, length: int) -> list[Refusal]:
        """Each way in which such an order can be refused: premises, then bans, then for want of a permission."""
        found = [replace(one, when=self.expand(one.when)) for one in self._find_refusals(kind, length)]
        return [one for one in found if one.when is not FALSE]

    @cached_method
    def legal(self, kind: Kind, length: int) -> Term:
        """When one such order is legal, limits aside."""
        return all_of(~refusal.when for refusal in self.refusals(kind, length))

    @cached_method
    def path_rules(self, kind: Kind) -> PathRules | None:
        """What the rules say of each step of such an order, with when it is overridden; and what they say of its ends.

        None if they are not said step by step.
        """
        found = []
        for clause in self._clauses[kind]:
            firm = clause.strength is Strength.PREMISE
            if (one := clause.path_rule) and (firm or bare(clause.rule) not in self._waived):
                parts = one.barred, one.stops, one.cost, one.allowance - one.setting_out
                path_rule = PathRule(*map(self.expand, parts))
                found.append((path_rule, FALSE if firm else self.expand(self._overridden(clause, kind, 1))))
        if not found:
            return None
        return found, all_of(~one.when for one in self.refusals(kind, 1) if not one.clause.path_rule)

    def stands(self, clause: Clause, kind: Kind, length: int) -> Term:
        """Where a clause holds, and nothing overrides it."""
        return self.expand(clause.holds(length) & ~self._overridden(clause, kind, length))

    def weights(self, kind: Kind) -> list[Weight]:
        """All that one such order adds to tallies: by its declaration, by charges, and as relief from limits."""
        return self._weights.get(kind, [])

    def expand(self, subject: Term) -> Term:
        """Put the cases in force in place of each value. Of two that overlap the first counts; with none it is 0."""

        def lookup(leaf: Atom) -> Term:
            if not isinstance(leaf.symbol, Value):
                return leaf
            amount: Term = ZERO
            for case in reversed(self._cases):
                if case.value is leaf.symbol:
                    amount = if_(case.when, case.amount, amount)
            return rebind(self.expand(amount), dict(zip(leaf.symbol.roles, leaf.things, strict=True)))

        found = self._expanded.get(subject)
        if found is None:
            if not _has_values(subject):
                return subject
            found = self._expanded[subject] = evaluate(subject, lookup)
        return found

    def _charges(self, kind: Kind) -> list[Weight]:
        charged = (weight for charge in self.each(Charge) if kind in charge.kinds for weight in charge.weights)
        return [*kind.adds, *charged]

    def _overridden(self, statement: Statement, kind: Kind, length: int) -> Term:
        """Where some clause overrides the statement, which it does only where it holds itself."""
        clauses = (clause for clause in self._clauses[kind] if clause.overrides and overrides(clause, statement))
        return any_of(clause.holds(length) for clause in clauses)

    def _find_refusals(self, kind: Kind, length: int) -> Iterator[Refusal]:
        for premise in self.clauses(kind, Strength.PREMISE):
            yield Refusal(premise, premise.holds(length))
        bans = self.clauses(kind, Strength.BAN)
        for ban in bans:
            if bare(ban.rule) not in self._waived:
                yield Refusal(ban, ban.holds(length) & ~self._overridden(ban, kind, length))
        permissions = self.clauses(kind, Strength.PERMISSION)
        if permissions and not any(bare(clause.rule) in self._waived for clause in permissions):
            ways = (*permissions, *self.clauses(kind, Strength.GUARANTEE))
            # What a waived ban forbade, a permission must not go on refusing under another number.
            excused = (ban for ban in bans if bare(ban.rule) in self._waived)
            yield Refusal(permissions[0], ~any_of(clause.holds(length) for clause in (*ways, *excused)))

    def _relieved(self, limit: Limit) -> Limit:
        """The limit, with the weight of the orders that override it taken off its load."""
        load = self.expand(limit.load)
        net: dict[Term, Term] = {}
        for atom in atoms(load):
            relief = Relief(f"{atom.symbol.name} excused from {limit.rule}", of=atom.symbol)
            for kind in () if limit.firm else self._overriding:
                excused = self._overridden(limit, kind, 1)
                for role, amount in self._bearing(kind, atom) if excused is not FALSE else ():
                    here = rebind(excused, {PLACE: role}) if role else excused
                    self._weights[kind].append(Weight(relief, role, self.expand(if_(here, amount, 0))))
                    net[atom] = atom - relief(*atom.things)
        return replace(limit, load=substitute(load, net) if net else load, bound=self.expand(limit.bound))

    def _bearing(self, kind: Kind, atom: Atom) -> list[tuple[Role | None, Term]]:
        """Where, and by how much, such an order adds to a census or a tally."""
        if isinstance(atom.symbol, Census):
            return [(TARGET, atom.symbol.weight)] if kind.moves else []
        return [(weight.role, weight.amount) for weight in self._weights[kind] if weight.tally is atom.symbol]
