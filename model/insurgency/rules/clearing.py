"""2.5 and 6.7: the COIN side's Clearing Operations."""

from fractions import Fraction

from ...logic.terms import Range, Term, ceiling, if_, larger
from ...rulebook.chapter import Chapter
from ...rulebook.claims import Figure
from ...rulebook.symbols import ORIGIN, PLACE, UNIT, Value
from .. import facts
from ..orders import CLEAR
from ..vocabulary import ACTIVE_DACS, CONTROL, LEADS, Order, place, unit
from .cadres import stacking_limit
from .machines import HALF_ER, MACHINE

chapter = Chapter(Order)

EQUAL_EFFICIENCY = chapter.ruling(
    "equal-efficiency",
    ("2.5.1",),
    "The rule lets an ER that equals the insurgents' help a clearing, and its example does not. Does it help?",
    {"greater": "No: it must be greater.", "equal": "Yes."},
)

_inside = place.insurgents(CONTROL)
_active = place.count(ACTIVE_DACS, CONTROL)
_half = Fraction(1, 2)
_lead_er = if_(MACHINE, HALF_ER, unit.er)
_their_er = if_(_active >= 1, facts.ACTIVE_ER(PLACE), facts.FOW_ER())
_clearing = LEADS(UNIT) & (_inside >= 1)
ER_HELPS = Value("whether the lead unit's ER helps a clearing", (UNIT, PLACE), domain=Range(0, 1))


@chapter.premise("2.5", CLEAR, "{unit} is not an armed ground unit on the map")
def by_troops(order: Order) -> Term:
    """An armed ground unit leads a Clearing Operation, in its own hex."""
    return ~unit.armed | ~order.origin.hex


@chapter.permission("2.5", CLEAR, "{origin} has no center or Installation for {unit} to clear")
def centers(order: Order) -> Term:
    """The COIN side clears a center that insurgents occupy or control."""
    return order.origin.held | (order.origin.is_center & (order.origin.insurgents(CONTROL) >= 1))


@chapter.permission("6.2.1.2", CLEAR)
def installations(order: Order) -> Term:
    """It clears an Installation to take it back."""
    return facts.SEIZED(ORIGIN)


_LEADERS = chapter.tally("2.5", "lead units", CLEAR, ORIGIN, text="The order names the lead unit.")

chapter.limit("2.5", "The clearing of {place} has one lead unit, not {load}").at_most(
    place.count(_LEADERS), 1, "A hex has one."
)
chapter.case("2.5.1", ER_HELPS, if_(_lead_er >= _their_er, 1, 0), dropped_by=EQUAL_EFFICIENCY.chosen("greater")).always(
    "Its ER helps only if it is at least the insurgents' highest, or their hidden ER if none is Active."
)
chapter.case("2.5.1", ER_HELPS, if_(_lead_er > _their_er, 1, 0), added_by=EQUAL_EFFICIENCY.chosen("greater")).always(
    "Its ER helps only if it is above the insurgents' highest, or their hidden ER if none is Active."
)


chapter.states(
    Figure(
        rule="2.5.1",
        text="A lead unit with an ER of 5 gains nothing against insurgents with an ER of 5.",
        subject=ER_HELPS(UNIT, PLACE),
        given={unit.type: "infantry", unit.er: 5, facts.ACTIVE_ER(PLACE): 5, facts.FOW_ER(): 5},
        result=0,
        dropped_by=EQUAL_EFFICIENCY.chosen("equal"),
    )
)


@chapter.effect(
    "2.5",
    "The clearing of {place} has a DRM of {drm} for its insurgents. Success eliminates {lost}, then gives one a "
    "Strike 2, or disperses the rest if all have one. Failure gives one a Strike 2, and {unit} a Strike 2, or by 3 or "
    "more a step loss",
    {"drm": larger(_inside * -1, stacking_limit(place) * -1), "lost": ceiling(_inside * _half)},
)
def the_roll() -> Term:
    """Each insurgent, within stacking, gives -1. Success eliminates half of them, rounded up."""
    return _clearing


@chapter.effect("2.5.1", "The ER of {unit}, which counts as {er}, may help the clearing of {place}", {"er": _lead_er})
def a_good_leader() -> Term:
    """Armored and mechanized units clear at half their ER, rounded up (6.7)."""
    return _clearing & (ER_HELPS(UNIT, PLACE) >= 1)


@chapter.effect(
    "2.5.1",
    "The ER of {unit}, which counts as {er}, cannot help the clearing of {place}",
    {"er": _lead_er},
    restates=True,
)
def a_poor_leader() -> Term:
    """A lesser ER gives no help."""
    return _clearing & (ER_HELPS(UNIT, PLACE) <= 0)
