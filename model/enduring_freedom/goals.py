"""What a player can ask of a turn."""

from dataclasses import replace

from ..engine.dice.combat import DEMORALIZED, HELD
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
    return _by_chance(f"{place} cleared", place, chance, worth)


def hold_goal(place: str, chance: Number, worth: Number | None) -> Goal:
    """At least so often, the Coalition controls it (3.7) after the counterattack."""
    assumes = "An exact chance to hold a zone leaves out the Islamists that arrive this turn, and close air support."
    return replace(_by_chance(f"{place} held", place, chance, worth), event=HELD, assumes=assumes)


def jihad_goal(level: int, chance: Number, worth: Number | None) -> Goal:
    """At least so often, IW attacks leave the Jihad level no higher than this (14.2)."""
    assumes = "The chance of a Jihad level counts IW attacks alone (14.2), and no event or adjustment (28, 29)."
    goal = _by_chance(f"the Jihad level at {level} or less", "", chance, worth)
    return replace(goal, event=DEMORALIZED, level=level, assumes=assumes)


def _by_chance(what: str, place: str, chance: Number, worth: Number | None) -> Goal:
    return Goal(f"{what} with a chance of {float(chance * 100):.6g}%", place, ZERO, 1, TRUE, worth, chance=chance)
