"""Some orders and what comes of them, as every answer that has orders gives it."""

from __future__ import annotations

from dataclasses import field

from ...model.dataclass import dataclass
from ...solvers.check.legality import Need
from .common import Order
from .dice import Attack, Roll


@dataclass
class Step:
    """One order in words, with what it costs and what is left after it."""

    order: int
    text: str
    np: float | None
    np_left: float | None


@dataclass
class Capacity:
    """How much of a limit the orders use."""

    place: str
    """Empty for a limit on the whole side."""
    what: str
    used: float
    capacity: float | None
    rule: str


@dataclass
class Phase:
    """The orders of one phase, and the limits that they draw on."""

    name: str
    steps: list[Step]
    capacities: list[Capacity]
    turn: int | None = None
    """The game turn, if the orders span several."""


@dataclass
class Goal:
    """How far the orders go towards a goal."""

    text: str
    worth: float | None
    needed: float
    achieved: float
    met: bool
    chance: bool = False
    """The two figures are chances, and not factors."""
    condition: bool = False
    """It holds or it does not, so the two figures say no more than `met` does."""


@dataclass
class Possibility:
    """One thing that a roll can bring."""

    text: str
    chance: float
    exactly: str
    """The same chance as a fraction, such as `1/6`."""
    np: float
    """What it does to the points, on average."""


@dataclass
class Risk:
    """A roll of one of the owner's procedures, on the board as the orders leave it."""

    rule: str
    name: str
    stand_in: bool
    unit: str | None
    place: str | None
    turn: int | None
    """The game turn, if the orders span several."""
    optional: bool
    times: int
    dice: int
    modifier: int
    possibilities: list[Possibility]
    """Those that have some effect, each time that it is rolled."""
    np: float | None
    """On average, for each time. None if the roll `needs` a missing fact."""
    needs: list[Need]
    subject: str
    text: str
    """These two say it all in words."""


@dataclass(kw_only=True)
class Turn:
    """Some orders, and what comes of them."""

    orders: list[Order] = field(default_factory=list)
    currency: str = ""
    """The game's points, which the keys with `np` in them count."""
    np_spent: float | None = None
    score: float | None = None
    phases: list[Phase] = field(default_factory=list)
    goals: list[Goal] = field(default_factory=list)
    at_risk: list[Risk] = field(default_factory=list)
    battles: list[Attack] = field(default_factory=list)
    dice: list[Roll] = field(default_factory=list)
