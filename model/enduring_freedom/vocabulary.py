"""The words in which the rules are written: units, places and orders, whose properties are terms."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise

from ..logic.terms import Range, Term, if_, term
from ..rulebook.parameters import Moment
from ..rulebook.symbols import (
    NAME,
    NOW,
    ORIGIN,
    PLACE,
    SAME,
    TARGET,
    UNIT,
    Census,
    Mark,
    Step,
    Tally,
    Value,
    path_roles,
)
from . import facts
from .components import ASSETS

# The Coalition's part of the sequence of play (7.2).
DEMOBILIZATION = Step("Mobilization", "demobilization")
MOBILIZATION = Step("Mobilization", "mobilization")
REFITTING = Step("Refit", "refit")
INTELLIGENCE = Step("InfoWar and intelligence", "intelligence")
STAGING = Step("Staging", "staging")
TASKING = Step("Staging", "tasking")
GROUND_MOVEMENT = Step("Ground movement", "ground movement")
AIR_MOVEMENT = Step("Air movement", "air movement")
AIR_MISSIONS = Step("Air missions", "air missions")
GROUND_COMBAT = Step("Ground combat", "ground combat")
STEPS = (
    DEMOBILIZATION,
    MOBILIZATION,
    REFITTING,
    INTELLIGENCE,
    STAGING,
    TASKING,
    GROUND_MOVEMENT,
    AIR_MOVEMENT,
    AIR_MISSIONS,
    GROUND_COMBAT,
)
REACTION, ADMIN = "Islamist reaction", "Admin"
"""The phases that follow, and take no orders."""

REDUCED, DEMOBILIZED, STAGED, MARCHED, FLOWN, TASKED = (
    Mark(name) for name in ("reduced", "demobilized", "staged", "marched", "flown", "tasked")
)
LANDED = Mark("on its landing point")
WAITING = Mark("in a tasking box")
FACE_DOWN = Mark("face down")
"""A file never names such a unit, so only the audit meets this mark."""

ELITE = Value("elite status", (UNIT,))


class Unit:
    """The Coalition counter that a rule speaks of."""

    def __init__(self) -> None:
        self.contingent = facts.CONTINGENT(UNIT)
        self.type = facts.TYPE(UNIT)
        self.cost = facts.COST(UNIT)
        self.heavy = facts.HEAVY(UNIT)
        self.airmobile = facts.AIRMOBILE(UNIT)
        self.two_step = facts.TWO_STEP(UNIT)
        self.reduced = REDUCED(UNIT)
        self.combat = if_(self.reduced, facts.BACK(UNIT), facts.FRONT(UNIT))
        self.elite = ELITE(UNIT) >= 1
        self.us_or_nato = self.contingent.is_("US", "NATO")
        self.northern_alliance = self.contingent.is_("Northern Alliance")
        self.iranian = self.contingent.is_("Iranian")
        self.aircraft = self.type.is_("air")
        self.ground = ~self.aircraft
        self.fob = self.type.is_("fob")
        self.sof = self.type.is_("sof")
        self.demobilized = DEMOBILIZED(UNIT)
        self.has_staged = STAGED(UNIT)
        self.has_marched = MARCHED(UNIT)
        self.has_flown = FLOWN(UNIT)
        self.on_its_landing_point = LANDED(UNIT)
        self.has_a_mission = TASKED(UNIT)
        self.in_a_tasking_box = WAITING(UNIT)
        self.face_down = FACE_DOWN(UNIT)


unit = Unit()


def _count_of(name: str, which: Term) -> Census:
    return Census(name, if_(which, 1, 0))


GROUND_UNITS = _count_of("ground units", unit.ground)
AIRCRAFT = _count_of("aircraft", unit.aircraft)
AIRCRAFT_WAITING = _count_of("aircraft in tasking boxes", unit.in_a_tasking_box)
FOBS = _count_of("FOBs", unit.fob)
ENGINEERS = _count_of("engineers", unit.type.is_("engineer"))
HEADQUARTERS = _count_of("HQs", unit.type.is_("hq"))
SPECIAL_FORCES = _count_of("SOF", unit.sof)
STRENGTH = Census("ground strength", if_(unit.ground, unit.combat, 0))
CENSUSES = (GROUND_UNITS, AIRCRAFT, AIRCRAFT_WAITING, FOBS, ENGINEERS, HEADQUARTERS, SPECIAL_FORCES, STRENGTH)

SPENT = Tally("NP paid in whole points", lasting=True)
BOUGHT = {asset: Tally(f"{asset} bought", lasting=True) for asset in ASSETS}
COMMITTED = {asset: Tally(f"{asset} committed", lasting=True) for asset in ASSETS}
ON_THE_BILL = {what: Tally(f"{what} bought this turn") for what in (*ASSETS, "recruit")}
RECRUITS = Tally("recruits", lasting=True)
RECRUITS_HERE = Tally("recruits here", lasting=True)
ISR_MISSIONS = Tally("ISR missions")
LIFT = Tally("lift points")
FIREPOWER = Tally("strike factors")
SORTIES = Tally("aircraft striking")
DRONES_STRIKING = Tally("drones striking")
EDGES = Tally("edges bought")

FACE_DOWN_PRESENCE = Value("what a face-down unit counts for in control and spotting", domain=Range(0, 1))


class Place:
    """A zone, a Staging Area or a box."""

    def __init__(self, which: Hashable) -> None:
        self.which = which
        self.name = NAME(which)
        area = facts.AREA(which)
        self.zone = area.is_("zone")
        self.staging_area = area.is_("staging")
        self.eliminated_box = area.is_("eliminated")
        self.underground = area.is_("underground")
        self.in_play = self.zone | self.staging_area
        self.kind = if_(self.zone, facts.KIND(which), area)
        self.terrain = facts.TERRAIN(which)
        self.mountain = self.terrain.is_("mountain")
        self.desert = self.terrain.is_("desert")
        self.zone_kind = facts.KIND(which)
        self.stronghold = self.zone_kind.is_("stronghold")
        self.airbase = facts.AIRBASE(which)
        self.capacity = facts.CAPACITY(which)
        self.hidden_islamists = facts.HIDDEN(which)
        self.revealed_islamists = facts.REVEALED(which)
        self.islamists = self.hidden_islamists + self.revealed_islamists > 0

    def is_(self, other: Place) -> Term:
        return SAME(self.which, other.which)

    def borders(self, other: Place) -> Term:
        return facts.BORDER(self.which, other.which)

    def has_road_to(self, other: Place) -> Term:
        return facts.ROAD(self.which, other.which)

    def count(self, what: Census | Tally, moment: Moment = NOW) -> Term:
        return what(self.which, moment)

    def has(self, what: Census | Tally, moment: Moment = NOW) -> Term:
        return self.count(what, moment) >= 1

    def face_down(self, moment: Moment = NOW) -> Term:
        return facts.FACE_DOWN(self.which) + self.count(RECRUITS_HERE, moment)


place = Place(PLACE)


class Order:
    """An order: its unit, where that starts, and the places that the order names."""

    def __init__(self, length: int) -> None:
        self.unit = unit
        self.origin = Place(ORIGIN)
        self.target = Place(TARGET)
        self.path = [Place(role) for role in path_roles(length)]
        self.passes_through = self.path[:-1]
        self.legs = list(pairwise([self.origin, *self.path]))
        self.length = term(length)


def first(places: Sequence[Place], which: Callable[[Place], Term], unsure: str = "a zone on its way") -> Term:
    """The name of the first such place, for a message."""
    name = term(unsure)
    for one in reversed(places):
        name = if_(which(one), one.name, name)
    return name
