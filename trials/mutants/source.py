"""Mutants of plain Python. Each swaps the code of one function, in memory, for a copy with one small change."""

import ast
import builtins
import gc
import importlib
import random
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType

from .runner import forget

_OPPOSITE = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.BitAnd: ast.BitOr,
    ast.BitOr: ast.BitAnd,
}
_AT_IMPORT = ("chapter", "forms")
"""These modules have done most of their work before any test runs."""


@dataclass(eq=False)
class Mutant:
    game: str
    name: str
    file: Path
    line: int
    """Where its function starts, decorators included."""
    span: tuple
    text: str
    sort = "source"

    def apply(self):
        _recode(self.file, [self.line], {self.span: lambda node: ast.parse(self.text, mode="eval").body})


def mutants(package, seed, count):
    """A sample of all the changes that can be made within the package's functions."""
    found, folder = {}, Path(importlib.import_module(f"staffwork.model.{package}").__file__).parent
    for file in sorted(one for one in folder.glob("*.py") if one.stem not in ("__init__", *_AT_IMPORT)):
        importlib.import_module(f"staffwork.model.{package}.{file.stem}")
        for function in _functions(ast.parse(file.read_text(encoding="utf-8"))):
            for node in (node for statement in function.body for node in _walk(statement)):
                for text in _variants(node):
                    name = f"{package} {file.name} {function.name}: {ast.unparse(node)[:80]} => {text[:80]}"
                    line = min(one.lineno for one in (function, *function.decorator_list))
                    found.setdefault(name, Mutant(package, name, file, line, _span(node), text))
    return [found[name] for name in sorted(found, key=lambda name: random.Random(f"{seed} {name}").random())[:count]]


class Screen:
    """Notes which mutants' expressions a test evaluates."""

    def __init__(self, mutants):
        self.reached, self._at = set(), defaultdict(list)
        builtins._reached = self.reached.add
        for one in mutants:
            self._at[str(one.file), one.span].append(one)
        for file in {one.file for one in mutants}:
            own = [one for one in mutants if one.file == file]
            _recode(file, [one.line for one in own], {one.span: _probed for one in own})

    @contextmanager
    def watching(self, test):
        self.reached.clear()
        forget()
        noticed = set()
        yield noticed
        noticed.update(one for key in self.reached for one in self._at[key])


def _probed(node):
    probe = ast.parse(f"_reached(({node.file!r}, {_span(node)}))", mode="eval").body
    return ast.BoolOp(ast.Or(), [probe, node])


def _functions(tree):
    for node in tree.body:
        if isinstance(node, ast.ClassDef):
            yield from _functions(node)
        elif isinstance(node, ast.FunctionDef) and node.name != "__repr__":
            yield node


def _walk(node):
    """Without annotations, patterns and the wording of messages."""
    yield node
    for field, value in ast.iter_fields(node):
        for part in value if isinstance(value, list) else [value]:
            wanted = field not in ("annotation", "returns", "pattern", "exc")
            if wanted and isinstance(part, ast.AST) and not isinstance(part, ast.JoinedStr):
                yield from _walk(part)


def _variants(node):
    match node:
        case ast.Compare(ops=[op]):
            yield ast.unparse(ast.Compare(node.left, [_OPPOSITE[type(op)]()], node.comparators))
        case ast.BoolOp():
            yield ast.unparse(ast.BoolOp(_OPPOSITE[type(node.op)](), node.values))
        case ast.BinOp() if type(node.op) in _OPPOSITE:
            yield ast.unparse(ast.BinOp(node.left, _OPPOSITE[type(node.op)](), node.right))
        case ast.UnaryOp(op=ast.Not() | ast.Invert() | ast.USub()):
            yield ast.unparse(node.operand)
        case ast.Constant(value=int()):
            yield repr(not node.value if isinstance(node.value, bool) else node.value + 1)
        case ast.IfExp():
            yield from map(ast.unparse, (node.body, node.orelse))


def _span(node):
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def _recode(file, lines, changes):
    """Compile the file with those expressions changed, and give the functions at those lines their new code."""

    class Changer(ast.NodeTransformer):
        def visit(self, node):
            self.generic_visit(node)
            if isinstance(node, ast.expr) and _span(node) in changes:
                node.file = str(file)
                return changes[_span(node)](node)
            return node

    tree = ast.fix_missing_locations(Changer().visit(ast.parse(file.read_text(encoding="utf-8"))))
    codes = {(one.co_firstlineno, one.co_qualname): one for one in _codes(compile(tree, str(file), "exec"))}
    for function in _live(str(file)):
        old = function.__code__
        if old.co_firstlineno in lines and "<locals>" not in old.co_qualname:
            function.__code__ = codes[old.co_firstlineno, old.co_qualname]


def _codes(code):
    yield code
    for one in code.co_consts:
        if isinstance(one, CodeType):
            yield from _codes(one)


_FUNCTIONS = defaultdict(list)


def _live(file):
    if not _FUNCTIONS:
        gc.unfreeze()
        for one in gc.get_objects():
            if isinstance(one, FunctionType):
                _FUNCTIONS[one.__code__.co_filename].append(one)
    return _FUNCTIONS[file]
