"""2, 5 and 6.2.2.1: marching from hex to hex. The costs and the zones of control are the series', from the owner."""

from fractions import Fraction

from ....logic.terms import Term, all_of, any_of, either, if_, term
from ....next_war.marching import NO_STEP_BY_LAND, over_water
from ....next_war.terrain import PROHIBITED
from ....rulebook.chapter import Chapter
from ....rulebook.clauses import Strength
from ....rulebook.orders import Weight
from ....rulebook.path_rules import PathRule
from ....rulebook.symbols import OTHER, PLACE, TARGET, UNIT, Tally
from ... import facts
from ...book.places import BANDAR_ABBAS, CROSSING_ARROW
from ...more_facts import ground
from ...more_facts.ground import CHART
from ...orders import AIRLIFT, MARCH, OVERLAND, SEALIFT
from ...vocabulary import GROUND, MOVEMENT, SIDE_OF_UNIT, TURNS_PASSED, Order, Place, place, unit
from ..scenarios.play_area import in_the_play_area
from . import refugees
from .zones import FOR_MARCHES, on_qeshm

chapter = Chapter(Order)

ACROSS_BANDAR_ABBAS = Fraction(1, 2)
THROUGH_A_NUCLEAR_HEX = 4

last_place = Place(OTHER)
"""A step goes from there to `place`."""
_on_the_map = ~last_place.off_map_zone
_allowance = facts.ALLOWANCE(UNIT)


def _joins(hexes: tuple[str, str]) -> Term:
    return last_place.name.is_(*hexes) & place.name.is_(*hexes)


_by_the_arrow, _by_road = _joins(CROSSING_ARROW), CHART.road(OTHER, PLACE)
_on_foot = unit.movement.is_("leg")
_column = CHART.column_of_a_unit(_on_foot, unit.movement.is_("mechanized"))
_off_road = _column.off_road(place.terrain) + if_(ground.RIVER(OTHER, PLACE) & ground.WET(), _column.cost("river"), 0)


@chapter.premise("5.0", MARCH, "{unit} is not a ground unit on the map or in an Off Map Zone, so it cannot march")
def on_the_ground(order: Order) -> Term:
    """A march is by a ground unit that is on the map, or about to enter it from an Off Map Zone."""
    return ~unit.ground | ~(order.origin.hex | order.origin.off_map_zone | order.origin.island)


@chapter.premise("6.1.1", MARCH, "{unit} is on {origin}, an island that is left only by sea or air")
def not_from_an_island(order: Order) -> Term:
    """No march leaves an Island Land Area."""
    return order.origin.island


@chapter.ban("2.3", MARCH, "{unit} is at sea in {origin}, and must land before it marches")
def from_dry_land(order: Order) -> Term:
    """A unit aboard an AMPH comes ashore only by landing."""
    return order.origin.charted_sea


@chapter.along_the_way("5.0", MARCH, NO_STEP_BY_LAND, Strength.PREMISE)
def hex_by_hex() -> PathRule:
    """A path goes from each hex to one beside it, and crosses an all-water hexside only by road or the arrow."""
    return PathRule(
        barred=~place.hex | (_on_the_map & (~last_place.touches(place) | (over_water(CHART) & ~_by_the_arrow)))
    )


@chapter.along_the_way("2.8", MARCH, "{at:name} is all sea, so no ground unit marches into it")
def on_land() -> PathRule:
    """A march keeps to land hexes."""
    return PathRule(barred=place.all_sea)


@chapter.along_the_way(
    "2.6.1", MARCH, "Only the crossing between 2208 and 2209 joins Qeshm to the mainland, not the step into {at:name}"
)
def to_qeshm_by_the_arrow() -> PathRule:
    """A march goes between Qeshm and the mainland only by the Crossing Arrow."""
    changes_shore = either(on_qeshm(last_place), ~on_qeshm(place), on_qeshm(place))
    return PathRule(barred=_on_the_map & place.land_hex & changes_shore & ~_by_the_arrow)


@chapter.along_the_way("6.2.2.1", MARCH, "No road leads from that Off Map Zone into {at:name}", Strength.PREMISE)
def by_the_road_from_the_zone() -> PathRule:
    """A march from an Off Map Zone enters an edge hex whose road leads there."""
    return PathRule(barred=~_on_the_map & ~facts.OMZ(PLACE).is_(last_place.name))


@chapter.along_the_way(
    "6.2.2.1", MARCH, "It takes the whole Movement Allowance to enter {at:name} from an Off Map Zone"
)
def no_further_than_the_edge() -> PathRule:
    """That step takes the whole Movement Allowance."""
    return PathRule(stops=~_on_the_map)


@chapter.along_the_way("17.1", MARCH, "The path leaves this scenario's play area in {at:name}")
def within_the_play_area() -> PathRule:
    """A march keeps to the scenario's columns all the way."""
    return PathRule(barred=~in_the_play_area(place))


@chapter.along_the_way(
    "5.0", MARCH, "{at:name} has enemy ground units, so it must be attacked", missing="the series rules"
)
def not_into_the_enemy() -> PathRule:
    """A march enters no hex that enemy ground units hold."""
    return PathRule(barred=place.holds(GROUND, MOVEMENT, own=False))


_ENTERED = {side: Tally(f"{side} units that enter unopposed") for side in SIDE_OF_UNIT}
chapter.charge("5.0", (MARCH, OVERLAND, AIRLIFT, SEALIFT)).adds(
    [Weight(_ENTERED[side], TARGET, if_(own, 1, 0)) for side, own in SIDE_OF_UNIT.items()],
    "The units that march or are transported to a place are counted by side.",
)
chapter.limit(
    "5.0",
    "Both sides move into {place}. Whichever comes second finds the enemy there, and must attack instead",
    where=place.hex,
    missing="the series rules",
).at_most(
    if_(all_of(place.count(tally) >= 1 for tally in _ENTERED.values()), 1, 0),
    0,
    "Only one side marches or is transported into a hex in a segment.",
)

_leaves_a_zone, _enters_a_zone = map(FOR_MARCHES.of_the_enemy, (last_place, place))


@chapter.along_the_way("5.0", MARCH, "A move ends in {at:name}, which is in an enemy zone of control")
def zones_stop_a_move() -> PathRule:
    """A march ends where it enters an enemy zone of control, if the owner's series rules say so."""
    return PathRule(stops=_enters_a_zone & ground.ZONES_STOP())


@chapter.along_the_way(
    "5.0", MARCH, "The step into {at:name} goes from one enemy zone of control straight into another"
)
def from_zone_to_zone() -> PathRule:
    """It steps from one such hex to another only if they allow that."""
    return PathRule(barred=_leaves_a_zone & _enters_a_zone & ~ground.ZONE_TO_ZONE())


@chapter.along_the_way("2.0", MARCH, "By the chart, the way into {at:name} is prohibited to {unit}")
def not_through_prohibited_terrain() -> PathRule:
    """No step costs what the owner's chart marks as prohibited."""
    cost = if_(_by_the_arrow, _column.cost("crossing"), if_(_by_road, 0, _off_road))
    return PathRule(barred=_on_the_map & ~_joins(BANDAR_ABBAS) & (cost >= PROHIBITED))


def _for_the_weather() -> Term:
    """That of a later turn is still to be rolled. It counts as overcast after foul weather (4.2), or else clear."""
    weather, overcast = facts.WEATHER(), _column.cost("overcast")
    now = if_(weather.is_("clear"), 0, if_(weather.is_("storm"), _column.cost("storm"), overcast))
    stated = if_(facts.WEATHER_STATED().is_("") & (facts.TURN() <= 1), facts.FIRST_WEATHER(), facts.WEATHER_STATED())
    return if_(TURNS_PASSED(MOVEMENT) <= 0, now, if_(stated.is_("overcast", "storm"), overcast, 0))


@chapter.along_the_way("2.0", MARCH, "That path takes {cost} MP, and {unit} has {allowance}")
def within_its_allowance() -> PathRule:
    """A march costs no more than the unit's Movement Allowance, by the owner's chart, unless it is a minimum move. The
    step across Bandar Abbas costs ½ MP (2.5), and a river counts only in the wet season (2.9). A hex with a Nuclear
    Attack marker takes a Leg unit's whole allowance, and 4 MP more of any other (14.3.5.2). Refugees raise the costs
    (16.17)."""
    usual = if_(_by_road, refugees.on_road(_column), refugees.off_road(_off_road))
    by_the_chart = if_(_by_the_arrow, _column.cost("crossing"), usual) + _for_the_weather()
    contaminated = ground.NUCLEAR_MARKER(PLACE)
    extras = _column.zone_extra(_leaves_a_zone, _enters_a_zone) + if_(contaminated, THROUGH_A_NUCLEAR_HEX, 0)
    cost = if_(_joins(BANDAR_ABBAS), term(ACROSS_BANDAR_ABBAS), by_the_chart) + extras
    cost = if_(_on_the_map, if_(contaminated & _on_foot, _allowance, cost), 0)
    return PathRule(cost=cost, allowance=_allowance, any_one_step=ground.MINIMUM_MOVE())


@chapter.left_out("2.4", MARCH)
def clearing(order: Order) -> Term:
    """The Clearing Operation without which a city or an installation does not change hands, and whether it ends the
    move."""
    return any_of((facts.CITY(step.which) | step.built_on) & ~step.friendly for step in order.path)
