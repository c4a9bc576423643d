"""The games whose files can be read."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from pydantic import BaseModel

from ..model.engine.game import Game, Scenario
from ..model.engine.situation import Situation
from .schema.names import Names
from .schema.validate import Unread
from .spreadsheets.layout import Layout
from .text.errors import InputError, Mistake, quoted, suggestion
from .text.source import Node, mistake, to_data
from .text.syntax import parse


@dataclass(frozen=True)
class GameDefinition:
    """A game, and all that belongs to its files."""

    game: Game
    file: type[BaseModel]
    components: type[BaseModel]
    read: Callable[[Node, list[Mistake], Unread], Scenario]
    folder: Traversable
    """Holds `starter.yaml`, `audit.yaml` and `examples/`."""
    layouts: tuple[Layout, ...] = ()
    """The sorts of spreadsheet that can hold its components."""
    printed_facts: Callable[[], list[tuple[str, str]]] = list
    """The rule number and wording of each component fact that the rulebook states."""
    set_up: Callable[[Situation], dict[str, Any]] | None = None
    """The sections of a file that show a situation."""

    def audit_data(self) -> Any:
        """The proving ground, and the book's worked examples."""
        return to_data(parse(self.folder.joinpath("audit.yaml").read_text(encoding="utf-8"), "audit.yaml", []))

    def json_schema(self) -> dict[str, Any]:
        """The model's schema, and what it cannot show: a path may stand for the components, or for a table of them."""
        found = self.file.model_json_schema()
        sections = found["$defs"][self.components.__name__]["properties"]
        named = [(found["properties"], "components"), *((sections, layout.section) for layout in self.layouts)]
        for owner, key in named:
            owner[key] = {"anyOf": [owner[key], {"type": "string", "description": "The path of a file."}]}
        found["properties"]["game"] = {"const": self.game.name}
        found["properties"]["$schema"] = {"type": "string"}
        return {"$schema": "https://json-schema.org/draft/2020-12/schema", **found, "title": self.game.title}


def _enduring_freedom() -> GameDefinition:
    from ..model.enduring_freedom.game import GAME
    from . import enduring_freedom
    from .enduring_freedom import bases, columns, reader, schema, witness

    def printed_facts() -> list[tuple[str, str]]:
        return [(str(fact.rule), str(fact.says)) for fact in bases.printed().facts]

    folder = files(enduring_freedom)
    return GameDefinition(
        GAME, schema.File, schema.Components, reader.read, folder, columns.LAYOUTS, printed_facts, witness.sections_for
    )


def _iran() -> GameDefinition:
    from ..model.iran.game import GAME
    from . import iran
    from .iran import components, reader, schema

    return GameDefinition(
        GAME, schema.File, schema.Components, reader.read, files(iran), printed_facts=components.printed_facts
    )


def _insurgency() -> GameDefinition:
    from ..model.insurgency.game import GAME
    from . import insurgency
    from .insurgency import reader, schema

    return GameDefinition(GAME, schema.File, schema.Components, reader.read, files(insurgency))


GAMES: dict[str, Callable[[], GameDefinition]] = {
    "enduring-freedom": cache(_enduring_freedom),
    "next-war-iran": cache(_iran),
    "next-war-insurgency": cache(_insurgency),
}
"""A game is loaded only when it is asked for."""


def find_game(name: str) -> GameDefinition:
    found = Names("game", [], names=GAMES).get(name)
    if found is None:
        raise InputError(mistake(name, f"Staffwork has no game named {quoted(name)}. {suggestion(name, GAMES)}"))
    return GAMES[found]()
