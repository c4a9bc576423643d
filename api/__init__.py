"""Staffwork from Python. The names in `__all__` are the whole public API, and docs/api.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..scenarios.text.errors import InputError, Mistake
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
    "Mistake",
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

_HOMES = {
    "..scenarios.text.errors": ("InputError", "Mistake"),
    ".answers": ("CheckAnswer", "FixAnswer", "PlanAnswer", "ReachAnswer", "RulesAnswer"),
    ".auditing": ("AuditAnswer", "CompareAnswer", "audit", "compare"),
    ".dice": ("OddsAnswer", "odds"),
    ".files": ("Scenario", "copy_examples", "examples", "import_components", "load", "new", "save", "schema"),
    ".linting": ("LintAnswer", "lint"),
    ".planning": ("plan",),
    ".playing": ("GameInProgress", "PlayAnswer", "play"),
    ".questions": ("check", "fix", "reach"),
    ".rulebook": ("rules",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Each name is loaded when it is first used, so that `check` does not wait for the planner or the audit."""
        for home, names in _HOMES.items():
            if name in names:
                globals()[name] = found = getattr(import_module(home, __name__), name)
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
