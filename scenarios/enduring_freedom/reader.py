"""From an Enduring Freedom file to a scenario: every name is looked up, and every mistake is noted."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TypeVar

from ...model.enduring_freedom import vocabulary
from ...model.enduring_freedom.battle.scoring import PARTS
from ...model.enduring_freedom.board import Board
from ...model.enduring_freedom.components import (
    ELIMINATED_BOX,
    MOBILIZATION_BOX,
    UNDERGROUND,
    ZONE_KINDS,
    Islamists,
    Position,
)
from ...model.enduring_freedom.game import GAME
from ...model.enduring_freedom.goals import clear_goal, ground_goal, strike_goal
from ...model.enduring_freedom.orders import ISR
from ...model.enduring_freedom.rules.setup import LAST_TURN
from ...model.engine.game import Goal, Objective, Scenario
from ...model.rulebook.orders import Order
from ..language.conditions import Word
from ..language.rulings import read_house_rules, read_rulings
from ..schema.fields import OneOf
from ..schema.names import Names, key
from ..schema.turns import Calendar
from ..schema.validate import Unread, validate
from ..text.errors import Mistake, closest, quoted, suggestion
from ..text.source import Node, mistake
from . import bases, schema
from .components import ComponentsReader

T = TypeVar("T")

MAX_PATH = 40
_NEW_UNIT = "Add it under `components: units`."


def read(tree: Node, mistakes: list[Mistake], unread: Unread) -> Scenario:
    """The scenario, which means nothing if any mistake has been noted."""
    file = validate(schema.File, tree, mistakes, unread)
    box = ComponentsReader(file.components, mistakes, unread)
    reader = _Reader(box, mistakes)
    position = reader.position(file.position)
    box.mix.compare(position)
    calendar = Calendar(position.turn, LAST_TURN, "6.1", mistakes)
    orders = reader.orders(file.orders, tree, calendar)
    goals = [calendar.judged(reader.goal(one), one.by) for one in file.goals]
    return Scenario(
        game=GAME,
        board=Board(box.components, position),
        orders=tuple(orders),
        goals=tuple(goals),
        budget=file.budget,
        turns=calendar.span(orders, goals),
        objective=reader.objective(file.objective),
        rulings=read_rulings(GAME, file.rulings, mistakes),
        house_rules=read_house_rules(GAME, file.house_rules, reader.words(), mistakes, unread),
        stand_ins=bases.STAND_INS if file.components.base == "practice" else "",
        notes=tuple(dict.fromkeys(box.notes)),
    )


class _Reader:
    def __init__(self, box: ComponentsReader, mistakes: list[Mistake]) -> None:
        self.box = box
        self.mistakes = mistakes

    def position(self, written: schema.Position) -> Position:
        stacks = [(self._place(place), units) for place, units in written.units.items()]
        places = self.box.units.placed([*stacks, (ELIMINATED_BOX, written.eliminated)], _NEW_UNIT)
        islamists = self._by(self.box.places, written.islamists, self._place)
        return Position(
            setup=written.turn == "setup",
            turn=1 if written.turn == "setup" else written.turn,
            phase=written.phase,
            np=written.np,
            jihad=written.jihad,
            places=places,
            reduced=frozenset(map(self._unit, written.reduced)),
            flown=frozenset(map(self._unit, written.flown)),
            cas=frozenset(map(self._unit, written.cas)),
            face_down=self._by(self.box.places, written.face_down, self._zone),
            assets=self.box.assets.keyed(written.assets),
            islamists={
                zone: Islamists(force.hidden, self.box.mix.on_the_map(force.revealed))
                for zone, force in islamists.items()
            },
            islamists_eliminated=tuple(map(self.box.mix.counter, written.islamists_eliminated)),
        )

    def objective(self, written: schema.Objective) -> Objective:
        parts = Names("part of the objective", self.mistakes, names=PARTS)
        return Objective(parts.keyed(written.weights), written.risk)

    def orders(self, written: list[schema.Order], tree: Node, calendar: Calendar) -> list[Order]:
        for march in (one.march for one in written if len(getattr(one, "path", ())) > MAX_PATH):
            self.mistakes.append(mistake(march, f"A path can list up to {MAX_PATH} zones."))
        targets = {ISR: self._place_or_underground}
        return schema.ORDERS.read(written, tree, self._unit, self._place, calendar, self.mistakes, targets)

    def goal(self, written: schema.Goal) -> Goal:
        if isinstance(written, schema.GroundGoal):
            return ground_goal(self._place(written.ground), written.strength, written.worth)
        if isinstance(written, schema.ClearGoal):
            return clear_goal(self._zone(written.clear), written.chance, written.worth)
        return strike_goal(self._zone(written.strike), written.strength, written.worth)

    def words(self) -> dict[str, Word]:
        """What the `when` of a house rule can name."""
        order = vocabulary.Order(1)
        words = {
            "unit.contingent": Word(order.unit.contingent, "a text", schema.CONTINGENT),
            "unit.type": Word(order.unit.type, "a text", self._type_in_a_condition),
            "unit.combat": Word(order.unit.combat, "a number"),
            "unit.heavy": Word(order.unit.heavy, "true or false"),
            "unit.airmobile": Word(order.unit.airmobile, "true or false"),
            "unit.elite": Word(order.unit.elite, "true or false"),
        }
        for role, end in (("origin", order.origin), ("target", order.target)):
            words[f"{role}.name"] = Word(end.name, "a text", self._place_in_a_condition)
            words[f"{role}.kind"] = Word(end.kind, "a text", OneOf((*ZONE_KINDS, "staging")))
            words[f"{role}.terrain"] = Word(end.terrain, "a text", schema.TERRAIN)
            words[f"{role}.airbase"] = Word(end.airbase, "true or false")
        return words

    def _place_or_underground(self, name: str) -> str:
        return UNDERGROUND if key(name) in (key(UNDERGROUND), "underground") else self._place(name)

    def _unit(self, name: str) -> str:
        return self.box.units.find(name, _NEW_UNIT) or name

    def _place(self, name: str) -> str:
        advice = "Add it under `components: zones`."
        if self.box.units.get(name):
            advice = "That is a unit. Several units in one place need brackets, as in [a, b]."
        elif key(name) in (key(MOBILIZATION_BOX), key(ELIMINATED_BOX)):
            advice = "List a dead unit under `eliminated`. A unit that is listed nowhere is in the Mobilization Box."
        return self.box.places.find(name, advice) or name

    def _zone(self, name: str) -> str:
        place = self._place(name)
        if place in self.box.components.staging:
            self.mistakes.append(mistake(name, f"{quoted(name)} is a Staging Area. Name a zone here."))
        return place

    def _type_in_a_condition(self, name: str) -> str:
        types = Names("type", [], names=(unit.type for unit in self.box.components.units.values()))
        standard = str(schema.read_type(name))
        if not types.get(standard) and (near := closest(standard, types, 0.75)):
            self.box.notes.append(f"No unit has a house rule's type {quoted(name)}. Did you mean {quoted(near[0])}?")
        return types.get(standard) or standard

    def _place_in_a_condition(self, name: str) -> str:
        if (found := self.box.places.get(name)) or key(name).startswith(self.box.places.unread):
            return found or name
        raise ValueError(f"names no place. {suggestion(name, self.box.places, 'Add it under `components: zones`.')}")

    def _by(self, names: Names, written: Mapping[str, T], find: Callable[[str], str]) -> dict[str, T]:
        names.distinct(written)
        return {find(name): value for name, value in written.items()}
