"""What a Next War: Iran file needs beyond the reading of its attributes: the book's scenario, and its counters."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from ...model.engine.game import Game, Goal, Scenario
from ...model.iran import facts
from ...model.iran.board import Board
from ...model.iran.book.counters import Counter
from ...model.iran.book.forces import COUNTERS
from ...model.iran.book.options import INTERVENTION_OPTIONS, OPTIONS
from ...model.iran.book.scenario import BookScenario
from ...model.iran.book.scenarios import SCENARIOS
from ...model.iran.orders import PLACE_SSM
from ...model.iran.rules.fighting.battles import committed
from ...model.iran.vocabulary import SEGMENTS
from ...model.next_war.segments import MOST_SEGMENTS, in_segment, with_segments
from ...model.rulebook.attributes import NameSet, Values, changed
from ...model.rulebook.messages import counted
from ...model.rulebook.orders import Order
from ...model.rulebook.symbols import UNIT, Role
from ..language.vocabulary import Vocabulary, Word
from ..next_war.reader import CombatReader
from ..schema.turns import Calendar
from ..text.errors import closest, quoted, suggestion
from . import schema
from .goals import GoalsReader
from .words import OF_A_PLACE, OF_A_UNIT, amended

_US_SERVICES = {"air": "USAF", "naval": "USN"}


class Reader(CombatReader):
    """Reads a Next War: Iran file."""

    sides, committed = schema.SIDE, committed

    @cached_property
    def book(self) -> BookScenario:
        if self.tree.get("scenario") is None and self.tree.keys() & {"choices", "position", "orders", "goals"}:
            self.complain(self.tree, f"The file needs `scenario:`. {suggestion('', SCENARIOS)}")
        return SCENARIOS[self.file.scenario or "persian-incursion"]

    def lacks(self, among: NameSet, name: str, keys: list[str]) -> None:
        near = "".join(f"Did you mean {quoted(one)}? " for one in closest(name, COUNTERS)[:1])
        advice = "A counter that the book does not name needs `nation:` and `arm:`."
        self.complain(name, f"The book has no unit named {quoted(name)}. {near}{advice}")

    def amend_components(self, components: Values) -> Values:
        """They are `whole` if they are the practice set: what a position leaves out is then as the scenario starts."""
        track = components.patrol_track
        if track is not None and (track[:1] != ("0",) or len(set(track)) < len(track)):
            self.complain(self.tree["components"], "`patrol_track` needs each box once, starting with 0.")
        if len(components.sequence or ()) > MOST_SEGMENTS:
            self.complain(self.tree["components"], f"A `sequence` can have up to {MOST_SEGMENTS} entries.")
        others = {key: value for key, value in vars(components.other_units).items() if value is not None}
        units = {name: self._counter(name, unit, others) for name, unit in components.units.items()}
        return changed(components, units=units, whole=self.base == "practice")

    def amend_position(self, position: Values) -> Values:
        where, track = self.tree.get("position") or self.tree, self.components.patrol_track
        if position.turn == 0:
            self.complain(where, "There is no turn 0. Before turn 1, write `turn: setup`.")
        boats = dict(self.book.patrol_boats if position.turn == 1 else {}) | position.patrol_boats
        for marker in (one for one in dict.fromkeys(boats.values()) if track and one not in track):
            self.complain(where, f"A patrol boat marker is in box {marker}, which `patrol_track` lacks.")
        return position

    def last_turn(self) -> tuple[int, str]:
        return self.book.turns, self.book.rule

    def goals(self, calendar: Calendar) -> list[Goal]:
        self._goals = GoalsReader(self, calendar)
        return self._goals.goals

    def board(self, orders: Sequence[Order], goals: Sequence[Goal]) -> Board:
        placing = self._goals.sets_up_iran or any(order.kind in PLACE_SSM for order in orders)
        named = [*(name for order in orders for name in (order.unit or "", *order.path)), *self._goals.named]
        named += self.hexes_in_expressions()
        return Board(self.book, self.components, self._choices(), changed(self.position, placing_ssms=placing), named)

    def more_words(self, role: Role) -> Mapping[str, Word]:
        return OF_A_UNIT if role is UNIT else OF_A_PLACE

    def amend_vocabulary(self, words: Vocabulary) -> Vocabulary:
        return amended(words)

    def amend_scenario(self, scenario: Scenario) -> Scenario:
        return self._goals.given_to(self._in_segments(scenario))

    def game_in_use(self) -> Game:
        return with_segments(self.format.game, SEGMENTS, len(self.components.sequence or ()))

    def _in_segments(self, scenario: Scenario) -> Scenario:
        """With as many segments as the file's `sequence` has, and each order in its own."""
        count = len(self.components.sequence or ()) or 1
        game, orders = self.game_in_use(), []
        for order, entry, written in zip(scenario.orders, self.file.orders, self.tree.get("orders") or (), strict=True):
            if (segment := getattr(entry, "segment", 1)) > count:
                advice = (
                    "List the segments under `components: sequence`, as in [{movement: allied, combat: allied}, ...]."
                )
                self.complain(
                    written, f"There is no segment {segment}: a turn has {counted(count, 'segment')}. {advice}"
                )
            orders.append(replace(order, kind=in_segment(game, order.kind, segment)) if 1 < segment <= count else order)
        return replace(scenario, game=game, orders=tuple(orders))

    def _counter(self, name: str, unit: Values, others: Mapping[str, object]) -> Values:
        """With what the book has `printed` of it, and with the values of `other_units` where it has none."""
        service = unit.service or (_US_SERVICES.get(unit.arm, "Army") if unit.nation == "US" else "")
        printed = COUNTERS.get(name) or Counter(unit.nation, service, unit.arm, "")
        for key in ("nation", "service", "arm"):
            if getattr(unit, key) not in (None, getattr(printed, key)):
                message = f"The book gives {quoted(name)} another {key}. Rename yours, or leave that out."
                self.complain(self.written(facts.UNITS, name), message)
                break
        unstated = {key: value for key, value in others.items() if getattr(unit, key) is None}
        return changed(unit, printed=printed, service=printed.service, **unstated)

    def _choices(self) -> Values:
        """A rule number is exact: 16.11 is not 16.1.1."""
        choices: Values = self.read(facts.CHOICES, self.file.choices)
        for rule in choices.options:
            if rule not in OPTIONS:
                advice = suggestion(rule, OPTIONS, f"`staffwork rules {self.format.game.name} 16` lists them.")
                self.complain(rule, f"There is no optional rule {quoted(rule)}. {advice}")
            elif self.book.advanced and rule in INTERVENTION_OPTIONS.values():
                why = "where `intervention` gives the levels"
                self.notes.append(f"Option {rule} does nothing in an Advanced scenario, {why}.")
        return choices
