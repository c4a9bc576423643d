"""The wording of a rule: its text, and its message filled in for the case at hand."""

import ast
import linecache
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from ..logic.evaluate import surely
from ..logic.terms import TRUE, Const, If, Number, Term
from .symbols import Binding


def text_of(function: Callable[..., object]) -> str:
    """A rule's docstring, on one line. `python -OO` strips docstrings, so there it is read from the source."""
    if function.__doc__ or sys.flags.optimize < 2:
        return " ".join((function.__doc__ or "").split())
    code = function.__code__
    return " ".join(_docstrings(code.co_filename).get(code.co_firstlineno, "").split())


@cache
def _docstrings(file: str) -> dict[int, str]:
    """Those of a file's functions, by the line on which each function or its first decorator starts."""
    tree = ast.parse("".join(linecache.getlines(file)))
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return {
        min([node.lineno, *(one.lineno for one in node.decorator_list)]): ast.get_docstring(node) or ""
        for node in functions
    }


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


def capitalized(text: str) -> str:
    """With a capital first letter. Unlike `str.capitalize`, it leaves names and abbreviations as they are."""
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    """A chance as a percentage. Only what is certain shows as 100%, and only what is impossible as 0%."""
    if 1e-12 < chance < 0.0005 or 0.9995 <= chance < 1 - 1e-12:
        return "<0.1%" if chance < 0.5 else ">99.9%"
    return f"{abs(chance):.1%}".replace(".0%", "%")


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
