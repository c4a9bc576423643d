"""Terms: formulas, numbers and texts over atoms and variables.

Build terms with the operators and the lower-case functions, never with the classes: the functions fold constants, so a
term over known things is always a `Const`. Terms that are built alike compare equal, which lets the planner notice that
two units, or two places, are the same as far as the rules can tell.

Each term has a sort. The operators refuse a term of the wrong sort before folding can hide it. The functions, which
evaluation spends its time in, leave that to `sorts.check_sorts`.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable
from enum import Enum
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import count
from typing import ClassVar, NoReturn, TypeAlias

from ..dataclass import dataclass

Number: TypeAlias = int | Fraction
Plain: TypeAlias = bool | int | Fraction | str

HUGE = 10**7
"""The upper bound of a count that nothing else bounds."""
ATOMS, VARIABLES = 1, 2
_FURTHER_BITS = (1 << power for power in count(2))
_MOST_ONE_BY_ONE = 16


class Sort(Enum):
    """What a term stands for."""

    TRUTH = "true or false"
    NUMBER = "a number"
    TEXT = "a text"


_TRUTH, _NUMBER = Sort.TRUTH, Sort.NUMBER


class TermError(TypeError):
    """A term is ill formed: it has a part of the wrong sort, or a choice that its symbol does not have."""


class Term:
    """A formula, a number or a text. A number lies between `low` and `high`.

    The bits of `leaves` say whether there are `ATOMS` or `VARIABLES` in it, and symbols of which classes, so that a
    reader can pass over the rest.
    """

    __slots__ = ("_hash", "_key", "high", "leaves", "low", "parts")
    sort = Sort.TRUTH

    def __init__(
        self, key: Hashable, parts: tuple[Term, ...] = (), low: Number = 0, high: Number = 1, leaves: int = 0
    ) -> None:
        hashed = [type(self), key]
        for part in parts:
            leaves |= part.leaves
            hashed.append(part._hash)
        self.parts = parts
        self.low = low
        self.high = high
        self.leaves: int = leaves
        self._key = (key, parts)
        self._hash: int = hash(tuple(hashed))

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Term):
            if self._key is other._key:
                return True
            if equal := self._hash == other._hash and type(self) is type(other) and self._key == other._key:
                other._key = self._key  # So the two need never be compared part by part again.
            return equal
        if isinstance(other, int | str | Fraction):
            raise TypeError("`==` compares how terms are built; use `term.is_(value)` to make a formula")
        return NotImplemented

    def __bool__(self) -> NoReturn:
        raise TypeError("a term has no truth value; use &, | and ~, or compare it with `is TRUE`")

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, self.parts))})"

    def __and__(self, other: Term) -> Term:
        return all_of((_truth(self), _truth(other)))

    def __or__(self, other: Term) -> Term:
        return any_of((_truth(self), _truth(other)))

    def __invert__(self) -> Term:
        return negation(_truth(self))

    def __add__(self, other: Term | Number) -> Term:
        return linear(((_number(self), 1), (_number(other), 1)))

    def __sub__(self, other: Term | Number) -> Term:
        return linear(((_number(self), 1), (_number(other), -1)))

    def __rsub__(self, other: Number) -> Term:
        return linear(((_number(self), -1),), other)

    def __mul__(self, other: Term | Number) -> Term:
        return product(_number(self), _number(other))

    def __le__(self, other: Term | Number) -> Term:
        return not_positive(self - other)

    def __ge__(self, other: Term | Number) -> Term:
        return not_positive(term(other) - self)

    def __lt__(self, other: Term | Number) -> Term:
        return ~(self >= other)

    def __gt__(self, other: Term | Number) -> Term:
        return ~(self <= other)

    def equals(self, other: Term | Number) -> Term:
        """The two numbers are equal."""
        return (self <= other) & (self >= other)

    def is_(self, *texts: Term | str) -> Term:
        """This text is one of those."""
        return _is_one_of(self, texts)

    def implies(self, other: Term) -> Term:
        return ~self | other


@dataclass(frozen=True)
class Range:
    """The numbers that a symbol may stand for."""

    low: int
    high: int
    whole: bool = True


@dataclass(frozen=True)
class Texts:
    """The texts that a symbol may stand for; any text at all if none is listed."""

    choices: tuple[str, ...] = ()


Domain: TypeAlias = Range | Texts | type[bool]


@dataclass(frozen=True, eq=False)
class Symbol:
    """A property of things, such as the terrain of a place. Calling it on things gives an atom."""

    name: str
    domain: Domain
    bit: ClassVar[int] = ATOMS
    """Set in the `leaves` of any term with such a symbol. Each direct subclass has its own."""

    def __init_subclass__(cls) -> None:
        if Symbol in cls.__bases__:
            cls.bit = next(_FURTHER_BITS)

    @cached_property
    def sort(self) -> Sort:
        return Sort.TRUTH if self.domain is bool else Sort.NUMBER if isinstance(self.domain, Range) else Sort.TEXT

    def __call__(self, *things: Hashable) -> Atom:
        return Atom(self, things)


class Const(Term):
    """A known truth, number or text."""

    __slots__ = ("sort", "value")

    def __init__(self, value: Plain) -> None:
        number = 0 if isinstance(value, str) else value
        super().__init__((isinstance(value, bool), value), (), number, number)
        self.value = value
        self.sort = Sort.TRUTH if isinstance(value, bool) else Sort.TEXT if isinstance(value, str) else Sort.NUMBER

    def __repr__(self) -> str:
        return repr(self.value)


class Var(Term):
    """A whole number that a solver chooses. No two are equal, whatever their names."""

    __slots__ = ("name",)
    sort = Sort.NUMBER
    __hash__ = object.__hash__

    def __init__(self, name: str, high: Number = 1) -> None:
        # A large model has tens of thousands, so this does without the general constructor.
        self.name, self.parts, self.low, self.high, self.leaves = name, (), 0, high, VARIABLES
        self._key, self._hash = (id(self), ()), id(self)

    def __repr__(self) -> str:
        return self.name


class Atom(Term):
    """A symbol said of some things. An atom that evaluation leaves standing is an unknown."""

    __slots__ = ("sort", "symbol", "things")

    def __init__(self, symbol: Symbol, things: tuple[Hashable, ...]) -> None:
        domain = symbol.domain
        low, high = (domain.low, domain.high) if isinstance(domain, Range) else (0, 1)
        super().__init__((symbol, things), (), low, high, ATOMS | symbol.bit)
        self.symbol = symbol
        self.things = things
        self.sort = symbol.sort

    def __repr__(self) -> str:
        return f"{self.symbol.name}({', '.join(map(str, self.things))})"


class Sum(Term):
    """Numbers, each times its weight, added to a constant."""

    __slots__ = ("offset", "weights")
    sort = Sort.NUMBER

    def __init__(self, addends: dict[Term, Number], offset: Number) -> None:
        low = high = offset
        for part, weight in addends.items():
            low += weight * (part.low if weight > 0 else part.high)
            high += weight * (part.high if weight > 0 else part.low)
        self.weights = tuple(addends.values())
        self.offset = offset
        super().__init__((self.weights, offset), tuple(addends), low, high)

    def __repr__(self) -> str:
        return "(" + " + ".join(f"{weight}*{part!r}" for part, weight in addends(self)) + f" + {self.offset})"


class Product(Term):
    """Two numbers, neither of them negative or constant, multiplied."""

    __slots__ = ()
    sort = Sort.NUMBER


class Ceiling(Term):
    """A number, rounded up."""

    __slots__ = ()
    sort = Sort.NUMBER


class If(Term):
    """A condition, the number or text where it holds, and the one where it does not."""

    __slots__ = ("sort",)

    def __init__(self, parts: tuple[Term, ...], low: Number, high: Number) -> None:
        super().__init__(None, parts, low, high)
        self.sort = parts[1].sort


class NotPositive(Term):
    """A number is at most 0. Every comparison of numbers is written with this."""

    __slots__ = ()


class SameText(Term):
    """Two texts are the same."""

    __slots__ = ()


class Not(Term):
    """A formula does not hold."""

    __slots__ = ()


class And(Term):
    """All of some formulas hold."""

    __slots__ = ()


class Or(Term):
    """At least one of some formulas holds."""

    __slots__ = ()


TRUE = Const(True)
FALSE = Const(False)
ZERO = Const(0)
ONE = Const(1)


def term(value: Term | Plain) -> Term:
    """The term for a plain value. `TRUE`, `FALSE`, `ZERO` and `ONE` are unique, so `is` can test for them."""
    if isinstance(value, Term):
        return value
    if isinstance(value, bool):
        return TRUE if value else FALSE
    return _constant(value)


@lru_cache(maxsize=10_000)
def _constant(value: Number | str) -> Const:
    if isinstance(value, str) or value.denominator != 1:
        return Const(value)
    return ZERO if value == 0 else ONE if value == 1 else Const(int(value))


def expect(sort: Sort, subject: Term) -> Term:
    """The term itself, if it is of this sort."""
    if not isinstance(subject, Term):
        raise TermError(f"{subject!r} is no term")
    if subject.sort is not sort:
        raise TermError(f"{subject!r} is {subject.sort.value}, and is used as {sort.value}")
    return subject


def _truth(subject: Term) -> Term:
    return subject if subject.sort is _TRUTH else expect(_TRUTH, subject)


def _number(value: Term | Number) -> Term:
    subject = term(value)
    return subject if subject.sort is _NUMBER else expect(_NUMBER, subject)


@lru_cache(maxsize=10_000)
def _is_one_of(subject: Term, texts: tuple[Term | str, ...]) -> Term:
    """A game's rules ask the same few of these thousands of times as they load."""
    others = [expect(Sort.TEXT, term(text)) for text in texts]
    if type(expect(Sort.TEXT, subject)) is not Const and (choices := choices_of(subject)):
        for other in others:
            if type(other) is Const and other.value not in choices:
                raise TermError(f"{subject!r} is never {other!r}. It is one of: {', '.join(choices)}")
    return any_of(same_text(subject, other) for other in others)


def choices_of(text: Term) -> tuple[str, ...]:
    """The texts that a term can be; none if it can be any."""
    if isinstance(text, Const):
        return (str(text.value),)
    if isinstance(text, If):
        yes, no = map(choices_of, text.parts[1:])
        return tuple(dict.fromkeys(yes + no)) if yes and no else ()
    return text.symbol.domain.choices if isinstance(text, Atom) and isinstance(text.symbol.domain, Texts) else ()


def _junction(kind: type[And | Or], formulas: Iterable[Term], neutral: Term, decisive: Term) -> Term:
    parts: dict[Term, None] = {}
    for formula in formulas:
        if formula is decisive:
            return decisive
        if type(formula) is kind:
            parts.update(dict.fromkeys(formula.parts))
        elif formula is not neutral:
            parts[formula] = None
    if len(parts) < 2:
        return next(iter(parts), neutral)
    for part in parts:
        if type(part) is Not and part.parts[0] in parts:
            return decisive
    return kind(None, tuple(parts))


def all_of(formulas: Iterable[Term]) -> Term:
    return _junction(And, formulas, TRUE, FALSE)


def any_of(formulas: Iterable[Term]) -> Term:
    return _junction(Or, formulas, FALSE, TRUE)


def conjuncts(formula: Term) -> list[Term]:
    """The smallest formulas that all hold just where this one does."""
    if isinstance(formula, And):
        return [one for part in formula.parts for one in conjuncts(part)]
    if isinstance(formula, Not) and isinstance(formula.parts[0], Or):
        return [one for part in formula.parts[0].parts for one in conjuncts(~part)]
    return [formula]


def negation(formula: Term) -> Term:
    if type(formula) is Const:
        return FALSE if formula is TRUE else TRUE
    return formula.parts[0] if type(formula) is Not else Not(None, (formula,))


def linear(weighted: Iterable[tuple[Term, Number]], offset: Number = 0) -> Term:
    """The sum of the offset and each term times its weight."""
    weights: dict[Term, Number] = {}
    for part, weight in weighted:
        if type(part) is Const:
            offset += weight * part.low
        elif type(part) is Sum:
            offset += weight * part.offset
            for inner, factor in zip(part.parts, part.weights, strict=True):
                weights[inner] = weights.get(inner, 0) + weight * factor
        else:
            weights[part] = weights.get(part, 0) + weight
    if not all(weights.values()):
        weights = {part: weight for part, weight in weights.items() if weight}
    if not weights:
        return term(offset)
    if len(weights) == 1 and not offset and 1 in weights.values():
        return next(iter(weights))
    return Sum(weights, offset)


def total(numbers: Iterable[Term]) -> Term:
    return linear((number, 1) for number in numbers)


def addends(number: Term) -> list[tuple[Term, Number]]:
    """The weighted parts of a number, without its constant."""
    if isinstance(number, Sum):
        return list(zip(number.parts, number.weights, strict=True))
    return [] if isinstance(number, Const) else [(number, 1)]


def constant_part(number: Term) -> Number:
    return number.offset if isinstance(number, Sum) else number.low if isinstance(number, Const) else 0


def product(left: Term, right: Term) -> Term:
    if left is ONE or right is ONE:
        return right if left is ONE else left
    if isinstance(left, Const):
        return linear(((right, left.low),))
    if isinstance(right, Const):
        return linear(((left, right.low),))
    if isinstance(left, If):
        return if_(left.parts[0], product(left.parts[1], right), product(left.parts[2], right))
    if left.leaves & right.leaves & VARIABLES:
        # A solver multiplies no two variables, but it can choose between multiples of one.
        for steps in (If, If | Var):
            for one, other in sorted([(left, right), (right, left)], key=lambda pair: pair[0].high):
                if all(isinstance(part, steps) for part, _ in addends(one)):
                    multiples = [(_times(part, other), weight) for part, weight in addends(one)]
                    return linear([*multiples, (other, constant_part(one))])
    if left.low < 0 and isinstance(left, Sum):
        return linear([*((product(part, right), weight) for part, weight in addends(left)), (right, left.offset)])
    if left.low < 0:
        return product(left - left.low, right) + right * left.low
    if right.low < 0:
        return product(right, left)
    return Product(None, (left, right), left.low * right.low, left.high * right.high)


def _times(part: Term, other: Term) -> Term:
    """A small variable is taken one by one, and a large one by its binary digits."""
    if not isinstance(part, Var):
        return product(part, other)
    if part.high <= _MOST_ONE_BY_ONE:
        return total(if_(part >= step, other, 0) for step in range(1, int(part.high) + 1))
    digits = range(int(part.high).bit_length())
    halved = [part, *(ceiling(part * Fraction(-1, 2 << digit)) * -1 for digit in digits)]
    return linear((if_(halved[digit] - halved[digit + 1] * 2 >= 1, other, 0), 1 << digit) for digit in digits)


def ceiling(number: Term) -> Term:
    if isinstance(number, Const):
        return term(math.ceil(number.low))
    return Ceiling(None, (number,), math.ceil(number.low), math.ceil(number.high))


def if_(condition: Term, then: Term | Plain, otherwise: Term | Plain) -> Term:
    """A number or a text that depends on a condition. For formulas use `&` and `|`."""
    yes, no = term(then), term(otherwise)
    if condition is TRUE or yes == no:
        return yes
    if condition is FALSE:
        return no
    return If((condition, yes, no), min(yes.low, no.low), max(yes.high, no.high))


def either(condition: Term, then: Term, otherwise: Term) -> Term:
    """As `if_`, for terms of any sort."""
    if then.sort is Sort.TRUTH:
        return (condition & then) | (~condition & otherwise)
    return if_(condition, then, otherwise)


def larger(left: Term, right: Term | Number) -> Term:
    """The greater of two numbers."""
    if left.low >= term(right).high:
        return left
    chosen = if_(left >= right, left, right)
    if chosen is left or chosen is right or not isinstance(chosen, If):
        return chosen
    return If(chosen.parts, max(left.low, term(right).low), chosen.high)


def not_positive(number: Term) -> Term:
    if number.high <= 0:
        return TRUE
    return FALSE if number.low > 0 else NotPositive(None, (number,))


def same_text(left: Term, right: Term) -> Term:
    if type(left) is Const and type(right) is Const:
        return TRUE if left._key == right._key else FALSE
    if left == right:
        return TRUE
    for one, other in ((left, right), (right, left)):
        if isinstance(one, If):
            condition, yes, no = one.parts
            return (condition & same_text(yes, other)) | (~condition & same_text(no, other))
        if isinstance(one, Atom) and isinstance(other, Const) and isinstance(one.symbol.domain, Texts):
            choices = one.symbol.domain.choices
            if choices and other.value not in choices:
                return FALSE
    return SameText(None, (left, right))
