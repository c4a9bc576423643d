"""15: moving between Staging Areas."""

from ...logic.terms import Term
from ...rulebook.chapter import Chapter
from ..orders import STAGE
from ..vocabulary import Order

chapter = Chapter(Order)

ALLIED_STAGING = chapter.ruling(
    "allied-staging",
    ("15.0", "19.4"),
    "Can Northern Alliance and Iranian units, which cannot be flown, change Staging Area?",
    {"barred": "No: staging is a flight.", "allowed": "Yes: staging is open to all Coalition units."},
)
STAGING_MOVES = chapter.ruling(
    "staging-moves",
    ("15.0",),
    "How often can a unit change Staging Area in one Staging Phase?",
    {"one": "Once.", "any": "Any number of times."},
)


@chapter.premise("15.0", STAGE, "Staging is from one Staging Area to another, which {origin} to {target} is not")
def between_staging_areas(order: Order) -> Term:
    """Staging leads from one Staging Area to another."""
    return ~order.origin.staging_area | ~order.target.staging_area | order.origin.is_(order.target)


chapter.permission("15.0", STAGE).always("Any Coalition unit can stage.")


@chapter.ban(
    "15.0",
    STAGE,
    "{unit} is not a US or NATO unit, so it cannot change Staging Area",
    added_by=ALLIED_STAGING.chosen("barred"),
)
def allies_stay(order: Order) -> Term:
    """Northern Alliance and Iranian units do not stage."""
    return ~order.unit.us_or_nato


@chapter.ban("15.0", STAGE, "{unit} has already staged this turn", added_by=STAGING_MOVES.chosen("one"))
def once(order: Order) -> Term:
    """A unit stages once a turn."""
    return order.unit.has_staged
