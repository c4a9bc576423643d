"""The decorators with which a game writes down a chapter of its rulebook.

Each rule is a short function. Its docstring is what the rule says, in our words, and `staffwork rules` prints it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Generic, TypeAlias, TypedDict, TypeVar, Unpack

from ..logic.terms import ONE, TRUE, Plain, Term, term
from .claims import Promise, Purpose, Regardless
from .clauses import (
    Case,
    Charge,
    Clause,
    Effect,
    Fault,
    Hint,
    Limit,
    Omission,
    Ruling,
    RulingChoice,
    Statement,
    Strength,
)
from .orders import Kind, Weight
from .parameters import Kinds, kinds_in
from .path_rules import PathRule
from .rule_texts import text_of
from .symbols import TARGET, Role, Tally, Value
from .validation import blaming

View = TypeVar("View")
S = TypeVar("S", bound=Statement)
F = TypeVar("F", bound=Callable[..., object])
Fields: TypeAlias = dict[str, Any]
Condition: TypeAlias = Callable[[View], Term]


class CommonFields(TypedDict, total=False):
    """The fields of `Statement` that any decorator takes: the rulings that add or drop it, and notes for the audit."""

    added_by: RulingChoice
    dropped_by: RulingChoice
    restates: bool
    reading: str
    missing: str


class Chapter(Generic[View]):
    """The statements and rulings of one chapter. `view` makes the game's picture of an order with so long a path."""

    def __init__(self, view: Callable[[int], View]) -> None:
        self.view = cache(view)
        self.statements: list[Statement] = []
        self.rulings: list[Ruling] = []

    def ruling(
        self, name: str, rules: tuple[str, ...], question: str, choices: dict[str, str], silent: bool = False
    ) -> Ruling:
        """Declare a disputed point, and the ways to settle it."""
        self.rulings.append(Ruling(name, rules, question, choices, silent))
        return self.rulings[-1]

    def premise(self, rule: str, kinds: Kinds, says: str) -> Callable[[Condition[View]], Clause]:
        """The function tells when the order makes no sense."""
        return self._clause(Strength.PREMISE, rule, kinds, says=says)

    def permission(
        self, rule: str, kinds: Kinds, otherwise: str = "", **common: Unpack[CommonFields]
    ) -> Callable[[Condition[View]], Clause]:
        """The function tells when the order may be given."""
        return self._clause(Strength.PERMISSION, rule, kinds, says=otherwise, **common)

    def ban(
        self,
        rule: str,
        kinds: Kinds,
        says: str,
        figures: Callable[[View], dict[str, Term]] | None = None,
        **common: Unpack[CommonFields],
    ) -> Callable[[Condition[View]], Clause]:
        """The function tells when the order is forbidden."""
        return self._clause(
            Strength.BAN,
            rule,
            kinds,
            says=says,
            figures=lambda length: figures(self.view(length)) if figures else {},
            **common,
        )

    def along_the_way(
        self, rule: str, kinds: Kinds, says: str, strength: Strength = Strength.BAN, **common: Unpack[CommonFields]
    ) -> Callable[[Callable[[], PathRule]], Clause]:
        """The function tells what a step of a path costs, or when one is forbidden."""

        def read(steps: Callable[[], PathRule]) -> Fields:
            path_rule = steps()
            return {"path_rule": path_rule, "holds": cache(path_rule.holds), "figures": path_rule.figures}

        return self._declare(Clause, rule, read, strength=strength, kinds=kinds_in(kinds), says=says, **common)

    def guarantee(self, rule: str, kinds: Kinds, **common: Unpack[CommonFields]) -> Callable[[Condition[View]], Clause]:
        """The function tells when the order is said to be legal, whatever else holds."""
        return self._clause(Strength.GUARANTEE, rule, kinds, **common)

    def duty(self, rule: str, kinds: Kinds, **common: Unpack[CommonFields]) -> Callable[[Condition[View]], Clause]:
        """The function tells when it must be done."""
        return self._clause(Strength.DUTY, rule, kinds, **common)

    def option(self, rule: str, kinds: Kinds, **common: Unpack[CommonFields]) -> Callable[[Condition[View]], Clause]:
        """The function tells when it may be left undone."""
        return self._clause(Strength.OPTION, rule, kinds, **common)

    def exemption(
        self,
        rule: str,
        kinds: Kinds,
        saving: tuple[str, ...] = (),
        **common: Unpack[CommonFields],
    ) -> Callable[[Condition[View]], Clause]:
        """The function tells at which places no limit holds the order back."""
        return self._clause(Strength.EXEMPTION, rule, kinds, saving=saving, **common)

    def exception(
        self, rule: str, kinds: Kinds, to: Statement, **common: Unpack[CommonFields]
    ) -> Callable[[Condition[View]], Clause]:
        """The function tells when that ban or limit does not apply."""
        return self._clause(Strength.EXCEPTION, rule, kinds, overrides=(to,), **common)

    def case(
        self, rule: str, value: Value, amount: Term | Plain, **common: Unpack[CommonFields]
    ) -> Callable[[Callable[[], Term]], Case]:
        """The function tells when the value is this amount."""
        return self._declare(Case, rule, lambda when: {"when": when(), "amount": term(amount)}, value=value, **common)

    def charge(
        self, rule: str, kinds: Kinds, **common: Unpack[CommonFields]
    ) -> Callable[[Callable[[View], list[Weight]]], Charge]:
        """The function tells what each such order weighs, and where."""
        return self._declare(
            Charge, rule, lambda weights: {"weights": tuple(weights(self.view(1)))}, kinds=kinds_in(kinds), **common
        )

    def limit(
        self,
        rule: str,
        says: str,
        where: Term = TRUE,
        hint: Hint | None = None,
        unit: str = "",
        **common: Unpack[CommonFields],
    ) -> Callable[[Callable[[], tuple[Term, Term]]], Limit]:
        """The function gives the load and its bound."""

        def read(sides: Callable[[], tuple[Term, Term]]) -> Fields:
            load, bound = sides()
            return {"load": load, "bound": bound}

        return self._declare(Limit, rule, read, says=says, where=where, hint=hint, unit=unit, **common)

    def fault(
        self, rule: str, says: str, figures: dict[str, Term] | None = None, **common: Unpack[CommonFields]
    ) -> Callable[[Callable[[], Term]], Fault]:
        """The function tells when the position is wrong."""
        return self._declare(Fault, rule, _holds, says=says, figures=figures or {}, **common)

    def effect(
        self,
        rule: str,
        says: str,
        figures: dict[str, Term] | None = None,
        only_if_sure: bool = False,
        **common: Unpack[CommonFields],
    ) -> Callable[[Callable[[], Term]], Effect]:
        """The function tells when it follows."""
        return self._declare(
            Effect, rule, _holds, says=says, figures=figures or {}, only_if_sure=only_if_sure, **common
        )

    def left_out(
        self, rule: str, kinds: Kinds, **common: Unpack[CommonFields]
    ) -> Callable[[Condition[View]], Omission]:
        """The function tells when a rule that is not encoded could bear on the order. Its docstring is the note."""
        return self._declare(Omission, rule, self._of_any_path, kinds=kinds_in(kinds), **common)

    def promise(self, rule: str, kind: Kind, **common: Unpack[CommonFields]) -> Callable[[Condition[View]], Promise]:
        """The function tells which such orders are said to be possible, at least sometimes."""
        return self._declare(Promise, rule, self._of_one_step, kind=kind, **common)

    def regardless(
        self, rule: str, kind: Kind, *atoms: Term, **common: Unpack[CommonFields]
    ) -> Callable[[Condition[View]], Regardless]:
        """The function tells when these atoms make no difference to the order."""
        return self._declare(Regardless, rule, self._of_one_step, kind=kind, atoms=atoms, **common)

    def purpose(
        self, rule: str, says: str, turns: int = 1, **common: Unpack[CommonFields]
    ) -> Callable[[Callable[[], Term]], Purpose]:
        """The function gives what a player would gain by getting round the rule."""
        return self._declare(Purpose, rule, lambda gain: {"gain": gain()}, says=says, turns=turns, **common)

    def states(self, *statements: Statement) -> None:
        """Enter statements that are plain data."""
        self.statements += statements

    def tally(self, rule: str, name: str, kinds: Kinds, role: Role | None = TARGET, amount: Term = ONE) -> Tally:
        """A new tally, to which each such order adds the amount at the place in this role."""
        tally = Tally(name)
        weights = (Weight(tally, role, amount),)
        self.states(Charge(rule=rule, text=f"The {name} are counted.", kinds=kinds_in(kinds), weights=weights))
        return tally

    def table(self, rule: str, value: Value, key: Term, rows: Mapping[tuple[int, int], Plain], text: str) -> None:
        """A value read off a table: each row gives a span of the key. `text` has blanks for the span and the value."""
        for (low, high), amount in rows.items():
            row = text.format(f"{low} to {high}" if low < high else low, amount)
            self.states(Case(rule=rule, text=row, value=value, when=(key >= low) & (key <= high), amount=term(amount)))

    def _declare(self, sort: type[S], rule: str, read: Callable[[F], Fields], **fields: Any) -> Callable[[F], S]:
        """A decorator that enters a statement with these fields, and those that it can `read` from the function."""

        @blaming(rule)
        def declare(function: F) -> S:
            statement = sort(rule=rule, text=text_of(function), **read(function), **fields)
            self.states(statement)
            return statement

        return declare

    def _clause(
        self, strength: Strength, rule: str, kinds: Kinds, **fields: Any
    ) -> Callable[[Condition[View]], Clause]:
        return self._declare(Clause, rule, self._of_any_path, strength=strength, kinds=kinds_in(kinds), **fields)

    def _of_any_path(self, condition: Condition[View]) -> Fields:
        return {"holds": cache(lambda length: condition(self.view(length)))}

    def _of_one_step(self, condition: Condition[View]) -> Fields:
        return {"holds": condition(self.view(1))}


def _holds(condition: Callable[[], Term]) -> Fields:
    return {"holds": condition()}
