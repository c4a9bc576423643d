"""The rules in force: the printed clauses with rulings and house rules laid over them, joined into formulas.

Everything that judges, plans or audits reads the formulas made here.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import fields, replace
from functools import cache, cached_property, lru_cache
from typing import Any, TypeAlias, TypeVar

from ..dataclass import dataclass
from ..logic.caching import cached_method
from ..logic.evaluate import atoms
from ..logic.terms import FALSE, TRUE, ZERO, Term, all_of, any_of, if_, linear
from ..rulebook.book import Rulebook
from ..rulebook.claims import Lapse
from ..rulebook.clauses import Case, Charge, Clause, Fault, Limit, Statement, Strength, bare, falls_under, overrides
from ..rulebook.orders import Kind, Weight
from ..rulebook.path_rules import PathRule
from ..rulebook.symbols import NOW, PLACE, Census, Count, ExpiringMark, Step, roles_in
from ..rulebook.user_rules import (
    CHARGED,
    EARNED,
    FORFEITED,
    REFUNDED,
    Carry,
    Drop,
    PathWeight,
    StandingLimit,
    WholePathClause,
)
from .relief import Reliever
from .values import Cases

S = TypeVar("S", bound=Statement)
PathRules: TypeAlias = tuple[list[tuple[PathRule, Term]], Term]


@dataclass(frozen=True)
class Refusal:
    """One way in which an order can be refused: where `when` holds, it breaks this clause."""

    clause: Clause
    when: Term


_cases = lru_cache(maxsize=32)(Cases)
"""Most rulings change no case, so their rules can share the work of expanding terms."""


class Rules:
    """Some statements of a game, joined into formulas. The bans, limits and faults of `waived` numbers are left out."""

    def __init__(self, game: Rulebook, statements: Sequence[Statement], waived: Collection[str] = ()) -> None:
        self.game = game
        self._waived = waived
        dropped = [number for one in statements if isinstance(one, Drop) and one.when is TRUE for number in one.numbers]
        self.statements = [one for one in statements if not _is_dropped(one, dropped)] if dropped else statements
        self._by_class: dict[type, list[Any]] = {}
        self._drops = self.each(Drop)
        self.cases = _cases(tuple(self.each(Case)))
        self._phase_starts = {step: steps[0] for steps in game.phases.values() for step in steps}
        self._clauses: dict[Kind, list[Clause]] = {kind: [] for kind in (*self.game.kinds, *self.game.acts)}
        for clause in self.each(Clause):
            for kind in clause.kinds:
                self._clauses[kind].append(clause)
        self.lapsing = frozenset(mark.name for lapse in self.each(Lapse) for mark in lapse.marks)
        """The marks that come off when a turn ends."""
        gained = (mark for kind in game.kinds for mark in kind.gains)
        self.expiring = {mark.name: mark for mark in gained if isinstance(mark, ExpiringMark)}
        """Those that may come off then."""
        self._weights = {kind: [self._expanded(one, kind) for one in kind.adds] for kind in game.kinds}
        for charge in self.each(Charge):
            for kind in (kind for kind in charge.kinds if kind in self._weights):
                self._weights[kind] += (self._expanded(one, kind) for one in charge.weights)
        self.carried = (*game.carried, *(weight for one in self.each(Carry) for weight in one.weights))
        """What is added to tallies as each turn ends."""
        kept = {one.tally for weights in (self.carried, *self._weights.values()) for one in weights}
        self._charged, self._earned = (
            linear((tally(NOW), sign) for tally, sign in zip(pair, (1, -1), strict=True) if tally in kept)
            for pair in ((CHARGED, REFUNDED), (EARNED, FORFEITED))
        )
        self.spent = self.expand(game.spent) + self._charged
        self.funds = ZERO if game.funds is None else self.expand(game.funds) + self._earned
        self._overriding = [one for one in self.each(Clause) if one.overrides]
        house_rules = set(statements).difference(game.statements)
        self.overrides_anything = any(
            isinstance(one, Drop | Case) or getattr(one, "overrides", ()) for one in house_rules
        )
        self.as_written: dict[Limit, Limit] = {}
        """For each of the `limits`, the statement that it was made from."""
        self.limits = [self._in_force(one) for one in self.each(Limit) if one.firm or bare(one.rule) not in waived]

    def limits_after(self, phase: str, among: Collection[Limit] = ()) -> list[Limit]:
        """Those to read as a phase ends, or with none on the opening position: the standing ones, and any `among`."""
        last = phase == self.game.steps[-1].phase
        return [
            one
            for one in self.limits
            if ((last or not one.at_turn_end) if isinstance(one, StandingLimit) else one in among)
        ]

    def each(self, sort: type[S]) -> list[S]:
        """The statements of one class."""
        if sort not in self._by_class:
            self._by_class[sort] = [statement for statement in self.statements if isinstance(statement, sort)]
        return list(self._by_class[sort])

    def clauses(self, kind: Kind, *strengths: Strength) -> list[Clause]:
        return [clause for clause in self._clauses[kind] if clause.strength in strengths]

    @cached_property
    def censuses(self) -> list[Census]:
        """The game's own, and any others that a limit is on."""
        read = (atom.symbol for limit in self.limits if isinstance(limit, StandingLimit) for atom in atoms(limit.load))
        return list(dict.fromkeys([*self.game.censuses, *(one for one in read if isinstance(one, Census))]))

    @cached_property
    def faults(self) -> list[Fault]:
        kept = (fault for fault in self.each(Fault) if bare(fault.rule) not in self._waived)
        each = ((fault, self.expand(fault.holds)) for fault in kept)
        return [fault if holds is fault.holds else replace(fault, holds=holds) for fault, holds in each]

    @cached_method
    def refusals(self, kind: Kind, length: int) -> list[Refusal]:
        """Each way in which such an order can be refused: premises, then bans, then for want of a permission."""
        found = [Refusal(one.clause, self.expand(one.when, kind)) for one in self._find_refusals(kind, length)]
        return [one for one in found if one.when is not FALSE]

    @cached_method
    def legal(self, kind: Kind, length: int) -> Term:
        """When one such order is legal, limits aside."""
        return all_of(~refusal.when for refusal in self.refusals(kind, length))

    @cached_method
    def reads_whole_paths(self, kind: Kind) -> bool:
        """Some rule on such an order may say anything of its path, so no short cut in finding one is safe."""
        read = (*self._clauses[kind], *self.weights(kind))
        return any(isinstance(one, WholePathClause | PathWeight) for one in read)

    @cached_method
    def legal_so_far(self, kind: Kind, length: int) -> Term:
        """The part of `legal` that lasts: if no path of this length meets it, no longer path is legal."""
        whole = [one for one in self._clauses[kind] if isinstance(one, WholePathClause)]

        def lasts(clause: Clause) -> bool:
            if clause.strength is Strength.PERMISSION:
                return not whole
            lifted = clause.strength is Strength.BAN and any(overrides(one, clause) for one in whole)
            return not lifted and clause not in whole

        return all_of(~one.when for one in self.refusals(kind, length) if lasts(one.clause))

    @cached_method
    def one_by_one(self, kind: Kind) -> str:
        """How to write such orders so that each follows the last, if some rule on their paths makes that matter."""
        return max((one.path_rule.one_by_one for one in self._clauses[kind] if one.path_rule), default="")

    def allowances(self, kind: Kind) -> Iterator[PathRule]:
        """The costs of a step, each with the most that a path may come to, where nothing can lift that."""
        for clause in self.clauses(kind, Strength.PREMISE, Strength.BAN):
            lifted = bare(clause.rule) in self._waived or any(overrides(one, clause) for one in self._clauses[kind])
            stands = clause.strength is Strength.PREMISE or not lifted
            if stands and (one := clause.path_rule) and one.cost is not ZERO:
                cost, allowance = (self.expand(part, kind) for part in (one.cost, one.allowance - one.setting_out))
                yield PathRule(cost=cost, allowance=allowance)

    def price_of_a_path(self, kind: Kind, length: int) -> Term:
        """The part of what such an order costs that hangs on the places along the way."""
        weights = (one for one in self.weights(kind) if isinstance(one, PathWeight))
        return linear((one.along(length), -1 if one.tally is REFUNDED else 1) for one in weights)

    @cached_method
    def path_rules(self, kind: Kind) -> PathRules | None:
        """What the rules say of each step of such an order, with when it is overridden; and what they say of its ends.

        None if they are not said step by step.
        """
        found = []
        for clause in self._clauses[kind]:
            firm = clause.strength is Strength.PREMISE
            if (one := clause.path_rule) and (firm or bare(clause.rule) not in self._waived):
                parts = one.barred, one.stops, one.cost, one.allowance - one.setting_out, ZERO, one.any_one_step
                path_rule = PathRule(*(self.expand(part, kind) for part in parts))
                found.append((path_rule, FALSE if firm else self.expand(self._overridden(clause, kind, 1), kind)))
        if not found or self.reads_whole_paths(kind):
            return None
        return found, all_of(~one.when for one in self.refusals(kind, 1) if not one.clause.path_rule)

    def stands(self, clause: Clause, kind: Kind, length: int) -> Term:
        """Where a clause holds, and nothing overrides it."""
        return self.expand(clause.holds(length) & ~self._overridden(clause, kind, length), kind)

    def weights(self, kind: Kind) -> list[Weight]:
        """All that one such order adds to tallies: by its declaration, by charges, and as relief from limits."""
        return self._weights.get(kind, [])

    def expand(self, subject: Term, at: Kind | Step = NOW) -> Term:
        """Put in each value's cases, and this step, or the start of this kind's phase, as `MOMENT`."""
        return self.cases.expand_at(subject, self._phase_starts.get(at.step, at.step) if isinstance(at, Kind) else at)

    def _expanded(self, weight: Weight, kind: Kind) -> Weight:
        if isinstance(weight, PathWeight):
            written = weight.along
            weight = replace(weight, along=cache(lambda length: self.expand(written(length), kind)))
        amount = self.expand(weight.amount, kind)
        return weight if amount is weight.amount else replace(weight, amount=amount)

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

    def _in_force(self, limit: Limit) -> Limit:
        """If a house rule lets its figures change with no order, a limit has to be read after every phase."""
        settings = [one for part in (limit.load, limit.bound, limit.where) for one in self.cases.house_settings(part)]
        read = atoms(*(self.cases.expand(part) for case, when in settings for part in (when, case.amount)))
        changes = not isinstance(limit, StandingLimit) and any(isinstance(atom.symbol, Count) for atom in read)
        found = self._relieved(limit)
        if (dropped := self._dropped(limit, PLACE in roles_in(found.load))) is not FALSE:
            found = replace(found, load=if_(dropped, 0, found.load), bound=if_(dropped, 0, found.bound))
            changes = not isinstance(limit, StandingLimit)
        if changes:
            if any(isinstance(atom.symbol, Count) for atom in atoms(found.where)):
                found = replace(found, load=if_(found.where, found.load, 0), where=TRUE)
            found = StandingLimit(**{one.name: getattr(found, one.name) for one in fields(found)})
        self.as_written[found] = limit
        return found

    def _dropped(self, limit: Limit, at_places: bool) -> Term:
        """When a `Drop` with a condition lifts the limit."""
        conditions = (one.when for one in self._drops if _is_dropped(limit, one.numbers))
        return self.expand(any_of(when for when in conditions if at_places or PLACE not in roles_in(when)))

    def _relieved(self, limit: Limit) -> Limit:
        """The limit, with the weight of the orders that override it taken off its load."""
        load, bound = self.expand(limit.load), self.expand(limit.bound)
        if limit.load == self.game.spent:
            load, bound = load + self._charged, bound + self._earned
        lifted = {kind for one in self._overriding if not limit.firm and overrides(one, limit) for kind in one.kinds}
        each = ((kind, self._overridden(limit, kind, 1)) for kind in self.game.kinds if kind in lifted)
        if excused := {kind: when for kind, when in each if when is not FALSE}:
            load, bound = Reliever(limit, excused, self._weights, self.cases.expand, self.expand).sides(load, bound)
        sides = load, bound, self.expand(limit.where)
        if sides == (limit.load, limit.bound, limit.where):  # What has been worked out about it can be used again.
            return limit
        return replace(limit, load=sides[0], bound=sides[1], where=sides[2])


def along(weight: Weight, length: int) -> Weight:
    """The weight of an order whose path has this length."""
    return Weight(weight.tally, weight.role, weight.along(length)) if isinstance(weight, PathWeight) else weight


def _is_dropped(statement: Statement, numbers: Sequence[str]) -> bool:
    is_ban = isinstance(statement, Clause) and statement.strength is Strength.BAN
    can_be = is_ban or (isinstance(statement, Limit) and not statement.firm)
    return can_be and any(falls_under(statement.rule, number) for number in numbers)
