"""What a game declares, and what a scenario gives the solvers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from ..chance.decisions import Decision
from ..logic.terms import FALSE, Atom, Number, Plain, Term
from ..rulebook.clauses import Ruling, Statement
from ..rulebook.orders import Kind, Order, Weight
from ..rulebook.symbols import Census, Fact, Mark, Piece, Step
from .combat import CombatModel

if TYPE_CHECKING:
    from .turn import Turn


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    name: str
    title: str
    steps: tuple[Step, ...]
    kinds: tuple[Kind, ...]
    acts: tuple[Kind, ...] = ()
    """What the rules permit or require although no file orders it, such as a battle. Only the audit reads these."""
    statements: tuple[Statement, ...]
    rulings: tuple[Ruling, ...]
    axioms: tuple[Term, ...] = ()
    """What holds of every board, as formulas over the roles `PLACE` and `OTHER`, or over `UNIT`."""
    censuses: tuple[Census, ...] = ()
    geography: tuple[Fact, ...] = ()
    """The facts, each a truth or a text, that say what sort of place one is."""
    unnamed: tuple[Mark, ...] = ()
    """The marks of units that no order in a file can name."""
    joins: tuple[Fact, ...] = ()
    """The facts that make two places neighbours."""
    currency: str
    funds: Term | None = None
    """What is in hand as the orders begin, if they are paid for out of a purse."""
    spent: Term
    """What the orders so far have cost."""
    carried: tuple[Weight, ...] = ()
    """What is added to tallies as each turn ends, such as a bill that is rounded turn by turn.

    A weight with the role `PLACE` is read at each place. A tally that is not lasting holds it for one turn.
    """
    sequence: str
    """The rule to cite when an order comes too late in the turn."""
    scarcity: str
    """The rule to cite when there are simply not enough pieces."""
    spell: Callable[[Order], dict[str, object]]
    """An order as a file writes it."""
    describe: Callable[[Order, str | None], str]
    """An order in words, given where its unit starts."""
    opening: tuple[Weight, ...] = ()
    """What those tallies hold at each place in the first turn."""
    gambles: frozenset[Kind] = frozenset()
    """Orders that do what they say only if a die roll succeeds, which the checker takes for granted."""
    combat_model: Callable[[Scenario, bool], CombatModel] | None = None
    """A scenario's fights. Units are told apart by their worth too, if the flag says that it will be scored."""
    summary: Callable[[Turn], Mapping[str, Any]] = lambda turn: {}
    """The game's own keys in the answer of `check`, as the orders leave things."""
    for_unit: Callable[[Scenario, str], Scenario] = lambda scenario, unit: scenario
    """A scenario as the side that has this unit sees it."""
    focus: Callable[[Scenario], frozenset[str] | None] = lambda scenario: None
    """The places to try first, where a plan on all of them would be slow to find. No proof rests on these."""
    not_encoded: Mapping[str, str] = field(default_factory=dict)
    leaves_out: str = ""
    between_turns: str = (
        "Between turns only the orders change the board: the enemy stands still, and no points are scored."
    )
    map_leaves_out: str = ""
    """What to say of the places that no file describes, where a map can be entered in part."""

    @property
    def phases(self) -> dict[str, list[Step]]:
        return {phase: list(steps) for phase, steps in groupby(self.steps, lambda step: step.phase)}


class Board(Protocol):
    """The components and the position, as far as they are known."""

    @property
    def places(self) -> Sequence[str]:
        """The places that an order may name."""

    @property
    def pieces(self) -> Mapping[Piece, str]:
        """Each counter, and where it is."""

    @property
    def turn(self) -> int:
        """The number of the game turn."""

    @property
    def last_turn(self) -> int: ...

    @property
    def past(self) -> frozenset[Step]:
        """The steps of that turn which are already over."""

    @property
    def open_world(self) -> bool:
        """Places may be joined although nobody has said so."""

    def fact(self, fact: Fact, names: tuple[str, ...]) -> Plain | None:
        """None if it is unknown."""

    def neighbours(self, place: str) -> Sequence[str]:
        """The places known to be joined to this one."""


@runtime_checkable
class PartialBoard(Board, Protocol):
    """A board that has only the places and counters that are in use, since a small one is far quicker to read."""

    @property
    def omitted_places(self) -> Sequence[str]:
        """The others that the components describe."""

    @property
    def omitted_units(self) -> Sequence[str]: ...

    @property
    def source(self) -> PartialBoard:
        """The board that this one grew from. The two give the same facts."""

    def including(self, names: Iterable[str]) -> PartialBoard:
        """The same position, with these places and counters on the board too."""


@dataclass(frozen=True)
class Enemy:
    """The other side, which stands still: a plan gives no order of these kinds, nor any to such a unit."""

    kinds: frozenset[Kind] = frozenset()
    units: Term = FALSE


@dataclass(frozen=True, eq=False)
class Goal:
    """Met where `given` holds and `measure` reaches `needed` at the end of the turn. With no worth, it must be met."""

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
    """If given, there is no measure: the goal is to clear the place at least this often."""
    each: bool = False
    """Nothing is needed, and each unit of the measure has the worth."""


@dataclass(frozen=True)
class Objective:
    """What the best turn is to weigh."""

    weights: Mapping[str, Number] = field(default_factory=dict)
    """By part; any other weighs 1."""
    risk: Number | None = None
    """The greatest chance of catastrophe to accept."""


@dataclass(frozen=True, eq=False)
class Scenario:
    game: Game
    board: Board
    orders: tuple[Order, ...] = ()
    goals: tuple[Goal, ...] = ()
    budget: Number | None = None
    turns: int = 1
    """How many turns its orders and goals span."""
    objective: Objective = Objective()
    decision: Decision | None = None
    """A run of choices and chances to plan, in place of orders."""
    aim: str = ""
    """What the score is, if it is not just the worth of the goals less what is spent."""
    thrifty: bool = True
    """What is spent comes off the score."""
    unlisted: tuple[Atom, ...] = ()
    """Missing facts about places that are not on the board, which could allow a plan where there is none."""
    enemy: Enemy = Enemy()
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

    def including(self, names: Iterable[str]) -> Scenario:
        """With these places and counters on its board."""
        board = self.board
        if not isinstance(board, PartialBoard):
            return self
        more = set(names).intersection([*board.omitted_places, *board.omitted_units])
        return replace(self, board=board.including(more)) if more else self

    def with_orders(self, orders: Iterable[Order]) -> Scenario:
        """With these in place of its own."""
        orders = tuple(orders)
        return replace(self, orders=orders).including(name for one in orders for name in (one.unit or "", *one.path))

    def spell(self, order: Order) -> dict[str, object]:
        """An order as this scenario's file would write it."""
        return self.game.spell(order) | ({"turn": self.board.turn + order.turn} if self.turns > 1 else {})

    def describe(self, order: Order, origin: str | None = None) -> str:
        """An order in words, with its turn if there are several."""
        return self.game.describe(order, origin) + (f" in turn {self.board.turn + order.turn}" * (self.turns > 1))
