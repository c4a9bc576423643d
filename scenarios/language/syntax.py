"""Parses an expression, which is in a subset of Python's syntax. It is never executed."""

from __future__ import annotations

import ast
import re
import warnings
from contextlib import suppress

MAX_LENGTH = 2000

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_TYPOGRAPHY = {0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"', 0x2212: "-", 0xD7: "*"}


class ExpressionError(Exception):
    """What is wrong with an expression: a message for each column at fault."""

    def __init__(self, *problems: tuple[int, str]) -> None:
        self.problems = [f"column {column}: {message}" for column, message in sorted(dict.fromkeys(problems))]
        super().__init__(" ".join(self.problems))


def parse_expression(text: str) -> tuple[ast.expr, str]:
    """Its tree, and the one line that the tree's offsets refer to. Columns count from 1, after any leading spaces."""
    line = re.sub(r"\s", " ", text).translate(_TYPOGRAPHY).strip()
    if not line:
        raise ExpressionError((1, "this is blank. Give an expression, or remove the key."))
    if len(line) > MAX_LENGTH:
        advice = "Split the rule in two, or name a part of it with `set`."
        raise ExpressionError((MAX_LENGTH, f"an expression can have {MAX_LENGTH} characters. {advice}"))
    line = re.sub(rf"({_QUOTED})|\w+", lambda found: found[1] or found[0].lower(), line)
    # Python would drop all that follows a #, and join two texts that have no comma between them.
    for found in re.finditer(rf"(?:{_QUOTED})( *(?=['\"]))?|#", line):
        if found[0] == "#":
            raise ExpressionError((found.end(), "an expression cannot have a comment. Put it outside the quotes."))
        if found[1] is not None:
            raise ExpressionError((found.end() + 1, "two texts meet here. Put a comma between them."))
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(line, mode="eval").body, line
    except SyntaxError as error:
        advice = "Compare with ==, join with `and`, `or` and `not`, and put texts in quotes."
        if line.count("(") != line.count(")") or line.count("[") != line.count("]"):
            advice = "Its brackets do not match. If a comma has cut it short, put the whole expression in quotes."
        elif _is_unfinished(line):
            raise ExpressionError((len(line) + 1, "this is not finished. Add what should come next.")) from None
        raise ExpressionError((error.offset or len(line) + 1, f"this cannot be read. {advice}")) from None
    except (ValueError, RecursionError, MemoryError):
        raise ExpressionError((1, "this cannot be read as an expression.")) from None


def _is_unfinished(line: str) -> bool:
    """Some ending would make it an expression."""
    for ending in (" x", " in x", " else x", " x else x"):
        with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings(action="ignore"):
            ast.parse(line + ending, mode="eval")
            return True
    return False


def column_of(node: ast.expr, line: str) -> int:
    """Python counts bytes, and people count characters."""
    return len(line.encode()[: node.col_offset].decode(errors="ignore")) + 1


def texts_in(expression: str) -> list[str]:
    """What stands in quotes in it."""
    return [found[1:-1] for found in re.findall(_QUOTED, expression[:MAX_LENGTH].translate(_TYPOGRAPHY))]
