"""Staffwork from Python. The names in `__all__` are the whole public API, and docs/api.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING

from ..scenarios.text.errors import InputError, Mistake
from .answers import CheckAnswer, FixAnswer, PlanAnswer, ReachAnswer, RulesAnswer, WordsAnswer
from .files import Scenario, copy_examples, examples, load, new, new_game, save, schema
from .importing import import_components
from .linting import LintAnswer, lint
from .questions import check, fix, reach
from .rulebook import rules
from .vocabulary import words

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
    from .planning.plans import plan
    from .playing import GameInProgress, PlayAnswer, play
else:

    def __getattr__(name: str) -> object:
        """The names above are loaded at their first use, so that `check` does not wait for the planner or the audit."""
        for module in (
            (".advancing", ".copies", ".dice.battle_odds", ".planning.plans", ".playing", ".auditing")
            if name in __all__
            else ()
        ):
            if found := getattr(import_module(module, __name__), name, None):
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
