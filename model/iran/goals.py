"""What a player can ask of the choices, and of a deployment."""

from ..core.game import Goal
from ..core.symbols import UNIT, Piece, rebind
from ..core.wording import counted
from ..logic.terms import TRUE, Number, if_
from .rules.setup import available, scheduled
from .vocabulary import POINTS, Place


def ground_goal(place: str, points: int, side: str, worth: Number | None) -> Goal:
    """So many stacking points of one side's ground units stand there at the end of the turn."""
    census = POINTS[side]
    text = f"{counted(points, census.name.removesuffix('s'))} in {place}"
    return Goal(text, place, Place(place).count(census), points, TRUE, worth)


def available_goal(unit: str, worth: Number | None) -> Goal:
    """The choices bring this unit into the game, at the start or later."""
    which = {UNIT: Piece(unit)}
    unless = f"No setup or schedule that is entered brings {unit}"
    measure = if_(rebind(available, which), 1, 0)
    return Goal(f"{unit} in the game", unit, measure, 1, rebind(scheduled, which), worth, unless, "8.1")
