"""Putting edited house rules back where they came from: in the scenario, or in a file that it names."""

from __future__ import annotations

from collections.abc import Mapping
from textwrap import indent
from typing import Any

from ..text.rewrite import gist, rewritten
from ..text.source import Items, to_data
from ..text.syntax import is_json, parse


def shared_out(rules: list[Any], files: Mapping[str, list[Any]], sole: bool) -> dict[str, list[Any]]:
    """The rules that now belong in each file, which they do by their ids. A `sole` file takes the new ones too."""
    homes = {_id_of(rule): name for name, held in files.items() for rule in held}
    other = next(iter(files)) if sole else None
    return {name: [rule for rule in rules if homes.get(_id_of(rule), other) == name] for name in files}


def changed_files(old: Mapping[str, list[Any]], new: Mapping[str, list[Any]]) -> list[str]:
    return [name for name in old if gist(old[name]) != gist(new[name])]


def with_paths(rules: list[Any], files: Mapping[str, list[Any]]) -> list[Any]:
    """The scenario's list, with the path of each file in place of its rules."""
    homes = {_id_of(rule): name for name, held in files.items() for rule in held}
    entries: list[Any] = []
    for entry in (*(homes.get(_id_of(rule), rule) for rule in rules), *files):
        if entry not in entries:
            entries.append(entry)
    return entries


def text_with(rules: list[Any], text: str) -> str:
    """The text of a file of house rules, with these in place of its own. A bare list is put under `house_rules:`."""
    if isinstance(parse(text, "", []), Items):
        text = (
            f'{{"house_rules": {text}}}' if is_json(text) else "house_rules:\n" + indent(text.removeprefix("---"), "  ")
        )
    return rewritten(text, to_data(parse(text, "", [])) | {"house_rules": rules})


def _id_of(rule: Any) -> str:
    return str(rule.get("id")).casefold()
