"""What the owner's procedures and incomes come to on average."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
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


def upkeep(
    turn: Turn, pieces: Sequence[Piece], zones: Sequence[str], step_worth: Sequence[float]
) -> dict[tuple[Piece, str], Upkeep]:
    """What the procedures for each unit would cost each of these pieces in each zone."""
    chances, found = Chances(turn), dict[tuple[Piece, str], Upkeep]()
    for procedure in (one for one in procedures_in(turn.rules) if one.each == "unit"):
        for piece, worth in zip(pieces, step_worth, strict=True):
            by_modifier: dict[int, Upkeep] = {}
            for zone in zones:
                with suppress(Unknown):
                    if roll := chances.roll(procedure, piece, zone):
                        if roll.modifier not in by_modifier:
                            by_modifier[roll.modifier] = _cost(chances, procedure, roll, worth)
                        cost, before = by_modifier[roll.modifier], found.get((piece, zone), Upkeep())
                        found[piece, zone] = Upkeep(before.points + cost.points, before.worth + cost.worth)
    return found


def _cost(chances: Chances, procedure: OwnerProcedure, roll: Roll, step_worth: float) -> Upkeep:
    assert roll.unit
    steps = {"": 0, "reduced": 1, "eliminated": len(chances.steps_lost(roll.unit, outright=True))}
    lost = sum(one.chance * steps[one.fate] for one in chances.every_outcome(roll))
    times = chances.times(procedure)
    return Upkeep(float(-times * chances.expected_np(roll)), float(times * lost) * step_worth)
