"""YAML and JSON, told apart by their content and read alike."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count

from .errors import InputError, Mistake, refusal
from .source import Entries, Items, Node, Spot, Text, at, check_size, enter, with_plain_line_ends
from .yaml_reader import YamlReader

_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[][{}]|[^][{}\s,:]+')


def parse(text: str, file: str, mistakes: list[Mistake]) -> Node:
    """The file's tree. Repeated keys are added to `mistakes`; worse trouble is raised."""
    text = _with_plain_spaces(with_plain_line_ends(text))
    if text.startswith("{\\rtf"):
        raise refusal("This is rich text. Save it as plain text.", file)
    if text.lstrip().startswith(("{", "//", "/*")):
        try:
            # What is nested too deep for this is valid as far as the limit, where its line is reported.
            with suppress(RecursionError):
                json.loads(text, parse_float=str, parse_int=str)
        except json.JSONDecodeError as error:
            if file.lower().endswith(".json"):
                raise InputError(_explain(error, file)) from None
        else:
            return _json_tree(_json_tokens(text, file), mistakes)
    return YamlReader(file, mistakes).read(text)


def parse_shared(text: str, file: str, mistakes: list[Mistake]) -> Node:
    """As `parse`, for a large text that is read again and again. The tree is shared, so it must not be changed."""
    tree, found = _recent(text, file)
    mistakes += found
    return tree


@lru_cache(maxsize=6)
def _recent(text: str, file: str) -> tuple[Node, list[Mistake]]:
    mistakes: list[Mistake] = []
    return parse(text, file, mistakes), mistakes


def is_json(text: str) -> bool:
    """Whether the text is valid JSON, whatever its file is called."""
    try:
        json.loads(_with_plain_spaces(text), parse_float=str, parse_int=str)
    except ValueError:
        return False
    return True


def _explain(error: json.JSONDecodeError, file: str) -> Mistake:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if before.endswith(",") and after.startswith(("]", "}")):
        return Mistake(file, before.count("\n") + 1, "This is not valid JSON. Remove the comma before the bracket.")
    advice = "Look there for a missing or extra comma, quote or bracket."
    if after.startswith(("//", "/*", "#")):
        advice = "JSON has no comments. Remove this one, or use YAML."
    cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
    return Mistake(file, error.lineno, f"This is not valid JSON: {cause}. {advice}")


def _with_plain_spaces(text: str) -> str:
    """Pasted text has all sorts of spaces. A tab that indents a line is kept, since its width is unknown."""
    text = re.sub(r"[^\S\t\n ]", " ", text)
    return re.sub(r"(?m)^[\t ]++(?=[^#\n])|(\t)", lambda found: " " if found[1] else found[0], text)


def _json_tokens(text: str, file: str) -> Iterator[tuple[str, Spot]]:
    line, done = 1, 0
    for token in _JSON_TOKEN.finditer(text):
        line, done = line + text.count("\n", done, token.start()), token.start()
        yield token[0], Spot(file, line, *token.span())


def _json_tree(tokens: Iterator[tuple[str, Spot]], mistakes: list[Mistake]) -> Node:
    """The tree of JSON that is known to be valid."""
    values = count(1)

    def node(token: str, spot: Spot, depth: int) -> Node:
        check_size(next(values), depth, spot)
        if token not in ("[", "{"):
            text = at(Text(json.loads(token) if "\\" in token else token.strip('"')), spot)
            text.in_quotes = token[0] == '"'
            return None if token == "null" else text
        children, lines = Items(), []
        while (child := next(tokens))[0] not in ("]", "}"):
            children.append(node(*child, depth + 1))
            lines.append(child[1].line)
        spot = spot._replace(end=child[1].end)
        if token == "[":
            children.lines = lines
            return at(children, spot)
        entries = at(Entries(), spot)
        for key, value in zip(children[::2], children[1::2], strict=True):
            assert isinstance(key, Text)
            enter(entries, key, value, mistakes)
        return entries

    return node(*next(tokens), 0)
