"""The answers of `rules` and `words`."""

from __future__ import annotations

from ...model.dataclass import dataclass
from .common import Answer


@dataclass
class Rule:
    """One statement of the rulebook, under its number."""

    rule: str
    sort: str
    text: str
    standing: str
    """Empty for a printed statement that no ruling touches."""


@dataclass
class Ruling:
    """A question that the rulebook leaves open, and the ways in which it can be settled."""

    name: str
    rules: list[str]
    question: str
    default: str
    choices: dict[str, str]


@dataclass(kw_only=True)
class RulesAnswer(Answer):
    """What is encoded of a rulebook."""

    game: str
    rules: list[Rule]
    rulings: list[Ruling]
    not_encoded: dict[str, str]


@dataclass
class Word:
    """One thing that a rule can say of a unit or a place."""

    word: str
    sort: str
    """`flag`, `number`, `text`, `unit`, `place`, or a set of units, places or orders."""
    choices: list[str]
    """The texts that it can be, if they are fixed."""
    about: str
    settable: bool


@dataclass(kw_only=True)
class WordsAnswer(Answer):
    """What the rule language can say in a game."""

    game: str
    words: list[Word]
    verbs: list[str]
    """The orders that a rule can be about."""
