"""2.5 and 6.7: the COIN side's Clearing Operations."""

from fractions import Fraction

from ....logic.terms import Range, Term, ceiling, if_, larger, total
from ....rulebook.chapter import Chapter
from ....rulebook.claims import Figure
from ....rulebook.rolls import ROLLED
from ....rulebook.symbols import ORIGIN, PLACE, UNIT, Value
from ... import facts
from ...fighting import CLEARING, DAC, DRMS, ER_ABOVE, ER_BELOW, MARKER, PER_POINT
from ...orders import CLEAR, SEIZE
from ...vocabulary import ACTIVE_DACS, CONTROL, LEADS, Order, place, unit
from ..insurgents.cadres import stacking_limit
from .armor import ATTACKING_ER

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
_lead_er = ATTACKING_ER
_their_er = if_(_active >= 1, DAC["er"](PLACE), facts.FOW_ER())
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
        given={unit.reduced: False, unit.type: "infantry", unit.er: 5, DAC["er"](PLACE): 5, facts.FOW_ER(): 5},
        result=0,
        dropped_by=EQUAL_EFFICIENCY.chosen("equal"),
    )
)


_for_insurgents = larger(_inside * -1, stacking_limit(place) * -1)


@chapter.modifier(
    "2.5",
    DRMS["clearing"],
    _for_insurgents,
    "insurgents",
    "The clearing of {place} has a DRM of {drm} for its insurgents. Success eliminates {lost}, then gives one a "
    "Strike 2, or disperses the rest if all have one. Failure gives one a Strike 2, and {unit} a Strike 2, or by 3 or "
    "more a step loss",
    {"drm": _for_insurgents, "lost": ceiling(_inside * _half)},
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


def _for_its_er(er: Term) -> tuple[Term, Term]:
    """What the owner's chart gives for an ER that is above the marker's number, and for one that is below it."""

    def drm(by: Term, each: Term) -> Term:
        return if_(by >= 1, if_(PER_POINT(), larger(by, 0), 1) * each, 0)

    return drm(er - MARKER(PLACE), ER_ABOVE()), drm(MARKER(PLACE) - er, ER_BELOW())


_short_by = MARKER(PLACE) + if_(CLEARING().is_("above"), 1, 0) - ROLLED
_gain, _loss = _for_its_er(_lead_er)
_helps = (_inside <= 0) | (ER_HELPS(UNIT, PLACE) >= 1)
chapter.modifier("2.5.1", DRMS["clearing"], if_(_helps, _gain, 0) + _loss, "ER").always(
    "The lead unit's ER modifies the roll as the owner's chart says, but in its favour only where it helps."
)
chapter.roll(
    "2.5",
    "The clearing of {place}, led by {unit}",
    {
        "succeeds": _short_by <= 0,
        "fails by 1 or 2": (_short_by >= 1) & (_short_by <= 2),
        "fails by 3 or more": _short_by >= 3,
    },
    DRMS["clearing"],
).when(LEADS(UNIT), "A Clearing Operation is a roll against the number on its marker.")
chapter.modifier("6.2.1.2", DRMS["seizure"], total(_for_its_er(DAC["er"](PLACE))), "ER").always(
    "The DACs' ER modifies their own Clearing Operation as the chart says."
)
chapter.roll(
    "6.2.1.2",
    "The insurgents' clearing of the Installation in {place}",
    {"succeeds": _short_by <= 0, "fails": _short_by >= 1},
    DRMS["seizure"],
    SEIZE,
).always("The insurgents roll against the marker in the same way.")
