"""A field of the forms for rules, goals and procedures, and how its text stands for a value in a file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

from ....model.dataclass import dataclass
from ...text.source import Text, to_data

Holds: TypeAlias = Literal[
    "condition", "number", "value", "verbs", "rules", "names", "word", "choice", "message", "plain"
]
EXPRESSIONS = ("condition", "number", "value")
_KEPT_AS_TEXT = ("id", "name", "says", "asks")


@dataclass(frozen=True)
class Field:
    """One key of a rule, a goal or a procedure."""

    key: str
    holds: Holds
    hint: str
    required: bool = False
    choices: Sequence[str] = ()


def texts_of(entry: Mapping[str, Any]) -> dict[str, str]:
    """An entry as its form shows it."""

    def text(value: object) -> str:
        if isinstance(value, list):
            return ", ".join(map(text, value))
        return str(value).lower() if isinstance(value, bool) else str(value).strip()

    return {key: text(value) for key, value in entry.items() if value is not None}


def value_of(key: Field, text: str) -> object:
    if key.holds in ("verbs", "rules", "names"):
        names = [one.strip() for one in text.removeprefix("[").removesuffix("]").split(",") if one.strip()]
        return names[0] if len(names) == 1 else names
    return text if key.key in _KEPT_AS_TEXT else to_data(Text(text))
