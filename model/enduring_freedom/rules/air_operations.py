"""17, 18 and 22: tasking aircraft and drones."""

from ...logic.terms import Term, larger
from ...rulebook.chapter import Chapter
from ...rulebook.orders import Weight
from ...rulebook.symbols import NOW, TARGET, Value
from .. import facts
from ..orders import CAS, DRONE_CAS, DRONE_STRIKE, STRIKE
from ..vocabulary import AIR_MISSIONS, BOUGHT, COMMITTED, FIREPOWER, ISR_MISSIONS, Order, Place, place
from .control import held
from .positioning import AIR_STACKING

chapter = Chapter(Order)

STRIKE_TARGETS = chapter.ruling(
    "strike-targets",
    ("17.1", "17.2"),
    "Must a strike's target be revealed before it is launched, or only by the time that it attacks?",
    {
        "spotted": "By the time it attacks: ground units that get there this turn spot for it, and ISR may.",
        "revealed-first": "Before launch: only an earlier reveal or this turn's ISR will do.",
        "anywhere": "Neither: a strike may go to any zone, and is wasted if it finds nothing.",
    },
)

COVER = Value("what the terrain takes off an aircraft's factor", (TARGET,))
_STRIKES = (STRIKE, DRONE_STRIKE)
_target = Place(TARGET)


def sure_of_a_target(zone: Place) -> Term:
    """Some Islamist there is revealed, or will be by Coalition ground units (20.2)."""
    return (zone.revealed_islamists > 0) | (zone.islamists & held(zone, AIR_MISSIONS))


def _isr_may_find_one(zone: Place) -> Term:
    return zone.islamists & zone.has(ISR_MISSIONS, AIR_MISSIONS)


@chapter.premise("17.1", (STRIKE, CAS), "{unit} is a ground unit, and only aircraft and drones fly missions")
def aircraft_only(mission: Order) -> Term:
    """Ground units fly no missions."""
    return mission.unit.ground


@chapter.premise("17.1", _STRIKES, "A strike goes to a zone in Afghanistan, which {target} is not")
def in_afghanistan(strike: Order) -> Term:
    """Strikes go to zones."""
    return ~strike.target.zone


chapter.permission("17.1", (STRIKE, CAS)).always("An aircraft can strike any zone, or be held for close air support.")


@chapter.ban(
    "17.1(1)",
    _STRIKES,
    "A strike needs an Islamist revealed before launch, and {target} has none, nor an ISR mission that could find one",
    dropped_by=STRIKE_TARGETS.chosen("spotted", "anywhere"),
)
def revealed_before_launch(strike: Order) -> Term:
    """The zone must have an Islamist that is revealed by the time of launch."""
    return (strike.target.revealed_islamists <= 0) & ~_isr_may_find_one(strike.target)


@chapter.guarantee("17.2", STRIKE, dropped_by=STRIKE_TARGETS.chosen("revealed-first"))
def boots_on_the_ground(strike: Order) -> Term:
    """Ground units that reveal Islamists by being there give a strike its target."""
    return strike.target.islamists & held(strike.target, AIR_MISSIONS) & ~strike.unit.has_a_mission


@chapter.exemption("22.1", STRIKE, dropped_by=AIR_STACKING.chosen("limited"))
def any_number_of_strikes(strike: Order) -> Term:
    """Any number of aircraft and drones can attack one zone."""
    return place.zone


@chapter.ban("17.2", _STRIKES, "{target} has no Islamists to strike", added_by=STRIKE_TARGETS.chosen("spotted"))
def a_target(strike: Order) -> Term:
    """A strike needs Islamists in its zone."""
    return ~strike.target.islamists


@chapter.ban(
    "17.2",
    _STRIKES,
    "The Islamists in {target} are hidden, so a strike needs an ISR mission or a ground unit there after air movement",
    added_by=STRIKE_TARGETS.chosen("spotted"),
)
def a_spotter(strike: Order) -> Term:
    """If they are all hidden, it needs a ground unit there after air movement, or an ISR mission."""
    return strike.target.islamists & ~sure_of_a_target(strike.target) & ~_isr_may_find_one(strike.target)


@chapter.ban("17.5", (STRIKE, CAS), "{unit} already has a mission this turn")
def one_mission(mission: Order) -> Term:
    """An aircraft flies one mission a turn."""
    return mission.unit.has_a_mission


chapter.permission("18.0", (DRONE_STRIKE, DRONE_CAS)).always("Drones fly the same missions as aircraft, to any zone.")


@chapter.limit("18.0(2)", "These orders launch {load:drone}, with {bound} ready or bought")
def drones_are_used_up() -> tuple[Term, Term]:
    """Each launch uses up a drone that is ready or was bought this turn."""
    return COMMITTED["drone"](NOW), facts.READY("drone") + BOUGHT["drone"](NOW)


@chapter.charge("22.2", STRIKE)
def aircraft_firepower(strike: Order) -> list[Weight]:
    """An aircraft brings its combat factor, less any cover."""
    return [Weight(FIREPOWER, TARGET, larger(strike.unit.combat - COVER(TARGET), 0))]


@chapter.charge("22.2", DRONE_STRIKE)
def drone_firepower(strike: Order) -> list[Weight]:
    """A drone brings its combat factor, whatever the terrain."""
    return [Weight(FIREPOWER, TARGET, facts.ASSET_COMBAT("drone"))]


chapter.case("22.2", COVER, 0).when(~_target.mountain & ~_target.stronghold, "Open country and cities give no cover.")
chapter.case("22.5", COVER, 1).when(
    _target.mountain | _target.stronghold, "A mountain or a stronghold takes one off an aircraft's factor."
)
