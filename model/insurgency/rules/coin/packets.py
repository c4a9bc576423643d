"""5.2: calling and withdrawing reinforcement packets, and replacements."""

from fractions import Fraction

from ....logic.terms import ONE, Term, Texts, ceiling, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, ORIGIN, PLACE, TARGET, UNIT, Survey, Tally, Value
from ... import facts
from ...orders import ARRIVE, ASSAULT, BREAK_DOWN, CALL, CLEAR, MARCH, RAISE, REPLACE, WITHDRAW
from ...presence import CALLED, WITHDRAWN, gone, in_play, recalled
from ...vocabulary import JUST_ARRIVED, PACKETS, REINFORCEMENT, VP_PAID, VP_REFUNDED, Order, place, unit

chapter = Chapter(Order)

WITHDRAWAL = chapter.ruling(
    "withdrawal",
    ("5.2.1",),
    "Any packet that was once chosen can be withdrawn for a refund. Can one that is no longer in play?",
    {"in-play": "No.", "ever-chosen": "Yes."},
)
SUPPORT_UNITS = chapter.ruling(
    "other-arrivals",
    ("5.2",),
    "No place of arrival is given for artillery, HQs, or Marines without a ship. Where do they come?",
    {"port": "At a port, like heavy units."},
)

_THIS_TURN = {CALL: Tally("packets called"), WITHDRAW: Tally("packets withdrawn")}


TROOPS = Survey("troops from packets", weight=if_(place.packet & in_play(PLACE, NOW), facts.TROOPS(PLACE), 0))


@chapter.premise("5.2", (CALL, WITHDRAW), "{target} is not a packet")
def of_the_scenario(order: Order) -> Term:
    """The scenario lists the packets."""
    return ~order.target.packet


@chapter.ban("5.2", CALL, "The packet {target} is in play already")
def not_twice(order: Order) -> Term:
    """A packet is called while it is out of play. One that was withdrawn costs its full price again (5.2.1)."""
    return in_play(TARGET, PACKETS)


@chapter.charge("5.2", CALL)
def its_price(order: Order) -> list[Weight]:
    """Its price in VP goes to the insurgents."""
    counted = Weight(CALLED, TARGET, ONE), Weight(_THIS_TURN[CALL], None, ONE)
    return [*counted, Weight(VP_PAID, None, facts.PACKET_VP(TARGET))]


@chapter.permission("5.2.1", WITHDRAW, "The packet {target} has not been chosen in an earlier turn")
def chosen_before(order: Order) -> Term:
    """A packet that was chosen before can be withdrawn."""
    return facts.CHOSEN(TARGET) | (order.target.count(CALLED, PACKETS) >= 1)


@chapter.ban("5.2.1", WITHDRAW, "The packet {target} is not in play", added_by=WITHDRAWAL.chosen("in-play"))
def while_it_is_in_play(order: Order) -> Term:
    """It is withdrawn only while it is in play."""
    return ~in_play(TARGET, PACKETS)


@chapter.charge("5.2.1", WITHDRAW)
def half_back(order: Order) -> list[Weight]:
    """That takes half of its price, rounded up, back from the insurgents."""
    counted = (
        Weight(WITHDRAWN, TARGET, if_(in_play(TARGET, PACKETS), 1, 0)),
        Weight(_THIS_TURN[WITHDRAW], None, ONE),
    )
    return [*counted, Weight(VP_REFUNDED, None, ceiling(facts.PACKET_VP(TARGET) * Fraction(1, 2)))]


@chapter.effect("5.2.1", "The units of {place} leave the map, and its unused Replacement Points are lost")
def going_home() -> Term:
    """Its units leave the map, and its unused Replacement Points are lost (5.2.2)."""
    return (place.count(WITHDRAWN) >= 1) & ~in_play(PLACE, NOW)


_GONE = "{unit} has left the map with its packet"


@chapter.premise("5.2.1", (MARCH, ASSAULT, CLEAR, BREAK_DOWN), _GONE)
def no_orders_once_gone(order: Order) -> Term:
    """Withdrawn units take no orders until they arrive again."""
    return order.origin.hex & unit.withdrawn


@chapter.premise("5.2.1", (REPLACE, RAISE), _GONE)
def no_replacements_once_gone(order: Order) -> Term:
    """Nor do they take replacements, even in the turn in which they leave."""
    return order.origin.hex & (gone(REINFORCEMENT) | (unit.withdrawn & ~JUST_ARRIVED(UNIT)))


for _rule, _kind, _done in (("5.2", CALL, "called"), ("5.2.1", WITHDRAW, "withdrawn")):
    chapter.limit(_rule, f"One packet can be {_done} in a turn, not {{load}}").at_most(
        _THIS_TURN[_kind](NOW), 1, f"One packet can be {_done} in a turn."
    )


ENTRY = Value("where a unit arrives", (UNIT,), domain=Texts(("airbase", "port", "sea")))
_ENTRIES = {
    "airbase": ("airborne", "infantry", "airmobile", "helicopter"),
    "port": ("armor", "mechanized", "motorized"),
    "sea": ("naval",),
}
_unlisted = ~unit.type.is_(*(sort for sorts in _ENTRIES.values() for sort in sorts))
for _entry, _sorts in _ENTRIES.items():
    chapter.case("5.2", ENTRY, _entry, missing="the scenarios").when(
        unit.type.is_(*_sorts), f"Units of these types arrive by {_entry}: {', '.join(_sorts)}."
    )
chapter.case("5.2", ENTRY, "port", added_by=SUPPORT_UNITS.chosen("port")).when(
    _unlisted, "Any other arrives at a port."
)


@chapter.premise("5.2", ARRIVE, "{unit} is not waiting in a packet that is in play")
def with_its_packet(order: Order) -> Term:
    """A unit arrives once its packet is called."""
    called_back = unit.withdrawn & ~JUST_ARRIVED(UNIT) & recalled(REINFORCEMENT)
    return ~((order.origin.packet & in_play(ORIGIN, REINFORCEMENT)) | (~order.origin.packet & called_back))


@chapter.assurance(
    "5.2",
    ARRIVE,
    "{unit} has no way to arrive in {target}: light units need a friendly airbase, and heavy ones a port",
    saving=(),
)
def by_air_or_sea(order: Order) -> Term:
    """The airbase or port is friendly, which it is until insurgents clear it (6.2.1.2). US Marines can come by ship."""
    target, entry = order.target, ENTRY(UNIT)
    ashore = (entry.is_("airbase") & target.airbase) | (entry.is_("port") & target.port)
    return (ashore & ~facts.SEIZED(TARGET)) | (target.area.is_("sea") & (entry.is_("sea") | unit.us_marine))


@chapter.permission("5.2.2", REPLACE, "{unit} is at full strength")
def rebuilding(order: Order) -> Term:
    """Replacement Points rebuild a reduced unit."""
    return unit.reduced
