"""An attack that is settled on a table of results: what a game must tell of one, and what a turn's orders bring."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ..logic.terms import FALSE, TRUE, Atom, Number, Term
from ..rulebook.orders import Kind
from ..rulebook.rolls import Diced, Quantity
from ..rulebook.symbols import PLACE
from .rolls import Part
from .turn import Turn


class Result(NamedTuple):
    """A cell of the table: the steps that each side loses, and whether the defenders retreat."""

    attacker: int
    defender: int
    retreat: bool

    def __str__(self) -> str:
        return f"{self.attacker or '-'}/{self.defender or '-'}{'R' if self.retreat else ''}"


class Sum(NamedTuple):
    """A quantity, and what each rule has added to it."""

    total: Term
    parts: tuple[Part, ...]


class Column(NamedTuple):
    number: int
    ratio: str
    """Its heading in the row that is used, which may be blank."""


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """An attack, worked out as far as the facts allow. Each pair has the attackers first."""

    title: str
    place: str
    strengths: tuple[Sum, Sum]
    ratings: tuple[Sum, Sum]
    supports: tuple[Sum, Sum]
    row: str | None
    first: Column | None
    shift: Sum
    final: Column | None
    drm: Sum
    short_by: Number | None
    """The strength that the attackers lack for the next ratio."""
    chances: Mapping[Result, Fraction]
    """Empty unless all is known."""
    notes: tuple[str, ...]
    unknowns: tuple[Atom, ...]
    """The missing facts to look up next."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Attack(Diced):
    """One sort of attack, by one side, on any place where it holds. Its `kinds` are the orders to attack."""

    side: str
    own: Term = TRUE
    """Of a unit: it is on that side."""
    helped_by: tuple[Kind, ...] = ()
    """The orders to support it."""
    open_to: tuple[Quantity, ...] = ()
    """The support, of either side, that orders can add to."""

    def assess(self, turn: Turn, place: str, one_more: Quantity | None = None) -> Assessment:
        """Perhaps with one more point of some quantity than the orders give it."""
        raise NotImplementedError


def attacks(turn: Turn) -> Iterator[tuple[Attack, str]]:
    """Each that the orders bring, with its place."""
    for attack in turn.rules.each(Attack):
        holds = turn.value(attack.read_as(attack.holds))
        yield from ((attack, at) for at in turn.board.places if turn.read(holds, {PLACE: at}) is not FALSE)
