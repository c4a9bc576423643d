"""Which pieces are interchangeable, derived from what the rules in force read.

Two pieces are alike from some pass on if every rule that can still bear on them leaves the same formula for both. So a
house rule that tells US from NATO splits their group, and groups merge as the turn goes on: a price matters no more
once mobilization is over.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Sequence

from ...model.core.symbols import UNIT, Piece
from ...model.core.turn import Turn
from ...model.logic.evaluate import atoms
from ...model.logic.terms import FALSE, Term
from .passes import Pass
from .routes import lengths_of


class Groups:
    def __init__(self, turn: Turn, passes: Sequence[Pass], apart: Collection[str]) -> None:
        """The units named in `apart` are each a group of their own."""
        self._turn = turn
        self._passes = passes
        self._apart = apart
        rules = turn.rules
        self._legal = [
            {
                kind: [rules.legal(kind, length) for length in lengths_of(rules, kind)]
                for kind in one.kinds
                if kind.names_unit
            }
            for one in passes
        ]
        self._censuses = [census.weight for census in rules.game.censuses]
        everything = [
            *(formula for one in self._legal for formulas in one.values() for formula in formulas),
            *(weight.amount for kind in rules.game.kinds for weight in rules.weights(kind)),
            *self._censuses,
        ]
        self._traits = [atom for atom in atoms(*everything) if UNIT in atom.things]
        self._twins: dict[Hashable, Piece] = {}
        self._twin_of: dict[Piece, Piece] = {}
        self._numbers: dict[Hashable, int] = {}
        self._groups: dict[tuple[int, Piece], int] = {}
        self._residues: dict[tuple[Term, Piece], Term] = {}

    def of(self, piece: Piece, at: int) -> int:
        """The number of the piece's group, as that pass begins."""
        piece = self._twin(piece)
        if (at, piece) not in self._groups:
            self._groups[at, piece] = self._numbers.setdefault(self._signature(piece, at), len(self._numbers))
        return self._groups[at, piece]

    def residue(self, subject: Term, piece: Piece) -> Term:
        """What is left of a rule for this piece."""
        key = (subject, self._twin(piece))
        if key not in self._residues:
            self._residues[key] = self._turn.read(subject, {UNIT: key[1]})
        return self._residues[key]

    def _twin(self, piece: Piece) -> Piece:
        """The first piece seen with just the same traits, which saves reading the rules again for each counter."""
        if piece not in self._twin_of:
            traits = tuple(self._turn.read(trait, {UNIT: piece}) for trait in self._traits)
            own = piece.name if piece.name in self._apart else None
            self._twin_of[piece] = self._twins.setdefault((own, piece.marks, traits), piece)
        return self._twin_of[piece]

    def _signature(self, piece: Piece, at: int) -> Hashable:
        if at == len(self._passes):
            own = piece.name if piece.name in self._apart else None
            return own, tuple(self.residue(weight, piece) for weight in self._censuses)
        signature: list[Hashable] = [self.of(piece, at + 1)]
        for kind, formulas in self._legal[at].items():
            legal = tuple(self.residue(formula, piece) for formula in formulas)
            if any(formula is not FALSE for formula in legal):
                weights = tuple(self.residue(weight.amount, piece) for weight in self._turn.rules.weights(kind))
                signature.append((kind, legal, weights, self.of(kind.becomes(piece), at + 1)))
        return at, *signature
