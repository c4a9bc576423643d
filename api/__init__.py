"""Staffwork from Python. The names in `__all__` are the whole public API, and docs/api.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING

from ..scenarios.text.errors import InputError, Mistake
from .answers import CheckAnswer, FixAnswer, PlanAnswer, ReachAnswer, RulesAnswer, WordsAnswer
from .files import Scenario, copy_examples, examples, load, new, new_game, save, schema
from .questions import check, fix, reach

__all__ = [
    "AdvanceAnswer",
    "AuditAnswer",
    "CheckAnswer",
    "CompareAnswer",
    "CopyAnswer",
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
    "WordsAnswer",
    "add_to_copy",
    "advance",
    "audit",
    "check",
    "compare",
    "copy_examples",
    "examples",
    "fix",
    "import_components",
    "lint",
    "load",
    "move_to_copy",
    "my_copy",
    "new",
    "new_game",
    "odds",
    "plan",
    "play",
    "reach",
    "rules",
    "save",
    "schema",
    "undo_advance",
    "words",
]

if TYPE_CHECKING:
    from .advancing import AdvanceAnswer, advance, undo_advance
    from .auditing import AuditAnswer, CompareAnswer, audit, compare
    from .copies import CopyAnswer, add_to_copy, move_to_copy, my_copy
    from .dice.battle_odds import OddsAnswer, odds
    from .importing import import_components
    from .linting import LintAnswer, lint
    from .planning.plans import plan
    from .playing import GameInProgress, PlayAnswer, play
    from .rulebook import rules
    from .vocabulary import words
else:
    _LOADED_LATER = {
        ".advancing": ("AdvanceAnswer", "advance", "undo_advance"),
        ".auditing": ("AuditAnswer", "CompareAnswer", "audit", "compare"),
        ".copies": ("CopyAnswer", "add_to_copy", "move_to_copy", "my_copy"),
        ".dice.battle_odds": ("OddsAnswer", "odds"),
        ".importing": ("import_components",),
        ".linting": ("LintAnswer", "lint"),
        ".planning.plans": ("plan",),
        ".playing": ("GameInProgress", "PlayAnswer", "play"),
        ".rulebook": ("rules",),
        ".vocabulary": ("words",),
    }

    def __getattr__(name: str) -> object:
        """Load a name at its first use, so that a command waits only for its own parts."""
        for module, names in _LOADED_LATER.items():
            if name in names:
                return getattr(import_module(module, __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
