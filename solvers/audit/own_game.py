"""The searches of a user's game, on a sample board. Every witness is written as a file, and put through `check`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, product
from typing import TypeAlias, TypeVar

from ...model.engine.game import rules_of
from ...model.engine.in_force import Rules
from ...model.engine.situation import MOST_ALIKE, Sample, SamplePosition, Size, WitnessFile
from ...model.engine.values import roles_of
from ...model.logic.terms import TRUE, Symbol, Term, all_of, any_of
from ...model.rulebook.clauses import Case, Charge, Clause, Limit, Statement, Strength, overrides
from ...model.rulebook.messages import counted, listed
from ...model.rulebook.orders import Kind
from ...model.rulebook.symbols import UNIT, Binding, Value
from ..backends.clock import Clock
from ..backends.search import irreducible
from ..backends.z3_facts import Possibilities, Undecided
from ..check.legality import Verdict, check
from .contradictions import disagree
from .findings import Category, Finding, Results, Search, Unsettled, quote, readers_of
from .sample_turns import PositionFinder, SampleTurns, Slot, Unknowns, ever_larger

S = TypeVar("S", bound=Statement)
Question: TypeAlias = tuple[Search, str, Callable[[], Finding | None]]
"""The search that asks it; what is asked, in words that can follow "whether"; and how."""

_WAYS = (Strength.PERMISSION, Strength.GUARANTEE)
_TOO_SMALL = "that can take more places or units than the sample board has"


class _NeedsALargerBoard(Exception):
    """A rule seems to be of no use, but that may be only because the sample is small."""


def limits_of(sample: Sample, turns: int = 1) -> dict[str, int]:
    """How far a search of this sample goes."""
    board = sample.scenario.board
    sizes = {"units": len(board.pieces), "like_units": MOST_ALIKE, "places": len(board.places)}
    return sizes | {"path_length": sample.size.steps, "turns": turns}


def bound_of(sample: Sample, turns: int = 1) -> str:
    sizes = limits_of(sample, turns)
    paths = f", paths of up to {counted(sample.size.steps, 'step')}" if sample.size.steps else ""
    return (
        f"any position of up to {sizes['units']} sorts of unit ({MOST_ALIKE} of a sort) in {sizes['places']} places"
        f"{paths}, and the orders of {counted(turns, 'turn')}"
    )


def search_the_rules(sample: Sample, clock: Clock) -> Results:
    """Contradictions, gaps, and rules that are unusable or redundant."""
    searches, untested = _Searches(sample), []
    results = Results(wanted=searches.wanted)
    for search, question, ask in searches.questions():
        results.asked[search] += 1
        try:
            if not clock.seconds:
                raise Unsettled("time ran out")
            results.findings += filter(None, [ask()])
        except Unsettled as reason:
            results.undecided.append(f"Whether {question}: {reason}.")
        except _NeedsALargerBoard as rule:
            untested.append(str(rule))
        except Undecided:
            results.undecided.append(f"Whether {question}: Z3 reached its limit.")
    if untested:
        results.notes.append(f"So small a board shows no use for {listed(untested)}. A larger one may.")
    results.notes += _limits_not_lifted(sample)
    return results


def _by_rule(statements: Sequence[S]) -> list[list[S]]:
    """A rule that a user writes may compile to a statement for each verb."""
    found: dict[str, list[S]] = {}
    for statement in (one for one in statements if one.text):
        found.setdefault(statement.rule, []).append(statement)
    return list(found.values())


def _numbered(rules: Rules, like: S) -> S:
    """The same statement, as it was compiled for another board."""
    alike = (one for one in rules.each(type(like)) if (one.rule, one.text) == (like.rule, like.text))
    return next(one for one in alike if getattr(one, "kinds", ()) == getattr(like, "kinds", ()))


class _Searches:
    def __init__(self, sample: Sample) -> None:
        self.sample, self.unknowns = sample, Unknowns(sample)
        self.turn = SampleTurns(sample, self.unknowns)
        self.rules = self.turn.rules
        self.finder = PositionFinder(self.unknowns, self.turn.slots)
        self._clashing: set[str] = set()
        self._ambiguous: set[str] = set()
        """The rules that read a value which has two cases at once. What they do depends on which is meant."""
        self.wanted: set[Size] = set()

    def questions(self) -> Iterator[Question]:
        rules = self.rules
        written = _by_rule([one for one in rules.each(Clause) if self._is_written(one)])
        permits, allows, bans = (
            [rule for rule in written if rule[0].strength is strength]
            for strength in (Strength.GUARANTEE, Strength.PERMISSION, Strength.BAN)
        )
        for permit, ban in product(permits, bans):
            ask = partial(self._two_verdicts, permit, ban)
            yield Search.GUARANTEES, f"{permit[0].rule} contradicts {ban[0].rule}", ask
        cases = rules.each(Case)
        for one, other in (pair for pair in combinations(cases, 2) if pair[0].value is pair[1].value):
            yield Search.TWO_VALUES, f"{one.rule} contradicts {other.rule}", partial(self._two_values, one, other)
        for value in dict.fromkeys(one.value for one in cases if isinstance(one.value, Value)):
            yield Search.HOLES, f"`{value.name}` always has a case", partial(self._hole, value)
        for kind in rules.game.kinds:
            yield Search.UNUSABLE, f"any rule allows `{kind.name}`", partial(self._never_allowed, kind)
        for way in (*permits, *allows):
            yield Search.UNUSABLE, f"{way[0].rule} is of any use", partial(self._useless_way, way)
        for ban in bans:
            yield Search.REDUNDANCY, f"{ban[0].rule} is redundant", partial(self._idle_ban, ban)
        for limit in filter(self._is_written, rules.limits):
            yield Search.REDUNDANCY, f"{limit.rule} is redundant", partial(self._idle_limit, limit)
        for case in cases:
            yield Search.REDUNDANCY, f"{case.rule} is redundant", partial(self._idle_case, case)
        for charge in _by_rule(rules.each(Charge)):
            yield Search.REDUNDANCY, f"{charge[0].rule} is redundant", partial(self._idle_charge, charge)

    def _is_written(self, statement: Statement) -> bool:
        return (statement.rule, statement.text) in self.sample.written

    def _orders(self, rule: Sequence[S]) -> Iterator[tuple[S, Slot]]:
        kinds = ((one, kind) for one in rule for kind in getattr(one, "kinds", ()))
        return ((one, slot) for one, kind in kinds for slot in self.turn.orders_of(kind))

    def _stands(self, clause: Clause, slot: Slot) -> Term:
        return self.turn.of(slot, self.rules.stands(clause, slot.kind, len(slot.path)))

    def _unrefused(self, slot: Slot, by: Callable[[Clause], bool]) -> Term:
        refusals = self.rules.refusals(slot.kind, len(slot.path))
        return all_of(~self.turn.of(slot, one.when) for one in refusals if by(one.clause))

    def _before(self, slot: Slot) -> list[Term]:
        """The unit is in play, and all is legal as its phase begins."""
        return [self.unknowns.present(slot.unit), *self.turn.legal_until(slot.moment)]

    def _confirmed(self, position: SamplePosition, shows: Callable[[Rules, Verdict], bool]) -> WitnessFile:
        for file in filter(None, map(self.sample.write, ever_larger(position, self.sample.named))):
            if shows(rules_of(file.scenario), check(file.scenario)):
                return file
        raise Unsettled("the checker did not confirm the position that Z3 found")

    def _refused_though_permitted(self, permit: Clause, by: Statement, rules: Rules, verdict: Verdict) -> bool:
        last, binding = max(verdict.trace.bindings.items())
        length = len(binding) - 2
        holds = verdict.trace.turn.read(rules.stands(_numbered(rules, permit), permit.kinds[0], length), binding)
        cited = any(one.rule == by.rule and (last in one.orders or isinstance(by, Limit)) for one in verdict.violations)
        return holds is TRUE and cited

    def _two_verdicts(self, permit: list[Clause], ban: list[Clause]) -> Finding | None:
        for (one, slot), other in product(self._orders(permit), ban):
            if slot.kind in other.kinds:
                sensible = self._unrefused(slot, lambda clause: clause.strength is Strength.PREMISE)
                both = self._stands(one, slot) & self._stands(other, slot)
                if found := self.finder.find(both, sensible, *self._before(slot), last=slot):
                    file = self._confirmed(found, partial(self._refused_though_permitted, one, other))
                    self._clashing |= {one.rule, other.rule}
                    summary = f"{quote(one)} and {quote(other)} can allow and forbid the same {slot.kind.name} order."
                    return Finding("contradiction", (one, other), summary, file=file)
        pairs = product(permit, ban)
        meet = any(set(one.kinds) & set(other.kinds) and not overrides(one, other) for one, other in pairs)
        if meet and not self._fits([permit[0], ban[0]]):
            raise Unsettled(_TOO_SMALL)
        return None

    def _things(self, value: Symbol) -> list[tuple[Binding, Term]]:
        """The units or places to try, each with the condition that it is in play."""
        role, named = roles_of(value)[0], self.sample.named
        names = self.unknowns.units if role is UNIT else self.unknowns.places
        some = [next(one for one in names if one not in named), *(one for one in names if one in named)]
        return [({role: one}, self.unknowns.present(one) if role is UNIT else TRUE) for one in some]

    def _of_some_thing(self, cases: Sequence[Case], formula: Callable[[Rules], Term]) -> tuple[WitnessFile, str] | None:
        """A scenario after which the formula holds of a unit or a place, and its name. It is legal if it can be."""
        value, turn, holds = cases[0].value, self.turn, self.rules.expand(formula(self.rules))
        without_limits = [one.holds for one in turn.demands if not isinstance(one.statement, Limit)]
        for legal, (binding, there) in product([turn.legal_until(turn.end), without_limits], self._things(value)):
            if found := self.finder.find(turn.read(holds, binding, turn.end), there, *legal):
                [(role, name)] = binding.items()

                def shows(rules: Rules, verdict: Verdict) -> bool:
                    ended = verdict.trace.turn
                    pieces = (piece for stack in ended.stock.values() for piece in stack)
                    things = [one for one in pieces if one.name in (name, f"{name} 1")] if role is UNIT else [name]  # noqa: B023
                    there = role is UNIT or name in ended.board.places  # noqa: B023
                    return there and any(ended.value(formula(rules), {role: one}) is TRUE for one in things)  # noqa: B023

                return self._confirmed(found, shows), str(name)
        if Possibilities().allow(holds) and not self._fits(cases):
            raise Unsettled(_TOO_SMALL)
        return None

    def _two_values(self, one: Case, other: Case) -> Finding | None:
        def clash(rules: Rules) -> Term:
            return disagree(rules, _numbered(rules, one), _numbered(rules, other))

        if not (found := self._of_some_thing([one, other], clash)):
            return None
        word = _word(one.value)
        self._ambiguous |= {reader.rule for reader in readers_of(word, self.rules.statements)}
        summary = f"{quote(one)} and {quote(other)} give two values to `{word}`, and neither overrides the other."
        return Finding("contradiction", (one, other), summary, (f"Both cases hold of {found[1]}.",), file=found[0])

    def _hole(self, value: Value) -> Finding | None:
        cases = [one for one in self.rules.each(Case) if one.value is value]
        if not (
            found := self._of_some_thing(
                cases, lambda rules: ~any_of(rules.cases.decides(_numbered(rules, one)) for one in cases)
            )
        ):
            return None
        readers = [one for one in readers_of(value.name, self.rules.statements) if one not in cases]
        summary = f"The cases of {listed(one.rule for one in cases)} can leave `{value.name}` with no value."
        summary += f" It is read by {listed(map(quote, readers))}." if readers else ""
        return Finding("gap", (*cases, *readers), summary, (f"No case decides it for {found[1]}.",), file=found[0])

    def _never_allowed(self, kind: Kind) -> Finding | None:
        ways = self.rules.clauses(kind, *_WAYS)
        if any(map(self._is_written, ways)):
            return None
        summary = f"No rule allows a `{kind.name}` order, so none can ever be given. It needs an `allow` or a `permit`."
        return Finding("gap", tuple(ways), summary, ("Proved for every unit and place: there is no such rule.",))

    def _absent(self, sort: Category, statements: Sequence[Statement], summary: str) -> Finding:
        bound = bound_of(self.sample)
        return Finding(sort, tuple(statements), summary, (f"Proved within a bound: {bound}.",), bound=bound)

    def _fits(self, rules: Sequence[Statement], beside: Sequence[Statement] = ()) -> bool:
        """The sample is large enough for these together, with any one that allows their orders or is `beside` them."""
        kinds = {kind for one in rules for kind in getattr(one, "kinds", ())}
        ways = [way for kind in kinds for way in self.rules.clauses(kind, *_WAYS)]
        needs = self.sample.needs
        own = [needs.get(one.rule, {}) for one in rules]
        size = Size.largest(self.sample.size_for([*own, needs.get(one.rule, {})]) for one in (*rules, *ways, *beside))
        if not (fits := size.within(self.sample.size)):
            self.wanted.add(size)
        return fits

    def _mind_the_bound(self, rules: Sequence[Statement], beside: Sequence[Statement] = ()) -> None:
        """The first is the rule in question, and the others are those that seem to make it redundant."""
        self._mind_ambiguity(rules)
        if not self._fits(rules, beside):
            raise _NeedsALargerBoard(rules[0].rule)

    def _mind_ambiguity(self, rules: Sequence[Statement]) -> None:
        if self._ambiguous.intersection(one.rule for one in rules):
            raise Unsettled("that hangs on a value whose cases contradict each other")

    def _useless_way(self, way: list[Clause]) -> Finding | None:
        used = any_of(slot.given & self._stands(one, slot) for one, slot in self._orders(way))
        if self.finder.possible(used, *self.turn.legal_until(self.turn.end)):
            return self._idle_allow(way) if way[0].strength is Strength.PERMISSION else None
        demands = self.turn.demands
        obstacles = {one.statement.rule: one.statement for one in demands if one.statement}

        def blocked(some: list[str]) -> bool:
            return not self.finder.possible(
                used, *(one.holds for one in demands if not one.statement or one.statement.rule in some)
            )

        needed = [obstacles[rule] for rule in irreducible(obstacles, blocked)]
        self._mind_ambiguity([*way, *needed])
        if not self._fits([*way, *needed]):
            raise Unsettled(_TOO_SMALL)
        limits = [one for one in needed if isinstance(one, Limit)]
        if way[0].strength is Strength.GUARANTEE and (clash := self._always_over(way, limits)):
            return clash
        if way[0].rule in self._clashing and self._clashing.intersection(one.rule for one in needed):
            return None
        shapes = [one for one in needed if isinstance(one, Clause) and not self._is_written(one)]
        causes = [f"what a `{one.rule}` order is" if one in shapes else quote(one) for one in needed]
        cause = f"because of {listed(causes)}" if needed else "since it never holds when such an order is given"
        return self._absent("gap", [way[0], *needed], f"No legal order can make use of {quote(way[0])}, {cause}.")

    def _always_over(self, permit: list[Clause], limits: list[Limit]) -> Finding | None:
        """Limits bind the orders that a permit allows. It is a contradiction only if they leave it none."""
        for (one, slot), limit in product(self._orders(permit), limits):
            alone = [
                other.given if other is slot else ~other.given
                for other in self.turn.slots
                if other.moment >= slot.moment
            ]
            single = [~digit for digit in self.unknowns.crowd(slot.unit)]
            over = ~all_of(demand.holds for demand in self.turn.demands if demand.statement is limit)
            permitted = self._stands(one, slot) & self._unrefused(slot, lambda clause: True)
            if found := self.finder.find(permitted, over, *alone, *single, *self._before(slot), last=slot):
                file = self._confirmed(found, partial(self._refused_though_permitted, one, limit))
                broken = listed(map(quote, limits), "or")
                summary = f"{quote(one)} permits only orders that break {broken}, which it does not override."
                return Finding("contradiction", (one, *limits), summary, file=file, bound=bound_of(self.sample))
        return None

    def _idle_allow(self, allow: list[Clause]) -> Finding | None:
        others: dict[str, Clause] = {}
        for one, slot in self._orders(allow):
            ways = [way for way in self.rules.clauses(slot.kind, *_WAYS) if way is not one and self._is_written(way)]
            holds = (self.turn.of(slot, self.rules.expand(way.holds(len(slot.path)), slot.kind)) for way in ways)
            if self.finder.possible(self._unrefused(slot, lambda clause: True), ~any_of(holds), *self._before(slot)):
                return None
            others |= {way.rule: way for way in ways}
        self._mind_the_bound(allow, beside=[*self.rules.each(Clause), *self.rules.limits])
        return self._absent(
            "redundant", allow[:1], f"{quote(allow[0])} allows nothing that is not allowed by {listed(others, 'or')}."
        )

    def _idle_ban(self, ban: list[Clause]) -> Finding | None:
        orders, rule = list(self._orders(ban)), ban[0].rule

        def idle(beside: Sequence[str]) -> bool:
            for one, slot in orders:
                kept = [
                    d.holds
                    for d in self.turn.demands
                    if d.moment <= slot.moment and (not d.statement or d.statement.rule in beside)
                ]
                passes = self._unrefused(slot, lambda clause: clause.rule in beside and clause.rule != rule)
                if self.finder.possible(self._stands(one, slot), passes, self.unknowns.present(slot.unit), *kept):
                    return False
            return True

        others = {one.statement.rule: one.statement for one in self.turn.demands if one.statement}
        if not idle(list(others)) or rule in self._clashing:
            return None
        needed = [others[one] for one in irreducible(others, idle)]
        self._mind_the_bound([*ban, *needed])
        cause = f"that is not refused anyway, under {listed(one.rule for one in needed)}" if needed else "at all"
        return self._absent("redundant", ban[:1], f"{quote(ban[0])} bans nothing {cause}.")

    def _idle_limit(self, limit: Limit) -> Finding | None:
        demands = self.turn.demands
        broken = ~all_of(one.holds for one in demands if one.statement is limit)
        others = {one.statement.rule: one.statement for one in demands if one.statement and one.statement is not limit}

        def idle(beside: Sequence[str]) -> bool:
            kept = (one.holds for one in demands if not one.statement or one.statement.rule in beside)
            return not self.finder.possible(broken, *kept)

        if not idle(list(others)):
            return None
        needed = [others[one] for one in irreducible(others, idle)]
        self._mind_the_bound([limit, *needed])
        cause = f"without breaking {listed((one.rule for one in needed), 'or')} too" if needed else "at all"
        return self._absent("redundant", [limit], f"{quote(limit)} cannot be broken {cause}.")

    def _idle_case(self, case: Case) -> Finding | None:
        def ever(formula: Term) -> bool:
            each = self._things(case.value)
            return self.finder.possible(
                any_of(self.turn.read(formula, one, self.turn.end) & there for one, there in each)
            )

        scenario, when = self.sample.scenario, self.rules.expand(case.when)
        # The game's case is no less sound for a house rule that takes its place.
        if case not in scenario.house_rules and any(
            getattr(one, "value", None) is case.value for one in scenario.house_rules
        ):
            return None
        if ever(self.rules.expand(self.rules.cases.decides(case))):
            return None
        self._mind_the_bound([case, *(one for one in self.rules.each(Case) if one.value is case.value)])
        cause = "wherever it holds, it is overridden" if ever(when) else "it never holds"
        return self._absent("redundant", [case], f"{quote(case)} never decides `{_word(case.value)}`: {cause}.")

    def _idle_charge(self, charge: list[Charge]) -> Finding | None:
        orders = list(self._orders(charge))
        costs = [any_of(self.turn.amount(slot, weight) > 0 for weight in one.weights) for one, slot in orders]
        paid = any_of(slot.given & cost for (_, slot), cost in zip(orders, costs, strict=True))
        legal = self.turn.legal_until(self.turn.end)
        if self.finder.possible(paid, *legal) or not self.finder.possible(
            any_of(slot.given for _, slot in orders), *legal
        ):
            return None
        self._mind_the_bound(charge, beside=[*self.rules.each(Clause), *self.rules.limits])
        return self._absent("redundant", charge[:1], f"{quote(charge[0])} adds nothing to the cost of any legal order.")


def _word(value: Symbol) -> str:
    """As a rule writes it."""
    return value.name if isinstance(value, Value) else f"{roles_of(value)[0]}.{getattr(value, 'key', value.name)}"


def _limits_not_lifted(sample: Sample) -> list[str]:
    """A note for each permit that says nothing of the limits."""
    rules = rules_of(sample.scenario)
    limits = [one for one in rules.limits if (one.rule, one.text) in sample.written]
    permits = (rule[0] for rule in _by_rule(rules.each(Clause)) if rule[0].strength is Strength.GUARANTEE)
    kept = ((permit, [one.rule for one in limits if not overrides(permit, one)]) for permit in permits)
    return [
        f"What {permit.rule} permits must still keep to {listed(some)}, which it does not override."
        for permit, some in kept
        if some
    ]
