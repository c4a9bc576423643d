"""The odds of the owner's procedures that fall on no unit, such as Jihad events, over the turns that remain."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction

from ...chance.dice import Odds, mixed
from ...engine.turn import Turn
from ...logic.caching import cached_method
from ..procedures.chances import (
    MEAN_OF_A_DIE,
    ProcedureChances,
    ProcedureRoll,
    RollOutcome,
    Unknown,
    procedure_named,
    procedures_in,
    totals,
)
from ..procedures.tables import OwnerProcedure, Result
from ..rules.netwar_points import MOST_NP

_NEGLIGIBLE = 1e-7


class EventOdds(ProcedureChances):
    """The chances in an average one of so many turns. A result that can happen only once is spread over them all."""

    def __init__(self, turn: Turn, turns: int) -> None:
        super().__init__(turn)
        self._turns = turns

    def outcome(self, roll: ProcedureRoll, result: Result, chance: Fraction = Fraction(1)) -> RollOutcome:
        if result.once and roll.procedure.at and (tries := self._tries(roll.procedure)) > 1:
            chance = Fraction(1 - float(1 - chance) ** tries) / tries
        return super().outcome(roll, result, chance)

    def points(self, with_once: bool) -> Odds[int]:
        """The odds of the NP that one turn's events bring. All that can happen only once counts if `with_once`."""
        found = []
        for procedure in procedures_in(self.turn.rules):
            if procedure.each != "unit" and (with_once or not procedure.once):
                with suppress(Unknown):
                    taken = [one for one in self.rolls(procedure) if not procedure.asks or self.expected_np(one) > 0]
                    found += [self._points_of(one) for one in taken] * self.times(procedure)
                    found += self._once_only(taken[0]) if taken and with_once else ()
        return _total(found)

    def _once_only(self, roll: ProcedureRoll) -> Iterator[Odds[int]]:
        """The points from each result that can happen only once, over all the turns."""
        for one in (one for one in self.every_outcome(roll) if one.result.once):
            chance = float(one.chance * self._tries(roll.procedure))
            yield or_else_zero((points, chance * p) for points, p in self._brought(roll, one).items())

    @cached_method
    def _tries(self, procedure: OwnerProcedure) -> int:
        return self.times(procedure) * len(self.rolls(procedure)) * (1 if procedure.once else self._turns)

    @cached_method
    def _points_of(self, roll: ProcedureRoll) -> Odds[int]:
        """By one roll, but for the results that `_once_only` counts."""
        sure = roll.procedure.result
        always = [self.outcome(roll, sure)] if self.takes_effect(sure, roll) else []
        table = self.outcomes(roll) if roll.procedure.rows else []
        return _total(
            or_else_zero(
                (points, float(one.chance) * p)
                for one in outcomes
                if not (one.result.once and roll.procedure.at)
                for points, p in self._brought(roll, one).items()
            )
            for outcomes in (always, table)
        )

    def _brought(self, roll: ProcedureRoll, outcome: RollOutcome) -> Odds[int]:
        """By one result, with its own dice and the procedures that follow from it."""
        dice = outcome.result.np.dice
        fixed, sign = round(outcome.np - dice * MEAN_OF_A_DIE), 1 if dice > 0 else -1
        parts: list[Odds[int]] = [{fixed + sign * rolled: float(p) for rolled, p in totals(abs(dice)).items()}]
        for later in (procedure_named(self.turn.rules, rule) for rule in outcome.result.then):
            parts += [self._points_of(one) for one in self.following(later, roll)] * self.times(later)
        return _total(parts)


def or_else_zero(outcomes: Iterable[tuple[int, float]]) -> Odds[int]:
    """The odds of these outcomes, with any chance that they leave over given to 0."""
    odds = mixed(outcomes)
    return mixed([*odds.items(), (0, max(1 - sum(odds.values()), 0))])


def _total(parts: Iterable[Odds[int]]) -> Odds[int]:
    """The odds of a sum of NP, which can count for no more than the length of the track."""
    found = {0: 1.0}
    for part in parts:
        sums = ((one + other, p * q) for one, p in found.items() for other, q in part.items())
        found = mixed((min(max(points, -MOST_NP), MOST_NP), p) for points, p in sums if p > _NEGLIGIBLE)
    return found
