"""How large a board it can take to make a rule hold or fail, judged from its expressions. It errs on the large side."""

from __future__ import annotations

import ast
import math
from collections.abc import Iterable, Iterator, Sequence

from ...model.engine.situation import Need, Size, merged
from ...model.logic.caching import cached_method
from .syntax import parse_expression
from .written import Rule

SETS_OF_PIECES = ("units", "orders", "arrivals", "departures")
PATHS = ("path", "via")
_CONDITIONS = ("warn", "never", "possible", "when")
_AMOUNTS = ("limit", "income", "amount", "to")
_VAST = 10**6


def expressions(rule: Rule, keys: Sequence[str] = (*_CONDITIONS, *_AMOUNTS)) -> list[ast.expr]:
    return [parse_expression(text)[0] for one in keys if (text := getattr(rule, one)) is not None]


def last_word(node: ast.AST) -> str:
    return str(getattr(node, "attr", None) or getattr(node, "id", ""))


class Needs:
    """What each of a game's rules needs, where one sort of unit can stand for so many `alike`."""

    def __init__(self, rules: Sequence[Rule], alike: int) -> None:
        self._alike = alike
        self._cases: dict[str, list[Rule]] = {}
        self._compared: dict[str, float] = {}
        """For each word, the most that a comparison with a constant can make it."""
        self._open: set[str] = set()
        for rule in rules:
            if rule.set:
                self._cases.setdefault(rule.set.lower().partition(".")[2], []).append(rule)
            for node in _parts(expressions(rule)):
                if isinstance(node, ast.Compare) and (numbers := _numbers(_outside_sets(node))):
                    for word in filter(None, map(last_word, _outside_sets(node))):
                        self._compared[word] = max(self._compared.get(word, 0), max(numbers) + 1)

    def of(self, rule: Rule) -> Need:
        ordered = rule.allow or rule.forbid or rule.permit or rule.charge
        subject = {"unit": Size(sorts=1)} if ordered or (rule.set or "").lower().startswith("unit.") else {}
        return merged([subject, {"target": Size(steps=1)} if ordered else {}, self._of_rule(rule, 0)])

    def _of_rule(self, rule: Rule, reach: int) -> Need:
        amounts = expressions(rule, _AMOUNTS)
        reach = max(reach, self._reach(amounts, past=True))
        return merged(self._of(one, reach) for one in (*amounts, *expressions(rule, _CONDITIONS)))

    def _of(self, node: ast.AST, reach: int) -> Need:
        """`reach` is how high a count in it may have to go."""
        if isinstance(node, ast.Compare):
            past = not (isinstance(node.comparators[-1], ast.Constant) and isinstance(node.ops[-1], ast.GtE | ast.Lt))
            reach = self._reach([node.left, *node.comparators], past or len(node.ops) > 1)
        if _is_over_a_set(node):
            assert isinstance(node, ast.Call)
            return {ast.dump(node): self._of_a_set(node, reach)}
        if isinstance(node, ast.Attribute) and node.attr in self._cases:
            return {ast.dump(node): self._of_a_value(node.attr, reach)}
        return merged(self._of(one, reach) for one in ast.iter_child_nodes(node))

    @cached_method
    def _of_a_value(self, word: str, reach: int) -> Size:
        if word in self._open:
            return Size()
        self._open.add(word)
        need = merged([self._of_rule(case, reach) for case in self._cases[word]])
        self._open.remove(word)
        return Size.total(need.values())

    def _of_a_set(self, call: ast.Call, reach: int) -> Size:
        over = call.args[0]
        loops: list[ast.comprehension] = getattr(over, "generators", [])
        body = [getattr(over, "elt", over), *(test for loop in loops for test in loop.ifs)]
        each = Size.total(merged(self._of(one, reach) for one in body).values())
        ends = {ast.dump(one) for one in _parts(body) if getattr(one, "attr", "") in ("origin", "target")}
        each = Size.total([each, Size(places=len(ends))])
        one_will_do = last_word(call.func) in ("any", "all") or (last_word(call.func) == "sum" and self._is_free(body))
        many = 1 if one_will_do else max(reach, 1)
        sets = [last_word(loop.iter) for loop in loops] or [last_word(over)]
        if sets[-1] in SETS_OF_PIECES and not (each.sorts or each.steps):
            many = math.ceil(many / self._alike)
        members = (
            Size(sorts=1) if one in SETS_OF_PIECES else Size(steps=1) if one in PATHS else Size(places=1)
            for one in sets
        )
        return Size(*(many * one for one in Size.total([each, *members])))

    def _is_free(self, body: Sequence[ast.AST]) -> bool:
        """It sums an attribute that it does not test, so one member can make any amount."""
        word = str(getattr(body[0], "attr", ""))
        return bool(word) and word not in self._cases and word not in map(last_word, _parts(body[1:]))

    def _reach(self, sides: Sequence[ast.expr], past: bool) -> int:
        """The count that can be needed to come level with the other numbers here, or to go `past` them."""
        least = min([1, *filter(None, _numbers(_parts(sides)))])
        level = min(sum(map(self._magnitude, sides)) / least, _VAST)
        return math.floor(level) + 1 if past else math.ceil(level)

    def _magnitude(self, node: ast.AST) -> float:
        """How large its constants can make it."""
        if isinstance(node, ast.Constant):
            return sum(_numbers([node]))
        if isinstance(node, ast.Attribute | ast.Name):
            return self._magnitude_of(last_word(node))
        if _is_over_a_set(node) or isinstance(node, ast.Compare | ast.BoolOp):
            return 0
        if isinstance(node, ast.BinOp):
            left, right = self._magnitude(node.left), self._magnitude(node.right)
            return min(left * right if isinstance(node.op, ast.Mult) else left + right, _VAST)
        return max(map(self._magnitude, ast.iter_child_nodes(node)), default=0)

    @cached_method
    def _magnitude_of(self, word: str) -> float:
        if (mark := f"magnitude of {word}") in self._open:
            return 0
        self._open.add(mark)
        amounts = [self._magnitude(one) for case in self._cases.get(word, ()) for one in expressions(case, ["to"])]
        self._open.remove(mark)
        return max([self._compared.get(word, 0), *amounts])


def _is_over_a_set(node: ast.AST) -> bool:
    if not (isinstance(node, ast.Call) and node.args):
        return False
    return last_word(node.func) == "count" or hasattr(node.args[0], "generators")


def _parts(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    return (part for one in nodes for part in ast.walk(one))


def _outside_sets(node: ast.AST) -> Iterator[ast.AST]:
    if not _is_over_a_set(node):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _outside_sets(child)


def _numbers(nodes: Iterable[ast.AST]) -> list[float]:
    values = (one.value for one in nodes if isinstance(one, ast.Constant))
    return [min(abs(one), _VAST) for one in values if isinstance(one, int | float) and not isinstance(one, bool)]
