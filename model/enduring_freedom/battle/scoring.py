"""4.2: what each event does to the NP, by the NetWar Points Table."""

from __future__ import annotations

from ...chance.dice import Event, mean
from ...engine.combat import PLACES, SPENDING, UNITS
from ..charts import Award, Charts
from ..rules.special_counters import DICE_AT_STAKE
from .forces import Eliminated, Killed, Reduced
from .procedure import Stake
from .rolls import COLLATERAL_DAMAGE

PARTS = {
    "kills": "NP for eliminating Islamists",
    PLACES: "NP for the zones held at the end of the turn",
    "stakes": "NP from rescue missions and terror spectaculars",
    SPENDING: "NP that the orders cost",
    "losses": "NP for units reduced or eliminated",
    "collateral": "NP for collateral damage",
    UNITS: "the change in what the units in play are worth",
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
        return ("kills", 1, charts.np[entry]) if isinstance(event, Killed) else ("losses", -1, charts.np[entry])
    if isinstance(event, Stake):
        return "stakes", 1 if event.won else -1, Award(dice=DICE_AT_STAKE)
    return "collateral", -1, Award(points=int(event == COLLATERAL_DAMAGE))


def average(charts: Charts, event: Event) -> dict[str, float]:
    part, sign, amount = award(charts, event)
    return {part: sign * mean(amount.odds)}
