"""What a search looks at, and what it finds."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from ...model.engine.game import Scenario
from ...model.engine.situation import Situation, Size, WitnessFile
from ...model.rulebook.clauses import Statement
from ...model.rulebook.user_rules import Intent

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
    file: WitnessFile | None = None
    """The witness, where it has been written out and checked already."""
    bound: str = ""
    """What was searched, if the finding is only that there is no such thing within it."""


@dataclass(frozen=True)
class Probe:
    """One question. Its key is the same under any rulings, so that it can be asked again under others."""

    key: Hashable
    ask: Callable[[], Finding | None]


@dataclass
class Results:
    """What some searches came to."""

    findings: list[Finding] = field(default_factory=list)
    upheld: list[str] = field(default_factory=list)
    """What was tested, and holds."""
    undecided: list[str] = field(default_factory=list)
    """The questions that have neither answer, each with the reason."""
    notes: list[str] = field(default_factory=list)
    wanted: set[Size] = field(default_factory=set)
    """The larger sample boards that would settle more."""


class Unsettled(Exception):
    """A probe has neither a confirmed witness nor a proof. The message says why."""


def readers_of(value: str, statements: Iterable[Statement]) -> list[Statement]:
    """The written rules that read a value such as `unit.toll`, through any name. A count's term no longer shows it."""
    word = re.compile(rf"(?<!set unit)(?<!set place)\.{re.escape(value.partition('.')[2])}\b", re.IGNORECASE)
    return list({one.rule: one for one in statements if word.search(one.text)}.values())


def quote(statement: Statement) -> str:
    """A statement as a finding cites it: its number, then its text."""
    text = statement.text
    if isinstance(statement, Intent):  # With no colon, "Never A and B" reads as if B were wanted.
        text = re.sub(r"^((?:House rule: )?(?:never|possible)) ", r"\1: ", text, flags=re.IGNORECASE)
    return f'{statement.rule}{" as ruled" if statement.added_by else ""} ("{text}")'
