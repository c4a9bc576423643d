"""Plain evaluation: put in what is known, and get back the term that remains."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import pairwise
from typing import Any

from .terms import (
    ATOMS,
    FALSE,
    TRUE,
    VARIABLES,
    And,
    Atom,
    Ceiling,
    Const,
    If,
    Not,
    NotPositive,
    Number,
    Or,
    Plain,
    Product,
    Range,
    SameText,
    Sum,
    Symbol,
    Term,
    Texts,
    Var,
    addends,
    all_of,
    any_of,
    ceiling,
    constant_part,
    if_,
    linear,
    negation,
    not_positive,
    product,
    same_text,
    term,
)

_MOST_CASES = 12
"""How far cases within cases go."""
_OF_ONE: dict[type[Term], Callable[[Term], Term]] = {Not: negation, NotPositive: not_positive, Ceiling: ceiling}
_OF_TWO: dict[type[Term], Callable[[Term, Term], Term]] = {SameText: same_text, Product: product}


def evaluate(subject: Term, lookup: Callable[[Atom], Term], bits: int = ATOMS) -> Term:
    """Replace each atom by what `lookup` gives for it, and fold. With the `bits` of some symbols, only their like."""
    return _replaced(subject, lookup, bits)


def assign(subject: Term, lookup: Callable[[Var], Term]) -> Term:
    """Replace each variable by what `lookup` gives for it, and fold."""
    return _replaced(subject, lookup, VARIABLES)


def substitute(subject: Term, values: Mapping[Term, Term]) -> Term:
    """Replace the listed atoms and variables, and leave the rest."""
    return _replaced(subject, lambda leaf: values.get(leaf, leaf), ATOMS | VARIABLES)


def replace_part(subject: Term, part: Term, value: Term) -> Term:
    """Replace a part, which need not be an atom, wherever it stands."""
    if subject == part:
        return value
    parts = [replace_part(one, part, value) for one in subject.parts]
    if all(new is old for new, old in zip(parts, subject.parts, strict=True)):
        return subject
    if isinstance(subject, Sum):
        return linear(zip(parts, subject.weights, strict=True), subject.offset)
    if isinstance(subject, And | Or):
        return all_of(parts) if isinstance(subject, And) else any_of(parts)
    if len(parts) == 1:
        return _OF_ONE[type(subject)](*parts)
    return if_(*parts) if isinstance(subject, If) else _OF_TWO[type(subject)](*parts)


def _replaced(node: Term, lookup: Callable[[Any], Term], leaves: int) -> Term:
    """Every question spends most of its time here, so a part that does not change is not built again."""
    if not node.leaves & leaves:
        return node
    parts = node.parts
    if not parts:
        return lookup(node)
    kind = type(node)
    if kind is And or kind is Or:
        neutral, decisive = (TRUE, FALSE) if kind is And else (FALSE, TRUE)
        kept, changed = [], False
        for part in parts:
            new = _replaced(part, lookup, leaves) if part.parts or not part.leaves & leaves else lookup(part)
            if new is decisive:
                return decisive
            if new is not part:
                changed = True
            if new is not neutral:
                kept.append(new)
        if len(kept) < 2:
            return kept[0] if kept else neutral
        return node if not changed else all_of(kept) if kind is And else any_of(kept)
    if type(node) is Sum:
        offset, left = node.offset, []
        for part, weight in zip(parts, node.weights):  # noqa: B905 - the keyword takes longer than the loop
            new = _replaced(part, lookup, leaves) if part.parts or not part.leaves & leaves else lookup(part)
            if type(new) is Const:
                offset += weight * new.low
            else:
                left.append((new, weight))
        return linear(left, offset) if left else term(offset)
    part = parts[0]
    first = _replaced(part, lookup, leaves) if part.parts or not part.leaves & leaves else lookup(part)
    if len(parts) == 1:
        return node if first is part else _OF_ONE[kind](first)
    if kind is If:
        if type(first) is Const:
            return _replaced(parts[1 if first is TRUE else 2], lookup, leaves)
        return if_(first, _replaced(parts[1], lookup, leaves), _replaced(parts[2], lookup, leaves))
    second = _replaced(parts[1], lookup, leaves)
    return node if first is parts[0] and second is parts[1] else _OF_TWO[kind](first, second)


def number(subject: Term) -> Number:
    """The value of a number that has folded to a constant."""
    if not isinstance(subject, Const):
        raise ValueError(f"{subject!r} is not a constant")
    return subject.low


def atoms(*subjects: Term) -> list[Atom]:
    """Each atom once, in order of appearance."""
    found: dict[Atom, None] = {}
    waiting, seen = list(reversed(subjects)), set[int]()
    while waiting:
        node = waiting.pop()
        if type(node) is Atom:
            found[node] = None
        elif node.leaves & ATOMS and id(node) not in seen:  # A part may stand in many places.
            seen.add(id(node))
            waiting += reversed(node.parts)
    return list(found)


def surely(formula: Term) -> Term:
    """A formula without atoms that holds only where this one holds however its atoms fall."""
    return at_worst(formula)


def possibly(formula: Term) -> Term:
    """A formula without atoms that holds wherever this one could hold."""
    return extreme(formula, upper=True)


def at_worst(subject: Term, upper: bool = False) -> Term:
    """As `extreme`, with each atom tried case by case where that matters."""
    return extreme(subject, upper=upper, by_cases=lambda _: True)


def extreme(
    subject: Term,
    *,
    upper: bool,
    contrary: Callable[[Atom], bool] = lambda _: False,
    spared: Callable[[Term], object] = lambda _: False,
    by_cases: Callable[[Atom], bool] | None = None,
    untried: Callable[[list[Atom]], object] = lambda _: None,
) -> Term:
    """An upper or lower bound, free of atoms, of a number or formula (false is below true).

    Each occurrence of an atom falls on its own, so the bound is safe but need not be tight. The `contrary` atoms fall
    the other way, and the `spared` ones are left standing. Those that go `by_cases` fall one way for all the parts that
    read them, which is tight and slower. Where that cannot be done, `untried` is told of them.
    """
    depth = 0

    def split(node: Term, cases: list[Term], up: bool) -> Term:
        nonlocal depth
        depth += len(cases)
        bounds = [bound(case, up) for case in cases]
        depth -= len(cases)
        if not isinstance(node, Sum | If | Product):
            return any_of(bounds) if up else all_of(bounds)
        return reduce(lambda one, other: if_(one >= other if up else one <= other, one, other), bounds)

    def bound(node: Term, up: bool) -> Term:
        if not node.leaves & ATOMS:
            return node
        if by_cases and type(node) is not (Or if up else And):
            torn = [atom for atom in _read_both_ways(node) if by_cases(atom) and not spared(atom)]
            if depth < _MOST_CASES and (cases := next(filter(None, (_cases(node, atom) for atom in torn)), None)):
                return split(node, cases, up)
            if torn:
                untried(torn)
        parts = node.parts
        match node:
            case Atom() | SameText() if spared(node):
                return node
            case Atom() if node.symbol.domain is not bool:
                return term(node.high if up != contrary(node) else node.low)
            case Atom() | SameText():
                return term(up != any(map(contrary, atoms(node))))
            case And():
                return all_of(bound(part, up) for part in parts)
            case Or():
                return any_of(bound(part, up) for part in parts)
            case Not():
                return ~bound(parts[0], not up)
            case NotPositive():
                return not_positive(bound(parts[0], not up))
            case Sum():
                return linear(
                    ((bound(part, up == (weight > 0)), weight) for part, weight in addends(node)), node.offset
                )
            case Product():
                return bound(parts[0], up) * bound(parts[1], up)
            case Ceiling():
                return ceiling(bound(parts[0], up))
            case If():
                sure, possible = bound(parts[0], False), bound(parts[0], True)
                yes, no = bound(parts[1], up), bound(parts[2], up)
                if sure == possible:
                    return if_(sure, yes, no)
                greater = yes >= no if up else yes <= no
                return if_((greater & possible) | (~greater & sure), yes, no)
        return node

    return bound(subject, upper)


@lru_cache(maxsize=5000)
def polarities(subject: Term, up: bool = True) -> tuple[tuple[Atom, bool], ...]:
    """Each atom, and whether it should rise for the term to go that way. One may be listed both ways."""
    return tuple(dict.fromkeys(_signs(subject, up)))


def _signs(node: Term, up: bool) -> Iterator[tuple[Atom, bool]]:
    if not node.leaves & ATOMS:
        return
    signed: list[tuple[Term, bool]] = [(part, up) for part in node.parts]
    match node:
        case Atom():
            yield node, up
        case Not() | NotPositive():
            signed = [(node.parts[0], not up)]
        case Sum():
            signed = [(part, up == (weight > 0)) for part, weight in addends(node)]
        case SameText():
            signed += [(part, not up) for part in node.parts]
        case If():
            condition, yes, no = node.parts
            signed = [(yes, up), (no, up)]
            # Texts have no order, and their bounds are equal.
            tied = yes.low == no.high and yes.high == no.low
            signed += [(condition, up)] if tied or yes.high > no.low else []
            signed += [(condition, not up)] if tied or yes.low < no.high else []
    for part, rising in signed:
        yield from _signs(part, rising)


@lru_cache(maxsize=5000)
def _read_both_ways(node: Term) -> tuple[Atom, ...]:
    """The atoms that several of its parts read, and that cannot be at an extreme for all of them at once."""
    if len(node.parts) < 2:
        return ()
    readers = Counter(atom for part in node.parts for atom in {one for one, _ in polarities(part)})
    ways = Counter(atom for atom, _ in polarities(node))
    return tuple(atom for atom, count in ways.items() if count > 1 and readers[atom] > 1)


def telling_values(subject: Term, atom: Atom) -> list[Plain]:
    """A value of the atom for each way in which it can compare with the constants that the term holds it to."""
    domain = atom.symbol.domain
    if isinstance(domain, Range):
        thresholds = filter(_is_a_threshold, _readers(subject, atom))
        edges = sorted({Fraction(domain.low), Fraction(domain.high), *map(_edge, thresholds)})
        points = sorted([*edges, *((one + other) / 2 for one, other in pairwise(edges))])
        return list(dict.fromkeys(math.floor(one) if domain.whole else one for one in points))
    if not isinstance(domain, Texts):
        return [False, True]
    if domain.choices:
        return list(domain.choices)
    named = [str(part.value) for one in _readers(subject, atom) for part in one.parts if isinstance(part, Const)]
    return list(dict.fromkeys([*named, "none of " + ", ".join(named)]))


def _cases(node: Term, atom: Atom) -> list[Term]:
    """The term for each value of the atom that matters; or for a whole number, on each side of a threshold.

    There are none if the atom has too many values, and is compared with something that is not a constant.
    """
    domain = atom.symbol.domain
    if domain is bool or (isinstance(domain, Texts) and domain.choices):
        return [substitute(node, {atom: term(value)}) for value in telling_values(node, atom)]
    tests = _readers(node, atom)
    if isinstance(domain, Range) and domain.whole:
        for test in filter(_is_a_threshold, tests):
            last = math.floor(_edge(test)) if addends(test.parts[0])[0][1] > 0 else math.ceil(_edge(test)) - 1
            halves = (Range(domain.low, last), Range(last + 1, domain.high))
            return [substitute(node, {atom: Symbol(atom.symbol.name, half)(*atom.things)}) for half in halves]
        return []
    if not all(_is_a_threshold(one) or _is_a_named_text(one) for one in tests):
        return []
    return list(dict.fromkeys(substitute(node, {atom: term(value)}) for value in telling_values(node, atom)))


def _readers(node: Term, atom: Atom) -> list[Term]:
    """The parts of a term that read the atom directly. A comparison stands for the sum that is in it."""
    found, waiting = [], [node]
    for part in waiting:
        inner = [one for one, _ in addends(part.parts[0])] if type(part) is NotPositive else part.parts
        found += [part] if atom in inner else []
        waiting += (one for one in inner if one.leaves & ATOMS)
    return found


def _is_a_threshold(test: Term) -> bool:
    return type(test) is NotPositive and len(addends(test.parts[0])) == 1


def _is_a_named_text(test: Term) -> bool:
    return type(test) is SameText and any(type(part) is Const for part in test.parts)


def _edge(threshold: Term) -> Fraction:
    return Fraction(-constant_part(threshold.parts[0])) / addends(threshold.parts[0])[0][1]
