"""2.3, 5.2, 5.3, 6.1.1 and 6.2: moving by air, by sea and between boxes."""

from ....logic.terms import Term, all_of, any_of, if_, term, total
from ....rulebook.chapter import Chapter
from ....rulebook.messages import counted
from ....rulebook.orders import Weight
from ....rulebook.symbols import LARGEST, NOW, ORIGIN, TARGET, UNIT, Tally
from ... import facts
from ...book import places
from ...book.scenarios import SCENARIOS
from ...orders import AIRLIFT, ARRIVE, LAND, MARCH, OVERLAND, PARADROP, REBASE, SEALIFT, TRANSPORTS, VOYAGES
from ...vocabulary import AMPHS, MARKS, MOVEMENT, POINTS, Order, Place, friendly_sea, place, turn, unit
from ..naval.ships import ships_off

chapter = Chapter(Order)

_SIDES = {"Allied": unit.allied, "non-Allied": ~unit.allied}
_STARTING_LIMITS = {"Allied": 4, "non-Allied": 2}
_LAST_TURN = max(scenario.turns for scenario in SCENARIOS.values())
CARRIED = {(limit, side): Tally(f"{side} {limit}") for limit in ("air transport", "sea transport") for side in _SIDES}
DROP_LIMITS = {"US": 4, "Russia": 3, "PRC": 3, "France": 1, "Saudi Arabia": 1, "Iran": 1}
DROPPED = {nation: Tally(f"{nation} paradrops") for nation in DROP_LIMITS}
DROPPED_HERE = Tally("paradrops here")
UNLOADED = Tally("unloaded")
ISLAND_STACKING = 3
_CONTROL = "; a hex is Allied only if `allied` lists it"

chapter.lapse("5.2", MARKS, "Each turn, a unit can move and act afresh.")


@chapter.premise("6.2.1", (*TRANSPORTS, *VOYAGES, REBASE), "{unit} is not in play")
def in_play(order: Order) -> Term:
    """A unit moves only once it is in play."""
    return ~order.origin.in_play


@chapter.premise("5.2", TRANSPORTS, "{unit} is not a unit that is moved that way")
def troops_only(order: Order) -> Term:
    """Aircraft and ships are not transported."""
    return ~(unit.ground | unit.helicopter)


@chapter.ban("2.3", LAND, "{unit} is a helicopter, which rebases and makes no amphibious assault")
def ground_units_land(order: Order) -> Term:
    """Only ground units make an amphibious assault."""
    return unit.helicopter


@chapter.premise("5.2", (*TRANSPORTS, *VOYAGES, REBASE), "{unit} is in {target} already")
def somewhere_else(order: Order) -> Term:
    """A move goes to another place."""
    return order.origin.is_(order.target)


@chapter.ban("5.2", (*TRANSPORTS, *VOYAGES, MARCH), "{unit} has moved already in this segment")
def one_move(order: Order) -> Term:
    """A unit marches or is transported once in a Movement Segment."""
    return unit.has_moved


def _runway(end: Place) -> Term:
    field = end.hex & (end.airbase | end.airfield) & end.friendly
    return (end.holding_box & end.own_box) | ((field | end.own_box) & end.in_use)


@chapter.permission(
    "6.2.4",
    AIRLIFT,
    "Air Transport needs a Holding Box or a working friendly airfield at both {origin} and {target}" + _CONTROL,
)
def air_transport(order: Order) -> Term:
    """Air Transport joins a side's boxes and its working airbases and airfields."""
    return _runway(order.origin) & _runway(order.target)


@chapter.ban("5.2.1", AIRLIFT, "{unit} cannot go by Air Transport", missing="the series rules")
def what_can_fly(order: Order) -> Term:
    """Leg and airborne units fly (8.2.1.2). Whether any other can is for the series rules to say."""
    return ~(unit.leg | unit.airborne | facts.FLIES(UNIT))


def _harbour(end: Place) -> Term:
    return (end.holding_box & end.own_box) | ((end.island | (end.hex & end.port & end.in_use)) & end.friendly)


@chapter.permission(
    "6.2.5",
    SEALIFT,
    "Sea Transport needs a Holding Box or a working friendly port at both {origin} and {target}" + _CONTROL,
)
def sea_transport(order: Order) -> Term:
    """Sea Transport joins the Allies' Holding Boxes, and a side's working ports and islands (6.1.1)."""
    return _harbour(order.origin) & _harbour(order.target)


@chapter.ban("6.2.5", SEALIFT, "{unit} can sail only while its side controls both Inshore Boxes")
def the_non_allied_coast(order: Order) -> Term:
    """The non-Allied side sails only while it controls both Inshore Boxes."""
    return ~unit.allied & ~(friendly_sea(places.GULF_OF_OMAN_INSHORE) & friendly_sea(places.PERSIAN_GULF_INSHORE))


@chapter.ban("6.2.5", SEALIFT, "{unit} cannot sail while an Allied ship is in an all-sea hex of those waters")
def past_allied_ships(order: Order) -> Term:
    """Nor does it while an Allied ship is in an all-sea hex of the sea at either end."""
    ends = (order.origin, order.target)
    return ~unit.allied & any_of(ships_off(sea, MOVEMENT) & end.on_the(sea) for sea in places.SEAS for end in ends)


@chapter.permission("2.3", LAND, "An amphibious assault goes from an AMPH offshore to a beach or island of that sea")
def assaults_on_a_beach(order: Order) -> Term:
    """An amphibious assault goes from an AMPH's all-sea hex to a beach beside it, or from inshore to any beach."""
    origin, target = order.origin, order.target
    offshore = (origin.all_sea & origin.touches(target)) | (origin.inshore & origin.shares_a_sea_with(target))
    return (origin.count(AMPHS, MOVEMENT) >= 1) & offshore & target.hex & facts.BEACH(target.which)


@chapter.permission("6.1.1", LAND)
def assaults_on_an_island(order: Order) -> Term:
    """One on an island comes from the Persian Gulf Inshore Box."""
    offshore = order.origin.name.is_(places.PERSIAN_GULF_INSHORE)
    return (order.origin.count(AMPHS, MOVEMENT) >= 1) & offshore & order.target.island


_WHEN_AND_WHO = ("5.0", "14.3.9", "16", "17")
"""The rules on when a side moves, and on which units and places the game has."""


@chapter.assurance(
    "6.2.2",
    OVERLAND,
    "{unit} has no road from {origin} to {target}. A move on the map is a `march`",
    saving=_WHEN_AND_WHO,
)
def between_gulf_allies(order: Order) -> Term:
    """US, Commonwealth and French ground units move from one Gulf Ally's Holding Box to another's."""
    return unit.ground & unit.western & all_of(end.gulf_holding_box for end in (order.origin, order.target))


@chapter.assurance("6.2.2", OVERLAND, saving=(*_WHEN_AND_WHO, "2.8", "6.2.2"))
def onto_the_map(order: Order) -> Term:
    """A unit in an Off Map Zone enters an edge hex whose road leads there."""
    return unit.ground & order.origin.off_map_zone & order.target.hex & facts.OMZ(TARGET).is_(order.origin.name)


@chapter.permission("6.2.2", OVERLAND)
def between_off_map_zones(order: Order) -> Term:
    """It shifts to an adjacent Off Map Zone, which is taken to be its move for the turn."""
    return order.origin.off_map_zone & order.target.off_map_zone & facts.OMZ_BORDER(ORIGIN, TARGET)


@chapter.assurance("8.8.1", OVERLAND, saving=(*_WHEN_AND_WHO, "6.2.1", "6.2.2.1"))
def from_russia_or_the_prc(order: Order) -> Term:
    """A unit in the Russia/PRC box moves to any Off Map Zone."""
    return order.origin.name.is_(places.RUSSIA_PRC_BASING) & order.target.off_map_zone


@chapter.charge("6.2.5", SEALIFT)
def through_a_port(order: Order) -> list[Weight]:
    """A unit that comes by sea takes up its stacking points of the port's capacity."""
    return [Weight(UNLOADED, TARGET, unit.stacking)]


def _limit(name: str, side: str) -> Term:
    """A rise comes with that turn's reinforcements, so it counts from the next."""
    if side != "Allied":
        return term(_STARTING_LIMITS[side])
    rises = (if_(turn > when, facts.LIFT_GAINED(name, str(when)), 0) for when in range(_LAST_TURN))
    return total(rises) + if_(facts.CARD_MISSING() & (turn > 1), facts.CARD_GAIN(name), 0) + _STARTING_LIMITS[side]


for _rule, _name, _kind in (("5.2.1", "air transport", AIRLIFT), ("5.2.2", "sea transport", SEALIFT)):
    _points = [Weight(CARRIED[_name, side], None, if_(own, unit.stacking, 0)) for side, own in _SIDES.items()]
    chapter.charge(_rule, _kind).adds(_points, "A unit takes up its stacking points of its side's limit.")
    for _side in _SIDES:
        chapter.limit(
            _rule,
            f"The {_side} side has {{bound:stacking point}} of {_name}, and these orders need {{load}}",
            unit=f"{_side} {_name} point",
        ).at_most(
            CARRIED[_name, _side](NOW),
            _limit(_name, _side),
            f"The {_side} side has {_STARTING_LIMITS[_side]} stacking points of {_name}, before any rise.",
        )


@chapter.permission(
    "6.2.4",
    PARADROP,
    "A paradrop goes from a Holding Box or a working friendly airfield to land, which {origin} and {target} are not",
)
def paradrops(order: Order) -> Term:
    """A paradrop goes from a box or a working airfield to a land hex or an island."""
    return _runway(order.origin) & (order.target.land_hex | order.target.island)


@chapter.ban("5.3", PARADROP, "{unit} is not airborne")
def airborne_only(order: Order) -> Term:
    """Only airborne units drop."""
    return ~unit.airborne


@chapter.ban("5.3", PARADROP, "{unit} belongs to a nation that has no paradrop allowance")
def listed_nations_only(order: Order) -> Term:
    """A nation with no allowance makes no drop."""
    return ~unit.nation.is_(*DROP_LIMITS)


@chapter.charge("5.3", PARADROP)
def drops_by_stacking_points(order: Order) -> list[Weight]:
    """A unit takes up its stacking points of its nation's allowance, and of an island's."""
    own = (Weight(tally, None, if_(unit.nation.is_(nation), unit.stacking, 0)) for nation, tally in DROPPED.items())
    return [*own, Weight(DROPPED_HERE, TARGET, unit.stacking)]


for _nation, _most in DROP_LIMITS.items():
    chapter.limit(
        "5.3",
        f"{_nation} can drop {{bound:stacking point}}, and these orders need {{load}}",
        unit=f"{_nation} paradrop point",
    ).at_most(DROPPED[_nation](NOW), _most, f"{_nation} can drop {counted(_most, 'stacking point')} in a segment.")
for _census in POINTS.values():
    chapter.limit(
        "6.1.1.1", f"{{place}} can hold {{bound}} {_census.name} and has {{load}} {{when}}", where=place.island
    ).at_most(place.count(_census), ISLAND_STACKING, f"An island holds {ISLAND_STACKING} {_census.name}.")


@chapter.limit(
    "8.2.1.1",
    "The port in {place} can take {bound:stacking point}, as you entered it, and these orders bring {load}",
    where=~place.holding_box & (facts.PORT_CAPACITY(place.which) < LARGEST),
    unit="port capacity point",
)
def port_capacity() -> tuple[Term, Term]:
    """A port takes no more in a turn than the series rules let it, if you have entered that."""
    return place.count(UNLOADED), facts.PORT_CAPACITY(place.which)


for _census in POINTS.values():
    chapter.limit(
        "1.0",
        f"{{place}} has {{load}} {_census.name} {{when}}, and the series limit is entered as {{bound}}",
        where=facts.HEX_STACKING(place.which) < LARGEST,
    ).at_most(
        place.count(_census),
        facts.HEX_STACKING(place.which),
        f"A hex holds no more {_census.name} than the series rules let it, if you have entered that.",
    )
chapter.limit("6.1.1", "One stacking point can drop on {place} in a segment, not {load}", where=place.island).at_most(
    place.count(DROPPED_HERE), 1, "One stacking point can drop on an island in a segment."
)


@chapter.regardless("6.2.1", AIRLIFT, facts.OUT_OF_USE(ORIGIN), facts.OUT_OF_USE(TARGET))
def nominal_airbases(order: Order) -> Term:
    """Between Holding Boxes, strikes make no difference to Air Transport: each has a nominal airbase."""
    return order.origin.holding_box & order.target.holding_box


@chapter.exemption("6.2.1", ARRIVE, saving=("1.0", "8.2.1", "8.3"))
def boxes_hold_any_number(order: Order) -> Term:
    """A Holding Box takes any number of the reinforcements that may arrive there."""
    return place.holding_box
