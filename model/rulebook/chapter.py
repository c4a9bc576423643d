"""The decorators with which a game writes down a chapter of its rulebook.

Each rule is a short function. Its docstring is what the rule says, in our words, and `staffwork rules` prints it. A
rule that needs no function, or that is made in a loop, ends in one of the methods of `Draft` instead.

Keep a rule as printed: where the book is unclear, a `ruling` adds or drops statements. A clause reads counts only as
its own step begins, or earlier. What holds between the orders of one step is a `limit`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib import import_module
from typing import Any, Generic, TypeAlias, TypedDict, TypeVar, Unpack

from ..logic.terms import ONE, TRUE, Plain, Term, term
from .claims import Lapse, Promise, Purpose, Regardless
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
from .messages import text_of
from .orders import Kind, Weight
from .parameters import Kinds, kinds_in
from .path_rules import PathRule
from .rolls import D10, Modifier, Quantity, Roll
from .symbols import TARGET, Mark, Role, Tally, Value
from .validation.validator import blaming

View = TypeVar("View")
S = TypeVar("S", bound=Statement)
F = TypeVar("F", bound=Callable[..., object])
Fields: TypeAlias = dict[str, Any]
Condition: TypeAlias = Callable[[View], Term]


class CommonFields(TypedDict, total=False):
    """The fields of `Statement` that any decorator takes: the rulings that add or drop it, and notes for the audit."""

    added_by: RulingChoice | None
    dropped_by: RulingChoice | None
    restates: bool
    reading: str
    missing: str


class Draft(Generic[F, S]):
    """A statement that still lacks its text and its terms. It decorates a function that has them, or is told them."""

    def __init__(self, enter: Callable[[str, Any], S]) -> None:
        self._enter = enter

    def __call__(self, function: F) -> S:
        return self._enter(text_of(function), function)

    def always(self: Draft[Callable[..., Term], S], text: str) -> S:
        """Enter it with no condition."""
        return self.when(TRUE, text)

    def when(self: Draft[Callable[..., Term], S], condition: Term, text: str) -> S:
        """Enter it with a condition that is the same for a path of any length."""
        return self._enter(text, lambda *order: condition)

    def at_most(self: Draft[Any, Limit], load: Term, bound: Term | int, text: str) -> Limit:
        return self._enter(text, lambda: (load, term(bound)))

    def adds(self: Draft[Any, Charge], weights: Iterable[Weight], text: str) -> Charge:
        return self._enter(text, lambda order: weights)


ClauseDraft: TypeAlias = Draft[Condition[View], Clause]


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

    def premise(self, rule: str, kinds: Kinds, says: str) -> ClauseDraft[View]:
        """The function tells when the order makes no sense."""
        return self._clause(Strength.PREMISE, rule, kinds, says=says)

    def permission(
        self, rule: str, kinds: Kinds, otherwise: str = "", **common: Unpack[CommonFields]
    ) -> ClauseDraft[View]:
        """The function tells when the order may be given."""
        return self._clause(Strength.PERMISSION, rule, kinds, says=otherwise, **common)

    def assurance(
        self, rule: str, kinds: Kinds, otherwise: str = "", *, saving: tuple[str, ...], **common: Unpack[CommonFields]
    ) -> ClauseDraft[View]:
        """A permission that is said to hold whatever the other rules say, but for those that it is `saving`."""
        return self._clause(Strength.PERMISSION, rule, kinds, says=otherwise, assured=True, saving=saving, **common)

    def ban(
        self,
        rule: str,
        kinds: Kinds,
        says: str,
        figures: Callable[[View], dict[str, Term]] | None = None,
        **common: Unpack[CommonFields],
    ) -> ClauseDraft[View]:
        """The function tells when the order is forbidden."""
        shown = {"figures": lambda length: figures(self.view(length))} if figures else {}
        return self._clause(Strength.BAN, rule, kinds, says=says, **shown, **common)

    def along_the_way(
        self, rule: str, kinds: Kinds, says: str, strength: Strength = Strength.BAN, **common: Unpack[CommonFields]
    ) -> Draft[Callable[[], PathRule], Clause]:
        """The function tells what a step of a path costs, or when one is forbidden."""

        def read(steps: Callable[[], PathRule]) -> Fields:
            path_rule = steps()
            return {"path_rule": path_rule, "holds": cache(path_rule.holds), "figures": path_rule.figures}

        return self._declare(Clause, rule, read, strength=strength, kinds=kinds_in(kinds), says=says, **common)

    def guarantee(self, rule: str, kinds: Kinds, **common: Unpack[CommonFields]) -> ClauseDraft[View]:
        """The function tells when the order is said to be legal, whatever else holds."""
        return self._clause(Strength.GUARANTEE, rule, kinds, **common)

    def duty(
        self, rule: str, kinds: Kinds, saving: tuple[str, ...] = (), **common: Unpack[CommonFields]
    ) -> ClauseDraft[View]:
        """The function tells when it must be done."""
        return self._clause(Strength.DUTY, rule, kinds, saving=saving, **common)

    def option(self, rule: str, kinds: Kinds, **common: Unpack[CommonFields]) -> ClauseDraft[View]:
        """The function tells when it may be left undone."""
        return self._clause(Strength.OPTION, rule, kinds, **common)

    def exemption(
        self, rule: str, kinds: Kinds, saving: tuple[str, ...] = (), **common: Unpack[CommonFields]
    ) -> ClauseDraft[View]:
        """The function tells at which places no limit holds the order back."""
        return self._clause(Strength.EXEMPTION, rule, kinds, saving=saving, **common)

    def exception(
        self, rule: str, kinds: Kinds, to: Statement | str, **common: Unpack[CommonFields]
    ) -> ClauseDraft[View]:
        """The function tells when that ban or limit, or any under that rule number, does not apply."""
        return self._clause(Strength.EXCEPTION, rule, kinds, overrides=(to,), **common)

    def case(
        self, rule: str, value: Value, amount: Term | Plain, **common: Unpack[CommonFields]
    ) -> Draft[Callable[[], Term], Case]:
        """The function tells when the value is this amount."""
        return self._declare(Case, rule, lambda when: {"when": when(), "amount": term(amount)}, value=value, **common)

    def charge(
        self, rule: str, kinds: Kinds, **common: Unpack[CommonFields]
    ) -> Draft[Callable[[View], list[Weight]], Charge]:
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
    ) -> Draft[Callable[[], tuple[Term, Term]], Limit]:
        """The function gives the load and its bound."""

        def read(sides: Callable[[], tuple[Term, Term]]) -> Fields:
            load, bound = sides()
            return {"load": load, "bound": bound}

        return self._declare(Limit, rule, read, says=says, where=where, hint=hint, unit=unit, **common)

    def fault(
        self, rule: str, says: str, figures: dict[str, Term] | None = None, **common: Unpack[CommonFields]
    ) -> Draft[Callable[[], Term], Fault]:
        """The function tells when the position is wrong."""
        return self._declare(Fault, rule, _holds, says=says, figures=figures or {}, **common)

    def effect(
        self,
        rule: str,
        says: str,
        figures: dict[str, Term] | None = None,
        only_if_sure: bool = False,
        **common: Unpack[CommonFields],
    ) -> Draft[Callable[[], Term], Effect]:
        """The function tells when it follows."""
        return self._declare(
            Effect, rule, _holds, says=says, figures=figures or {}, only_if_sure=only_if_sure, **common
        )

    def modifier(
        self,
        rule: str,
        to: Quantity | Iterable[Quantity],
        amount: Term | int,
        name: str,
        says: str = "",
        figures: dict[str, Term] | None = None,
        **common: Unpack[CommonFields],
    ) -> Draft[Callable[[], Term], Modifier]:
        """The function tells when it adds this amount. With something that it `says`, it is an effect too."""
        adds = {"to": (to,) if isinstance(to, Quantity) else tuple(to), "amount": term(amount), "name": name}
        return self._declare(Modifier, rule, _holds, says=says, figures=figures or {}, **adds, **common)

    def roll(
        self,
        rule: str,
        says: str,
        outcomes: Mapping[str, Term],
        drm: Quantity | None = None,
        kinds: Kinds = (),
        times: Term = ONE,
        faces: range = D10,
        **common: Unpack[CommonFields],
    ) -> Draft[Callable[[], Term], Roll]:
        """The function tells when the die is rolled."""
        die = {"outcomes": outcomes, "drm": drm or Quantity(says), "times": times, "faces": faces}
        return self._declare(Roll, rule, _holds, says=says, kinds=kinds_in(kinds), **die, **common)

    def left_out(
        self, rule: str, kinds: Kinds, limits: bool = False, **common: Unpack[CommonFields]
    ) -> Draft[Condition[View], Omission]:
        """The function tells when a rule that is not encoded could bear on the order. Its docstring is the note."""
        return self._declare(Omission, rule, self._of_any_path, kinds=kinds_in(kinds), limits=limits, **common)

    def promise(self, rule: str, kind: Kind, **common: Unpack[CommonFields]) -> Draft[Condition[View], Promise]:
        """The function tells which such orders are said to be possible, at least sometimes."""
        return self._declare(Promise, rule, self._of_one_step, kind=kind, **common)

    def regardless(
        self, rule: str, kind: Kind, *atoms: Term, **common: Unpack[CommonFields]
    ) -> Draft[Condition[View], Regardless]:
        """The function tells when these atoms make no difference to the order."""
        return self._declare(Regardless, rule, self._of_one_step, kind=kind, atoms=atoms, **common)

    def purpose(
        self, rule: str, says: str, turns: int = 1, **common: Unpack[CommonFields]
    ) -> Draft[Callable[[], Term], Purpose]:
        """The function gives what a player would gain by getting round the rule."""
        return self._declare(Purpose, rule, lambda gain: {"gain": gain()}, says=says, turns=turns, **common)

    def states(self, *statements: Statement) -> None:
        """Enter statements that are plain data."""
        self.statements += statements

    def lapse(self, rule: str, marks: tuple[Mark, ...], text: str, **common: Unpack[CommonFields]) -> None:
        """These marks come off every piece when a turn ends."""
        self.states(Lapse(rule=rule, text=text, marks=marks, **common))

    def tally(
        self, rule: str, name: str, kinds: Kinds, role: Role | None = TARGET, amount: Term = ONE, text: str = ""
    ) -> Tally:
        """A new tally, to which each such order adds the amount at the place in this role."""
        tally = Tally(name)
        self.charge(rule, kinds).adds([Weight(tally, role, amount)], text or f"The {name} are counted.")
        return tally

    def table(self, rule: str, value: Value, key: Term, rows: Mapping[tuple[int, int], Plain], text: str) -> None:
        """A value read off a table: each row gives a span of the key. `text` has blanks for the span and the value."""
        for (low, high), amount in rows.items():
            row = text.format(f"{low} to {high}" if low < high else low, amount)
            self.case(rule, value, amount).when((key >= low) & (key <= high), row)

    def _declare(self, sort: type[S], rule: str, read: Callable[[F], Fields], **fields: Any) -> Draft[F, S]:
        """The draft of a statement with these fields, and those that it can `read` from the function."""

        @blaming(rule)
        def enter(text: str, function: F) -> S:
            statement = sort(rule=rule, text=text, **read(function), **fields)
            self.states(statement)
            return statement

        return Draft(enter)

    def _clause(self, strength: Strength, rule: str, kinds: Kinds, **fields: Any) -> ClauseDraft[View]:
        return self._declare(Clause, rule, self._of_any_path, strength=strength, kinds=kinds_in(kinds), **fields)

    def _of_any_path(self, condition: Condition[View]) -> Fields:
        return {"holds": cache(lambda length: condition(self.view(length)))}

    def _of_one_step(self, condition: Condition[View]) -> Fields:
        return {"holds": condition(self.view(1))}


def chapters_in(package: str, names: str) -> list[Chapter[Any]]:
    """The chapters of the package's modules that are named, with spaces between, in the order given."""
    return [import_module(f"{package}.{name}").chapter for name in names.split()]


def _holds(condition: Callable[[], Term]) -> Fields:
    return {"holds": condition()}
