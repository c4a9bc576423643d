"""What a player lays over the best turn: a goal to meet, an order to give, or orders to do without."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import field
from functools import cached_property
from typing import TYPE_CHECKING

from ..dataclass import dataclass
from ..logic.terms import TRUE
from ..rulebook.clauses import Clause, Strength
from ..rulebook.orders import Kind, Order
from ..rulebook.symbols import NAME, TARGET, UNIT, Step

if TYPE_CHECKING:
    from .game import Goal


@dataclass(frozen=True, eq=False)
class Ban:
    """Orders that the player will not give, in this turn or any later one."""

    rule: str
    """What a refusal cites."""
    text: str
    kinds: tuple[Kind, ...]
    units: tuple[str, ...] | None = None
    """If given, it is only about the orders to these."""
    place: str | None = None
    """If given, it is only about the orders that end there or are aimed at it."""

    def forbids(self, kind: Kind, unit: str | None, path: tuple[str, ...]) -> bool:
        return (
            kind in self.kinds
            and (self.units is None or unit in self.units)
            and (self.place is None or path[-1:] == (self.place,))
        )

    @cached_property
    def statement(self) -> Clause:
        """The same, as a house rule."""
        who = TRUE if self.units is None else NAME(UNIT).is_(*self.units)
        where = TRUE if self.place is None else NAME(TARGET).is_(self.place)
        says = f"You wish to {self.text}".replace("{", "{{").replace("}", "}}")
        return Clause(
            rule=self.rule,
            text=self.text,
            strength=Strength.BAN,
            kinds=self.kinds,
            holds=lambda _: who & where,
            says=says,
        )


@dataclass(frozen=True, eq=False)
class Wish:
    """One thing that the best turn is to do, or not to do."""

    text: str
    goal: Goal | None = None
    order: Order | None = None
    ban: Ban | None = None
    last_turn: int | None = None
    """The last game turn that it is for; None if it stands to the end of the game."""
    written: object = None
    """As the file has it: a phrase, or a mapping."""
    keys: Mapping[str, object] = field(default_factory=dict)
    """The mapping that it stands for."""

    @property
    def dated(self) -> object:
        """With any last turn stated, so that it means the same in an earlier position."""
        date = "turn" if self.order else "by"
        return self.written if self.last_turn is None or self.keys.get(date) else {**self.keys, date: self.last_turn}

    def stands(self, turn: int, past: Collection[Step] = ()) -> bool:
        """Whether it is still wished in a game turn, of which these steps are over."""
        if self.last_turn is None:
            return True
        return turn < self.last_turn or (turn == self.last_turn and not (self.order and self.order.kind.step in past))

    @property
    def turn(self) -> int:
        """How many turns after the position's own it is for."""
        return self.order.turn if self.order else (self.goal and self.goal.turn) or 0
