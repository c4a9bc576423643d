"""The words in which the rules are written: units, places, choices and orders, whose properties are terms."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from functools import cache

from ..logic.terms import Term, any_of, if_
from ..next_war.segments import SegmentMark
from ..rulebook.parameters import Moment
from ..rulebook.symbols import NAME, NOW, ORIGIN, PLACE, SAME, TARGET, UNIT, Census, Mark, Step, Tally, path_roles
from . import facts
from .book.forces import GULF_ALLIES, SIDES
from .book.options import INTERVENTION_OPTIONS, OPTIONS
from .book.places import SEAS
from .book.scenario import BookScenario
from .book.scenarios import SCENARIOS

# We lack the series' sequence of play. These are parts that the book names. Reinforcements end a turn (3.2).
CHOOSING = Step("Choices", "choices")
SETTING_UP = Step("Setup", "setup")
AIR_AND_NAVAL = Step("Air and naval", "air and naval")
STRIKES = {1: Step("First strikes", "first strikes"), 2: Step("Second strikes", "second strikes")}
MOVEMENT = Step("Movement", "movement")
COMBAT = Step("Combat", "combat")
REORGANIZATION = Step("Reorganization", "reorganization")
REINFORCEMENT = Step("Reinforcement", "reinforcement")
VICTORY = Step("Victory", "victory")
SEGMENTS = (MOVEMENT, COMBAT)
"""The steps that a file's `sequence` can repeat."""
STEPS = (
    *(CHOOSING, SETTING_UP, AIR_AND_NAVAL, STRIKES[1], MOVEMENT, COMBAT, STRIKES[2]),
    *(REORGANIZATION, REINFORCEMENT, VICTORY),
)

MOVED, ATTACKED, SUPPORTED = map(SegmentMark, ("moved", "attacked", "supported"))
FLOWN, ON_PATROL, REBASED, ESCORTED = map(Mark, ("flown", "on patrol", "rebased", "escorted"))
REDUCED, REBUILT, GROUNDED = map(Mark, ("reduced", "reconstituted", "grounded"))
STRUCK = {phase: Mark(f"struck in Strike Phase {phase}") for phase in STRIKES}
FIRED = {phase: Mark(f"fired in Strike Phase {phase}") for phase in STRIKES}
MARKS = (MOVED, ATTACKED, FLOWN, ON_PATROL, REBASED, ESCORTED, SUPPORTED, *STRUCK.values(), *FIRED.values())

TURNS_PASSED = Tally("turns passed", lasting=True)
VP_CONCEDED = Tally("VP conceded", lasting=True)
TAKEN = {rule: Tally(f"{rule} taken", lasting=True) for rule in OPTIONS}
LEVELS_ADDED = {nation: Tally(f"{nation}'s added levels", lasting=True) for nation in INTERVENTION_OPTIONS}
LEVELS_SET = {nation: Tally(f"{nation}'s level set", lasting=True) for nation in INTERVENTION_OPTIONS}

turn = facts.TURN() + TURNS_PASSED(MOVEMENT)
setup = facts.SETUP()
storm = facts.WEATHER().is_("storm") & (TURNS_PASSED(MOVEMENT) <= 0)
"""The weather of a later turn is still to be rolled, and is taken to be no storm."""
air_supremacy = facts.AIR_SUPREMACY()


def playing(scenarios: Iterable[BookScenario]) -> Term:
    return facts.SCENARIO().is_(*(scenario.name for scenario in scenarios))


advanced = playing(one for one in SCENARIOS.values() if one.advanced)


@cache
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
        self.western = self.nation.is_("US", "Commonwealth", "France")
        self.hq = facts.HQ(UNIT)
        self.marine = facts.MARINE(UNIT)
        self.airborne = self.ground & facts.AIRBORNE(UNIT)
        self.movement = facts.MOVEMENT(UNIT)
        self.leg = self.ground & self.movement.is_("leg")
        self.stacking = facts.STACKING(UNIT)
        self.airmobile = self.ground & facts.AIRMOBILE(UNIT)
        self.range = facts.RANGE(UNIT)
        self.unlimited_range = self.range.is_("unlimited")
        self.has_moved = MOVED(UNIT)
        self.attack, self.defense, self.er, self.support = (
            if_(REDUCED(UNIT), back(UNIT), front(UNIT)) for front, back in facts.ON_THE_BACK.items()
        )
        """Each on the side that is up."""


unit = Unit()

POINTS = {
    "allied": Census("Allied stacking points", if_(unit.ground & unit.allied, unit.stacking, 0)),
    "non_allied": Census("non-Allied stacking points", if_(unit.ground & ~unit.allied, unit.stacking, 0)),
}
TROOPS = Census("Allied ground units and helicopters", if_(unit.allied & (unit.ground | unit.helicopter), 1, 0))
AMPHS = Census("AMPHs", if_(unit.naval & unit.type.is_("AMPH"), 1, 0))
US_CARRIERS = Census("US carriers", if_(unit.nation.is_("US") & unit.naval & unit.type.is_("CVN BG"), 1, 0))
NAVY_F35CS = Census("USN F-35Cs", if_(facts.NEEDS_OPTION(UNIT).is_("16.1.1"), 1, 0))
SIDE_OF_UNIT = {"allied": unit.allied, "non_allied": ~unit.allied}
GROUND = {side: Census(f"{side} ground units", if_(unit.ground & own, 1, 0)) for side, own in SIDE_OF_UNIT.items()}
SHIPS = {side: Census(f"{side} ships", if_(unit.naval & own, 1, 0)) for side, own in SIDE_OF_UNIT.items()}
FORCES = {side: Census(f"{side} units", if_(~unit.aircraft & own, 1, 0)) for side, own in SIDE_OF_UNIT.items()}
"""Ground units, helicopters and ships."""
CENSUSES = (*POINTS.values(), *GROUND.values(), *SHIPS.values(), TROOPS, AMPHS)

NATIONALITIES = {
    "Western": unit.western,
    **{nation: unit.nation.is_(nation) for nation in (*GULF_ALLIES, "Iran", "Russia", "PRC")},
}
"""The US, the Commonwealth and France are one for stacking (5.1), combat (7.1) and air missions (13.4, 13.5)."""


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
        self.all_sea = self.hex & ~self.land_hex
        self.charted_sea, self.charted_land = (facts.CHARTED(which) & one for one in (self.all_sea, self.land_hex))
        """A unit that a position puts in a hex of unknown terrain is taken to belong there."""
        self.inshore = self.name.is_(*(inshore for _, inshore in SEAS.values()))
        self.qeshm = self.hex & facts.QESHM(which)
        self.road, self.port = facts.ROAD(which), facts.PORT(which)
        self.airbase, self.airfield = facts.AIRBASE(which), facts.AIRFIELD(which)
        self.built_on = self.port | self.airbase | self.airfield | facts.INSTALLATION(which)
        self.gulf_box = facts.OWNER(which).is_(*GULF_ALLIES)
        self.gulf_holding_box = self.gulf_box & self.holding_box
        self.allied = facts.ALLIED(which)
        self.detected = facts.DETECTED(which)
        self.in_use = ~facts.OUT_OF_USE(which)

    def is_(self, other: Place) -> Term:
        return SAME(self.which, other.which)

    def on_the(self, sea: str) -> Term:
        return facts.WATERS(self.which).is_(sea, "both")

    def shares_a_sea_with(self, other: Place) -> Term:
        return any_of(self.on_the(sea) & other.on_the(sea) for sea in SEAS)

    def touches(self, other: Place) -> Term:
        return facts.ADJACENT(self.which, other.which)

    def count(self, what: Census | Tally, moment: Moment = NOW) -> Term:
        return what(self.which, moment)

    @property
    def friendly(self) -> Term:
        """The unit's side controls this hex or island."""
        return (unit.allied & self.allied) | (~unit.allied & ~self.allied)

    def holds(self, census: Mapping[str, Census], moment: Moment, own: bool) -> Term:
        """It has any of these on the unit's own side, or on the enemy's."""
        allied, others = (self.count(census[side], moment) >= 1 for side in SIDE_OF_UNIT)
        return (unit.allied & (allied if own else others)) | (~unit.allied & (others if own else allied))

    @property
    def has_an_installation(self) -> Term:
        """Of the Naval SSM markers, only a Detected one counts."""
        return self.built_on | (facts.DETECTED_SSMS(self.which) >= 1)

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


def inshore_box(sea: str) -> Term:
    """Who controls it."""
    return facts.SEA(SEAS[sea][1])


_place_in = cache(Place)
"""Every chapter's orders have the same few roles."""


class Order:
    """An order: its unit, where that starts, and where it goes."""

    def __init__(self, length: int) -> None:
        self.unit = unit
        self.origin = _place_in(ORIGIN)
        self.target = _place_in(TARGET)
        self.path = [_place_in(role) for role in path_roles(length)]
