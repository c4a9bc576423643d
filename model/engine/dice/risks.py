"""What a turn's orders leave to the dice of a procedure: each roll, and the exact chance of each of its results."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from ...dataclass import dataclass
from ...logic.terms import Atom


class Possibility(NamedTuple):
    """One thing that a roll can bring, and how it moves the game's points on average."""

    text: str
    chance: Fraction
    points: Fraction


@dataclass(frozen=True, kw_only=True)
class Risk:
    """A roll that a unit, a place or the whole side faces."""

    rule: str
    name: str
    stand_in: bool
    unit: str | None = None
    place: str | None = None
    optional: bool = False
    """The player is asked first, and can say no."""
    times: int = 1
    dice: int = 0
    modifier: int = 0
    possibilities: tuple[Possibility, ...] = ()
    """Those that have some effect."""
    points: Fraction = Fraction(0)
    """On average, for each time."""
    points_stand_in: bool = False
    """What a loss costs is an invented figure."""
    unknowns: tuple[Atom, ...] = ()
    """If there are any, the roll hangs on these missing facts, and nothing else is known of it."""
