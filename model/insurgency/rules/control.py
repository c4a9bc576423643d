"""6.2: who controls a Population Center, and an Installation."""

from ...logic.terms import ONE, Term, if_
from ...rulebook.chapter import Chapter
from ...rulebook.orders import Weight
from ...rulebook.symbols import NOW, PLACE, TARGET, Survey, Tally
from .. import facts
from ..orders import BACK_OFF, SEIZE
from ..vocabulary import ACTIVE_DACS, ARMED, CONTROL, HELD, SETTING_UP, ZONES_LEFT, Order, Place, first_turn, place

chapter = Chapter(Order)

_settled = facts.CONTROL_SETTLED() & first_turn


def controlled(center: Place) -> Term:
    """The insurgents control it once this turn's Hex Control step is over."""
    active = ACTIVE_DACS.gauge(center.which, CONTROL)
    taken = (active >= 1) & (center.coin(CONTROL, ARMED) <= 0) & (active >= center.by_center(facts.SAFE_STACKING))
    return center.is_center & ((center.held & (_settled | (active >= 1))) | (~_settled & taken))


_taken, _lost = controlled(place) & ~place.held, place.held & ~controlled(place)
_WON, _GIVEN_BACK = (
    Survey(f"VP for centers {what}", weight=if_(holds, place.by_center(facts.CENTER_VP), 0))
    for what, holds in (("taken", _taken), ("lost", _lost))
)
_EARLIER = {survey: Tally(f"{survey.name} earlier", lasting=True) for survey in (_WON, _GIVEN_BACK)}
CENTERS_HELD = Survey("centers held", weight=if_(controlled(place), 1, 0))

HELD_AT_FIRST = Survey("centers held at first", weight=if_(place.is_center & facts.HELD(PLACE), 1, 0))

_BACKING_OFF, BACKED_OFF = Tally("DACs backing off"), Tally("DACs that backed off last turn")
SEIZURES, MARKED = Tally("Insurgent clearings"), Tally("Clearing markers as the turn begins")


def under_a_marker(where: Place) -> Term:
    """The DACs there began to clear its Installation before this turn's Reorganization Phase."""
    return (where.count(MARKED, SETTING_UP) >= 1) & where.installation


_kept = (place.count(MARKED, SETTING_UP) >= 1) & (place.count(_BACKING_OFF) <= 0) & (place.count(ACTIVE_DACS) >= 1)

OPENING = (
    Weight(MARKED, PLACE, if_(facts.UNDER_A_MARKER(PLACE), 1, 0)),
    Weight(HELD, PLACE, if_(facts.HELD(PLACE), 1, 0)),
    Weight(BACKED_OFF, PLACE, if_(facts.BACKED_OFF(PLACE), 1, 0)),
)
CARRIED = (
    Weight(MARKED, PLACE, if_(_kept | (place.count(SEIZURES) >= 1), 1, 0)),
    Weight(BACKED_OFF, PLACE, place.count(_BACKING_OFF)),
    Weight(HELD, PLACE, if_(controlled(place), 1, 0)),
    Weight(ZONES_LEFT, PLACE, if_(place.has_lost_its_zoc(), 1, 0)),
    *(Weight(tally, None, survey(CONTROL)) for survey, tally in _EARLIER.items()),
)
EARLIER_WON, EARLIER_GIVEN_BACK = _EARLIER.values()
vp_for_centers = _WON(CONTROL) + _EARLIER[_WON](NOW) - _GIVEN_BACK(CONTROL) - _EARLIER[_GIVEN_BACK](NOW)
"""The insurgents' gain, less the COIN side's."""


@chapter.effect("6.2.1.1", "At the Hex Control step, the insurgents take {place}")
def taking_a_center() -> Term:
    """Insurgents take a center that has no armed COIN unit, with as many Active DACs as its Minimum Safe Stacking."""
    return _taken


@chapter.effect("6.2.1.1", "At the Hex Control step, {place} has no Active DAC, and reverts to COIN control")
def losing_a_center() -> Term:
    """They keep it only while an Active DAC is there."""
    return _lost


@chapter.permission("6.2.1.2", SEIZE, "{target} has no Installation or airfield that the COIN side controls")
def installations(order: Order) -> Term:
    """Insurgents take an Installation, or an airfield (6.2.2), only by a Clearing Operation."""
    return order.target.installation & ~facts.SEIZED(TARGET)


@chapter.ban("6.2.1.2", SEIZE, "{target} has no Active DAC to clear its Installation")
def by_active_dacs(order: Order) -> Term:
    """That takes a DAC on its Active side."""
    return order.target.count(ACTIVE_DACS, CONTROL) <= 0


chapter.charge("6.2.1.2", SEIZE).adds([Weight(SEIZURES, TARGET, ONE)], "It puts them under a Clearing marker.")
chapter.limit("6.2.1.2", "The Installation in {place} has one Clearing Operation in a turn, not {load}").at_most(
    place.count(SEIZURES), 1, "A hex has one such operation in a turn."
)
chapter.charge("6.2.1.2", BACK_OFF).adds(
    [Weight(_BACKING_OFF, TARGET, ONE)], "DACs that back off give up their Clearing marker."
)


@chapter.ban("6.2.1.2", SEIZE, "The DACs in {target} have backed off, and must wait a turn")
def after_a_pause(order: Order) -> Term:
    """After backing off, they place no new Clearing marker until the next turn is over."""
    return order.target.count(BACKED_OFF, SETTING_UP) + order.target.count(_BACKING_OFF, CONTROL) >= 1


@chapter.purpose("6.2.1.1", "the insurgents gain {gain} VP and hold no more centers than before", turns=3)
def taking_and_losing_is_even() -> Term:
    """To take a center and lose it again gains nothing."""
    return if_(CENTERS_HELD(CONTROL) <= HELD_AT_FIRST(CONTROL), vp_for_centers, 0)
