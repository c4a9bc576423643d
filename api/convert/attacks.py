"""The attacks that a turn's orders bring on a Combat Results Table, as plain data and in words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ...model.engine.dice import attacks as engine
from ...model.engine.dice.attacks import Assessment, Modified, TableColumn
from ...model.engine.game import Scenario
from ...model.logic.terms import term
from ...solvers.check.replay import Replay
from ..answers.dice import Attack, Force, Modifier, Result
from .figures import known, needs_of
from .rolls import listing, modifiers, signed

_LEFT_OUT = "Of the series' own shifts and DRMs, only those under `combat` and `modifiers` are counted."


def attacks(scenario: Scenario, played: Replay) -> list[Attack]:
    """Illegal orders bring none."""
    found: list[Attack] = []
    for elapsed in range(scenario.turns if played.verdict.verdict != "illegal" else 0):
        turn, number = played.verdict.trace.turn.as_of(elapsed), scenario.board.turn + elapsed
        each = (attack.assess(turn, place) for attack, place in engine.attacks(turn))
        found += (answer_for(one, number if scenario.turns > 1 else None) for one in each)
    return found


def outlook(found: Assessment) -> dict[str, Any]:
    """The fields of an `AttackOutlook`. The results run from the attackers' best to their worst."""
    chances = found.chances
    ranked = sorted(chances, key=lambda one: (one.attacker - one.defender - one.retreat, not one.retreat, one.attacker))
    averages = {
        key: float(sum(result[at] * chance for result, chance in chances.items())) if chances else None
        for at, key in enumerate(("attacker_loses", "defender_loses", "retreat"))
    }
    return {
        "column": found.final and found.final.number,
        "column_ratio": found.final and found.final.ratio,
        "drm": known(found.drm.total),
        "results": [Result(str(one), *one, float(chances[one])) for one in ranked],
        **averages,
    }


def answer_for(found: Assessment, turn: int | None = None) -> Attack:
    attackers, defenders = map(_force, found.strengths, found.ratings, found.supports)
    answer = Attack(
        **outlook(found),
        title=found.title,
        place=found.place,
        turn=turn,
        attackers=attackers,
        defenders=defenders,
        row=found.row,
        ratio=found.first and found.first.ratio,
        first_column=found.first and found.first.number,
        short_by=None if found.short_by is None else known(term(found.short_by)),
        shift=known(found.shift.total),
        shifts=modifiers(found.shift.parts),
        modifiers=modifiers(found.drm.parts),
        lines=[],
        notes=[*found.notes, *([_LEFT_OUT] if found.chances else [])],
        needs=needs_of(found.unknowns),
        one_more=[],
    )
    answer.lines += _working(answer, found.final)
    return answer


def _force(strength: Modified, rating: Modified, support: Modified) -> Force:
    return Force(*_figure(strength), *_figure(rating), *_figure(support))


def _figure(found: Modified) -> tuple[float | None, list[Modifier]]:
    return known(found.total), modifiers(found.parts)


def _working(attack: Attack, final: TableColumn | None) -> Iterator[list[str]]:
    ours, theirs = attack.attackers, attack.defenders
    yield ["Strength", _against(ours.strength, ours.strength_modifiers, theirs.strength, theirs.strength_modifiers)]
    yield ["Best ER", _against(ours.er, ours.er_modifiers, theirs.er, theirs.er_modifiers)]
    if any(one.support != 0 or one.support_modifiers for one in (ours, theirs)):
        yield ["Support", _against(ours.support, ours.support_modifiers, theirs.support, theirs.support_modifiers)]
    row = f"on the {attack.row} row" if attack.row else "on an unknown row"
    short = f"; {attack.short_by:g} more strength would reach the next" if attack.short_by else ""
    if attack.ratio:
        yield ["Ratio", f"{attack.ratio} {row}, which is column {attack.first_column}{short}"]
    elif ours.strength is not None and theirs.strength:
        yield ["Ratio", f"{ours.strength / theirs.strength:.3g} to 1 {row}"]
    else:
        yield ["Ratio", f"? {row}"]
    shifts = ", ".join(f"{_columns(one.amount)} {one.name} ({one.rule})" for one in attack.shifts)
    yield ["Shifts", f"{_columns(attack.shift)}: {shifts}" if shifts else "none"]
    yield ["DRM", f"{signed(attack.drm)}: {listing(attack.modifiers)}" if attack.modifiers else "none"]
    yield ["Column", "?" if final is None else f"{final.number}" + (f", under {final.ratio}" if final.ratio else "")]


def _against(ours: float | None, by: Sequence[Modifier], theirs: float | None, theirs_by: Sequence[Modifier]) -> str:
    each = ((ours, by), (theirs, theirs_by))
    said = (("?" if one is None else f"{one:g}") + (f" (after {listing(why)})" if why else "") for one, why in each)
    return " against ".join(said)


def _columns(shift: float | None) -> str:
    return "?" if shift is None else f"{abs(shift):g}{'L' if shift < 0 else 'R'}" if shift else "0"
