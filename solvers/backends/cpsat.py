"""Terms read as a CP-SAT model."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

from ortools.sat.python import cp_model

from ...model.logic.terms import (
    TRUE,
    ZERO,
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
from .search import Clock, Outcome, Status, Watcher, scale_of

Literal: TypeAlias = cp_model.LiteralT
_STATUS: dict[object, Status] = {
    cp_model.OPTIMAL: "optimal",
    cp_model.FEASIBLE: "feasible",
    cp_model.INFEASIBLE: "impossible",
    cp_model.UNKNOWN: "unknown",
}


def maximize(
    constraints: Sequence[Term],
    objective: Term,
    clock: Clock,
    hint: Mapping[Var, int] | None = None,
    watcher: Watcher | None = None,
) -> Outcome:
    reading = _Reading()
    for constraint in constraints:
        reading.require(constraint, [])
    row = reading.row(objective)
    if objective is not ZERO:
        reading.model.maximize(row.expression)
    if hint is not None:
        for var, variable in reading.variables.items():
            reading.model.add_hint(variable, hint.get(var, 0))

    solver = cp_model.CpSolver()
    # One worker makes the search repeatable, and with the full linear relaxation it is also the fastest.
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    solver.parameters.catch_sigint_signal = False
    solver.parameters.max_time_in_seconds = clock.left
    listener = _Listener(watcher, row.scale) if watcher else None
    if listener:
        solver.best_bound_callback = listener.on_bound
    code = clock.run(lambda: solver.solve(reading.model, listener), solver.stop_search)
    if code not in _STATUS:
        raise RuntimeError(f"CP-SAT refused the model: {reading.model.validate()}")
    status = _STATUS[code]
    if status in ("impossible", "unknown"):
        return Outcome(status)
    values = {var: solver.value(variable) for var, variable in reading.variables.items()}
    return Outcome(status, values, Fraction(round(solver.best_objective_bound), row.scale))


class _Listener(cp_model.CpSolverSolutionCallback):
    def __init__(self, watcher: Watcher, scale: int) -> None:
        super().__init__()
        self.watcher = watcher
        self.scale = scale
        self.best: Number | None = None

    def on_solution_callback(self) -> None:
        self.best = Fraction(round(self.objective_value), self.scale)
        self.on_bound(self.best_objective_bound)

    def on_bound(self, bound: float) -> None:
        if self.best is not None:
            self.watcher(self.best, Fraction(round(bound), self.scale))


class _Row:
    """A weighted sum of variables, multiplied by `scale` to make it whole."""

    def __init__(self, weighted: list[tuple[cp_model.IntVar, Number]], offset: Number) -> None:
        self.weighted = weighted
        self.offset = offset
        self.scale = scale_of([offset, *(weight for _, weight in weighted)])

    @property
    def expression(self) -> cp_model.LinearExpr:
        # Always a new sum: in OR-Tools 9.15, += and -= change a sum in place under whatever else refers to it.
        variables = [variable for variable, _ in self.weighted]
        weights = [int(weight * self.scale) for _, weight in self.weighted]
        return cp_model.LinearExpr.weighted_sum(variables, weights) + int(self.offset * self.scale)


class _Reading:
    def __init__(self) -> None:
        self.model = cp_model.CpModel()
        self.variables: dict[Var, cp_model.IntVar] = {}
        self._numbers: dict[Term, tuple[cp_model.IntVar, int]] = {}
        self._triggers: dict[Term, Literal] = {}
        self._flags: dict[Term, cp_model.IntVar] = {}

    def require(self, formula: Term, when: list[Literal]) -> None:
        """The formula holds wherever all these literals do."""
        negated = isinstance(formula, Not)
        core = formula.parts[0] if negated else formula
        parts = [~part for part in core.parts] if negated and isinstance(core, And | Or) else core.parts
        if isinstance(core, Const):
            if formula is not TRUE:
                self.model.add_bool_or([]).only_enforce_if(when)
        elif isinstance(core, NotPositive):
            expression = self.row(core.parts[0]).expression
            self.model.add(expression >= 1 if negated else expression <= 0).only_enforce_if(when)
        elif not isinstance(core, And | Or):
            raise TypeError(f"CP-SAT cannot read {formula!r}")
        elif isinstance(core, And) != negated:
            for part in parts:
                self.require(part, when)
        else:
            self.model.add_bool_or([self._trigger(part) for part in parts]).only_enforce_if(when)

    def row(self, number: Term) -> _Row:
        weighted: list[tuple[cp_model.IntVar, Number]] = []
        offset = constant_part(number)
        for part, weight in addends(number):
            if isinstance(part, If) and isinstance(part.parts[1], Const) and isinstance(part.parts[2], Const):
                condition, yes, no = part.parts
                weighted.append((self._flag(condition), weight * (yes.low - no.low)))
                offset += weight * no.low
            else:
                variable, scale = self._number(part)
                weighted.append((variable, weight if scale == 1 else Fraction(weight, scale)))
        return _Row(weighted, offset)

    def _trigger(self, formula: Term) -> Literal:
        """A literal that can be true only where the formula holds."""
        if formula not in self._triggers:
            literal = self._own_literal(formula)
            if literal is None:
                literal = self.model.new_bool_var("")
                self.require(formula, [literal])
            self._triggers[formula] = literal
        return self._triggers[formula]

    def _own_literal(self, formula: Term) -> Literal | None:
        """If the formula just tests a variable that is 0 or 1, that variable or its negation."""
        core = formula.parts[0] if isinstance(formula, Not) else formula
        if isinstance(core, NotPositive) and len(parts := addends(core.parts[0])) == 1:
            var, weight = parts[0]
            if isinstance(var, Var) and var.high == 1:
                variable, _ = self._number(var)
                return variable if (weight < 0) == (core is formula) else ~variable
        return None

    def _flag(self, formula: Term) -> cp_model.IntVar:
        """A variable that is 1 just where the formula holds."""
        if formula not in self._flags:
            flag = self._flags[formula] = self.model.new_bool_var("")
            self.require(formula, [flag])
            self.require(~formula, [~flag])
        return self._flags[formula]

    def _number(self, number: Term) -> tuple[cp_model.IntVar, int]:
        """A variable, and the factor by which it is larger than the number."""
        if number in self._numbers:
            return self._numbers[number]
        rows = [self.row(part) for part in (number.parts[1:] if isinstance(number, If) else number.parts)]
        scale = math.lcm(*(row.scale for row in rows)) if isinstance(number, If) else 1
        variable = self.model.new_int_var(math.floor(number.low * scale), math.ceil(number.high * scale), "")
        if isinstance(number, Var):
            self.variables[number] = variable
        elif isinstance(number, Ceiling):
            self.model.add_linear_constraint(variable * rows[0].scale - rows[0].expression, 0, rows[0].scale - 1)
        elif isinstance(number, If):
            flag = self._flag(number.parts[0])
            for row, literal in zip(rows, (flag, ~flag), strict=True):
                self.model.add(variable == row.expression * (scale // row.scale)).only_enforce_if(literal)
        else:
            raise TypeError(f"CP-SAT cannot read {number!r}")
        self._numbers[number] = (variable, scale)
        return variable, scale
