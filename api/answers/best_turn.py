"""The part of a plan's answer that tells of the best turn, when there are no goals."""

from __future__ import annotations

from dataclasses import field
from typing import Literal

from ...model.dataclass import dataclass
from ...solvers.best_turn.intent import Intent
from .common import Conflict, Status
from .turn import Turn


@dataclass
class Fight:
    """A battle that a plan brings, with the chances to clear its place and to hold it."""

    place: str
    prize: int
    cleared: float
    held: float
    exact: bool = True
    """The chances are those of `odds`. Otherwise they are estimates, and `held` allows for the enemy's arrivals."""


@dataclass
class Outlook:
    """How the game is expected to end."""

    final: float
    low: int
    high: int
    """By the estimate, nine games in ten end between the two."""
    results: dict[str, float]
    """The chance of each level of victory or a better one."""


@dataclass(kw_only=True)
class Proposal(Turn):
    """The best turn for one stance."""

    stance: str
    status: Status
    gap: float | None
    """No legal plan scores over so much more."""
    proved_for_stance: bool
    """As the stance counts worth, no legal plan within the cap on risk is better."""
    parts: dict[str, float]
    """From now to the end of the game, on average, and before the weights."""
    risk: float
    fights: list[Fight]
    outlook: Outlook
    intent: Intent


@dataclass
class Wish:
    """What became of something that is laid over the best turn."""

    text: str
    status: Literal["met", "declined", "impossible", "unknown"]
    """It is `declined` if it costs more than its `worth`, and `impossible` only where that is proved."""
    changed: bool
    """The plan did not meet it already."""
    worth: float | None
    cost: float | None
    """In expected final points, on top of the wishes before it."""
    margin: float | None
    """How far the search may have put the cost out; 0 if it is proved."""
    chance: float | None
    """For a goal with a chance: the plan's, or if it is not met, the best that was found."""
    exact: bool
    """That chance is the one that `check` gives, and no estimate."""
    with_arrivals: float | None
    """The estimated chance to hold a place, with the enemy's arrivals and close air support counted."""
    conflict: Conflict | None
    out_of_time: bool
    """The time limit ended its search."""


@dataclass
class BestTurn:
    """What a plan with no goals adds to its answer: the best turn for each stance, and how it was judged."""

    stance: str
    parts: dict[str, str]
    weights: dict[str, float]
    risk_cap: float
    candidates: int
    exhaustive: bool
    unproved: str | None
    """Why the chosen plan is not `optimal`."""
    plans: list[Proposal]
    least: int | None = None
    """If the aim is a level of victory, the least final score that reaches it."""
    nothing_to_plan_with: bool = False
    cut_short: bool = False
    """The time limit, or the user, ended a search before its work was done."""
    turn: int = 1
    """The game turn that the orders are for."""
    wishes: list[Wish] = field(default_factory=list)
    without_wishes: float | None = None
    """If there are any, the expected final score with none."""
