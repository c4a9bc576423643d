"""The rolls of the owner's procedures that a turn faces, as its orders leave the board."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...engine.dice.risks import Possibility, Risk
from ...engine.turn import Turn
from ...rulebook.symbols import Piece
from .chances import ProcedureChances, RollOutcome, Unknown, procedures_in
from .tables import NO_EFFECT, OwnerProcedure, Point


def risks(turn: Turn) -> Iterator[Risk]:
    """In the order of play. A roll that can have no effect is left out."""
    chances = ProcedureChances(turn)
    only = Point.ADMIN if chances.board.position.phase == "Admin" else None
    for procedure in procedures_in(turn.rules, only):
        yield from filter(None, (_risk(chances, procedure, *one) for one in chances.candidates(procedure)))


def _risk(chances: ProcedureChances, procedure: OwnerProcedure, piece: Piece | None, zone: str | None) -> Risk | None:
    risk = Risk(
        rule=procedure.rule,
        name=procedure.name,
        stand_in=procedure.stand_in,
        unit=piece.name if piece else None,
        place=zone,
        optional=bool(procedure.asks),
        dice=procedure.dice,
    )
    try:
        if not ((roll := chances.roll(procedure, piece, zone)) and (times := chances.times(procedure))):
            return None
        found: dict[str, Possibility] = {}
        for one in (one for one in chances.every_outcome(roll) if one.result is not NO_EFFECT):
            # Rows that come to the same are one possibility, as when a reduction and an elimination both eliminate.
            label = f"{'always ' if one.result is procedure.result else ''}{_in_words(one)}"
            _, chance, points = found.get(label, (label, 0, 0))
            mean = (chance * points + one.chance * one.np) / (chance + one.chance)
            found[label] = Possibility(_in_words(one), chance + one.chance, mean)
        known = replace(risk, times=times, modifier=roll.modifier, points=chances.expected_np(roll))
        invented = any(_costs_a_stand_in(chances, piece, one) for one in chances.every_outcome(roll))
        return replace(known, possibilities=tuple(found.values()), points_stand_in=invented) if found else None
    except Unknown as unknown:
        return replace(risk, unknowns=unknown.facts)


def _costs_a_stand_in(chances: ProcedureChances, piece: Piece | None, outcome: RollOutcome) -> bool:
    if not (piece and outcome.fate and outcome.result.scores):
        return False
    steps = chances.steps_lost(piece, outright=outcome.fate == "eliminated")
    return not chances.board.components.charts.stand_ins.isdisjoint(steps)


def _in_words(outcome: RollOutcome) -> str:
    """What becomes of the unit is said as it falls out for this one."""
    text = outcome.result.text
    return text.replace("reduce the unit", outcome.fate).replace("eliminate the unit", outcome.fate)
