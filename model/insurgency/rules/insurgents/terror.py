"""4.1: Terror, and its exact odds."""

from fractions import Fraction

from ....logic.terms import Term, if_, total
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.rolls import D10, ROLLED
from ....rulebook.symbols import NOW, PLACE, Survey, Tally
from ...fighting import DRMS
from ...orders import TERROR, TERROR_ATTEMPTS
from ...vocabulary import ACTIVE_DACS, COMBAT, INTERDICTING, STACKING, Order, Place, gauge, place

chapter = Chapter(Order)

NEEDED, VP = 7, 3


def may_be_terrorized(where: Place) -> Term:
    return where.center.is_("city", "urban")


def modifier(active_dacs: Term, against: Term) -> Term:
    """+1 for each Active DAC, and -1 for each COIN unit and SOF marker."""
    return active_dacs - against


def winning_rolls(drm: Term) -> Term:
    return total(if_(drm + roll >= NEEDED, 1, 0) for roll in D10)


def defenders(where: Place) -> Term:
    return where.coin(COMBAT) + where.sof(COMBAT)


# An attempt can wait for the end of the segment, when the DACs that attacked are Active too.
_drm = modifier(ACTIVE_DACS.gauge(PLACE, INTERDICTING), defenders(place))
_attempts = gauge("Terror attempt", place.count(TERROR_ATTEMPTS, INTERDICTING))(PLACE, INTERDICTING)
_ROLLS = Survey(
    "winning rolls for Terror",
    weight=total(if_(_attempts > made, winning_rolls(_drm), 0) for made in range(STACKING)),
)
_EARLIER = Tally("winning rolls in earlier turns", lasting=True)
CARRIED = (Weight(_EARLIER, None, _ROLLS(INTERDICTING)),)
expected_vp = (_ROLLS(INTERDICTING) + _EARLIER(NOW)) * Fraction(VP, len(D10))


@chapter.assurance("4.1", TERROR, "{target} is not a City or Urban hex, so Terror cannot be attempted there", saving=())
def in_the_cities(order: Order) -> Term:
    """A PAC in a City or Urban hex can attempt Terror, and is removed whatever comes of it."""
    return may_be_terrorized(order.target)


@chapter.effect(
    "4.1",
    "Each Terror attempt in {place} has a DRM of {drm}, and so a chance of {percent}% to score 3 VP",
    {"drm": _drm, "percent": winning_rolls(_drm) * (100 // len(D10))},
)
def the_roll() -> Term:
    """It scores 3 VP on 7 or more, at +1 for each Active DAC there and -1 for each COIN unit and SOF marker."""
    return _attempts >= 1


chapter.modifier("4.1", DRMS["terror"], _drm, "the counters there", restates=True).always("That is its DRM.")
chapter.roll(
    "4.1",
    "Each Terror attempt in {place}",
    {f"scores {VP} VP": ROLLED >= NEEDED, "fails": ROLLED < NEEDED},
    DRMS["terror"],
    times=_attempts,
    restates=True,
).when(_attempts >= 1, "It is listed among the turn's rolls.")
