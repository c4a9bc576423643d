"""Which pieces are interchangeable, derived from what the rules in force read.

Two pieces are alike from some pass on if every rule that can still bear on them leaves the same formula for both. So a
house rule that tells US from NATO splits their group, and groups merge as the turn goes on: a price matters no more
once mobilization is over.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cache, partial

from ...model.core.orders import Kind, Weight
from ...model.core.symbols import UNIT, Mark, Piece, roles_in
from ...model.core.turn import Turn
from ...model.logic.evaluate import atoms
from ...model.logic.terms import FALSE, Term
from .passes import Pass
from .routes import read_of_units


class Groups:
    def __init__(self, turn: Turn, passes: Sequence[Pass], apart: Collection[str], observed: Sequence[Term]) -> None:
        """The units named in `apart` are each a group of their own."""
        self._turn = turn
        self._apart = apart
        rules = turn.rules
        formulas = cache(partial(read_of_units, rules))
        self._legal = [{kind: formulas(kind) for kind in one.kinds if kind.names_unit} for one in passes]
        self.passes = passes
        self._at_the_end = [*map(rules.expand, [*(census.weight for census in rules.game.censuses), *observed])]
        read_from = [self._at_the_end]
        for legal in reversed(self._legal):
            weights = [weight.amount for kind in legal for weight in rules.weights(kind)]
            read_from.insert(0, [*(one for some in legal.values() for one in some), *weights, *read_from[0]])
        # Equal terms are made one object, which is far quicker to look up.
        self._one: dict[Term, Term] = {}
        self._tests = {
            subject: [self._one.setdefault(test, test) for test in dict.fromkeys(_tests_in(turn.here(subject)))]
            for subject in dict.fromkeys(read_from[0])
        }
        read = {subject: atoms(*tests) for subject, tests in self._tests.items()}
        self._marks = [
            frozenset(atom.symbol.name for one in subjects for atom in read[one] if isinstance(atom.symbol, Mark))
            for subjects in read_from
        ]
        """For each pass, the marks that it or a later one reads."""
        self._traits = [atom for atom in atoms(*map(turn.here, self._tests)) if UNIT in atom.things]
        self._twins: dict[Hashable, str] = {}
        self._twin_of: dict[str, str] = {}
        self._numbers: dict[Hashable, int] = {}
        self._groups: dict[tuple[int, Piece], int] = {}
        self._results: dict[tuple[Term, Piece], Term] = {}
        self._residues: dict[tuple[Term, ...], Term] = {}
        self._own_residues: dict[tuple[Term, Piece], Term] = {}

    def of(self, piece: Piece, at: int) -> int:
        """The number of the piece's group, as that pass begins."""
        piece = Piece(self._twin(piece.name), piece.marks & self._marks[at])
        if (at, piece) not in self._groups:
            self._groups[at, piece] = self._numbers.setdefault(self._signature(piece, at), len(self._numbers))
        return self._groups[at, piece]

    def residue(self, subject: Term, piece: Piece) -> Term:
        """What is left of a rule for this piece."""
        if (subject, piece) not in self._own_residues:
            key = (subject, *(self._result(test, piece) for test in self._tests[subject]))
            if key not in self._residues:
                self._residues[key] = self._read(self._turn.here(subject), piece)
            self._own_residues[subject, piece] = self._residues[key]
        return self._own_residues[subject, piece]

    def weights(self, kind: Kind, piece: Piece | None) -> list[Weight]:
        weights = self._turn.rules.weights(kind)
        if piece is None:
            return weights
        return [Weight(one.tally, one.role, self.residue(one.amount, piece)) for one in weights]

    def _read(self, subject: Term, piece: Piece) -> Term:
        found = self._turn.read_of(subject, piece)
        return self._one.setdefault(found, found)

    def _result(self, test: Term, piece: Piece) -> Term:
        if (test, piece) not in self._results:
            self._results[test, piece] = self._read(test, piece)
        return self._results[test, piece]

    def _twin(self, name: str) -> str:
        """The first counter seen with just the same traits, which saves reading the rules again for each."""
        if name not in self._twin_of:
            traits = tuple(self._turn.read(trait, {UNIT: Piece(name)}) for trait in self._traits)
            self._twin_of[name] = name if name in self._apart else self._twins.setdefault(traits, name)
        return self._twin_of[name]

    def _signature(self, piece: Piece, at: int) -> Hashable:
        if at == len(self._legal):
            own = piece.name if piece.name in self._apart else None
            return own, tuple(self.residue(weight, piece) for weight in self._at_the_end)
        lapsing = self.passes[at].lapsing
        signature: list[Hashable] = [at, self.of(piece.without(lapsing), at + 1)]
        for kind, formulas in self._legal[at].items():
            legal = tuple(self.residue(formula, piece) for formula in formulas)
            if any(formula is not FALSE for formula in legal):
                weights = tuple(self.residue(weight.amount, piece) for weight in self._turn.rules.weights(kind))
                signature.append((kind, legal, weights, self.of(kind.becomes(piece).without(lapsing), at + 1)))
        return tuple(signature)


def _tests_in(subject: Term) -> Iterator[Term]:
    """The largest parts of a term that speak of the unit and of nothing else, and the atoms that speak of it at all."""
    roles = roles_in(subject)
    if roles == {UNIT} or (UNIT in roles and not subject.parts):
        yield subject
    elif UNIT in roles:
        for part in subject.parts:
            yield from _tests_in(part)
