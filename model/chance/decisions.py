"""A small run of choices and chances that a game declares, to be solved exactly."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol, TypeAlias, runtime_checkable

from ..logic.terms import Number

Payoff: TypeAlias = tuple[Number, ...]
"""More is better. A later figure only breaks ties in the averages of the earlier ones."""


class Result(NamedTuple):
    """One way for a move to turn out, and the state that it leads to."""

    text: str
    chance: Number
    state: Hashable
    words: tuple[str, ...] = ()
    """What a player can type to say that this came about, such as each roll of the die that brings it."""


class Move(NamedTuple):
    """A choice that is open to the player, whose result is left to chance."""

    text: str
    payoff: Payoff
    """What it brings at once, on average."""
    results: tuple[Result, ...]


class Stop(NamedTuple):
    """The choice to go no further, and what that brings."""

    text: str
    payoff: Payoff


class Decision(Protocol):
    """A small problem of what to try next: in each state the player stops, or makes a move with random results.

    The states must form no cycle, since the best policy is worked out backwards from the last of them.
    """

    @property
    def objective(self) -> str:
        """What the first figure of a payoff is."""

    @property
    def figures(self) -> tuple[str, ...]:
        """The name of each figure of a payoff. One whose name starts with a minus is shown negated."""

    @property
    def rule(self) -> str: ...

    @property
    def leaves_out(self) -> str: ...

    @property
    def verbs(self) -> tuple[str, ...]:
        """The orders that its moves stand for. It follows the book on those, and knows nothing of house rules."""

    @property
    def start(self) -> Hashable: ...

    def moves(self, state: Any) -> Iterable[Move]: ...

    def stop(self, state: Any) -> Stop | None:
        """None where stopping is not allowed."""


class Outcome(NamedTuple):
    """What some moves have come to."""

    corrections: Mapping[str, Any]
    """As `advance` takes them."""
    spent: Number


@runtime_checkable
class RecordedDecision(Decision, Protocol):
    """One whose results go into the file."""

    def outcome(self, state: Any, payoff: Payoff) -> Outcome:
        """Of the moves that led from the start to this state, whose payoffs add up to this."""
