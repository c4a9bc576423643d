"""13.5 and 6.1.1.2: who can give Combat Support, and at what value."""

from ....logic.terms import TRUE, Term, ceiling, if_
from ....next_war.combat_chart import half, half_rounded_down
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.rolls import Quantity
from ....rulebook.symbols import TARGET, UNIT, Tally
from ...book import places
from ...book.forces import SIDES
from ...more_facts.fighting import BY
from ...orders import SUPPORT
from ...vocabulary import COMBAT, NATIONALITIES, SIDE_OF_UNIT, SUPPORTED, Order, advanced, place, taken, unit
from ..fighting.combat import ATTACKERS
from ..fighting.efficiency import STACKED
from .air_missions import RATINGS, from_the_ocean

chapter = Chapter(Order)


@chapter.premise("13.3", SUPPORT, "{unit} is not an aircraft, helicopter or ship that is in play")
def who_supports(order: Order) -> Term:
    """Combat Support comes from aircraft, attack helicopters and ships (6.1.1.2) that are in play."""
    return ~order.origin.in_play | unit.ground


@chapter.ban("13.5", SUPPORT, "{unit} has given support already in this segment", missing="the series rules")
def one_combat_supported(order: Order) -> Term:
    """A helicopter or a ship supports one combat in a segment."""
    return ~unit.aircraft & SUPPORTED(UNIT)


@chapter.ban(
    "6.1.1.2", SUPPORT, "From {origin}, {unit} cannot support a combat in {target}", missing="the series rules"
)
def naval_support(order: Order) -> Term:
    """A ship supports on an island from the Persian Gulf Inshore Box, and on the map from inshore or an all-sea hex of
    the same sea."""
    ship, target = order.origin, order.target
    off_the_island = target.island & ship.name.is_(places.PERSIAN_GULF_INSHORE)
    return unit.naval & ~(off_the_island | (target.hex & (ship.inshore | ship.hex) & ship.shares_a_sea_with(target)))


SUPPORT_POINTS = {side: Tally(f"{side} Combat Support") for side in BY}
_SUPPORTING = {nation: Tally(f"{nation} support") for nation in NATIONALITIES}
_AT_STAKE = {nation: Tally(f"{nation} support that halving would take") for nation in NATIONALITIES}
_LOST_TO_DISTANCE = Tally("support lost on the way from the Indian Ocean")


def _of_the_side(side: str) -> list[Quantity]:
    """Its support, in an attack or a defence."""
    return [(one.attackers if attacker == side else one.defenders).support for attacker, one in BY.items()]


def _from_afar(order: Order) -> Term:
    return from_the_ocean(order.origin, COMBAT) & RATINGS(UNIT).is_("halved")


@chapter.charge("13.5", SUPPORT)
def by_nationality(order: Order) -> list[Weight]:
    """Support is added up by side, and that from the air by nationality."""
    value, flown = unit.support, {nation: own & ~unit.naval for nation, own in NATIONALITIES.items()}
    at_stake = if_(_from_afar(order), ceiling(half(half_rounded_down(value))), ceiling(half(value)))
    return [
        *(Weight(SUPPORT_POINTS[side], TARGET, if_(own, value, 0)) for side, own in SIDE_OF_UNIT.items()),
        *(Weight(_SUPPORTING[nation], TARGET, if_(own, 1, 0)) for nation, own in flown.items()),
        *(Weight(_AT_STAKE[nation], TARGET, if_(own, at_stake, 0)) for nation, own in flown.items()),
    ]


@chapter.charge("13.3.1", SUPPORT, reading="A halved value is rounded down, as in 13.5.")
def from_afar(order: Order) -> list[Weight]:
    """What the halving takes off an aircraft's support is counted."""
    return [Weight(_LOST_TO_DISTANCE, TARGET, if_(_from_afar(order), ceiling(half(unit.support)), 0))]


chapter.modifier("13.3.1", _of_the_side("allied"), place.count(_LOST_TO_DISTANCE) * -1, "from the Indian Ocean").always(
    "It comes off the Allies' support."
)

for _nation, _support in _SUPPORTING.items():
    _side = SIDES.get(_nation, "allied")
    _no_troops = place.count(ATTACKERS[_nation]) + place.count(STACKED[_nation], COMBAT) <= 0
    _unless = ", unless 16.2 is taken" if _side == "allied" else ""
    chapter.modifier(
        "13.5",
        _of_the_side(_side),
        place.count(_AT_STAKE[_nation]) * -1,
        f"{_nation} support halved",
        f"{_nation} support at {{place}} is halved, rounded down, since no {_nation} unit fights there",
        reading="The Commonwealth's Australian units count with NATO's.",
    ).when(
        (place.count(_support) >= 1) & _no_troops & advanced & (taken("16.2") <= 0 if _unless else TRUE),
        f"{_nation} support is halved for a stack with no {_nation} unit{_unless}.",
    )
