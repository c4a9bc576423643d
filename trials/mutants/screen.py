"""Which mutants of statements could a test notice? Watch it run, and read each mutant wherever the judge reads a rule.

The screen only chooses the tests to try. A mutant counts as killed when one of them fails.
"""

import sys
from collections import defaultdict
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cache

import pytest

from staffwork.api.answers import CheckAnswer
from staffwork.model.engine import judge
from staffwork.model.engine.in_force import Rules
from staffwork.model.engine.turn import Turn
from staffwork.model.logic.evaluate import atoms
from staffwork.model.logic.terms import FALSE, TRUE, ZERO, any_of, if_
from staffwork.model.rulebook.claims import Datum, Figure, Lapse, Promise, Purpose, Regardless, Roster
from staffwork.model.rulebook.clauses import Case, Charge, Clause, Effect, Fault, Limit, Statement, Strength
from staffwork.model.rulebook.symbols import PLACE, UNIT, Survey, Value, roles_in

_JUDGES = ("staffwork.model.rulebook.", "staffwork.model.engine.", "mutants.")
CLAIMS = ("test_claims.py", "test_permissions.py")
"""These files ask statements directly. A test there is tried on each one whose gist it reads."""
_GIST = {
    Case: "when",
    Clause: "holds",
    Lapse: "marks",
    Roster: "members",
    Datum: "value",
    Figure: "result",
    Promise: "holds",
    Regardless: "holds",
    Purpose: "gain",
}


class Screen:
    def __init__(self, game, mutants):
        self.game, self.mutants = game, mutants
        self.noticed, self.turn = set(), None
        self._plans = {}
        self._values = cache(self._values_in)

    @contextmanager
    def watching(self, test):
        """Gives the set that fills with the mutants worth trying on this test."""
        self.noticed, self.turn = set(), None
        with pytest.MonkeyPatch.context() as patch:
            (self._hook_claims if test.path.name in CLAIMS else self._hook)(patch)
            yield self.noticed

    def _hook_claims(self, patch):
        of = defaultdict(list)
        for mutant in self.mutants:
            of[mutant.statement].append(mutant)

        def at_a_field(statement, field):
            if field == _GIST.get(type(statement)):
                self.noticed.update(of[statement])
            return object.__getattribute__(statement, field)

        patch.setattr(Statement, "__getattribute__", at_a_field, raising=False)

    def _hook(self, patch):
        judge_class = judge._Judge
        refusals, test_limits, run, expand = (
            judge_class._refusals,
            judge_class._test_limits,
            judge_class.run,
            Rules.expand,
        )

        def at_an_order(own, index, order, binding):
            self._compare(own.turn, (order.kind, len(order.path)), binding)
            return refusals(own, index, order, binding)

        def at_a_phase_end(own, limits, phase, given):
            self._compare(own.turn, Limit)
            if not given:
                self._compare(own.turn, Fault)
            return test_limits(own, limits, phase, given)

        def at_the_end(own, *arguments):
            trace = run(own, *arguments)
            self.turn = own.turn
            self._compare(own.turn, Survey)
            if own.turn_number:
                self.noticed |= {one for one in self.mutants if isinstance(one.statement, Lapse)}
            return trace

        def at_a_value(rules, subject):
            frame = sys._getframe(1)
            caller = (frame.f_back if frame.f_code is Turn.value.__code__ else frame).f_globals["__name__"]
            if not caller.startswith(_JUDGES) and (values := self._values(subject)):
                turn = self.turn if caller.endswith(".game") and ".play." not in caller else None
                cases = (one for one in self.mutants if getattr(one.statement, "value", None) in values)
                for one in (one for one in cases if one not in self.noticed and isinstance(one.statement, Case)):
                    old, new = expand(rules, subject), expand(_with_case(rules, one), subject)
                    if old != new and not (turn and turn.here(old) == turn.here(new)):
                        self.noticed.add(one)
            return expand(rules, subject)

        def at_the_effects(answer):
            if self.turn:
                self._compare(self.turn, Effect)
            return vars(answer)["effects"]

        effects = property(at_the_effects, lambda answer, value: vars(answer).update(effects=value))
        patch.setattr(judge_class, "_refusals", at_an_order)
        patch.setattr(judge_class, "_test_limits", at_a_phase_end)
        patch.setattr(judge_class, "run", at_the_end)
        patch.setattr(Rules, "expand", at_a_value)
        patch.setattr(CheckAnswer, "effects", effects, raising=False)

    def _compare(self, turn, moment, binding=None):
        key = (turn.rules.spent, tuple(turn.rules.statements), moment)
        if key not in self._plans:
            self._plans[key] = list(self._differences(turn.rules, moment))
        read = cache(lambda subject: turn.read(subject, binding) if binding is not None else turn.read(subject))
        everywhere = cache(lambda subject, roles: [turn.read(subject, one) for one in _bindings(turn, roles)])
        for mutant, old, new in self._plans[key]:
            if mutant in self.mutants and mutant not in self.noticed and read(old) != read(new):
                roles = roles_in(old) | roles_in(new)
                if binding is not None or everywhere(read(old), roles) != everywhere(read(new), roles):
                    self.noticed.add(mutant)

    def _differences(self, rules, moment):
        """Each formula that is read at such a moment, as it is and as a mutant has it."""
        in_force, users = set(rules.statements), defaultdict(list)
        for formula in _using_values(rules, moment):
            for value in self._values(formula):
                users[value].append(formula)
        for mutant in (one for one in self.mutants if one.statement in in_force):
            old = mutant.statement
            if isinstance(old, Case):
                for formula in users[old.value]:
                    yield mutant, rules.expand(formula), _with_case(rules, mutant).expand(formula)
            elif formulas := _formulas(old, moment):
                if not mutant.struck:
                    others = _formulas(replace(old, **mutant.changes), moment)
                elif isinstance(old, Clause) and old.strength is Strength.PERMISSION:
                    formulas, others = _without_a_permission(rules, old, *moment)
                else:
                    others = [ZERO if isinstance(old, Charge) else FALSE] * len(formulas)
                for one, other in zip(formulas, others, strict=True):
                    yield mutant, rules.expand(one), rules.expand(other)

    def _values_in(self, subject):
        found = {atom.symbol for atom in atoms(subject) if isinstance(atom.symbol, Value)}
        cases = [one for one in self.game.statements if isinstance(one, Case) and one.value in found]
        return found.union(*(self._values(part) for one in cases for part in (one.when, one.amount)))


def _formulas(statement, moment):
    if isinstance(moment, tuple):
        kind, length = moment
        if kind not in getattr(statement, "kinds", ()):
            return []
        return [statement.holds(length)] if isinstance(statement, Clause) else [one.amount for one in statement.weights]
    if not isinstance(statement, moment):
        return []
    if moment is Limit:
        loaded = statement.load > 0 if PLACE in roles_in(statement.load) else TRUE
        return [loaded & statement.where & (statement.load > statement.bound)]
    return [statement.holds]


def _without_a_permission(rules, struck, kind, length):
    """An order may lose its way to be legal. If that was the first, a refusal goes, or cites another rule."""
    ways = rules.clauses(kind, Strength.PERMISSION)
    permitted = any_of(one.holds(length) for one in ways)
    if permitted is TRUE:
        return [TRUE], [FALSE]  # No verdict can change, but play cites the rule.
    rest = any_of(one.holds(length) for one in ways if one is not struck)
    return [permitted] * 2, [rest if ways[1:] else TRUE, TRUE if struck is ways[0] else rest]


def _using_values(rules, moment):
    if moment is Survey:
        spent = rules.game.spent
        return [spent, *(atom.symbol.weight for atom in atoms(spent) if isinstance(atom.symbol, Survey))]
    found = [one for statement in rules.statements for one in _formulas(statement, moment)]
    effects = rules.each(Effect) if moment is Effect else ()
    return [*found, *(if_(one.holds, figure, 0) for one in effects for figure in one.figures.values())]


def _bindings(turn, roles):
    if UNIT in roles:
        return [{UNIT: piece, PLACE: place} for place, pieces in turn.stock.items() for piece in pieces]
    return [{PLACE: place} for place in turn.board.places] if PLACE in roles else [{}]


def _with_case(rules, mutant):
    other, changed = copy(rules), [] if mutant.struck else [replace(mutant.statement, **mutant.changes)]
    other._cases = [one for case in rules._cases for one in (changed if case is mutant.statement else [case])]
    other._expanded = {}
    return other
