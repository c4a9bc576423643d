"""13.5 and 6.1.1.2: who can give Combat Support, and at what value."""

from ...logic.terms import Term, any_of, if_
from ...rulebook.chapter import Chapter
from ...rulebook.clauses import Effect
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
    same_sea = any_of(ship.on_the(sea) & target.on_the(sea) for sea in places.SEAS)
    return unit.naval & ~(off_the_island | (target.hex & (ship.inshore | ship.hex) & same_sea))


_SUPPORTING = {nation: Tally(f"{nation} support") for nation in NATIONALITIES}


@chapter.charge("13.5", SUPPORT)
def by_nationality(order: Order) -> list[Weight]:
    """Support from the air is counted by nationality."""
    return [Weight(_SUPPORTING[nation], TARGET, if_(own & ~unit.naval, 1, 0)) for nation, own in NATIONALITIES.items()]


chapter.states(
    *(
        Effect(
            rule="13.5",
            text=f"{nation} support is halved for a stack with no {nation} unit{', unless 16.2 is taken' * allied}.",
            holds=(place.count(support) >= 1)
            & (place.count(ATTACKERS[nation]) + place.count(STACKED[nation]) <= 0)
            & advanced
            & (taken("16.2") * int(allied) <= 0),
            says=f"{nation} support at {{place}} is halved, rounded down, since no {nation} unit fights there",
            reading="The Commonwealth's Australian units count with NATO's.",
        )
        for nation, support in _SUPPORTING.items()
        for allied in [SIDES.get(nation, "allied") == "allied"]
    )
)
