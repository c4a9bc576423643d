"""What an audit and a comparison answer, which is their JSON."""

from __future__ import annotations

from dataclasses import field
from typing import Any

from ...model.dataclass import dataclass
from ..answers import Answer


@dataclass
class Witness:
    """What shows a finding: the facts of a situation, and a scenario that `check` can replay if there is one."""

    facts: list[str]
    scenario: dict[str, Any] | None
    """A file that shows it, where one can. It has been replayed through `check`."""
    look_at: str | None = None
    """What to look at, with that file on the map."""
    place: str | None = None
    """Where on the map that is."""
    set_up_by_a_model: bool = False
    """That file comes from the game's data files, and not from the search."""


@dataclass
class Passage:
    """A place in the rulebook's own text."""

    rule: str
    page: int | None
    line: int
    quote: str
    """The book's own words. Nothing else in a finding is."""


@dataclass
class Finding:
    """One fault that the audit found in the rules."""

    kind: str
    rules: list[str]
    summary: str
    witness: Witness
    reading: str
    settled_by: str | None
    """A ruling and its choice, as a file writes them."""
    by_default: bool
    missing: str | None
    """A part of the game that we lack, and that might settle it."""
    own: bool
    found_by: str
    """`search`, `query`, `noted` or `lint`. A noted one was found by a model's reading, and nothing has tested it."""
    severity: str
    """`changes play`, `unclear` or `cosmetic`."""
    title: str
    example: list[str]
    """What to set up on the table, or to look up, to see it."""
    fix: str
    bound: str | None = None
    """What was searched, if the finding holds only within that."""
    why: str = ""
    """The reason for the severity, if that is not the usual one for such a fault."""
    says: list[str] = field(default_factory=list)
    """Each rule's number and what it says: in our words for a book, and as written for a user's."""
    found_as: list[str] = field(default_factory=list)
    """What each search reported, if several findings were merged or the summary was reworded."""
    also_settled_by: list[str] = field(default_factory=list)
    """The rulings that settle the other findings that were merged into it."""
    worded_by_a_model: bool = False
    """Its title, summary, example and fix come from the game's data files, and are model-labelled."""
    target: str | None = None
    """The number or spelling at fault, if it is a slip in the text."""
    passages: list[Passage] = field(default_factory=list)
    """Where `lint` found it, if the audit was given the rulebook's text."""


@dataclass(kw_only=True)
class AuditAnswer(Answer):
    """Where a set of rules contradicts itself, falls silent or leaks."""

    game: str
    subject: str
    findings: list[Finding]
    counted: int
    """How many findings decide the exit status: all of a game's, and only a file's own."""
    left_by_defaults: list[str]
    intact: list[str]
    bound: str
    coverage: dict[str, int]
    not_encoded: dict[str, str]
    undecided: list[str] = field(default_factory=list)
    """The questions that have neither a witness nor a proof. Nothing is claimed of them."""
    searched: dict[str, int] = field(default_factory=dict)
    """The bound in figures: of a sample board, and `turns_from_the_position` for `never` and `possible`."""
    found_by: dict[str, int] = field(default_factory=dict)
    """How many of the `counted` findings were found in each way."""
    questions: dict[str, int] = field(default_factory=dict)
    """How many questions each search asked. Nothing is claimed of one that asked none."""
    contradictions_sought: int = 0
    """How many questions `left_by_defaults` rests on."""
    severities: dict[str, int] = field(default_factory=dict)
    """How many of the `counted` findings have each severity."""


@dataclass(kw_only=True)
class CompareAnswer(Answer):
    """Whether two sets of rules allow the same orders."""

    same: bool | None
    """None if no difference was found, but none is ruled out."""
    legal_under: str | None = None
    """`first` or `second`."""
    orders: list[str] | None = None
    refusal: str | None = None
    witness: Witness | None = None
    bound: str | None = None
    """What was searched, if that is not every unit and place."""
