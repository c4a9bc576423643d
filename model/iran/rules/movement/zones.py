"""Zones of control, for every rule that speaks of one. Which units have them is for the series rules to say."""

from ....logic.terms import Term, either, if_
from ....rulebook.symbols import UNIT, Census, Fact, Step, Survey
from ... import facts
from ...book.places import GULF_OF_OMAN_FROM
from ...more_facts.ground import ZONE_STATED
from ...vocabulary import MOVEMENT, REINFORCEMENT, REORGANIZATION, SIDE_OF_UNIT, Place, place, unit


def on_qeshm(where: Place) -> Term:
    """Nobody is asked about a hex on the Gulf of Oman."""
    return (where.column < GULF_OF_OMAN_FROM) & where.qeshm


class Zones:
    """Those that are on the map at one moment. A hex that the position lists counts for both sides."""

    def __init__(self, moment: Step, asking: bool = True) -> None:
        """Unless `asking`, a unit has a zone only if the file says so."""
        self._moment, has_one = moment, facts.HAS_A_ZONE if asking else ZONE_STATED
        self._beside = {side: self._next_door(side, has_one) for side in SIDE_OF_UNIT}

    def _next_door(self, side: str, has_one: Fact) -> list[Survey]:
        """A zone does not reach over the water between Qeshm and the mainland, nor ashore from a ship."""
        units = Census(f"{side} units: {has_one.name}", if_(unit.ground & SIDE_OF_UNIT[side] & has_one(UNIT), 1, 0))
        return [
            Survey(
                f"{units.name}, next door {name} before {self._moment.name}",
                if_(shore & ~place.charted_sea, place.count(units, self._moment), 0),
            )
            for name, shore in (("on Qeshm", on_qeshm(place)), ("on the mainland", ~on_qeshm(place)))
        ]

    def of_side(self, side: str, where: Place) -> Term:
        """The hex is in a zone of that side."""
        return where.hex & (self._reach(side, where) | facts.IN_ENEMY_ZOC(where.which))

    def of_the_enemy(self, where: Place) -> Term:
        """The hex is in a zone of the unit's enemy."""
        beside = either(unit.allied, self._reach("non_allied", where), self._reach("allied", where))
        return where.hex & (beside | facts.IN_ENEMY_ZOC(where.which))

    def _reach(self, side: str, where: Place) -> Term:
        return if_(on_qeshm(where), *(units(where.which, self._moment) for units in self._beside[side])) >= 1


FOR_MARCHES = Zones(MOVEMENT)
FOR_SUPPLY, FOR_ARRIVALS = (Zones(moment, asking=False) for moment in (REORGANIZATION, REINFORCEMENT))
