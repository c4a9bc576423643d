"""An owner's procedures on a given board: who rolls, with what modifier, and the exact chance of each result."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ...chance.dice import FACES
from ...engine.in_force import Rules
from ...engine.turn import Turn
from ...logic.evaluate import atoms, number, substitute
from ...logic.terms import FALSE, TRUE, ZERO, Atom, Const, Term, term
from ...rulebook.symbols import PLACE, UNIT, Piece
from .. import facts
from ..board import Board
from ..vocabulary import unit
from .tables import DISTANCE, NO_EFFECT, THE_UNIT, Amount, OwnerProcedure, Point, Result, Trace
from .tracing import Tracer

MOST_TIMES = 20
_LARGEST_AMOUNT = 99
MEAN_OF_A_DIE = Fraction(sum(FACES), len(FACES))


class Unknown(Exception):
    """What a procedure does hangs on these facts, which nobody has given."""

    def __init__(self, facts: tuple[Atom, ...]) -> None:
        super().__init__()
        self.facts = facts


class ProcedureRoll(NamedTuple):
    """A procedure, as it falls on one unit, on one zone, or on the whole game."""

    procedure: OwnerProcedure
    unit: Piece | None = None
    zone: str | None = None
    modifier: int = 0


class RollOutcome(NamedTuple):
    """One result of a roll. Its figures are averages if it rolls dice of its own, and leave out what `then` follows."""

    chance: Fraction
    result: Result
    np: Fraction
    """With what the loss of the roll's own unit costs."""
    jihad: Fraction
    fate: str
    """Of the roll's own unit: `reduced`, `eliminated`, or nothing."""


def procedures_in(rules: Rules, at: Point | None = None) -> list[OwnerProcedure]:
    """Those at one point of the sequence of play, or all that have a point, in the order in which they are played."""
    every = rules.each(OwnerProcedure)
    return [one for point in ([at] if at else Point) for one in every if one.at is point]


def procedure_named(rules: Rules, rule: str) -> OwnerProcedure:
    return next(one for one in rules.each(OwnerProcedure) if one.rule == rule)


@cache
def totals(dice: int) -> dict[int, Fraction]:
    """The chance of each total."""
    if not dice:
        return {0: Fraction(1)}
    found: dict[int, Fraction] = {}
    for total, chance in totals(dice - 1).items():
        for face in FACES:
            found[total + face] = found.get(total + face, 0) + chance / len(FACES)
    return found


class ProcedureChances:
    """Reads procedures against a turn as it stands, which must not change meanwhile. Any method can raise `Unknown`."""

    def __init__(self, turn: Turn) -> None:
        assert isinstance(turn.board, Board)
        self.turn, self.board = turn, turn.board
        self._tracers: dict[Trace, Tracer] = {}
        self._averages: dict[ProcedureRoll, Fraction] = {}

    def times(self, procedure: OwnerProcedure) -> int:
        """How often it is carried out this turn."""
        if procedure.once and not self.has_yet_to_happen(procedure):
            return 0
        return min(max(self.whole(procedure.times, ProcedureRoll(procedure)), 0), MOST_TIMES)

    def has_yet_to_happen(self, procedure: OwnerProcedure) -> bool:
        return procedure.rule not in self.board.position.happened

    def candidates(self, procedure: OwnerProcedure) -> list[tuple[Piece | None, str | None]]:
        """Each unit and zone that it may fall on, in the order of the map."""
        zones = self.board.components.zones
        if procedure.each == "unit":
            return [(piece, zone) for zone in zones for piece in self.units_in(zone)]
        return [(None, zone) for zone in zones] if procedure.each else [(None, None)]

    def units_in(self, place: str) -> list[Piece]:
        return sorted((one for one, count in self.turn.stock.get(place, {}).items() if count is not ZERO), key=str)

    def rolls(self, procedure: OwnerProcedure) -> list[ProcedureRoll]:
        """Those that one pass of the procedure calls for."""
        return list(filter(None, (self.roll(procedure, *one) for one in self.candidates(procedure))))

    def roll(
        self, procedure: OwnerProcedure, piece: Piece | None = None, zone: str | None = None
    ) -> ProcedureRoll | None:
        """None if the unit or the zone does not meet the condition. The unit need not really be in the zone."""
        roll = ProcedureRoll(procedure, piece, zone)
        if not self.holds(procedure.when, roll):
            return None
        return roll._replace(modifier=self.whole(procedure.modifier, roll))

    def outcomes(self, roll: ProcedureRoll) -> list[RollOutcome]:
        """Those of its table, whose chances add up to one. The procedure's own `result` is no part of them."""
        chances: Counter[Result] = Counter()
        for total, chance in totals(roll.procedure.dice).items():
            result = roll.procedure.result_for(total + roll.modifier)
            chances[result if self.takes_effect(result, roll) else NO_EFFECT] += chance  # type: ignore[assignment]
        return [self.outcome(roll, result, Fraction(chance)) for result, chance in chances.items()]

    def outcome(self, roll: ProcedureRoll, result: Result, chance: Fraction = Fraction(1)) -> RollOutcome:
        np, fate = self.mean(result.np, roll), ""
        if roll.unit and THE_UNIT in (result.reduce, result.eliminate):
            steps = self.steps_lost(roll.unit, outright=result.eliminate == THE_UNIT)
            fate = "reduced" if steps == ["reduction"] else "eliminated"
            awards = (self.board.components.charts.np[one] for one in steps if result.scores)
            np -= sum(one.points + one.dice * MEAN_OF_A_DIE for one in awards)
        return RollOutcome(chance, result, np, self.mean(result.jihad, roll), fate)

    def every_outcome(self, roll: ProcedureRoll) -> Iterator[RollOutcome]:
        """The procedure's own `result`, which is certain, and then those of its table."""
        if (sure := roll.procedure.result) is not NO_EFFECT and self.takes_effect(sure, roll):
            yield self.outcome(roll, sure)
        yield from self.outcomes(roll) if roll.procedure.rows else ()

    def expected_np(self, roll: ProcedureRoll) -> Fraction:
        """What one roll brings on average, with the procedures that follow from it, all read on this one board."""
        if roll in self._averages:
            return self._averages[roll]
        found = Fraction(0)
        for one in self.every_outcome(roll):
            following = (procedure_named(self.turn.rules, rule) for rule in one.result.then)
            later = (self.times(it) * self.expected_np(each) for it in following for each in self.following(it, roll))
            found += one.chance * (one.np + sum(later))
        self._averages[roll] = found
        return found

    def following(self, procedure: OwnerProcedure, after: ProcedureRoll) -> list[ProcedureRoll]:
        """The rolls of a procedure that a result leads to. After a roll for a unit or a zone, it keeps to that one."""
        each = self.candidates(procedure)
        kept = [
            (piece, zone)
            for piece, zone in each
            if None in (zone, after.zone) or zone == after.zone
            if piece is None or after.unit is None or piece.name == after.unit.name
        ]
        return list(filter(None, (self.roll(procedure, *one) for one in kept)))

    def steps_lost(self, piece: Piece, outright: bool) -> list[str]:
        """21.3, 4.2: the entries of the NetWar Points Table for a hit on a unit, or for its loss `outright`."""
        last = "ally" if self.turn.value(unit.northern_alliance, {UNIT: piece}) is TRUE else "elimination"
        if self.turn.value(unit.two_step & ~unit.reduced, {UNIT: piece}) is TRUE:
            return ["reduction", last] if outright else ["reduction"]
        return [last]

    def takes_effect(self, result: Result, roll: ProcedureRoll) -> bool:
        spent = result.once and self.board.fact(facts.HAPPENED, (result.name,))
        return not spent and self.holds(result.when, roll)

    def mean(self, amount: Amount, roll: ProcedureRoll) -> Fraction:
        return self.without_dice(amount, roll) + amount.dice * MEAN_OF_A_DIE

    def without_dice(self, amount: Amount, roll: ProcedureRoll) -> int:
        return min(max(self.whole(amount.number, roll), -_LARGEST_AMOUNT), _LARGEST_AMOUNT)

    def holds(self, condition: Term, roll: ProcedureRoll) -> bool:
        return condition is not FALSE and self._read(condition, roll) is TRUE

    def whole(self, amount: Term, roll: ProcedureRoll) -> int:
        """A part of a point is rounded down."""
        return math.floor(number(self._read(amount, roll)))

    def _read(self, subject: Term, roll: ProcedureRoll) -> Term:
        """Where missing facts leave a route's length open, a term is known if every such length gives the same."""
        if isinstance(subject, Const):
            return subject
        binding, trace, unknowns = {UNIT: roll.unit, PLACE: roll.zone}, roll.procedure.trace, tuple[Atom, ...]()
        cases = [subject]
        if trace and roll.zone and DISTANCE(PLACE) in atoms(subject):
            least, most, unknowns = self._tracers.setdefault(trace, Tracer(self.turn, trace)).distance(roll.zone)
            cases = [substitute(subject, {DISTANCE(PLACE): term(steps)}) for steps in range(least, most + 1)]
        found, *others = dict.fromkeys(self.turn.value(one, binding) for one in dict.fromkeys(cases))
        if others or not isinstance(found, Const):
            raise Unknown((*atoms(found, *others), *(unknowns if others else ())))
        return found
