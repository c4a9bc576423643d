"""When a rule that is not encoded could bear on an order. Each text is the note that the answer then carries."""

from ...logic.terms import Term, any_of
from ...rulebook.chapter import Chapter
from ...rulebook.symbols import LARGEST, NOW, ORIGIN, PLACE, TARGET, Step, Survey
from .. import facts, logistics, orders
from .. import vocabulary as v
from ..components import NATIONS
from ..presence import CALLED, WITHDRAWN
from ..vocabulary import Order, Place, first_turn, turn, unit
from .coin.special_forces import SEARCHES, exposed
from .control import SEIZURES, under_a_marker
from .fighting.combat import assaulted, sure_raid_target

chapter = Chapter(Order)
order = Order(1)

_BY_AIR, _BY_GUNS = (
    (orders.STRIKE.where(by=by), orders.SUPPORT.where(by=by)) for by in (("air", "helicopter"), ("artillery", "hq"))
)

chapter.left_out("2.3", (orders.ATTACK, orders.ASSAULT)).when(
    facts.WATER(ORIGIN, TARGET), "Whether the series rules allow an attack across an all-water hexside."
)
chapter.left_out("2.3", (orders.HIDE, orders.SEIZE)).when(
    assaulted(order.target, v.EVASION) & (order.target.count(v.HIDDEN_DACS, v.CONTROL) >= 1),
    "Hidden defenders are Active after a combat. To follow that, give them a `flip` with `when: reorganization`.",
)
chapter.left_out("2.3.2", orders.REFUSE).always(
    "What follows if the check to refuse combat fails: the unit then fights, with no shift for flipping."
)
chapter.left_out("2.3.3", orders.RETREAT).always("Whether the result of the combat calls for this retreat.")
chapter.left_out("2.3.5", orders.RAID).when(
    ~sure_raid_target(order.target) & (facts.COIN(TARGET) + order.target.count(v.REAR, v.COMBAT) >= 1),
    "Whether the series rules let SOF raid a COIN unit of this type, which is the test for an insurgent raid.",
)


def _in_contact(where: Place, moment: Step) -> Term:
    """With insurgents that a COIN unit could not pass through (2.4.1)."""
    return (where.count(v.ACTIVE_DACS, moment) >= 1) | (where.is_center & (where.insurgents(moment) >= 1))


_LEAVING = (
    "Whether the series rules let a unit leave a hex that has Active insurgents or a Clearing marker, and at what "
    "cost. Any interdiction zone that it uncovers is not counted against it."
)
chapter.left_out("2.4.1", (orders.MARCH, orders.DETACH)).when(_in_contact(order.origin, v.COIN_MOVEMENT), _LEAVING)
chapter.left_out("2.4.1", orders.ADVANCE).when(
    _in_contact(order.origin, v.ADVANCING),
    "Whether the series rules let a unit advance out of a hex that has Active insurgents or a Clearing marker.",
)
chapter.left_out("2.4.1.1", (orders.AMBUSH,)).when(
    (facts.JUST_MOVED() & first_turn) | order.target.marked_attacked,
    "That a COIN unit has just entered the hex of the ambush, which the position is taken to mean.",
)
chapter.left_out("2.2.1", (orders.MARCH, orders.DETACH, orders.ARRIVE, orders.PLACE)).when(
    order.target.hex & (order.target.coin() >= 2), "COIN stacking, which is in the series rules."
)
chapter.left_out("3.0", orders.INFILTRATE).always(
    "What follows if the check to infiltrate fails: a PAC is removed, and a DAC stays behind, Active and struck."
)
chapter.left_out("5.0", orders.PLACE).always("Where the scenario lets a unit set up.")
chapter.left_out("5.2", orders.ARRIVE).when(
    order.target.port & ~(order.target.airbase & (unit.leg | ~unit.ground)),
    "Port capacity, which is in the series rules.",
)
chapter.left_out("5.2", orders.ARRIVE).when(
    order.target.area.is_("sea") & unit.us_marine,
    "That Marines who arrive at sea are a task force, with its amphibious ships.",
)
chapter.left_out("5.2.1", orders.CALL).when(
    order.target.count(CALLED) >= 2,
    "A unit that arrives, leaves and is called again in one file is back where it stood, unless it has an `arrive`.",
)


_PACKETS_CHANGED = Survey("packets called or withdrawn", weight=CALLED(PLACE, NOW) + WITHDRAWN(PLACE, NOW))

chapter.left_out("5.2.2", (orders.REPLACE, orders.RAISE)).when(
    (~first_turn | (_PACKETS_CHANGED(NOW) >= 1)) & ~any_of(map(logistics.SOME_PACKET_BRINGS, NATIONS)),
    "The Replacement Points that a later turn or a packet brings, since no packet gives its `replacements`.",
)
chapter.left_out("6.1", orders.FIRST).when(
    ~first_turn & (turn > 1),
    "Who chooses the First Player in a later turn, which hangs on VP that are still to be earned.",
)
chapter.left_out("6.13", orders.SUPPLY).always("Whatever else the series rules let cut a supply line.")
chapter.left_out("6.2.1.2", orders.SEIZE).when(
    order.target.coin(v.LATE_FLIPPING) >= 1,
    "Whether the series rules allow a Clearing Operation in a hex with enemy units.",
)


def _being_seized(where: Place) -> Term:
    return (where.count(SEIZURES) >= 1) | (under_a_marker(where) & ~first_turn)


chapter.left_out("6.2.1.2", orders.ARRIVE).when(
    _being_seized(order.target),
    "The roll of the insurgents' Clearing Operation, which here never takes the Installation.",
)
chapter.left_out("6.2.1.2", orders.CLEAR).when(
    _being_seized(order.origin),
    "The roll of the insurgents' Clearing Operation, which here never takes the Installation.",
)


def _sought(where: Place) -> Term:
    return exposed(where) > where.count(v.ACTIVE_DACS, v.SPECIAL_FORCES)


chapter.left_out("6.3.1", (orders.SOF.where(mission="raid"), orders.STRIKE)).when(
    _sought(order.target), "The rolls of the searches, which must find a DAC before it can be raided or struck."
)
chapter.left_out("6.3.1", (orders.MOVE, orders.INFILTRATE, orders.ATTACK)).when(
    order.origin.count(SEARCHES) >= 1,
    "What a search does to the counter that it finds, which here stays hidden and in play.",
)
chapter.left_out("6.3.1", (orders.TERROR, orders.AMBUSH, orders.RALLY, orders.HIDE, orders.MARCH, orders.DETACH)).when(
    order.target.count(SEARCHES) >= 1,
    "What a search does to the counter that it finds, which here stays hidden and in play.",
)
chapter.left_out("6.4.2", _BY_AIR).always(
    "Whether a helicopter is in range, or any Air Points that `air_points` does not count, and what air defence does."
)
chapter.left_out("6.5", _BY_GUNS).always("Whether an HQ or artillery unit is in range and free to fire.")
chapter.left_out(
    "6.11",
    (
        orders.SUPPORT.where(by=("artillery", "hq"), fight=("defence", "ambush")),
        orders.SUPPORT.where(by="helicopter", fight="defence"),
    ),
    limits=True,
).always("How many helicopters, HQs or artillery units the series rules let support this combat.")
chapter.left_out("6.5.1", orders.STRIKE.where(by="naval")).always("A ship's range.")
chapter.left_out("6.6", orders.MARCH).when(
    unit.type.is_("airmobile"), "Airmobile movement, and the fire that it draws. This unit is taken to walk."
)
chapter.left_out("6.9", orders.DETECT).when(
    logistics.DETECTIONS() >= LARGEST, "How many Electronic Detection attempts there are, which `detections` can say."
)
chapter.left_out("7.1", (*_BY_AIR, orders.MARCH, orders.DETACH, orders.MOVE)).when(facts.OPTION("7.1"), "The weather.")
