"""Setting a solver's situation up as a scenario. This is a best effort: the caller confirms it with `check`."""

from __future__ import annotations

from typing import Any

from ...model.engine.situation import Situation
from ...model.insurgency import facts
from ...model.insurgency.components import AT_SEA
from ...model.insurgency.game import GAME
from ...model.rulebook.symbols import Census
from ..next_war.witness import NeededFacts, filled

_COUNTER = {"nation": "US", "type": "infantry", "size": "brigade", "attack": 4, "defense": 4, "movement": 4, "er": 5}
_PLENTY = 9


def sections_for(situation: Situation) -> dict[str, Any]:
    """The components, position and orders of a file."""
    layout = NeededFacts(situation)
    hexes = {at: one for at, one in layout.hexes(3, facts.ADJACENT).items() if layout.fact(facts.AREA, at) != "sea"}
    names = dict.fromkeys(layout.places, AT_SEA) | hexes
    stacks: dict[str, list[str]] = {}
    for unit, origin in situation.origins.items():
        stacks.setdefault(names[origin], []).append(unit)
    allowance = layout.fact(facts.CADRE_ALLOWANCE)
    components = {
        "hexes": {name: {"terrain": "flat"} | layout.row(facts.MAP, at) for at, name in hexes.items()},
        "roads": layout.links(facts.ROAD, names),
        "water": layout.links(facts.WATER, names),
        "costs": {mover: {"flat": 1, "road": 1} for mover in ("insurgent", "leg", "motorized", "mechanized")},
        "cadres": None if allowance is None else {"movement": int(allowance)},
        "units": {unit: _COUNTER | layout.row(facts.COUNTER, unit) for unit in situation.origins},
    }
    position = {
        "phase": "start",
        **dict.fromkeys(("ip", "pool", "pacs", "sof"), _PLENTY),
        "units": stacks,
        "hexes": filled({name: _contents(layout, at) for at, name in hexes.items()}),
    }
    return {"components": filled(components), "position": filled(position), "orders": layout.orders(GAME, names)}


def _contents(layout: NeededFacts, place: str) -> dict[str, Any]:
    """What the situation counts there, and a counter of each sort where an order for nameless ones sets out."""
    situation, row = layout.situation, layout.row(facts.CONTENTS, place)
    hidden = int(layout.fact(facts.HIDDEN_DACS, place) or 0)
    if any(one.origin == place for one in situation.orders):
        row, hidden = {"active": 1, "pacs": 1} | row, hidden or 1
    counts = (one for one in situation.needed if isinstance(one.symbol, Census) and one.things[0] == place)
    troops = max((int(situation.facts[one]) for one in counts), default=0) - [*situation.origins.values()].count(place)
    return filled(
        row
        | {
            "dacs": hidden + row.get("active", 0),
            "coin": max(troops, row.get("coin", 0)),
            "control": "insurgent" if layout.fact(facts.HELD, place) else None,
        }
    )
