"""16.17: refugees slow both sides' marches for a few turns after the Allies first come ashore."""

from fractions import Fraction

from ....logic.terms import Term, if_, term
from ....next_war.terrain import ROADS, MoverCosts
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, Tally
from ... import facts
from ...more_facts.ground import CHART, INVADED
from ...orders import ARRIVE, PLACE, TRANSPORTS
from ...vocabulary import MOVEMENT, SETTING_UP, Order, setup, taken, turn, unit

chapter = Chapter(Order)

_HALF_AS_MUCH_AGAIN = Fraction(3, 2)
_LANDINGS, _TURNS_ASHORE = Tally("Allied units put on the map", lasting=True), Tally("turns ashore", lasting=True)
_in_use = (facts.OPTION("16.17") >= 1) | (setup & (taken("16.17", SETTING_UP) >= 1))
"""After the setup this is known at once, which keeps the cost of a step simple."""
CARRIED = Weight(_TURNS_ASHORE, None, if_(_in_use & (_LANDINGS(NOW) >= 1), 1, 0))
invasion = if_(_in_use, if_(INVADED() >= 1, INVADED(), if_(_LANDINGS(NOW) >= 1, turn - _TURNS_ASHORE(NOW), 0)), 0)
"""The turn in which it began; 0 if it has not, or the option is not in use."""


@chapter.charge("16.17", (PLACE, ARRIVE, *TRANSPORTS))
def the_invasion(order: Order) -> list[Weight]:
    """The refugees take to the roads when an Allied ground unit first enters a land hex."""
    return [Weight(_LANDINGS, None, if_(_in_use & unit.allied & unit.ground & order.target.land_hex, 1, 0))]


def _in_the_first(turns: int) -> Term:
    """Of the invasion, counting the turn of the landing."""
    by_the_position = (INVADED() >= 1) & (turn - INVADED() < turns)
    by_the_orders = (INVADED() <= 0) & (_LANDINGS(MOVEMENT) >= 1) & (_TURNS_ASHORE(MOVEMENT) < turns)
    return _in_use & (by_the_position | by_the_orders)


_jammed = ~unit.allied & _in_the_first(2)
_slowed = (unit.allied & _in_the_first(2)) | (~unit.allied & _in_the_first(4))


def off_road(cost: Term) -> Term:
    """Twice as much for the defender in the first two turns; else half as much again, while they last for the side."""
    return if_(_jammed, cost * 2, if_(_slowed, cost * _HALF_AS_MUCH_AGAIN, cost))


def on_road(column: MoverCosts) -> Term:
    """A road counts as one sort worse. For the defender in the first two turns a highway counts as two sorts worse,
    and a primary road costs 1½ MP."""
    _, primary, secondary = map(column.cost, ROADS)
    at_worst = CHART.by_grade(secondary, term(_HALF_AS_MUCH_AGAIN), secondary)
    return if_(_jammed, at_worst, if_(_slowed, CHART.by_grade(primary, secondary, secondary), column.on_road()))
