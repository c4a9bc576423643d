"""What a file can state for combat: the series' charts, and the facts about formations and fallout."""

from __future__ import annotations

from ...engine.board import DeclaredBoard, Lookups
from ...hexes import Grid, add_mark, is_hex
from ...next_war.battle import Quantities
from ...next_war.combat_chart import CombatChart
from ...next_war.terrain import TERRAINS
from ...rulebook.symbols import A_PLACE, Fact
from .. import facts
from .ground import NUCLEAR_MARKER

CHART = CombatChart(
    facts.DECLARED.components,
    TERRAINS,
    {"formations": "each attacking formation after the second", "chemical": "chemical weapons in an attack"},
)
TOWN = add_mark(facts.MAP, "town", "does {0} have a town")
FALLOUT = Fact("beside a Nuclear Attack marker", bool, of=A_PLACE)
BY = {"allied": Quantities("Allied"), "non_allied": Quantities("non-Allied")}
"""The quantities of each side's attacks."""


def lookups(board: DeclaredBoard, grid: Grid) -> Lookups:
    def formation(unit: str) -> str:
        counter = board.components.units[unit]
        printed = facts.MARINES if counter.printed.service == "USMC" else counter.printed.formation
        return str(counter.formation or (None if board.fact(facts.IND, (unit,)) else printed) or facts.ON_ITS_OWN)

    def fallout(place: str) -> bool:
        return is_hex(place) and any(NUCLEAR_MARKER.value(board, near) for near in grid.neighbours(place))

    return {facts.FORMATION: formation, FALLOUT: fallout}
