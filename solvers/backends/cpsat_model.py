"""Terms read as a CP-SAT model, in the text form of its protocol buffer.

A variable is its index. A literal is the index of a variable that is 0 or 1, or `~index` for its negation.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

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
    Term,
    Var,
    addends,
    constant_part,
)
from .search import scale_of
from .tables import Tables

_FAR = 2**60
_EXACT = 2**53
"""CP-SAT reports its objective as a float, which holds no larger whole number exactly."""


class _Row(NamedTuple):
    """A weighted sum of variables, multiplied by `scale` to make it whole."""

    variables: list[int]
    weights: list[int]
    offset: int
    scale: int


class Model:
    def __init__(self) -> None:
        self.variables: dict[Var, int] = {}
        self.overflows = False
        """Some sum could pass what the solver counts exactly."""
        self._sizes: list[int] = []
        self._domains: list[str] = []
        self._lines: list[str] = []
        self._numbers: dict[Term, tuple[int, int]] = {}
        self._triggers: dict[Term, int] = {}
        self._flags: dict[Term, int] = {}
        self._tables = Tables(self._one_of)

    def text(self) -> str:
        return "\n".join([*self._domains, *self._lines])

    def require(self, formula: Term, when: tuple[int, ...] = ()) -> None:
        """The formula holds wherever all these literals do."""
        negated = isinstance(formula, Not)
        core = formula.parts[0] if negated else formula
        if isinstance(core, NotPositive):
            self._linear(self._row(core.parts[0]), *((1, _FAR) if negated else (-_FAR, 0)), when)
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
                self._constraint(f"bool_or {{literals: {[self._trigger(part) for part in parts]}}}", when)

    def maximize(self, objective: Term) -> int:
        """Set the objective, and tell the factor by which the solver's values of it are too large."""
        row = self._row(objective)
        negated = [-weight for weight in row.weights]
        self._lines.append(
            f"objective {{vars: {row.variables} coeffs: {negated} offset: {-row.offset} scaling_factor: -1}}"
        )
        return row.scale

    def hint(self, values: Mapping[Var, int]) -> None:
        hinted = [values.get(var, 0) for var in self.variables]
        self._lines.append(f"solution_hint {{vars: {list(self.variables.values())} values: {hinted}}}")

    def _new(self, low: int, high: int) -> int:
        self._sizes.append(max(-low, high, 1))
        self._domains.append(f"variables {{domain: [{low}, {high}]}}")
        return len(self._domains) - 1

    def _constraint(self, body: str, when: tuple[int, ...]) -> None:
        self._lines.append(f"constraints {{enforcement_literal: {list(when)} {body}}}")

    def _linear(self, row: _Row, low: int, high: int, when: tuple[int, ...] = ()) -> None:
        domain = [low - row.offset, high - row.offset]
        self._constraint(f"linear {{vars: {row.variables} coeffs: {row.weights} domain: {domain}}}", when)

    def _row(self, number: Term) -> _Row:
        weights: dict[int, Number] = {}
        offset = constant_part(number)
        for part, weight in addends(number):
            if isinstance(part, If) and (table := self._tables.of(part)):
                for variable, value in table:
                    weights[variable] = weights.get(variable, 0) + weight * value
                continue
            if isinstance(part, If) and isinstance(part.parts[1], Const) and isinstance(part.parts[2], Const):
                condition, yes, no = part.parts
                offset += weight * no.low
                variable, weight = self._flag(condition), weight * (yes.low - no.low)
            else:
                variable, scale = self._numbers.get(part) or self._number(part)
                weight = weight if scale == 1 else Fraction(weight, scale)
            weights[variable] = weights.get(variable, 0) + weight
        scale = scale_of([offset, *weights.values()])
        row = _Row(list(weights), [int(weight * scale) for weight in weights.values()], int(offset * scale), scale)
        size = sum(abs(weight) * self._sizes[at] for at, weight in zip(row.variables, row.weights, strict=True))
        self.overflows |= size + abs(row.offset) >= _EXACT
        return row

    def _one_of(self, variables: tuple[Var, ...], rows: list[tuple[int, ...]]) -> list[int]:
        """A literal for each row of values that the variables can have, of which just the true one holds."""
        literals = [self._new(0, 1) for _ in rows]
        self._constraint(f"exactly_one {{literals: {literals}}}", ())
        for var, column in zip(variables, zip(*rows, strict=True), strict=True):
            self._linear(_Row([*literals, *self._row(var).variables], [*column, -1], 0, 1), 0, 0)
        return literals

    def _trigger(self, formula: Term) -> int:
        """A literal that can be true only where the formula holds."""
        if formula not in self._triggers:
            literal = self._own_literal(formula)
            if literal is None:
                literal = self._new(0, 1)
                self.require(formula, (literal,))
            self._triggers[formula] = literal
        return self._triggers[formula]

    def _own_literal(self, formula: Term) -> int | None:
        """If the formula just tests a variable that is 0 or 1, that variable or its negation."""
        core = formula.parts[0] if isinstance(formula, Not) else formula
        if isinstance(core, NotPositive) and len(parts := addends(core.parts[0])) == 1:
            var, weight = parts[0]
            if isinstance(var, Var) and var.high == 1:
                [variable] = self._row(var).variables
                return variable if (weight < 0) == (core is formula) else ~variable
        return None

    def _flag(self, formula: Term) -> int:
        """A variable that is 1 just where the formula holds."""
        if formula not in self._flags:
            flag = self._flags[formula] = self._new(0, 1)
            self.require(formula, (flag,))
            self.require(~formula, (~flag,))
        return self._flags[formula]

    def _number(self, number: Term) -> tuple[int, int]:
        """A new variable for a number, and the factor by which it is larger than the number."""
        scale = math.lcm(*(self._row(part).scale for part in number.parts[1:])) if isinstance(number, If) else 1
        variable = self._new(math.floor(number.low * scale), math.ceil(number.high * scale))
        self._numbers[number] = (variable, scale)
        if isinstance(number, Var):
            self.variables[number] = variable
        elif isinstance(number, Ceiling):
            excess = self._row(number - number.parts[0])
            self._linear(excess, 0, excess.scale - 1)
        elif isinstance(number, If):
            flag = self._flag(number.parts[0])
            for branch, literal in zip(number.parts[1:], (flag, ~flag), strict=True):
                self._linear(self._row(number - branch), 0, 0, (literal,))
        else:
            raise TypeError(f"CP-SAT cannot read {number!r}")
        return variable, scale
