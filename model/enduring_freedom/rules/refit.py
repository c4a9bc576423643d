"""12: restoring reduced units."""

from ...logic.terms import Term, if_
from ...rulebook.chapter import Chapter
from ...rulebook.orders import Weight
from ...rulebook.symbols import NOW, OPENING, Census
from ..orders import REFIT
from ..vocabulary import FOBS, HEADQUARTERS, REFITTING, SPENT, Order, unit
from .control import controlled
from .netwar_points import NP_SPENT

chapter = Chapter(Order)

AIRCRAFT_REFIT = chapter.ruling(
    "aircraft-refit",
    ("12.1", "17.5"),
    "Aircraft refit in the Air Tasking Boxes, but are back in a Staging Area by the Refit Phase. Where do they refit?",
    {"staging-area": "In a Staging Area.", "tasking-box": "Only in a tasking box, and so never after a mission."},
)


@chapter.premise("12.0", REFIT, "{unit} is not reduced, so there is nothing to refit")
def only_the_reduced(order: Order) -> Term:
    """Refit turns a reduced unit back to its front."""
    return ~order.unit.reduced


@chapter.charge("12.1", REFIT)
def price(order: Order) -> list[Weight]:
    """Refit costs 1 NP for a ground unit and 2 for an aircraft."""
    return [Weight(SPENT, None, if_(order.unit.aircraft, 2, 1))]


@chapter.permission(
    "12.1", REFIT, "{unit} cannot refit in {origin}, which has no FOB or HQ and is no airbase free of Islamists"
)
def in_a_staging_area(order: Order) -> Term:
    """A ground unit can refit in a Staging Area."""
    return order.unit.ground & order.origin.staging_area


@chapter.permission("12.1(2)", REFIT)
def at_an_airbase(order: Order) -> Term:
    """A ground unit can refit at an airbase that the Coalition controls."""
    return order.unit.ground & order.origin.airbase & controlled(order.origin, REFITTING)


@chapter.permission("12.1(3)", REFIT)
def beside_a_fob_or_hq(order: Order) -> Term:
    """A ground unit can refit where there is a FOB or an HQ, even if the zone is disputed."""
    return order.unit.ground & (order.origin.has(FOBS, REFITTING) | order.origin.has(HEADQUARTERS, REFITTING))


@chapter.ban(
    "12.1",
    REFIT,
    "{unit} is in {origin}, and aircraft refit only in the Air Tasking Boxes",
    dropped_by=AIRCRAFT_REFIT.chosen("staging-area"),
    restates=True,
)
def aircraft_in_tasking_boxes(order: Order) -> Term:
    """An aircraft refits only in the Air Tasking Boxes."""
    return order.unit.aircraft & ~order.unit.in_a_tasking_box


@chapter.permission("12.1", REFIT, dropped_by=AIRCRAFT_REFIT.chosen("staging-area"))
def in_a_tasking_box(order: Order) -> Term:
    """An aircraft can refit in the Air Tasking Boxes."""
    return order.unit.aircraft & order.unit.in_a_tasking_box


@chapter.purpose("12.1", "{gain:step} restored beyond what the NP spent would pay for", turns=3)
def no_free_steps() -> Term:
    """Each step that is restored costs at least 1 NP."""
    whole = Census("units at full strength", if_(unit.reduced, 0, 1))
    return whole(NOW) - whole(OPENING) - NP_SPENT


@chapter.permission("12.1", REFIT, added_by=AIRCRAFT_REFIT.chosen("staging-area"))
def aircraft_in_staging_areas(order: Order) -> Term:
    """An aircraft can refit in a Staging Area."""
    return order.unit.aircraft & order.origin.staging_area
