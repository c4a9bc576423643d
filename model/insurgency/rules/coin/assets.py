"""5.1, 5.2.1, 6.4.2, 6.9 and 7.1: the MEU HQ, Air Points and air defence, Electronic Detection, and the weather."""

from ....logic.terms import Term, if_
from ....rulebook.chapter import Chapter
from ....rulebook.symbols import NOW, ORIGIN, PLACE, UNIT, Survey
from ... import facts, logistics
from ...orders import BREAK_DOWN, DEPLOY, DETECT, RAISE, SPLIT, STRIKE, SUPPORT
from ...presence import CALLED, WITHDRAWN
from ...vocabulary import ACTIVE_DACS, DEFENCE, EVASION, STRIKES, Order, first_turn, place, unit

chapter = Chapter(Order)

_MARINES = chapter.tally(
    "5.1", "breakdowns of US Marines", (SPLIT, BREAK_DOWN, RAISE), ORIGIN, if_(unit.us_marine, 1, 0)
)
_MEUS = chapter.tally("5.1", "MEU HQs placed", DEPLOY)


@chapter.premise("5.1", DEPLOY, "{unit} is not an MEU HQ that is out of play. Its counter needs `meu: true`")
def an_available_meu(order: Order) -> Term:
    """An MEU HQ that is not in play can come with Marine battalions."""
    return ~logistics.MEU(UNIT) | ~order.origin.area.is_("off")


chapter.limit(
    "5.1",
    "An MEU HQ comes only with new Marine battalions. {place} has {bound:such breakdown} this turn, and {load:HQ}",
    reading="It is placed in the battalions' hex, as the turn ends.",
).at_most(place.count(_MEUS), place.count(_MARINES), "One comes each time that Marine battalions are made.")
chapter.effect("5.1", "The MEU HQ in {place} stays only while a Marine battalion is on the map").when(
    place.count(_MEUS) >= 1, "It leaves with the last of them."
)

_AIR_POINTS = chapter.tally("6.4.2", "Air Points used", (STRIKE.where(by="air"), SUPPORT.where(by="air")), None)
_ATTEMPTS = chapter.tally("6.9", "attempts at Electronic Detection", DETECT, None)

chapter.limit("6.4.2", "The COIN side has {bound:Air Point} in a turn, and these orders need {load}").at_most(
    _AIR_POINTS(NOW), logistics.AIR_POINTS(), "Support and strikes (7.3) share the turn's Air Points, if you give them."
)
chapter.limit("6.9", "The COIN side has {bound:attempt} at Electronic Detection, not {load}").at_most(
    _ATTEMPTS(NOW), logistics.DETECTIONS(), "It makes no more attempts than it has, if you have said how many."
)

_shift = Survey("columns of Air Points", logistics.AIR_SHIFT(PLACE) * place.count(CALLED))(NOW) - Survey(
    "columns of Air Points withdrawn", logistics.AIR_SHIFT(PLACE) * place.count(WITHDRAWN)
)(NOW)
air_column = logistics.AIR_COLUMN() + _shift

chapter.effect(
    "5.2.1", "The packets move the Air Points roll by {shift:column}, counted to the right", {"shift": _shift}
).when(~_shift.equals(0), "A packet of Air Points moves their column to the right, and its withdrawal moves it back.")

for _what, _kinds, _moment in (
    ("strike on", STRIKE.where(by=("air", "helicopter")), STRIKES),
    ("support of the defence in", SUPPORT.where(by=("air", "helicopter"), fight="defence"), DEFENCE),
    ("support of the attack in", SUPPORT.where(by=("air", "helicopter"), fight=("ambush", "attack")), EVASION),
):
    _flights = chapter.tally("6.4.2.1", f"flights in {_moment.name}", _kinds)
    _active = place.count(ACTIVE_DACS, _moment)
    _near = _active + Survey(f"Active DACs next door in {_moment.name}", _active)(PLACE, _moment) >= 1
    chapter.effect("6.4.2.1", f"The insurgents can fire at the aircraft in the {_what} {{place}}").when(
        (place.count(_flights) >= 1) & _near,
        f"The {_what} a hex draws air defence fire only from an Active DAC in or beside it.",
    )

chapter.effect("7.1", "The next roll for the weather has a DRM of {drm}", {"drm": logistics.STORMS() * -1}).when(
    facts.OPTION("7.1") & first_turn & (logistics.STORMS() >= 1), "With this option, each Storm turn in a row gives -1."
)
