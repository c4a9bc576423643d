"""The line that answers a look-up, as blanks to fill: `a|b` is a choice, and a word such as NUMBER is to be typed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from ....model.dataclass import dataclass
from ...text.errors import InputError, Mistake
from ...text.source import Entries, Items, Node, Text
from ...text.syntax import parse

_OPEN = ("NUMBER", "NAME", "TURN", "HEX")


@dataclass(frozen=True)
class LineBlank:
    """One value that the line leaves to the user."""

    label: str
    choices: Sequence[str]
    """Empty if it is to be typed."""


def blanks_in(line: str, words: Mapping[str, Sequence[str]]) -> list[LineBlank]:
    """The line's blanks, in order. There are none in one that only shows how a long list starts."""
    found: list[LineBlank] = []

    def note(blank: LineBlank) -> str:
        found.append(blank)
        return ""

    if "..." not in line:
        _walk(parse(line, "", []), "", words, note)
    return found


def filled(line: str, words: Mapping[str, Sequence[str]], answers: Sequence[str]) -> Any:
    """The line's data, with an answer in each blank."""
    if not answers or len(answers) != len(blanks_in(line, words)) or not all(map(str.strip, answers)):
        raise InputError(Mistake("", None, "Fill in each blank of the question."))
    given = iter(answers)
    return _walk(parse(line, "", []), "", words, lambda _: typed(next(given)))


def typed(text: str) -> object:
    """A number or a truth as such, so that the file has it without quotes. A leading nought keeps a hex as text."""
    text = text.strip()
    if text.isascii() and text.removeprefix("-").isdecimal() and len(text) < 10 and str(int(text)) == text:
        return int(text)
    return {"true": True, "false": False}.get(text, text)


def _walk(node: Node, under: str, words: Mapping[str, Sequence[str]], fill: Callable[[LineBlank], object]) -> Any:
    if isinstance(node, Entries):
        return {str(_walk(cast(Text, key), "", words, fill)): _walk(one, key, words, fill) for key, one in node.items()}
    if isinstance(node, Items):
        return [_walk(one, under, words, fill) for one in node]
    if node is None or node.in_quotes:
        return node and str(node)
    if "|" in node:
        return fill(LineBlank(str(under), node.split("|")))
    if node in _OPEN or node in words:
        return fill(LineBlank(str(under) if under.islower() else node.lower(), words.get(node, ())))
    return str(node)
