"""The words in which the rules are written: units, places, choices and orders, whose properties are terms."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from ..core.symbols import NAME, NOW, ORIGIN, PLACE, SAME, TARGET, UNIT, Census, Mark, Step, Tally
from ..logic.terms import Term, any_of, if_
from . import facts
from .book.forces import GULF_ALLIES, SIDES
from .book.options import INTERVENTION_OPTIONS, OPTIONS
from .book.scenario import BookScenario
from .book.scenarios import SCENARIOS

# Of the series' sequence of play, the parts in which these orders fall. Reinforcements end a turn (3.2).
CHOOSING = Step("Choices", "choices")
SETTING_UP = Step("Setup", "setup")
MOVEMENT = Step("Movement", "movement")
REINFORCEMENT = Step("Reinforcement", "reinforcement")
STEPS = (CHOOSING, SETTING_UP, MOVEMENT, REINFORCEMENT)

MOVED = Mark("moved")

TURNS_PASSED = Tally("turns passed", lasting=True)
VP_CONCEDED = Tally("VP conceded", lasting=True)
TAKEN = {rule: Tally(f"{rule} taken", lasting=True) for rule in OPTIONS}
LEVELS_ADDED = {nation: Tally(f"{nation}'s added levels", lasting=True) for nation in INTERVENTION_OPTIONS}
LEVELS_SET = {nation: Tally(f"{nation}'s level set", lasting=True) for nation in INTERVENTION_OPTIONS}

turn = facts.TURN() + TURNS_PASSED(MOVEMENT)
setup = facts.SETUP()


def playing(scenarios: Iterable[BookScenario]) -> Term:
    return facts.SCENARIO().is_(*(scenario.name for scenario in scenarios))


advanced = playing(one for one in SCENARIOS.values() if one.advanced)


def taken(option: str, moment: Step = NOW) -> Term:
    """How many times an optional rule has been chosen."""
    return facts.OPTION(option) + TAKEN[option](moment)


def level(nation: str, moment: Step = NOW) -> Term:
    return facts.LEVEL(nation) + LEVELS_ADDED[nation](moment)


def intervenes(nation: str, at_least: Term | int = 1, moment: Step = NOW) -> Term:
    """At that level in an Advanced game. A Standard game has no levels: the option brings everything (16.13)."""
    return (advanced & (level(nation, moment) >= at_least)) | (
        ~advanced & (taken(INTERVENTION_OPTIONS[nation], moment) >= 1)
    )


class Unit:
    """The counter that a rule speaks of."""

    def __init__(self) -> None:
        self.name = NAME(UNIT)
        self.nation = facts.NATION(UNIT)
        self.service = facts.SERVICE(UNIT)
        self.type = facts.TYPE(UNIT)
        self.arm = facts.ARM(UNIT)
        self.ground, self.helicopter, self.aircraft, self.naval = map(
            self.arm.is_, ("ground", "helicopter", "air", "naval")
        )
        self.allied = self.nation.is_(*(nation for nation, side in SIDES.items() if side == "allied"))
        self.gulf_ally = self.nation.is_(*GULF_ALLIES)
        self.marine = facts.MARINE(UNIT)
        self.airborne = self.ground & facts.AIRBORNE(UNIT)
        self.movement = facts.MOVEMENT(UNIT)
        self.leg = self.ground & self.movement.is_("leg")
        self.stacking = facts.STACKING(UNIT)
        self.unlimited_range = facts.RANGE(UNIT).is_("unlimited")
        self.has_moved = MOVED(UNIT)


unit = Unit()

POINTS = {
    "allied": Census("Allied stacking points", if_(unit.ground & unit.allied, unit.stacking, 0)),
    "non_allied": Census("non-Allied stacking points", if_(unit.ground & ~unit.allied, unit.stacking, 0)),
}
TROOPS = Census("ground units and helicopters", if_(unit.ground | unit.helicopter, 1, 0))
AMPHS = Census("AMPHs", if_(unit.naval & unit.type.is_("AMPH"), 1, 0))
US_CARRIERS = Census("US carriers", if_(unit.nation.is_("US") & unit.naval & unit.type.is_("CVN BG"), 1, 0))
CENSUSES = (*POINTS.values(), TROOPS, AMPHS, US_CARRIERS)


class Place:
    """A hex, or a box of the Strategic Display."""

    def __init__(self, which: Hashable) -> None:
        self.which = which
        self.name = NAME(which)
        self.area = area = facts.AREA(which)
        self.hex, self.holding_box, self.off_map_zone, self.island = map(area.is_, ("hex", "holding", "omz", "island"))
        self.sea_box, self.basing_box = area.is_("sea"), area.is_("basing")
        self.in_play = ~area.is_("off", "eliminated")
        self.column = facts.COLUMN(which)
        self.terrain = facts.TERRAIN(which)
        self.land_hex = self.hex & (facts.PORT(which) | ~self.terrain.is_("sea"))
        self.in_iran = self.land_hex & ~facts.FOREIGN(which)
        self.qeshm = self.hex & facts.QESHM(which)
        self.road, self.port = facts.ROAD(which), facts.PORT(which)
        self.airbase, self.airfield = facts.AIRBASE(which), facts.AIRFIELD(which)
        self.gulf_box = facts.OWNER(which).is_(*GULF_ALLIES)
        self.in_use = ~facts.OUT_OF_USE(which)
        self.out_of_enemy_zoc = ~facts.IN_ENEMY_ZOC(which)

    def is_(self, other: Place) -> Term:
        return SAME(self.which, other.which)

    def count(self, what: Census | Tally, moment: Step = NOW) -> Term:
        return what(self.which, moment)

    @property
    def friendly(self) -> Term:
        """The unit's side controls this hex or island."""
        allied = facts.ALLIED(self.which)
        return (unit.allied & allied) | (~unit.allied & ~allied)

    @property
    def own_box(self) -> Term:
        """A Holding Box or an Off Map Zone of the unit's side (6.2.1)."""
        return (unit.allied & self.holding_box) | (~unit.allied & self.off_map_zone)

    @property
    def belongs_to_the_unit(self) -> Term:
        return any_of(unit.nation.is_(ally) & facts.OWNER(self.which).is_(ally) for ally in GULF_ALLIES)


place = Place(PLACE)


def friendly_sea(box: str) -> Term:
    control = facts.SEA(box)
    return (unit.allied & control.is_("allied")) | (~unit.allied & control.is_("non-allied"))


class Order:
    """An order: its unit, where that starts, and where it goes."""

    def __init__(self, length: int) -> None:
        self.unit = unit
        self.origin = Place(ORIGIN)
        self.target = Place(TARGET)
