"""A rule's text, which is the docstring of the function that encodes it."""

import ast
import linecache
import sys
from collections.abc import Callable
from functools import cache


def text_of(function: Callable[..., object]) -> str:
    """The docstring, on one line. `python -OO` strips docstrings, so there it is read from the source."""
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
