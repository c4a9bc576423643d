"""Looking the facts up in the book, the components and the position."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from ..core.symbols import Fact, Piece
from ..core.wording import listed
from ..hexes import column, is_hex
from ..logic.terms import Plain
from . import facts
from .book import places as boxes
from .book.scenario import SETUP, BookScenario, Entry, Where
from .components import ELIMINATED, OFF_BOARD, Choices, Components, Hex, Position
from .rules.naval_ssms import EAST_FROM, WEST_UP_TO
from .schedule import rows_of
from .ssm_paths import reaches_the_coast
from .vocabulary import CHOOSING, SETTING_UP

BOXES = {
    **dict.fromkeys(boxes.HOLDING_BOXES, "holding"),
    **dict.fromkeys(boxes.OFF_MAP_ZONES, "omz"),
    **dict.fromkeys(boxes.ISLANDS, "island"),
    **dict.fromkeys(boxes.SEA_BOXES, "sea"),
    **dict.fromkeys(boxes.BASING_BOXES, "basing"),
}
_AREAS = BOXES | {OFF_BOARD: "off", ELIMINATED: "eliminated"}
_OWNERS = {place: ally for ally, box in boxes.GULF_BASING_BOXES.items() for place in (ally, box)}
_SEAS_AT_THE_START = {boxes.INDIAN_OCEAN: "allied", boxes.GULF_OF_OMAN: "contested"}  # 5.5.1
_NO_HEX = Hex("flat")
_NO_ROW = Entry(facts.NEVER, "", (), Where.UNSTATED)


class Board:
    open_world = False
    """No order crosses from hex to hex, so no border is ever in doubt."""

    def __init__(
        self, scenario: BookScenario, components: Components, choices: Choices, position: Position, named: Iterable[str]
    ) -> None:
        """Of the hexes, only those `named` or with something in them are places, and likewise of the counters."""
        self.scenario, self.components, self.choices, self.position = scenario, components, choices, position
        self.turn, self.last_turn = position.turn, scenario.turns
        self.past = frozenset(() if position.setup else (CHOOSING, SETTING_UP))
        self._rows = rows_of(scenario, {name: unit.printed for name, unit in components.units.items()})
        self._ssms = Counter(site for site, _ in position.ssms or ())
        installations = (name for name, one in components.hexes.items() if one.port or one.airbase or one.airfield)
        in_rows = (place for row in self._rows.values() if isinstance(row.where, tuple) for place in row.where)
        mentioned = {*named, *position.places, *position.places.values(), *self._ssms, *installations, *in_rows}
        self.places: Sequence[str] = (*BOXES, *sorted(filter(is_hex, mentioned)))
        self.pieces: Mapping[Piece, str] = {
            Piece(name): position.places.get(name, OFF_BOARD)
            for name, unit in components.units.items()
            if name in mentioned or name in self._rows or unit.arrives is not None or self._on_the_schedule(name)
        }
        self._lookups = self._of_places() | self._of_counters() | self._of_the_game()

    def fact(self, fact: Fact, names: tuple[str, ...]) -> Plain | None:
        return self._lookups[fact](*names)

    def neighbours(self, place: str) -> Sequence[str]:
        return ()

    def _of_places(self) -> dict[Fact, Callable[..., Plain | None]]:
        position, scenario = self.position, self.scenario
        seas = _SEAS_AT_THE_START | dict.fromkeys(scenario.allied_seas, "allied") | dict(position.seas)
        marks = (facts.ROAD, facts.PORT, facts.AIRBASE, facts.AIRFIELD, facts.QESHM, facts.FOREIGN)
        return {
            **{fact: partial(self._mark, fact.name) for fact in marks},
            facts.AREA: lambda place: _AREAS.get(place, "hex"),
            facts.OWNER: lambda place: _OWNERS.get(place, ""),
            facts.GULF_STANDING_HERE: lambda place: self.choices.gulf.get(_OWNERS.get(place, ""), "neutral"),
            facts.COLUMN: lambda place: column(place) if is_hex(place) else 0,
            facts.TERRAIN: lambda place: self._hex(place).terrain,
            facts.SSM_PATH: partial(self._ssm_path, False),
            facts.SSM_PATH_ENDING_ANYWHERE: partial(self._ssm_path, True),
            facts.SSMS: lambda place: self._ssms[place],
            facts.ALLIED: lambda place: place in position.allied,
            facts.IN_ENEMY_ZOC: lambda place: place in position.in_enemy_zoc,
            facts.OUT_OF_USE: lambda place: place in position.out_of_use,
            facts.SEA: lambda place: seas.get(place, "non-allied"),
        }

    def _of_counters(self) -> dict[Fact, Callable[..., Plain | None]]:
        units = self.components.units

        def row(unit: str) -> Entry:
            return self._rows.get(unit, _NO_ROW)

        def where(unit: str, in_words: bool) -> str:
            if isinstance(location := row(unit).where, Where):
                return location.value
            return f"in {listed(location, 'or')}" if in_words else facts.NAMED_PLACES

        return {
            facts.NATION: lambda unit: units[unit].printed.nation,
            facts.SERVICE: lambda unit: units[unit].printed.service,
            facts.ARM: lambda unit: units[unit].printed.arm,
            facts.TYPE: lambda unit: re.sub(rf"^({units[unit].printed.nation}|USMC|USN) | \d+$", "", unit),
            facts.HQ: lambda unit: units[unit].printed.hq,
            facts.MARINE: lambda unit: bool(units[unit].printed.marine) or units[unit].printed.service == "USMC",
            facts.INDEPENDENT: lambda unit: units[unit].printed.formation is None,
            facts.STACKING: lambda unit: units[unit].stacking,
            facts.MOVEMENT: lambda unit: units[unit].movement,
            facts.AIRBORNE: lambda unit: units[unit].airborne,
            facts.FLIES: lambda unit: units[unit].air_transportable,
            facts.RANGE: lambda unit: units[unit].range,
            facts.DUE: self._due,
            facts.IN_THE_SETUP: lambda unit: row(unit).turn == SETUP,
            facts.ROW_LEVEL: lambda unit: row(unit).level,
            facts.NEEDS_OPTION: lambda unit: units[unit].printed.option or "",
            facts.WHERE: partial(where, in_words=False),
            facts.WHERE_IN_WORDS: partial(where, in_words=True),
            facts.ROW_NAMES: lambda unit, place: isinstance(named := row(unit).where, tuple) and place in named,
            facts.ABOARD: lambda unit: any(unit in load for load in row(unit).aboard.values()),
        }

    def _of_the_game(self) -> dict[Fact, Callable[..., Plain | None]]:
        scenario, choices, position = self.scenario, self.choices, self.position
        first_weather = choices.weather or scenario.weather.first_turn
        return {
            facts.SCENARIO: lambda: scenario.name,
            facts.VARIANT: lambda: choices.variant,
            facts.SETUP: lambda: position.setup,
            facts.TURN: lambda: position.turn,
            facts.LEVEL: lambda nation: choices.levels.get(nation, 0),
            facts.OPTION: lambda rule: choices.options.get(rule, 0),
            facts.GULF_STANDING: lambda ally: choices.gulf.get(ally, "neutral"),
            facts.GULF_VP: lambda: choices.gulf_vp,
            facts.SEASON: lambda: choices.season or "",
            facts.FIRST_WEATHER: lambda: first_weather or "",
            facts.WEATHER: lambda: position.weather or (first_weather if position.turn == 1 else None),
            facts.MINES: lambda: len(position.mines or ()),
            facts.DENSEST_MINE: lambda: max(position.mines or (), default=0),
            facts.SSMS_LISTED: lambda: position.ssms is not None,
            facts.SSMS_IN: self._ssms_in,
            facts.LIFT_GAINED: self._lift_gained,
            facts.CARD_MISSING: lambda: scenario.schedule_missing and self.components.card is None,
            facts.CARD_GAIN: lambda limit: None,
        }

    def _on_the_schedule(self, unit: str) -> bool:
        """The Standard schedules name the 3rd Marine Regiment only by a ruling, and 16.14's armour comes with it."""
        return not self.scenario.advanced and unit in ("1/3", "2/3", "3/3", "1 Arm")

    def _hex(self, place: str) -> Hex:
        return self.components.hexes.get(place, Hex()) if is_hex(place) else _NO_HEX

    def _mark(self, name: str, place: str) -> bool | None:
        described = self._hex(place)
        stated: bool | None = getattr(described, name)
        return False if stated is None and described.terrain else stated

    def _ssm_path(self, may_end_in_mountains: bool, site: str) -> bool | None:
        def mountain(place: str) -> bool | None:
            terrain = self._hex(place).terrain
            return None if terrain is None else terrain == "mountain"

        if (stated := self._hex(site).ssm_path) is not None or not is_hex(site):
            return bool(stated)
        coast = partial(self._mark, "coast")
        return reaches_the_coast(self.components.grid, site, mountain, coast, may_end_in_mountains)

    def _ssms_in(self, side: str, sort: str) -> int:
        sites = (column(site) for site, real in self.position.ssms or () if real == (sort == "real"))
        return sum(at <= WEST_UP_TO if side == "west" else at >= EAST_FROM for at in sites)

    def _due(self, unit: str) -> int | None:
        if unit in self._rows:
            return self._rows[unit].turn
        return self.components.units[unit].arrives if self.scenario.schedule_missing else facts.NEVER

    def _lift_gained(self, limit: str, turn: str) -> int:
        rows = (entry for entry in self.scenario.entries if entry.turn == int(turn))
        printed = sum(gain for entry in rows for name, gain in entry.gains.items() if name == limit)
        return printed + (self.components.card or {}).get(limit, {}).get(int(turn), 0)
