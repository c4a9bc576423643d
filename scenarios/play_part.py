"""The optional part of a game that `play` asks, and what it answers. The answers' fields are JSON keys."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, Protocol

from ..model.dataclass import dataclass
from ..model.logic.terms import Atom
from .record import LogLine, Record, RecordFile
from .text.errors import InputError
from .text.source import Items, Node


class FactsMissing(InputError):
    """The game cannot go on until these are looked up."""

    facts: Sequence[Atom] = ()


@dataclass
class Prompt:
    """The question that the game waits on."""

    kind: str
    """`go` before a phase, `choose`, or one that is left to chance: `roll`, or another that the game names."""
    text: str
    count: int
    """How many items the answer has; for a choice, at most."""
    options: list[str]
    suggested: list[str]
    least: int = 0
    """How many options a choice takes at least."""
    details: list[str] = field(default_factory=list)
    """A few words on each option, or on none."""
    takes_corrections: bool = False
    """The position can be corrected before it is answered."""
    in_order: bool = False
    """The order of the answer counts."""
    routine: bool = False
    """It is one of the choices that are not asked when `choices` is `suggested`."""


@dataclass
class StoryLine:
    """One thing that has happened in a game, and when."""

    turn: int
    phase: str
    text: str


@dataclass(kw_only=True)
class PlayState:
    """How a game stands."""

    turn: int
    phase: str
    np: int
    np_forfeited: int
    """Won when the track was already at its top."""
    jihad: int | None
    result: str | None
    question: Prompt | None
    """None once the game is over."""
    choices: str | None
    """`ask` or `suggested`: how routine choices are made. Until the player says, the suggestion is taken."""
    takes_orders: bool
    """It stands before a phase for which orders can be given."""
    position: dict[str, Any]
    orders: list[dict[str, object]]
    pending: list[StoryLine]
    """Those orders in words, each with its turn and phase."""
    news: list[StoryLine]
    """What the call has added to the story."""


class Playthrough(Protocol):
    """A game that is kept in step with its record. Each input is taken and saved whole, or raises `InputError`."""

    record: Record
    file: RecordFile | None
    notes: Sequence[str]
    """Those on its start, as that is played."""

    def state(self, told: int) -> PlayState:
        """Its news is the story after so many lines."""

    def story_length(self) -> int: ...

    def scenario(self) -> dict[str, Any]:
        """The game as it stands, in a file's form. It shows no more than a player may see."""

    def resume(self) -> None:
        """Go on as far as no input is needed, and save."""

    def answer(self, given: str | Sequence[object] | None) -> None: ...

    def finish_turn(self, ask: bool) -> None: ...

    def reorder(self, drop: Sequence[int] | None, add: Items) -> None:
        """Withdraw these pending orders, or with None all of this turn's, and give those if they are legal."""

    def orders_to_plan_around(self) -> list[dict[str, object]]:
        """This turn's pending orders. It refuses if no more can be given."""

    def take_plan(self, orders: Items) -> None:
        """Take the planner's orders in place of this turn's pending ones."""

    def correct(self, correction: Node) -> None: ...

    def set_choices(self, how: str) -> None:
        """From now on `ask` routine choices, or take what is `suggested`. It is no input, so `go_to` keeps it."""

    def go_to(self, log: Sequence[LogLine]) -> None:
        """Make the log this one, which the game has had before or which begins the one that it has."""


@dataclass(frozen=True)
class PlayWording:
    """The game's own words for the prompt and the page."""

    currency: str
    example_order: str
    example_components: str
    example_correction: str
    other_corrections: str
    """The keys that the example does not show."""
    routine_choices: str
    """What the setting `choices` covers."""
    chances: Mapping[str, tuple[str, str]]
    """For each kind of question that is left to chance: its verb, such as `roll`, and any hint on how to answer."""
    tracks: Callable[[PlayState], list[str]]
    """How the tracks stand, other than the turn and the funds."""
    position: Callable[[Mapping[str, Any]], list[list[str]]]
    """A written position as rows of a place and what is there."""


@dataclass(frozen=True)
class PlayPart:
    """How a game is played from its record, and the words in which it is told."""

    verbs: Sequence[str]
    """Those of a record's log."""
    replay: Callable[[Record, RecordFile | None], Playthrough]
    correction_between: Callable[[Mapping[str, Any], Mapping[str, Any]], dict[str, Any]]
    """The correction that makes one written position of another."""
    notes: Sequence[str]
    """What the play assumes."""
    wording: PlayWording
