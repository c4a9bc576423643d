"""19: air transfers and air assaults."""

from ...logic.terms import ONE, Term, if_
from ...rulebook.chapter import Chapter
from ...rulebook.clauses import Hint
from ...rulebook.orders import Weight
from ...rulebook.symbols import ORIGIN, PLACE, TARGET, Role, Thing, Value
from ..orders import ASSAULT, FLIGHTS, MARCH, TRANSFER
from ..vocabulary import AIR_MOVEMENT, FOBS, LANDED, LIFT, Order, Place, first, place, unit
from .control import controlled, held

chapter = Chapter(Order)

AIRLIFT_CAP = chapter.ruling(
    "airlift-cap",
    ("19.3", "19.8"),
    "19.3 caps flights at a base, and 19.8 says that flights into and out of a zone have no limit. Which count?",
    {
        "transfers": "Transfers count at both ends, and assaults only at a Staging Area.",
        "all-flights": "Every flight counts at every base.",
        "staging-areas": "Flights count only at Staging Areas.",
    },
)
SECOND_FOB = chapter.ruling(
    "second-fob",
    ("19.3",),
    "One FOB makes a capacity of four, yet several are said not to raise it above two. What is it with several?",
    {"four": "Four: the two is a slip.", "two": "Two, as printed."},
)
ASSAULT_BASES = chapter.ruling(
    "assault-bases",
    ("19.5",),
    "Can an assault from open country land at a disputed airbase?",
    {"disputed-too": "Yes: Islamists at the airbase make no difference.", "controlled": "No: it must be controlled."},
)
FLIGHTS_A_TURN = chapter.ruling(
    "flights",
    ("19.5", "19.9"),
    "A unit that lands in Afghanistan stays there. Can one that lands in a Staging Area fly again?",
    {"one": "No: one flight a turn.", "onward": "Yes."},
)
LANDING_POINT = chapter.ruling(
    "landing-point",
    ("16.0", "19.9"),
    "A unit may not leave its landing point, and no end is set to that. How long does it hold?",
    {"this-turn": "For the rest of the turn."},
)
FOB_AIRLIFT = chapter.ruling(
    "fob-airlift",
    ("16.1", "19.1"),
    "A FOB cannot move once placed, but is a US or NATO ground unit. Can it be flown?",
    {"grounded": "No.", "flies": "Yes, from one zone to another."},
)

_WHEN = Role("when", Thing.MOMENT)
AIR_CAPACITY = Value("air capacity", (PLACE, _WHEN), place.staging_area | place.airbase)
_start, _target = Place(ORIGIN), Place(TARGET)
_fobs = FOBS(PLACE, _WHEN)


def base(end: Place) -> Term:
    """A Staging Area, or an airbase that the Coalition controls or disputes as air movement begins (19.1)."""
    return end.staging_area | (end.airbase & held(end, AIR_MOVEMENT))


def _no_airfield(end: Place) -> Term:
    return ~end.staging_area & ~end.airbase


@chapter.premise("19.0", FLIGHTS, "{unit} is an aircraft, and only ground units are airlifted")
def ground_units_only(flight: Order) -> Term:
    """Airlift carries ground units."""
    return flight.unit.aircraft


@chapter.premise("19.0", FLIGHTS, "A flight goes to another place on the map, which {origin} to {target} does not")
def to_another_place(flight: Order) -> Term:
    """A flight ends in another zone or Staging Area."""
    return flight.origin.is_(flight.target) | ~flight.target.in_play


@chapter.permission("19.1", TRANSFER, "{unit} is not a US or NATO unit flying between two bases")
def air_transfer(flight: Order) -> Term:
    """A US or NATO unit can transfer between bases: Staging Areas, and airbases with a Coalition ground unit in them
    as air movement begins."""
    return flight.unit.us_or_nato & base(flight.origin) & base(flight.target)


@chapter.ban(
    "19.1",
    TRANSFER,
    "The transfer of {unit} needs a base at both ends, and {end:name} has no airbase",
    lambda flight: {"end": first([flight.origin, flight.target], _no_airfield, "one end")},
    restates=True,
)
def airfields_at_both_ends(flight: Order) -> Term:
    """A transfer neither starts nor ends in a zone without an airbase."""
    return _no_airfield(flight.origin) | _no_airfield(flight.target)


@chapter.ban(
    "16.1", FLIGHTS, "{unit} is a FOB, which stays where it was built", added_by=FOB_AIRLIFT.chosen("grounded")
)
def fobs_do_not_fly(flight: Order) -> Term:
    """A FOB is never airlifted."""
    return flight.unit.fob


@chapter.ban("11.2(2)", FLIGHTS, "{unit} is a FOB, which stays in Afghanistan", restates=True)
def fobs_do_not_leave(flight: Order) -> Term:
    """A FOB is not flown to a Staging Area."""
    return flight.unit.fob & flight.target.staging_area


@chapter.charge("19.3", FLIGHTS)
def lift_points(flight: Order) -> list[Weight]:
    """A flight takes one lift point at each end, or two for a heavy unit."""
    points = if_(flight.unit.heavy, 2, 1)
    return [Weight(LIFT, ORIGIN, points), Weight(LIFT, TARGET, points)]


@chapter.limit(
    "19.3",
    "{place} can handle {bound:lift point} and these flights need {load}",
    where=place.staging_area | place.airbase,
    hint=Hint("A FOB there would make it {bound}.", place.count(FOBS, AIR_MOVEMENT), ONE),
    unit="lift point",
)
def air_capacity() -> tuple[Term, Term]:
    """Take-offs and landings together cannot pass the capacity of a Staging Area or an airbase."""
    return place.count(LIFT), AIR_CAPACITY(PLACE, AIR_MOVEMENT)


@chapter.case("19.3(1)", AIR_CAPACITY, place.capacity)
def capacity_of_a_staging_area() -> Term:
    """A Staging Area's capacity is its basing number."""
    return place.staging_area


@chapter.case("19.3(2)", AIR_CAPACITY, 2)
def capacity_without_a_fob() -> Term:
    """An airbase without a FOB has a capacity of two."""
    return place.zone & (_fobs <= 0)


@chapter.case("19.3(2)", AIR_CAPACITY, 2, dropped_by=SECOND_FOB.chosen("four"))
def capacity_with_several_fobs() -> Term:
    """With several FOBs it is no more than two."""
    return place.zone & (_fobs >= 2)


@chapter.case("19.3(2)", AIR_CAPACITY, 4, dropped_by=SECOND_FOB.chosen("two"))
def capacity_with_a_fob() -> Term:
    """With a FOB it is four."""
    return place.zone & (_fobs >= 1)


@chapter.case("19.3(2)", AIR_CAPACITY, 4, added_by=SECOND_FOB.chosen("two"))
def capacity_with_just_one_fob() -> Term:
    """With exactly one FOB it is four."""
    return place.zone & _fobs.equals(1)


@chapter.ban("19.4", FLIGHTS, "{unit} cannot be airlifted, since Northern Alliance and Iranian units never are")
def allies_do_not_fly(flight: Order) -> Term:
    """Northern Alliance and Iranian units are never airlifted."""
    return ~flight.unit.us_or_nato


@chapter.ban(
    "19.4",
    TRANSFER,
    "{unit} cannot transfer to {target}: no Coalition unit is there as air movement begins",
    restates=True,
)
def an_airhead_first(flight: Order) -> Term:
    """No transfer lands in a zone that is empty or in Islamist hands."""
    return flight.target.zone & ~held(flight.target, AIR_MOVEMENT)


@chapter.ban("19.5", ASSAULT, "{unit} is not airmobile, so it cannot make an air assault")
def airmobile_only(flight: Order) -> Term:
    """Only an airmobile unit assaults."""
    return ~flight.unit.airmobile


@chapter.permission("19.5", ASSAULT, "{unit} starts at no base, so it must land at a controlled one, not {target}")
def assault_from_a_base(flight: Order) -> Term:
    """An assault can go from a base to any zone or any other base."""
    return base(flight.origin)


@chapter.permission("19.5(3)", ASSAULT)
def assault_to_a_base(flight: Order) -> Term:
    """An assault can go from any zone to a Staging Area or a controlled airbase."""
    return flight.target.staging_area | (flight.target.airbase & controlled(flight.target, AIR_MOVEMENT))


@chapter.permission("19.5", ASSAULT, added_by=ASSAULT_BASES.chosen("disputed-too"))
def assault_to_a_disputed_base(flight: Order) -> Term:
    """An assault can go from any zone to a disputed airbase."""
    return base(flight.target)


@chapter.ban(
    "19.5",
    ASSAULT,
    "The assault of {unit} needs a Staging Area or a Coalition-held airbase at one end, and neither {origin} nor "
    "{target} is one",
    restates=True,
)
def a_base_at_one_end(flight: Order) -> Term:
    """An assault has a base at one end at least."""
    return ~base(flight.origin) & ~base(flight.target)


@chapter.regardless(
    "19.5", ASSAULT, _target.hidden_islamists, _target.revealed_islamists, dropped_by=ASSAULT_BASES.chosen("controlled")
)
def islamists_at_the_airfield(flight: Order) -> Term:
    """Islamists at an airbase make no difference to an assault there."""
    return flight.target.airbase


@chapter.ban(
    "19.5",
    ASSAULT,
    "{unit} must start at a controlled base or end at a base",
    dropped_by=ASSAULT_BASES.chosen(*ASSAULT_BASES.choices),
)
def from_a_controlled_base(flight: Order) -> Term:
    """An assault that ends at no base starts at one that is controlled, not merely disputed."""
    return flight.origin.airbase & flight.origin.islamists & ~base(flight.target)


@chapter.regardless("19.5", ASSAULT, _start.hidden_islamists, _start.revealed_islamists)
def islamists_at_the_start(flight: Order) -> Term:
    """Islamists at an airbase make no difference to an assault out of it."""
    return flight.origin.airbase


@chapter.purpose("19.5", "{unit} flies from {origin} to {place} in one turn, and neither is a base")
def no_flying_from_field_to_field() -> Term:
    """No unit flies from one zone without a base to another."""
    by_air = unit.has_flown & ~unit.has_marched & ~_start.is_(place)
    return if_(by_air & _start.zone & ~_start.airbase & place.zone & ~place.airbase, 1, 0)


@chapter.purpose(
    "19.4",
    "{unit} crosses from {origin} to {place}, though it can neither fly nor march there",
    reading="Staging stands for flying.",
)
def allies_have_no_airlift() -> Term:
    """Northern Alliance and Iranian units get about only on the ground."""
    return if_(~unit.us_or_nato & ~unit.has_marched & _start.in_play & place.in_play & ~_start.is_(place), 1, 0)


chapter.regardless("19.3", TRANSFER, unit.reduced).always("Being reduced makes no difference to a transfer.")


@chapter.ban(
    "19.7",
    ASSAULT,
    "{zone:name} is mountain and {unit} is not SOF, so it cannot assault into or out of it",
    lambda flight: {"zone": first([flight.target, flight.origin], lambda end: end.mountain, "One end")},
)
def altitude(flight: Order) -> Term:
    """Only SOF assault into or out of mountains. A city or stronghold among mountains is not mountain."""
    return ~flight.unit.sof & (flight.origin.mountain | flight.target.mountain)


@chapter.exemption("19.8", FLIGHTS, saving=("8.9",), dropped_by=AIRLIFT_CAP.chosen(*AIRLIFT_CAP.choices))
def no_limit_on_flights(flight: Order) -> Term:
    """Stacking apart, any number of flights can enter or leave a zone."""
    return place.zone


@chapter.exception("19.8", ASSAULT, to=air_capacity, added_by=AIRLIFT_CAP.chosen("transfers", "staging-areas"))
def assaults_need_no_runway(flight: Order) -> Term:
    """An assault uses no capacity in a zone."""
    return place.zone


@chapter.exception("19.8", TRANSFER, to=air_capacity, added_by=AIRLIFT_CAP.chosen("staging-areas"))
def nor_do_transfers(flight: Order) -> Term:
    """A transfer uses no capacity in a zone."""
    return place.zone


@chapter.ban(
    "19.9", FLIGHTS, "{unit} has landed in {origin}, and must stay there", dropped_by=FLIGHTS_A_TURN.chosen("one")
)
def landed_is_landed(flight: Order) -> Term:
    """A unit that has landed in Afghanistan is not flown off its landing point."""
    return flight.unit.on_its_landing_point & flight.origin.zone


@chapter.ban(
    "19.9", MARCH, "{unit} landed in {origin}, and must stay there", dropped_by=LANDING_POINT.chosen("this-turn")
)
def nor_marched_off(march: Order) -> Term:
    """A unit that has landed in Afghanistan does not march off its landing point."""
    return march.unit.on_its_landing_point & march.origin.zone


chapter.regardless("16.0", MARCH, unit.on_its_landing_point).always(
    "Every mobile ground unit can march, however it came to be where it is."
)
chapter.regardless("19.8", ASSAULT, unit.has_marched).always("A unit can fly whether or not it has marched that turn.")
chapter.lapse(
    "19.9",
    (LANDED,),
    "A unit that has landed is free again in the next turn.",
    added_by=LANDING_POINT.chosen("this-turn"),
)


@chapter.ban("19.9", FLIGHTS, "{unit} has already flown this turn", added_by=FLIGHTS_A_TURN.chosen("one"))
def one_flight(flight: Order) -> Term:
    """A unit has one flight a turn, which may follow a march."""
    return flight.unit.has_flown
