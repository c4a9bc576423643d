"""17.1, 17.5 and 21: close air support, air defence, and the end of a mission."""

from ...logic.terms import Term, Texts
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import Value
from ..acts import AIR_DEFENCE, AIR_DEFENCES, CLOSE_SUPPORT, WESTERN_UNITS
from ..vocabulary import TASKED, WAITING, Order

chapter = Chapter(Order)

IDLE_AIRCRAFT = chapter.ruling(
    "idle-aircraft",
    ("7.2", "17.5"),
    "Close air support need not be flown, and only a completed mission sends an aircraft home. Does an idle one go?",
    {"returns": "Yes, at the end of the turn.", "stays": "No: it stays in its tasking box."},
    silent=True,
)
SUPPORT_FIRE = chapter.ruling(
    "fire-at-close-support",
    ("21.0", "21.2"),
    "When does air defence fire at close air support?",
    {"cas-phase": "In the Defensive CAS Phase, as in the sequence of play.", "in-battle": "During the battle."},
)

WHEN_FIRED_AT = Value("when air defence fires at close air support", domain=Texts())
IN_THE_CAS_PHASE, IN_THE_BATTLE = "in the Defensive CAS Phase", "within the combat sequence"

chapter.lapse("17.5", (TASKED,), "An aircraft can fly again in a later turn.")
chapter.lapse(
    "17.5",
    (WAITING,),
    "Every aircraft is back in a Staging Area by the end of the turn.",
    added_by=IDLE_AIRCRAFT.chosen("returns"),
)


def _fired_on(fire: Order) -> Term:
    return fire.target.zone & (AIR_DEFENCES(fire.target.which) > 0)


@chapter.permission("17.1(2)", CLOSE_SUPPORT)
def supporting(support: Order) -> Term:
    """An aircraft in a tasking box can fly close air support in the Islamist reaction."""
    return support.unit.aircraft & support.unit.in_a_tasking_box


@chapter.ban("17.1(2)", CLOSE_SUPPORT, "{target} has no US or NATO unit to support")
def only_for_western_units(support: Order) -> Term:
    """Close air support goes only where there are US or NATO units."""
    return WESTERN_UNITS(support.target.which) <= 0


chapter.option("7.2", CLOSE_SUPPORT).always("Close air support need not be flown.")


@chapter.duty("21.0", AIR_DEFENCE)
def at_aircraft(fire: Order) -> Term:
    """Revealed air defence fires at aircraft that fly a mission in its zone."""
    return _fired_on(fire) & fire.unit.aircraft & fire.unit.has_a_mission


@chapter.duty("21.1", AIR_DEFENCE)
def at_airlifts(fire: Order) -> Term:
    """It fires at ground units that arrive by transfer or by assault."""
    return _fired_on(fire) & fire.unit.ground & fire.unit.has_flown


@chapter.ban("21.5", AIR_DEFENCE, "{unit} came on the ground, and draws no air defence fire", restates=True)
def not_at_marchers(fire: Order) -> Term:
    """It does not fire at a unit that came on the ground."""
    return fire.unit.ground & ~fire.unit.has_flown


chapter.case("21.0", WHEN_FIRED_AT, IN_THE_CAS_PHASE, dropped_by=SUPPORT_FIRE.chosen("in-battle")).always(
    "Air defence fires at close air support in the Defensive CAS Phase, before the counterattack."
)
chapter.case("21.2", WHEN_FIRED_AT, IN_THE_BATTLE, dropped_by=SUPPORT_FIRE.chosen("cas-phase")).always(
    "Close air support is called in, and fired at, within the combat sequence of 23.4."
)
