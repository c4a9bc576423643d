"""Deciding, on Z3, what holds however the missing facts fall, and which of them matter."""

from __future__ import annotations

from ...model.engine.judge import Breach, CheckTrace
from ...model.logic.evaluate import atoms, substitute
from ...model.logic.terms import TRUE, Atom, If, Symbol, Term, all_of, any_of
from ...model.rulebook.symbols import Fact
from ..backends.search import irreducible
from ..backends.z3_facts import Possibilities, Undecided
from .axioms import axioms_on

_FEW_CELLS = 4


class Doubts:
    """Decides what follows from breaches that hang on unknown facts."""

    def __init__(self, trace: CheckTrace) -> None:
        self._breaches = trace.breaches
        self._broken = any_of(breach.when for breach in self._breaches)
        self._axioms = axioms_on(trace.turn, atoms(*(breach.when for breach in self._breaches)))
        self._z3 = Possibilities(self._axioms)
        self.gave_up = False
        """Z3 left some question open."""

    def _may(self, *formulas: Term) -> bool:
        """False only if it is proved that these cannot all hold. Each claim below rests on that answer alone."""
        try:
            return self._z3.allow(*formulas)
        except Undecided:
            self.gave_up = True
            return True

    def certain(self) -> list[Breach]:
        return [breach for breach in self._breaches if breach.when is TRUE or not self._may(~breach.when)]

    def may_be_illegal(self) -> bool:
        return self._may(self._broken)

    def may_be_legal(self) -> bool:
        return self._may(~self._broken)

    def alternatives(self) -> list[Breach]:
        """A set of breaches of which one always holds: an irreducible one, unless Z3 gave up."""
        return irreducible(self._breaches, lambda some: not self._may(*(~one.when for one in some)))

    def deciding_facts(self) -> list[Atom]:
        """Each unknown that can turn the verdict by itself, with the other unknowns of the breaches held still."""
        unknowns = atoms(self._broken)
        first = [one for one in _to_ask_first(self._broken, unknowns) if self._decides(one, unknowns)]
        return first or [unknown for unknown in unknowns if self._decides(unknown, unknowns)]

    def _decides(self, unknown: Atom, unknowns: list[Atom]) -> bool:
        free = [unknown, *(atom for atom in atoms(*self._axioms) if atom not in unknowns)]
        otherwise: dict[Term, Term] = {atom: Symbol("otherwise", atom.symbol.domain)() for atom in free}
        return self._may(self._broken, substitute(all_of([*self._axioms, ~self._broken]), otherwise))


def _to_ask_first(formula: Term, unknowns: list[Atom]) -> list[Atom]:
    """If there are many cells of a chart among them, only those that are read however the other facts fall."""
    cells = {one for one in unknowns if isinstance(one.symbol, Fact) and one.symbol.of_a_chart}
    if len(cells) <= _FEW_CELLS:
        return unknowns
    waiting = [formula]
    for part in waiting:
        waiting += part.parts[:1] if isinstance(part, If) else part.parts
    return [one for one in unknowns if one not in cells or one in waiting]
