"""13.5 and 6.1.1.2: who can give Combat Support, and at what value."""

from ...logic.terms import TRUE, Term, if_
from ...rulebook.chapter import Chapter
from ...rulebook.orders import Weight
from ...rulebook.symbols import TARGET, UNIT, Tally
from ..book import places
from ..book.forces import SIDES
from ..orders import SUPPORT
from ..vocabulary import NATIONALITIES, SUPPORTED, Order, advanced, place, taken, unit
from .combat import ATTACKERS, STACKED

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


_SUPPORTING = {nation: Tally(f"{nation} support") for nation in NATIONALITIES}


@chapter.charge("13.5", SUPPORT)
def by_nationality(order: Order) -> list[Weight]:
    """Support from the air is counted by nationality."""
    return [Weight(_SUPPORTING[nation], TARGET, if_(own & ~unit.naval, 1, 0)) for nation, own in NATIONALITIES.items()]


for _nation, _support in _SUPPORTING.items():
    _allied = SIDES.get(_nation, "allied") == "allied"
    _no_troops = place.count(ATTACKERS[_nation]) + place.count(STACKED[_nation]) <= 0
    _unless = ", unless 16.2 is taken" if _allied else ""
    chapter.effect(
        "13.5",
        f"{_nation} support at {{place}} is halved, rounded down, since no {_nation} unit fights there",
        reading="The Commonwealth's Australian units count with NATO's.",
    ).when(
        (place.count(_support) >= 1) & _no_troops & advanced & (taken("16.2") <= 0 if _allied else TRUE),
        f"{_nation} support is halved for a stack with no {_nation} unit{_unless}.",
    )
