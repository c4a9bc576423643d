"""8 and 9.2: where units may be, basing and stacking."""

from ...core.chapter import Chapter
from ...logic.terms import Term
from .. import facts
from ..orders import CAS, DEMOBILIZE, FLIGHTS, MARCH, REFIT, STAGE, STRIKE
from ..vocabulary import AIRCRAFT, GROUND_UNITS, Order, place, unit

chapter = Chapter(Order)

_NEED_A_UNIT_IN_PLAY = (DEMOBILIZE, REFIT, STAGE, MARCH, *FLIGHTS, STRIKE, CAS)


@chapter.limit(
    "8.5(1)", "{place} can base {bound} aircraft and has {load} {when}", where=place.staging_area, unit="aircraft slot"
)
def air_basing() -> tuple[Term, Term]:
    """A Staging Area bases as many aircraft as its number. One that is on a mission keeps its slot."""
    return place.count(AIRCRAFT), place.capacity


@chapter.limit(
    "8.5(2)",
    "{place} can base {bound:ground unit} and has {load} {when}",
    where=place.staging_area,
    unit="ground slot",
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


@chapter.fault("9.2", "{unit} is listed as reduced, but its counter has no reduced side")
def only_two_step_units_are_reduced() -> Term:
    """Only a two-step unit can be reduced."""
    return unit.reduced & ~unit.two_step
