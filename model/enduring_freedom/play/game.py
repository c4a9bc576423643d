"""A game in progress: a start position and a log, from which all else follows."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from random import Random
from typing import Any, NamedTuple

from ...engine.game import Scenario
from ...rulebook.messages import counted
from ..orders import FORMS
from . import ordering
from .corrections import correct
from .questions import ByHand, ChanceQuestion, Pause, Question, Refusal
from .sequence import sequence
from .state import GameOver, GameState

ORDER, DROP, SET = "order", "drop", "set"
"""The verbs that answer no question, and are taken at any pause."""
CHOICES = "choices"
"""The verb that says how routine choices are made from here on. It is taken at any question."""


class LogEntry(NamedTuple):
    """A line of the log."""

    verb: str
    value: Any
    auto: bool = False
    """It followed from the entry before it, with no further word from the player."""


class GameLog:
    """The entries of a game so far, and the state and question that they lead to. A refused entry changes nothing."""

    def __init__(self, scenario: Scenario, edition: int = 2) -> None:
        self.log: list[LogEntry] = []
        self.question: Question | None
        """None once the game is over."""
        self.asked: list[Question] = []
        """The question that stood before each entry."""
        self._snapshots = {0: GameState(scenario, edition)}
        """The state at each pause, by the length of the log."""
        self.rewind(0)

    def enter(self, entry: LogEntry) -> None:
        question = self.question
        if question is None:
            raise Refusal("The game is over.")
        if entry.verb == question.verb:
            question.vet(entry.value)
        elif entry.verb not in _also_taken(question):
            raise Refusal(f"That cannot come here. {_wanted(question)}")
        try:
            if entry.verb == question.verb:
                self._send(entry.value)
            elif entry.verb == CHOICES:
                self.state.choices = entry.value
            else:
                self._amend(entry)
        except Refusal:
            self.rewind(len(self.log))
            raise
        self.log.append(entry)
        self.asked.append(question)
        if isinstance(self.question, Pause):
            self._snapshots[len(self.log)] = copy(self.state)

    def enter_all(self, entries: Iterable[LogEntry]) -> None:
        for entry in entries:
            self.enter(entry)

    def rewind(self, length: int) -> None:
        """Go back to when the log was so long."""
        self._snapshots = {at: state for at, state in self._snapshots.items() if at <= length}
        start = max(self._snapshots)
        again = self.log[start:length]
        del self.log[start:], self.asked[start:]
        self.state = copy(self._snapshots[start])
        self._play = sequence(self.state)
        self._send(None)
        self.enter_all(again)

    def default(self, seed: int) -> LogEntry:
        """The answer for a player who gives none.

        Dice hang on the seed, on what they are rolled for, and on how often that has been rolled for. So taking a move
        back, or doing something else first, does not change them.
        """
        question = self.question
        if question is None:
            raise Refusal("The game is over.")
        topic = question.topic if isinstance(question, ChanceQuestion) else ""
        answered = (one for one, entry in zip(self.asked, self.log, strict=True) if entry.verb == one.verb)
        times = sum(isinstance(one, ChanceQuestion) and one.topic == topic for one in answered)
        return LogEntry(question.verb, question.default(lambda thing: Random(f"{seed} {topic} {times} {thing}")))

    def _send(self, answer: object) -> None:
        try:
            self.question = self._play.send(answer)
        except StopIteration:
            self.question = None

    def _amend(self, entry: LogEntry) -> None:
        """An order is judged when its phase comes, since it may be legal only together with the next."""
        state = self.state
        if entry.verb == ORDER:
            state.orders = (*state.orders, entry.value)
        elif entry.verb == DROP:
            self._drop(entry.value)
        else:
            try:
                correct(state, entry.value)
            except GameOver:
                self.question = None
                return
        if isinstance(self.question, Pause):
            self._play = sequence(state)
            self._send(None)

    def _drop(self, indices: tuple[int, ...] | None) -> None:
        """None stands for all of this turn's."""
        state = self.state
        if indices is None:
            state.orders = tuple(order for order in state.orders if order.turn)
            return
        if wrong := [index for index in indices if not 0 <= index < len(state.orders)]:
            raise Refusal(f"There is no order {wrong[0] + 1}, with {counted(len(state.orders), 'order')} pending.")
        for index in sorted(set(indices)):
            state.tell(f"Withdrawn: {FORMS.describe(state.orders[index], None)}.")
        state.orders = tuple(order for index, order in enumerate(state.orders) if index not in indices)
        ordering.prune(state)


def _also_taken(question: Question) -> tuple[str, ...]:
    """The verbs that leave the question standing."""
    if isinstance(question, Pause):
        return CHOICES, ORDER, DROP, SET
    return (CHOICES, SET) if isinstance(question, ByHand) else (CHOICES,)


def _wanted(question: Question) -> str:
    if isinstance(question, Pause):
        return f"The game is waiting for orders, a correction, or `go: {question.phase}`."
    return f"The game is waiting for an answer (`{question.verb}`) to this: {question.text}"
