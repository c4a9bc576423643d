"""The one list of the shipped games. No other generic module names one."""

from __future__ import annotations

from collections.abc import Callable

from .definition import GameDefinition as GameDefinition
from .schema.names import Names
from .text.errors import InputError, quoted, suggestion
from .text.source import mistake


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


def find_game(name: str) -> GameDefinition:
    """The shipped game that a user names, in any spelling. A scenario's own game is its `Document.definition`."""
    found = Names("game", [], names=GAMES).get(name)
    if found is None:
        raise InputError(mistake(name, f"Staffwork has no game named {quoted(name)}. {suggestion(name, GAMES)}"))
    return GAMES[found]()
