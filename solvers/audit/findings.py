"""What a search looks at, and what it finds."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal

from ...model.engine.game import Scenario
from ...model.engine.situation import Situation
from ...model.rulebook.clauses import Statement

Category = Literal["contradiction", "gap", "example", "data", "redundant", "exploit"]


@dataclass(frozen=True)
class Finding:
    """One fault in the rules, with what shows it."""

    sort: Category
    statements: tuple[Statement, ...]
    """An irreducible set of those that make it."""
    summary: str
    witness: tuple[str, ...] = ()
    situation: Situation | None = None
    refused_by: str | None = None
    """The rule that `check` must cite, if the situation is set up."""
    scenario: Scenario | None = None
    """The witness, where it is a real position with orders."""


@dataclass(frozen=True)
class Probe:
    """One question. Its key is the same under any rulings, so that it can be asked again under others."""

    key: Hashable
    ask: Callable[[], Finding | None]


def quote(statement: Statement) -> str:
    """A statement as a finding cites it: its number, then its text."""
    return f'{statement.rule}{" as ruled" if statement.added_by else ""} ("{statement.text}")'
