"""Looking up what the tracks and markers show: as the file says, or on turn 1 as the scenario starts."""

from __future__ import annotations

from functools import partial

from ...engine.board import Lookups
from ...hexes import column
from ...rulebook.attributes import Values
from .. import facts
from ..book import places as boxes
from ..book.scenario import BookScenario
from ..rules.naval.ssm_sites import EAST_FROM, WEST_UP_TO

_SEAS_AT_THE_START = dict.fromkeys(boxes.SEA_BOXES, "non-allied") | {
    boxes.INDIAN_OCEAN: "allied",
    boxes.GULF_OF_OMAN: "contested",
}


def _detected(ssm: Values) -> bool:
    """Only a Detected marker can have been attacked, and it stays Detected (5.5.3.3.3)."""
    return bool(ssm.damaged or ssm.state == "detected")


class Displays:
    """The facts about choices, markers and tracks that take more than one key to answer."""

    def __init__(self, scenario: BookScenario, components: Values, choices: Values, position: Values) -> None:
        self._scenario, self._components, self._choices, self._position = scenario, components, choices, position
        self._ssms = position.ssm or ()
        self._ssms_known = position.ssm is not None or not any(scenario.ssm_markers)
        self._boats = dict(scenario.patrol_boats if position.turn == 1 else {}) | dict(position.patrol_boats)

    def lookups(self) -> Lookups:
        return self._of_choices() | self._of_markers() | self._of_tracks()

    def _of_choices(self) -> Lookups:
        scenario, choices = self._scenario, self._choices
        return {
            facts.SCENARIO: lambda: scenario.name,
            facts.OPTION: lambda rule: choices.options.count(rule),
            facts.LIFT_GAINED: self._lift_gained,
            facts.CARD_MISSING: lambda: scenario.schedule_missing and self._components.card is None,
            facts.CARD_GAIN: lambda limit: None,
        }

    def _of_markers(self) -> Lookups:
        position = self._position
        # 5.5.1: an At Sea Box that is Allied stays so, and any other can change hands.
        at_the_start = _SEAS_AT_THE_START | dict.fromkeys(self._scenario.allied_seas, "allied")
        seas = dict(at_the_start)
        if position.turn > 1 and not self._components.whole:
            seas = {box: control for box, control in seas.items() if control == "allied"}
        seas |= position.seas
        return {
            facts.OUT_OF_USE: lambda place: place in position.out_of_use or place in position.destroyed,
            facts.PORTS_DESTROYED: self._ports_destroyed,
            facts.SEA: seas.get,
            facts.SEA_AT_THE_START: lambda place: at_the_start.get(place, ""),
            facts.SSMS: lambda place: sum(one.hex == place for one in self._ssms),
            facts.REAL_SSMS: partial(self._real_ssms, False),
            facts.DETECTED_SSMS: partial(self._real_ssms, True),
            facts.SPENT_DUMMIES: lambda place: sum(
                one.hex == place and not one.real and _detected(one) for one in self._ssms
            ),
            facts.KNOWN_SSMS: lambda place: self._real_ssms(True, place) or 0,
            facts.REVEALED_SSMS: lambda place: sum(
                one.hex == place and one.state == "revealed" and not one.damaged for one in self._ssms
            ),
            facts.SSMS_DISTURBED: lambda place: sum(
                one.hex == place and (one.damaged or one.state != "unrevealed") for one in self._ssms
            ),
            facts.SSMS_TO_COME: lambda: position.placing_ssms,
            facts.SSMS_IN: self._ssms_in,
            facts.SSMS_LEFT: self._ssms_left,
        }

    def _of_tracks(self) -> Lookups:
        position, scenario, track = self._position, self._scenario, self._components.patrol_track
        first_weather = (
            self._choices.weather or (position.weather if position.turn == 1 else None) or scenario.weather.first_turn
        )
        allied_skies = scenario.air_superiority or position.air_supremacy
        no_supremacy = scenario.air_superiority or position.air_superiority not in (None, "allied")
        return {
            facts.SETUP: lambda: position.setup,
            facts.FIRST_WEATHER: lambda: first_weather or "",
            facts.WEATHER: lambda: position.weather or (first_weather if position.turn == 1 else None),
            facts.LAST_WEATHER: lambda: position.last_weather or (position.turn == 2 and first_weather) or "",
            facts.BOATS: lambda sea: int(self._boats[sea][0]) if sea in self._boats else None,
            facts.BOXES_BELOW: partial(self._boxes, False),
            facts.BOXES_ABOVE: partial(self._boxes, True),
            facts.BOXES_NUMBERED_1: lambda: None if track is None else sum(box[0] == "1" for box in track),
            facts.BOATS_GAINED: self._boats_gained,
            facts.AIR_SUPERIORITY: lambda: position.air_superiority or ("allied" if allied_skies else ""),
            facts.AIR_SUPREMACY: lambda: False if no_supremacy else position.air_supremacy,
        }

    def _real_ssms(self, detected: bool, place: str) -> int | None:
        here = (one for one in self._ssms if one.hex == place and one.real)
        known = self._ssms_known or self._position.placing_ssms
        return sum(_detected(one) or not detected for one in here) if known else None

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
        return printed + int((self._components.card or {}).get(limit, {}).get(int(turn), 0))
