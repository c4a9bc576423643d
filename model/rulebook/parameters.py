"""The parameters of an order, such as a sea or a Strike Phase, and how declarations and rules read them.

An order is declared once, and each way to choose its parameters becomes a `Kind`. As a game is built, a rule that
reads a parameter becomes one statement for each choice, so the solvers never meet one.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, Generic, TypeAlias, TypeVar

from ..dataclass import dataclass
from ..logic.evaluate import evaluate
from ..logic.terms import ONE, ZERO, Atom, Range, Sort, Symbol, Term, TermError, Texts, any_of, if_, term
from .orders import Kind, Weight
from .symbols import Role, Step, Tally, Thing, roles_in

T = TypeVar("T")
Argument: TypeAlias = str | int | bool
"""One choice for a parameter."""

ORDER = Role("order", Thing.NAME)
"""What a parameter is said of."""
STEP = Role("step", Thing.MOMENT)
"""In a rule about an order, the moment before that order's own step."""
Moment: TypeAlias = Step | Role


class Parameter:
    """A key of an order that takes one of a few texts, whole numbers or truths.

    `choices` may map each to its wording, which fills the blank `{name}` in the texts of orders and rules.
    """

    def __init__(self, name: str, choices: Iterable[Argument] | Mapping[Any, str]) -> None:
        self.name = name
        self.choices: dict[Any, str] = dict(choices) if isinstance(choices, Mapping) else {c: str(c) for c in choices}
        sort = type(next(iter(self.choices)))
        domain = Texts(tuple(self.choices)) if sort is str else Range(min(self.choices), max(self.choices))
        self.term = Symbol(name, bool if sort is bool else domain)(ORDER)
        """The order's choice, as a text, a number or a truth."""

    def is_(self, *choices: Argument) -> Term:
        """The order has one of these choices."""
        _check(self.name, choices, self.choices)
        if self.term.sort is Sort.TRUTH:
            return any_of(self.term if choice else ~self.term for choice in choices)
        return any_of(self.term.is_(one) if isinstance(one, str) else self.term.equals(one) for one in choices)

    def select(self, term_for: Callable[[Any], Term]) -> Term:
        """The term for whichever choice the order has."""
        *others, last = self.choices
        if (chosen := term_for(last)).sort is Sort.TRUTH:
            return any_of(self.is_(choice) & term_for(choice) for choice in self.choices)
        for choice in others:
            chosen = if_(self.is_(choice), term_for(choice), chosen)
        return chosen

    def adds(self, tallies: Mapping[Any, Tally], role: Role | None = None, amount: Term = ONE) -> list[Weight]:
        """Weights that add the amount to the tally for the order's choice."""
        return [Weight(tally, role, if_(self.is_(choice), amount, 0)) for choice, tally in tallies.items()]

    def picks(self, table: Mapping[Any, T | Pick[T]]) -> Pick[T]:
        """In a declaration, the table's entry for the order's choice."""
        if set(table) != set(self.choices):
            raise TermError(f"`{self.name}` needs one entry for each of: {', '.join(map(str, self.choices))}")
        return Pick(self.name, table)


@dataclass(frozen=True)
class Pick(Generic[T]):
    """A part of an order's declaration, such as its step, that depends on a parameter."""

    parameter: str
    table: Mapping[Argument, T | Pick[T]]


def picked(part: T | Pick[T], arguments: Mapping[str, Argument]) -> T:
    while isinstance(part, Pick):
        part = part.table[arguments[part.parameter]]
    return part


class Verb(tuple[Kind, ...]):
    """The kinds that one declaration stands for: one for each way to choose its parameters."""

    def where(self, **choices: Argument | tuple[Argument, ...]) -> Verb:
        """Those with this choice, or any of these choices, for each parameter that is named."""
        kinds = list(self)
        for name, chosen in choices.items():
            wanted = chosen if isinstance(chosen, tuple) else (chosen,)
            choosable = dict.fromkeys(argument_of(kind, name) for kind in self)
            _check(name, wanted, choosable, f"in orders such as `{self[0].name}`, ")
            kinds = [kind for kind in kinds if kind.arguments[name] in wanted]
        if not kinds:
            raise TermError(f"no order has these choices together: {choices}")
        return Verb(kinds)

    def one(self, **choices: Argument) -> Kind:
        """The only kind with these choices."""
        [kind] = self.where(**choices)
        return kind


Kinds: TypeAlias = "Kind | Iterable[Kinds]"


def kinds_in(kinds: Kinds) -> tuple[Kind, ...]:
    """The kinds in any nesting of kinds and verbs."""
    return (kinds,) if isinstance(kinds, Kind) else tuple(kind for some in kinds for kind in kinds_in(some))


def _check(name: str, given: Iterable[Argument], choices: Mapping[Argument, object], where: str = "") -> None:
    for one in given:
        if one not in choices:
            raise TermError(f"{where}`{name}` is never {one!r}. It is one of: {', '.join(map(str, choices))}")


def argument_of(kind: Kind, name: str) -> Argument:
    """A kind's choice for the parameter of this name."""
    if name not in kind.arguments:
        raise TermError(f"the order `{kind.name}` has no parameter `{name}`")
    return kind.arguments[name]


def is_ground(subject: Term) -> bool:
    """It reads neither a parameter nor `STEP`."""
    return roles_in(subject).isdisjoint((ORDER, STEP))


def ground_term(subject: Term, kind: Kind) -> Term:
    """The term with this kind's arguments and step put in."""

    def lookup(leaf: Atom) -> Term:
        if ORDER in leaf.things:
            return term(argument_of(kind, leaf.symbol.name))
        return leaf.symbol(*leaf.things[:-1], kind.step) if STEP in leaf.things else leaf

    return subject if is_ground(subject) else evaluate(subject, lookup)


def ground_weights(weights: Iterable[Weight], kind: Kind) -> tuple[Weight, ...]:
    """Those that are meant for other choices are left out."""
    each = ((one, ground_term(one.amount, kind)) for one in weights)
    return tuple(replace(one, amount=amount) for one, amount in each if amount is not ZERO or one.amount is ZERO)
