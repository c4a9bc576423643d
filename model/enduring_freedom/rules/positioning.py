"""8 and 9.2: where units may be, basing and stacking."""

from ...logic.terms import Range, Term, if_
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import NOW, Survey, Value
from .. import facts
from ..orders import CAS, DEMOBILIZE, FLIGHTS, MARCH, MOBILIZE, REFIT, STAGE, STRIKE
from ..vocabulary import AIRCRAFT, AIRCRAFT_WAITING, GROUND_UNITS, SORTIES, Order, place, unit

chapter = Chapter(Order)

AIRCRAFT_SLOTS = chapter.ruling(
    "aircraft-slots",
    ("8.5", "15.0", "17.5"),
    "An aircraft that is held for close air support goes to a tasking box. Does it keep its basing slot?",
    {"kept": "Yes.", "freed": "No: another can take its place."},
)
HOLDING_BOXES = chapter.ruling(
    "holding-boxes",
    ("8.5", "8.9"),
    "A Staging Area is a holding box, and those are said to hold any number of units. Does its basing number bind?",
    {"limited": "Yes.", "unlimited": "No: the number is only its lift capacity."},
)
AIR_STACKING = chapter.ruling(
    "air-stacking",
    ("8.9", "22.1"),
    "Aircraft are said both to be unlimited in a zone, and to be held to its stacking limit. Which?",
    {"unlimited": "Unlimited.", "limited": "No more can strike a zone than its stacking limit."},
)

SLOT_FREED = Value("slots freed by an aircraft in a tasking box", domain=Range(0, 1))
_NEED_A_UNIT_IN_PLAY = (DEMOBILIZE, REFIT, STAGE, MARCH, *FLIGHTS, STRIKE, CAS)


@chapter.limit(
    "8.5(1)",
    "{place} can base {bound} aircraft and has {load} {when}",
    where=place.staging_area,
    unit="aircraft slot",
    dropped_by=HOLDING_BOXES.chosen("unlimited"),
)
def air_basing() -> tuple[Term, Term]:
    """A Staging Area bases as many aircraft as its number."""
    return place.count(AIRCRAFT) - SLOT_FREED() * place.count(AIRCRAFT_WAITING), place.capacity


chapter.case("15.0(2)", SLOT_FREED, 1, dropped_by=AIRCRAFT_SLOTS.chosen("kept")).always(
    "An aircraft that is given a mission leaves its Staging Area for a tasking box."
)
chapter.case("8.5(1)", SLOT_FREED, 0, added_by=AIRCRAFT_SLOTS.chosen("kept")).always(
    "An aircraft on a mission keeps its slot."
)


@chapter.purpose("8.5", "the aircraft in play outnumber all the basing slots by {gain}", turns=3)
def no_more_aircraft_than_bases() -> Term:
    """There are never more aircraft in play than basing slots."""
    return AIRCRAFT(NOW) - Survey("basing numbers", weight=if_(place.staging_area, place.capacity, 0))(NOW)


@chapter.limit(
    "8.5(2)",
    "{place} can base {bound:ground unit} and has {load} {when}",
    where=place.staging_area,
    unit="ground slot",
    dropped_by=HOLDING_BOXES.chosen("unlimited"),
)
def ground_basing() -> tuple[Term, Term]:
    """Apart from its aircraft, a Staging Area bases as many ground units as its number."""
    return place.count(GROUND_UNITS), place.capacity


@chapter.premise("8.7", _NEED_A_UNIT_IN_PLAY, "{unit} is not in play: it is in the {origin}")
def in_play(order: Order) -> Term:
    """A unit in the Mobilization Box or the Eliminated Box does nothing."""
    return ~order.origin.in_play


@chapter.fault("8.7", "{unit} is an aircraft, so it is based in a Staging Area and not in {place}")
def aircraft_base_abroad() -> Term:
    """Aircraft are never based in Afghanistan."""
    return unit.aircraft & place.zone


@chapter.fault("8.9", "{place} is a Coalition box, where no Islamist can be")
def no_islamists_in_staging_areas() -> Term:
    """Islamists never enter a Staging Area."""
    return place.staging_area & place.islamists


@chapter.limit(
    "8.9",
    "{place} can hold {bound:Coalition ground unit} and has {load} {when}",
    where=facts.HAS_STACKING(place.which),
    unit="stacking slot",
)
def stacking() -> tuple[Term, Term]:
    """No phase may end with more Coalition ground units in a zone than its stacking limit, if it has one. FOBs and
    face-down units count; passing through does not."""
    return place.count(GROUND_UNITS) + place.face_down(), facts.STACKING(place.which)


@chapter.exemption(
    "8.9",
    MOBILIZE,
    reading="The holding boxes of 8.9 are the holding displays of 8.0.",
    dropped_by=HOLDING_BOXES.chosen("limited"),
)
def holding_boxes_are_unlimited(order: Order) -> Term:
    """A holding box, which by 8.0 a Staging Area is, takes any number of units."""
    return place.staging_area


@chapter.exemption("8.9(2)", STRIKE, restates=True, dropped_by=AIR_STACKING.chosen("limited"))
def any_number_of_missions(strike: Order) -> Term:
    """Any number of aircraft can fly missions in a zone."""
    return place.zone


@chapter.limit(
    "8.9",
    "{place} can take {bound} aircraft, and {load} strike it",
    where=facts.HAS_STACKING(place.which),
    dropped_by=AIR_STACKING.chosen("unlimited"),
)
def air_stacking() -> tuple[Term, Term]:
    """No more aircraft are placed in a zone than its stacking limit."""
    return place.count(SORTIES), facts.STACKING(place.which)


@chapter.fault("9.2", "{unit} is listed as reduced, but its counter has no reduced side")
def only_two_step_units_are_reduced() -> Term:
    """Only a two-step unit can be reduced."""
    return unit.reduced & ~unit.two_step
