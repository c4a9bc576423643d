"""The `when` of a house rule, turned into a term. It is parsed, never executed."""

from __future__ import annotations

import ast
import operator
import re
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NoReturn

from ...model.logic.terms import Sort, Term, all_of, any_of, same_text, term
from ...model.rulebook.messages import listed
from ..text.errors import quoted, suggestion

MAX_LENGTH = 2000
MAX_NESTING = 30

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_CURLY = {0x2018: "'", 0x2019: "'", 0x201C: '"', 0x201D: '"'}

_ORDERINGS: dict[type[ast.cmpop], Callable[[Term, Term], Term]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


@dataclass(frozen=True)
class Word:
    """Something that a condition can name. `read` turns a text compared with it into the standard one."""

    term: Term
    read: Callable[[str], str] = str

    @property
    def sort(self) -> Sort:
        return self.term.sort


class ConditionError(Exception):
    """A condition cannot be read, from this column on."""

    def __init__(self, column: int, message: str) -> None:
        super().__init__(f"column {column}: {message}")


def parse_condition(text: str, words: Mapping[str, Word]) -> Term:
    """Columns count the characters of the whole text from 1, after any spaces at its start."""
    line = re.sub(r"\s", " ", text).translate(_CURLY).strip()
    if not line:
        raise ConditionError(1, "this is blank. Give a condition, or remove the key for a rule that always holds.")
    if len(line) > MAX_LENGTH:
        raise ConditionError(MAX_LENGTH, f"a condition can have {MAX_LENGTH} characters. Split the rule in two.")
    line = re.sub(rf"({_QUOTED})|[A-Z]", lambda found: found[1] or found[0].lower(), line)
    # Python would drop all that follows a #, and join two texts that have no comma between them.
    for found in re.finditer(rf"(?:{_QUOTED})( *(?=['\"]))?|#", line):
        if found[0] == "#":
            raise ConditionError(found.end(), "a condition cannot have a comment. Put it outside the quotes.")
        if found[1] is not None:
            raise ConditionError(found.end() + 1, "two texts meet here. Put a comma between them.")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(line, mode="eval")
    except SyntaxError as error:
        advice = "Compare with ==, join with `and`, `or` and `not`, and put texts in quotes."
        raise ConditionError(error.offset or len(line) + 1, f"this cannot be read. {advice}") from None
    except (ValueError, RecursionError, MemoryError):
        raise ConditionError(1, "this cannot be read as a condition.") from None
    return _Reader(line, words).formula(tree.body, 0)


@dataclass
class _Reader:
    line: str
    words: Mapping[str, Word]

    def formula(self, node: ast.expr, depth: int) -> Term:
        word = self._word(node, depth)
        if word.sort is not Sort.TRUTH:
            self._refuse(node, f"this is {word.sort.value}, not a condition. Compare it with something.")
        return word.term

    def _word(self, node: ast.expr, depth: int) -> Word:
        if depth > MAX_NESTING:
            self._refuse(node, f"this is nested over {MAX_NESTING} deep.")
        match node:
            case ast.BoolOp(op=joint, values=parts):
                join = all_of if isinstance(joint, ast.And) else any_of
                return Word(join([self.formula(part, depth + 1) for part in parts]))
            case ast.UnaryOp(op=ast.Not(), operand=part):
                return Word(~self.formula(part, depth + 1))
            case ast.Compare(left=left, ops=signs, comparators=others):
                links = zip(pairwise([left, *others]), signs, strict=True)
                return Word(all_of([self._compare(*pair, sign) for pair, sign in links]))
        return self._operand(node)

    def _operand(self, node: ast.expr) -> Word:
        match node:
            case ast.Name(id="true" | "false" as truth):
                return Word(term(truth == "true"))
            case ast.Constant(value=int(value) | float(value)) if abs(value) < 10**6:
                if round(value, 3) != value:
                    self._refuse(node, "a number can have up to three decimal places.")
                return Word(term(Fraction(str(value))))
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(value) | float(value))):
                return self._operand(ast.copy_location(ast.Constant(-value), node))
            case ast.Constant(value=str(value)):
                return Word(term(value))
            case ast.Attribute(value=ast.Name(id=owner), attr=part) if f"{owner}.{part}" in self.words:
                return self.words[f"{owner}.{part}"]
            case ast.Attribute(value=ast.Name()) | ast.Name():
                name = ast.unparse(node)
                kin = [word for word in self.words if word.startswith(name.partition(".")[0] + ".")]
                owners = listed(dict.fromkeys(f"`{word.partition('.')[0]}.`" for word in self.words), "or")
                advice = f"Use {listed(kin, 'or')}." if kin else f"A word starts with {owners}."
                hint = suggestion(name, self.words, advice if "." in name else "Put a text in quotes.")
                self._refuse(node, f"{quoted(name)} means nothing here. {hint}")
        return self._refuse(node, "only names, numbers, texts, comparisons, `in`, `and`, `or` and `not` can be used.")

    def _compare(self, left: ast.expr, right: ast.expr, sign: ast.cmpop) -> Term:
        if isinstance(sign, ast.In | ast.NotIn):
            if not isinstance(right, ast.List | ast.Tuple | ast.Set):
                self._refuse(right, "`in` needs a list, such as ['US', 'NATO'].")
            among = any_of([self._compare(left, item, ast.Eq()) for item in right.elts or ()])
            self._operand(left)
            return among if isinstance(sign, ast.In) else ~among
        one, other = self._operand(left), self._operand(right)
        if one.sort != other.sort:
            self._refuse(right, f"this compares {one.sort.value} with {other.sort.value}.")
        if isinstance(sign, ast.Eq | ast.NotEq):
            if one.sort is Sort.TEXT:
                same = same_text(self._text(left, one, other), self._text(right, other, one))
            elif one.sort is Sort.NUMBER:
                same = one.term.equals(other.term)
            else:
                same = one.term.implies(other.term) & other.term.implies(one.term)
            return same if isinstance(sign, ast.Eq) else ~same
        if type(sign) not in _ORDERINGS or one.sort is not Sort.NUMBER:
            self._refuse(left, "use == or != here.")
        return _ORDERINGS[type(sign)](one.term, other.term)

    def _text(self, node: ast.expr, word: Word, compared_with: Word) -> Term:
        if not isinstance(node, ast.Constant):
            return word.term
        try:
            return term(compared_with.read(str(node.value)))
        except ValueError as error:
            self._refuse(node, f"this {error}")

    def _refuse(self, node: ast.expr, message: str) -> NoReturn:
        column = len(self.line.encode()[: node.col_offset].decode(errors="ignore")) + 1
        raise ConditionError(column, message)
