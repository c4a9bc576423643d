"""The state of a game as it goes on: the position, what only the umpire knows, and the story so far."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from ...engine.game import Scenario, rules_of
from ...engine.turn import Turn
from ...logic.evaluate import atoms, number
from ...logic.terms import TRUE, Const, Number, Plain, Term
from ...rulebook.attributes import Values, changed
from ...rulebook.orders import Kind, Order
from ...rulebook.symbols import PLACE, TARGET, UNIT, Piece
from ...rulebook.user_rules import Setting
from .. import facts
from .. import vocabulary as v
from ..battle.combat import ZoneCombat
from ..battle.rolls import FOOT_SOLDIER
from ..board import Board
from ..charts import Charts
from ..components import Islamist, Islamists
from ..rules.control import held
from ..rules.netwar_points import CATASTROPHE, MOST_NP
from .questions import Missing

SETUP, REACTION, ADMIN = "Setup", v.REACTION, v.ADMIN
ASK, SUGGESTED = "ask", "suggested"
"""How routine choices are made."""

_HELD = held(v.place)


class Told(NamedTuple):
    """A line of the story."""

    turn: int
    phase: str
    text: str


class GameOver(Exception):
    """Breaks off the sequence of play, once the game has a result."""


class GameState:
    """Everything about a game at one moment. What changes is only ever replaced, so a shallow copy is a snapshot."""

    def __init__(self, scenario: Scenario, edition: int) -> None:
        assert isinstance(scenario.board, Board)
        self.edition = edition
        """Of the rules of play. A log must come to the same story under its edition for ever."""
        self.components = scenario.board.components
        self.charts: Charts = self.components.charts
        self.practice = bool(scenario.stand_ins)
        self.rules = rules_of(scenario)
        self.house_rules = scenario.house_rules
        self._start = scenario
        self._fight_by(scenario)

        self.position: Values = scenario.board.position
        self.phase = SETUP
        self.orders: tuple[Order, ...] = scenario.orders
        """Those that are pending."""
        self.concealed: Mapping[str, tuple[Islamist, ...]] = {}
        """The hidden counters that were once face up. The position shows only how many there are."""
        self.drones_held = 0
        """For close air support."""
        self.forfeited = 0
        """The NP for which the track had no room."""
        self.income_owed: Number = 0
        """The part of a point that is left over from a house rule's income."""
        self.choices: str | None = None
        """`ASK` or `SUGGESTED`, once the player has said."""
        self.story: tuple[Told, ...] = ()
        self.result: str | None = None
        self._board, self._turn = scenario.board, Turn(self.rules, scenario.board)

    def _fight_by(self, scenario: Scenario) -> None:
        self.combat_model = ZoneCombat(scenario, scored=True)
        self.rolls = self.combat_model.rolls
        self.unknowns = cache(self.combat_model.unknowns)

    def read_the_counters_again(self) -> None:
        """A house rule can give a counter or a zone other values from some turn on."""
        if any(isinstance(one, Setting) for one in self.house_rules):
            self._fight_by(replace(self._start, board=self.board))

    @property
    def board(self) -> Board:
        if self._board.position is not self.position:
            self._board = Board(self.components, self.position)
        return self._board

    @property
    def asks(self) -> bool:
        return self.choices == ASK

    @property
    def np(self) -> int:
        assert self.position.np is not None
        return int(self.position.np)

    def read(self, subject: Term, zone: str | None = None, piece: Piece | None = None) -> Term:
        """A term of the rules as the position stands, with the zone as its `place` or `target`."""
        if self._turn.board is not self.board:
            self._turn = Turn(self.rules, self.board)
        return self._turn.read(self.rules.expand(subject), {PLACE: zone, TARGET: zone, UNIT: piece})

    def meets(
        self, condition: Term, zone: str, given: Mapping[Term, Plain] | None = None, piece: Piece | None = None
    ) -> bool:
        """Whether a condition of the rules holds in the zone, with these atoms given and the rest as they stand."""
        return self.read(self.rolls.given(condition, given) if given else condition, zone, piece) is TRUE

    def holds(self, zone: str) -> bool:
        return self.meets(_HELD, zone)

    def islamists(self, zone: str) -> Islamists:
        found: Islamists = self.position.islamists.get(zone, Islamists())
        return found

    @property
    def fronts(self) -> list[str]:
        """The zones with an Islamist counter, in the order of the map."""
        return [zone for zone in self.components.zones if zone in self.position.islamists]

    def battles(self, act: Kind) -> list[str]:
        """The zones where the Coalition has troops for an attack or a defence, and the rules call for one."""
        called_for = self.rolls.given(self.rolls.may(act), FOOT_SOLDIER)
        return [zone for zone in self.fronts if self.has_troops(zone) and self.meets(called_for, zone)]

    def has_troops(self, zone: str) -> bool:
        """Whether a Coalition unit that can fight is there."""
        face_down = self.rolls.face_down_units_fight and self.position.face_down.get(zone, 0) > 0
        return face_down or zone in self.position.places.values()

    def change(self, **fields: Any) -> None:
        self.position = changed(self.position, **fields)

    def put(self, zone: str, hidden: int | None = None, revealed: tuple[Islamist, ...] | None = None) -> None:
        """Change the Islamists in a zone."""
        old = self.islamists(zone)
        new = Islamists(old.hidden if hidden is None else hidden, old.revealed if revealed is None else revealed)
        stacks = {**self.position.islamists, zone: new}
        self.change(islamists={at: stack for at, stack in stacks.items() if stack != Islamists()})

    def tell(self, text: str) -> None:
        self.story = (*self.story, Told(self.position.turn, self.phase, text))

    def cite(self, rule: str, *entries: str) -> str:
        """A rule's number, and a warning if any of these entries of the charts is not the game's own."""
        return f"({rule}{'' if self.charts.stand_ins.isdisjoint(entries) else '; stand-in'})"

    def score(self, points: int, what: str, cited: str) -> None:
        """4.1, 5.1: the track stops at the top, and the game at the bottom."""
        wanted = self.np + points
        self.change(np=min(wanted, MOST_NP))
        self.tell(f"{what}: {points:+} NP, now {self.np} {cited}." if points else f"{what} {cited}.")
        if wanted > MOST_NP:
            self.forfeited += wanted - MOST_NP
            self.tell(f"The NP track stops at {MOST_NP} (4.1).")
        self.end_if_spent()

    def end_if_spent(self) -> None:
        track: dict[Term, Plain] = {facts.SETUP(): False, facts.NP_STATED(): True, facts.NP_WRITTEN(): self.np}
        if any(self.rolls.value(fault.holds, track) for fault in self.rules.faults if fault.rule == CATASTROPHE):
            self.end("a catastrophe", CATASTROPHE)

    def end(self, result: str, rule: str) -> None:
        self.result, self.orders = result, ()
        self.tell(f"The game ends with {self.np} NP: {result} ({rule}).")
        raise GameOver


def whole(amount: Term) -> int:
    """A count, which play must know."""
    if not isinstance(amount, Const):
        raise Missing(atoms(amount))
    return math.ceil(number(amount))
