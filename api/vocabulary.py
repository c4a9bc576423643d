"""The words that a game's rules and goals can use."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from ..model.engine.game import Scenario as GameScenario
from ..model.logic.terms import Range, Sort, choices_of
from ..model.rulebook.symbols import PLACE, UNIT
from ..model.rulebook.user_rules import Setting
from ..scenarios.games import find_game
from ..scenarios.language.vocabulary import Vocabulary, Word
from ..scenarios.load import Document, load_data
from ..scenarios.named_files import is_a_path
from ..scenarios.schema.fields import OneOf
from ..scenarios.text.version import FORMAT
from . import answers
from .files import PathLike, Scenario, document_at

_SORTS = {Sort.TRUTH: "flag", Sort.NUMBER: "number", Sort.TEXT: "text"}


def words(game: PathLike | Scenario) -> answers.WordsAnswer:
    """What an expression can name in a game. For a file, the words that its rules make come too."""
    document = _document(game)
    vocabulary, scenario = document.vocabulary(), document.scenario
    verbs = list(dict.fromkeys(form.verb for form in scenario.game.forms.values()))
    found = {one.word: one for one in _of_things(vocabulary)}
    for one in _made_by_rules(scenario):
        found.setdefault(one.word, one)
    of_things = sorted(found.values(), key=lambda one: not one.word.startswith("unit."))
    return answers.WordsAnswer(game=scenario.game.title, words=[*of_things, *_sets(vocabulary)], verbs=verbs)


def _document(game: PathLike | Scenario) -> Document:
    if isinstance(game, Scenario):
        return game._document
    if isinstance(game, str) and not is_a_path(game, Path()):
        return load_data({"format": FORMAT, "game": find_game(game).game.name})
    return document_at(Path(game))


def _of_things(vocabulary: Vocabulary) -> Iterator[answers.Word]:
    for role in (UNIT, PLACE):
        for name, word in vocabulary.words[role].items():
            yield described(f"{role.name}.{name}", word)


def described(name: str, word: Word) -> answers.Word:
    choices = word.read.choices if isinstance(word.read, OneOf) else choices_of(word.term)
    listed = list(choices) if word.term.sort is Sort.TEXT else []
    return answers.Word(name, _SORTS[word.term.sort], listed, word.about, word.to_set is not None)


def _made_by_rules(scenario: GameScenario) -> Iterator[answers.Word]:
    for case in (one for one in (*scenario.game.statements, *scenario.house_rules) if isinstance(one, Setting)):
        sort = Sort.TRUTH if case.value.domain == Range(0, 1) else case.value.sort
        yield answers.Word(case.word, _SORTS[sort], [], f"Rule {case.rule} sets it.", True)


def _sets(vocabulary: Vocabulary) -> Iterator[answers.Word]:
    rows = [
        *((f"place.{name}", "set of places", link.about) for name, link in vocabulary.links.items()),
        ("place.units", "set of units", "Those of `units` that are there."),
        ("place.arrivals", "set of orders", "Those of `orders` that moved a unit to it."),
        ("place.departures", "set of orders", "Those of `orders` that moved a unit from it."),
        ("units", "set of units", vocabulary.about_units),
        ("places", "set of places", vocabulary.about_places),
        ("orders", "set of orders", "This turn's so far. Each has a `kind`, a `unit`, an `origin` and a `target`."),
        ("turn", "number", "The number of the game turn."),
        ("unit", "unit", "In a rule about an order, the unit that takes it."),
        ("origin", "place", "Where that unit starts."),
        ("target", "place", "Where the order goes, or what it is aimed at."),
        ("path", "set of places", "The places that the order enters."),
        ("via", "set of places", "Those before its target."),
        ("place", "place", "In a `limit`, a `warn` or a `set`, each place in turn."),
    ]
    return (answers.Word(word, sort, [], about, False) for word, sort, about in rows)
