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


def _read_rulings(value: object) -> object:
    if isinstance(value, str) and key(value) != key(AS_WRITTEN):
        raise ValueError(f"needs `{AS_WRITTEN}`, or `NAME: CHOICE` pairs.")
    return None if isinstance(value, str) else value


Rulings = Annotated[
    dict[Name, Name] | None,
    BeforeValidator(_read_rulings),
    WithJsonSchema({"anyOf": [{"const": AS_WRITTEN}, {"type": "object", "additionalProperties": {"type": "string"}}]}),
]


def read_rulings(game: Game, written: Mapping[str, str] | None, mistakes: list[Mistake]) -> dict[str, str] | None:
    """The choice for each ruling that the file names; None for the book as written."""
    if written is None:
        return None
    rulings = {ruling.name: ruling for ruling in game.rulings}
    names = Names("ruling", mistakes, names=rulings)
    names.distinct(written)
    chosen = {}
    for word, choice in written.items():
        if name := names.find(word):
            picked = Names(f"choice for {name}", mistakes, names=rulings[name].choices).find(choice)
            chosen[name] = picked or rulings[name].default
    return chosen
