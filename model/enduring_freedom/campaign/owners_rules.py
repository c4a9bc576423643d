"""What the owner's procedures and incomes come to on average."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from ...chance.dice import Odds, mixed, summed
from ...engine.campaign import Upkeep
from ...engine.turn import Turn
from ...logic.evaluate import extreme, number
from ...rulebook.symbols import Piece
from ...rulebook.user_rules import EARNED, FORFEITED, Carry
from ..procedures.chances import Chances, Roll, Unknown, procedures_in
from ..procedures.tables import RANDOM, OwnerProcedure

_SIGNS = {EARNED: 1, FORFEITED: -1}


class Events(NamedTuple):
    """What the procedures that fall on no unit do in one turn."""

    points: float
    windfall: float
    """The points from those that happen once, or that the player may decline."""
    arrivals: float
    jihad: Odds[int]


def income(turn: Turn) -> float:
    """By house rules, as a turn ends."""
    weights = (one for carry in turn.rules.each(Carry) if not carry.restates for one in carry.weights)
    amounts = (turn.value(one.amount) * _SIGNS[one.tally] for one in weights if one.tally in _SIGNS)
    return float(sum(number(extreme(one, upper=False)) for one in amounts))


def events(turn: Turn) -> Events:
    """A procedure that hangs on a missing fact counts for nothing."""
    chances, points, windfall, arrivals, shifts = Chances(turn), 0.0, 0.0, 0.0, list[Odds[int]]()
    for procedure in (one for one in procedures_in(turn.rules) if one.each != "unit"):
        with suppress(Unknown):
            for roll in chances.rolls(procedure) * chances.times(procedure):
                if procedure.asks or procedure.once:
                    gain = float(chances.expected_np(roll))
                    windfall += max(gain, 0) if procedure.asks else gain
                    continue
                points += float(chances.expected_np(roll))
                outcomes = list(chances.every_outcome(roll))
                placed = (one for one in outcomes if one.result.zone == RANDOM)
                arrivals += float(sum(one.chance * chances.mean(one.result.islamists, roll) for one in placed))
                shifts += _shifts(chances, roll)
    return Events(points, windfall, arrivals, summed(shifts))


def _shifts(chances: Chances, roll: Roll) -> Iterator[Odds[int]]:
    if chances.takes_effect(sure := roll.procedure.result, roll):
        yield {round(chances.mean(sure.jihad, roll)): 1.0}
    if roll.procedure.rows:
        yield mixed((round(one.jihad), float(one.chance)) for one in chances.outcomes(roll))


def upkeep(turn: Turn, sorts: Mapping[Piece, Hashable], zones: Sequence[str]) -> dict[tuple[Piece, str], Upkeep]:
    """What the procedures for each unit would cost each piece in each zone. Its worth is counted in steps."""
    chances, sample = Chances(turn), {sort: piece for piece, sort in sorts.items()}
    found = dict.fromkeys(product(sample, zones), Upkeep())
    for procedure in (one for one in procedures_in(turn.rules) if one.each == "unit"):
        for sort, zone in found:
            with suppress(Unknown):
                if roll := chances.roll(procedure, sample[sort], zone):
                    points, steps = _cost(chances, procedure, roll)
                    found[sort, zone] = Upkeep(found[sort, zone].points + points, found[sort, zone].worth + steps)
    return {(piece, zone): found[sort, zone] for piece, sort in sorts.items() for zone in zones}


def sort_of(turn: Turn, piece: Piece) -> Hashable:
    """It is equal for pieces that those procedures treat alike."""
    procedures = [one for one in turn.rules.each(OwnerProcedure) if one.each == "unit"]
    results = (part for one in procedures for result in one.results for part in (result.when, result.np.number))
    read = (*(part for one in procedures for part in (one.when, one.modifier)), *results)
    return *(turn.read_of(turn.rules.expand(one), piece) for one in read), *Chances(turn).steps_lost(
        piece, outright=True
    )


def _cost(chances: Chances, procedure: OwnerProcedure, roll: Roll) -> Upkeep:
    assert roll.unit
    steps = {"": 0, "reduced": 1, "eliminated": len(chances.steps_lost(roll.unit, outright=True))}
    lost = sum(one.chance * steps[one.fate] for one in chances.every_outcome(roll))
    times = chances.times(procedure)
    return Upkeep(float(-times * chances.expected_np(roll)), float(times * lost))
