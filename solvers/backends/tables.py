"""A choice between two numbers that hangs on just two small variables, written out as a table of their values.

Such a table relaxes to the convex hull, where a chain of conditions hardly relaxes at all.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

from ...model.logic.evaluate import number, substitute
from ...model.logic.terms import Const, Number, Term, Var, term

_MOST_ROWS = 30
_OneOf = Callable[[tuple[Var, ...], list[tuple[int, ...]]], list[int]]


class Tables:
    def __init__(self, one_of: _OneOf) -> None:
        self._one_of = one_of
        self._rows: dict[frozenset[Var], list[tuple[int, dict[Term, Term]]]] = {}

    def of(self, choice: Term) -> list[tuple[int, Number]] | None:
        """Each row's literal, and the number there. None if a table would not help."""
        if all(isinstance(branch, Const) for branch in choice.parts[1:]):
            return None
        variables = _two_variables(choice)
        if variables is None or (variables[0].high + 1) * (variables[1].high + 1) > _MOST_ROWS:
            return None
        if (key := frozenset(variables)) not in self._rows:
            rows = list(product(*(range(int(var.high) + 1) for var in variables)))
            values = [dict[Term, Term](zip(variables, map(term, row), strict=True)) for row in rows]
            self._rows[key] = list(zip(self._one_of(variables, rows), values, strict=True))
        return [(literal, number(substitute(choice, row))) for literal, row in self._rows[key]]


def _two_variables(subject: Term) -> tuple[Var, ...] | None:
    found: dict[Var, None] = {}
    waiting = [subject]
    while waiting and len(found) <= 2:
        node = waiting.pop()
        found |= {node: None} if isinstance(node, Var) else {}
        waiting += node.parts
    return tuple(found) if len(found) == 2 else None
