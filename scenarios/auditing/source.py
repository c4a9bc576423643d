"""The file that is audited: what its rules read, and other scenarios that have its game and rules."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from ...model.engine.game import Scenario
from ...model.engine.situation import (
    MOST_ALIKE,
    Need,
    SetsRead,
    WitnessFile,
    merged,
)
from ...model.rulebook.symbols import NAME, PLACE, UNIT, Role
from ..definition import GameDefinition
from ..language.needs import PATHS, SETS_OF_PIECES, Needs, expressions, last_word
from ..language.vocabulary import Vocabulary, Word
from ..language.written import Rule
from ..load import Document, load_data, reread
from ..own_game.reader import OwnReader
from ..schema.fields import stated
from ..schema.names import key
from ..schema.reader import ScenarioReader
from ..text.errors import InputError
from ..text.source import to_data
from ..text.version import FORMAT


class Source:
    """A user's file, with the contents of the files that it names."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.definition = document.definition

    @staticmethod
    def of_a_game(definition: GameDefinition) -> Source:
        """For a user's game with no scenario: a file that has just the units and places that its rules name."""
        head = {"format": FORMAT, "game": definition.in_a_file}
        units, places = (dict.fromkeys(names) for names in _names_in_the_rules(head, definition))
        return Source(load_data({**head, "components": {"units": units, "places": places}}, definition))

    @cached_property
    def reader(self) -> ScenarioReader:
        readers: list[ScenarioReader] = []

        def keep(reader: ScenarioReader) -> Scenario:
            readers.append(reader)
            return self.document.scenario

        keeping = _read_with(self.definition, scenario=keep)
        reread(replace(self.document, definition=keeping), self.document.tree, [])
        return readers[0]

    @property
    def rules(self) -> list[Rule]:
        return [*(rule for rule, _ in self.reader.own_rules()), *self.reader.house_rules()]

    def sections(self, *keys: str) -> dict[str, Any]:
        return {one: to_data(self.reader.tree[one]) for one in keys if one in self.reader.tree}

    @cached_property
    def rule_sections(self) -> dict[str, Any]:
        """Its rulings and house rules, with any rules that its components hold. Each of those is then always on."""
        found = self.sections("rulings", "house_rules")
        held = [stated(one) for one in self.reader.house_rules() if one not in self.reader.file.house_rules]
        plain = [
            {key: list(map(str, it)) if isinstance(it, list) else str(it) for key, it in one.items()} for one in held
        ]
        return found | ({"house_rules": [*plain, *(found.get("house_rules") or ())]} if held else {})

    def file(self, sections: Mapping[str, Any]) -> dict[str, Any]:
        """A scenario with this one's game and rules, which needs no other file."""
        head = {"format": FORMAT, "game": self.definition.in_a_file}
        # Its own components bring their rules with them.
        is_its_own = sections.get("components") == self.sections("components").get("components")
        return {**head, **(self.sections("rulings", "house_rules") if is_its_own else self.rule_sections), **sections}

    def read(self, sections: Mapping[str, Any]) -> WitnessFile | None:
        data = self.file(sections)
        try:
            return WitnessFile(data, load_data(data, self.definition).scenario)
        except InputError:
            return None

    def with_orders(self, played: Scenario) -> WitnessFile | None:
        """Its own position, with these orders and no goals."""
        asked = ("format", "game", "goals", "budget", "orders")
        kept = self.sections(*(str(one) for one in self.reader.tree if one not in asked))
        return self.read(kept | {"orders": [played.spell(order) for order in played.orders]})

    def names_in_the_rules(self) -> tuple[list[str], list[str]]:
        """Those of units, and those of places."""
        units, places = _names_in_the_rules(self.file({}), self.definition)
        return [str(self.reader.unit(one)) for one in units], [str(self.reader.place(one)) for one in places]

    def sets_read(self) -> SetsRead:
        counting, tied = self._rules_with(_reads_a_set), self._rules_with(_is_tied_to_the_board)
        return SetsRead(counting, tied, self._rules_with(partial(_counts_places, ())))

    @cached_property
    def needs(self) -> dict[str, Need]:
        needs, found = Needs(self.rules, MOST_ALIKE), dict[str, Need]()
        for rule in self.rules:
            found[str(rule.id)] = merged([needs.of(rule), found.get(str(rule.id), {})])
        return found

    def _rules_with(self, test: Callable[[ast.AST], bool]) -> frozenset[str]:
        """Those with such a part, and those that read a value which one of them sets."""
        parts = {str(rule.id): [part for one in expressions(rule) for part in ast.walk(one)] for rule in self.rules}
        found = {rule for rule, own in parts.items() if any(map(test, own))}
        while True:
            words = {rule.set.casefold().partition(".")[2] for rule in self.rules if rule.set and rule.id in found}
            more = {rule for rule, own in parts.items() if any(getattr(one, "attr", "") in words for one in own)}
            if more <= found:
                return frozenset(found)
            found |= more


def _read_with(definition: GameDefinition, **hooks: object) -> GameDefinition:
    """The game, with these methods in place of its reader's own."""
    return replace(definition, reader=type("Reader", (definition.reader,), hooks))


def _names_in_the_rules(file: Mapping[str, Any], definition: GameDefinition) -> tuple[list[str], list[str]]:
    """Those of units and of places, found by reading a user's game with no components, and accepting any name."""
    found: dict[Role, dict[str, str]] = {UNIT: {}, PLACE: {}}

    def enter(role: Role, name: str) -> str:
        return found[role].setdefault(key(name), name)

    def accept_any_name(reader: OwnReader, words: Vocabulary) -> Vocabulary:
        for role in found:
            words.words[role]["name"] = Word(NAME(role), partial(enter, role))
        words = OwnReader.amend_vocabulary(reader, words)
        return replace(words, find_unit=partial(enter, UNIT), find_place=partial(enter, PLACE))

    load_data(file, _read_with(definition, amend_vocabulary=accept_any_name))
    return list(found[UNIT].values()), list(found[PLACE].values())


def _reads_a_set(node: ast.AST) -> bool:
    if isinstance(node, ast.comprehension):
        return last_word(node.iter) not in PATHS
    return (
        isinstance(node, ast.Subscript)
        or _counts_places(PATHS, node)
        or getattr(node, "attr", getattr(node, "id", "")) in SETS_OF_PIECES
    )


def _is_tied_to_the_board(node: ast.AST) -> bool:
    """It picks a thing by name, or is a set whose members are compared with something outside it."""
    if not isinstance(node, ast.GeneratorExp | ast.ListComp):
        return isinstance(node, ast.Subscript)
    first, *rest = node.generators
    body = [part for one in (node.elt, *first.ifs, *rest) for part in ast.walk(one)]
    read = {one.id for one in body if isinstance(one, ast.Name)}
    outside = read - {last_word(first.target), "true", "false", "count", "sum", "any", "all", "min", "max", "abs"}
    return bool(outside) and last_word(first.iter) not in PATHS


def _counts_places(spared: tuple[str, ...], node: ast.AST) -> bool:
    if not (isinstance(node, ast.Call) and last_word(node.func) in ("count", "sum") and node.args):
        return False
    among = [one.iter for one in getattr(node.args[0], "generators", ())] or node.args
    return any(last_word(one) not in ("", *SETS_OF_PIECES, *spared) for one in among)
