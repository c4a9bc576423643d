"""5.5.3.3 to 5.5.3.5 and 12.1: finding the Naval SSMs, and firing them."""

from ....logic.terms import ONE, Term, any_of, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.parameters import STEP, Moment
from ....rulebook.symbols import NOW, PLACE, TARGET, Census, Tally
from ... import facts
from ...book.places import SEAS
from ...orders import DETECT, FIRE_SSM, PHASE, SEA
from ...vocabulary import AIR_AND_NAVAL, SHIPS, STRIKES, Order, Place, advanced, intervenes, place, unit
from ..points import within_points
from .ships import ships_off
from .ssm_sites import allocated, markers_in, real_markers_in

chapter = Chapter(Order)

POINTS_USED = Tally("SSM points used", lasting=True)
ATTEMPTS = Tally("attempts to detect")
SOUGHT, RECONS = Tally("attempts to detect in a hex"), Tally("Allied SOF recons")

_COMBAT_UNITS = Census("Allied combat units", if_(unit.allied & unit.ground & ~unit.hq, 1, 0))
_OVERRUN_EARLIER = Tally("turns that Allied troops have ended with an SSM marker", lasting=True)

all_markers_known = facts.SSMS_LISTED() | facts.SSMS_TO_COME()
"""The file lists the markers, or its orders place them."""


def markers_at_first(site: Place) -> Term:
    """In the position, or once its setup is over."""
    return if_(facts.SETUP(), markers_in(site, AIR_AND_NAVAL), facts.SSMS(site.which))


def _found_earlier(site: Place) -> Term:
    return (markers_at_first(site) >= 1) & (site.count(_OVERRUN_EARLIER, AIR_AND_NAVAL) >= 1)


def markers_left(site: Place) -> Term:
    """As the turn begins. A dummy that troops found in an earlier turn is gone (5.5.3.3.3)."""
    return if_(_found_earlier(site), real_markers_in(site), markers_at_first(site))


def known_markers(site: Place) -> Term:
    """Those that are Detected as the turn begins. One stays so after the troops have left (5.5.3.3.3)."""
    return if_(_found_earlier(site), real_markers_in(site), facts.KNOWN_SSMS(site.which))


overrun = advanced & (markers_left(place) >= 1) & (place.count(_COMBAT_UNITS) >= 1)
"""The markers in this hex are Detected by the troops in it."""
found = overrun | _found_earlier(place)
CARRIED = Weight(_OVERRUN_EARLIER, PLACE, if_(overrun, 1, 0))


def located(site: Place, moment: Moment) -> Term:
    """In an Advanced game, its marker can be attacked: it is Detected, or troops or a recon have since found it."""
    return (known_markers(site) >= 1) | (site.count(_COMBAT_UNITS, moment) + site.count(RECONS, moment) >= 1)


@chapter.premise("5.5.3.5", FIRE_SSM, "{target} has no real SSM marker")
def from_a_real_marker(order: Order) -> Term:
    """Only a real marker fires, damaged or not."""
    return real_markers_in(order.target) <= 0


@chapter.ban("5.5.3.5", FIRE_SSM, "The SSM in {target} is on the wrong side of the Strait for the {sea}")
def on_its_own_sea(order: Order) -> Term:
    """A marker bears only on the sea on its own side of the Strait."""
    return ~SEA.select(order.target.on_the)


def _a_ship_to_strike(sea: str) -> Term:
    in_a_box = any_of(
        (box.count(SHIPS["allied"], STEP) >= 1) & (~advanced | box.detected) for box in map(Place, SEAS[sea])
    )
    detected = PHASE.select(lambda phase: ships_off(sea, STRIKES[phase], detected=True))
    seen = PHASE.select(lambda phase: ships_off(sea, STRIKES[phase]))
    return in_a_box | (advanced & detected) | (~advanced & seen)


@chapter.ban(
    "5.5.3.5.3", FIRE_SSM.where(use="strike"), "The {sea} has no Detected Allied ship for the SSM in {target} to strike"
)
def at_a_detected_ship(order: Order) -> Term:
    """A strike is on an Allied ship in that sea, which in an Advanced game is Detected."""
    return ~SEA.select(_a_ship_to_strike)


for _step in dict.fromkeys(kind.step for kind in FIRE_SSM):
    _here = Tally(f"SSMs fired in {_step.name}")
    chapter.charge("5.5.3.5", tuple(kind for kind in FIRE_SSM if kind.step is _step)).adds(
        [Weight(POINTS_USED, None, ONE), Weight(_here, TARGET, ONE)], f"Each use in {_step.name} takes a Missile Point."
    )
    chapter.limit("5.5.3.5", "The SSM in {place} can fire once in a phase, not {load} times", where=place.hex).at_most(
        place.count(_here), real_markers_in(place), f"A marker fires once in {_step.name}."
    )

chapter.states(within_points("5.5.3.5", POINTS_USED, "Iran", "ssm", "Naval SSM Missile Point"))


@chapter.premise("5.5.3.3", DETECT, "{target} has no SSM marker")
def something_to_find(order: Order) -> Term:
    """An attempt is made on a marker."""
    site = order.target
    return ~allocated | ~site.hex | site.charted_sea | (all_markers_known & (markers_left(site) <= 0))


@chapter.ban("5.5.3.3.3", DETECT, "The SSM marker in {target} is Detected already, and stays so")
def found_already(order: Order) -> Term:
    """A marker that is Detected stays so, and leaves nothing to find."""
    known = known_markers(order.target)
    return (known >= 1) & (known >= markers_left(order.target))


@chapter.charge("5.5.3.3", DETECT)
def one_attempt(order: Order) -> list[Weight]:
    """Each try is one attempt."""
    return [Weight(ATTEMPTS, None, ONE), Weight(SOUGHT, TARGET, ONE)]


@chapter.limit("5.5.3.3.1", "The Allies have {bound:attempt} to detect SSMs, not {load}")
def standard_attempts() -> tuple[Term, Term]:
    """In a Standard game the Allies make three attempts in a turn, and the Commonwealth and France add one each."""
    more = if_(intervenes("Commonwealth"), 1, 0) + if_(intervenes("France"), 1, 0)
    return if_(advanced, 0, ATTEMPTS(NOW)), more + 3


@chapter.limit("12.1", "The Allies have {bound} Electronic Detection attempts, not {load}")
def electronic_attempts() -> tuple[Term, Term]:
    """In an Advanced game they make six, which can reveal a marker and cannot Detect it (5.5.3.3.2)."""
    return if_(advanced, ATTEMPTS(NOW), 0), ONE * 6
