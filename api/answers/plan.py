"""The answer of `plan`."""

from __future__ import annotations

from dataclasses import field

from ...model.dataclass import dataclass
from ...solvers.check.legality import Need
from .best_turn import BestTurn
from .common import Answer, Conflict, OtherRuling, Status
from .turn import Turn


@dataclass(kw_only=True)
class Nearest(Turn):
    """The legal turn that comes closest, where no plan exists."""

    dropped: list[str] = field(default_factory=list)
    """The file's orders that it does without, in words."""
    proved: bool = False
    """No legal turn comes nearer."""


@dataclass(kw_only=True)
class Gamble(Turn):
    """A better plan, or the only one, that takes some die rolls to succeed."""

    rolls: list[str]
    """The orders that need them, in words."""
    best_without: bool
    """It is proved that no plan without a roll beats the answer's own."""


@dataclass(kw_only=True)
class Alternative(Turn):
    """One of the next best plans."""

    status: Status


@dataclass
class WhyNot:
    """What it would cost to meet one more goal or give one more order, or why that cannot be done."""

    wish: str
    status: Status
    cost: float | None
    """How much lower the best score is with it."""
    plan: Turn | None
    conflict: Conflict | None
    needs: list[Need]


@dataclass
class Gain:
    """How much the score would rise with one more of something that is limited."""

    what: str
    place: str | None
    rule: str
    gain: float


@dataclass
class Budget:
    """The best score within a budget."""

    budget: float
    score: float


@dataclass
class Bottlenecks:
    """What holds the score down."""

    gains: list[Gain]
    budgets: list[Budget]
    complete: bool


@dataclass
class Horizon:
    """Whether every goal can be met by a game turn."""

    turn: int
    status: Status
    np_spent: float | None
    """The least that meets every goal in that game turn."""


@dataclass
class Branch:
    """One result of a step of a policy, and what follows it."""

    text: str
    chance: float
    step: int | None
    """The index of the step that follows."""
    end: str | None


@dataclass
class PolicyStep:
    """One thing to do, and the results that it can have."""

    text: str
    branches: list[Branch]


@dataclass
class Policy:
    """What to do at each step of a run of choices and chances, and what that comes to on average."""

    averages: dict[str, float]
    steps: list[PolicyStep]


@dataclass(kw_only=True)
class PlanAnswer(Answer, Turn):
    """The best orders, or why there are none."""

    status: Status
    objective: str
    bound: float | None = None
    fewest_orders: bool = False
    conflict: Conflict | None = None
    nearest: Nearest | None = None
    gamble: Gamble | None = None
    needs: list[Need] = field(default_factory=list)
    other_rulings: list[OtherRuling] = field(default_factory=list)
    why_not: WhyNot | None = None
    alternatives: list[Alternative] | None = None
    bottlenecks: Bottlenecks | None = None
    horizons: list[Horizon] | None = None
    best_turn: BestTurn | None = None
    policy: Policy | None = None
