"""Whether a term is linear in the counts, as the planner's solvers need it to be."""

from __future__ import annotations

from collections.abc import Iterable

from ...logic.evaluate import atoms
from ...logic.terms import ATOMS, Atom, Ceiling, If, Product, Sort, Symbol, Term, TermError, addends
from ..clauses import Case
from ..symbols import Count


class Degrees:
    """Works out the degree of terms whose values have these cases. One of degree 2 raises a `TermError`."""

    def __init__(self, cases: Iterable[Case] = ()) -> None:
        self._degrees: dict[Term, int] = {}
        self._cases: dict[Symbol, list[Case]] = {}
        for case in cases:
            self._cases.setdefault(case.value, []).append(case)

    def of(self, node: Term) -> int:
        """1 if a number grows with some count, and 0 if counts at most choose between fixed numbers."""
        if not node.leaves & ATOMS:
            return 0
        if (degree := self._degrees.get(node)) is None:
            self._degrees[node] = -1
            degree = self._degrees[node] = self._find_degree(node)
        if degree < 0:
            raise TermError(f"{node!r} is defined by itself")
        return degree

    def _find_degree(self, node: Term) -> int:
        if isinstance(node, Atom):
            cases = [(self.of(one.when), self.of(one.amount)) for one in self._cases.get(node.symbol, ())]
            return max((amount for _, amount in cases), default=int(isinstance(node.symbol, Count)))
        degrees = [self.of(part) for part in node.parts]
        if isinstance(node, Product) and sum(degrees) > 1:
            left, right = (" + ".join(repr(part) for part, _ in addends(factor)) for factor in node.parts)
            raise TermError(f"no solver multiplies two counts, as in {left} times {right}")
        if isinstance(node, Ceiling):
            return int(self._reads_a_count(node))
        return max(degrees[1:] if isinstance(node, If) else degrees) if node.sort is Sort.NUMBER else 0

    def _reads_a_count(self, node: Term) -> bool:
        symbols = {atom.symbol for atom in atoms(node)}
        cases = (case for symbol in symbols for case in self._cases.get(symbol, ()))
        return any(isinstance(symbol, Count) for symbol in symbols) or any(
            self._reads_a_count(case.when) or self._reads_a_count(case.amount) for case in cases
        )
