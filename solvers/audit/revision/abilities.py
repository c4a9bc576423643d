"""What some rules let a unit do on any board. Where they err it is on the side of allowing, so "cannot" is proved."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import field
from functools import lru_cache

from ....model.dataclass import dataclass
from ....model.engine.in_force import Rules, along
from ....model.engine.turn import Turn
from ....model.logic.evaluate import atoms, substitute
from ....model.logic.terms import FALSE, TRUE, Atom, Const, Sort, Term, all_of, any_of, same_text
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

    def areas(self, counter: Counter) -> frozenset[str] | None:
        """The sorts of place that it can come to, in any number of turns. None if the game has no such sorts."""
        if counter.area is None:
            return None
        if counter in self._areas:
            return self._areas[counter]
        reached, area = {counter.area}, self.rules.game.geography[0](TARGET)
        waiting = moves = [kind for kind in self.rules.game.kinds if kind.moves]
        while waiting:
            onward = counter.facts & self.within(ORIGIN, reached) & ~self.within(TARGET, reached)
            if self.allow(waiting[0], onward, stays=False):
                reached.add(str(self.world.value(area)))
                waiting = moves
            else:
                waiting = waiting[1:]
        return self._areas.setdefault(counter, frozenset(reached))

    def wherever_it_gets(self, counter: Counter) -> Term:
        """An order is for this unit, from a place that it can come to."""
        return counter.facts & self.within(ORIGIN, self.areas(counter))


def _is_of_facts(formula: Term) -> bool:
    return all(isinstance(atom.symbol, Fact) for atom in atoms(formula))


@lru_cache(maxsize=1000)
def _given(rules: Rules, kind: Kind, length: int, stays: bool) -> Term:
    """The order is legal, each count that it adds to is at least its share, and the limits on those hold."""
    held = [~fault.holds for fault in rules.faults if not roles_in(fault.holds) and _is_of_facts(fault.holds)]
    shares: list[tuple[object, Role | None, Term]] = [
        (one.tally, one.role, along(one, length).amount) for one in rules.weights(kind)
    ]
    after: dict[Term, Term] = {mark(UNIT): TRUE for mark in kind.gains} | {one(UNIT): FALSE for one in kind.loses}
    for census in rules.censuses if kind.moves and stays else ():
        shares.append((census, TARGET, substitute(rules.expand(census.weight), after)))
    for limit in rules.limits:
        for atom in (one for one in atoms(limit.load) if one.things in ((NOW,), (PLACE, NOW))):
            for symbol, role, share in shares:
                if symbol is atom.symbol and bool(role) == (PLACE in atom.things):
                    kept = rebind(limit.where.implies(limit.load <= limit.bound), {PLACE: role or PLACE})
                    held += [kept, rebind(atom, {PLACE: role or PLACE}) >= share]
    return rules.legal(kind, length) & all_of(held)
