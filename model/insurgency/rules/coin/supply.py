"""2.4.1, 2.6 and 6.13: the COIN side's Lines of Communication. Insurgents need none."""

from ....logic.terms import Term
from ....next_war.marching import NO_STEP_BY_LAND, over_water
from ....next_war.supply_lines import TOO_LONG
from ....rulebook.chapter import Chapter
from ....rulebook.clauses import Strength
from ....rulebook.path_rules import PathRule
from ....rulebook.symbols import TARGET
from ... import logistics
from ...facts import CHART
from ...orders import SUPPLY
from ...vocabulary import START, Order, last_place, place, unit

chapter = Chapter(Order)

_TO_A_SOURCE, _TO_A_DEPOT = (SUPPLY.one(ends=end) for end in logistics.LINE_ENDS)
_step = logistics.SUPPLY.step(CHART, place.terrain)


@chapter.premise("2.6", SUPPLY, "{unit} is not a COIN unit on the map")
def from_the_map(order: Order) -> Term:
    """A COIN unit on the map traces supply. Insurgents never lack it, and nobody is isolated."""
    return unit.ship | ~order.origin.hex | unit.withdrawn


@chapter.along_the_way("2.6", SUPPLY, NO_STEP_BY_LAND, Strength.PREMISE)
def over_land() -> PathRule:
    """A line goes from land hex to land hex, and crosses water only by road."""
    return PathRule(barred=~last_place.touches(place) | place.at_sea | over_water(CHART))


@chapter.along_the_way("2.4.1", SUPPLY, "No supply line enters {at:name}, which has insurgents and is no center")
def clear_of_insurgents() -> PathRule:
    """Outside the centers it enters no hex with insurgents, even hidden ones."""
    return PathRule(barred=~place.is_center & (place.insurgents(START) >= 1))


@chapter.along_the_way("6.13", _TO_A_SOURCE, TOO_LONG)
def within_a_sources_range() -> PathRule:
    """A Supply Source reaches as far as the owner's series rules say, by the column that they name."""
    return PathRule(cost=_step, allowance=logistics.SUPPLY.ranges["source"]())


@chapter.along_the_way("6.13", _TO_A_DEPOT, TOO_LONG)
def within_a_depots_range() -> PathRule:
    """So does a Supply Depot."""
    return PathRule(cost=_step, allowance=logistics.SUPPLY.ranges["depot"]())


@chapter.assurance(
    "6.13",
    _TO_A_SOURCE,
    "{target} is not an Urban hex. For a Supply Depot, say `ends: depot`",
    saving=("2.4.1", "6.13"),
)
def to_an_urban_hex(order: Order) -> Term:
    """Every Urban hex is a COIN Supply Source."""
    return order.target.center.is_("urban")


chapter.permission("6.13", _TO_A_DEPOT, "`depots` does not list {target}").when(
    logistics.DEPOT(TARGET), "A Supply Depot can stand anywhere in the play area."
)
