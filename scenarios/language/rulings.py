"""The `rulings` of a file, for any game."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated

from pydantic import BeforeValidator, WithJsonSchema

from ...model.engine.game import Game
from ..schema.fields import Name
from ..schema.names import Names, key
from ..text.errors import Mistake

AS_WRITTEN = "as-written"
BASE = "base"
"""With `base: as-written` among the pairs, no ruling applies but those that are named."""


def _read_rulings(value: object) -> object:
    if isinstance(value, str) and key(value) != key(AS_WRITTEN):
        raise ValueError(f"needs `{AS_WRITTEN}`, or `NAME: CHOICE` pairs.")
    return None if isinstance(value, str) else value


Rulings = Annotated[
    dict[Name, Name] | None,
    BeforeValidator(_read_rulings),
    WithJsonSchema({"anyOf": [{"const": AS_WRITTEN}, {"type": "object", "additionalProperties": {"type": "string"}}]}),
]


def read_rulings(
    game: Game, written: Mapping[str, str] | None, mistakes: list[Mistake]
) -> tuple[dict[str, str] | None, dict[str, str]]:
    """A scenario's `rulings` and `readings`: its departures from the defaults, or else from the book as written."""
    if written is None:
        return None, {}
    own_base = any(key(one.name) == BASE and key(AS_WRITTEN) in map(key, one.choices) for one in game.rulings)
    named = {word: one for word, one in written.items() if own_base or (key(word), key(one)) != (BASE, key(AS_WRITTEN))}
    chosen = _choices(game, named, mistakes)
    return (chosen, {}) if len(named) == len(written) else (None, chosen)


def _choices(game: Game, written: Mapping[str, str], mistakes: list[Mistake]) -> dict[str, str]:
    rulings = {ruling.name: ruling for ruling in game.rulings}
    names = Names("ruling", mistakes, names=rulings)
    names.distinct(written)
    chosen = {}
    for word, choice in written.items():
        if name := names.find(word):
            picked = Names(f"choice for {name}", mistakes, names=rulings[name].choices).find(choice)
            chosen[name] = picked or rulings[name].default
    return chosen


def as_pairs(written: object) -> object:
    """A file's `rulings` in the form to which a choice can be added, with the same meaning."""
    return {BASE: AS_WRITTEN} if isinstance(written, str) else written
