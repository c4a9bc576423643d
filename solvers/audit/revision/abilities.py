"""What some rules let a unit do on any board. Where they err it is on the side of allowing, so "cannot" is proved."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import field
from functools import lru_cache

from ....model.dataclass import dataclass
from ....model.engine.in_force import Rules, along
from ....model.engine.turn import Turn
from ....model.logic.caching import cached_method
from ....model.logic.evaluate import atoms, substitute
from ....model.logic.terms import FALSE, TRUE, Atom, Const, Sort, Term, all_of, any_of, same_text
from ....model.rulebook.clauses import Limit
from ....model.rulebook.orders import Kind
from ....model.rulebook.symbols import NOW, ORIGIN, PLACE, TARGET, UNIT, Fact, Piece, Role, rebind, roles_in
from ...encoding.reductions.routes import lengths_of
from ..symbolic import SymbolicOrder, SymbolicWorld


@dataclass(frozen=True)
class Counter:
    """A real unit, as the rules see it."""

    name: str = field(compare=False)
    facts: Term
    """All that they read of it and that is known, as a formula over `UNIT`."""
    area: str | None
    """The sort of place in which it starts."""


def counter_of(piece: Piece, opening: Turn, read: Iterable[Atom]) -> Counter:
    """The piece as it stands on a board, with whichever of these atoms are facts about it."""
    about = (atom for atom in read if atom.things == (UNIT,) and isinstance(atom.symbol, Fact))
    known = ((atom, opening.read(atom, {UNIT: piece})) for atom in about)
    area = [opening.read(fact(opening.board.pieces[piece])) for fact in opening.rules.game.geography[:1]]
    facts = all_of(_is(atom, value) for atom, value in known if isinstance(value, Const))
    return Counter(piece.name, facts, next((str(one.value) for one in area if isinstance(one, Const)), None))


def _is(atom: Atom, value: Term) -> Term:
    if atom.sort is Sort.TRUTH:
        return atom if value is TRUE else ~atom
    return same_text(atom, value) if atom.sort is Sort.TEXT else atom.equals(value)


class Abilities:
    """Asks Z3 which orders can be given. A game's first fact of geography, its *area*, says what sort a place is."""

    def __init__(self, rules: Rules, known: Term = TRUE) -> None:
        self.rules = rules
        self.world = SymbolicWorld(rules, known)
        self._areas: dict[Counter, frozenset[str]] = {}

    def within(self, role: Role, areas: Collection[str] | None) -> Term:
        return TRUE if areas is None else any_of(self.rules.game.geography[0](role).is_(one) for one in areas)

    def orders(self, kind: Kind, stays: bool = True) -> Iterator[tuple[SymbolicOrder, Term]]:
        """For each length of path, when such an order can be given. A unit that `stays` ends the phase there."""
        return (
            (SymbolicOrder.of(kind, one), _given(self.rules, kind, one, stays)) for one in lengths_of(self.rules, kind)
        )

    def allow(self, kind: Kind, condition: Term, stays: bool = True) -> bool:
        each = self.orders(kind, stays)
        return any(self.world.possible(given & condition, [order]) for order, given in each)

    def can_move(self, counter: Counter, kind: Kind, move: Term) -> bool:
        return self._any_unit_can(kind, move) and self.allow(kind, counter.facts & move, stays=False)

    @cached_method
    def _any_unit_can(self, kind: Kind, move: Term) -> bool:
        """Most moves are open to no unit at all, which need be found only once."""
        return self.allow(kind, move, stays=False)

    def areas(self, counter: Counter) -> frozenset[str] | None:
        """The sorts of place that it can come to, in any number of turns. None if the game has no such sorts."""
        if counter.area is None:
            return None
        if counter in self._areas:
            return self._areas[counter]
        reached, area = {counter.area}, self.rules.game.geography[0](TARGET)
        # A kind that has led nowhere new is asked again only about the places reached since. Long paths come last.
        moves = sorted((kind for kind in self.rules.game.kinds if kind.moves), key=lambda kind: kind.walks)
        tried: dict[Kind, set[str]] = {kind: set() for kind in moves}
        while kind := next((one for one in moves if tried[one] != reached), None):
            onward = self.within(ORIGIN, sorted(reached - tried[kind])) & ~self.within(TARGET, sorted(reached))
            if self.can_move(counter, kind, onward):
                reached.add(str(self.world.value(area)))
            else:
                tried[kind] = set(reached)
        return self._areas.setdefault(counter, frozenset(reached))

    def wherever_it_gets(self, counter: Counter) -> Term:
        """An order is for this unit, from a place that it can come to."""
        return counter.facts & self.within(ORIGIN, self.areas(counter))


@lru_cache(maxsize=16)
def _sound_setup(rules: Rules) -> list[Term]:
    """None of the faults that are about the game as a whole."""
    overall = (fault.holds for fault in rules.faults if not roles_in(fault.holds))
    return [~one for one in overall if all(isinstance(atom.symbol, Fact) for atom in atoms(one))]


@lru_cache(maxsize=16)
def _limits_on(rules: Rules) -> dict[object, list[tuple[Limit, Atom]]]:
    """For each count, the limits whose load reads it as it stands now."""
    found: dict[object, list[tuple[Limit, Atom]]] = {}
    for limit in rules.limits:
        for atom in (one for one in atoms(limit.load) if one.things in ((NOW,), (PLACE, NOW))):
            found.setdefault(atom.symbol, []).append((limit, atom))
    return found


@lru_cache(maxsize=5000)
def _kept(limit: Limit, role: Role) -> Term:
    return rebind(limit.where.implies(limit.load <= limit.bound), {PLACE: role})


@lru_cache(maxsize=1000)
def _given(rules: Rules, kind: Kind, length: int, stays: bool) -> Term:
    """The order is legal, each count that it adds to is at least its share, and the limits on those hold."""
    held = list(_sound_setup(rules))
    shares: list[tuple[object, Role | None, Term]] = [
        (one.tally, one.role, along(one, length).amount) for one in rules.weights(kind)
    ]
    after: dict[Term, Term] = {mark(UNIT): TRUE for mark in kind.gains} | {one(UNIT): FALSE for one in kind.loses}
    for census in rules.censuses if kind.moves and stays else ():
        shares.append((census, TARGET, substitute(rules.expand(census.weight), after)))
    for symbol, role, share in shares:
        for limit, atom in _limits_on(rules).get(symbol, ()):
            if bool(role) == (PLACE in atom.things):
                held += [_kept(limit, role or PLACE), rebind(atom, {PLACE: role or PLACE}) >= share]
    return rules.legal(kind, length) & all_of(held)
