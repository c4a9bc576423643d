"""2.7 and 4.2: income, new DACs and PACs, and rallying."""

from fractions import Fraction

from ....logic.terms import ONE, Range, Term, ceiling, if_
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NOW, PLACE, TARGET, Survey, Tally, Value
from ... import facts
from ...orders import PLACE_PAC, RALLY, RECONSTITUTE
from ...vocabulary import IP_GAINED, IP_REFUNDED, IP_SPENT, PACKETS, PACS, REINFORCEMENT, Order, place
from ..control import controlled
from ..fighting.defence import DISPERSED, IP_FOR_DISPERSAL

chapter = Chapter(Order)

FRESH_PACS = chapter.ruling(
    "fresh-pacs",
    ("2.7.3", "2.7.4", "4.2"),
    "PACs are placed and rally in the same phase. Can one rally as it arrives?",
    {"wait": "No.", "rally": "Yes."},
)
chapter.ruling("rally-hex", ("4.2",), "Where does the DAC from a rally go?", {"same": "In the hex of the PAC."})

_INCOME = Survey("income", weight=if_(controlled(place), if_(place.center.is_("town"), Fraction(1, 2), 1), 0))
income = ceiling(_INCOME(PACKETS))
funds = facts.IP() + IP_GAINED(PACKETS) + income
spent = IP_SPENT(NOW) - IP_REFUNDED(NOW)
CARRIED = (Weight(IP_GAINED, None, income),)

PRICE = Value("the price of a DAC in IP", (PLACE,), domain=Range(2, 4))
_DRAWN, _RALLIED = Tally("DACs drawn", lasting=True), Tally("PACs rallied", lasting=True)
_PLACED, _PLACED_HERE, _RALLIED_HERE = Tally("PACs placed"), Tally("PACs placed here"), Tally("PACs rallied here")


@chapter.limit("2.7", "These orders cost {load} IP, and with this turn's income there are {bound}", unit="IP")
def within_means() -> tuple[Term, Term]:
    """IP are spent from those in hand, after an income of a half for each town and one for each City or Urban hex
    that the insurgents control, rounded up (2.7.1.3)."""
    return spent, funds


chapter.case("2.7.3", PRICE, 2).when(
    controlled(place), "A DAC costs 2 IP in a center that the insurgents control, whoever else is there."
)
chapter.case("2.7.3", PRICE, 4).when(~controlled(place), "It costs 4 IP anywhere else.")


@chapter.charge("2.7.3", RECONSTITUTE)
def from_the_pool(order: Order) -> list[Weight]:
    """It is paid for, and drawn from the pool."""
    return [Weight(IP_SPENT, None, PRICE(TARGET)), Weight(_DRAWN, None, ONE)]


@chapter.permission(
    "2.7.3", RECONSTITUTE, "{target} is in a COIN zone of control and is no center, so it takes no new DAC"
)
def where_dacs_go(order: Order) -> Term:
    """It goes in any center, or in any other hex outside COIN zones of control."""
    return order.target.is_center | ~order.target.in_a_zoc(REINFORCEMENT)


@chapter.ban(
    "2.7.3",
    RECONSTITUTE,
    "{target} has COIN units and is no center, so it takes no new DAC",
    reading="The rule sets their presence aside for centers, so it matters elsewhere.",
)
def not_among_the_enemy(order: Order) -> Term:
    """Only in a center can it join COIN units."""
    return ~order.target.is_center & (order.target.coin(REINFORCEMENT) >= 1)


@chapter.regardless(
    "2.7.3", RECONSTITUTE, facts.COIN(TARGET), facts.ZOC(TARGET), facts.ZOC_AGAIN(TARGET), facts.DISTANT_ZOC(TARGET)
)
def whoever_is_there(order: Order) -> Term:
    """In a center, COIN units and their zones of control make no difference to a new DAC."""
    return order.target.is_center


@chapter.ban("2.2", (RECONSTITUTE, PLACE_PAC), "{target} is not land in the insurgents' own country")
def in_their_own_country(order: Order) -> Term:
    """Insurgents are placed on land, in their own country."""
    return ~order.target.hex | order.target.at_sea | order.target.foreign


@chapter.limit("2.7.3", "The pool has {bound:DAC}, and these orders draw {load}", unit="pool DAC")
def the_pool() -> tuple[Term, Term]:
    """Only an available DAC can be drawn, for a rally too."""
    return _DRAWN(NOW), facts.POOL() + DISPERSED(PACKETS)


@chapter.ban("2.7.4", PLACE_PAC, "{target} is in a COIN zone of control, so it takes no new PAC")
def where_pacs_go(order: Order) -> Term:
    """A new PAC goes in any hex outside COIN zones of control."""
    return order.target.in_a_zoc(REINFORCEMENT)


chapter.charge("2.7.4", PLACE_PAC).adds(
    [Weight(_PLACED, None, ONE), Weight(_PLACED_HERE, TARGET, ONE)], "It costs nothing."
)
chapter.limit(
    "2.7.4", "The scenario allows {bound:new PAC} in a turn, and these orders place {load}", unit="new PAC"
).at_most(_PLACED(NOW), facts.NEW_PACS(), "The scenario says how many can be placed in each turn.")


@chapter.permission("4.2", RALLY, "{target} is not a Population Center, so no PAC can rally there")
def rallies(order: Order) -> Term:
    """A PAC in a center can be given up for a DAC from the pool."""
    return order.target.is_center


@chapter.charge("4.2", RALLY)
def a_dac_for_a_pac(order: Order) -> list[Weight]:
    """That costs no IP."""
    return [Weight(_DRAWN, None, ONE), Weight(_RALLIED, None, ONE), Weight(_RALLIED_HERE, TARGET, ONE)]


@chapter.limit(
    "4.2", "{place} has {bound:PAC} to rally, and these orders need {load}", dropped_by=FRESH_PACS.chosen("wait")
)
def any_pac() -> tuple[Term, Term]:
    """Each rally takes a PAC of its hex."""
    return place.count(_RALLIED_HERE), place.count(PACS, PACKETS) + place.count(_PLACED_HERE)


@chapter.limit(
    "4.2",
    "{place} began the phase with {bound:PAC} to rally, and these orders need {load}",
    added_by=FRESH_PACS.chosen("wait"),
)
def a_pac_that_was_there() -> tuple[Term, Term]:
    """Each takes a PAC that was there as the phase began."""
    return place.count(_RALLIED_HERE), place.count(PACS, PACKETS)


@chapter.purpose("2.7.1.2", "dispersing and buying again gains {gain} IP, with no DAC the fewer", turns=2)
def dispersal_makes_nothing() -> Term:
    """To disperse a DAC and buy it again gains no IP."""
    bought = _DRAWN(NOW) - _RALLIED(NOW)
    return if_(bought >= DISPERSED(NOW), DISPERSED(NOW) * IP_FOR_DISPERSAL - IP_SPENT(NOW), 0)
