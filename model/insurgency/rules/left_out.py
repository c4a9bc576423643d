"""When a rule that is not encoded could bear on an order. Each docstring is the note that the answer then carries."""

from ...logic.terms import TRUE, Term
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import NOW, ORIGIN, PLACE, TARGET, Survey
from .. import facts, orders
from ..presence import CALLED, WITHDRAWN
from ..vocabulary import (
    ACTIVE_DACS,
    COMBAT,
    CONTROL,
    EVASION,
    HIDDEN_DACS,
    LATE_FLIPPING,
    REAR,
    SPECIAL_FORCES,
    Order,
    Place,
    first_turn,
    turn,
    unit,
)
from .combat import assaulted, sure_raid_target
from .control import SEIZURES, under_a_marker
from .special_forces import SEARCHES, exposed

chapter = Chapter(Order)

_BY_AIR, _BY_GUNS = (
    (orders.STRIKE.where(by=by), orders.SUPPORT.where(by=by)) for by in (("air", "helicopter"), ("artillery", "hq"))
)


@chapter.left_out("2.3", (orders.ATTACK, orders.ASSAULT))
def over_water(order: Order) -> Term:
    """Whether the series rules allow an attack across an all-water hexside."""
    return facts.WATER(ORIGIN, TARGET)


@chapter.left_out("2.3", (orders.HIDE, orders.SEIZE))
def shown_in_combat(order: Order) -> Term:
    """Hidden defenders are Active after a combat. To follow that, give them a `flip` with `when: reorganization`."""
    return assaulted(order.target, EVASION) & (order.target.count(HIDDEN_DACS, CONTROL) >= 1)


@chapter.left_out("2.3.2", orders.REFUSE)
def refusal_checks(order: Order) -> Term:
    """The Efficiency Check to refuse combat. A unit that fails it fights, with no shift for flipping."""
    return TRUE


@chapter.left_out("2.3.3", orders.RETREAT)
def combat_results(order: Order) -> Term:
    """Whether the result of the combat calls for this retreat."""
    return TRUE


@chapter.left_out("2.3.5", orders.RAID)
def raid_targets(order: Order) -> Term:
    """Whether the series rules let SOF raid a COIN unit of this type, which is the test for an insurgent raid."""
    return ~sure_raid_target(order.target) & (facts.COIN(TARGET) + order.target.count(REAR, COMBAT) >= 1)


@chapter.left_out("2.4.1.1", (orders.AMBUSH,))
def who_has_moved(order: Order) -> Term:
    """That a COIN unit has just entered the hex of the ambush, which the position is taken to mean."""
    return (facts.JUST_MOVED() & first_turn) | order.target.marked_attacked


@chapter.left_out("2.2.1", (orders.MARCH, orders.DETACH, orders.ARRIVE, orders.PLACE))
def stacking(order: Order) -> Term:
    """COIN stacking, which is in the series rules."""
    return order.target.hex & (order.target.coin() >= 2)


@chapter.left_out("3.0", orders.INFILTRATE)
def infiltration_checks(order: Order) -> Term:
    """The Efficiency Check to infiltrate. If it fails, a PAC is removed, and a DAC stays behind, Active and struck."""
    return TRUE


@chapter.left_out("5.0", orders.PLACE)
def setup_hexes(order: Order) -> Term:
    """Where the scenario lets a unit set up."""
    return TRUE


@chapter.left_out("5.1", (orders.SPLIT, orders.BREAK_DOWN, orders.RAISE))
def meu_hq(order: Order) -> Term:
    """The MEU HQ that can come with Marine battalions."""
    return unit.us_marine


@chapter.left_out("5.2", orders.ARRIVE)
def port_capacity(order: Order) -> Term:
    """Port capacity, which is in the series rules."""
    return order.target.port & ~(order.target.airbase & (unit.leg | ~unit.ground))


@chapter.left_out("5.2", orders.ARRIVE)
def amphibious_ships(order: Order) -> Term:
    """That Marines who arrive at sea are a task force, with its amphibious ships."""
    return order.target.area.is_("sea") & unit.us_marine


@chapter.left_out("5.2.1", orders.CALL)
def a_second_tour(order: Order) -> Term:
    """A unit that arrives, leaves and is called again in one file is back where it stood, unless it has an `arrive`."""
    return order.target.count(CALLED) >= 2


_PACKETS_CHANGED = Survey("packets called or withdrawn", weight=CALLED(PLACE, NOW) + WITHDRAWN(PLACE, NOW))


@chapter.left_out("5.2.2", (orders.REPLACE, orders.RAISE))
def points_to_come(order: Order) -> Term:
    """The Replacement Points that a later turn or a packet brings, and those that are lost with a withdrawn packet."""
    return ~first_turn | (_PACKETS_CHANGED(NOW) >= 1)


@chapter.left_out("6.1", orders.FIRST)
def later_choices(order: Order) -> Term:
    """Who chooses the First Player in a later turn, which hangs on VP that are still to be earned."""
    return ~first_turn & (turn > 1)


@chapter.left_out("6.2.1.2", orders.SEIZE)
def contested_installations(order: Order) -> Term:
    """Whether the series rules allow a Clearing Operation in a hex with enemy units."""
    return order.target.coin(LATE_FLIPPING) >= 1


def _being_seized(where: Place) -> Term:
    return (where.count(SEIZURES) >= 1) | (under_a_marker(where) & ~first_turn)


@chapter.left_out("6.2.1.2", orders.ARRIVE)
def arriving_under_fire(order: Order) -> Term:
    """The roll of the insurgents' Clearing Operation, which here never takes the Installation."""
    return _being_seized(order.target)


@chapter.left_out("6.2.1.2", orders.CLEAR)
def retaking_it(order: Order) -> Term:
    """The roll of the insurgents' Clearing Operation, which here never takes the Installation."""
    return _being_seized(order.origin)


def _sought(where: Place) -> Term:
    return exposed(where) > where.count(ACTIVE_DACS, SPECIAL_FORCES)


@chapter.left_out("6.3.1", (orders.SOF.where(mission="raid"), orders.STRIKE))
def searches_can_fail(order: Order) -> Term:
    """The rolls of the searches, which must find a DAC before it can be raided or struck."""
    return _sought(order.target)


@chapter.left_out("6.3.1", (orders.MOVE, orders.INFILTRATE, orders.ATTACK))
def leaving_a_searched_hex(order: Order) -> Term:
    """What a search does to the counter that it finds, which here stays hidden and in play."""
    return order.origin.count(SEARCHES) >= 1


@chapter.left_out("6.3.1", (orders.TERROR, orders.AMBUSH, orders.RALLY, orders.HIDE, orders.MARCH, orders.DETACH))
def acting_in_a_searched_hex(order: Order) -> Term:
    """What a search does to the counter that it finds, which here stays hidden and in play."""
    return order.target.count(SEARCHES) >= 1


@chapter.left_out("6.4.2", _BY_AIR)
def aircraft(order: Order) -> Term:
    """Whether the Air Points or a helicopter in range are there to fly, and the insurgents' air defence fire."""
    return TRUE


@chapter.left_out("6.5", _BY_GUNS)
def guns(order: Order) -> Term:
    """Whether an HQ or artillery unit is in range and free to fire."""
    return TRUE


@chapter.left_out("6.5.1", orders.STRIKE.where(by="naval"))
def ships_range(order: Order) -> Term:
    """A ship's range."""
    return facts.SHIPS_LISTED()


@chapter.left_out("6.5.1", orders.STRIKE.where(by="naval"))
def unlisted_ships(order: Order) -> Term:
    """That each bombardment has a ship of its own, in range. List the ships to have them counted."""
    return ~facts.SHIPS_LISTED()


@chapter.left_out("6.6", orders.MARCH)
def airmobile(order: Order) -> Term:
    """Airmobile movement, and the fire that it draws. This unit is taken to walk."""
    return unit.type.is_("airmobile")


@chapter.left_out("6.9", orders.DETECT)
def detection_attempts(order: Order) -> Term:
    """How many Electronic Detection attempts the series rules give."""
    return TRUE


@chapter.left_out("7.1", (*_BY_AIR, orders.MARCH, orders.DETACH, orders.MOVE))
def weather(order: Order) -> Term:
    """The weather."""
    return facts.OPTION("7.1")
