"""Asks Z3 what unknown facts allow. Each symbol is a function of its things, and each role is some unknown thing."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from fractions import Fraction
from typing import Any

import z3

from ...model.engine.situation import UNNAMED
from ...model.logic.terms import (
    And,
    Atom,
    Ceiling,
    Const,
    If,
    Not,
    NotPositive,
    Or,
    Plain,
    Product,
    Range,
    SameText,
    Sum,
    Symbol,
    Term,
    Texts,
    addends,
)
from ...model.rulebook.symbols import NAME, SAME, Role
from ...model.rulebook.user_rules import Stated

EFFORT = 5_000_000
"""Z3's `rlimit` for one question. It counts steps and not seconds, so an answer does not vary with the load."""


class Undecided(Exception):
    """Z3 gave up on a question, which thus has neither answer."""


class Possibilities:
    """Answers whether formulas can hold, for some values of their atoms that fit the domains and the assumptions."""

    def __init__(self, assumed: Iterable[Term] = ()) -> None:
        self._context = z3.Context()
        self._solver = z3.Solver(ctx=self._context)
        self._solver.set("ctrl_c", False)
        self._solver.set("rlimit", EFFORT)
        self._thread = ThreadPoolExecutor(1)
        self._terms: dict[Term, Any] = {}
        self._functions: dict[tuple[Symbol, int], Any] = {}
        self._codes: dict[Hashable, int] = {}
        """A number for each thing and each text."""
        self._roles: dict[Role, Any] = {}
        self._model: Any = None
        for formula in assumed:
            self._solver.add(self._read(formula))

    def allow(self, *formulas: Term) -> bool:
        """Whether these can all hold at once. If so, `value` tells how. Raises `Undecided` at the limit."""
        answer = self._check([self._read(formula) for formula in formulas])
        if answer == z3.unknown:
            # Questions about the same facts tend to be hard alike, and there may be hundreds to come.
            self._solver.set("rlimit", max(1, EFFORT // 100))
            raise Undecided(f"Z3 could not decide: {self._solver.reason_unknown()}")
        if answer == z3.sat:
            self._model = self._solver.model()
        return bool(answer == z3.sat)

    def holds(self, formula: Term) -> bool:
        """Whether the formula holds in the example that `allow` last found."""
        return bool(z3.is_true(self._model.eval(self._read(formula), model_completion=True)))

    def renew(self) -> None:
        """Give the next question the full effort, though an earlier one was too hard."""
        self._solver.set("rlimit", EFFORT)

    def _check(self, assumptions: list[Any]) -> Any:
        """In another thread, since Python hears no Ctrl-C while it is inside Z3."""
        running = self._thread.submit(self._solver.check, assumptions)
        try:
            while wait([running], 0.1).not_done:  # On Windows a wait with no end is deaf too.
                pass
        finally:
            while not running.done():
                self._context.interrupt()
                wait([running], 0.01)
        return running.result()

    def value(self, atom: Atom) -> Plain:
        """The atom's value in the example that `allow` last found."""
        found = self._model.eval(self._read(atom), model_completion=True)
        domain = atom.symbol.domain
        if isinstance(domain, Texts):
            code = found.as_long()
            return next((str(text) for text, own in self._codes.items() if own == code), f"{UNNAMED} {code}")
        if isinstance(domain, Range):
            # Z3 gives 0 for an atom that no formula has read, and 0 may be outside its range.
            return min(max(Fraction(found.as_string()), Fraction(domain.low)), Fraction(domain.high))
        return bool(z3.is_true(found))

    def _code(self, thing: Hashable) -> Any:
        if not isinstance(thing, Role):
            return z3.IntVal(self._codes.setdefault(thing, len(self._codes)), self._context)
        if thing not in self._roles:
            self._roles[thing] = z3.FreshInt(thing.name, self._context)
        return self._roles[thing]

    def _read(self, subject: Term) -> Any:
        if subject not in self._terms:
            self._terms[subject] = self._translate(subject)
        return self._terms[subject]

    def _number(self, value: int | Fraction) -> Any:
        return (z3.IntVal if value.denominator == 1 else z3.RealVal)(str(value), self._context)

    def _translate(self, subject: Term) -> Any:
        parts = [self._read(part) for part in subject.parts]
        match subject:
            case Const(value=bool(value)):
                return z3.BoolVal(value, self._context)
            case Const(value=value):
                return self._code(value) if isinstance(value, str) else self._number(value)
            case Atom():
                return self._atom(subject)
            case Sum():
                weighted = (self._number(weight) * self._read(part) for part, weight in addends(subject))
                return sum(weighted, self._number(subject.offset))
            case Product():
                return parts[0] * parts[1]
            case Ceiling():
                return parts[0] if parts[0].is_int() else -z3.ToInt(-parts[0])
            case If():
                return z3.If(*parts)
            case NotPositive():
                return parts[0] <= 0
            case SameText():
                return parts[0] == parts[1]
            case Not():
                return z3.Not(parts[0])
            case And():
                return z3.And(parts)
            case Or():
                return z3.Or(parts)
        raise TypeError(f"Z3 cannot read {subject!r} as a term over facts")

    def _atom(self, atom: Atom) -> Any:
        symbol, domain = atom.symbol.fact if isinstance(atom.symbol, Stated) else atom.symbol, atom.symbol.domain
        things = [self._code(thing) for thing in atom.things]
        if symbol is SAME:
            return things[0] == things[1]
        if symbol is NAME:
            return things[0]
        if (symbol, len(things)) not in self._functions:
            whole = z3.IntSort(self._context)
            fractional = isinstance(domain, Range) and not domain.whole
            sort = z3.BoolSort(self._context) if domain is bool else z3.RealSort(self._context) if fractional else whole
            name = f"{symbol.name} {len(self._functions)}"
            self._functions[symbol, len(things)] = z3.Function(name, *[whole] * len(things), sort)
        applied = self._functions[symbol, len(things)](*things)
        if isinstance(domain, Range):
            self._solver.add(applied >= domain.low, applied <= domain.high)
        elif isinstance(domain, Texts) and domain.choices:
            self._solver.add(z3.Or([applied == self._code(choice) for choice in domain.choices]))
        return applied
