"""Turns on a sample board, as formulas for Z3: the values, links, position and orders are all for it to choose.

Counts are written out over the board's units, so they are ones that real units can make. Each invented unit can stand
for many like units that act together, so a rule about a large stack is within reach of a small board.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import combinations, count, takewhile
from typing import Any, NamedTuple

from ...model.dataclass import dataclass
from ...model.engine.game import rules_of
from ...model.engine.situation import DOUBLINGS, Sample, SampleOrder, SamplePosition, Trait
from ...model.logic.caching import cached_method
from ...model.logic.evaluate import evaluate
from ...model.logic.terms import (
    FALSE,
    TRUE,
    Atom,
    Domain,
    If,
    Plain,
    Range,
    Symbol,
    Term,
    Texts,
    all_of,
    any_of,
    if_,
    term,
    total,
)
from ...model.rulebook.attributes import Attribute, Derived
from ...model.rulebook.clauses import Limit, Statement, Strength
from ...model.rulebook.orders import Kind, Weight
from ...model.rulebook.symbols import (
    A_PLACE,
    A_UNIT,
    LARGEST,
    NAME,
    ORIGIN,
    OTHER,
    PLACE,
    SAME,
    TWO_PLACES,
    UNIT,
    Binding,
    Census,
    Count,
    Fact,
    Mark,
    Role,
    Survey,
    Tally,
    path_roles,
    roles_in,
)
from ...model.rulebook.user_rules import FIRST_TURN, LinkedSurvey, PathWeight, StandingLimit, Stated
from ..backends.z3_facts import Possibilities, Undecided


class Unknowns:
    """What Z3 chooses on a sample board. Two versions of a game share these, so they meet the same position."""

    def __init__(self, sample: Sample) -> None:
        self.units = [piece.name for piece in sample.scenario.board.pieces]
        self.places = list(sample.scenario.board.places)
        self.named, self._domains = sample.named, sample.domains
        self._symbols: dict[Hashable, Symbol] = {}
        self._roles: dict[Hashable, Role] = {}
        self.marks: dict[Trait, None] = {}
        self.axioms = [one for trait in self._domains if trait.of == TWO_PLACES for one in self._both_ways(trait)]
        self.turn, self.funds = self.symbol("turn", Range(1, LARGEST))(), self.symbol("funds", Range(0, 10**6))()
        self.has_funds = self.symbol("has funds")()

    def symbol(self, key: Hashable, domain: Domain = bool) -> Symbol:
        return self._symbols.setdefault(key, Symbol(str(key), domain))

    def value(self, trait: Trait, *things: Hashable) -> Term:
        domain, step = self._domains[trait]
        atom = self.symbol(trait, domain)(*things)
        return atom if step == 1 else atom * step

    def mark(self, name: str, unit: str) -> Term:
        self.marks[trait := Trait(A_UNIT, name, "")] = None
        return self.symbol(trait)(unit)

    def place(self, *key: Hashable) -> Role:
        """Some place on the board."""
        if key not in self._roles:
            role = self._roles[key] = Role("place")
            self.axioms.append(any_of(SAME(role, one) for one in self.places))
        return self._roles[key]

    def after(self, start: Role, moves: tuple[tuple[Term, Hashable], ...]) -> Role:
        """Where a unit ends: at the target of the first of these moves that it makes, or else at its start."""
        if moves and (start, moves) not in self._roles:
            end = self.place(start, moves)
            stays: Term = TRUE
            for made, target in moves:
                self.axioms.append((stays & made).implies(SAME(end, target)))
                stays &= ~made
            self.axioms.append(stays.implies(SAME(end, start)))
        return self._roles[start, moves] if moves else start

    def present(self, unit: str) -> Term:
        return self.symbol("present")(unit)

    def crowd(self, unit: str) -> list[Term]:
        """The binary digits of how many more units it stands for."""
        return [] if unit in self.named else [self.symbol(("digit", at))(unit) for at in range(DOUBLINGS)]

    def for_all_alike(self, unit: str, amount: Term) -> Term:
        """What the units that this one stands for come to, at so much each."""
        if isinstance(amount, If):  # So two sums of one attribute have a part in common, which spares Z3 much work.
            return if_(amount.parts[0], *(self.for_all_alike(unit, one) for one in amount.parts[1:]))
        return amount + total(if_(digit, amount * 2**at, 0) for at, digit in enumerate(self.crowd(unit)))

    def values(self) -> Iterator[tuple[Trait, tuple[str, ...], Atom]]:
        things: dict[object, list[tuple[str, ...]]] = {
            A_UNIT: [(one,) for one in self.units],
            A_PLACE: [(one,) for one in self.places],
            TWO_PLACES: list(combinations(self.places, 2)),
        }
        for trait in (*self.marks, *self._domains):
            symbol = self.symbol(trait, self._domains.get(trait, (bool,))[0])
            yield from ((trait, names, symbol(*names)) for names in things[trait.of])

    def scaled(self, trait: Trait, value: Plain) -> Plain:
        return value * self._domains[trait][1] if isinstance(value, Fraction) else value

    def _both_ways(self, link: Trait) -> Iterator[Term]:
        yield from (~self.value(link, one, one) for one in self.places)
        for pair in combinations(self.places, 2):
            there, back = self.value(link, *pair), self.value(link, *reversed(pair))
            yield there.implies(back) & back.implies(there)


@dataclass(frozen=True, eq=False)
class Slot:
    """An order that a unit may be given, with a path of some length."""

    turn: int
    moment: int
    kind: Kind
    unit: str
    path: tuple[Role, ...]
    binding: Binding
    given: Term


class Demand(NamedTuple):
    """What a statement asks of a legal run of orders, from this moment on."""

    moment: int
    statement: Statement | None
    holds: Term


class SampleTurns:
    """Some turns under one game's rules. Moments count from 0: one as each phase begins, and one as a turn ends."""

    def __init__(self, sample: Sample, unknowns: Unknowns, turns: int = 1) -> None:
        self.sample, self.unknowns, self.rules = sample, unknowns, rules_of(sample.scenario)
        self._steps = self.rules.game.steps
        self._a_turn = len(self._steps) + 1
        self.end = turns * self._a_turn - 1
        self.slots: list[Slot] = []
        self._places = [{unit: unknowns.place("start", unit) for unit in unknowns.units}]
        self._marks = [
            {(one, unit): unknowns.mark(one, unit) for one in sample.opening_marks for unit in unknowns.units}
        ]
        for moment in range(self.end):
            self._go_on_from(moment)

    def lengths(self, kind: Kind) -> list[int]:
        def makes_sense(length: int) -> bool:
            premises = self.rules.clauses(kind, Strength.PREMISE)
            return length <= self.sample.size.steps and not any(one.holds(length) is TRUE for one in premises)

        return list(takewhile(makes_sense, count(1))) if kind.walks else [int(kind.aimed)]

    def _go_on_from(self, moment: int) -> None:
        unknowns, places, marks = self.unknowns, dict(self._places[-1]), dict(self._marks[-1])
        phase = moment % self._a_turn
        if phase == len(self._steps):
            marks = {key: one for key, one in marks.items() if key[0] not in self.rules.lapsing}
        kinds = [kind for kind in self.rules.game.kinds if kind.step in self._steps[phase : phase + 1]]
        for unit, origin in self._places[-1].items():
            slots = [self._slot(moment, kind, length, unit, origin) for kind in kinds for length in self.lengths(kind)]
            self.slots += slots
            places[unit] = unknowns.after(origin, tuple((one.given, one.path[-1]) for one in slots if one.kind.moves))
            for slot in slots:
                for mark in (*slot.kind.gains, *slot.kind.loses):
                    borne = marks.get((mark.name, unit), FALSE)
                    marks[mark.name, unit] = borne | slot.given if mark in slot.kind.gains else borne & ~slot.given
        self._places.append(places)
        self._marks.append(marks)

    def _slot(self, moment: int, kind: Kind, length: int, unit: str, origin: Role) -> Slot:
        turn = moment // self._a_turn
        path = tuple(self.unknowns.place(turn, kind.name, unit, step) for step in range(length))
        binding: Binding = {UNIT: unit, ORIGIN: origin, **dict(zip(path_roles(length), path, strict=True))}
        return Slot(turn, moment, kind, unit, path, binding, self.unknowns.symbol((turn, kind.name, length))(unit))

    def orders_of(self, kind: Kind) -> list[Slot]:
        """Of the first turn, shortest first. One invented unit will do, since the others are no different."""
        invented = next(one for one in self.unknowns.units if one not in self.sample.named)
        units = [invented, *(one for one in self.unknowns.units if one in self.sample.named)]
        found = (one for one in self.slots if one.kind is kind and not one.turn and one.unit in units)
        return sorted(found, key=lambda one: (len(one.path), units.index(one.unit)))

    def of(self, slot: Slot, subject: Term) -> Term:
        """A term about an order, said of this one."""
        return self.read(subject, slot.binding, slot.moment)

    def amount(self, slot: Slot, weight: Weight) -> Term:
        amount = weight.along(len(slot.path)) if isinstance(weight, PathWeight) else weight.amount
        return self.of(slot, self.rules.expand(amount, slot.kind))

    def read(self, subject: Term, binding: Binding, moment: int) -> Term:
        filled: Mapping[Any, Hashable] = binding
        return evaluate(
            subject, lambda leaf: self._look_up(leaf.symbol, tuple(map(filled.get, leaf.things, leaf.things)), moment)
        )

    @cached_method
    def _look_up(self, symbol: Symbol, things: tuple[Hashable, ...], moment: int) -> Term:
        unknowns = self.unknowns
        if symbol is SAME:
            return _same(*things)
        if symbol is NAME:
            return term(things[0]) if isinstance(things[0], str) else NAME(*things)
        if isinstance(symbol, Mark):
            return self._marks[moment].get((symbol.name, str(things[0])), FALSE)
        if isinstance(symbol, Count):
            return self._count(symbol, things[0] if things[1:] else None, moment)
        assert isinstance(symbol, Fact)
        if isinstance(fact := symbol.fact if isinstance(symbol, Stated) else symbol, Attribute) and things:
            return unknowns.value(Trait.like(fact), *things)
        return (
            unknowns.turn
            if symbol is FIRST_TURN
            else unknowns.has_funds
            if isinstance(symbol, Derived)
            else unknowns.funds
        )

    @cached_method
    def _count(self, symbol: Count, place: Hashable, moment: int) -> Term:
        unknowns = self.unknowns
        if isinstance(symbol, Tally):
            return self._tally(symbol, place, moment)
        weight = self.rules.expand(symbol.weight)
        if isinstance(symbol, Census):
            there = {unit: _same(at, place or at) & unknowns.present(unit) for unit, at in self._places[moment].items()}
            each = ((unit, test, self.read(weight, {UNIT: unit}, moment)) for unit, test in there.items())
            return total(if_(test, unknowns.for_all_alike(unit, own), 0) for unit, test, own in each)
        assert isinstance(symbol, Survey)
        linked = self.rules.expand(symbol.linked) if isinstance(symbol, LinkedSurvey) else TRUE
        return total(self.read(if_(linked, weight, 0), {OTHER: place, PLACE: one}, moment) for one in unknowns.places)

    def _tally(self, tally: Tally, place: Hashable, moment: int) -> Term:
        turn, parts = moment // self._a_turn, []
        for slot in (one for one in self.slots if one.moment < moment and (tally.lasting or one.turn == turn)):
            for weight in (one for one in self.rules.weights(slot.kind) if one.tally is tally):
                here = _same(slot.binding[weight.role], place) if weight.role else TRUE
                parts.append(
                    if_(slot.given & here, self.unknowns.for_all_alike(slot.unit, self.amount(slot, weight)), 0)
                )
        for amount in (self.rules.expand(one.amount) for one in self.rules.carried if one.tally is tally):
            parts += (self.read(amount, {}, (earlier + 1) * self._a_turn - 1) for earlier in range(turn))
        return total(parts)

    @cached_property
    def demands(self) -> list[Demand]:
        """All that makes the position and the orders legal."""
        last = self.sample.scenario.board.last_turn
        found = [Demand(0, None, self.unknowns.turn + self.end // self._a_turn <= last)]
        found += self._limits(0, "", TRUE)
        for moment in (one for one in range(self.end) if one % self._a_turn < len(self._steps)):
            slots = [one for one in self.slots if one.moment == moment]
            for one, other in combinations(slots, 2):
                found += [Demand(moment + 1, None, ~(one.given & other.given))] if one.unit == other.unit else []
            for slot in slots:
                found.append(Demand(moment + 1, None, slot.given.implies(self.unknowns.present(slot.unit))))
                for refusal in self.rules.refusals(slot.kind, len(slot.path)):
                    found.append(Demand(moment + 1, refusal.clause, ~(slot.given & self.of(slot, refusal.when))))
            found += self._limits(
                moment + 1, self._steps[moment % self._a_turn].phase, any_of(one.given for one in slots)
            )
        return [one for one in found if one.holds is not TRUE]

    def _limits(self, moment: int, phase: str, ordered: Term) -> Iterator[Demand]:
        for limit in self.rules.limits_after(phase, self.rules.limits):
            read = TRUE if isinstance(limit, StandingLimit) else ordered
            places = self.unknowns.places if PLACE in roles_in(limit.load) else [""]
            within = (self.read(within_the_limit(limit), {PLACE: place}, moment) for place in places)
            yield Demand(moment, limit, read.implies(all_of(within)))

    def legal_until(self, moment: int) -> list[Term]:
        """The position is legal, and so are the orders of the phases that are over by then."""
        return [one.holds for one in self.demands if one.moment <= moment]


def within_the_limit(limit: Limit) -> Term:
    return limit.where.implies(limit.load <= limit.bound)


def _same(one: Hashable, other: Hashable) -> Term:
    return term(one == other) if one is other or (isinstance(one, str) and isinstance(other, str)) else SAME(one, other)


class PositionFinder:
    """Asks Z3 for positions and orders on a sample board. Make it once the turns have been made."""

    def __init__(self, unknowns: Unknowns, slots: Iterable[Slot]) -> None:
        self._unknowns = unknowns
        self._slots = list({one.given: one for one in slots}.values())
        self._z3 = Possibilities(unknowns.axioms)
        self._singly = all_of(~digit for unit in unknowns.units for digit in unknowns.crowd(unit))
        of_links = ((names, atom) for trait, names, atom in unknowns.values() if trait.of == TWO_PLACES)
        unlinked = all_of(~atom for names, atom in of_links if unknowns.named.intersection(names))
        self._simpler = list(dict.fromkeys([self._singly & unlinked, self._singly]))
        """Boards on which an example is far quicker to find, if there is one."""

    def possible(self, *formulas: Term) -> bool:
        """Raises `Undecided` at Z3's limit."""
        if any(one is FALSE for one in formulas):
            return False
        for simpler in self._simpler:
            self._z3.renew()
            with suppress(Undecided):
                if self._z3.allow(simpler, *formulas):
                    return True
        self._z3.renew()
        return self._z3.allow(*formulas)

    def find(self, *formulas: Term, last: Slot | None = None) -> SamplePosition | None:
        """The plainest position in which they hold. Its orders stop with the `last`, which one unit takes."""
        if not self.possible(*formulas):
            return None
        unknowns, held = self._unknowns, list(formulas)
        self._prefer(held, [self._singly])
        self._prefer(held, [~one.given for one in self._slots])
        self._prefer(held, [~unknowns.present(one) for one in unknowns.units])
        self._prefer(held, [~digit for unit in unknowns.units for digit in reversed(unknowns.crowd(unit))])
        self._prefer(held, [~unknowns.has_funds])
        values = [atom for _, _, atom in unknowns.values()]
        self._prefer(held, [~one for one in values if one.symbol.domain is bool])
        numbers = [unknowns.turn, unknowns.funds, *(one for one in values if isinstance(one.symbol.domain, Range))]
        for most in (1, 5, 20, 200):
            self._prefer(held, [(one >= 0) & (one <= most) for one in numbers])
        lists = [(one, own.choices) for one in values if isinstance(own := one.symbol.domain, Texts)]
        self._prefer(held, [one.is_(choices[0] if choices else "other") for one, choices in lists])
        return self._position(last)

    def _prefer(self, held: list[Term], wishes: Sequence[Term]) -> None:
        """Add as many of the wishes as can be had. Z3's example always meets all that is held."""
        try:
            met = self._z3.holds(wish := all_of(wishes)) or self._z3.allow(*held, wish)
        except Undecided:
            return
        if met:
            held.append(wish)
        elif len(wishes) > 1:
            self._prefer(held, wishes[: len(wishes) // 2])
            self._prefer(held, wishes[len(wishes) // 2 :])

    def _position(self, last: Slot | None) -> SamplePosition:
        unknowns, z3 = self._unknowns, self._z3

        def name(place: Role) -> str:
            return str(z3.value(NAME(place)))

        def order(slot: Slot) -> SampleOrder:
            return SampleOrder(slot.turn, slot.kind.name, slot.unit, tuple(map(name, slot.path)), slot is not last)

        def many(unit: str) -> int:
            return 1 + sum(2**at for at, digit in enumerate(unknowns.crowd(unit)) if z3.holds(digit))

        given = [one for one in self._slots if z3.holds(one.given) and (last is None or one.moment < last.moment)]
        present = (unit for unit in unknowns.units if z3.holds(unknowns.present(unit)))
        return SamplePosition(
            places=tuple(unknowns.places),
            stacks={unit: (name(unknowns.place("start", unit)), many(unit)) for unit in present},
            values={(trait, names): unknowns.scaled(trait, z3.value(atom)) for trait, names, atom in unknowns.values()},
            turn=int(z3.value(unknowns.turn)),
            funds=int(z3.value(unknowns.funds)) if z3.holds(unknowns.has_funds) else None,
            orders=tuple(map(order, [*sorted(given, key=lambda one: one.moment), *([last] if last else [])])),
        )


def ever_larger(position: SamplePosition, named: frozenset[str]) -> list[SamplePosition]:
    """Without the places that play no plain part, with fewer left out, and as it is."""
    used = {*named, *(at for at, _ in position.stacks.values()), *(at for one in position.orders for at in one.path)}
    marked = {
        at for (trait, names), one in position.values.items() if one is True and trait.of != A_UNIT for at in names
    }
    tries = (tuple(one for one in position.places if one in some) for some in (used, used | marked, position.places))
    return [replace(position, places=places or position.places[:1]) for places in dict.fromkeys(tries)]
