"""Looking up where the Allied ships are as the orders begin. `rules/naval/ships.py` follows them from there."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ...engine.board import Lookups
from ...hexes import is_hex
from ...logic.terms import Texts
from ...rulebook.attributes import Values
from ...rulebook.symbols import Fact, Thing
from .. import facts
from ..book.forces import SIDES
from ..book.places import DIEGO_GARCIA, INDIAN_OCEAN
from ..components import ELIMINATED
from .geography import Geography, any_known

CARRIERS = ("CVN BG", "CV BG")
IN_THE_OCEAN = (INDIAN_OCEAN, DIEGO_GARCIA)
"""That Holding Box lies within the At Sea Box (6.2.7.1)."""
CARRIER_NAME = facts.FROM_THE_OCEAN.source.derived("its carrier", Texts())
MAY_FLY_FROM = Fact("may fly from", bool, of=(Thing.UNIT, Thing.NAME))
"""Said of an aircraft, and the name of a carrier that is not eliminated."""


class Fleet:
    """Answers the facts about the Allied ships, and the aircraft that fly from them."""

    def __init__(
        self, components: Values, position: Values, geography: Geography, type_of: Callable[[str], str]
    ) -> None:
        self._units, self._position, self._type_of = components.units, position, type_of
        self._geography = geography
        counters = ((name, self._units[name].printed, place) for name, place in position.places.items())
        self._ships = {name: at for name, one, at in counters if one.arm == "naval" and SIDES[one.nation] == "allied"}
        self._offshore = {name: place for name, place in self._ships.items() if is_hex(place)}

    def lookups(self) -> Lookups:
        offshore, near = self._offshore, self._position.ships_near_strait
        return {
            facts.SHIPS_NEAR_STRAIT: lambda: near if offshore else bool(near),
            facts.SHIPS_OFF: lambda sea: any_known(self._geography.on_the(sea, at) for at in offshore.values()),
            facts.DETECTED_SHIPS_OFF: self._detected_off,
            facts.WARSHIPS_OFFSHORE: lambda: sum(self._type_of(name) in (*CARRIERS, "SAG") for name in offshore),
            facts.FROM_THE_OCEAN: self._flies_from_the_ocean,
            CARRIER_NAME: lambda aircraft: self._units[aircraft].carrier,
            MAY_FLY_FROM: self._may_fly_from,
            facts.CARRIER_SUNK: partial(self._sunk, CARRIERS),
            facts.AMPH_SUNK: partial(self._sunk, ("AMPH",)),
        }

    def _detected_off(self, sea: str) -> bool | None:
        """A ship in a hex whose side of the Strait is not entered counts for both."""
        places = [at for at in self._offshore.values() if self._geography.on_the(sea, at) is not False]
        detected = self._position.detected
        return any_known(None if detected is None else place in detected for place in places)

    def _decks(self, aircraft: str, types: tuple[str, ...]) -> list[str | None]:
        """Where each ship is that the aircraft may be flying from, or None for one that the position leaves out."""
        unit = self._units[aircraft]
        if unit.carrier:
            return [self._position.places.get(unit.carrier)]
        nation = self._host(aircraft, types)
        own = (name for name in self._ships if self._units[name].printed.nation == nation)
        return [self._ships[name] for name in own if self._type_of(name) in types]

    def _may_fly_from(self, aircraft: str, carrier: str) -> bool:
        if stated := self._units[aircraft].carrier:
            return bool(stated == carrier)
        afloat = self._ships.get(carrier) != ELIMINATED
        return afloat and self._units[carrier].printed.nation == self._host(aircraft, CARRIERS)

    def _host(self, aircraft: str, types: tuple[str, ...]) -> str:
        """The nation whose ships it uses. By 16.9, the only carrier for the Marines' F-35B is the Commonwealth's."""
        guest = types == CARRIERS and self._type_of(aircraft) == "F-35B"
        return "Commonwealth" if guest else str(self._units[aircraft].printed.nation)

    def _sunk(self, types: tuple[str, ...], aircraft: str) -> bool:
        return set(self._decks(aircraft, types)) == {ELIMINATED}

    def _flies_from_the_ocean(self, aircraft: str) -> bool | None:
        if self._sunk(CARRIERS, aircraft):
            return False
        answers = {place in IN_THE_OCEAN for place in self._decks(aircraft, CARRIERS) if place != ELIMINATED}
        return answers.pop() if len(answers) == 1 else None
