"""A game, and a scenario of it: the position, orders and goals that a question is about."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import field, replace
from functools import lru_cache
from typing import Any

from ..chance.decisions import Decision
from ..dataclass import dataclass
from ..logic.terms import FALSE, Atom, Number, Term
from ..rulebook.book import Rulebook
from ..rulebook.clauses import RulingChoice, Statement
from ..rulebook.orders import Kind, Order
from .board import Board, PartialBoard
from .campaign import Campaign
from .dice.combat import CLEARED, CombatModel
from .dice.risks import Risk
from .grounding import ground
from .in_force import Rules
from .turn import Turn
from .wishes import Wish


@dataclass(frozen=True, eq=False, kw_only=True)
class Game(Rulebook):
    """A rulebook, with the procedures that read a scenario of it. It is grounded as it is built."""

    combat_model: Callable[[Scenario, bool], CombatModel] | None = None
    """A scenario's fights. Units are told apart by their worth too, if the flag says that it will be scored."""
    campaign: Callable[[Scenario], Campaign] | None = None
    """The rest of a scenario's game, for the best turn. A game that has it has fights too."""
    summary: Callable[[Turn], Mapping[str, Any]] = lambda turn: {}
    """The game's own keys in the answer of `check`, as the orders leave things."""
    summary_lines: Callable[[Mapping[str, Any]], list[str]] = lambda summary: []
    """What a report says of those keys."""
    risks: Callable[[Turn], Sequence[Risk]] = lambda turn: ()
    """The rolls of a user's procedures that the board faces, as the orders leave it."""
    for_unit: Callable[[Scenario, str], Scenario] = lambda scenario, unit: scenario
    """A scenario as the side that has this unit sees it."""
    focus: Callable[[Scenario], frozenset[str] | None] = lambda scenario: None
    """The places to try first, where a plan on all of them would be slow to find. No proof rests on these."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "statements", ground(self.statements))

    def with_statements(self, more: Iterable[Statement]) -> Game:
        """With these as well, which the rule language has compiled and so checked."""
        game = copy(self)
        object.__setattr__(game, "statements", (*self.statements, *more))
        return game


@dataclass(frozen=True)
class Enemy:
    """The other side, which stands still: a plan gives no order of these kinds, nor any to such a unit."""

    kinds: frozenset[Kind] = frozenset()
    units: Term = FALSE


@dataclass(frozen=True, eq=False)
class Goal:
    """Something for a plan to achieve: `given` holds, and `measure` reaches `needed`. With no worth, it must be met."""

    text: str
    place: str
    measure: Term
    needed: int
    given: Term
    worth: Number | None = None
    unless: str = ""
    """Why the measure counts for nothing where `given` fails."""
    rule: str = ""
    """The rule behind `given`."""
    turn: int | None = None
    """How many turns after the position's own it is judged; None for the last of the scenario."""
    chance: Number | None = None
    """If given, there is no measure: the goal is for the `event` to happen at least this often."""
    each: bool = False
    """Nothing is needed, and each unit of the measure has the worth."""
    event: str = CLEARED
    level: int = 0
    """For the event `DEMORALIZED`."""
    assumes: str = ""
    """What its chance leaves out."""

    @property
    def shunned(self) -> bool:
        """Less of its measure is better."""
        return (self.worth or 0) < 0


@dataclass(frozen=True)
class Objective:
    """What the best turn is to weigh."""

    weights: Mapping[str, Number] = field(default_factory=dict)
    """By part; any other weighs 1."""
    risk: Number | None = None
    """The greatest chance of catastrophe to accept."""
    least: int | None = None
    """If given, the aim is the chance of a final score of so much or more, and not the average."""


@dataclass(frozen=True, eq=False)
class Scenario:
    """What every question is asked of: a position in a game, with any orders, goals, rulings and house rules."""

    game: Game
    board: Board
    orders: tuple[Order, ...] = ()
    goals: tuple[Goal, ...] = ()
    budget: Number | None = None
    turns: int = 1
    """How many turns its orders and goals span."""
    objective: Objective = Objective()
    wishes: tuple[Wish, ...] = ()
    """Only the best turn reads them."""
    decision: Decision | None = None
    """A run of choices and chances to plan, in place of orders."""
    aim: str = ""
    """What the score is, if it is not just the worth of the goals less what is spent."""
    thrifty: bool = True
    """What is spent comes off the score."""
    unlisted: tuple[Atom, ...] = ()
    """Missing facts about places that are not on the board, which could allow a plan where there is none."""
    enemy: Enemy = Enemy()
    unused: Term = FALSE
    """Of a unit: it is in the box, and the scenario never brings it. No explanation suggests using one."""
    preferences: tuple[Goal, ...] = ()
    """Of plans with the same score and as few orders, the one with the most of these measures, in all, is chosen."""
    seed: int | None = None
    """If given, plans that are otherwise equal are chosen among at random."""
    rulings: Mapping[str, str] | None = field(default_factory=dict)
    """The departures from the default rulings; None for the book as written."""
    readings: Mapping[str, str] = field(default_factory=dict)
    """The only rulings that apply to the book as written."""
    house_rules: tuple[Statement, ...] = ()
    stand_ins: str = ""
    """The line that every answer carries if the components include stand-ins."""
    notes: tuple[str, ...] = ()
    """Things in the file that are allowed, but look like slips."""

    def turn_of(self, goal: Goal) -> int:
        return self.turns - 1 if goal.turn is None else goal.turn

    @property
    def omitted_places(self) -> Sequence[str]:
        """The places that the game has and its board leaves out."""
        return self.board.omitted_places if isinstance(self.board, PartialBoard) else ()

    @property
    def omitted_units(self) -> Sequence[str]:
        return self.board.omitted_units if isinstance(self.board, PartialBoard) else ()

    def including(self, names: Iterable[str]) -> Scenario:
        """With these places and counters on its board."""
        board, more = self.board, set(names).intersection([*self.omitted_places, *self.omitted_units])
        return replace(self, board=board.including(more)) if more and isinstance(board, PartialBoard) else self

    def with_orders(self, orders: Iterable[Order]) -> Scenario:
        """With these in place of its own."""
        orders = tuple(orders)
        return replace(self, orders=orders).including(name for one in orders for name in (one.unit or "", *one.path))

    def spell(self, order: Order) -> dict[str, object]:
        """An order as this scenario's file would write it."""
        return self.game.spell(order) | ({"turn": self.board.turn + order.turn} if self.turns > 1 else {})

    def describe(self, order: Order, origin: str | None = None) -> str:
        """An order in words, with its turn if there are several."""
        words = self.game.describe(order, origin)
        return f"{words} in turn {self.board.turn + order.turn}" if self.turns > 1 else words


def in_force(scenario: Scenario, among: Iterable[Statement] | None = None) -> list[Statement]:
    """The statements that the scenario's rulings leave in force, and its house rules; or those `among` some."""

    def chosen(choice: RulingChoice) -> bool:
        if scenario.rulings is None:
            return scenario.readings.get(choice.ruling.name) in choice.choices
        return scenario.rulings.get(choice.ruling.name, choice.ruling.default) in choice.choices

    return [
        statement
        for statement in ((*scenario.game.statements, *scenario.house_rules) if among is None else among)
        if (statement.added_by is None or chosen(statement.added_by))
        and (statement.dropped_by is None or not chosen(statement.dropped_by))
    ]


def rules_of(scenario: Scenario, waived: frozenset[str] = frozenset(), struck: Statement | None = None) -> Rules:
    """The rules in force in a scenario, less any that are `waived` by number, and less the statement `struck`."""
    return _rules(scenario.game, tuple(one for one in in_force(scenario) if one is not struck), waived)


_rules = lru_cache(maxsize=16)(Rules)
"""Recent rules are used again, with all the formulas that they have made."""
