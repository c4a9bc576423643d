"""The answers, as plain data. Their fields are the keys of the commands' JSON; orders and goals count from 0."""

# The reports word their counts and lists as the answers' own texts do.
from ...model.rulebook.messages import capitalized, counted, listed, percent
from ...solvers.best_turn.intent import Intent, Target
from ...solvers.check.legality import Need
from .best_turn import BestTurn, Fight, Outlook, Proposal, Wish
from .check import CheckAnswer, Edit, Effect, FixAnswer, ReachAnswer, Violation, Way
from .common import Answer, Conflict, Order, OtherRuling, Status
from .dice import Attack, Roll
from .plan import (
    Alternative,
    Bottlenecks,
    Branch,
    Budget,
    Gain,
    Gamble,
    Horizon,
    Nearest,
    PlanAnswer,
    Policy,
    PolicyStep,
    WhyNot,
)
from .rulebook import Rule, RulesAnswer, Ruling, Word, WordsAnswer
from .turn import Capacity, Goal, Phase, Possibility, Risk, Step, Turn

__all__ = [
    "Alternative",
    "Answer",
    "Attack",
    "BestTurn",
    "Bottlenecks",
    "Branch",
    "Budget",
    "Capacity",
    "CheckAnswer",
    "Conflict",
    "Edit",
    "Effect",
    "Fight",
    "FixAnswer",
    "Gain",
    "Gamble",
    "Goal",
    "Horizon",
    "Intent",
    "Nearest",
    "Need",
    "Order",
    "OtherRuling",
    "Outlook",
    "Phase",
    "PlanAnswer",
    "Policy",
    "PolicyStep",
    "Possibility",
    "Proposal",
    "ReachAnswer",
    "Risk",
    "Roll",
    "Rule",
    "RulesAnswer",
    "Ruling",
    "Status",
    "Step",
    "Target",
    "Turn",
    "Violation",
    "Way",
    "WhyNot",
    "Wish",
    "Word",
    "WordsAnswer",
    "capitalized",
    "counted",
    "listed",
    "percent",
]
