"""What a player can ask of a turn."""

from ..engine.game import Goal
from ..logic.terms import TRUE, ZERO, Number
from ..rulebook.messages import counted
from .rules.air_operations import sure_of_a_target
from .vocabulary import FIREPOWER, STRENGTH, Place


def ground_goal(place: str, strength: int, worth: Number | None) -> Goal:
    """Face-up ground units with so many factors stand there after air movement."""
    text = f"{counted(strength, 'ground factor')} in {place}"
    return Goal(text, place, Place(place).count(STRENGTH), strength, TRUE, worth)


def strike_goal(place: str, strength: int, worth: Number | None) -> Goal:
    """Aircraft and drones with so many factors are sure to find a target there."""
    zone = Place(place)
    text = f"{counted(strength, 'strike factor')} on {place}"
    unless = f"No strike is sure of a target in {place}, which takes a revealed Islamist or one that troops reveal"
    return Goal(text, place, zone.count(FIREPOWER), strength, sure_of_a_target(zone), worth, unless, "17.2")


def clear_goal(place: str, chance: Number, worth: Number | None) -> Goal:
    """At least so often, no Islamist is left there after the Ground Combat Phase."""
    return Goal(
        f"{place} cleared with a chance of {float(chance * 100):.6g}%", place, ZERO, 1, TRUE, worth, chance=chance
    )
