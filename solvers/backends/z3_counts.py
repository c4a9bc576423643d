"""Planning on Z3. Counts become pseudo-Boolean constraints, which it solves far faster than integer sums."""

from __future__ import annotations

import math
from ctypes import c_int
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any, TypeAlias

import z3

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
from .clock import Clock, OutOfTime
from .search import Outcome, Query, TooFine, scale_of

Bits: TypeAlias = list[tuple[Any, Number]]
"""A number, as the sum of the weights of those formulas that hold."""

_MOST_IN_UNARY = 12
_TICKS_A_UNIT = 4_000_000
"""How much of Z3's own count of resources makes a unit of work."""
_WORK_A_FORMULA = 5e-4
"""For translating it."""


def maximize(query: Query) -> Outcome:
    """Find a solution, then ask for a better one until there is none."""
    translator = _Translator(query.clock)
    try:
        outcome = _improve(translator, query)
    except OutOfTime:
        outcome = Outcome("unknown")
    return replace(outcome, work=translator.work)


def _improve(translator: _Translator, query: Query) -> Outcome:
    objective, tolerance = query.objective, query.tolerance
    for constraint in query.constraints:
        translator.solver.add(translator.formula(constraint))
    bits, offset = translator.bits(objective)
    step = Fraction(1, scale_of([offset, *(weight for _, weight in bits)]))
    best = None if query.hint is None else Outcome("feasible", query.hint)
    while True:
        if best:
            value = best.value(objective)
            if query.watcher:
                query.watcher(value, objective.high)
            translator.solver.add(translator.at_least(objective, value + step + tolerance))
        answer = translator.check()
        if answer == z3.sat:
            best = Outcome("feasible", translator.values())
        elif best is None:
            return Outcome("impossible" if answer == z3.unsat else "unknown")
        elif answer == z3.unsat:
            return Outcome("feasible" if tolerance else "optimal", best.values, best.value(objective) + tolerance)
        else:
            return Outcome("feasible", best.values, objective.high)


class _Translator:
    """One Z3 solver, and the terms that have been translated for it."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.work = 0.0
        self._ticks = 0
        self.context = z3.Context()
        self.solver = z3.SolverFor("QF_FD", ctx=self.context)
        self.solver.set("ctrl_c", False)
        self._formulas: dict[Term, Any] = {}
        self._numbers: dict[Term, tuple[Bits, Number]] = {}

    def check(self) -> Any:
        if not self._clock.running:
            return z3.unknown
        self.solver.set("rlimit", math.ceil(min(self._clock.work * _TICKS_A_UNIT, 2**32 - 1)))
        answer = self._clock.run(self.solver.check, self.context.interrupt)
        before, self._ticks = self._ticks, self.solver.statistics().get_key_value("rlimit count")
        self._spend((self._ticks - before) / _TICKS_A_UNIT)
        return answer

    def at_least(self, total: Term, least: Number) -> Any:
        """The formula `total >= least`, for a total that is already translated."""
        return self._not_positive(*self.bits(least - total))

    def _spend(self, work: float) -> None:
        self.work += work
        self._clock.spend(work)

    def values(self) -> dict[Var, int]:
        model = self.solver.model()
        return {
            var: sum(int(weight) for bit, weight in bits if z3.is_true(model[bit]))
            for var, (bits, _) in self._numbers.items()
            if isinstance(var, Var)
        }

    def formula(self, formula: Term) -> Any:
        if formula not in self._formulas:
            self._clock.check()
            self._spend(_WORK_A_FORMULA)
            self._formulas[formula] = self._translate(formula)
        return self._formulas[formula]

    def bits(self, total: Term) -> tuple[Bits, Number]:
        """A number as weighted bits, and a constant to add."""
        bits: Bits = []
        offset = constant_part(total)
        for part, weight in addends(total):
            if part not in self._numbers:
                self._clock.check()
                self._define(part)
            own, own_offset = self._numbers[part]
            bits += [(bit, weight * factor) for bit, factor in own]
            offset += weight * own_offset
        return bits, offset

    def _translate(self, formula: Term) -> Any:
        match formula:
            case Const():
                return z3.BoolVal(formula is TRUE, self.context)
            case Not():
                return z3.Not(self.formula(formula.parts[0]))
            case And():
                return z3.And([self.formula(part) for part in formula.parts])
            case Or():
                return z3.Or([self.formula(part) for part in formula.parts])
            case NotPositive():
                return self._not_positive(*self.bits(formula.parts[0]))
        raise TypeError(f"Z3 cannot read {formula!r} as a formula over counts")

    def _not_positive(self, bits: Bits, offset: Number) -> Any:
        scale = scale_of(weight for _, weight in bits)
        weights = [int(weight * scale) for _, weight in bits]
        slack = math.floor(-offset * scale) - sum(weight for weight in weights if weight < 0)
        size = sum(map(abs, weights))
        if slack < 0 or slack >= size:
            return z3.BoolVal(slack >= 0, self.context)
        if size >= 2**31:
            raise TooFine("Z3", ", or leave out `--engine z3`")
        # `z3.PbLe` and `z3.Not` check the sort of each argument, which takes longer than many a search.
        context, length = self.context, len(bits)
        literals = [
            bit if weight > 0 else z3.BoolRef(z3.Z3_mk_not(context.ref(), bit.ast), context)
            for (bit, _), weight in zip(bits, weights, strict=True)
        ]
        asts, sizes = (z3.Ast * length)(*(one.ast for one in literals)), (c_int * length)(*map(abs, weights))
        return z3.BoolRef(z3.Z3_mk_pble(context.ref(), length, asts, sizes, slack), context)

    def _define(self, part: Term) -> None:
        if isinstance(part, If):
            condition = self.formula(part.parts[0])
            bits: Bits = []
            for holds, branch in ((condition, part.parts[1]), (z3.Not(condition), part.parts[2])):
                own, offset = self.bits(branch)
                bits += [(z3.And(holds, bit), weight) for bit, weight in own] + ([(holds, offset)] if offset else [])
            self._numbers[part] = (bits, 0)
        elif isinstance(part, Var | Ceiling):
            self._numbers[part] = (self._new_number(int(part.high - part.low)), part.low)
            if isinstance(part, Ceiling):
                self.solver.add(self.formula((part >= part.parts[0]) & (part < part.parts[0] + 1)))
        else:
            raise TypeError(f"Z3 cannot read {part!r} as a count")

    def _new_number(self, high: int) -> Bits:
        """A number from 0 to `high`: in unary if it is small, else in binary."""
        unary = high <= _MOST_IN_UNARY
        weights = [1] * high if unary else [2**power for power in range(high.bit_length())]
        bits: Bits = [(z3.FreshBool(ctx=self.context), weight) for weight in weights]
        if unary:
            self.solver.add([z3.Implies(upper, lower) for (lower, _), (upper, _) in pairwise(bits)])
        else:
            self.solver.add(self._not_positive(bits, -high))
        return bits
