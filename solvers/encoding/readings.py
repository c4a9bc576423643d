"""What the rules say of an order from one place to another. Most of it is the same in every turn, and is read once."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache

from ...model.engine.in_force import along
from ...model.engine.turn import Turn
from ...model.logic.caching import cached_method
from ...model.logic.evaluate import atoms
from ...model.logic.terms import ATOMS, ZERO, Atom, Term
from ...model.rulebook.orders import Kind, Weight, binding_for
from ...model.rulebook.symbols import ORIGIN, TARGET, UNIT, Binding, Count, Piece, Role
from ...model.rulebook.user_rules import PathWeight
from .moves import Move
from .reductions.groups import Groups
from .reductions.routes import Path


class Readings:
    """Reads terms against an open turn. If it `keeps` them, the facts of a place are put in once for all turns."""

    def __init__(self, turn: Turn, groups: Groups, keeps: bool) -> None:
        self._turn, self._groups, self._keeps = turn, groups, keeps
        self._remains: dict[tuple[Term, Role, str], Term] = {}
        self._by_counts: dict[Hashable, Term] = {}

    def at(self, subject: Term, role: Role, place: str) -> Term:
        """A term that says the same as this one there, at any moment, and is quicker to read."""
        if not self._keeps or subject.leaves != ATOMS:
            return subject
        if (found := self._remains.get(key := (subject, role, place))) is None:
            found = self._remains[key] = self._turn.at_any_moment(subject, {role: place})
        return found

    def leaving(self, residue: Term, piece: Piece, origin: str) -> Term:
        """What remains of the piece's residue of a rule, as it leaves that place now. Only its counts can change."""
        start: Binding = {UNIT: piece, ORIGIN: origin}
        if not self._keeps or not residue.leaves:
            return self._turn.read(residue, start)
        there = self.at(residue, ORIGIN, origin)
        key = there, origin, *(self._turn.read(count, start) for count in _counts_in(there))
        if (found := self._by_counts.get(key)) is None:
            found = self._by_counts[key] = self._turn.read(there, start)
        return found

    @cached_method
    def weights_from(self, kind: Kind, piece: Piece | None, origin: str | None) -> list[Weight]:
        """The weights that such an order may have from there."""
        weights = self._groups.weights(kind, piece)
        return weights if origin is None else self._weights_at(weights, ORIGIN, origin)

    def weighed(self, move: Move) -> Iterator[tuple[Weight, Binding, Term]]:
        """Each weight of a move, with the count on which it falls.

        In a hub, a weight that does not fall at the origin is the same from every origin.
        """
        kind, piece, hub = move.kind, move.piece, len(move.departures) > 1
        for origin, count in move.departures.items() if hub else ():
            for weight in self.weights_from(kind, piece, origin):
                if weight.role is ORIGIN:
                    yield weight, binding_for(piece, origin, ()), count
        first = next(iter(move.departures), None)
        for one in move.arrivals if self.weights_from(kind, piece, first) else ():
            weights, binding = self._weights_along(kind, piece, first, one.path)
            yield from ((weight, binding, one.count) for weight in weights if not (hub and weight.role is ORIGIN))

    @cached_method
    def _weights_along(
        self, kind: Kind, piece: Piece | None, origin: str | None, path: Path
    ) -> tuple[list[Weight], Binding]:
        weights = [along(one, len(path)) for one in self.weights_from(kind, piece, origin)]
        return self._weights_at(weights, TARGET, path[-1]) if path else weights, binding_for(piece, origin, path)

    def _weights_at(self, weights: list[Weight], role: Role, place: str) -> list[Weight]:
        """Without those that come to nothing there. One that reads a whole path may yet come to something."""
        each = ((one, self.at(one.amount, role, place)) for one in weights)
        return [
            one if amount is one.amount else replace(one, amount=amount)
            for one, amount in each
            if amount is not ZERO or isinstance(one, PathWeight)
        ]


@lru_cache(maxsize=5000)
def _counts_in(subject: Term) -> tuple[Atom, ...]:
    return tuple(atom for atom in atoms(subject) if isinstance(atom.symbol, Count))
