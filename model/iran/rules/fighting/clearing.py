"""2.4, 2.7 and 6.1.1.4: Clearing Operations. The roll and its chart are the series'."""

from ....logic.terms import Term, term
from ....rulebook.chapter import Chapter
from ....rulebook.parameters import STEP
from ....rulebook.symbols import ORIGIN, PLACE
from ... import facts
from ...more_facts.scoring import HAS_A_FACILITY
from ...orders import CLEAR
from ...vocabulary import GROUND, Order, Place, advanced, place, unit
from ..naval.ssm_use import markers_left

chapter = Chapter(Order)

CLEARINGS = chapter.tally("2.4", "lead units", CLEAR, ORIGIN, text="The order names the lead unit.")


@chapter.premise("2.4", CLEAR, "{unit} is not a ground unit ashore on the map or an island")
def by_troops(order: Order) -> Term:
    """A ground unit leads a Clearing Operation, where it stands."""
    return ~unit.ground | ~(order.origin.hex | order.origin.island) | order.origin.charted_sea


@chapter.permission(
    "2.4", CLEAR, "{origin} has no enemy city, installation or SSM marker to clear", missing="the series rules"
)
def cities_and_installations(order: Order) -> Term:
    """It clears a city or an installation that the enemy controls. A petroleum facility is one (2.7)."""
    here = order.origin
    built = facts.CITY(ORIGIN) | here.terrain.is_("urban") | here.built_on | HAS_A_FACILITY(ORIGIN)
    return here.hex & ~here.friendly & built


@chapter.permission("6.1.1.4", CLEAR)
def islands(order: Order) -> Term:
    """An island changes hands only by a Clearing Operation."""
    return order.origin.island & ~order.origin.friendly


chapter.permission("5.5.3.4.2", CLEAR).when(
    advanced & unit.allied & (markers_left(Place(ORIGIN)) >= 1),
    "In an Advanced game, Allied troops can clear an SSM marker.",
)


@chapter.ban("6.1.1.4", CLEAR, "{origin} cannot be cleared while enemy units are on it")
def by_its_sole_occupiers(order: Order) -> Term:
    """Only its sole occupiers clear an island."""
    return order.origin.island & order.origin.holds(GROUND, STEP, own=False)


chapter.limit("2.4", "The clearing of {place} has one lead unit, not {load}").at_most(
    place.count(CLEARINGS), 1, "A place has one."
)
chapter.effect("2.4", "The clearing of {place} has a DRM of {drm} for Iran's paramilitaries", {"drm": term(-1)}).when(
    (place.count(CLEARINGS) >= 1) & (place.island | place.in_iran), "A Clearing Operation in Iran is at -1."
)
chapter.effect("2.7", "In the clearing of {place}, its petroleum facility is no additional Installation").when(
    (place.count(CLEARINGS) >= 1) & HAS_A_FACILITY(PLACE), "A petroleum facility adds no Installation to a clearing."
)
