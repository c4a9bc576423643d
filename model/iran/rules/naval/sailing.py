"""6.2.7, 8.3 and 16.16: ships' moves, and the troops that an AMPH takes with it."""

from functools import partial

from ....logic.terms import ONE, ZERO, Term, any_of, if_, total
from ....rulebook.chapter import Chapter
from ....rulebook.clauses import Limit
from ....rulebook.orders import Kind, Weight
from ....rulebook.symbols import LARGEST, NOW, ORIGIN, TARGET, Tally
from ... import facts
from ...book.places import DIEGO_GARCIA, INDIAN_OCEAN
from ...more_facts import sea
from ...orders import CARRY, EMBARK, SAIL
from ...vocabulary import AMPHS, MOVEMENT, TROOPS, Order, Place, place, taken, unit

chapter = Chapter(Order)

MARINE_BATTALIONS = 5
"""The most that a scenario puts aboard one AMPH, besides an HQ and helicopters (17.7, 17.8)."""
_LONGEST_ROUTE = len(sea.WATERS) - 1
_PASSENGERS = (EMBARK, CARRY)
_to_a_hex = Place(TARGET).hex


def _navigable(end: Place) -> Term:
    return end.sea_box | end.hex | end.name.is_(DIEGO_GARCIA)


@chapter.premise("6.2.7", SAIL, "{unit} is not a ship. Troops go with their AMPH, or by `sealift`")
def ships_only(order: Order) -> Term:
    """Only ships sail."""
    return ~unit.naval


@chapter.permission(
    "6.2.7.1",
    SAIL,
    "A ship sails among the sea boxes, the all-sea hexes and Diego Garcia, not from {origin} to {target}",
)
def on_open_water(order: Order) -> Term:
    """A ship sails to a sea box, an all-sea hex or the port of Diego Garcia. A non-Allied one can use its own ports."""
    target = order.target
    afloat = ~target.hex | target.all_sea | (~unit.allied & target.port)
    return _navigable(order.origin) & _navigable(target) & afloat


def _no_longer_than(boxes: int, way: sea.Route) -> bool:
    return len(way) - 1 <= boxes


def _boxes_entered(order: Order) -> Term:
    longer = (~sea.can_go(order, partial(_no_longer_than, boxes)) for boxes in range(1, _LONGEST_ROUTE))
    return total(if_(one, 1, 0) for one in longer) + 1


@chapter.ban(
    "6.2.7",
    SAIL,
    "From {origin} to {target}, {unit} would enter {boxes} boxes, and `sailing` gives a ship {most} in one move",
    lambda order: {"boxes": _boxes_entered(order), "most": sea.BOXES_IN_A_MOVE()},
    missing="the series rules",
    reading="The all-sea hexes of one sea count as one box, which is entered from its Inshore Box or over the Strait.",
)
def within_one_move(order: Order) -> Term:
    """A ship enters as many boxes as the series rules let it. With 16.16 it passes the Strait by the all-sea hexes, and
    any move within the two gulfs is one move."""
    ends = order.origin, order.target
    in_the_gulfs = ~any_of(end.name.is_(DIEGO_GARCIA, INDIAN_OCEAN) for end in ends)
    as_in_the_example = (taken("16.16", MOVEMENT) >= 1) & in_the_gulfs
    at_sea = _navigable(order.origin) & _navigable(order.target)
    return at_sea & ~as_in_the_example & (_boxes_entered(order) > sea.BOXES_IN_A_MOVE())


@chapter.premise("8.3", _PASSENGERS, "{unit} is not an Allied ground unit or helicopter")
def troops_only(order: Order) -> Term:
    """An AMPH carries Allied ground units and helicopters."""
    return ~(unit.allied & (unit.ground | unit.helicopter))


def _with_an_amph(order: Order) -> Term:
    return (order.origin.count(AMPHS, MOVEMENT) >= 1) & _navigable(order.target) & ~order.target.charted_land


@chapter.permission("8.3", EMBARK, "Troops embark in Diego Garcia, on an AMPH that is there and sails to sea")
def picked_up(order: Order) -> Term:
    """An AMPH picks troops up in Diego Garcia, which is the only port that it can use (6.2.7.1)."""
    return order.origin.name.is_(DIEGO_GARCIA) & _with_an_amph(order)


@chapter.ban("8.3", EMBARK, "{unit} is no Marine unit, and by `sailing` only those board", missing="the series rules")
def marines_board(order: Order) -> Term:
    """Marines board an AMPH. Whether other troops can is for the series rules to say."""
    return ~unit.marine & ~sea.ANY_TROOPS()


@chapter.permission("8.3", CARRY, "{unit} is carried only from aboard an AMPH at sea, to where that can sail")
def aboard(order: Order) -> Term:
    """Troops at sea go on with an AMPH. In Diego Garcia they are ashore again."""
    return (order.origin.sea_box | order.origin.hex) & _with_an_amph(order)


_GONE = chapter.tally("8.3", "AMPHs that leave a place", SAIL, ORIGIN, AMPHS.weight)
chapter.states(
    Limit(
        rule="8.3",
        text="The last AMPH to leave a sea box or a hex takes all the troops there with it.",
        load=if_((place.count(_GONE) >= 1) & (place.count(AMPHS) <= 0), place.count(TROOPS), 0),
        bound=ZERO,
        where=place.sea_box | place.hex,
        says="The last AMPH leaves {place}, where troops that have had their move would be left at sea",
        firm=True,
    )
)


def _with_their_ship(waters: str) -> None:
    """The second limit follows from the first. It also holds in a model that takes the map's hexes together."""
    starts = sea.lies_in(Place(ORIGIN), waters)

    def counted(what: str, kind: Kind, amount: Term) -> tuple[Term, Term]:
        here, offshore = Tally(f"{what} from {waters}"), Tally(f"{what} from {waters} to hexes")
        weights = (
            Weight(here, TARGET, if_(starts, amount, 0)),
            Weight(offshore, None, if_(starts & _to_a_hex, amount, 0)),
        )
        chapter.charge("8.3", kind).adds(weights, f"The {here.name} are counted.")
        return place.count(here), offshore(NOW)

    troops = counted("troops", EMBARK if waters == DIEGO_GARCIA else CARRY, ONE)
    ships = counted("AMPHs", SAIL, AMPHS.weight)
    chapter.limit("8.3", f"No AMPH sails from {waters} to {{place}}, to take troops there").at_most(
        troops[0], ships[0] * facts.NEVER, f"Troops from {waters} go where an AMPH from there does."
    )
    chapter.limit("8.3", f"No AMPH sails from {waters} to any hex", restates=True).at_most(
        troops[1], ships[1] * facts.NEVER, f"Troops from {waters} go to a hex only if an AMPH from there does."
    )


for _waters in sea.WATERS:
    _with_their_ship(_waters)

_LOAD, _BATTALIONS, _SHIPS, _ROOM = map(Tally, ("points carried", "battalions carried", "AMPHs come", "room aboard"))


@chapter.charge("8.3", _PASSENGERS)
def a_load(order: Order) -> list[Weight]:
    """A ground unit takes up its stacking points of the room aboard."""
    battalions = if_(~unit.ground | (unit.marine & unit.hq), 0, if_(unit.marine, 1, facts.NEVER))
    return [Weight(_LOAD, TARGET, if_(unit.ground, unit.stacking, 0)), Weight(_BATTALIONS, TARGET, battalions)]


@chapter.charge("8.3", SAIL)
def room_aboard(order: Order) -> list[Weight]:
    """Each AMPH brings its room."""
    room = if_(AMPHS.weight >= 1, sea.AMPH_CAPACITY(), 0)
    return [Weight(_SHIPS, TARGET, AMPHS.weight), Weight(_ROOM, TARGET, room)]


@chapter.limit(
    "8.3",
    "The AMPHs that sail to {place} have room for {bound:stacking point}, and these orders put {load} aboard",
    missing="the series rules",
    reading="AMPHs that sail to one place share their loads.",
)
def amph_capacity() -> tuple[Term, Term]:
    """An AMPH carries five Marine battalions and an HQ, as the scenarios load one, or what the series rules allow."""
    ships = place.count(_SHIPS)
    no_question = (place.count(_BATTALIONS) <= ships * MARINE_BATTALIONS) | (ships <= 0)
    return place.count(_LOAD), place.count(_ROOM) + if_(no_question, LARGEST, 0)
