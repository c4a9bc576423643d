"""What the owner's procedures and incomes come to on average."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce
from itertools import product
from operator import add
from typing import NamedTuple

from ...chance.dice import Odds, summed
from ...engine.campaign import Upkeep
from ...engine.in_force import Rules
from ...engine.turn import Turn
from ...logic.evaluate import atoms, extreme, number
from ...logic.terms import Term, if_, larger, linear, total
from ...rulebook.symbols import PLACE, Piece
from ...rulebook.user_rules import EARNED, FIRST_TURN, FORFEITED, Carry
from ..procedures.chances import MEAN_OF_A_DIE, ProcedureChances, ProcedureRoll, Unknown, procedures_in, totals
from ..procedures.tables import RANDOM, OwnerProcedure
from .event_odds import EventOdds, or_else_zero

_SIGNS = {EARNED: 1, FORFEITED: -1}


class Events(NamedTuple):
    """What the procedures that fall on no unit do in one turn."""

    points: float
    windfalls: Mapping[str, float]
    """The points from each that happens only once."""
    arrivals: float
    jihad: Odds[int]


def income(turn: Turn) -> float:
    """By house rules, as a turn ends."""
    return float(sum(number(extreme(turn.value(one), upper=False)) for one in _incomes(turn.rules)))


def _incomes(rules: Rules) -> list[Term]:
    weights = (one for carry in rules.each(Carry) if not carry.restates for one in carry.weights)
    return [one.amount * _SIGNS[one.tally] for one in weights if one.tally in _SIGNS]


def are_dated(rules: Rules) -> bool:
    """Whether any income, or any procedure that falls on no unit, reads the number of the turn."""
    procedures = [one for one in rules.each(OwnerProcedure) if one.each != "unit"]
    results = (part for one in procedures for it in one.results for part in (it.when, it.np.number, it.jihad.number))
    read = (*_incomes(rules), *results, *(part for one in procedures for part in (one.when, one.times, one.modifier)))
    return any(one.symbol is FIRST_TURN for one in atoms(*map(rules.expand, read)))


def open_income(turns: Sequence[Turn], zones: Sequence[str]) -> Term:
    """Over turns whose counts are a solver's. It leaves out what hangs on a route, and any modifier or `then`."""
    rules = turns[0].rules
    found = [turn.value(one) for turn in turns[:-1] for one in _incomes(rules)]
    for procedure in (one for one in procedures_in(rules) if one.each != "unit" and not one.trace):
        rows = ((procedure.result_for(rolled), p) for rolled, p in totals(procedure.dice).items())
        points = linear(
            (if_(procedure.when & one.when, one.np.number + one.np.dice * MEAN_OF_A_DIE, 0), p)
            for one, p in [(procedure.result, Fraction(1)), *rows]
        )
        each = [
            total(turn.value(points, {PLACE: at}) for at in (zones if procedure.each else [None])) for turn in turns
        ]
        if not procedure.once:
            found += each
        elif ProcedureChances(turns[0]).has_yet_to_happen(procedure):
            found.append(reduce(larger, each))
    return total(found)


def events(turn: Turn, turns: int) -> Events:
    """In an average one of so many turns. A procedure that hangs on a missing fact counts for nothing."""
    chances, points, arrivals, shifts = EventOdds(turn, turns), 0.0, 0.0, list[Odds[int]]()
    windfalls: dict[str, float] = {}
    for procedure in (one for one in procedures_in(turn.rules) if one.each != "unit"):
        with suppress(Unknown):
            for roll in chances.rolls(procedure) * chances.times(procedure):
                if procedure.asks or procedure.once:
                    gain = float(chances.expected_np(roll))
                    gain = max(gain, 0) if procedure.asks else gain
                    if procedure.once:
                        windfalls[procedure.rule] = windfalls.get(procedure.rule, 0) + gain
                    else:
                        points += gain
                    continue
                points += float(chances.expected_np(roll))
                outcomes = list(chances.every_outcome(roll))
                placed = (one for one in outcomes if one.result.zone == RANDOM)
                arrivals += float(sum(one.chance * chances.mean(one.result.islamists, roll) for one in placed))
                shifts += _shifts(chances, roll)
    return Events(points, windfalls, arrivals, summed(shifts))


def _shifts(chances: ProcedureChances, roll: ProcedureRoll) -> Iterator[Odds[int]]:
    if chances.takes_effect(sure := roll.procedure.result, roll):
        always = chances.outcome(roll, sure)
        yield or_else_zero([(round(always.jihad), float(always.chance))])
    if roll.procedure.rows:
        yield or_else_zero((round(one.jihad), float(one.chance)) for one in chances.outcomes(roll))


def upkeep(turn: Turn, sorts: Mapping[Piece, Hashable], zones: Sequence[str]) -> dict[tuple[Piece, str], Upkeep]:
    """What the procedures for each unit would cost each piece in each zone. Its worth is counted in steps."""
    chances, sample = ProcedureChances(turn), {sort: piece for piece, sort in sorts.items()}
    found = dict.fromkeys(product(sample, zones), Upkeep())
    for procedure in (one for one in procedures_in(turn.rules) if one.each == "unit"):
        for sort, zone in found:
            with suppress(Unknown):
                if roll := chances.roll(procedure, sample[sort], zone):
                    found[sort, zone] = Upkeep(*map(add, found[sort, zone], _cost(chances, procedure, roll)))
    return {(piece, zone): found[sort, zone] for piece, sort in sorts.items() for zone in zones}


def sort_of(turn: Turn, piece: Piece) -> Hashable:
    """It is equal for pieces that those procedures treat alike."""
    procedures = [one for one in turn.rules.each(OwnerProcedure) if one.each == "unit"]
    results = (part for one in procedures for result in one.results for part in (result.when, result.np.number))
    read = (*(part for one in procedures for part in (one.when, one.modifier)), *results)
    return *(turn.read_of(turn.rules.expand(one), piece) for one in read), *ProcedureChances(turn).steps_lost(
        piece, outright=True
    )


def _cost(chances: ProcedureChances, procedure: OwnerProcedure, roll: ProcedureRoll) -> Upkeep:
    assert roll.unit
    steps = {"": 0, "reduced": 1, "eliminated": len(chances.steps_lost(roll.unit, outright=True))}
    times, outcomes = chances.times(procedure), list(chances.every_outcome(roll))
    lost = sum(one.chance * steps[one.fate] for one in outcomes)
    fates = (min(times * sum(one.chance for one in outcomes if one.fate == it), 1) for it in ("reduced", "eliminated"))
    return Upkeep(float(-times * chances.expected_np(roll)), float(times * lost), *map(float, fates))
