"""Plain evaluation: put in what is known, and get back the term that remains."""

from collections.abc import Callable, Mapping

from .terms import (
    TRUE,
    And,
    Atom,
    Ceiling,
    Const,
    If,
    Not,
    NotPositive,
    Number,
    Or,
    Product,
    SameText,
    Sum,
    Term,
    Var,
    addends,
    all_of,
    any_of,
    ceiling,
    if_,
    linear,
    negation,
    not_positive,
    product,
    same_text,
    term,
)

_LEAVES = (Atom, Var)


def evaluate(subject: Term, lookup: Callable[[Atom | Var], Term]) -> Term:
    """Replace each atom and variable by what `lookup` gives for it, and fold."""

    def visit(node: Term) -> Term:
        parts = node.parts
        if not parts:
            return lookup(node) if isinstance(node, _LEAVES) else node
        kind = type(node)
        if kind is And:
            return all_of(map(visit, parts))
        if kind is Or:
            return any_of(map(visit, parts))
        if kind is Not:
            return negation(visit(parts[0]))
        if kind is SameText:
            return same_text(visit(parts[0]), visit(parts[1]))
        if kind is NotPositive:
            return not_positive(visit(parts[0]))
        if isinstance(node, Sum):
            return linear(zip(map(visit, parts), node.weights, strict=True), node.offset)
        if kind is If:
            condition = visit(parts[0])
            if isinstance(condition, Const):
                return visit(parts[1 if condition is TRUE else 2])
            return if_(condition, visit(parts[1]), visit(parts[2]))
        if kind is Product:
            return product(visit(parts[0]), visit(parts[1]))
        return ceiling(visit(parts[0]))

    return visit(subject)


def substitute(subject: Term, values: Mapping[Term, Term]) -> Term:
    """Replace the listed atoms and variables, and leave the rest."""
    return evaluate(subject, lambda leaf: values.get(leaf, leaf))


def number(subject: Term) -> Number:
    """The value of a number that has folded to a constant."""
    if not isinstance(subject, Const):
        raise ValueError(f"{subject!r} is not a constant")
    return subject.low


def atoms(*subjects: Term) -> list[Atom]:
    """Each atom once, in order of appearance."""
    found: dict[Atom, None] = {}
    waiting = list(reversed(subjects))
    while waiting:
        node = waiting.pop()
        if type(node) is Atom:
            found[node] = None
        else:
            waiting += reversed(node.parts)
    return list(found)


def surely(formula: Term) -> Term:
    """A formula without atoms that holds only where this one holds however its atoms fall."""
    return extreme(formula, upper=False)


def possibly(formula: Term) -> Term:
    """A formula without atoms that holds wherever this one could hold."""
    return extreme(formula, upper=True)


def extreme(
    subject: Term,
    *,
    upper: bool,
    contrary: Callable[[Atom], bool] = lambda _: False,
    spared: Callable[[Term], object] = lambda _: False,
) -> Term:
    """An upper or lower bound, free of atoms, of a number or formula (false is below true).

    Each occurrence of an atom falls on its own, so the bound is safe but need not be tight. The `contrary` atoms fall
    the other way, and the `spared` ones are left standing.
    """

    def bound(node: Term, up: bool) -> Term:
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
