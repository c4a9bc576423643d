"""4.2: what each event does to the NP, by the NetWar Points Table."""

from __future__ import annotations

from ...chance.dice import Event, mean
from ...engine.campaign import CAP, COLLATERAL, INCOME, KILLS, LOSSES, PLACES, SPENDING, STAKES, UNITS
from ..charts import Award, Charts
from ..rules.special_counters import DICE_AT_STAKE
from .forces import Eliminated, Killed, Reduced
from .procedure import Stake
from .rolls import COLLATERAL_DAMAGE

PARTS = {
    KILLS: "NP for eliminating Islamists",
    PLACES: "NP for the zones held",
    STAKES: "NP from rescue missions and terror spectaculars",
    INCOME: "NP from your own procedures and incomes",
    SPENDING: "NP that orders cost, now and later",
    LOSSES: "NP for units reduced or eliminated",
    COLLATERAL: "NP for collateral damage",
    UNITS: "an allowance for going on with units that have been hit",
    CAP: "NP for which the track has no room",
}


def entry_for(event: Event) -> str | None:
    """The entry of the table that scores it."""
    if isinstance(event, Killed):
        return {"air defence": "fighters", "high value target": "leader"}.get(event.unit.type, event.unit.type)
    if isinstance(event, Reduced | Eliminated):
        return "ally" if event.unit.ally and isinstance(event, Eliminated) else event.step
    return None


def award(charts: Charts, event: Event) -> tuple[str, int, Award]:
    """The part of the score that an event falls under, whether it gains (1) or loses (-1), and how much."""
    if entry := entry_for(event):
        return (KILLS, 1, charts.np[entry]) if isinstance(event, Killed) else (LOSSES, -1, charts.np[entry])
    if isinstance(event, Stake):
        return STAKES, 1 if event.won else -1, Award(dice=DICE_AT_STAKE)
    return COLLATERAL, -1, Award(points=int(event == COLLATERAL_DAMAGE))


def average(charts: Charts, event: Event) -> float:
    """What an event adds to the NP."""
    _, sign, amount = award(charts, event)
    return sign * mean(amount.odds)
