"""The game turns that a file's orders and goals name."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ...model.dataclass import dataclass
from ...model.engine.game import Goal
from ...model.rulebook.orders import Order
from ..text.errors import Mistake
from ..text.source import mistake
from .fields import read_whole


@dataclass(frozen=True)
class Calendar:
    """The turns that are left of a game. It dates orders and goals, and notes any turn outside them."""

    now: int
    last: int
    rule: str
    """The one that ends the game."""
    mistakes: list[Mistake]

    def dated(self, order: Order, written: str | None) -> Order:
        return order if written is None else replace(order, turn=self._later(written))

    def judged(self, goal: Goal, written: str | None) -> Goal:
        if written is None:
            return goal
        return replace(goal, turn=(later := self._later(written)), text=f"{goal.text} in turn {self.now + later}")

    @staticmethod
    def span(orders: Iterable[Order], goals: Iterable[Goal]) -> int:
        """How many turns they speak of."""
        return 1 + max([0, *(order.turn for order in orders), *(goal.turn or 0 for goal in goals)])

    def _later(self, written: str) -> int:
        turn = read_whole(written)
        if turn < self.now:
            message = f"Turn {turn} is over: the position is in turn {self.now}. Give a game turn."
            self.mistakes.append(mistake(written, message))
        elif turn > max(self.last, self.now):
            message = f"There is no turn {turn}: the game ends after turn {self.last} ({self.rule})."
            self.mistakes.append(mistake(written, message))
        return turn - self.now
