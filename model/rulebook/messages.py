"""Filling in a rule's message with the names and numbers of the case at hand."""

from collections.abc import Iterable, Mapping

from ..logic.evaluate import surely
from ..logic.terms import TRUE, Const, If, Number, Term
from .symbols import Binding


def say(template: str, binding: Binding, figures: Mapping[str, Term]) -> str:
    """The template with its blanks filled by roles and figures. `{load:point}` gives "1 point" or "2 points"."""
    names = {role.name: str(thing) for role, thing in binding.items()}
    return template.format_map({**names, **{name: _Figure(figure) for name, figure in figures.items()}})


def counted(number: Number | float, noun: str) -> str:
    """The number with its noun, which is plural unless the number is 1."""
    return f"{number} {noun}" + ("" if number == 1 else "s")


def listed(words: Iterable[str], joint: str = "and") -> str:
    """The words as a sentence lists them: a, b and c."""
    *first, last = [*words] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


class _Figure:
    """Formats a term in a message: as its value if that is known, and otherwise as its range."""

    def __init__(self, figure: Term) -> None:
        self.figure = figure

    def __format__(self, noun: str) -> str:
        figure = self.figure
        while noun == "name" and isinstance(figure, If):
            figure = figure.parts[1 if surely(figure.parts[0]) is TRUE else 2]
        if isinstance(figure, Const):
            value = figure.value
            return str(value) if isinstance(value, str) or not noun else counted(value, noun)
        if figure.high >= _UNBOUNDED:
            amount = f"at least {figure.low}" if figure.low else "an unknown number"
            return f"{amount}{'' if figure.low else ' of'} {noun}s" if noun else amount
        return f"{figure.low} to {figure.high}" + (f" {noun}s" if noun else "")


_UNBOUNDED = 99
