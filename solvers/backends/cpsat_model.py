"""Translates terms into a CP-SAT model, in the text form of its protocol buffer.

A variable is its index. A literal is the index of a variable that is 0 or 1, or `~index` for its negation.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from operator import mul, neg
from typing import NamedTuple

from ...model.logic import evaluate
from ...model.logic.terms import (
    TRUE,
    And,
    Ceiling,
    Const,
    If,
    Not,
    NotPositive,
    Number,
    Or,
    Sum,
    Term,
    Var,
    addends,
    constant_part,
    term,
)
from .search import scale_of

_MOST_TABLE_ROWS = 30
_UNBOUNDED = 2**60
_LARGEST_EXACT = 2**53
"""CP-SAT reports its objective as a float, which holds no larger whole number exactly."""


class _Sum(NamedTuple):
    """A weighted sum of variables, multiplied by `scale` to make it whole."""

    variables: list[int]
    weights: list[int]
    offset: int
    scale: int


class Model:
    """A CP-SAT model under construction. A term that comes twice is translated once."""

    def __init__(self) -> None:
        self.variables: dict[Var, int] = {}
        self.overflows = False
        """Some sum could pass what the solver counts exactly."""
        self._magnitudes: list[int] = []
        self._domains: list[str] = []
        self._lines: list[str] = []
        self._numbers: dict[Term, tuple[int, int]] = {}
        self._implying_literals: dict[Term, int] = {}
        self._indicators: dict[Term, int] = {}
        self._tables: dict[frozenset[Var], list[tuple[int, dict[Term, Term]]]] = {}

    def text(self) -> str:
        return "\n".join([*self._domains, *self._lines])

    def require(self, formula: Term, when: tuple[int, ...] = ()) -> None:
        """Add the constraint that the formula holds wherever all the literals in `when` do."""
        negated = isinstance(formula, Not)
        core = formula.parts[0] if negated else formula
        if isinstance(core, NotPositive):
            self._linear(self._sum(core.parts[0]), *((1, _UNBOUNDED) if negated else (-_UNBOUNDED, 0)), when)
        elif not negated and (difference := _equated(core)) is not None:
            self._linear(self._sum(difference), 0, 0, when)
        elif isinstance(core, Const):
            if formula is not TRUE:
                self._constraint("bool_or {}", when)
        elif not isinstance(core, And | Or):
            raise TypeError(f"CP-SAT cannot read {formula!r}")
        else:
            parts = [~part if negated else part for part in core.parts]
            if isinstance(core, And) != negated:
                for part in parts:
                    self.require(part, when)
            else:
                self._constraint(f"bool_or {{literals: {[self._implying(part) for part in parts]}}}", when)

    def maximize(self, objective: Term) -> int:
        """Set the objective, and tell the factor by which the solver's values of it are too large."""
        total = self._sum(objective)
        negated = [-weight for weight in total.weights]
        self._lines.append(
            f"objective {{vars: {total.variables} coeffs: {negated} offset: {-total.offset} scaling_factor: -1}}"
        )
        return total.scale

    def hint(self, values: Mapping[Var, int]) -> None:
        """Give the search a solution to start from."""
        hinted = [values.get(var, 0) for var in self.variables]
        self._lines.append(f"solution_hint {{vars: {list(self.variables.values())} values: {hinted}}}")

    def _new_variable(self, low: int, high: int) -> int:
        self._magnitudes.append(max(-low, high, 1))
        self._domains.append(f"variables {{domain: [{low}, {high}]}}")
        return len(self._domains) - 1

    def _constraint(self, body: str, when: tuple[int, ...]) -> None:
        self._lines.append(f"constraints {{enforcement_literal: {list(when)} {body}}}")

    def _linear(self, total: _Sum, low: int, high: int, when: tuple[int, ...] = ()) -> None:
        domain = [low - total.offset, high - total.offset]
        self._constraint(f"linear {{vars: {total.variables} coeffs: {total.weights} domain: {domain}}}", when)

    def _sum(self, number: Term) -> _Sum:
        """A number as a linear sum of variables."""
        weights: dict[int, Number] = {}
        offset = constant_part(number)
        for part, weight in addends(number):
            if type(part) is Var:
                variable = (self._numbers.get(part) or self._number(part))[0]
                weights[variable] = weights.get(variable, 0) + weight
                continue
            if isinstance(part, If) and (table := self._table(part)):
                for variable, value in table:
                    weights[variable] = weights.get(variable, 0) + weight * value
                continue
            if isinstance(part, If) and isinstance(part.parts[1], Const) and isinstance(part.parts[2], Const):
                condition, yes, no = part.parts
                offset += weight * no.low
                variable, weight = self._indicator(condition), weight * (yes.low - no.low)
            else:
                variable, scale = self._numbers.get(part) or self._number(part)
                weight = weight if scale == 1 else Fraction(weight, scale)
            weights[variable] = weights.get(variable, 0) + weight
        scale = scale_of({offset, *weights.values()})
        total = _Sum(list(weights), [int(weight * scale) for weight in weights.values()], int(offset * scale), scale)
        size = sum(map(mul, map(abs, total.weights), map(self._magnitudes.__getitem__, weights)))
        self.overflows |= size + abs(total.offset) >= _LARGEST_EXACT
        return total

    def _table(self, choice: If) -> list[tuple[int, Number]] | None:
        """A choice that hangs on two small variables, as a literal for each pair of their values and the number there.

        Such a table relaxes to the convex hull, where a chain of conditions hardly relaxes at all.
        """
        if all(isinstance(branch, Const) for branch in choice.parts[1:]):
            return None
        pair = _two_variables(choice)
        if pair is None or (pair[0].high + 1) * (pair[1].high + 1) > _MOST_TABLE_ROWS:
            return None
        if (key := frozenset(pair)) not in self._tables:
            rows = list(product(*(range(int(var.high) + 1) for var in pair)))
            literals = [self._new_variable(0, 1) for _ in rows]
            self._constraint(f"exactly_one {{literals: {literals}}}", ())
            for var, column in zip(pair, zip(*rows, strict=True), strict=True):
                self._linear(_Sum([*literals, *self._sum(var).variables], [*column, -1], 0, 1), 0, 0)
            values = [dict[Term, Term](zip(pair, map(term, row), strict=True)) for row in rows]
            self._tables[key] = list(zip(literals, values, strict=True))
        return [(literal, evaluate.number(evaluate.substitute(choice, row))) for literal, row in self._tables[key]]

    def _implying(self, formula: Term) -> int:
        """A literal that can be true only where the formula holds."""
        if formula not in self._implying_literals:
            literal = self._own_literal(formula)
            if literal is None:
                literal = self._new_variable(0, 1)
                self.require(formula, (literal,))
            self._implying_literals[formula] = literal
        return self._implying_literals[formula]

    def _own_literal(self, formula: Term) -> int | None:
        """If the formula just tests a variable that is 0 or 1, that variable or its negation."""
        core = formula.parts[0] if isinstance(formula, Not) else formula
        if isinstance(core, NotPositive) and len(parts := addends(core.parts[0])) == 1:
            var, weight = parts[0]
            if isinstance(var, Var) and var.high == 1:
                [variable] = self._sum(var).variables
                return variable if (weight < 0) == (core is formula) else ~variable
        return None

    def _indicator(self, formula: Term) -> int:
        """A variable that is 1 just where the formula holds."""
        if formula not in self._indicators:
            indicator = self._indicators[formula] = self._new_variable(0, 1)
            self.require(formula, (indicator,))
            self.require(~formula, (~indicator,))
        return self._indicators[formula]

    def _number(self, number: Term) -> tuple[int, int]:
        """A new variable for a number, and the factor by which it is larger than the number."""
        scale = math.lcm(*(self._sum(part).scale for part in number.parts[1:])) if isinstance(number, If) else 1
        variable = self._new_variable(math.floor(number.low * scale), math.ceil(number.high * scale))
        self._numbers[number] = (variable, scale)
        if isinstance(number, Var):
            self.variables[number] = variable
        elif isinstance(number, Ceiling):
            excess = self._sum(number - number.parts[0])
            self._linear(excess, 0, excess.scale - 1)
        elif isinstance(number, If):
            indicator = self._indicator(number.parts[0])
            for branch, literal in zip(number.parts[1:], (indicator, ~indicator), strict=True):
                self._linear(self._sum(number - branch), 0, 0, (literal,))
        else:
            raise TypeError(f"CP-SAT cannot read {number!r}")
        return variable, scale


def _equated(formula: Term) -> Term | None:
    """The sum, if the formula says that it is both at most and at least 0. One row is cheaper than two."""
    if type(formula) is not And or list(map(type, formula.parts)) != [NotPositive, NotPositive]:
        return None
    one, other = (part.parts[0] for part in formula.parts)
    if not (isinstance(one, Sum) and isinstance(other, Sum)) or one.offset != -other.offset:
        return None
    return one if one.parts == other.parts and one.weights == tuple(map(neg, other.weights)) else None


def _two_variables(subject: Term) -> tuple[Var, ...] | None:
    """The variables of a term, if it has just two."""
    found: dict[Var, None] = {}
    waiting = [subject]
    while waiting and len(found) <= 2:
        node = waiting.pop()
        found |= {node: None} if isinstance(node, Var) else {}
        waiting += node.parts
    return tuple(found) if len(found) == 2 else None
