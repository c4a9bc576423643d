"""The answers, as plain data. Their fields are the keys of the commands' JSON; orders and goals count from 0."""

from __future__ import annotations

from dataclasses import asdict, field
from typing import Any, Literal, TypeAlias

from ...model.dataclass import dataclass

# The reports word their counts and lists as the answers' own texts do.
from ...model.rulebook.messages import counted as counted
from ...model.rulebook.messages import listed as listed
from ...solvers.best_turn.intent import Intent as Intent
from ...solvers.best_turn.intent import Target as Target
from ...solvers.check.legality import Need as Need
from .dice import Attack as Attack
from .dice import Roll as Roll

Order: TypeAlias = dict[str, object]
"""An order, as a file writes it."""
Status: TypeAlias = Literal["optimal", "feasible", "impossible", "unknown"]


@dataclass(kw_only=True)
class Answer:
    """What every answer has."""

    stand_ins: str | None = None
    """If the answer rests on stand-in values, the line that says so."""
    notes: list[str] = field(default_factory=list)
    """What it leaves out or assumes, and anything in the file that looks like a slip."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass
class Violation:
    rule: str
    message: str
    orders: list[int]
    certain: bool


@dataclass
class Effect:
    """Something that follows from the orders, and refuses none of them."""

    rule: str
    text: str
    place: str | None
    figures: dict[str, float | str | None]
    """None for one that is unknown."""
    certain: bool
    needs: list[Need]


@dataclass
class OtherRuling:
    ruling: str
    choice: str
    effect: str


@dataclass
class Step:
    order: int
    text: str
    np: float | None
    np_left: float | None


@dataclass
class Capacity:
    place: str
    """Empty for a limit on the whole side."""
    what: str
    used: float
    capacity: float | None
    rule: str


@dataclass
class Phase:
    name: str
    steps: list[Step]
    capacities: list[Capacity]
    turn: int | None = None
    """The game turn, if the orders span several."""


@dataclass
class Goal:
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


@dataclass(kw_only=True)
class CheckAnswer(Answer, Turn):
    """Whether a position and its orders are legal."""

    verdict: Literal["legal", "illegal", "undetermined"]
    violations: list[Violation]
    needs: list[Need]
    other_rulings: list[OtherRuling]
    effects: list[Effect] = field(default_factory=list)
    starting_vp: dict[str, int] | None = None
    to_place: list[str] | None = None
    """The units that a setup has still to place."""
    ip_income: int | None = None
    ip_left: int | None = None


@dataclass
class Conflict:
    """Goals and orders that cannot all be had, and the rules in the way."""

    goals: list[int]
    orders: list[int]
    rules: list[str]
    demands: list[str]
    """Those goals and orders, in words."""
    reasons: list[str]
    lift: Literal["any", "all", "none"]
    minimal: bool
    confirmed: bool | None
    """The second solver has proved it too. None if it is plain arithmetic, which needs no solver."""
    complete: bool = True
    """False if time ran out before every rule was tried."""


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
    status: Status


@dataclass
class WhyNot:
    wish: str
    status: Status
    cost: float | None
    """How much lower the best score is with it."""
    plan: Turn | None
    conflict: Conflict | None
    needs: list[Need]


@dataclass
class Gain:
    what: str
    place: str | None
    rule: str
    gain: float


@dataclass
class Budget:
    budget: float
    score: float


@dataclass
class Bottlenecks:
    gains: list[Gain]
    budgets: list[Budget]
    complete: bool


@dataclass
class Horizon:
    turn: int
    status: Status
    np_spent: float | None
    """The least that meets every goal in that game turn."""


@dataclass
class Fight:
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


@dataclass
class Branch:
    text: str
    chance: float
    step: int | None
    """The index of the step that follows."""
    end: str | None


@dataclass
class PolicyStep:
    text: str
    branches: list[Branch]


@dataclass
class Policy:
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


@dataclass
class Edit:
    order: int | None
    """Which of the file's orders is dropped or altered; None for one that is added."""
    old: str | None
    new: str | None


@dataclass(kw_only=True)
class FixAnswer(CheckAnswer):
    """The check of the mended orders, and how they came from the old."""

    status: Status
    changes: int | None
    edits: list[Edit]


@dataclass
class Way:
    place: str
    alone: bool
    orders: list[Order]
    """Those to add to the file's orders for other units."""
    steps: list[str]
    np: float | None
    """What they add to the turn's spending."""


@dataclass(kw_only=True)
class ReachAnswer(Answer):
    """The places that a unit can get to."""

    unit: str
    origin: str
    currency: str
    ways: list[Way]
    complete: bool
    needs: list[Need]


@dataclass
class Rule:
    rule: str
    sort: str
    text: str
    standing: str
    """Empty for a printed statement that no ruling touches."""


@dataclass
class Word:
    word: str
    sort: str
    """`flag`, `number`, `text`, `unit`, `place`, or a set of units, places or orders."""
    choices: list[str]
    """The texts that it can be, if they are fixed."""
    about: str
    settable: bool


@dataclass(kw_only=True)
class WordsAnswer(Answer):
    """What the rule language can say in a game."""

    game: str
    words: list[Word]
    verbs: list[str]
    """The orders that a rule can be about."""


@dataclass
class Ruling:
    name: str
    rules: list[str]
    question: str
    default: str
    choices: dict[str, str]


@dataclass(kw_only=True)
class RulesAnswer(Answer):
    """What is encoded of a rulebook."""

    game: str
    rules: list[Rule]
    rulings: list[Ruling]
    not_encoded: dict[str, str]
