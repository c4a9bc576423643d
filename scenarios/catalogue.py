"""The games whose files can be read."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable

from pydantic import BaseModel

from ..model.core.game import Game, Scenario
from ..model.enduring_freedom.game import GAME as ENDURING_FREEDOM
from . import enduring_freedom
from .enduring_freedom import bases, reader, schema
from .errors import InputError, Mistake, quoted, suggestion
from .names import Names
from .source import Node, mistake


@dataclass(frozen=True)
class Title:
    """A game, and all that belongs to its files."""

    game: Game
    schema: type[BaseModel]
    read: Callable[[Node, list[Mistake]], Scenario]
    printed_facts: Callable[[], list[tuple[str, str]]]
    """The rule number and wording of each component fact that the rulebook states."""
    folder: Traversable
    """Holds `starter.yaml` and `examples/`."""


TITLES = {
    ENDURING_FREEDOM.name: Title(
        ENDURING_FREEDOM,
        schema.File,
        reader.read,
        lambda: [(str(fact.rule), str(fact.says)) for fact in bases.printed().facts],
        files(enduring_freedom),
    )
}


def find_title(name: str) -> Title:
    found = Names("game", [], names=TITLES).get(name)
    if found is None:
        raise InputError(mistake(name, f"Staffwork has no game named {quoted(name)}. {suggestion(name, TITLES)}"))
    return TITLES[found]
