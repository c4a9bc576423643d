"""Setting a solver's situation up as a scenario. This is a best effort: the caller confirms it with `check`."""

from __future__ import annotations

from typing import Any

from ...model.enduring_freedom import facts, vocabulary
from ...model.enduring_freedom.game import GAME
from ...model.engine.situation import UNNAMED, Situation
from ...model.logic.terms import Plain, Symbol

_ROOMY = 9
_FILLERS: dict[Symbol, str] = {
    vocabulary.FOBS: "fob",
    vocabulary.ENGINEERS: "engineer",
    vocabulary.HEADQUARTERS: "hq",
    vocabulary.SPECIAL_FORCES: "sof",
    vocabulary.AIRCRAFT: "air",
    vocabulary.GROUND_UNITS: "infantry",
}


def sections_for(situation: Situation) -> dict[str, Any]:
    """The components, position and orders of a file."""
    return _Builder(situation).sections()


class _Builder:
    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.units: dict[str, dict[str, Any]] = {}
        self.stacks: dict[str, list[str]] = {}

    def sections(self) -> dict[str, Any]:
        situation = self.situation
        named = (
            *situation.origins.values(),
            *(place for order in situation.orders for place in order.path),
            *(str(atom.things[0]) for atom in situation.facts if atom.symbol is facts.AREA),
        )
        areas = {place: self._fact(facts.AREA, place) or "zone" for place in named}
        staging = [place for place, area in areas.items() if area == "staging"]
        zones = [place for place, area in areas.items() if area == "zone"]
        for unit, origin in situation.origins.items():
            self._place(unit, self._counter(unit), origin)
        for place in (*staging, *zones):
            self._fill(place)
        components = {
            "base": "none",
            "staging": {area: {"capacity": self._number(facts.CAPACITY, area, _ROOMY)} for area in staging},
            "zones": {zone: self._zone(zone) for zone in zones},
            "borders": self._links(facts.BORDER, [*staging, *zones]),
            "roads": self._links(facts.ROAD, [*staging, *zones]),
            "units": self.units,
        }
        position = {
            "np": 50,
            "units": {place: units for place, units in self.stacks.items() if place in (*staging, *zones)},
            "reduced": [unit for unit in self.units if self._fact(vocabulary.REDUCED, unit)],
            "face_down": {zone: count for zone in zones if (count := self._number(facts.FACE_DOWN, zone))},
            "islamists": {zone: force for zone in zones if (force := self._islamists(zone))},
        }
        orders = [GAME.spell(order) for order in situation.orders]
        return {"components": _stated(components), "position": _stated(position), "orders": orders}

    def _fact(self, symbol: Symbol, *things: str) -> Plain | None:
        """The largest value at any moment."""
        found = self.situation.facts.items()
        return max(
            (v for atom, v in found if atom.symbol is symbol and atom.things[: len(things)] == things), default=None
        )

    def _number(self, symbol: Symbol, thing: str, default: int = 0) -> int:
        value = self._fact(symbol, thing)
        return default if value is None else int(value)

    def _place(self, name: str, counter: dict[str, Any], place: str) -> None:
        self.units[name] = counter
        self.stacks.setdefault(place, []).append(name)

    def _counter(self, unit: str) -> dict[str, Any]:
        kind = str(self._fact(facts.TYPE, unit) or UNNAMED)
        marks = {"heavy": facts.HEAVY, "airmobile": facts.AIRMOBILE, "elite": facts.ELITE_FRONT}
        return {
            "contingent": self._fact(facts.CONTINGENT, unit) or "US",
            "type": "infantry" if kind.startswith(UNNAMED) else kind,
            "combat": self._number(facts.FRONT, unit, 1),
            "cost": 1,
            **({"reduced": self._number(facts.BACK, unit)} if self._fact(vocabulary.REDUCED, unit) else {}),
            **{key: True for key, fact in marks.items() if self._fact(fact, unit)},
        }

    def _fill(self, place: str) -> None:
        """Add units until each count that the situation speaks of is reached."""
        for census, kind in _FILLERS.items():
            kinds = [self.units[unit]["type"] for unit in self.stacks.get(place, [])]
            there = len(kinds) - kinds.count("air") if census is vocabulary.GROUND_UNITS else kinds.count(kind)
            for _ in range(min(self._number(census, place), _ROOMY) - there):
                counter = {"contingent": "US", "type": kind, "combat": 1, "cost": 1}
                self._place(f"Unit {len(self.units) + 1}", counter, place)

    def _zone(self, zone: str) -> dict[str, Any]:
        stated = {"kind": facts.KIND, "terrain": facts.TERRAIN, "airbase": facts.AIRBASE}
        limit = {"stacking": self._number(facts.STACKING, zone)} if self._fact(facts.HAS_STACKING, zone) else {}
        return _stated({key: self._fact(fact, zone) for key, fact in stated.items()}) | limit

    def _links(self, fact: Symbol, places: list[str]) -> list[list[str]]:
        pairs = ((one, other) for index, one in enumerate(places) for other in places[:index])
        return [[one, other] for one, other in pairs if self._fact(fact, one, other) or self._fact(fact, other, one)]

    def _islamists(self, zone: str) -> dict[str, Any]:
        revealed = [{"combat": 1}] * min(self._number(facts.REVEALED, zone), _ROOMY)
        return _stated({"hidden": self._number(facts.HIDDEN, zone), "revealed": revealed})


def _stated(section: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in section.items() if value}
