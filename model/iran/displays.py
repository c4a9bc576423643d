"""Looking up what the tracks and markers show: as the file says, or on turn 1 as the scenario starts."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..hexes import column
from ..logic.terms import Plain
from ..rulebook.symbols import Fact
from . import facts
from .book import places as boxes
from .book.scenario import BookScenario
from .components import Choices, Components, Position
from .rules.ssm_sites import EAST_FROM, WEST_UP_TO

_SEAS_AT_THE_START = dict.fromkeys(boxes.SEA_BOXES, "non-allied") | {
    boxes.INDIAN_OCEAN: "allied",
    boxes.GULF_OF_OMAN: "contested",
}


class Displays:
    def __init__(self, scenario: BookScenario, components: Components, choices: Choices, position: Position) -> None:
        self._scenario, self._components, self._choices, self._position = scenario, components, choices, position
        self._ssms = position.ssms or ()
        self._ssms_known = position.ssms is not None or not any(scenario.ssm_markers)
        self._boats = dict(scenario.patrol_boats if position.turn == 1 else {}) | dict(position.patrol_boats)

    def lookups(self) -> dict[Fact, Callable[..., Plain | None]]:
        return self._of_choices() | self._of_markers() | self._of_tracks()

    def _of_choices(self) -> dict[Fact, Callable[..., Plain | None]]:
        scenario, choices = self._scenario, self._choices
        return {
            facts.SCENARIO: lambda: scenario.name,
            facts.VARIANT: lambda: choices.variant,
            facts.LEVEL: lambda nation: choices.levels.get(nation, 0),
            facts.OPTION: lambda rule: choices.options.get(rule, 0),
            facts.GULF_STANDING: lambda ally: choices.gulf.get(ally, "neutral"),
            facts.GULF_VP: lambda: choices.gulf_vp,
            facts.SEASON: lambda: choices.season or "",
            facts.LIFT_GAINED: self._lift_gained,
            facts.CARD_MISSING: lambda: scenario.schedule_missing and self._components.card is None,
            facts.CARD_GAIN: lambda limit: None,
            facts.RANGE_FROM_RUSSIA: lambda: self._components.range_from_russia,
        }

    def _of_markers(self) -> dict[Fact, Callable[..., Plain | None]]:
        position = self._position
        # 5.5.1: an At Sea Box that is Allied stays so, and any other can change hands.
        at_the_start = _SEAS_AT_THE_START | dict.fromkeys(self._scenario.allied_seas, "allied")
        seas = dict(at_the_start)
        if position.turn > 1 and not self._components.whole:
            seas = {box: control for box, control in seas.items() if control == "allied"}
        seas |= position.seas
        return {
            facts.ALLIED: lambda place: place in position.allied,
            facts.IN_ENEMY_ZOC: lambda place: place in position.in_enemy_zoc,
            facts.OUT_OF_USE: lambda place: place in position.out_of_use or place in position.destroyed,
            facts.DESTROYED: lambda place: place in position.destroyed,
            facts.DETECTED: lambda place: None if position.detected is None else place in position.detected,
            facts.DETECTIONS_LISTED: lambda: position.detected is not None,
            facts.PORTS_DESTROYED: self._ports_destroyed,
            facts.SEA: seas.get,
            facts.SEA_AT_THE_START: lambda place: at_the_start.get(place, ""),
            facts.MINES: lambda: len(position.mines or ()),
            facts.MINE_DENSITY: lambda: None if position.mines is None else sum(position.mines),
            facts.DENSEST_MINE: lambda: max(position.mines or (), default=0),
            facts.SSMS: lambda place: sum(one.hex == place for one in self._ssms),
            facts.REAL_SSMS: partial(self._real_ssms, False),
            facts.DETECTED_SSMS: partial(self._real_ssms, True),
            facts.SPENT_DUMMIES: lambda place: sum(
                one.hex == place and not one.real and one.detected for one in self._ssms
            ),
            facts.KNOWN_SSMS: lambda place: self._real_ssms(True, place) or 0,
            facts.SSMS_DISTURBED: lambda place: sum(
                one.hex == place and (one.damaged or one.state != "unrevealed") for one in self._ssms
            ),
            facts.SSMS_LISTED: lambda: position.ssms is not None,
            facts.SSMS_TO_COME: lambda: position.placing_ssms,
            facts.SSMS_IN: self._ssms_in,
            facts.SSMS_LEFT: self._ssms_left,
        }

    def _of_tracks(self) -> dict[Fact, Callable[..., Plain | None]]:
        position, scenario = self._position, self._scenario
        first_weather = (
            self._choices.weather or (position.weather if position.turn == 1 else None) or scenario.weather.first_turn
        )
        allied_skies = scenario.air_superiority or position.air_supremacy
        no_supremacy = scenario.air_superiority or position.air_superiority not in (None, "allied")
        return {
            facts.SETUP: lambda: position.setup,
            facts.TURN: lambda: position.turn,
            facts.FIRST_WEATHER: lambda: first_weather or "",
            facts.WEATHER: lambda: position.weather or (first_weather if position.turn == 1 else None),
            facts.STORM_STATED: lambda: position.weather == "storm",
            facts.WEATHER_STATED: lambda: position.weather or "",
            facts.LAST_WEATHER: lambda: position.last_weather or (position.turn == 2 and first_weather) or "",
            facts.POINTS_STATED: lambda holder, what: what in position.points.get(holder, {}),
            facts.POINTS_LEFT: lambda holder, what: position.points.get(holder, {}).get(what),
            facts.BOATS: lambda sea: int(self._boats[sea][0]) if sea in self._boats else None,
            facts.BOXES_BELOW: partial(self._boxes, False),
            facts.BOXES_ABOVE: partial(self._boxes, True),
            facts.BOAT_BOX_STATED: lambda sea: position.patrol_boats.get(sea, ""),
            facts.BOATS_GAINED: self._boats_gained,
            facts.AIR_SUPERIORITY: lambda: position.air_superiority or ("allied" if allied_skies else ""),
            facts.SUPREMACY_STATED: lambda: bool(position.air_supremacy),
            facts.AIR_SUPREMACY: lambda: False if no_supremacy else position.air_supremacy,
            facts.NUCLEAR_RELEASE: lambda: position.nuclear_release,
            facts.VP_STATED: lambda: bool(position.vp),
            facts.VP: position.vp.get,
            facts.PETROLEUM_STATED: lambda: position.petroleum is not None,
            facts.PETROLEUM: lambda: position.petroleum,
        }

    def _real_ssms(self, detected: bool, place: str) -> int | None:
        here = (one for one in self._ssms if one.hex == place and one.real)
        return sum(one.detected or not detected for one in here) if self._ssms_known else None

    def _ssms_in(self, side: str, sort: str) -> int:
        sites = (column(one.hex) for one in self._ssms if one.real == (sort == "real"))
        return sum(at <= WEST_UP_TO if side == "west" else at >= EAST_FROM for at in sites)

    def _ssms_left(self, sort: str, state: str) -> int | None:
        alike = (one for one in self._ssms if (one.real, one.damaged) == (sort == "real", state == "damaged"))
        return len(list(alike)) if self._ssms_known else None

    def _boxes(self, above: bool, sea: str) -> int | None:
        track, box = self._components.patrol_track, self._boats.get(sea)
        if track is None or box not in track:
            return None
        return len(track) - 1 - track.index(box) if above else max(track.index(box) - 1, 0)

    def _boats_gained(self) -> int:
        """By the markers that the file states. A track that it leaves out may be at 0."""
        track, started = self._components.patrol_track or (), self._scenario.patrol_boats.values()
        stated = self._position.patrol_boats.values()
        if not {*started, *stated} <= set(track):
            return 0
        return max(sum(map(track.index, stated)) - sum(map(track.index, started)), 0)

    def _ports_destroyed(self) -> int:
        ruins = (self._components.hexes.get(place) for place in self._position.destroyed)
        return sum(bool(one and one.port and not one.foreign) for one in ruins)

    def _lift_gained(self, limit: str, turn: str) -> int:
        rows = (entry for entry in self._scenario.entries if entry.turn == int(turn))
        printed = sum(gain for entry in rows for name, gain in entry.gains.items() if name == limit)
        return printed + (self._components.card or {}).get(limit, {}).get(int(turn), 0)
