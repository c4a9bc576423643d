"""Orders, and what each kind of order does to the board."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import field

from ..dataclass import dataclass
from ..logic.terms import Term
from .symbols import ORIGIN, UNIT, Mark, Piece, Role, Step, Tally, path_roles


@dataclass(frozen=True, eq=False)
class Weight:
    """An amount that each order adds to a tally: at the place in this role or, with no role, overall."""

    tally: Tally
    role: Role | None
    amount: Term


@dataclass(frozen=True, eq=False)
class Passage:
    """When a move goes without saying, as that of troops aboard a ship does.

    Once the orders of its step are done, each unit that has had none and is `left_behind` makes the move, to where the
    first `carrier` from its place has gone.
    """

    carrier: Term
    """Of a unit."""
    left_behind: Term
    """Of a unit and its origin, as things stand now."""


@dataclass(frozen=True, eq=False)
class Kind:
    """A kind of order, with its effects: a verb, with a choice for each of its parameters. `Forms` declares these.

    An order either names a unit or has a count. Its path is the places that it names: none, one, or for a `walks`
    order any number. One that `sets_out` moves a count of nameless counters, and says from where.
    """

    name: str
    step: Step
    names_unit: bool = True
    aimed: bool = True
    walks: bool = False
    sets_out: bool = False
    counted: bool = True
    """Without a unit, one order can be for any number."""
    singly: bool = False
    """A plan writes an order for each counter, and never one with a count."""
    moves: bool = False
    """The unit ends at the target."""
    sends_to: str | None = None
    """The unit ends here, whatever the order says."""
    passage: Passage | None = None
    """When a file need not write it."""
    gains: tuple[Mark, ...] = ()
    loses: tuple[Mark, ...] = ()
    adds: tuple[Weight, ...] = ()
    arguments: Mapping[str, str | int | bool] = field(default_factory=dict)
    """Its choice for each parameter of its verb."""
    wording: Mapping[str, str] = field(default_factory=dict)
    """Those choices as a sentence has them."""

    def __repr__(self) -> str:
        return self.name

    def fill(self, text: str) -> str:
        """The text with its blanks for parameters, and for `step`, filled in. Any others are left."""
        for name, words in (*self.wording.items(), ("step", self.step.name)):
            text = text.replace(f"{{{name}}}", words)
        return text

    def becomes(self, piece: Piece) -> Piece:
        """The piece, with the marks that it bears after such an order."""
        marks = piece.marks - {mark.name for mark in self.loses} | {mark.name for mark in self.gains}
        return Piece(piece.name, marks)

    def destination(self, origin: str, path: tuple[str, ...]) -> str:
        """Where the unit ends."""
        return path[-1] if self.moves else self.sends_to or origin


@dataclass(frozen=True)
class Order:
    """One order, as a file gives it or a plan proposes it."""

    kind: Kind
    unit: str | None = None
    path: tuple[str, ...] = ()
    count: int = 1
    turn: int = 0
    """How many turns after the position's own it is given."""
    origin: str | None = None
    """For a kind that `sets_out`."""


def binding_for(piece: Piece | None, origin: str | None, path: tuple[str, ...]) -> dict[Role, Hashable]:
    """The things that fill an order's roles."""
    binding: dict[Role, Hashable] = dict(zip(path_roles(len(path)), path, strict=True))
    if piece is not None:
        return {UNIT: piece, ORIGIN: origin, **binding}
    return binding if origin is None else {ORIGIN: origin, **binding}
