"""What a search looks at, and what it finds."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import field
from enum import Enum
from typing import Literal

from ...model.dataclass import dataclass
from ...model.engine.game import Scenario
from ...model.engine.situation import Situation, Size, WitnessFile
from ...model.rulebook.clauses import Statement
from ...model.rulebook.notes import is_aimed
from ...model.rulebook.user_rules import Intent

Category = Literal["contradiction", "gap", "example", "data", "redundant", "exploit"]
FoundBy = Literal["search", "query", "noted"]
Severity = Literal["changes play", "unclear", "cosmetic"]


class Search(Enum):
    """The searches, each by the name that a report gives it."""

    GUARANTEES = "guarantees against bans"
    EXEMPTIONS = "exemptions against limits"
    DUTIES = "duties against bans and options"
    TWO_VALUES = "two values at once"
    REGARDLESS = "what is said to make no difference"
    HOLES = "values with no case"
    UNUSABLE = "permissions that no order can use"
    PROMISES = "what is said to be possible"
    NO_WAY = "duties with no permitted way"
    EXAMPLES = "worked examples"
    TABLES = "lists and figures in the tables"
    REDUNDANCY = "rules that change no verdict"
    PURPOSES = "declared purposes"
    CYCLES = "cycles of orders that gain points"
    TWINS = "prices and limits that other orders get round"
    UNLIMITED = "free orders that nothing limits"
    OVERDRAFTS = "stocks that can go below zero"
    UNPRICED = "holes in a price list"
    IDLE_UNITS = "units that can be bought and never used"
    REVISION = "what the revision takes away"
    INTENTS = "each never and possible"


_AIMED = (Search.REGARDLESS, Search.PROMISES, Search.EXAMPLES, Search.PURPOSES, Search.INTENTS)


def found_by(search: Search, finding: Finding, by_the_user: Collection[Statement] = ()) -> FoundBy:
    """A query, if the question or a statement in the finding was written for the audit. A user's rules never are."""
    aimed = search in _AIMED or any(is_aimed(one) for one in finding.statements if one not in by_the_user)
    return "query" if aimed else "search"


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
    fix: str = ""
    """The change that would mend it, where the search knows better than its sort and statements can tell."""
    severity: Severity | None = None
    """Likewise."""


@dataclass(frozen=True)
class Probe:
    """One question. Its key is the same under any rulings, so that it can be asked again under others."""

    search: Search
    key: Hashable
    ask: Callable[[], Finding | None]


@dataclass
class Results:
    """What some searches came to."""

    findings: list[Finding] = field(default_factory=list)
    asked: Counter[Search] = field(default_factory=Counter)
    """How many questions each search asked."""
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
    """A statement's number, then its text. That is our paraphrase of a book, so it has no quotation marks."""
    return f"{cite(statement)} ({worded(statement).removesuffix('.')})"


def cite(statement: Statement) -> str:
    """A statement's number, which says if a ruling added it."""
    return f"{statement.rule} as ruled" if statement.added_by else statement.rule


def worded(statement: Statement) -> str:
    """A statement's text, as a finding gives it."""
    if isinstance(statement, Intent):  # With no colon, "Never A and B" reads as if B were wanted.
        return re.sub(r"^((?:House rule: )?(?:never|possible)) ", r"\1: ", statement.text, flags=re.IGNORECASE)
    return statement.text
