"""Procedures that lead to one another, and whether play would ever come to the end of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from ....model.enduring_freedom.procedures.chances import MOST_TIMES
from ....model.enduring_freedom.procedures.tables import OwnerProcedure, Result

MAX_CHAIN = 10
MAX_ROLLS = 10_000
_SUBJECTS = 30
"""About how many units or zones a procedure can fall on."""


def endless(procedures: Sequence[OwnerProcedure]) -> Iterator[tuple[str, str]]:
    """The id of the first procedure that leads in a circle or too far, if any does, and a message."""
    by_id = {one.rule: one for one in procedures}
    following = {rule: {other for result in one.results for other in result.then} for rule, one in by_id.items()}
    try:
        last_first = list(TopologicalSorter(following).static_order())
    except CycleError as cycle:
        advice = "Remove one `then`. To repeat a procedure, give it `times`."
        yield cycle.args[1][0], f"These procedures would never end: {' to '.join(reversed(cycle.args[1]))}. {advice}"
        return
    length: dict[str, int] = {}
    rolls: dict[str, float] = {}
    """The most that one can bring, for each unit or zone that it falls on."""

    def after(procedure: OwnerProcedure, result: Result) -> float:
        spread = 1 if procedure.each or result.zone else _SUBJECTS
        return sum(rolls[rule] * (spread if by_id[rule].each else 1) for rule in result.then)

    for one in (by_id[rule] for rule in last_first):
        length[one.rule] = 1 + max((length[rule] for rule in following[one.rule]), default=0)
        on_the_table = max((after(one, row.result) for row in one.rows), default=0)
        rolls[one.rule] = float(min(max(one.times.high, 1), MOST_TIMES)) * (1 + after(one, one.result) + on_the_table)
        if length[one.rule] > MAX_CHAIN:
            yield one.rule, f"Procedure {one.rule} starts a chain of `then` that is over {MAX_CHAIN} long. Shorten it."
            return
        if rolls[one.rule] > MAX_ROLLS:
            advice = "Remove a `then`, or bound a `times`, as in min(2, ...)."
            yield one.rule, f"Procedure {one.rule} could lead to over {MAX_ROLLS:,} rolls. {advice}"
            return
