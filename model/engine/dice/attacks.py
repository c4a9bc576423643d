"""An attack that is settled on a table of results: what a game must tell of one, and what a turn's orders bring."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from ...dataclass import dataclass
from ...logic.terms import FALSE, TRUE, Atom, Number, Term
from ...rulebook.orders import Kind, Order, binding_for
from ...rulebook.rolls import Diced, Quantity
from ...rulebook.symbols import PLACE, UNIT
from ..game import Goal, Scenario, rules_of
from ..judge import judge
from ..turn import Turn
from .rolls import Contribution


class TableResult(NamedTuple):
    """A cell of the table: the steps that each side loses, and whether the defenders retreat."""

    attacker: int
    defender: int
    retreat: bool

    def __str__(self) -> str:
        return f"{self.attacker or '-'}/{self.defender or '-'}{'R' if self.retreat else ''}"


class Modified(NamedTuple):
    """A quantity, and what each rule has added to it."""

    total: Term
    parts: tuple[Contribution, ...]


class TableColumn(NamedTuple):
    """A column of the table of results."""

    number: int
    ratio: str
    """Its heading in the row that is used, which may be blank."""


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """An attack, worked out as far as the facts allow. Each pair has the attackers first."""

    title: str
    place: str
    strengths: tuple[Modified, Modified]
    ratings: tuple[Modified, Modified]
    supports: tuple[Modified, Modified]
    row: str | None
    first: TableColumn | None
    shift: Modified
    final: TableColumn | None
    drm: Modified
    short_by: Number | None
    """The strength that the attackers lack for the next ratio."""
    chances: Mapping[TableResult, Fraction]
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


@dataclass(frozen=True, eq=False)
class AttackGoal(Goal):
    """A goal whose measure is 1 if an attack has the chance that is wanted."""

    lacks: tuple[Atom, ...] = ()
    """The missing facts that its odds plainly need. While it is unmet, they are asked for in place of any others."""


def attacks(turn: Turn) -> Iterator[tuple[Attack, str]]:
    """Each that the orders bring, with its place."""
    for attack in turn.rules.each(Attack):
        holds = turn.value(attack.read_as(attack.holds))
        yield from ((attack, at) for at in turn.board.places if turn.read(holds, {PLACE: at}) is not FALSE)


def could_join(scenario: Scenario, attack: Attack, place: str) -> Iterator[Order]:
    """The orders to attack the place, or to support that, which may be legal after the scenario's own."""
    steps, this_turn = scenario.game.steps, [one for one in scenario.orders if not one.turn]
    for kind in (*attack.kinds, *attack.helped_by):
        if not kind.names_unit:
            origins = (place, *scenario.board.neighbours(place)) if kind.sets_out else [None]
            yield from (Order(kind, None, (place,), origin=origin) for origin in origins)
            continue
        earlier = [one for one in this_turn if steps.index(one.kind.step) <= steps.index(kind.step)]
        turn = judge(rules_of(scenario), scenario.board, earlier, position=False).turn
        for piece, origin in ((piece, at) for at, pieces in turn.stock.items() for piece in pieces):
            own = turn.value(attack.own, {UNIT: piece}) is TRUE
            if own and turn.of_an_order(turn.rules.legal(kind, 1), binding_for(piece, origin, (place,))) is not FALSE:
                yield Order(kind, piece.name, (place,))
