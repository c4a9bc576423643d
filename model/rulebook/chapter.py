"""The decorators with which a game writes down a chapter of its rulebook.

Each rule is a short function. Its docstring is what the rule says, in our words, and `staffwork rules` prints it.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache
from typing import Generic, TypeAlias, TypedDict, TypeVar, Unpack

from ..logic.terms import TRUE, Plain, Term, term
from .claims import Promise, Purpose, Regardless
from .clauses import Case, Charge, Choice, Clause, Effect, Fault, Hint, Limit, Omission, Ruling, Statement, Strength
from .orders import Kind, Weight
from .path_rules import PathRule
from .rule_texts import text_of
from .symbols import Value
from .validation import blaming

View = TypeVar("View")
S = TypeVar("S", bound=Statement)
Kinds: TypeAlias = Kind | tuple[Kind, ...]
Condition: TypeAlias = Callable[[View], Term]


class Standing(TypedDict, total=False):
    added_by: Choice
    dropped_by: Choice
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
        self.rulings.append(Ruling(name, rules, question, choices, silent))
        return self.rulings[-1]

    def premise(self, rule: str, kinds: Kinds, says: str) -> Callable[[Condition[View]], Clause]:
        """The function tells when the order makes no sense."""
        return self._clause(Strength.PREMISE, rule, kinds, says, {})

    def permission(
        self, rule: str, kinds: Kinds, otherwise: str = "", **standing: Unpack[Standing]
    ) -> Callable[[Condition[View]], Clause]:
        """The function tells when the order may be given."""
        return self._clause(Strength.PERMISSION, rule, kinds, otherwise, standing)

    def ban(
        self,
        rule: str,
        kinds: Kinds,
        says: str,
        figures: Callable[[View], dict[str, Term]] | None = None,
        **standing: Unpack[Standing],
    ) -> Callable[[Condition[View]], Clause]:
        """The function tells when the order is forbidden."""
        return self._clause(Strength.BAN, rule, kinds, says, standing, figures=figures)

    def along_the_way(
        self, rule: str, kinds: Kinds, says: str, strength: Strength = Strength.BAN, **standing: Unpack[Standing]
    ) -> Callable[[Callable[[], PathRule]], Clause]:
        """The function tells what a step of a path costs, or when one is forbidden."""

        @blaming(rule)
        def declare(steps: Callable[[], PathRule]) -> Clause:
            path_rule = steps()
            return self._enter(
                Clause(
                    rule=rule,
                    text=text_of(steps),
                    strength=strength,
                    kinds=_all(kinds),
                    holds=cache(path_rule.holds),
                    says=says,
                    figures=path_rule.figures,
                    path_rule=path_rule,
                    **standing,
                )
            )

        return declare

    def guarantee(self, rule: str, kinds: Kinds, **standing: Unpack[Standing]) -> Callable[[Condition[View]], Clause]:
        """The function tells when the order is said to be legal, whatever else holds."""
        return self._clause(Strength.GUARANTEE, rule, kinds, "", standing)

    def duty(self, rule: str, kinds: Kinds, **standing: Unpack[Standing]) -> Callable[[Condition[View]], Clause]:
        """The function tells when it must be done."""
        return self._clause(Strength.DUTY, rule, kinds, "", standing)

    def option(self, rule: str, kinds: Kinds, **standing: Unpack[Standing]) -> Callable[[Condition[View]], Clause]:
        """The function tells when it may be left undone."""
        return self._clause(Strength.OPTION, rule, kinds, "", standing)

    def exemption(
        self,
        rule: str,
        kinds: Kinds,
        saving: tuple[str, ...] = (),
        **standing: Unpack[Standing],
    ) -> Callable[[Condition[View]], Clause]:
        """The function tells at which places no limit holds the order back."""
        return self._clause(Strength.EXEMPTION, rule, kinds, "", standing, saving=saving)

    def exception(
        self, rule: str, kinds: Kinds, to: Statement, **standing: Unpack[Standing]
    ) -> Callable[[Condition[View]], Clause]:
        """The function tells when that ban or limit does not apply."""
        return self._clause(Strength.EXCEPTION, rule, kinds, "", standing, overrides=(to,))

    def case(
        self, rule: str, value: Value, amount: Term | Plain, **standing: Unpack[Standing]
    ) -> Callable[[Callable[[], Term]], None]:
        """The function tells when the value is this amount."""

        @blaming(rule)
        def declare(when: Callable[[], Term]) -> None:
            self._enter(Case(rule=rule, text=text_of(when), value=value, when=when(), amount=term(amount), **standing))

        return declare

    def charge(
        self, rule: str, kinds: Kinds, **standing: Unpack[Standing]
    ) -> Callable[[Callable[[View], list[Weight]]], None]:
        """The function tells what each such order weighs, and where."""

        @blaming(rule)
        def declare(weights: Callable[[View], list[Weight]]) -> None:
            listed = tuple(weights(self.view(1)))
            self._enter(Charge(rule=rule, text=text_of(weights), kinds=_all(kinds), weights=listed, **standing))

        return declare

    def limit(
        self,
        rule: str,
        says: str,
        where: Term = TRUE,
        hint: Hint | None = None,
        unit: str = "",
        **standing: Unpack[Standing],
    ) -> Callable[[Callable[[], tuple[Term, Term]]], Limit]:
        """The function gives the load and its bound."""

        @blaming(rule)
        def declare(sides: Callable[[], tuple[Term, Term]]) -> Limit:
            load, bound = sides()
            return self._enter(
                Limit(
                    rule=rule,
                    text=text_of(sides),
                    load=load,
                    bound=bound,
                    where=where,
                    says=says,
                    hint=hint,
                    unit=unit,
                    **standing,
                )
            )

        return declare

    def fault(
        self, rule: str, says: str, figures: dict[str, Term] | None = None, **standing: Unpack[Standing]
    ) -> Callable[[Callable[[], Term]], None]:
        """The function tells when the position is wrong."""

        @blaming(rule)
        def declare(holds: Callable[[], Term]) -> None:
            self._enter(
                Fault(rule=rule, text=text_of(holds), holds=holds(), says=says, figures=figures or {}, **standing)
            )

        return declare

    def effect(
        self,
        rule: str,
        says: str,
        figures: dict[str, Term] | None = None,
        only_if_sure: bool = False,
        **standing: Unpack[Standing],
    ) -> Callable[[Callable[[], Term]], None]:
        """The function tells when it follows."""

        @blaming(rule)
        def declare(holds: Callable[[], Term]) -> None:
            self._enter(
                Effect(
                    rule=rule,
                    text=text_of(holds),
                    holds=holds(),
                    says=says,
                    figures=figures or {},
                    only_if_sure=only_if_sure,
                    **standing,
                )
            )

        return declare

    def left_out(self, rule: str, kinds: Kinds, **standing: Unpack[Standing]) -> Callable[[Condition[View]], Omission]:
        """The function tells when a rule that is not encoded could bear on the order. Its docstring is the note."""
        return lambda holds: self._enter(
            Omission(
                rule=rule,
                text=text_of(holds),
                kinds=_all(kinds),
                holds=cache(lambda length: holds(self.view(length))),
                **standing,
            )
        )

    def promise(self, rule: str, kind: Kind, **standing: Unpack[Standing]) -> Callable[[Condition[View]], Promise]:
        """The function tells which such orders are said to be possible, at least sometimes."""
        return blaming(rule)(
            lambda holds: self._enter(
                Promise(rule=rule, text=text_of(holds), kind=kind, holds=holds(self.view(1)), **standing)
            )
        )

    def regardless(
        self, rule: str, kind: Kind, *atoms: Term, **standing: Unpack[Standing]
    ) -> Callable[[Condition[View]], Regardless]:
        """The function tells when these atoms make no difference to the order."""
        return blaming(rule)(
            lambda holds: self._enter(
                Regardless(
                    rule=rule, text=text_of(holds), kind=kind, holds=holds(self.view(1)), atoms=atoms, **standing
                )
            )
        )

    def purpose(
        self, rule: str, says: str, turns: int = 1, **standing: Unpack[Standing]
    ) -> Callable[[Callable[[], Term]], Purpose]:
        """The function gives what a player would gain by getting round the rule."""
        return blaming(rule)(
            lambda gain: self._enter(
                Purpose(rule=rule, text=text_of(gain), gain=gain(), says=says, turns=turns, **standing)
            )
        )

    def states(self, *statements: Statement) -> None:
        """Enter statements that are plain data."""
        self.statements += statements

    def table(self, rule: str, value: Value, key: Term, rows: Mapping[tuple[int, int], Plain], text: str) -> None:
        """A value read off a table: each row gives a span of the key. `text` has blanks for the span and the value."""
        for (low, high), amount in rows.items():
            row = text.format(f"{low} to {high}" if low < high else low, amount)
            self._enter(Case(rule=rule, text=row, value=value, when=(key >= low) & (key <= high), amount=term(amount)))

    def _enter(self, statement: S) -> S:
        self.statements.append(statement)
        return statement

    def _clause(
        self,
        strength: Strength,
        rule: str,
        kinds: Kinds,
        says: str,
        standing: Standing,
        *,
        figures: Callable[[View], dict[str, Term]] | None = None,
        overrides: tuple[Statement, ...] = (),
        saving: tuple[str, ...] = (),
    ) -> Callable[[Condition[View]], Clause]:
        def declare(condition: Condition[View]) -> Clause:
            return self._enter(
                Clause(
                    rule=rule,
                    text=text_of(condition),
                    strength=strength,
                    kinds=_all(kinds),
                    holds=cache(lambda length: condition(self.view(length))),
                    says=says,
                    figures=lambda length: figures(self.view(length)) if figures else {},
                    overrides=overrides,
                    saving=saving,
                    **standing,
                )
            )

        return declare


def _all(kinds: Kinds) -> tuple[Kind, ...]:
    return (kinds,) if isinstance(kinds, Kind) else kinds
