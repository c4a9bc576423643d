"""Checks that a game's rules are well formed, before any question is put to them.

An ill-formed rule would not fail by itself: a ban on a misspelt terrain would just never hold.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from string import Formatter

from ...logic.sorts import check_sorts
from ...logic.terms import Atom, Const, Sort, Symbol, Term, TermError, Texts, term
from ..book import Rulebook
from ..claims import Figure, Promise, Purpose, Regardless
from ..clauses import Case, Charge, Clause, Effect, Fault, Limit, Omission, Ruling, Statement
from ..orders import Kind, Weight
from ..rolls import Modifier, Roll
from ..symbols import (
    NAME,
    NOW,
    OPENING,
    ORIGIN,
    OTHER,
    PLACE,
    SAME,
    TARGET,
    UNIT,
    Census,
    Fact,
    Gauge,
    Mark,
    Role,
    Step,
    Survey,
    Tally,
    Thing,
    Value,
    roles_in,
)
from .degrees import Degrees

_AT_A_PLACE, _OVERALL = (Thing.PLACE, Thing.MOMENT), (Thing.MOMENT,)
_OF_AN_ORDER = (UNIT, ORIGIN, TARGET)


class RuleError(ValueError):
    """A rule is ill formed."""

    def __init__(self, rule: str, problem: str) -> None:
        super().__init__(f"Rule {rule}: {problem}.")
        self.rule, self.problem = rule, problem


@contextmanager
def blaming(rule: str) -> Iterator[None]:
    """Meanwhile, an ill-formed term is this rule's fault."""
    try:
        yield
    except TermError as error:
        raise RuleError(rule, str(error)) from error


def validate(book: Rulebook) -> None:
    """Raise a `RuleError` for the first rule that is ill formed."""
    validator = _Validator(
        book.statements, book.rulings, book.steps, book.kinds + book.acts, book.carried + book.opening
    )
    with blaming("on spending"):
        for amount in (book.spent, *([] if book.funds is None else [book.funds])):
            validator.term(amount, Sort.NUMBER, ())
    with blaming("on every board"):
        for axiom in book.axioms:
            validator.term(axiom, Sort.TRUTH, (UNIT, PLACE, OTHER))


class _Validator:
    """Checks the statements that it is made with, and then any other term of their game."""

    def __init__(
        self,
        statements: tuple[Statement, ...],
        rulings: tuple[Ruling, ...],
        steps: tuple[Step, ...],
        kinds: tuple[Kind, ...],
        carried: tuple[Weight, ...],
    ) -> None:
        self._kinds, self._rulings = set(kinds), set(rulings)
        self._moments = {OPENING, NOW, *steps, *(kind.step for kind in kinds)}
        self._seen: set[Term] = set()
        self._symbols: set[Symbol] = set()
        self._degrees = Degrees(one for one in statements if isinstance(one, Case))
        weights = [*carried, *(weight for kind in kinds for weight in kind.adds)]
        weights += (weight for one in statements if isinstance(one, Charge) for weight in one.weights)
        self._kept: dict[Symbol, set[tuple[Thing, ...]]] = {}
        """Whether each tally is kept at places or overall. Read the other way, it would always be 0."""
        for weight in weights:
            self._kept.setdefault(weight.tally, set()).add(_AT_A_PLACE if weight.role else _OVERALL)
        for statement in statements:
            with blaming(statement.rule):
                self._statement(statement)
        for kind in kinds:
            with blaming(f"on the order `{kind.name}`"):
                self._weights(kind.adds, _OF_AN_ORDER)

    def _statement(self, one: Statement) -> None:
        for choice in (one.added_by, one.dropped_by):
            if choice and choice.ruling not in self._rulings:
                raise TermError(f"the ruling {choice.ruling.name} is not among the game's")
        match one:
            case Clause():
                roles = self._roles_of(one.kinds)
                self.term(one.holds(1), Sort.TRUTH, roles)
                self._message(one.says, roles, one.figures(1))
            case Omission():
                self.term(one.holds(1), Sort.TRUTH, self._roles_of(one.kinds), planned=False)
            case Charge():
                self._weights(one.weights, self._roles_of(one.kinds))
            case Case():
                self._case(one)
            case Limit():
                roles = (PLACE,) if PLACE in roles_in(one.load) else ()
                self.term(one.load, Sort.NUMBER, roles)
                self.term(one.bound, Sort.NUMBER, roles)
                self.term(one.where, Sort.TRUTH, roles)
                self._message(one.says, roles, {"load": one.load, "bound": one.bound, "when": term("")})
            case Roll():
                roles = self._roles_of(one.kinds) if one.kinds else (UNIT, PLACE)
                for formula in (one.holds, *one.outcomes.values()):
                    self.term(formula, Sort.TRUTH, roles, planned=False)
                self.term(one.times, Sort.NUMBER, roles, planned=False)
                self._message(one.says, roles, {})
            case Modifier():
                roles = (UNIT, PLACE) if one.says else (*_OF_AN_ORDER, PLACE)
                self.term(one.holds, Sort.TRUTH, roles, planned=False)
                self.term(one.amount, Sort.NUMBER, (*_OF_AN_ORDER, PLACE), planned=False)
                self._message(one.says, roles, one.figures)
            case Fault() | Effect():
                self.term(one.holds, Sort.TRUTH, (UNIT, PLACE), planned=False)
                self._message(one.says, (UNIT, PLACE), one.figures)
            case Promise() | Regardless():
                self.term(one.holds, Sort.TRUTH, self._roles_of([one.kind]), planned=False)
            case Purpose():
                self.term(one.gain, Sort.NUMBER, (UNIT, ORIGIN, PLACE))
            case Figure():
                self.term(one.subject, one.subject.sort, (*_OF_AN_ORDER, PLACE, OTHER), planned=False)

    def term(self, subject: Term, sort: Sort, roles: Iterable[Role], planned: bool = True) -> None:
        """It is of this sort, speaks only of these roles and, if the planner reads it, is linear in the counts."""
        for atom in check_sorts(subject, sort, self._seen):
            self._atom(atom)
        if strangers := roles_in(subject).difference(roles):
            raise TermError(f"it speaks of `{min(map(str, strangers))}`, which it does not have")
        if planned:
            self._degrees.of(subject)

    def _weights(self, weights: Iterable[Weight], roles: tuple[Role, ...]) -> None:
        for weight in weights:
            self._factor(weight.amount, roles, f"what an order adds to {weight.tally.name}")

    def _roles_of(self, kinds: Iterable[Kind]) -> tuple[Role, ...]:
        roles = [PLACE]
        for kind in kinds:
            if kind not in self._kinds:
                raise TermError(f"the order `{kind.name}` is not among the game's")
            has = (kind.names_unit, kind.names_unit or kind.sets_out, kind.aimed)
            roles += (role for role, present in zip(_OF_AN_ORDER, has, strict=True) if present)
        return tuple(roles)

    def _case(self, case: Case) -> None:
        value, amount = case.value, case.amount
        assert isinstance(value, Value)
        self.term(case.when, Sort.TRUTH, value.roles, planned=False)
        self.term(amount, value.sort, value.roles, planned=False)
        choices = value.domain.choices if isinstance(value.domain, Texts) else ()
        if choices and isinstance(amount, Const) and amount.value not in choices:
            raise TermError(f"{value.name} is never {amount!r}. It is one of: {', '.join(choices)}")

    def _message(self, says: str, roles: Iterable[Role], figures: Mapping[str, Term]) -> None:
        for figure in figures.values():
            self.term(figure, figure.sort, (*_OF_AN_ORDER, PLACE), planned=False)
        if unfilled := _blanks(says).difference(figures, map(str, roles)):
            raise TermError(f"nothing fills the blank {{{min(unfilled)}}} in its message")

    def _atom(self, atom: Atom) -> None:
        symbol, things = atom.symbol, atom.things
        signatures = self._signatures(symbol)
        if not any(_fits(things, signature) for signature in signatures):
            wanted = ", or of ".join(" and ".join(thing.value for thing in one) or "nothing" for one in signatures)
            raise TermError(f"{atom!r} is ill formed: {symbol.name} is said of {wanted}")
        if things and isinstance(things[-1], Step) and things[-1] not in self._moments:
            raise TermError(f"{things[-1]} is no step of the game")
        if symbol not in self._symbols:
            self._symbols.add(symbol)
            if isinstance(symbol, Census):
                self._factor(symbol.weight, (UNIT,), f"what a unit adds to {symbol.name}")
            elif isinstance(symbol, Survey | Gauge):
                self.term(symbol.weight, Sort.NUMBER, (PLACE,))

    def _signatures(self, symbol: Symbol) -> Iterable[tuple[Thing, ...]]:
        """The things that a symbol can be said of."""
        match symbol:
            case Tally():
                return self._kept.get(symbol, (_AT_A_PLACE, _OVERALL))
            case Census() | Survey():
                return _AT_A_PLACE, _OVERALL
            case Gauge():
                return [_AT_A_PLACE]
            case Mark():
                return [(Thing.UNIT,)]
            case Value():
                return [tuple(role.thing for role in symbol.roles)]
            case Fact() if symbol is not NAME:
                return [symbol.of]
        return [(thing,) * (2 if symbol is SAME else 1) for thing in (Thing.UNIT, Thing.PLACE)]

    def _factor(self, amount: Term, roles: tuple[Role, ...], what: str) -> None:
        """A number that the planner multiplies by a count of units or orders."""
        self.term(amount, Sort.NUMBER, roles)
        if self._degrees.of(amount):
            raise TermError(f"{what} is itself a count, and no solver multiplies two counts. Use `if_`")


def _fits(things: tuple[Hashable, ...], signature: tuple[Thing, ...]) -> bool:
    """A fixed name can stand for a unit or a place."""
    return len(things) == len(signature) and all(
        thing.thing is wanted if isinstance(thing, Role) else isinstance(thing, Step) == (wanted is Thing.MOMENT)
        for thing, wanted in zip(things, signature, strict=True)
    )


@lru_cache(maxsize=2000)
def _blanks(message: str) -> frozenset[str]:
    return frozenset(name for _, name, _, _ in Formatter().parse(message) if name)
