"""The single rolls that a turn's orders bring, as plain data and in words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...model.engine.dice.rolls import ChanceRange, Contribution, PendingRoll, pending_rolls
from ...model.engine.game import Scenario
from ...model.rulebook.clauses import bare
from ...model.rulebook.messages import capitalized, percent
from ...solvers.check.replay import Replay
from ..answers.dice import Modifier, Outcome, Roll
from .figures import known, needs_of


def rolls(scenario: Scenario, played: Replay) -> list[Roll]:
    """Illegal orders bring none."""
    found = []
    for elapsed in range(scenario.turns if played.verdict.verdict != "illegal" else 0):
        turn = scenario.board.turn + elapsed if scenario.turns > 1 else None
        found += [_roll(one, turn) for one in pending_rolls(played.verdict.trace, played.orders, elapsed)]
    return found


def modifiers(parts: Iterable[Contribution]) -> list[Modifier]:
    return [Modifier(bare(one.rule), one.name, known(one.amount)) for one in parts]


def signed(amount: float | None) -> str:
    return "?" if amount is None else f"{amount:+g}" if amount else "0"


def listing(parts: Sequence[Modifier]) -> str:
    """As in `+2 Gulf Ally units (7.1), -1 remainder (series)`."""
    return ", ".join(f"{signed(one.amount)} {one.name} ({one.rule})" for one in parts)


def _roll(pending: PendingRoll, turn: int | None) -> Roll:
    parts, drm, times = modifiers(pending.modifiers), known(pending.drm), known(pending.times)
    said = [
        "" if pending.certain else "If it is rolled.",
        "" if times == 1 else f"Rolled {'an unknown number of' if times is None else times} times.",
        f"DRM {signed(drm)}: {listing(parts)}." if parts else f"DRM {signed(drm)}." if drm != 0 else "",
        _sentence("; ".join(_in_words(one) for one in pending.chances if one.most)),
    ]
    outcomes = [
        Outcome(text, float(least) if least == most else None, float(least), float(most))
        for text, least, most in pending.chances
    ]
    needs, text = needs_of(pending.unknowns), " ".join(filter(None, said))
    return Roll(
        bare(pending.rule),
        pending.title,
        pending.place,
        turn,
        times,
        parts,
        drm,
        outcomes,
        pending.certain,
        needs,
        text,
    )


def _sentence(text: str) -> str:
    return text and f"{capitalized(text)}."


def _in_words(chance: ChanceRange) -> str:
    outcome, least, most = chance
    span = "?" if most - least == 1 else " to ".join(dict.fromkeys(percent(float(one)) for one in (least, most)))
    return f"{outcome}: {span}"
