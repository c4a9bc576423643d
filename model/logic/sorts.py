"""Checks that every part of a term is of the sort that its place calls for."""

from .terms import And, Atom, If, Not, Or, SameText, Sort, Term, TermError, expect


def check_sorts(subject: Term, sort: Sort, seen: set[Term]) -> list[Atom]:
    """Raise `TermError` unless the term is well sorted. Parts in `seen` are passed over; the new atoms are returned."""
    found: list[Atom] = []
    waiting = [(subject, sort)]
    while waiting:
        node, wanted = waiting.pop()
        if expect(wanted, node) in seen:
            continue
        seen.add(node)
        if isinstance(node, Atom):
            found.append(node)
        elif isinstance(node, If):
            if node.sort is Sort.TRUTH:
                raise TermError("`if_` chooses a number or a text. For true or false, use & and |")
            waiting += zip(node.parts, (Sort.TRUTH, node.sort, node.sort), strict=True)
        else:
            inner = _SORT_OF_PARTS.get(type(node), Sort.NUMBER)
            waiting += ((part, inner) for part in node.parts)
    return found


_SORT_OF_PARTS: dict[type[Term], Sort] = {And: Sort.TRUTH, Or: Sort.TRUTH, Not: Sort.TRUTH, SameText: Sort.TEXT}
