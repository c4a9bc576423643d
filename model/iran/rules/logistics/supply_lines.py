"""11.1 to 11.5: Lines of Communication by land, and Supply Points."""

from ....logic.terms import ONE, Term, if_, term, total
from ....next_war.marching import NO_STEP_BY_LAND, over_water
from ....next_war.supply_lines import TOO_LONG
from ....rulebook.chapter import Chapter
from ....rulebook.clauses import Strength
from ....rulebook.orders import Weight
from ....rulebook.path_rules import PathRule
from ....rulebook.symbols import NOW, OTHER, PLACE, TARGET, Tally
from ... import facts
from ...components import HOLDERS
from ...more_facts import logistics
from ...more_facts.ground import CHART, NUCLEAR_MARKER
from ...orders import DONOR, IRANS_MSU, MSU, SUPPLY, TRANSFER_SUPPLY
from ...vocabulary import MOVEMENT, REORGANIZATION, TURNS_PASSED, Order, Place, advanced, place, unit
from ..movement.marching import to_qeshm_by_the_arrow
from ..points import allotted
from ..scenarios.joining import takes_part
from .supply import clear_of_the_enemy, supply_source

chapter = Chapter(Order)

FROM_A_SOURCE = 6
"""In MP."""
MSU_PRICE = 2
_TO_A_SOURCE, _TO_A_DEPOT, _TO_AN_MSU = (SUPPLY.one(ends=end) for end in logistics.LINE_ENDS)
_target = Place(TARGET)

MSUS_PLACED = {owner: Tally(f"{owner} MSUs placed", lasting=True) for owner in ("US", "USMC", "Iran")}

chapter.ban("11.0", (SUPPLY, IRANS_MSU, TRANSFER_SUPPLY), "A Standard game has no supply").when(
    ~advanced, "Only the Advanced game has supply lines and Supply Points."
)


@chapter.premise("11.3", SUPPLY, "{unit} is in {origin}, where it is always in supply and traces no line")
def boxes_are_in_supply(order: Order) -> Term:
    """A unit in a Holding Box or an Off Map Zone is always in supply (11.1.3)."""
    return order.origin.holding_box | order.origin.off_map_zone


@chapter.premise("11.1", SUPPLY, "{unit} is not a ground unit or helicopter on the map")
def from_the_map(order: Order) -> Term:
    """A line is traced from a ground unit or helicopter on the map."""
    return ~(unit.ground | unit.helicopter) | ~order.origin.hex


@chapter.along_the_way("11.1", SUPPLY, NO_STEP_BY_LAND, Strength.PREMISE)
def over_land() -> PathRule:
    """It goes from each land hex to one beside it, and crosses an all-water hexside only by road."""
    return PathRule(barred=~place.land_hex | ~Place(OTHER).touches(place) | over_water(CHART))


@chapter.along_the_way(
    "11.4", SUPPLY, "No supply line joins Qeshm to the mainland by the step into {at:name}", missing="the series rules"
)
def on_one_shore() -> PathRule:
    """It goes between Qeshm and the mainland only by the Crossing Arrow."""
    return to_qeshm_by_the_arrow.path_rule or PathRule()


@chapter.along_the_way(
    "11.1", SUPPLY, "The line meets an enemy unit or zone of control in {at:name}", missing="the series rules"
)
def past_no_enemy() -> PathRule:
    """Like a path against isolation, it avoids enemy units, and their zones where no friendly ground unit stands."""
    return clear_of_the_enemy.path_rule or PathRule()


@chapter.along_the_way("14.3.5.3", SUPPLY, "No supply line enters {at:name}, which has a Nuclear Attack marker")
def clear_of_ground_zero() -> PathRule:
    """It enters no hex with a Nuclear Attack marker, though it can start in one."""
    return PathRule(barred=NUCLEAR_MARKER(PLACE))


_step = logistics.SUPPLY.step(CHART, place.terrain)


@chapter.along_the_way("11.1", _TO_A_SOURCE, TOO_LONG)
def within_six() -> PathRule:
    """A map edge, a city or a port gives supply for 6 MP, by the column of the owner's chart that a line pays by."""
    return PathRule(cost=_step, allowance=term(FROM_A_SOURCE))


@chapter.along_the_way("11.2", _TO_A_DEPOT, TOO_LONG)
def within_a_depots_range() -> PathRule:
    """A Supply Depot gives it as far as the owner's series rules say."""
    return PathRule(cost=_step, allowance=logistics.SUPPLY.ranges["depot"]())


@chapter.along_the_way("11.5", _TO_AN_MSU, TOO_LONG)
def within_an_msus_range() -> PathRule:
    """So does an MSU."""
    return PathRule(cost=_step, allowance=logistics.SUPPLY.ranges["msu"]())


chapter.permission(
    "11.1.1",
    _TO_A_SOURCE,
    "{target} is no Supply Source for {unit}. For a depot or an MSU, say `ends: depot` or `ends: msu`",
    reading="Its word `only` shuts out the Allies, since 11.2 lets Russian and PRC units use Iran's sources.",
).when(
    ~unit.allied & ~_target.allied & (facts.EDGE(TARGET) | facts.CITY(TARGET)),
    "The non-Allied side draws supply from its cities, and from where a primary road leaves its edge of the map.",
)
chapter.permission("11.1.2", _TO_A_SOURCE).when(
    unit.allied & supply_source(_target), "The Allies draw it from a port that can give supply."
)
for _kind, _name, _owned in (
    (_TO_A_DEPOT, "Supply Depot", logistics.DEPOT(TARGET).is_),
    (
        _TO_AN_MSU,
        "MSU",
        lambda one: logistics.MSU(TARGET).is_(one) | (_target.count(MSUS_PLACED[one], REORGANIZATION) >= 1),
    ),
):
    chapter.permission("11.2", _kind, f"{{target}} has no {_name} that {{unit}} can use").when(
        (unit.western & _owned("US")) | (unit.service.is_("USMC") & _owned("USMC")) | (~unit.allied & _owned("Iran")),
        f"Western units use a US {_name}, and non-Allied ones Iran's. The Marines' is for them alone (11.5.2).",
    )

_in_port = supply_source(_target)
chapter.charge("11.5", MSU).adds(
    [Weight(MSUS_PLACED["US"], TARGET, if_(_in_port, 1, 0)), Weight(MSUS_PLACED["USMC"], TARGET, if_(_in_port, 0, 1))],
    "An MSU in a port is taken to be the Army's, and it stays there.",
)
chapter.charge("11.5.4", IRANS_MSU).adds([Weight(MSUS_PLACED["Iran"], TARGET, ONE)], "Iran's stays where it is made.")
chapter.permission("11.5.4", IRANS_MSU, "{target} is neither an Off Map Zone nor an Urban hex of Iran's side").when(
    _target.off_map_zone | (_target.hex & ~_target.allied & _target.terrain.is_("urban")),
    "Iran makes an MSU in an Off Map Zone, as it does in an Urban hex.",
)

# Supply Points.
_SPENT = {holder: Tally(f"{holder} Supply Points spent", lasting=True) for holder in HOLDERS}
_SPENT_LATE = {holder: Tally(f"{holder} Supply Points spent among the reinforcements") for holder in HOLDERS}
_GIVEN_TO_IRAN = Tally("Supply Points transferred", lasting=True)
_PROVIDERS = {"US": ("Commonwealth", "France"), "Iran": (), "Russia": ("Russia",), "PRC": ("PRC",)}
"""Each adds a point to the holder's in every turn (17.3.2.2)."""


def supply_known(holder: str) -> Term:
    return facts.POINTS_STATED(holder, "supply") | (facts.TURN() <= 1)


def spend(holder: str, points: Term) -> list[Weight]:
    """The weights of an order that takes Supply Points in the Reinforcement Phase, when the turn's own have come."""
    return [Weight(_SPENT[holder], None, points), Weight(_SPENT_LATE[holder], None, points)]


def _supply_points(holder: str) -> Term:
    at_first = if_(
        supply_known(holder) & ~facts.POINTS_STATED(holder, "supply"),
        allotted(holder, "supply"),
        facts.POINTS_LEFT(holder, "supply"),
    )
    turns = TURNS_PASSED(MOVEMENT) + if_(_SPENT_LATE[holder](NOW) >= 1, 1, 0)
    points = at_first + total(if_(takes_part(one), turns, 0) for one in _PROVIDERS[holder])
    in_the_game = takes_part(holder) if holder in DONOR.choices else advanced
    return if_(advanced & in_the_game, points + _GIVEN_TO_IRAN(NOW) if holder == "Iran" else points, 0)


chapter.charge("11.5.1", MSU).adds(
    [Weight(_SPENT["US"], None, if_(advanced & supply_known("US") & _in_port, MSU_PRICE, 0))],
    "One in a port costs two Supply Points. After turn 1 they are counted if the position gives them.",
)
chapter.charge("11.2.1", TRANSFER_SUPPLY).adds(
    [
        *(one for donor in DONOR.choices for one in spend(donor, if_(DONOR.is_(donor), 1, 0))),
        Weight(_GIVEN_TO_IRAN, None, ONE),
    ],
    "{donor} can hand its Supply Points to Iran.",
)
for _holder in ("US", *DONOR.choices):
    chapter.limit(
        "11.2", f"{_holder} has {{bound:Supply Point}}, and these orders need {{load}}; `points` can say otherwise"
    ).at_most(
        _SPENT[_holder](NOW),
        _supply_points(_holder),
        f"{_holder} spends no more Supply Points than it has, with those that an intervention adds (17.3.2.2).",
    )
IRANS_SUPPLY = _supply_points("Iran")
"""No order spends these, since their prices are in the series rules."""

chapter.effect("11.2.1", "Iran has been given {points:Supply Point}", {"points": _GIVEN_TO_IRAN(NOW)}).when(
    _GIVEN_TO_IRAN(NOW) >= 1, "They are then Iran's."
)
