"""Numbers and unknown facts, as an answer gives them."""

from collections.abc import Iterable

from ...model.logic.terms import Atom, Const, Number, Term
from ..answers import Need


def figure(number: Number) -> float:
    """A whole number stays one."""
    return int(number) if number.denominator == 1 else float(number)


def known(number: Term) -> float | None:
    """Its figure, or None if it hangs on an unknown fact."""
    return figure(number.low) if isinstance(number, Const) else None


def needs_of(facts: Iterable[Atom]) -> list[Need]:
    """The questions that would settle these facts. Several facts may have one question."""
    return list(dict.fromkeys(map(Need.of, facts)))
