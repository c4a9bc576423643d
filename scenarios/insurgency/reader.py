"""What a Next War: Insurgency file needs beyond the reading of its attributes: packets, the phase, and whose it is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ...model.engine.game import Goal, Scenario
from ...model.hexes import HEX_ADVICE, Grid, is_hex
from ...model.insurgency import facts
from ...model.insurgency import vocabulary as v
from ...model.insurgency.board import Board, last_turn
from ...model.insurgency.components import AT_SEA, MOST_PACKETS, OFF_BOARD, SIDES
from ...model.insurgency.fighting import DRMS
from ...model.insurgency.goals import ENEMY_OF
from ...model.insurgency.orders import FLIPS, INSURGENT
from ...model.insurgency.rules.fighting.battles import committed
from ...model.rulebook.attributes import Values, changed
from ...model.rulebook.clauses import Charge, Statement
from ...model.rulebook.orders import Order
from ...model.rulebook.symbols import UNIT, Role
from ...model.rulebook.user_rules import CHARGED, REFUNDED
from ..language.vocabulary import Vocabulary, Word
from ..next_war.reader import CombatReader
from ..schema.fields import OneOf
from ..schema.hexes import block_of
from ..schema.turns import Calendar
from ..text.errors import quoted
from . import schema
from .goals import GoalsReader
from .words import OF_A_PLACE, OF_A_UNIT, amended


class Reader(CombatReader):
    """Reads a Next War: Insurgency file."""

    sides = OneOf(SIDES, {"insurgents": "insurgent"})
    committed, rolls = committed, DRMS

    def amend_components(self, components: Values) -> Values:
        packets: dict[str, Values] = {}
        for name, packet in components.packets.items():
            written, units = self.written(facts.PACKETS, name), tuple(dict.fromkeys(packet.units))
            if is_hex(name) or name.casefold() in (AT_SEA.casefold(), OFF_BOARD.casefold()):
                self.complain(written, f"{quoted(written)} is the name of a place. Rename the packet.")
            for other in (other for other, earlier in packets.items() if {*earlier.units} & {*units}):
                self.complain(written, f"{quoted(name)} shares a unit with {quoted(other)}. Remove one.")
            if len(packets) >= MOST_PACKETS:
                self.complain(written, f"A scenario can have {MOST_PACKETS} packets. Remove some.")
            packets[name] = changed(packet, units=units, troops=len(units) if packet.troops is None else packet.troops)
            self.places.declare(name)
        return changed(components, packets=packets)

    def amend_position(self, position: Values) -> Values:
        """A packet with a unit on the map is in play."""
        written, packets, turns = self.file.position, self.names(facts.PACKETS), self.components.turns
        if turns and position.turn > turns:
            message = f"There is no turn {position.turn}: the game ends after turn {turns} (6.14)."
            self.complain(self.tree["position"], f"{message} `components: turns` gives its length.")
        for place in filter(packets.get, written.units):
            self.complain(place, f"{quoted(place)} is a packet, which lists its own units. {HEX_ADVICE}")
        wrong = {name for name, one in position.hexes.items() if one.active > one.dacs}
        for name, one in written.hexes.items() if wrong else ():
            if one.model_fields_set & {"active", "dacs"} and wrong.intersection(block_of(name, [])):
                self.complain(name, f"{name} has more Active DACs than DACs. `dacs` counts the Active ones too.")
        landed = {name for name, packet in self.components.packets.items() if position.places.keys() & packet.units}
        for name in (name for name in written.withdrawn if packets.get(name) in landed):
            self.complain(name, f"{quoted(name)} is withdrawn, and has a unit in play. Remove one of the two.")
        for name in (name for name, one in position.hexes.items() if one.control == "insurgent"):
            one = facts.MAP.row(self, name)
            if one.center == "none" or (not one.center and one.terrain not in (None, "urban")):
                self.notes.append(f"{name} is no Population Center, so its `control` counts for nothing (6.2.1).")
        return changed(position, packets=position.packets | landed)

    def read_grid(self) -> Grid:
        if self.base == "practice" and not self.file.components.even_columns_lower:
            advice = "The practice map has its even columns lower. Remove one of the two."
            self.complain(self.tree["components"], advice)
            return Grid()
        return super().read_grid()

    def last_turn(self) -> tuple[int, str]:
        return last_turn(self.components, self.position), "6.14"

    def orders(self, calendar: Calendar) -> list[Order]:
        """A flip that names no other moment comes at the first that is left of this turn."""
        orders = super().orders(calendar)
        self.position = changed(self.position, phase=self.position.phase or self._likely_phase(orders))
        unseen = {name for name, one in self.position.hexes.items() if one.hidden}
        if any(one.kind in INSURGENT and (one.origin or one.path[-1]) in unseen for one in orders):
            self.complain(
                self.tree["orders"],
                "An insurgent order needs to know its hex's counters. "
                "Give `dacs` and `pacs` there in place of `hidden`. "
                "To give support in a defence or an ambush, it is enough to mark the hex `attacked: true`.",
            )
        to_come = v.STEPS[v.STEPS.index(v.PHASES[self.position.phase]) :]
        first = next(kind for kind in FLIPS if kind.step in to_come)
        return [
            replace(one, kind=first) if one.kind is FLIPS.one(when="combat") and not one.turn else one for one in orders
        ]

    def goals(self, calendar: Calendar) -> list[Goal]:
        self._goals = GoalsReader(self, calendar)
        return self._goals.goals

    def board(self, orders: Sequence[Order], goals: Sequence[Goal]) -> Board:
        named = [*(name for one in orders for name in (one.origin or "", *one.path)), *(goal.place for goal in goals)]
        return Board(self.components, self.position, [*named, *self.hexes_in_expressions()])

    def more_words(self, role: Role) -> Mapping[str, Word]:
        return OF_A_UNIT if role is UNIT else OF_A_PLACE

    def amend_vocabulary(self, words: Vocabulary) -> Vocabulary:
        return amended(words, bool(self.components.packets))

    def goals_made_of(self, index: int) -> int:
        return self._goals.made_of(index)

    def scenario(self) -> Scenario:
        scenario = super().scenario()
        return replace(
            scenario, house_rules=tuple(one for rule in scenario.house_rules for one in _in_own_points(rule))
        )

    def amend_scenario(self, scenario: Scenario) -> Scenario:
        return self._goals.given_to(scenario)

    def _likely_phase(self, orders: list[Order]) -> str:
        """A file that only buys and places counters is in the phase for that. Any other is at the start of its turn."""
        buying = not self.language_goals and all(
            isinstance(one, schema.DacsGoal | schema.PacsGoal) for one in self.file.goals
        )
        late = all(order.kind.step.phase == v.REINFORCEMENT.phase for order in orders)
        return "reinforcement" if buying and late and (orders or self.file.goals) else "start"


def _in_own_points(statement: Statement) -> Iterator[Statement]:
    """A charge is in the points of the side that gives the order: IP for the insurgents, and VP for COIN."""
    if not isinstance(statement, Charge):
        yield statement
        return
    for enemy, points in (("coin", (v.IP_SPENT, v.IP_REFUNDED)), ("insurgent", (v.VP_PAID, v.VP_REFUNDED))):
        own = dict(zip((CHARGED, REFUNDED), points, strict=True))
        if kinds := tuple(kind for kind in statement.kinds if kind in ENEMY_OF[enemy].kinds):
            weights = tuple(replace(one, tally=own.get(one.tally, one.tally)) for one in statement.weights)
            yield replace(statement, kinds=kinds, weights=weights)
