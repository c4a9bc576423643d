"""The parts of an answer that give the odds of a single roll, or of an attack on a table of results."""

from __future__ import annotations

from dataclasses import dataclass

from ..solvers.check.legality import Need


@dataclass
class Modifier:
    rule: str
    """Its number, or `series` for an entry of the owner's chart."""
    name: str
    amount: float | None
    """None if it is unknown."""


@dataclass
class Outcome:
    text: str
    chance: float | None
    """None if a missing fact leaves it somewhere from `least` to `most`."""
    least: float
    most: float


@dataclass
class Roll:
    """A die that the rules call for."""

    rule: str
    title: str
    place: str | None
    turn: int | None
    """The game turn, if the orders span several."""
    times: float | None
    modifiers: list[Modifier]
    drm: float | None
    outcomes: list[Outcome]
    """Each time that it is rolled."""
    certain: bool
    """It is sure to be rolled."""
    needs: list[Need]
    text: str
    """The modifiers and the chances, in words."""
