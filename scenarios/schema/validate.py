"""Checking a tree against its pydantic model, and putting each complaint in plain words on its line."""

from __future__ import annotations

import typing
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ValidationError

from ..text.errors import InputError, Mistake, closest, note, quoted, suggestion
from ..text.source import MAX_DEPTH, Entries, Items, Node, at, mistake
from .fields import ByVerb

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

Model = TypeVar("Model", bound=BaseModel)
Trail = list[tuple[Entries | Items, str | int]]
"""Each container on the way to a value, and the key or index taken in it."""


class Unread(set[tuple[str, ...]]):
    """The keys that lead to each part of a file that a mistake kept from being read. Its absence proves nothing."""

    def covers(self, *keys: str) -> bool:
        return any(keys[:length] in self for length in range(1, len(keys) + 1))


def validate(model: type[Model], tree: Node, mistakes: list[Mistake], unread: Unread | None = None) -> Model:
    """The model for a tree. What is wrong is noted and cut out, so that the rest can still be read and checked."""
    for attempt in range(MAX_DEPTH):
        try:
            return model.model_validate(tree)
        except ValidationError as invalid:
            errors = invalid.errors(include_url=False)
        if attempt == 0:
            _report(model, tree, errors, mistakes, Unread() if unread is None else unread)
            tree = _copy(tree)
        trails = [_trail(tree, error) for error in errors]
        if not all(trails):
            break
        _cut(trails)
    raise InputError(*mistakes)


def _report(
    model: type[BaseModel], tree: Node, errors: list[ErrorDetails], mistakes: list[Mistake], unread: Unread
) -> None:
    misspelt: set[tuple[int | str, ...]] = set()
    for error in sorted(errors, key=lambda error: error["type"] == "missing"):
        trail, location = _trail(tree, error), error["loc"]
        keys = tuple(str(part) for _, part in trail if isinstance(part, str))
        if error["type"] == "extra_forbidden" and trail:
            absent = [key for key in _keys_at(model, location[:-1]) if key not in trail[-1][0]]
            meant = closest(keys[-1].partition(":")[0], absent)
            misspelt |= {(*location[:-1], key) for key in meant}
            unread |= {(*keys[:-1], key) for key in meant or (absent if isinstance(error["input"], dict) else ())}
        elif error["type"] != "missing":
            unread.add(keys)
        if location not in misspelt:
            note(mistakes, _explain(model, tree, error, trail))


def _copy(node: Node) -> Node:
    if isinstance(node, Entries):
        return at(Entries({key: _copy(value) for key, value in node.items()}), node.spot)
    return at(Items(map(_copy, node)), node.spot) if isinstance(node, Items) else node


def _trail(node: Node, error: ErrorDetails) -> Trail:
    trail: Trail = []
    for part in error["loc"]:
        if isinstance(node, Entries) and isinstance(part, str) and part in node:
            trail.append((node, next(key for key in node if key == part)))
            node = node[part]
        elif isinstance(node, Items) and isinstance(part, int) and part < len(node):
            trail.append((node, part))
            node = node[part]
    return trail


def _cut(trails: list[Trail]) -> None:
    ends = {(id(container), part): container for container, part in (trail[-1] for trail in trails)}
    for (_, part), container in sorted(ends.items(), key=lambda end: -end[0][1] if isinstance(end[0][1], int) else 0):
        if isinstance(container, Entries):
            del container[str(part)]
        else:
            del container[int(part)]


def _explain(model: type[BaseModel], tree: Node, error: ErrorDetails, trail: Trail) -> Mistake:
    where: object = tree
    for container, part in trail:
        where = container[int(part)] if isinstance(container, Items) else part
        if where is None and isinstance(container, Items):
            line = container.lines[int(part)] if container.lines else container.spot.line
            where = at(Items(), container.spot._replace(line=line))
    keys = [str(part) for _, part in trail if isinstance(part, str)]
    in_a_list = bool(trail) and isinstance(trail[-1][1], int)
    subject = f"{'An entry of ' if in_a_list else ''}{quoted(keys[-1])}" if keys else "The file"
    name = str(error["loc"][-1]) if error["loc"] else ""
    match error["type"]:
        case "extra_forbidden":
            owner = f" under {quoted(keys[-2])}" if len(keys) > 1 else ""
            hint = suggestion(name, _keys_at(model, error["loc"][:-1]))
            if ":" in name:
                hint = "Put a space after the colon."
            elif error["input"] is None and name.isdecimal():
                hint = "Between braces a comma ends a value, so write a decimal with a point."
            elif error["input"] is None and not hint.startswith("Did"):
                hint += " A list needs brackets, as in [a, b]."
            return mistake(where, f"The key {quoted(name)} means nothing{owner}. {hint}")
        case "missing":
            blank = keys[-1:] == [name] and not in_a_list
            return mistake(where, f"{subject} is blank. Give it a value." if blank else f"{subject} needs `{name}:`.")
        case "value_error":
            return mistake(where, f"{subject} {error['ctx']['error']}")
        case "list_type" | "tuple_type":
            return mistake(where, f"{subject} needs a list, such as [a, b], or lines that start with a dash.")
        case "too_short":
            return mistake(where, f"{subject} needs at least {error['ctx']['min_length']} in its list.")
        case "too_long":
            return mistake(where, f"{subject} can have up to {error['ctx']['max_length']:,} entries. Remove some.")
        case "dict_type" | "model_type":
            return mistake(where, f"{subject} needs `key: value` pairs, with a space after each colon.")
    return mistake(where, f"{subject} {error['msg']}")


def _keys_at(model: object, location: tuple[int | str, ...]) -> list[str]:
    """The keys that the model allows at a location."""
    for part in location:
        for option in _options(model):
            if typing.get_origin(option) in (dict, list):
                model = typing.get_args(option)[-1]
            elif isinstance(option, type) and issubclass(option, BaseModel):
                if part in option.model_fields:
                    model = option.model_fields[str(part)].annotation
                elif str(part).startswith("<") and part == ByVerb.tag(option):
                    model = option
    models = (option for option in _options(model) if isinstance(option, type) and issubclass(option, BaseModel))
    return [name for option in models for name in option.model_fields]


def _options(annotation: object) -> Iterator[object]:
    """The members of a union, without their annotations."""
    parts = typing.get_args(annotation)
    if not parts or typing.get_origin(annotation) in (dict, list):
        yield annotation
    else:
        for part in parts:
            yield from _options(part)
