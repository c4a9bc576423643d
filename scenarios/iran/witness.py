"""Setting a solver's situation up as a scenario. This is a best effort: the caller confirms it with `check`."""

from __future__ import annotations

from typing import Any

from ...model.engine.situation import Situation
from ...model.iran import facts
from ...model.iran.book.forces import GULF_ALLIES
from ...model.iran.components import BOXES
from ...model.iran.game import GAME
from ...model.iran.vocabulary import GROUND
from ..next_war.witness import NeededFacts, filled

_NATION_OF = {"allied": "US", "non_allied": "Iran"}
_COLUMN = 30


def sections_for(situation: Situation) -> dict[str, Any]:
    """The scenario, choices, components, position and orders of a file."""
    layout = NeededFacts(situation)
    boxes = {at: box for at in layout.places if (box := _box_for(layout, at))}
    hexes = {at: one for at, one in layout.hexes(_COLUMN, facts.ADJACENT).items() if at not in boxes}
    names = boxes | hexes
    units: dict[str, dict[str, Any]] = {}
    stacks: dict[str, list[str]] = {}

    def place(name: str, counter: dict[str, Any], at: str) -> None:
        units[name] = {"nation": "US", "arm": "ground", "arrives": 1} | counter
        stacks.setdefault(names[at], []).append(name)

    for unit, origin in situation.origins.items():
        place(unit, layout.row(facts.COUNTER, unit), origin)
    for at in layout.places:
        for side, census in GROUND.items():
            if layout.fact(census, at) and names[at] not in stacks:
                place(f"Unit {len(units) + 1}", {"nation": _NATION_OF[side]}, at)
    standings = {layout.fact(facts.OWNER, at): layout.fact(facts.GULF_STANDING_HERE, at) for at in boxes}
    in_play = {*boxes.values(), *(one["nation"] for one in units.values())}
    gulf = {ally: standings.get(ally) or "full" for ally in GULF_ALLIES if ally in in_play}
    terrain = {name: {"terrain": "flat"} | layout.row(facts.MAP, at) for at, name in hexes.items()}
    return filled(
        {
            "scenario": layout.fact(facts.SCENARIO) or "tactical-surprise",
            "choices": filled({"gulf": gulf}),
            "components": filled({"hexes": terrain, "units": units}),
            "position": filled({"turn": 2, "weather": "clear", "units": stacks}),
            "orders": layout.orders(GAME, names),
        }
    )


def _box_for(layout: NeededFacts, place: str) -> str | None:
    """A box of the sort that the situation needs, or None for a hex."""
    area, owner = layout.fact(facts.AREA, place), layout.fact(facts.OWNER, place)
    walked = any(one.symbol is facts.ADJACENT and place in one.things for one in layout.situation.needed)
    if place in BOXES and not (walked and area == "hex"):
        return place
    starting = (unit for unit, origin in layout.situation.origins.items() if origin == place)
    if any(layout.fact(facts.ARM, unit) == "air" for unit in starting):
        area = "basing"
    of_its_sort = [box for box, sort in BOXES.items() if sort == area and box not in layout.places]
    return next((box for box in of_its_sort if box.startswith(str(owner))), next(iter(of_its_sort), None))
