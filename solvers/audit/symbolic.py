"""Open orders on Z3: any unit, in any places that the game's axioms allow."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from ...model.engine.game import Scenario
from ...model.engine.in_force import Rules
from ...model.engine.situation import UNNAMED, Situation
from ...model.logic.evaluate import atoms, substitute
from ...model.logic.terms import TRUE, Atom, Const, Plain, Range, Term, Texts, all_of, if_, term, total
from ...model.rulebook.claims import Lapse
from ...model.rulebook.clauses import Clause, Limit, Strength
from ...model.rulebook.orders import Kind, Order
from ...model.rulebook.symbols import (
    NAME,
    ORIGIN,
    OTHER,
    PLACE,
    SAME,
    TARGET,
    UNIT,
    Census,
    Role,
    Tally,
    path_roles,
    rebind,
    roles_in,
)
from ..backends.z3_facts import Possibilities


@dataclass(frozen=True)
class SymbolicOrder:
    """One open order, and the roles that stand for its unit and places."""

    kind: Kind
    length: int
    roles: dict[Role, Role]

    @staticmethod
    def of(kind: Kind, length: int | None = None, apart: bool = False) -> SymbolicOrder:
        """With `apart`, the order has roles of its own, so that it can stand beside others."""
        length = int(kind.aimed) if length is None else length
        return SymbolicOrder(
            kind,
            length,
            {role: Role(role.name, role.thing) if apart else role for role in (UNIT, ORIGIN, *path_roles(length))},
        )

    def __call__(self, subject: Term) -> Term:
        return rebind(subject, self.roles)


def named_places(scenario: Scenario) -> Term:
    """What the scenario's map says of the places that its house rules name, which are thus not just any places."""

    def texts(subject: Term) -> Iterator[Plain]:
        yield from [subject.value] if isinstance(subject, Const) else []
        yield from (text for part in subject.parts for text in texts(part))

    board = scenario.board
    conditions = (rule.holds(1) for rule in scenario.house_rules if isinstance(rule, Clause))
    named = dict.fromkeys(str(text) for one in conditions for text in texts(one) if text in board.places)
    known = ((fact(name), board.fact(fact, (name,))) for name in named for fact in scenario.game.geography)
    return all_of(
        atom.is_(value) if isinstance(value, str) else atom if value else ~atom
        for atom, value in known
        if value is not None
    )


class SymbolicWorld:
    def __init__(self, rules: Rules, known: Term = TRUE) -> None:
        self.rules = rules
        self._known = known
        self._world = Possibilities([known])
        self._misplacements = [fault.holds for fault in rules.faults if all(map(roles_in, atoms(fault.holds)))]
        """The faults that a unit or a place shows by itself, whatever the state of the game."""

    def sensible(self, open_order: SymbolicOrder) -> Term:
        """No premise refuses the order."""
        refusals = self.rules.refusals(open_order.kind, open_order.length)
        return open_order(all_of(~one.when for one in refusals if one.clause.strength is Strength.PREMISE))

    def unmarked(self, kind: Kind) -> dict[Lapse, Term]:
        """The marks that no unit can bear at such an order: they are given later in a turn, and lapse at its end."""
        steps = self.rules.game.steps
        so_far = steps[: steps.index(kind.step) + 1] if kind.step in steps else steps
        gained = {mark for other in self.rules.game.kinds if other.step in so_far for mark in other.gains}
        return {
            lapse: all_of(~mark(UNIT) for mark in lapse.marks if mark not in gained) for lapse in self.rules.each(Lapse)
        }

    def load(self, limit: Limit, open_orders: Sequence[SymbolicOrder]) -> Term:
        """The limit's load at its place once these orders, and no others, are carried out."""

        def share(symbol: object, open_order: SymbolicOrder) -> Term:
            if isinstance(symbol, Census):
                moved = if_(SAME(TARGET, PLACE), symbol.weight, 0) - if_(SAME(ORIGIN, PLACE), symbol.weight, 0)
                return open_order(moved) if open_order.kind.moves else term(0)
            own = (weight for weight in self.rules.weights(open_order.kind) if weight.tally is symbol)
            return open_order(total(if_(SAME(w.role, PLACE), w.amount, 0) if w.role else w.amount for w in own))

        after: dict[Term, Term] = {
            atom: total(share(atom.symbol, open_order) for open_order in open_orders)
            + (atom if isinstance(atom.symbol, Census) else 0)
            for atom in atoms(limit.load)
            if isinstance(atom.symbol, Census | Tally)
        }
        return substitute(limit.load, after)

    def possible(self, formula: Term, open_orders: Sequence[SymbolicOrder] = (), in_play: bool = True) -> bool:
        return self._world.allow(formula, *self._assumed(formula, open_orders, in_play))

    def find(self, formula: Term, open_orders: Sequence[SymbolicOrder] = ()) -> Situation | None:
        """The plainest situation in which the formula holds, confirmed by plain evaluation."""
        held = [formula, *self._assumed(formula, open_orders, True)]
        if not self._world.allow(*held):
            return None
        roles = list(
            dict.fromkeys(
                [*(role for open_order in open_orders for role in open_order.roles.values()), *_roles(formula)]
            )
        )
        distinct = [~SAME(one, other) for index, one in enumerate(roles) for other in roles[:index]]
        # What other orders would have had to do is the first thing to do without.
        tallies_first = sorted(atoms(formula), key=lambda atom: not isinstance(atom.symbol, Tally))
        for wishes in [*([wish] for wish in distinct), *map(_plainest_first, tallies_first)]:
            held += next(([wish] for wish in wishes if self._world.allow(*held, wish)), [])
        self._world.allow(*held)
        values: dict[Term, Term] = {atom: term(self._world.value(atom)) for atom in atoms(formula)}
        if substitute(formula, values) is not TRUE:
            raise AssertionError("the evaluator does not confirm Z3's witness")
        needed = dict(values)
        for atom in reversed(values):
            rest = {other: value for other, value in needed.items() if other is not atom}
            needed = rest if substitute(formula, rest) is TRUE else needed
        return self._named(roles, open_orders, atoms(formula, self._known), atoms(*needed))

    def _assumed(self, formula: Term, open_orders: Sequence[SymbolicOrder], in_play: bool) -> list[Term]:
        units = [open_order.roles[UNIT] for open_order in open_orders] or [UNIT]
        places = [role for role in _roles(formula) if role not in units]
        assumed = []
        for axiom in self.rules.game.axioms:
            if UNIT in roles_in(axiom):
                assumed += [rebind(axiom, {UNIT: unit}) for unit in units]
            elif OTHER in roles_in(axiom):
                assumed += [rebind(axiom, {PLACE: one, OTHER: other}) for one in places for other in places]
            else:
                assumed += [rebind(axiom, {PLACE: one}) for one in places]
        for fault in self._misplacements:
            starts = [
                {UNIT: open_order.roles[UNIT], PLACE: open_order.roles[ORIGIN]} for open_order in open_orders
            ] or [{}]
            assumed += [
                ~rebind(fault, one) for one in (starts if UNIT in roles_in(fault) else [{PLACE: p} for p in places])
            ]
        for open_order in open_orders:
            assumed += map(open_order, self.unmarked(open_order.kind).values() if in_play else ())
            # The acting unit is itself among those at its origin.
            at_origin = (
                atom for atom in atoms(formula) if atom.things == (open_order.roles[ORIGIN], open_order.kind.step)
            )
            assumed += [atom >= open_order(atom.symbol.weight) for atom in at_origin if isinstance(atom.symbol, Census)]
        return [one for one in dict.fromkeys(assumed) if one is not TRUE]

    def _named(
        self, roles: list[Role], open_orders: Sequence[SymbolicOrder], every: list[Atom], needed: list[Atom]
    ) -> Situation:
        units = {UNIT, *(open_order.roles[UNIT] for open_order in open_orders)}
        by_identity: dict[tuple[bool, Plain], str] = {}
        names: dict[Role, Hashable] = {}
        spoken = {thing for atom in every for thing in atom.things if atom.symbol is NAME}
        for role in roles:
            identity, is_unit = self._world.value(NAME(role)), role in units
            count = sum(unit == is_unit for unit, _ in by_identity)
            invented = f"Unit {count + 1}" if is_unit else f"Place {chr(ord('A') + count)}"
            real = role in spoken and not str(identity).startswith(UNNAMED)
            names[role] = by_identity.setdefault((is_unit, identity), str(identity) if real else invented)

        def named(atom: Atom) -> Atom:
            return atom.symbol(*(names[thing] if isinstance(thing, Role) else thing for thing in atom.things))

        def name(open_order: SymbolicOrder, role: Role) -> str:
            return str(names[open_order.roles[role]])

        orders = (
            Order(
                c.kind,
                name(c, UNIT) if c.kind.names_unit else None,
                tuple(name(c, role) for role in path_roles(c.length)),
                origin=name(c, ORIGIN) if c.kind.sets_out else None,
            )
            for c in open_orders
        )
        return Situation(
            tuple(orders),
            {
                name(open_order, UNIT): name(open_order, ORIGIN)
                for open_order in open_orders
                if open_order.kind.names_unit
            },
            {named(atom): self._world.value(atom) for atom in every},
            tuple(dict.fromkeys(map(named, needed))),
        )


def _roles(formula: Term) -> list[Role]:
    return list(dict.fromkeys(thing for atom in atoms(formula) for thing in atom.things if isinstance(thing, Role)))


def _plainest_first(atom: Atom) -> Iterator[Term]:
    domain = atom.symbol.domain
    if isinstance(domain, Range):
        yield from (atom.equals(value) for value in range(max(domain.low, 0), min(domain.high, 6) + 1))
    elif isinstance(domain, Texts):
        yield from map(atom.is_, domain.choices)
    else:
        yield ~atom
