"""Staffwork from Python. The names in `__all__` are the whole public API, and docs/api.md describes them."""

from ..scenarios.errors import InputError
from .answers import CheckAnswer, FixAnswer, PlanAnswer, ReachAnswer, RulesAnswer
from .auditing import AuditAnswer, CompareAnswer, audit, compare
from .dice import OddsAnswer, odds
from .files import Scenario, copy_examples, examples, import_components, load, new, save, schema
from .linting import LintAnswer, lint
from .planning import plan
from .playing import GameInProgress, PlayAnswer, play
from .questions import check, fix, reach
from .rulebook import rules

__all__ = [
    "AuditAnswer",
    "CheckAnswer",
    "CompareAnswer",
    "FixAnswer",
    "GameInProgress",
    "InputError",
    "LintAnswer",
    "OddsAnswer",
    "PlanAnswer",
    "PlayAnswer",
    "ReachAnswer",
    "RulesAnswer",
    "Scenario",
    "audit",
    "check",
    "compare",
    "copy_examples",
    "examples",
    "fix",
    "import_components",
    "lint",
    "load",
    "new",
    "odds",
    "plan",
    "play",
    "reach",
    "rules",
    "save",
    "schema",
]
