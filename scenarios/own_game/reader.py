"""Reading a scenario of a user's game."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from ...model.engine.board import Board, DeclaredBoard
from ...model.engine.game import Goal
from ...model.logic.terms import Term
from ...model.rulebook.attributes import Attribute, Values
from ...model.rulebook.chapter import CommonFields
from ...model.rulebook.messages import listed
from ...model.rulebook.orders import Order
from ...model.rulebook.symbols import LARGEST, UNIT, Piece, Role
from ..language.vocabulary import Vocabulary
from ..language.written import Rule
from ..schema.file_format import FileFormat
from ..schema.reader import ScenarioReader
from ..schema.turns import Calendar
from ..schema.validate import Unread
from ..text.errors import Mistake, quoted
from ..text.source import Entries, Node
from .attributes import OwnDeclarations
from .outline import Outline


class OwnBoard(DeclaredBoard):
    """A board whose links are under `components: links`, and whose marks are under `position: marks`."""

    def piece(self, unit: str) -> Piece:
        return Piece(unit, frozenset(mark for mark, units in vars(self.position.marks).items() if unit in units))

    def joined(self) -> Iterable[frozenset[str]]:
        return frozenset().union(*vars(self.components.links).values())


class OwnReader(ScenarioReader):
    """Each game has a subclass, which sets its `outline`."""

    outline: ClassVar[Outline]
    declared: OwnDeclarations

    def __init__(self, file_format: FileFormat, tree: Node, mistakes: list[Mistake], unread: Unread) -> None:
        unread.update(self.outline.unread)
        super().__init__(file_format, tree, mistakes, unread)

    def own_rules(self) -> Sequence[tuple[Rule, CommonFields]]:
        return self.outline.rules

    def more_words(self, role: Role) -> Mapping[str, Term]:
        marks = self.declared.marks if role is UNIT else {}
        numbers = (fact for fact in self.declared.unsigned.values() if fact.of == (role.thing,))
        unsigned = [one for one in numbers if not self._may_be_negative(one)]
        rows = ((one.key, getattr(row, one.key)) for one in unsigned for row in one.value(self).values())
        if left_out := list(dict.fromkeys(f"`{word}`" for word, value in rows if value is None)):
            self.notes.append(f"Where a {role}'s {listed(left_out, 'or')} is left out, it is taken to be 0 or more.")
        return {one.name: one(role) for one in (*marks.values(), *unsigned)}

    def _may_be_negative(self, word: Attribute) -> bool:
        """Only if one that the file states is, or a rule asks whether it is.

        Otherwise every capacity that is left out would have to be looked up, since even an empty place could pass it.
        """
        asks = re.compile(rf"\.{word.key}\s*((<|>=)\s*0(?![.\d])|[<>=!]=?\s*-)", re.IGNORECASE)
        rules = (*(rule for rule, _ in self.outline.rules), *self.file.house_rules, *self.language_goals.values())
        stated = (getattr(row, word.key) for row in word.value(self).values())
        texts = (text for rule in rules for text in vars(rule).values() if isinstance(text, str))
        return any((one or 0) < 0 for one in stated) or any(map(asks.search, texts))

    def amend_vocabulary(self, words: Vocabulary) -> Vocabulary:
        return replace(words, one_order_a_phase=True)

    def last_turn(self) -> tuple[int, str]:
        return self.outline.turns or LARGEST, self.format.game.sequence

    def amend_position(self, position: Values) -> Values:
        last, written = self.last_turn()[0], self.tree.get("position")
        if position.turn > last and isinstance(written, Entries):
            self.complain(written["turn"], f"There is no turn {position.turn}: the game ends after turn {last}.")
        for mark, units in vars(position.marks).items():
            absent = sorted(units.difference(position.places))
            self.notes += (f"{one} is marked {mark}, and is not in the game: no place lists it." for one in absent)
        return position

    def orders(self, calendar: Calendar) -> list[Order]:
        tree = self.tree.get("orders")
        return self.format.orders.read(self.file.orders, tree, self._unit_in_play, self.place, calendar, self.mistakes)

    def board(self, orders: Sequence[Order], goals: Sequence[Goal]) -> Board:
        return OwnBoard(self.declared, self.components, self.position, tuple(self.places), self.last_turn()[0])

    def _unit_in_play(self, name: str) -> str:
        unit = self.unit(name)
        unread = any(keys[:2] == ("position", "units")[: len(keys)] for keys in self.unread)
        if self.units.get(name) and unit not in self.position.places and not unread:
            advice = "List it in a place under `position: units`."
            self.complain(name, f"{quoted(unit)} is not in the game, since the position leaves it out. {advice}")
        return unit
