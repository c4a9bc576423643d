"""The places and counters of a game, and the facts about the counters."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache, cached_property, partial

from ..engine.board import DeclaredBoard, Lookups
from ..hexes import Grid, column, is_hex
from ..logic.terms import Plain
from ..rulebook.attributes import Attribute, Values
from ..rulebook.messages import listed
from ..rulebook.symbols import Fact, Piece
from . import facts
from .book import places as boxes
from .book.forces import SIDES
from .book.forces_iran import CORPS
from .book.scenario import SETUP, BookScenario, Entry, Where
from .components import BOXES, ELIMINATED, OFF_BOARD
from .lookups.displays import Displays
from .lookups.fleet import Fleet
from .lookups.geography import Geography
from .lookups.schedule import in_an_air_wing, rows_of
from .more_facts import events, fighting, ground, scoring
from .vocabulary import CHOOSING, SETTING_UP

_AREAS = BOXES | {OFF_BOARD: "off", ELIMINATED: "eliminated"}
_OWNERS = {place: ally for ally, box in boxes.GULF_BASING_BOXES.items() for place in (ally, box)}
_NO_ROW = Entry(facts.NEVER, "", (), Where.UNSTATED)


class Board(DeclaredBoard):
    """A hex map and its boxes. The grid says which hexes touch, so no border is ever in doubt."""

    def __init__(
        self, scenario: BookScenario, components: Values, choices: Values, position: Values, named: Iterable[str]
    ) -> None:
        """Of the hexes, only those `named` or with something in them are places, and likewise of the counters."""
        super().__init__(facts.DECLARED, components, position, (), scenario.turns)
        self.scenario, self.choices, self.grid = scenario, choices, Grid(components.even_columns_lower)
        self.past = frozenset(() if position.setup else (CHOOSING, SETTING_UP))
        self._rows = rows_of(scenario, components.units)
        installations = (name for name, one in components.hexes.items() if one.port or one.airbase or one.airfield)
        in_rows = (place for row in self._rows.values() if isinstance(row.where, tuple) for place in row.where)
        marked = (*position.places.values(), *position.allied, *(one.hex for one in position.ssm or ()))
        noted = (*position.out_of_use, *position.destroyed, *position.nuclear_markers, *(choices.objectives or ()))
        mentioned = {*named, *position.places, *marked, *noted, *installations, *in_rows}
        self._source: Board | None = None
        self._lay_out(mentioned)
        geography = Geography(self, self.grid)
        self.lookups = {
            **geography.lookups(),
            **Displays(scenario, components, choices, position).lookups(),
            **self._of_boxes(),
            **self._of_counters(),
            **self._of_rows(),
            **Fleet(components, position, geography, self._type).lookups(),
            **ground.lookups(self, choices.season or scenario.weather.season),
            **fighting.lookups(self, self.grid),
            **events.lookups(self),
            **scoring.lookups(self),
            facts.ALLIES_ASHORE: self._allies_ashore,
        }
        self._fact = cache(super().fact)
        self._onward = cache(self._steps_from)

    @property
    def source(self) -> Board:
        return self._source or self

    def including(self, names: Iterable[str]) -> Board:
        larger = copy(self)
        larger._source = self.source
        larger._lay_out({*self._named, *names})
        return larger

    def _lay_out(self, named: set[str]) -> None:
        self._named, units = named, self.components.units
        self.places = (*BOXES, *sorted(filter(is_hex, named)))
        self.pieces = {
            self.piece(name): self.position.places.get(name, OFF_BOARD)
            for name, unit in units.items()
            if name in named
            or (name in self._rows and not in_an_air_wing(unit.printed))
            or unit.arrives is not None
            or self._on_the_schedule(name)
        }
        self.omitted_places: Sequence[str] = sorted(self.components.hexes.keys() - named)
        self.omitted_units: Sequence[str] = [name for name in units if self.piece(name) not in self.pieces]

    def piece(self, unit: str) -> Piece:
        return Piece(unit, frozenset(key for key in ("reduced", "grounded") if unit in getattr(self.position, key)))

    def fact(self, fact: Fact, names: tuple[str, ...]) -> Plain | None:
        return self._fact(fact, names)

    def _same_map(self, other: DeclaredBoard) -> bool:
        """No fact hangs on which hexes are places, but the map ends at the furthest of them."""
        return isinstance(other, Board) and self._span == other._span

    def describes_in_full(self, attribute: Attribute, *names: str) -> bool:
        """A mark left off a hex with a terrain is absent. A limit of the series rules counts only if entered."""
        limit = attribute in (facts.HEX_STACKING, facts.PORT_CAPACITY)
        return limit or not is_hex(names[0]) or bool(facts.TERRAIN.value(self, *names))

    def neighbours(self, place: str) -> Sequence[str]:
        return [one for one in self._beside(place) if one in self._named]

    def onward(self, place: str) -> Sequence[str]:
        return self._onward(place)

    def _beside(self, place: str) -> Sequence[str]:
        """An Off Map Zone leads to the hexes where its roads enter the map."""
        if place in boxes.OFF_MAP_ZONES:
            return [name for name, one in self.components.hexes.items() if one.omz == place]
        return self.grid.neighbours(place) if is_hex(place) else ()

    def _steps_from(self, place: str) -> Sequence[str]:
        """The map is taken to span the hexes that the file describes or names."""
        columns, rows = self._span
        return [one for one in self._beside(place) if column(one) in columns and int(one[2:]) in rows]

    @cached_property
    def _span(self) -> tuple[range, range]:
        known = [*self.components.hexes, *filter(is_hex, self.places)]
        columns, rows = [column(one) for one in known], [int(one[2:]) for one in known]
        return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)

    def _of_boxes(self) -> Lookups:
        return {
            facts.AREA: lambda place: _AREAS.get(place, "hex"),
            facts.OWNER: lambda place: _OWNERS.get(place, ""),
            facts.GULF_STANDING_HERE: lambda place: self.choices.gulf.get(_OWNERS.get(place, ""), "neutral"),
        }

    def _of_counters(self) -> Lookups:
        units = self.components.units
        return {
            facts.TYPE: self._type,
            facts.HQ: lambda unit: units[unit].printed.hq,
            facts.MARINE: lambda unit: bool(units[unit].printed.marine) or units[unit].printed.service == "USMC",
            facts.INDEPENDENT: lambda unit: units[unit].printed.formation is None,
            facts.CORPS: lambda unit: CORPS.get(units[unit].printed.formation or "", ""),
            facts.IND: lambda unit: " Ind/" in unit,
            facts.NEEDS_OPTION: lambda unit: units[unit].printed.option or "",
        }

    def _of_rows(self) -> Lookups:
        def row(unit: str) -> Entry:
            return self._rows.get(unit, _NO_ROW)

        def where(unit: str, in_words: bool) -> str:
            if isinstance(location := row(unit).where, Where):
                return location.value
            return f"in {listed(location, 'or')}" if in_words else facts.NAMED_PLACES

        def named(at: int, unit: str) -> str:
            return "" if isinstance(location := row(unit).where, Where) else location[at]

        return {
            facts.DUE: self._due,
            facts.IN_THE_SETUP: lambda unit: row(unit).turn == SETUP,
            facts.ROW_LEVEL: lambda unit: row(unit).level,
            facts.WHERE: partial(where, in_words=False),
            facts.WHERE_IN_WORDS: partial(where, in_words=True),
            facts.ROW_PLACES[0]: partial(named, 0),
            facts.ROW_PLACES[1]: partial(named, -1),
            facts.STARTS_SPENT: lambda unit: row(unit).status in ("flown", "recovery"),
            facts.ABOARD: lambda unit: any(unit in load for load in row(unit).aboard.values()),
        }

    def _allies_ashore(self) -> bool:
        """As the orders begin."""
        counters = ((self.components.units[name].printed, place) for name, place in self.position.places.items())
        allied = (place for one, place in counters if one.arm == "ground" and SIDES[one.nation] == "allied")
        return any(is_hex(place) or place in boxes.ISLANDS for place in allied)

    def _type(self, unit: str) -> str:
        return re.sub(rf"^({self.components.units[unit].printed.nation}|USMC|USN) | \d+$", "", unit)

    def _on_the_schedule(self, unit: str) -> bool:
        """The Standard schedules name the 3rd Marine Regiment only by a ruling, and 16.14's armour comes with it."""
        return not self.scenario.advanced and unit in ("1/3", "2/3", "3/3", "1 Arm")

    def _due(self, unit: str) -> int | None:
        if unit in self._rows:
            return self._rows[unit].turn
        return self.components.units[unit].arrives or (None if self.scenario.schedule_missing else facts.NEVER)
