"""3.7: who holds a zone."""

from ...logic.terms import TRUE, Term
from ...rulebook.chapter import Chapter
from ...rulebook.parameters import Moment
from ...rulebook.symbols import NOW
from ..vocabulary import FACE_DOWN_PRESENCE, GROUND_UNITS, Order, Place

chapter = Chapter(Order)

FACE_DOWN_UNITS = chapter.ruling(
    "face-down-units",
    ("3.7", "11.2"),
    "Does a face-down Northern Alliance unit hold a zone, open an airbase and spot for strikes?",
    {"count": "Yes: control ignores which way up a unit is.", "inert": "No: it takes no part until it is revealed."},
)


@chapter.case("3.7", FACE_DOWN_PRESENCE, 1, dropped_by=FACE_DOWN_UNITS.chosen("inert"))
def control_ignores_concealment() -> Term:
    """Any ground unit, a FOB or a face-down one included, holds its zone: controlled if no Islamist is there, else
    disputed."""
    return TRUE


chapter.case("11.2(4)", FACE_DOWN_PRESENCE, 0, added_by=FACE_DOWN_UNITS.chosen("inert")).always(
    "A face-down unit counts for stacking and nothing else."
)


def held(zone: Place, moment: Moment = NOW) -> Term:
    """The Coalition controls or disputes it."""
    return zone.count(GROUND_UNITS, moment) + FACE_DOWN_PRESENCE() * zone.face_down(moment) >= 1


def controlled(zone: Place, moment: Moment = NOW) -> Term:
    return held(zone, moment) & ~zone.islamists
