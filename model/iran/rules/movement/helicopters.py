"""5.4, 6.1 and 6.2.3: Airmobile Movement, how far attack helicopters fly, and rebasing."""

from dataclasses import replace

from ....logic.terms import TRUE, Range, Term, if_
from ....next_war.segments import TurnTally
from ....rulebook.chapter import Chapter
from ....rulebook.orders import Weight
from ....rulebook.symbols import NAME, ORIGIN, PLACE, TARGET, UNIT, Value
from ... import facts
from ...book import places
from ...components import HOLDERS
from ...orders import AIRLIFT, AIRMOBILE, REBASE, STRIKE, SUPPORT
from ...vocabulary import AMPHS, MOVEMENT, REBASED, Order, Place, place, unit
from ..points import within_points

chapter = Chapter(Order)

ISLANDS_UP_TO = 27
"""The last column from which helicopters reach the islands."""
_ENTRIES = places.HELICOPTER_ENTRIES
_has_entry = NAME(PLACE).is_(*_ENTRIES)
TO_THE_MAP = Value("the MP between a box and the map", (PLACE,), wanted=_has_entry, domain=Range(0, 99))
USED = {holder: TurnTally(f"{holder} Airmobile Points") for holder in HOLDERS}
_MISSIONS = (STRIKE, SUPPORT)
_mp = TO_THE_MAP(ORIGIN) + TO_THE_MAP(TARGET) + facts.HEXES_APART(ORIGIN, TARGET)

for _box, (_rule, _cost, _hexes) in _ENTRIES.items():
    chapter.case(_rule, TO_THE_MAP, _cost).when(
        place.name.is_(_box),
        f"It takes {_cost} MP to fly between {_box} and {' or '.join(_hexes) or 'its hexes of entry'}.",
    )
for _holder, _used in USED.items():
    _limit = within_points("5.4", _used, _holder, "airmobile", "Airmobile Point")
    chapter.states(replace(_limit, unit=f"{_holder} Airmobile Point"))


@chapter.charge("5.4", AIRMOBILE)
def whose_points(order: Order) -> list[Weight]:
    """US points move any Allied unit. Iran, Russia and the PRC each move only their own."""
    own = {holder: unit.allied if holder == "US" else unit.nation.is_(holder) for holder in HOLDERS}
    return [Weight(USED[holder], None, if_(own[holder], facts.AIRMOBILE_POINTS(UNIT), 0)) for holder in HOLDERS]


@chapter.ban("5.4", AIRMOBILE, "{unit} is not airmobile")
def airmobile_only(order: Order) -> Term:
    """Only an airmobile unit flies by helicopter."""
    return ~unit.airmobile


def _joins_the_map(end: Place) -> Term:
    return end.hex | end.name.is_(*_ENTRIES)


def _over_the_map(order: Order) -> Term:
    return (order.origin.hex & _joins_the_map(order.target)) | (order.target.hex & _joins_the_map(order.origin))


@chapter.permission("6.2.3", AIRMOBILE, "Helicopters have no way from {origin} to {target}")
def over_the_map(order: Order) -> Term:
    """Helicopters fly between hexes, and between a hex and an Off Map Zone, a Gulf Ally or an Inshore Box."""
    return _over_the_map(order)


def _to_an_island(order: Order) -> Term:
    ends = order.origin, order.target
    west = [(end.hex & (end.column <= ISLANDS_UP_TO)) | end.name.is_(places.PERSIAN_GULF_INSHORE) for end in ends]
    return (order.origin.island & west[1]) | (order.target.island & west[0])


@chapter.permission("6.1", AIRMOBILE)
def to_the_islands(order: Order) -> Term:
    """They fly between an island and a hex in column 27 or west of it, or an AMPH in the Persian Gulf Inshore Box."""
    return _to_an_island(order)


def _along_an_arrow(order: Order) -> Term:
    return ~order.origin.hex & ~order.target.hex & facts.ARROW(ORIGIN, TARGET)


@chapter.permission("6.1", AIRMOBILE)
def along_an_arrow(order: Order) -> Term:
    """On the Strategic Display they follow one arrow."""
    return _along_an_arrow(order)


@chapter.ban("6.2.3", _MISSIONS, "Helicopters have no way from {origin} to {target}")
def missions_go_the_same_ways(order: Order) -> Term:
    """An attack helicopter strikes or supports where it is, or where Airmobile Movement could go from there."""
    way = order.origin.is_(order.target) | _over_the_map(order) | _to_an_island(order) | _along_an_arrow(order)
    return unit.helicopter & ~order.origin.name.is_(places.DIEGO_GARCIA) & ~way


@chapter.ban(
    "6.2.3",
    (AIRMOBILE, *_MISSIONS),
    "{unit} can fly {range} MP, and it is {mp} from {origin} to {target}",
    lambda order: {"range": facts.AIRMOBILE_RANGE(UNIT), "mp": _mp},
    missing="the series rules",
)
def within_range(order: Order) -> Term:
    """A flight takes the MP between its box and the map, and one for each hex. Any attack helicopter goes one hex."""
    flies = unit.airmobile | (unit.helicopter & (_mp > 1))
    return flies & _over_the_map(order) & (_mp > facts.AIRMOBILE_RANGE(UNIT))


def _grounded(end: Place) -> Term:
    return end.off_map_zone & ~end.in_use


@chapter.ban("6.2.2.1", (AIRMOBILE, REBASE), "{unit} needs a working airfield to fly into or out of an Off Map Zone")
def runways_off_the_map(order: Order) -> Term:
    """An Off Map Zone has no nominal airbase (6.2.1), so helicopters use it only while one of its own works."""
    return ~unit.aircraft & (_grounded(order.origin) | _grounded(order.target))


@chapter.ban("6.2.2.1", _MISSIONS, "{unit} cannot fly from {origin}, which has no working airfield")
def missions_from_off_the_map(order: Order) -> Term:
    """Nor does an attack helicopter fly a mission from one that has none."""
    return unit.helicopter & _grounded(order.origin)


@chapter.ban("6.2.3", AIRMOBILE, "{unit} cannot be set down in {target}, which is all sea and has no AMPH")
def not_into_the_sea(order: Order) -> Term:
    """A flight ends on land, or on an AMPH."""
    return order.target.all_sea & (order.target.count(AMPHS, MOVEMENT) <= 0)


@chapter.ban("6.2.3.8", AIRMOBILE, "No helicopter flies to or from Diego Garcia")
def not_diego_garcia(order: Order) -> Term:
    """Diego Garcia is beyond any helicopter."""
    return order.origin.name.is_(places.DIEGO_GARCIA) | order.target.name.is_(places.DIEGO_GARCIA)


@chapter.ban("6.2.3.8", _MISSIONS, "{unit} is a helicopter, and can fly no mission from Diego Garcia")
def no_missions_from_diego_garcia(order: Order) -> Term:
    """An attack helicopter flies no mission from there."""
    return unit.helicopter & order.origin.name.is_(places.DIEGO_GARCIA)


@chapter.ban("6.2.3.8", AIRLIFT, "{unit} can leave Diego Garcia only by sea")
def shipped_from_diego_garcia(order: Order) -> Term:
    """An attack helicopter leaves it by Sea Transport."""
    return unit.helicopter & order.origin.name.is_(places.DIEGO_GARCIA)


def _helicopter_base(end: Place, working: Term = TRUE) -> Term:
    site = ((end.airbase | end.airfield) & working) | facts.CITY(end.which) | end.terrain.is_("urban")
    return (end.own_box & ~end.name.is_(places.DIEGO_GARCIA)) | (end.hex & end.friendly & site)


@chapter.assurance(
    "6.2.3.9",
    REBASE,
    "{unit} cannot rebase from {origin} to {target}",
    saving=("2.8", "6.2.2.1", "6.2.3.9", "14.3.9", "16", "17"),
)
def helicopters_rebase(order: Order) -> Term:
    """An attack helicopter rebases between its side's boxes, but for Diego Garcia, and friendly airfields or cities.
    It can leave an AMPH, and does not go to a destroyed airfield."""
    start = _helicopter_base(order.origin) | order.origin.sea_box | order.origin.charted_sea
    return unit.helicopter & start & _helicopter_base(order.target, ~facts.DESTROYED(TARGET))


@chapter.permission("13.6", REBASE)
def aircraft_rebase(order: Order) -> Term:
    """An aircraft rebases to any box where it may be based."""
    return unit.aircraft


@chapter.ban("13.6", REBASE, "{unit} has rebased already this turn")
def once_a_turn(order: Order) -> Term:
    """A unit rebases once in a turn."""
    return REBASED(UNIT)
