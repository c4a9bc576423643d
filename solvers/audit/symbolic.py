"""Symbolic orders on Z3: any unit, in any places that the game's axioms allow."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations, permutations

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario
from ...model.engine.in_force import Rules
from ...model.engine.situation import Situation
from ...model.logic.evaluate import atoms, substitute
from ...model.logic.terms import ATOMS, TRUE, Atom, Const, Plain, Range, Term, Texts, all_of, if_, term, total
from ...model.rulebook.claims import Lapse
from ...model.rulebook.clauses import Charge, Clause, Limit, Strength
from ...model.rulebook.orders import Kind, Order
from ...model.rulebook.symbols import (
    NAME,
    NOW,
    ORIGIN,
    OTHER,
    PLACE,
    SAME,
    TARGET,
    UNIT,
    Census,
    Role,
    Tally,
    Thing,
    path_roles,
    rebind,
    roles_in,
)
from ...model.rulebook.user_rules import Stated
from ..backends.search import irreducible
from ..backends.z3_facts import Possibilities
from .findings import Unsettled

MOST_ORDERS = 3
"""A limit is searched over up to so many orders at once."""
MOST_BYSTANDERS = 8


@dataclass(frozen=True)
class SymbolicOrder:
    """An order whose unit and places are unknown. Calling it puts its roles into a term."""

    kind: Kind
    length: int
    roles: dict[Role, Role]

    @staticmethod
    def of(kind: Kind, length: int | None = None, apart: bool = False) -> SymbolicOrder:
        """Any order of this kind. With `apart`, it has roles of its own, so that it can stand beside others."""
        length = int(kind.aimed) if length is None else length
        roles = (UNIT, ORIGIN, *path_roles(length))
        return SymbolicOrder(kind, length, {role: Role(role.name, role.thing) if apart else role for role in roles})

    def __call__(self, subject: Term) -> Term:
        return _rebound(subject, *self.roles.items())


@lru_cache(maxsize=20_000)
def _rebound(subject: Term, *roles: tuple[Role, Role]) -> Term:
    """Every question assumes the same axioms of the same few roles, so each is put together only once."""
    return rebind(subject, dict(roles))


@lru_cache(maxsize=20_000)
def _atoms(subject: Term) -> tuple[Atom, ...]:
    """As `atoms`. The questions share most of their parts, and this reads each part only once."""
    if isinstance(subject, Atom):
        return (subject,)
    return tuple(dict.fromkeys(chain.from_iterable(_atoms(part) for part in subject.parts if part.leaves & ATOMS)))


def constants_in(*subjects: Term) -> set[Plain]:
    """Every constant in them."""
    found, seen, waiting = set(), set(), list(subjects)
    while waiting:
        if (node := waiting.pop()) not in seen:
            seen.add(node)
            found |= {node.value} if isinstance(node, Const) else set()
            waiting += node.parts
    return found


def places_named(scenario: Scenario) -> list[str]:
    """The places that the conditions of its house rules name."""
    conditions = (rule.holds(1) for rule in scenario.house_rules if isinstance(rule, Clause))
    named = set().union(*map(constants_in, conditions))
    return [place for place in scenario.board.places if place in named]


def named_places(scenario: Scenario) -> Term:
    """What the scenario's map says of the places that its house rules name, which are thus not just any places."""
    board, named = scenario.board, places_named(scenario)
    known = ((fact(name), board.fact(fact, (name,))) for name in named for fact in scenario.game.geography)
    return all_of(
        atom.is_(value) if isinstance(value, str) else atom if value else ~atom
        for atom, value in known
        if value is not None
    )


class SymbolicWorld:
    """Asks Z3 whether a formula can hold of some orders under these rules, on any board, and for a witness."""

    def __init__(self, rules: Rules, known: Term = TRUE, peopled: bool = False) -> None:
        """If it is `peopled`, the counts in a witness are made by units that it has, and are not just any numbers."""
        self.rules = rules
        self._peopled = peopled
        self._known = known
        self._z3 = Possibilities([known])
        self._misplacements = [fault.holds for fault in rules.faults if all(map(roles_in, _atoms(fault.holds)))]
        """The faults that a unit or a place shows by itself, whatever the state of the game."""

    def sensible(self, order: SymbolicOrder) -> Term:
        """No premise refuses the order."""
        refusals = self.rules.refusals(order.kind, order.length)
        return order(all_of(~one.when for one in refusals if one.clause.strength is Strength.PREMISE))

    def unmarked(self, kind: Kind) -> dict[Lapse, Term]:
        """The marks that no unit can bear at such an order: they are given later in a turn, and lapse at its end."""
        steps = self.rules.game.steps
        so_far = steps[: steps.index(kind.step) + 1] if kind.step in steps else steps
        gained = {mark for other in self.rules.game.kinds if other.step in so_far for mark in other.gains}
        return {
            lapse: all_of(~mark(UNIT) for mark in lapse.marks if mark not in gained) for lapse in self.rules.each(Lapse)
        }

    def load(self, limit: Limit, orders: Sequence[SymbolicOrder]) -> Term:
        """The limit's load at its place once these orders, and no others, are carried out."""

        def share(symbol: object, order: SymbolicOrder) -> Term:
            if isinstance(symbol, Census):
                moved = if_(SAME(TARGET, PLACE), symbol.weight, 0) - if_(SAME(ORIGIN, PLACE), symbol.weight, 0)
                return order(moved) if order.kind.moves else term(0)
            own = (weight for weight in self.rules.weights(order.kind) if weight.tally is symbol)
            return order(total(if_(SAME(w.role, PLACE), w.amount, 0) if w.role else w.amount for w in own))

        after: dict[Term, Term] = {
            atom: total(share(atom.symbol, order) for order in orders)
            + (atom if isinstance(atom.symbol, Census) else 0)
            for atom in atoms(limit.load)
            if isinstance(atom.symbol, Census | Tally)
        }
        return substitute(limit.load, after)

    def possible(self, formula: Term, orders: Sequence[SymbolicOrder] = (), in_play: bool = True) -> bool:
        return self._z3.allow(formula, *self._assumed(formula, orders, in_play))

    def value(self, atom: Atom) -> Plain:
        """Its value in the example that `possible` last found."""
        return self._z3.value(atom)

    def find(self, formula: Term, orders: Sequence[SymbolicOrder] = ()) -> Situation | None:
        """The plainest situation in which the formula holds, confirmed by plain evaluation.

        Raises `Unsettled` if the world is peopled, and it takes counts that so few units cannot make.
        """
        formula = rebind(formula, {role: NOW for role in roles_in(formula) if role.thing is Thing.MOMENT})
        if not self._peopled:
            return self._find(formula, orders)
        if not self.possible(formula & self._nested(formula), orders):
            return None
        kind = orders[0].kind if orders else next(one for one in self.rules.game.kinds if one.names_unit)
        for number in (0, 1, 2, 4, MOST_BYSTANDERS):
            everyone = [*orders, *(SymbolicOrder.of(kind, 0, apart=True) for _ in range(number))]
            if found := self._find(self._counted(formula, everyone), everyone):
                return replace(found, orders=found.orders[: len(orders)])
        raise Unsettled(f"no witness has {MOST_BYSTANDERS} other units or fewer, and none with more is ruled out")

    def _nested(self, formula: Term) -> Term:
        """Of two counts in one place, one is no greater if no unit adds more to it."""
        counts = [
            (one, self.rules.expand(one.symbol.weight)) for one in atoms(formula) if isinstance(one.symbol, Census)
        ]
        pairs = (pair for pair in permutations(counts, 2) if pair[0][0].things == pair[1][0].things)
        return all_of(one <= other for (one, less), (other, more) in pairs if not self.possible(less > more))

    def _counted(self, formula: Term, everyone: Sequence[SymbolicOrder]) -> Term:
        """The formula, where these orders' units are the only ones, and a house rule's sets of orders are empty."""
        of_sets = {weight.tally for one in self.rules.each(Charge) if not one.text for weight in one.weights}

        def census(weight: Term, place: Sequence[Hashable]) -> Term:
            there = ((one, all_of(SAME(one.roles[ORIGIN], at) for at in place)) for one in everyone)
            return total(if_(test, one(self.rules.expand(weight)), 0) for one, test in there if one.kind.names_unit)

        counts: dict[Term, Term] = {
            atom: census(atom.symbol.weight, atom.things[:-1]) if isinstance(atom.symbol, Census) else term(0)
            for atom in atoms(formula)
            if isinstance(atom.symbol, Census) or atom.symbol in of_sets
        }
        distinct = (~SAME(one.roles[UNIT], other.roles[UNIT]) for one, other in combinations(everyone, 2))
        return all_of([substitute(formula, counts), *distinct])

    def _find(self, formula: Term, orders: Sequence[SymbolicOrder]) -> Situation | None:
        held = [formula, *self._assumed(formula, orders, True)]
        if not self._z3.allow(*held):
            return None
        roles = list(dict.fromkeys([*(role for order in orders for role in order.roles.values()), *_roles(formula)]))
        distinct = [~SAME(one, other) for index, one in enumerate(roles) for other in roles[:index]]
        # What other orders would have had to do is the first thing to do without.
        tallies_first = sorted(atoms(formula), key=lambda atom: not isinstance(atom.symbol, Tally))
        for preferences in [*([one] for one in distinct), *map(_plainest_first, tallies_first)]:
            held += next(([one] for one in preferences if self._z3.allow(*held, one)), [])
        self._z3.allow(*held)
        values: dict[Term, Term] = {atom: term(self._z3.value(atom)) for atom in atoms(formula)}
        if substitute(formula, values) is not TRUE:
            raise AssertionError("the evaluator does not confirm Z3's witness")
        needed = irreducible(values, lambda some: substitute(formula, {one: values[one] for one in some}) is TRUE)
        return self._named(roles, orders, formula & self._known, atoms(*needed))

    def _assumed(self, formula: Term, orders: Sequence[SymbolicOrder], in_play: bool) -> list[Term]:
        units = list(dict.fromkeys([*(order.roles[UNIT] for order in orders), *roles_in(formula) & {UNIT}])) or [UNIT]
        places = [role for role in _roles(formula) if role not in units]
        assumed = []
        for axiom in self.rules.game.axioms:
            if UNIT in roles_in(axiom):
                assumed += [_rebound(axiom, (UNIT, unit)) for unit in units]
            elif OTHER in roles_in(axiom):
                assumed += [_rebound(axiom, (PLACE, one), (OTHER, other)) for one in places for other in places]
            else:
                assumed += [_rebound(axiom, (PLACE, one)) for one in places]
        for fault in self._misplacements:
            starts = [{UNIT: order.roles[UNIT], PLACE: order.roles[ORIGIN]} for order in orders] or [{}]
            bindings = starts if UNIT in roles_in(fault) else [{PLACE: place} for place in places]
            assumed += [~_rebound(fault, *one.items()) for one in bindings]
        for order in orders:
            assumed += map(order, self.unmarked(order.kind).values() if in_play else ())
            # The acting unit is itself among those at its origin.
            at_origin = (atom for atom in _atoms(formula) if atom.things == (order.roles[ORIGIN], order.kind.step))
            assumed += [atom >= order(atom.symbol.weight) for atom in at_origin if isinstance(atom.symbol, Census)]
        return [one for one in dict.fromkeys(assumed) if one is not TRUE]

    def _named(
        self, roles: list[Role], orders: Sequence[SymbolicOrder], formula: Term, needed: list[Atom]
    ) -> Situation:
        every, mentioned = atoms(formula), constants_in(formula)
        units = {UNIT, *(order.roles[UNIT] for order in orders)}
        by_identity: dict[tuple[bool, Plain], str] = {}
        names: dict[Role, Hashable] = {}
        spoken = {thing for atom in every for thing in atom.things if atom.symbol is NAME}
        for role in roles:
            identity, is_unit = self._z3.value(NAME(role)), role in units
            count = sum(unit == is_unit for unit, _ in by_identity)
            invented = f"Unit {count + 1}" if is_unit else f"Place {chr(ord('A') + count)}"
            real = role in spoken and identity in mentioned
            names[role] = by_identity.setdefault((is_unit, identity), str(identity) if real else invented)

        def named(atom: Atom) -> Atom:
            symbol = atom.symbol.fact if isinstance(atom.symbol, Stated) else atom.symbol
            return symbol(*(names.get(thing, NOW) if isinstance(thing, Role) else thing for thing in atom.things))

        def concrete(order: SymbolicOrder) -> tuple[Order, str]:
            unit, origin, *path = (str(names[role]) for role in order.roles.values())
            kind = order.kind
            own = Order(kind, unit if kind.names_unit else None, tuple(path), origin=origin if kind.sets_out else None)
            return own, origin

        given = [concrete(order) for order in orders]
        return Situation(
            tuple(order for order, _ in given),
            {order.unit: origin for order, origin in given if order.unit},
            {named(atom): self._z3.value(atom) for atom in every},
            tuple(dict.fromkeys(map(named, needed))),
        )


def _roles(formula: Term) -> list[Role]:
    """Those of units and places. A value's case may have one for its moment too."""
    roles = (thing for atom in _atoms(formula) for thing in atom.things if isinstance(thing, Role))
    return list(dict.fromkeys(role for role in roles if role.thing is not Thing.MOMENT))


def _plainest_first(atom: Atom) -> Iterator[Term]:
    domain = atom.symbol.domain
    if isinstance(domain, Range):
        yield from (atom.equals(value) for value in range(max(domain.low, 0), min(domain.high, 6) + 1))
    elif isinstance(domain, Texts):
        yield from map(atom.is_, domain.choices)
    else:
        yield ~atom
