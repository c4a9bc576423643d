"""What a timetable means to do, for a player to read: which place falls when, to whom, and by way of which airhead."""

from __future__ import annotations

from ...model.dataclass import dataclass
from ...model.engine.itineraries import Itineraries


@dataclass
class Attack:
    """Who is to be at a place in one turn, while an enemy may be. Its chances take in all earlier turns."""

    turn: int
    units: list[str]
    face_down: int
    """How many more there are, that have no name yet."""
    strikes: list[str]
    support: list[str]
    """Each has the aircraft by name, and each asset by its own."""
    cleared: float
    held: float


@dataclass
class Target:
    """A place that has a prize, or where the plan fights."""

    place: str
    prize: float
    """For holding it as the game ends."""
    worth: float
    """What the plan expects of it in all: its prizes and kills, less the losses there."""
    aim: str
    """`take`, `hold` one that has no enemy now, `fight` in one with no prize, or `leave`."""
    turn: int | None
    """When it is to be ours."""
    units: list[str]
    face_down: int
    """Those that are there then."""
    chance: float
    """That it is ours as the game ends."""
    attacks: list[Attack]


@dataclass
class Airhead:
    """A base through which units are to fly on their way to a target."""

    place: str
    target: str
    turn: int
    """When they reach the target."""
    units: list[str]


@dataclass
class Intent(Itineraries):
    """The rest of the game as it is planned. Turns are the game's own, and every chance is an estimate."""

    targets: list[Target]
    airheads: list[Airhead]
    spending: list[float]
    influence: list[float]
    """The attacks on the enemy's morale."""
    morale: list[float]
    """Its level. These three have the average for each remaining turn."""
