"""The one list of the shipped games, and the way to a user's own. No other generic module names a game."""

from __future__ import annotations

from collections.abc import Callable

from .definition import GameDefinition as GameDefinition
from .schema.names import Names
from .text.errors import InputError, Mistake, quoted, suggestion
from .text.source import Entries, mistake


def _enduring_freedom() -> GameDefinition:
    from .enduring_freedom.definition import DEFINITION

    return DEFINITION


def _iran() -> GameDefinition:
    from .iran.definition import DEFINITION

    return DEFINITION


def _insurgency() -> GameDefinition:
    from .insurgency.definition import DEFINITION

    return DEFINITION


GAMES: dict[str, Callable[[], GameDefinition]] = {
    "enduring-freedom": _enduring_freedom,
    "next-war-iran": _iran,
    "next-war-insurgency": _insurgency,
}
"""A game is loaded only when it is asked for."""
DEFAULT_GAME = next(iter(GAMES))


def shipped_name(name: str) -> str | None:
    """The standard spelling, if a shipped game has this name."""
    return Names("game", [], names=GAMES).get(name)


def find_game(name: str) -> GameDefinition:
    """The shipped game that a user names, in any spelling. A scenario's own game is its `Document.definition`."""
    found = shipped_name(name)
    if found is None:
        advice = f"{suggestion(name, GAMES)} For a game of your own, give the path of its file."
        raise InputError(mistake(name, f"Staffwork has no game named {quoted(name)}. {advice}"))
    return GAMES[found]()


def own_game(mapping: Entries, mistakes: list[Mistake]) -> GameDefinition:
    """The game that a user's mapping declares. If any mistake is noted, it serves only to find those in a scenario."""
    from .own_game.definition import define

    return define(mapping, mistakes)
