"""Compiles an expression of the rule language to a term."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction
from functools import partial, reduce
from itertools import pairwise
from typing import NoReturn, TypeVar

from ...model.dataclass import dataclass
from ...model.logic.terms import (
    FALSE,
    ONE,
    TRUE,
    ZERO,
    Const,
    Sort,
    Term,
    addends,
    all_of,
    any_of,
    ceiling,
    choices_of,
    constant_part,
    either,
    if_,
    larger,
    same_text,
    term,
    total,
)
from ...model.rulebook.symbols import ORIGIN, PLACE, TARGET, UNIT, Role, Thing, rebind
from ..schema.fields import OneOf
from ..text.errors import quoted, suggestion
from .meanings import (
    EVERYWHERE,
    Flags,
    Listed,
    Meaning,
    Mistaken,
    Orders,
    PlaceRef,
    Places,
    Scope,
    Set,
    UnitRef,
    Units,
    not_of_the_sort,
    noun_of,
)
from .sets import OrderRoles, SetError, Sets, grows_with_a_count, same_thing
from .syntax import ExpressionError, column_of, parse_expression
from .vocabulary import Vocabulary, Word

T = TypeVar("T")

MAX_NESTING = 30
MAX_SETS_WITHIN_SETS = 5
MAX_NUMBER = 10**6

FUNCTIONS = ("count", "sum", "any", "all", "min", "max", "abs")
ORDER_WORDS = ("kind", "unit", "origin", "target")
SETS_OF_A_PLACE = ("units", "arrivals", "departures")

_ORDERINGS: dict[type[ast.cmpop], Callable[[Term, Term], Term]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_ONLY_IN = {
    **dict.fromkeys(("origin", "target", "path", "via"), "Only a rule about an order has it."),
    "unit": "Speak of units through a set, as in count(u for u in units if ...).",
    "place": "Name a place as places['NAME'], or use a set such as `places`. An order has `origin` and `target`.",
}


_SOME_UNIT, _SOME_PLACE = Role("unit", Thing.UNIT), Role("place")
SOME_UNIT_AND_PLACE: Scope = {"unit": UnitRef(_SOME_UNIT), "place": PlaceRef(_SOME_PLACE)}

_NOTHING = {Sort.TRUTH: FALSE, Sort.NUMBER: ZERO, Sort.TEXT: term("")}


class _PartError(Exception):
    """A part has a mistake, which has been noted."""


@dataclass
class Compiled:
    """An expression's meaning, and the names from outside it that it uses."""

    word: Word
    reads: set[str]
    places: list[str]
    """Those that it names."""

    @property
    def term(self) -> Term:
        return self.word.term


class Compiler:
    """Compiles the expressions of one scenario. `word` gives what follows the dot after a `UNIT` or a `PLACE`."""

    def __init__(self, vocabulary: Vocabulary, sets: Sets, word: Callable[[Role, str], Word | None]) -> None:
        self.vocabulary, self.sets, self.word = vocabulary, sets, word
        self.new_words: dict[Role, list[str]] = {UNIT: [], PLACE: []}
        """Those that rules set, which a mistaken word may be meant for."""
        self.reads_the_turn = False
        sets.whereabouts[_SOME_UNIT] = _SOME_PLACE

    def compile(self, text: str, sort: Sort | None, scope: Scope, like: Word | None = None) -> Compiled:
        """Raises an `ExpressionError` with every mistake. A text in quotes is spelt as those of `like` are."""
        tree, line = parse_expression(text)
        self.sets.begin()
        reading = _Reading(self, line, scope)
        word = reading.plain(tree, sort, like)
        if reading.problems or reading.mistaken:
            raise ExpressionError(*reading.problems)
        return Compiled(word, reading.reads, reading.places)

    def of_some(self, condition: Term, reads: Collection[str]) -> Term:
        """A condition in `SOME_UNIT_AND_PLACE` holds of some unit or place, as far as it `reads` them."""
        count = if_(condition, 1, 0)
        try:
            count = self.sets.over_units(_SOME_PLACE, _SOME_UNIT, count) if "unit" in reads else count
            return self.sets.over_places(None, _SOME_PLACE, count) >= 1 if reads else condition
        except SetError as error:
            raise ExpressionError((1, str(error))) from None


class _Reading:
    """One pass over the tree of one expression."""

    def __init__(self, compiler: Compiler, line: str, scope: Scope) -> None:
        self._compiler, self._sets, self._vocabulary = compiler, compiler.sets, compiler.vocabulary
        self._line, self._outside = line, scope
        self._bound: dict[str, Meaning] = {}
        self._within: list[Meaning] = []
        """The sets that the part in hand is inside of."""
        self._depth = 0
        self.problems: list[tuple[int, str]] = []
        self.mistaken = False
        self.reads: set[str] = set()
        self.places: list[str] = []

    def plain(self, node: ast.expr, sort: Sort | None, like: Word | None = None) -> Word:
        """A truth, a number or a text. After a mistake it is a stand-in of that sort."""
        try:
            found = self._known(node, like)
            if isinstance(found, Word) and sort in (None, found.term.sort):
                return found
            self._refuse(node, not_of_the_sort(found, sort))
        except _PartError:
            return Word(_NOTHING[sort or Sort.NUMBER])

    def _truth(self, node: ast.expr) -> Term:
        return self.plain(node, Sort.TRUTH).term

    def _number(self, node: ast.expr) -> Term:
        return self.plain(node, Sort.NUMBER).term

    def _known(self, node: ast.expr, like: Word | None = None) -> Meaning:
        if isinstance(found := self._meaning(node, like), Mistaken):
            raise _PartError
        return found

    def _meaning(self, node: ast.expr, like: Word | None = None) -> Meaning:
        self._depth += 1
        try:
            if self._depth - 1 > MAX_NESTING:
                self._refuse(node, f"this is nested over {MAX_NESTING} deep.")
            found = self._read(node, like)
            return Word(found) if isinstance(found, Term) else found
        except SetError as error:
            raise ExpressionError(*self.problems, (column_of(node, self._line), str(error))) from None
        except _PartError:
            self.mistaken = True
            return Mistaken()
        finally:
            self._depth -= 1

    def _read(self, node: ast.expr, like: Word | None) -> Meaning | Term:
        match node:
            case ast.Constant(value=str(text)):
                return term(self._spelt(node, like.read if like else str, text))
            case ast.Constant(value=int(value) | float(value)):
                if abs(value) >= MAX_NUMBER or round(value, 3) != value:
                    self._refuse(node, "a number can have up to six digits, and three decimal places.")
                return term(Fraction(str(value)))
            case ast.Name(id=name):
                return self._name(node, name)
            case ast.Attribute(value=owner, attr=name):
                return self._attribute(node, self._known(owner), name)
            case ast.Subscript(value=ast.Name(id="units" | "places" as among), slice=ast.Constant(value=str(name))):
                find = self._vocabulary.find_unit if among == "units" else self._vocabulary.find_place
                self._vocabulary.mentioned.add(found := self._spelt(node.slice, find, name))
                self.places += [found] if among == "places" else []
                return UnitRef(found) if among == "units" else PlaceRef(found)
            case ast.Subscript(value=ast.Name(id=among), slice=ast.Constant(value=str(name))) if isinstance(
                flags := self._outside.get(among), Flags
            ):
                return self._spelt(node.slice, flags.find, name)
            case ast.Subscript():
                self._refuse(node, "square brackets pick a place or a unit by its name in quotes: places['NAME'].")
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                return Listed([self._meaning(item, like) for item in items])
            case ast.BoolOp(op=joint, values=parts):
                return (all_of if isinstance(joint, ast.And) else any_of)([self._truth(part) for part in parts])
            case ast.UnaryOp(op=ast.Not(), operand=part):
                return ~self._truth(part)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=part):
                return self._number(part) * (-1 if isinstance(sign, ast.USub) else 1)
            case ast.BinOp(op=ast.Add() | ast.Sub()):
                return self._sum(node)
            case ast.BinOp(op=ast.Mult() | ast.Div() | ast.FloorDiv() | ast.Mod()):
                return self._product(node)
            case ast.IfExp():
                return self._choice(node, like)
            case ast.Compare(left=left, ops=signs, comparators=others):
                links = zip(pairwise([left, *others]), signs, strict=True)
                return all_of([self._compare(*pair, sign) for pair, sign in links])
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self._call(node, name, arguments)
        allowed = "names, numbers, texts, comparisons, `in`, `and`, `or`, `not`, + - * / // % and `A if C else B`"
        return self._refuse(node, f"only {allowed} can be used, with the functions {', '.join(FUNCTIONS)}.")

    def _name(self, node: ast.expr, name: str) -> Meaning | Term:
        if name in self._bound:
            return self._bound[name]
        if name in self._outside:
            if name in ("path", "via") and any(isinstance(one, Orders) for one in self._within):
                self._refuse(node, f"`{name}` cannot be read inside a set of orders. Put that set inside it instead.")
            self.reads.add(name)
            return self._outside[name]
        if name in EVERYWHERE:
            self._compiler.reads_the_turn |= name == "turn"
            return EVERYWHERE[name]
        owners = [one for one, meaning in {**self._outside, **self._bound}.items() if name in self._words_of(meaning)]
        hint = _ONLY_IN.get(name) or (f"Say whose it is, as in {owners[0]}.{name}." if owners else "")
        hint = hint or suggestion(name, [*self._bound, *self._outside, *EVERYWHERE], "Put a text in quotes.")
        return self._refuse(node, f"{quoted(name)} means nothing here. {hint}")

    def _words_of(self, owner: Meaning) -> list[str]:
        if isinstance(owner, UnitRef):
            return [*self._vocabulary.words[UNIT], *self._compiler.new_words[UNIT]]
        if isinstance(owner, PlaceRef):
            own = [*self._vocabulary.words[PLACE], *self._compiler.new_words[PLACE]]
            return [*own, *self._vocabulary.links, *SETS_OF_A_PLACE]
        return [*ORDER_WORDS] if isinstance(owner, OrderRoles) else []

    def _attribute(self, node: ast.Attribute, owner: Meaning, name: str) -> Meaning:
        match owner, name:
            case PlaceRef(place), "units":
                return Units(place)
            case PlaceRef(place), "arrivals" | "departures":
                return Orders((TARGET if name == "arrivals" else ORIGIN, place))
            case PlaceRef(place), _ if name in self._vocabulary.links:
                return Places((self._vocabulary.links[name], place))
            case OrderRoles(), "kind":
                return Word(verb := self._sets.verb(owner.order), OneOf(choices_of(verb)))
            case OrderRoles(), "unit":
                return UnitRef(owner.unit)
            case OrderRoles(), "origin" | "target":
                return PlaceRef(getattr(owner, name))
            case PlaceRef(which) | UnitRef(which), _ if name in self._words_of(owner):
                role = PLACE if isinstance(owner, PlaceRef) else UNIT
                if (word := self._spelt(node, partial(self._compiler.word, role), name)) is None:
                    raise _PartError  # The mistake is in the rule that sets it.
                if role is UNIT and isinstance(which, str):
                    return Word(self._sets.of_a_named_unit(word.term, which), word.read)
                return Word(rebind(word.term, {role: which}), word.read)
        whose, known = ast.unparse(node.value), self._words_of(owner)
        if not known:
            self._refuse(node, f"{quoted(whose)} is {noun_of(owner)}, and has no `{name}`.")
        hint = suggestion(name, known, f"It can have: {', '.join(known)}.")
        hint = hint.replace(" '", f" '{whose}.") if hint.startswith("Did") else hint
        return self._refuse(node, f"{quoted(f'{whose}.{name}')} means nothing here. {hint}")

    def _sum(self, node: ast.expr) -> Term:
        """A long sum is not deeply nested, although Python's tree of it is."""
        later = []
        while isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
            later.append((node.right, 1 if isinstance(node.op, ast.Add) else -1))
            node = node.left
        return total([self._number(one) * sign for one, sign in [(node, 1), *reversed(later)]])

    def _product(self, node: ast.BinOp) -> Term:
        left, right = self._number(node.left), self._number(node.right)
        if self.problems:
            raise _PartError
        if not isinstance(node.op, ast.Mult):
            if not isinstance(right, Const) or right is ZERO:
                self._refuse(node.right, "only a fixed number, other than 0, can divide. Multiply the other side.")
            quotient = left * (1 / Fraction(right.low))
            found = quotient if isinstance(node.op, ast.Div) else ceiling(quotient * -1) * -1
            found = left - found * right if isinstance(node.op, ast.Mod) else found
        elif all(grows_with_a_count(self._sets.expand(factor)) for factor in (left, right)):
            advice = "Choose between fixed numbers instead, as in A * (2 if B > 3 else 1)."
            self._refuse(node, f"no solver multiplies two counts. {advice}")
        else:
            found = left * right
        factors = map(Fraction, [constant_part(found), *(weight for _, weight in addends(found))])
        if any(max(abs(one.numerator), one.denominator) > MAX_NUMBER**2 for one in factors):
            self._refuse(node, "this comes to more than twelve digits. Use smaller numbers.")
        return found

    def _choice(self, node: ast.IfExp, like: Word | None) -> Word:
        test, yes = self._truth(node.test), self.plain(node.body, None, like)
        no = self.plain(node.orelse, None if self.problems else yes.term.sort, like)
        if self.problems:
            raise _PartError
        return Word(either(test, yes.term, no.term), no.read if yes.read is str else yes.read)

    def _compare(self, left: ast.expr, right: ast.expr, sign: ast.cmpop) -> Term:
        # A text in quotes takes its spelling from what it is compared with.
        if isinstance(left, ast.Constant):
            other = self._meaning(right)
            one = self._meaning(left, other if isinstance(other, Word) else None)
        else:
            one = self._meaning(left)
            other = self._meaning(right, one if isinstance(one, Word) else None)
        if isinstance(one, Mistaken) or isinstance(other, Mistaken):
            raise _PartError
        if isinstance(sign, ast.In | ast.NotIn):
            among = self._among(one, other, right)
            return among if isinstance(sign, ast.In) else ~among
        if isinstance(sign, ast.Eq | ast.NotEq):
            return self._equal(one, other, right) if isinstance(sign, ast.Eq) else ~self._equal(one, other, right)
        self._require_alike(one, other, right)
        if type(sign) not in _ORDERINGS or not isinstance(one, Word) or one.term.sort is not Sort.NUMBER:
            self._refuse(left, "use == or != here.")
        assert isinstance(other, Word)
        return _ORDERINGS[type(sign)](one.term, other.term)

    def _require_alike(self, one: Meaning, other: Meaning, node: ast.expr) -> None:
        if isinstance(other, Mistaken):
            raise _PartError
        if noun_of(one) != noun_of(other):
            nouns = {noun_of(one), noun_of(other)}
            hint = " Compare its `.name`." if Sort.TEXT.value in nouns and nouns & {"a unit", "a place"} else ""
            hint = " Count it, as in count(u for u in place.units)." if "a set" in nouns else hint
            self._refuse(node, f"this compares {noun_of(one)} with {noun_of(other)}.{hint}")

    def _equal(self, one: Meaning, other: Meaning, node: ast.expr) -> Term:
        self._require_alike(one, other, node)
        if isinstance(one, UnitRef | PlaceRef) and isinstance(other, UnitRef | PlaceRef):
            return same_thing(one.which, other.which)
        if not isinstance(one, Word) or not isinstance(other, Word):
            self._refuse(node, f"{noun_of(one)} cannot be compared. Compare something about it.")
        if one.term.sort is Sort.TRUTH:
            return one.term.implies(other.term) & other.term.implies(one.term)
        return same_text(one.term, other.term) if one.term.sort is Sort.TEXT else one.term.equals(other.term)

    def _among(self, one: Meaning, among: Meaning, node: ast.expr) -> Term:
        match one, among:
            case _, Listed(items):
                return any_of([self._equal(one, item, node) for item in items])
            case PlaceRef(place), Places(around):
                return self._sets.in_play(place) & (self._sets.linked(*around, place) if around else TRUE)
            case UnitRef(Role() as unit), Units(place) if unit in self._sets.whereabouts:
                there = self._sets.whereabouts[unit]
                return self._sets.in_play(there) if place is None else same_thing(there, place)
            case UnitRef(unit), Units(place):
                member = Role("member", Thing.UNIT)
                return self._sets.over_units(place, member, if_(same_thing(member, unit), 1, 0)) >= 1
        if isinstance(among, Flags):
            self._refuse(node, not_of_the_sort(among, None))
        if isinstance(among, Set):
            self._refuse(node, f"this set cannot have {noun_of(one)} in it.")
        return self._refuse(node, "`in` needs a set, or a list such as ['US', 'NATO'].")

    def _call(self, node: ast.expr, name: str, arguments: list[ast.expr]) -> Term:
        match name, arguments:
            case "count" | "sum" | "any" | "all", [ast.GeneratorExp() | ast.ListComp() as over]:
                amount = partial(self._amount, name, over.elt)
                found = self._over(over.generators, amount)
                return found >= 1 if name == "any" else found <= 0 if name == "all" else found
            case "count", [among]:
                return self._over([ast.comprehension(ast.Name("_"), among, [], 0)], lambda: ONE)
            case "min" | "max", [_, _, *_]:
                sign = 1 if name == "max" else -1
                found = reduce(self._larger, [self._number(one) * sign for one in arguments])
                return found * sign
            case "abs", [one]:
                return self._larger(number := self._number(one), number * -1)
            case "min" | "max", _:
                self._refuse(node, f"`{name}` takes two or more numbers. For a set, use `any` or `all`.")
            case _ if name in FUNCTIONS:
                example = "abs(A)" if name == "abs" else f"{name}(... for u in place.units if ...)"
                self._refuse(node, f"write this as {example}.")
        hint = "Did you mean 'count'?" if name == "len" else suggestion(name, FUNCTIONS)
        return self._refuse(node, f"only names that Staffwork knows can be called, and not {quoted(name)}. {hint}")

    def _larger(self, one: Term, other: Term) -> Term:
        return self._sets.counted(larger(one, other))

    def _amount(self, function: str, element: ast.expr) -> Term:
        """What one member adds."""
        if function == "sum":
            return self._number(element)
        if function != "count":
            return if_(self._truth(element) if function == "any" else ~self._truth(element), 1, 0)
        if isinstance(self._meaning(element), Word):
            self._refuse(element, "`count` counts things, as in count(u for u in units if C). To add up, use `sum`.")
        return ONE

    def _over(self, generators: Sequence[ast.comprehension], amount: Callable[[], Term]) -> Term:
        """The sum of an amount over one set, or over several that nest."""
        if not generators:
            return amount()
        first, *rest = generators
        if not isinstance(first.target, ast.Name) or first.is_async:
            self._refuse(first.target, "give one name after `for`.")
        if len(self._within) >= MAX_SETS_WITHIN_SETS:
            self._refuse(first.iter, f"sets can nest {MAX_SETS_WITHIN_SETS} deep.")
        name, among = first.target.id, self._meaning(first.iter)

        def body(member: Meaning) -> Term:
            outer, self._bound = self._bound, {**self._bound, name: member}
            self._within.append(among)
            try:
                test = all_of([self._truth(one) for one in first.ifs])
                found = self._sets.counted(if_(test, self._over(rest, amount), 0))
            finally:
                self._bound = outer
                self._within.pop()
            return ZERO if self.problems or self.mistaken else found

        match among:
            case Units(place):
                unit = Role(name, Thing.UNIT)
                self._sets.whereabouts |= {} if place is None else {unit: place}
                return self._sets.over_units(place, unit, body(UnitRef(unit)))
            case Places(around):
                return self._sets.over_places(around, role := Role(name), body(PlaceRef(role)))
            case Orders(at):
                roles = OrderRoles(Role(name, Thing.NAME), Role("unit", Thing.UNIT), Role("origin"), Role("target"))
                return self._sets.over_orders(at, roles, body(roles))
            case Listed(items):
                return total([body(item) for item in items])
        body(Mistaken())
        if isinstance(among, Mistaken):
            raise _PartError
        return self._refuse(first.iter, f"this is {noun_of(among)}, not a set such as `places` or `place.units`.")

    def _spelt(self, node: ast.expr, read: Callable[[str], T], text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            self._refuse(node, f"this {error}")

    def _refuse(self, node: ast.expr, message: str) -> NoReturn:
        self.problems.append((column_of(node, self._line), message.strip()))
        raise _PartError
