"""8.2 and 8.2.1.2: where non-Allied reinforcements go when their first choice is free, or is taken."""

from ....logic.terms import Term, if_
from ....rulebook.chapter import Chapter
from ....rulebook.symbols import NOW, PLACE, TARGET, UNIT, Survey
from ... import facts
from ...book.scenario import Where
from ...book.short_scenarios import QESHM_IF_YOU_CAN
from ...more_facts.events import KNOWN_AIRBASE, KNOWN_RUNWAY
from ...orders import ARRIVE
from ...vocabulary import GROUND, POINTS, REINFORCEMENT, Order, Place, place, unit
from ..movement.zones import FOR_ARRIVALS
from .arrivals import placed_by_its_sort

chapter = Chapter(Order)
_target = Place(TARGET)
_occupied = place.count(GROUND["allied"], REINFORCEMENT) >= 1

_flown_in = placed_by_its_sort & unit.ground & unit.nation.is_("Russia", "PRC") & _target.off_map_zone
_BOXED = chapter.tally("8.2.1.2", "Russian and PRC arrivals in an Off Map Zone", ARRIVE, None, if_(_flown_in, 1, 0))
_THEIR_POINTS = chapter.tally(
    "8.2.1.2", "stacking points of those arrivals", ARRIVE, None, if_(_flown_in, unit.stacking, 0)
)
_fits = _THEIR_POINTS(NOW) <= facts.HEX_STACKING(PLACE) - place.count(POINTS["non_allied"])
_working = (
    KNOWN_AIRBASE(PLACE) & ~place.allied & ~facts.FOREIGN(PLACE) & place.in_use & ~FOR_ARRIVALS.of_side("allied", place)
)
_FREE_AIRBASES = Survey("free non-Allied airbases", if_(_working & ~_occupied & _fits, 1, 0))

chapter.limit(
    "8.2.1.2",
    "A Russian or PRC unit comes to an Off Map Zone only if no airbase on the map is free, and one is",
    reading="An airbase is free if it has room for all such units, and the position gives their side air superiority.",
).at_most(
    _BOXED(NOW),
    if_(facts.AIR_SUPERIORITY().is_("non-allied") & (_FREE_AIRBASES(NOW) >= 1), 0, facts.NEVER),
    "With air superiority (8.2), they come to an Off Map Zone only if no airbase on the map can take them.",
)

_a_choice = KNOWN_RUNWAY(PLACE) & ~place.qeshm & ~facts.FOREIGN(PLACE)
_CHOICES, _OPEN = (
    Survey(f"{sort}airfields in Iran, off Qeshm", if_(holds, 1, 0))
    for sort, holds in (("", _a_choice), ("unoccupied ", _a_choice & ~_occupied))
)


@chapter.exception(
    "8.2",
    ARRIVE,
    QESHM_IF_YOU_CAN.rule,
    reading="The airfields are those that the file describes. Any road off the map will do.",
)
def when_the_enemy_holds_them_all(order: Order) -> Term:
    """If enemy ground units occupy every hex where a unit could arrive, it comes to an Off Map Zone, or to an edge hex
    with a road off the map."""
    taken = (_CHOICES(REINFORCEMENT) >= 1) & (_OPEN(REINFORCEMENT) <= 0)
    at_the_edge = order.target.hex & ~facts.OMZ(TARGET).is_("none")
    return facts.WHERE(UNIT).is_(Where.AIRFIELD_NOT_QESHM.value) & taken & (order.target.off_map_zone | at_the_edge)
